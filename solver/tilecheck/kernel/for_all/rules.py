"""Proofs for all sizes are plain data. Anyone may build one; only the check gives it meaning."""

from __future__ import annotations

from dataclasses import dataclass

from tilecheck.board.cells import Cell, Region
from tilecheck.kernel.certificate import Certificate
from tilecheck.kernel.for_all.families import Place
from tilecheck.kernel.for_all.terms import Formula, Term


@dataclass(frozen=True)
class Either:
    """Cases on the letters. Some condition holds, and each has a proof."""

    cases: tuple[tuple[Formula, Proof], ...]


@dataclass(frozen=True)
class Fixed:
    """The region is always just these cells, which have an ordinary certificate."""

    cells: Region
    certificate: Certificate


@dataclass(frozen=True)
class Split:
    """Each cell of the region is in exactly one part. A proof tiles the region's cells in each."""

    parts: tuple[tuple[Formula, Proof], ...]


@dataclass(frozen=True)
class Moved:
    """`proof` tiles the cells that are carried into the region by `place`."""

    swap: bool
    down: int  # 1 or -1
    right: int
    offset: Place
    proof: Proof

    def place(self, row: Term, column: Term) -> Place:
        row, column = (column, row) if self.swap else (row, column)
        return self.offset[0] + row * self.down, self.offset[1] + column * self.right


@dataclass(frozen=True)
class Repeat:
    """The region is a rectangle from (1,1), made of equal blocks. `proof` tiles the first.

    A block's side is a number, or None for the whole side of the rectangle.
    """

    rows: Term
    columns: Term
    block: tuple[int | None, int | None]
    proof: Proof


@dataclass(frozen=True)
class Use:
    """The region is a board of the claim itself, or of the lemma with this number."""

    values: tuple[Term, ...]  # for its letters
    lemma: int | None = None


@dataclass(frozen=True)
class Tour:
    """The region is a closed tour without no cells, or without two of opposite colours."""

    cells: tuple[Cell, ...]
    holes: tuple[Place, ...]


@dataclass(frozen=True)
class Count:
    """The rule of weights, with a table that repeats over the board from (1,1)."""

    table: tuple[tuple[int, ...], ...]
    modulus: int | None = None


Proof = Either | Fixed | Split | Moved | Repeat | Use | Tour | Count
