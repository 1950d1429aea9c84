"""Hold someone's recurrence against the true one, for every length."""

from __future__ import annotations

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from tilecheck.api.words import algebra
from tilecheck.api.words.numbers import fraction, shortened
from tilecheck.board.reading.recurrences import Claim
from tilecheck.errors import Unreadable, plural

if TYPE_CHECKING:
    from tilecheck.engines.strips.deriving import Strip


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
    starts = [dict(enumerate(claim.listed, first)) for first in (0, 1)] if claim.listed else []
    readings = [
        _read_as(claim, values, strip, stride)
        for stride in strides
        for values in starts or [claim.values]
    ]
    return max(readings, key=lambda reading: reading[0])[1]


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
    said = f"{rule} for {letter} >= {since}{start}, where {name}({letter}) counts {board}"
    # The error obeys the true recurrence, times x - 1 for the constant. So once it has been 0 for
    # as many terms in a row as that has, it is 0 for ever.
    enough = strip.order_bound(stride) + 1
    true = strip.every(stride, max(since + enough, max(values, default=0) + 1))
    first = min([since - order, *values])
    for index in range(first, len(true)):
        if index in values and values[index] != true[index]:
            wrong, source = Fraction(values[index]), "the starting value is"
        elif index >= since:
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
        f"It holds for all {letter} >= {first}. Its error obeys a recurrence of order at most "
        f"{enough}, and is 0 for {plural(enough, 'term')} in a row, so it is 0 for ever."
    )
    return math.inf, RecurrenceCheck(said, None, text)


def _first_use(claim: Claim, values: dict[int, int]) -> int:
    """The first index at which the rule must hold. With no values, the true ones start it."""
    order = max(claim.weights)
    after = max(values) + 1 if values else order
    since = after if claim.since is None else claim.since
    if since < order:
        cause = f"the recurrence would need {claim.name}({since - order}), and no strip is so short"
        raise Unreadable("--check", cause, f"start it at {claim.letter} = {order} or later")
    needed = range(min([since - order, *values]), max(since, after)) if values else ()
    if missing := [index for index in needed if index not in values]:
        cause = f"the recurrence needs {claim.name}({missing[0]}), which has no starting value"
        raise Unreadable("--start", cause, f"give at least {plural(order, 'value')} in a row")
    return since
