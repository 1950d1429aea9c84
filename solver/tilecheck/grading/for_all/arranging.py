"""Where parts go that are given by their sizes alone.

It is the way that fits best on a typical board. The split is then checked for all boards, so a
wrong guess can cost a student marks but never earn any.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product, starmap

from tilecheck.grading.for_all.choosing import box_in
from tilecheck.grading.for_all.examples import Example, typical
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.statements import Subject
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.terms import Term, term

MAX_PARTS = 6
_MOST_TRIES = 3_000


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
    room = _spans(example, whole)
    wanted = () if rest or not example.is_small else example.cells_in(layout.region(number))
    best: list[Box] = []
    fewest, todo = math.inf, [best]
    for _ in range(_MOST_TRIES):
        if not todo or not fewest:
            return best
        boxes = todo.pop()
        spans = [_spans(example, box) for box in boxes]
        faults = sum(_shared(each, each) - _shared(each, room) for each in spans)
        faults += sum(starmap(_shared, combinations(spans, 2)))
        if faults >= fewest:
            continue
        if len(boxes) < len(parts):
            places = _places(thread, whole, boxes, parts[len(boxes)])
            todo += reversed([[*boxes, box] for box in places])
            continue
        faults += sum(not any(r in ys and c in xs for ys, xs in spans) for r, c in wanted)
        if faults < fewest:
            best, fewest = boxes, faults
    raise Flaw("not understood", "No way was found to fit these. Give their rows and columns.")


def _spans(example: Example, box: Box) -> tuple[range, range]:
    """Its rows and its columns."""
    above, left, rows, columns = map(example.number, box)
    return range(above + 1, above + rows + 1), range(left + 1, left + columns + 1)


def _shared(one: Sequence[range], other: Sequence[range]) -> int:
    """The number of squares that are in both."""
    pairs = zip(one, other, strict=True)
    return math.prod(max(min(a.stop, b.stop) - max(a.start, b.start), 0) for a, b in pairs)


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
