"""Find the pieces that a clause speaks of, and check what it says of them."""

from contextlib import suppress
from itertools import combinations

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import Example, can_be, implies
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.pieces import Box, Layout, Piece
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.families import cells_at, has
from tilecheck.kernel.for_all.terms import Formula, all_of, some_of

_ORDINALS = ("first", "second", "third")
_MOST_MISSING = 12  # cells that might be in one part


def box_in(thread: Thread, whole: Box, part: Subject) -> Box:
    """For a part that is given by its rows or its columns."""
    above, left, rows, columns = whole
    if part.thick is not None:
        if part.sides & ({"left", "right"} if part.lines == "row" else {"top", "bottom"}):
            raise Flaw("not understood", f"First split off the part whose {part.lines}s are meant.")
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
                found = [n for n in among if _sized(thread, n, size)]
                if found := _at_sides(thread, found, subject.sides):
                    return found
        return []
    if subject.which == "board":
        return untiled or [0]
    if subject.which in _ORDINALS:
        top = layout.children(0)
        return list(top if top[1:] else layout.latest)[_ORDINALS.index(subject.which) :][:1]
    if subject.sides:
        parents = dict.fromkeys(p.parent for p in reversed(layout.pieces) if p.parent is not None)
        groups = [_at_sides(thread, layout.children(n), subject.sides) for n in parents]
        return next((g for g in groups if set(g) & set(untiled)), next(filter(None, groups), []))
    if subject.which == "rest":
        found = [n for n in untiled if n not in layout.focus] or untiled
        if subject.thick and len(found) == 1 and not layout.is_in_a_block(found[0]):
            _check_width(thread, found[0], subject.lines, subject.thick)
        return found
    return [n for n in layout.focus if n in untiled] or untiled or list(layout.focus) or [0]


def _sized(thread: Thread, number: int, *sizes: said.Pair) -> Box | None:
    """The box of a piece, with or without its empty rows and columns, if it has such a size."""
    layout = thread.layout
    for trimmed in (False, True):
        box = layout.tight(number, thread.facts) if trimmed else layout.pieces[number].box
        if any(implies(thread.facts, box.has_size(*thread.pair(size))) for size in sizes):
            return box
    return None


def _check_width(thread: Thread, number: int, lines: str, count: Expr) -> None:
    """As in "the remaining 3 columns". Those that lack a cell may be counted or not."""
    box, stated = thread.layout.tight(number, thread.facts), thread.term(count)
    is_full = _is_full(thread, number, box)
    box = box if is_full else thread.layout.pieces[number].box
    width = box.rows if lines == "row" else box.columns
    wrong = ~stated.equals(width) if is_full else (stated > width) | (stated < 0)
    if can_be(thread.facts & wrong):
        raise thread.flaw(wrong, f"another number of {lines}s remains.", "miscount")


def _is_full(thread: Thread, number: int, box: Box) -> bool:
    return implies(thread.facts & box.region, thread.layout.region(number))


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
    layout = thread.layout
    if it.subject.which == "board":
        numbers = [0]
    focus = layout.focus if numbers == [0] else tuple(numbers)
    if it.subject == Subject("rest") and tuple(numbers) == layout.latest:
        numbers = [n for n in numbers if _is_left_over(layout.pieces[n])] or numbers
    for number in numbers:
        check_details(thread, number, it.subject)
    if (lines := it.subject.lines) and not it.subject.thick:
        for number in numbers:
            _check_lines(thread, number, lines, it.what.area)
        layout.lines = lines
        return
    if it.what.size:
        _check_size(thread, numbers, it, it.what.size)
    if not (_at_sides(thread, numbers, it.what.sides) or any(map(layout.is_in_a_block, numbers))):
        raise no_such_part()
    for number in numbers:
        check_details(thread, number, it.what)
    layout.focus = focus


def _is_left_over(piece: Piece) -> bool:
    """Whether it is what remained when other parts were split off."""
    return piece.block is None and piece.part != piece.box.region


def _check_lines(thread: Thread, number: int, lines: str, cells: Expr | None) -> None:
    if cells is None:
        raise Flaw("not understood", "Say how many cells each has.")
    box = thread.layout.tight(number, thread.facts)
    if not _is_full(thread, number, box):
        raise Flaw("not understood", f"First split off each {lines} that lacks a cell.")
    wrong = ~(box.columns if lines == "row" else box.rows).equals(thread.term(cells))
    if can_be(thread.facts & wrong):
        raise thread.flaw(wrong, f"a {lines} has another number of cells.", "miscount")


