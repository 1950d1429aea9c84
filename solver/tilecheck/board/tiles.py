"""Kinds of tile: the ways each may lie, and how many must be used."""

from collections.abc import Iterable
from dataclasses import dataclass

from tilecheck.board.cells import Cell

Shape = tuple[Cell, ...]  # offsets in reading order; the first is (0, 0)


@dataclass(frozen=True)
class Tile:
    """One kind of tile. Exactly `count` must be used, or any number if it is None."""

    shapes: tuple[Shape, ...]
    count: int | None = None

    def __post_init__(self) -> None:
        """The kernel relies on all of this: a float count, say, would make its sums inexact."""
        if self.count is not None and (type(self.count) is not int or self.count < 0):
            raise ValueError("a count is a whole number or None")
        if type(self.shapes) is not tuple or not all(map(_is_shape, self.shapes)):
            raise ValueError("the shapes are a tuple of results of shape_of")

    @property
    def size(self) -> int:
        """The cells in one tile. For the engines: the kernel does not assume equal shapes."""
        return len(self.shapes[0])


def _is_shape(shape: Shape) -> bool:
    whole = all(type(number) is int for offset in shape for number in offset)
    return bool(shape) and whole and shape == shape_of(set(shape))


def shape_of(cells: Iterable[Cell]) -> Shape:
    """What is left of a non-empty placement when its position is forgotten.

    >>> shape_of([(5, 3), (4, 3)])
    ((0, 0), (1, 0))
    """
    ordered = sorted(cells)
    top, left = ordered[0]
    return tuple([(row - top, column - left) for row, column in ordered])


def orientations(shape: Shape, *, turns: bool = True, flips: bool = True) -> tuple[Shape, ...]:
    """The different ways for a shape to lie, in a fixed order."""
    found = {shape_of(shape)}
    if flips:
        found.add(shape_of((row, -column) for row, column in shape))
    if turns:
        for _ in range(3):
            found |= {shape_of((column, -row) for row, column in each) for each in found}
    return tuple(sorted(found))


def transposed(tile: Tile) -> Tile:
    """With rows and columns exchanged."""
    shapes = sorted(shape_of((x, y) for y, x in shape) for shape in tile.shapes)
    return Tile(tuple(shapes), tile.count)


DOMINOES = (Tile(orientations(((0, 0), (0, 1)))),)
