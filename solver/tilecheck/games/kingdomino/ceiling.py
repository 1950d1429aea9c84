"""A score that no kingdom from some dominoes can pass.

No layout beats one in which each terrain is a single territory. That scores the sum, over the
terrains, of squares times crowns, which depends only on the choice of dominoes. Once the number of
squares of each terrain is fixed, each domino has a fixed worth, and the best choice is a knapsack.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilecheck.games.kingdomino.pieces import TERRAINS, Domino

_CHUNK = 50_000


class Ceiling(NamedTuple):
    """`chosen` is the most promising choice that was found."""

    points: int
    chosen: list[Domino]


def ceiling(dominoes: Sequence[Domino], most: int, is_late: Callable[[], bool]) -> Ceiling:
    """For kingdoms of at `most` so many. If time runs out it is higher, and still holds."""
    number = min(most, len(dominoes))
    halves = {each: [TERRAINS.index(half.terrain) for half in each.faces] for each in dominoes}
    crowns = np.array([[_crowns(each, terrain) for terrain in TERRAINS] for each in dominoes])
    squares = [
        sorted(
            (h.crowns for each in dominoes for h in each.faces if h.terrain == terrain),
            reverse=True,
        )
        for terrain in TERRAINS
    ]
    shares = _shares([len(each) for each in squares], 2 * number)
    by_terrain = sum(
        np.array([0, *accumulate(each)])[shares[:, t]] * shares[:, t]
        for t, each in enumerate(squares)
    )
    by_domino = [
        np.sort(shares[at : at + _CHUNK] @ crowns.T)[:, -number:].sum(axis=1)
        for at in range(0, len(shares), _CHUNK)
    ]
    hopes = np.minimum(by_terrain, np.concatenate(by_domino))
    best = _by_swaps(dominoes, number)

    def choose(offered: list[Domino], chosen: list[Domino], total: int) -> None:
        nonlocal best
        if not (wanted := number - len(chosen)):
            best = Ceiling(total, chosen)
            return
        offered = [d for d in offered if all(left[t] >= halves[d].count(t) for t in halves[d])]
        for at, domino in enumerate(offered[: max(len(offered) - wanted + 1, 0)]):
            if total + sum(worth[d] for d in offered[at : at + wanted]) <= best.points or is_late():
                return
            if not at or offered[at - 1].faces != domino.faces:
                for terrain in halves[domino]:
                    left[terrain] -= 1
                choose(offered[at + 1 :], [*chosen, domino], total + worth[domino])
                for terrain in halves[domino]:
                    left[terrain] += 1

    for at in np.argsort(-hopes, kind="stable"):
        if hopes[at] <= best.points:
            break
        left: list[int] = shares[at].tolist()
        worth: dict[Domino, int] = dict(zip(dominoes, (crowns @ shares[at]).tolist(), strict=True))
        choose(sorted(dominoes, key=lambda d: (-worth[d], d.faces)), [], 0)
        if is_late():
            return best._replace(points=max(best.points, int(hopes[at])))
    return best


def _by_swaps(dominoes: Sequence[Domino], number: int) -> Ceiling:
    """A good choice to start from. It favours each terrain in turn, and swaps while that gains."""

    def rated(chosen: list[Domino]) -> Ceiling:
        halves = [half for each in chosen for half in each[1:]]
        squares = Counter(half.terrain for half in halves)
        return Ceiling(sum(half.crowns * squares[half.terrain] for half in halves), chosen)

    found = []
    for terrain in TERRAINS:
        liked = sorted(dominoes, key=lambda d: -sum(h.terrain == terrain for h in d.faces))
        last, now = None, rated(liked[:number])
        while now != last:
            last, kept = now, now.chosen
            others = [each for each in dominoes if each not in kept]
            swaps = ([*kept[:at], new, *kept[at + 1 :]] for at in range(number) for new in others)
            now = max([now, *map(rated, swaps)], key=lambda each: each.points)
        found.append(now)
    return max(found)


def _crowns(domino: Domino, terrain: str) -> int:
    return sum(half.crowns for half in domino.faces if half.terrain == terrain)


def _shares(supply: list[int], total: int) -> NDArray[np.int16]:
    """Each way to share so many squares among the terrains."""
    found = np.zeros((1, 0), np.int16)
    for at, most in enumerate(supply):
        sums, least = found.sum(axis=1), total - sum(supply[at + 1 :])
        kept = [found[(least <= sums + n) & (sums + n <= total)] for n in range(most + 1)]
        found = np.vstack([np.insert(rows, at, n, axis=1) for n, rows in enumerate(kept)])
    return found
