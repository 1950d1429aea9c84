"""Find the pieces that a clause speaks of, and check what it says of them."""

from itertools import combinations

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.families import cells_at, has
from tilecheck.kernel.for_all.terms import Formula, all_of, some_of

_ORDINALS = ("first", "second", "third")
_MOST_MISSING = 12  # cells that might be in one part


def box_in(thread: Thread, whole: Box, part: Subject) -> Box:
    """For a part that is given by its rows or its columns."""
    above, left, rows, columns = whole
    if part.thick is not None:
        thick = thread.term(part.thick)
        if part.lines == "row":
            return Box(above + (rows - thick) * ("bottom" in part.sides), left, thick, columns)
        return Box(above, left + (columns - thick) * ("right" in part.sides), rows, thick)
    if part.rows:
        first, last = thread.pair(part.rows)
        above, rows = first - 1, last - first + 1
    if part.columns:
        first, last = thread.pair(part.columns)
        left, columns = first - 1, last - first + 1
    return Box(above, left, rows, columns)


def chosen(thread: Thread, subject: Subject) -> list[int]:
    """The untiled ones if there are any. It is empty if no piece answers to the words."""
    layout = thread.layout
    untiled, every = layout.untiled(), range(len(layout.pieces))
    if subject.is_placed and subject.which != "rest":
        box = box_in(thread, layout.pieces[0].box, subject)
        same = (
            all_of(a.equals(b) for a, b in zip(box, layout.pieces[n].box, strict=True))
            for n in every
        )
        return [
            n
            for n, alike in zip(every, same, strict=True)
            if not layout.is_in_a_block(n) and implies(thread.facts, alike)
        ][-1:]
    if subject.size:
        for size in (subject.size, subject.size[::-1]):
            for among in (untiled, every):
                found = [n for n in among if _has_size(thread, n, size)]
                if found := _at_sides(thread, found, subject.sides):
                    return found
        return []
    if subject.which == "board":
        return untiled or [0]
    if subject.which in _ORDINALS:
        top = layout.children(0)
        return list(top if top[1:] else layout.latest)[_ORDINALS.index(subject.which) :][:1]
    if subject.sides:
        parents = dict.fromkeys(piece.parent for piece in reversed(layout.pieces[1:]))
        groups = [_at_sides(thread, layout.children(n or 0), subject.sides) for n in parents]
        return next((g for g in groups if set(g) & set(untiled)), next(filter(None, groups), []))
    if subject.which == "rest":
        return [n for n in untiled if n not in layout.focus] or untiled
    return [n for n in layout.focus if n in untiled] or untiled or list(layout.focus) or [0]


def _has_size(thread: Thread, number: int, size: said.Pair) -> bool:
    sides, layout = thread.pair(size), thread.layout
    return implies(thread.facts, layout.pieces[number].box.has_size(*sides)) or implies(
        thread.facts, layout.tight(number, thread.facts).has_size(*sides)
    )


def touches(whole: Box, box: Box, side: str) -> Formula:
    if side in ("top", "left"):
        return box.above.equals(whole.above) if side == "top" else box.left.equals(whole.left)
    if side == "bottom":
        return (box.above + box.rows).equals(whole.above + whole.rows)
    return (box.left + box.columns).equals(whole.left + whole.columns)


def _at_sides(thread: Thread, numbers: list[int], sides: frozenset[str]) -> list[int]:
    pieces = thread.layout.pieces
    return [
        n
        for n in numbers
        if all(
            implies(thread.facts, touches(pieces[pieces[n].parent or 0].box, pieces[n].box, side))
            for side in sides
        )
    ]


def no_such_part() -> Flaw:
    return Flaw("unjustified", "No part is as described. First split the board, or mend the size.")


def check_description(thread: Thread, numbers: list[int], it: said.Is) -> None:
    layout, size = thread.layout, it.what.size
    if it.subject.which == "board":
        numbers = [0]
    if (lines := it.subject.lines) and not it.subject.thick:
        if it.what.area is None:
            raise Flaw("not understood", "Say how many cells each has.")
        for number in numbers:
            box = layout.tight(number, thread.facts)
            wrong = ~(box.columns if lines == "row" else box.rows).equals(thread.term(it.what.area))
            if can_be(thread.facts & wrong):
                raise thread.flaw(wrong, f"a {lines} has another number of cells.", "miscount")
        layout.lines = lines
        return
    if size and not any(
        _has_size(thread, n, turned) for n in numbers for turned in (size, size[::-1])
    ):
        box = layout.tight(numbers[0], thread.facts)
        wrong = ~box.has_size(*thread.pair(size))
        example = thread.first(wrong)
        real = "{}x{}".format(*map(example.number, box[2:])) if example else "of another size"
        raise thread.flaw(
            wrong, f"this is {real}.", rings=layout.region(numbers[0]) if numbers[0] else None
        )
    for number in numbers:
        check_details(thread, number, it.what)
    layout.focus = tuple(numbers) if numbers != [0] else layout.focus


def check_details(thread: Thread, number: int, what: Subject) -> None:
    """Its area and its missing cells, where those are given."""
    if what.area is not None:
        check_area(thread, number, what.area, 1, "cells")
    if (missing := what.missing) is None:
        return
    layout = thread.layout
    box, gone = layout.pieces[number].box.region, layout.missing(number)
    if not isinstance(missing, int):
        there = some_of(~has(cells_at(gone), thread.pair(cell)) for cell in missing)
        if can_be(thread.facts & there):
            raise thread.flaw(there, "that cell is not missing.")
        return
    inside = [has(box, cell) for cell in gone if can_be(thread.facts & has(box, cell))]
    if len(inside) > _MOST_MISSING:
        raise Flaw("not understood", "Too many cells are missing to count them for all n.")
    right = some_of(
        all_of(each if at in these else ~each for at, each in enumerate(inside))
        for these in combinations(range(len(inside)), min(missing, len(inside) + 1))
    )
    if not implies(thread.facts, right):
        words = "the part that is ringed lacks another number of cells."
        raise thread.flaw(~right, words, "miscount", crosses=box & cells_at(gone), rings=box)


def check_area(thread: Thread, number: int, count: Expr, each: int, things: str) -> None:
    """At a few sizes. The proof never rests on these numbers."""
    for example in thread.examples(3):
        area = len(example.cells_in(thread.layout.region(number)))
        if value(thread.meaning(count), example.values) * each != area:
            words = f"the part has {area} cells, so the number of {things} is wrong."
            raise thread.flaw(example.exactly, words, "miscount")
