"""What is on a sheet and how large, for HTML and TeX to print alike. Lengths are millimetres."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count, product

from tilecheck.api import scenes
from tilecheck.api.assignments import wording
from tilecheck.api.assignments.counterexamples import drawn
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import printable
from tilecheck.grading.questions import Paper, Question
from tilecheck.pictures.figure import Figure, Item, Lines, Text, figure_of
from tilecheck.pictures.scene import Scene

WIDTH = 170.0  # of the text, on A4 or on letter paper
GAP = 6.0
_HEIGHT = 205.0  # that is left for the questions
_LARGEST_CELL, _SMALLEST_CELL, _TILE_CELL = 8.0, 4.4, 3.6
_LARGEST_TILE, _WIDEST_BESIDE = 40.0, 100.0
_NUMBER, _MARGIN = 2.7, 6.5  # the size of a row's number, and the room for it
_MOST_CROSSED = 12  # holes; a small one is easy to miss in print
_LONGEST_BESIDE = 900  # characters of text beside a board, where it cannot run on to a new page
_MOST_TILES_BESIDE = 12


@dataclass(frozen=True)
class Picture:
    figure: Figure
    cell: float
    caption: str = ""

    @property
    def width(self) -> float:
        return self.cell * self.figure.width


@dataclass(frozen=True)
class Block:
    """One question. With `beside`, the board stands to the right of the rest."""

    heading: str
    points: str
    lines: list[str]
    board: Picture
    tiles: tuple[Picture, ...]
    beside: bool


@dataclass(frozen=True)
class Sheet:
    title: str
    student: str
    advice: str
    blocks: list[Block]


def sheet_of(paper: Paper, name: str) -> Sheet:
    questions = paper.questions
    advice = "A cell is (row, column), with (1,1) at the top left."
    if len(questions) > 1:
        advice += f" Put a heading such as “Question {questions[0].id}” above each answer."
    student = f"{name} ({paper.student})" if name else paper.student
    blocks = [_block(question, _HEIGHT / len(questions) - GAP) for question in questions]
    return Sheet(_plain(paper.title or "Tilings"), _plain(student), advice, blocks)


def _plain(text: str) -> str:
    """On one line, without the marks that would turn its neighbours round. Joiners stay."""
    words = " ".join(text.split())
    kept = (c for c in words if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    return "".join(printable(c) if unicodedata.category(c) in ("Cc", "Cs") else c for c in kept)


def _block(question: Question, height: float) -> Block:
    lines = [_plain(line) for line in re.sub(r"\n\s*\n", "\n\n", question.text).split("\n")]
    ranking = question.tiling is not None
    # The teacher's own text may leave out a rule by which the answer is marked.
    rules = [wording.moves_of(question.entries) * (not ranking), wording.methods_of(question)]
    rules.append(wording.notes_on(question))
    lines += filter(None, [" ".join(rule for rule in rules if rule and rule not in question.text)])
    board = question.board
    scene = scenes.bare_scene(board) if question.tiling is None else drawn(board, question.tiling)
    picture = _numbered(replace(scene, title=f"The board for question {question.id}"), height)
    tiles = () if ranking else _tiles(question.entries)
    beside = picture.width <= _WIDEST_BESIDE + 1 and len(tiles) <= _MOST_TILES_BESIDE
    beside &= sum(max(len(line), 45) for line in lines) <= _LONGEST_BESIDE
    points = f"{question.points:g} point{'s' * (question.points != 1)}"
    return Block(f"Question {question.id}", points, lines, picture, tiles, beside)


def _numbered(scene: Scene, height: float) -> Picture:
    """About `height` tall, with numbers for the rows and columns that are legible at any scale."""
    rows, columns = max(len(scene.rows), 1), max(len(scene.columns), 1)
    cell = min(_LARGEST_CELL, max(_SMALLEST_CELL, (min(height, 100) - _MARGIN) / rows))
    widest = _WIDEST_BESIDE if _MARGIN + _SMALLEST_CELL * columns <= _WIDEST_BESIDE else WIDTH
    cell = min(cell, (widest - _MARGIN - 1) / columns, (_HEIGHT - _MARGIN) / rows)
    size, margin = _NUMBER / cell, _MARGIN / cell
    items: list[Item] = [
        replace(item, size=1.3 * item.size) if isinstance(item, Text) else item
        for item in figure_of(scene).items
        if not isinstance(item, Text) or (item.x > 0 and 0 < item.y < rows)  # the tiles' names
    ]
    room = size * (0.3 + 0.6 * len(str(max(rows, columns))))
    step = next(n * 10**power for power in count() for n in (1, 5) if n * 10**power >= room)
    for line in sorted({1, *range(step, max(rows, columns) + 1, step)}):
        items += [Text(line - 0.5, -0.9 * size, str(line), size)] * (line <= columns)
        items += [Text(-0.5 * size, line - 0.5, str(line), size, anchor="end")] * (line <= rows)
    if rows * columns - len(scene.region) <= min(_MOST_CROSSED, len(scene.region) // 3):
        holes = [at for at in product(scene.rows, scene.columns) if at not in scene.region]
        crosses = [(x - 0.7, y - a, x - 0.3, y - 1 + a) for y, x in holes for a in (0.7, 0.3)]
        items += [Lines(crosses, "ink", 0.05)] * bool(holes)
    frame = (-margin, -0.7 * margin, columns + margin + 1 / cell, rows + 0.7 * margin + 1 / cell)
    return Picture(Figure(*frame, items, scene.title), cell)


@lru_cache(maxsize=128)
def _tiles(entries: tuple[Entry, ...]) -> tuple[Picture, ...]:
    pictures = []
    for entry, name in wording.named_tiles(entries):
        scene = scenes.tile_scene(entry.shape, name)
        items = [item for item in figure_of(scene).items if not isinstance(item, Text)]
        width, height = len(scene.columns) + 0.2, len(scene.rows) + 0.2
        caption = name if entry.tile.count is None else f"{name} ({entry.tile.count:,})"
        cell = min(_TILE_CELL, _LARGEST_TILE / max(width, height))
        pictures.append(Picture(Figure(-0.1, -0.1, width, height, [*items], name), cell, caption))
    return tuple(pictures)
