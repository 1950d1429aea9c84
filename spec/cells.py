"""Cells, regions and dominoes."""

Cell = tuple[int, int]  # (row, column); (1, 1) is top left
Region = frozenset[Cell]  # any finite set of cells, so it may have holes or be in pieces
Domino = tuple[Cell, Cell]  # in reading order


def rectangle(rows: int, columns: int) -> Region:
    return frozenset((r, c) for r in range(1, rows + 1) for c in range(1, columns + 1))


def neighbours(cell: Cell) -> list[Cell]:
    """The cells just north, east, south and west. Shared."""
    row, column = cell
    return [(row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)]


def same_cell(a: Cell, b: Cell) -> bool:
    """Shared."""
    return (a[0] == b[0]) & (a[1] == b[1])


def precedes(a: Cell, b: Cell) -> bool:
    """Whether `a` is just south or just west of `b`. Shared."""
    north, east, _, _ = neighbours(a)
    return same_cell(b, north) | same_cell(b, east)


def is_horizontal(domino: Domino) -> bool:
    """Shared."""
    (row, column), second = domino
    return same_cell(second, (row, column + 1))


def is_vertical(domino: Domino) -> bool:
    """Shared."""
    (row, column), second = domino
    return same_cell(second, (row + 1, column))


def is_domino(pair: Domino) -> bool:
    """Shared."""
    return is_horizontal(pair) | is_vertical(pair)


def lies_on(domino: Domino, cell: Cell) -> bool:
    """Shared."""
    return same_cell(domino[0], cell) | same_cell(domino[1], cell)
