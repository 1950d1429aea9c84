"""Claims about how many tiles of each sort a tiling has, in one normal form.

Inside a claim, `term("sum", choice, measure)` is how much of the measure the chosen tiles cover, or
with no measure how many they are. A choice is a condition on one tile, made from
`term("measure", measure)` and `term("group", groups)`.
"""

from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from tilecheck.board.cells import Region
from tilecheck.grading.language.terms import Number, Term, has, number, parts_of, term
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import Measure, Sort
from tilecheck.grading.proofs.values import value

ALL = number(1)  # the choice of every tile
TILES = term("sum", ALL, None)

_OPPOSITE = {"=": "≠", "≠": "=", "≤": ">", ">": "≤", "≥": "<", "<": "≥"}
_Form = dict[Term, Number]  # the constant is under ALL


class Claim(NamedTuple):
    """`form` compared with `total` by "=", "≥" or "≠". With a `modulus`, their remainders are."""

    form: tuple[tuple[Term, int], ...]
    sign: str
    total: int
    modulus: int = 0


def total_of(measure: Measure) -> Term:
    return term("sum", ALL, measure)


def equals(quantity: Term, total: int) -> Claim:
    return Claim(((quantity, 1),), "=", total)


def claim_of(condition: Term, denied: bool = False) -> Claim | None:
    """None unless the condition is one comparison or one remainder."""
    op, args = condition
    if op == "not":
        return claim_of(args[0], not denied)
    if op == "compare" and args[0] in "=≠" and args[1].op == "mod":
        left, divisor = args[1].args
        if not 0 <= value(args[2]) < value(divisor):
            message = f"A remainder here is a number from 0 to {value(divisor) - 1}."
            raise Flaw("not understood", message)
        return claim_of(term("congruent", left, args[2], divisor), denied != (args[0] == "≠"))
    if op == "integer":
        return claim_of(term("congruent", args[0], number(0), number(1)), denied)
    if op == "congruent":
        form, total, scale = _scaled(term("-", args[0], args[1]))
        modulus = int(value(args[2])) * scale
        if denied and modulus == 2:
            return Claim(form, "=", total + 1, 2)
        return Claim(form, "≠" if denied else "=", total, modulus)
    if op != "compare":
        return None
    sign = _OPPOSITE[args[0]] if denied else args[0]
    left, right = (args[2], args[1]) if sign in "≤<" else args[1:]
    form, total, _ = _scaled(term("-", left, right))
    return Claim(form, sign if sign in "=≠" else "≥", total + (sign in "<>"))


def _scaled(tree: Term) -> tuple[tuple[tuple[Term, int], ...], int, int]:
    form = _form(tree)
    scale = lcm(*[Fraction(factor).denominator for factor in form.values()])
    total = -int(form.pop(ALL, 0) * scale)
    return tuple((leaf, int(f * scale)) for leaf, f in form.items() if f), total, scale


def _form(tree: Term) -> _Form:
    op, args = tree
    if op == "sum":
        return {tree: 1}
    if not has(tree, "sum"):
        return {ALL: on_cells(frozenset(), tree)}
    if op in "+-":
        form, sign = _form(args[0]), 1 if op == "+" else -1
        for leaf, factor in _form(args[1]).items():
            form[leaf] = form.get(leaf, 0) + sign * factor
        return form
    if op == "*" and not has(args[0], "sum"):
        args = args[::-1]
    if op in "*/" and not has(args[1], "sum"):
        by = value(args[1] if op == "*" else term("/", number(1), args[1]))
        return {leaf: factor * by for leaf, factor in _form(args[0]).items()}
    raise Flaw("not understood", "Numbers of tiles can only be added, subtracted and scaled.")


def measures_in(*trees: Term) -> tuple[Measure, ...]:
    found = [a for tree in trees for p in parts_of(tree) for a in p.args if type(a) is Measure]
    return tuple(dict.fromkeys(found))


def on_one_tile(tree: Term, sort: Sort, measures: tuple[Measure, ...]) -> Any:
    def leaf(part: Term) -> Any:
        if part.op == "group":
            return sort.group in part.args[0]
        if part.op == "measure":
            return sort.values[measures.index(part.args[0])]
        if part.op != "sum":
            return value(part)
        choice, measure = part.args
        if not value(choice, leaf):
            return 0
        return 1 if measure is None else sort.values[measures.index(measure)]

    return value(tree, leaf)


def on_cells(cells: Region, tree: Term) -> Any:
    """Its value when each total is taken over these cells."""

    def leaf(part: Term) -> Any:
        if part.op == "fixed":
            return part.args[0]
        return part.args[1].total(cells) if part.op == "sum" and part.args[1] else value(part)

    return value(tree, leaf)
