"""Split a piece into parts, or into equal blocks."""

import math
from collections.abc import Sequence
from itertools import combinations, product

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.arranging import arranged
from tilecheck.grading.for_all.choosing import box_in, check_details, chosen, no_such_part, touches
from tilecheck.grading.for_all.examples import can_be, implies, typical
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.pieces import Box, Piece
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.kernel.for_all.families import COLUMN, ROW, Place
from tilecheck.kernel.for_all.terms import TRUE, Formula, Term, some_of, term

MAX_PIECES = 100
_MOST_ACROSS = 4  # equal parts in a row, where their side is not a number


def pieces_for(thread: Thread, subject: Subject) -> list[int]:
    """A part that is named by its rows or columns is cut off, if it is no piece yet."""
    if found := chosen(thread, subject):
        return found
    if not subject.is_placed:
        raise no_such_part()
    layout = thread.layout
    box = box_in(thread, layout.pieces[0].box, subject)
    for number in layout.untiled():
        if not layout.is_in_a_block(number) and can_be(
            thread.facts & layout.region(number) & box.region
        ):
            split(thread, number, [box], rest=True)
            return list(layout.latest[:1])
    raise no_such_part()


def divide(thread: Thread, it: said.Divide) -> None:
    layout = thread.layout
    made: list[int] = []
    for number in pieces_for(thread, it.whole):
        if number not in layout.untiled():
            raise Flaw("unjustified", "This part has already been split or tiled.")
        try:
            _divide(thread, number, it)
        except Flaw:
            layout.change(number, faulty=True)
            raise
        made += layout.latest
    layout.focus = layout.latest = tuple(made)
    thread.work.methods.add("parts")


def _divide(thread: Thread, number: int, it: said.Divide) -> None:
    whole = thread.layout.pieces[number].box
    parts = [part for part in it.parts if part.which != "rest" or part.size]
    rest = it.off or len(parts) < len(it.parts)
    if len(parts) == 1 and not rest and not parts[0].is_placed:
        blocks(thread, number, _size_of_each(thread, whole, parts[0]), parts[0].count)
    elif all(part.is_placed or part.size for part in parts):
        split(thread, number, arranged(thread, number, parts, rest), rest)
    else:
        raise Flaw("not understood", "Give each part by its size, or by its rows and columns.")
    made = thread.layout.latest
    parts *= len(made) if len(parts) == 1 and not rest else 1
    for piece, part in zip(made, parts, strict=False):
        check_details(thread, piece, Subject(missing=part.missing))


def _size_of_each(thread: Thread, whole: Box, part: Subject) -> Place:
    if part.size:
        return thread.pair(part.size)
    count = thread.term(part.count) if part.count else term(0)
    if count.parts and thread.work.drawings:  # "n such rectangles"
        rows, columns = (
            len(set(axis)) for axis in zip(*sum(thread.work.drawings[-1], ()), strict=True)
        )
        return term(rows), term(columns)
    across = math.isqrt(max(count.constant, 0))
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
    if len(layout.pieces) + len(pieces) > MAX_PIECES:
        raise Beyond(f"The board is split into more than the limit of {MAX_PIECES} parts.")
    faults = [(region & a.part & b.part, "lie in two parts") for a, b in combinations(pieces, 2)]
    faults.append((region & ~some_of(piece.part for piece in pieces), "lie in no part"))
    faults += [(box.region & ~whole.region, "lie outside what is split") for box in boxes]
    for cells, fault in faults:
        if can_be(thread.facts & cells):
            words = f"the cells with a cross {fault}."
            raise thread.flaw(cells, words, "bad-split", crosses=cells, key=f"these {fault}")
    layout.add(*pieces)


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


def blocks(thread: Thread, number: int, size: Place, count: Expr | None = None) -> None:
    """Equal parts: one that stands for all, or if they differ by missing cells, each by itself."""
    layout, facts = thread.layout, thread.facts
    box, region = layout.tight(number, facts), layout.region(number)
    if count is not None:
        _check_count(thread, box, size, count)
    is_full = implies(facts & box.region, region)
    steps = [_step(facts, *pair) for pair in zip(box[2:], size, strict=True)]
    fits = [
        side is None or (side > 0 and implies(facts, (whole % side).equals(0)))
        for whole, side in zip(box[2:], steps, strict=True)
    ]
    if is_full and all(fits):
        layout.change(number, box=box)
        layout.add(Piece(number, TRUE, Box.of(*size), block=(steps[0], steps[1])))
        return
    box = box if is_full else layout.pieces[number].box
    across = [
        next((n for n in range(1, _MOST_ACROSS + 1) if implies(facts, whole.equals(side * n))), 0)
        for whole, side in zip(box[2:], size, strict=True)
    ]
    if not all(across) and not (size[0].parts or size[1].parts):
        raise misfit(thread, box, region, size[0].constant, size[1].constant)
    if not all(across):  # the likeliest grid, so that the fault can be drawn
        example = typical(layout.family, facts)
        ratios = (
            example.number(a) / max(example.number(b), 1) if example else 1
            for a, b in zip(box[2:], size, strict=True)
        )
        across = [min(max(round(ratio), 1), _MOST_ACROSS) for ratio in ratios]
    places = product(range(across[0]), range(across[1]))
    split(
        thread,
        number,
        [Box(box.above + size[0] * r, box.left + size[1] * c, *size) for r, c in places],
    )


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


def _check_count(thread: Thread, box: Box, size: Place, count: Expr) -> None:
    for example in thread.examples(3):
        rows, columns, tall, wide = map(example.number, (*box[2:], *size))
        if tall * wide and rows * columns % (tall * wide) == 0:
            real = rows * columns // (tall * wide)
            if value(thread.meaning(count), example.values) != real:
                raise thread.flaw(example.exactly, f"there are {real} such parts.", "miscount")
