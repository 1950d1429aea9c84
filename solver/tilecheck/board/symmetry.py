"""The turns and flips that leave a board and its tiles as they were."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.tiles import Shape, Tile, shape_of

Move = tuple[bool, int, int]  # whether rows and columns change places, and then the sign of each

_NAMES: dict[Move, str] = {
    (False, 1, 1): "identity",
    (False, 1, -1): "mirror, left to right",
    (False, -1, 1): "mirror, top to bottom",
    (False, -1, -1): "half turn",
    (True, 1, 1): "mirror in the falling diagonal",
    (True, 1, -1): "quarter turn clockwise",
    (True, -1, 1): "quarter turn anticlockwise",
    (True, -1, -1): "mirror in the rising diagonal",
}


@dataclass(frozen=True)
class Symmetry:
    """It sends each cell to `image[cell]`, and turns a tile of kind k into one of `kinds[k]`."""

    move: Move
    image: dict[Cell, Cell]
    kinds: dict[int, int]

    @property
    def name(self) -> str:
        return _NAMES[self.move]

    @property
    def is_identity(self) -> bool:
        return self.move == (False, 1, 1)

    @property
    def is_rotation(self) -> bool:
        swap, down, right = self.move
        return (down == right) != swap

    def of(self, kind: int, placement: Placement) -> tuple[int, Placement]:
        return self.kinds[kind], tuple(sorted([self.image[cell] for cell in placement]))

    def orbit(self, kind: int, placement: Placement) -> list[tuple[int, Placement]] | None:
        """The tiles that a symmetric tiling must have along with this one. None if they overlap."""
        tiles = [(kind, tuple(sorted(placement)))]
        while (following := self.of(*tiles[-1])) != tiles[0]:
            tiles.append(following)
        covered = {cell for _, cells in tiles for cell in cells}
        return tiles if len(covered) == len(tiles) * len(placement) else None


def group_of(cells: Iterable[Cell], tiles: Sequence[Tile]) -> list[Symmetry]:
    """The board's symmetries that keep the set of tiles, the rotations first.

    Kinds with equal counts may change places, as the two skew tetrominoes do in a mirror. The
    empty board has the identity alone.
    """
    used = {(frozenset(t.shapes), t.count): k for k, t in enumerate(tiles) if t.count != 0}
    found = []
    for move, image in _board_moves(cells):
        kinds = {k: used.get((_turned(shapes, move), n), -1) for (shapes, n), k in used.items()}
        if -1 not in kinds.values():
            found.append(Symmetry(move, image, kinds))
    found.sort(key=lambda symmetry: not symmetry.is_rotation)
    return found or [Symmetry((False, 1, 1), {}, {})]


def symmetries(cells: Iterable[Cell], tiles: Sequence[Tile]) -> list[dict[Cell, Cell]]:
    """Where each symmetry sends each cell, starting with the identity. Each kind must be kept.

    >>> from tilecheck.board.tiles import DOMINOES
    >>> [len(symmetries([(1, 1), (1, 2), last], DOMINOES)) for last in [(1, 3), (2, 1)]]
    [4, 2]
    """
    return [
        image
        for move, image in _board_moves(cells)
        if all(_turned(tile.shapes, move) == set(tile.shapes) for tile in tiles)
    ]


def _board_moves(cells: Iterable[Cell]) -> Iterator[tuple[Move, dict[Cell, Cell]]]:
    ordered = sorted(cells)
    for move in _NAMES if ordered else ():
        images = [_moved(cell, *move) for cell in ordered]
        if shape_of(images) == shape_of(ordered):
            target = dict(zip(sorted(images), ordered, strict=True))
            yield move, {c: target[image] for c, image in zip(ordered, images, strict=True)}


def _turned(shapes: Iterable[Shape], move: Move) -> frozenset[Shape]:
    return frozenset(shape_of(_moved(cell, *move) for cell in shape) for shape in shapes)


def _moved(cell: Cell, swap: bool, down: int, right: int) -> Cell:
    row, column = cell[::-1] if swap else cell
    return down * row, right * column
