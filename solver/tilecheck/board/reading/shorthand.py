"""Boards by name: `8x8` (rows by columns) and `aztec:4`."""

import re

from tilecheck.board.grid import Board, check_size, from_mask, rectangle
from tilecheck.errors import TooLarge

_RECTANGLE = re.compile(r"\s*([0-9]+)\s*[x×]\s*([0-9]+)\s*", re.IGNORECASE)
_AZTEC = re.compile(r"\s*aztec\s*:\s*([0-9]+)\s*", re.IGNORECASE)


def read_shorthand(text: str, place: str) -> Board | None:
    """The board that `text` names, or None if it is no shorthand.

    >>> print(read_shorthand("aztec:2", "example"))
    .##.
    ####
    ####
    .##.
    """
    if (sides := read_sides(text, place)) is not None:
        check_size(place, *sides, sides[0] * sides[1])
        return rectangle(*sides)
    if (match := _AZTEC.fullmatch(text)) is None:
        return None
    order = _number(match[1], place)
    check_size(place, 2 * order, 2 * order, 2 * order * (order + 1))
    return aztec_diamond(order)


def read_sides(text: str, place: str) -> tuple[int, int] | None:
    """The rows and the columns that `text` names, however many, or None."""
    match = _RECTANGLE.fullmatch(text)
    return match and (_number(match[1], place), _number(match[2], place))


def _number(digits: str, place: str) -> int:
    if len(digits) > 18:
        raise TooLarge(place[:40], "the board is far past the size limit", "use a smaller board")
    return int(digits)


def aztec_diamond(order: int) -> Board:
    side = 2 * order
    top = [(b"\1" * width).center(side, b"\0") for width in range(2, side + 1, 2)]
    return from_mask(side, side, b"".join(top + top[::-1]))
