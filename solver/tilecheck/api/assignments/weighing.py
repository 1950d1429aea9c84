"""Whether weights exist at all. The engines only look for them, and may give up."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tilecheck.api.assignments.traits import Undecided
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.encoding import sum_of
from tilecheck.engines.refuting import area, arguments, patterns
from tilecheck.engines.refuting.inequalities import find_inequality
from tilecheck.engines.refuting.moduli import find_remainder
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.engines.refuting.survey import Survey, Surveyor
from tilecheck.engines.refuting.tally import Tally
from tilecheck.engines.z3_runner import find_model

MAX_CELLS = 400  # for showing that there are none; flint's normal form cannot be interrupted
_QUICK_CELLS = 150
_FIRST_LOOK = 3_000_000  # units of effort


def has_weights(puzzle: Puzzle, clock: Clock) -> bool:
    """An inequality exists unless a fractional tiling does; a modulus, unless a signed one."""
    if area.find_plain_obstacle(puzzle):
        return True
    if puzzle.area > _QUICK_CELLS and _first_look(puzzle, clock):
        return True
    surveyor = _surveyor(puzzle, clock)
    return _has_inequality(surveyor) or bool(find_remainder(_each_cell(surveyor), surveyor.effort))


def has_marking(puzzle: Puzzle, clock: Clock) -> bool:
    """A lower bound on the marked cells is an upper bound on the others, so that is not tried."""
    if area.find_plain_obstacle(puzzle):
        return True
    if (tally := _first_look(puzzle, clock)) and set(tally.amounts) <= {0, 1}:
        return True
    surveyor = _surveyor(puzzle, clock)
    survey, effort = _each_cell(surveyor), surveyor.effort
    scripts = [_too_many(survey)] if _has_inequality(surveyor) else []
    if find_remainder(survey, effort):
        largest = max(group.size for group in survey.profiles)
        scripts += [_wrong_remainder(survey, modulus) for modulus in range(2, largest + 1)]
    marks = [f"(declare-const m{c} Int) (assert (<= 0 m{c} 1))" for c in survey.amounts]
    return any(find_model("\n".join([*marks, *each]), effort) is not None for each in scripts)


def _first_look(puzzle: Puzzle, clock: Clock) -> Tally | None:
    with suppress(Exhausted):
        effort = Effort(_FIRST_LOOK, clock)
        found = arguments.find_familiar(puzzle, effort) or arguments.find_unfamiliar(puzzle, effort)
        return found.tally if found else None
    return None


def _surveyor(puzzle: Puzzle, clock: Clock) -> Surveyor:
    if puzzle.area > MAX_CELLS:
        raise Undecided(f"no weights were found, and they can be ruled out up to {MAX_CELLS} cells")
    return Surveyor(puzzle, Effort(math.inf, clock))


def _each_cell(surveyor: Surveyor) -> Survey:
    return surveyor.survey(patterns.lattice(surveyor.puzzle.rows, surveyor.puzzle.columns))


def _has_inequality(surveyor: Surveyor) -> bool:
    survey = surveyor.survey(patterns.orbits(surveyor.puzzle))
    return find_inequality(survey, surveyor.effort) is not None


def _marked(cells: Iterable[int]) -> str:
    return sum_of([f"m{cell}" for cell in cells])


def _too_many(survey: Survey) -> Iterator[str]:
    """The tiles whose number is not known cover at most a `share` of marked cells."""
    yield "(declare-const share Real)"
    unknown = any(group.number is None for group in survey.profiles)
    capacity = [f"(* {survey.free_area} share)"] * unknown
    for n, (group, tiles) in enumerate(survey.profiles.items()):
        most = f"(* {group.size} share)" if group.number is None else f"most{n}"
        if group.number is not None:
            yield f"(declare-const {most} Int)"
            capacity.append(f"(* {group.number} {most})")
        yield from (f"(assert (<= {_marked(tile)} {most}))" for tile in tiles)
    yield f"(assert (> {_marked(survey.amounts)} {sum_of(capacity)}))"


def _wrong_remainder(survey: Survey, modulus: int) -> Iterator[str]:
    """The tiles of a group leave one remainder, which is 0 if their number is not known."""
    expected = []
    for n, (group, tiles) in enumerate(survey.profiles.items()):
        yield f"(declare-const r{n} Int) (assert (<= 0 r{n} {(modulus - 1) * bool(group.number)}))"
        expected.append(f"(* {group.number or 0} r{n})")
        for tile in tiles:
            ways = (f"(= {_marked(tile)} (+ r{n} {k}))" for k in range(0, group.size + 1, modulus))
            yield f"(assert (or {' '.join(ways)}))"
    gap = f"(- {_marked(survey.amounts)} {sum_of(expected)})"
    yield f"(assert (distinct (mod {gap} {modulus}) 0))"
