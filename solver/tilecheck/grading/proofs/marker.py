"""From the text of a proof to its mark."""

from collections.abc import Sequence

from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.errors import listed
from tilecheck.grading.language.layout import Passage
from tilecheck.grading.language.statements import Conclusion
from tilecheck.grading.language.suggestions import suggestion
from tilecheck.grading.marks import Line, Mark, Part, Status
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.credit import credit_for
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import UNREAD, Finding, worst
from tilecheck.grading.proofs.plan import Step, plan_of
from tilecheck.grading.proofs.reader import read
from tilecheck.grading.questions import Question, allows

MAX_READINGS = 24  # of what the student left open
PROVISIONAL = 0.95  # the most that work sent to review can score

_CLAIMS = {
    "tileable": "the board can be tiled",
    "untileable": "the board cannot be tiled",
    "fault-line": "every tiling has a fault line",
}


def mark_proof(
    question: Question, lines: Sequence[SourceLine], passages: Sequence[Passage]
) -> Mark:
    steps = plan_of(passages)
    desk = _best_reading(question, steps)
    found: dict[int, list[Finding]] = {}
    for passage in passages:
        for number in passage.lines:
            found.setdefault(number, [])
            if passage.reading is None:
                found[number].append(Finding("not understood", suggestion(passage.text)))
    for step, finding in zip(steps, desk.findings, strict=True):
        numbers = [number for index in step.passages for number in passages[index].lines]
        if finding == UNREAD:
            finding = Finding(finding.verdict, suggestion(passages[step.passages[0]].text))
        found[numbers[0]].append(finding)
        for number in numbers[1:]:  # the message is given once
            found[number].append(Finding(finding.verdict))
    judged = [(line, worst(found[line.number])) for line in lines if line.number in found]
    marked = tuple(
        Line(n, text, f.verdict, f.message.strip(), f.mistakes, f.sketches)
        for (n, text), f in judged
    )
    unread = any(p.reading is None for p in passages) or any(
        f.verdict == "not understood" for f in desk.findings
    )
    return _mark(question, desk, marked, unread)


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


def _mark(question: Question, desk: Desk, lines: tuple[Line, ...], unread: bool) -> Mark:
    rubric, credit = question.rubric, credit_for(desk)
    weights = (rubric.setup, rubric.tiles, rubric.counts, rubric.conclusion)
    parts = tuple(
        Part(name, share * weight / sum(weights), weight / sum(weights))
        for name, share, weight in zip(credit.names, credit.shares, weights, strict=True)
    )
    score = 1.0 if desk.proved else sum(part.earned for part in parts)
    mistakes = [mistake for line in lines for mistake in line.mistakes]
    methods = tuple(sorted(desk.methods)) if desk.proved else ()
    faults = _faults(desk, "false") + _faults(desk, "unjustified")
    status: Status = "rejected" if _faults(desk, "false") else "incomplete"
    if desk.proved and question.claim not in (None, desk.proved):
        status, score = "review", 0.0
        summary = f"This proves that {_CLAIMS[desk.proved]}, which is not what was asked."
    elif desk.proved and _hedges(desk):
        status, score, summary = "rejected", 0.0, "The answer gives both verdicts."
    elif desk.proved and (ruled_out := _wrong_method(question, methods)):
        status, score = "rejected", max(0.0, rubric.wrong_method - faults * rubric.false_line)
        summary = f"The proof is complete, but {ruled_out}."
    elif desk.proved and faults:
        score = max(score - faults * rubric.false_line, min(score, 0.5))
        summary = "The proof is complete, but some of its other lines do not hold."
    elif desk.proved:
        status, summary = "accepted", f"The checker confirms that {_CLAIMS[desk.proved]}."
    elif _is_wrong(question, desk):
        status, score, summary = "rejected", 0.0, "The conclusion is not the right one."
    elif desk.concluded or faults:
        summary = (
            "The argument has a mistake." if status == "rejected" else "The argument has a gap."
        )
    else:
        goal = _CLAIMS.get(question.claim or "", "the board can be tiled, or that it cannot")
        summary = f"The proof stops early. It has yet to conclude that {goal}."
        mistakes += ["stops-early"] * (not unread)
    if unread:
        done = "The proof is complete, but some" if desk.proved else "Some"
        status, summary = "review", f"{done} of it was not understood, so a teacher will read it."
    if status != "accepted":
        score = min(score, PROVISIONAL)
    if score == 0:
        parts = tuple(Part(part.name, 0.0, part.worth) for part in parts)
    return Mark(status, score, summary, lines, parts, tuple(dict.fromkeys(mistakes)), methods)


def _hedges(desk: Desk) -> bool:
    claims = {it.claim for it in desk.statements if isinstance(it, Conclusion)}
    return {"tileable", "untileable"} <= {desk.proved, *claims}


def _is_wrong(question: Question, desk: Desk) -> bool:
    if desk.concluded is None or desk.concluded == question.claim:
        return False
    if question.claim is not None or desk.concluded == "fault-line":
        return True
    return question.key().tileable == (desk.concluded == "untileable")


def _wrong_method(question: Question, methods: Sequence[str]) -> str:
    if missing := sorted(question.require.difference(methods)):
        return f"the question asks for {listed(missing, 'and')}"
    if barred := sorted({method for method in methods if not allows(question, method)}):
        return f"the question does not allow {listed(barred, 'or')}"
    return ""
