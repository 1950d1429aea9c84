"""Valid proofs for every size, written in the kernel's own rules."""

from dataclasses import replace
from itertools import product

from tilecheck.board.tile_sets import read_tiles
from tilecheck.kernel import Cases, Refutation, Tiling
from tilecheck.kernel.for_all.families import COLUMN, ROW, Family
from tilecheck.kernel.for_all.recurrences import EndCases, Recurrence, Strips
from tilecheck.kernel.for_all.rules import (
    Count,
    Either,
    Fixed,
    Moved,
    Repeat,
    Split,
    Tour,
    Use,
)
from tilecheck.kernel.for_all.terms import (
    TRUE,
    all_of,
    letter,
    power,
    term,
)
from tilecheck.kernel.for_all.theorem import Goal

N, A, B = map(letter, "nab")
ELL = "##/#."


def places(*pairs):
    return tuple((term(row), term(column)) for row, column in pairs)


def family(rows, columns, holes=(), when=TRUE, letters="n"):
    return Family(tuple(letters), term(rows), term(columns), places(*holes), when)


def can(*board, tiles="domino", lemmas=(), **more):
    return Goal(family(*board, **more), read_tiles(tiles), True, lemmas)


def cannot(*board, **more):
    return replace(can(*board, **more), tileable=False)


def laid(*tiles):
    return Fixed(frozenset(cell for tile in tiles for cell in tile), Tiling(tiles))


def moved(proof, offset=(0, 0), swap=False, down=1, right=1):
    return Moved(swap, down, right, *places(offset), proof)


def repeat(rows, columns, block, proof):
    return Repeat(term(rows), term(columns), block, proof)


def use(*values, lemma=None):
    return Use(tuple(map(term, values)), lemma)


def either(*cases):
    return Either(cases)


def split(*parts):
    return Split(parts)


def between(low, middle, high):
    return (middle >= low) & (middle <= high)


TOP, BOTTOM = ((1, 1), (1, 2)), ((2, 1), (2, 2))
NOTHING, FLAT, UPRIGHT = laid(), laid(TOP), laid(((1, 1), (2, 1)))
TWO_ELLS = laid(((1, 1), (1, 2), (2, 1)), ((1, 3), (2, 2), (2, 3)))
LONE_CELL = Fixed(frozenset({(1, 1)}), Refutation((Cases((1, 1)),)))
AREA, COLOURS = Count(((1,),), 2), Count(((-1, 1), (1, -1)))
SQUARE_TOUR = ((1, 1), (1, 2), (2, 2), (2, 1))
LONG_TOUR = ((1, 1), (1, 2), (1, 3), (2, 3), (2, 2), (2, 1))

SIX_BY_N = either(
    (N.equals(2), repeat(6, 2, (3, None), moved(TWO_ELLS, swap=True))),
    (N.equals(3), repeat(6, 3, (2, 3), TWO_ELLS)),
    (N >= 4, split((COLUMN <= N - 2, use(N - 2)), (COLUMN > N - 2, moved(use(2), (0, N - 2))))),
)


def golomb():
    """Flip the hole into the first quarter. One tile takes a corner from each of the others."""
    side, half = power(2, N), power(2, N - 1)
    top, left = half >= ROW, half >= COLUMN
    middle = between(half, ROW, half + 1) & between(half, COLUMN, half + 1) & ~(top & left)

    def quarters(row, column):
        return split(
            (middle, moved(laid(((0, 1), (1, 0), (1, 1))), (half, half))),
            (top & left, use(N - 1, row, column)),
            (top & ~left & ~middle, moved(use(N - 1, half, 1), (0, half))),
            (~top & left & ~middle, moved(use(N - 1, 1, half), (half, 0))),
            (~top & ~left & ~middle, moved(use(N - 1, 1, 1), (half, half))),
        )

    ways = [[(x <= half, x, 0, 1), (x > half, side + 1 - x, side + 1, -1)] for x in (A, B)]
    cases = [
        (up & across & (N >= 1), moved(quarters(row, column), (y, x), down=down, right=right))
        for (up, row, y, down), (across, column, x, right) in product(*ways)
    ]
    inside = between(1, A, side) & between(1, B, side)
    goal = can(side, side, [(A, B)], when=inside, letters="nab", tiles=ELL)
    return goal, either((N.equals(0), NOTHING), *cases)


