"""Tilings up to rotation or symmetry, by Burnside's lemma."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tilecheck.api import counters
from tilecheck.api.inputs import BoardLike, as_board, named_sides
from tilecheck.api.options import MAX_GRAPH_CELLS, check_cells, check_choice, check_counter
from tilecheck.api.words.numbers import digits
from tilecheck.board.grid import Board
from tilecheck.board.symmetry import Symmetry, group_of
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import InternalFault

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock


@dataclass(frozen=True)
class Burnside:
    """What `burnside` returns. Printing it gives the table.

    `fixed` pairs the name of each symmetry with the number of tilings that it leaves unchanged.
    """

    fixed: tuple[tuple[str, int], ...]

    @property
    def count(self) -> int:
        """The number of classes, which is the average of those numbers."""
        return sum(number for _, number in self.fixed) // len(self.fixed)

    def __str__(self) -> str:
        total = digits(sum(number for _, number in self.fixed))
        rows = [("Symmetry", "Tilings fixed"), *((name, digits(n)) for name, n in self.fixed)]
        rows += [("Sum", total), (f"Classes: the sum / {len(self.fixed)}", digits(self.count))]
        left, right = (max(len(row[side]) for row in rows) for side in (0, 1))
        lines = [f"{name:<{left}}  {number:>{min(right, 80)}}" for name, number in rows]
        rule = "-" * (left + 2 + min(right, 80))
        return "\n".join([lines[0], rule, *lines[1:-2], rule, *lines[-2:]])


def burnside(
    board: BoardLike,
    *,
    up_to: str = "symmetry",
    tiles: str = "domino",
    engine: str = "auto",
    fault_free: bool = False,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Burnside:
    """Count tilings as the same when a symmetry of the board and the tiles maps one to another.

    With `up_to="rotation"`, mirror images stay distinct. The other arguments are those of `count`.

    >>> print(burnside("2x6", up_to="rotation"))
    Symmetry              Tilings fixed
    -----------------------------------
    identity                         13
    half turn                         5
    -----------------------------------
    Sum                              18
    Classes: the sum / 2              9
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    kinds = read_tiles(tiles)
    check_counter(engine, kinds)
    check_named_size(board, up_to, fault_free)
    board, clock = as_board(board), Clock(timeout, progress)
    return in_time(clock, partial(_table, board, kinds, up_to, engine, fault_free, clock))


def check_named_size(board: BoardLike, up_to: str | None, fault_free: bool) -> None:
    """Refuse a shorthand by the tightest limit, since a plain count takes a far longer strip."""
    from tilecheck.api.fault_free import check_area

    rows, columns = named_sides(board) or (0, 0)
    if fault_free:
        check_area(rows * columns)
    if up_to is not None:
        _check_area(rows * columns)


def _check_area(cells: int) -> None:
    check_cells(cells, MAX_GRAPH_CELLS, "--up-to", "use a smaller board")


def group_for(board: Board, tiles: tuple[Tile, ...], up_to: str) -> list[Symmetry]:
    """The identity comes first."""
    check_choice("--up-to", up_to, ("rotation", "symmetry"))
    _check_area(board.area)
    group = group_of(board.cells, tiles)
    return [each for each in group if each.is_rotation or up_to == "symmetry"]


def _table(
    board: Board, tiles: tuple[Tile, ...], up_to: str, engine: str, fault_free: bool, clock: Clock
) -> Burnside:
    from tilecheck.api.fault_free import count_fault_free

    identity, *others = group_for(board, tiles, up_to)
    total = (count_fault_free if fault_free else counters.count_all)(board, tiles, engine, clock)
    fixed = {identity.name: total}
    for symmetry in others:
        if not total:
            fixed[symmetry.name] = 0
        elif symmetry.name == "quarter turn anticlockwise":  # which undoes the one before it
            fixed[symmetry.name] = fixed["quarter turn clockwise"]
        else:
            fixed[symmetry.name] = _fixed(board, tiles, symmetry, engine, fault_free, clock)
    if sum(fixed.values()) % len(fixed):
        raise InternalFault("the average in Burnside's lemma is not a whole number")
    return Burnside(tuple(fixed.items()))


def _fixed(
    board: Board,
    tiles: tuple[Tile, ...],
    symmetry: Symmetry,
    engine: str,
    fault_free: bool,
    clock: Clock,
) -> int:
    if tiles == DOMINOES and engine not in counters.SWEEPS and not fault_free:
        from tilecheck.engines.quotients import quotient

        return counters.plan_graph(quotient(symmetry), clock).result(clock)
    with counters.within_limits("count"):
        effort = counters.allowance(counters.MAX_SECONDS, clock)
        return counters.count_by_sweep(board, tiles, engine, effort, symmetry, fault_free)
