"""Put what a clause counts into the terms of `claims.py`, pronouns and all."""

from itertools import pairwise, permutations

from tilecheck.grading.language.statements import Pick, Subject
from tilecheck.grading.language.terms import (
    CELLS,
    COLUMN,
    ONE,
    OTHER,
    OTHERS,
    WEIGHT,
    Term,
    colour,
    compare,
    conjuncts,
    has,
    joined,
    number,
    parts_of,
    rewrite,
    term,
)
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import ALL
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import Measure
from tilecheck.grading.proofs.picks import groups_named
from tilecheck.grading.proofs.values import OPERATIONS, value
from tilecheck.grading.questions import Question

_RECALLED = 3
_SETS = ("corners", "border", "painted", "compare", "congruent", "and", "or")


class Glossary:
    """Keeps the letters that the proof has defined, and what was spoken of last."""

    def __init__(self, question: Question, canvas: Canvas) -> None:
        self.canvas = canvas
        self.tiles = question.tiles
        self.places = [entry.place + 1 for entry in question.entries]
        self.letters: dict[str, Term] = {}
        self.labels: dict[str, Term] = {}
        self.spoken = [CELLS]  # what has been counted, the latest first
        self.stated: list[Measure] = []  # totals given in passing, as in "of the 6 marked cells"
        self.chosen = ALL
        self.described: list[Term] = []  # the choices that have been named so far

    def spelled_out(self, condition: Term) -> Term:
        """With "each colour", "one colour" and "the other" replaced by the colours themselves."""
        if has(condition, "difference"):
            condition = term("some", rewrite(condition, _difference))
        return rewrite(condition, self._spell)

    def _spell(self, part: Term) -> Term | None:
        if part.op not in ("some", "each", "level") and not _has_pair(part):
            return None
        names = list(self.canvas.palette()) or [str(self.canvas.coloured("black"))]
        if part.op == "level":
            pairs = pairwise(names * (1 + (len(names) == 1)))
            return joined("and", [compare("=", colour(a), colour(b)) for a, b in pairs])
        if part.op == "each":
            each = [_with(part.args[0], {part.args[1]: name}) for name in names]
            return joined("and", map(self.spelled_out, each))
        if part.op == "or" or part.op == "not":
            return None
        if len(names) == 1:
            raise Flaw("false", "There is only one colour.")
        self.canvas.spend(500 * len(names) ** 3)
        inner = part.args[0] if part.op == "some" else part
        options = []
        for one, other in permutations(names, 2):
            options.append(
                self.spelled_out(_with(_others(inner, names, one), {ONE: one, OTHER: other}))
            )
        return Term("some", tuple(dict.fromkeys(options)))

    def speak_of(self, what: Term, second: bool = False) -> None:
        self.spoken = list(dict.fromkeys([*self.spoken[:second], what, *self.spoken]))

    def _same(self, of_cells: bool, exact: bool = True) -> Term:
        """A bare number is about one of the last few things that were counted.

        Only an `exact` one may go back to a tile's size, or "0 or 2" would hold of any domino.
        """
        weighed = self.canvas.weight() is not None
        options = [
            what
            for what in self.spoken
            if not (of_cells and what.op == "tiles") and (weighed or what != WEIGHT)
        ][:_RECALLED]
        options[1:] = [what for what in options[1:] if exact or what != CELLS]
        return options[self.canvas.choose(len(options), local=True)]

    def measure(self, what: Term) -> Measure:
        canvas = self.canvas
        if what.op in ("same", "total", "weight"):
            weight = canvas.weight() if what.op != "same" else None
            if weight is None and what.op == "weight" and not canvas.palette():
                raise Flaw("unjustified", "No cell has been given a weight yet. Say how first.")
            if weight is None:
                return self.measure(self._same(of_cells=True))
            self.speak_of(WEIGHT)
            return weight
        if what.op == "and" and what.args[0].op in (
            "same",
            "colour",
        ):  # as in "black cells in row 1"
            inside = canvas.cells(what.args[1])
            whole = self.measure(what.args[0])
            classes = tuple((w, cells & inside) for w, cells in whole.classes)
            return Measure(classes, "such cell", whole.is_marking)
        if what.op == "counted":
            measure = self.measure(what.args[0])
            if measure.total(canvas.region) != what.args[1]:
                real = measure.total(canvas.region)
                raise Flaw("false", f"There are {real:,} of those, not {what.args[1]}.", "miscount")
            self.stated.append(measure)
            return measure
        cells = canvas.full if what == CELLS else canvas.cells(what)
        names = {part.args[0] for part in parts_of(what) if part.op == "colour"}
        is_marking = names <= {"marked", "unmarked"}
        if what.op == "corners":
            self.stated.append(Measure(((1, cells),), "corner", is_marking))
        self.speak_of(what)
        if what.op != "colour":
            return Measure(((1, cells),), "cell" if what == CELLS else "such cell", is_marking)
        name = what.args[0]
        called = f"{name} cell" if name[1:].isalpha() else f"colour-{name} cell"
        return Measure(((1, cells),), called, is_marking)

    def choice(self, picks: tuple[Pick, ...]) -> Term:
        found = joined("or", [self._picked(pick) for pick in picks]) if picks else ALL
        if found != ALL and not any(pick.other for pick in picks):
            self.described.append(found)
        self.chosen = found
        return found

    def _picked(self, pick: Pick) -> Term:
        if pick.again:
            return self.chosen
        if pick.label:
            if pick.label not in self.labels:
                raise Flaw("unjustified", "Say first which tiles are of that kind.")
            return self.labels[pick.label]
        groups = groups_named(pick, self.tiles)
        if pick.place:
            groups = frozenset(g for g in groups if self.places[g[0]] == pick.place)
        parts = [] if groups == groups_named(Pick(), self.tiles) else [term("group", groups)]
        if pick.covering is not None:
            parts.append(self.on_a_tile(pick.covering))
        if pick.but is not None:
            parts.append(term("not", self._picked(pick.but)))
        if pick.other and self.described:
            parts.append(term("not", joined("or", self.described)))
        return joined("and", parts) if parts else ALL

    def on_a_tile(self, condition: Term) -> Term:
        def resolved(part: Term) -> Term | None:
            if part.op == "on":
                return rewrite(part.args[1], resolved)
            if part.op == "same":
                exact = not has(condition, "or", "congruent")
                return term("measure", self.measure(self._same(True, exact)))
            return None if _is_arithmetic(part) else term("measure", self.measure(part))

        return rewrite(self.spelled_out(condition), resolved)

    def name_the_options(self, choice: Term, fact: Term) -> None:
        """After "each covers 3 or 1", the first kind is the kind that covers 3."""
        if fact.op == "or":
            for n, option in enumerate(fact.args, 1):
                self.labels[f"#{n}"] = term("and", choice, option)

    def in_total(self, condition: Term, choice: Term = ALL, of_cells: bool = False) -> Term:
        def resolved(part: Term) -> Term | None:
            op, args = part
            if op == "on":
                return self.in_total(args[1], self.choice(args[0].picks))
            if op == "variable":
                if args[0] not in self.letters:
                    raise Flaw("unjustified", f"Say what {args[0]} stands for first.")
                return self.letters[args[0]]
            if op == "tiles":
                picked = self.choice(args[0])
                self.speak_of(part)
                return term("sum", picked if choice == ALL else term("and", choice, picked), None)
            if op == "same":
                return resolved(self._same(of_cells))
            if op == "lines":
                return term("fixed", self._lines(*args))
            if op in ("sum", "fixed"):
                return part
            return None if _is_arithmetic(part) else term("sum", choice, self.measure(part))

        return rewrite(self.spelled_out(condition), resolved)

    def _lines(self, axis: Term, which: Term) -> int:
        cells = self.canvas.cells(which) & self.canvas.region
        return len({cell[axis == COLUMN] for cell in cells})


