"""Judge the clauses of a proof of a recurrence."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction

from tilecheck.board.cells import Cell, Region
from tilecheck.errors import Rejected
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.combining import combination
from tilecheck.grading.for_all.ends import Casework, Given, reach
from tilecheck.grading.for_all.examples import implies
from tilecheck.grading.for_all.expressions import (
    Expr,
    formula_of,
    is_true,
    made,
    named,
    value,
)
from tilecheck.grading.for_all.passing import check_tiles
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.sequences import (
    ONE,
    Sequences,
    Strip,
    Sum,
    Wording,
    added,
    in_shifts,
    proportional,
    whole,
    wording_of,
)
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, UNREAD, Beyond, Flaw, raised
from tilecheck.grading.questions import Question
from tilecheck.kernel.for_all.recurrences import EndCases, Equation, RecurrenceTheorem
from tilecheck.kernel.for_all.terms import NotLinear, all_of, letter

MAX_SPLITS = 12
_TRIED = 8  # values at which an equation that does not follow is tested


class StripReader:
    def __init__(self, question: Question, claim: ForAll, clauses: Sequence[Clause]) -> None:
        self.claim = wanted = claim.recurrence(question.tiles)
        self.name, self.letter = claim.written.name, claim.written.letter.lower()
        self.clauses, self.strips = clauses, wanted.strips
        self.findings = [CORRECT] * len(clauses)
        self.counts = Sequences(
            self.strips, self.name, Strip(wanted.end, wanted.stride, wanted.extra)
        )
        self.splits: list[EndCases] = []
        self.equations: list[Equation] = []
        self.values: list[Sum] = []  # true equations between counts of fixed boards
        self.concluded: int | None = None
        self._options: tuple[said.Way, ...] = ()
        self.derived = self.faulty = self.sound_case = False
        self.cases = self._casework(made("call", self.name, named(self.letter)))

    def read(self) -> None:
        for at, clause in enumerate(self.clauses):
            try:
                self._take(at, clause.statement)
                check_tiles(clause, self.strips.tiles)
                continue
            except Flaw as flaw:
                self.findings[at] = flaw.finding
            except (NotLinear, Rejected):
                self.findings[at] = UNREAD
            self.cases.faulty |= isinstance(clause.statement, said.Lay | said.Leaves)

    def theorem(self) -> RecurrenceTheorem | None:
        steps = combination(self.equations, in_shifts(self._claimed))
        if not self.derived or self.missing_values or steps is None:
            return None
        scale = math.lcm(*(times.denominator for times in steps.values()))
        shift = -self.claim.extra  # the kernel's widths are those of the claim's own board
        scaled = [(n, s + shift, int(times * scale)) for (n, s), times in steps.items()]
        return RecurrenceTheorem(self.claim, self.splits, scaled, scale)

    @property
    def missing_values(self) -> list[int]:
        """A value may be given by way of others that are."""
        known = {ONE}
        for total in self.values * len(self.values):
            known |= set(total) if len(set(total) - known) == 1 else set()
        calls = {n: made("call", self.name, made("number", n)) for n, _ in self.claim.values}
        return [
            n for n, call in calls.items() if self.counts.key(self.counts.term(call)) not in known
        ]

    @property
    def _claimed(self) -> Sum:
        total: Sum = {}
        for back, weight in enumerate(self.claim.weights):
            index = made("-", named(self.letter), made("number", back))
            total = added(total, self.counts.total(made("call", self.name, index)), weight)
        return total

    def _take(self, at: int, it: said.Statement | None) -> None:
        if isinstance(it, said.Define):
            self.counts.define(it)
        elif isinstance(it, said.Start):
            self.cases = self._casework(it.call)
            self.cases.wording.add([it.call])
        elif isinstance(it, said.Is) and it.subject.which == "board":
            end, *width = self.counts.board(it.what)
            self.cases = Casework(self.strips, end, (width[0], width[1]), wording_of(it.what))
        elif isinstance(it, said.Consider):
            self.cases.consider(it.cell and self._cell(it.cell))
        elif isinstance(it, said.Lay):
            self._lay(it)
        elif isinstance(it, said.Options):
            self._options = it.ways
            self.cases.check_options(self._ways(it.ways), it.cell and self._cell(it.cell))
        elif isinstance(it, said.Marker) and it.kind in ("first", "second") and self._options:
            self._lay(said.Lay((self._options[it.kind == "second"],)))
        elif isinstance(it, said.Fills):
            if self.cases.covered() != set(self.strips.columns(whole(it.columns))):
                raise Flaw(
                    "false",
                    "Those are not the cells that are covered.",
                    "",
                    self.cases.sketch("So far"),
                )
        elif isinstance(it, said.Leaves):
            self._leaves(it)
        elif isinstance(it, said.Counts):
            self._counts(it)
        elif isinstance(it, said.Fact):
            self._fact(at, it.condition)
        elif isinstance(it, said.Case):
            self._suppose(at, it.condition)
        elif it == said.Marker("so on"):
            raise Flaw("unjustified", "A few values prove nothing about the others.", "and-so-on")
        elif it == said.Marker("end"):
            for _ in range(2 if self.cases.levels[2:] else 0):
                self.cases.close()
        elif isinstance(it, said.Verdict) and it.tileable is None and it.iff is None:
            self.concluded = at if self.concluded is None else self.concluded
        elif not isinstance(it, said.Remark | said.Induction) and it != said.Marker("base"):
            raise NotLinear

    # Cases

    def _casework(self, call: Expr) -> Casework:
        end, slope, extra = self.counts.term(call)
        if not slope:
            raise Flaw("unjustified", "The cases must be about every length.", "and-so-on")
        from_right = {call.args[0] in self.counts.from_right} if end else set()
        return Casework(self.strips, end, (slope, extra), Wording(from_right=from_right))

    def _cell(self, cell: said.Pair) -> Cell:
        self.cases.wording.add(cells=[cell])
        return self.counts.cell(cell, self.cases.width)

    def _ways(self, ways: Sequence[said.Way]) -> list[Given]:
        if any(way.count < 1 or (way.cells and way.count > 1) for way in ways):
            raise NotLinear
        return [
            Given(w.lying, w.count, tuple(map(self._cell, w.cells)), w.on and self._cell(w.on))
            for w in ways
        ]

    def _suppose(self, at: int, condition: Expr) -> None:
        if condition.op == "hole":
            raise NotLinear
        if not condition.uses("call"):
            self._check_scope(at, condition)
            return
        try:  # as in "let a(0) = 1" and "adding the cases, a(n) = ..."
            self._fact(at, condition)
        except Flaw as flaw:
            raise NotLinear if any(condition.letters()) else flaw from None

    def _check_scope(self, at: int, condition: Expr) -> None:
        """Only first values may be given for just some lengths, since nothing here ends a case."""
        later = (clause.statement for clause in self.clauses[at + 1 :])
        it = next((each for each in later if not isinstance(each, said.Remark)), None)
        if isinstance(it, said.Counts) or (
            isinstance(it, said.Fact) and not any(it.condition.letters())
        ):
            return
        letters = set(condition.letters())
        sides = condition.args if condition.op == "=" and len(letters) > 1 else ()
        names = any(named(name) in sides for name in letters - {self.letter})
        if not names and not self._holds_when_long(condition):
            raise NotLinear

    def _holds_when_long(self, condition: Expr) -> bool:
        """This allows "with n >= 3". The kernel counts the short strips."""
        long = all_of(letter(name) >= self.claim.since + _TRIED for name in condition.letters())
        return implies(long, formula_of(condition))

    def _lay(self, it: said.Lay) -> None:
        if it.forced:
            self.cases.lay(self._ways(it.ways), None, forced=True)
        else:
            self.cases.open(self._ways(it.ways))

    def _leaves(self, it: said.Leaves) -> None:
        cases = self.cases
        cases.wording.add(filter(None, [it.call, *((it.board and it.board.size) or ())]))
        (end, shift), (slope, extra) = cases.leaves(), cases.width
        for stated in [self.counts.term(it.call)] if it.call else []:
            self._compare(stated, (end, slope, extra + shift))
        if it.board:
            self._compare(self.counts.board(it.board), (end, slope, extra + shift))
        self.sound_case |= bool(cases.laid()) and not cases.faulty

    def _compare(self, stated: Strip, real: tuple[Region, int, int]) -> None:
        if self.counts.key(stated) != real:
            if self.cases.faulty:
                raise raised(DEPENDENT)
            words = "That is not the board that this case leaves."
            raise Flaw("false", words, "miscount", self.cases.sketch("What the case leaves"))

    # Equations

    def _counts(self, it: said.Counts) -> None:
        rows, columns = (self.strips.rows, 0) if it.size is None else map(whole, it.size)
        if rows != self.strips.rows:
            raise NotLinear
        count = {self.counts.key(Strip(frozenset(), 0, columns)): Fraction(1)}
        self._values(added(count, {ONE: value(it.count, {})}, -1))

    def _fact(self, at: int, condition: Expr) -> None:
        if condition.op == "and":
            for part in condition.args:
                self._fact(at, part)
        elif not condition.uses("call"):
            if not self._holds_when_long(condition):
                false = Flaw("false", "This is not true.", "miscount")
                raise NotLinear if any(condition.letters()) else false
        elif condition.op != "=" or len(set(condition.letters())) > 1:
            raise NotLinear
        else:
            total = added(
                self.counts.total(condition.args[0]), self.counts.total(condition.args[1]), -1
            )
            if any(slope for _, slope, _ in total):
                self.cases.wording.add([condition] * self.cases.is_begun)
                self._equation(at, total)
                self._check_range(at, total)
            else:
                self._values(total)

    def _values(self, total: Sum) -> None:
        if not self.counts.value(total, 0):
            self.values.append(total)
        elif total.keys() - {ONE} == {(frozenset(), 0, 0)}:
            raise Flaw("false", "The empty board has one tiling, with no tiles.", "empty-board")
        else:
            raise Flaw("false", "That is not the number of tilings.", "miscount")

    def _check_range(self, at: int, total: Sum) -> None:
        """As in "for n >= 2", which comes as a case before the equation."""
        before = self.clauses[at - 1]
        it = before.statement if before.sentence == self.clauses[at].sentence else None
        if not isinstance(it, said.Case) or it.condition.uses("call"):
            return
        for n in range(_TRIED):
            if is_true(it.condition, dict.fromkeys(it.condition.letters(), n)):
                if any(slope * n + extra < 0 for _, slope, extra in total):
                    raise Flaw("false", f"Where the index's letter is {n}, a term has no board.")
                self._check_at(total, n)

    def _check_at(self, total: Sum, n: int) -> None:
        """Unless some strip is too short to have its end."""
        defined = all(slope * n + extra >= reach(end) for end, slope, extra in total)
        if defined and self.counts.value(total, n):
            raise Flaw("false", f"This is not true where the index's letter is {n}.", "miscount")

    def _equation(self, at: int, total: Sum) -> None:
        is_claim = proportional(total, self._claimed)
        self.concluded = at if is_claim else self.concluded
        if self.cases.is_begun:
            cases = self.cases
            self.cases = self._casework(made("call", self.name, named(self.letter)))
            self.faulty, was_faulty = True, self.faulty
            split, equation = cases.equation()
            if len(self.splits) == MAX_SPLITS:
                raise Beyond(
                    f"The proof splits into cases more than the limit of {MAX_SPLITS} times."
                )
            if any(split.cases):  # a case with no tile shows nothing
                self.splits.append(split)
                self.equations.append(equation)
            self.faulty = was_faulty
        one_slope = len({slope for _, slope, _ in total}) == 1
        if one_slope and combination(self.equations, in_shifts(total)) is not None:
            self.derived |= is_claim
            return
        if self.faulty:
            raise raised(DEPENDENT)
        for n in range(_TRIED):
            self._check_at(total, n)
        words = (
            "This does not follow from cases on the end of the strip, or from earlier equations."
        )
        raise Flaw("unjustified", words, "bare-conclusion" if not self.splits else "")
