"""Gradescope: the files of the zip, and the results of one submission.

All output has the format "text", which Gradescope never reads as markup.
"""

import os
from functools import partial

from tilecheck.api.autograders import jobs, sealed
from tilecheck.api.autograders.library import Files
from tilecheck.api.autograders.sealed import Json, Sealed
from tilecheck.api.feedback import screen, views, wording
from tilecheck.api.grades import Grade
from tilecheck.errors import Unreadable, quote
from tilecheck.grading.assignments.pools import normalised
from tilecheck.grading.papers import mark_paper, unmarked

# The keys of the metadata to try in turn. The first choice is the one that `grade` makes too.
IDENTIFIERS = {"sid": ("sid", "email"), "email": ("email",)}

_SETUP = b"""\
#!/bin/sh
# Made by tilecheck. All that it needs is in lib/, so nothing is installed.
set -eu
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "tilecheck needs Python 3.10 or later: choose Ubuntu 22.04 or newer as the base image" >&2
    exit 1
fi
library="${TILECHECK_ROOT:-}/autograder/source/lib"
python3 -I -S -m compileall -q "$library" || true
# Fail now, and not at the first submission.
python3 -I -S -c 'import sys; sys.path.insert(0, sys.argv[1])
import lark, pypdf, tilecheck.api.autograders.gradescope' "$library"
"""
_TEXT = {"output_format": "text", "name_format": "text"}


def files(assignment: Sealed, library: Files) -> Files:
    where = 'library="$home/source/lib"'
    return {
        "setup.sh": _SETUP,
        "run_autograder": jobs.script("autograder", _failed(jobs.NOT_STARTED), where, __name__),
        sealed.FILE: assignment.to_bytes(),
        **{f"lib/{path}": data for path, data in library.items()},
    }


def main(home: str) -> None:
    assignment = sealed.read_sealed(os.path.join(home, "source", sealed.FILE))
    jobs.run(home, assignment.timeout, partial(_mark, assignment, home), _failed)


def _mark(assignment: Sealed, home: str) -> Json:
    """A group may answer the sheet of any one of its members."""
    work, grades = jobs.handed_in(os.path.join(home, "submission")), []
    for student in _students(assignment, home):
        paper = assignment.paper_for(student)
        marks = mark_paper(paper, work) if work else unmarked(paper, jobs.NOTHING)
        grades.append(Grade(paper, marks))
    grade = max(grades, key=lambda grade: grade.score)
    jobs.tell_the_teacher(grade)
    return _results(grade)


def _students(assignment: Sealed, home: str) -> list[str]:
    if not assignment.varies:
        return [""]
    path = os.path.join(home, "submission_metadata.json")
    users = jobs.read_json(path, "the record of who handed this in").get("users")
    listed = [user for user in users if isinstance(user, dict)] if isinstance(users, list) else []
    keys = IDENTIFIERS[assignment.identifier]
    found = {str(next(filter(None, map(user.get, keys)), "")) for user in listed}
    if students := sorted(filter(normalised, found)):
        return students
    raise Unreadable("your boards", "they depend on who you are, and Gradescope has not said", "")


def _results(grade: Grade) -> Json:
    """With no feedback, the marks wait until the teacher publishes them."""
    level = grade.paper.feedback
    is_silent = level == "none"
    view = views.view_of(grade.with_feedback("mark" if is_silent else level).paper, grade.marks)
    visibility = "after_published" if is_silent else "visible"
    notes = [f"Marked on the boards for {quote(view.student)}."] * bool(view.student)
    if all(map(views.is_unmarked, grade.marks)):
        reasons = dict.fromkeys(wording.harmless(mark.summary) for mark in grade.marks)
        notes.append(_not_marked(jobs.clipped(list(reasons), 4000)))
    else:
        notes += [wording.PROVISIONAL] * (grade.status == "review" and not is_silent)
        notes += filter(None, [wording.HELD_BACK[level]])
    room = jobs.ROOM // len(view.answers)
    tests = [
        _test(number, answer, room) | {"visibility": visibility}
        for number, answer in enumerate(view.answers, 1)
    ]
    if is_silent:
        tests.insert(0, _notice("Your submission", "\n".join(notes)))
    return _whole(grade.points, "\n".join(notes), visibility, tests, grade.status)


def _test(number: int, answer: views.Answer, room: int) -> Json:
    result = answer.result
    return {
        "name": f"Question {answer.question.id}: {wording.STATUSES[result.status]}",
        "number": str(number),
        "score": result.points,
        "max_score": result.worth,
        "status": "passed" if views.is_full(answer.mark) else "failed",
        "output": jobs.clipped(screen.answer_lines(answer, jobs.PAGE), room),
        "tags": [result.status],
        **_TEXT,
    }


def _notice(name: str, output: str) -> Json:
    return {"name": name, "number": "0", "output": output, "visibility": "visible", **_TEXT}


def _not_marked(reason: str) -> str:
    return (
        f"Not marked. {reason}\n"
        "The score is provisional. Hand the work in again, or ask your teacher to review it."
    )


def _failed(reason: str) -> Json:
    output = _not_marked(reason)
    test = _notice("Not marked: for review", output) | {"status": "failed", "tags": ["review"]}
    return _whole(0, output, "visible", [test], "review")


def _whole(points: float, output: str, visibility: str, tests: list[Json], status: str) -> Json:
    return {
        "score": points,
        "output": output,
        "output_format": "text",
        "visibility": visibility,
        "stdout_visibility": "hidden",
        "extra_data": {"status": status},
        "tests": tests,
    }
