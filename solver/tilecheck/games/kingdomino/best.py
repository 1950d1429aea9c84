"""The best kingdom from some dominoes: search from below, and a ceiling from above."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from tilecheck.errors import InternalFault, OutOfTime
from tilecheck.games.kingdomino.annealing import Annealer, Walk
from tilecheck.games.kingdomino.building import Obstacle, build
from tilecheck.games.kingdomino.ceiling import ceiling
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move
from tilecheck.games.kingdomino.pieces import Domino
from tilecheck.games.kingdomino.scoring import score
from tilecheck.games.kingdomino.walking import walk

COMPILE_ABOVE = 1_500_000  # steps times dominoes in a kingdom: a few seconds of plain Python


class Best(NamedTuple):
    kingdom: Kingdom
    order: list[Move]
    ceiling: int


def best(
    dominoes: Sequence[Domino],
    size: int,
    matching: bool,
    seconds: float,
    status: Callable[[str], None],
    compiler: Callable[[Walk], Walk] = lambda plain: plain,
) -> Best:
    """The ceiling may take a share of the time. The kingdom is replayed and scored again.

    `compiler` is used only if the search goes on for long. What it gives may raise `OutOfTime`.
    """
    start, most = time.monotonic(), size * size // 2
    share = max(seconds / 4, min(seconds / 2, 5))
    top = ceiling(dominoes, most, lambda: time.monotonic() > start + share)
    search = Annealer(size, matching)

    def stop() -> bool:
        status(f"Found {search.points}, of at most {top.points}")
        return search.points >= top.points or time.monotonic() > start + seconds

    others = [each for each in dominoes if each not in top.chosen]
    with suppress(OutOfTime):
        for turn in count():
            if stop():
                break
            if search.walk is walk and search.steps * most > COMPILE_ABOVE:
                search.walk = compiler(walk)
            steps = most * most * (50 if search.walk is walk else 250 << turn % 3)
            search.run(top.chosen + others * (turn % 4 == 3), steps, stop)
    order = build(search.kingdom, size, matching, dominoes)
    if (
        isinstance(order, Obstacle)
        or not top.points >= score(search.kingdom).total == search.points
    ):
        raise InternalFault("the best kingdom that was found fails its check")
    return Best(search.kingdom, order, top.points)
