"""An assignment file, and the paper that it gives each student."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from tilecheck.api.inputs import read_source
from tilecheck.board import files
from tilecheck.errors import Unreadable, plural

if TYPE_CHECKING:
    from tilecheck.api.assignments.audits import Audit
    from tilecheck.grading.assignments.pools import Pool
    from tilecheck.grading.assignments.reading import Settings
    from tilecheck.grading.questions import Feedback, Paper

CHECK_SECONDS = 300.0


class Assignment:
    """What `load_assignment` returns. Boards are made, and solved, only when they are needed."""

    def __init__(self, settings: Settings, name: str) -> None:
        from tilecheck.api.assignments.variants import Variants

        self._settings, self._name = settings, name
        self._variants = [Variants(setting) for setting in settings.questions]

    @property
    def title(self) -> str:
        return self._settings.title

    @property
    def feedback(self) -> Feedback:
        return self._settings.feedback

    @property
    def points(self) -> float:
        """Of all the questions together. They are the same for every student."""
        return sum(setting.listed[0].points for setting in self._settings.questions)

    @property
    def varies(self) -> bool:
        """Whether the paper depends on the student's identifier."""
        return any(variants.varies for variants in self._variants)

    @property
    def notes(self) -> tuple[str, ...]:
        """What the readers of the boards and drawings had to assume."""
        listed = [question for each in self._settings.questions for question in each.listed]
        read = [thing for q in listed for thing in (q.board, q.tiling) if thing is not None]
        return tuple(dict.fromkeys(note for thing in read for note in thing.notes))

    @property
    def files(self) -> tuple[str, ...]:
        """The other files that were read, which no output may overwrite."""
        return self._settings.files

    def paper(self, student: str = "") -> Paper:
        """The questions for the student with this identifier, whose case and spaces are ignored."""
        from tilecheck.grading.assignments.pools import normalised
        from tilecheck.grading.questions import Paper

        if self.varies and not normalised(student):
            cause = "each student has a board of their own, and no student is named"
            mend = "give the identifier that is on the student's sheet, with --student"
            raise Unreadable(self._name, cause, mend)
        questions = tuple(variants.pick(student) for variants in self._variants)
        return Paper(questions, self.title, self.feedback, student)

    def pools(self) -> tuple[Pool, ...]:
        """Every variant of each question, for a grader with no solver.

        `pool.pick(student)` is the question on `paper(student)`. Each variant's `key()` solves it.
        """
        return tuple(variants.pool() for variants in self._variants)

    def check(
        self,
        *,
        timeout: float | None = CHECK_SECONDS,
        status: Callable[[str], None] | None = None,
    ) -> Audit:
        """Look for a question that cannot be answered as it is set, on any student's board.

        What is not settled within `timeout` seconds is reported as unknown. `status` is called
        with a few words as each question's turn comes.
        """
        from tilecheck.api.assignments.checking import check

        return check(self._variants, self.notes, timeout, status)

    def __repr__(self) -> str:
        return f"<Assignment: {plural(len(self._variants), 'question')}>"


def load_assignment(path: str | os.PathLike[str]) -> Assignment:
    """Read an assignment in TOML from a file, or from standard input for "-"."""
    from tilecheck.grading.assignments.boards import MAX_BYTES
    from tilecheck.grading.assignments.reading import read_settings

    data, name = read_source(path, MAX_BYTES)
    return Assignment(read_settings(files.decode(data, name), name, os.path.dirname(name)), name)
