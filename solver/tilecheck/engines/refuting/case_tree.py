"""Refute a position by forced tiles and cases, closing each branch as early as possible.

The search covers next the cell that has the fewest ways. A branch ends at a cell that nothing
covers, at a piece of the wrong area, or, once it has grown, at weights. A tile that its branch
never relied on is dropped together with its sibling cases, so the proof keeps only what it needs.
A position that comes up again is not refuted again, which keeps a long strip's proof short.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from tilecheck.engines.bits import lowest, squares
from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.covering.sweep import Laid, Supply
from tilecheck.engines.obstacles import Obstacle
from tilecheck.engines.refuting import area
from tilecheck.engines.refuting.puzzle import Puzzle, Spot
from tilecheck.kernel import Case, Cases, Refutation, Same, Step

MAX_STEPS = 1_000_000
WORTH_WEIGHTS = 12  # steps under a split; a smaller tree is easier to read than weights
_WEIGHTS_CREDIT = 400_000  # units of effort for searches for weights that fail; the tree earns more
_MEMORY = 500 * 2**20  # bytes, for the positions that have been refuted
_FRONT = 3  # lines of a strip in which a split is looked for
_FURTHEST = 30  # squares from the last tile that a piece is followed

Weigher = Callable[[Puzzle, Effort], Obstacle | None]


class TreeTooLarge(Exhausted):
    """The proof would have more than MAX_STEPS steps."""


@dataclass(slots=True)
class Split:
    square: int
    cases: list[tuple[Spot, Split | Obstacle]] = field(default_factory=list)


@dataclass(slots=True)
class Proof:
    """`barred` holds the tiles that the proof needs earlier tiles to rule out. None is all."""

    root: Split | Obstacle
    steps: int
    barred: set[Spot] | None


@dataclass(slots=True)
class _Frame:
    proof: Proof
    split: Split
    untried: list[Spot]
    began: int  # the number of steps that the search had made before
    weighed: bool
    spot: Spot | None = None  # the case in hand


class Search:
    """With `first`, the search splits on that square and then stays beside the tiles it lays.

    It gives up at a cell with more than `widest` ways.
    """

    def __init__(
        self,
        start: Puzzle,
        effort: Effort,
        *,
        first: int | None = None,
        widest: float = float("inf"),
        weigher: Weigher | None = None,
    ) -> None:
        self.start = self.puzzle = start
        self.effort, self.first, self.widest, self.weigher = effort, first, widest, weigher
        self.stack: list[_Frame] = []
        self.steps = 0
        self.credit: float = _WEIGHTS_CREDIT
        self.can_drop = None in start.supply
        self.is_strip = max(start.rows, start.columns) >= 3 * min(start.rows, start.columns)
        self.refuted: dict[tuple[int, Supply], Proof] = {}
        self.room = _MEMORY // (1000 + start.bare.bit_length() // 8)

    def run(self) -> Proof | list[Laid]:
        """A proof that there is no tiling, or a tiling."""
        while True:
            if not self.puzzle.bare and not any(self.puzzle.supply):
                return [self.start.laid(frame.spot) for frame in self.stack if frame.spot]
            proof = self._visit() or self._weigh()
            while proof is not None:
                if not self.stack:
                    return proof
                if _worth_naming(proof.root) and len(self.refuted) < self.room:
                    known = Proof(proof.root, 1, proof.barred)
                    self.refuted[self.puzzle.bare, self.puzzle.supply] = known
                proof = self._close(proof)
            frame = self.stack[-1]
            frame.spot = frame.untried.pop()
            self.puzzle = self.puzzle.after(frame.spot)

    def _visit(self) -> Proof | None:
        """Close the branch, or push the split that continues it."""
        puzzle = self.puzzle
        if known := self.refuted.get((puzzle.bare, puzzle.supply)):
            return known
        self.steps += 1
        cost = step_cost(puzzle)
        self.effort.spend(cost)
        self.credit += cost / 2
        if not puzzle.bare and (misfit := area.find_misfit(puzzle)):
            return Proof(misfit, 1, None)
        planes = ways_to_cover(puzzle)
        square = lowest(fewest(planes, puzzle.bare))
        spots = puzzle.spots(square)
        if not spots:
            return Proof(area.dead_end(puzzle, square), 1, self._barred([square]))
        if misfit := area.find_misfit(puzzle):
            return Proof(misfit, 1, None)
        if self.stack and (proof := self._odd_piece()):
            return proof
        if self.first is not None:
            near = puzzle.grown(puzzle.grown(self.start.bare ^ puzzle.bare)) & puzzle.bare
            square = lowest(fewest(planes, near or puzzle.bare)) if self.stack else self.first
            spots = puzzle.spots(square)
        elif len(spots) > 1 and self.is_strip:  # working from both ends would square the positions
            spots = puzzle.spots(square := lowest(fewest(planes, puzzle.front(_FRONT))))
        if len(spots) > self.widest:
            raise Exhausted
        split = Split(square)
        weighed = len(spots) == 1 or not self.stack  # weights can only get easier after a tile
        proof = Proof(split, 1, self._barred([square]))
        self.stack.append(_Frame(proof, split, spots[::-1], self.steps, weighed))
        return None

    def _odd_piece(self) -> Proof | None:
        puzzle, unit = self.puzzle, area.size_unit(self.puzzle)
        spot = self.stack[-1].spot
        around = puzzle.grown(spot[0].bits << spot[1]) & puzzle.bare if spot and unit > 1 else 0
        while around:
            piece = puzzle.piece(around & -around, _FURTHEST)
            around &= ~piece
            if puzzle.grown(piece) & puzzle.bare == piece and piece.bit_count() % unit:
                break
        else:
            return None
        return Proof(area.odd_piece(puzzle, puzzle.cells(piece)), 1, self._barred(squares(piece)))

    def _barred(self, on: Iterable[int]) -> set[Spot] | None:
        """The tiles that could cover one of these squares at the start, and cannot now."""
        if not self.can_drop:
            return None
        return {s for n in on for s in {*self.start.spots(n)}.difference(self.puzzle.spots(n))}

    def _close(self, proof: Proof) -> Proof | None:
        """Record the proof of the case in hand. Returns the split's proof once that is whole."""
        frame = self.stack[-1]
        form, first = spot = self._lift(frame)
        bare, whole = self.puzzle.bare, frame.proof
        if (
            proof.barred is not None
            and self.puzzle.supply[form.kind] is None
            and not any(bare >> at & other.bits == other.bits for other, at in proof.barred)
        ):
            self.stack.pop()
            return proof
        if proof.barred is None or whole.barred is None:
            whole.barred = None
        else:
            tile = form.bits << first
            whole.barred.update(s for s in proof.barred if not tile >> s[1] & s[0].bits)
        frame.split.cases.append((spot, proof.root))
        whole.steps += proof.steps
        if whole.steps > MAX_STEPS:
            raise TreeTooLarge
        return None if frame.untried else self.stack.pop().proof

    def _lift(self, frame: _Frame) -> Spot:
        spot, frame.spot = frame.spot, None
        if spot is None:
            raise LookupError("no case is in hand")
        self.puzzle = self.puzzle.after(spot, -1)
        return spot

    def _weigh(self) -> Proof | None:
        """Try weights at the highest split that has grown and has not had them tried."""
        if self.weigher is None or self.credit <= 0:
            return None
        depth = next((n for n, frame in enumerate(self.stack) if not frame.weighed), None)
        if depth is None or self.steps - self.stack[depth].began < WORTH_WEIGHTS:
            return None
        self.stack[depth].weighed = True
        there, before = self.puzzle, self.effort.left
        for frame in self.stack[depth:]:
            there = there.after(frame.spot, -1) if frame.spot else there
        allowance = Effort(max(self.credit, _WEIGHTS_CREDIT), self.effort)
        if (obstacle := self.weigher(there, allowance)) is None:
            self.credit -= before - self.effort.left
            return None
        self.puzzle = there
        del self.stack[depth:]
        return Proof(obstacle, 1, None)


