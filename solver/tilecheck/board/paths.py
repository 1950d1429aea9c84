"""A board as the cells between two paths from its north-west corner to its south-east corner.

A path is a word of steps, `s` for south and `e` for east. Each row has one `s`.
"""

from tilecheck.board.cells import spell
from tilecheck.board.grid import Board, mask_rows


class NotBetweenPaths(Exception):
    """Says which cells are in the way."""


def paths_around(board: Board) -> tuple[str, str]:
    """The path along the south-west edge of the cells, and the one along the north-east edge.

    >>> paths_around(Board([(1, 1), (2, 1), (2, 2), (2, 3)]))
    ('sseee', 'esees')
    """
    start, final, west, east, above = [], [], 0, 0, 0
    for row, line in enumerate(mask_rows(board), 1):
        first, last = (line.find(1), line.rfind(1) + 1) if 1 in line else (east, east)
        if (gap := line.find(0, first, last)) >= 0:
            raise NotBetweenPaths(f"row {row} has a gap at {spell((row, gap + 1))}")
        if first < west and above < row - 1:
            raise NotBetweenPaths(f"row {row} starts before row {above} ends, across an empty row")
        if first < west or last < east:
            verb = "starts" if first < west else "ends"
            raise NotBetweenPaths(f"row {row} {verb} further west than row {above}")
        start.append("e" * (first - west) + "s")
        final.append("e" * (last - east) + "s")
        west, east, above = first, last, row if first < last else above
    rest = board.columns
    return "".join(start) + "e" * (rest - west), "".join(final) + "e" * (rest - east)


def corners_of(path: str) -> list[tuple[int, int]]:
    """Each point on the path, as the numbers of steps south and east so far."""
    points = [(0, 0)]
    for step in path:
        south, east = points[-1]
        points.append((south + (step == "s"), east + (step == "e")))
    return points
