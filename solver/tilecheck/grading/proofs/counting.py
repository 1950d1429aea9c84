"""Work out what a clause that counts is about, and send each of its conditions to be judged."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from tilecheck.board.cells import Placement
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Holds, Inside, Let, NoRoom, Pick, Subject
from tilecheck.grading.language.terms import (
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
from tilecheck.grading.proofs.claims import ALL, TILES, Claim, measures_in, on_one_tile
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, worst
from tilecheck.grading.proofs.measures import Sort, group_of
from tilecheck.grading.proofs.picks import groups_named, size_of
from tilecheck.grading.proofs.values import value
from tilecheck.grading.proofs.ways import kind_of
from tilecheck.grading.proofs.wording import is_constant, quantity_of, subject_of

_BOARD = Subject("board")


def _judged(judge: Callable[..., Finding], *arguments: Any) -> Finding:
    """One fault does not stop the rest of the clause from being judged."""
    try:
        return judge(*arguments)
    except Flaw as flaw:
        return flaw.finding


def _replaced(tree: Term, op: str, by: Callable[[Term], Term]) -> Term:
    return rewrite(tree, lambda part: by(part) if part.op == op else None)


def _bare(condition: Term) -> Term:
    """Without the subjects that it names for itself."""
    return _replaced(condition, "on", lambda part: part.args[1])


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
        tiles = self.words.tiles
        self.subject = Subject("each tile", said.picks)
        for kind, _ in frozenset().union(*[groups_named(p, tiles) for p in said.picks or [Pick()]]):
            sides = zip(sorted(size_of(tiles[kind].shapes[0])), sorted(said.size), strict=True)
            if any(need > room for need, room in sides):
                raise Flaw("false", "The tile does not fit in a rectangle of that size.")
        return CORRECT

    def of_the_tiling(self, said: Holds, placements: Sequence[Placement]) -> Finding:
        """Once a tiling is drawn, its tiles can be counted."""
        total = self.words.in_total(said.condition)
        measures = measures_in(total)
        sorts = [
            Sort(
                group_of(kind_of(each, self.words.tiles) or 0, each),
                tuple(measure.total(frozenset(each)) for measure in measures),
            )
            for each in placements
        ]
        if not value(total, lambda leaf: sum(on_one_tile(leaf, sort, measures) for sort in sorts)):
            raise Flaw("false", "The drawing has a different number of those tiles.", "miscount")
        return CORRECT

    def holds(self, said: Holds, clause: Clause) -> Finding:
        subject, condition = self._pronouns(said)
        if condition.op in self.arithmetic.SPECIAL:
            return self.arithmetic.special(condition, self.canvas, self.accounts.at_hand())
        if (
            condition.op == "not"
            and condition.args[0].op == "integer"
            and has(condition, "variable")
        ):
            condition = term("unsolvable")  # "so p is not an integer"
            return self.arithmetic.special(condition, self.canvas, self.accounts.at_hand())
        size = self.canvas.size
        if subject is not None and subject.size not in (None, size, size[::-1]):
            raise Flaw("false", "The board has {} rows and {} columns.".format(*size))
        counts = subject.counts if subject else ()
        sign = "≥" if len(counts) == 1 and self._is_a_minimum(*counts[0]) else "="
        if sign == "≥" and condition.op == "compare" and condition.args[0] == "=":
            condition = compare("≥", *condition.args[1:])
        if (
            subject
            and subject.picks == (Pick(again=True),)
            and self._has_a_minimum()
            and totals.is_value(condition)
            and condition.op == "compare"
        ):
            condition = compare("≥", *condition.args[1:])  # "at least 12, and they cover 24"
        found = [_judged(self._so_many, pick, sign, count, clause) for pick, count in counts]
        if about := quantity_of(condition):
            self._last = (subject and replace(subject, counts=()), *about)
        if subject is not None and not is_constant(condition):
            self.subject = replace(subject, counts=())
        self.settled |= has(condition, "colour", "weight", "level", "same", "difference")
        rest = [part for part in conjuncts(condition) if not is_constant(part)]
        for part in filter(is_constant, conjuncts(condition)):
            found.append(_judged(self.arithmetic.check, part, self.accounts.at_hand(), not rest))
        if rest:
            found.append(_judged(self._about, subject or _BOARD, joined("and", rest), clause))
            self.arithmetic.learn(condition)
        while self.words.stated:
            self.accounts.take_as_counted(self.words.stated.pop())
        return worst(found)

    def _has_a_minimum(self) -> bool:
        derived = [p.claim for p in self.accounts.at_hand()[0].premises if p.source == "derived"]
        return bool(derived) and derived[-1][:2] == (((TILES, 1),), "≥")

    def _is_a_minimum(self, pick: Pick, count: int) -> bool:
        """As in "so we need 9 tiles at least, but 9 tiles cover 27 cells"."""
        at_least = Claim(((TILES, 1),), "≥", count)
        return not pick.again and any(
            p.claim == at_least for p in self.accounts.at_hand()[0].premises
        )

    def _so_many(self, pick: Pick, sign: str, count: int, clause: Clause) -> Finding:
        """The claim in "the 25 tiles"."""
        words = self.words
        spoken, described = list(words.spoken), list(words.described)
        total = compare(sign, term("tiles", (pick,)), number(count))
        self.arithmetic.learn(total)
        try:
            return totals.in_total(self.accounts, words.in_total(total), clause, False)
        finally:
            words.spoken, words.described = spoken, described

    def _pronouns(self, said: Holds) -> tuple[Subject | None, Term]:
        subject, condition = said.subject, said.condition
        if condition.op in ("denied", "likewise"):
            of_all = (
                subject is not None and subject.what == "tiles" and self.subject.what == "tiles"
            )
            before = self._wanted if condition.op == "denied" or of_all else self._of_a_tile
            if before is None:
                raise Flaw("not understood", "It is not clear what this refers to.")
            return subject, term("not", _bare(before)) if condition.op == "denied" else _bare(
                before
            )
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
                and not is_constant(quantity)
                and not has(quantity, "tiles")
            ):
                subject, quantity, known = _BOARD, _bare(quantity), None  # "... but it is 2"
            condition = _replaced(condition, "last", lambda _: known or quantity)
        modulus = self.arithmetic.modulus
        condition = _replaced(
            condition, "leaves", lambda p: congruent(p.args[0], p.args[1], modulus)
        )
        subject = subject or subject_of(condition)
        if subject is None and self.subject.what == "tiles" and self.canvas.weight() is None:
            subject = Subject("tiles") if has(condition, "weight") else None  # "the total is odd"
        if subject is not None and subject.what == "it":
            options = list(dict.fromkeys([self.subject, _BOARD, Subject("tiles")]))
            if self.subject.what == "tiles" and has(condition, "colour", "weight"):
                options = options[:1]  # "a tiling has 21 bars and covers 22" is not about the board
            return options[self.canvas.choose(len(options), local=True)], _bare(condition)
        return subject, condition

    def _about(self, subject: Subject, condition: Term, clause: Clause) -> Finding:
        accounts, words, what = self.accounts, self.words, subject.what
        of_tiles = has(condition, "tiles")
        if what == "each tile" and not of_tiles:
            self._wanted = self._of_a_tile = condition
            choice = words.choice(subject.picks)
            words.speak_of(term("tiles", subject.picks), second=True)
            return totals.of_each_tile(accounts, choice, words.on_a_tile(condition))
        if what in ("cells", "rows", "columns", "full") and not of_tiles:
            return totals.of_some_cells(accounts, subject, condition)
        if what == "tiles" or (clause.inferred and not totals.is_value(condition)):
            self._wanted = self._wanted if has(condition, "not") else condition
        chooses = what == "tiles" and not has(condition, "on")
        choice = words.choice(subject.picks) if chooses else ALL
        total = words.in_total(condition, choice, of_cells=what == "tiles" and bool(subject.picks))
        bare = chooses and subject.picks and not (subject.counts or clause.inferred)
        bare = bare and not subject.picks[0].again
        if bare and self._is_generic(choice, condition, total):
            return totals.of_each_tile(accounts, choice, words.on_a_tile(condition))
        parts = conjuncts(total)
        return worst(
            [_judged(totals.in_total, accounts, p, clause, what != "tiles") for p in parts]
        )

    def _is_generic(self, choice: Term, condition: Term, total: Term) -> bool:
        """Whether "dominoes cover one of each" is said of each domino, not of them all."""
        ledgers = self.accounts.at_hand()
        if has(condition, "tiles", "variable") or self.accounts.derive(ledgers[0], total, True):
            return False
        fact = term("or", term("not", choice), self.words.on_a_tile(condition))
        return totals.exception_to(fact, ledgers[-1], self.canvas) is None


def _with_number(condition: Term, n: Any) -> Term:
    return _replaced(condition, "lasts", lambda _: number(n))
