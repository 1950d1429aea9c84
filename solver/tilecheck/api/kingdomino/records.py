"""The best kingdom that some dominoes allow."""

from collections.abc import Callable, Sequence
from functools import partial

from tilecheck.api.kingdomino import scores, showing
from tilecheck.api.page import Page
from tilecheck.engines.clock import Clock
from tilecheck.engines.compiler import compiled_in_time
from tilecheck.errors import plural
from tilecheck.games.kingdomino.pieces import BOX
from tilecheck.games.kingdomino.reading import read_dominoes
from tilecheck.games.kingdomino.scoring import score
from tilecheck.pictures.scene import Scene

_CEILING = "even if each terrain formed a single territory"


class Record:
    def __init__(
        self,
        dominoes: Sequence[str],
        size: int,
        matching: bool,
        timeout: float,
        status: Callable[[str], None],
    ) -> None:
        from tilecheck.games.kingdomino.best import best

        self.size = showing.checked_size(size)
        clock, box = Clock(timeout), read_dominoes(dominoes) or BOX
        compiler = partial(compiled_in_time, clock)
        found = best(box, size, matching, clock.seconds_left(), status, compiler)
        self.kingdom, self.order, self.ceiling = found
        self.score = score(self.kingdom)
        self.is_optimal = self.score.total == self.ceiling

    def scenes(self) -> list[Scene]:
        title = plural(self.score.total, "point")
        return [showing.scene_of(self.kingdom, title), showing.turns_of(self.kingdom, self.order)]

    def text(self, page: Page) -> list[str]:
        status = (
            f"proved optimal by a search of every choice of dominoes: none scores more, {_CEILING}"
            if self.is_optimal
            else f"only the best found; no choice scores over {self.ceiling}, {_CEILING}"
        )
        lines = page.entry("Score", f"{self.score.total} on a {self.size}x{self.size} grid")
        lines += page.entry("Status", status)
        for scene in self.scenes():
            lines += showing.on_screen(scene, page)[:-1]
        return [*lines, "", *scores.working(self.score), *showing.turns_in_words(self.order)]

    def as_dict(self) -> dict[str, object]:
        return {
            "score": self.score.total,
            "optimal": self.is_optimal,
            "ceiling": self.ceiling,
            "size": self.size,
            "castle": self.kingdom.castle,
            "order": list(map(showing.move_as_dict, self.order)),
        }
