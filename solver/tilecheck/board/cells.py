"""The vocabulary of the square grid."""

from collections.abc import Iterable

Cell = tuple[int, int]  # (row, column); (1, 1) is top left
Region = frozenset[Cell]
Placement = tuple[Cell, ...]  # the cells that one tile lies on


def neighbours(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """The four squares that share a side with `cell`, in reading order."""
    row, column = cell
    return (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)


def partners(region: Region, cells: Iterable[Cell]) -> Region:
    """The cells of `region` that could share a domino with one of `cells`.

    A tiling gives each cell a partner of its own, so too few partners rule one out.
    Here two cells (x) compete for a single partner (o)::

        .x.
        xo#

    >>> sorted(partners(frozenset({(1, 2), (2, 1), (2, 2), (2, 3)}), [(1, 2), (2, 1)]))
    [(2, 2)]
    """
    return frozenset(near for cell in cells for near in neighbours(cell) if near in region)


def is_black(cell: Cell) -> bool:
    """The chessboard colouring, with (1, 1) black."""
    return (cell[0] + cell[1]) % 2 == 0


def spell(*cells: Cell) -> str:
    """A cell or a placement as messages write it, cut short after twelve cells.

    >>> spell((1, 1), (1, 2))
    '(1,1)-(1,2)'
    """
    names = [f"({row},{column})" for row, column in cells[:12]]
    return "-".join(names + ["..."] * (len(cells) > 12))
