"""What the student has established about a count, and what follows from that alone.

The unknowns are the numbers of tiles of each sort. The sorts are all that the student's own facts
about one tile leave open, and the board is known only through the totals that they have stated.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from tilecheck.grading.language.terms import Term, parts_of, term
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

    def without_colour_counts(self) -> "Ledger":
        """What is left to go on when the tiles are added up."""
        kept = [
            p for p in self.premises if p.source != "board" or self.is_plain(*dict(p.claim.form))
        ]
        return Ledger(self.site, self.spend, self.facts, kept)

    def follows(self, claim: Claim, sound: bool, also: Sequence[Claim] = ()) -> bool:
        """Whether it follows from some premises that do not yet contradict each other.

        Once they do, anything would follow, and a wrong line would pass for a consequence.
        """
        known = [p.claim for p in self.premises if p.sound or not sound] + list(also)
        # The number of tiles needs no word about the area.
        if all(leaf.args[1] is None or self.is_area(leaf.args[1]) for leaf, _ in claim.form):
            known.append(equals(total_of(self.area), len(self.site.region)))
        *rows, goal = self.rows([*known, claim], sound)
        whole = bool(claim.modulus) or claim.sign == "≠"
        denials = [goal] if claim.sign == "≠" else _denials(goal)
        self.spend(len(denials) * len(goal.coefficients) * len(rows) ** 2)
        return any(
            all(refuted((*subset, denial), whole) for denial in denials)
            for subset in _consistent(tuple(dict.fromkeys(rows)), whole)
        )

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
    return row_of(claim, _sorts(site, facts, measures), measures)


def row_of(claim: Claim, sorts: Iterable[Sort], measures: tuple[Measure, ...]) -> Row:
    """The claim, with the number of tiles of each sort as an unknown."""
    coefficients = [
        sum([factor * on_one_tile(leaf, sort, measures) for leaf, factor in claim.form])
        for sort in sorts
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


def refuted(rows: tuple[Row, ...], whole: bool) -> tuple[object, ...] | None:
    return clash_in_size(rows) or (clash_in_remainder(rows) if whole else None)


def _consistent(rows: tuple[Row, ...], whole: bool) -> Iterator[tuple[Row, ...]]:
    """The largest subsets that have a solution, by dropping a member of each clash in turn."""
    waiting, seen = [rows], {rows}
    for subset in waiting:  # the list grows as it is walked
        clash = refuted(subset, whole)
        if clash is None:
            yield subset
            continue
        for i in (i for i, multiplier in enumerate(clash) if multiplier):
            if (smaller := subset[:i] + subset[i + 1 :]) not in seen:
                if len(seen) > _MOST_SUBSETS * len(rows):
                    raise Beyond("Too many of the totals contradict each other to check this.")
                seen.add(smaller)
                waiting.append(smaller)