def _worth_naming(node: Split | Obstacle) -> bool:
    """A dead end is as quick to say again as to refer to."""
    return isinstance(node, Split) or node.tally is not None


def step_cost(puzzle: Puzzle) -> float:
    return 25 + 10 * puzzle.pass_cost * sum(len(form.steps) for form in puzzle.fits)


def ways_to_cover(puzzle: Puzzle) -> list[int]:
    """Each square's number of ways in binary, with one integer for each digit."""
    planes = [0] * sum(len(form.steps) for form in puzzle.fits).bit_length()
    for form, firsts in puzzle.fits.items():
        for step in form.steps:
            carry, digit = firsts << step, 0
            while carry:
                planes[digit], carry = planes[digit] ^ carry, planes[digit] & carry
                digit += 1
    return planes


def fewest(planes: list[int], among: int) -> int:
    for plane in reversed(planes):
        among = among & ~plane or among
    return among


def obstacle_of(proof: Proof, start: Puzzle) -> Obstacle:
    """The tree as the kernel takes it, numbered in the order in which it is read."""
    if isinstance(proof.root, Obstacle):
        return proof.root
    steps: list[Step] = []
    cases: dict[int, list[Case]] = {}
    endings: dict[int, Obstacle] = {}
    first_at: dict[tuple[int, Supply], int] = {}
    todo: list[tuple[int, Spot | None, Split | Obstacle, Puzzle]] = [(0, None, proof.root, start)]
    while todo:
        parent, spot, node, puzzle = todo.pop()
        if (number := len(steps)) > MAX_STEPS:
            raise TreeTooLarge
        if spot is not None:
            kind, placement = start.laid(spot)
            cases[parent].append(Case(placement, number, kind))
            puzzle = puzzle.after(spot)
        position = puzzle.bare, puzzle.supply
        if _worth_naming(node) and first_at.setdefault(position, number) != number:
            steps.append(Same(first_at[position]))
        elif isinstance(node, Obstacle):
            endings[number] = node
            steps.append(node.proof.steps[0])
        else:
            steps.append(Cases(start.cell(node.square)))
            cases[number] = []
            todo += [(number, spot, then, puzzle) for spot, then in reversed(node.cases)]
    for number, step in enumerate(steps):
        if isinstance(step, Cases) and number in cases:
            steps[number] = Cases(step.cell, tuple(cases[number]))
    forced = all(len(each) == 1 for each in cases.values())
    cell = start.cell(proof.root.square)
    return Obstacle(
        "forced" if forced else "cases", Refutation(tuple(steps)), (cell,), endings=endings
    )
