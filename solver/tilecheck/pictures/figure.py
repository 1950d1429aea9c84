"""A scene as boxes, lines, circles and text, for SVG and TikZ to draw alike.

Lengths are in cells, with x growing right and y down from the board's top left corner. Every
distinction survives black-and-white print: by outline, by symbol, or by dark against light.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Literal

from tilecheck.board.cells import Placement
from tilecheck.pictures.outlines import outline
from tilecheck.pictures.scene import Scene, axis_step, extent, is_rectangle, middle

COLOURS = {
    "ink": "1F2933",
    "grey": "6B7480",
    "grid": "B8BEC6",
    "paper": "FFFFFF",
    "cell": "ECEEF1",
    "black": "4A5560",
    "white": "F7F1E1",
    "cross": "B3261E",
    "ring": "BFDDF5",
    "across": "FBE3B0",
    "down": "8FB8DE",
    "green": "B5DDB0",
    "pink": "F4BCCB",
    "violet": "CDBBEA",
    "teal": "93D5D0",
    "orange": "F6B384",
    "olive": "D6D98B",
    "query": "FFD75F",
    "red": "F29B94",
    "frame": "0842A0",
    "brick": "E8695E",
    "sun": "FFD75F",
    "sky": "5E9BDB",
}
# From 0 to 1 in twentieths: pale yellow, through orange, to a dark wine. Darker is always more.
HEATS = tuple(f"heat{step}" for step in range(21))
_RAMP = ("FFFDE0", "FDD276", "F2803D", "BE2A35", "4D0A35")
for _step, _name in enumerate(HEATS):
    _ends = (bytes.fromhex(_RAMP[min(_step // 5 + side, 4)]) for side in (0, 1))
    _mixed = (a + (b - a) * (_step % 5) // 5 for a, b in zip(*_ends, strict=True))
    COLOURS[_name] = bytes(_mixed).hex().upper()
_GROUT = 0.04
LETTER_WIDTH = 0.58  # a generous average, as a share of the font size


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    fill: str
    outline: float = 0  # the width of an outline in ink
    radius: float = 0


@dataclass(frozen=True)
class Lines:
    segments: list[tuple[float, float, float, float]]
    colour: str
    width: float


@dataclass(frozen=True)
class Area:
    """What these closed paths enclose an odd number of times."""

    paths: list[list[tuple[float, float]]]
    fill: str


@dataclass(frozen=True)
class Circle:
    x: float
    y: float
    radius: float
    outline: float


@dataclass(frozen=True)
class Text:
    x: float
    y: float  # of the middle of the letters
    text: str
    size: float
    colour: str = "ink"
    anchor: Literal["start", "middle", "end"] = "middle"
    bold: bool = False

    @property
    def baseline(self) -> float:
        return self.y + 0.35 * self.size


Item = Box | Area | Lines | Circle | Text


@dataclass(frozen=True)
class Figure:
    left: float
    top: float
    width: float
    height: float
    items: list[Item]
    title: str


def figure_of(scene: Scene) -> Figure:
    rows, columns = len(scene.rows), len(scene.columns)
    items = [
        *_board(scene),
        *_contents(scene),
        *_frames(scene),
        *[path_of(scene)] * bool(scene.path),
    ]
    # Words grow with a large board, so that they stay legible when it is shrunk to a slide.
    zoom = max(1.0, min(max(rows, columns), 4 * min(rows, columns)) / 14)
    size = 0.36 * zoom
    items += _axes(scene, zoom)
    y = rows + 1.9 * size
    items.append(Text(0, y, scene.title, size * 1.1, anchor="start", bold=True))
    width = max(columns, 1.15 * LETTER_WIDTH * size * len(scene.title))
    for mark, text in scene.legend:
        y += 1.75 * size
        indent = 1.8 * size if mark else 0
        if mark:
            items += _marked(mark, 0, y - 0.65 * size, 1.3 * size, outline=0.05 * size)
        items.append(Text(indent, y, text, size, anchor="start"))
        width = max(width, indent + LETTER_WIDTH * size * len(text))
    x, tallest = 0.0, 0.0
    for inset in scene.insets:
        drawn, wide, tall = inset_of(inset, size)
        if x and x + wide > max(width, 8):
            x, y, tallest = 0, y + tallest, 0
        items += [moved(item, x, y + 1.8 * size) for item in drawn]
        width, x, tallest = max(width, x + wide), x + wide + 2 * size, max(tallest, tall + 2 * size)
    y += tallest
    left, top = -size * (1.2 + 0.5 * len(str(scene.rows.stop - 1))), -2.1 * size
    return Figure(left, top, width + size - left, y + 1.4 * size - top, items, scene.title)


def side_by_side(figures: list[Figure]) -> Figure:
    items, x = [], 0.0
    for each in figures:
        items += [moved(item, x - each.left, -each.top) for item in each.items]
        x += each.width
    return Figure(0, 0, x, max(each.height for each in figures), items, figures[0].title)


def inset_of(scene: Scene, size: float) -> tuple[list[Item], float, float]:
    """A small scene with its caption, and their width and height."""
    height = len(scene.rows) + 1.1 * size
    caption = Text(0, height, scene.title, size, anchor="start")
    width = max(len(scene.columns), LETTER_WIDTH * size * len(scene.title))
    return [*_board(scene), *_contents(scene), *_frames(scene), caption], width, height


def moved(item: Item, x: float, y: float) -> Item:
    if isinstance(item, Lines):
        return replace(
            item, segments=[(a + x, b + y, c + x, d + y) for a, b, c, d in item.segments]
        )
    if isinstance(item, Area):
        return replace(item, paths=[[(a + x, b + y) for a, b in path] for path in item.paths])
    return replace(item, x=item.x + x, y=item.y + y)


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    """Where each stretch of True starts and ends."""
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end


def borders(scene: Scene, sides: int, colour: str, width: float) -> Lines:
    """The grid lines with a cell on exactly this many `sides`."""
    on = scene.region
    segments: list[tuple[float, float, float, float]] = []
    for y, r in enumerate(range(scene.rows.start, scene.rows.stop + 1)):
        flags = [((r - 1, c) in on) + ((r, c) in on) == sides for c in scene.columns]
        segments += [(start, y, end, y) for start, end in _runs(flags)]
    for x, c in enumerate(range(scene.columns.start, scene.columns.stop + 1)):
        flags = [((r, c - 1) in on) + ((r, c) in on) == sides for r in scene.rows]
        segments += [(x, start, x, end) for start, end in _runs(flags)]
    return Lines(segments, colour, width)


def _board(scene: Scene) -> Iterator[Item]:
    # Dark grout between the tiles keeps a hole from looking like a tile or a gap.
    whole = sum(map(len, scene.tiles)) == len(scene.region)
    left, top = scene.columns.start, scene.rows.start
    for y, row in enumerate(scene.rows):
        for start, end in _runs([(row, column) in scene.region for column in scene.columns]):
            yield Box(start, y, end - start, 1, "black" if whole else "cell")
    for (row, column), number in scene.numbers.items():
        if number in scene.tints:
            yield Box(column - left, row - top, 1, 1, scene.tints[number])
    for (row, column), (fill, _) in scene.patches.items():
        yield Box(column - left, row - top, 1, 1, fill)
    covered = {cell for tile in scene.tiles for cell in tile}
    for (row, column), mark in scene.marks.items():
        if (row, column) not in covered and (row, column) not in scene.patches:
            yield from _marked(mark, column - left, row - top, 1)
    yield borders(scene, 2, "black" if whole else "grid", 0.025)
    yield borders(scene, 1, "black" if whole else "ink", 0.08)
    if not whole:
        yield from (grout(scene, tile) for tile in scene.tiles)


def _marked(mark: str, x: float, y: float, side: float, outline: float = 0) -> Iterator[Item]:
    yield Box(x, y, side, side, mark, outline)
    near, far = 0.3 * side, 0.7 * side
    if mark == "cross":
        strokes = [(x + near, y + near, x + far, y + far), (x + near, y + far, x + far, y + near)]
        yield Lines(strokes, "paper", 0.09 * side)
    if mark == "ring":
        yield Circle(x + side / 2, y + side / 2, 0.24 * side, 0.07 * side)
    if mark == "query":
        yield Text(x + side / 2, y + side / 2, "?", 0.6 * side, bold=True)


def _contents(scene: Scene) -> Iterator[Item]:
    left, top = scene.columns.start, scene.rows.start
    size = label_size(scene)
    for tile, fill, label in scene.labelled():
        yield from labelled_tile(scene, tile, fill, label, size)
        for row, column in tile:
            if (mark := scene.marks.get((row, column))) == "cross":
                yield from _marked(mark, column - left + 0.2, row - top + 0.2, 0.6)
            elif mark:
                yield Circle(column - left + 0.5, row - top + 0.5, 0.24, 0.07)
    for (row, column), number in scene.numbers.items():
        yield Text(column - left + 0.5, row - top + 0.5, str(number), size)
    for (row, column), (fill, text) in scene.patches.items():
        x, y, mark = column - left, row - top, scene.marks.get((row, column))
        if text:
            ink = "paper" if fill == "black" else "ink"
            aside = 0.12 * bool(mark)
            crowns = scene.crowns.get((row, column), 0)
            down, most = (0.14, 0.32) if crowns else (aside, 0.42)
            yield Text(x + 0.5 - aside, y + 0.5 + down, text, min(most, 1.2 / len(text)), ink)
            yield from (
                _crown(x + 0.5 + 0.27 * (n - (crowns - 1) / 2), y + 0.2) for n in range(crowns)
            )
        if mark:  # small, so that the patch still shows
            corner = (x + 0.53, y + 0.03, 0.44) if text else (x + 0.2, y + 0.2, 0.6)
            yield from _marked(mark, *corner, outline=0.02)


def _crown(middle: float, top: float) -> Item:
    points = [(-2, 4), (-2, 0), (-1, 2), (0, 0), (1, 2), (2, 0), (2, 4)]
    return Area([[(middle + 0.05 * x, top + 0.06 * y) for x, y in points]], "ink")


def _frames(scene: Scene) -> Iterator[Item]:
    """Each is a dark line on a light one, which shows on any fill."""
    left, top = scene.columns.start, scene.rows.start
    for tile in scene.frames:
        paths = outline([(column - left, row - top) for row, column in tile], 0.07)
        sides = [(*a, *b) for path in paths for a, b in pairwise([*path, path[0]])]
        yield Lines(sides, "paper", 0.2)
        yield Lines(sides, "frame", 0.12)


def label_size(scene: Scene) -> float:
    """A font size at which each number fits across one cell."""
    longest = max((len(str(text)) for text in (*scene.labels, *scene.numbers.values())), default=1)
    return min(0.42, 1.2 / max(longest, 1))


def labelled_tile(scene: Scene, tile: Placement, fill: str, label: str, size: float) -> list[Item]:
    row, column = middle(tile)
    text = Text(column - scene.columns.start + 0.5, row - scene.rows.start + 0.5, label, size)
    return [_tile(scene, tile, fill, _GROUT), *[text] * bool(label)]


def grout(scene: Scene, tile: Placement) -> Item:
    return _tile(scene, tile, "black", -_GROUT)


def path_of(scene: Scene) -> Item:
    segments = [(x, y, right, down) for (y, x), (down, right) in pairwise(scene.path)]
    return Lines([*segments], "cross", 0.16)


def _tile(scene: Scene, tile: Placement, fill: str, gap: float) -> Item:
    """The tile, drawn in by `gap` on every side."""
    left, top = scene.columns.start, scene.rows.start
    if not is_rectangle(tile):
        return Area(outline([(column - left, row - top) for row, column in tile], gap), fill)
    rows, columns = extent(tile)
    x, y, width, height = columns[0] - left, rows[0] - top, len(columns), len(rows)
    return Box(x + gap, y + gap, width - 2 * gap, height - 2 * gap, fill, radius=0.12)


def _axes(scene: Scene, zoom: float) -> Iterator[Item]:
    size = 0.3 * zoom
    room = int(1 / (0.7 * size)) if size < 0.7 else 0
    step = axis_step(max(scene.rows.stop, scene.columns.stop) - 1, room)
    while step > 1 and step < 3 * size:
        step *= 10 if step == 10 else 2
    for x, column in enumerate(scene.columns):
        if column % step == 0 or column == 1:
            yield Text(x + 0.5, -1.1 * size, str(column), size, "grey")
    for y, row in enumerate(scene.rows):
        if row % step == 0 or row == 1:
            yield Text(-0.7 * size, y + 0.5, str(row), size, "grey", "end")


def number(value: float) -> str:
    """A length as SVG and TeX both read it: no exponent, and no needless digits."""
    return f"{value:.3f}".rstrip("0").rstrip(".")
