"""Pieces of a feedback page: text, pictures and the question."""

from functools import lru_cache
from html import escape

from tilecheck.api.feedback import tasks, wording
from tilecheck.api.feedback.images import Image, image
from tilecheck.grading.questions import Question


def text(words: str) -> str:
    """The only way in for words that are not ours."""
    return escape(wording.harmless(words))


def picture(drawn: Image) -> str:
    return f'<div class="image" style="width:{drawn.width}px">{drawn.svg}</div>'


def pictures_of(asked: Question) -> tuple[Image | None, list[tuple[str, Image]]]:
    """The board unless it is empty, and each tile with its caption."""
    board = asked.board
    side = max(board.rows, board.columns)
    is_plain = board.rows * board.columns - board.area <= tasks.MOST_HOLES_NAMED
    widest = 300 if side <= 12 else 400 if side <= 20 or (is_plain and not asked.tiling) else 780
    drawn = image(tasks.board_scene(asked), "The board", widest) if board.area else None
    return drawn, [(s.title, image(s, s.title, axes=False)) for s in tasks.tile_scenes(asked)]


@lru_cache(maxsize=128)
def question(asked: Question) -> str:
    facts = "".join(f"<dt>{name}</dt><dd>{text(fact)}</dd>" for name, fact in tasks.facts(asked))
    board, tiles = pictures_of(asked)
    row = "".join(
        f"<figure>{picture(tile)}<figcaption>{text(name)}</figcaption></figure>"
        for name, tile in tiles
    )
    return (
        f'<div class="question"><div class="words"><p class="task">{text(tasks.task(asked))}</p>'
        f'<dl>{facts}</dl><div class="row">{row}</div></div>{picture(board) if board else ""}</div>'
    )
