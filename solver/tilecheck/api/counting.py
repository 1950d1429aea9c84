"""Exact counts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api import counters
from tilecheck.api.counters import Sides
from tilecheck.api.inputs import BoardLike, as_board, named_sides
from tilecheck.api.options import check_counter
from tilecheck.api.orbits import burnside, check_named_size
from tilecheck.board.grid import MAX_CELLS
from tilecheck.board.tile_sets import read_tiles
from tilecheck.errors import TooLarge

if TYPE_CHECKING:
    import networkx as nx

MAX_STRIP_CELLS = 100_000_000


def count(
    board: BoardLike,
    *,
    tiles: str = "domino",
    engine: str = "auto",
    up_to: str | None = None,
    fault_free: bool = False,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> int:
    """The number of tilings. It is exact, but computed and not certified.

    `engine` is "auto", "transfer", "cover" or "recurrence", or for dominoes also "elimination",
    "networkx" or "formula". `up_to` is "rotation" or "symmetry", as for `burnside`. With
    `fault_free`, a tiling counts only if some tile crosses each inner line. `progress` is called
    now and then with the share that is done. Raises `OutOfTime` after `timeout` seconds.

    >>> count("8x8")
    12988816
    >>> count("aztec:4", engine="networkx")
    1024
    >>> count("3x20", tiles="pentominoes:1"), count("3x20", tiles="pentominoes:1", up_to="symmetry")
    (8, 2)
    >>> count("5x6", fault_free=True)
    6
    """
    from tilecheck.api.fault_free import count_fault_free
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    if up_to is not None:
        return burnside(
            board,
            up_to=up_to,
            tiles=tiles,
            engine=engine,
            fault_free=fault_free,
            timeout=timeout,
            progress=progress,
        ).count
    kinds = read_tiles(tiles)
    check_counter(engine, kinds)
    if not fault_free and (sides := _long_strip(board, engine)):
        work = partial(counters.count_rectangle, sides, kinds, engine)
    else:
        check_named_size(board, None, fault_free)
        counter = count_fault_free if fault_free else counters.count_all
        work = partial(counter, as_board(board), kinds, engine)
    clock = Clock(timeout, progress)
    return in_time(clock, partial(work, clock))


def _long_strip(board: BoardLike, engine: str) -> Sides | None:
    """The sides of a shorthand that is too large to be a board, but can be counted all the same."""
    sides = named_sides(board)
    if sides is None or engine not in ("auto", "formula", "recurrence"):
        return None
    if (area := sides[0] * sides[1]) <= MAX_CELLS or not counters.is_long(sides):
        return None
    if area > MAX_STRIP_CELLS:
        cause = f"the strip has {area:,} cells, and the limit for a count is {MAX_STRIP_CELLS:,}"
        raise TooLarge(str(board), cause, "use a shorter strip, or run tilecheck recurrence")
    return sides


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
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    clock = Clock(timeout, progress)
    return in_time(clock, lambda: counters.plan_graph(graph, clock).result(clock, "graph"))
