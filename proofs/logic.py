"""The forms that a proof is made of: goals, inductions and finite sums. None has a quantifier."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import z3

Term = Any  # a z3 expression, or a Python int or bool that z3 reads as one


@dataclass(frozen=True)
class Goal:
    """That `given` and `crux` together imply `then`, for all values of the symbols in them.

    The broken version has `weakened` in place of `crux`, and must have a counterexample.
    """

    label: str
    given: Sequence[Term]
    crux: Term
    then: Term
    weakened: Term = True


@dataclass(frozen=True)
class Theorem:
    name: str
    goals: Sequence[Goal]


@dataclass(frozen=True)
class Induction:
    """That `claim(k)` holds from `first` on: upwards, or downwards if `stride` is negative.

    `assumed` does not mention k. `facts(k)` and `crux(k)` are hypotheses about every k, so they
    are hypotheses of any theorem that uses `at`. The broken base has no hypotheses. The broken
    step lacks `crux`, or if there is none the induction hypothesis.
    """

    label: str
    claim: Callable[[Term], Term]
    facts: Callable[[Term], Term]
    crux: Callable[[Term], Term] | None = None
    assumed: Term = True
    first: Term = 0
    stride: int = 1

    def at(self, k: Term) -> Term:
        """What the induction has proved about k."""
        return z3.Implies(z3.And(self.assumed, self._reaches(k)), self.claim(k))

    def goals(self) -> list[Goal]:
        """The base, which covers one stride's worth of values, and the step."""
        firsts = [
            z3.IntVal(offset) + self.first
            for offset in range(0, self.stride, 1 if self.stride > 0 else -1)
        ]
        known = [self.facts(k) for k in firsts] + [self.crux(k) for k in firsts if self.crux]
        base = z3.And([self.claim(k) for k in firsts])
        k = z3.FreshInt("k")
        following = k + self.stride
        given = [self.assumed, self._reaches(k), self.facts(k), self.facts(following)]
        crux = self.claim(k)
        if self.crux:
            given, crux = [*given, crux], z3.And(self.crux(k), self.crux(following))
        return [
            Goal(f"{self.label}: base", [], z3.And(self.assumed, *known), base),
            Goal(f"{self.label}: step", given, crux, self.claim(following)),
        ]

    def _reaches(self, k: Term) -> Term:
        return k >= self.first if self.stride > 0 else k <= self.first


class Sum:
    """`sum(n, *rest)` is `term(0, *rest) + ... + term(n - 1, *rest)`."""

    def __init__(self, term: Callable[..., Term], parameters: int = 0) -> None:
        self._term = term
        self._function = z3.FreshFunction(*[z3.IntSort()] * (parameters + 2))

    def __call__(self, n: Term, *rest: Term) -> Term:
        return self._function(n, *rest)

    def defined(self, n: Term, *rest: Term) -> Term:
        """The definition, at 0 and from n to n + 1."""
        grows = self(n + 1, *rest) == self(n, *rest) + self._term(n, *rest)
        return z3.And(self(0, *rest) == 0, z3.Implies(n >= 0, grows))


def unknown_numbers(name: str, arity: int = 1) -> Term:
    """Any function from integers to integers."""
    return z3.Function(name, *[z3.IntSort()] * (arity + 1))


def unknown_truths(name: str, arity: int = 1) -> Term:
    """Any predicate on integers."""
    return z3.Function(name, *[z3.IntSort()] * arity, z3.BoolSort())
