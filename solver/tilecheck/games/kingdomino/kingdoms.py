"""A kingdom, and where the rules let a domino go."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tilecheck.board.cells import Cell, neighbours
from tilecheck.games.kingdomino.pieces import BOX, Domino, Square

SIZES = (5, 7)


class Move(NamedTuple):
    """The domino's halves lie on these cells, in its own order."""

    domino: Domino
    cells: tuple[Cell, Cell]

    @property
    def squares(self) -> dict[Cell, Square]:
        return dict(zip(self.cells, (self.domino.one, self.domino.other), strict=True))


@dataclass(frozen=True)
class Kingdom:
    castle: Cell
    squares: Mapping[Cell, Square]

    @property
    def cells(self) -> frozenset[Cell]:
        return frozenset([self.castle, *self.squares])

    @property
    def span(self) -> int:
        """The side of the smallest square grid that holds it."""
        rows, columns = ([cell[axis] for cell in self.cells] for axis in (0, 1))
        return max(max(rows) - min(rows), max(columns) - min(columns)) + 1

    def after(self, move: Move) -> "Kingdom":
        return Kingdom(self.castle, {**self.squares, **move.squares})

    def moved(self, down: int, right: int) -> "Kingdom":
        squares = {(r + down, c + right): square for (r, c), square in self.squares.items()}
        return Kingdom((self.castle[0] + down, self.castle[1] + right), squares)

    def reach(self, size: int) -> tuple[range, range]:
        """The rows and the columns that it could still grow into."""
        rows, columns = (
            range(max(axis) - size + 1, min(axis) + size) for axis in zip(*self.cells, strict=True)
        )
        return rows, columns

    def allows(self, move: Move, size: int, matching: bool) -> bool:
        """With `matching`, a half must touch the castle or its own terrain."""
        if move.cells[1] not in neighbours(move.cells[0]) or not self.cells.isdisjoint(move.cells):
            return False
        return self.after(move).span <= size and any(
            near == self.castle
            or (near in self.squares and (not matching or self.squares[near][0] == square.terrain))
            for cell, square in move.squares.items()
            for near in neighbours(cell)
        )

    def is_built_by(self, order: Sequence[Move], size: int, matching: bool) -> bool:
        """Replay an order of play from the castle, with each domino of the box at most once."""
        built, left = Kingdom(self.castle, {}), set(BOX)
        for move in order:
            if move.domino not in left or not built.allows(move, size, matching):
                return False
            built = built.after(move)
            left.remove(move.domino)
        return built == self


def joined(start: Cell, cells: Iterable[Cell]) -> list[Cell]:
    """`start`, and those of `cells` that can be reached from it through them."""
    found, left = [start], set(cells) - {start}
    for cell in found:
        found += (near := left.intersection(neighbours(cell)))
        left -= near
    return sorted(found)
