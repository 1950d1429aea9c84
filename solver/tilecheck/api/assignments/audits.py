"""What `tilecheck assignment check` found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from tilecheck.api.assignments.counterexamples import Counterexample
from tilecheck.api.assignments.methods import Flaw
from tilecheck.api.page import Page
from tilecheck.api.scenes import bare_scene
from tilecheck.api.words.numbers import digits, shortened
from tilecheck.board.grid import Board
from tilecheck.errors import plural, printable
from tilecheck.grading.questions import Question

Status = Literal["ok", "faulty", "unknown"]

_MOST_SHOWN = 12  # findings for one question
_SUMMARIES = {
    "ok": "Every question can be answered as it is set.",
    "faulty": "Mend the faults before students see this.",
    "unknown": "No fault was found, but not everything could be checked.",
}


@dataclass
class Finding:
    """`board` is the first of the `boards` that have this flaw."""

    flaw: Flaw
    place: str
    board: Board | None = None
    counterexample: Counterexample | None = None
    boards: int = 1

    def as_dict(self) -> dict[str, Any]:
        shown = self.counterexample
        return {
            "level": self.flaw.level,
            "key": self.flaw.key,
            "place": self.place,
            "cause": self.flaw.cause,
            "mend": self.flaw.mend,
            "board": None if self.board is None else str(self.board),
            "boards": self.boards,
            "counterexample": shown
            and {"tiling": shown.tiling, "reason": shown.reason, "ring": shown.ring},
        }


@dataclass
class Checked:
    """One question. `verdicts` and `counts` are those of the `boards` that were checked."""

    question: Question
    varies: bool
    boards: int = 0
    verdicts: set[str] = field(default_factory=set)
    counts: list[int] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)

    @property
    def status(self) -> Status:
        return _worst(finding.flaw.level for finding in self.findings)

    @property
    def verdict(self) -> str | None:
        return min(self.verdicts) if len(self.verdicts) == 1 else None

    def as_dict(self) -> dict[str, Any]:
        return {
            "id": self.question.id,
            "answer": self.question.answer,
            "points": self.question.points,
            "status": self.status,
            "boards": self.boards,
            "verdict": self.verdict,
            "count": digits(self.counts[0]) if self.counts and not self.varies else None,
            "findings": [finding.as_dict() for finding in self.findings],
        }

    def lines(self, page: Page) -> list[str]:
        question = self.question
        facts = [question.answer, f"{question.points:g} point{'s' * (question.points != 1)}"]
        facts += [plural(self.boards, "board")] * bool(self.varies and self.boards)
        if counts := [shortened(n) for n in sorted(set(self.counts))]:
            span = counts[0] + f" to {counts[-1]}" * (len(counts) > 1)
            facts.append(f"{span} tiling{'s' * (span != '1')}")
        elif self.verdict:
            facts.append(self.verdict)
        facts += ["for all sizes, tried on the smallest"] * (question.for_all is not None)
        lines = [f"Question {question.id}: {self.status} ({', '.join(facts)})"]
        for finding in self.findings[:_MOST_SHOWN]:
            lines += self._finding(finding, page)
        if (more := len(self.findings) - _MOST_SHOWN) > 0:
            lines += page.entry("", f"({more:,} more; see --json)")
        return lines + [""] * bool(self.findings and lines[-1])

    def _finding(self, finding: Finding, page: Page) -> list[str]:
        flaw, shown, board = finding.flaw, finding.counterexample, finding.board
        others = f" (on {finding.boards:,} boards)" * (finding.boards > 1)
        cause = printable(f"{finding.place}: {flaw.cause}{others}")
        lines = page.entry(flaw.level.capitalize(), cause)
        if shown and shown.reason:
            lines += page.entry("Reason", shown.reason)
        lines += page.entry("Mend", flaw.mend)
        if board and (shown or self.varies) and page.could_show(board.rows, board.columns):
            picture, _ = page.picture(shown.scene if shown else bare_scene(board))
            lines += ["", *picture, ""] * bool(picture)
        return lines


class Audit:
    """What `Assignment.check` returns. Printing it gives the command line's report."""

    def __init__(self, questions: Sequence[Checked], notes: Sequence[str]) -> None:
        self._questions, self._notes = questions, notes

    @property
    def status(self) -> Status:
        """A fault outweighs what is unknown, and a warning changes nothing."""
        return _worst(each.flaw.level for checked in self._questions for each in checked.findings)

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        page = Page.of(colour, unicode, width)
        lines = [line for checked in self._questions for line in checked.lines(page)]
        return "\n".join([*lines, _SUMMARIES[self.status]])

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        questions = [checked.as_dict() for checked in self._questions]
        return {"status": self.status, "questions": questions, "notes": list(self._notes)}

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Audit: {self.status}>"


def _worst(levels: Iterable[str]) -> Status:
    found = set(levels)
    return "faulty" if "fault" in found else "unknown" if "unknown" in found else "ok"
