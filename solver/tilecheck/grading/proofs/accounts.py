"""The ledgers of a proof, one for each position in which it counts, and what goes into them."""

from math import gcd

from tilecheck.board.cells import Region
from tilecheck.grading.language.terms import Term, conjuncts, number, term
from tilecheck.grading.proofs.arithmetic import Arithmetic
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import Claim, claim_of, equals, measures_in, on_cells, total_of
from tilecheck.grading.proofs.ledger import Ledger, Source
from tilecheck.grading.proofs.measures import Measure
from tilecheck.grading.proofs.tree import Node, Tree
from tilecheck.grading.proofs.wording import Glossary
from tilecheck.grading.questions import Question

_WIDEST_GAP = 200  # between the values in "9 or 11"


class Accounts:
    def __init__(self, question: Question, canvas: Canvas, tree: Tree) -> None:
        self.canvas, self.tree = canvas, tree
        self.words = Glossary(question, canvas)
        self.arithmetic = Arithmetic(question)
        self.ledgers: dict[Node, Ledger] = {}
        self.measures: dict[Measure, None] = {}  # all that the proof has said something true about
        self.of_the_rectangle: list[Term] = []  # these facts wait for the colours of its holes
        self.after_tiles = False  # whether they were spoken of later than the board was
        self._holes: Region = frozenset()  # the cells whose colours have been given
        self._counted: Region = frozenset()  # and those that have at least been counted

    def ledger(self, node: Node) -> Ledger:
        if node not in self.ledgers:
            above = next((self.ledgers[n] for n in node.upwards() if n in self.ledgers), None)
            self.canvas.spend(10 * len(self.canvas.region))
            facts = list(above.facts) if above else []
            self.ledgers[node] = Ledger(self.tree.site(node), self.canvas.spend, facts)
        return self.ledgers[node]

    def here(self) -> Ledger:
        return self.ledger(self.tree.open)

    def at_hand(self) -> list[Ledger]:
        """That of the open position, and then that of the whole board."""
        return [self.ledger(node) for node in dict.fromkeys([self.tree.open, self.tree.root])]

    def repainted(self) -> None:
        for ledger in self.ledgers.values():
            ledger.forget_cells()
        self.of_the_rectangle, self._holes = [], frozenset()

    def state(self, ledger: Ledger, claim: Claim) -> None:
        """For a fact that has been checked against the board."""
        ledger.add(claim, "board")
        self.after_tiles = False
        self.measures |= dict.fromkeys(measures_in(*dict(claim.form)))
        self.arithmetic.learn(number(claim.total))

    def take_as_counted(self, measure: Measure) -> None:
        ledger = self.here()
        self.state(ledger, equals(total_of(measure), measure.total(ledger.site.region)))

    def note_holes(self, cells: Region, coloured: bool = True) -> None:
        """The full rectangle's counts, less those of the holes, are the board's."""
        self.after_tiles = False
        self._counted |= cells
        if coloured:
            self._holes |= cells
        for part in (part for total in self.of_the_rectangle for part in conjuncts(total)):
            ledger, claim = self.ledger(self.tree.root), claim_of(part)
            known = self._counted if ledger.is_plain(part) else self._holes
            if claim and claim.sign == "=" and known >= self.canvas.full - self.canvas.region:
                self.state(ledger, claim._replace(total=_real(ledger, claim)))

    def record(self, ledger: Ledger, condition: Term) -> None:
        """Keep a true fact about the board."""
        op, args = condition
        if op in ("and", "some"):
            for part in (part for part in args if on_cells(ledger.site.region, part)):
                self.record(ledger, part)
        elif claim := claim_of(condition):
            if claim.sign == "≠":
                self._deny(ledger, claim._replace(sign="="))
            else:
                self.state(ledger, claim)
        elif op == "not":
            (denied,) = args
            if denied.op in ("some", "or"):
                for part in denied.args:
                    self.record(ledger, term("not", part))
            elif None not in (claims := [claim_of(part) for part in conjuncts(denied)]):
                self._deny(ledger, *filter(None, claims))

    def _deny(self, ledger: Ledger, *claims: Claim) -> None:
        ledger.denials.append(claims)
        self.measures |= dict.fromkeys(measures_in(*[x for c in claims for x, _ in c.form]))

    def keep(self, ledger: Ledger, condition: Term, source: Source, sound: bool) -> None:
        """Keep a consequence, or a faulty line for the sake of those that lean on it."""
        self.after_tiles = source == "derived"
        if condition.op == "some":
            following = (part for part in condition.args if self.derive(ledger, part, sound))
            condition = next(following, condition.args[0])
        for part in conjuncts(condition):
            for claim in _claims(part):
                ledger.add(claim, source, sound)

    def derive(self, ledger: Ledger, condition: Term, sound: bool, counting: bool = False) -> bool:
        self.canvas.spend(2000)
        op, args = condition
        if op == "and":
            return all(self.derive(ledger, part, sound, counting) for part in args)
        if op in ("some", "or") and any(self.derive(ledger, part, sound) for part in args):
            return True
        if not (claims := _claims(condition)):
            return False
        if op == "or":  # the values in between must be ruled out too
            form, totals = _values(condition)
            if max(totals) > min(totals) + _WIDEST_GAP:
                return False
            between = sorted({*range(min(totals), max(totals))} - totals)
            claims = [*claims[:2], *[Claim(form, "≠", n) for n in between]]
        if all(ledger.follows(claim, sound) for claim in claims):
            return True
        # "Counting black cells gives 3a + b = 50" states the count as well.
        for measure in ledger.measures() if counting else ():
            count = equals(total_of(measure), measure.total(ledger.site.region))
            if all(
                abs(claim.total) == count.total and ledger.follows(claim, sound, [count])
                for claim in claims
            ):
                self.state(ledger, count)
                return True
        return False


def _real(ledger: Ledger, claim: Claim) -> int:
    return sum(factor * on_cells(ledger.site.region, leaf) for leaf, factor in claim.form)


def _values(options: Term) -> tuple[tuple[tuple[Term, int], ...], set[int]]:
    """The quantity in "9 or 11", and its values. There are none if it says anything else."""
    claims = [claim_of(part) or Claim((), "≠", 0) for part in options.args]
    form = claims[0].form
    plain = all(claim == Claim(form, "=", claim.total) for claim in claims)
    return form, {claim.total for claim in claims if plain}


def _claims(condition: Term) -> list[Claim]:
    """ "9 or 11" is at least 9, at most 11, and odd."""
    if condition.op != "or":
        return [claim] if (claim := claim_of(condition)) else []
    form, totals = _values(condition)
    if not totals:
        return []
    low, high = min(totals), max(totals)
    claims = [Claim(form, "≥", low), Claim(tuple((leaf, -f) for leaf, f in form), "≥", -high)]
    step = gcd(*[total - low for total in totals])
    return [*claims, Claim(form, "=", low, step)] if step > 1 else claims
