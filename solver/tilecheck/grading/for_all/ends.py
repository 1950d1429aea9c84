"""Cases on how the end of a strip is covered."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.errors import Rejected
from tilecheck.grading.for_all.sequences import Wording
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.findings import DEPENDENT, Flaw, raised
from tilecheck.kernel.for_all.recurrences import EndCases, Equation, Laid, Strips
from tilecheck.kernel.position import Position

_MOST_DRAWN = 40  # columns
_MOST_TRIED = 5_000  # tiles at each width, in the search for a tiling to show


class Given(NamedTuple):
    """A tile by its `cells`, or so many that lie a certain way. It may lie `on` a named cell."""

    lying: str
    copies: int
    cells: tuple[Cell, ...]
    on: Cell | None


@dataclass
class _Level:
    """The tiles of one open case. `cell` is the one that its own cases are about."""

    tiles: list[Laid] = field(default_factory=list)
    cell: Cell | None = None
    asks: bool = False
    has_cases: bool = False
    finished: bool = False


class Casework:
    """For the strips with this `end`, which have `width` columns more than the letter gives."""

    def __init__(
        self, strips: Strips, end: Region, width: tuple[int, int], wording: Wording
    ) -> None:
        self.strips, self.end, self.width, self.wording = strips, end, width, wording
        self.levels = [_Level()]
        self.cases: list[tuple[Laid, ...]] = []
        self.faulty = self.unfinished = False

    @property
    def is_begun(self) -> bool:
        return bool(self.cases or self.levels[1:] or self.levels[0].tiles)

    def laid(self) -> list[Laid]:
        return [tile for level in self.levels for tile in level.tiles]

    def covered(self) -> Region:
        return self.end.union(*(cells for _, cells in self.laid()))

    def consider(self, cell: Cell | None) -> None:
        if cell and not (1 <= cell[0] <= self.strips.rows and cell[1] >= 1):
            raise Flaw("false", "That cell is not on the strip.")
        if self.levels[-1].finished and self.levels[1:]:
            self.close()
        self.levels[-1].cell, self.levels[-1].asks = cell, True

    def close(self) -> None:
        level = self.levels.pop()
        self.unfinished |= not (level.finished or level.has_cases)

    def open(self, ways: Sequence[Given]) -> None:
        """A case is one of the innermost split that it could belong to."""
        cells = {cell for way in ways for cell in way.cells}
        while self.levels[1:] and (
            not self.levels[-1].asks or self.levels[-1].finished or cells & self.covered()
        ):
            self.close()
        cell, self.levels[-1].has_cases = self.levels[-1].cell, True
        self.levels.append(_Level())
        self.lay(ways, cell, forced=False)

    def lay(self, ways: Sequence[Given], cell: Cell | None, forced: bool) -> None:
        for way in ways:
            for _ in range(way.copies):
                tile = self._tile(way, way.on or cell)
                if forced:
                    self._check_forced(tile, way.on)
                self.levels[-1].tiles.append(tile)

    def _bare(self, cell: Cell | None) -> Cell:
        """This cell, or else the first one that is bare."""
        covered = self.covered()
        if cell and cell not in covered:
            return cell
        return next(c for c in self.strips.columns(reach(covered) + 1) if c not in covered)

    def _options(self, cell: Cell) -> list[Laid]:
        width = cell[1] + max(tile.size for tile in self.strips.tiles)
        bare = frozenset(self.strips.columns(width)) - self.covered()
        position = Position(bare, self.strips.tiles)
        kinds = range(len(self.strips.tiles))
        return [(kind, cells) for kind in kinds for cells in position.placements(kind, [cell])]

    def _tile(self, way: Given, cell: Cell | None) -> Laid:
        given = way.cells
        found = [
            (kind, cells)
            for kind, cells in self._options(given[0] if given else self._bare(cell))
            if (sorted(given) == sorted(cells) if given else _lying(cells) == way.lying)
        ]
        if found and given and way.lying not in ("", _lying(given)):
            raise Flaw("false", f"{spell(*given)} is not {way.lying}.")
        if len(found) == 1:
            return found[0]
        if found:
            raise Flaw("not understood", "More than one tile lies like that. Give its cells.")
        sketch = self.sketch("This tile does not fit", shown=[given] * bool(given))
        raise Flaw("false", "No tile can lie there.", "bad-drawing", sketch)

    def check_options(self, ways: Sequence[Given], cell: Cell | None) -> None:
        """In a way with several tiles, the first must force the others."""
        self.consider(at := cell or self.levels[-1].cell)
        if cell in self.covered():
            raise Flaw("not understood", "That cell is covered or missing already.")
        cell = self._bare(at)
        named = [self._tile(way, cell) for way in ways]
        for way, tile in zip(ways, named, strict=True):
            self.levels.append(_Level([tile]))
            try:
                self.lay([way._replace(copies=way.copies - 1)], None, forced=True)
            finally:
                self.levels.pop()
        if others := [tile for tile in self._options(cell) if tile not in named]:
            sketch = self.sketch("Another tile fits", shown=[others[0][1]])
            raise Flaw("false", f"{spell(*others[0][1])} fits there too.", "missed-case", sketch)

    def _check_forced(self, tile: Laid, on: Cell | None) -> None:
        if on is not None and on not in tile[1]:
            raise Flaw("false", f"This tile does not cover {spell(on)}.")
        others = [
            [way for way in self._options(cell) if way != tile]
            for cell in ([on] if on else tile[1])
        ]
        if all(others):
            sketch = self.sketch("Another tile fits", shown=[others[0][0][1]])
            raise Flaw("false", f"{spell(*others[0][0][1])} fits there too.", "not-forced", sketch)

    def leaves(self) -> tuple[Region, int]:
        """Finish the open case. This is the end that it leaves, and the shift."""
        if not self.levels[-1].finished:
            self.levels[-1].finished = True
            self.cases.append(tuple(self.laid()))
        return self.strips.standard(self.covered())

    def sketch(self, caption: str, shown: Sequence[tuple[Cell, ...]] = ()) -> Sketch:
        """A tile that lies far off the strip is left out."""
        shown = [tile for tile in shown if all(max(map(abs, cell)) < 1000 for cell in tile)]
        width = min(max(reach(self.covered().union(*shown)), 1) + 3, _MOST_DRAWN)
        region = frozenset(self.strips.columns(width)) - self.end
        return Sketch(
            region, caption, laid=tuple(cells for _, cells in self.laid()), shown=tuple(shown)
        )

    def equation(self) -> tuple[EndCases, Equation]:
        while self.levels:
            self.close()
        if self.faulty:
            raise raised(DEPENDENT)
        if self.unfinished:
            words = "Say what each case leaves, as in: This leaves a board counted by a(n-1)."
            raise Flaw("unjustified", words, "stops-early")
        split = EndCases(self.end, tuple(self.cases))
        try:
            return split, self.strips.equation(split)[0]
        except Rejected as fault:
            raise self._counterexample("overlap" in fault.reason) from None

    def _counterexample(self, twice: bool) -> Flaw:
        """The smallest tiling that is in no case, or in two."""
        words, mistake = (
            ("in two cases", "overlapping-cases") if twice else ("in no case", "missed-case")
        )
        least = reach(self.end.union(*(cells for case in self.cases for _, cells in case)))
        slope, extra = self.width
        for width in (w for w in range(least, least + 8) if (w - extra) % slope == 0):
            for tiling in self._tilings(width):
                matches = sum(set(case) <= set(tiling) for case in self.cases)
                if matches > 1 if twice else not matches:
                    region = frozenset(self.strips.columns(width)) - self.end
                    sketch = Sketch(
                        region,
                        f"A tiling that is {words}",
                        laid=tuple(cells for _, cells in tiling),
                    )
                    size = f"{self.strips.rows}x{width}"
                    return Flaw(
                        "false" if twice else "unjustified",
                        f"This tiling of {size} is {words}.",
                        mistake,
                        sketch,
                    )
        return Flaw("unjustified", f"Some way to cover the end is {words}.", mistake)

    def _tilings(self, width: int) -> Iterator[list[Laid]]:
        """Those that a search of fixed effort finds."""
        cells = self.strips.columns(width)
        todo: list[tuple[Region, list[Laid]]] = [(self.end, [])]
        for _ in range(_MOST_TRIED):
            if not todo:
                return
            covered, laid = todo.pop()
            if (bare := next((cell for cell in cells if cell not in covered), None)) is None:
                yield laid
                continue
            for way in self.strips.ways(bare, covered):
                if reach(way[1]) <= width:
                    todo.append((covered.union(way[1]), [*laid, way]))


def reach(cells: Iterable[Cell]) -> int:
    return max((column for _, column in cells), default=0)


def _lying(cells: Sequence[Cell]) -> str:
    rows, columns = (len(set(axis)) for axis in zip(*cells, strict=True))
    if rows * columns != len(cells):
        return ""
    return "horizontal" if rows < columns else "vertical" if columns < rows else "square"
