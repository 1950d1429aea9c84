"""Where parts go that are given by their sizes alone.

It is the way that fits best on a typical board. The split is then checked for all boards, so a
wrong guess can cost a student marks but never earn any.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

from tilecheck.board.cells import Cell
from tilecheck.grading.for_all.choosing import box_in
from tilecheck.grading.for_all.examples import Example, typical
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.terms import Term, term

MAX_PARTS = 6
_MOST_TRIES = 3_000
_LONGEST = 100  # squares along a side of a part that are looked at


def one_by_one(thread: Thread, parts: Sequence[Subject]) -> list[Subject]:
    """Each part as often as it is counted."""
    counts = [thread.term(part.count) if part.count else term(1) for part in parts]
    if any(count.parts for count in counts):
        raise Flaw("not understood", "First split off the part that is to be cut into blocks.")
    if any(count.constant < 1 for count in counts):
        raise Flaw("not understood", "There must be at least one part of each size.")
    if any(part.size for part in parts) and sum(count.constant for count in counts) > MAX_PARTS:
        raise Flaw("not understood", f"Split into at most {MAX_PARTS} such parts at a time.")
    return [part for part, count in zip(parts, counts, strict=True) for _ in range(count.constant)]


def arranged(thread: Thread, number: int, parts: Sequence[Subject], rest: bool) -> list[Box]:
    """With `rest`, they need not cover the piece."""
    layout = thread.layout
    whole = layout.pieces[number].box
    if not any(part.size for part in parts):
        return [box_in(thread, whole, part) for part in parts]
    example = typical(layout.family, thread.facts) or Example(layout.family, {})
    room = _squares(example, whole)
    wanted = set() if rest or not example.is_small else set(example.cells_in(layout.region(number)))
    best: list[Box] = []
    fewest = math.inf
    todo: list[tuple[list[Box], set[Cell], int]] = [([], set(), 0)]
    for _ in range(_MOST_TRIES):
        if not todo or not fewest:
            break
        boxes, covered, faults = todo.pop()
        if len(boxes) == len(parts) and faults + len(wanted - covered) < fewest:
            best, fewest = boxes, faults + len(wanted - covered)
        elif len(boxes) < len(parts) and faults < fewest:
            for box in reversed(list(_places(thread, whole, boxes, parts[len(boxes)]))):
                under = _squares(example, box)
                more = len(under & covered) + len(under - room)
                todo.append(([*boxes, box], covered | under, faults + more))
    return best


def _squares(example: Example, box: Box) -> set[Cell]:
    above, left, rows, columns = map(example.number, box)
    return {
        (above + row + 1, left + column + 1)
        for row, column in product(range(min(rows, _LONGEST)), range(min(columns, _LONGEST)))
    }


def _places(thread: Thread, whole: Box, others: Sequence[Box], part: Subject) -> Iterator[Box]:
    """Against a side of the whole, or after another part."""
    if part.size is None:
        yield box_in(thread, whole, part)
        return
    size = thread.pair(part.size)
    starts: list[Sequence[Term]] = []
    for axis, (first, last) in enumerate([("top", "bottom"), ("left", "right")]):
        near, far = whole[axis], whole[axis] + whole[axis + 2] - size[axis]
        after = [box[axis] + box[axis + 2] for box in others]
        found = (
            [near] if first in part.sides else [far] if last in part.sides else [near, *after, far]
        )
        starts.append(list(dict.fromkeys(found)))
    for above, left in product(starts[0], starts[1]):
        yield Box(above, left, *size)
