"""Show that no board of a case has a tiling.

The student's count is marked on several boards by the language for single boards, with numbers in
the place of its expressions. The weights that this yields are then repeated over every board of the
case, and the kernel checks them for all sizes at once.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product

from tilecheck.board.grid import Board
from tilecheck.errors import Rejected
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import Example, typical
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.language import statements as single
from tilecheck.grading.language.layout import Passage
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.grading.language.terms import Term, has, parts_of
from tilecheck.grading.proofs.findings import CORRECT, Beyond, Finding, worst
from tilecheck.grading.proofs.marker import judged
from tilecheck.kernel import Refutation, Weights
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.terms import Formula, NotLinear, all_of, letter

BOARDS = 5  # the smallest ones that a count is marked on, beside a large one
MAX_CLASSES = 40  # of boards that each need weights of their own
MAX_PERIOD = 8
VERDICT = -1  # the checker's own lines count up to this one, the conclusion

_VERY_SMALL = 4  # rows or columns
_LONG = 8
_CONCLUSION = "So there is no tiling"
_NO_REMAINDER = "It is not clear how the remainders in this proof bear on the area."
_NO_PATTERN = (
    "The count works on each board that was tried, but the checker could not turn it into weights "
    "that repeat, and so cannot confirm it for all sizes."
)


@dataclass
class Count:
    """`findings` has the first fault of each clause, and `proof` is None unless all is well."""

    thread: Thread
    clauses: Sequence[Clause]
    denied: Expr | None = None  # a deduction, whose opposite is to be refuted
    findings: dict[int, Finding] = field(default_factory=dict)
    miscounts: dict[int, Finding] = field(default_factory=dict)  # the first, even if excused
    proof: rules.Proof | None = None

    def check_lines(self) -> None:
        """For clauses that no conclusion rests on."""
        examples = self.thread.examples(BOARDS)
        for example in examples:
            self._mark(example, [], strictly=example is examples[-1])
        for example in self._longer():
            self._mark(example, [], strictly=True)

    def refute(self) -> None:
        thread = self.thread
        failed = [each for each in thread.examples(BOARDS) if self._refuted(each) is None]
        if self.findings and failed:
            return
        for longer in self._longer():
            self._refuted(longer, strictly=True)
        cases: list[tuple[Formula, rules.Proof]] = []
        left, family = thread.facts, thread.layout.family
        while (example := typical(family, left)) is not None:
            if len(cases) == MAX_CLASSES or not example.is_small:
                raise Beyond(_NO_PATTERN)
            if (refutation := self._refuted(example, strictly=True)) is None:
                return
            fixed = example.exactly, rules.Fixed(example.cells, refutation)
            cases.append(next(self._for_many(example, refutation), fixed))
            left &= ~cases[-1][0]
        self.proof = rules.Either(tuple(cases))

    def _longer(self) -> list[Example]:
        """A narrow strip is always very small, and what holds at one length may be an accident."""
        family, facts = self.thread.layout.family, self.thread.facts
        first = typical(family, facts)
        if first is None or min(first.sides) >= _VERY_SMALL or max(first.sides) < _LONG:
            return []
        second = typical(family, facts & (family.rows + family.columns > sum(first.sides)))
        return [second] if second and second.is_small else []

    def _for_many(
        self, example: Example, refutation: Refutation
    ) -> Iterator[tuple[Formula, rules.Proof]]:
        goal, weights = self.thread.work.goals[False], refutation.steps[0]
        if not isinstance(weights, Weights):
            return
        for table in _tables(example, weights):
            count = rules.Count(table, weights.modulus)
            period = math.lcm(len(table), len(table[0]))
            for step in dict.fromkeys([1, period, period * (weights.modulus or 1)]):
                alike = all_of(
                    (letter(x) % step).equals(n % step) for x, n in example.values.items()
                )
                large = all_of(letter(x) >= n for x, n in example.values.items() if len(x) == 1)
                for condition in (alike, alike & large):
                    with suppress(Rejected):
                        goal.check(self.thread.facts & condition, goal.family.board, count)
                        yield condition, count

    def _refuted(self, example: Example, strictly: bool = False) -> Refutation | None:
        """A remainder that the student points out need not be said again of the area."""
        endings = [[*self._denial(example), _CONCLUSION]]
        size = math.gcd(*(tile.size for tile in self.thread.work.question.tiles))
        if (area := len(example.cells)) % size and self._speaks_of_area(example):
            endings.append(
                [
                    f"The board has {area} cells",
                    f"But {area} is not a multiple of {size}",
                    _CONCLUSION,
                ]
            )
        before = dict(self.findings)
        for ending in endings:
            self.findings = dict(before)
            if ending is not endings[0] and self._strays(example, size):
                raise Beyond(_NO_REMAINDER)
            if (refutation := self._mark(example, ending, strictly)) is not None:
                return refutation
        return None

    def _speaks_of_area(self, example: Example) -> bool:
        """By counting cells or tiles, or by taking a remainder of the area itself."""
        counts = [
            each.statement.condition
            for number, meanings in self.thread.script
            if isinstance(self.clauses[number].statement, said.Counting)
            and (reading := read_sentence(self._text(number, meanings, example)))
            for each in reading.clauses
            if isinstance(each.statement, single.Holds)
        ]
        remainders = self._remainders()
        if counts and self.denied:
            remainders += _remainders_in(self.denied)
        sized = any(map(_is_a_size, counts)) or any(
            number.op != "letter" and value(number, example.values) == len(example.cells)
            for number, _ in remainders
        )
        return sized and (self.thread.divides or self.denied is not None)

    def _remainders(self) -> list[tuple[Expr, Expr]]:
        """Those that the facts take, of numbers that vary with the board."""
        return [
            pair
            for number, meanings in self.thread.script
            if isinstance(it := self.clauses[number].statement, said.Fact)
            for pair in _remainders_in(it.condition.put(meanings))
            if set(self.thread.work.claim.letters) >= set(pair[0].letters()) > set()
        ]

    def _strays(self, example: Example, size: int) -> bool:
        """Whether the proof's only remainders have no bearing on the size of a tile."""
        if self.denied or any(isinstance(c.statement, said.Case) for c in self.clauses):
            return False
        statements = [self.clauses[number].statement for number, _ in self.thread.script]
        taken = any(isinstance(it, said.Fact) and it.condition.uses("≡") for it in statements)
        return taken and not any(
            value(number, example.values) % math.gcd(int(value(modulus, example.values)), size)
            for number, modulus in self._remainders()
        )

    def _denial(self, example: Example) -> list[str]:
        if self.denied is None or self.denied.op != "≡":
            return []
        with suppress(NotLinear):
            number, remainder, modulus = (value(arg, example.values) for arg in self.denied.args)
            if number.denominator == 1 and not remainder:
                return [f"But {number} is not a multiple of {modulus}"]
        return []

    def _mark(self, example: Example, ending: list[str], strictly: bool) -> Refutation | None:
        """A very small board may lack a colour, or any place for a tile. So there
        only false facts count."""
        lenient = not strictly and min(example.sides) < _VERY_SMALL
        work, passages = self.thread.work, []
        for number, meanings in self.thread.script:
            clause = self.clauses[number]
            if isinstance(clause.statement, said.Drawn):
                passages.append(Passage((number,), "", single.Grid(clause.statement.rows)))
                continue
            text = self._text(number, meanings, example)
            if isinstance(clause.statement, said.Marker | said.Verdict | said.Tiled):
                text = "Suppose there is a tiling"
            elif isinstance(clause.statement, said.Tiles):
                text = f"Let {clause.statement.letter} be the number of tiles"
            passages.append(Passage((number,), text, read_sentence(text)))
        for number, text in enumerate(ending, -len(ending)):
            passages.append(Passage((number,), text, read_sentence(text)))
        asked = replace(work.question, board=Board(example.cells), for_all=None, claim=None)
        desk, found = judged(asked, passages)
        theirs = {number for number, _ in self.thread.script if self.is_theirs(number)}
        stated = {number for number in theirs if not self.clauses[number].inferred}
        for number in found.keys() & {*theirs, VERDICT}:
            finding = worst(found[number])
            counts = finding != CORRECT
            if lenient:
                counts = finding.verdict == "false" and number in stated
            if finding.verdict != "dependent":
                finding = replace(finding, message=f"At {example}: {finding.message}")
            if "miscount" in finding.mistakes:
                finding = self.miscounts.setdefault(number, finding)
            if counts:
                self.findings.setdefault(number, finding)
        if desk.proved != "untileable":
            return None
        work.methods |= desk.methods
        work.has_begun = True
        return desk.tree.refutation()

    def _text(self, number: int, meanings: dict[str, Expr], example: Example) -> str:
        values = {name: value(expr, example.values) for name, expr in meanings.items()}
        return "so " * self.clauses[number].inferred + self.clauses[number].text(values)

    def is_theirs(self, number: int) -> bool:
        """A condition on the claim's letters alone has already been checked for all sizes."""
        it = self.clauses[number].statement
        if isinstance(it, said.Fact):
            return not self.thread.theirs.isdisjoint(it.condition.letters())
        return isinstance(it, said.Counting | said.Drawn | said.Tiles)


