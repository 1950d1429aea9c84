"""Cells as people name them: `(3,2)`, `3,2`, or the chess name `b6`."""

import re

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.reading.source import tidy, with_hyphens
from tilecheck.errors import Unreadable, quote

_NAME = re.compile(
    r"(?:([a-z]{1,4})([0-9]{1,9})"
    r"|[(\[]?\s*([0-9]{1,9})(?:\s*,|[^\S ]* )\s*([0-9]{1,9})\s*[)\]]?)(?![\w.])",
    re.IGNORECASE | re.ASCII,
)
_GAP = re.compile(r"[\s,;]*")


def chess_cell(letters: str, rank: int, rows: int) -> Cell:
    """The cell with this chess name on a board of `rows` rows. After z come aa, ab and so on.

    >>> chess_cell("a", 1, rows=8), chess_cell("AA", 8, rows=8)
    ((8, 1), (1, 27))
    """
    column = 0
    for letter in letters.lower():
        column = 26 * column + ord(letter) - ord("a") + 1
    return rows + 1 - rank, column


def read_cell_names(text: str, rows: int, place: str) -> list[Cell]:
    """
    >>> read_cell_names("a1, (2,3) 4,5", 8, "--remove")
    [(8, 1), (2, 3), (4, 5)]
    """
    text = tidy(text)
    cells: list[Cell] = []
    at = 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        name = _NAME.match(text, gap.end())
        if name is None:
            raise Unreadable(
                place,
                f"{quote(text[gap.end() :])} does not start with the name of a cell",
                "write chess names such as a1,h8, or rows and columns such as '(8,1),(1,8)'",
            )
        if name[1] is None:
            cells.append((int(name[3]), int(name[4])))
        elif 1 <= int(name[2]) <= rows:
            cells.append(chess_cell(name[1], int(name[2]), rows))
        else:
            cause = f"{name[0]} lies outside the board"
            raise Unreadable(place, cause, f"number the ranks from 1 at the bottom up to {rows}")
        at = name.end()
    return cells


def read_move_cells(text: str, rows: int, place: str) -> Placement:
    """In reading order, whether they are joined by a dash or by a word.

    >>> read_move_cells("(2,1)-(1,1)", 2, "move") == read_move_cells("a1 and a2", 2, "move")
    True
    """
    names = re.sub(r"(?i)[-&]|\b(?:and|to)\b", " ", with_hyphens(text))
    return tuple(sorted(read_cell_names(names, rows, place)))
