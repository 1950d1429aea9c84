"""Find an equation as a sum of multiples of shifted ones."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from tilecheck.board.cells import Region
from tilecheck.kernel.for_all.recurrences import Equation

MAX_SHIFT = 24  # columns, from the widest strip of the equation that is wanted

Key = tuple[Any, int]  # an end or an equation's number, and a shift
Vector = dict[Key, Fraction]


def combination(
    known: Sequence[Equation], wanted: Mapping[tuple[Region, int], Fraction]
) -> dict[tuple[int, int], Fraction] | None:
    """For an equation's number and a shift, the multiple. By Gaussian elimination.

    >>> end = frozenset()
    >>> doubling = {(end, 0): 1, (end, -1): -2}
    >>> combination([doubling], {(end, 0): Fraction(1), (end, -2): Fraction(-4)})
    {(0, 0): Fraction(1, 1), (0, -1): Fraction(2, 1)}
    """
    basis: list[tuple[Key, Vector]] = []

    def reduced(vector: Vector) -> Vector:
        for pivot, row in basis:
            if times := vector.get(pivot):
                for key, number in row.items():
                    vector[key] = vector.get(key, Fraction(0)) - times * number
        return {key: number for key, number in vector.items() if number}

    top = max((at for _, at in wanted), default=0)
    for shift in (top + step for step in sorted(range(-MAX_SHIFT, MAX_SHIFT + 1), key=abs)):
        for number, equation in enumerate(known):
            # The last entry records which equations a row is made of.
            vector: Vector = {(end, at + shift): Fraction(n) for (end, at), n in equation.items()}
            row = reduced(vector | {(number, shift): Fraction(1)})
            if pivot := next(filter(_is_count, row), None):
                basis.append((pivot, {key: n / row[pivot] for key, n in row.items()}))
    rest = reduced(dict(wanted.items()))
    if any(map(_is_count, rest)):
        return None
    return {key: -n for key, n in rest.items()}


def _is_count(key: Key) -> bool:
    return isinstance(key[0], frozenset)
