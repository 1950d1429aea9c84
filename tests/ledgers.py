"""A short notation for what a count has established, so that a test can set up a ledger."""

import re

from sample_proofs import question
from tilecheck.grading.language.terms import compare, congruent, joined, number, term
from tilecheck.grading.proofs.claims import ALL, Claim
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.measures import Measure, Site, groups_of

_CELLS = {
    "area": lambda row, column: True,
    "black": lambda row, column: (row + column) % 2 == 0,
    "white": lambda row, column: (row + column) % 2 == 1,
    "striped": lambda row, column: row % 2 == 1,
    "dotted": lambda row, column: row % 2 == column % 2 == 1,
}


class Count:
    """From lines such as these, joined by "; ". One that starts with "wrong" is not sound.

    each black = 1|3           a fact about every tile, or with `flat.black` every horizontal one
    derived tiles - flat = 3   a total, after its source. `flat` counts the horizontal tiles.
    board black = 0 mod 2      a remainder
    not black = 3, white = 3   the board denies that these all hold
    remark 6 mod 2             the proof has taken this remainder
    summed                     it has said that the sum cannot come out
    """

    def __init__(self, problem, lines=""):
        board, tiles = problem.split()
        asked = question(board, "", tiles)
        self.spent = []
        self.ledger = Ledger(Site(asked.board.cells, asked.tiles), self.spent.append)
        flat = frozenset(group for group in groups_of(asked.tiles) if group[1] == "horizontal")
        self._flat = term("group", flat)
        either = term("or", self._flat, term("not", self._flat))
        self._choices = {"flat": self._flat, "either": either}
        for line in filter(None, lines.split("; ")):
            kind, _, rest = line.removeprefix("wrong ").partition(" ")
            sound = not line.startswith("wrong ")
            if kind == "each":
                self.ledger.facts.append((self._fact(rest), sound))
            elif kind == "not":
                self.ledger.denials.append(tuple(map(self.claim, rest.split(", "))))
            elif kind == "summed":
                self.ledger.summed = True
            elif kind == "remark":
                self.ledger.remarks.add(tuple(map(int, rest.split(" mod "))))
            else:
                self.ledger.add(self.claim(rest), kind, sound)

    def measure(self, name):
        cells = frozenset(cell for cell in self.ledger.site.region if _CELLS[name](*cell))
        return Measure(((1, cells),))

    def claim(self, text):
        left, sign, total, modulus = re.fullmatch(
            r"(.*) ([=≥≠]) (\S+)(?: mod (\d+))?", text
        ).groups()
        form = []
        for minus, factor, name in re.findall(r"(-?) ?(\d*) ?([a-z.]+)", left):
            choice = self._choices.get(name.split(".")[0], ALL)
            measure = None if name in ("tiles", "flat") else self.measure(name.split(".")[-1])
            form.append((term("sum", choice, measure), int(minus + (factor or "1"))))
        return Claim(tuple(form), sign, int(total), int(modulus or 0))

    def _fact(self, text):
        name, sign, values, *modulus = text.split()
        covered = term("measure", self.measure(name.split(".")[-1]))
        if modulus:
            fact = congruent(covered, int(values), int(modulus[1]))
        else:
            fact = joined("or", [compare(sign, covered, number(int(n))) for n in values.split("|")])
        return term("or", term("not", self._flat), fact) if name.startswith("flat") else fact
