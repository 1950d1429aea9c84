"""A closed tour of a fixed board, cut at the missing cells."""

from itertools import pairwise

from tilecheck.board.cells import Cell, is_black, neighbours, spell
from tilecheck.errors import Rejected
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.findings import DEPENDENT, Flaw, raised
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import Fails, fixed_cells, has, rectangle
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
        (r, c): int(n[:9])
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
        (family.board & ~toured, "misses"),
        (toured & ~whole, "leaves the board at"),
    ):
        if can_be(thread.facts & wrong):
            raise thread.flaw(
                wrong, f"the tour {words} the cells with a cross.", "bad-drawing", crosses=wrong
            )
    thread.tour = thread.tour | {"cells": tuple(cells), "faulty": False, "numbers": at}


def _check_numbers(it: said.OnTour, at: dict[Cell, int]) -> None:
    if it.step == "black":
        true = all((number % 2 == it.numbers[0]) == is_black(cell) for cell, number in at.items())
    else:
        true = any((n, at.get(near)) == it.numbers for c, n in at.items() for near in neighbours(c))
    if not true:
        raise Flaw("false", "That is not so in the tour as it is drawn.")


def step(thread: Thread, it: said.OnTour) -> None:
    tour, holes = thread.tour, thread.layout.family.holes
    alike = (sum(sum(holes, ()), term(0)) % 2).equals(0)
    if it.step in ("opposite", "even", "ends") and len(holes) == 2 and can_be(thread.facts & alike):
        raise thread.flaw(alike, "the two missing cells have the same colour.")
    if it.step not in ("drawn", "opposite"):
        if tour.get("faulty"):
            raise raised(DEPENDENT)
        if "cells" not in tour:
            raise Flaw(
                "unjustified", "First draw the tour, as a grid that numbers the cells in order."
            )
        if it.numbers:
            _check_numbers(it, tour["numbers"] if isinstance(tour["numbers"], dict) else {})
    tour[it.step] = True
    if it.step != "lay":
        return
    for needed in _NEEDED if holes else ():
        if needed not in tour and not (needed == "alternate" and "ends" in tour):
            raise Flaw("unjustified", f"First say {_NEEDED[needed]}.", "stops-early")
    cells = tour["cells"] if isinstance(tour["cells"], tuple) else ()
    proof = rules.Tour(
        cells, tuple(hole for hole in holes if can_be(thread.facts & has(fixed_cells(cells), hole)))
    )
    try:
        thread.work.goals[True].check(thread.facts, thread.layout.region(0), proof)
    except Fails as fault:
        raise thread.flaw(fault.when, "some path has an odd number of cells.") from None
    except Rejected as fault:
        raise Flaw("unjustified", f"This {fault.reason}.") from None
    thread.layout.change(0, proof=proof)
    thread.work.methods.add("tour")
