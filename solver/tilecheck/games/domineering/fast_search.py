"""The compiled search, for boards of up to 64 squares. Importing it loads numba."""

from collections.abc import Callable
from typing import Any

import numpy

from tilecheck.board.moves import OTHER, Player
from tilecheck.games.domineering import fast_loop as loop
from tilecheck.games.domineering.positions import Side, bits_of
from tilecheck.games.domineering.search import GaveUp

Compiler = Callable[[Callable[..., Any]], Callable[..., Any]]

_SLICE = 100_000  # positions between two looks at the clock
_DEEPEST = 34


def _word(side: Side, bits: int) -> int:
    """Without the gaps between the rows."""
    row = (1 << side.width) - 1
    return sum((bits >> n * side.stride & row) << n * side.width for n in range(side.height))


class FastSearch:
    """As `PlainSearch`. Its table takes 9 bytes a position, and at most 144 MB."""

    def __init__(
        self, sides: dict[Player, Side], compiler: Compiler, tick: Callable[[], None]
    ) -> None:
        self._sides, self._tick, self._search = sides, tick, compiler(loop.search)
        self._state = numpy.zeros(5, numpy.int64)
        changes = numpy.zeros((2, 64, 2, 4), numpy.uint64)
        bonuses = numpy.zeros((2, 64), numpy.int64)
        shapes = numpy.zeros((2, 2), numpy.uint64)
        for number, (player, side) in enumerate(sides.items()):
            shapes[number] = side.width, _word(side, side.whole & side.whole >> 1)
            for first in bits_of(side.whole & side.whole >> 1):
                move = _word(side, first).bit_length() - 1
                changes[number, move] = self._images(player, 3 * first)
                bonuses[number, move] = side.bonus(3 * first)
        self._stack = numpy.zeros((_DEEPEST, 2, 4), numpy.uint64)
        entries = 2 ** min(24, 8 + sides["H"].whole.bit_count() // 4)
        self._arrays = (
            self._state,
            shapes,
            changes,
            bonuses,
            self._stack,
            numpy.zeros((_DEEPEST, 64), numpy.int64),
            numpy.zeros(_DEEPEST, numpy.uint64),
            numpy.zeros(entries, numpy.uint64),
            numpy.zeros(entries, numpy.int8),
        )

    @property
    def positions(self) -> int:
        return int(self._state[loop.POSITIONS])

    def winning_move(self, player: Player, free: int, allowance: float) -> int:
        state, side, limit = self._state, self._sides[player], self.positions + allowance
        self._stack[0] = self._images(player, free)
        state[loop.DEPTH], state[loop.SIDE], state[loop.VERDICT] = 0, player == "H", loop.OPEN
        self._search(_SLICE, *self._arrays)
        while state[loop.DEPTH] >= 0:
            if self.positions >= limit:
                raise GaveUp
            self._tick()
            self._search(_SLICE, *self._arrays)
        row, column = divmod(int(state[loop.MOVE]), side.width)
        return 3 << row * side.stride + column if state[loop.VERDICT] == loop.WON else 0

    def _images(self, player: Player, free: int) -> list[list[int]]:
        views = {player: free, OTHER[player]: self._sides[player].turned(free)}
        return [
            [_word(side, image) for image in side.mirrors(views[each])]
            for each, side in self._sides.items()
        ]
