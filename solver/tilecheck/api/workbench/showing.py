"""A scene as a picture that a page can point at, with its key in separate pieces."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from tilecheck.api.scenes import tile_scene
from tilecheck.api.workbench.requests import Answer
from tilecheck.board.cells import Placement, spell
from tilecheck.pictures import svg
from tilecheck.pictures.figure import Figure, figure_of, inset_of
from tilecheck.pictures.scene import Mark, Scene, middle_cell

_MARGIN = 0.15  # in cells
_MARKS: dict[Mark, str] = {
    "black": "black",
    "white": "white",
    "cross": "crossed",
    "ring": "ringed",
    "query": "queried",
}


def picture(scene: Scene) -> Answer:
    """`box` is the SVG's left, top, width and height, in cells from the corner of `first`."""
    whole = figure_of(replace(scene, title="", legend=(), insets=()))
    rows, columns = len(scene.rows), len(scene.columns)
    margin = -whole.top / 3
    box = (whole.left, whole.top, columns + margin - whole.left, rows + margin - whole.top)
    return {
        "svg": svg.draw(Figure(*box, whole.items, scene.title)),
        "box": box,
        "first": (scene.rows.start, scene.columns.start),
        "rows": rows,
        "columns": columns,
        "title": scene.title,
        "squares": _in_words(scene),
        "legend": [{"svg": look and _swatch(look), "text": text} for look, text in scene.legend],
        "insets": list(map(inset, scene.insets)),
    }


def inset(scene: Scene) -> Answer:
    items, _, _ = inset_of(replace(scene, title=""), 1)
    rows, columns = len(scene.rows), len(scene.columns)
    box = (-_MARGIN, -_MARGIN, columns + 2 * _MARGIN, rows + 2 * _MARGIN)
    drawn = svg.draw(Figure(*box, items, scene.title))
    return {"svg": drawn, "rows": rows, "columns": columns, "text": scene.title}


def tile(cells: Placement, name: str = "") -> Answer:
    patches = dict.fromkeys(cells, ("across", ""))
    return inset(replace(tile_scene(cells, name), patches=patches))


def ways_by_cell(placements: Iterable[Placement]) -> dict[str, Placement]:
    """What a click on each cell lays: the tile that has its middle there, or else any on it.

    >>> ways_by_cell([((1, 1), (1, 2)), ((1, 2), (1, 3))])["(1,3)"]
    ((1, 2), (1, 3))
    """
    ways = sorted(placements)
    anywhere = {spell(cell): way for way in ways for cell in way}
    return anywhere | {spell(middle_cell(way)): way for way in ways}


def _swatch(look: str) -> str:
    square = Scene(frozenset([(1, 1)]), range(1, 2), range(1, 2))
    mark = next((mark for mark in _MARKS if mark == look), None)
    if mark is None:
        return str(inset(replace(square, patches={(1, 1): (look, "")}))["svg"])
    return str(inset(replace(square, marks={(1, 1): mark}))["svg"])


def _in_words(scene: Scene) -> dict[str, str]:
    """What is on each cell, for those who cannot see it. A hole has no entry."""
    said: dict[tuple[int, int], list[str]] = {
        cell: [] for cell in product(scene.rows, scene.columns) if cell in scene.region
    }
    found = [(c, f"tile {label} on {spell(*t)}") for t, _, label in scene.labelled() for c in t]
    found += [(cell, _MARKS[mark]) for cell, mark in scene.marks.items()]
    found += [(cell, f"number {number}") for cell, number in scene.numbers.items()]
    found += [(cell, text or fill) for cell, (fill, text) in scene.patches.items()]
    found += [(cell, f"crowns {number}") for cell, number in scene.crowns.items() if number]
    found += [(cell, "outlined") for frame in scene.frames for cell in frame]
    for cell, words in found:
        said.get(cell, []).append(" ".join(words.split()))
    return {spell(cell): ", ".join(words) or "bare" for cell, words in said.items()}
