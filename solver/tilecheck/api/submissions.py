"""Grade one student's work."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from tilecheck.api.assignments import Assignment, load_assignment
from tilecheck.api.inputs import read_source
from tilecheck.errors import TooLarge, Unreadable

if TYPE_CHECKING:
    from tilecheck.api.grades import Grade
    from tilecheck.grading.bundles import File

Path = str | os.PathLike[str]


def grade(assignment: Assignment | Path, submission: Path | bytes, *, student: str = "") -> Grade:
    """Mark one student's work: a file, a folder or zip of their files, "-", or a file's content.

    `student` is the identifier that chooses the boards, if the assignment varies. Work that cannot
    be read does not raise: it gets the status "review", with the reason.
    """
    from tilecheck.api.grades import Grade
    from tilecheck.grading.papers import mark_paper

    paper = as_assignment(assignment).paper(student)
    return Grade(paper, mark_paper(paper, files_of(submission)))


def grade_apart(assignment: Assignment, submission: Path, student: str, seconds: float) -> Grade:
    """`grade` in a process of its own, under the limits on time and memory that a class has."""
    from functools import partial

    from tilecheck.api.classes.crew import run_apart
    from tilecheck.api.classes.limits import mark_within
    from tilecheck.api.grades import Grade
    from tilecheck.grading.papers import unmarked

    paper = assignment.paper(student)
    work, jobs = partial(mark_within, paper), [files_of(submission)]
    [marks] = run_apart(work, jobs, seconds, lambda _, reason: unmarked(paper, reason))
    return Grade(paper, marks)


def as_assignment(assignment: Assignment | Path) -> Assignment:
    return assignment if isinstance(assignment, Assignment) else load_assignment(assignment)


def files_of(submission: Path | bytes) -> list[File]:
    from tilecheck.grading.documents import zips

    if isinstance(submission, bytes):
        return [("submission", submission)]
    path = os.fspath(submission)
    if os.path.isdir(path):
        from tilecheck.grading.platforms.downloads import Download

        folder = Download(path)
        return folder.files(("/".join(entry.path), entry) for entry in folder.entries())
    if "\n" in path and not os.path.exists(path):
        mend = "put the answer in a file, or in Python pass text.encode()"
        raise Unreadable(path[:40], "this is an answer, not a file's name", mend)
    try:
        data, name = read_source(submission, zips.MAX_FILE)
    except TooLarge as error:
        return [(os.path.basename(error.place), zips.too_large())]
    return [(os.path.basename(name), data)]
