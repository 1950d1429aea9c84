"""What a domino on offer can do for a kingdom."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tilecheck.board.cells import Cell, neighbours
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move
from tilecheck.games.kingdomino.pieces import Domino
from tilecheck.games.kingdomino.scoring import score


class Choice(NamedTuple):
    move: Move
    gain: int
    fillable: bool


def moves(kingdom: Kingdom, domino: Domino, size: int, matching: bool) -> Iterator[Move]:
    """A domino with equal halves is not counted twice in one place."""
    for cell in product(*kingdom.reach(size)):
        for near in neighbours((cell[0], cell[1])):
            move = Move(domino, ((cell[0], cell[1]), near))
            if (domino.one != domino.other or cell < near) and kingdom.allows(move, size, matching):
                yield move


def choices(kingdom: Kingdom, domino: Domino, size: int, matching: bool) -> list[Choice]:
    """The best come first: by points, and then by whether the grid can still be filled."""
    before, found = score(kingdom).total, []
    for move in moves(kingdom, domino, size, matching):
        after = kingdom.after(move)
        found.append(Choice(move, score(after).total - before, is_fillable(after, size)))
    return sorted(found, key=lambda each: (-each.gain, not each.fillable))


def is_fillable(kingdom: Kingdom, size: int) -> bool:
    """Whether dominoes of any terrain tile the rest of some grid round it."""
    rows, columns = (axis[: len(axis) - size + 1] for axis in kingdom.reach(size))
    grids = (
        frozenset(product(range(top, top + size), range(left, left + size)))
        for top, left in product(rows, columns)
    )
    return any(has_tiling(grid - kingdom.cells) for grid in grids)


@lru_cache(maxsize=50_000)
def has_tiling(cells: frozenset[Cell]) -> bool:
    if 2 * sum((row + column) % 2 for row, column in cells) != len(cells):
        return False
    if not cells:
        return True
    first = min(cells)
    return any(has_tiling(cells - {first, near}) for near in neighbours(first) if near in cells)
