"""The inverse of a Kasteleyn matrix K, at pairs of nearby cells.

By Kenyon's theorem, the chance that some dominoes all occur is the determinant of the numbers
K[b, w] * inverse[w, b'], with a row for each domino (b, w) and a column for each black cell b'.

Row elimination, as in `determinant.py`, writes each white cell as a vector V[w] in the unknowns:
the white cells with no cell above. The black cells with no cell below give a small matrix M. The
same from the bottom up gives a vector U[b] for each black cell. Then inverse[w, b] is
V[w] M⁻¹ U[b], plus a term that is 0 unless w is in a lower row than b. In the next row, that term
is K[b, w] for the cell straight below b, and 0 for the others.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from flint import fmpz, fmpz_mat, fmpz_poly

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.topology import take_pieces
from tilecheck.engines.clock import Clock
from tilecheck.engines.elimination import remove_forced_dominoes, vertical_signs
from tilecheck.errors import InternalFault

MAX_UNKNOWNS = 2_000  # M is dense, and its entries are large

Vector = fmpz_poly  # a polynomial serves as a fast vector of large integers


@dataclass(frozen=True)
class Piece:
    """A connected, tileable part of a board, turned if need be so that it is taller than wide.

    `squares` are sorted indexes into rows of an odd `width`, so the black ones are even.
    """

    squares: list[int]
    width: int
    origin: Cell
    turned: bool

    def cell(self, square: int) -> Cell:
        down, right = divmod(square, self.width)
        down, right = (right, down) if self.turned else (down, right)
        return self.origin[0] + down, self.origin[1] + right

    def domino(self, one: int, other: int) -> Placement:
        return self.cell(min(one, other)), self.cell(max(one, other))

    @cached_property
    def _sign(self) -> dict[int, int]:
        return vertical_signs(self.squares)

    def __contains__(self, square: int) -> bool:
        return square in self._sign

    def entry(self, one: int, other: int) -> int:
        """Of K, for two neighbours."""
        return 1 if abs(one - other) == 1 else self._sign[min(one, other)]

    @cached_property
    def unknowns(self) -> list[int]:
        return [white for white in self.squares if white % 2 and white - self.width not in self]

    @cached_property
    def equations(self) -> list[int]:
        return [b for b in self.squares if b % 2 == 0 and b + self.width not in self]

    @property
    def bits(self) -> int:
        """About the size of the entries of V and U."""
        return 8 + 4 * (self.squares[-1] - self.squares[0]) // (3 * self.width)

    def sweep(
        self, starts: Sequence[Vector], upwards: bool, clock: Clock
    ) -> Iterator[tuple[int, Vector]]:
        """Downwards, the white cells' vectors and the equations' rows, from those of the unknowns.

        Upwards, the colours and their roles are exchanged.
        """
        sign, step = self._sign, -self.width if upwards else self.width
        value = dict(zip(self.equations if upwards else self.unknowns, starts, strict=True))
        yield from list(value.items())
        for square in reversed(self.squares) if upwards else self.squares:
            if square % 2 != upwards:
                continue
            if square % 32 < 2:
                clock.check()
            total = value.pop(square - step, None) or Vector()
            if total and self.entry(square, square - step) < 0:
                total = -total
            for beside in (square - 1, square + 1):
                if beside in value:
                    total += value[beside]
            if square + step in sign:
                value[square + step] = -total if self.entry(square, square + step) > 0 else total
                yield square + step, value[square + step]
            else:
                yield square, total

    def units(self) -> list[Vector]:
        return [Vector([1]).left_shift(place) for place in range(len(self.unknowns))]

    def matrix(self, vectors: Sequence[Vector]) -> fmpz_mat:
        return fmpz_mat([self.entries(vector) for vector in vectors])

    def entries(self, vector: Vector) -> list[fmpz]:
        found = vector.coeffs()
        return found + [fmpz(0)] * (len(self.unknowns) - len(found))


@dataclass(frozen=True)
class Parts:
    """The forced dominoes of a tileable region, and the pieces that they leave."""

    forced: list[Placement]
    pieces: list[Piece]

    @property
    def area(self) -> int:
        return 2 * len(self.forced) + sum(len(piece.squares) for piece in self.pieces)

    @property
    def unknowns(self) -> int:
        return max((len(piece.unknowns) for piece in self.pieces), default=0)


def take_apart(cells: Sequence[Cell]) -> Parts:
    if not cells:
        return Parts([], [])
    whole = _piece_of(cells)
    mask = bytearray(whole.squares[-1] + whole.width + 1)
    for square in whole.squares:
        mask[square] = 1
    if (forced := remove_forced_dominoes(mask, whole.width)) is None:
        raise InternalFault("a region that should be tileable has a cell with no partner")
    pieces = [
        whole if len(part) == len(cells) else _piece_of(list(map(whole.cell, part)))
        for part in take_pieces(mask, whole.width)
    ]
    return Parts([whole.domino(*pair) for pair in forced], pieces)


def _piece_of(cells: Sequence[Cell]) -> Piece:
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows) - 1, min(columns) - 1
    height, width = max(rows) - top, max(columns) - left
    step = min(height, width) + 2 | 1
    down, right = (1, step) if width > height else (step, 1)
    squares = sorted([(row - top) * down + (column - left) * right for row, column in cells])
    return Piece(squares, step, (top, left), width > height)
