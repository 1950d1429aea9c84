"""What a picture shows, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from tilecheck.board.cells import Cell, Placement, Region, is_black, neighbours

Mark = Literal["black", "white", "cross", "ring", "query"]
# Light enough for black text. Dominoes take the first when they lie across, and else the second.
TINTS = ("across", "down", "green", "pink", "violet", "teal", "orange", "olive")
# Each direction has a dark fill and a light one, which differ in black-and-white print too.
DOMINO_TYPES = (
    ("brick", "across, with its black cell on the left"),
    ("sun", "across, with its black cell on the right"),
    ("sky", "down, with its black cell on top"),
    ("green", "down, with its black cell below"),
)


@dataclass(frozen=True)
class Scene:
    """The part of `region` in these `rows` and `columns`, with tiles or marks on it.

    `insets` are small scenes to stand beside it, each with its title as a caption. `patches`
    give cells a fill and a short text. `frames` are tiles in outline, with those cells showing.
    """

    region: Region
    rows: range
    columns: range
    tiles: Sequence[Placement] = ()
    labels: Sequence[int | str] = ()  # one for each tile, or none
    fills: Sequence[str] = ()  # one for each tile
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    numbers: Mapping[Cell, int] = field(default_factory=dict)
    tints: Mapping[int, str] = field(default_factory=dict)  # the fill behind each number
    title: str = ""
    legend: Sequence[tuple[str | None, str]] = ()  # a mark or a fill, and what it means
    insets: Sequence[Scene] = ()
    path: Sequence[tuple[int, int]] = ()  # along the grid's lines: steps south and east of (1,1)
    patches: Mapping[Cell, tuple[str, str]] = field(default_factory=dict)
    frames: Sequence[Placement] = ()
    crowns: Mapping[Cell, int] = field(default_factory=dict)  # up to three, on a patch

    def labelled(self) -> Iterator[tuple[Placement, str, str]]:
        """Each tile with its fill and its label."""
        labels = map(str, self.labels or [""] * len(self.tiles))
        return zip(self.tiles, self.fills, labels, strict=True)

    @property
    def has_walls(self) -> bool:
        """Whether a drawing in characters is worth the lines between the rows."""
        return bool(self.tiles or self.path or self.frames)

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self.rows and cell[1] in self.columns


def extent(cells: Sequence[Cell]) -> tuple[range, range]:
    """The rows and the columns of the smallest rectangle around `cells`."""
    rows, columns = [row for row, _ in cells], [column for _, column in cells]
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)


def is_horizontal(tile: Placement) -> bool:
    return tile[0][0] == tile[-1][0]


def is_all_dominoes(tiles: Sequence[Placement]) -> bool:
    return all(len(tile) == 2 for tile in tiles)


def is_rectangle(tile: Placement) -> bool:
    rows, columns = extent(tile)
    return len(rows) * len(columns) == len(tile)


def middle_cell(tile: Placement) -> Cell:
    row, column = (sum(axis) / len(tile) for axis in zip(*tile, strict=True))
    return min(tile, key=lambda cell: (cell[0] - row) ** 2 + (cell[1] - column) ** 2)


def middle(tile: Placement) -> tuple[float, float]:
    """The row and the column at which a label stands."""
    if not is_rectangle(tile):
        return middle_cell(tile)
    return (tile[0][0] + tile[-1][0]) / 2, (tile[0][1] + tile[-1][1]) / 2


def told_apart(tiles: Sequence[Placement]) -> list[int]:
    """A small number for each tile, different from its neighbours'."""
    at: dict[Cell, int] = {}
    for tile in tiles:
        taken = {at.get(near) for cell in tile for near in neighbours(cell)}
        at.update(dict.fromkeys(tile, next(n for n in count() if n not in taken)))
    return [at[tile[0]] for tile in tiles]


def fills_for(tiles: Sequence[Placement], kinds: Sequence[int] | None = None) -> list[str]:
    """By kind if there are a few kinds, by direction for dominoes, and else to tell tiles apart."""
    if kinds and 1 < len(set(kinds)) <= len(TINTS):
        tint = dict(zip(sorted(set(kinds)), TINTS, strict=False))
        return [tint[kind] for kind in kinds]
    if is_all_dominoes(tiles):
        return [TINTS[not is_horizontal(tile)] for tile in tiles]
    return [TINTS[number % len(TINTS)] for number in told_apart(tiles)]


def domino_type(domino: Placement) -> int:
    """Its place in `DOMINO_TYPES`."""
    return 2 * (not is_horizontal(domino)) + (not is_black(domino[0]))


def axis_step(last: int, room: int) -> int:
    """Label every line if its number fits in `room` digits, and otherwise every fifth or tenth."""
    digits = len(str(last))
    return 1 if digits <= room else 5 if digits <= 4 else 10
