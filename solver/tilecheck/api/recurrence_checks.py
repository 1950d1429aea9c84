"""Hold someone's recurrence against the true one, for every length."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, product
from typing import TYPE_CHECKING

from tilecheck.api.words import algebra
from tilecheck.api.words.numbers import fraction, shortened
from tilecheck.board.reading.recurrences import Claim
from tilecheck.errors import TooLarge, Unreadable, plural

if TYPE_CHECKING:
    from tilecheck.engines.strips.deriving import Strip

MAX_CELLS = 200_000


@dataclass(frozen=True)
class RecurrenceCheck:
    """`claim` is the recurrence as it was read. `fails_at` is the first wrong index, if any."""

    claim: str
    fails_at: int | None
    text: str

    @property
    def holds(self) -> bool:
        return self.fails_at is None

    def __str__(self) -> str:
        return f"{self.claim}\n{self.text}"


def check(claim: Claim, strip: Strip, strides: list[int]) -> RecurrenceCheck:
    """What the claim leaves open is read in each likely way, and the best reading is kept."""
    starts = [dict(zip(count(first, claim.step), claim.listed)) for first in (0, claim.step)]
    readings, refusals = [], []
    for stride, values in product(strides, starts if claim.listed else [claim.values]):
        try:
            readings.append(_read_as(claim, values, strip, stride))
        except Unreadable as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return max(readings, key=lambda reading: reading[0])[1]


def check_length(rows: int, columns: int, place: str) -> None:
    """Every term up to the last is worked out, which takes time as the square of this."""
    if rows * columns > MAX_CELLS:
        cause = (
            f"the last strip would have {rows * columns:,} cells, and the limit is {MAX_CELLS:,}"
        )
        raise TooLarge(place, cause, "ask for fewer terms, or run tilecheck count for one strip")


def _read_as(
    claim: Claim, values: dict[int, int], strip: Strip, stride: int
) -> tuple[float, RecurrenceCheck]:
    """How many counts other than 0 it gets right, and the result."""
    name, letter, rows, order = claim.name, claim.letter, strip.matrix.rows, max(claim.weights)
    since = _first_use(claim, values)
    earlier = [(back, -weight) for back, weight in claim.weights.items() if back]
    rule = algebra.rule(name, letter, earlier, claim.constant, claim.weights[0])
    start = f", with {algebra.values(name, sorted(values.items()))}" * bool(values)
    board = algebra.strip(rows, stride, letter)
    span = f">= {since}" if claim.step == 1 else f"= {since}, {since + claim.step}, ..."
    said = f"{rule} for {letter} {span}{start}, where {name}({letter}) counts {board}"
    # The error obeys the true recurrence, times x - 1 for the constant. So once it has been 0 for
    # as many terms in a row as that has, it is 0 for ever.
    enough = strip.order_bound(stride) + 1
    terms = max(since + claim.step * enough, max(values, default=0) + 1)
    check_length(rows, stride * (terms - strip.order_bound(stride) * claim.step), "--check")
    true = strip.every(stride, terms)
    first = min([since - order, *values])
    for index in range(first, len(true)):
        if index in values and values[index] != true[index]:
            wrong, source = Fraction(values[index]), "the starting value is"
        elif index >= since and (index - since) % claim.step == 0:
            total = claim.constant + sum(weight * true[index - back] for back, weight in earlier)
            wrong, source = Fraction(total, claim.weights[0]), "the recurrence gives"
        else:
            continue
        if wrong != true[index]:
            given = shortened(wrong.numerator) if wrong.denominator == 1 else fraction(wrong)
            has = f"{shortened(true[index])} tiling{'s' * (true[index] != 1)}"
            has += ", the empty one" * (index == 0 and true[0] == 1)
            text = (
                f"It fails first at {letter} = {index}: {source} {given}, "
                f"but {rows}x{stride * index} has {has}."
            )
            return sum(map(bool, true[first:index])), RecurrenceCheck(said, index, text)
    text = (
        f"It holds for all {'such ' * (claim.step > 1)}{letter} >= {first}. Its error obeys a "
        f"recurrence of order at most {enough}, and is 0 for {plural(enough, 'term')} in a row, "
        "so it is 0 for ever."
    )
    return math.inf, RecurrenceCheck(said, None, text)


def _first_use(claim: Claim, values: dict[int, int]) -> int:
    """The first index at which the rule must hold. With no values, the true ones start it."""
    order, step = max(claim.weights), claim.step
    after = max(values) + step if values else order
    since = after if claim.since is None else claim.since
    needed = range(min([since - order, *values]), max(since, after), step) if values else ()
    if missing := [index for index in needed if index not in values]:
        cause = f"the recurrence needs {claim.name}({missing[0]}), which has no starting value"
        cause = cause if missing[0] >= 0 else "there are too few starting values"
        raise Unreadable(
            "--start", cause, f"give at least {plural(order // step, 'value')} in a row"
        )
    if since < order:
        cause = f"the recurrence would need {claim.name}({since - order}), and no strip is so short"
        raise Unreadable("--check", cause, f"start it at {claim.letter} = {order} or later")
    return since
