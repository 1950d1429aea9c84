"""The domino tilings of a rectangle, by the product of Kasteleyn, Temperley and Fisher.

For m rows and n columns, the count is the fourth root of the product, over j = 1..m and k = 1..n,
of 4cos²(πj/(m+1)) + 4cos²(πk/(n+1)). Each factor stays the same if j becomes m+1-j or k becomes
n+1-k. So if mn is even, the root is the same product over j <= m/2 and k <= n/2, times the square
root of the factors with 2j = m+1 or 2k = n+1, which multiply to 1. There are two exact ways to
evaluate it:

* *by a resultant*: the numbers 4cos²(πj/(m+1)) are the roots of a polynomial with integer
  coefficients. The resultant of two such polynomials is found modulo enough primes.
* *by intervals*: the product over k has a closed form. The product over j is then taken with error
  bounds, so finely that only one integer lies within them. This suits a long rectangle.
"""

import math
from dataclasses import dataclass
from functools import partial
from itertools import islice

from flint import arb, ctx, fmpq, fmpz, fmpz_poly, nmod_poly

from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock

_PRIME_BITS = 62
_LONG_STEPS = 5_000_000  # cells, from which one step of arithmetic can take a second


@dataclass(frozen=True)
class Formula:
    """The estimates are fitted to timings. They choose the method, and never affect a result."""

    narrow: int
    long: int

    @property
    def seconds(self) -> float:
        return 0 if self.narrow * self.long % 2 else min(self._by_resultant, self._by_intervals)

    @property
    def _by_resultant(self) -> float:
        area = self.narrow * self.long
        return 1e-3 + area / 147 * (2e-5 + 4.5e-10 * area + 2e-11 * self.long**2)

    @property
    def _by_intervals(self) -> float:
        return self.narrow * (1e-5 + 4e-9 * math.pow(self.narrow * self.long, 1.1))

    def evaluate(self, clock: Clock) -> int:
        clock.check()
        if self.narrow * self.long % 2:
            return 0
        method = by_resultant if self._by_resultant < self._by_intervals else by_intervals
        is_long = self.narrow * self.long >= _LONG_STEPS
        return aside(partial(method, self.narrow, self.long), clock, is_long=is_long)


def _most_bits(m: int, n: int) -> int:
    """The product over k is at most (c + sqrt(1 + c²))**n, where c = cos(πj/(m+1))."""
    logs = (math.asinh(math.cos(math.pi * j / (m + 1))) for j in range(1, m // 2 + 1))
    return int(n * math.fsum(logs) / math.log(2)) + 64  # far more than rounding can take away


def by_intervals(m: int, n: int, clock: Clock) -> int:
    """For an even area. With s = sqrt(1 + c²) and a = (c + s)**(n+1), j's factor is (a ± 1/a)/2s.

    >>> by_intervals(8, 8, Clock())
    12988816
    """
    bits = _most_bits(m, n) + m  # each step from one cosine to the next loses a bit or so
    while True:
        with ctx.workprec(bits):
            first = arb.cos_pi_fmpq(fmpq(1, m + 1))
            before, cosine, above, below = arb(1), first, arb(1), arb(1)
            for j in range(m // 2):
                clock.check()
                clock.report(2 * j / m)
                root = (1 + cosine * cosine).sqrt()
                power = (cosine + root) ** (n + 1)
                above *= power + (-1) ** (n % 2) / power
                below *= 2 * root
                before, cosine = cosine, 2 * first * cosine - before
            if (count := (above / below).unique_fmpz()) is not None:
                return int(count)
        bits *= 2


def by_resultant(m: int, n: int, clock: Clock) -> int:
    """For an even area.

    >>> by_resultant(8, 8, Clock())
    12988816
    """
    with_positive_roots, with_negative_roots = _cosines(m, -1), _cosines(n, 1)
    primes = (odd for odd in range(2**_PRIME_BITS + 1, 2**63, 2) if fmpz(odd).is_prime())
    needed = _most_bits(m, n) // _PRIME_BITS + 1
    known: list[tuple[fmpz, fmpz]] = []  # remainders, with their moduli
    for prime in islice(primes, needed):
        clock.check()
        clock.report(len(known) / needed)
        value = nmod_poly(with_positive_roots, prime).resultant(
            nmod_poly(with_negative_roots, prime)
        )
        known.append((fmpz(int(value)), fmpz(prime)))
    while len(known) > 1:  # the Chinese remainder theorem, on numbers of like size
        clock.check()
        pairs = zip(known[::2], known[1::2], strict=False)
        joined = [(a + p * ((b - a) * pow(p, -1, q) % q), p * q) for (a, p), (b, q) in pairs]
        known = joined + known[2 * len(joined) :]
    return int(known[0][0])


def _cosines(n: int, sign: int) -> fmpz_poly:
    """The product of x + sign * 4cos²(πk/(n+1)) over k <= n/2."""
    return fmpz_poly([sign**k * fmpz.bin_uiui(n - k, k) for k in range(n // 2, -1, -1)])
