"""Two ways for a few equations in unknown numbers of tiles to have no solution.

Either some combination of them has no negative coefficient and a negative total (Farkas), or some
combination has whole coefficients and a total that is not whole. These are the two halves of the
kernel's weights rule. The solver libraries are not used, since an autograder cannot install them.
"""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

Multipliers = tuple[Fraction, ...]


class Row(NamedTuple):
    """The sum of `coefficients` times the unknowns is `total`, or with `at_least` no less.

    With a `modulus`, the two have the same remainder.
    """

    coefficients: tuple[int, ...]
    total: int
    at_least: bool = False
    modulus: int = 0


@lru_cache(maxsize=4096)
def clash_in_size(rows: tuple[Row, ...]) -> Multipliers | None:
    """Multipliers y with y.A <= 0 < y.b, if no real x >= 0 fits. Remainders are left out.

    This is the first phase of the simplex method, with Bland's rule and whole-number pivots.

    >>> clash_in_size((Row((1,), 30), Row((1,), 32)))
    (Fraction(-1, 1), Fraction(1, 1))
    """
    used = [i for i, row in enumerate(rows) if not row.modulus]
    signs = [-1 if rows[i].total < 0 else 1 for i in used]
    columns = list(dict.fromkeys(zip(*[rows[i].coefficients for i in used], strict=True)))
    columns += [tuple(-(j == i) for j in used) for i in used if rows[i].at_least]
    width = len(columns)
    table = [
        [sign * column[r] for column in columns]
        + [int(k == r) for k in range(len(used))]
        + [sign * rows[used[r]].total]
        for r, sign in enumerate(signs)
    ]
    if not table:
        return None
    cost = [sum(entries) for entries in zip(*table, strict=True)]
    basis, scale = [width + r for r in range(len(used))], 1
    while cost[-1] > 0:
        entering = next((j for j in range(width) if cost[j] > 0), None)
        if entering is None:
            found = [Fraction(0)] * len(rows)
            for r, i in enumerate(used):
                found[i] = Fraction(signs[r] * cost[width + r], scale)
            return tuple(found)
        _, _, leaving = min(
            (Fraction(line[-1], line[entering]), basis[r], r)
            for r, line in enumerate(table)
            if line[entering] > 0
        )
        chosen = table[leaving]
        pivot = chosen[entering]
        for line in (*table, cost):
            if line is not chosen:
                factor = line[entering]
                line[:] = [
                    (a * pivot - factor * b) // scale for a, b in zip(line, chosen, strict=True)
                ]
        basis[leaving], scale = entering, pivot
    return None


@lru_cache(maxsize=4096)
def clash_in_remainder(rows: tuple[Row, ...]) -> Multipliers | None:
    """Multipliers y with y.A whole and y.b not, if no whole x fits. Inequalities are left out.

    >>> clash_in_remainder((Row((1, 1), 25), Row((3, 1), 50)))
    (Fraction(-3, 2), Fraction(1, 2))
    """
    used = [i for i, row in enumerate(rows) if not row.at_least]
    columns = list(dict.fromkeys(zip(*[rows[i].coefficients for i in used], strict=True)))
    columns += [tuple(rows[i].modulus * (j == i) for j in used) for i in used]
    basis = _echelon(columns)
    left = [rows[i].total for i in used]
    for r in range(len(used)):
        column = basis.get(r)
        if column is not None and left[r] % column[r] == 0:
            times = left[r] // column[r]
            left = [a - times * b for a, b in zip(left, column, strict=True)]
        elif left[r]:
            # Go back up, so that y is 0 on every earlier column of the basis.
            y = {r: Fraction(1, column[r] if column else 2 * left[r])}
            for k in sorted((k for k in basis if k < r), reverse=True):
                y[k] = -sum((y[j] * basis[k][j] for j in y), Fraction(0)) / basis[k][k]
            by_row = {used[k]: multiplier for k, multiplier in y.items()}
            return tuple(by_row.get(i, Fraction(0)) for i in range(len(rows)))
    return None


def _echelon(columns: list[tuple[int, ...]]) -> dict[int, list[int]]:
    """A basis for the whole combinations of the columns, by where each has its first entry."""
    basis: dict[int, list[int]] = {}
    for start in columns:
        column = list(start)
        for r in range(len(column)):
            if column[r] and r not in basis:
                basis[r] = column if column[r] > 0 else [-a for a in column]
                break
            while column[r]:  # Euclid's algorithm, on whole columns
                times = column[r] // basis[r][r]
                column = [a - times * b for a, b in zip(column, basis[r], strict=True)]
                if column[r]:
                    basis[r], column = column, basis[r]
    return basis
