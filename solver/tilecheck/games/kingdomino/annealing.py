"""Look for a high score by simulated annealing. Nothing here is trusted.

The grid is kept tiled, with a domino or nothing in each place. Only what can be laid from the
castle scores, so every state stands for a legal kingdom. Cells are bits, with a spare column.
"""

import math
import random
from collections.abc import Callable, Sequence

from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import TERRAINS, Domino

Place = tuple[int, int]
Halves = tuple[int, int, int, int]  # the terrain and the crowns of one, and of the other


class Annealer:
    def __init__(self, size: int, matching: bool) -> None:
        self.size, self.matching, self.width = size, matching, size + 1
        self.chooser = random.Random(0)
        self.points, self.kingdom = 0, Kingdom((1, 1), {})

    def run(self, dominoes: Sequence[Domino], steps: int, stop: Callable[[], bool]) -> None:
        """It starts with the first of the dominoes, and keeps any kingdom that beats the best."""
        size, width, chooser = self.size, self.width, self.chooser
        places = [
            (1 << r * width + c, 2 << r * width + c) for r in range(size) for c in range(1, size, 2)
        ]
        places += [(1 << r * width, 1 << (r + 1) * width) for r in range(1, size, 2)]
        halves = {
            d: (TERRAINS.index(d.one[0]), d.one[1], TERRAINS.index(d.other[0]), d.other[1])
            for d in dominoes
        }
        hand: list[Domino | None] = [*dominoes, *[None] * (len(places) - len(dominoes))]
        castle, now = 1, 0
        for step in range(steps):
            if not step % 256 and stop():
                return
            trial = self._changed(castle, places[:], hand[:])
            laid = self._laid(*trial, halves)
            points = self._score([(place, halves[domino]) for place, domino in laid])
            heat = size**2 / 8 * 0.3 ** (step / steps)
            if points >= now or chooser.random() < math.exp((points - now) / heat):
                (castle, places, hand), now = trial, points
            if points > self.points:
                squares = {
                    self._cell(bit): half
                    for place, d in laid
                    for bit, half in zip(place, d[1:], strict=True)
                }
                self.points, self.kingdom = points, Kingdom(self._cell(castle), squares)

    def _cell(self, bit: int) -> tuple[int, int]:
        row, column = divmod(bit.bit_length() - 1, self.width)
        return row + 1, column + 1

    def _round(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def _changed(
        self, castle: int, places: list[Place], hand: list[Domino | None]
    ) -> tuple[int, list[Place], list[Domino | None]]:
        """Swap two dominoes, turn two that lie side by side, move the castle, or flip one."""
        pick = self.chooser.random
        at, kind = int(pick() * len(places)), pick()
        a, b = places[at] = places[at][::-1] if pick() < 0.5 else places[at]
        if kind < 0.5:
            other = int(pick() * len(hand))
            hand[at], hand[other] = hand[other], hand[at]
        elif kind < 0.7 and self._round(castle) & a:
            castle, places[at] = b, (a, castle) if pick() < 0.5 else (castle, a)
        elif kind < 0.9:
            near_a, near_b = self._round(a), self._round(b)
            for other, pair in enumerate(places):
                c, d = pair if pair[0] & near_a else pair[::-1]
                if other != at and c & near_a and d & near_b:
                    places[at], places[other] = (a, c), (b, d) if pick() < 0.5 else (d, b)
                    break
        return castle, places, hand

    def _laid(
        self,
        castle: int,
        places: list[Place],
        hand: list[Domino | None],
        halves: dict[Domino, Halves],
    ) -> list[tuple[Place, Domino]]:
        waiting = [(place, domino) for place, domino in zip(places, hand, strict=False) if domino]
        reach, laid = [self._round(castle)] * len(TERRAINS), []
        while True:
            stuck = []
            for entry in waiting:
                (a, b), (one, _, other, _) = entry[0], halves[entry[1]]
                if not self.matching:
                    one = other = 0
                if a & reach[one] or b & reach[other]:
                    reach[one] |= self._round(a)
                    reach[other] |= self._round(b)
                    laid.append(entry)
                else:
                    stuck.append(entry)
            if len(stuck) in (0, len(waiting)):
                return laid
            waiting = stuck

    def _score(self, laid: list[tuple[Place, Halves]]) -> int:
        land, crowned, total = [0] * len(TERRAINS), [], 0
        for (a, b), (one, on_one, other, on_other) in laid:
            land[one] |= a
            land[other] |= b
            crowned += [(a, one, on_one), (b, other, on_other)]
        known: list[int] = []
        for cell, terrain, crowns in crowned:
            if crowns:
                if not (territory := next((each for each in known if each & cell), 0)):
                    while cell != territory:
                        territory, cell = cell, cell | self._round(cell) & land[terrain]
                    known.append(territory)
                total += crowns * territory.bit_count()
        return total
