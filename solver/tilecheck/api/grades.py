"""The result of marking one student's paper."""

import json
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, get_args

from tilecheck.api import notebooks
from tilecheck.api.feedback import data, screen, views, web
from tilecheck.api.options import check_choice
from tilecheck.api.page import Page
from tilecheck.grading.marks import Mark, Status
from tilecheck.grading.questions import Feedback, Paper


@dataclass(frozen=True, repr=False)
class Grade:
    """One student's marks. Printing it gives the command line's feedback.

    `marks[i]` is the mark for `paper.questions[i]`. The properties always tell the truth, while
    `text`, `html` and `as_dict` show what the assignment's level of feedback allows.
    `with_feedback("full")` is the teacher's view.
    """

    paper: Paper
    marks: tuple[Mark, ...]

    @cached_property
    def _total(self) -> views.Result:
        return views.total_of(self.paper.questions, self.marks)

    @property
    def status(self) -> Status:
        """The worst of the answers': "review", "rejected", "incomplete", or else "accepted"."""
        return self._total.status

    @property
    def score(self) -> float:
        """From 0 to 1, weighted by points. It is 1 only if every answer is accepted."""
        return self._total.score

    @property
    def points(self) -> float:
        """To two decimal places, and never rounded up to `worth`."""
        return self._total.points

    @property
    def worth(self) -> float:
        return self._total.worth

    def with_feedback(self, level: Feedback) -> "Grade":
        """The same marks, shown as "full", "verdicts", "mark" or "none"."""
        check_choice("--feedback", level, get_args(Feedback))
        return replace(self, paper=replace(self.paper, feedback=level))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        """The feedback for a terminal that is `width` characters wide."""
        return screen.screen(self._view(), Page.of(colour, unicode, width))

    def html(self, points: float | None = None, comment: str = "", *, name: str = "") -> str:
        """One self-contained page.

        `points` and `comment` are a teacher's correction. `name` heads the page in place of the
        student's identifier.
        """
        return web.page(self._view(), points, comment, name)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`.

        Scripts rely on the total, as they do on the exit status, so it is there at every level.
        """
        return vars(self._total) | data.details(self._view())

    def to_json(self) -> str:
        """`as_dict` as one line of JSON."""
        return json.dumps(self.as_dict())

    def _view(self) -> views.View:
        return views.view_of(self.paper, self.marks)

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return notebooks.feedback(self.html())

    def __repr__(self) -> str:
        return f"<Grade: {self.status}, {self.points:g} of {self.worth:g}>"