def subject_of(condition: Term) -> Subject | None:
    """The subject that a formula names for itself, if it names just one."""
    named = {part.args[0] for part in parts_of(condition) if part.op == "on"}
    return named.pop() if len(named) == 1 else None


def quantity_of(condition: Term) -> tuple[Term, Term | None] | None:
    """What a condition is about, and the number that it equals if it says so."""
    last = conjuncts(condition)[-1]
    exact = last.op == "compare" and last.args[0] == "="
    while last.op in ("not", "or", "some", "and"):
        last = last.args[-1]
    if last.op not in ("compare", "congruent", "integer"):
        return None
    left = last.args[last.op == "compare"]
    if exact and is_constant(last.args[2]):
        return left, number(value(last.args[2]))
    while left.op in "+-" and is_constant(left.args[1]) and not is_constant(left):
        left = left.args[0]
    return left, left if is_constant(left) else None


def is_constant(tree: Term) -> bool:
    return all(part.op in ("number", "compare") or part.op in OPERATIONS for part in parts_of(tree))


def _is_arithmetic(part: Term) -> bool:
    """A set of cells is a condition too, but one on the row and the column."""
    if part.op == "and" and part.args[0].op in ("same", "colour"):
        return False
    if part.op in _SETS and has(part, "row", "column") and not has(part, "lines"):
        return not all(
            p.op in ("number", "compare", "row", "column", "extent") or p.op in OPERATIONS
            for p in parts_of(part)
        )
    return part.op in ("number", "compare") or part.op in OPERATIONS


def _has_pair(part: Term) -> bool:
    return any(p.op == "colour" and p.args[0] in (ONE, OTHER) for p in parts_of(part))


def _with(tree: Term, names: dict[str, str]) -> Term:
    return rewrite(
        tree, lambda p: colour(names.get(p.args[0], p.args[0])) if p.op == "colour" else None
    )


def _others(tree: Term, names: list[str], one: str) -> Term:
    def spelled(part: Term) -> Term | None:
        if part.op != "each" or part.args[1] != OTHERS:
            return None
        return joined("and", [_with(part.args[0], {OTHERS: n}) for n in names if n != one])

    return rewrite(tree, spelled)


def _difference(part: Term) -> Term | None:
    """Either way round, since "the difference" has no sign."""
    return term("-", colour(ONE), colour(OTHER)) if part.op == "difference" else None
