"""Judge the count that shows every tiling by dominoes to have a fault line."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate

from tilecheck.board.cells import Region
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.grading.language.statements import Crossing
from tilecheck.grading.language.terms import Term, fill, number
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.claims import TILES, Claim, equals
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, resting_on
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.values import value
from tilecheck.kernel import Crossings

_LARGE = 1_000_000_000  # this and the next stand for all the large numbers
_TRIED = (*range(64), _LARGE, _LARGE + 1)  # what a bound is tried on, even and odd by turns
_AXES = {"horizontal": (0,), "vertical": (1,), None: (0, 1)}


def _allows(bound: Term | None, count: int) -> bool:
    return bound is None or bool(value(fill(bound, number(count))))


def cells_before(region: Region) -> list[dict[int, int]]:
    """For the inner line after each row, and after each column, how many cells come before it."""
    found = []
    for axis in (0, 1):
        lengths = Counter(cell[axis] for cell in region)
        lines = range(min(lengths, default=0), max(lengths, default=0))
        found.append(dict(zip(lines, accumulate(lengths[n] for n in lines), strict=True)))
    return found


class FaultLines:
    """`known` has each step that has been taken for the lines of one axis, and if it is sound."""

    def __init__(self, region: Region, tiles: tuple[Tile, ...]) -> None:
        self.region, self.tiles = region, tiles
        self.before = cells_before(region)
        self.known: dict[tuple[str, int], bool] = {}
        self.last: Crossing | None = None

    def judge(self, said: Crossing, ledger: Ledger) -> Finding:
        if self.tiles != DOMINOES:
            raise Flaw("unjustified", "The count of crossings is for dominoes alone.", "misapplied")
        self.last = said
        judges = {
            "suppose": self._suppose,
            "lines": self._lines,
            "side": self._sides,
            "sides": self._sides,
            "each line": self._each_line,
            "some line": self._some_line,
            "each tile": self._each_tile,
            "total": self._total,
        }
        if any(
            p.sound and p.claim == equals(TILES, len(self.region) // 2) for p in ledger.premises
        ):
            self._note("counted", (0, 1), True)
        try:
            return judges[said.about](said, _AXES[said.direction])
        finally:
            if (basis := self.have("suppose", "lines", "once")) is not None:
                for sound in (True, False):
                    ledger.add(
                        Claim(((TILES, 1),), "≥", self._needed(sound)), "step", sound and basis
                    )

    def have(self, *steps: str, axes: Iterable[int] = (0, 1)) -> bool | None:
        """None unless all these steps have been taken, and otherwise whether they are sound."""
        found = [self.known.get((step, axis)) for axis in axes for step in steps]
        return None if None in found else all(found)

    def _note(self, step: str, axes: Iterable[int], sound: bool) -> None:
        for axis in axes:
            self.known[step, axis] = sound or self.known.get((step, axis), False)

    def _least(self, axis: int, sound: bool) -> int:
        """How often a line is known to be crossed, if it is crossed at all."""
        found = [self.have(step, axes=[axis]) for step in ("even", "twice")]
        return 2 if True in found or (False in found and not sound) else 1

    def _needed(self, sound: bool) -> int:
        return sum(self._least(axis, sound) * len(self.before[axis]) for axis in (0, 1))

    def _suppose(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        self._note("suppose", axes, True)
        return CORRECT

    def _lines(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        real = sum(len(self.before[axis]) for axis in axes)
        if not _allows(said.bound, real):
            self._note("lines", axes, False)
            which = f"{said.direction} " if said.direction else ""
            raise Flaw("false", f"The board has {real} {which}inner lines.", "miscount")
        if not any(_allows(said.bound, fewer) for fewer in range(real)):
            self._note("lines", axes, True)
        return CORRECT

    def _sides(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        lines = [(axis, *line) for axis in axes for line in self.before[axis].items()]
        if said.about == "sides":
            lines += [(axis, after, len(self.region) - cells) for axis, after, cells in lines]
        wrong = [line for line in lines if not _allows(said.bound, line[2])]
        odd = [*_TRIED[1::2], *[cells for _, _, cells in lines if cells % 2]]
        if not any(_allows(said.bound, n) for n in odd):
            self._note("sides", axes, not wrong)
        if not wrong:
            return CORRECT
        axis, after, cells = wrong[0]
        far = max(cell[1 - axis] for cell in self.region)
        cut = ((0, after), (far, after)) if axis else ((after, 0), (after, far))
        message = (
            f"The line after {'column' if axis else 'row'} {after} has {cells} cells on one side."
        )
        raise Flaw("false", message, "miscount", Sketch(self.region, "This line", cut=cut))

    def _each_line(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        allowed = {n for n in _TRIED if _allows(said.bound, n)}
        needs = ["suppose"] * (0 not in allowed)
        if 1 not in allowed:
            needs.append("sides" if self.have("even", axes=axes) is None else "even")
        possible = {n for n in _TRIED[2:] if 1 in allowed or n % 2 == 0}  # `needs` has 0 and 1
        sound = self.have(*needs, axes=axes) if possible <= allowed else None
        if allowed.isdisjoint(_TRIED[1::2]):
            self._note("even", axes, bool(sound))
        elif allowed.isdisjoint((0, 1)):
            self._note("twice", axes, bool(sound))
        if sound is not None:
            return resting_on(sound)
        hint = "Say what the number of cells on one side of a line tells you."
        if "suppose" in needs and self.have("suppose") is None:
            hint = "Suppose first that there is no fault line."
        raise Flaw("unjustified", f"This does not follow from the lines before it. {hint}")

    def _some_line(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        """The same count, by the pigeonhole principle."""
        sound = self.have("lines", "once", "counted")
        allowed = {n for n in _TRIED if _allows(said.bound, n)}
        few = allowed == {0, 1} or (allowed == {0} and self.have("even"))
        if sound is None or not few or 4 * sum(map(len, self.before)) <= len(self.region):
            raise Flaw("unjustified", "Compare the number of lines with the number of tiles first.")
        self._note("few", (0, 1), sound)
        return resting_on(sound)

    def can_work(self) -> bool:
        needed = sum(2 - cells % 2 for lines in self.before for cells in lines.values())
        return self.tiles == DOMINOES and 2 * needed > len(self.region)

    def is_begun(self) -> bool:
        """Whether a contradiction would now refute only the tilings with no fault line."""
        return any(step in ("suppose", "few") for step, _ in self.known)

    def is_done(self) -> bool:
        return bool(self.have("few", "even"))

    def _each_tile(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        if not any(_allows(said.bound, n) for n in _TRIED[2:]):
            self._note("once", (0, 1), _allows(said.bound, 1))
        if not _allows(said.bound, 1):
            raise Flaw("false", "A domino crosses the one line between its two cells.", "miscount")
        return CORRECT

    def _total(self, said: Crossing, axes: tuple[int, ...]) -> Finding:
        basis = self.have("suppose", "lines")
        for sound in (True, False) if basis is not None else ():
            if all(_allows(said.bound, self._needed(sound) + n) for n in _TRIED):
                return resting_on(sound and bool(basis))
        if (once := self.have("once")) is not None and _allows(said.bound, len(self.region) // 2):
            return resting_on(once)
        raise Flaw("unjustified", "Say how many lines there are, and how often each is crossed.")

    def certificate(self) -> Crossings:
        rows, columns = (
            tuple((after, self._least(axis, True)) for after in self.before[axis])
            for axis in (0, 1)
        )
        return Crossings(rows, columns)
