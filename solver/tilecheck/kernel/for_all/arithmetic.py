"""Decide whether a formula has a solution in integers, by Pugh's Omega test.

Each atom is an unknown. A floor is pinned down exactly by two inequalities. Of a power only some
true facts are used, so a solution may be no real one, but "no solution" is always right.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import gcd
from operator import mul

from tilecheck.kernel.for_all.terms import (
    Atom,
    Floor,
    Formula,
    Power,
    Term,
    all_of,
    letter,
    some_of,
)

MAX_STEPS = 300_000  # rows handled, for one formula
_KNOWN_POWERS = 6

Row = tuple[int, ...]  # a constant, and then a coefficient for each unknown
Point = list[int]  # 1, and then a value for each unknown


class Undecided(Exception):
    """The work is past a limit. This says nothing about the claim."""


@lru_cache(maxsize=4096)
def solution(formula: Formula) -> tuple[tuple[Atom, int], ...] | None:
    """A value for each atom, or None if the formula cannot hold.

    >>> n = letter("n")
    >>> solution((n % 4).equals(2) & (n % 2).equals(1)) is None
    True
    >>> dict(solution((3 * n > 7) & (3 * n < 10)))
    {'n': 3}
    """
    whole = all_of([formula, *map(_powers, dict.fromkeys(formula.atoms()))])
    atoms = list(dict.fromkeys(whole.atoms()))
    point = _Search(atoms).solve([whole, *map(_floors, atoms)], [], [], [])
    return None if point is None else tuple(zip(atoms, point[1:], strict=True))


def _floors(atom: Atom) -> Formula:
    if not isinstance(atom, Floor):
        return all_of([])
    over = atom.term - Term(0, ((atom, atom.divisor),))
    return (over >= 0) & (over < atom.divisor)


def _powers(atom: Atom) -> Formula:
    if not isinstance(atom, Power):
        return all_of([])
    n, value, large = letter(atom.letter), Term(0, ((atom, 1),)), atom.base**_KNOWN_POWERS
    known = [n.equals(k) & value.equals(atom.base**k) for k in range(_KNOWN_POWERS)]
    return some_of([*known, (n >= _KNOWN_POWERS) & (value >= large) & (value % large).equals(0)])


class _Search:
    def __init__(self, atoms: Sequence[Atom]) -> None:
        self.place = {atom: place for place, atom in enumerate(atoms, 1)}
        self.steps = 0

    def solve(
        self, new: Iterable[Formula], zero: list[Row], least: list[Row], choices: list[Formula]
    ) -> Point | None:
        """The rows in `zero` are 0, those in `least` are at least 0, and all the formulas hold."""
        todo, zero, least, choices = list(new), list(zero), list(least), list(choices)
        for formula in todo:  # the list grows as it is walked
            if formula.op == "all":
                todo += formula.parts
            elif formula.op == "some":
                choices.append(formula)
            else:
                (zero if formula.op == "=" else least).append(self.row(formula.term))
        if (point := self.point(zero, least)) is None:
            return None
        broken = [choice for choice in choices if not self.holds(choice, point)]
        if not broken:
            return point
        choices.remove(choice := min(broken, key=lambda choice: len(choice.parts)))
        failed: list[Formula] = []
        for part in choice.parts:
            if found := self.solve([part, *failed], zero, least, choices):
                return found
            failed += [~part] * (part.op == ">=")
        return None

    def row(self, term: Term) -> Row:
        row = [term.constant] + [0] * len(self.place)
        for atom, times in term.parts:
            row[self.place[atom]] += times
        return tuple(row)

    def holds(self, formula: Formula, point: Point) -> bool:
        self.steps += 1
        if formula.op in ("all", "some"):
            return (all if formula.op == "all" else any)(
                self.holds(p, point) for p in formula.parts
            )
        value = _value(self.row(formula.term), point)
        return value == 0 if formula.op == "=" else value >= 0

    def point(self, zero: list[Row], least: list[Row]) -> Point | None:
        self.steps += 1 + len(zero) + len(least)
        if self.steps > MAX_STEPS:
            raise Undecided
        if zero:
            return self.by_equation(zero, least)
        tightest: dict[Row, int] = {}
        for constant, *rest in least:
            if common := gcd(*rest):  # dividing rounds the constant down, as the sum is whole
                key, constant = tuple([c // common for c in rest]), constant // common
                tightest[key] = min(constant, tightest.get(key, constant))
            elif constant < 0:
                return None
        rows = [(constant, *key) for key, constant in tightest.items()]
        for row in rows:
            opposite = tightest.get(tuple([-c for c in row[1:]]))
            if opposite is not None and row[0] + opposite <= 0:
                return self.point([row], rows) if row[0] + opposite == 0 else None
        return self.by_shadows(rows) if rows else [1] + [0] * len(self.place)

    def by_equation(self, zero: list[Row], least: list[Row]) -> Point | None:
        """Change one unknown by a whole combination of the others, as in Euclid's algorithm."""
        common = gcd(*zero[0][1:])
        if zero[0][0] % common if common else zero[0][0]:
            return None
        if not common:
            return self.point(zero[1:], least)
        first = [c // common for c in zero[0]]
        x = min((x for x in range(1, len(first)) if first[x]), key=lambda x: abs(first[x]))
        new = [-(c // first[x]) for c in first]  # the old x, in terms of the new unknowns
        new[x] = int(abs(first[x]) > 1)  # or else the equation is solved for x

        def changed(rows: list[Row]) -> list[Row]:
            return [
                tuple([(i != x) * c + row[x] * new[i] for i, c in enumerate(row)])
                if row[x]
                else row
                for row in rows
            ]

        if point := self.point(changed(zero), changed(least)):
            point[x] = _value(new, point)
        return point

    def by_shadows(self, rows: list[Row]) -> Point | None:
        """Remove one unknown by pairing its lower bounds with its upper bounds."""

        def cost(x: int) -> tuple[bool, int]:
            up, down = ([sign * r[x] for r in rows if sign * r[x] > 0] for sign in (1, -1))
            return max(up, default=1) > 1 < max(down, default=1), len(up) * len(down)

        x = min((x for x in range(1, len(rows[0])) if any(row[x] for row in rows)), key=cost)
        lower, upper = [r for r in rows if r[x] > 0], [r for r in rows if r[x] < 0]
        for dark in (0, 1):  # in the dark shadow, each pair of bounds has room for an integer
            shadow = [row for row in rows if not row[x]]
            for a in lower:
                for b in upper:
                    constant, *rest = [a[x] * q - b[x] * p for p, q in zip(a, b, strict=True)]
                    shadow.append((constant - dark * (a[x] - 1) * (-b[x] - 1), *rest))
            if point := self.point([], shadow):
                point[x] = 0
                low = [-(_value(row, point) // row[x]) for row in lower]
                high = [_value(row, point) // -row[x] for row in upper]
                point[x] = max(low) if low else min(high)
                if all(point[x] <= bound for bound in high):
                    return point
            elif not dark:
                return None
        # A solution outside the dark shadow lies close to one of the lower bounds.
        most = max(-row[x] for row in upper)
        for a in lower:
            for gap in range((most * a[x] - most - a[x]) // most + 1):
                if point := self.point([(a[0] - gap, *a[1:])], rows):
                    return point
        return None


def _value(row: Sequence[int], point: Point) -> int:
    total: int = sum(map(mul, row, point))
    return total
