"""The pieces and the enclosed holes of a board."""

import re
from collections.abc import Iterator

from tilecheck.board.grid import Board, padded


def count_pieces(board: Board) -> int:
    """The number of parts that share no side with each other."""
    mask, width = padded(board)
    return _count_groups(mask, width, re.compile(b"\x01+"))


def count_holes(board: Board) -> int:
    """The number of gaps that cells cut off from the outside. A notch in the edge is not one.

    >>> count_holes(Board([(1, 2), (2, 1), (2, 3), (3, 2)]))
    1
    """
    mask, width = padded(board)
    return _count_groups(mask, width, re.compile(b"\x00+")) - 1


def take_pieces(squares: bytearray, width: int) -> Iterator[list[int]]:
    """The connected pieces of a padded mask, as indexes. This empties `squares`."""
    start = 0
    while (start := squares.find(1, start)) >= 0:
        squares[start] = 0
        piece = [start]
        for cell in piece:
            for near in (cell - width, cell - 1, cell + 1, cell + width):
                if squares[near]:
                    squares[near] = 0
                    piece.append(near)
        yield piece


def _count_groups(mask: bytes, width: int, run: re.Pattern[bytes]) -> int:
    """Union-find over runs of equal squares, joining each run to those just above it.

    A run of holes may wrap from one row to the next. It does so through the border, which is
    all one group anyway.
    """
    spans = [match.span() for match in run.finditer(mask)]
    parent = list(range(len(spans)))

    def root(item: int) -> int:
        while parent[item] != item:
            parent[item] = parent[parent[item]]
            item = parent[item]
        return item

    groups, first = len(spans), 0
    for this, (start, end) in enumerate(spans):
        while spans[first][1] <= start - width:
            first += 1
        above = first
        while above < this and spans[above][0] < end - width:
            mine, theirs = root(this), root(above)
            if mine != theirs:
                parent[mine] = theirs
                groups -= 1
            above += 1
    return groups
