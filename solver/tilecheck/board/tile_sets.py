"""Read a set of tiles: a comma-separated list of `SHAPE[:COUNT][:rotate|:fixed]`."""

import re

from tilecheck.board.cells import Cell
from tilecheck.board.grid import Board
from tilecheck.board.reading.source import tidy
from tilecheck.board.tiles import Shape, Tile, orientations, shape_of
from tilecheck.board.topology import count_pieces
from tilecheck.errors import TooLarge, Unreadable, quote

MAX_TILE_CELLS = 1024

_PLACE = "--tiles"
_NAMES = {"domino": "##", "dominoes": "##"}
_ENTRY = re.compile(r"([^:]*)(?::\s*([0-9]{1,9})\s*)?(?::\s*(rotate|fixed)\s*)?")
_RECTANGLE = re.compile(r"([1-9][0-9]{0,8})[x×]([1-9][0-9]{0,8})")


def read_tiles(text: str) -> tuple[Tile, ...]:
    """The kinds of tile, in the order in which certificates number them.

    Entries with the same orientations are one kind. The order depends on the shapes alone, so
    a certificate holds however the list is written.

    >>> read_tiles("##:2, 2x1:3")
    (Tile(shapes=(((0, 0), (0, 1)), ((0, 0), (1, 0))), count=5),)
    """
    counts: dict[tuple[Shape, ...], int | None] = {}
    for entry in tidy(text).lower().split(","):
        match = _ENTRY.fullmatch(entry)
        if match is None:
            cause = f"{quote(entry)} is not SHAPE[:COUNT][:rotate|:fixed]"
            raise Unreadable(_PLACE, cause, "write, for example, domino or ##/#.:4:rotate")
        turns, flips = match[3] != "fixed", match[3] is None
        shapes = orientations(_shape(match[1].strip()), turns=turns, flips=flips)
        count = None if match[2] is None else int(match[2])
        before = counts.get(shapes, 0)
        if shapes in counts and (before is None) != (count is None):
            cause = f"{quote(entry)} is listed both with a count and without one"
            raise Unreadable(_PLACE, cause, "give an exact count, or none for any number")
        counts[shapes] = None if before is None or count is None else before + count
    return tuple(Tile(shapes, counts[shapes]) for shapes in sorted(counts))


def _shape(text: str) -> Shape:
    picture = _NAMES.get(text, text)
    cells: list[Cell]
    if match := _RECTANGLE.fullmatch(picture):
        rows, columns = int(match[1]), int(match[2])
        _check_size(text, rows * columns)
        cells = [(r + 1, c + 1) for r in range(rows) for c in range(columns)]
    elif "#" in picture and set(picture) <= set("#./"):
        lines = picture.split("/")
        _check_size(text, len(lines) * max(map(len, lines)))
        cells = [
            (r, c) for r, line in enumerate(lines, 1) for c, m in enumerate(line, 1) if m == "#"
        ]
    else:
        mend = "write domino, a rectangle such as 1x3, or a picture such as ###/.#."
        raise Unreadable(_PLACE, f"{quote(text)} is not a tile", mend)
    if count_pieces(Board(cells)) > 1:
        cause = f"the cells of {quote(text)} do not hang together"
        raise Unreadable(_PLACE, cause, "join them side to side, or list each part as a tile")
    return shape_of(cells)


def _check_size(text: str, squares: int) -> None:
    if squares > MAX_TILE_CELLS:
        cause = f"{quote(text)} spans {squares:,} squares, and the limit is {MAX_TILE_CELLS:,}"
        raise TooLarge(_PLACE, cause, "use a smaller tile")
