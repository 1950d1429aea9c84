"""Territories, bonuses and ties."""

from dataclasses import dataclass
from typing import NamedTuple

from tilecheck.board.cells import Cell
from tilecheck.games.kingdomino.kingdoms import Kingdom, joined

BONUSES = {"harmony": 5, "middle": 10}


class Territory(NamedTuple):
    terrain: str
    cells: list[Cell]
    crowns: int

    @property
    def points(self) -> int:
        return len(self.cells) * self.crowns


@dataclass(frozen=True)
class Score:
    """`bonuses` has the points for each that was asked for, which may be 0."""

    territories: list[Territory]
    bonuses: dict[str, int]

    @property
    def total(self) -> int:
        return sum(each.points for each in self.territories) + sum(self.bonuses.values())

    @property
    def standing(self) -> tuple[int, int, int]:
        """The higher wins: by points, then by the largest territory, then by crowns."""
        largest = max((len(each.cells) for each in self.territories), default=0)
        return self.total, largest, sum(each.crowns for each in self.territories)


def score(kingdom: Kingdom, size: int = 5, bonuses: tuple[str, ...] = ()) -> Score:
    territories, left = [], dict(kingdom.squares)
    while left:
        terrain = left[first := min(left)].terrain
        cells = joined(first, (cell for cell in left if left[cell].terrain == terrain))
        territories.append(Territory(terrain, cells, sum(left.pop(c).crowns for c in cells)))
    gaps = [abs(a - b) for cell in kingdom.cells for a, b in zip(cell, kingdom.castle, strict=True)]
    earned = {"harmony": len(kingdom.cells) == size**2, "middle": max(gaps) <= size // 2}
    return Score(
        sorted(territories, key=lambda each: -each.points),
        {name: BONUSES[name] * earned[name] for name in bonuses},
    )
