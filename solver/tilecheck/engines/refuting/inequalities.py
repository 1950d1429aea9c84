"""Ask z3 for scores that the tiles cannot add up to, and then for smaller and fewer ones."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import gcd, lcm

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.encoding import sum_of
from tilecheck.engines.refuting.survey import Survey
from tilecheck.engines.refuting.tally import Tally, find_tally
from tilecheck.engines.z3_runner import find_model

_LARGEST_SCORES = (1, 2, 3, 5, 9)
_MOST_UNDER_A_TILE = 8  # marked cells
_EACH_TRY = 60_000  # units of effort; a try that takes more is given up
_HALVINGS = 4


def find_inequality(survey: Survey, effort: Effort) -> Tally | None:
    """By linear programming, which finds such scores whenever this colouring has any."""
    return _solve(survey, _numbers(survey, "Real"), effort)


def smaller_inequalities(surveys: Sequence[Survey], effort: Effort) -> Iterator[Tally]:
    """Marked cells if possible, or else the least scores. Each is simpler than the one before."""
    for most in range(1, _MOST_UNDER_A_TILE + 1):
        for survey in surveys:
            script = _marks(survey, most)
            if script and (tally := _attempt(survey, script, effort, booleans=True)):
                yield tally
                return
    for largest in _LARGEST_SCORES:
        for survey in surveys:
            script = _numbers(survey, "Int")
            script += [f"(assert (<= (- {largest}) w{c} {largest}))" for c in survey.amounts]
            if tally := _attempt(survey, script, effort):
                yield tally
                yield from _sparser(survey, script, tally, effort)
                return


def _sparser(survey: Survey, script: list[str], best: Tally, effort: Effort) -> Iterator[Tally]:
    """Halve the gap between a sum of the scores' sizes that works and one that did not."""
    script = script + [
        f"(declare-const a{c} Real) (assert (>= a{c} w{c})) (assert (>= a{c} (- w{c})))"
        for c in survey.amounts
    ]
    size, too_small = _total(survey.amounts.items(), "a"), 0
    for _ in range(_HALVINGS):
        goal = (too_small + sum(abs(score) * n for score, n in best.amounts.items())) // 2
        if better := _attempt(survey, [*script, f"(assert (<= {size} {goal}))"], effort):
            yield (best := better)
        else:
            too_small = goal


def _total(amounts: Iterable[tuple[int, int]], letter: str = "w") -> str:
    return sum_of([f"(* {n} {letter}{c})" if n > 1 else f"{letter}{c}" for c, n in amounts])


def _numbers(survey: Survey, sort: str) -> list[str]:
    """A tile scores at most its group's `most`, or 0 if the number of such tiles is not known."""
    script = [f"(declare-const w{colour} {sort})" for colour in survey.amounts]
    capacity = []
    for group, profiles in survey.profiles.items():
        most = "0" if group.number is None else f"most{group.kinds[0]}"
        if group.number is not None:
            script.append(f"(declare-const {most} {sort})")
            capacity.append(f"(* {group.number} {most})")
        script += [f"(assert (<= {_total(Counter(p).items())} {most}))" for p in profiles]
    board = _total(survey.amounts.items())
    return [*script, f"(assert (>= {board} (+ 1 {sum_of(capacity)})))"]


def _marks(survey: Survey, most: int) -> list[str]:
    """No tile covers more than `most` marked cells, and there are too many for that."""
    if most >= min(group.size for group in survey.profiles) and most > 1:
        return []

    def compare(sense: str, amounts: dict[int, int], bound: int) -> str:
        numbers, names = " ".join(map(str, amounts.values())), " ".join(f"w{c}" for c in amounts)
        return f"(assert ((_ {sense} {bound} {numbers}) {names}))"

    tiles = sum(group.number or 0 for group in survey.profiles if group.counted)
    tiles += max((survey.free_area // g.size for g in survey.profiles if not g.counted), default=0)
    script = [f"(declare-const w{colour} Bool)" for colour in survey.amounts]
    for profiles in survey.profiles.values():
        script += [compare("pble", Counter(profile), most) for profile in profiles]
    return [*script, compare("pbge", survey.amounts, most * tiles + 1)]


def _attempt(
    survey: Survey, script: list[str], effort: Effort, booleans: bool = False
) -> Tally | None:
    effort.spend(0)
    with suppress(Exhausted):
        return _solve(survey, script, Effort(_EACH_TRY, effort), booleans)
    return None


def _solve(
    survey: Survey, script: list[str], effort: Effort, booleans: bool = False
) -> Tally | None:
    if (model := find_model("\n".join(script), effort, booleans)) is None:
        return None
    values = {colour: model.get(f"w{colour}", Fraction(0)) for colour in survey.amounts}
    scale = lcm(*(value.denominator for value in values.values()))
    common = gcd(*(int(scale * value) for value in values.values())) or 1
    return find_tally(survey, {c: int(scale * value) // common for c, value in values.items()})
