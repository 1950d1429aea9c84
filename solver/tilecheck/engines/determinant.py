"""The exact determinant, up to sign, of a large sparse integer matrix.

Read each row as a linear equation, and take the rows in order. A row that brings in a new column
with entry 1 or -1 is solved for it. Its other new columns become *unknowns*, and every column is
kept as a combination of the unknowns. A row that brings in nothing is left over as an equation
in the unknowns. The left-over rows form a small matrix with the same determinant up to sign,
because each solved row was a pivot of 1 or -1.

There are two ways to finish, and `plan` picks the cheaper:

* *at the end*: take the small matrix's determinant. Best when there are few unknowns in all.
* *at once*: use each left-over row to remove an unknown, by Bareiss' exact division. Best for a
  long narrow board, which may have thousands of unknowns but few at a time.
"""

import math
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from flint import fmpz, fmpz_mat, fmpz_poly

from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock

SparseRow = Sequence[tuple[int, int]]  # (column, non-zero entry); the last new one is solved for
Tick = Callable[[float], None]  # told the share that is done; may raise to stop the work
Vector = TypeVar("Vector", fmpz, fmpz_poly)

_MOST_UNKNOWNS = 4096  # bounds the small matrix's memory, and keeps `remainders` from overflow
_LOADING_NUMBA = 0.7  # seconds


@dataclass(frozen=True)
class Plan:
    """How to take a determinant, and a rough time for it on the benchmark machine."""

    rows: Sequence[SparseRow]
    last_use: dict[int, int]  # the last row in which each column occurs
    sweep_seconds: float
    finish_seconds: float = 0.0
    at_once: bool = False
    by_remainders: bool = False

    @property
    def seconds(self) -> float:
        return self.sweep_seconds + self.finish_seconds


def plan(rows: Sequence[SparseRow]) -> Plan:
    """Go through the rows without arithmetic, to see how much there would be.

    The constants are fitted to timings. They steer choices and the progress bar, never a result.
    """
    last_use = {column: number for number, row in enumerate(rows) for column, _ in row}
    live: set[int] = set()
    unknowns = equations = widths = vectors = 0
    at_once = 0.0
    for number, row in enumerate(rows):
        before = len(live)
        for column, _ in row:
            live.add(column)
        words = 1 + number / 76  # in a minor of the rows so far
        if len(live) > before:
            unknowns += len(live) - before - 1
        else:
            at_once += before * (unknowns - equations) * (60e-9 + 4e-9 * words**1.6)
            equations += 1
        at_once += (unknowns - equations) * (70e-9 + 2e-9 * (words if equations else 1))
        vectors += unknowns
        widths += before
        for column, _ in row:
            if last_use[column] == number:
                live.remove(column)
    words = 1 + 0.04 * len(rows) ** 2 / max(widths, 1)  # entries grow with the sweep's length
    sweep = 2e-9 * vectors * words
    by_flint = unknowns**3 * words * (0.35e-9 * unknowns + 3e-9 * words)
    primes = len(rows) / 25
    by_remainders = primes * unknowns**2 * (0.02e-9 * unknowns + 9e-9 + 0.3e-9 * words)
    finish = min(by_flint, by_remainders + _LOADING_NUMBA)
    overhead = 3e-6 * len(rows)
    if unknowns > _MOST_UNKNOWNS or at_once < sweep + finish:
        return Plan(rows, last_use, overhead + at_once, at_once=True)
    return Plan(rows, last_use, overhead + sweep, finish, by_remainders=finish < by_flint)


def absolute_determinant(plan: Plan, tick: Tick) -> int:
    """The size of the determinant, or 0 if the rows and the columns in use differ in number."""
    if len(plan.last_use) != len(plan.rows):
        return 0
    return _at_once(plan, tick) if plan.at_once else _at_the_end(plan, tick)


