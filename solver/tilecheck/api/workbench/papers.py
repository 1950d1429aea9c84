"""An assignment as a page opens it, and the paper that it gives one student."""

import hashlib
import json
import os
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from tilecheck.api.assignments import Assignment
from tilecheck.api.feedback import tasks, wording
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.api.workbench.showing import tile
from tilecheck.errors import Unreadable
from tilecheck.grading.assignments.document import Document
from tilecheck.grading.assignments.pools import normalised
from tilecheck.grading.assignments.reading import read_settings
from tilecheck.grading.questions import Paper, Question

# Python refuses any path in this folder before it asks the system, so no file there is opened.
_NOWHERE = "\0"
_MAY_BE_PATHS = ("board", "tiling", "vary")


def describe(request: Request) -> Iterator[Answer]:
    """There are no questions until a student is named, if each has a paper of their own."""
    assignment, student = assignment_of(request), request.text("student", "")
    answer = {
        "title": assignment.title,
        "varies": assignment.varies,
        "notice": _notice(assignment),
        "questions": [],
    }
    if normalised(student) or not assignment.varies:
        paper = assignment.paper(student if assignment.varies else "")
        answer["questions"] = [_question(paper, question) for question in paper.questions]
    yield answer


def assignment_of(request: Request) -> Assignment:
    """The text in the request, or else the assignment that the server was started with."""
    if request.has("assignment") or request.given is None:
        return _from_text(request.text("assignment"), request.text("name", "assignment"))
    return request.given


@lru_cache(maxsize=8)  # an assignment keeps its variants and its answer keys
def _from_text(text: str, name: str) -> Assignment:
    _refuse_whole_paths(Document(text, name))
    try:
        return Assignment(read_settings(text, name, _NOWHERE), name)
    except Unreadable as error:
        if error.cause.startswith(_NOWHERE):
            raise _names_a_file(error.place) from None
        raise


def _refuse_whole_paths(document: Document) -> None:
    """A path from the root, or on a drive, would not start from `_NOWHERE`."""
    questions = document.data.get("question")
    tables: list[tuple[tuple[str | int, ...], object]] = [((), document.data)]
    if isinstance(questions, list):
        tables += [(("question", number), table) for number, table in enumerate(questions)]
    for path, table in tables:
        for key in _MAY_BE_PATHS:
            value = table.get(key) if isinstance(table, dict) else None
            for text in map(str, value if isinstance(value, list) else [value]):
                joined = os.path.join(_NOWHERE, text.strip().replace("\\", "/"))
                if not joined.startswith(_NOWHERE):
                    raise _names_a_file(document.place((*path, key)))


def _names_a_file(place: str) -> Unreadable:
    cause = "this seems to name another file, and the page cannot open one"
    mend = "put the picture in the assignment itself, or run: tilecheck serve ASSIGNMENT.toml"
    return Unreadable(place, cause, mend)


def _notice(assignment: Assignment) -> str:
    if assignment.feedback == "none":
        return "This assignment shows no marks or feedback."
    return wording.HELD_BACK[assignment.feedback]


def _question(paper: Paper, question: Question) -> Answer:
    facts = [f"{label}: {text}" for label, text in tasks.facts(question)]
    if facts and question.for_all is not None:
        facts.append("The picture shows one size.")
    return {
        "id": question.id,
        "task": tasks.task(question),
        "facts": facts,
        "tiles": [tile(tuple(each.region), each.title) for each in tasks.tile_scenes(question)],
        "draft": _draft_name(paper, question),
    }


def _draft_name(paper: Paper, question: Question) -> str:
    """Drafts are stored under this for good. It outlasts a change to the wording or the points."""
    shapes = [(kind.shapes, kind.count) for kind in question.tiles]
    sizes = question.for_all and question.for_all.board
    title = unicodedata.normalize("NFC", paper.title)
    about = [title, normalised(paper.student), question.id, question.answer]
    data = json.dumps([*about, str(question.board), shapes, sizes])
    return hashlib.sha256(data.encode()).hexdigest()[:24]
