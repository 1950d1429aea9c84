"""What a student may see of their marks. Whatever is held back is taken out here, once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tilecheck.grading.marks import Line, Mark, Status
from tilecheck.grading.questions import Feedback, Paper, Question

_WORST_FIRST: tuple[Status, ...] = ("review", "rejected")


@dataclass(frozen=True)
class Result:
    """A mark as people read it."""

    status: Status
    score: float
    points: float
    worth: float


@dataclass(frozen=True)
class Answer:
    question: Question
    mark: Mark
    result: Result


@dataclass(frozen=True)
class View:
    """With no feedback at all there is no `total`, and there are no `answers`."""

    title: str
    student: str
    level: Feedback
    total: Result | None
    answers: tuple[Answer, ...]


def view_of(paper: Paper, marks: Sequence[Mark]) -> View:
    level = paper.feedback
    if level == "none":
        return View(paper.title, paper.student, level, None, ())
    answers = tuple(
        Answer(question, _cut_down(mark, level), result_of(question, mark))
        for question, mark in zip(paper.questions, marks, strict=True)
    )
    return View(paper.title, paper.student, level, total_of(paper.questions, marks), answers)


def notes_last(lines: Sequence[Line]) -> list[Line]:
    """A drawing's fault is noted on its first row. Move it to the last, to keep them together."""
    moved: list[Line] = []
    for line in lines:
        is_bare = line == Line(line.line, line.text, line.verdict) and line.verdict != "correct"
        if (
            is_bare
            and moved
            and (moved[-1].line + 1, moved[-1].verdict) == (line.line, line.verdict)
        ):
            above = moved.pop()
            moved.append(Line(above.line, above.text, above.verdict))
            line = replace(above, line=line.line, text=line.text)
        moved.append(line)
    return moved


def is_full(mark: Mark) -> bool:
    return mark.status == "accepted" and mark.score >= 1


def is_unmarked(mark: Mark) -> bool:
    """Whether the work could not be marked at all. The reason then gives nothing away."""
    return mark.status == "review" and not (mark.lines or mark.parts or mark.score)


def short_of(worth: float, points: float) -> float:
    """An imperfect mark to two decimal places, which never reaches `worth`.

    >>> short_of(3, 2.004), short_of(3, 2.999)
    (2.0, 2.99)
    """
    return max(0.0, round(min(points, round(worth, 2) - 0.01), 2))


def result_of(question: Question, mark: Mark) -> Result:
    worth = question.points
    if is_full(mark):
        return Result(mark.status, 1.0, worth, worth)
    return Result(mark.status, _below_one(mark.score), short_of(worth, worth * mark.score), worth)


def total_of(questions: Sequence[Question], marks: Sequence[Mark]) -> Result:
    """The points are the sum of those shown for each question, so that a student can add up."""
    results = [result_of(*pair) for pair in zip(questions, marks, strict=True)]
    worth = round(math.fsum(result.worth for result in results), 10)
    if marks and all(map(is_full, marks)):
        return Result("accepted", 1.0, worth, worth)
    found = {mark.status for mark in marks}
    status: Status = next((status for status in _WORST_FIRST if status in found), "incomplete")
    exact = math.fsum(each.points * mark.score for each, mark in zip(questions, marks, strict=True))
    points = short_of(worth, math.fsum(result.points for result in results))
    return Result(status, _below_one(exact / worth if worth else 0.0), points, worth)


def _below_one(score: float) -> float:
    return min(round(score, 4), 0.9999)


def _cut_down(mark: Mark, level: Feedback) -> Mark:
    """Built from nothing, so that a field added to `Mark` or `Line` is held back by default."""
    if level == "full":
        return mark
    lines = [Line(n.line, n.text, n.verdict) for n in mark.lines] if level == "verdicts" else []
    return Mark(mark.status, mark.score, mark.summary * is_unmarked(mark), tuple(lines))
