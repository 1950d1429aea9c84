"""The turns and flips that leave a board and its tiles as they were."""

from collections.abc import Iterable, Sequence
from itertools import product

from tilecheck.board.cells import Cell
from tilecheck.board.tiles import Tile, shape_of


def symmetries(cells: Iterable[Cell], tiles: Sequence[Tile]) -> list[dict[Cell, Cell]]:
    """Where each symmetry sends each cell, starting with the identity. Each kind must be kept.

    >>> from tilecheck.board.tiles import DOMINOES
    >>> [len(symmetries([(1, 1), (1, 2), last], DOMINOES)) for last in [(1, 3), (2, 1)]]
    [4, 2]
    """
    ordered, found = sorted(cells), []
    for move in product((False, True), (1, -1), (1, -1)) if ordered else ():
        images = [_moved(cell, *move) for cell in ordered]
        if shape_of(images) == shape_of(ordered) and all(
            shape_of(_moved(cell, *move) for cell in shape) in tile.shapes
            for tile in tiles
            for shape in tile.shapes
        ):
            target = dict(zip(sorted(images), ordered, strict=True))
            found.append({c: target[image] for c, image in zip(ordered, images, strict=True)})
    return found


def _moved(cell: Cell, swap: bool, down: int, right: int) -> Cell:
    row, column = cell[::-1] if swap else cell
    return down * row, right * column
