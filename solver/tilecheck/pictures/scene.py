"""What a picture shows, whatever it is drawn with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tilecheck.board.cells import Cell, Placement, Region

Mark = Literal["black", "white", "cross", "ring"]


@dataclass(frozen=True)
class Scene:
    """The part of `region` in these `rows` and `columns`, with tiles or marks on it."""

    region: Region
    rows: range
    columns: range
    tiles: Sequence[Placement] = ()
    ranks: Sequence[int] = ()  # one for each tile
    marks: Mapping[Cell, Mark] = field(default_factory=dict)
    numbers: Mapping[Cell, int] = field(default_factory=dict)
    title: str = ""
    legend: Sequence[tuple[Mark | None, str]] = ()


def is_horizontal(tile: Placement) -> bool:
    return tile[0][0] == tile[-1][0]


def axis_step(last: int, room: int) -> int:
    """Label every line if its number fits in `room` digits, and otherwise every fifth or tenth."""
    digits = len(str(last))
    return 1 if digits <= room else 5 if digits <= 4 else 10
