"""The parts into which a proof has split the board so far, and the tiles that it has placed."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import COLUMN, ROW, Family, Place, cells_at
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.terms import TRUE, Formula, Term, all_of, term

_MOST_TRIMMED = 12  # rows or columns, from one side


class Box(NamedTuple):
    """A rectangle, with so many rows above it and columns to its left."""

    above: Term
    left: Term
    rows: Term
    columns: Term

    @classmethod
    def of(cls, rows: Term, columns: Term) -> Box:
        return cls(term(0), term(0), rows, columns)

    @property
    def region(self) -> Formula:
        bottom, right = self.above + self.rows, self.left + self.columns
        return all_of([self.above < ROW, bottom >= ROW, self.left < COLUMN, right >= COLUMN])

    def has_size(self, rows: Term, columns: Term) -> Formula:
        return self.rows.equals(rows) & self.columns.equals(columns)

    def holding(self, proof: Proof) -> Proof:
        """From a proof for a box of this size at (1,1)."""
        return rules.Moved(False, 1, 1, (self.above, self.left), proof)


@dataclass(frozen=True)
class Piece:
    """The cells of its parent that are in `part`. A `block` stands for many equal ones.

    Cells within a block are counted from its own corner, and none of them is missing.
    """

    parent: int | None
    part: Formula
    box: Box
    block: tuple[int | None, int | None] | None = None
    proof: Proof | None = None


@dataclass
class Layout:
    """`focus` has the pieces that were last spoken of, and `latest` those of the last split."""

    family: Family
    pieces: list[Piece]
    laid: list[tuple[tuple[Place, ...], Proof]] = field(default_factory=list)
    focus: tuple[int, ...] = ()
    latest: tuple[int, ...] = ()
    lines: str = ""  # "row" or "column", if each of those was last spoken of

    @classmethod
    def of(cls, family: Family) -> Layout:
        return cls(family, [Piece(None, TRUE, Box.of(family.rows, family.columns))])

    def copy(self) -> Layout:
        return replace(self, pieces=list(self.pieces), laid=list(self.laid))

    @property
    def is_begun(self) -> bool:
        return bool(self.pieces[1:] or self.laid or self.pieces[0].proof)

    def children(self, number: int) -> list[int]:
        return [n for n, piece in enumerate(self.pieces) if piece.parent == number]

    def untiled(self) -> list[int]:
        parents = {piece.parent for piece in self.pieces}
        return [n for n, p in enumerate(self.pieces) if p.proof is None and n not in parents]

    def is_in_a_block(self, number: int) -> bool:
        piece = self.pieces[number]
        return piece.block is not None or (
            piece.parent is not None and self.is_in_a_block(piece.parent)
        )

    def missing(self, number: int) -> list[Place]:
        """The holes and the covered cells, wherever they are."""
        if self.is_in_a_block(number):
            return []
        return [*self.family.holes, *(cell for cells, _ in self.laid for cell in cells)]

    def region(self, number: int) -> Formula:
        piece = self.pieces[number]
        if piece.block is not None:
            return piece.box.region
        if piece.parent is None:
            return piece.box.region & ~cells_at(self.missing(number))
        return self.region(piece.parent) & piece.part

    def tight(self, number: int, facts: Formula) -> Box:
        """Its box without the outer rows and columns in which it never has a cell."""
        box, cells = self.pieces[number].box, facts & self.region(number)
        if not self.missing(number) or not can_be(cells):
            return box
        for _ in range(_MOST_TRIMMED):
            above, left, rows, columns = box
            smaller = [
                Box(above + 1, left, rows - 1, columns),
                Box(above, left + 1, rows, columns - 1),
                Box(above, left, rows - 1, columns),
                Box(above, left, rows, columns - 1),
            ]
            trimmed = next((each for each in smaller if implies(cells, each.region)), None)
            if trimmed is None:
                break
            box = trimmed
        return box

    def add(self, *pieces: Piece) -> None:
        self.focus = self.latest = tuple(range(len(self.pieces), len(self.pieces) + len(pieces)))
        self.pieces += pieces

    def change(self, number: int, **changes: Any) -> None:
        self.pieces[number] = replace(self.pieces[number], **changes)

    def proof(self) -> Proof:
        """Once no piece is untiled."""
        tiles = [(cells_at(cells), proof) for cells, proof in self.laid]
        rest = all_of(~part for part, _ in tiles)
        return rules.Split((*tiles, (rest, self._proof(0)))) if tiles else self._proof(0)

    def _proof(self, number: int) -> Proof:
        piece, children = self.pieces[number], self.children(number)
        if piece.proof is not None:
            return piece.proof
        if (block := self.pieces[children[0]].block) is not None:
            return piece.box.holding(rules.Repeat(*piece.box[2:], block, self._proof(children[0])))
        return rules.Split(tuple((self.pieces[n].part, self._proof(n)) for n in children))