ONE_OF_EACH_ROW = all_of([between(1, A, 3), between(1, B, 3), ((A + B) % 2).equals(0)])
VALID = {
    "6 by n": (can(6, N, when=N >= 2, tiles=ELL), SIX_BY_N),
    "Golomb": golomb(),
    "doubling": (
        can(1, power(2, N), when=N >= 1),
        either(
            (N.equals(1), FLAT),
            (
                N >= 2,
                split(
                    (power(2, N - 1) >= COLUMN, use(N - 1)),
                    (power(2, N - 1) < COLUMN, moved(use(N - 1), (0, power(2, N) + 1), right=-1)),
                ),
            ),
        ),
    ),
    "cut tour": (
        can(2, 3, [(1, A), (2, B)], when=ONE_OF_EACH_ROW, letters="ab"),
        Tour(LONG_TOUR, places((1, A), (2, B))),
    ),
    "whole tours": (
        can(2 * A, 2 * B, letters="ab"),
        repeat(2 * A, 2 * B, (2, 2), Tour(SQUARE_TOUR, ())),
    ),
    "lemma": (
        can(N, 4, lemmas=(family(2, A, letters="a"),)),
        repeat(N, 4, (None, 2), moved(use(N, lemma=0), swap=True)),
    ),
    "mutilated": (cannot(2 * N, 2 * N, [(1, 2 * N), (2 * N, 1)], when=N >= 1), COLOURS),
    "odd area": (cannot(2 * A + 1, 2 * B + 1, letters="ab"), AREA),
    "odd row": (cannot(1, 2 * N + 1), either((N.equals(0), LONE_CELL), (N >= 1, COLOURS))),
    "too narrow": (cannot(1, N, when=N >= 1, tiles=ELL), Count(((-1,),))),
    "no square fits": (cannot(3, N, when=N >= 1, tiles="O4"), Count(((-1,), (1,), (-1,)))),
    "dots": (cannot(4 * A + 2, 4 * B + 2, letters="ab", tiles="I4"), Count(((1, 0), (0, 0)), 2)),
}


def strip(rows, weights, since, values=(), end=(), stride=1, extra=0, tiles="domino"):
    strips = Strips(rows, read_tiles(tiles))
    return Recurrence(strips, frozenset(end), stride, extra, weights, since, values)


def ends(*cases, end=()):
    return EndCases(frozenset(end), tuple(tuple((0, tile) for tile in case) for case in cases))


def flat(row, column=1):
    return (row, column), (row, column + 1)


def upright(row, column=1):
    return (row, column), (row + 1, column)


FIBONACCI = strip(2, (1, -1, -1), 2, ((0, 1), (1, 1)))
TWO_ROWS = ends([upright(1)], [TOP, BOTTOM])
THREE_ROWS = (
    ends([flat(1), flat(2), flat(3)], [upright(1), flat(3)], [flat(1), upright(2)]),
    ends([upright(2)], [flat(2), flat(3), flat(1, 2)], end=[(1, 1)]),
)
ONCE = ((0, 0, 1),)
RECURRENCES = {
    "Fibonacci": (FIBONACCI, (TWO_ROWS,), ONCE, 1),
    "late Fibonacci": (strip(2, (1, -1, -1), 3, extra=5), (TWO_ROWS,), ((0, 0, -2),), -2),
    "3 by 2k": (
        strip(3, (1, -4, 1), 2, ((0, 1), (1, 3)), stride=2),
        THREE_ROWS,
        ((0, 0, 1), (0, -2, -1), (1, -1, 2)),
        1,
    ),
    "one row": (
        strip(1, (1, 0, 0, -1), 9, end=[(1, 1)], tiles="###"),
        (ends([((1, 1), (1, 2), (1, 3))]),),
        ((0, -1, 1),),
        1,
    ),
}
