"""The number of runs, which is the number of pairs of a tiling and a ranking of it.

A run shuffles together one way to finish each of the two sorts. Finishing a sort moves each `s`
past some `e`s, without overtaking another `s`. The ways to do that are the standard tableaux of a
skew shape, which Aitken's determinant counts.
"""

from math import comb, factorial, perm, prod

from flint import fmpz, fmpz_mat

_MOST_WORK = 4e10  # the size of a determinant, cubed, times the length of the path, squared


def is_quick(start: str) -> bool:
    return (min(start.count("s"), start.count("e")) / 2) ** 3 * len(start) ** 2 <= _MOST_WORK


def count_runs(start: str, final: str) -> int:
    """For a program that can finish."""
    (even, even_ways), (odd, odd_ways) = (_one_sort(start[i::2], final[i::2]) for i in (0, 1))
    return comb(even + odd, even) * even_ways * odd_ways


def _one_sort(start: str, final: str) -> tuple[int, int]:
    """The number of swaps, and of orders in which to make them."""
    if start.count("s") > start.count("e"):  # follow the rarer letter, which moves the other way
        start, final = (word[::-1].translate(str.maketrans("se", "es")) for word in (start, final))
    before, after = ([i for i, step in enumerate(word) if step == "s"] for word in (start, final))
    swaps = sum(after) - sum(before)
    # The entry for the moves from place a to place b is 1 / (b - a)!, and its row is scaled by b!.
    determinant = fmpz_mat([[perm(b, a) for a in before] for b in after]).det() if before else 1
    return swaps, int(fmpz(factorial(swaps)) * determinant // prod(map(factorial, after)))
