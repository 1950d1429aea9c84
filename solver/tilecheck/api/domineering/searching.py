"""A solver and a strategist that keep to a clock."""

from tilecheck.board.cells import Region
from tilecheck.engines.clock import Clock
from tilecheck.engines.compiler import compiled
from tilecheck.games.domineering.solver import Solver
from tilecheck.games.domineering.strategies import Strategist


def counting(clock: Clock, task: str, positions: int) -> None:
    clock.check()
    clock.announce(f"{task} ({positions:,} positions)")


def searchers(region: Region, clock: Clock) -> tuple[Solver, Strategist]:
    """The two share what they find. Only `in_time` can stop the compiler."""
    writing = False  # the strategist searches too, and two counts in turn would flicker

    def searched(positions: int) -> None:
        if not writing:
            counting(clock, "Searching", positions)

    def listed(positions: int) -> None:
        nonlocal writing
        writing = True
        counting(clock, "Writing a strategy", positions)

    solver = Solver(region, compiled, searched)
    return solver, Strategist(solver, listed)
