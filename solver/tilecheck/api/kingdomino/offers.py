"""The dominoes on offer, compared."""

from collections.abc import Sequence
from dataclasses import replace

from tilecheck.api.kingdomino import showing
from tilecheck.api.kingdomino.showing import Loaded
from tilecheck.api.page import Page
from tilecheck.errors import plural
from tilecheck.games.kingdomino.choices import Choice, choices
from tilecheck.games.kingdomino.reading import copies_of
from tilecheck.games.kingdomino.scoring import score
from tilecheck.games.kingdomino.stock import shortages
from tilecheck.pictures.scene import Scene

_SHOWN = 3  # placements of each domino


class Offers:
    """Cells are numbered from the first row and column that the kingdom could grow into."""

    def __init__(
        self, loaded: Loaded, dominoes: Sequence[str], size: int | None, matching: bool, every: bool
    ) -> None:
        self.size, self.every = showing.size_for(size, [loaded]), every
        rows, columns = loaded.kingdom.reach(self.size)
        self.kingdom = loaded.kingdom.moved(1 - rows[0], 1 - columns[0])
        meant = list(map(copies_of, dominoes))
        self.notes = list(shortages(self.kingdom, meant, self.size, matching))
        offered = dict.fromkeys(copies[0] for copies in meant)
        found = [(each, choices(self.kingdom, each, self.size, matching)) for each in offered]
        self.ranked = sorted(found, key=lambda pair: _worth(pair[1]), reverse=True)

    def scenes(self) -> list[Scene]:
        """Each domino that fits, in its best place."""
        found = []
        for domino, ways in self.ranked:
            for best in ways[:1]:
                title = f"Domino {domino.number} gains {plural(best.gain, 'point')}"
                scene = showing.scene_of(self.kingdom.after(best.move), title, size=self.size)
                found.append(replace(scene, frames=[tuple(sorted(best.move.cells))]))
        return found or [showing.scene_of(self.kingdom, "No domino fits", size=self.size)]

    def text(self, page: Page) -> list[str]:
        points = plural(score(self.kingdom).total, "point")
        lines = page.entry(
            "Kingdom", f"{points}; on a {self.size}x{self.size} grid it can grow into each #"
        )
        lines += showing.on_screen(showing.scene_of(self.kingdom, "", size=self.size), page)
        for domino, ways in self.ranked:
            count = plural(len(ways), "placement") if ways else "no placement, so it is discarded"
            lines.append(f"Domino {domino.number}, {domino}: {count}")
            keeper = next((way for way in ways if way.fillable), None)
            shown = [way for n, way in enumerate(ways) if self.every or n < _SHOWN or way is keeper]
            for way in shown:
                fate = "can still" if way.fillable else "can no longer"
                lines.append(
                    f"  {way.gain:+3}  {showing.move_in_words(way.move)}; the grid {fate} be filled"
                )
            if len(shown) < len(ways):
                lines.append(f"       and {len(ways) - len(shown)} more; see --all")
        return lines

    def as_dict(self) -> dict[str, object]:
        dominoes = [
            {
                "domino": domino.number,
                "placements": [
                    showing.move_as_dict(way.move) | {"gain": way.gain, "fillable": way.fillable}
                    for way in ways
                ],
            }
            for domino, ways in self.ranked
        ]
        total = score(self.kingdom).total
        return {
            "score": total,
            "size": self.size,
            "castle": self.kingdom.castle,
            "dominoes": dominoes,
            "notes": self.notes,
        }


def _worth(ways: list[Choice]) -> tuple[int, bool]:
    return (ways[0].gain, ways[0].fillable) if ways else (-1, False)
