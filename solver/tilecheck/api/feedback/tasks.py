"""A question as the student reads it: in words, and as scenes."""

from dataclasses import replace

from tilecheck.api import scenes
from tilecheck.api.assignments import wording
from tilecheck.api.words import tiles
from tilecheck.board.cells import spell
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES
from tilecheck.errors import listed, plural
from tilecheck.grading.questions import Question
from tilecheck.pictures.scene import Scene, fills_for

MOST_HOLES_NAMED = 8


def task(question: Question) -> str:
    """The teacher's wording, or else ours."""
    return question.text or wording.text_of(question)


def facts(question: Question) -> list[tuple[str, str]]:
    """What our own wording says and a teacher's may not, each with its label."""
    if question.answer == "ranking" or task(question) == wording.text_of(question):
        return []
    found = [("Board", _board(question.board)), ("Tiles", tiles.describe(question.entries))]
    if question.answer == "domineering":
        found[1] = "Game", f"Domineering, in which {NAMES[question.starter]} starts"
    if question.for_all is not None:
        found = [
            ("Claim", wording.text_of(replace(question, allow=frozenset(), require=frozenset())))
        ]
    methods = wording.methods_of(question)
    return found + [("Method", methods)] * bool(methods)


def _board(board: Board) -> str:
    size = f"{plural(board.rows, 'row')} by {plural(board.columns, 'column')}"
    missing = board.rows * board.columns - board.area
    if not 0 < missing <= MOST_HOLES_NAMED:
        return size + ", as drawn" * bool(missing)
    squares = ((r, c) for r in range(1, board.rows + 1) for c in range(1, board.columns + 1))
    holes = [spell(square) for square in squares if square not in board.cells]
    return f"{size}, without {listed(holes, 'and')}"


def board_scene(question: Question) -> Scene:
    """With the tiling on it, if there is one to rank."""
    scene, given = scenes.bare_scene(question.board), question.tiling
    if given is None:
        return scene
    return replace(scene, tiles=given.tiles, labels=given.names, fills=fills_for(given.tiles))


def tile_scenes(question: Question) -> list[Scene]:
    """Each has the tile's name and number as its title. Everybody knows a domino."""
    entries = question.entries
    if tiles.noun(entries) == "domino" or question.tiling is not None:
        return []
    found = []
    for entry, name in wording.named_tiles(entries):
        count = "" if entry.tile.count is None else f" × {entry.tile.count:,}"
        found.append(scenes.tile_scene(entry.shape, name + count))
    return found
