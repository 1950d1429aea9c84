"""Count a rectangle's fault-free tilings by inclusion and exclusion, for tiles with no counts.

Any set of lines cuts the rectangle into blocks, and the tilings that cross none of those lines are
the products of the blocks' tilings. The order of the bands between the horizontal lines does not
matter, so those are summed over partitions. For given bands, let A(x) count the tilings by their
length. Each is a sequence of parts with no vertical fault line, so 1 - 1/A(x) counts the parts.
"""

import math
from collections.abc import Sequence
from operator import mul

from flint import fmpz, fmpz_poly

from tilecheck.engines.clock import Clock


def seconds(rows: int, columns: int) -> float:
    """Fitted to timings."""
    return int(fmpz(rows).partitions_p()) * (2e-5 + 1e-9 * rows * math.pow(columns, 2.2))


def count_fault_free(blocks: Sequence[Sequence[int]], clock: Clock) -> int:
    """`blocks[a - 1][b]` is the number of tilings of a rows and b columns."""
    rows, columns = len(blocks), len(blocks[0]) - 1
    table = [list(map(fmpz, row)) for row in blocks]
    total, done, partitions = fmpz(0), 0, int(fmpz(rows).partitions_p())
    todo: list[tuple[tuple[int, ...], list[fmpz]]] = [((), [fmpz(1)] * (columns + 1))]
    while todo:
        bands, tilings = todo.pop()
        if left := rows - sum(bands):
            tallest = min(left, bands[-1] if bands else rows)
            todo += [
                ((*bands, band), list(map(mul, tilings, table[band - 1])))
                for band in range(1, tallest + 1)
            ]
            continue
        clock.check()
        clock.report((done := done + 1) / partitions)
        orders = math.factorial(len(bands))
        orders //= math.prod(math.factorial(bands.count(band)) for band in set(bands))
        total += (-1) ** len(bands) * orders * _reciprocal(fmpz_poly(tilings), columns + 1)[columns]
    return int(total)


def _reciprocal(series: fmpz_poly, length: int) -> fmpz_poly:
    """The first terms of 1 over a series that starts with 1, by Newton's method."""
    if length == 1:
        return fmpz_poly([1])
    half = _reciprocal(series, (length + 1) // 2)
    return half.mul_low(2 - half.mul_low(series, length), length)
