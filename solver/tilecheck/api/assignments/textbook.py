"""Whether a textbook's pattern of black cells refutes a board.

This decides which boards students get, so the patterns are fixed for good. The engines have their
own, which are free to improve. A tile's scores are those that it makes anywhere on the plane.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import gcd

from tilecheck.board.cells import Region
from tilecheck.board.grid import Board, mask_rows
from tilecheck.board.tiles import Tile

_LONGEST_PERIOD = 8

Scores = tuple[frozenset[int], ...]  # for each kind, what one tile can score


def refutes(board: Board, tiles: tuple[Tile, ...], white: int) -> bool:
    """A black cell scores 1, and any other scores `white`. The area must be no obstacle.

    >>> from tilecheck import load_board
    >>> from tilecheck.board.tile_sets import read_tiles
    >>> [refutes(load_board(size), read_tiles("T4"), 0) for size in ("10x10", "8x8")]
    [True, False]
    """
    rows = list(mask_rows(board))
    for period, families in _families(tiles, white).items():
        cells = {
            (r, c): sum([line[c::period].count(1) for line in rows[r::period]])
            for r, c in product(range(period), repeat=2)
        }
        for patterns, scores in families:
            least, most, step, usual = _possible(board.area, tiles, scores)
            for pattern in patterns:
                total = white * board.area + (1 - white) * sum([cells[at] for at in pattern])
                if not least <= total <= most or (step and (total - usual) % step):
                    return True
    return False


@lru_cache(maxsize=4096)
def _possible(area: int, tiles: tuple[Tile, ...], scores: Scores) -> tuple[int, int, int, int]:
    """The bounds on what a tiling scores, and a step and a score that fix its remainder."""
    known = [(t.count, made) for t, made in zip(tiles, scores, strict=True) if t.count]
    free = [
        (t.size, s) for t, made in zip(tiles, scores, strict=True) if t.count is None for s in made
    ]
    rest = area - sum((tile.count or 0) * tile.size for tile in tiles)
    if len(sizes := {size for size, _ in free}) == 1:  # then the area tells how many there are
        known, free = [*known, (rest // sizes.pop(), frozenset(s for _, s in free))], []
    shares = [rest * Fraction(score, size) for size, score in free] or [Fraction(0)]
    usual = sum(number * min(made) for number, made in known)
    most = sum(number * max(made) for number, made in known) + max(shares) // 1
    step = gcd(*(s - min(made) for _, made in known for s in made), *(s for _, s in free))
    return usual - -min(shares) // 1, most, step, usual


@lru_cache(maxsize=64)
def _families(
    tiles: tuple[Tile, ...], white: int
) -> dict[int, list[tuple[Sequence[Region], Scores]]]:
    """For each period, every shift of each pattern, and what the tiles score on it."""
    found: dict[int, list[tuple[Sequence[Region], Scores]]] = {}
    for period in range(2, min(max(2, *(tile.size for tile in tiles)), _LONGEST_PERIOD) + 1):
        for pattern in _patterns(period):
            shifts = {
                frozenset(((r + down) % period, (c + right) % period) for r, c in pattern)
                for down, right in product(range(period), repeat=2)
            }
            scores = tuple(
                frozenset(
                    sum([1 if (r % period, c % period) in black else white for r, c in shape])
                    for shape, black in product(tile.shapes, shifts)
                )
                for tile in tiles
            )
            found.setdefault(period, []).append((list(shifts), scores))
    return found


def _patterns(period: int) -> Iterator[Region]:
    """Both diagonals, both stripes, dots, and a chessboard of blocks."""
    line = range(period)
    yield frozenset((n, -n % period) for n in line)
    yield frozenset((n, n) for n in line)
    yield frozenset((0, n) for n in line)
    yield frozenset((n, 0) for n in line)
    yield frozenset({(0, 0)})
    if period % 2 == 0:
        half = period // 2
        yield frozenset((r, c) for r, c in product(line, line) if r // half == c // half)
