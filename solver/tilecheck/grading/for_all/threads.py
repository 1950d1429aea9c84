"""One line of reasoning in a proof for all n, and what all its lines share."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from tilecheck.board.cells import Placement
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import Example, in_order, smallest, typical
from tilecheck.grading.for_all.expressions import Expr, formula_of, term_of
from tilecheck.grading.for_all.pieces import Layout
from tilecheck.grading.for_all.statements import Pair
from tilecheck.grading.marks import Verdict
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.questions import Question
from tilecheck.kernel.for_all.families import Place
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.terms import FALSE, Formula, NotLinear, Term, letter, some_of
from tilecheck.kernel.for_all.theorem import Goal

_LARGEST = 300  # parts of an expression, once the student's own letters are written out


class Result(NamedTuple):
    """A finished case: where `facts` hold, `proof` shows that the board is tileable, or is not."""

    facts: Formula
    tileable: bool
    proof: Proof


class Hypothesis(NamedTuple):
    """The claim where `letter` has one of the `values`, or if `strong` any up to them."""

    letter: str | None
    values: tuple[Term, ...]
    strong: bool


@dataclass
class Work:
    """`drawings` are the tilings that the proof draws, wherever it does."""

    question: Question
    claim: ForAll
    drawings: list[tuple[Placement, ...]] = field(default_factory=list)
    has_bad_drawing: bool = False
    has_begun: bool = False  # some count works on some board
    results: list[Result] = field(default_factory=list)
    methods: set[str] = field(default_factory=set)

    @cached_property
    def goals(self) -> dict[bool, Goal]:
        return {way: self.claim.goal(self.question.tiles, way) for way in (True, False)}

    def claimed(self, tileable: bool) -> Formula:
        return self.claim.tileable if tileable else ~self.claim.tileable

    def done(self, tileable: bool) -> Formula:
        return some_of(result.facts for result in self.results if result.tileable == tileable)


@dataclass
class Thread:
    """`meanings` gives the student's letters in those of the claim. `script` has the clauses that
    go to the language of single boards, each with the meanings that it was written under.
    `theirs` are letters for numbers of tiles, which only that language knows."""

    work: Work
    facts: Formula
    meanings: dict[str, Expr]
    layout: Layout
    script: tuple[tuple[int, dict[str, Expr]], ...] = ()
    theirs: frozenset[str] = frozenset()
    hypothesis: Hypothesis | None = None
    tour: dict[str, object] = field(default_factory=dict)
    symmetric: Formula | None = None  # the boards that it stands for, by symmetry
    tiled: Formula = FALSE  # the boards that have the tiling which it supposes
    refuted: Formula = FALSE  # its boards before the last deduction from that tiling
    divides: bool = False  # something has been said of a remainder
    faulty: bool = False
    done: bool = False

    def within(self, condition: Formula) -> Thread:
        return replace(
            self,
            facts=self.facts & condition,
            meanings=dict(self.meanings),
            layout=self.layout.copy(),
            tour=dict(self.tour),
            done=False,
        )

    def unknown(self, expr: Expr) -> list[str]:
        return [name for name in dict.fromkeys(expr.letters()) if name not in self.meanings]

    def meaning(self, expr: Expr) -> Expr:
        if unknown := self.unknown(expr):
            raise Flaw("unjustified", f"Say what {unknown[0]} is, as in: Write n = 2{unknown[0]}.")
        if (found := expr.put(self.meanings)).size() > _LARGEST:
            raise NotLinear
        return found

    def term(self, expr: Expr) -> Term:
        return term_of(self.meaning(expr))

    def pair(self, pair: Pair) -> Place:
        return self.term(pair[0]), self.term(pair[1])

    def formula(self, condition: Expr) -> Formula:
        return formula_of(self.meaning(condition))

    def first(self, when: Formula) -> Example | None:
        return smallest(self.work.claim.family, self.facts & when)

    def examples(self, number: int) -> list[Example]:
        """The first few, and a large one. If it can, that lacks other cells than the first."""
        family = self.work.claim.family
        first = list(islice(in_order(family, self.facts), number))
        places = [(x, n) for each in first[:1] for x, n in each.values.items() if len(x) > 1]
        moved = self.facts & some_of(~letter(x).equals(n) for x, n in places)
        large = typical(family, moved) or typical(family, self.facts)
        return [*first, large] if large and large.is_small and large not in first else first

    def flaw(
        self,
        when: Formula,
        words: str,
        mistake: str = "",
        *,
        verdict: Verdict = "false",
        crosses: Formula | None = None,
        rings: Formula | None = None,
        key: str = "",
    ) -> Flaw:
        """At the smallest board for which `when` holds."""
        if (example := self.first(when)) is None:
            return Flaw(verdict, words[0].upper() + words[1:], mistake)
        sketch = example.sketch(f"At {example}{f': {key}' * bool(key)}", crosses, rings)
        return Flaw(verdict, f"At {example}, {words}", mistake, sketch)
