"""An engine proposes, the kernel checks, and only then is there a verdict."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from tilecheck.api.findings import Findings
from tilecheck.board.cells import fault_lines
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import InternalFault, Rejected
from tilecheck.kernel import Certificate, Refutation, Theorem, Tiling, Weights
from tilecheck.pictures.scene import is_all_dominoes

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.covering.sweep import Laid
    from tilecheck.engines.portfolio import Answer

Result = TypeVar("Result")


def must_pass(engine: str, check: Callable[..., Result], *arguments: object) -> Result:
    """Run one of the kernel's checks on an engine's answer. A refusal is then a fault of ours."""
    try:
        return check(*arguments)
    except Rejected as fault:
        raise InternalFault(f"the kernel refused the {engine} engine: {fault}") from fault


def checked(
    board: Board,
    tiles: tuple[Tile, ...],
    proposal: Certificate,
    engine: str,
    fault_free: bool = False,
) -> Theorem:
    return must_pass(engine, Theorem, board.cells, tiles, proposal, fault_free)


def decide(board: Board, entries: tuple[Entry, ...], engine: str, clock: Clock) -> Findings:
    tiles = tiles_of(entries)
    if tiles == DOMINOES and engine != "search":
        return _with_dominoes(board, entries, engine, clock)
    from tilecheck.engines import portfolio
    from tilecheck.engines.refuting.case_tree import MAX_STEPS

    try:
        return findings_of(portfolio.decide(board, tiles, engine, clock), board, entries, clock)
    except portfolio.ProofTooLarge:
        why = f"no tiling was found, and no proof within the limit of {MAX_STEPS:,} steps"
        return Findings(board, entries, engine.replace("auto", "search"), why_unknown=why)


def decide_fault_free(
    board: Board, entries: tuple[Entry, ...], engine: str, clock: Clock
) -> Findings:
    """An untileable board keeps its ordinary reason, which is the simpler one."""
    from tilecheck.engines.fault_free import finding
    from tilecheck.engines.refuting.case_tree import MAX_STEPS

    plain = replace(decide(board, entries, engine, clock), fault_free=True)
    if plain.theorem is None or (tiling := plain.tiling) is None:
        return plain
    if not fault_lines(board.cells, tiling.placements):
        return replace(plain, theorem=checked(board, plain.theorem.tiles, tiling, engine, True))
    if (answer := finding.decide(board, tiles_of(entries), clock)) is None:
        why = f"no such tiling was found, and no proof within {MAX_STEPS:,} steps"
        return Findings(board, entries, "search", why_unknown=why, fault_free=True)
    found = findings_of(answer, board, entries, clock, fault_free=True)
    return replace(found, faulty=tiling) if found.obstacle else found


def findings_of(
    answer: Answer, board: Board, entries: tuple[Entry, ...], clock: Clock, fault_free: bool = False
) -> Findings:
    clock.announce("Checking the answer")
    tiles, found = tiles_of(entries), answer.found
    obstacle = None if isinstance(found, list) else found
    proposal = ranked(found, tiles) if isinstance(found, list) else found.proof
    theorem = checked(board, tiles, proposal, answer.engine, fault_free)
    return Findings(board, entries, answer.engine, theorem, obstacle, fault_free=fault_free)


def ranked(laid: list[Laid], tiles: tuple[Tile, ...]) -> Tiling:
    """In reading order, with ranks if there are any."""
    from tilecheck.engines.order import find_ranks, later_neighbours

    laid.sort(key=lambda tile: tile[1])
    placements = tuple([placement for _, placement in laid])
    kinds = tuple([kind for kind, _ in laid]) if len(tiles) > 1 else None
    tiling = Tiling(placements, kinds, find_ranks(placements, later_neighbours(placements)))
    if tiling.ranks is None and is_all_dominoes(placements):
        raise InternalFault("a tiling by dominoes has no ranking, against Lemma 0")
    return tiling


def _with_dominoes(board: Board, entries: tuple[Entry, ...], engine: str, clock: Clock) -> Findings:
    from tilecheck.engines import matching
    from tilecheck.engines.domino_obstacles import find_obstacle
    from tilecheck.engines.ranking import with_ranks

    def proved(certificate: Certificate) -> Theorem:
        clock.announce("Checking the answer")
        return checked(board, DOMINOES, certificate, engine)

    clock.announce("Searching for a tiling")
    if engine == "z3":
        from tilecheck.engines import smt

        answer = smt.find_tiling_or_weights(board, clock)
        if not isinstance(answer, Weights):
            return Findings(board, entries, engine, proved(with_ranks(answer)))
        proved(Refutation((answer,)))  # a proof already, but seldom one that a person would give
        obstacle = find_obstacle(board, lambda: matching.find_maximum_matching(board, clock), clock)
    else:
        if engine == "networkx":
            from tilecheck.engines import graphs

            maximum = graphs.find_maximum_matching(board, clock)
        else:
            maximum = matching.find_maximum_matching(board, clock)
        if maximum.is_perfect():
            return Findings(board, entries, engine, proved(with_ranks(maximum.dominoes())))
        obstacle = find_obstacle(board, lambda: maximum, clock)
    return Findings(board, entries, engine, proved(obstacle.proof), obstacle)
