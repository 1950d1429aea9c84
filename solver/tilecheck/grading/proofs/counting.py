"""Work out what a clause that counts is about, and send each of its conditions to be judged."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tilecheck.board.cells import Placement
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Holds, Inside, Let, NoRoom, Pick, Subject
from tilecheck.grading.language.terms import (
    EVERY,
    Term,
    compare,
    congruent,
    conjuncts,
    has,
    joined,
    number,
    parts_of,
    rewrite,
    term,
)
from tilecheck.grading.proofs import totals
from tilecheck.grading.proofs.accounts import Accounts
from tilecheck.grading.proofs.claims import ALL, TILES, claim_of, measures_in, on_one_tile
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, worst
from tilecheck.grading.proofs.measures import Site, Sort, group_of, thinkable_sorts
from tilecheck.grading.proofs.picks import size_of
from tilecheck.grading.proofs.values import value
from tilecheck.grading.proofs.ways import kind_of
from tilecheck.grading.proofs.wording import is_constant, quantity_of, subject_of

_BOARD = Subject("board")
_PARTS = ("cells", "rows", "columns", "full")


def _judged(judge: Callable[..., Finding], *arguments: Any) -> Finding:
    """One fault does not stop the rest of the clause from being judged."""
    try:
        return judge(*arguments)
    except Flaw as flaw:
        return flaw.finding


def _replaced(tree: Term, op: str, by: Callable[[Term], Term]) -> Term:
    return rewrite(tree, lambda part: by(part) if part.op == op else None)


def _number_of(pick: Pick, sign: str, count: int) -> Term:
    return compare(sign, term("tiles", (pick,)), number(count))


def _bare(condition: Term) -> Term:
    """Without the subjects that it names for itself."""
    return _replaced(condition, "on", lambda part: part.args[1])


def _check_one_subject(formula: Term, subject: Subject | None) -> None:
    """Only the board and its tiles can be spoken of together."""
    named = {part.args[0] for part in parts_of(formula) if part.op == "on"} - {subject}
    if any(each.what in (*_PARTS, "each tile") for each in named):
        raise Flaw("not understood", "Give each of these numbers in a sentence of its own.")


def _said_not_to_be_whole(condition: Term) -> Term | None:
    """What "p is not an integer" denies."""
    if condition.op != "not" or not has(condition, "variable"):
        return None
    (denied,) = condition.args
    return denied if denied.op == "integer" else None


class Counting:
    def __init__(self, accounts: Accounts) -> None:
        self.accounts, self.words, self.canvas = accounts, accounts.words, accounts.canvas
        self.arithmetic = accounts.arithmetic
        self.settled = False  # whether the colouring has been put to use
        self.subject = _BOARD
        self._last: tuple[Subject | None, Term, Term | None] | None = None
        self._wanted: Term | None = None  # the last thing that the tiles were said to do
        self._of_a_tile: Term | None = None

    def let(self, said: Let) -> Finding:
        if isinstance(said.meaning, Term):
            _check_one_subject(said.meaning, None)
            letters, meaning = self.words.letters, self.words.in_total(said.meaning)
            same = [name for name in letters if letters[name] == meaning and name != said.name]
            letters[said.name] = meaning
            if same:
                raise Flaw("false", f"{same[0]} and {said.name} count the same thing.")
        else:
            self.words.labels[said.name] = self.words.choice(said.meaning)
        return CORRECT

    def no_room(self, said: NoRoom) -> Finding:
        return totals.of_each_tile(self.accounts, self.words.choice(said.picks), number(0))

    def inside(self, said: Inside) -> Finding:
        self.subject = Subject("each tile", said.picks)
        choice = self.words.choice(said.picks)
        measures = measures_in(choice)
        for sort in thinkable_sorts(Site(self.canvas.region, self.words.tiles), measures):
            size = size_of(self.words.tiles[sort.group[0]].shapes[0])
            sides = zip(sorted(size), sorted(said.size), strict=True)
            if any(need > room for need, room in sides) and on_one_tile(choice, sort, measures):
                raise Flaw("false", "The tile does not fit in a rectangle of that size.")
        return CORRECT

    def of_the_tiling(self, said: Holds, placements: Sequence[Placement]) -> Finding:
        """Once a tiling is drawn, its tiles can be counted."""
        subject = said.subject or _BOARD
        self._check_size(subject)
        if subject.what == "each tile":
            raise Flaw("not understood", "It is not clear which tiles are being counted.")
        claims = [self.words.in_total(_number_of(pick, "=", n)) for pick, n in subject.counts]
        total = joined(
            "and", [*claims, self.words.in_total(said.condition, self.words.choice(subject.picks))]
        )
        cells = self.canvas.cells(subject.cells or EVERY)
        inside = meeting = True  # two ways to count the tiles of a row
        for part in totals.parts_named(cells & self.canvas.region, subject.what):
            self.canvas.spend(len(self.canvas.region))
            inside &= self._is_true_of([p for p in placements if part.issuperset(p)], total)
            meeting &= self._is_true_of([p for p in placements if not part.isdisjoint(p)], total)
        if not (inside or meeting):
            raise Flaw("false", "The drawing has a different number of those tiles.", "miscount")
        return CORRECT

    def _is_true_of(self, placements: Sequence[Placement], total: Term) -> bool:
        measures = measures_in(total)
        sorts = [
            Sort(
                group_of(kind_of(each, self.words.tiles) or 0, each),
                tuple(measure.total(frozenset(each)) for measure in measures),
            )
            for each in placements
        ]
        return bool(value(total, lambda leaf: sum(on_one_tile(leaf, s, measures) for s in sorts)))

    def _check_size(self, subject: Subject) -> None:
        size = self.canvas.size
        if subject.size not in (None, size, size[::-1]):
            raise Flaw("false", "The board has {} rows and {} columns.".format(*size))

    def holds(self, said: Holds, clause: Clause) -> Finding:
        subject, condition = self._pronouns(said)
        _check_one_subject(condition, subject)
        if fraction := _said_not_to_be_whole(condition):
            whole = claim_of(self.words.in_total(fraction))
            if whole and totals.is_given_as_whole(self.accounts.here(), whole):
                raise Flaw("false", "The lines before this make that a whole number.")
            condition = term("unsolvable")
        if condition.op in self.arithmetic.SPECIAL:
            self.accounts.after_tiles = condition.op == "adds"
            return self.arithmetic.special(condition, self.canvas, self.accounts.at_hand())
        named = subject or _BOARD
        self._check_size(named)
        fewest = self._fewest(named)
        sign = "=" if fewest is None else "≥"
        found = [_judged(self._so_many, pick, sign, n, clause) for pick, n in named.counts]
        if about := quantity_of(condition):
            self._last = (subject and replace(subject, counts=()), *about)
        if subject is not None and not is_constant(condition):
            self.subject = replace(subject, counts=())
        self.settled |= has(condition, "colour", "weight", "level", "same", "difference")
        rest = [part for part in conjuncts(condition) if not is_constant(part)]
        for part in filter(is_constant, conjuncts(condition)):
            found.append(_judged(self.arithmetic.check, part, self.accounts.at_hand(), not rest))
        if rest:
            found.append(_judged(self._about, named, joined("and", rest), clause, fewest))
            self.arithmetic.learn(condition)
        while self.words.stated:
            self.accounts.take_as_counted(self.words.stated.pop())
        return worst(found)

    def _fewest(self, subject: Subject) -> int | None:
        """After "at least 9 tiles", both "9 tiles" and "they" may stand for that many or more."""
        again = subject.picks == (Pick(again=True),)
        if not again and not subject.counts:
            return None
        known = self.accounts.here().premises
        if again:
            known = [p for p in known if p.source == "derived"][-1:]
        minima = {p.claim.total for p in known if p.claim[:2] == (((TILES, 1),), "≥")}
        return max(minima.intersection(*[{n} for _, n in subject.counts]), default=None)

    def _so_many(self, pick: Pick, sign: str, count: int, clause: Clause) -> Finding:
        """The claim in "the 25 tiles"."""
        words = self.words
        spoken, described = list(words.spoken), list(words.described)
        total = _number_of(pick, sign, count)
        self.arithmetic.learn(total)
        try:
            return totals.in_total(self.accounts, words.in_total(total), clause, False)
        finally:
            words.spoken, words.described = spoken, described

    def _pronouns(self, said: Holds) -> tuple[Subject | None, Term]:
        subject, condition = said.subject, said.condition
        if condition.op in ("denied", "likewise"):
            denied = condition.op == "denied"
            of_all = (subject or _BOARD).what == self.subject.what == "tiles"
            before = self._wanted if denied or of_all else self._of_a_tile
            if before is None:
                raise Flaw("not understood", "It is not clear what this refers to.")
            return subject, term("not", _bare(before)) if denied else _bare(before)
        if condition.op == "unlike":  # "... is a multiple of 3, but 13 is not"
            wanted = [p for p in parts_of(self._wanted or condition) if p.op == "congruent"]
            if not wanted:
                raise Flaw("not understood", "It is not clear what this number is not.")
            return None, term(
                "not", term("congruent", number(*condition.args), *wanted[0].args[1:])
            )
        if has(condition, "lasts"):
            each = [_with_number(condition, n) for n in self.arithmetic.latest]
            return None, joined("and", each or [condition])
        if has(condition, "last"):
            if self._last is None and totals.is_value(condition):  # "mark them, 16 in all"
                return _BOARD, _replaced(condition, "last", lambda _: term("same"))
            if self._last is None:
                raise Flaw("not understood", "It is not clear which number is meant.")
            subject, quantity, known = self._last
            if (
                totals.is_value(condition)
                and not has(quantity, "tiles")
                and (subject or _BOARD).what not in _PARTS
            ):
                subject, quantity, known = _BOARD, _bare(quantity), None  # "... but it is 2"
            condition = _replaced(condition, "last", lambda _: known or quantity)
        modulus = self.arithmetic.modulus
        condition = _replaced(
            condition, "leaves", lambda p: congruent(p.args[0], p.args[1], modulus)
        )
        subject = subject or subject_of(condition)
        after_tiles = self.subject.what == "tiles"
        if subject is None and after_tiles and self.canvas.weight() is None:
            subject = Subject("tiles") if has(condition, "weight") else None  # "the total is odd"
        if subject is not None and subject.what == "it":
            options = list(dict.fromkeys([self.subject, _BOARD, Subject("tiles")]))
            after_a_tile = self.subject.what == "each tile" and not totals.is_value(condition)
            if (after_tiles or after_a_tile) and has(condition, "colour", "weight"):
                options = options[:1]  # "a tiling has 21 bars and covers 22" is not about the board
            return options[self.canvas.choose(len(options), local=True)], _bare(condition)
        return subject, condition

    def _about(
        self, subject: Subject, condition: Term, clause: Clause, fewest: int | None
    ) -> Finding:
        accounts, words, what = self.accounts, self.words, subject.what
        of_tiles = has(condition, "tiles")
        if what == "each tile" and not of_tiles:
            self._wanted = self._of_a_tile = condition
            choice = words.choice(subject.picks)
            words.speak_of(term("tiles", subject.picks), second=True)
            return totals.of_each_tile(accounts, choice, words.on_a_tile(condition))
        if what in _PARTS and not of_tiles:
            return totals.of_some_cells(accounts, subject, condition)
        if what == "cells":
            cells = self.canvas.cells(subject.cells or EVERY)
            return totals.of_a_part(accounts, cells, words.in_total(condition), clause)
        whole = what == "full" and self.canvas.full == self.canvas.region
        if what not in ("board", "tiles") and not whole:
            raise Flaw("not understood", totals.NOT_OF_A_PART)
        tiled = what == "tiles"
        chooses = not has(condition, "on") and tiled
        choice = words.choice(subject.picks) if chooses else ALL
        total = words.in_total(condition, choice, of_cells=bool(subject.picks))
        if fewest and totals.may_be_a_minimum(accounts.here(), total, fewest):
            condition, total = totals.at_least(condition), totals.at_least(total)
        if tiled or (clause.inferred and not totals.is_value(condition)):
            self._wanted = self._wanted if has(condition, "not") else condition
        bare = chooses and subject.picks and not (subject.counts or clause.inferred)
        bare = bare and not (subject.picks[0].again or clause.together)
        if bare and self._is_generic(choice, condition, total):
            return totals.of_each_tile(accounts, choice, words.on_a_tile(condition))
        parts = conjuncts(total)
        return worst([_judged(totals.in_total, accounts, p, clause, not tiled) for p in parts])

    def _is_generic(self, choice: Term, condition: Term, total: Term) -> bool:
        """Whether "dominoes cover one of each" is said of each domino, not of them all."""
        accounts = self.accounts
        if has(condition, "tiles", "variable") or accounts.derive(accounts.here(), total, True):
            return False
        fact = term("or", term("not", choice), self.words.on_a_tile(condition))
        return totals.exception_to(fact, accounts.ledger(accounts.tree.root), self.canvas) is None


def _with_number(condition: Term, n: Any) -> Term:
    return _replaced(condition, "lasts", lambda _: number(n))
