"""The vocabulary of the square grid."""

from collections.abc import Collection, Iterable

Cell = tuple[int, int]  # (row, column); (1, 1) is top left
Region = frozenset[Cell]
Placement = tuple[Cell, ...]  # the cells that one tile lies on
Line = tuple[int, int]  # (0, r) runs between rows r and r + 1, and (1, c) between those columns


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


def lines_through(cells: Collection[Cell]) -> list[Line]:
    """The grid lines that have some of `cells` on each side.

    They are the inner lines of a region, and the lines that a tile crosses.

    >>> lines_through([(1, 1), (1, 2), (2, 2), (1, 3)])
    [(0, 1), (1, 1), (1, 2)]
    """
    return [
        (axis, after)
        for axis, numbers in enumerate(zip(*cells, strict=True))
        for after in range(min(numbers), max(numbers))
    ]


def fault_lines(region: Region, tiling: Iterable[Placement]) -> list[Line]:
    """The inner lines that no tile crosses."""
    crossed = {line for tile in tiling for line in lines_through(tile)}
    return [line for line in lines_through(region) if line not in crossed]


def spell_line(line: Line) -> str:
    axis, after = line
    return f"the line between {'columns' if axis else 'rows'} {after} and {after + 1}"


def spell(*cells: Cell) -> str:
    """A cell or a placement as messages write it, cut short after twelve cells.

    >>> spell((1, 1), (1, 2))
    '(1,1)-(1,2)'
    """
    names = [f"({row},{column})" for row, column in cells[:12]]
    return "-".join(names + ["..."] * (len(cells) > 12))
