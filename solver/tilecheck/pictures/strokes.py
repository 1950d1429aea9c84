"""Where lines along the grid fall in a picture made of characters."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from tilecheck.pictures.scene import Scene

Point = tuple[int, int]  # steps south and east of the picture's top left corner


def around_frames(scene: Scene) -> Iterator[tuple[Point, Point]]:
    """The sides of cells that bound a frame."""
    for tile in scene.frames:
        squares = {(row - scene.rows.start, column - scene.columns.start) for row, column in tile}
        for y, x in squares:
            for step, side in ((-1, 0), (1, 1)):
                if (y + step, x) not in squares:
                    yield (y + side, x), (y + side, x + 1)
                if (y, x + step) not in squares:
                    yield (y, x + side), (y + 1, x + side)


def along(sides: Iterable[tuple[Point, Point]], pitch: int) -> dict[Point, int]:
    """Which lines meet at each character: 1 for up, 2 for down, 4 for left and 8 for right.

    >>> along([((0, 0), (0, 1))], pitch=2)
    {(0, 0): 8, (0, 1): 12, (0, 2): 4}
    """
    meeting: dict[Point, int] = {}
    for side in sides:
        (south, east), (further, beyond) = sorted(side)
        y, x, down = 2 * south, pitch * east, further > south
        if down:
            line = [(i, x) for i in range(y, 2 * further + 1)]
        else:
            line = [(y, j) for j in range(x, pitch * beyond + 1)]
        for one, other in pairwise(line):
            meeting[one] = meeting.get(one, 0) | (2 if down else 8)
            meeting[other] = meeting.get(other, 0) | (1 if down else 4)
    return meeting
