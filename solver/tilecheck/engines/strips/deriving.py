"""Derive a strip's recurrence from its transfer matrix, so that it holds for every length.

The first terms only suggest a recurrence. Let w be the same combination of the matrix's vectors,
so that the recurrence's error at term k is one entry of w after k more strides. Either w becomes 0,
or that entry is 0 for as many strides as the matrix has rows, and then by the Cayley-Hamilton
theorem for ever. No recurrence is returned without one of those two.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from tilecheck.board.tiles import Tile
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.strips.matrix import Matrix, Walks, matrix_of
from tilecheck.engines.strips.sequences import Linear, shortest
from tilecheck.errors import InternalFault

MAX_ORDER = 1_000
_SPARE = 8  # terms that must bear a recurrence out before it is worth trying to prove
_TOO_LONG = f"the shortest recurrence is past the limit of {MAX_ORDER:,} terms"


@dataclass(frozen=True)
class Strip:
    """Term k of `counts` is for `stride * k` columns. No other length has a tiling."""

    matrix: Matrix
    stride: int
    counts: Linear

    def count(self, columns: int, clock: Clock) -> int:
        return 0 if columns % self.stride else self.counts.term(columns // self.stride, clock)

    def every(self, stride: int, number: int) -> list[int]:
        """The counts for 0, `stride`, 2 * `stride` and so on columns."""
        found, ours, passed = [], iter(self.counts), -1
        for columns in range(0, stride * number, stride):
            k, over = divmod(columns, self.stride)
            if over:
                found.append(0)
            else:
                found.append(next(islice(ours, k - passed - 1, None)))
                passed = k
        return found

    def order_bound(self, stride: int) -> int:
        """The counts for another stride obey a recurrence with at most so many first terms."""
        return len(self.counts.first) * (self.stride if stride % self.stride else 1)

    def counts_by(self, stride: int) -> Linear:
        """The shortest recurrence for another stride. Twice the bound in terms settles it."""
        if stride == self.stride:
            return self.counts
        bound = self.order_bound(stride)
        if (found := shortest(self.every(stride, 2 * bound + 1), bound)) is None:
            raise Exhausted(_TOO_LONG)
        return found


def derive(rows: int, tiles: Sequence[Tile], effort: Effort) -> Strip:
    effort.clock.announce("Listing the states")
    matrix = matrix_of(rows, tiles, effort)
    walks = Walks(matrix, effort)
    vector, order = walks.at_the_end, 8
    terms: list[int] = []
    while True:
        effort.clock.announce(f"Trying recurrences of order up to {order}")
        while len(terms) < 2 * order + _SPARE:
            terms.append(vector[walks.start])
            vector = walks.longer(vector)
        if (found := shortest(terms, order)) and _holds(found, walks):
            return Strip(matrix, walks.stride, found)
        if order >= walks.size:
            raise InternalFault("a strip has no recurrence as short as its matrix")
        if order >= MAX_ORDER:
            raise Exhausted(_TOO_LONG)
        order = min(order + order // 2, MAX_ORDER)


def _holds(recurrence: Linear, walks: Walks) -> bool:
    error = walks.at_the_end
    for weight in recurrence.weights:  # by Horner's rule
        pairs = zip(walks.longer(error), walks.at_the_end, strict=True)
        error = [so_far - weight * end for so_far, end in pairs]
    for _ in range(walks.size):
        if error[walks.start] or not any(error):
            break
        error = walks.longer(error)
    return not error[walks.start]
