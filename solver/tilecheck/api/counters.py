"""Choose a method for a count, and run it within the limits."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api.options import check_graph_size
from tilecheck.api.words.numbers import duration
from tilecheck.board.grid import Board, rectangle_sides
from tilecheck.board.tiles import DOMINOES, Tile, transposed
from tilecheck.errors import TooLarge, Unreadable

if TYPE_CHECKING:
    import networkx as nx

    from tilecheck.board.symmetry import Symmetry
    from tilecheck.engines.clock import Clock, Effort
    from tilecheck.engines.covering.course import Course
    from tilecheck.engines.strips.deriving import Strip

Tiles = tuple[Tile, ...]
Sides = tuple[int, int]  # rows and columns

SWEEPS = ("transfer", "cover")
QUICK_SECONDS = 6.0  # by the engine's own estimate, so that the same board always gets the same
MAX_SECONDS = 24 * 3600.0
MAX_STRIP_ROWS = 100
# Where the recurrence for dominoes overtakes the formula; measured by benchmarks/engines.py.
_RECURRENCE_ROWS, _RECURRENCE_CELLS = 8, 200_000
_LONG = 20  # a strip is this many times as long as it is wide


@dataclass(frozen=True)
class Planned:
    """A count whose cost is known before it starts."""

    engine: str
    seconds: float
    evaluate: Callable[[Clock], int]

    def result(self, clock: Clock, place: str = "count") -> int:
        check_seconds(self.seconds, place, "count")
        return self.evaluate(clock)


def check_seconds(seconds: float, place: str, job: str) -> None:
    if seconds > MAX_SECONDS:
        cause = f"this {job} would take about {duration(seconds)}, and the limit is a day"
        raise TooLarge(place, cause, "use a smaller or narrower board, or one with fewer holes")


def count_in_time(board: Board, kinds: Tiles, engine: str, clock: Clock) -> int:
    from tilecheck.engines.alarm import in_time

    return in_time(clock, partial(count_all, board, kinds, engine, clock))


def count_all(board: Board, tiles: Tiles, engine: str, clock: Clock) -> int:
    clock.check()
    if engine in ("formula", "recurrence"):
        if (sides := rectangle_sides(board)) is None and board.area:
            cause = "this counts a plain rectangle, and the board is not one"
            raise Unreadable(f"--engine {engine}", cause, "leave out --engine")
        return count_rectangle(sides or (0, 0), tiles, engine, clock)
    if tiles == DOMINOES and engine not in SWEEPS:
        return _count_dominoes(board, engine, clock)
    from tilecheck.engines.portfolio import find_quick_obstacle

    if engine == "auto" and find_quick_obstacle(board, tiles, clock):
        return 0
    with within_limits("count"):
        return count_any(board, tiles, engine, allowance(MAX_SECONDS, clock))[0]


def count_rectangle(sides: Sides, tiles: Tiles, engine: str, clock: Clock) -> int:
    """By the formula or the recurrence, neither of which needs the board to be built."""
    if not all(sides):
        return int(not any(tile.count for tile in tiles))
    if tiles == DOMINOES and engine != "recurrence":
        return _plan_rectangle(sides, engine).result(clock)
    with within_limits("count"):
        return _by_recurrence(sides, tiles, allowance(MAX_SECONDS, clock))


def plan_dominoes(board: Board, engine: str, clock: Clock) -> Planned:
    if engine == "auto" and (sides := rectangle_sides(board)):
        return _plan_rectangle(sides, engine)
    if engine == "networkx":
        check_graph_size(board, "--engine networkx", "leave out --engine")
        from tilecheck.engines.graphs import cell_graph

        return plan_graph(cell_graph(board), clock)
    from tilecheck.engines import elimination

    product = elimination.plan_count(board, clock)
    return Planned("elimination", product.seconds, product.evaluate)


def plan_graph(graph: nx.Graph[Any], clock: Clock) -> Planned:
    from tilecheck.engines import planar

    product = planar.plan_count(graph, clock)
    return Planned("networkx", product.seconds, product.evaluate)


def _plan_rectangle(sides: Sides, engine: str) -> Planned:
    from tilecheck.engines.formula import Formula

    formula = Formula(*sorted(sides))
    long = min(sides) <= _RECURRENCE_ROWS and sides[0] * sides[1] >= _RECURRENCE_CELLS
    if engine == "auto" and long:
        by_recurrence = partial(count_rectangle, sides, DOMINOES, "recurrence")
        return Planned("recurrence", formula.seconds / 5, by_recurrence)
    return Planned("formula", formula.seconds, formula.evaluate)


def _count_dominoes(board: Board, engine: str, clock: Clock) -> int:
    planned = plan_dominoes(board, engine, clock)
    if planned.seconds > QUICK_SECONDS and rectangle_sides(board) is None:
        from tilecheck.engines.matching import find_maximum_matching

        if not find_maximum_matching(board, clock).is_perfect():
            return 0
    return planned.result(clock)


def count_any(board: Board, tiles: Tiles, engine: str, effort: Effort) -> tuple[int, str]:
    """The count and its engine. Raises `Exhausted` once the effort is spent."""
    from tilecheck.engines.clock import Effort, Exhausted

    sides = rectangle_sides(board)
    if engine == "auto" and sides and is_long(sides) and all(t.count is None for t in tiles):
        with suppress(Exhausted):  # it may use about what the sweep would take at the least
            effort.spend(board.area * min(sides) / 100)  # for raising to the power
            return _by_recurrence(sides, tiles, Effort(50 * board.area, effort)), "recurrence"
    return count_by_sweep(board, tiles, engine, effort), sweep_engine(tiles, engine)


def is_long(sides: Sides) -> bool:
    return min(sides) <= MAX_STRIP_ROWS and max(sides) >= _LONG * min(sides)


def lying_down(sides: Sides, tiles: Tiles) -> tuple[Sides, Tiles]:
    """The same problem with no more rows than columns."""
    return (sides, tiles) if sides[0] <= sides[1] else (sides[::-1], tuple(map(transposed, tiles)))


def strip_of(rows: int, tiles: Tiles, effort: Effort, place: str) -> Strip:
    from tilecheck.engines.strips.deriving import derive

    if rows > MAX_STRIP_ROWS:
        cause = f"the strip has {rows:,} rows, and the limit is {MAX_STRIP_ROWS}"
        raise TooLarge(place, cause, "use a narrower strip")
    return derive(rows, tiles, effort)


def _by_recurrence(sides: Sides, tiles: Tiles, effort: Effort) -> int:
    (rows, columns), tiles = lying_down(sides, tiles)
    return strip_of(rows, tiles, effort, "count").count(columns, effort.clock)


def sweep_engine(tiles: Tiles, engine: str) -> str:
    if engine in SWEEPS:
        return engine
    return "cover" if all(tile.count in (0, 1) for tile in tiles) else "transfer"


def count_by_sweep(
    board: Board,
    tiles: Tiles,
    engine: str,
    effort: Effort,
    symmetry: Symmetry | None = None,
    fault_free: bool = False,
) -> int:
    from tilecheck.engines.covering.transfer import count_tilings

    course = course_of(board, tiles, effort, symmetry, fault_free)
    return count_tilings(course, sweep_engine(tiles, engine) == "cover", effort)


def course_of(
    board: Board, tiles: Tiles, effort: Effort, symmetry: Symmetry | None, fault_free: bool
) -> Course:
    from tilecheck.engines.covering.course import Course
    from tilecheck.engines.covering.sweep import Sweep, loosened

    effort.spend(20 * board.area)  # before the sweep is built, so that a huge board fails at once
    return Course(Sweep(board, tiles, loosened(board.area, tiles)), effort, symmetry, fault_free)


def allowance(seconds: float, clock: Clock) -> Effort:
    from tilecheck.engines.clock import UNITS_A_SECOND, Effort

    return Effort(seconds * UNITS_A_SECOND, clock)


@contextmanager
def within_limits(place: str) -> Iterator[None]:
    """Turn a method's giving up into a refusal that names the limit."""
    from tilecheck.engines.clock import Exhausted

    try:
        yield
    except Exhausted as limit:
        cause = str(limit) or "this would take more than the limit of a day"
        raise TooLarge(place, cause, "use a narrower board, or fewer kinds of tile") from None
