"""Judge the clauses of a proof of a recurrence."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from tilecheck.board.cells import Cell, Region
from tilecheck.errors import Rejected, plural
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.combining import combination
from tilecheck.grading.for_all.ends import Casework, Given
from tilecheck.grading.for_all.expressions import (
    Expr,
    is_true,
    made,
    named,
    ratio_of,
    term_of,
    value,
)
from tilecheck.grading.for_all.passing import check_tiles
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, UNREAD, Beyond, Flaw, raised
from tilecheck.grading.questions import Question
from tilecheck.kernel.for_all import recurrences
from tilecheck.kernel.for_all.recurrences import EndCases, Equation, RecurrenceTheorem
from tilecheck.kernel.for_all.terms import NotLinear

MAX_SPLITS = 12
_TRIED = 8  # values at which an equation that does not follow is tested

Sum = dict[tuple[Region, int, int], Fraction]  # for an end and a width's slope and constant
_ONE = (frozenset([(0, 0)]), 0, 0)  # stands for the number 1


class _Sequence(NamedTuple):
    """Term n is the count for this end, and `slope * n + extra` columns."""

    end: Region
    slope: int
    extra: int


class StripReader:
    def __init__(self, question: Question, claim: ForAll, clauses: Sequence[Clause]) -> None:
        self.claim = wanted = claim.recurrence(question.tiles)
        self.name, self.letter = claim.written.name, claim.written.letter.lower()
        self.clauses, self.strips = clauses, wanted.strips
        self.findings = [CORRECT] * len(clauses)
        self.sequences = {self.name: _Sequence(wanted.end, wanted.stride, wanted.extra)}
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
            except Flaw as flaw:
                self.findings[at] = flaw.finding
                self.cases.faulty |= isinstance(clause.statement, said.Lay | said.Leaves)
            except (NotLinear, Rejected):
                self.findings[at] = UNREAD

    def theorem(self) -> RecurrenceTheorem | None:
        steps = combination(self.equations, _in_shifts(self._claimed))
        if not self.derived or self.missing_values or steps is None:
            return None
        scale = math.lcm(*(times.denominator for times in steps.values()))
        whole = [(*step, int(times * scale)) for step, times in steps.items()]
        shift = -self.claim.extra  # the kernel's widths are those of the claim's own board
        return RecurrenceTheorem(
            self.claim, self.splits, [(n, s + shift, t) for n, s, t in whole], scale
        )

    @property
    def missing_values(self) -> list[int]:
        """A value may be given by way of others that are."""
        known = {_ONE}
        for total in self.values * len(self.values):
            known |= set(total) if len(set(total) - known) == 1 else set()
        calls = {n: made("call", self.name, made("number", n)) for n, _ in self.claim.values}
        return [n for n, call in calls.items() if self._key(self._term(call)) not in known]

    @property
    def _claimed(self) -> Sum:
        total: Sum = {}
        for back, weight in enumerate(self.claim.weights):
            index = made("-", named(self.letter), made("number", back))
            total = _added(total, self._sum(made("call", self.name, index)), weight)
        return total

    def _take(self, at: int, it: said.Statement | None) -> None:
        if isinstance(it, said.Define):
            self._define(it)
        elif isinstance(it, said.Start):
            self.cases = self._casework(it.call)
            self._keep_to_one_letter(it.call)
        elif isinstance(it, said.Is) and it.subject.which == "board" and it.what.size:
            end, *width = self._board(it.what)
            self.cases = Casework(self.strips, end, (width[0], width[1]))
        elif isinstance(it, said.Consider):
            self.cases.consider(it.cell and self._cell(it.cell, self.cases.width))
        elif isinstance(it, said.Lay):
            self._lay(it)
        elif isinstance(it, said.Options):
            self._options = it.ways
            cell = it.cell and self._cell(it.cell, self.cases.width)
            self.cases.check_options(self._ways(it.ways), cell)
        elif isinstance(it, said.Marker) and it.kind in ("first", "second") and self._options:
            self._lay(said.Lay((self._options[it.kind == "second"],)))
        elif isinstance(it, said.Fills):
            if self.cases.covered() != set(self.strips.columns(int(value(it.columns, {})))):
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
        elif isinstance(it, said.Marker) and it.kind == "so on":
            raise Flaw("unjustified", "A few values prove nothing about the others.", "and-so-on")
        elif it == said.Marker("end"):
            for _ in range(2 if self.cases.levels[2:] else 0):
                self.cases.close()
        elif isinstance(it, said.Verdict) and it.tileable is None:
            self.concluded = at if self.concluded is None else self.concluded
        elif not isinstance(it, said.Remark | said.Case | said.Induction) and it != said.Marker(
            "base"
        ):
            raise NotLinear

    # Families

    def _width(self, expr: Expr) -> tuple[int, int]:
        width, below = ratio_of(expr)
        if below > 1 or width.parts[1:]:
            raise NotLinear
        if any(not isinstance(atom, str) or n < 1 for atom, n in width.parts):
            raise NotLinear
        return width.parts[0][1] if width.parts else 0, width.constant

    def _cell(self, cell: said.Pair, width: tuple[int, int]) -> Cell:
        """One that is counted from the right end stands for its mirror image."""
        slope, column = self._width(cell[1])
        if slope not in (0, width[0]) or term_of(cell[0]).parts:
            raise NotLinear
        return term_of(cell[0]).constant, width[1] + 1 - column if slope else column

    def _board(self, board: said.Subject) -> _Sequence:
        if board.size is None or isinstance(board.missing, int):
            raise NotLinear
        if self._width(board.size[0]) != (0, self.strips.rows):
            raise Flaw("false", f"The strips here have {plural(self.strips.rows, 'row')}.")
        width = self._width(board.size[1])
        end = frozenset(self._cell(cell, width) for cell in board.missing or ())
        if not end <= set(self.strips.columns(20)):
            raise Flaw("false", "A missing cell is not at the end of the strip.")
        if not width[0]:
            raise NotLinear
        return _Sequence(end, *width)

    def _define(self, it: said.Define) -> None:
        name, index = it.call.args
        if index.op != "letter":
            raise NotLinear
        if self.sequences.setdefault(name, new := self._board(it.board)) != new:
            raise Flaw("false", f"{name} already counts other boards.")

    def _term(self, call: Expr) -> _Sequence:
        name, index = call.args
        if name not in self.sequences:
            words = f"Say what {name} counts, as in: Let {name}(n) be the number of tilings of ..."
            raise Flaw("unjustified", words)
        (end, slope, extra), (times, shift) = self.sequences[name], self._width(index)
        return _Sequence(end, slope * times, slope * shift + extra)

    def _casework(self, call: Expr) -> Casework:
        end, slope, extra = self._term(call)
        if not slope:
            raise Flaw("unjustified", "The cases must be about every length.", "and-so-on")
        return Casework(self.strips, end, (slope, extra))

    # Cases

    def _keep_to_one_letter(self, *lengths: Expr) -> None:
        letters = self.cases.letters.union(*(length.letters() for length in lengths))
        if len(letters) > 1:
            raise Flaw("not understood", "Write all these lengths with the same letter.")
        self.cases.letters = letters

    def _ways(self, ways: Sequence[said.Way]) -> list[Given]:
        cell = partial(self._cell, width=self.cases.width)
        return [
            Given(w.lying, w.count, tuple(map(cell, w.cells)), w.on and cell(w.on)) for w in ways
        ]

    def _lay(self, it: said.Lay) -> None:
        if it.forced:
            self.cases.lay(self._ways(it.ways), None, forced=True)
        else:
            self.cases.open(self._ways(it.ways))

    def _leaves(self, it: said.Leaves) -> None:
        cases = self.cases
        self._keep_to_one_letter(*filter(None, [it.call, *((it.board and it.board.size) or ())]))
        (end, shift), (slope, extra) = cases.leaves(), cases.width
        for stated in [self._term(it.call)] if it.call else []:
            self._compare(stated, (end, slope, extra + shift))
        if it.board:
            self._compare(self._board(it.board), (end, slope, extra + shift))
        self.sound_case |= bool(cases.laid()) and not cases.faulty

    def _compare(self, stated: _Sequence, real: tuple[Region, int, int]) -> None:
        if self._key(stated) != real:
            if self.cases.faulty:
                raise raised(DEPENDENT)
            words = "That is not the board that this case leaves."
            raise Flaw("false", words, "miscount", self.cases.sketch("What the case leaves"))

    def _key(self, term: _Sequence) -> tuple[Region, int, int]:
        end, shift = self.strips.standard(term.end)
        return end, term.slope, term.extra + shift

    # Equations

    def _sum(self, expr: Expr) -> Sum:
        op, args = expr
        if op == "call":
            return {self._key(self._term(expr)): Fraction(1)}
        if not expr.uses("call"):
            return {_ONE: value(expr, {})}
        if op in ("+", "-"):
            return _added(self._sum(args[0]), self._sum(args[1]), 1 if op == "+" else -1)
        if op not in ("*", "/"):
            raise NotLinear
        factor, inner = args[::-1] if op == "/" or args[0].uses("call") else args
        return _added({}, self._sum(inner), value(made(op, made("number", 1), factor), {}))

    def _value(self, total: Sum, n: int) -> Fraction:
        counts = {
            key: 1 if key == _ONE else recurrences.count(self.strips, key[0], key[1] * n + key[2])
            for key in total
        }
        return sum((total[key] * count for key, count in counts.items()), Fraction(0))

    def _counts(self, it: said.Counts) -> None:
        rows, columns = (
            (self.strips.rows, 0) if it.size is None else (int(value(side, {})) for side in it.size)
        )
        if rows != self.strips.rows:
            raise NotLinear
        if (real := recurrences.count(self.strips, frozenset(), columns)) != value(it.count, {}):
            raise _wrong_count(real, columns)
        self.values.append({self._key(_Sequence(frozenset(), 0, columns)): Fraction(1)})

    def _fact(self, at: int, condition: Expr) -> None:
        if condition.op == "and":
            for part in condition.args:
                self._fact(at, part)
        elif not condition.uses("call"):
            letters, since = (
                list(condition.letters()),
                self.claim.since + _TRIED,
            )  # allows "with n >= 3"
            if not all(
                is_true(condition, dict.fromkeys(letters, n)) for n in (since, since + 1, 10**13)
            ):
                raise NotLinear if letters else Flaw("false", "This is not true.", "miscount")
        elif condition.op != "=" or len(set(condition.letters())) > 1:
            raise NotLinear
        else:
            total = _added(self._sum(condition.args[0]), self._sum(condition.args[1]), -1)
            if any(slope for _, slope, _ in total):
                self._keep_to_one_letter(*[condition] * self.cases.is_begun)
                self._equation(at, total)
                self._check_range(at, total)
            else:
                self._values(total)

    def _values(self, total: Sum) -> None:
        if self._value(total, 0):
            end, _, width = next((key for key in total if key != _ONE), (frozenset(), 0, 1))
            raise _wrong_count(recurrences.count(self.strips, end, width), width)
        self.values.append(total)

    def _check_range(self, at: int, total: Sum) -> None:
        """As in "for n >= 2", which comes as a case before the equation."""
        before = self.clauses[max(at - 1, 0)]
        it = before.statement if before.sentence == self.clauses[at].sentence else None
        if not isinstance(it, said.Case) or it.condition.op == "hole":
            return
        for n in range(_TRIED):
            negative = any(slope * n + extra < 0 for _, slope, extra in total)
            if negative and is_true(it.condition, dict.fromkeys(it.condition.letters(), n)):
                raise Flaw("false", f"Where the index's letter is {n}, a term has no board.")

    def _equation(self, at: int, total: Sum) -> None:
        is_claim = _proportional(total, self._claimed)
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
            self.splits.append(split)
            self.equations.append(equation)
            self.faulty = was_faulty
        one_slope = len({slope for _, slope, _ in total}) == 1
        if one_slope and combination(self.equations, _in_shifts(total)) is not None:
            self.derived |= is_claim
            return
        if self.faulty:
            raise raised(DEPENDENT)
        for n in range(_TRIED):
            defined = all(
                slope * n + extra >= max((c for _, c in end), default=0)
                for end, slope, extra in total
            )
            if defined and self._value(total, n):
                raise Flaw(
                    "false", f"This is not true where the index's letter is {n}.", "miscount"
                )
        words = (
            "This does not follow from cases on the end of the strip, or from earlier equations."
        )
        raise Flaw("unjustified", words, "bare-conclusion" if not self.splits else "")


def _wrong_count(real: int, columns: int) -> Flaw:
    if not columns and real == 1:
        return Flaw("false", "The empty board has one tiling, with no tiles.", "empty-board")
    return Flaw("false", "That is not the number of tilings.", "miscount")


def _added(total: Sum, more: Sum, times: Fraction | int) -> Sum:
    found = {key: total.get(key, Fraction(0)) + times * more.get(key, 0) for key in total | more}
    return {key: number for key, number in found.items() if number}


def _in_shifts(total: Sum) -> dict[tuple[Region, int], Fraction]:
    return {(end, extra): number for (end, _, extra), number in total.items()}


def _proportional(one: Sum, other: Sum) -> bool:
    """After any shift of the index."""

    def plain(total: Sum) -> Sum:
        end, slope, top = max(total, key=lambda key: key[2])
        return {
            (e, s, x - top + top % max(slope, 1)): n / total[end, slope, top]
            for (e, s, x), n in total.items()
        }

    return bool(one and other) and plain(one) == plain(other)
