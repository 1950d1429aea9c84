"""Turn a solver's moves into the tables that the kernel checks."""

from collections.abc import Callable, Iterable

from tilecheck.board.cells import Placement, Region
from tilecheck.board.moves import Player
from tilecheck.errors import InternalFault, TooLarge
from tilecheck.games.domineering.solver import Solver
from tilecheck.kernel.certificate import Strategy
from tilecheck.kernel.domineering import replies
from tilecheck.kernel.domineering_bound import tally, wins_first, wins_second

MAX_POSITIONS = 2_500_000  # in one strategy, so that two fit in a file that `verify` reads

Entry = tuple[int, int]  # a position as the winner sees it, and the move


class Strategist:
    """`tick` is told now and then how many positions a strategy has so far."""

    def __init__(self, solver: Solver, tick: Callable[[int], None]) -> None:
        self._solver, self._tick = solver, tick
        self._tables: dict[tuple[int, tuple[Entry, ...]], list[Entry]] = {}

    def strategy(
        self, winner: Player, starts: Iterable[tuple[Region, Placement | None]]
    ) -> Strategy:
        """From each position: by its move, or with None against any move of the loser's."""
        side = self._solver.sides[winner]
        entries = tuple((side.bits(free), side.bits(move or ())) for free, move in starts)
        key = side.stride, entries  # a square board looks the same to both players
        if key not in self._tables:
            self._tables[key] = self._table(winner, entries)
        return Strategy(winner, tuple(side.picture(*entry) for entry in self._tables[key]))

    def _table(self, winner: Player, starts: tuple[Entry, ...]) -> list[Entry]:
        side = self._solver.sides[winner]
        table: list[Entry] = []
        listed: set[int] = set()
        waiting: list[int] = []

        def enter(free: int, move: int) -> None:
            if move:
                table.append((free, move))
                listed.update(side.mirrors(free))
            if not wins_second(tally(free ^ move, side.stride)):
                waiting.extend(free ^ move ^ reply for reply in replies(free ^ move, side.stride))

        for entry in starts:
            enter(*entry)
        while waiting:
            free = waiting.pop()
            if free in listed or wins_first(tally(free, side.stride)):
                continue
            if not (move := self._solver.move_in(winner, free)):
                raise InternalFault("the search has lost a position that it had won")
            enter(free, move)
            if len(table) % 256 == 0:
                self._tick(len(table))
            if len(table) > MAX_POSITIONS:
                cause = f"a strategy for it lists more than {MAX_POSITIONS:,} positions"
                raise TooLarge("board", cause, "leave out --certificate")
        return table