def _is_a_size(condition: Term) -> bool:
    """Whether it gives a number of cells or of tiles, or its remainder."""
    exact = [p for p in parts_of(condition) if p.op == "congruent" or "=" in p.args]
    return any(has(part, "cells", "tiles") for part in exact)


def _remainders_in(condition: Expr) -> list[tuple[Expr, Expr]]:
    """Each number whose remainder it takes, with the modulus."""
    if condition.op == "≡":
        return [(condition.args[0], condition.args[2])]
    parts = condition.args if condition.op in ("not", "and", "or") else ()
    return [pair for part in parts for pair in _remainders_in(part)]


def _tables(example: Example, weights: Weights) -> Iterator[tuple[tuple[int, ...], ...]]:
    """The smallest table that repeats to give these weights."""
    weight = dict.fromkeys(example.cells, 0) | {c: w for w, cells in weights.classes for c in cells}
    for p, q in sorted(product(range(1, MAX_PERIOD + 1), repeat=2), key=math.prod):
        table: dict[tuple[int, int], int] = {}
        if all(
            table.setdefault(((r - 1) % p, (c - 1) % q), w) == w for (r, c), w in weight.items()
        ):
            yield tuple(tuple(table.get((r, c), 0) for c in range(q)) for r in range(p))
            return
