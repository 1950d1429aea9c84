"""The board as one line of a proof sees it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tilecheck.api.feedback import tasks, wording
from tilecheck.api.feedback.sketches import drawn
from tilecheck.api.workbench.boards import MAX_SIDE
from tilecheck.api.workbench.requests import Answer
from tilecheck.api.workbench.showing import picture
from tilecheck.board.cells import Cell
from tilecheck.board.reading.names import read_cell_names
from tilecheck.board.reading.source import Line
from tilecheck.errors import Unreadable
from tilecheck.grading.answers import MAX_LINES
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.language.statements import Grid
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.marker import judged
from tilecheck.grading.questions import Feedback, Question
from tilecheck.kernel import Tiling

_CELL = r"\(\s*\d+\s*,\s*\d+\s*\)|\b[a-z]\d{1,2}\b"
_JOINED = re.compile(rf"(?:{_CELL})(?:\s*[-–]\s*(?:{_CELL}))*")


def pictures(
    question: Question, text: list[str], line: int, faults: Sequence[Sketch], level: Feedback
) -> list[Answer]:
    """The line's counterexamples, or else the cells that it names. Each has a `caption`.

    Only full feedback draws the colours and the tiles that the proof has so far, since they
    would tell how it was read.
    """
    sketches = [sketch for sketch in faults[: wording.MOST_PICTURES] if sketch.region]
    if not sketches:
        sketch = Sketch(question.board.cells, "")
        if line and level == "full" and question.answer == "proof" and question.for_all is None:
            sketch = _so_far(question, text, line) or sketch
        sketches = [_with_named(sketch, question, text_at(text, line))]
    found = []
    for sketch in sketches:
        made = drawn(sketch, MAX_SIDE, MAX_SIDE)
        caption = f"{wording.sentence(sketch.caption)} {made.key}".strip()
        for scene in made.scenes:
            if question.tiling is not None and not faults:
                scene = replace(tasks.board_scene(question), marks=scene.marks)
            found.append(picture(scene) | {"caption": caption})
    return found


def text_at(text: list[str], line: int) -> str:
    return text[line - 1] if 0 < line <= len(text) else ""


def _so_far(question: Question, text: list[str], line: int) -> Sketch | None:
    with suppress(Beyond):
        passages = read_passages([Line(*pair) for pair in enumerate(text[:MAX_LINES], 1)])
        end = sum(passage.lines[0] <= line for passage in passages)
        end += any(isinstance(passage.reading, Grid) for passage in passages[end : end + 1])
        desk, _ = judged(question, passages[:end])
        laid = sorted(cells for _, cells in desk.tree.at.moves())
        if (built := desk.building.theorem) and isinstance(built.certificate, Tiling):
            laid = list(built.certificate.placements)
        return desk.canvas.sketch("", laid=tuple(laid))
    return None


def _with_named(sketch: Sketch, question: Question, text: str) -> Sketch:
    """A lone cell gets a ring, and cells that are joined by dashes an outline."""
    board, groups = question.board, []
    for found in _JOINED.findall(text):
        with suppress(Unreadable):
            cells: list[Cell] = read_cell_names(re.sub("[-–]", " ", found), board.rows, "")
            if all(0 < row <= board.rows and 0 < column <= board.columns for row, column in cells):
                groups.append(tuple(sorted(set(cells))))
    return replace(
        sketch,
        caption="The cells that this line names" * bool(groups),
        rings=tuple(group[0] for group in groups if len(group) == 1),
        shown=tuple(dict.fromkeys(group for group in groups if len(group) > 1)),
    )
