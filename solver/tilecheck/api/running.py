"""Run an accepted proof for all n, to get the tiling or the certificate for one size."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from tilecheck.api import deciding
from tilecheck.api.assignments import Assignment
from tilecheck.api.findings import Findings
from tilecheck.api.inputs import named_cells
from tilecheck.api.report import Report
from tilecheck.api.submissions import Path, as_assignment, files_of
from tilecheck.board.cells import Cell, Placement, is_black
from tilecheck.board.grid import Board, check_size, rectangle, without
from tilecheck.errors import InternalFault, Rejected, Unreadable, listed, plural, quote

if TYPE_CHECKING:
    from tilecheck.grading.for_all.claims import ForAll
    from tilecheck.grading.for_all.examples import Example
    from tilecheck.grading.questions import Paper, Question

_LARGEST_VALUE = 10**8


def run_proof(
    assignment: Assignment | Path,
    proof: Path | bytes,
    *,
    at: Mapping[str, int] | None = None,
    remove: str | Iterable[Cell] = (),
    question: str | None = None,
) -> Report:
    """Build what a proof for all n gives for one board, and have the ordinary kernel check it.

    `at` gives the letters their values, and `remove` names any cells that may be anywhere.
    `question` is an id, which is needed if several are about every size. Raises `Rejected` unless
    the proof gets full marks.
    """
    from tilecheck.engines.obstacles import Obstacle
    from tilecheck.grading.for_all import running
    from tilecheck.grading.for_all.marker import marked
    from tilecheck.grading.papers import answer_to
    from tilecheck.grading.proofs.ways import kind_of

    paper = as_assignment(assignment).paper("anyone")
    number, asked, claim = _chosen(paper, question)
    example = _example(claim, at or {}, remove)
    mark, theorems = marked(asked, claim, answer_to(paper, number, files_of(proof)))
    if mark.status != "accepted":
        raise Rejected(None, f"cannot be made from a proof that is not accepted. {mark.summary}")
    board, tiles = board_of(example), asked.tiles
    theorem = next(each for each in theorems if example.meets(each.goal.family.domain))
    if not theorem.goal.tileable:
        obstacle = Obstacle("proof", running.refutation(theorem, example))
        checked = deciding.checked(board, tiles, obstacle.proof, "proof")
        return Report(
            Findings(board, asked.entries, "proof", checked, obstacle, 0, "by the reason above")
        )
    laid = running.tiling(theorem, example, lambda lemma: _solved(lemma, asked))
    tiling = deciding.ranked([(kind_of(tile, tiles) or 0, tile) for tile in laid], tiles)
    checked = deciding.checked(board, tiles, tiling, "proof")
    return Report(Findings(board, asked.entries, "proof", checked, count_note="not asked for"))


def board_of(example: Example) -> Board:
    rows, columns = example.sides
    on_it = [(r, c) for r, c in dict.fromkeys(example.holes) if 0 < r <= rows and 0 < c <= columns]
    return without(rectangle(rows, columns), on_it, "--remove")


def _solved(example: Example, asked: Question) -> Sequence[Placement]:
    """A lemma comes with no construction, so a solver stands in for it."""
    from tilecheck.engines.clock import Clock

    found = deciding.decide(board_of(example), asked.entries, "search", Clock())
    if found.theorem is None:
        raise InternalFault(f"a lemma's board was not decided: {found.why_unknown}")
    if found.tiling is None:
        raise Unreadable(
            "lemmas", f"an earlier result is false at {example}", "correct the assignment"
        )
    return found.tiling.placements


def _chosen(paper: Paper, name: str | None) -> tuple[int, Question, ForAll]:
    general = [(n, q, q.for_all) for n, q in enumerate(paper.questions) if q.for_all is not None]
    general = [each for each in general if not each[2].is_recurrence]
    if not general:
        mend = "use tilecheck BOARD for one board, or tilecheck recurrence for a strip's counts"
        raise Unreadable("run", "no question is about tiling every size", mend)
    named = [each for each in general if name is None or each[1].id.casefold() == name.casefold()]
    if len(named) != 1:
        cause = (
            "several questions are about every size"
            if named
            else f"{quote(str(name))} is no such question"
        )
        raise Unreadable(
            "--question", cause, f"choose {listed([q.id for _, q, _ in general], 'or')}"
        )
    return named[0]


def _example(claim: ForAll, at: Mapping[str, int], remove: str | Iterable[Cell]) -> Example:
    from tilecheck.grading.for_all.examples import Example
    from tilecheck.kernel.for_all.terms import NotLinear

    family, values = claim.family, dict(at)
    if set(values) != set(claim.letters) or any(
        type(n) is not int or n < 0 for n in values.values()
    ):
        mend = (
            "write --at " + ",".join(f"{name}=4" for name in claim.letters)
            if claim.letters
            else "leave it out"
        )
        raise Unreadable("--at", "each letter of the board's size needs a whole number", mend)
    try:
        rows, columns = Example(
            family, {x: min(n, _LARGEST_VALUE) for x, n in values.items()}
        ).sides
    except NotLinear:  # a power that is too large to write down
        rows = columns = _LARGEST_VALUE
    tall, wide = min(rows, _LARGEST_VALUE), min(columns, _LARGEST_VALUE)
    check_size("--at", tall, wide, tall * wide)
    holes = named_cells(rectangle(max(rows, 0), 0), remove, "--remove")
    if len(holes) != len(claim.anywhere):
        cause = f"the claim lets you choose {plural(len(claim.anywhere), 'missing cell')}"
        raise Unreadable("--remove", cause, "name as many, as in --remove a1 or --remove '(2,3)'")
    holes.sort(key=lambda cell: not is_black(cell))
    numbers = [number for hole in holes for number in hole]
    example = Example(
        family, values | dict(zip(family.letters[len(values) :], numbers, strict=True))
    )
    if not example.meets(family.domain):
        cause = f"the claim says nothing of {example}"
        raise Unreadable("--at", cause, "choose values and cells that meet its conditions")
    return example
