"""A question as the student reads it: in words, and as scenes."""

from dataclasses import replace

from tilecheck.api import scenes
from tilecheck.api.words import tiles
from tilecheck.board.cells import spell
from tilecheck.board.grid import Board
from tilecheck.errors import listed, plural
from tilecheck.grading.questions import Question
from tilecheck.pictures.scene import Scene, fills_for

MOST_HOLES_NAMED = 8
_MOST_TILES_DRAWN = 20
_TASKS = {
    None: "Decide whether the board can be tiled, and prove it.",
    "tileable": "Prove that the board can be tiled.",
    "untileable": "Prove that the board cannot be tiled.",
    "fault-line": "Prove that every tiling of the board has a fault line.",
    "count": "How many tilings does the board have?",
    "tiling": "Draw a tiling of the board.",
    "ranking": "Rank the tiles, so that of two neighbours the southern or western one is lower.",
}


def task(question: Question) -> str:
    """The teacher's wording, or else ours."""
    return (
        question.text or _TASKS[question.claim if question.answer == "proof" else question.answer]
    )


def facts(question: Question) -> list[tuple[str, str]]:
    """Each with its label."""
    found = [("Board", _board(question.board)), ("Tiles", tiles.describe(question.entries))]
    methods = [f"use {listed(sorted(question.require), 'and')}"] if question.require else []
    methods += [f"use only {listed(sorted(question.allow), 'or')}"] if question.allow else []
    return found + [("Method", "; ".join(methods))] * bool(methods)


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
    """Each has the tile's name as its title. Everybody knows a domino."""
    entries = question.entries
    if tiles.noun(entries) == "domino" or question.tiling is not None:
        return []
    named = sorted(zip(entries, tiles.names(entries), strict=True), key=lambda p: p[0].place)
    small = [scenes.tile_scene(e.shape, name) for e, name in named if scenes.is_small(e.shape)]
    return small[:_MOST_TILES_DRAWN]
