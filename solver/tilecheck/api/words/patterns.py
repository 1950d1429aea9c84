"""Tell a reader how to colour the board, from the table of one period."""

from collections.abc import Sequence
from itertools import groupby

from tilecheck.errors import listed

Table = Sequence[Sequence[int]]

_PLACED = " (as in the picture)"
_SHOWN = "the cells shown in the picture"


def in_colours(table: Table, colours: int) -> str:
    """For three colours or more."""
    turn = f"with the colours 1 to {colours} in turn"
    if len(table) == 1 or len(table[0]) == 1:
        return f"Colour the {'columns' if len(table) == 1 else 'rows'} {turn}."
    if slant := _slant(table):
        return f"Colour the diagonals that {slant} to the right {turn}."
    return f"Colour the board with {colours} colours, repeating as in the picture."


def in_black(table: Table, rows: int, columns: int) -> str:
    """The cells with a 1 are black."""
    if block := _block(table):
        squares = "" if block == (1, 1) else " of {}x{} blocks".format(*block)
        lines = (table[0], [row[0] for row in table])
        shifted = any(line[0] == line[-1] for line in lines)
        return f"Colour the board like a chessboard{squares}{_PLACED * shifted}."
    which = which_cells(table, rows, columns)
    if which == _SHOWN:
        return "Colour the board black and white as in the picture."
    if not which.startswith(("row", "column")):
        return f"Colour black {which}, and the rest white."
    return f"Colour {which} black, and the rest white."


def which_cells(table: Table, rows: int, columns: int) -> str:
    """The cells with a 1."""
    ones = {(r, c) for r, row in enumerate(table) for c, value in enumerate(row) if value == 1}
    in_rows, in_columns = {r for r, _ in ones}, {c for _, c in ones}
    if len(ones) == len(in_rows) * len(in_columns):
        down = _lines("row", in_rows, len(table), rows)
        across = _lines("column", in_columns, len(table[0]), columns)
        if len(table) == 1 or len(table[0]) == 1:
            return across if len(table) == 1 else down
        return f"the cells that lie in {down} and also in {across}"
    if (slant := _slant(table)) and len(ones) == len(table):
        return f"one in every {len(table)} of the diagonals that {slant} to the right{_PLACED}"
    return _SHOWN


def in_numbers(table: Table, rows: int, columns: int) -> str:
    if len(table) == 1 and len(table[0]) < min(columns, 9):
        return f"Write {listed(map(str, table[0]), 'and')} in the columns in turn, from the left."
    if len(table[0]) == 1 and len(table) < min(rows, 9):
        values = listed((str(row[0]) for row in table), "and")
        return f"Write {values} in the rows in turn, from the top."
    return "Write numbers in the cells as in the picture."


def _lines(word: str, chosen: set[int], period: int, last: int) -> str:
    """Enough of the numbers to show how they go on."""
    shown = max(3, 2 * len(chosen) + 1)
    numbers = [n + 1 for n in range(min(last, shown * period + period)) if n % period in chosen]
    if len(numbers) > shown:
        return f"{word}s {', '.join(map(str, numbers[:shown]))}, ..."
    return f"{word}{'s' * (len(numbers) > 1)} {listed(map(str, numbers), 'and')}"


def _slant(table: Table) -> str | None:
    size = len(table)
    for word, step in (("rise", -1), ("fall", 1)):
        if len(table[0]) == size and all(
            table[r][c] == table[(r + 1) % size][(c + step) % size]
            for r in range(size)
            for c in range(size)
        ):
            return word
    return None


def _block(table: Table) -> tuple[int, int] | None:
    """The size of the squares, if the table is a chessboard of rectangles."""
    top, side = [value == 1 for value in table[0]], [row[0] == 1 for row in table]
    for line in (top, side):
        if 2 * sum(line) != len(line) or len(list(groupby(line))) > 3:
            return None
    for row, first in zip(table, side, strict=True):
        if [value == 1 for value in row] != [each ^ first ^ top[0] for each in top]:
            return None
    return len(side) // 2, len(top) // 2
