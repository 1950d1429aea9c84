"""Turn a counterexample into scenes, cropped to what matters."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from tilecheck.board.cells import Cell, Placement, Region
from tilecheck.errors import plural, printable
from tilecheck.grading.marks import Sketch
from tilecheck.pictures.scene import TINTS, Mark, Scene, extent, fills_for

_AROUND = 3  # squares shown on each side of what matters
_LEAST = 8  # rows and columns of a cropped board
_MOST_SCENES = 4
_LONGEST_TEXT = 7  # on a cell
_FILLS = {"black": "black", "white": "white", "dark": "black", "light": "white"}
_FILLS |= {name: name for name in ("red", "green", "pink", "violet", "teal", "orange", "olive")}
_FILLS |= {"blue": "down", "yellow": "across", "purple": "violet", "grey": "grid", "gray": "grid"}
_FILLS |= {"marked": "across", "shaded": "grid"}


@dataclass(frozen=True)
class Drawn:
    """One scene, or several if the tiles to look at overlap. `key` explains their letters, and
    says what is left out."""

    scenes: tuple[Scene, ...]
    key: str


def drawn(sketch: Sketch, rows: int, columns: int) -> Drawn:
    """No scene has more than this many `rows` and `columns`."""
    if not sketch.region:
        return Drawn((), "")
    groups = _apart(sketch.shown)
    looks = _looks(sketch.colours.values())
    scenes = [_scene(sketch, group, looks, rows, columns) for group in groups[:_MOST_SCENES]]
    named = [f"{text} is {name}" for name, (_, text) in looks.items() if text not in ("", name)]
    notes = [", ".join(named[:12]) + "."] * bool(named)
    board = _extent(sketch.region)
    if any(_cuts_off(scene, board) for scene in scenes):
        notes.append("Only part of the board is shown.")
    unseen = sum(not any(s.shows(c) for s in scenes) for c in (*sketch.crosses, *sketch.rings))
    if unseen:
        notes.append(f"Not shown: {plural(unseen, 'more cell')} with a cross or a ring.")
    if left := sum(map(len, groups[_MOST_SCENES:])):
        notes.append(f"Not shown: {plural(left, 'more tile')}.")
    return Drawn(tuple(scenes), " ".join(notes))


def _cuts_off(scene: Scene, board: tuple[range, range]) -> bool:
    return not all(scene.shows((board[0][end], board[1][end])) for end in (0, -1))


def _apart(tiles: Sequence[Placement]) -> list[list[Placement]]:
    """Groups in which no two tiles overlap, since outlines that cross cannot be read."""
    groups: list[tuple[list[Placement], set[Cell]]] = [([], set())]
    for tile in tiles:
        group = next((group for group in groups if group[1].isdisjoint(tile)), None)
        if group is None:
            groups.append(group := ([], set()))
        group[0].append(tile)
        group[1].update(tile)
    return [group for group, _ in groups]


def _looks(colours: Iterable[str]) -> dict[str, tuple[str, str]]:
    """A fill and a text for each colour. Only black and white go without text, being told apart
    in print as well."""
    names = sorted(set(colours) - {"unmarked"}, key=lambda name: (len(name), name))
    taken = {_FILLS.get(name.lower()) for name in names}
    spare = [tint for tint in TINTS if tint not in taken] or TINTS
    looks: dict[str, tuple[str, str]] = {}
    for name in names:
        fill = _FILLS.get(name.lower()) or spare[len(looks) % len(spare)]
        text = "" if name.lower() in ("black", "white") else printable(name)
        if text[2:] and not name.lstrip("-").isdigit():
            used = {*names, *(text for _, text in looks.values()), *"B" * ("black" in taken)}
            short = (text[:n].capitalize() for n in range(1, _LONGEST_TEXT))
            text = next((each for each in short if each not in used), str(len(looks)))
        looks[name] = fill, text
    return looks


def _scene(
    sketch: Sketch,
    shown: Sequence[Placement],
    looks: dict[str, tuple[str, str]],
    most_rows: int,
    most_columns: int,
) -> Scene:
    focus = [cell for tile in shown for cell in tile] + [*sketch.crosses, *sketch.rings]
    focus = focus or [cell for tile in reversed(sketch.laid) for cell in tile]
    focus = focus or [(max(south, 1), max(east, 1)) for south, east in sketch.cut]
    board = _extent(sketch.region)
    if not focus and (board[0].stop > most_rows or board[1].stop > most_columns):
        focus = [min(sketch.region)]
    rows = _span(board[0], [row for row, _ in focus], most_rows)
    columns = _span(board[1], [column for _, column in focus], most_columns)
    view = {(row, column) for row in rows for column in columns}
    patches = {}
    for cell in sorted(view & sketch.region) if sketch.colours or sketch.weights else ():
        fill, text = looks.get(sketch.colours.get(cell, ""), ("", ""))
        if (weight := sketch.weights.get(cell)) is not None:
            text = f"{text}:{_short(weight)}" if text else _short(weight)
            fill = fill or (TINTS[weight < 0] if weight else "cell")
        if fill:
            patches[cell] = fill, text
    marks: dict[Cell, Mark] = {cell: "ring" for cell in sketch.rings if cell in view}
    marks.update({cell: "cross" for cell in sketch.crosses if cell in view})
    laid = _clipped(sketch.laid, view)
    covered = {cell for tile in laid for cell in tile}
    return Scene(
        sketch.region,
        rows,
        columns,
        tiles=laid,
        fills=["grid"] * len(laid) if patches else fills_for(laid),
        marks=marks,
        path=_cut(sketch.cut, rows, columns),
        patches={cell: patch for cell, patch in patches.items() if cell not in covered},
        frames=_clipped(shown, view),
    )


def _short(weight: int) -> str:
    return str(weight) if abs(weight) < 10 ** (_LONGEST_TEXT - 1) else "-" * (weight < 0) + "big"


@lru_cache(maxsize=16)
def _extent(region: Region) -> tuple[range, range]:
    return extent(list(region))


def _span(board: range, focus: Sequence[int], most: int) -> range:
    """The rows, or the columns, to show: all if they fit, or else those around `focus`.

    If even that is too many, the first of `focus` has its way. A student's tile may stick out.

    >>> _span(range(1, 9), [9], 12), _span(range(1, 99), [50, 51], 12)
    (range(1, 10), range(47, 55))
    """
    whole = range(min([1, *focus]), max([board[-1], *focus]) + 1)
    if len(whole) <= most:
        return whole
    low = high = focus[0] if focus else board[0]
    for each in focus:
        if max(high, each) - min(low, each) < most:
            low, high = min(low, each), max(high, each)
    length = min(most, max(_LEAST, high - low + 1 + 2 * _AROUND))
    start = low - (length - (high - low + 1)) // 2
    start = max(whole.start, min(start, whole.stop - length))
    return range(start, start + length)


def _clipped(tiles: Iterable[Placement], view: set[Cell]) -> list[Placement]:
    return [tuple(sorted(view.intersection(tile))) for tile in tiles if not view.isdisjoint(tile)]


def _cut(path: Sequence[tuple[int, int]], rows: range, columns: range) -> list[tuple[int, int]]:
    """The first stretch of the cut that is in view, measured from the view's corner."""
    points = list(path[:1])
    for (south, east), (further, beyond) in pairwise(path):
        steps = max(abs(further - south), abs(beyond - east))
        down, across = (further - south) // max(steps, 1), (beyond - east) // max(steps, 1)
        points += [(south + i * down, east + i * across) for i in range(1, steps + 1)]
    stretch: list[tuple[int, int]] = []
    for south, east in points:
        y, x = south - rows.start + 1, east - columns.start + 1
        if 0 <= y <= len(rows) and 0 <= x <= len(columns):
            stretch.append((y, x))
        elif stretch:
            break
    return stretch
