"""Find winning moves. A search starts in plain Python, and is compiled if it goes on for long."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from tilecheck.board.cells import Placement, Region
from tilecheck.board.moves import NAMES, Player
from tilecheck.games.domineering.positions import Side
from tilecheck.games.domineering.search import GaveUp, PlainSearch

if TYPE_CHECKING:
    from tilecheck.games.domineering.fast_search import Compiler, FastSearch

COMPILE_ABOVE = 20_000  # positions, which take about as long as loading numba
WORD = 64  # the most squares that the compiled search holds


class Solver:
    """For positions within the rectangle around `region`. It remembers what it has found.

    `tick` is told now and then how many positions were searched, and may raise an exception.
    """

    def __init__(self, region: Region, compiler: "Compiler", tick: Callable[[int], None]) -> None:
        self.sides = {player: Side(region, player) for player in NAMES}
        self.compiles = self.sides["H"].width * self.sides["H"].height <= WORD
        self._compiler = compiler
        self._tick = lambda: tick(self.positions)
        self._plain = PlainSearch(self.sides, self._tick)
        self._fast: FastSearch | None = None

    @property
    def positions(self) -> int:
        """How often a search has moved to a position, even one that it knew at once."""
        return self._plain.positions + (self._fast.positions if self._fast else 0)

    def winning_move(
        self, free: Region, player: Player, allowance: float = math.inf
    ) -> Placement | None:
        """None if `player` loses. Raises `GaveUp` after `allowance` more positions."""
        side = self.sides[player]
        return side.cells(self.move_in(player, side.bits(free), allowance)) or None

    def likely_moves(self, free: Region, player: Player) -> list[Placement]:
        """Every move, with the most promising first. This takes no search."""
        side = self.sides[player]
        return list(map(side.cells, self._plain.likely_moves(player, side.bits(free))))

    def move_in(self, player: Player, free: int, allowance: float = math.inf) -> int:
        """`winning_move` for bits in the player's view, with 0 for none."""
        if self._fast is None:
            first = min(allowance, COMPILE_ABOVE) if self.compiles else allowance
            try:
                return self._plain.winning_move(player, free, first)
            except GaveUp:
                if first == allowance:
                    raise
            from tilecheck.games.domineering.fast_search import FastSearch

            self._fast = FastSearch(self.sides, self._compiler, self._tick)
        return self._fast.winning_move(player, free, allowance)
