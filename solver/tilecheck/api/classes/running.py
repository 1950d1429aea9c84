"""The course of one run. Whatever can be refused is refused before any marking starts."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass

from tilecheck.api.assignments import Assignment
from tilecheck.api.classes import folder
from tilecheck.api.classes.crew import run_apart
from tilecheck.api.classes.marking import Job, Marker
from tilecheck.api.classes.results import GradedClass, Results
from tilecheck.api.classes.summary import summary_page
from tilecheck.api.folders import undisturbed
from tilecheck.board.files import read_file
from tilecheck.errors import Unreadable
from tilecheck.grading.assignments.pools import normalised
from tilecheck.grading.platforms import marks_file, tables
from tilecheck.grading.platforms.downloads import Download, is_collection
from tilecheck.grading.platforms.gradebooks import Gradebook, read_gradebook
from tilecheck.grading.platforms.layouts import Platform, Submission, sort_out
from tilecheck.grading.platforms.marks_file import Earlier, tag
from tilecheck.grading.platforms.records import Record

_ABSENT = "There is no submission in this download. The row is kept for what you typed in it."


@dataclass(frozen=True)
class Request:
    assignment: Assignment
    assignment_file: str
    submissions: str
    output: str
    gradebook: str | None
    column: str | None
    identifier: str | None
    seconds: float


def run(request: Request, progress: Callable[[float], None]) -> GradedClass:
    assignment, output = request.assignment, request.output
    _check_places(request)
    with closing(Download(request.submissions)) as download:
        teachers = filter(None, (output, request.gradebook, request.assignment_file))
        entries = download.entries(list(teachers))
        platform, submissions = sort_out(download, entries, request.identifier or "sid")
    if not submissions:
        raise Unreadable(request.submissions, "this holds no submissions", "check the download")
    if request.identifier is not None and platform != "Gradescope":
        raise Unreadable(
            "--identifier", "this is only for an export from Gradescope", "leave it out"
        )
    paper = assignment.paper(submissions[0].student)
    worth, ids = round(assignment.points, 10), tuple(each.id for each in paper.questions)
    gradebook = _gradebook(request, platform, submissions)
    marks = os.path.join(output, folder.MARKS)
    earlier = Earlier(delimiter=";" if gradebook and gradebook.table.delimiter == ";" else ",")
    if (before := _content(marks)) is not None:
        earlier = marks_file.read_marks(before, marks, worth)
    old_pages = [record.page for record in earlier.records.values()]
    rows = _claim_rows(earlier, submissions)
    pages = folder.page_names(each.student for each in submissions)
    jobs = list(map(Job, submissions, (row.correction for row in rows), pages))
    with folder.drafts_in(output) as drafts:
        marker = Marker(assignment, download, drafts)
        records = run_apart(marker, jobs, request.seconds, marker.failed, progress)
        for record, row in zip(records, rows, strict=True):
            record.own = row.own
        for row in earlier.records.values():
            if row.correction or row.own:
                row.page, row.notes = "", [_ABSENT]
                records.append(row)
        notes = [] if gradebook is None else gradebook.fill(records, worth)
        if gradebook is None and os.path.exists(os.path.join(output, folder.GRADEBOOK)):
            notes = [f"{folder.GRADEBOOK} is from an earlier run. Give --gradebook to renew it."]
        results = Results(paper, platform, output, worth, records, gradebook is not None, notes)
        texts = {
            folder.MARKS: marks_file.write_marks(records, ids, worth, earlier),
            folder.SUMMARY: summary_page(results),
            **({} if gradebook is None else {folder.GRADEBOOK: gradebook.table.text()}),
        }
        for name, text in texts.items():
            folder.write_new(os.path.join(drafts, name), text, durable=True)
        with undisturbed(output):
            if _content(marks) != before:
                cause = "this was saved while the class was being marked, and is left as it is"
                raise Unreadable(marks, cause, "run the command again")
            folder.publish(drafts, output, old_pages)
    return GradedClass(results)


def _content(path: str) -> bytes | None:
    return read_file(path, tables.MAX_BYTES) if os.path.exists(path) else None


def _check_places(request: Request) -> None:
    source, output = request.submissions, request.output
    if not is_collection(source):
        if not os.path.exists(source):
            read_file(source, 0)  # for its message, which suggests a name
        raise Unreadable(source, "this is neither a folder nor a zip", "name the class's download")
    if output in ("", "-") or (os.path.exists(output) and not os.path.isdir(output)):
        raise Unreadable(output or "--output", "this is not a folder", "name one for the results")
    ours = [folder.MARKS, folder.GRADEBOOK, folder.SUMMARY, folder.FEEDBACK, folder.REVIEW, ""]
    taken = {os.path.realpath(os.path.join(output, name)) for name in ours}
    for path in filter(None, (source, request.gradebook, request.assignment_file)):
        if os.path.realpath(path) in taken:
            cause = "the results would be written over this, or into it"
            raise Unreadable(path, cause, "choose another --output")


def _gradebook(
    request: Request, platform: Platform, submissions: Sequence[Submission]
) -> Gradebook | None:
    if request.gradebook is None:
        return None
    stem = os.path.splitext(os.path.basename(request.assignment_file))[0]
    titles = [title for title in (request.assignment.title, stem) if title]
    data = read_file(request.gradebook, tables.MAX_BYTES)
    return read_gradebook(data, request.gradebook, platform, submissions, titles, request.column)


def _claim_rows(earlier: Earlier, submissions: Sequence[Submission]) -> list[Record]:
    """Take each student's row out of `earlier`. One with no key may differ in case or in zeros."""

    def loosely(student: str) -> str:
        return normalised(student).lstrip("0")

    rows = [earlier.records.pop(tag(each.student), None) for each in submissions]
    left = {loosely(row.student): key for key, row in earlier.records.items() if not row.page}
    return [
        row or earlier.records.pop(left.get(loosely(each.student), ""), Record(each.student))
        for each, row in zip(submissions, rows, strict=True)
    ]
