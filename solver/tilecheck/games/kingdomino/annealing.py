"""Look for a high score by simulated annealing. Nothing here is trusted."""

from array import array
from collections.abc import Callable, Sequence

import numpy as np

from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import TERRAINS, Domino
from tilecheck.games.kingdomino.walking import BLANK, DRAW_BITS, IN_BOX, WIDTH, walk

Walk = Callable[..., int]

_HOT, _COLD = 2.0, 0.5  # the mean loss of points that is accepted, at the start and at the end
_BATCH = 4_000  # steps between looks at the clock


class Annealer:
    """`walk` may be replaced by a compiled copy, which takes the same steps."""

    def __init__(self, size: int, matching: bool) -> None:
        self.matching, self.chooser = matching, np.random.default_rng(0)
        self.points, self.kingdom, self.steps = 0, Kingdom((1, 1), {}), 0
        self.walk: Walk = walk
        # Along a snake, so that each two cells can take a domino.
        rows = (range(row * WIDTH, row * WIDTH + size)[:: (-1) ** row] for row in range(size))
        self.cells = array("q", (cell for row in rows for cell in row))

    def run(self, dominoes: Sequence[Domino], steps: int, stop: Callable[[], bool]) -> None:
        """It starts with the first of the dominoes, and keeps any kingdom that beats the best."""
        halves = [half for domino in dominoes for half in (domino.one, domino.other)]
        blanks = max(len(self.cells) - len(halves), 1)
        terrain = array("q", [TERRAINS.index(half.terrain) for half in halves] + [BLANK] * blanks)
        crowns = array("q", [half.crowns for half in halves] + [0] * blanks)
        box = range(IN_BOX, IN_BOX + len(terrain) - len(self.cells))
        spot = array("q", [*self.cells[1:], *box, self.cells[0]])
        kept = spot[:]
        for done in range(0, steps, _BATCH):
            if stop():
                return
            number = min(_BATCH, steps - done)
            heat = _HOT * (_COLD / _HOT) ** ((done + np.arange(number)) / steps)
            slacks = (heat * self.chooser.standard_exponential(number)).astype(np.int64).data
            draws = self.chooser.integers(2**DRAW_BITS, size=number).data
            points = self.walk(
                terrain, crowns, self.cells, self.matching, spot, draws, slacks, self.points, kept
            )
            self.steps += number
            if points > self.points:
                cells = [(at // WIDTH + 1, at % WIDTH + 1) for at in kept]
                squares = {cells[n]: half for n, half in enumerate(halves) if kept[n] < IN_BOX}
                self.points, self.kingdom = points, Kingdom(cells[-1], squares)
