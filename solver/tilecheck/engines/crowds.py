"""Find a small *crowd*: cells of one colour with fewer partners than there are cells.

By Hall's theorem every board without a domino tiling has one. The smallest is hard to find in
general, so this takes the smallest that a maximum matching shows, and then spends a fixed effort
looking for a smaller one. Cells are indexes into the padded mask.
"""

import heapq
from collections.abc import Iterable
from itertools import compress

from tilecheck.board.cells import Cell
from tilecheck.engines.clock import Clock
from tilecheck.engines.matching import Matching
from tilecheck.engines.push_relabel import NOBODY

_EFFORT = 6_000  # sets of partners to try; about a tenth of a second


def find_crowd(matching: Matching, clock: Clock) -> list[Cell]:
    """`matching` must be maximum and not perfect."""
    crowd = _smallest_reach(matching, clock)
    mask = matching.mask
    starts = compress(range(len(mask)), mask) if len(mask) <= _EFFORT else crowd[:_EFFORT]
    crowd = _search_below(matching, starts, len(crowd)) or crowd
    return [divmod(index, matching.width) for index in sorted(crowd)]


def _around(matching: Matching, cell: int) -> list[int]:
    width = matching.width
    return [i for i in (cell - width, cell - 1, cell + 1, cell + width) if matching.mask[i]]


def _reach(matching: Matching, single: int, limit: int) -> list[int] | None:
    """The cells that could be left over in place of `single`, if there are at most `limit`.

    All their partners are matched to them, so they outnumber their partners by exactly one.
    """
    crowd, seen = [single], {single, NOBODY}
    mate, width = matching.mate, matching.width
    for cell in crowd:
        for other in (mate[cell - width], mate[cell - 1], mate[cell + 1], mate[cell + width]):
            if other not in seen:
                seen.add(other)
                crowd.append(other)
        if len(crowd) > limit:
            return None
    return crowd


def _smallest_reach(matching: Matching, clock: Clock) -> list[int]:
    singles = matching.singles()
    limit = 4
    while True:
        clock.check()
        # As the limit grows, try fewer cells, so that each pass costs about one walk of the board.
        tried = singles[: max(2, (len(matching.mask) + 100_000) // limit)]
        found = [crowd for single in tried if (crowd := _reach(matching, single, limit))]
        if found:
            return min(found, key=len)
        limit *= 4


def _search_below(matching: Matching, starts: Iterable[int], size: int) -> list[int] | None:
    """Look for a crowd of fewer than `size` cells by growing sets of partners, smallest first."""
    seen = {tuple(_around(matching, cell)) for cell in starts}
    # A crowd cannot consist of cells with four partners each, so it has a cell with fewer.
    heap = sorted((len(group), group) for group in seen if len(group) < 4)
    for _ in range(_EFFORT):
        if not heap or heap[0][0] + 1 >= size:
            break
        count, group = heapq.heappop(heap)
        partners = set(group)
        crowd = []
        for cell in sorted({near for partner in group for near in _around(matching, partner)}):
            grown = tuple(sorted(partners.union(_around(matching, cell))))
            if len(grown) == count:
                crowd.append(cell)
            elif grown not in seen:
                seen.add(grown)
                heapq.heappush(heap, (len(grown), grown))
        if len(crowd) > count:
            return crowd[: count + 1]
    return None
