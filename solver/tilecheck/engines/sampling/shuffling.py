"""A uniform tiling of the Aztec diamond, by the shuffle of Elkies, Kuperberg, Larsen and Propp.

Each domino of a tiling of order n heads north, south, west or east, by its place on the chessboard.
Those about to collide are removed, and the others move one step. In the diamond of order n + 1 that
leaves 2x2 gaps, and a coin fills each with a pair. A uniform tiling stays uniform.
"""

import numpy as np
from numpy.typing import NDArray

from tilecheck.board.cells import Placement
from tilecheck.engines.clock import Clock
from tilecheck.engines.sampling.coins import random_bytes

Squares = NDArray[np.bool_]  # True at the first cell of each domino


def sample(order: int, seed: int, clock: Clock) -> list[Placement]:
    north, south, west, east = (np.zeros((0, 0), bool) for _ in range(4))
    for n in range(1, order + 1):
        clock.check()
        clock.report((n / order) ** 3)
        clash = south[:-1] & north[1:]
        south[:-1] ^= clash
        north[1:] ^= clash
        clash = east[:, :-1] & west[:, 1:]
        east[:, :-1] ^= clash
        west[:, 1:] ^= clash
        north, south = np.pad(north, ((0, 2), (1, 1))), np.pad(south, ((2, 0), (1, 1)))
        west, east = np.pad(west, ((1, 1), (0, 2))), np.pad(east, ((1, 1), (2, 0)))
        rows, columns = _gaps(n, north | south, west | east)
        coins = np.frombuffer(random_bytes(seed, n, len(rows)), np.uint8) % 2 == 0
        north[rows[coins], columns[coins]] = south[rows[coins] + 1, columns[coins]] = True
        west[rows[~coins], columns[~coins]] = east[rows[~coins], columns[~coins] + 1] = True
    across, down = ((np.argwhere(firsts) + 1).tolist() for firsts in (north | south, west | east))
    return [*(((r, c), (r, c + 1)) for r, c in across), *(((r, c), (r + 1, c)) for r, c in down)]


def _gaps(n: int, across: Squares, down: Squares) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The top left cell of each 2x2 gap. Gaps may touch, so bare cells are paired off in order."""
    far = np.abs(np.arange(1 - 2 * n, 2 * n, 2, dtype=np.int32))
    bare = (far[:, None] + far <= 2 * n) & ~across & ~down
    bare[:, 1:] &= ~across[:, :-1]
    bare[1:] &= ~down[:-1]
    odd_in_row, odd_in_column = (np.logical_xor.accumulate(bare, axis) for axis in (1, 0))
    rows, columns = np.nonzero(bare & odd_in_row & odd_in_column)
    return rows, columns
