"""From the text of a proof to its mark."""

from collections.abc import Sequence

from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.errors import listed
from tilecheck.grading.language.layout import Passage
from tilecheck.grading.language.suggestions import suggestion
from tilecheck.grading.marks import Line, Mark, Part, Status
from tilecheck.grading.proofs.credit import credit_for
from tilecheck.grading.proofs.findings import Finding, worst
from tilecheck.grading.proofs.plan import Step, plan_of
from tilecheck.grading.proofs.reader import Reader
from tilecheck.grading.questions import Question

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
    reader = _best_reading(question, steps)
    found: dict[int, list[Finding]] = {}
    for passage in passages:
        for number in passage.lines:
            found.setdefault(number, [])
            if passage.reading is None:
                found[number].append(Finding("not understood", suggestion(passage.text)))
    for step, finding in zip(steps, reader.findings, strict=True):
        numbers = [number for index in step.passages for number in passages[index].lines]
        found[numbers[0]].append(finding)
        for number in numbers[1:]:  # the message is given once
            found[number].append(Finding(finding.verdict))
    judged = [(line, worst(found[line.number])) for line in lines if line.number in found]
    marked = tuple(
        Line(n, text, f.verdict, f.message.strip(), f.mistakes, f.sketches)
        for (n, text), f in judged
    )
    unread = any(p.reading is None for p in passages) or any(
        f.verdict == "not understood" for f in reader.findings
    )
    return _mark(question, reader, marked, unread)


def _best_reading(question: Question, steps: Sequence[Step]) -> Reader:
    """Where the proof leaves a choice open, any one way of settling it will do."""
    waiting: list[tuple[int, ...]] = [()]
    readers = []
    for settled in waiting:  # the list grows as it is walked
        made: list[int] = []

        def choose(options: int, settled: tuple[int, ...] = settled, made: list[int] = made) -> int:
            if len(made) >= len(settled):
                waiting.extend((*made, other) for other in range(1, options))
            made.append(settled[len(made)] if len(made) < len(settled) else 0)
            return made[-1]

        reader = Reader(question, steps, choose)
        reader.read()
        readers.append(reader)
        if _faults(reader) == 0 or len(readers) == MAX_READINGS:
            break
    return min(readers, key=lambda reader: (_faults(reader, "false"), _faults(reader)))


def _faults(reader: Reader, verdict: str = "") -> int:
    return sum(f.verdict == verdict if verdict else f.verdict != "correct" for f in reader.findings)


def _mark(question: Question, reader: Reader, lines: tuple[Line, ...], unread: bool) -> Mark:
    rubric, credit = question.rubric, credit_for(reader)
    weights = (rubric.setup, rubric.tiles, rubric.counts, rubric.conclusion)
    parts = tuple(
        Part(name, share * weight / sum(weights), weight / sum(weights))
        for name, share, weight in zip(credit.names, credit.shares, weights, strict=True)
    )
    score = 1.0 if reader.proved else sum(part.earned for part in parts)
    mistakes = [mistake for line in lines for mistake in line.mistakes]
    methods = tuple(sorted(reader.methods)) if reader.proved else ()
    faults = _faults(reader, "false") + _faults(reader, "unjustified")
    status: Status = "rejected" if _faults(reader, "false") else "incomplete"
    if reader.proved and question.claim not in (None, reader.proved):
        status, score = "review", 0.0
        summary = f"This proves that {_CLAIMS[reader.proved]}, which is not what was asked."
    elif reader.proved and (ruled_out := _wrong_method(question, methods)):
        status, score = "rejected", max(0.0, rubric.wrong_method - faults * rubric.false_line)
        summary = f"The proof is complete, but {ruled_out}."
    elif reader.proved and faults:
        score = max(score - faults * rubric.false_line, min(score, 0.5))
        summary = "The proof is complete, but some of its other lines do not hold."
    elif reader.proved:
        status, summary = "accepted", f"The checker confirms that {_CLAIMS[reader.proved]}."
    elif _is_wrong(question, reader):
        status, score, summary = "rejected", 0.0, "The conclusion is not the right one."
    elif reader.concluded or faults:
        summary = (
            "The argument has a mistake." if status == "rejected" else "The argument has a gap."
        )
    else:
        goal = _CLAIMS.get(question.claim or "", "the board can be tiled, or that it cannot")
        summary = f"The proof stops early. It has yet to conclude that {goal}."
        mistakes.append("stops-early")
    if unread:
        done = "The proof is complete, but some" if reader.proved else "Some"
        status, summary = "review", f"{done} of it was not understood, so a teacher will read it."
    if status != "accepted":
        score = min(score, PROVISIONAL)
    if score == 0:
        parts = tuple(Part(part.name, 0.0, part.worth) for part in parts)
    return Mark(status, score, summary, lines, parts, tuple(dict.fromkeys(mistakes)), methods)


def _is_wrong(question: Question, reader: Reader) -> bool:
    if reader.concluded is None or reader.concluded == question.claim:
        return False
    if question.claim is not None or reader.concluded == "fault-line":
        return True
    return question.key().tileable == (reader.concluded == "untileable")


def _wrong_method(question: Question, methods: Sequence[str]) -> str:
    if missing := sorted(question.require.difference(methods)):
        return f"the question asks for {listed(missing, 'and')}"
    allowed = question.allow | question.require
    if "cases" in allowed:  # every case ends in forced tiles or a dead end
        allowed |= {"forced"}
    if question.allow and (barred := sorted(set(methods) - allowed)):
        return f"the question does not allow {listed(barred, 'or')}"
    return ""
