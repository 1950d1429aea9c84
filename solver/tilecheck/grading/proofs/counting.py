"""Judge the clauses of a count: facts against the board, and consequences against earlier lines."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import gcd

from tilecheck.board.cells import Region, spell
from tilecheck.errors import listed, plural
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Holds, Inside, Let, NoRoom, Pick, Subject
from tilecheck.grading.language.terms import (
    LAST,
    Term,
    compare,
    congruent,
    conjuncts,
    has,
    joined,
    number,
    parts_of,
    rewrite,
    term,
)
from tilecheck.grading.proofs.arithmetic import Arithmetic
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import (
    ALL,
    Claim,
    claim_of,
    equals,
    measures_in,
    on_one_tile,
    total_of,
)
from tilecheck.grading.proofs.findings import CORRECT, Finding, Flaw, resting_on, worst
from tilecheck.grading.proofs.ledger import Ledger
from tilecheck.grading.proofs.measures import Measure, real_sorts
from tilecheck.grading.proofs.picks import groups_named, size_of
from tilecheck.grading.proofs.tree import Node, Tree
from tilecheck.grading.proofs.values import shown, value
from tilecheck.grading.proofs.wording import Glossary, is_constant, quantity_of, subject_of
from tilecheck.grading.questions import Question

_BOARD = Subject("board")


class Counting:
    def __init__(self, question: Question, canvas: Canvas, tree: Tree) -> None:
        self.canvas, self.tree = canvas, tree
        self.words = Glossary(question, canvas)
        self.arithmetic = Arithmetic(question)
        self.ledgers: dict[Node, Ledger] = {}
        self.measures: dict[Measure, None] = {}  # all that the proof has said something true about
        self.settled = False  # whether the colouring has been put to use
        self._subject = _BOARD
        self._last: tuple[Subject | None, Term, Term | None] | None = None
        self._wanted: Term | None = None  # the last thing that the tiles were said to do
        self._of_a_tile: Term | None = None
        self._full: list[Term] = []  # facts about the rectangle, which wait for its holes' colours
        self._holes: Region = frozenset()

    def ledger(self, node: Node) -> Ledger:
        if node not in self.ledgers:
            above = next((self.ledgers[n] for n in node.upwards() if n in self.ledgers), None)
            self.ledgers[node] = Ledger(self.tree.site(node), list(above.facts) if above else [])
        return self.ledgers[node]

    def _ledgers(self) -> Iterator[Ledger]:
        """That of the position at hand, and then that of the whole board."""
        return map(self.ledger, dict.fromkeys([self.tree.open, self.tree.root]))

    def repainted(self) -> None:
        for ledger in self.ledgers.values():
            ledger.forget_cells()
        self._full, self._holes = [], frozenset()

    def let(self, said: Let) -> Finding:
        if isinstance(said.meaning, Term):
            self.words.letters[said.name] = self.words.in_total(said.meaning)
        else:
            self.words.labels[said.name] = self.words.choice(said.meaning)
        return CORRECT

    def no_room(self, said: NoRoom) -> Finding:
        return self._tile_fact(self.words.choice(said.picks), number(0))

    def inside(self, said: Inside) -> Finding:
        tiles = self.words.tiles
        self._subject = Subject("each tile", said.picks)
        for kind, _ in frozenset().union(*[groups_named(p, tiles) for p in said.picks or [Pick()]]):
            sides = zip(sorted(size_of(tiles[kind].shapes[0])), sorted(said.size), strict=True)
            if any(need > room for need, room in sides):
                raise Flaw("false", "The tile does not fit in a rectangle of that size.")
        return CORRECT

    def holds(self, said: Holds, clause: Clause) -> Finding:
        subject, condition = self._pronouns(said)
        if condition.op in self.arithmetic.SPECIAL:
            return self.arithmetic.special(condition, self.canvas, list(self._ledgers()))
        if subject is not None and subject.size not in (
            None,
            self.canvas.size,
            self.canvas.size[::-1],
        ):
            raise Flaw("false", "The board has {} rows and {} columns.".format(*self.canvas.size))
        found = []
        if subject is not None and subject.count is not None:
            counted, measured = self.words.counted, self.words.measured
            total = compare("=", term("tiles", subject.picks), subject.count)
            found.append(
                self._judged(lambda: self._total(self.words.in_total(total), clause, False))
            )
            self.words.counted, self.words.measured = counted, measured
            self.arithmetic.learn(total)
        if about := quantity_of(condition):
            self._last = (subject and replace(subject, count=None), *about)
        if subject is not None and not is_constant(condition):
            self._subject = replace(subject, count=None)
        self.settled |= has(condition, "colour", "weight", "level", "same", "difference")
        found.append(self._judged(lambda: self._about(subject, condition, clause)))
        if not is_constant(condition):
            self.arithmetic.learn(condition)
        return worst(found)

    @staticmethod
    def _judged(judge: Callable[[], Finding]) -> Finding:
        try:
            return judge()
        except Flaw as flaw:
            return flaw.finding

    def _pronouns(self, said: Holds) -> tuple[Subject | None, Term]:
        subject, condition = said.subject, said.condition
        if condition.op in ("denied", "likewise"):
            before = self._wanted if condition.op == "denied" else self._of_a_tile
            if before is None:
                raise Flaw("not understood", "It is not clear what this refers to.")
            before = rewrite(before, lambda part: part.args[1] if part.op == "on" else None)
            return subject, term("not", before) if condition.op == "denied" else before
        if has(condition, "lasts"):
            each = [
                rewrite(condition, lambda p, n=n: number(n) if p.op == "lasts" else None)
                for n in self.arithmetic.latest
            ]  # type: ignore[misc]
            return None, joined("and", each or [condition])
        if has(condition, "last"):
            if self._last is None:
                raise Flaw("not understood", "It is not clear which number is meant.")
            subject, quantity, known = self._last
            condition = rewrite(
                condition, lambda part: (known or quantity) if part == LAST else None
            )
        if has(condition, "leaves"):
            modulus = self.arithmetic.modulus
            condition = rewrite(
                condition,
                lambda p: congruent(p.args[0], p.args[1], modulus) if p.op == "leaves" else None,
            )
        subject = subject or subject_of(condition)
        if subject is not None and subject.what == "it":
            subject = self._subject
            condition = rewrite(condition, lambda part: part.args[1] if part.op == "on" else None)
        return subject, condition

    def _about(self, subject: Subject | None, condition: Term, clause: Clause) -> Finding:
        sums = [part for part in conjuncts(condition) if is_constant(part)]
        rest = [part for part in conjuncts(condition) if not is_constant(part)]
        found = [
            self._judged(
                lambda p=p: self.arithmetic.check(p, list(self._ledgers()), alone=not rest)
            )
            for p in sums
        ]  # type: ignore[misc]
        if not rest:
            return worst(found)
        condition, what = joined("and", rest), "board" if subject is None else subject.what
        picks = subject.picks if subject else ()
        if what == "each tile" and not has(condition, "tiles"):
            self._wanted = self._of_a_tile = condition
            choice = self.words.choice(picks)
            found.append(self._tile_fact(choice, self.words.on_a_tile(condition)))
        elif (
            what in ("cells", "rows", "columns", "full") and subject and not has(condition, "tiles")
        ):
            found.append(self._part(subject, condition))
        else:
            if what == "tiles" or clause.inferred and not has(condition, "not"):
                self._wanted = (
                    condition
                    if what == "tiles" or self._wanted is None or not _is_value(condition)
                    else self._wanted
                )
            if what == "tiles" and self.words.counted.op == "tiles" and picks:
                self.words.counted = self.words.measured
            choice = (
                self.words.choice(picks) if what == "tiles" and not has(condition, "on") else ALL
            )
            total = self.words.in_total(condition, choice)
            if (
                what == "tiles"
                and picks
                and not clause.inferred
                and self._is_generic(subject, choice, condition, total)
            ):
                return worst([*found, self._tile_fact(choice, self.words.on_a_tile(condition))])
            for part in conjuncts(total):
                found.append(self._judged(lambda p=part: self._total(p, clause, what != "tiles")))  # type: ignore[misc]
        return worst(found)

    def _is_generic(
        self, subject: Subject | None, choice: Term, condition: Term, total: Term
    ) -> bool:
        """Whether "dominoes cover one of each" is said of each domino, not of them all."""
        if subject is None or subject.count is not None or has(condition, "tiles", "variable"):
            return False
        if all(self._derive(self.ledger(self.tree.open), part, True) for part in conjuncts(total)):
            return False
        fact = term("or", term("not", choice), self.words.on_a_tile(condition))
        return self._exception(self.ledger(self.tree.root), fact) is None

    # One tile

    def _exception(
        self, ledger: Ledger, fact: Term
    ) -> tuple[str, tuple[tuple[int, int], ...]] | None:
        measures = measures_in(fact)
        self.canvas.spend(len(ledger.site.region) * sum(len(t.shapes) for t in ledger.site.tiles))
        for sort, placement in real_sorts(ledger.site, measures).items():
            if not on_one_tile(fact, sort, measures):
                return _amounts(measures, sort.values), placement
        return None

    def _tile_fact(self, choice: Term, condition: Term) -> Finding:
        fact = condition if choice == ALL else term("or", term("not", choice), condition)
        self.words.name_the_options(choice, condition)
        ledgers = list(self._ledgers())
        exception = self._exception(ledgers[-1], fact)
        if exception is None:
            ledgers = list(self.ledgers.values())
        elif ledgers[1:] and (exception := self._exception(ledgers[0], fact)) is None:
            ledgers = ledgers[:1]
        for ledger in ledgers:
            ledger.facts.append((fact, exception is None))
        if exception is None:
            self.measures |= dict.fromkeys(measures_in(fact))
            return CORRECT
        covered, placement = exception
        sketch = self.canvas.sketch("A tile that this leaves out", shown=(placement,))
        does = f"covers {covered}" if covered else "fits"
        raise Flaw("false", f"The tile {spell(*placement)} {does}.", "missed-case", sketch)

    # Parts of the board

    def _part(self, subject: Subject, condition: Term) -> Finding:
        canvas = self.canvas
        cells = canvas.full if subject.cells is None else canvas.cells(subject.cells)
        total = self.words.in_total(condition)
        if subject.what != "full" and not cells.isdisjoint(canvas.region):
            cells &= canvas.region
        parts = [cells]
        if subject.what in ("rows", "columns"):
            axis = subject.what == "columns"
            lines: dict[int, set[tuple[int, int]]] = {}
            for cell in cells:
                lines.setdefault(cell[axis], set()).add(cell)
            parts = [frozenset(lines[n]) for n in sorted(lines)]
        for part in parts:
            if not _on(part, total):
                raise self._miscount(
                    part, total, "Those cells have" if part != canvas.full else "The full board has"
                )
        if subject.what == "full":
            self._full.append(total)
        elif subject.cells is not None:
            canvas.these = cells
        self.note_holes(cells if subject.what == "cells" else frozenset())
        return CORRECT

    def note_holes(self, cells: Region) -> None:
        """The full rectangle's counts, less those of the holes, are the board's."""
        self._holes |= cells
        if self._holes >= self.canvas.full - self.canvas.region:
            ledger = self.ledger(self.tree.root)
            for part in (part for total in self._full for part in conjuncts(total)):
                if (claim := claim_of(part)) is not None and claim.sign == "=":
                    real = sum(f * _on(ledger.site.region, leaf) for leaf, f in claim.form)
                    self.state(ledger, claim._replace(total=real))

    def state(self, ledger: Ledger, claim: Claim) -> None:
        ledger.add(claim, "board")
        self.measures |= dict.fromkeys(measures_in(*dict(claim.form)))
        self.arithmetic.learn(number(claim.total))

    def _miscount(self, cells: Region, total: Term, opening: str) -> Flaw:
        measures = measures_in(total)
        fixed = [shown(part.args[0]) for part in parts_of(total) if part.op == "fixed"]
        real = _amounts(measures, tuple(measure.total(cells) for measure in measures))
        message = (
            f"{opening} {real}." if measures else f"There are {listed(fixed or ['none'], 'and')}."
        )
        local = cells != self.canvas.region and len(cells) < len(self.canvas.full)
        sketch = self.canvas.sketch("Count again", rings=tuple(cells & self.canvas.region) * local)
        return Flaw("false", message, "miscount", sketch)

    # All the tiles, or the board

    def _total(self, condition: Term, clause: Clause, of_board: bool) -> Finding:
        ledgers = list(self._ledgers())
        leaves = [part for part in parts_of(condition) if part.op == "sum"]
        of_board &= all(leaf.args[0] == ALL and leaf.args[1] is not None for leaf in leaves)
        if has(condition, "congruent", "integer", "mod"):
            ledgers[0].remarks.add(condition)
        if of_board:
            for ledger in ledgers:
                if _on(ledger.site.region, condition):
                    self._record(ledger, condition)
                    return CORRECT
        if not of_board or clause.inferred:
            for sound in (True, False):
                for ledger in ledgers:
                    if self._derive(ledger, condition, sound, clause.counting):
                        self._keep(ledger, condition, "derived", sound)
                        return resting_on(sound)
        self._keep(ledgers[0], condition, "board" if of_board else "derived", False)
        if of_board and not (clause.inferred and not _is_value(condition)):
            whole = ledgers[0] is ledgers[-1]
            raise self._miscount(
                ledgers[0].site.region, condition, "The board has" if whole else "What is left has"
            )
        raise self._gap(ledgers[0], condition)

    def _record(self, ledger: Ledger, condition: Term) -> None:
        """Keep a true fact about the board. "They differ" is kept as the way that they do."""
        region = ledger.site.region
        if condition.op in ("and", "some"):
            for part in (part for part in condition.args if _on(region, part)):
                self._record(ledger, part)
        elif condition.op == "not" and condition.args[0].op in ("and", "some"):
            for part in (part for part in condition.args[0].args if not _on(region, part)):
                self._record(ledger, term("not", part))
        elif not has(condition, "fixed") and (claim := claim_of(condition)) is not None:
            real = sum(factor * _on(region, leaf) for leaf, factor in claim.form)
            if claim.sign == "≠" and claim.modulus:
                claim = claim._replace(sign="=", total=real % claim.modulus)
            elif claim.sign == "≠":
                sign = 1 if real > claim.total else -1
                form = tuple((leaf, sign * factor) for leaf, factor in claim.form)
                claim = Claim(form, "≥", sign * claim.total + 1)
            self.state(ledger, claim)

    def _keep(self, ledger: Ledger, condition: Term, source: str, sound: bool) -> None:
        if condition.op == "some":
            true = [part for part in condition.args if sound and self._derive(ledger, part, True)]
            condition = (true or condition.args)[0]
        for part in conjuncts(condition):
            for claim in _claims(part):
                ledger.add(claim, source, sound)

    def _derive(self, ledger: Ledger, condition: Term, sound: bool, counting: bool = False) -> bool:
        self.canvas.spend(2000)
        op, args = condition
        if op == "and":
            return all(self._derive(ledger, part, sound, counting) for part in args)
        if op in ("some", "or") and any(self._derive(ledger, part, sound) for part in args):
            return True
        claims = _claims(condition)
        if op == "or" and claims:  # the values in between must be ruled out too
            low, high = claims[0].total, -claims[1].total
            listed_ = {claim.total for claim in map(claim_of, args) if claim}
            between = [n for n in range(low, min(high, low + 200)) if n not in listed_]
            claims = [*claims[:2], *[claims[0]._replace(sign="≠", total=n) for n in between]]
            if high > low + 200:
                return False
        if claims and all(ledger.follows(claim, sound) for claim in claims):
            return True
        # "Counting black cells gives 3a + b = 50" states the count as well.
        for measure in ledger.measures() if counting and len(claims) == 1 else ():
            count = equals(total_of(measure), measure.total(ledger.site.region))
            if abs(claims[0].total) == count.total and ledger.follows(claims[0], sound, [count]):
                self.state(ledger, count)
                return True
        return False

    def _gap(self, ledger: Ledger, condition: Term) -> Flaw:
        claim = claim_of(condition)
        if claim is not None and claim.sign == "=" and not claim.modulus and len(claim.form) == 1:
            sizes = {tile.size for tile in ledger.site.tiles if tile.count != 0}
            if claim.form[0][0] == term("sum", ALL, None) and len(sizes) == 1 and not ledger.facts:
                area, size = len(ledger.site.region), min(sizes)
                return Flaw(
                    "false", f"There are {area:,} cells, and each tile covers {size}.", "miscount"
                )
        return Flaw(
            "unjustified", f"This does not follow from the lines before it. {missing(ledger)}"
        )


def missing(ledger: Ledger) -> str:
    """Which part of a count is not there yet, without saying what it would be."""
    if not ledger.facts:
        return "Say what one tile covers."
    if not any(premise.source == "board" for premise in ledger.premises):
        return "Say how many of these cells the board has, and how many tiles there are if that matters."
    return "Check that each kind of tile is described, and that each number you need is stated."


def _on(cells: Region, total: Term) -> int:
    found: int = value(
        total,
        lambda leaf: (
            leaf.args[0]
            if leaf.op == "fixed"
            else leaf.args[1].total(cells)
            if leaf.op == "sum" and leaf.args[1]
            else value(leaf)
        ),
    )
    return found


def _is_value(condition: Term) -> bool:
    return all(
        p.op == "compare" and p.args[0] == "=" and is_constant(p.args[2])
        for p in conjuncts(condition)
    )


def _claims(condition: Term) -> list[Claim]:
    """ "9 or 11" is at least 9, at most 11, and odd."""
    if condition.op != "or":
        return [claim] if (claim := claim_of(condition)) else []
    options = [claim_of(part) for part in condition.args]
    form = options[0].form if options[0] else ()
    totals = [c.total for c in options if c and c.form == form and c.sign == "=" and not c.modulus]
    if len(totals) < len(options):
        return []
    low, high = min(totals), max(totals)
    claims = [Claim(form, "≥", low), Claim(tuple((leaf, -f) for leaf, f in form), "≥", -high)]
    step = gcd(*[total - low for total in totals])
    return [*claims, Claim(form, "=", low, step)] if step > 1 else claims


def _amounts(measures: tuple[Measure, ...], totals: tuple[int, ...]) -> str:
    said = [
        plural(n, m.name) if m.name else f"a total weight of {n:,}"
        for m, n in zip(measures, totals, strict=True)
    ]
    return listed(said, "and") if said else ""
