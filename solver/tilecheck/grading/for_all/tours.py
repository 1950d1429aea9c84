"""A closed tour of a fixed board, cut at the missing cells."""

from itertools import pairwise
from typing import cast

from tilecheck.board.cells import Cell, is_black, neighbours, spell
from tilecheck.errors import Rejected
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.findings import DEPENDENT, Flaw, raised
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import Fails, Place, fixed_cells, has, rectangle
from tilecheck.kernel.for_all.terms import term

_NEEDED = {
    "alternate": "that the colours alternate along the tour",
    "cut": "that the missing cells cut the tour into paths",
    "even": "that each path has an even number of cells",
}


def is_tour(grid: said.Drawn) -> bool:
    """A drawing repeats each label, and a tour numbers nearly every cell differently."""
    entries = [entry for row in grid.rows for entry in row if entry.isalnum()]
    return all(map(str.isdecimal, entries)) and 4 * len(set(entries)) > 3 * len(entries) > 9


def draw(thread: Thread, grid: said.Drawn) -> None:
    at = {
        (r, c): int(n)
        for r, row in enumerate(grid.rows, 1)
        for c, n in enumerate(row, 1)
        if n.isdecimal()
    }
    cells, thread.tour["faulty"] = sorted(at, key=at.__getitem__), True

    def flaw(words: str, *crosses: Cell) -> Flaw:
        sketch = Sketch(frozenset(at), "The tour breaks here", weights=at, crosses=crosses)
        return Flaw("false", words, "bad-drawing", sketch)

    for one, other in pairwise([*cells, cells[0]]):
        if at[one] == at[other]:
            raise flaw(f"The number {at[one]} is on two cells.", one, other)
        if other not in neighbours(one):
            words = (
                f"{at[one]} at {spell(one)} is not next to {at[other]}, so this is no closed tour."
            )
            raise flaw(words, one, other)
    family = thread.layout.family
    whole, toured = rectangle(family.rows, family.columns), fixed_cells(cells)
    for wrong, words in (
        (thread.layout.region(0) & ~toured, "misses"),
        (toured & ~whole, "leaves the board at"),
    ):
        if can_be(thread.facts & wrong):
            raise thread.flaw(
                wrong, f"the tour {words} the cells with a cross.", "bad-drawing", crosses=wrong
            )
    thread.tour |= {"faulty": False, "numbers": {cell: at[cell] for cell in cells}}


def _check_numbers(it: said.OnTour, at: dict[Cell, int]) -> None:
    if it.step == "black":
        true = all((number % 2 == it.numbers[0]) == is_black(cell) for cell, number in at.items())
    else:
        true = any((n, at.get(near)) == it.numbers for c, n in at.items() for near in neighbours(c))
    if not true:
        raise Flaw("false", "That is not so in the tour as it is drawn.")


def _check_colours(thread: Thread, holes: tuple[Place, ...]) -> None:
    """Just if two holes differ in colour, the paths between them are even."""
    if len(holes) != 2:
        raise Flaw("not understood", "This can be checked only for two missing cells.")
    alike = (sum(sum(holes, ()), term(0)) % 2).equals(0)
    if can_be(thread.facts & alike):
        raise thread.flaw(alike, "the two missing cells have the same colour.")


def step(thread: Thread, it: said.OnTour) -> None:
    tour, holes = thread.tour, thread.layout.family.holes
    if it.step == "opposite":
        if holes:  # or else "they" are other cells
            _check_colours(thread, holes)
        return
    if tour.get("faulty"):
        raise raised(DEPENDENT)
    if it.step == "drawn":
        return
    if "numbers" not in tour:
        raise Flaw("unjustified", "First draw the tour, as a grid that numbers the cells in order.")
    at = cast("dict[Cell, int]", tour["numbers"])  # in the order of the tour
    cuts = tuple(hole for hole in holes if can_be(thread.facts & has(fixed_cells(at), hole)))
    if it.numbers:
        _check_numbers(it, at)
    if it.step in ("even", "ends") and cuts:
        if len(cuts) == 1:
            raise Flaw("false", "One missing cell leaves a path with an odd number of cells.")
        _check_colours(thread, cuts)
    if it.step == "lay":
        _lay(thread, rules.Tour(tuple(at), cuts))
    tour["alternate" if it.step == "ends" else it.step] = True


def _lay(thread: Thread, proof: rules.Tour) -> None:
    for needed in _NEEDED if proof.holes else ():
        if needed not in thread.tour:
            raise Flaw("unjustified", f"First say {_NEEDED[needed]}.", "stops-early")
    try:
        thread.work.goals[True].check(thread.facts, thread.layout.region(0), proof)
    except Fails as fault:
        raise thread.flaw(fault.when, "these dominoes do not cover just the bare cells.") from None
    except Rejected as fault:
        raise Flaw("unjustified", f"This {fault.reason}.") from None
    thread.layout.change(0, proof=proof)
    thread.work.methods.add("tour")
