"""The main job: a verdict, and then a count if that is quick."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tilecheck.api import counters
from tilecheck.api.deciding import decide, decide_fault_free
from tilecheck.api.findings import Findings
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_constraints, check_dominoes, check_graph_size
from tilecheck.api.report import Report
from tilecheck.api.words.numbers import duration
from tilecheck.board.grid import rectangle_sides
from tilecheck.board.tile_sets import read_entries, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import InternalFault, OutOfTime

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock

ENGINES = ("auto", "z3", "search", "matching", "networkx")
Z3_UP_TO = 400  # cells, for dominoes; measured by benchmarks/engines.py
# Past these numbers of cells, even estimating the count takes a few seconds.
_ESTIMATE_UP_TO = {"auto": 300_000, "networkx": 50_000}
_METHODS = {
    "elimination": "row elimination",
    "networkx": "networkx's planar embedding",
    "transfer": "the transfer method",
    "cover": "exact cover",
    "formula": "Kasteleyn's product",
    "recurrence": "the strip's recurrence",
    "sieve": "inclusion and exclusion",
}


class _Skipped(Exception):
    """Why the report has no count."""


def solve(
    board: BoardLike,
    *,
    tiles: str = "domino",
    engine: str = "auto",
    count: bool = True,
    fault_free: bool = False,
    timeout: float | None = None,
    status: Callable[[str], None] | None = None,
) -> Report:
    """Find a tiling or the simplest reason why there is none, and count the tilings.

    `board` is a `Board`, or anything that `load_board` takes. `tiles` is written as for --tiles.
    `engine` is "auto", "z3" or "search", or for dominoes also "matching" or "networkx". A count
    that would take long is skipped. If `timeout` seconds pass before there is a checked answer,
    the verdict is "unknown". `status` is called with a few words as each step of the work begins.
    With `fault_free`, the verdict and the count are about the tilings that have no fault line.

    >>> report = solve("2x3")
    >>> report.verdict, report.count, sorted(report.ranks)
    ('tileable', 3, [0, 1, 2])
    >>> print(solve("3x3").reason.text)
    The board has 9 cells, an odd number, but every domino covers 2.
    >>> solve("10x10", tiles="T4").reason.kind
    'parity'
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    check_choice("--engine", engine, ENGINES)
    entries = read_entries(tiles)
    kinds, place = tiles_of(entries), f"--engine {engine}"
    if engine in ("matching", "networkx"):
        check_dominoes(kinds, place, "choose auto, z3 or search")
    board = as_board(board)
    if fault_free:
        check_graph_size(board, "--fault-free", "use a smaller board")
    if engine == "auto" and kinds == DOMINOES:
        engine = "z3" if board.area <= Z3_UP_TO else "matching"
    elif engine == "networkx":
        check_graph_size(board, place, "use --engine matching")
    elif engine == "z3":
        mend = f"use --engine {'matching' if kinds == DOMINOES else 'search'}"
        check_constraints(board, kinds, place, mend)
    clock, method = Clock(timeout, status=status), decide_fault_free if fault_free else decide
    try:
        findings = in_time(clock, partial(method, board, entries, engine, clock))
    except OutOfTime:
        return Report(
            Findings(board, entries, engine.replace("auto", "search"), fault_free=fault_free)
        )
    if not count:
        return Report(replace(findings, count_note="not asked for"))
    if findings.verdict == "untileable":
        return Report(replace(findings, count=0, count_note="by the reason above"))
    return Report(_with_count(findings, clock) if findings.theorem else findings)


def _with_count(findings: Findings, clock: Clock) -> Findings:
    from tilecheck.engines.alarm import in_time

    dominoes = tiles_of(findings.entries) == DOMINOES
    command = "tilecheck count BOARD" + " --tiles TILES" * (not dominoes)
    command += " --fault-free" * findings.fault_free
    clock.announce("Counting")
    try:
        counter = _count_dominoes if dominoes and not findings.fault_free else _count_any
        total, engine = in_time(clock, partial(counter, findings, clock))
    except OutOfTime:
        return replace(findings, count_note=f"skipped, as time ran out; to get it, run: {command}")
    except _Skipped as why:
        return replace(findings, count_note=f"skipped, as {str(why).format(command)}")
    if total == 0:
        raise InternalFault("the count is 0, yet the kernel has accepted a tiling")
    note = f"computed, not certified; by {_METHODS[engine]}"
    return replace(findings, count=total, count_note=note)


def _count_dominoes(findings: Findings, clock: Clock) -> tuple[int, str]:
    board, engine = findings.board, "networkx" if findings.engine == "networkx" else "auto"
    if board.area > _ESTIMATE_UP_TO[engine] and (engine != "auto" or not rectangle_sides(board)):
        raise _Skipped("the board is large; to get it, run: {}")
    planned = counters.plan_dominoes(board, engine, clock)
    if planned.seconds > counters.MAX_SECONDS:
        raise _Skipped("it would take over a day, which is too long for tilecheck count too")
    if planned.seconds > counters.QUICK_SECONDS:
        raise _Skipped(f"it would take about {duration(planned.seconds)}; to get it, run: {{}}")
    return planned.evaluate(clock), planned.engine


def _count_any(findings: Findings, clock: Clock) -> tuple[int, str]:
    from tilecheck.api.fault_free import count_within
    from tilecheck.engines.clock import Exhausted

    counter = count_within if findings.fault_free else counters.count_any
    effort = counters.allowance(counters.QUICK_SECONDS, clock)
    try:
        return counter(findings.board, tiles_of(findings.entries), "auto", effort)
    except Exhausted:
        raise _Skipped("it would take long and may be out of reach; to try, run: {}") from None
