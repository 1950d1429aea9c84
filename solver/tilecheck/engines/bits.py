"""Sets of small numbers as the bits of one integer."""

from collections.abc import Iterator


def squares(bits: int) -> Iterator[int]:
    digits, at = bin(bits)[:1:-1], -1
    while (at := digits.find("1", at + 1)) >= 0:
        yield at


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def repeated(bits: int, period: int, length: int) -> int:
    """Copies of `bits`, one in each period, within the first `length` bits."""
    while period < length:
        bits |= bits << period
        period *= 2
    return bits & (1 << length) - 1
