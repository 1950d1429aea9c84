"""The rule for "every tiling by dominoes has a fault line".

An inner line runs between two rows, or two columns, and has cells on both sides. It is a fault line
of a tiling if no domino crosses it. The dominoes that do not cross a line cover an even number of
the cells before it. So if that number of cells is even, a line that is crossed is crossed twice.
No domino crosses two lines. Hence with no fault line there are at least as many dominoes as the
lines need between them.
"""

from bisect import bisect_right
from dataclasses import dataclass, field

from tilecheck.board.cells import Region
from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Crossings
from tilecheck.kernel.position import check_integer


def check_crossings(region: Region, crossings: Crossings) -> None:
    """Accept when the lines need more dominoes than the region has room for."""
    needed = 0
    for axis, (name, lines) in enumerate([("row", crossings.rows), ("column", crossings.columns)]):
        seen, numbers = set(), sorted(cell[axis] for cell in region)
        for after, least in lines:
            check_integer(after, name)
            check_integer(least, "number of dominoes")
            before = bisect_right(numbers, after)
            if not 0 < before < len(region):
                raise Rejected(None, f"has a line after {name} {after}, which is not inside")
            if after in seen:
                raise Rejected(None, f"counts the line after {name} {after} twice")
            if least > 2 - before % 2:
                raise Rejected(None, f"asks too much of the line after {name} {after}")
            seen.add(after)
            needed += least
    if 2 * needed <= len(region):
        raise Rejected(None, f"needs {needed} of the dominoes, and there is room for so many")


@dataclass(frozen=True)
class FaultLineTheorem:
    """That every tiling of `region` by dominoes has a fault line. Making one runs the check."""

    region: Region = field(repr=False)
    crossings: Crossings = field(repr=False)

    def __post_init__(self) -> None:
        if type(self.region) is not frozenset:
            raise TypeError("the region must be unable to change after the check")
        check_crossings(self.region, self.crossings)
