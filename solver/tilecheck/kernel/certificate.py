"""Certificates are plain data. Anyone may build one; only the checks give it meaning.

A *kind* is the position of a tile in the caller's list of tiles, from 0.
"""

from dataclasses import dataclass

from tilecheck.board.cells import Cell, Line, Placement
from tilecheck.board.moves import Player


@dataclass(frozen=True)
class Tiling:
    """Shows that a region can be tiled, by saying where each tile lies.

    `kinds[i]` and `ranks[i]` belong to `placements[i]`. Without `kinds`, all are of kind 0.
    """

    placements: tuple[Placement, ...]
    kinds: tuple[int, ...] | None = None
    ranks: tuple[int, ...] | None = None


@dataclass(frozen=True)
class Weights:
    """Shows that no tiling exists, by numbers that the tiles cannot add up to.

    `classes` pairs each weight with the cells that have it, and `kinds` pairs a counted kind of
    tile with its weight. What is not listed weighs 0.
    """

    classes: tuple[tuple[int, tuple[Cell, ...]], ...]
    modulus: int | None = None
    kinds: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Case:
    """Suppose that a tile lies on `placement`. Step number `then` refutes what is left."""

    placement: Placement
    then: int
    kind: int = 0


@dataclass(frozen=True)
class Cases:
    """Shows that no tiling exists, by refuting each way to cover `cell`.

    One case is a forced move, and none is a dead end.
    """

    cell: Cell
    cases: tuple[Case, ...] = ()


@dataclass(frozen=True)
class Same:
    """Shows that no tiling exists, because step number `step` refutes this very position."""

    step: int


@dataclass(frozen=True)
class Uncrossed:
    """Shows that no fault-free tiling exists, because no tile does or can cross this line."""

    line: Line


@dataclass(frozen=True)
class Crossings:
    """Shows that a tiling by dominoes must leave some inner line uncrossed.

    Each pair is the row or column that a line comes after, and how many dominoes cross the line if
    any does.
    """

    rows: tuple[tuple[int, int], ...]
    columns: tuple[tuple[int, int], ...]


Step = Weights | Cases | Same | Uncrossed | Crossings


@dataclass(frozen=True)
class Refutation:
    """A tree of steps, stored flat so that its depth costs no stack. Step 0 is the root."""

    steps: tuple[Step, ...]


Certificate = Tiling | Refutation


@dataclass(frozen=True)
class Packing:
    """Shows how many dominoes fit: so many do, and each domino covers one of so many cells."""

    placements: tuple[Placement, ...]
    cover: tuple[Cell, ...]


@dataclass(frozen=True)
class Strategy:
    """Shows that `winner` wins, by a move for each position that the bound does not settle.

    Each of `moves` is a picture such as "#o./#o#", with the move as o and other free cells as #.
    """

    winner: Player
    moves: tuple[str, ...]


@dataclass(frozen=True)
class Strategies:
    """Shows who wins at Domineering, whoever starts."""

    vertical_first: Strategy
    horizontal_first: Strategy
