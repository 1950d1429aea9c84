"""Grade a whole class."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from tilecheck.api.assignments import Assignment
from tilecheck.api.options import check_choice
from tilecheck.api.submissions import Path, as_assignment
from tilecheck.errors import Unreadable

if TYPE_CHECKING:
    from tilecheck.api.classes.results import GradedClass

SECONDS = 20.0  # for one submission


def grade_class(
    assignment: Assignment | Path,
    submissions: Path,
    output: Path,
    *,
    gradebook: Path | None = None,
    column: str | None = None,
    identifier: str | None = None,
    timeout: float = SECONDS,
    progress: Callable[[float], None] | None = None,
) -> GradedClass:
    """Mark a folder or a zip of submissions, and write the results into the folder `output`.

    Corrections in the marks.csv that is already there are kept. `gradebook` is an export to fill
    in, and `column` its column for the marks. In a Gradescope export, `identifier` chooses the
    boards: "sid" (the default) or "email". A submission that takes more than `timeout`
    seconds goes to review. `progress` is called with the share that is done.

    Marking runs in other processes. So except on Linux, a script must make this call under
    `if __name__ == "__main__":`.
    """
    from tilecheck.api.classes.running import Request, run

    check_timeout(timeout)
    check_choice("--identifier", identifier or "sid", ("sid", "email"))
    if column is not None and gradebook is None:
        raise Unreadable("--column", "this names a column of a gradebook", "give --gradebook too")
    request = Request(
        as_assignment(assignment),
        "" if isinstance(assignment, Assignment) else os.fspath(assignment),
        os.fspath(submissions),
        os.fspath(output),
        None if gradebook is None else os.fspath(gradebook),
        column,
        identifier,
        timeout,
    )
    return run(request, progress or (lambda _: None))


def is_class(path: str) -> bool:
    """A folder or a zip is a class, unless it is a document or its files are named q1, q2, ..."""
    if path == "-" or not os.path.exists(path):
        return False
    from contextlib import closing

    from tilecheck.grading.platforms.downloads import Download, is_collection

    if not is_collection(path):
        return False
    from tilecheck.grading.platforms.layouts import is_one_students

    with closing(Download(path)) as download:
        return not is_one_students(download.entries())


def check_timeout(seconds: float) -> None:
    if not seconds > 0:  # written so that NaN fails too
        raise Unreadable("--timeout", f"{seconds} is not a time", "give seconds, such as 10")
