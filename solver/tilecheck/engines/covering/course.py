"""The choices at each place of a sweep, for all tilings or for those of a special sort.

A tiling that a symmetry fixes is made of whole orbits of tiles, which cover whole orbits of cells.
So the places are then orbits of cells, and a step lays an orbit of tiles. For fault-free tilings,
each step also names the inner lines that it crosses.
"""

from collections import Counter
from typing import NamedTuple

from tilecheck.board.cells import Line, lines_through
from tilecheck.board.symmetry import Symmetry
from tilecheck.engines.clock import Effort
from tilecheck.engines.covering.sweep import Laid, Move, Sweep

Needs = tuple[tuple[int, int], ...]  # fields of the sweep's stock, and what to take from each


class Step(NamedTuple):
    cells: int  # the places covered, as bits from the step's own place on
    needs: Needs
    lines: int  # bit i for the course's line i
    move: Move  # of the sweep; with a symmetry, the first tile of the orbit


class Course:
    """`due[place]` has the bits of the lines that no later step crosses."""

    def __init__(
        self,
        sweep: Sweep,
        effort: Effort,
        symmetry: Symmetry | None = None,
        fault_free: bool = False,
    ) -> None:
        self.sweep = sweep
        self._symmetry = None if symmetry is None or symmetry.is_identity else symmetry
        cells = list(map(sweep.cell, range(len(sweep.squares))))
        self._place = {cell: place for place, cell in enumerate(cells)} if fault_free else {}
        self._firsts = list(range(len(cells)))  # for each place, its first place in the sweep
        if self._symmetry is not None:
            self._place, self._firsts = {}, []
            for first, cell in enumerate(cells):
                if cell not in self._place:
                    while cell not in self._place:
                        self._place[cell] = len(self._firsts)
                        cell = self._symmetry.image[cell]
                    self._firsts.append(first)
        self.lines: list[Line] = lines_through(cells) if fault_free else []
        self._bit = {line: 1 << number for number, line in enumerate(self.lines)}
        self._one = [self._needs([kind]) for kind in range(len(sweep.unit))]
        self.steps: list[list[Step]] = []
        for place in range(len(self._firsts)):
            self.steps.append(self._steps(place))
            effort.spend(3 * len(self.steps[-1]))
        self.span = max((s.cells.bit_length() for steps in self.steps for s in steps), default=1)
        self.due, later = [0] * len(self.steps), 0
        for place in reversed(range(len(self.steps) if self.lines else 0)):
            for step in self.steps[place]:
                self.due[place] |= step.lines & ~later
            later |= self.due[place]
        if self.lines:  # a line that no tile crosses fails at once
            self.due[0] |= (1 << len(self.lines)) - 1 & ~later

    def neighbours(self, place: int, first: int) -> list[int]:
        """The places of a cell's neighbours, without those before `first`."""
        if self._symmetry is None:
            return self.sweep.neighbours(place, first)
        around = self.sweep.neighbours(self._firsts[place], 0)
        places = {self._place[self.sweep.cell(near)] for near in around}
        return [near for near in places if near >= first]

    def laid(self, place: int, step: Step) -> Laid:
        return self.sweep.laid([(self._firsts[place], step.move)])[0]

    def _steps(self, place: int) -> list[Step]:
        first, found = self._firsts[place], []
        moves = self.sweep.moves(first)
        if not self._place:
            return [Step(move[1], self._one[move[0]], 0, move) for move in moves]
        for move in moves:
            (tile,) = self.sweep.laid([(first, move)])
            orbit = [tile] if self._symmetry is None else self._symmetry.orbit(*tile)
            places = {self._place[cell] for cell in tile[1]}
            # Just one tile of an orbit lies on the first cell of the first place that it covers.
            if orbit is not None and min(places) == place:
                lines = {self._bit.get(n, 0) for _, cells in orbit for n in lines_through(cells)}
                cells = sum(1 << other - place for other in places)
                found.append(Step(cells, self._needs([k for k, _ in orbit]), sum(lines), move))
        return found

    def _needs(self, kinds: list[int]) -> Needs:
        field, unit = self.sweep.field, self.sweep.unit
        return tuple((field[k], n * unit[k]) for k, n in Counter(kinds).items() if unit[k])
