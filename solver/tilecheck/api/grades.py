"""The result of marking one student's paper."""

import json
import math
from dataclasses import dataclass, replace
from typing import Any

from tilecheck.grading.marks import Mark, Status
from tilecheck.grading.questions import Feedback, Paper


@dataclass(frozen=True)
class Grade:
    """`marks[i]` is the mark for `paper.questions[i]`.

    `status`, `score`, `points` and `worth` are always the truth. `text`, `html` and `as_dict`
    show what `paper.feedback` allows; `with_feedback("full")` is the teacher's view.
    """

    paper: Paper
    marks: tuple[Mark, ...]

    @property
    def status(self) -> Status:
        found = {mark.status for mark in self.marks}
        order: tuple[Status, ...] = ("review", "rejected", "incomplete")
        return next((status for status in order if status in found), "accepted")

    @property
    def worth(self) -> float:
        return math.fsum(question.points for question in self.paper.questions)

    @property
    def points(self) -> float:
        pairs = zip(self.paper.questions, self.marks, strict=True)
        return math.fsum(question.points * mark.score for question, mark in pairs)

    @property
    def score(self) -> float:
        return self.points / self.worth

    def with_feedback(self, level: Feedback) -> "Grade":
        return replace(self, paper=replace(self.paper, feedback=level))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        return {"status": self.status, "score": self.score, "lines": []}

    def to_json(self) -> str:
        """`as_dict` as one line of JSON."""
        return json.dumps(self.as_dict())

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        """The feedback for a terminal that is `width` characters wide."""
        return self.status

    def html(self, *, points: float | None = None, comment: str = "", name: str = "") -> str:
        """One self-contained page. `points` and `comment` are a teacher's correction, and `name`
        heads the page in place of the student's identifier."""
        return self.status
