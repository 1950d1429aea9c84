"""Many small scenes of one size, each with its title as a caption."""

import math
from collections.abc import Sequence
from dataclasses import replace

from tilecheck.pictures import blocks, terminal, tikz
from tilecheck.pictures.figure import LETTER_WIDTH, Figure, Item, Text, inset_of, moved
from tilecheck.pictures.scene import Scene

_PAGE_POINTS = 480.0  # across the text of a page


def figure(scenes: Sequence[Scene], title: str) -> Figure:
    """In rows, on a sheet that is a little wider than tall."""
    parts = _figures(scenes)
    wide = max((part.width for part in parts), default=1)
    tall = max((part.height for part in parts), default=0)
    across = max(1, min(len(parts), round(math.sqrt(1.5 * len(parts) * tall / wide))))
    size = max(0.5, across * wide / 50)
    items: list[Item] = [Text(0, -1.5 * size, title, size, anchor="start", bold=True)]
    for number, part in enumerate(parts):
        down, right = divmod(number, across)
        items += [moved(item, right * wide, down * tall) for item in part.items]
    width = max(across * wide, LETTER_WIDTH * size * len(title)) + size
    return Figure(
        -size, -3 * size, width, math.ceil(len(parts) / across) * tall + 3 * size, items, title
    )


def as_tikz(scenes: Sequence[Scene], title: str) -> str:
    """A picture for each, set like words in a paragraph, so that they flow over pages."""
    parts = _figures(scenes)
    points = min([16.0, *(max(_PAGE_POINTS / 6 / part.width, 6) for part in parts)])
    pictures = [tikz.draw(part, points) for part in parts]
    heading = rf"\noindent\textbf{{{title.translate(tikz.ESCAPES)}}}\par\medskip"
    # A paragraph is held in memory whole, so a long one is cut where a line is full.
    across = max(1, int(_PAGE_POINTS / (points * max((p.width for p in parts), default=1) + 4)))
    rows = ("".join(pictures[at : at + across]) for at in range(0, len(pictures), across))
    return "\n".join([r"{\raggedright", heading, *rows, "\\par}\n"])


def as_document(scenes: Sequence[Scene], title: str) -> str:
    head = [r"\documentclass{article}", r"\usepackage[margin=2cm]{geometry}", r"\usepackage{tikz}"]
    return "\n".join([*head, r"\begin{document}", as_tikz(scenes, title), "\\end{document}\n"])


def as_text(scenes: Sequence[Scene], style: terminal.Style, width: int) -> blocks.Block:
    return blocks.flowed(([*terminal.boxes(each, style), each.title] for each in scenes), width)


def _figures(scenes: Sequence[Scene]) -> list[Figure]:
    found = []
    for scene in scenes:
        size = max(0.45, min(len(scene.rows), len(scene.columns)) / 10)
        items, wide, tall = inset_of(scene, size)
        found.append(Figure(-0.1, -0.1, wide + 1.5 * size, tall + 2 * size, items, scene.title))
    widest = max((each.width for each in found), default=0)
    return [replace(each, width=widest) for each in found]
