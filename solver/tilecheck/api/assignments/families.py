"""Try a claim about every size on its first boards. Only a proof can show that it is true."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from tilecheck.api.assignments.methods import Flaw
from tilecheck.api.assignments.traits import Traits
from tilecheck.api.running import board_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import listed
from tilecheck.grading.for_all.examples import Example, in_order, smallest
from tilecheck.kernel.for_all.arithmetic import Undecided

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.grading.for_all.claims import ForAll
    from tilecheck.grading.questions import Question

SIZES = 16
HOLES = 12  # choices of the missing cells, for each size
MAX_CELLS = 400
ALWAYS = 4  # sizes or terms that are tried though they pass these limits
MAX_COLUMNS = 60  # of a strip


def flaws_of(
    question: Question, claim: ForAll, clock: Clock
) -> Iterator[tuple[Flaw, Traits | None]]:
    """Each with the board that shows it, if there is one."""
    usable = {"cases"} if claim.is_recurrence else _methods(question, claim)
    for key, named in (("require", question.require), ("allow", question.allow)):
        if named - usable if key == "require" else named and named.isdisjoint(usable):
            cause = f"{listed(sorted(named - usable), 'and')} cannot prove this claim"
            yield Flaw("fault", key, cause, f"choose from {listed(sorted(usable), 'and')}"), None
    if claim.is_recurrence:
        yield from ((flaw, None) for flaw in islice(_in_counts(question, claim, clock), 1))
        return
    for key, each in [("claim", claim), *(("lemmas", lemma) for lemma in claim.lemmas)]:
        if next(_examples(each), None) is None:
            yield Flaw("unknown", key, "no board is small enough to try", "use smaller ones"), None
        for example in _examples(each):
            traits = Traits(board_of(example), question.entries, clock)
            if (verdict := traits.proved()) != (
                "tileable" if example.meets(each.tileable) else "untileable"
            ):
                what = "the claim" if key == "claim" else "an earlier result"
                cause = f"{what} is false: {example} is {verdict}"
                yield (
                    Flaw("fault", key, cause, "correct it, or leave out such sizes with for"),
                    traits,
                )
                break


def _methods(question: Question, claim: ForAll) -> set[str]:
    found = {"area", "colouring", "marking", "weights"} if False in claim.directions else set()
    if True in claim.directions:
        found |= {"drawing", "parts", "symmetry"} | ({"induction"} if claim.letters else set())
        found |= {"tour"} if not claim.letters and DOMINOES[0] in question.tiles else set()
    return found


def _examples(claim: ForAll) -> Iterator[Example]:
    family = claim.family
    for number, size in enumerate(islice(in_order(family, family.domain), SIZES)):
        if number >= ALWAYS and len(size.cells) > MAX_CELLS:
            return
        when = family.domain & Example(family, {x: size.values[x] for x in claim.letters}).exactly
        for _ in range(HOLES):
            if (example := smallest(family, when)) is None:
                break
            yield example
            when &= ~example.exactly


def _in_counts(question: Question, claim: ForAll, clock: Clock) -> Iterator[Flaw]:
    wanted = claim.recurrence(question.tiles)
    mend = "tilecheck recurrence gives the true one"
    try:
        for n, value in wanted.values:
            if (real := wanted.term(n)) != value:
                yield Flaw("fault", "claim", f"the claim is false: term {n} is {real}", mend)
        beyond = (MAX_COLUMNS - wanted.extra) // wanted.stride
        for n in range(wanted.since, max(beyond, wanted.since + ALWAYS)):
            clock.check()
            if sum(weight * wanted.term(n - back) for back, weight in enumerate(wanted.weights)):
                yield Flaw("fault", "claim", f"the claim is false: it fails first at {n}", mend)
    except Undecided:
        yield Flaw("unknown", "board", "the strips could not be counted", "use smaller ones")
