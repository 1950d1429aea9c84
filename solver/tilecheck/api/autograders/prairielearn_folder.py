"""PrairieLearn: the folder of one question, which holds the whole assignment."""

import hashlib
import json
import math
import uuid

from tilecheck.api.autograders import prairielearn, sealed
from tilecheck.api.autograders.library import Files, zipped
from tilecheck.api.autograders.sealed import Json, Sealed
from tilecheck.api.feedback import markup, tasks, wording
from tilecheck.api.feedback.images import Image
from tilecheck.grading.questions import Question

MOST_BOARDS = 200  # for one question; each is drawn beforehand
KEPT = ("uuid", "topic", "tags")  # of an earlier info.json, which the course has come to rely on

_IMAGE = "python:3.11-slim"
_START_SECONDS = 20  # allowed for the grader to start, on top of the time for marking
_WIDEST_AS_TEXT = 60
_WARNING = "Made by tilecheck, which writes it anew at each build."
_SERVER = f'''\
"""Draw a board for each question that varies. {_WARNING}"""

import os
import random
import zipfile


def generate(data):
    path = os.path.join(data["options"]["question_path"], "boards.zip")
    draw = random.Random(data["variant_seed"])
    with zipfile.ZipFile(path) as boards:
        choices = {{}}
        for member in boards.namelist():
            number, name = member.removesuffix(".html").split("/")
            choices.setdefault(number, []).append(name)
        for number, names in choices.items():
            name = draw.choice(names)
            data["params"]["board" + number] = name
            data["params"]["question" + number] = boards.read(f"{{number}}/{{name}}.html").decode()
'''


def files(assignment: Sealed, library: Files, earlier: Json) -> Files:
    """`earlier` is the info.json that is being replaced, if there is one."""
    panels, several = [], len(assignment.questions) > 1
    boards: Files = {}
    for number, question in enumerate(assignment.questions, 1):
        statements = {
            f"{number}/{variant['name']}.html": _statement(
                sealed.unseal(question, variant), several
            )
            for variant in question["variants"]
        }
        if len(question["variants"]) > 1:
            boards |= {path: html.encode() for path, html in statements.items()}
            statement = "{{{params.question" + str(number) + "}}}"
        else:
            (statement,) = statements.values()
        panels.append(
            f"<pl-question-panel>\n{statement}\n</pl-question-panel>\n"
            f'<pl-file-editor file-name="{prairielearn.answer_file(number)}" min-lines="8"'
            ' allow-blank="true"></pl-file-editor>\n'
        )
    results = (
        "<pl-submission-panel>\n<pl-external-grader-results></pl-external-grader-results>\n"
        "<pl-file-preview></pl-file-preview>\n</pl-submission-panel>\n"
    )
    return {
        "info.json": json.dumps(_info(assignment, earlier), indent=2).encode() + b"\n",
        "question.html": "\n".join([f"<!-- {_WARNING} -->", *panels, results]).encode(),
        "server.py": _SERVER.encode(),
        "boards.zip": zipped(boards),
        ".gitattributes": b"*.sh text eol=lf\n*.zip binary\n",
        "tests/grade.sh": prairielearn.script(),
        "tests/lib.zip": zipped(library),
        f"tests/{sealed.FILE}": assignment.to_bytes(),
    }


def _info(assignment: Sealed, earlier: Json) -> Json:
    digest = hashlib.sha256(assignment.to_bytes()).digest()
    return {
        "uuid": str(uuid.UUID(bytes=digest[:16], version=4)),
        "type": "v3",
        "title": wording.harmless(assignment.title) or "Tilings",
        "topic": "Tilings",
        "tags": [],
        "singleVariant": True,  # a student keeps their boards from one attempt to the next
        "showCorrectAnswer": False,
        "partialCredit": True,
        "gradingMethod": "External",
        "externalGradingOptions": {
            "enabled": True,
            "image": _IMAGE,
            "entrypoint": "/grade/tests/grade.sh",
            "timeout": math.ceil(assignment.timeout) + _START_SECONDS,
        },
    } | {key: earlier[key] for key in KEPT if key in earlier}


def _text(words: str) -> str:
    """Safe from Mustache as well as from HTML."""
    return markup.text(words).replace("{", "&#123;").replace("}", "&#125;")


def _picture(image: Image, description: str) -> str:
    return f'<img class="img-fluid" alt="{_text(description)}" src="{image.url()}">'


def _statement(question: Question, several: bool) -> str:
    """MathJax is kept out, as a dollar sign is only a dollar sign on the sheets too."""
    points = f"{wording.amount(question.points)} point{'s' * (question.points != 1)}"
    parts = [f'<h2 class="h5 mt-3">Question {_text(question.id)} ({points})</h2>'] * several
    parts.append(f'<p style="white-space: pre-line">{_text(tasks.task(question))}</p>')
    parts += [f"<p><b>{name}:</b> {_text(fact)}</p>" for name, fact in tasks.facts(question)]
    board, tiles = markup.pictures_of(question)
    parts += [f"<p>{_picture(board, 'The board')}</p>"] if board else []
    parts += [
        f'<figure style="display: inline-block; margin-right: 1em">{_picture(image, name)}'
        f"<figcaption>{_text(name)}</figcaption></figure>"
        for name, image in tiles
    ]
    if question.board.columns <= _WIDEST_AS_TEXT and question.tiling is None:
        parts.append(
            "<details><summary>The board as text: # is a cell</summary>"
            f"<pre>{question.board}</pre></details>"
        )
    parts.append("<p>A cell is (row, column), with (1,1) at the top left.</p>")
    return "\n".join(['<div class="mathjax_ignore">', *parts, "</div>"])
