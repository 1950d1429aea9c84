"""Integer terms in letters, and formulas about them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from math import gcd
from typing import Literal, NamedTuple


class Power(NamedTuple):
    """`base ** letter`. The letter is never negative."""

    base: int
    letter: str


class Floor(NamedTuple):
    term: Term
    divisor: int


Atom = str | Power | Floor


class NotLinear(Exception):
    """No term has this value."""


@dataclass(frozen=True)
class Term:
    """A constant plus whole multiples of atoms. Build one with `letter` and the operators.

    >>> (4 * letter("n") + 6) // 2 == 2 * letter("n") + 3
    True
    """

    constant: int = 0
    parts: tuple[tuple[Atom, int], ...] = ()

    def __post_init__(self) -> None:
        if any(type(n) is not int for n in (self.constant, *(n for _, n in self.parts))):
            raise TypeError("the numbers in a term are integers")
        if type(self.parts) is not tuple or not all(_is_atom(atom) for atom, _ in self.parts):
            raise TypeError("a divisor is 1 or more, and the base of a power is 2 or more")

    def __add__(self, other: Term | int) -> Term:
        other = term(other)
        if not other.parts or not self.parts:
            return Term(self.constant + other.constant, self.parts or other.parts)
        total: dict[Atom, int] = {}
        for atom, times in self.parts + other.parts:
            total[atom] = total.get(atom, 0) + times
        parts = sorted(((atom, times) for atom, times in total.items() if times), key=repr)
        return Term(self.constant + other.constant, tuple(parts))

    def __mul__(self, factor: int) -> Term:
        parts = tuple((atom, times * factor) for atom, times in self.parts if factor)
        return Term(self.constant * factor, parts)

    __radd__, __rmul__ = __add__, __mul__

    def __sub__(self, other: Term | int) -> Term:
        return self + term(other) * -1

    def __rsub__(self, other: int) -> Term:
        return self * -1 + other

    def __floordiv__(self, divisor: int) -> Term:
        """The multiples of the divisor come out whole, and a common factor cancels."""
        if divisor < 1:
            raise NotLinear
        outside = tuple((atom, times // divisor) for atom, times in self.parts if times // divisor)
        whole = Term(self.constant // divisor, outside)
        inside = [(atom, times % divisor) for atom, times in self.parts if times % divisor]
        if not inside:
            return whole
        common = gcd(divisor, *(times for _, times in inside))
        rest = Term(self.constant % divisor // common, tuple((a, n // common) for a, n in inside))
        return whole + Term(0, ((Floor(rest, divisor // common), 1),))

    def __mod__(self, divisor: int) -> Term:
        return self - self // divisor * divisor

    def __ge__(self, other: Term | int) -> Formula:
        gap = self - other
        return Formula(">=", gap) if gap.parts else TRUE if gap.constant >= 0 else FALSE

    def __le__(self, other: Term | int) -> Formula:
        return term(other) >= self

    def __gt__(self, other: Term | int) -> Formula:
        return self - 1 >= other

    def __lt__(self, other: Term | int) -> Formula:
        return self + 1 <= other

    def equals(self, other: Term | int) -> Formula:
        gap = self - other
        return Formula("=", gap) if gap.parts else FALSE if gap.constant else TRUE

    def atoms(self) -> Iterator[Atom]:
        """Those inside another come before it."""
        for atom, _ in self.parts:
            if isinstance(atom, Floor):
                yield from atom.term.atoms()
            elif isinstance(atom, Power):
                yield atom.letter
            yield atom

    def at(self, values: Mapping[str, Term]) -> Term:
        """With terms in the place of letters. One for an exponent must never be negative."""
        total = Term(self.constant)
        for atom, times in self.parts:
            if isinstance(atom, Floor):
                total += atom.term.at(values) // atom.divisor * times
            elif isinstance(atom, Power):
                total += power(atom.base, letter(atom.letter).at(values)) * times
            else:
                total += values.get(atom, letter(atom)) * times
        return total


def _is_atom(atom: object) -> bool:
    if type(atom) is Floor:
        return type(atom.term) is Term and type(atom.divisor) is int and atom.divisor >= 1
    if type(atom) is Power:
        return type(atom.letter) is str and type(atom.base) is int and atom.base >= 2
    return type(atom) is str


def term(value: Term | int) -> Term:
    return value if isinstance(value, Term) else Term(value)


def letter(name: str) -> Term:
    return Term(0, ((name, 1),))


def power(base: int, exponent: Term) -> Term:
    """For an exponent that is a number, or a letter plus a number. It is 0 below the exponent 0."""
    shift, parts = exponent.constant, exponent.parts
    if base < 2 or abs(shift) > 1000:
        raise NotLinear
    if not parts:
        found = Term(1)
    elif isinstance(name := parts[0][0], str) and parts == ((name, 1),):
        found = Term(0, ((Power(base, name), 1),))
    else:
        raise NotLinear
    scale: int = base ** abs(shift)
    return found * scale if shift >= 0 else found // scale


@dataclass(frozen=True)
class Formula:
    """That `term` is at least 0, or is 0; or that all of the `parts` hold, or some."""

    op: Literal[">=", "=", "all", "some"]
    term: Term = Term()
    parts: tuple[Formula, ...] = ()

    def __post_init__(self) -> None:
        if self.op not in (">=", "=", "all", "some") or type(self.parts) is not tuple:
            raise TypeError("this is none of the four kinds of formula")

    def __bool__(self) -> bool:
        raise TypeError("a formula is neither true nor false until its letters have values")

    def __and__(self, other: Formula) -> Formula:
        return all_of([self, other])

    def __or__(self, other: Formula) -> Formula:
        return some_of([self, other])

    def __invert__(self) -> Formula:
        if self.op == ">=":
            return self.term < 0
        if self.op == "=":
            return (self.term < 0) | (self.term > 0)
        return (some_of if self.op == "all" else all_of)(~part for part in self.parts)

    def atoms(self) -> Iterator[Atom]:
        yield from self.term.atoms()
        for part in self.parts:
            yield from part.atoms()

    def at(self, values: Mapping[str, Term]) -> Formula:
        """With numbers for all its letters, this is `TRUE` or `FALSE`."""
        if self.op == ">=":
            return self.term.at(values) >= 0
        if self.op == "=":
            return self.term.at(values).equals(0)
        return (all_of if self.op == "all" else some_of)(part.at(values) for part in self.parts)


TRUE, FALSE = Formula("all"), Formula("some")


def all_of(parts: Iterable[Formula]) -> Formula:
    return _joined(TRUE, FALSE, parts)


def some_of(parts: Iterable[Formula]) -> Formula:
    return _joined(FALSE, TRUE, parts)


def _joined(empty: Formula, decisive: Formula, parts: Iterable[Formula]) -> Formula:
    flat = [each for part in parts for each in (part.parts if part.op == empty.op else [part])]
    if decisive in flat:
        return decisive
    return flat[0] if len(flat) == 1 else Formula(empty.op, parts=tuple(dict.fromkeys(flat)))
