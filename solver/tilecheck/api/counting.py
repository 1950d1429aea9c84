"""Exact counts."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_dominoes, check_graph_size
from tilecheck.board.grid import Board
from tilecheck.errors import TooLarge

if TYPE_CHECKING:
    import networkx as nx

    from tilecheck.engines.clock import Clock
    from tilecheck.engines.product import Product

ENGINES = ("auto", "elimination", "networkx")
QUICK_SECONDS = 6.0  # by the engine's own estimate, so that the same board always gets the same
MAX_SECONDS = 24 * 3600.0


def count(
    board: BoardLike,
    *,
    tiles: str = "domino",
    engine: str = "auto",
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> int:
    """The number of tilings. It is exact, but computed and not certified.

    `engine` is "auto", "elimination" or "networkx". `progress` is called now and then with the
    share that is done. Raises `OutOfTime` after `timeout` seconds.

    >>> count("8x8")
    12988816
    >>> count("aztec:4", engine="networkx")
    1024
    """
    from tilecheck.engines.clock import Clock

    check_choice("--engine", engine, ENGINES)
    check_dominoes(tiles)
    board = as_board(board)
    clock = Clock(timeout, progress)
    product = plan_count(board, engine, clock)
    if product.seconds > QUICK_SECONDS:
        from tilecheck.engines.matching import find_maximum_matching

        if not find_maximum_matching(board, clock).is_perfect():
            return 0
    return _evaluate(product, clock, "count")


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
    from tilecheck.engines.clock import Clock

    clock = Clock(timeout, progress)
    return _evaluate(planar.plan_count(graph, clock), clock, "graph")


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
    from flint import fmpz

    return str(fmpz(number))
