"""Results that draw themselves in Jupyter. It calls `_repr_html_`, so IPython is never imported.

Words take the colours of the notebook's theme. Each picture is an image on white, which shares no
ids or styles with the page.
"""

import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Protocol

from tilecheck.board.grid import Board, display_with
from tilecheck.errors import TilecheckError, plural

MAX_SQUARES = 20_000  # in a picture, since the notebook's file keeps each one

_SCALE = 0.75  # pictures are sized for slides
_NO_MATHS = "tex2jax_ignore mathjax_ignore"  # or a dollar sign would start a formula
_SCOPE = "tilecheck-feedback"
_ENTRY = r"(?m)^(\w+): +(?!--| )(.*?)(?:; --.*)?$"  # without advice about flags

Draw = Callable[[], str]  # gives SVG


class Result(Protocol):
    def picture(self) -> str: ...

    def text(self, *, width: int = 80) -> str: ...


def result(shown: Result, squares: int, labels: str, *instead: Draw) -> str | None:
    """The entries of its text that have these labels, and then its picture or those `instead`.

    With no picture it is the whole text. None, if even that is refused, leaves it to `repr`.
    """
    with suppress(TilecheckError):
        if not (images := _images(squares, instead or [shown.picture])):
            return _block(f'<pre style="font-family:monospace">{_escaped(shown.text())}</pre>')
        entries = re.findall(_ENTRY, shown.text(width=sys.maxsize))
        return _block(_facts(each for each in entries if each[0] in labels.split()) + images)
    return None


def captioned(facts: Iterable[tuple[str, str]], squares: int, *pictures: Draw) -> str:
    return _block(_facts(facts) + _images(squares, pictures))


def squares_in(board: Board) -> int:
    return board.rows * board.columns


def feedback(page: str) -> str:
    """A feedback page as a light card, whose styles apply to nothing outside it."""
    body = page[page.index("<main>") + len("<main>") : page.rindex("</main>")]
    return f'<div class="{_SCOPE} {_NO_MATHS}"><style>{_scoped_styles()}</style>{body}</div>'


def _scoped_styles() -> str:
    from tilecheck.api.feedback.styles import STYLES

    scope = f".{_SCOPE}" * 3  # outweighs the notebook's rules for tables and headings

    def scoped(selectors: re.Match[str]) -> str:
        names = selectors[0].strip().split(",")
        return ",".join(scope if name in ("body", "main") else f"{scope} {name}" for name in names)

    rules = re.sub(r"(?:^|(?<=[{}]))[^{}@]+(?=\{)", scoped, STYLES)
    rules = re.sub(r"([\d.]+)rem", lambda size: f"{16 * float(size[1]):g}px", rules)
    reset = f"{scope} :where(:not(svg,svg *)){{all:revert}}"
    return f"{reset}{rules}{scope}{{margin:0;padding:16px;border-radius:10px}}"


def _board(board: Board) -> str | None:
    """None leaves it to `repr`, which gives the size."""
    from dataclasses import replace

    from tilecheck.api import drawing, scenes
    from tilecheck.pictures.figure import figure_of

    if not 0 < squares_in(board) <= MAX_SQUARES:
        return None
    title = f"{board.rows}x{board.columns}, {plural(board.area, 'cell')}"
    svg = drawing.draw_figure(figure_of(replace(scenes.bare_scene(board), title=title)), "svg")
    return _block(_facts(("Note", note) for note in board.notes) + _image(svg))


def _images(squares: int, pictures: Iterable[Draw]) -> str:
    found = ""
    for draw in pictures if squares <= MAX_SQUARES else ():
        with suppress(TilecheckError):  # too large, or Graphviz is missing
            found += _image(draw())
    row = "display:flex;flex-wrap:wrap;gap:0 6px;align-items:flex-start;overflow-x:auto"
    return found and f'<div style="{row}">{found}</div>'


def _image(svg: str) -> str:
    from html import unescape

    from tilecheck.api.feedback.images import Image

    size, unit = re.findall(r'width="([\d.]+)(pt)?"', svg[: svg.index(">")])[0]
    title = unescape(svg.partition("<title>")[2].partition("</title>")[0])
    # Graphviz measures in points. Its words are small, so its pictures scroll and hardly shrink.
    width = round(float(size) * (4 / 3 if unit else _SCALE))
    style = (
        f"width:{width}px;min-width:{width * 2 // 3 if unit else 0}px;max-width:100%;height:auto;"
        "margin:6px 0 0;background:#fff;border-radius:6px"
    )
    return f'<img alt="{_escaped(title)}" style="{style}" src="{Image(svg, width).url()}">'


def _facts(facts: Iterable[tuple[str, str]]) -> str:
    style = "max-width:48em;max-height:20em;overflow:auto;overflow-wrap:anywhere;margin:2px 0"
    return "".join(
        f'<div style="{style}"><b>{_escaped(label)}:</b> {_escaped(words)}</div>'
        for label, words in facts
    )


def _escaped(words: str) -> str:
    from tilecheck.api.feedback.markup import text

    return text(words)


def _block(inside: str) -> str:
    return f'<div class="{_NO_MATHS}">{inside}</div>'


display_with(_board)
