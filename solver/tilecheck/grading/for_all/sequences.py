"""The counts of strips that a proof gives names to, and sums of them."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from tilecheck.board.cells import Cell, Region
from tilecheck.errors import plural
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import (
    Expr,
    made,
    ratio_of,
    term_of,
    value,
)
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all import recurrences
from tilecheck.kernel.for_all.recurrences import Strips
from tilecheck.kernel.for_all.terms import NotLinear

Sum = dict[tuple[Region, int, int], Fraction]  # for an end and a width's slope and constant
ONE = (frozenset([(0, 0)]), 0, 0)  # stands for the number 1


class Strip(NamedTuple):
    """Term n is the count for this end, and `slope * n + extra` columns."""

    end: Region
    slope: int
    extra: int


class Sequences:
    def __init__(self, strips: Strips, name: str, first: Strip) -> None:
        self.strips, self.sequences = strips, {name: first}

    def width(self, expr: Expr) -> tuple[int, int]:
        width, below = ratio_of(expr)
        if below > 1 or width.parts[1:]:
            raise NotLinear
        if any(not isinstance(atom, str) or n < 1 for atom, n in width.parts):
            raise NotLinear
        return width.parts[0][1] if width.parts else 0, width.constant

    def cell(self, cell: said.Pair, width: tuple[int, int]) -> Cell:
        """One that is counted from the right end stands for its mirror image."""
        slope, column = self.width(cell[1])
        if slope not in (0, width[0]) or term_of(cell[0]).parts:
            raise NotLinear
        return term_of(cell[0]).constant, width[1] + 1 - column if slope else column

    def board(self, board: said.Subject) -> Strip:
        if board.size is None or isinstance(board.missing, int):
            raise NotLinear
        if self.width(board.size[0]) != (0, self.strips.rows):
            raise Flaw("false", f"The strips here have {plural(self.strips.rows, 'row')}.")
        width = self.width(board.size[1])
        end = frozenset(self.cell(cell, width) for cell in board.missing or ())
        if not end <= set(self.strips.columns(20)):
            raise Flaw("false", "A missing cell is not at the end of the strip.")
        if not width[0]:
            raise NotLinear
        return Strip(end, *width)

    def define(self, it: said.Define) -> None:
        name, index = it.call.args
        if index.op != "letter":
            raise NotLinear
        if self.sequences.setdefault(name, new := self.board(it.board)) != new:
            raise Flaw("false", f"{name} already counts other boards.")

    def term(self, call: Expr) -> Strip:
        name, index = call.args
        if name not in self.sequences:
            words = f"Say what {name} counts, as in: Let {name}(n) be the number of tilings of ..."
            raise Flaw("unjustified", words)
        (end, slope, extra), (times, shift) = self.sequences[name], self.width(index)
        return Strip(end, slope * times, slope * shift + extra)

    def key(self, term: Strip) -> tuple[Region, int, int]:
        end, shift = self.strips.standard(term.end)
        return end, term.slope, term.extra + shift

    def total(self, expr: Expr) -> Sum:
        op, args = expr
        if op == "call":
            return {self.key(self.term(expr)): Fraction(1)}
        if not expr.uses("call"):
            return {ONE: value(expr, {})}
        if op in ("+", "-"):
            return added(self.total(args[0]), self.total(args[1]), 1 if op == "+" else -1)
        if op not in ("*", "/"):
            raise NotLinear
        factor, inner = args[::-1] if op == "/" or args[0].uses("call") else args
        return added({}, self.total(inner), value(made(op, made("number", 1), factor), {}))

    def value(self, total: Sum, n: int) -> Fraction:
        counts = {
            key: 1 if key == ONE else recurrences.count(self.strips, key[0], key[1] * n + key[2])
            for key in total
        }
        return sum((total[key] * count for key, count in counts.items()), Fraction(0))


def added(total: Sum, more: Sum, times: Fraction | int) -> Sum:
    found = {key: total.get(key, Fraction(0)) + times * more.get(key, 0) for key in total | more}
    return {key: number for key, number in found.items() if number}


def in_shifts(total: Sum) -> dict[tuple[Region, int], Fraction]:
    return {(end, extra): number for (end, _, extra), number in total.items()}


def proportional(one: Sum, other: Sum) -> bool:
    """After any shift of the index."""

    def plain(total: Sum) -> Sum:
        end, slope, top = max(total, key=lambda key: key[2])
        return {
            (e, s, x - top + top % max(slope, 1)): n / total[end, slope, top]
            for (e, s, x), n in total.items()
        }

    return bool(one and other) and plain(one) == plain(other)
