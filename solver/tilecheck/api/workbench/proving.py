"""Prove: mark the very file that would be handed in, and show what the assignment allows."""

from collections.abc import Iterator
from functools import lru_cache

from tilecheck.api.assignments import Assignment
from tilecheck.api.feedback import views, wording
from tilecheck.api.submissions import grade
from tilecheck.api.workbench import forms, lines
from tilecheck.api.workbench.papers import assignment_of
from tilecheck.api.workbench.requests import Answer, Request, one_of
from tilecheck.board.reading.source import split_lines
from tilecheck.grading.marks import Line
from tilecheck.grading.questions import Paper


def prove(request: Request) -> Iterator[Answer]:
    """`answers` has a text for each question. `question` counts from 0, and `line` from 1.

    The file comes first, so that it can be handed in however long the marking takes.
    """
    assignment, student = assignment_of(request), request.text("student", "")
    paper, at = assignment.paper(student), request.number("question", 0)
    question = one_of(paper.questions, at, "question")
    texts = request.each("answers", Request.text) + [""] * len(paper.questions)
    answers = [list(split_lines(text)) or [""] for text in texts[: len(paper.questions)]]
    file, starts = _file(paper, answers)
    chosen = max(0, request.number("line", 0))
    yield {"file": file, **forms.suggested(question, lines.text_at(answers[at], chosen))}
    view = _marked(assignment, student, file) if file else None
    own = view.answers[at] if view and view.answers and texts[at].strip() else None
    marked = {line.line - starts[at]: line for line in own.mark.lines} if own else {}
    sketches = marked[chosen].sketches if chosen in marked else ()
    yield {
        "total": _result(view.total) if view and view.total else None,
        "results": [
            _result(answer.result) if text.strip() else None
            for answer, text in zip(view.answers if view else (), texts, strict=False)
        ],
        "summary": wording.sentence(own.mark.summary) if own else "",
        "lines": [_line(n, line) for n, line in marked.items() if 0 < n <= len(answers[at])],
        "pictures": lines.pictures(question, answers[at], chosen, sketches, paper.feedback),
    }


def _file(paper: Paper, answers: list[list[str]]) -> tuple[str, list[int]]:
    """The file, and the number of its lines that come before each answer."""
    written: list[str] = []
    starts = []
    for question, answer in zip(paper.questions, answers, strict=True):
        is_blank = not "".join(answer).strip()
        written += [f"Question {question.id}"] * (len(answers) > 1 and not is_blank)
        starts.append(len(written))
        written += [] if is_blank else [*answer, ""]
    return "\n".join(written), starts


@lru_cache(maxsize=4)  # moving to another line changes no mark
def _marked(assignment: Assignment, student: str, file: str) -> views.View:
    marked = grade(assignment, file.encode(), student=student)
    return views.view_of(marked.paper, marked.marks)


def _result(result: views.Result) -> Answer:
    words = wording.STATUSES[result.status].capitalize()
    return {"status": result.status, "text": words, "points": wording.out_of(result)}


def _line(number: int, line: Line) -> Answer:
    return {
        "line": number,
        "verdict": line.verdict,
        "words": wording.VERDICTS[line.verdict],
        "message": line.message,
        "mistakes": [wording.sentence(wording.mistake(key)) for key in line.mistakes],
    }
