"""The smallest boards for which something holds, to show and to try things on."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.errors import listed
from tilecheck.grading.marks import Sketch
from tilecheck.kernel.for_all.arithmetic import Undecided, solution
from tilecheck.kernel.for_all.families import Family, has
from tilecheck.kernel.for_all.terms import TRUE, Formula, Power, Term, all_of, letter, term

MAX_DRAWN = 2_500  # squares of a board


def implies(facts: Formula, claim: Formula) -> bool:
    return solution(facts & ~claim) is None


def can_be(facts: Formula) -> bool:
    return solution(facts) is not None


@dataclass(frozen=True)
class Example:
    """A value for each letter of a family."""

    family: Family
    values: Mapping[str, int]

    @cached_property
    def terms(self) -> dict[str, Term]:
        return {name: term(value) for name, value in self.values.items()}

    def number(self, of: Term) -> int:
        return of.at(self.terms).constant

    def meets(self, condition: Formula) -> bool:
        return condition.at(self.terms) == TRUE

    @property
    def exactly(self) -> Formula:
        return all_of(letter(name).equals(value) for name, value in self.values.items())

    @property
    def sides(self) -> tuple[int, int]:
        return self.number(self.family.rows), self.number(self.family.columns)

    @property
    def holes(self) -> list[Cell]:
        return [(self.number(row), self.number(column)) for row, column in self.family.holes]

    @property
    def is_small(self) -> bool:
        return self.sides[0] * self.sides[1] <= MAX_DRAWN

    @cached_property
    def cells(self) -> Region:
        return frozenset(self._squares(0)) - set(self.holes)

    def cells_in(self, region: Formula, margin: int = 0) -> tuple[Cell, ...]:
        """As far as `margin` squares south and east of the board."""
        region, squares = region.at(self.terms), self._squares(margin)
        return tuple((r, c) for r, c in squares if has(region, (term(r), term(c))) == TRUE)

    def _squares(self, margin: int) -> Iterator[Cell]:
        rows, columns = self.sides
        return product(range(1, rows + margin + 1), range(1, columns + margin + 1))

    def sketch(
        self, caption: str, crosses: Formula | None = None, rings: Formula | None = None
    ) -> Sketch | None:
        if not self.is_small or not self.cells:
            return None
        marked = [() if region is None else self.cells_in(region, 4) for region in (crosses, rings)]
        return Sketch(
            self.cells,
            caption,
            crosses=marked[0],
            rings=tuple(c for c in marked[1] if c not in marked[0]),
        )

    def __str__(self) -> str:
        """As in "n = 3 (the 6x3 board)"."""
        named = ", ".join(f"{name} = {n}" for name, n in self.values.items() if len(name) == 1)
        board = "the {}x{} board".format(*self.sides)
        if any(len(name) > 1 for name in self.values):
            board += f" without {listed(map(spell, self.holes), 'and')}"
        return f"{named} ({board})" if named else board


def smallest(family: Family, when: Formula) -> Example | None:
    """With the least sum of the size's letters, and then with each letter least in turn."""
    size = sum((letter(name) for name in family.letters if len(name) == 1), term(0))
    when &= all_of(letter(name) >= 0 for name in family.letters)
    if (found := solution(when)) is None:
        return None
    for measure in (size, *map(letter, family.letters)):
        low, high = 0, _measured(measure, found)
        while low < high:  # small values are the likely ones
            middle = min(2 * low + 1, (low + high) // 2)
            if (better := solution(when & (measure <= middle))) is None:
                low = middle + 1
            else:
                found, high = better, _measured(measure, better)
        when &= measure.equals(high)
    values = dict(found)
    if any(isinstance(a, Power) and a.base ** min(values[a.letter], 99) != n for a, n in found):
        raise Undecided
    return Example(family, {name: values[name] for name in family.letters})


def _measured(measure: Term, found: tuple[tuple[object, int], ...]) -> int:
    return sum(dict(found)[atom] for atom, _ in measure.parts)


def in_order(family: Family, when: Formula) -> Iterator[Example]:
    """Each choice of the size's letters once, as long as the board is small."""
    try:
        while (found := smallest(family, when)) is not None and found.is_small:
            yield found
            sizes = [name for name in family.letters if len(name) == 1]
            when &= ~all_of(letter(name).equals(found.values[name]) for name in sizes)
    except Undecided:
        return


def typical(family: Family, when: Formula) -> Example | None:
    """One in which nothing is equal by accident, if there is such."""
    wishes = [family.rows >= 9, family.columns >= 9, family.columns >= family.rows + 3]
    for wish in wishes:
        if can_be(when & wish & (family.rows + family.columns <= 64)):
            when &= wish
    return smallest(family, when)
