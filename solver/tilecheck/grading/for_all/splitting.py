"""Split a piece into parts, or into equal blocks."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, product

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.arranging import arranged, one_by_one
from tilecheck.grading.for_all.choosing import box_in, check_details, chosen, no_such_part, touches
from tilecheck.grading.for_all.examples import Example, can_be, implies, typical
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.pieces import Box, Layout, Piece
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.kernel.for_all.families import COLUMN, ROW, Place
from tilecheck.kernel.for_all.terms import TRUE, Formula, Term, all_of, some_of, term

MAX_PIECES = 100
_MOST_ACROSS = 4  # equal parts in a row, in the picture of a split that fails


def pieces_for(thread: Thread, subject: Subject) -> list[int]:
    """A part that is named by its rows or columns is cut off, if it is no piece yet."""
    layout = thread.layout
    is_one = subject.which == "rest" and (subject.thick or subject.area)
    if is_one and layout.focus == tuple(layout.untiled()):
        layout.focus = layout.focus[:-1]  # just after a split, it is the last part that remains
    if found := chosen(thread, subject):
        _check_enough(thread, found, subject.count)
        return found
    if not subject.is_placed:
        raise no_such_part()
    box = box_in(thread, layout.pieces[0].box, subject)
    for number in layout.untiled():
        if not layout.is_in_a_block(number) and can_be(
            thread.facts & layout.region(number) & box.region
        ):
            split(thread, number, [box], rest=True)
            return list(layout.latest[:1])
    raise no_such_part()


def _check_enough(thread: Thread, found: Sequence[int], count: Expr | None) -> None:
    """As in "the three parts". They may be some of the parts, so only too many are wrong."""
    if count is None or thread.unknown(count):
        return
    if count.op != "number" and not any(map(thread.layout.is_in_a_block, found)):
        return  # "the 2^n square" gives a side
    for example in thread.examples(3):
        if value(thread.meaning(count), example.values) > _parts_in(thread.layout, 0, example):
            raise thread.flaw(example.exactly, "there are not so many parts.", "miscount")


def _parts_in(layout: Layout, number: int, example: Example) -> int:
    """A piece that is not split is one."""
    total, sides = 0, layout.pieces[number].box[2:]
    for child in layout.children(number):
        steps = zip(sides, layout.pieces[child].block or (), strict=False)
        copies = math.prod(example.number(side) // step for side, step in steps if step)
        total += copies * _parts_in(layout, child, example)
    return total or 1


def divide(thread: Thread, it: said.Divide) -> None:
    layout = thread.layout
    made: list[int] = []
    for number in pieces_for(thread, it.whole):
        if number not in layout.untiled():
            raise Flaw("unjustified", "This part has already been split or tiled.")
        check_details(thread, number, it.whole)
        for each in lines_of(thread, number, it.whole):
            _divide(thread, each, it)
            made += layout.latest
    layout.focus = layout.latest = tuple(made)
    thread.work.methods.add("parts")


def lines_of(thread: Thread, number: int, subject: Subject) -> Sequence[int]:
    """A piece is split into its rows or columns, if the subject is each of those."""
    if not subject.lines or subject.thick:
        return [number]
    box = _room(thread, number)
    size = (term(1), box.columns) if subject.lines == "row" else (box.rows, term(1))
    try:
        blocks(thread, number, size)
    except Flaw:
        words = f"First split off each {subject.lines} that lacks a cell."
        raise Flaw("not understood", words) from None
    return thread.layout.latest


def _divide(thread: Thread, number: int, it: said.Divide) -> None:
    layout = thread.layout
    parts = [part for part in it.parts if part.which != "rest" or part.size]
    others = [part for part in it.parts if part not in parts]
    rest = it.off or bool(others)
    if len(parts) == 1 and not rest and not parts[0].is_placed:
        size = _size_of_each(thread, layout.pieces[number].box, parts[0])
        blocks(thread, number, size, parts[0].count)
        parts *= len(layout.latest)
    elif all(part.is_placed or part.size for part in parts):
        parts = one_by_one(thread, parts)
        split(thread, number, arranged(thread, number, parts, rest), rest)
    else:
        raise Flaw("not understood", "Give each part by its size, or by its rows and columns.")
    for piece, part in zip(layout.latest, parts + others, strict=False):
        check_details(thread, piece, replace(part, count=None))
        if part.thick and part.which == "rest":
            box = _room(thread, piece)
            wrong = ~thread.term(part.thick).equals(
                box.rows if part.lines == "row" else box.columns
            )
            if can_be(thread.facts & wrong):
                raise thread.flaw(wrong, f"another number of {part.lines}s remains.", "miscount")


def _size_of_each(thread: Thread, whole: Box, part: Subject) -> Place:
    if part.size:
        return thread.pair(part.size)
    count = thread.term(part.count) if part.count else term(0)
    if count.parts and thread.work.drawings:  # "n such rectangles"
        rows, columns = (
            len(set(axis)) for axis in zip(*sum(thread.work.drawings[-1], ()), strict=True)
        )
        return term(rows), term(columns)
    across = math.isqrt(abs(count.constant))
    if count.parts or across**2 != count.constant or not across:
        raise Flaw("not understood", "Give the size of the parts.")
    return whole.rows // across, whole.columns // across


def split(thread: Thread, number: int, boxes: Sequence[Box], rest: bool = False) -> None:
    layout = thread.layout
    region, whole = layout.region(number), layout.pieces[number].box
    pieces = [Piece(number, box.region, box) for box in boxes]
    if rest:
        others = ~some_of(box.region for box in boxes)
        pieces.append(Piece(number, others, _remainder(thread, whole, boxes)))
    _check_limit(len(layout.pieces) + len(pieces))
    faults = [(region & a.part & b.part, "lie in two parts") for a, b in combinations(pieces, 2)]
    faults.append((region & ~some_of(piece.part for piece in pieces), "lie in no part"))
    faults += [(box.region & ~whole.region, "lie outside what is split") for box in boxes]
    for cells, fault in faults:
        if can_be(thread.facts & cells):
            words = f"the cells with a cross {fault}."
            raise thread.flaw(cells, words, "bad-split", crosses=cells, key=f"these {fault}")
    negative = some_of(side < 0 for box in boxes for side in box[2:])
    if can_be(thread.facts & negative):
        raise thread.flaw(negative, "a part has a side of negative length.", "bad-split")
    layout.add(*pieces)


def _check_limit(pieces: int) -> None:
    if pieces > MAX_PIECES:
        raise Beyond(f"The board is split into more than the limit of {MAX_PIECES} parts.")


def _remainder(thread: Thread, whole: Box, boxes: Sequence[Box]) -> Box:
    """A smaller box, as far as the others are strips along its sides."""
    for box in boxes:
        at = {
            side
            for side in ("top", "bottom", "left", "right")
            if implies(thread.facts, touches(whole, box, side))
        }
        above, left, rows, columns = whole
        if {"left", "right"} < at:
            whole = Box(above + box.rows * ("top" in at), left, rows - box.rows, columns)
        elif {"top", "bottom"} < at:
            whole = Box(above, left + box.columns * ("left" in at), rows, columns - box.columns)
    return whole


def _room(thread: Thread, number: int) -> Box:
    """The rectangle that a piece fills. If there is none, its box, with the cells that it lacks."""
    layout = thread.layout
    box = layout.tight(number, thread.facts)
    is_full = implies(thread.facts & box.region, layout.region(number))
    return box if is_full else layout.pieces[number].box


def blocks(thread: Thread, number: int, size: Place, count: Expr | None = None) -> None:
    """Equal parts: one that stands for all, or if they differ by missing cells, each by itself."""
    layout, facts, box = thread.layout, thread.facts, _room(thread, number)
    steps = [_step(facts, *pair) for pair in zip(box[2:], size, strict=True)]
    fits = [
        side is None or (side > 0 and implies(facts, (whole % side).equals(0)))
        for whole, side in zip(box[2:], steps, strict=True)
    ]
    if all(fits) and implies(facts & box.region, layout.region(number)):
        layout.change(number, box=box)
        layout.add(Piece(number, TRUE, Box.of(*size), block=(steps[0], steps[1])))
        sides = box.rows, box.columns
    else:
        down, across = _grid(thread, number, box, size, fits)
        _check_limit(down * across)
        places = product(range(down), range(across))
        boxes = [Box(box.above + size[0] * r, box.left + size[1] * c, *size) for r, c in places]
        split(thread, number, boxes)
        sides = size[0] * down, size[1] * across
    if count is not None:
        _check_count(thread, sides, size, count)


def _grid(thread: Thread, number: int, box: Box, size: Place, fits: Sequence[bool]) -> list[int]:
    """How many parts lie down and across. If none is right, the likeliest, to draw the fault."""
    family, facts = thread.layout.family, thread.facts
    example = typical(family, facts & all_of(side > 0 for side in size)) or Example(family, {})
    pairs = list(zip(box[2:], size, strict=True))
    grid = [max(round(example.number(a) / max(example.number(b), 1)), 1) for a, b in pairs]
    exact = [implies(facts, a.equals(b * n)) for (a, b), n in zip(pairs, grid, strict=True)]
    if all(exact):
        return grid
    if not (size[0].parts or size[1].parts):
        raise misfit(thread, box, thread.layout.region(number), size[0].constant, size[1].constant)
    if all(map(any, zip(fits, exact, strict=True))):
        words = "These parts cannot be checked in one step. First split off strips."
        raise Flaw("not understood", words)
    return [min(n, _MOST_ACROSS) for n in grid]


def _step(facts: Formula, whole: Term, side: Term) -> int | None:
    """None for the whole side, and 0 if the side is neither that nor a number."""
    if side.parts:
        return None if implies(facts, whole.equals(side)) else 0
    return side.constant


def misfit(thread: Thread, box: Box, region: Formula, rows: int, columns: int) -> Flaw:
    """The strip that whole blocks leave, or the missing cells that they would cover."""
    if min(rows, columns) < 1:
        return Flaw("false", "A block must have some cells.")
    below = box.above + box.rows // rows * rows < ROW
    left_over = region & (below | (box.left + box.columns // columns * columns < COLUMN))
    if can_be(thread.facts & left_over):
        words = f"{rows}x{columns} blocks leave the cells with a cross uncovered."
        return thread.flaw(left_over, words, "bad-split", crosses=left_over, key="left uncovered")
    gone = box.region & ~region
    return thread.flaw(gone, "a block lies on a cell that is missing.", "bad-split", crosses=gone)


def _check_count(thread: Thread, sides: Place, size: Place, count: Expr) -> None:
    for example in thread.examples(3):
        rows, columns, tall, wide = map(example.number, (*sides, *size))
        if tall * wide:
            real = rows * columns // (tall * wide)
            if value(thread.meaning(count), example.values) != real:
                raise thread.flaw(example.exactly, f"there are {real} such parts.", "miscount")