def _sweep(
    plan: Plan, value: dict[int, Vector], zero: Vector, unknown: Callable[[], Vector], tick: Tick
) -> Iterator[Vector]:
    """Yield the left-over rows. `value` holds the combination for each column still in use."""
    for number, row in enumerate(plan.rows):
        solved, sign = _to_solve_for(row, value)
        total = zero
        for column, entry in row:
            if sign and column == solved:
                continue
            if column not in value:
                value[column] = unknown()
            term = value.pop(column) if plan.last_use[column] == number else value[column]
            factor = -sign * entry if sign else entry
            total = (
                total - term if factor == -1 else total + (term if factor == 1 else term * factor)
            )
        if not sign:
            yield total
        elif plan.last_use[solved] > number:
            value[solved] = total
        if not sign or number % 64 == 0:
            tick(number / len(plan.rows))


def _to_solve_for(row: SparseRow, known: Container[int]) -> tuple[int, int]:
    """The row's last new column with entry 1 or -1, and that entry. (0, 0) if there is none."""
    for column, entry in reversed(row):
        if column not in known and entry in (1, -1):
            return column, entry
    return 0, 0


def _at_once(plan: Plan, tick: Tick) -> int:
    """Column `c` is `value[c] / scale`. A polynomial serves as a fast vector of large integers."""
    value: dict[int, fmpz_poly] = {}
    scale = fmpz(1)
    fresh = count()
    spare: list[int] = []  # the places of removed unknowns, used again to keep the vectors short

    def unknown() -> fmpz_poly:
        return fmpz_poly([scale]).left_shift(spare.pop() if spare else next(fresh))

    for equation in _sweep(plan, value, fmpz_poly(), unknown, tick):
        if equation.is_zero():
            return 0
        place = equation.degree()
        pivot = equation[place]
        for column, vector in value.items():  # exact, since every entry is a minor of the matrix
            value[column] = (vector * pivot - equation * vector[place]) // scale
        scale = pivot
        spare.append(place)
    return abs(int(scale))


def _at_the_end(plan: Plan, tick: Tick) -> int:
    """A vector is packed into one integer, `bits` to an entry, so adding two is one addition."""
    bits = 16 * (_largest_entry(plan).bit_length() // 16 + 1)  # leaves a bit for the sign
    places = count(0, bits)
    share = plan.sweep_seconds / plan.seconds
    left_over = list(
        _sweep(plan, {}, fmpz(0), lambda: fmpz(1) << next(places), lambda s: tick(share * s))
    )
    size, step, half = len(left_over), bits // 8, 1 << (bits - 1)
    # Adding `half` to each entry makes them all positive, and so undoes the borrows between them.
    halves = int.from_bytes(half.to_bytes(step, "little") * size, "little")
    rows = [(int(row) + halves).to_bytes(step * size, "little") for row in left_over]
    if plan.by_remainders:
        from tilecheck.engines.remainders import determinant_by_remainders

        bound = _hadamard_bits(plan.rows)
        return determinant_by_remainders(rows, bits, bound, lambda s: tick(share + (1 - share) * s))
    entries = [
        int.from_bytes(row[at : at + step], "little") - half
        for row in rows
        for at in range(0, len(row), step)
    ]
    matrix = fmpz_mat(size, size, entries)
    waiting = Clock()  # the caller's alarm can stop the wait
    return aside(lambda _: abs(int(matrix.det())), waiting, is_long=plan.finish_seconds >= 1)


def _largest_entry(plan: Plan) -> int:
    """A bound on the small matrix's entries: the same sweep, with no term allowed to cancel."""
    bound: dict[int, int] = {}
    largest = 0
    for number, row in enumerate(plan.rows):
        solved, sign = _to_solve_for(row, bound)
        total = 0
        for column, entry in row:
            if not (sign and column == solved):
                total += abs(entry) * bound.setdefault(column, 1)
                if plan.last_use[column] == number:
                    del bound[column]
        if sign:
            bound[solved] = total
        else:
            largest = max(largest, total)
    return largest


def _hadamard_bits(rows: Sequence[SparseRow]) -> int:
    """No determinant exceeds the product of its rows' lengths."""
    squares = Counter(sum([entry * entry for _, entry in row]) for row in rows)
    return math.prod(square**times for square, times in squares.items()).bit_length() // 2 + 1
