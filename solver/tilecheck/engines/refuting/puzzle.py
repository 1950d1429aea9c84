"""A position as bits of one integer, so that a shape is tried everywhere at once.

Bit i is square i of the board's padded mask. A tile is connected, so one that wrapped round a row
would lie on the border too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.grid import Board, padded
from tilecheck.board.tiles import Tile
from tilecheck.engines.bits import lowest, repeated, squares
from tilecheck.engines.covering.sweep import Laid, Supply


@dataclass(frozen=True, eq=False)
class Form:
    """One way for a kind of tile to lie: steps from its first cell, and the same as bits."""

    kind: int
    steps: tuple[int, ...]
    bits: int


Spot = tuple[Form, int]  # a tile, with the square of its first cell


@dataclass(frozen=True)
class Puzzle:
    rows: int
    columns: int
    width: int
    tiles: Sequence[Tile]
    forms: Sequence[Form]
    bare: int = field(repr=False)
    supply: Supply

    @classmethod
    def of(cls, board: Board, tiles: Sequence[Tile]) -> Puzzle:
        mask, width = padded(board)
        forms = []
        for kind, tile in enumerate(tiles):
            for shape in tile.shapes:
                if max(abs(x) for _, x in shape) < board.columns:
                    steps = tuple(y * width + x for y, x in shape)
                    forms.append(Form(kind, steps, sum(1 << step for step in steps)))
        bare = int(mask.translate(bytes.maketrans(b"\0\1", b"01"))[::-1], 2)
        supply = tuple(tile.count for tile in tiles)
        return cls(board.rows, board.columns, width, tiles, forms, bare, supply)

    def after(self, spot: Spot, laid: int = 1) -> Puzzle:
        """With this tile laid, or with `laid` -1, lifted again."""
        (form, first), supply = spot, list(self.supply)
        if (left := supply[form.kind]) is not None:
            supply[form.kind] = left - laid
        return replace(self, bare=self.bare ^ form.bits << first, supply=tuple(supply))

    @cached_property
    def fits(self) -> dict[Form, int]:
        """For each form that can be laid, the squares on which its first cell can be."""
        found = {}
        for form in self.forms:
            if self.supply[form.kind] != 0:
                firsts = self.bare
                for step in form.steps:
                    firsts &= self.bare >> step
                if firsts:
                    found[form] = firsts
        return found

    @property
    def area(self) -> int:
        return self.bare.bit_count()

    @property
    def free_area(self) -> int:
        """The cells that the counted tiles leave for the others."""
        pairs = zip(self.supply, self.tiles, strict=True)
        return self.area - sum((left or 0) * tile.size for left, tile in pairs)

    @property
    def pass_cost(self) -> float:
        """The effort of one operation on all the bits."""
        return 0.04 + self.rows * self.width / 25_000

    def spots(self, square: int) -> list[Spot]:
        """The tiles that can cover this square."""
        return [
            (form, square - step)
            for form, firsts in self.fits.items()
            for step in form.steps
            if step <= square and firsts >> square - step & 1
        ]

    def grown(self, bits: int) -> int:
        """These squares and their neighbours."""
        return bits | bits << 1 | bits >> 1 | bits << self.width | bits >> self.width

    def piece(self, seed: int, furthest: int) -> int:
        """The bare cells that can be reached from `seed` in `furthest` steps."""
        for _ in range(furthest):
            if (more := self.grown(seed) & self.bare) == seed:
                break
            seed = more
        return seed

    def front(self, depth: int) -> int:
        """The bare cells in the first `depth` lines that have any, along the longer side."""
        width = self.width
        if self.rows >= self.columns:
            return self.bare & (1 << (lowest(self.bare) // width + depth) * width) - 1
        folded = self.bare
        for doubling in range(self.rows.bit_length()):
            folded |= folded >> (width << doubling)
        line = (1 << min(lowest(folded) + depth, width)) - 1
        return self.bare & repeated(line, width, (self.rows + 1) * width)

    def cell(self, square: int) -> Cell:
        return divmod(square, self.width)

    def cells(self, bits: int) -> Placement:
        return tuple(map(self.cell, squares(bits)))

    def laid(self, spot: Spot) -> Laid:
        form, first = spot
        return form.kind, tuple([divmod(first + step, self.width) for step in form.steps])
