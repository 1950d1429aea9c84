"""Exact counts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_dominoes, check_graph_size
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import TooLarge

if TYPE_CHECKING:
    import networkx as nx

    from tilecheck.engines.clock import Clock
    from tilecheck.engines.product import Product

ENGINES = ("auto", "elimination", "networkx", "transfer", "cover")
QUICK_SECONDS = 6.0  # by the engine's own estimate, so that the same board always gets the same
MAX_SECONDS = 24 * 3600.0
_MOST_DIGITS = 200


def count(
    board: BoardLike,
    *,
    tiles: str = "domino",
    engine: str = "auto",
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> int:
    """The number of tilings. It is exact, but computed and not certified.

    `engine` is "auto", "transfer" or "cover", or for dominoes also "elimination" or "networkx".
    `progress` is called now and then with the share that is done. Raises `OutOfTime` after
    `timeout` seconds.

    >>> count("8x8")
    12988816
    >>> count("aztec:4", engine="networkx")
    1024
    >>> count("3x20", tiles="pentominoes:1")
    8
    """
    from tilecheck.engines.clock import Clock

    check_choice("--engine", engine, ENGINES)
    kinds = read_tiles(tiles)
    if engine in ("elimination", "networkx"):
        check_dominoes(kinds, f"--engine {engine}", "leave out --engine")
    return count_in_time(as_board(board), kinds, engine, Clock(timeout, progress))


def count_in_time(board: Board, kinds: tuple[Tile, ...], engine: str, clock: Clock) -> int:
    from tilecheck.engines.alarm import in_time

    if kinds == DOMINOES and engine not in ("transfer", "cover"):
        return in_time(clock, partial(_count_dominoes, board, engine, clock))
    return in_time(clock, partial(_count_any, board, kinds, engine, clock))


def _count_dominoes(board: Board, engine: str, clock: Clock) -> int:
    product = plan_count(board, engine, clock)
    if product.seconds > QUICK_SECONDS:
        from tilecheck.engines.matching import find_maximum_matching

        if not find_maximum_matching(board, clock).is_perfect():
            return 0
    return _evaluate(product, clock, "count")


def _count_any(board: Board, tiles: tuple[Tile, ...], engine: str, clock: Clock) -> int:
    from tilecheck.engines.clock import Exhausted
    from tilecheck.engines.covering.transfer import MAX_BYTES, TooManyStates
    from tilecheck.engines.portfolio import find_quick_obstacle

    clock.check()
    if engine == "auto":
        if find_quick_obstacle(board, tiles, clock):
            return 0
        engine = sweep_engine(tiles)
    mend = "use a narrower board, or fewer kinds of tile"
    try:
        return count_by_sweep(board, tiles, engine, MAX_SECONDS, clock)
    except TooManyStates:
        cause = f"the states at one cell outgrow the limit of {MAX_BYTES // 10**6} MB"
        raise TooLarge("count", cause, mend) from None
    except Exhausted:
        raise TooLarge(
            "count", "this count would take more than the limit of a day", mend
        ) from None


def sweep_engine(tiles: tuple[Tile, ...]) -> str:
    return "cover" if all(tile.count in (0, 1) for tile in tiles) else "transfer"


def count_by_sweep(
    board: Board, tiles: tuple[Tile, ...], engine: str, seconds: float, clock: Clock
) -> int:
    """Raises `Exhausted` past `seconds`, as estimated from the work done."""
    from tilecheck.engines.clock import UNITS_A_SECOND, Effort
    from tilecheck.engines.covering.sweep import Sweep, loosened
    from tilecheck.engines.covering.transfer import count_tilings

    effort = Effort(seconds * UNITS_A_SECOND, clock)
    effort.spend(20 * board.area)  # before the sweep is built, so that a huge board fails at once
    sweep = Sweep(board, tiles, loosened(board.area, tiles))
    return count_tilings(sweep, engine == "cover", effort)


def count_perfect_matchings(
    graph: nx.Graph[Any],
    *,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> int:
    """The exact number of perfect matchings of a planar networkx graph, bipartite or not.

    Edge weights and loops are ignored, and a multigraph's parallel edges count as different.
    A graph that is directed or not planar raises `Unreadable`.

    >>> import networkx as nx
    >>> count_perfect_matchings(nx.dodecahedral_graph())
    36
    >>> count_perfect_matchings(nx.complete_graph(4))
    3
    """
    from tilecheck.engines import planar
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    clock = Clock(timeout, progress)
    return in_time(clock, lambda: _evaluate(planar.plan_count(graph, clock), clock, "graph"))


def plan_count(board: Board, engine: str, clock: Clock) -> Product:
    if engine == "networkx":
        check_graph_size(board, "--engine networkx", "leave out --engine")
        from tilecheck.engines import graphs, planar

        return planar.plan_count(graphs.cell_graph(board), clock)
    from tilecheck.engines import elimination

    return elimination.plan_count(board, clock)


def _evaluate(product: Product, clock: Clock, place: str) -> int:
    if product.seconds > MAX_SECONDS:
        cause = f"this count would take about {duration(product.seconds)}, and the limit is a day"
        raise TooLarge(place, cause, "use a smaller or narrower board, or one with fewer holes")
    return product.evaluate(clock)


def duration(seconds: float) -> str:
    """A rough time, in the largest unit of which it makes at least two."""
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:,.0f} {unit}"
    return f"{seconds:.0f} seconds"


def digits(number: int) -> str:
    """`str(number)`, which Python refuses above 4,300 digits."""
    if number.bit_length() < 2000:  # not worth loading flint for
        return str(number)
    from flint import fmpz

    return str(fmpz(number))


def shortened(number: int) -> str:
    """For a report, where a number of thousands of digits would fill the screen."""
    text = digits(number)
    return (
        text if len(text) <= _MOST_DIGITS else f"{text[:20]}...{text[-20:]} ({len(text):,} digits)"
    )
