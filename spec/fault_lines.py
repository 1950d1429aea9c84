"""Fault lines, and the count that shows every tiling by dominoes to have one."""

from collections.abc import Iterable, Mapping, Sequence

from spec.cells import Cell, Region

Line = tuple[int, int]  # (0, r) runs between rows r and r + 1, and (1, c) between those columns


def before(cells: Iterable[Cell], line: Line) -> int:
    """How many of the cells are above the line, or to its left."""
    axis, after = line
    return sum(cell[axis] <= after for cell in cells)


def divides(line: Line, cells: Sequence[Cell] | Region) -> bool:
    return 0 < before(cells, line) < len(cells)


def inner_lines(region: Region) -> list[Line]:
    far = max((max(cell) for cell in region), default=0)
    return [(axis, n) for axis in (0, 1) for n in range(far) if divides((axis, n), region)]


def fault_lines(region: Region, tiling: Sequence[Sequence[Cell]]) -> list[Line]:
    """The inner lines that no tile crosses.

    >>> square = frozenset({(1, 1), (1, 2), (2, 1), (2, 2)})
    >>> fault_lines(square, [[(1, 1), (1, 2)], [(2, 1), (2, 2)]])
    [(0, 1)]
    """
    return [line for line in inner_lines(region) if not any(divides(line, t) for t in tiling)]


def crossings_hold(region: Region, least: Mapping[Line, int]) -> bool:
    """The rule. `least` says of some lines how many dominoes cross each, if any does."""
    return (
        all(divides(line, region) for line in least)
        and all(n <= (1 if before(region, line) % 2 else 2) for line, n in least.items())
        and 2 * sum(least.values()) > len(region)
    )
