"""The determinant of a dense matrix of large integers, from its remainders modulo primes.

On large matrices this beats flint's `det` several times over, partly because the caller knows a
much smaller bound than flint can see. It can also be watched and interrupted between primes.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from flint import fmpz
from numpy.typing import NDArray

from tilecheck.engines.compiler import compiled

# A row takes one product of two remainders from each row above it. With at most 4,096 rows the
# sum stays below 2**63, so it needs reducing only once.
PRIME_BITS = 25
_BLOCK = 16


def determinant_by_remainders(
    rows: Sequence[bytes], bits: int, bound_bits: int, tick: Callable[[float], None]
) -> int:
    """The size of a determinant that is known to be below `2**bound_bits`.

    Each row holds its entries in `bits` bits each, little-endian, with `2**(bits - 1)` added.
    """
    size = len(rows)
    digits = np.empty((size, bits // 16, size), np.uint16)
    for number, row in enumerate(rows):
        digits[number] = np.frombuffer(row, "<u2").reshape(size, -1).T
    upper = np.zeros((size, size + -size % _BLOCK), np.int32)
    value, modulus = fmpz(0), fmpz(1)
    for prime in _primes():
        shift = -pow(2, bits - 1, prime) % prime
        remainder = int(compiled(_determinant_modulo)(digits, shift, prime, upper))
        inverse = pow(int(modulus % prime), -1, prime)
        value += modulus * ((remainder - int(value % prime)) * inverse % prime)
        modulus *= prime
        if modulus.bit_length() > bound_bits + 1:  # one more bit, for the sign
            break
        tick(modulus.bit_length() / bound_bits)
    return int(min(value, modulus - value))


def _primes() -> Iterator[int]:
    """Their product has 48 million bits, and the largest board's bound has 2.1 million."""
    return (odd for odd in range(2**PRIME_BITS - 1, 2, -2) if fmpz(odd).is_prime())


def _determinant_modulo(
    digits: NDArray[np.uint16], shift: int, prime: int, upper: NDArray[np.int32]
) -> int:
    """Gaussian elimination a row at a time. `upper` takes minus each row over its pivot."""
    size = len(digits)
    columns = np.arange(size)
    entries = np.empty(size, np.int64)
    row = np.zeros(upper.shape[1], np.int64)
    determinant = 1
    for i in range(size):
        for j in range(size):
            entries[j] = shift
        power = 1
        for place in range(digits.shape[1]):
            for j in range(size):
                entries[j] += np.int32(power) * np.int32(digits[i, place, j])
            power = (power << 16) % prime
        for j in range(size):
            row[j] = entries[columns[j]]
        for k in range(i):
            factor = np.int32(row[k] % prime)
            # Unsigned indexes and whole blocks let this loop run on vector instructions alone.
            # The extra columns hold zeros.
            for at in range(np.uint64(k - k % _BLOCK), np.uint64(len(row))):
                row[at] += factor * upper[k, at]

        pivot = i
        while row[pivot] % prime == 0:
            pivot += 1
            if pivot == size:
                return 0
        if pivot != i:
            determinant = prime - determinant
            row[i], row[pivot] = row[pivot], row[i]
            columns[i], columns[pivot] = columns[pivot], columns[i]
            for k in range(i):
                upper[k, i], upper[k, pivot] = upper[k, pivot], upper[k, i]
        base = row[i] % prime
        determinant = determinant * base % prime
        inverse, exponent = prime - 1, prime - 2  # minus the inverse, by Fermat's little theorem
        while exponent:
            if exponent & 1:
                inverse = inverse * base % prime
            base, exponent = base * base % prime, exponent >> 1
        for j in range(i + 1, size):
            upper[i, j] = row[j] % prime * inverse % prime
    return determinant
