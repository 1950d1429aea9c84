"""Expressions and conditions as they are written, and what they come to."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import product
from typing import Any, NamedTuple

from tilecheck.kernel.for_all.terms import Formula, NotLinear, Term, all_of, letter, power, some_of

MAX_DEGREE = 4
_MOST_BITS = 4096
_MOST_REMAINDERS = 1024  # combinations, in one condition


class Expr(NamedTuple):
    """A number, a letter, a term of a sequence, a sign with its operands, or a condition.

    A condition is "=", "≥" or "≡" (with a modulus), or "not", "and" or "or" of conditions.
    """

    op: str
    args: tuple[Any, ...]

    def letters(self) -> Iterator[str]:
        if self.op == "letter":
            yield self.args[0]
        for arg in self.args:
            if isinstance(arg, Expr):
                yield from arg.letters()

    def size(self) -> int:
        return 1 + sum(arg.size() for arg in self.args if isinstance(arg, Expr))

    def uses(self, op: str) -> bool:
        return self.op == op or any(isinstance(arg, Expr) and arg.uses(op) for arg in self.args)

    def put(self, meanings: Mapping[str, Expr]) -> Expr:
        if self.op == "letter":
            return meanings.get(self.args[0], self)
        return Expr(
            self.op, tuple(a.put(meanings) if isinstance(a, Expr) else a for a in self.args)
        )


def made(op: str, *args: object) -> Expr:
    return Expr(op, args)


def number(value: int) -> Expr:
    return made("number", value)


def named(name: str) -> Expr:
    return made("letter", name)


def value(expr: Expr, values: Mapping[str, Fraction | int]) -> Fraction:
    """Raises `NotLinear` if it has none."""
    op, args = expr
    if op == "number":
        return Fraction(args[0])
    if op == "letter" and args[0] in values:
        return Fraction(values[args[0]])
    if op in ("letter", "call"):
        raise NotLinear
    if op == "floor":
        return Fraction(math.floor(value(args[0], values)))
    a, b = (value(arg, values) for arg in args)
    if op in "+-*":
        return a + b if op == "+" else a - b if op == "-" else a * b
    size = max(abs(a.numerator), a.denominator).bit_length()
    if op == "^" and b.denominator == 1 and size * abs(b) <= _MOST_BITS and (a or b >= 0):
        return a**b.numerator
    if op == "^" or not b:
        raise NotLinear
    return a / b if op == "/" else a % b


def is_true(condition: Expr, values: Mapping[str, int]) -> bool:
    op, args = condition
    if op in ("and", "or", "not"):
        parts = [is_true(arg, values) for arg in args]
        return all(parts) if op == "and" else any(parts) if op == "or" else not parts[0]
    gap = value(args[0], values) - value(args[1], values)
    if op == "≡":
        return value(made("mod", number(0), args[2]), values) == gap % value(args[2], values)
    return gap == 0 if op == "=" else gap >= 0


def term_of(expr: Expr) -> Term:
    """A quotient is rounded down. Raises `NotLinear` for a product of letters."""
    above, below = ratio_of(expr)
    return above // below


def ratio_of(expr: Expr) -> tuple[Term, int]:
    op, args = expr
    if not any(expr.letters()):
        constant = value(expr, {})
        return Term(constant.numerator), constant.denominator
    if op == "letter":
        return letter(args[0]), 1
    if op == "floor":
        return term_of(args[0]), 1
    if op == "call":
        raise NotLinear
    (a, p), (b, q) = map(ratio_of, args)
    if op in "+-":
        return a * q + b * (p if op == "+" else -p), p * q
    if op == "*" and not (a.parts and b.parts):
        return (a * b.constant if a.parts else b * a.constant), p * q
    if op == "^" and not a.parts and p == q == 1:
        return power(a.constant, b), 1
    if op == "/" and not b.parts and b.constant > 0:
        return a * q, p * b.constant
    if op == "mod" and not b.parts and p == q == 1:
        return a % b.constant, 1
    raise NotLinear


def formula_of(condition: Expr) -> Formula:
    """A remainder of a polynomial is spelt out by the remainders of its linear parts."""
    op, args = condition
    if op in ("and", "or"):
        return (all_of if op == "and" else some_of)(map(formula_of, args))
    if op == "not":
        return ~formula_of(args[0])
    gap = made("-", args[0], args[1])
    if op != "≡":
        above, _ = ratio_of(gap)
        return above.equals(0) if op == "=" else above >= 0
    if (modulus := value(args[2], {})).denominator > 1 or modulus < 1:
        raise NotLinear
    try:
        above, below = ratio_of(gap)
        return (above % (below * int(modulus))).equals(0)
    except NotLinear:
        parts: dict[Term, str] = {}
        polynomial, below = _in_parts(gap, parts)
    period = below * int(modulus)
    if period ** len(parts) > _MOST_REMAINDERS:
        raise NotLinear
    return some_of(
        all_of((part % period).equals(r) for part, r in zip(parts, remainders, strict=True))
        for remainders in product(range(period), repeat=len(parts))
        if value(polynomial, dict(zip(parts.values(), remainders, strict=True))) % modulus == 0
    )


def _in_parts(expr: Expr, parts: dict[Term, str]) -> tuple[Expr, int]:
    """As a polynomial in whole numbers with names in `parts`, and a denominator that clears it."""
    op, args = expr
    if not any(expr.letters()):
        return expr, value(expr, {}).denominator
    if op in ("letter", "floor", "mod") or (op == "^" and any(args[1].letters())):
        return named(parts.setdefault(term_of(expr), f"#{len(parts)}")), 1
    if op == "call":
        raise NotLinear
    a, p = _in_parts(args[0], parts)
    if op in "+-*":
        b, q = _in_parts(args[1], parts)
        return made(op, a, b), p * q if op == "*" else math.lcm(p, q)
    constant = value(args[1], {})
    if constant.denominator > 1 or constant < 1 or (op == "^" and constant > MAX_DEGREE):
        raise NotLinear
    return made(op, a, args[1]), p * int(constant) if op == "/" else p ** int(constant)


def solved(expr: Expr, name: str, result: Expr) -> Expr:
    """What `name` is, rounded down, if `expr` is `result`. It must be linear in that letter."""
    above, below = ratio_of(expr.put({each: number(0) for each in expr.letters() if each != name}))
    if len(above.parts) != 1 or above.parts[0][0] != name or (slope := above.parts[0][1]) < 0:
        raise NotLinear
    if not any(atom == name for atom, _ in ratio_of(expr)[0].parts):
        raise NotLinear
    gap = made("-", result, expr.put({name: number(0)}))
    return made("floor", made("/", made("*", gap, number(below)), number(slope)))
