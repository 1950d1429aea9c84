"""Families of boards, and regions as formulas about the cell (ROW, COLUMN)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tilecheck.board.cells import Cell
from tilecheck.errors import Rejected
from tilecheck.kernel.for_all.arithmetic import solution
from tilecheck.kernel.for_all.data import check_plain
from tilecheck.kernel.for_all.terms import Formula, Term, all_of, letter, some_of, term

ROW, COLUMN = letter("row"), letter("column")

Place = tuple[Term, Term]  # a cell that depends on the letters


class Fails(Rejected):
    """A side condition does not hold: `when` has a solution. `fault` says which condition."""

    def __init__(self, fault: str, when: Formula) -> None:
        super().__init__(None, fault)
        self.fault, self.when = fault, when


def never(when: Formula, fault: str) -> None:
    if solution(when) is not None:
        raise Fails(fault, when)


@dataclass(frozen=True)
class Family:
    """A rectangle without some cells, for each choice of the letters that meets `condition`.

    The letters are integers from 0 up. "Any one cell" is a hole with two letters of its own.
    """

    letters: tuple[str, ...]
    rows: Term
    columns: Term
    holes: tuple[Place, ...]
    condition: Formula

    def __post_init__(self) -> None:
        check_plain(self)
        if {"row", "column"} & set(self.letters):
            raise ValueError("those two letters stand for the cell that a region is asked about")
        self.check_letters([self.rows, self.columns, self.condition, *sum(self.holes, ())])

    @property
    def domain(self) -> Formula:
        return all_of([*(letter(name) >= 0 for name in self.letters), self.condition])

    @property
    def board(self) -> Formula:
        return rectangle(self.rows, self.columns) & ~cells_at(self.holes)

    def check_letters(self, things: Iterable[Term | Formula], of_a_cell: bool = False) -> None:
        """A rule may not depend on the cell that is being tested, except to name a region."""
        for atom in (atom for thing in things for atom in thing.atoms()):
            name = getattr(atom, "letter", atom)  # of a power
            of_the_cell = of_a_cell and atom in ("row", "column")
            if isinstance(name, str) and name not in set(self.letters) and not of_the_cell:
                raise Rejected(None, f"uses {name}, which is not a letter of the claim")


def rectangle(rows: Term, columns: Term) -> Formula:
    return all_of([ROW >= 1, COLUMN >= 1, rows >= ROW, columns >= COLUMN])


def cells_at(places: Iterable[Place]) -> Formula:
    return some_of(ROW.equals(row) & COLUMN.equals(column) for row, column in places)


def fixed_cells(cells: Iterable[Cell]) -> Formula:
    return some_of(
        ROW.equals(row) & (term(first) <= COLUMN) & (term(last) >= COLUMN)
        for row, first, last in _runs(set(cells))
    )


def _runs(cells: set[Cell]) -> Iterator[tuple[int, int, int]]:
    for row, first in sorted(cells):
        if (row, first - 1) not in cells:
            last = first
            while (row, last + 1) in cells:
                last += 1
            yield row, first, last


def has(region: Formula, place: Place) -> Formula:
    return region.at({"row": place[0], "column": place[1]})


def check_same(facts: Formula, region: Formula, covered: Formula) -> None:
    never(facts & region & ~covered, "leaves a cell uncovered")
    never(facts & covered & ~region, "covers a cell that is not there")
