"""Formulas, conditions, sets of cells and things to count, all as one kind of tree.

A set of cells is a condition on `ROW` and `COLUMN`. A bound such as "at most 3" is a condition on
`IT`, and `fill` says what it is about.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

Number = int | Fraction


class Term(NamedTuple):
    op: str
    args: tuple[Any, ...] = ()


def term(op: str, *args: object) -> Term:
    return Term(op, args)


def number(value: Number) -> Term:
    return Term("number", (value,))


IT, ROW, COLUMN = term("it"), term("row"), term("column")
CELLS, WEIGHT = term("cells"), term("weight")
SAME = term("same")  # whatever was counted last, as in "but the board has 26"
LAST = term("last")  # the quantity that was spoken of last, as in "which is odd"
EVERY, REST, REMOVED, THESE = term("every"), term("rest"), term("removed"), term("these")
GRID = term("grid")  # the grid that follows the sentence
# These stand for colours, inside `term("each", ...)` and `term("some", ...)`.
EACH, ONE, OTHER, OTHERS = "*each", "*one", "*other", "*others"


def colour(name: object) -> Term:
    """The cells of a colour, as a set or as something to count."""
    return term("colour", str(name))


def joined(op: str, parts: Iterable[Term]) -> Term:
    """
    >>> joined("and", [IT]) == IT
    True
    """
    found = tuple(parts)
    return found[0] if len(found) == 1 else Term(op, found)


def compare(sign: str, left: Term, right: Term) -> Term:
    return term("compare", sign, left, right)


def congruent(left: Term, remainder: Number, modulus: Number) -> Term:
    return term("congruent", left, number(remainder), number(modulus))


def rewrite(tree: Term, change: Callable[[Term], Term | None]) -> Term:
    """Replace each outermost part for which `change` gives something."""
    if (changed := change(tree)) is not None:
        return changed
    return Term(tree.op, tuple([rewrite(a, change) if type(a) is Term else a for a in tree.args]))


def fill(bound: Term, quantity: Term) -> Term:
    return rewrite(bound, lambda part: quantity if part.op == "it" else None)


def parts_of(tree: Term) -> Iterator[Term]:
    yield tree
    for arg in tree.args:
        if type(arg) is Term:
            yield from parts_of(arg)


def has(tree: Term, *ops: str) -> bool:
    return any(part.op in ops for part in parts_of(tree))


def conjuncts(condition: Term) -> list[Term]:
    if condition.op != "and":
        return [condition]
    return [each for part in condition.args for each in conjuncts(part)]
