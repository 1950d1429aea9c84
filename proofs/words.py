"""A path of any length, given by its tally as `spec.paths.tally_of` defines it.

The letter at place k is "e" if the tally there is one more than at k - 2, and "s" if it is the
same. So places outside the word read as "s".
"""

from dataclasses import dataclass

import z3

from proofs.logic import Term, unknown_numbers
from spec.cells import Cell
from spec.paths import Tally, easts, is_behind, is_within

ROWS, COLUMNS = z3.Ints("rows columns")
LENGTH = ROWS + COLUMNS
SIDES = z3.And(ROWS >= 1, COLUMNS >= 1)


@dataclass(frozen=True)
class Word:
    tally: Tally
    length: Term = LENGTH

    def east(self, k: Term) -> Term:
        return self.tally(k) == self.tally(k - 2) + 1

    def south(self, k: Term) -> Term:
        return self.tally(k) == self.tally(k - 2)

    def easts(self, length: Term) -> Term:
        return easts(self.tally, length)

    def spelt_at(self, k: Term) -> Term:
        """The one axiom: what a tally obeys at every integer k."""
        return z3.And(
            z3.Or(self.south(k), z3.And(k < self.length, self.east(k))),
            z3.Implies(k < 0, self.tally(k) == 0),
        )

    def spelt_near(self, *places: Term) -> Term:
        return z3.And([self.spelt_at(k + offset) for k in places for offset in range(-2, 3)])

    def has_corner(self, k: Term) -> Term:
        """Whether "se" stands at place k."""
        return z3.And(k >= 0, self.south(k), self.east(k + 1))

    def can_swap(self, i: Term) -> Term:
        """Whether "s?e" stands at place i."""
        return z3.And(i >= 0, self.south(i), self.east(i + 2))

    def swapped(self, i: Term) -> "Word":
        """The theorem `swap-exchanges-letters` shows that this is the word after the swap."""
        return Word(lambda k: self.tally(k) + z3.If(k == i, 1, 0), self.length)

    def may_swap(self, i: Term, final: "Word") -> Term:
        """The theorem `prefix-rule` shows that only the prefix that ends at i needs a look."""
        return z3.And(self.can_swap(i), is_within(self.swapped(i).tally, final.tally, i))

    def number_in_sort(self, k: Term) -> Term:
        """How many "e" there are in the whole sort that has place k."""
        return self.tally(z3.If((self.length - k) % 2 == 1, self.length - 1, self.length - 2))

    def has_numbers_of(self, other: "Word") -> Term:
        """Whether each sort has as many "e", and so as many "s", in both words."""
        return z3.And([self.tally(k) == other.tally(k) for k in (self.length - 1, self.length - 2)])


def is_between(start: Word, final: Word, cell: Cell) -> Term:
    return z3.And(is_behind(final.tally, cell), z3.Not(is_behind(start.tally, cell)))


PATH, START, FINAL = (Word(unknown_numbers(name)) for name in ("path", "start", "final"))
