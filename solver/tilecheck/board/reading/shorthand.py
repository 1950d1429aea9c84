"""Boards by name: `8x8` (rows by columns) and `aztec:4`."""

import re

from tilecheck.board.grid import Board, check_size, from_mask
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
    match = _RECTANGLE.fullmatch(text) or _AZTEC.fullmatch(text)
    if match is None:
        return None
    if any(len(digits) > 18 for digits in match.groups()):
        raise TooLarge(place[:40], "the board is far past the size limit", "use a smaller board")
    if match.re is _RECTANGLE:
        rows, columns = int(match[1]), int(match[2])
        check_size(place, rows, columns, rows * columns)
        return from_mask(rows, columns, b"\1" * (rows * columns))
    order = int(match[1])
    side = 2 * order
    check_size(place, side, side, side * (order + 1))
    top = [(b"\1" * width).center(side, b"\0") for width in range(2, side + 1, 2)]
    return from_mask(side, side, b"".join(top + top[::-1]))
