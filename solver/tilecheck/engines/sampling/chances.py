"""The exact chance of every possible domino."""

from fractions import Fraction
from operator import mul

from flint import fmpq_mat, fmpz, fmpz_mat

from tilecheck.board.cells import Placement
from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock
from tilecheck.engines.sampling.inverse import Parts, Piece, Vector

_LONG_STEPS = 50  # unknowns, from which inverting M can take a second


def chances(parts: Parts, clock: Clock) -> dict[Placement, Fraction]:
    """A domino that is left out has the chance 0."""
    found, area = dict.fromkeys(parts.forced, Fraction(1)), parts.area
    for piece in parts.pieces:
        _add_piece(piece, found, area, clock)
    return found


def _inverse(m: fmpz_mat) -> tuple[list[list[fmpz]], int]:
    """Its columns, over a common denominator."""
    inverse, denominator = fmpq_mat(m).inv().numer_denom()
    return inverse.transpose().tolist(), int(denominator)


def _add_piece(piece: Piece, found: dict[Placement, Fraction], area: int, clock: Clock) -> None:
    down = dict(piece.sweep(piece.units(), False, clock))
    m = piece.matrix([down[black] for black in piece.equations])
    columns, whole = aside(lambda _: _inverse(m), clock, is_long=m.nrows() >= _LONG_STEPS)
    # The sweep is linear, so starting it from the columns of M⁻¹ gives M⁻¹ U[b] for each b.
    for black, vector in piece.sweep(list(map(Vector, columns)), True, clock):
        if black % 2:
            continue
        clock.report(len(found) / (2 * area))
        entries, left = vector.coeffs(), whole
        # A cell's chances add up to 1. That gives the one below, which has the extra term.
        for white in (black - piece.width, black - 1, black + 1):
            if white in piece:
                share = int(sum(map(mul, down[white].coeffs(), entries))) * piece.entry(
                    black, white
                )
                found[piece.domino(black, white)], left = Fraction(share, whole), left - share
        if black + piece.width in piece:
            found[piece.domino(black, black + piece.width)] = Fraction(left, whole)
