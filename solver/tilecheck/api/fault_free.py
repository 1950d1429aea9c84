"""Count the tilings in which some tile crosses every inner line."""

from __future__ import annotations

import math
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tilecheck.api import counters
from tilecheck.api.counters import Sides, Tiles
from tilecheck.api.options import check_cells
from tilecheck.board.grid import Board, rectangle, rectangle_sides
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import Unreadable

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock, Effort

MAX_CELLS = 20_000  # the blocks' counts, or the states' lines, take memory as the square of this


def check_area(cells: int) -> None:
    check_cells(cells, MAX_CELLS, "--fault-free", "use a smaller board")


def count_fault_free(board: Board, tiles: Tiles, engine: str, clock: Clock) -> int:
    from tilecheck.engines.fault_free import sieve

    if engine not in ("auto", *counters.SWEEPS):
        cause = "this does not count fault-free tilings"
        raise Unreadable(f"--engine {engine}", cause, "choose auto, transfer or cover")
    check_area(board.area)
    if sides := _sieved(board, tiles, engine):
        counters.check_seconds(sieve.seconds(*sorted(sides)), "--fault-free", "count")
    effort = counters.allowance(counters.MAX_SECONDS, clock)
    with counters.within_limits("--fault-free"):
        return count_within(board, tiles, engine, effort)[0]


def count_within(board: Board, tiles: Tiles, engine: str, effort: Effort) -> tuple[int, str]:
    """The count and its engine. Raises `Exhausted` once the effort is spent."""
    from tilecheck.engines.clock import UNITS_A_SECOND, Exhausted
    from tilecheck.engines.fault_free import sieve

    if board.area > MAX_CELLS:
        raise Exhausted
    if (sides := _sieved(board, tiles, engine)) is None:
        total = counters.count_by_sweep(board, tiles, engine, effort, fault_free=True)
        return total, counters.sweep_engine(tiles, engine)
    (rows, columns), tiles = counters.lying_down(sides, tiles)
    effort.spend(sieve.seconds(rows, columns) * UNITS_A_SECOND)
    blocks = [_blocks(height, columns, tiles, effort) for height in range(rows, 0, -1)]
    return sieve.count_fault_free(blocks[::-1], effort.clock), "sieve"


def _sieved(board: Board, tiles: Tiles, engine: str) -> Sides | None:
    """A counted kind would have to be shared out among the blocks."""
    free = engine == "auto" and all(tile.count in (None, 0) for tile in tiles)
    return rectangle_sides(board) if free else None


def _blocks(rows: int, columns: int, tiles: Tiles, effort: Effort) -> list[int]:
    """The tilings of so many rows, and of each length from 0 to `columns`."""
    from tilecheck.engines.clock import Effort, Exhausted

    lengths = range(1, columns + 1)
    if tiles == DOMINOES:
        count = partial(counters.count_rectangle, tiles=tiles, engine="auto", clock=effort.clock)
        return [1, *(count((rows, n)) for n in lengths)]
    if counters.is_long((rows, columns)):
        with suppress(Exhausted):
            strip = counters.strip_of(rows, tiles, Effort(25 * rows * columns**2, effort), "count")
            return strip.every(1, columns + 1)
    unit = math.gcd(*(tile.size for tile in tiles))
    longest_first = [
        0 if rows * n % unit else counters.count_by_sweep(rectangle(rows, n), tiles, "auto", effort)
        for n in reversed(lengths)
    ]
    return [1, *reversed(longest_first)]
