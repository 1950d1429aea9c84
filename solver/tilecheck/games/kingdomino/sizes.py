"""The boxes that four players and two players can both use up.

Four p x p kingdoms need 2n + 4 = 4p², and two q x q ones 2n + 2 = 2q². So 2p² - q² = 1.
`proofs/boxes.py` shows that the step below keeps this equation and misses no solution.
"""

from collections.abc import Iterator


def sizes() -> Iterator[tuple[int, int, int]]:
    """Each (p, q, n), from the smallest."""
    p = q = 1
    while True:
        yield p, q, q * q - 1
        p, q = 3 * p + 2 * q, 4 * p + 3 * q
