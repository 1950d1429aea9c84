"""Check an assignment, solve every board of it, and make a platform's files."""

import contextlib
import json
import math
import os
from collections.abc import Callable
from dataclasses import dataclass, replace

from tilecheck.api.assignments import Assignment
from tilecheck.api.autograders import gradescope, prairielearn_folder, sealed
from tilecheck.api.autograders.library import Files, library, zipped
from tilecheck.api.autograders.sealed import Json, Sealed
from tilecheck.api.folders import DRAFT
from tilecheck.api.options import check_choice
from tilecheck.errors import TooLarge, Unreadable
from tilecheck.grading.assignments.pools import Pool

PLATFORMS = ("gradescope", "prairielearn")
MAX_SECONDS = 540.0  # both platforms stop a job after ten minutes
_SECONDS = {"gradescope": 300.0, "prairielearn": 40.0}
_SEALED = f"tests/{sealed.FILE}"  # in PrairieLearn's folder

Status = Callable[[str], None]


@dataclass(frozen=True)
class Options:
    """`timeout` is the seconds for one submission, and `identifier` is for Gradescope alone."""

    platform: str
    timeout: float | None = None
    identifier: str | None = None

    def __post_init__(self) -> None:
        check_choice("PLATFORM", self.platform, PLATFORMS)
        if self.timeout is not None and not 0 < self.timeout <= MAX_SECONDS:
            mend = f"give more than 0 seconds, and at most {MAX_SECONDS:g}"
            raise Unreadable("--timeout", f"{self.timeout:g} is out of range", mend)
        if self.identifier is not None:
            check_choice("--identifier", self.identifier, tuple(gradescope.IDENTIFIERS))
            if self.platform != "gradescope":
                cause = "PrairieLearn draws each student's boards itself"
                raise Unreadable("--identifier", cause, "leave it out")


def gradescope_zip(
    assignment: Assignment, options: Options, status: Status
) -> tuple[bytes, list[str]]:
    """With notes for the teacher."""
    bundled = library()
    notes = _checked(assignment, status)
    found = _sealed(assignment, assignment.pools(), options, status)
    if found.varies:
        sid = "student ID, or email address if they have none"
        what = sid if found.identifier == "sid" else "email address"
        notes.append(f"boards follow each student's {what}; make the sheets with the same")
    return zipped(gradescope.files(found, bundled)), notes


def prairielearn_files(
    assignment: Assignment, options: Options, status: Status, earlier: Json
) -> tuple[Files, list[str]]:
    """With notes for the teacher. `earlier` comes from `earlier_build`.

    The sealed assignment is first, so that a build that is cut short is still known for ours.
    """
    bundled = library()
    notes = _checked(assignment, status)
    found = _sealed(assignment, tuple(map(_thinned, assignment.pools())), options, status)
    if found.feedback == "none":
        notes.append(
            "PrairieLearn shows a score as soon as it has one; "
            'to hold that back, set "allowRealTimeGrading": false in the assessment'
        )
    files = prairielearn_folder.files(found, bundled, earlier)
    return {_SEALED: files[_SEALED]} | files, notes


def _thinned(pool: Pool) -> Pool:
    """Boards from all through the pool, since neighbours in it are much alike."""
    step = math.ceil(len(pool.variants) / prairielearn_folder.MOST_BOARDS)
    return replace(pool, variants=dict(list(pool.variants.items())[::step]))


def earlier_build(folder: str) -> Json:
    """The info.json that is in `folder`. A folder that holds other work is refused."""
    if all(name.startswith(DRAFT) for _, _, names in os.walk(folder) for name in names):
        return {}
    with contextlib.suppress(OSError, ValueError, AttributeError):
        if _read(folder, _SEALED).get("format") == sealed.FORMAT:
            with contextlib.suppress(FileNotFoundError):
                return dict(_read(folder, "info.json").items())
            return {}
    cause = "the folder is not empty, and is not an autograder that tilecheck can build again"
    raise Unreadable(folder, cause, "name a new folder, such as questions/tilings in the course")


def _read(folder: str, path: str) -> Json:
    with open(os.path.join(folder, path), "rb") as stream:
        data: Json = json.load(stream)
    return data


def _checked(assignment: Assignment, status: Status) -> list[str]:
    """A question that cannot be answered must not reach students."""
    notes = list(assignment.notes)
    for question in assignment.check(status=status).as_dict()["questions"]:
        for finding in question["findings"]:
            if finding["level"] == "fault":
                raise Unreadable(finding["place"], finding["cause"], finding["mend"])
            notes.append(f"{finding['place']}: {finding['cause']}")
    return notes


def _sealed(
    assignment: Assignment, pools: tuple[Pool, ...], options: Options, status: Status
) -> Sealed:
    questions = []
    for pool in pools:
        for question in pool.variants.values():
            status(f"Solving question {question.id}")
            key = question.key()
            if question.answer == "count" and key.count is None:
                cause = "the tilings cannot be counted in time, so no answer could be marked"
                raise TooLarge(f"question {question.id}", cause, "use a smaller board")
            if question.answer == "domineering" and key.replies is None:
                cause = "the game cannot be solved in time, so no answer could be marked"
                raise TooLarge(f"question {question.id}", cause, "use a smaller board")
        questions.append(sealed.seal(pool))
    seconds = options.timeout or _SECONDS[options.platform]
    identifier = options.identifier or "sid"
    return Sealed(assignment.title, assignment.feedback, seconds, identifier, questions)
