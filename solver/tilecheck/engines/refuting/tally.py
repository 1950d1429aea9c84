"""The argument behind every colouring: count one thing by tiles and by cells, and compare.

Each cell has a score, such as 1 if it is black and otherwise 0. A tiling makes the tiles' scores
add up to the board's. What each tile can score may rule that out, by size or by remainder. This
is the kernel's weights rule in the form that people use, with the number of tiles in place of a
constant that is folded into every weight.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd
from typing import Literal

from tilecheck.board.cells import Cell, Placement
from tilecheck.engines.refuting.patterns import Table, at, shortest
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.engines.refuting.survey import Group, Survey
from tilecheck.kernel import Weights

Rule = Literal["exactly", "at most", "at least", "remainder"]


@dataclass(frozen=True)
class Tally:
    """The tiles score `expected` in the sense of `rule`, and the board does not.

    `amounts` counts the cells with each score, and `samples` has a tile for each score that a
    group can make. `colours` is given if every tile covers equally many cells of each of these
    colours, which is then the better way to say it.
    """

    table: Table
    amounts: dict[int, int]
    samples: dict[Group, dict[int, Placement]]
    rule: Rule
    expected: Fraction
    free_area: int
    modulus: int = 0
    colours: Survey | None = None

    @property
    def total(self) -> int:
        return sum(score * number for score, number in self.amounts.items())

    @property
    def density(self) -> Fraction:
        """The bound on the unlimited tiles' score for each cell that they cover."""
        return _density(self.samples, 1 if self.total > self.expected else -1)

    @property
    def is_marking(self) -> bool:
        """No tile covers two of the cells that score."""
        most = max(max(scores) for scores in self.samples.values())
        return self.rule == "at most" and set(self.amounts) <= {0, 1} and most == 1


def find_tally(survey: Survey, scores: Mapping[int, int]) -> Tally | None:
    """The contradiction that follows from giving each colour its score, if one does."""
    samples: dict[Group, dict[int, Placement]] = {}
    for group, profiles in survey.profiles.items():
        seen = samples[group] = {}
        for profile, tile in profiles.items():
            seen.setdefault(sum([scores.get(colour, 0) for colour in profile]), tile)
    total = sum(scores.get(colour, 0) * number for colour, number in survey.amounts.items())
    least, most = (_bound(samples, survey.free_area, sign) for sign in (-1, 1))
    rule: Rule
    modulus = 0
    if least <= total <= most:
        known = [(g.number, min(made)) for g, made in samples.items() if g.number is not None]
        rule, expected = "remainder", Fraction(sum(number * score for number, score in known))
        step = gcd(*(s - min(m) * (g.number is not None) for g, m in samples.items() for s in m))
        failing = [m for m in _prime_powers(step) if (total - expected) % m]
        if not failing:
            return None
        modulus = min(failing)
    elif all(len(made) == 1 for made in samples.values()) and least == most:
        rule, expected = "exactly", most
    else:
        rule, expected = ("at most", most) if total > most else ("at least", least)
    amounts: dict[int, int] = {}
    for colour, number in survey.amounts.items():
        score = scores.get(colour, 0)
        amounts[score] = amounts.get(score, 0) + number
    table = shortest(tuple(tuple([scores.get(c, 0) for c in row]) for row in survey.table))
    samples = {group: dict(sorted(made.items())) for group, made in samples.items()}
    return Tally(table, amounts, samples, rule, expected, survey.free_area, modulus)


def find_imbalance(survey: Survey) -> Tally | None:
    """For a colouring of which every tile covers equally many cells of each colour."""
    colours = sorted({colour for row in survey.table for colour in row})
    for group, profiles in survey.profiles.items():
        if list(profiles) != [tuple(sorted(colours * (group.size // len(colours))))]:
            return None
    if len(colours) > 2:  # of two colours, the first is black
        colours.sort(key=lambda colour: survey.amounts.get(colour, 0))
    tally = find_tally(survey, {colours[0]: 1, colours[-1]: -1})
    return None if tally is None else replace(tally, colours=survey)


def _prime_powers(number: int) -> list[int]:
    """Those that divide it. A large factor is left whole, which serves as well."""
    found = []
    for prime in range(2, min(number, 1000) + 1):
        power = 1
        while number % prime == 0:
            number //= prime
            power *= prime
            found.append(power)
    return found + [number] * (number > 1)


def _density(samples: Mapping[Group, Mapping[int, Placement]], sign: int) -> Fraction:
    """The greatest score for each cell that an unlimited tile makes, or with sign -1 the least."""
    free = [
        Fraction(sign * s, g.size) for g, made in samples.items() if not g.counted for s in made
    ]
    return sign * max(free, default=Fraction(0))


def _bound(samples: Mapping[Group, Mapping[int, Placement]], free_area: int, sign: int) -> Fraction:
    best = max if sign > 0 else min
    counted = sum((g.number or 0) * best(made) for g, made in samples.items() if g.counted)
    return counted + free_area * _density(samples, sign)


def weights_of(tally: Tally, puzzle: Puzzle) -> Weights:
    """A cell weighs its score less the unlimited tiles' score for each cell, in whole numbers.

    A counted kind weighs what brings its extreme tile to 0.
    """
    sign = 1 if tally.total > tally.expected and not tally.modulus else -1
    best = max if sign > 0 else min
    if tally.modulus:
        free = [(g, min(made)) for g, made in tally.samples.items() if not g.counted]
        each = next((Fraction(s % tally.modulus, g.size) for g, s in free), Fraction(0))
    else:
        each = tally.density
    modulus = tally.modulus * each.denominator

    def weight(score: int, cells: int) -> int:
        return int(sign * (each * cells - score) * each.denominator)

    def reduced(number: int) -> int:
        return number % modulus if modulus else number

    of_score = {score: reduced(weight(score, 1)) for score in tally.amounts}
    classes: dict[int, list[Cell]] = {}
    for cell in puzzle.cells(puzzle.bare):
        classes.setdefault(of_score[at(tally.table, cell)], []).append(cell)
    kinds = [
        (group.kinds[0], reduced(-weight(best(made), group.size)))
        for group, made in tally.samples.items()
        if group.counted
    ]
    return Weights(
        tuple((number, tuple(classes[number])) for number in sorted(classes) if number),
        modulus or None,
        tuple((kind, number) for kind, number in kinds if number),
    )
