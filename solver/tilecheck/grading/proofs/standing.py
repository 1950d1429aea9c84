"""From where a proof stands, whatever it is about, to its mark."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.errors import listed
from tilecheck.grading.marks import Line, Mark, Part, Status
from tilecheck.grading.proofs.credit import Credit
from tilecheck.grading.proofs.findings import Finding, worst
from tilecheck.grading.questions import Question, allows

PROVISIONAL = 0.95  # the most that work sent to review can score


class Standing(NamedTuple):
    """`proved` says that the kernel has accepted the `goal`. `findings` has one for each clause.

    A `ruling` is a status and a summary that leave no marks.
    """

    credit: Credit
    goal: str
    proved: bool
    concluded: bool
    methods: Collection[str]
    findings: Sequence[Finding]
    ruling: tuple[Status, str] | None = None


def note(found: dict[int, list[Finding]], lines: Sequence[int], finding: Finding) -> None:
    """The message is given once, on the first of the lines."""
    for number in lines:
        found.setdefault(number, []).append(finding)
        finding = Finding(finding.verdict)


def mark_of(
    question: Question,
    standing: Standing,
    source: Sequence[SourceLine],
    found: Mapping[int, Sequence[Finding]],
) -> Mark:
    rubric, credit, proved = question.rubric, standing.credit, standing.proved
    judged = [(line, worst(found[line.number])) for line in source if line.number in found]
    lines = tuple(
        Line(n, text, f.verdict, f.message.strip(), f.mistakes, f.sketches)
        for (n, text), f in judged
    )
    unread = any(f.verdict == "not understood" for each in found.values() for f in each)
    weights = (rubric.setup, rubric.tiles, rubric.counts, rubric.conclusion)
    parts = tuple(
        Part(name, share * weight / sum(weights), weight / sum(weights))
        for name, share, weight in zip(credit.names, credit.shares, weights, strict=True)
    )
    score = 1.0 if proved else sum(part.earned for part in parts)
    mistakes = [mistake for line in lines for mistake in line.mistakes]
    methods = tuple(sorted(standing.methods)) if proved else ()
    verdicts = [finding.verdict for finding in standing.findings]
    faults = verdicts.count("false") + verdicts.count("unjustified")
    status: Status = "rejected" if "false" in verdicts else "incomplete"
    if standing.ruling:
        (status, summary), score = standing.ruling, 0.0
    elif proved and (ruled_out := _wrong_method(question, methods)):
        status, score = "rejected", max(0.0, rubric.wrong_method - faults * rubric.false_line)
        summary = f"The proof is complete, but {ruled_out}."
    elif proved and faults:
        score = max(score - faults * rubric.false_line, min(score, 0.5))
        summary = "The proof is complete, but some of its other lines do not hold."
    elif proved:
        status, summary = "accepted", f"The checker confirms that {standing.goal}."
    elif standing.concluded or faults:
        summary = (
            "The argument has a mistake." if status == "rejected" else "The argument has a gap."
        )
    else:
        summary = f"The proof stops early. It has yet to conclude that {standing.goal}."
        mistakes += ["stops-early"] * (not unread)
    if unread:
        done = "The proof is complete, but some" if proved else "Some"
        status, summary = "review", f"{done} of it was not understood, so a teacher will read it."
    if status != "accepted":
        score = min(score, PROVISIONAL)
    if score == 0:
        parts = tuple(Part(part.name, 0.0, part.worth) for part in parts)
    return Mark(status, score, summary, lines, parts, tuple(dict.fromkeys(mistakes)), methods)


def _wrong_method(question: Question, methods: Sequence[str]) -> str:
    if missing := sorted(question.require.difference(methods)):
        return f"the question asks for {listed(missing, 'and')}"
    if barred := sorted({method for method in methods if not allows(question, method)}):
        return f"the question does not allow {listed(barred, 'or')}"
    return ""
