"""Judge the count that shows every tiling by dominoes to have a fault line."""

from collections import Counter
from itertools import accumulate

from tilecheck.board.cells import Region
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.grading.language.statements import Crossing
from tilecheck.grading.language.terms import Term, fill, number
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.claims import TILES, Claim
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, resting_on
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.values import value
from tilecheck.kernel import Crossings

_TRIED = range(64)  # numbers of crossings; more tell nothing new about a small bound or a remainder


def _allows(bound: Term | None, count: int) -> bool:
    return bound is None or bool(value(fill(bound, number(count))))


class FaultLines:
    """`known` has each step that has been taken, and whether it is sound."""

    def __init__(self, region: Region, tiles: tuple[Tile, ...]) -> None:
        self.region, self.tiles = region, tiles
        self.before: list[dict[int, int]] = []  # for each line, the cells above it or to its left
        for axis in (0, 1):
            lengths = Counter(cell[axis] for cell in region)
            lines = range(min(lengths, default=0), max(lengths, default=0))
            self.before.append(dict(zip(lines, accumulate(lengths[n] for n in lines), strict=True)))
        self.known: dict[str, bool] = {}
        self.lines = sum(map(len, self.before))  # as the student has it
        self.last: Crossing | None = None

    def judge(self, said: Crossing, ledger: Ledger) -> Finding:
        if self.tiles != DOMINOES:
            raise Flaw("unjustified", "The count of crossings is for dominoes alone.", "misapplied")
        self.last = said
        try:
            return getattr(self, "_" + said.about.replace(" ", "_"))(said) or CORRECT
        finally:
            for least, needs in ((1, "suppose"), (2, "twice")):
                if (sound := self._have(needs, "lines", "once")) is not None:
                    ledger.add(Claim(((TILES, 1),), "≥", least * self.lines), "step", sound)

    def _have(self, *steps: str) -> bool | None:
        """None unless all these steps have been taken, and otherwise whether they are sound."""
        if "twice" in steps and "twice" not in self.known:
            steps = (*[step for step in steps if step != "twice"], "suppose", "even")
        return all(self.known[s] for s in steps) if set(steps) <= set(self.known) else None

    def _note(self, step: str, sound: bool) -> None:
        self.known[step] = sound or self.known.get(step, False)

    def _suppose(self, said: Crossing) -> None:
        self._note("suppose", True)

    def _lines(self, said: Crossing) -> None:
        axes = {"horizontal": [0], "vertical": [1]}.get(said.direction or "", [0, 1])
        real = sum(len(self.before[axis]) for axis in axes)
        right = _allows(said.bound, real)
        exact = not (_allows(said.bound, real - 1) or _allows(said.bound, real + 1))
        if exact or not right:
            self._note(said.direction or "lines", right)
        if (sound := self._have("horizontal", "vertical")) is not None:
            self._note("lines", sound)
        if not right:
            self.lines = (
                next((n for n in _TRIED if _allows(said.bound, n)), real)
                if axes[1:]
                else self.lines
            )
            which = f"{said.direction} " if said.direction else ""
            raise Flaw("false", f"The board has {real} {which}inner lines.", "miscount")

    def _sides(self, said: Crossing) -> None:
        wrong = [
            (a, n, cells)
            for a in (0, 1)
            for n, cells in self.before[a].items()
            if not _allows(said.bound, cells)
        ]
        if not any(_allows(said.bound, n) for n in range(1, len(self.region) + 2, 2)):
            self._note("sides", not wrong)
        if wrong:
            axis, after, cells = wrong[0]
            far = max(cell[1 - axis] for cell in self.region)
            cut = ((0, after), (far, after)) if axis else ((after, 0), (after, far))
            message = (
                f"The line after {'column' if axis else 'row'} {after} has {cells} cells before it."
            )
            raise Flaw("false", message, "miscount", Sketch(self.region, "This line", cut=cut))

    def _each_line(self, said: Crossing) -> Finding:
        allowed = [n for n in _TRIED if _allows(said.bound, n)]
        even = all(n % 2 == 0 for n in allowed)
        steps, needs, hint = [], [], ""
        if 0 not in allowed:
            needs, hint = ["suppose"], "Suppose first that there is no fault line."
        if even:
            steps, needs = ["even"], [*needs, "sides"]
        if 1 not in allowed and 0 not in allowed:
            steps.append("twice")
            needs += [] if even else ["even"]
        left = [
            n
            for n in _TRIED
            if n >= ("suppose" in needs) and not (needs[-1:] in (["sides"], ["even"]) and n % 2)
        ]
        sound = self._have(*needs) if set(left) <= set(allowed) else None
        if sound is None and needs[-1:] == ["even"] and set(left) <= set(allowed):
            sound = None if "sides" not in self.known else self._have(*needs[:-1], "sides")
        for step in steps:
            self._note(step, bool(sound))
        if sound is None:
            if "suppose" in self.known or not hint:
                hint = "Say what the number of cells on one side of a line tells you."
            raise Flaw("unjustified", f"This does not follow from the lines before it. {hint}")
        return resting_on(sound)

    def _each_tile(self, said: Crossing) -> None:
        if not _allows(said.bound, 2):
            self._note("once", _allows(said.bound, 1))
        if not _allows(said.bound, 1):
            raise Flaw("false", "A domino crosses the one line between its two cells.", "miscount")

    def _total(self, said: Crossing) -> Finding:
        for least, needs in ((1, "suppose"), (2, "twice")):
            sound = self._have(needs, "lines")
            start = least * self.lines
            if sound is not None and all(_allows(said.bound, start + n) for n in _TRIED):
                return resting_on(sound)
        if (sound := self._have("once")) is not None and _allows(said.bound, len(self.region) // 2):
            return resting_on(sound)
        raise Flaw("unjustified", "Say how many lines there are, and how often each is crossed.")

    def certificate(self) -> Crossings:
        least = 2 if self._have("twice") else 1
        rows, columns = (tuple((after, least) for after in lines) for lines in self.before)
        return Crossings(rows, columns)
