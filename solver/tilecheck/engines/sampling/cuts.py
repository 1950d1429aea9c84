"""Draw a domino tiling of any board, exactly uniformly.

Cut a piece across its middle. Decide for each possible domino across the cut whether it is there,
with its true chance given the decisions so far. The two sides are then independent, and each is
done in the same way.

Each decision compares the chance with a random number from 0 to 1, which has as many digits as are
needed. The chances are computed with error bounds. If the bounds leave any comparison open, the cut
is done again more finely, with the same random numbers. So rounding never decides anything.
"""

from functools import partial

from flint import arb, arb_mat, ctx, fmpz_mat

from tilecheck.board.cells import Placement
from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock
from tilecheck.engines.sampling.coins import random_bytes
from tilecheck.engines.sampling.inverse import Parts, Piece, take_apart

_LONG_STEPS = 120  # unknowns, from which solving for the chances can take a second


def seconds(parts: Parts) -> float:
    """A rough time, fitted to timings."""
    return sum(
        len(piece.squares)
        * (1e-4 + 2e-8 * len(piece.unknowns) ** 2 + 3e-10 * len(piece.unknowns) * piece.bits)
        + 4e-10 * len(piece.unknowns) ** 3 * (200 + piece.bits)
        for piece in parts.pieces
    )


def sample(parts: Parts, seed: int, clock: Clock) -> list[Placement]:
    dominoes, pieces, area = list(parts.forced), list(parts.pieces), parts.area
    while pieces:
        piece = pieces.pop()
        clock.report(2 * len(dominoes) / area)
        width, squares = piece.width, piece.squares
        row = min(squares[(len(squares) - 1) // 2], squares[-1] - width) // width
        cut = [square for square in range(row * width, (row + 1) * width) if square in piece]
        uppers = [square for square in cut if square + width in piece]
        is_long = len(piece.unknowns) >= _LONG_STEPS
        laid = aside(partial(_across, piece, uppers, seed), clock, is_long=is_long)
        dominoes += [piece.domino(square, square + width) for square in laid]
        covered, first_below = {*laid, *(square + width for square in laid)}, (row + 1) * width
        for below in (False, True):
            side = [s for s in squares if (s >= first_below) == below and s not in covered]
            smaller = take_apart(list(map(piece.cell, side)))
            dominoes += smaller.forced
            pieces += smaller.pieces
    return dominoes


def _across(piece: Piece, uppers: list[int], seed: int, clock: Clock) -> list[int]:
    """Which of these cells share a domino with the cell below."""
    whites = [upper + piece.width * (upper % 2 == 0) for upper in uppers]
    blacks = [upper + piece.width * (upper % 2) for upper in uppers]
    wanted = {*whites, *piece.equations}
    down = {s: vector for s, vector in piece.sweep(piece.units(), False, clock) if s in wanted}
    wanted, up = set(blacks), {}
    for square, vector in piece.sweep(piece.units(), True, clock):
        if square in wanted:
            up[square] = vector
            if len(up) == len(wanted):
                break
    signs = [piece.entry(upper, upper + piece.width) for upper in uppers]
    v = piece.matrix([down[white] * sign for white, sign in zip(whites, signs, strict=True)])
    m = piece.matrix([down[black] for black in piece.equations])
    u = piece.matrix([up[black] for black in blacks]).transpose()
    names = [piece.domino(upper, upper + piece.width) for upper in uppers]
    bits = _first_bits(len(uppers), max(down[b].height_bits() for b in piece.equations))
    while True:
        with ctx.workprec(bits):
            chances = _chances(v, m, u, [upper % 2 == 0 for upper in uppers])
            chosen = chances and _choose(chances, names, seed, bits // 8, clock)
        if chosen:
            return [upper for upper, taken in zip(uppers, chosen, strict=True) if taken]
        clock.check()
        bits *= 2


def _first_bits(dominoes: int, entry_bits: int) -> int:
    """A precision that is nearly always enough."""
    return 64 + 2 * dominoes + entry_bits


def _chances(v: fmpz_mat, m: fmpz_mat, u: fmpz_mat, black_above: list[bool]) -> list[list[arb]]:
    """The matrix of Kenyon's theorem, or nothing if the precision is too low to invert M."""
    try:
        chances: list[list[arb]] = (arb_mat(v) * arb_mat(m).solve(arb_mat(u))).tolist()
    except ZeroDivisionError:
        return []
    for place, extra in enumerate(black_above):
        chances[place][place] += int(extra)
    return chances


def _choose(
    chances: list[list[arb]], names: list[Placement], seed: int, length: int, clock: Clock
) -> list[bool]:
    """Whether each domino is there, or nothing if a comparison is open."""
    chosen = []
    for name in names:
        clock.check()
        (chance, *first), *rest = chances
        digits = int.from_bytes(random_bytes(seed, name, length), "big")
        drawn = arb((2 * digits + 1, -8 * length - 1), (1, -8 * length - 1))
        if not (drawn < chance or drawn > chance):
            return []
        chosen.append(drawn < chance)
        pivot = chance if chosen[-1] else chance - 1  # the chances given this, by Schur's formula
        factors = (row[0] / pivot for row in rest)
        chances = [
            [entry - factor * top for entry, top in zip(row[1:], first, strict=True)]
            for row, factor in zip(rest, factors, strict=True)
        ]
    return chosen
