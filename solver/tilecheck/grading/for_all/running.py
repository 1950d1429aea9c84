"""Run an accepted proof for one size. The result is an ordinary certificate, not yet checked."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from tilecheck.board.cells import Cell, Placement
from tilecheck.errors import InternalFault
from tilecheck.grading.for_all.examples import Example
from tilecheck.kernel import Refutation, Tiling, Weights
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.theorem import FamilyTheorem

Solver = Callable[[Example], Sequence[Placement]]  # for the boards of a lemma


class Motion(NamedTuple):
    """(row, column) goes to (a row + b column + down, c row + d column + right)."""

    a: int = 1
    b: int = 0
    c: int = 0
    d: int = 1
    down: int = 0
    right: int = 0

    def of(self, cell: Cell) -> Cell:
        row, column = cell
        return (
            self.a * row + self.b * column + self.down,
            self.c * row + self.d * column + self.right,
        )

    def after(self, inner: "Motion") -> "Motion":
        a, b, c, d = self[:4]
        top = a * inner.a + b * inner.c, a * inner.b + b * inner.d
        bottom = c * inner.a + d * inner.c, c * inner.b + d * inner.d
        return Motion(*top, *bottom, *self.of((inner.down, inner.right)))


# Tiles to lay, or the claim or a lemma to use: its number, and the values of its letters.
Step = tuple[Motion, Sequence[Placement] | None, int | None, tuple[int, ...]]


def tiling(theorem: FamilyTheorem, example: Example, solve: Solver) -> list[Placement]:
    """An induction may be millions of steps deep, so this keeps its own stack."""
    goal = theorem.goal

    @cache
    def steps(lemma: int | None, values: tuple[int, ...]) -> list[Step]:
        family = goal.family if lemma is None else goal.lemmas[lemma]
        at = Example(family, dict(zip(family.letters, values, strict=True)))
        if lemma is not None:
            return [(Motion(), solve(at), None, ())]
        return list(_steps(theorem.proof, at, Motion()))

    laid: list[Placement] = []
    todo: list[Step] = [
        (Motion(), None, None, tuple(example.values[x] for x in goal.family.letters))
    ]
    while todo:
        motion, tiles, lemma, values = todo.pop()
        if tiles is None:
            todo += [(motion.after(step[0]), *step[1:]) for step in steps(lemma, values)]
        else:
            laid += [tuple(sorted(map(motion.of, tile))) for tile in tiles]
    return laid


def _steps(proof: Proof, at: Example, motion: Motion) -> Iterator[Step]:
    proof = _case(proof, at)
    if isinstance(proof, rules.Fixed) and isinstance(proof.certificate, Tiling):
        yield motion, proof.certificate.placements, None, ()
    elif isinstance(proof, rules.Split):
        for _, inner in proof.parts:
            yield from _steps(inner, at, motion)
    elif isinstance(proof, rules.Moved):
        turn = (0, proof.down, proof.right, 0) if proof.swap else (proof.down, 0, 0, proof.right)
        yield from _steps(
            proof.proof, at, motion.after(Motion(*turn, *map(at.number, proof.offset)))
        )
    elif isinstance(proof, rules.Repeat):
        sides = zip(map(at.number, (proof.rows, proof.columns)), proof.block, strict=True)
        corners = list(product(*(range(0, side, step or max(side, 1)) for side, step in sides)))
        block = list(_steps(proof.proof, at, Motion())) if corners else []
        for down, right in corners:
            moved = motion.after(Motion(down=down, right=right))
            yield from ((moved.after(inner), tiles, n, values) for inner, tiles, n, values in block)
    elif isinstance(proof, rules.Use):
        yield motion, None, proof.lemma, tuple(map(at.number, proof.values))
    elif isinstance(proof, rules.Tour):
        holes = [(at.number(row), at.number(column)) for row, column in proof.holes]
        start = proof.cells.index(holes[0]) if holes else 0
        path = [cell for cell in proof.cells[start:] + proof.cells[:start] if cell not in holes]
        yield motion, list(zip(path[::2], path[1::2], strict=True)), None, ()


def _case(proof: Proof, at: Example) -> Proof:
    while isinstance(proof, rules.Either):
        proof = next(inner for condition, inner in proof.cases if at.meets(condition))
    return proof


def refutation(theorem: FamilyTheorem, example: Example) -> Refutation:
    proof = _case(theorem.proof, example)
    if isinstance(proof, rules.Fixed) and isinstance(proof.certificate, Refutation):
        return proof.certificate
    if not isinstance(proof, rules.Count):
        raise InternalFault(
            "an accepted proof that there is no tiling is neither fixed nor a count"
        )
    classes: dict[int, list[Cell]] = {}
    for row, column in sorted(example.cells):
        line = proof.table[(row - 1) % len(proof.table)]
        classes.setdefault(line[(column - 1) % len(line)], []).append((row, column))
    weights = tuple((weight, tuple(cells)) for weight, cells in sorted(classes.items()) if weight)
    return Refutation((Weights(weights, proof.modulus),))
