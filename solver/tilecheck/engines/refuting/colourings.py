"""Try the colourings that people try, and keep the plainest argument that one of them gives."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations

from tilecheck.engines.clock import Exhausted
from tilecheck.engines.refuting import patterns
from tilecheck.engines.refuting.survey import Survey, Surveyor
from tilecheck.engines.refuting.tally import Tally, find_imbalance, find_tally

_MOST_PAIRED = 6  # colours; with more, pairs of them are not compared


def find_colouring(surveyor: Surveyor) -> Tally | None:
    """A count that fails comes before a remainder that fails, and that before marked cells."""
    found = []
    with suppress(Exhausted):
        for tally in _tallies(surveyor):
            if tally.colours is not None:
                return tally
            found.append(tally)
    return min(found, key=_effort_to_read, default=None)


def _tallies(surveyor: Surveyor) -> Iterator[Tally]:
    puzzle = surveyor.puzzle
    tables = [*patterns.familiar(puzzle), *patterns.lattices(patterns.periods(puzzle))]
    for survey in map(surveyor.survey, dict.fromkeys(tables)):
        if (tally := find_imbalance(survey)) is not None:
            yield tally
        cost = 30 + sum(group.size * len(made) for group, made in survey.profiles.items()) / 8
        for scores in _scorings(survey):
            surveyor.effort.spend(cost)
            if (tally := find_tally(survey, scores)) is not None:
                yield tally


def _scorings(survey: Survey) -> Iterator[dict[int, int]]:
    """Count one colour, compare two, or number them all."""
    colours = list(survey.amounts)
    for colour in colours:
        yield {colour: 1}
    if len(colours) <= _MOST_PAIRED:
        for one, other in combinations(colours, 2):
            yield {one: 1, other: -1}
    if len(colours) > 2:
        yield {colour: colour for colour in colours}


def _effort_to_read(tally: Tally) -> tuple[int, ...]:
    stage = 1 if tally.modulus else 2 if tally.is_marking else 0
    spread = len(set(tally.amounts) - {0})
    if stage == 0 and spread > 1 and tally.rule != "exactly":
        stage = 3  # a bound on a difference is no longer a familiar argument
    return stage, spread, len(tally.amounts), tally.modulus
