"""Things to count under a tile, what the tiles on a board really cover, and the weights rule."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from math import lcm
from typing import NamedTuple

from tilecheck.board.cells import Cell, Placement, Region
from tilecheck.board.tiles import Shape, Tile, shape_of
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.linear import Row, clash_in_remainder, clash_in_size
from tilecheck.kernel import Weights
from tilecheck.kernel.position import Position

MAX_SORTS = 50_000  # different things that one tile might cover

Group = tuple[int, str]  # a kind of tile, and "horizontal", "vertical" or ""
Vector = tuple[int, ...]


@dataclass(frozen=True)
class Measure:
    """A number for each cell: 0 unless it is in one of the `classes`."""

    classes: tuple[tuple[int, Region], ...]
    name: str = field(default="cell", compare=False)  # what one of it is called; "" for a weight
    is_marking: bool = field(default=False, compare=False)  # it names no colour or weight

    def total(self, cells: Region) -> int:
        return sum([weight * len(members & cells) for weight, members in self.classes])


class Sort(NamedTuple):
    """Tiles that are alike for a count. `values` has what one covers of each measure."""

    group: Group
    values: Vector


class Site(NamedTuple):
    """The cells still to cover, and the tiles still to use."""

    region: Region
    tiles: tuple[Tile, ...]


def direction_of(shape: Shape) -> str:
    columns = [column for _, column in shape]
    width, height = max(columns) - min(columns), shape[-1][0]
    return "horizontal" if width > height else "vertical" if height > width else ""


@lru_cache(maxsize=64)
def groups_of(tiles: tuple[Tile, ...]) -> tuple[Group, ...]:
    found = [(k, direction_of(s)) for k, t in enumerate(tiles) if t.count != 0 for s in t.shapes]
    return tuple(dict.fromkeys(found))


def vectors_at(region: Region, measures: Sequence[Measure]) -> dict[Cell, Vector]:
    tables = [{c: w for w, cells in measure.classes for c in cells} for measure in measures]
    return {cell: tuple([table.get(cell, 0) for table in tables]) for cell in region}


@lru_cache(maxsize=128)
def real_sorts(site: Site, measures: tuple[Measure, ...]) -> dict[Sort, Placement]:
    """One tile of each sort that fits on the site."""
    at, cells = vectors_at(site.region, measures), sorted(site.region)
    found: dict[Sort, Placement] = {}
    for kind, tile in enumerate(site.tiles):
        seen: dict[tuple[Vector, ...], None] = {}
        for shape in tile.shapes if tile.count != 0 else ():
            group = kind, direction_of(shape)
            seen.clear()
            for placement in Position(site.region, [Tile((shape,))]).placements(0, cells):
                covered = tuple([at[cell] for cell in placement])
                if covered not in seen:
                    seen[covered] = None
                    found.setdefault(
                        Sort(group, tuple(map(sum, zip(*covered, strict=True)))), placement
                    )
            if len(found) > MAX_SORTS:
                raise Beyond("The tiles can cover too many different combinations to check.")
    return found


@lru_cache(maxsize=128)
def thinkable_sorts(site: Site, measures: tuple[Measure, ...]) -> tuple[Sort, ...]:
    """What a tile might cover for all that its size says, with no look at its shape."""
    singles = sorted(set(vectors_at(site.region, measures).values()))
    by_size = [{(0,) * len(measures)}]
    for _ in range(max([tile.size for tile in site.tiles], default=0)):
        if len(by_size[-1]) * len(singles) > 10 * MAX_SORTS:
            raise Beyond("The colouring has too many colours or weights to check.")
        by_size.append({tuple(map(int.__add__, a, b)) for a in by_size[-1] for b in singles})
    groups = groups_of(site.tiles)
    if sum(len(by_size[site.tiles[kind].size]) for kind, _ in groups) > MAX_SORTS:
        raise Beyond("The colouring has too many colours or weights to check.")
    return tuple(Sort(g, v) for g in groups for v in sorted(by_size[site.tiles[g[0]].size]))


def group_of(kind: int, placement: Placement) -> Group:
    return kind, direction_of(shape_of(placement))


@lru_cache(maxsize=128)
def weights_from(site: Site, measures: tuple[Measure, ...]) -> Weights | None:
    """A certificate that uses only these measures, the area, and the counts of the tiles."""
    measures = (*measures, Measure(((1, site.region),)))
    sorts = list(real_sorts(site, measures))
    counted = {kind: tile.count for kind, tile in enumerate(site.tiles) if tile.count is not None}
    rows = [
        Row(tuple([sort.values[i] for sort in sorts]), measure.total(site.region))
        for i, measure in enumerate(measures)
    ]
    rows += [
        Row(tuple([int(sort.group[0] == kind) for sort in sorts]), count)
        for kind, count in counted.items()
    ]
    by_size = clash_in_size(tuple(rows))
    multipliers = by_size or clash_in_remainder(tuple(rows))
    if multipliers is None:
        return None
    scale = lcm(*[Fraction(y).denominator for y in multipliers])
    whole = [-int(y * scale) for y in multipliers]
    classes: dict[int, list[Cell]] = {}
    for cell, vector in vectors_at(site.region, measures).items():
        classes.setdefault(sum(map(int.__mul__, whole, vector)), []).append(cell)
    return Weights(
        tuple((weight, tuple(sorted(cells))) for weight, cells in sorted(classes.items())),
        None if by_size else scale,
        tuple(zip(counted, whole[len(measures) :], strict=True)),
    )
