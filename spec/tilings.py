"""Kinds of tile, placements, tilings and their number."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from spec.cells import Cell, Region

Shape = tuple[Cell, ...]  # sorted, and moved so that the first cell is (0, 0)
Kind = tuple[Sequence[Shape], int | None]  # its shapes, and an exact count or None for any number
Placement = tuple[int, tuple[Cell, ...]]  # the number of a kind, and the cells that a tile covers

DOMINOES: tuple[Kind, ...] = (((((0, 0), (0, 1)), ((0, 0), (1, 0))), None),)


def shape_of(cells: Sequence[Cell]) -> Shape:
    top, left = min(cells, default=(0, 0))
    return tuple(sorted((row - top, column - left) for row, column in cells))


def is_placement(placement: Placement, kinds: Sequence[Kind]) -> bool:
    """Whether the cells, in any order, are a translate of one of the kind's shapes."""
    kind, cells = placement
    return 0 <= kind < len(kinds) and shape_of(cells) in kinds[kind][0]


def is_tiling(region: Region, kinds: Sequence[Kind], tiling: Sequence[Placement]) -> bool:
    """Placements that cover each cell once, and use each counted kind exactly its count."""
    used = [kind for kind, _ in tiling]
    return (
        all(is_placement(placement, kinds) for placement in tiling)
        and sorted(cell for _, cells in tiling for cell in cells) == sorted(region)
        and all(number in (None, used.count(kind)) for kind, (_, number) in enumerate(kinds))
    )


class Position(NamedTuple):
    """The cells still bare, and the kinds with the number of each that is left."""

    bare: Region
    kinds: tuple[Kind, ...]

    def is_finished(self) -> bool:
        return not self.bare and all(left in (None, 0) for _, left in self.kinds)

    def legal_on(self, cell: Cell) -> list[Placement]:
        """The placements that cover `cell`, lie on bare cells and are of a kind that is left."""
        return [
            (kind, cells)
            for kind, (shapes, left) in enumerate(self.kinds)
            if left != 0
            for shape in shapes
            for y, x in shape
            if self.bare.issuperset(cells := _moved(shape, cell[0] - y, cell[1] - x))
        ]

    def legal(self) -> set[Placement]:
        return {placement for cell in self.bare for placement in self.legal_on(cell)}

    def after(self, placement: Placement) -> "Position":
        """The position once a legal placement is laid."""
        laid, cells = placement
        kinds = tuple(
            (shapes, left - 1 if kind == laid and left is not None else left)
            for kind, (shapes, left) in enumerate(self.kinds)
        )
        return Position(self.bare.difference(cells), kinds)


def start(region: Iterable[Cell], kinds: Sequence[Kind]) -> Position:
    """The position before anything is laid."""
    frozen = tuple((tuple(map(tuple, shapes)), number) for shapes, number in kinds)
    return Position(frozenset(region), frozen)


def tilings(region: Iterable[Cell], kinds: Sequence[Kind]) -> Iterator[list[Placement]]:
    """Each tiling once, since exactly one of its tiles covers the first cell.

    >>> from spec.cells import rectangle
    >>> for tiling in tilings(rectangle(2, 2), DOMINOES):
    ...     print(tiling)
    [(0, ((1, 1), (1, 2))), (0, ((2, 1), (2, 2)))]
    [(0, ((1, 1), (2, 1))), (0, ((1, 2), (2, 2)))]
    """
    position = start(region, kinds)
    if position.is_finished():
        yield []
    elif position.bare:
        for first in position.legal_on(min(position.bare)):
            for rest in tilings(*position.after(first)):
                yield [first, *rest]


def count(region: Iterable[Cell], kinds: Sequence[Kind]) -> int:
    """How many tilings there are.

    >>> from spec.cells import rectangle
    >>> count(rectangle(8, 8), DOMINOES)
    12988816
    """
    return _count(start(region, kinds))


@lru_cache(maxsize=2**17)
def _count(position: Position) -> int:
    if not position.bare:
        return int(position.is_finished())
    return sum(_count(position.after(first)) for first in position.legal_on(min(position.bare)))


def _moved(shape: Shape, down: int, right: int) -> tuple[Cell, ...]:
    return tuple([(row + down, column + right) for row, column in shape])
