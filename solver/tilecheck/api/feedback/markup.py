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


@lru_cache(maxsize=128)
def question(asked: Question) -> str:
    facts = "".join(f"<dt>{name}</dt><dd>{text(fact)}</dd>" for name, fact in tasks.facts(asked))
    tiles = "".join(
        f"<figure>{picture(image(scene, scene.title, axes=False))}"
        f"<figcaption>{text(scene.title)}</figcaption></figure>"
        for scene in tasks.tile_scenes(asked)
    )
    row = f'<div class="row">{tiles}</div>' * bool(tiles)
    board = asked.board
    side = max(board.rows, board.columns)
    is_plain = board.rows * board.columns - board.area <= tasks.MOST_HOLES_NAMED
    widest = 280 if side <= 12 else 400 if side <= 20 or is_plain else 780
    drawn = picture(image(tasks.board_scene(asked), "The board", widest)) if board.area else ""
    return (
        f'<div class="question"><div class="words"><p class="task">{text(tasks.task(asked))}</p>'
        f"<dl>{facts}</dl>{row}</div>{drawn}</div>"
    )
