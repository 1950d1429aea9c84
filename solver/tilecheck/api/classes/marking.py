"""Mark one submission of a class, write its page, and keep only what the reports need."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass

from tilecheck.api.assignments import Assignment
from tilecheck.api.classes.folder import FEEDBACK, REVIEW, write_new
from tilecheck.api.classes.limits import Limits
from tilecheck.api.feedback.views import result_of
from tilecheck.api.grades import Grade
from tilecheck.grading.bundles import File
from tilecheck.grading.marks import Mark
from tilecheck.grading.papers import mark_paper, unmarked
from tilecheck.grading.platforms.downloads import Download
from tilecheck.grading.platforms.layouts import Submission
from tilecheck.grading.platforms.records import Correction, Outcome, Record
from tilecheck.grading.questions import Paper, Question

_MOST_QUOTED = 3  # lines that were not understood, from one answer
_LONGEST_QUOTED = 200
_CHANGED = (
    "The submission has changed since your correction, which still applies. "
    "Change the correction, or clear the row's key to confirm it."
)
_CHANGED_FOR_STUDENT = "(This was for an earlier version of your work.)"


@dataclass(frozen=True)
class Job:
    submission: Submission
    correction: Correction
    page: str  # a file's name


@dataclass(frozen=True)
class Marker:
    assignment: Assignment
    download: Download
    drafts: str  # the folder for pages

    def __call__(self, job: Job, limits: Limits) -> Record:
        papers = self._papers(job)
        with limits.enforced():
            files = self.download.files(job.submission.files)
            if self.assignment.varies and not job.submission.known:
                reason = "the student's identifier is not known, and so neither is their board"
                grades = [Grade(papers[0], unmarked(papers[0], reason))]
            else:
                grades = [Grade(each, mark_paper(limits.exempt(each), files)) for each in papers]
            return self._recorded(job, max(grades, key=lambda grade: grade.score), files)

    def failed(self, job: Job, reason: str) -> Record:
        paper = self._papers(job)[0]
        files = self.download.files(job.submission.files)
        self.download.close()
        return self._recorded(job, Grade(paper, unmarked(paper, reason)), files)

    def _papers(self, job: Job) -> list[Paper]:
        """A group may have answered any one member's paper."""
        students = job.submission.boards if self.assignment.varies else ()
        return [self.assignment.paper(each) for each in students or [job.submission.student]]

    def _recorded(self, job: Job, grade: Grade, files: Sequence[File]) -> Record:
        submission, correction = job.submission, job.correction
        work = _digest(files)
        record = Record(
            submission.student,
            submission.name,
            submission.email,
            grade.status,
            grade.score,
            grade.points,
            tuple(map(_outcome, grade.paper.questions, grade.marks)),
            Correction(correction.points, correction.comment, correction.work or work)
            if correction
            else Correction(),
            work,
            submission.late,
            tuple("/".join(entry.path) for _, entry in submission.files),
            f"{FEEDBACK}/{job.page}",
        )
        record.notes = [_CHANGED] * record.changed + _reasons(grade) + submission.notes
        comment = correction.comment
        if record.changed:
            comment = f"{comment}\n{_CHANGED_FOR_STUDENT}"
        name = (
            f"{submission.name} ({submission.student})" if submission.name else submission.student
        )
        pages = {FEEDBACK: grade}
        if record.waits and grade.paper.feedback != "full":
            pages[REVIEW] = grade.with_feedback("full")
        for folder, shown in pages.items():
            page = shown.html(correction.points, comment, name=name)
            write_new(os.path.join(self.drafts, folder, job.page), page)
        return record


def _digest(files: Sequence[File]) -> str:
    """Of the contents alone, since a platform may name the same file differently next time."""
    contents = (data if isinstance(data, bytes) else data.cause.encode() for _, data in files)
    parts = sorted(hashlib.sha256(content).digest() for content in contents)
    return hashlib.sha256(b"".join(parts)).hexdigest()[:8]


def _outcome(question: Question, mark: Mark) -> Outcome:
    points = result_of(question, mark).points
    if mark.status != "review":
        return Outcome(mark.status, points, mark.mistakes)
    lines = [line for line in mark.lines if line.verdict == "not understood"][:_MOST_QUOTED]
    quoted = tuple(f"{line.line}: {line.text.strip()[:_LONGEST_QUOTED]}" for line in lines)
    return Outcome(mark.status, points, mark.mistakes, mark.summary, quoted)


def _reasons(grade: Grade) -> list[str]:
    """Why it goes to review. A reason that holds for every question is given once."""
    pairs = zip(grade.paper.questions, grade.marks, strict=True)
    reasons = {question.id: mark.summary for question, mark in pairs if mark.status == "review"}
    if len(reasons) == len(grade.marks) and len(set(reasons.values())) == 1:
        return [grade.marks[0].summary]
    return [f"Question {label}: {reason}" for label, reason in reasons.items()]
