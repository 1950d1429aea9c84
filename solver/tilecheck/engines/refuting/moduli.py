"""Find scores whose remainders rule a tiling out, for any modulus, prime or not.

Write each tile as a vector: the cells that it covers of each colour, and 1 for its group. A tiling
makes the board's vector a whole-number sum of these. In a basis of their lattice, such as the
Hermite normal form, the board's coordinates are then whole. Reading off one that is a fraction is
a linear map, whole on every tile and not on the board. Its denominator is the modulus.

If the board is not even a rational sum of tiles, this may find nothing, but an inequality exists.
"""

from collections import Counter
from math import gcd, lcm

from flint import fmpq_mat, fmpz_mat

from tilecheck.engines.clock import Effort
from tilecheck.engines.refuting.survey import Survey
from tilecheck.engines.refuting.tally import Tally, find_tally


def find_remainder(survey: Survey, effort: Effort) -> Tally | None:
    column = {colour: place for place, colour in enumerate(survey.amounts)}
    known = [group for group in survey.profiles if group.number is not None]
    board = [*survey.amounts.values(), *(group.number or 0 for group in known)]
    tiles = []
    for group, profiles in survey.profiles.items():
        for profile in profiles:
            tiles.append([0] * len(column) + [int(group == other) for other in known])
            for colour in profile:
                tiles[-1][column[colour]] += 1
    basis = _basis(tiles, effort)
    pivots = [next(place for place, entry in enumerate(row) if entry) for row in basis]
    if all(row[place] == 1 for row, place in zip(basis, pivots, strict=True)):
        return None
    inverse = fmpq_mat([[row[place] for place in pivots] for row in basis]).inv()
    coordinates = fmpq_mat([[board[place] for place in pivots]]) * inverse
    found = []
    for i in range(len(basis)):
        if coordinates[0, i].q != 1:
            values = {place: inverse[j, i] for j, place in enumerate(pivots)}
            modulus = lcm(*(int(value.q) for value in values.values()))
            scores = {c: int((values[p] * modulus).p) for c, p in column.items() if p in values}
            if (tally := find_tally(survey, scores)) is not None:
                found.append(_plainest(survey, scores, tally))
    return min(found, key=lambda tally: (tally.modulus, len(tally.amounts)), default=None)


def _basis(vectors: list[list[int]], effort: Effort) -> list[list[int]]:
    """A batch at a time, since flint cannot be interrupted and is slow on tall matrices."""
    basis: list[list[int]] = []
    width = len(vectors[0])
    batch = max(width, 32)
    for start in range(0, len(vectors), batch):
        effort.spend(width**2 / 2 + width**3 / 100)
        rows = fmpz_mat(basis + vectors[start : start + batch]).hnf().tolist()
        basis = [[int(entry) for entry in row] for row in rows if any(row)]
    return basis


def _plainest(survey: Survey, scores: dict[int, int], tally: Tally) -> Tally:
    """The scores as remainders, shifted and scaled to be as small as they can be."""
    if not (modulus := tally.modulus):
        return tally
    weight: Counter[int] = Counter()
    for colour, number in survey.amounts.items():
        weight[scores.get(colour, 0) % modulus] += number
    choices = sorted(
        (sum((factor * (s - shift)) % modulus * n for s, n in weight.items()), factor, shift)
        for factor in range(1, min(modulus, 12))
        for shift in {0, *weight}
    )
    for _, factor, shift in choices:
        plain = {c: factor * (scores.get(c, 0) - shift) % modulus for c in survey.amounts}
        common = gcd(*plain.values()) or 1
        if better := find_tally(survey, {colour: s // common for colour, s in plain.items()}):
            return better
    return tally
