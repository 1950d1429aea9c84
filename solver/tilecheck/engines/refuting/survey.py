"""What the board and the tiles look like under a colouring."""

from collections import Counter
from dataclasses import dataclass

from tilecheck.board.cells import Cell, Placement
from tilecheck.engines.bits import lowest, repeated, squares
from tilecheck.engines.clock import Effort
from tilecheck.engines.covering.sweep import Laid
from tilecheck.engines.refuting.patterns import Table
from tilecheck.engines.refuting.puzzle import Puzzle

Profile = tuple[int, ...]  # the colours under a tile, sorted
_FEW_CELLS = 4  # to a period; with fewer, listing every tile is quicker than sifting them


@dataclass(frozen=True)
class Group:
    """Tiles of one size. `number` of them must be used, or it is None if that is not known.

    A counted kind is a group alone. The unlimited kinds are grouped by size, and if they all
    have one size, the area tells their number.
    """

    kinds: tuple[int, ...]
    size: int
    number: int | None
    counted: bool


@dataclass(frozen=True)
class Survey:
    """`amounts` counts the bare cells of each colour. `profiles` has a sample of each."""

    table: Table
    amounts: dict[int, int]
    profiles: dict[Group, dict[Profile, Placement]]
    free_area: int


class Surveyor:
    """For a position in which each counted kind that is left fits somewhere."""

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        self.puzzle, self.effort = puzzle, effort
        self._group = {kind: group for group in _groups(puzzle) for kind in group.kinds}
        self._periods: dict[tuple[int, int], tuple[Counter[Cell], list[Laid]]] = {}

    def survey(self, table: Table) -> Survey:
        period = rows, columns = len(table), len(table[0])
        if period not in self._periods:
            self._periods[period] = self._one_period(rows, columns)
        cells, tiles = self._periods[period]
        amounts: Counter[int] = Counter()
        for (row, column), number in cells.items():
            amounts[table[row][column]] += number
        profiles: dict[Group, dict[Profile, Placement]] = {g: {} for g in self._group.values()}
        for kind, tile in tiles:
            colours = sorted([table[(r - 1) % rows][(c - 1) % columns] for r, c in tile])
            profiles[self._group[kind]].setdefault(tuple(colours), tile)
        self.effort.spend(20 + sum(len(tile) for _, tile in tiles) / 4)
        return Survey(table, dict(sorted(amounts.items())), profiles, self.puzzle.free_area)

    def _one_period(self, rows: int, columns: int) -> tuple[Counter[Cell], list[Laid]]:
        """How many cells fall on each square of a period, and a tile of each form there."""
        puzzle = self.puzzle
        if puzzle.area < _FEW_CELLS * rows * columns:
            bare = puzzle.cells(puzzle.bare)
            self.effort.spend(sum(len(f.steps) * n.bit_count() for f, n in puzzle.fits.items()) / 4)
            tiles = [puzzle.laid((f, n)) for f, fits in puzzle.fits.items() for n in squares(fits)]
            return Counter(((r - 1) % rows, (c - 1) % columns) for r, c in bare), tiles
        cells: Counter[Cell] = Counter()
        tiles = []
        for column in range(columns):
            line = repeated(1 << column + 1, columns, puzzle.columns + 1)
            dots = repeated(line, rows * puzzle.width, (puzzle.rows + 1) * puzzle.width)
            for row in range(rows):
                self.effort.spend(len(puzzle.fits) * (1 + 3 * puzzle.pass_cost))
                dots <<= puzzle.width
                if number := (puzzle.bare & dots).bit_count():
                    cells[row, column] = number
                for form, firsts in puzzle.fits.items():
                    if here := firsts & dots:
                        tiles.append(puzzle.laid((form, lowest(here))))
        return cells, tiles


def _groups(puzzle: Puzzle) -> list[Group]:
    groups = []
    free: dict[int, list[int]] = {}
    for kind in sorted({form.kind for form in puzzle.fits}):
        size, left = puzzle.tiles[kind].size, puzzle.supply[kind]
        if left is None:
            free.setdefault(size, []).append(kind)
        else:
            groups.append(Group((kind,), size, left, counted=True))
    for size, kinds in free.items():
        number, rest = divmod(puzzle.free_area, size)
        known = len(free) == 1 and not rest
        groups.append(Group(tuple(kinds), size, number if known else None, counted=False))
    return groups
