"""A count as a product of determinants, one for each piece, with its cost known beforehand."""

import math
from dataclasses import dataclass

from flint import fmpz

from tilecheck.engines.clock import Clock
from tilecheck.engines.determinant import Plan, absolute_determinant


@dataclass(frozen=True)
class Factor:
    plan: Plan
    squared: bool = False  # the determinant is the square of the factor, as with a Pfaffian


@dataclass(frozen=True)
class Product:
    """`factors` is None when the count is already known to be 0."""

    factors: list[Factor] | None

    @property
    def seconds(self) -> float:
        return sum(factor.plan.seconds for factor in self.factors or [])

    def evaluate(self, clock: Clock) -> int:
        if self.factors is None:
            return 0
        total, done, weight = self.seconds, 0.0, 0.0

        def tick(share: float) -> None:
            clock.check()
            clock.report((done + share * weight) / total)

        count = fmpz(1)
        for factor in self.factors:
            weight = factor.plan.seconds
            value = absolute_determinant(factor.plan, tick)
            if value == 0:
                return 0
            count *= math.isqrt(value) if factor.squared else value
            done += weight
        return int(count)
