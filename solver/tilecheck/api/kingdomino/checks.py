"""Whether a kingdom could have been built."""

from dataclasses import replace

from tilecheck.api.kingdomino import showing
from tilecheck.api.kingdomino.showing import Loaded
from tilecheck.api.page import Page
from tilecheck.games.kingdomino.building import Obstacle, build
from tilecheck.pictures.scene import Scene


class Check:
    def __init__(self, loaded: Loaded, size: int | None, matching: bool) -> None:
        self.kingdom, self.matching = loaded.kingdom, matching
        self.size = showing.size_for(size, [loaded], must_fit=False)
        found = build(self.kingdom, self.size, matching)
        self.obstacle = found if isinstance(found, Obstacle) else None
        self.order = [] if isinstance(found, Obstacle) else found

    def scenes(self) -> list[Scene]:
        if self.obstacle:
            scene = showing.scene_of(self.kingdom, "It cannot be built", self.obstacle.cells)
            key = [("cross", "where the fault lies")] * bool(self.obstacle.cells)
            return [replace(scene, legend=[*scene.legend, *key])]
        return [
            showing.scene_of(self.kingdom, "It can be built"),
            showing.turns_of(self.kingdom, self.order),
        ]

    def text(self, page: Page) -> list[str]:
        rule = "with" if self.matching else "without"
        verdict = "cannot be built" if self.obstacle else "can be built"
        lines = page.entry("Rules", f"a {self.size}x{self.size} grid, {rule} matching terrain")
        lines += page.entry("Verdict", f"the kingdom {verdict} from the box")
        lines += page.entry("Reason", self.obstacle.text) if self.obstacle else []
        for scene in self.scenes():
            lines += showing.on_screen(scene, page)[:-1]
        return lines + showing.turns_in_words(self.order)

    def as_dict(self) -> dict[str, object]:
        return {
            "buildable": self.obstacle is None,
            "size": self.size,
            "order": None if self.obstacle else list(map(showing.move_as_dict, self.order)),
            "reason": self.obstacle and self.obstacle._asdict(),
        }
