"""Exact arithmetic on terms. Students' text is never run as code."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from tilecheck.grading.language.terms import Number, Term
from tilecheck.grading.proofs.findings import Flaw

_MAX_BITS = 256


def _divide(a: Number, b: Number) -> Number:
    if b == 0:
        raise Flaw("false", "This divides by 0.")
    quotient = Fraction(a) / b
    return int(quotient) if quotient.denominator == 1 else quotient


def _power(base: Number, exponent: Number) -> Number:
    if exponent != int(exponent):
        raise Flaw("not understood", "Only whole powers can be worked out.")
    if abs(base) == 1:
        return base if exponent % 2 else 1
    size = max(base.numerator.bit_length(), base.denominator.bit_length())
    if size * abs(int(exponent)) > _MAX_BITS:
        raise Flaw("not understood", "This power is too large to work out.")
    result: Number = base ** abs(int(exponent))
    return result if exponent >= 0 else _divide(1, result)


def _times(a: Number, b: Number) -> Number:
    product: Number = a * b
    if max(product.numerator.bit_length(), product.denominator.bit_length()) > 4 * _MAX_BITS:
        raise Flaw("not understood", "This product is too large to work out.")
    return product


SIGNS = {
    "=": operator.eq,
    "≠": operator.ne,
    "≤": operator.le,
    "≥": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _times,
    "/": _divide,
    "^": _power,
    "mod": operator.mod,
    "floor": math.floor,
    "ceil": math.ceil,
    "congruent": lambda a, b, modulus: (a - b) % modulus == 0,
    "integer": lambda a: a % 1 == 0,
    "not": operator.not_,
    "and": lambda *parts: all(parts),
    "or": lambda *parts: any(parts),
    "some": lambda *parts: any(parts),  # an "or" that stands for "one colour or the other"
}


def _no_leaf(leaf: Term) -> Any:
    raise Flaw("not understood", "It is not clear what is being counted here.")


def value(tree: Term, leaf: Callable[[Term], Any] = _no_leaf) -> Any:
    """`leaf` gives the value of whatever is not arithmetic.

    >>> from tilecheck.grading.language.terms import number, term
    >>> value(term("/", number(25), number(2)))
    Fraction(25, 2)
    """
    op, args = tree
    if op == "number":
        return args[0]
    if op == "compare":
        return SIGNS[args[0]](value(args[1], leaf), value(args[2], leaf))
    if op in OPERATIONS:
        return OPERATIONS[op](*[value(arg, leaf) for arg in args])
    return leaf(tree)


def values(tree: Term, size: int, leaf: Callable[[Term], list[Any]]) -> list[Any]:
    """As `value`, for `size` cells at once."""
    op, args = tree
    if op == "number":
        return [args[0]] * size
    if op == "compare":
        return list(map(SIGNS[args[0]], values(args[1], size, leaf), values(args[2], size, leaf)))
    if op in OPERATIONS:
        return list(map(OPERATIONS[op], *[values(arg, size, leaf) for arg in args]))
    return leaf(tree)


def shown(number: Number) -> str:
    return f"{int(number):,}" if number == int(number) else str(number)
