"""An engine proposes, the kernel checks, and only then is there a verdict."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from tilecheck.api.findings import Findings
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import InternalFault, Rejected
from tilecheck.kernel import Certificate, Refutation, Theorem, Tiling, Weights
from tilecheck.pictures.scene import is_all_dominoes

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.portfolio import Answer

Result = TypeVar("Result")


def must_pass(engine: str, check: Callable[..., Result], *arguments: object) -> Result:
    """Run one of the kernel's checks on an engine's answer. A refusal is then a fault of ours."""
    try:
        return check(*arguments)
    except Rejected as fault:
        raise InternalFault(f"the kernel refused the {engine} engine: {fault}") from fault


def checked(board: Board, tiles: tuple[Tile, ...], proposal: Certificate, engine: str) -> Theorem:
    return must_pass(engine, Theorem, board.cells, tiles, proposal)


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


def findings_of(answer: Answer, board: Board, entries: tuple[Entry, ...], clock: Clock) -> Findings:
    from tilecheck.engines.order import find_ranks, later_neighbours

    clock.announce("Checking the answer")
    tiles, found = tiles_of(entries), answer.found
    if not isinstance(found, list):
        theorem = checked(board, tiles, found.proof, answer.engine)
        return Findings(board, entries, answer.engine, theorem, found)
    found.sort(key=lambda laid: laid[1])
    placements = tuple([placement for _, placement in found])
    kinds = tuple([kind for kind, _ in found]) if len(tiles) > 1 else None
    tiling = Tiling(placements, kinds, find_ranks(placements, later_neighbours(placements)))
    if tiling.ranks is None and is_all_dominoes(placements):
        raise InternalFault("a tiling by dominoes has no ranking, against Lemma 0")
    return Findings(board, entries, answer.engine, checked(board, tiles, tiling, answer.engine))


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
