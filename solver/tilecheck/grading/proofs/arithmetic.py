"""Judge remarks about plain numbers, such as "30 is not 32" and "25 is odd"."""

from collections.abc import Sequence
from itertools import combinations

from tilecheck.grading.language.terms import COLUMN, Number, Term, has, parts_of
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import TILES, equals, total_of
from tilecheck.grading.proofs.clashes import clash
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, resting_on
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.measures import Measure
from tilecheck.grading.proofs.values import shown, value
from tilecheck.grading.questions import Question


class Arithmetic:
    """A remark must be true, and about numbers that the question or the proof has given."""

    SPECIAL = ("unsolvable", "adds", "counts", "lengths")

    def __init__(self, question: Question) -> None:
        board, tiles = question.board, question.tiles
        given = [0, 1, 2, board.rows, board.columns, board.area]
        given += [n for tile in tiles for n in (tile.size, tile.count or 0)]
        self.known: dict[Number, None] = dict.fromkeys(given)
        self.latest: list[Number] = []
        self.modulus = 2

    def learn(self, tree: Term) -> None:
        parts = list(parts_of(tree))
        self.latest = [part.args[0] for part in parts if part.op == "number"] or self.latest
        self.known |= dict.fromkeys([max(n, -n) for n in self.latest])
        for part in parts:
            if part.op == "congruent":
                self.modulus = value(part.args[2])

    def check(self, remark: Term, ledgers: Sequence[Ledger], alone: bool) -> Finding:
        if not value(remark):
            raise Flaw("false", "The arithmetic here is wrong.", "miscount")
        if remark.op == "compare" and remark.args[0] == "=" and not has(remark, "mod"):
            self.learn(remark)
            return CORRECT
        for part in parts_of(remark):
            if part.op in ("congruent", "mod"):
                about, modulus = value(part.args[0]), value(part.args[-1])
                for ledger in ledgers:
                    ledger.remarks.add((abs(about), modulus))
        for number in _subjects(remark) if alone else ():
            for claim, source, sound in list(ledgers[0].premises):
                if source == "step" and claim.total == number:  # naming it draws the step
                    ledgers[0].add(claim, "derived", sound)
            if not self._is_known(max(number, -number), ledgers[0]):
                raise Flaw("unjustified", f"No earlier line says where {shown(number)} comes from.")
        return CORRECT

    def is_derived(self, absurdity: Term, ledgers: Sequence[Ledger]) -> bool:
        """Whether the numbers in "so 30 = 32" are totals from the proof, and not just any."""
        totals = {abs(p.claim.total) for p in ledgers[0].premises if p.source != "given"}
        area = len(ledgers[0].site.region)
        sides = set(_subjects(absurdity))
        return bool(sides) and totals | {0} >= sides and (sides != {area} or len(totals) < 3)

    def _is_known(self, number: Number, ledger: Ledger) -> bool:
        """It may also be the difference between two of the board's counts."""
        counts = [p.claim.total for p in ledger.premises if p.source == "board"]
        return number in self.known or any(number == abs(a - b) for a, b in combinations(counts, 2))

    def special(self, said: Term, canvas: Canvas, ledgers: Sequence[Ledger]) -> Finding:
        ledger = ledgers[0]
        if said.op == "adds":  # "a sum of 25 odd numbers is odd"
            found = self.check(said.args[0], ledgers, alone=True)
            numbers = {p.args[0] for p in parts_of(said) if p.op == "number"} - {0, 1, 2}
            ledger.remarks.update((number, 2) for number in numbers)
            ledger.summed |= any(p.claim.total in numbers for p in ledger.premises)
            return found
        if said.op == "unsolvable":
            ledger.summed |= any(
                p.source == "derived" and p.claim.form[0][0] != TILES for p in ledger.premises
            )
            for sound in (True, False):
                if clash(ledger, sound) == "clash":
                    return resting_on(sound)
            raise Flaw(
                "unjustified", "No remainder or sign rules out a solution of these equations."
            )
        self.latest = [n for n in said.args if type(n) is int]
        self.known |= dict.fromkeys(self.latest)
        if said.op == "lengths":
            axis = said.args[0] == COLUMN
            real = [
                sum(cell[axis] == n + 1 for cell in canvas.region) for n in range(canvas.size[axis])
            ]
            if real != self.latest and sorted(set(real)) != sorted(self.latest):
                raise Flaw(
                    "false", f"The lengths are {', '.join(map(str, real[:20]))}.", "miscount"
                )
            return CORRECT
        measures = [Measure(((1, cells),)) for cells in canvas.palette().values()]
        real = [measure.total(ledger.site.region) for measure in measures]
        if sorted(real) != sorted(self.latest):
            message = f"The colours have {', '.join(map(str, real[:20]))} cells."
            raise Flaw("false", message, "miscount", canvas.sketch("Count again"))
        for measure, count in zip(measures, real, strict=True):
            ledger.add(equals(total_of(measure), count), "board")
        return CORRECT


def _subjects(remark: Term) -> list[Number]:
    """The numbers that it is about, and not its moduli, remainders or worked sums."""
    op, args = remark
    if op in ("not", "and", "or"):
        return [number for part in args for number in _subjects(part)]
    sides = args[1:] if op == "compare" and not has(remark, "mod") else args[:1]
    return [side.args[0] for side in sides if type(side) is Term and side.op == "number"]
