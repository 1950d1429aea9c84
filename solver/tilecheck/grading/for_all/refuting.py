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
from tilecheck.grading.proofs.findings import CORRECT, Beyond, Finding, worst
from tilecheck.grading.proofs.marker import judged
from tilecheck.kernel import Refutation, Weights
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.terms import Formula, NotLinear, all_of, letter

BOARDS = 5  # the smallest ones that a count is marked on, beside a large one
MAX_CLASSES = 40  # of boards that each need weights of their own
MAX_PERIOD = 8
VERDICT = -1  # the number under which the conclusion is judged

_VERY_SMALL = 4  # rows or columns
_OF_COLOURS = ("black", "white", "colour", "mark", "weigh", "red", "blue", "shade")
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

    def refute(self) -> None:
        thread = self.thread
        failed = [each for each in thread.examples(BOARDS) if self._refuted(each) is None]
        if self.findings and failed:
            return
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
        endings = [[*self._denial(example), "So there is no tiling"]]
        size = math.gcd(*(tile.size for tile in self.thread.work.question.tiles))
        if (area := len(example.cells)) % size and self._speaks_of_area(example):
            endings.append(
                [
                    f"The board has {area} cells",
                    f"But {area} is not a multiple of {size}",
                    endings[0][-1],
                ]
            )
        before = dict(self.findings)
        for ending in endings:
            self.findings = dict(before)
            if (refutation := self._mark(example, ending, strictly)) is not None:
                return refutation
        return None

    def _speaks_of_area(self, example: Example) -> bool:
        clauses = [self.clauses[number] for number, _ in self.thread.script]
        texts = [c.text({}).lower() for c in clauses if isinstance(c.statement, said.Counting)]
        counts = [text for text in texts if not any(word in text for word in _OF_COLOURS)]
        sized = any(
            word in text for text in counts for word in ("cell", "square", "area", "there are")
        )
        conditions = [
            it.condition.put(meanings)
            for number, meanings in self.thread.script
            if isinstance(it := self.clauses[number].statement, said.Fact)
        ]
        for condition in [*conditions, *[self.denied] * bool(texts and self.denied)]:
            remainder = condition.args[0] if condition and condition.op == "not" else condition
            with suppress(NotLinear):
                if remainder and remainder.op == "≡" and remainder.args[0].op != "letter":
                    sized |= value(remainder.args[0], example.values) == len(example.cells)
        return sized and (self.thread.divides or self.denied is not None)

    def _denial(self, example: Example) -> list[str]:
        if self.denied is None or self.denied.op != "≡":
            return []
        with suppress(NotLinear):
            number, remainder, modulus = (value(arg, example.values) for arg in self.denied.args)
            if number.denominator == 1 and not remainder:
                return [f"But {number} is not a multiple of {modulus}"]
        return []

    def _mark(
        self, example: Example, ending: list[str], strictly: bool = False
    ) -> Refutation | None:
        """A very small board may lack a colour, or any place for a tile. So there
        only false facts count."""
        lenient = not strictly and min(example.sides) < _VERY_SMALL
        work, passages = self.thread.work, []
        for number, meanings in self.thread.script:
            clause = self.clauses[number]
            if isinstance(clause.statement, said.Drawn):
                passages.append(Passage((number,), "", single.Grid(clause.statement.rows)))
                continue
            values = {name: value(expr, example.values) for name, expr in meanings.items()}
            text = "so " * clause.inferred + clause.text(values)
            if isinstance(clause.statement, said.Marker | said.Verdict | said.Tiled):
                text = "Suppose there is a tiling"
            elif isinstance(clause.statement, said.Tiles):
                text = f"Let {clause.statement.letter} be the number of tiles"
            passages.append(Passage((number,), text, read_sentence(text)))
        passages += [Passage((VERDICT - 1,), text, read_sentence(text)) for text in ending[:-1]]
        passages += [Passage((VERDICT,), text, read_sentence(text)) for text in ending[-1:]]
        asked = replace(work.question, board=Board(example.cells), for_all=None, claim=None)
        desk, found = judged(asked, passages)
        for number, findings in found.items():
            ours = number < VERDICT or (number >= 0 and not self.is_theirs(number))
            finding = worst(findings)
            counts = finding != CORRECT
            if lenient:
                counts = (
                    finding.verdict == "false" and number >= 0 and not self.clauses[number].inferred
                )
            if finding.verdict != "dependent":
                finding = replace(finding, message=f"At {example}: {finding.message}")
            if "miscount" in finding.mistakes:
                finding = self.miscounts.setdefault(number, finding)
            if counts and not ours:
                self.findings.setdefault(number, finding)
        if desk.proved != "untileable":
            return None
        work.methods |= desk.methods
        work.has_begun = True
        return desk.tree.refutation()

    def is_theirs(self, number: int) -> bool:
        """A condition on the claim's letters alone has already been checked for all sizes."""
        it = self.clauses[number].statement
        if isinstance(it, said.Fact):
            return any(name in self.thread.theirs for name in it.condition.letters())
        return isinstance(it, said.Counting | said.Drawn | said.Tiles)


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