def _check_size(thread: Thread, numbers: list[int], it: said.Is, size: said.Pair) -> None:
    """Unless the word is "each", one of the pieces may be the one that is meant."""
    layout, missing = thread.layout, it.what.missing
    boxes = {n: box for n in numbers if (box := _sized(thread, n, size, size[::-1]))}
    if not boxes:
        raise _another_size(thread, numbers[0], size)
    if it.subject.which == "each" and len(boxes) < len(numbers):
        raise Flaw("not understood", "Not every part has this size. Say which ones are meant.")
    for number, box in boxes.items():
        if can_be(thread.facts & (others := box.region & ~_outline(layout, number))):
            raise thread.flaw(others, "the cells with a cross are not in it.", crosses=others)
        if isinstance(missing, tuple):
            _check_missing(thread, number, box, len(missing))
        is_what_is_left = missing is None and it.subject == Subject("rest") and layout.laid
        if is_what_is_left and box != layout.tight(number, thread.facts):
            raise _another_size(thread, number, size)


def _another_size(thread: Thread, number: int, size: said.Pair) -> Flaw:
    layout = thread.layout
    box = layout.tight(number, thread.facts)
    wrong = ~box.has_size(*thread.pair(size))
    example = thread.first(wrong)
    real = "{}x{}".format(*map(example.number, box[2:])) if example else "of another size"
    return thread.flaw(wrong, f"this is {real}.", rings=layout.region(number) if number else None)


def _outline(layout: Layout, number: int) -> Formula:
    """The squares of a piece, with those that are missing or covered."""
    piece = layout.pieces[number]
    if piece.parent is None or piece.block is not None:
        return piece.box.region
    return _outline(layout, piece.parent) & piece.part


def check_details(thread: Thread, number: int, what: Subject) -> None:
    """Its area and its missing cells, where those are given."""
    if what.area is not None:
        check_area(thread, number, what.area, 1, "cells")
    if what.missing is None:
        return
    layout = thread.layout
    sized = what.size and _sized(thread, number, what.size, what.size[::-1])
    box = sized or layout.pieces[number].box
    if isinstance(what.missing, int):
        _check_missing(thread, number, box, what.missing)
        return
    gone, cells = cells_at(layout.missing(number)), list(map(thread.pair, what.missing))
    own = gone & box.region & _outline(layout, number)
    within = [(box.above + row, box.left + column) for row, column in cells]
    for reading in (cells, within):  # from the corner of the board, or from that of the part
        if implies(thread.facts, all_of(has(own, cell) for cell in reading)):
            return
    there = some_of(~has(gone, cell) for cell in cells)
    if can_be(thread.facts & there):
        raise thread.flaw(there, "that cell is not missing.")
    raise Flaw("not understood", "That cell is missing, but not from this part.")


def _check_missing(thread: Thread, number: int, whole: Box, count: int) -> None:
    box, gone = whole.region & _outline(thread.layout, number), thread.layout.missing(number)
    inside = [has(box, cell) for cell in gone if can_be(thread.facts & has(box, cell))]
    if len(inside) > _MOST_MISSING:
        raise Flaw("not understood", "Too many cells are missing to count them for all n.")
    right = some_of(
        all_of(each if at in these else ~each for at, each in enumerate(inside))
        for these in combinations(range(len(inside)), min(count, len(inside) + 1))
    )
    if not implies(thread.facts, right):
        words = "the part that is ringed lacks another number of cells."
        raise thread.flaw(~right, words, "miscount", crosses=box & cells_at(gone), rings=box)


def check_area(thread: Thread, number: int, count: Expr, each: int, things: str) -> None:
    """At a few sizes. The proof never rests on these numbers."""
    if not (examples := _examples_for(thread, number)):
        raise Flaw("not understood", f"The boards are too large to count the {things}.")
    for example in examples:
        area = len(example.cells_in(thread.layout.region(number)))
        if value(thread.meaning(count), example.values) * each != area:
            words = f"the part has {area} cells, so the number of {things} is wrong."
            raise thread.flaw(example.exactly, words, "miscount")


def _examples_for(thread: Thread, number: int) -> list[Example]:
    """With each hole in the piece and outside it, but no board that is too small for a block."""
    layout, found = thread.layout, thread.examples(3)
    for hole in layout.family.holes:
        inside = has(_outline(layout, number), hole)
        with suppress(Undecided):
            found += [it for it in map(thread.first, (inside, ~inside)) if it and it.is_small]
    box, family = layout.pieces[number].box, layout.family
    fits = (box.above + box.rows <= family.rows) & (box.left + box.columns <= family.columns)
    return [example for example in found if example.meets(fits)]
