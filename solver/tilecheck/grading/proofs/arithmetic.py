"""Judge remarks about plain numbers, such as "30 is not 32" and "25 is odd"."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from tilecheck.grading.language.terms import COLUMN, Number, Term, conjuncts, has, parts_of
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import TILES, Claim, claim_of, equals, total_of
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
        given += [n for tile in tiles for n in (tile.size, tile.count) if n]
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
        if remark.args[:1] == ("=",) and not has(remark, "mod"):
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
        if not sides or sides - totals - {0} or (sides == {area} and len(totals) > 2):
            return False
        if all(value(part) or _is_reached(part, ledgers[0]) for part in conjuncts(absurdity)):
            return True
        raise Flaw("not understood", "It is not clear how the totals lead to this. Say how.")

    def _is_known(self, number: Number, ledger: Ledger) -> bool:
        """It may also be the difference between two of the board's counts."""
        counts = [p.claim.total for p in ledger.premises if p.source == "board"]
        return number in self.known or any(number == abs(a - b) for a, b in combinations(counts, 2))

    def special(self, said: Term, canvas: Canvas, ledgers: Sequence[Ledger]) -> Finding:
        ledger = ledgers[0]
        if said.op == "adds":  # "a sum of 25 odd numbers is odd"
            found = self.check(said.args[0], ledgers, alone=True)
            _check_target(said.args[0], ledger)
            numbers = {p.args[0] for p in parts_of(said) if p.op == "number"} - {0, 1, 2}
            ledger.remarks.update((number, 2) for number in numbers)
            counted = any(p.claim.total in numbers for p in ledger.premises)
            ledger.summed |= counted and _is_telling(said, ledger)
            return found
        if said.op == "unsolvable":
            return _unsolvable(ledger)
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
        if not canvas.palette():
            raise Flaw("unjustified", "No cell has been coloured or marked yet. Say how first.")
        measures = [Measure(((1, cells),)) for cells in canvas.palette().values()]
        real = [measure.total(ledger.site.region) for measure in measures]
        if sorted(real) != sorted(self.latest):
            message = f"The colours have {', '.join(map(str, real[:20]))} cells."
            raise Flaw("false", message, "miscount", canvas.sketch("Count again"))
        for measure, count in zip(measures, real, strict=True):
            ledger.add(equals(total_of(measure), count), "board")
        return CORRECT


def _is_reached(absurdity: Term, ledger: Ledger) -> bool:
    """Whether it follows once one of its numbers is put back to what that number counts."""
    plain = claim_of(absurdity)
    return plain is not None and any(
        ledger.follows(
            plain._replace(
                form=tuple((leaf, sign * factor) for leaf, factor in claim.form),
                total=plain.total + sign * claim.total,
            ),
            sound=False,
        )
        for claim, _, _ in ledger.premises
        if abs(claim.total) in _subjects(absurdity)
        for sign in (1, -1)
    )


def _covered(*claims: Claim) -> set[Measure]:
    return {leaf.args[1] for claim in claims for leaf, _ in claim.form} - {None}


def _check_target(remark: Term, ledger: Ledger) -> None:
    """In "9 odd numbers cannot sum to 18", the 18 must be a total of the colouring."""
    measures = {measure for measure in ledger.measures() if not ledger.is_area(measure)}
    if remark.op != "not" or not measures or len(ledger.site.tiles) > 1:
        return
    totals = [measure.total(ledger.site.region) for measure in measures]
    totals += [p.claim.total for p in ledger.premises if _covered(p.claim) & measures]
    target = value(remark.args[0].args[1])
    if target not in totals:
        raise Flaw("not understood", f"It is not clear why the sum should be {shown(target)}.")


def _is_telling(remark: Term, ledger: Ledger) -> bool:
    """A sum with the same remainder as every total of cells shows nothing, unless it is a part."""
    added, _, modulus = next(part.args for part in parts_of(remark) if part.op == "congruent")
    totals = [p.claim.total for p in ledger.premises if _covered(p.claim)]
    is_part = len(ledger.site.tiles) > 1
    return is_part or any((total - value(added)) % value(modulus) for total in totals)


def _unsolvable(ledger: Ledger) -> Finding:
    """Equations in numbers of tiles must clash among themselves, and not only with the board."""
    derived = [p.claim for p in ledger.premises if p.source == "derived"]
    summed = any(claim.form[0][0] != TILES for claim in derived)
    basis = ledger.premises
    if any(leaf.args[1] is None for claim in derived for leaf, _ in claim.form):
        basis = [p for p in basis if _covered(p.claim) <= _covered(*derived)]
    whole = replace(ledger, summed=ledger.summed or summed)
    for sound in (True, False):
        if clash(replace(whole, premises=basis), sound) == "clash":
            ledger.summed = whole.summed
            return resting_on(sound)
    if clash(whole, False) == "clash":
        raise Flaw("not understood", "It is not clear which equations are meant. State them all.")
    raise Flaw("unjustified", "No remainder or sign rules out a solution of these equations.")


def _subjects(remark: Term) -> list[Number]:
    """The numbers that it is about, and not its moduli, remainders or worked sums."""
    op, args = remark
    if op in ("not", "and", "or"):
        return [number for part in args for number in _subjects(part)]
    sides = args[1:] if op == "compare" and not has(remark, "mod") else args[:1]
    return [side.args[0] for side in sides if type(side) is Term and side.op == "number"]
