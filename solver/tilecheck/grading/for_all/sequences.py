"""The counts of strips that a proof gives names to, and sums of them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from tilecheck.board.cells import Cell, Region
from tilecheck.board.tiles import shape_of
from tilecheck.errors import plural
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import (
    Expr,
    made,
    ratio_of,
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


@dataclass
class Wording:
    """How one strip is spoken of. It must keep to one letter, and to one of its two ends."""

    letters: set[str] = field(default_factory=set)
    from_right: set[bool] = field(default_factory=set)

    def add(self, lengths: Iterable[Expr] = (), cells: Iterable[said.Pair] = ()) -> None:
        columns = [column for _, column in cells]
        letters = self.letters.union(*(length.letters() for length in (*lengths, *columns)))
        from_right = self.from_right | {any(column.letters()) for column in columns}
        if len(letters) > 1:
            raise Flaw("not understood", "Write all these lengths with the same letter.")
        if len(from_right) > 1:
            raise Flaw("not understood", "Keep to cells at one end of the strip.")
        self.letters, self.from_right = letters, from_right


class Sequences:
    """`from_right` has the names of those whose missing cells are at the right end."""

    def __init__(self, strips: Strips, name: str, first: Strip) -> None:
        self.strips, self.sequences = strips, {name: first}
        self.from_right: set[str] = set()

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
        if not slope:
            return whole(cell[0]), column
        kinds = [set(tile.shapes) for tile in self.strips.tiles]
        mirrored = kinds == [{shape_of((y, -x) for y, x in s) for s in kind} for kind in kinds]
        if slope != width[0] or not mirrored:
            raise NotLinear
        return whole(cell[0]), width[1] + 1 - column

    def board(self, board: said.Subject) -> Strip:
        if board.size is None or isinstance(board.missing, int):
            raise NotLinear
        if self.width(board.size[0]) != (0, self.strips.rows):
            raise Flaw("false", f"The strips here have {plural(self.strips.rows, 'row')}.")
        width = self.width(board.size[1])
        wording_of(board)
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
        new, wording = self.board(it.board), wording_of(it.board)
        wording.add([index])
        if name not in self.sequences and True in wording.from_right:
            self.from_right.add(name)
        if self.sequences.setdefault(name, new) != new:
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


def wording_of(board: said.Subject) -> Wording:
    wording = Wording()
    wording.add(board.size or (), board.missing if isinstance(board.missing, tuple) else ())
    return wording


def whole(expr: Expr) -> int:
    if (number := value(expr, {})).denominator > 1:
        raise NotLinear
    return int(number)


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
