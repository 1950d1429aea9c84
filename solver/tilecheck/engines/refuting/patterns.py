"""Colourings, each as a table that repeats from (1,1). A table may be as large as the board."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

from tilecheck.board.cells import Cell
from tilecheck.board.symmetry import symmetries
from tilecheck.engines.refuting.puzzle import Puzzle

Table = tuple[tuple[int, ...], ...]

_LONGEST = 6  # periods up to this are always tried; longer ones only where a tile suggests them
_LARGEST_LATTICE = 64


def at(table: Table, cell: Cell) -> int:
    row = table[(cell[0] - 1) % len(table)]
    return row[(cell[1] - 1) % len(row)]


def table_of(rows: int, columns: int, colour: Callable[[int, int], Hashable]) -> Table:
    """Colours are numbered as they first appear. `colour` counts rows and columns from 0."""
    number: dict[Hashable, int] = {}
    return tuple(
        tuple([number.setdefault(colour(r, c), len(number)) for c in range(columns)])
        for r in range(rows)
    )


def shortest(table: Table) -> Table:
    """The same colouring by its least periods.

    >>> shortest(((0, 1, 0, 1), (0, 1, 0, 1)))
    ((0, 1),)
    """
    for _ in range(2):
        size = len(table)
        period = next(p for p in range(1, size + 1) if table[:p] * (size // p) == table)
        table = tuple(zip(*table[:period], strict=True))
    return table


def periods(puzzle: Puzzle) -> list[int]:
    """A colouring is of use only if its period has to do with the sides of a tile."""
    sides = {shape[-1][0] + 1 for tile in puzzle.tiles for shape in tile.shapes}
    sides |= {len({x for _, x in shape}) for tile in puzzle.tiles for shape in tile.shapes}
    largest = max(tile.size for tile in puzzle.tiles)
    short = range(2, min(max(largest, 2), _LONGEST) + 1)
    return sorted({*short, *(k for side in sides for k in range(2, side + 1) if side % k == 0)})


def familiar(puzzle: Puzzle) -> Iterator[Table]:
    """The chessboard, stripes, diagonals and blocks, with the plainest first."""
    lengths = periods(puzzle)
    yield diagonals(2, 1)
    for k in lengths:
        yield tuple((colour,) for colour in range(k))
        yield (tuple(range(k)),)
        if k > 2:
            yield diagonals(k, 1)
            yield diagonals(k, -1)
    sides = [1, *(k for k in lengths if 2 * k in lengths)]
    for tall, wide in sorted(product(sides, sides), key=lambda pair: (pair[0] != pair[1], pair)):
        for down, right in product(range(tall), range(wide)):
            yield _blocks(tall, wide, down, right)
    for side in sides[1:]:
        for start in range(side):
            stripes = tuple((line + start) // side % 2 for line in range(2 * side))
            yield tuple((colour,) for colour in stripes)
            yield (stripes,)
    for k in lengths:  # steeper diagonals, such as the knight's moves that suit the X pentomino
        for slope in range(2, min(k, _LONGEST) - 1):
            yield diagonals(k, slope)


def diagonals(colours: int, slope: int) -> Table:
    return table_of(colours, colours, lambda r, c: (slope * r + c) % colours)


def _blocks(tall: int, wide: int, down: int, right: int) -> Table:
    return table_of(2 * tall, 2 * wide, lambda r, c: ((r + down) // tall + (c + right) // wide) % 2)


def lattice(rows: int, columns: int) -> Table:
    """A colour of its own for each cell of one period."""
    return table_of(rows, columns, lambda r, c: (r, c))


def lattices(lengths: list[int]) -> list[Table]:
    pairs = [(p, q) for p, q in product(lengths, lengths) if p * q <= _LARGEST_LATTICE]
    return [lattice(p, q) for p, q in sorted(pairs, key=lambda pair: pair[0] * pair[1])]


def orbits(puzzle: Puzzle) -> Table:
    """One colour for all the images of a cell under the symmetries of the bare cells and tiles."""
    cells = puzzle.cells(puzzle.bare)
    images = symmetries(cells, puzzle.tiles)
    first = {cell: min(image[cell] for image in images) for cell in cells}
    return table_of(puzzle.rows, puzzle.columns, lambda r, c: first.get((r + 1, c + 1)))
