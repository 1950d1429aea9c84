"""What a question for all n asks, read from the teacher's words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from tilecheck.board.reading.recurrences import Claim as WrittenRecurrence
from tilecheck.board.reading.recurrences import read_claim
from tilecheck.board.tiles import Tile
from tilecheck.errors import Unreadable, quote
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.expressions import Expr, formula_of, number, ratio_of, term_of
from tilecheck.grading.for_all.keys import read_key
from tilecheck.kernel.for_all.families import Family, has, rectangle
from tilecheck.kernel.for_all.recurrences import Recurrence, Strips
from tilecheck.kernel.for_all.terms import (
    FALSE,
    TRUE,
    Formula,
    NotLinear,
    Power,
    all_of,
    letter,
    term,
)
from tilecheck.kernel.for_all.theorem import Goal

MAX_LETTERS = 3
MAX_NAMED = 8  # cells
MAX_STRIP_ROWS = 6

_FAR_BELOW = -(10**13)  # a letter that can be this low has no least value
_ANY = {
    "any": ("",),
    "any cell": ("",),
    "any one cell": ("",),
    "any black": ("black",),
    "any white": ("white",),
    "any black, any white": ("black", "white"),
    "any white, any black": ("black", "white"),
    "any one cell of each colour": ("black", "white"),
}
_VERDICT = re.compile(r"(un)?tileable(?:,? (?:iff|if and only if|exactly when) (.+))?", re.DOTALL)


@dataclass(frozen=True)
class ForAll:
    """The keys as they are written, which is also how an autograder stores them.

    Its parts raise `Unreadable`, with the key at fault as the place.
    """

    board: str
    remove: str
    given: str
    claim: str
    lemmas: tuple["ForAll", ...] = ()
    shown: str = ""  # which board stands for all in pictures

    @cached_property
    def size(self) -> tuple[Expr, Expr]:
        mend = 'write rows by columns, as in "6 x n" or "2^n x 2^n"'
        found: tuple[Expr, Expr] = read_key(self.board, "size", "board", mend)
        return found

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """Those of the size. Holes that may be anywhere have more."""
        found = tuple(sorted({name for side in self.size for name in side.letters()}))
        if len(found) > MAX_LETTERS:
            raise Unreadable("board", f"this has over {MAX_LETTERS} letters", "use m and n")
        if "a" in found:
            raise Unreadable("board", "the letter a could be taken for a word", "use m and n")
        return found

    @cached_property
    def anywhere(self) -> tuple[str, ...]:
        """For each hole that may be anywhere, its colour or nothing."""
        words = " ".join(self.remove.lower().replace("color", "colour").replace(",", ", ").split())
        return _ANY.get(words, ())

    @cached_property
    def from_one(self) -> tuple[str, ...]:
        """The letters for which the teacher names no least value."""
        given, found = self._condition(self.given, "for"), []
        exponents = {atom.letter for atom in given.atoms() if isinstance(atom, Power)}
        for name in self.letters:
            endless = name in exponents or can_be(given & (letter(name) <= _FAR_BELOW))
            if not endless and can_be(given & (letter(name) <= -1)):
                raise Unreadable(
                    "for", f"{name} cannot be negative", f"shift it, so that {name} >= 0"
                )
            found += [name] * (endless and not _names_zero(given, name))
        return tuple(found)

    @cached_property
    def family(self) -> Family:
        if not all(map(_is_linear, self.size)):
            mend = "use sums of multiples of letters, or a power such as 2^n"
            raise Unreadable("board", "a side is not of a form that can be checked", mend)
        rows, columns = map(term_of, self.size)
        letters, holes, conditions = list(self.letters), [], [self._condition(self.given, "for")]
        conditions += [letter(name) >= int(name in self.from_one) for name in letters]
        for above, below in map(ratio_of, self.size):
            conditions += [above >= 0, (above % below).equals(0)]
        for at, colour in enumerate(self.anywhere):
            letters += [f"row {at}", f"column {at}"]
            holes.append(hole := (letter(letters[-2]), letter(letters[-1])))
            conditions.append(has(rectangle(rows, columns), hole))
            conditions += [((hole[0] + hole[1]) % 2).equals(int(colour == "white"))] * bool(colour)
        holes += [(term_of(row), term_of(column)) for row, column in self._named]
        family = Family(tuple(letters), rows, columns, tuple(holes), all_of(conditions))
        _check_powers(family.domain, "board", *self.size)
        _check_powers(family.domain, "remove", *sum(self._named, ()))
        for above, below in map(ratio_of, sum(self._named, ())):
            if not implies(family.domain, (above % below).equals(0)):
                mend = 'leave out such sizes with for, or round down, as in "floor(n/2)"'
                raise Unreadable("remove", "a row or column is not always a whole number", mend)
        return family

    @cached_property
    def iff(self) -> str:
        found = _VERDICT.fullmatch(" ".join(self.claim.lower().split()))
        return (found and found[2]) or ""

    @cached_property
    def tileable(self) -> Formula:
        """The boards that are claimed to be tileable. The others are claimed not to be."""
        if (found := _VERDICT.fullmatch(" ".join(self.claim.lower().split()))) is None:
            mend = 'write "tileable", "untileable", "tileable iff 4 divides n", or a recurrence'
            raise Unreadable("claim", f"{quote(self.claim)} is not a claim for all n", mend)
        when = self._condition(found[2] or "", "claim")
        return ~when if found[1] else when

    @property
    def is_recurrence(self) -> bool:
        return "=" in self.claim and "tileable" not in self.claim.lower()

    @cached_property
    def written(self) -> WrittenRecurrence:
        try:
            return read_claim(self.claim, "")
        except Unreadable as error:
            raise Unreadable("claim", error.cause, error.mend) from None

    def recurrence(self, tiles: tuple[Tile, ...]) -> Recurrence:
        family, written = self.family, self.written
        strip = not family.rows.parts and 1 <= family.rows.constant <= MAX_STRIP_ROWS
        if not strip or [atom for atom, _ in family.columns.parts] != [written.letter.lower()]:
            mend = f'write it as in "3 x 2{written.letter}", with up to {MAX_STRIP_ROWS} rows'
            raise Unreadable("board", "a recurrence is for a strip of a fixed height", mend)
        if self.given or any(side.parts for hole in family.holes for side in hole):
            mend = "name cells at the left end only, and put the range in the claim"
            raise Unreadable(
                "for" if self.given else "remove", "a recurrence cannot have this", mend
            )
        stride, order = family.columns.parts[0][1], max(written.weights)
        since = max(written.values, default=0) + 1 if written.since is None else written.since
        first = range(since - order, since)
        if (
            written.constant
            or not written.values
            or written.step > 1
            or stride < 1
            or not set(first) <= set(written.values)
        ):
            mend = 'write it as in "a(n) = a(n-1) + a(n-2), a(0) = 1, a(1) = 1"'
            raise Unreadable("claim", "this needs its first values, and no constant term", mend)
        end = frozenset((row.constant, column.constant) for row, column in family.holes)
        least = min(since, *written.values)
        width = stride * least + family.columns.constant
        if width < 0 or not all(1 <= r <= family.rows.constant and 1 <= c <= width for r, c in end):
            cause = f"the strip for {least} does not exist, or lacks a missing cell"
            raise Unreadable("claim", cause, "start the recurrence later")
        return Recurrence(
            Strips(family.rows.constant, tiles),
            end,
            stride,
            family.columns.constant,
            tuple(written.weights.get(back, 0) for back in range(order + 1)),
            since,
            tuple(sorted(written.values.items())),
        )

    def goal(self, tiles: tuple[Tile, ...], tileable: bool) -> Goal:
        """One direction of the claim."""
        lemmas = tuple(lemma.goal(tiles, True).family for lemma in self.lemmas)
        condition = self.family.condition & (self.tileable if tileable else ~self.tileable)
        return Goal(replace(self.family, condition=condition), tiles, tileable, lemmas)

    @property
    def directions(self) -> tuple[bool, ...]:
        return (True,) * (self.tileable != FALSE) + (False,) * (self.tileable != TRUE)

    def meanings(self) -> Mapping[str, Expr]:
        return dict(zip(("#rows", "#columns"), self.size, strict=True))

    @cached_property
    def _named(self) -> list[tuple[Expr, Expr]]:
        if self.anywhere or not self.remove.strip():
            return []
        if " ".join(self.remove.lower().split()) == "opposite corners":
            return [(number(1), number(1)), self.size]
        mend = 'write "(1,1), (n,n)", "any", or "any black, any white"'
        cells = read_key(self.remove, "cells", "remove", mend)
        self._check_letters([side for cell in cells for side in cell], "remove")
        if len(cells) > MAX_NAMED or not all(map(_is_linear, sum(cells, ()))):
            cause = f"these are not up to {MAX_NAMED} cells of a simple form"
            raise Unreadable("remove", cause, mend)
        return list(cells)

    def _condition(self, text: str, key: str) -> Formula:
        mend = 'write it as in "n >= 2", "n is odd" or "4 divides n", with and, or and brackets'
        if not text.strip():
            return TRUE
        condition = read_key(text, "condition", key, mend).put(self.meanings())
        self._check_letters([condition], key)
        try:
            _check_powers(all_of(letter(name) >= 0 for name in self.letters), key, condition)
            return formula_of(condition)
        except NotLinear:
            raise Unreadable(key, f"{quote(text)} cannot be checked for all n", mend) from None

    def _check_letters(self, expressions: list[Expr], key: str) -> None:
        if others := sorted(
            {n for each in expressions for n in each.letters()} - set(self.letters)
        ):
            cause = f"{others[0]} is not a letter of the board's size"
            raise Unreadable(key, cause, "use the same letters in both")


def _is_linear(side: Expr) -> bool:
    try:
        term_of(side)
    except NotLinear:
        return False
    return True


def _check_powers(facts: Formula, key: str, *parts: object) -> None:
    """The kernel would take 2^(n-2) for 0 at n = 1."""
    for part in parts:
        if isinstance(part, Expr):
            if part.op == "^" and can_be(facts & (term_of(part.args[1]) < 0)):
                mend = "shift its letter, as in 2^n for 2^(n-2)"
                raise Unreadable(key, "an exponent can be negative", mend)
            _check_powers(facts, key, *part.args)


def _names_zero(given: Formula, name: str) -> bool:
    """Whether a part such as "n = 0" or "n >= 0" lets the letter start there."""
    if given.parts:
        return any(_names_zero(part, name) for part in given.parts)
    if list(given.atoms()) != [name]:
        return False
    return [given.at({name: term(n)}) for n in (0, _FAR_BELOW)] == [TRUE, FALSE]
