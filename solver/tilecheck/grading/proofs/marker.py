"""From the text of a proof to its mark."""

from collections.abc import Sequence

from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.grading.language.layout import Passage
from tilecheck.grading.language.sentences import length_fault
from tilecheck.grading.language.statements import Conclusion
from tilecheck.grading.language.suggestions import suggestion
from tilecheck.grading.marks import Mark, Status
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.credit import credit_for
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import UNREAD, Finding
from tilecheck.grading.proofs.plan import Step, plan_of
from tilecheck.grading.proofs.reader import read
from tilecheck.grading.proofs.standing import Standing, mark_of, note
from tilecheck.grading.questions import Question

MAX_READINGS = 24  # of what the student left open

_CLAIMS = {
    "tileable": "the board can be tiled",
    "untileable": "the board cannot be tiled",
    "fault-line": "every tiling has a fault line",
}


def mark_proof(
    question: Question, lines: Sequence[SourceLine], passages: Sequence[Passage]
) -> Mark:
    desk, found = judged(question, passages)
    return mark_of(question, _standing(question, desk), lines, found)


def _why_unread(sentence: str) -> str:
    return length_fault(sentence) or suggestion(sentence)


def judged(
    question: Question, passages: Sequence[Passage]
) -> tuple[Desk, dict[int, list[Finding]]]:
    """With what is found on each line."""
    steps = plan_of(passages)
    desk = _best_reading(question, steps)
    found: dict[int, list[Finding]] = {}
    for passage in passages:
        for number in passage.lines:
            found.setdefault(number, [])
            if passage.reading is None:
                found[number].append(Finding("not understood", _why_unread(passage.text)))
    for step, finding in zip(steps, desk.findings, strict=True):
        numbers = [number for index in step.passages for number in passages[index].lines]
        if finding == UNREAD:
            finding = Finding(finding.verdict, _why_unread(passages[step.passages[0]].text))
        note(found, numbers, finding)
    return desk, found


def _best_reading(question: Question, steps: Sequence[Step]) -> Desk:
    clauses, waiting, desks = [step.clause for step in steps], [Choices()], []
    for choices in waiting:  # the list grows as it is walked
        desks.append(read(question, clauses, choices))
        faulty = {at for at, found in enumerate(desks[-1].findings) if found.verdict != "correct"}
        if not faulty or len(desks) == MAX_READINGS:
            break
        waiting += choices.others(faulty)
    return min(desks, key=lambda desk: (not desk.proved, _faults(desk, "false"), _faults(desk)))


def _faults(desk: Desk, verdict: str = "") -> int:
    return sum(f.verdict == verdict if verdict else f.verdict != "correct" for f in desk.findings)


def _standing(question: Question, desk: Desk) -> Standing:
    ruling: tuple[Status, str] | None = None
    asked = (question.claim,) if question.claim else ("tileable", "untileable")
    if desk.proved and desk.proved not in asked:
        ruling = "review", f"This proves that {_CLAIMS[desk.proved]}, which is not what was asked."
    elif desk.proved and _hedges(desk):
        ruling = "rejected", "The answer gives both verdicts."
    elif not desk.proved and _is_wrong(question, desk):
        ruling = "rejected", "The conclusion is not the right one."
    goal = _CLAIMS.get(
        desk.proved or question.claim or "", "the board can be tiled, or that it cannot"
    )
    return Standing(
        credit_for(desk),
        goal,
        bool(desk.proved),
        bool(desk.concluded),
        desk.methods,
        desk.findings,
        ruling,
    )


def _hedges(desk: Desk) -> bool:
    claims = {it.claim for it in desk.statements if isinstance(it, Conclusion)}
    return {"tileable", "untileable"} <= {desk.proved, *claims}


def _is_wrong(question: Question, desk: Desk) -> bool:
    if desk.concluded is None or desk.concluded == question.claim:
        return False
    if question.claim is not None or desk.concluded == "fault-line":
        return True
    return question.key().tileable == (desk.concluded == "untileable")
