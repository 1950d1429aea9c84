"""The scores of one or more kingdoms, with their places."""

from collections.abc import Sequence
from dataclasses import replace

from tilecheck.api.kingdomino import showing
from tilecheck.api.kingdomino.showing import Loaded
from tilecheck.api.page import Page
from tilecheck.errors import plural
from tilecheck.games.kingdomino.scoring import Score, score
from tilecheck.pictures.scene import Scene

_BONUSES = {"harmony": "Harmony, for a full grid", "middle": "Middle Kingdom, for a central castle"}


class Scores:
    def __init__(self, loaded: Sequence[Loaded], size: int | None, bonuses: Sequence[str]) -> None:
        self.size = showing.size_for(size, loaded)
        scored = [(each, score(each.kingdom, self.size, tuple(bonuses))) for each in loaded]
        self.ranked = sorted(scored, key=lambda pair: pair[1].standing, reverse=True)

    def place(self, own: Score) -> int:
        return 1 + sum(other.standing > own.standing for _, other in self.ranked)

    def scenes(self) -> list[Scene]:
        found = []
        for each, own in self.ranked:
            title = f"{each.name}: " * (len(self.ranked) > 1) + plural(own.total, "point")
            scene = showing.scene_of(each.kingdom, title)
            sums = [(None, line) for line in working(own)]
            found.append(replace(scene, legend=[*scene.legend, *sums]))
        return found

    def text(self, page: Page) -> list[str]:
        lines = []
        for each, own in self.ranked:
            lines += page.entry("Kingdom", f"{each.name}, on a {self.size}x{self.size} grid")
            lines += showing.on_screen(showing.scene_of(each.kingdom, ""), page)
            lines += [*working(own), *page.entry("Score", str(own.total)), ""]
        if len(self.ranked) == 1:
            return lines[:-1]
        totals = [own.total for _, own in self.ranked]
        for each, own in self.ranked:
            total, largest, crowns = own.standing
            tie = f" (largest territory {largest}, {plural(crowns, 'crown')})"
            tie *= totals.count(total) > 1
            lines.append(f"{self.place(own)}. {each.name}: {plural(total, 'point')}{tie}")
        return lines

    def as_dict(self) -> dict[str, object]:
        kingdoms = [
            {
                "name": each.name,
                "place": self.place(own),
                "score": own.total,
                "territories": [t._asdict() | {"points": t.points} for t in own.territories],
                "bonuses": own.bonuses,
            }
            for each, own in self.ranked
        ]
        return {"score": self.ranked[0][1].total, "size": self.size, "kingdoms": kingdoms}


def working(own: Score) -> list[str]:
    lines = [
        f"{each.terrain}: {plural(len(each.cells), 'square')} x {plural(each.crowns, 'crown')}"
        f" = {each.points}"
        for each in own.territories
    ]
    return lines + [f"{_BONUSES[name]}: {points}" for name, points in own.bonuses.items()]
