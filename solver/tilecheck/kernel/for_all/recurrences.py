"""Recurrences for strips, by cases on how the left end is covered.

A strip has a fixed number of rows and some cells missing at its left end. That set is its *end*.
An equation says that a sum of multiples of counts is 0 for every large enough width w. Each count
is that of an end, and of w plus a shift.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from tilecheck.board.cells import Cell, Placement, Region
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import Rejected
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.data import check_plain
from tilecheck.kernel.position import Position, check_integer

MAX_STATES = 100_000
MAX_WIDTH = 200

Laid = tuple[int, Placement]  # a kind, and its cells in order
Equation = dict[tuple[Region, int], int]  # for an end and a shift, the multiple


@dataclass(frozen=True)
class EndCases:
    """Each tiling of a long enough strip with this end has the tiles of exactly one case."""

    end: Region
    cases: tuple[tuple[Laid, ...], ...]


@dataclass(frozen=True)
class Strips:
    rows: int
    tiles: tuple[Tile, ...]

    def __post_init__(self) -> None:
        check_plain(self)
        if type(self.rows) is not int or self.rows < 1:
            raise ValueError("a strip has rows")
        if any(tile.count is not None for tile in self.tiles):
            raise ValueError("a shorter strip has the same tiles only if there are any number")

    def ways(self, cell: Cell, covered: Region) -> Iterator[Laid]:
        """The tiles on a cell, where all earlier cells, column by column, are covered."""
        for kind, tile in enumerate(self.tiles):
            for shape in set(tile.shapes):
                x0, y0 = min((x, y) for y, x in shape)
                cells = tuple([(cell[0] + y - y0, cell[1] + x - x0) for y, x in shape])
                if covered.isdisjoint(cells) and all(1 <= row <= self.rows for row, _ in cells):
                    yield kind, cells

    def columns(self, width: int) -> list[Cell]:
        if width > MAX_WIDTH:
            raise Undecided
        return [(row, column) for column in range(1, width + 1) for row in range(1, self.rows + 1)]

    def standard(self, end: Region) -> tuple[Region, int]:
        """An end with the same counts, and the shift. Whole columns go, and a flip may sort it."""
        gone = 0
        while end.issuperset((row, gone + 1) for row in range(1, self.rows + 1)):
            gone += 1
        images = [sorted((row, column - gone) for row, column in end if column > gone)]
        shapes = [(shape, tile.shapes) for tile in self.tiles for shape in tile.shapes]
        if all(shape_of((-y, x) for y, x in shape) in kind for shape, kind in shapes):
            images.append(sorted((self.rows + 1 - row, column) for row, column in images[0]))
        return frozenset(min(images)), -gone

    def equation(self, split: EndCases) -> tuple[Equation, int]:
        """The count is the sum of the counts of what the cases leave, from this width on."""
        taken = [{cell for _, cells in case for cell in cells} for case in split.cases]
        reach = max((column for cells in (split.end, *taken) for _, column in cells), default=0)
        longest = max((abs(x) for tile in self.tiles for s in tile.shapes for _, x in s), default=0)
        cells = self.columns(width := reach + 2 * longest + 2)
        if not split.end <= set(cells):
            raise Rejected(None, "has an end that is not part of the strip")
        equation = Counter({self.standard(split.end): 1})
        for case, covered in zip(split.cases, taken, strict=True):
            position = Position(frozenset(cells) - split.end, self.tiles)
            for kind, placement in case:
                position.lay(kind, placement)
            equation[self.standard(split.end | covered)] -= 1
        cases = [{(kind, tuple(sorted(tile))) for kind, tile in case} for case in split.cases]
        todo: list[tuple[Region, frozenset[Laid]]] = [(split.end, frozenset())]
        for _ in range(MAX_STATES):
            if not todo:
                return dict(equation), width
            done, laid = todo.pop()
            bare = next((cell for cell in cells if cell not in done), None)
            matches = sum(case <= laid for case in cases)
            if matches == 1 and (bare is None or bare[1] > reach):
                continue  # no later tile lies on the cells of a case
            if bare is None:
                raise Rejected(None, "has cases that overlap" if matches else "misses a case")
            todo += [(done.union(way[1]), laid | {way}) for way in self.ways(bare, done)]
        raise Undecided


@lru_cache(maxsize=4096)
def count(strips: Strips, end: Region, width: int) -> int:
    """By trying every tile on each cell in turn."""
    cells = strips.columns(width)
    if width < 0 or not end <= set(cells):
        raise Rejected(None, f"counts a strip of {width} columns, which has no such end")
    layer = Counter({end: 1})
    for cell in cells:
        before, layer = layer, Counter()
        for covered, number in before.items():
            for _, tile in [(0, ())] if cell in covered else strips.ways(cell, covered):
                layer[covered.union(tile) - {cell}] += number
        if len(layer) > MAX_STATES:
            raise Undecided
    return layer[frozenset()]


@dataclass(frozen=True)
class Recurrence:
    """Term n counts the strip with this end and `stride * n + extra` columns.

    The claim is that the terms have these `values`, and that from n = `since` on, the sum of
    `weights[i]` times term n - i is 0.
    """

    strips: Strips
    end: Region
    stride: int
    extra: int
    weights: tuple[int, ...]
    since: int
    values: tuple[tuple[int, int], ...]

    def __post_init__(self) -> None:
        check_plain(self)
        numbers = (self.stride, self.extra, self.since, *self.weights, *sum(self.values, ()))
        if any(type(number) is not int for number in numbers):
            raise TypeError("the numbers in a recurrence are integers")
        if self.stride < 1 or not any(self.weights[:1]):
            raise ValueError("a strip grows with n, and a recurrence has a term n")

    def term(self, n: int) -> int:
        return count(self.strips, self.end, self.stride * n + self.extra)


@dataclass(frozen=True)
class RecurrenceTheorem:
    """Making one runs the check.

    Each of the `steps` is the number of one of the `splits`, a shift and a multiple. Those
    equations add up to `scale` times the claim. Widths too small for them are simply counted.
    """

    claim: Recurrence
    splits: Sequence[EndCases] = field(repr=False)
    steps: Sequence[tuple[int, int, int]] = field(repr=False)
    scale: int = 1

    def __post_init__(self) -> None:
        check_plain(self)
        claim, total, enough = self.claim, Counter[tuple[Region, int]](), 0
        equations = dict(enumerate(map(claim.strips.equation, self.splits)))
        for number in (self.scale, *(number for step in self.steps for number in step)):
            check_integer(number, "number")
        for number, shift, times in self.steps:
            if number not in equations:
                raise Rejected(None, f"uses equation {number}, which does not exist")
            equation, width = equations[number]
            enough = max(enough, width - shift)
            total.update({(end, at + shift): times * n for (end, at), n in equation.items()})
        end, shift = claim.strips.standard(claim.end)
        for back, weight in enumerate(claim.weights):
            total[end, shift - claim.stride * back] -= self.scale * weight
        if any(total.values()) or not self.scale:
            raise Rejected(None, "has equations that do not add up to the claim")
        n = claim.since
        while n == claim.since or claim.stride * n + claim.extra < enough:
            if sum(weight * claim.term(n - back) for back, weight in enumerate(claim.weights)):
                raise Rejected(None, f"has a recurrence that fails at {n}")
            n += 1
        for n, value in claim.values:
            if claim.term(n) != value:
                raise Rejected(None, f"has a wrong starting value at {n}")
