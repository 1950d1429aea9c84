"""Search for weights where no familiar colouring works: periodic, then symmetric, then any."""

from contextlib import suppress

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.refuting import patterns
from tilecheck.engines.refuting.inequalities import find_inequality, smaller_inequalities
from tilecheck.engines.refuting.moduli import find_remainder
from tilecheck.engines.refuting.survey import Survey, Surveyor
from tilecheck.engines.refuting.tally import Tally

_PERIODS = (1, 2, 3, 4, 5, 6, 8)
_MOST_CELLS = 10_000  # for a weight on each cell
_MOST_FOR_REMAINDERS = 200  # colours; flint's normal form takes about a second with this many
_MOST_TO_SHRINK = 250  # colours
_EACH_PERIOD = 20_000  # units of effort
_TO_SHRINK = 600_000


def find_weights(surveyor: Surveyor) -> Tally | None:
    """A weight for each cell can do whatever a period can, so that decides whether to look."""
    puzzle, effort = surveyor.puzzle, surveyor.effort
    whole: list[Survey] = []
    if puzzle.area <= _MOST_CELLS and puzzle.rows * puzzle.columns <= 20 * _MOST_CELLS:
        tables = [patterns.orbits(puzzle), patterns.lattice(puzzle.rows, puzzle.columns)]
        whole = [surveyor.survey(table) for table in dict.fromkeys(tables)]
    lengths = sorted({*_PERIODS, *patterns.periods(puzzle)})
    periodic = [
        table
        for table in patterns.lattices(lengths)
        if (len(table) == len(table[0]) or min(len(table), len(table[0])) <= 2)
        and 2 * len(table) <= puzzle.rows + 1
        and 2 * len(table[0]) <= puzzle.columns + 1
    ]

    found = []
    few = bool(whole) and puzzle.area <= _MOST_FOR_REMAINDERS
    if not few or find_remainder(whole[-1], effort):
        for survey in (*map(surveyor.survey, periodic), *whole):
            if len(survey.amounts) <= _MOST_FOR_REMAINDERS and (
                tally := find_remainder(survey, effort)
            ):
                found.append(tally)
                break
    if not (found and len(found[0].amounts) == 2):
        with suppress(*[Exhausted] * bool(found)):
            found += _inequalities(surveyor, periodic, whole)
    return min(found, key=lambda tally: max(tally.amounts) - min(tally.amounts), default=None)


def _inequalities(
    surveyor: Surveyor, periodic: list[patterns.Table], whole: list[Survey]
) -> list[Tally]:
    """Averaging over the symmetries keeps an inequality, so symmetric weights lose nothing."""
    effort = surveyor.effort
    small = bool(whole) and len(whole[0].amounts) <= _MOST_TO_SHRINK
    rough = find_inequality(whole[0], effort) if small else None
    if small and rough is None:
        return []
    surveys = [survey for survey in whole if len(survey.amounts) <= _MOST_TO_SHRINK]
    for survey in map(surveyor.survey, periodic):
        with suppress(Exhausted):
            if (tally := find_inequality(survey, Effort(_EACH_PERIOD, effort))) is not None:
                rough, surveys = tally, [survey, *surveys]
                break
    if rough is None and whole:
        rough = find_inequality(whole[0], effort)
    if rough is None:
        return []
    with suppress(Exhausted):  # an allowance of its own, so that a proof in hand is never lost
        for smaller in smaller_inequalities(surveys, Effort(_TO_SHRINK, effort.clock)):
            rough = smaller
    return [rough]
