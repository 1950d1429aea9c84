"""The main job: an engine proposes, the kernel checks, and only then is there a verdict."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from tilecheck.api import counting
from tilecheck.api.findings import Findings
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice, check_dominoes, check_graph_size
from tilecheck.api.report import Report
from tilecheck.board.grid import Board
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import InternalFault, OutOfTime, Rejected
from tilecheck.kernel import Certificate, Refutation, Theorem, Weights

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock

ENGINES = ("auto", "z3", "matching", "networkx")
Z3_UP_TO = 400  # cells; measured by benchmarks/engines.py
# Past these numbers of cells, even estimating the count takes a few seconds.
_ESTIMATE_UP_TO = {"elimination": 300_000, "networkx": 50_000}
_METHODS = {"elimination": "row elimination", "networkx": "networkx's planar embedding"}


def solve(
    board: BoardLike,
    *,
    tiles: str = "domino",
    engine: str = "auto",
    count: bool = True,
    timeout: float | None = None,
) -> Report:
    """Find a ranked tiling or the simplest reason why there is none, and count the tilings.

    `board` is a `Board`, or anything that `load_board` takes. `engine` is "auto", "z3",
    "matching" or "networkx". A count that would take long is skipped. If `timeout` seconds pass
    before there is an answer, the verdict is "unknown".

    >>> report = solve("2x3")
    >>> report.verdict, report.count, sorted(report.ranks)
    ('tileable', 3, [0, 1, 2])
    >>> print(solve("3x3").reason.text)
    The board has 9 cells, an odd number, but every domino covers 2.
    """
    from tilecheck.engines.clock import Clock

    check_choice("--engine", engine, ENGINES)
    check_dominoes(tiles)
    board = as_board(board)
    if engine == "auto":
        engine = "z3" if board.area <= Z3_UP_TO else "matching"
    elif engine != "matching":
        check_graph_size(board, f"--engine {engine}", "use --engine matching")
    clock = Clock(timeout)
    try:
        findings = _decide(board, engine, clock)
    except OutOfTime:
        return Report(Findings(board, engine))
    if not count:
        return Report(replace(findings, count_note="not asked for"))
    return Report(_with_count(findings, clock))


def _decide(board: Board, engine: str, clock: Clock) -> Findings:
    from tilecheck.engines import matching
    from tilecheck.engines.obstacles import find_obstacle
    from tilecheck.engines.ranking import with_ranks

    def checked(certificate: Certificate) -> Theorem:
        try:
            return Theorem(board.cells, DOMINOES, certificate)
        except Rejected as fault:
            raise InternalFault(f"the kernel refused the {engine} engine: {fault}") from fault

    if engine == "z3":
        from tilecheck.engines import smt

        answer = smt.find_tiling_or_weights(board, clock)
        if not isinstance(answer, Weights):
            return Findings(board, engine, checked(with_ranks(answer)))
        checked(Refutation((answer,)))  # a proof already, but seldom one that a person would give
        obstacle = find_obstacle(board, lambda: matching.find_maximum_matching(board, clock), clock)
    else:
        if engine == "networkx":
            from tilecheck.engines import graphs

            maximum = graphs.find_maximum_matching(board, clock)
        else:
            maximum = matching.find_maximum_matching(board, clock)
        if maximum.is_perfect():
            return Findings(board, engine, checked(with_ranks(maximum.dominoes())))
        obstacle = find_obstacle(board, lambda: maximum, clock)
    return Findings(board, engine, checked(Refutation((obstacle.step,))), obstacle)


def _with_count(findings: Findings, clock: Clock) -> Findings:
    if findings.verdict == "untileable":
        return replace(findings, count=0, count_note="by the reason above")
    engine = "networkx" if findings.engine == "networkx" else "elimination"

    def skipped(why: str) -> Findings:
        return replace(
            findings, count_note=f"skipped, {why}; to get it, run: tilecheck count BOARD"
        )

    if findings.board.area > _ESTIMATE_UP_TO[engine]:
        return skipped("as the board is large")
    try:
        product = counting.plan_count(findings.board, engine, clock)
        if product.seconds > counting.MAX_SECONDS:
            note = "skipped, as it would take over a day, which is too long for tilecheck count too"
            return replace(findings, count_note=note)
        if product.seconds > counting.QUICK_SECONDS:
            return skipped(f"as it would take about {counting.duration(product.seconds)}")
        total = product.evaluate(clock)
    except OutOfTime:
        return skipped("as time ran out")
    if total == 0:
        raise InternalFault("the count is 0, yet the kernel has accepted a tiling")
    note = f"computed, not certified; by {_METHODS[engine]}"
    return replace(findings, count=total, count_note=note)
