"""Sequences of integers that obey a linear recurrence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from operator import mul

from flint import arb, ctx, fmpz, fmpz_mod_poly_ctx, fmpz_poly

from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock

# 2**e - 1 is prime for each of these.
_MERSENNE = (61, 127, 521, 1279, 2281, 4423, 9941, 19937)
_LONG_STEPS = 50_000_000  # bits in a polynomial, from which squaring it can take a second


@dataclass(frozen=True)
class Linear:
    """After the `first` terms, term k is the sum of `weights[i] * term(k - 1 - i)`.

    There are as many weights as first terms, so the last weights are 0 if the rule starts late.
    """

    weights: tuple[int, ...]
    first: tuple[int, ...]

    def __iter__(self) -> Iterator[int]:
        yield from self.first
        recent = self.first[::-1]
        while True:
            recent = (sum(map(mul, self.weights, recent)), *recent[:-1])
            yield recent[0]

    def terms(self, number: int) -> list[int]:
        return list(islice(self, number))

    @cached_property
    def denominator(self) -> fmpz_poly:
        """Of the generating function."""
        return fmpz_poly([1, *(-weight for weight in self.weights)])

    @cached_property
    def numerator(self) -> fmpz_poly:
        return (self.denominator * fmpz_poly(list(self.first))).truncate(len(self.first))

    def term(self, k: int, clock: Clock) -> int:
        """By repeated squaring of x, modulo the characteristic polynomial.

        >>> Linear((1, 1), (0, 1)).term(90, Clock())
        2880067194370816120
        """
        order = len(self.first)
        bits_a_term = max(self.terms(2 * order + 9)).bit_length() / (2 * order + 8)
        is_long = k * bits_a_term * order >= _LONG_STEPS
        return aside(partial(self._by_squaring, k), clock, is_long=is_long)

    def _by_squaring(self, k: int, clock: Clock) -> int:
        modulus = fmpz_poly([*(-weight for weight in reversed(self.weights)), 1])
        power, bits = fmpz_poly([1]), bin(k // 2)[2:]
        for place, bit in enumerate(bits):
            clock.check()
            clock.report(2.0 ** (place - len(bits)))
            power = (power * power).left_shift(int(bit)) % modulus
        # The last squaring is the dearest, and only one combination of its result is wanted.
        parts, terms, total = power.coeffs(), self.terms(2 * len(self.first) + 1), fmpz(0)
        for shift, part in enumerate(parts, k % 2):
            clock.check()
            total += part * sum(map(mul, parts, terms[shift:]))
        return int(total)

    @cached_property
    def characteristic(self) -> fmpz_poly:
        """Without the factors x that a late start would add."""
        return fmpz_poly(self.denominator.coeffs()[::-1])

    @cached_property
    def growth(self) -> float:
        """The largest root of the characteristic polynomial, or 0 if it has none.

        Counts are never negative, so by Pringsheim's theorem a root of the largest size is real.
        Beyond it the polynomial rises and is convex, so Newton's method cannot miss it.

        >>> round(Linear((1, 1), (1, 1)).growth, 6)
        1.618034
        """
        if (whole := self.characteristic).degree() < 1:
            return 0.0
        simple = whole // whole.gcd(whole.derivative())
        slope, lower = simple.derivative(), simple.coeffs()[-2::-1]
        with ctx.workprec(128 + simple.height_bits() + 2 * len(lower)):
            x = arb(2) ** (2 + max(c.bit_length() // i for i, c in enumerate(lower, 1)))  # Fujiwara
            while (step := (simple(x) / slope(x)).mid()) > x * 2.0**-70:
                x = (x - step).mid()
            return float(x)


def shortest(terms: Sequence[int], longest: int) -> Linear | None:
    """The shortest recurrence that fits `terms`, if its order is at most `longest`.

    Berlekamp and Massey's method finds it modulo a prime. None in integers is shorter, since it
    would fit modulo the prime too. The one returned has been checked in integers.

    >>> shortest([1, 1, 2, 3, 5, 8], 3)
    Linear(weights=(1, 1), first=(1, 1))
    """
    for exponent in _MERSENNE:
        prime = 2**exponent - 1
        *lower, _ = map(int, fmpz_mod_poly_ctx(prime).minpoly(list(terms)).coeffs())
        if len(lower) > longest:
            return None
        weights = tuple((prime // 2 - c) % prime - prime // 2 for c in reversed(lower))
        found = Linear(weights, tuple(terms[: len(weights)]))
        if all(ours == theirs for ours, theirs in zip(found, terms, strict=False)):
            return found
    return None
