"""What is true of a board, whatever the solver and however fast the machine.

A trait may run out of time, or be `Undecided`. It never guesses, since the boards that students
get depend on it.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from tilecheck.api import deciding
from tilecheck.api.assignments import textbook
from tilecheck.api.findings import Findings
from tilecheck.board.grid import Board
from tilecheck.board.symmetry import symmetries
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.board.topology import count_pieces
from tilecheck.engines import matching
from tilecheck.engines.bits import lowest
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.covering import search
from tilecheck.engines.covering.sweep import Sweep, loosened
from tilecheck.engines.portfolio import Answer, decide_quickly, find_quick_obstacle
from tilecheck.engines.refuting import area
from tilecheck.engines.refuting.case_tree import fewest, ways_to_cover
from tilecheck.engines.refuting.puzzle import Puzzle, Spot
from tilecheck.errors import OutOfTime

FEW_STEPS = 60  # in a proof by cases that counts as short
MOST_STEPS = 1000  # in one that a student could be asked for
_FIRST_SEARCHES = (2_000, 2_000, 2_000, 2_000, 100_000)  # units of effort, in turn


class Undecided(OutOfTime):
    """More time would not help: the question is past what the solvers take."""


class Traits:
    def __init__(self, board: Board, entries: tuple[Entry, ...], clock: Clock) -> None:
        self.board, self.entries, self.clock = board, entries, clock
        self.tiles = tiles_of(entries)
        self.dominoes = self.tiles == DOMINOES

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.of(self.board, self.tiles)

    @cached_property
    def pieces(self) -> int:
        return count_pieces(self.board)

    @cached_property
    def wrong_area(self) -> bool:
        rest = self.board.area - sum((tile.count or 0) * tile.size for tile in self.tiles)
        unit = math.gcd(*(tile.size for tile in self.tiles if tile.count is None))
        return rest < 0 or bool(rest % unit if unit else rest)

    @cached_property
    def plain_reason(self) -> str | None:
        """The first that holds of the reasons that need no search."""
        if self.wrong_area:
            return "area"
        if area.find_plain_obstacle(self.puzzle):
            return "misfit"  # a cell under no tile, or a tile that lies nowhere
        for reason, white in (("marking", 0), ("colouring", -1)):
            if textbook.refutes(self.board, self.tiles, white):
                return reason
        return None

    def ladder(self) -> Iterator[object]:
        """Equal for two boards with the same verdict and the same simplest reason for it.

        The cheap steps come first, so that most boards of another kind are told without a search.
        """
        yield self.pieces
        yield self.plain_reason
        if self.plain_reason is None:
            yield self.tileable
            if not self.tileable:
                yield self.after_forced is None
                if self.after_forced is not None:
                    yield (short := self.has_tree(FEW_STEPS))
                    yield short or self.has_weights

    @cached_property
    def tileable(self) -> bool:
        if self.plain_reason:
            return False
        self.clock.check()
        if self.dominoes:
            return matching.find_maximum_matching(self.board, self.clock).is_perfect()
        supply = loosened(self.board.area, self.tiles)
        for turn, units in enumerate(_FIRST_SEARCHES):
            with suppress(Exhausted):
                sweep = Sweep(self.board, self.tiles, supply, turn)
                return search.find_tiling(sweep, Effort(units, self.clock)) is not None
        return self.findings.verdict == "tileable"

    @cached_property
    def findings(self) -> Findings:
        """The kernel's verdict, with a tiling or the simplest reason."""
        engine = "matching" if self.dominoes else "auto"
        found = deciding.decide(self.board, self.entries, engine, self.clock)
        if found.verdict == "unknown":
            raise Undecided(found.why_unknown)
        return found

    def proved(self) -> str:
        """The kernel's verdict by any proof. `tileable` then needs no search of its own."""
        board, answer = self.board, None
        if not self.dominoes:
            obstacle = (
                find_quick_obstacle(board, self.tiles, self.clock) if self.plain_reason else None
            )
            answer = (
                Answer("search", obstacle)
                if obstacle
                else decide_quickly(board, self.tiles, self.clock)
            )
        found = (
            deciding.findings_of(answer, board, self.entries, self.clock)
            if answer
            else self.findings
        )
        self.tileable = found.verdict == "tileable"
        return found.verdict

    @cached_property
    def after_forced(self) -> Puzzle | None:
        return self._forced(self.puzzle)

    def _forced(self, puzzle: Puzzle) -> Puzzle | None:
        """With every forced tile laid, or None at a dead end. The order makes no difference."""
        while puzzle.bare and len(spots := self._tightest(puzzle)) < 2:
            if not spots:
                return None
            puzzle = puzzle.after(spots[0])
        return puzzle

    def has_tree(self, most: int) -> bool:
        """Whether `most` steps of cases and forced tiles refute the board.

        Each step takes the first cell that has the fewest ways, so that the size is the board's.
        """
        todo = [self.puzzle]
        for _ in range(most):
            if not (puzzle := todo.pop()).bare:
                return False
            todo += map(puzzle.after, self._tightest(puzzle))
            if not todo:
                return True
        return False

    def _tightest(self, puzzle: Puzzle) -> list[Spot]:
        self.clock.check()
        return puzzle.spots(lowest(fewest(ways_to_cover(puzzle), puzzle.bare)))

    @cached_property
    def has_choice(self) -> bool:
        """Whether some cell can be covered in two ways."""
        return any(ways_to_cover(self.puzzle)[1:])

    @cached_property
    def has_mirrored_cases(self) -> bool:
        """Whether a symmetry takes one way to cover some cell to another way to cover it."""
        return any(alike > 1 for _, alike, _ in self._ways())

    @cached_property
    def is_forced_by_symmetry(self) -> bool:
        """Whether all the ways to cover some cell are alike, and one forces a dead end."""
        only = (spot for spot, alike, ways in self._ways() if alike == ways > 1)
        return any(self._forced(self.puzzle.after(spot)) is None for spot in only)

    def _ways(self) -> Iterator[tuple[Spot, int, int]]:
        """Each way to cover each cell, with the numbers of its images there and of all ways."""
        puzzle, moves = self.puzzle, symmetries(self.board.cells, self.tiles)
        for row, column in sorted(self.board.cells) if moves[1:] else ():
            self.clock.check()
            spots = puzzle.spots(row * puzzle.width + column)
            ways = [(kind, frozenset(tile)) for kind, tile in map(puzzle.laid, spots)]
            for spot, (kind, tile) in zip(spots, ways, strict=True):
                images = {(kind, frozenset(map(move.__getitem__, tile))) for move in moves}
                yield spot, len(images.intersection(ways)), len(ways)

    @cached_property
    def has_weights(self) -> bool:
        """Whether one step of the kernel's weights refutes the board, which must be untileable."""
        from tilecheck.api.assignments import weighing

        # For dominoes, Hall's theorem gives weights whenever there is no tiling.
        return (
            self.dominoes
            or bool(self.plain_reason)
            or weighing.has_weights(self.puzzle, self.clock)
        )

    @cached_property
    def has_marking(self) -> bool:
        """The same, with no weights but 0 and 1. For dominoes, König's theorem gives those."""
        from tilecheck.api.assignments import weighing

        if self.dominoes or self.plain_reason in ("area", "misfit", "marking"):
            return True
        return self.has_weights and weighing.has_marking(self.puzzle, self.clock)
