"""Recurrences and polynomials, written as on paper."""

from collections.abc import Iterable, Sequence

from tilecheck.api.words.numbers import digits


def sum_of(terms: Iterable[tuple[int, str]]) -> str:
    """
    >>> sum_of([(-1, "x"), (0, "y"), (4, "z"), (-1, "")])
    '-x + 4z - 1'
    """
    text = ""
    for number, name in terms:
        if number:
            size = "" if abs(number) == 1 and name else digits(abs(number))
            text += f" {'-' if number < 0 else '+'} {size}{name}"
    return "-" * text.startswith(" -") + text[3:] or "0"


def polynomial(coefficients: Sequence[int], falling: bool = False) -> str:
    """From the constant term up."""
    terms = [(c, "" if n == 0 else "x" if n == 1 else f"x^{n}") for n, c in enumerate(coefficients)]
    return sum_of(reversed(terms) if falling else terms)


def quotient(above: Sequence[int], below: Sequence[int]) -> str:
    top = polynomial(above)
    if len(below) == 1:
        return top
    return f"{f'({top})' if ' ' in top else top} / ({polynomial(below)})"


def rule(
    name: str, letter: str, earlier: Iterable[tuple[int, int]], constant: int = 0, lead: int = 1
) -> str:
    """`earlier` pairs each step back with its coefficient.

    >>> rule("S", "k", [(1, 4), (2, -1)])
    'S(k) = 4S(k-1) - S(k-2)'
    """
    terms = [(weight, f"{name}({letter}-{back})") for back, weight in earlier]
    return f"{sum_of([(lead, f'{name}({letter})')])} = {sum_of([*terms, (constant, '')])}"


def values(name: str, known: Iterable[tuple[int, int]]) -> str:
    return ", ".join(f"{name}({index}) = {digits(value)}" for index, value in known)


def strip(rows: int, stride: int, letter: str) -> str:
    return f"{rows} x {stride if stride > 1 else ''}{letter}"
