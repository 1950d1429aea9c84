"""Large numbers and long times, as reports write them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction

_MOST_DIGITS = 200


def duration(seconds: float) -> str:
    """A rough time, in the largest unit of which it makes at least two."""
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} seconds"


def digits(number: int) -> str:
    """`str(number)`, which Python refuses above 4,300 digits."""
    if number.bit_length() < 2000:  # not worth loading flint for
        return str(number)
    from flint import fmpz

    return str(fmpz(number))


def fraction(number: Fraction) -> str:
    top, bottom = number.as_integer_ratio()
    return digits(top) + (f"/{digits(bottom)}" if bottom > 1 else "")


def shortened(number: int) -> str:
    """For a report, where a number of thousands of digits would fill the screen."""
    text = digits(number)
    return (
        text if len(text) <= _MOST_DIGITS else f"{text[:20]}...{text[-20:]} ({len(text):,} digits)"
    )
