"""What the student has established about a count, and what follows from that alone.

The unknowns are the numbers of tiles of each sort. The sorts are all that the student's own facts
about one tile leave open, and the board is known only through the totals that they have stated.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from tilecheck.grading.language.terms import Term, has, parts_of, term
from tilecheck.grading.proofs.claims import (
    Claim,
    equals,
    measures_in,
    on_one_tile,
    total_of,
)
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.linear import Row, clash_in_remainder, clash_in_size
from tilecheck.grading.proofs.measures import Measure, Site, Sort, groups_of, thinkable_sorts

MAX_PREMISES = 60  # different totals and equations in one count
MAX_MODULUS = 200

_FINE = 10**9  # "more than" by any amount that equations of this size could leave
_MOST_SUBSETS = 100

Clash = Literal["clash", "unspoken"]


Source = Literal["given", "board", "derived", "step"]


class Premise(NamedTuple):
    """A "given" comes from the question. A "step" supports others, and ends no proof itself."""

    claim: Claim
    source: Source
    sound: bool = True


@dataclass
class Ledger:
    """`facts` hold of every tile, each with whether it is true.

    Each of `denials` is some claims that are not all true of the board. Each of `remarks` is a
    number, and the modulus by which the proof has taken its remainder.
    """

    site: Site
    spend: Callable[[int], None]
    facts: list[tuple[Term, bool]] = field(default_factory=list)
    premises: list[Premise] = field(default_factory=list)
    denials: list[tuple[Claim, ...]] = field(default_factory=list)
    remarks: set[tuple[object, int]] = field(default_factory=set)
    summed: bool = False  # by a remark such as "a sum of 25 odd numbers is odd", or "no solution"

    def __post_init__(self) -> None:
        self.area = Measure(((1, self.site.region),))
        for kind, tile in enumerate(self.site.tiles):
            if tile.count:
                groups = frozenset(
                    group for group in groups_of(self.site.tiles) if group[0] == kind
                )
                self.add(equals(term("sum", term("group", groups), None), tile.count), "given")

    def add(self, claim: Claim, source: Source, sound: bool = True) -> None:
        premise = Premise(claim, source, sound)
        if claim.sign != "≠" and claim.form and premise not in self.premises:
            if len(self.premises) == MAX_PREMISES:
                raise Beyond(f"The count uses more than {MAX_PREMISES} totals and equations.")
            self.premises.append(premise)

    def forget_cells(self) -> None:
        """For a new colouring. What is known of the numbers of tiles, and the area, stays."""
        self.facts = [fact for fact in self.facts if self.is_plain(fact[0])]
        self.denials = []
        self.premises = [p for p in self.premises if self.is_plain(*dict(p.claim.form))]

    def is_area(self, measure: Measure) -> bool:
        return [w for w, cells in measure.classes if cells >= self.site.region] == [1]

    def is_plain(self, *trees: Term) -> bool:
        return all(map(self.is_area, measures_in(*trees)))

    def follows(self, claim: Claim, sound: bool, also: Sequence[Claim] = ()) -> bool:
        """Whether it follows from some premises that do not yet contradict each other.

        Once they do, anything would follow, and a wrong line would pass for a consequence.
        """
        known = [p.claim for p in self.premises if p.sound or not sound] + list(also)
        if all(
            leaf.args[1] is None or self.is_area(leaf.args[1]) for leaf, _ in claim.form
        ):  # the number of tiles needs no word about the area
            known.append(equals(total_of(self.area), len(self.site.region)))
        *rows, goal = self.rows([*known, claim], sound)
        whole = bool(claim.modulus) or claim.sign == "≠"
        denials = [goal] if claim.sign == "≠" else _denials(goal)
        self.spend(len(denials) * len(goal.coefficients) * len(rows) ** 2)
        return any(
            all(_refuted((*subset, denial), whole) for denial in denials)
            for subset in _consistent(tuple(dict.fromkeys(rows)), whole)
        )

    def clash(self, sound: bool) -> Clash | None:
        """ "unspoken" if the numbers clash only by a remainder that the proof does not point out."""
        premises = [p for p in self.premises if (p.sound or not sound) and p.source != "step"]
        rows = self.rows([p.claim for p in premises], sound)
        denied = (all(self.follows(claim, sound) for claim in each) for each in self.denials)
        if any(denied):
            return "clash"
        if clash_in_size(rows):
            return "clash" if self._sums_clash(premises) else "unspoken"
        if not clash_in_remainder(rows):
            return None
        return "clash" if self._is_pointed_out(premises, rows) else "unspoken"

    def _sums_clash(self, premises: Sequence[Premise]) -> bool:
        """If the proof says what the tiles cover in all, that must be what the board contradicts.

        Otherwise "at most 9, but the board has 9" would pass, on the strength of the other lines.
        """
        coloured = not all(map(self.is_area, self.measures()))
        sums = [
            p.claim
            for p in premises
            if p.source == "derived"
            and all(leaf.args[0] == ALL and leaf.args[1] for leaf, _ in p.claim.form)
        ]
        if all(coloured and self.is_plain(*dict(claim.form)) for claim in sums):
            return True
        claims = sums + [p.claim for p in premises if p.source == "board"]
        return bool(_refuted(Ledger(self.site, self.spend).rows(claims, True), whole=True))

    def _is_pointed_out(self, premises: Sequence[Premise], rows: Sequence[Row]) -> bool:
        """Whether the proof has itself drawn the remainder by which the totals clash."""
        stated = [(p, row) for p, row in zip(premises, rows, strict=True) if p.source != "given"]
        moduli = {
            p.args[2].args[0] for f, _ in self.facts for p in parts_of(f) if p.op == "congruent"
        }
        if self.summed or any(modulus in moduli for _, modulus in self.remarks):
            return True
        # One total, against what each tile covers.
        sized = any(self.is_plain(fact) for fact, _ in self.facts)
        for (claim, source, _), row in stated:
            plain = sized and self.is_plain(*dict(claim.form))
            if (source == "derived" or claim.modulus or moduli or plain) and clash_in_remainder(
                (row,)
            ):
                return True
            if any(clash_in_remainder((weak,)) for weak in self._as_remarked(row)):
                return True
        # Two totals, by their remainders alone, unless the proof has added up something else.
        forms = [dict(p.claim.form) for p in premises if p.source == "derived"]
        astray = any(leaf.args[1] is not None for form in forms for leaf in form)
        weak_rows = [] if astray else [weak for row in rows for weak in self._as_remarked(row)]
        if len({abs(row.total) for row in weak_rows}) > 1 and clash_in_remainder(tuple(weak_rows)):
            return True
        # A remainder that has been derived, against the totals, with no more help from the tiles.
        exact = [(f, true) for f, true in self.facts if true and _is_exact(f)]
        bare = Ledger(self.site, self.spend, exact).rows([p.claim for p in premises], True)
        if clash_in_remainder(bare) and any(row.modulus for row in bare):
            return True
        # Equations for the numbers of tiles, with a remark on one of them.
        of_tiles = [
            (p, row) for p, row in stated if all(leaf.args[1] is None for leaf, _ in p.claim.form)
        ]
        remarked = any(row.modulus or self._as_remarked(row) for _, row in of_tiles)
        return remarked and bool(clash_in_remainder(tuple(row for _, row in of_tiles)))

    def _as_remarked(self, row: Row) -> list[Row]:
        """What is left of an equation if only a remark about its total is kept."""
        moduli = [modulus for about, modulus in self.remarks if about == abs(row.total)]
        return [row._replace(modulus=m) for m in moduli if not row.at_least and not row.modulus]

    def rows(self, claims: Sequence[Claim], sound: bool) -> tuple[Row, ...]:
        facts = tuple(dict.fromkeys(fact for fact, true in self.facts if true or not sound))
        leaves = [leaf for claim in claims for leaf, _ in claim.form]
        measures = measures_in(*facts, *leaves)
        sorts = len(thinkable_sorts(self.site, measures))
        self.spend(sorts * sum(len(list(parts_of(tree))) for tree in facts))
        self.spend(len(_sorts(self.site, facts, measures)) * len(claims) ** 3)
        return tuple([_row(self.site, facts, measures, claim) for claim in claims])

    def says_something(self) -> bool:
        """Whether the true facts about one tile rule out anything that its size does not."""
        facts = tuple(dict.fromkeys(fact for fact, true in self.facts if true))
        measures = measures_in(*facts)
        return len(_sorts(self.site, facts, measures)) < len(thinkable_sorts(self.site, measures))

    def measures(self) -> tuple[Measure, ...]:
        claims = [p.claim for p in self.premises] + [c for each in self.denials for c in each]
        leaves = [leaf for claim in claims for leaf, _ in claim.form]
        return measures_in(*[fact for fact, _ in self.facts], *leaves)


@lru_cache(maxsize=256)
def _sorts(site: Site, facts: tuple[Term, ...], measures: tuple[Measure, ...]) -> list[Sort]:
    found = list(thinkable_sorts(site, measures))
    for fact in facts:
        found = [sort for sort in found if on_one_tile(fact, sort, measures)]
    return found


@lru_cache(maxsize=1024)
def _row(site: Site, facts: tuple[Term, ...], measures: tuple[Measure, ...], claim: Claim) -> Row:
    coefficients = [
        sum([factor * on_one_tile(leaf, sort, measures) for leaf, factor in claim.form])
        for sort in _sorts(site, facts, measures)
    ]
    return Row(tuple(coefficients), claim.total, claim.sign == "≥", claim.modulus)


def _denials(row: Row) -> list[Row]:
    """The ways for it to fail."""
    coefficients, total, at_least, modulus = row
    if modulus > MAX_MODULUS:
        raise Beyond(f"Remainders are checked only up to a modulus of {MAX_MODULUS}.")
    if modulus:
        return [row._replace(total=total + shift) for shift in range(1, modulus)]
    if at_least:
        return [Row(tuple([-a for a in coefficients]), 1 - total, True)]
    return [Row(tuple([s * a for a in coefficients]), s * total + 1, True) for s in (_FINE, -_FINE)]


def _refuted(rows: tuple[Row, ...], whole: bool) -> tuple[object, ...] | None:
    return clash_in_size(rows) or (clash_in_remainder(rows) if whole else None)


def _consistent(rows: tuple[Row, ...], whole: bool) -> Iterator[tuple[Row, ...]]:
    """The largest subsets that have a solution, by dropping a member of each clash in turn."""
    waiting, seen = [rows], {rows}
    for subset in waiting:  # the list grows as it is walked
        clash = _refuted(subset, whole)
        if clash is None:
            yield subset
            continue
        for i in (i for i, multiplier in enumerate(clash) if multiplier):
            if (smaller := subset[:i] + subset[i + 1 :]) not in seen:
                if len(seen) > _MOST_SUBSETS * len(rows):
                    raise Beyond("Too many of the totals contradict each other to check this.")
                seen.add(smaller)
                waiting.append(smaller)


def _is_exact(fact: Term) -> bool:
    """Whether it leaves some tiles no choice, as in "the square covers 2"."""
    chosen = fact.op == "or" and fact.args[0].op == "not"
    return not has(fact.args[1] if chosen else fact, "or", "some", "congruent")
