"""A reason why a board has no tiling: its proof, and what is needed to put it into words."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from tilecheck.board.cells import Cell
from tilecheck.kernel import Refutation, Step

if TYPE_CHECKING:
    from tilecheck.engines.refuting.tally import Tally

Kind = Literal[
    "area",
    "uncoverable",
    "misfit",
    "colouring",
    "parity",
    "remainder",
    "marking",
    "hall",
    "weights",
    "forced",
    "cases",
    "fault-line",
    "proof",
]


@dataclass(frozen=True, slots=True)
class Obstacle:
    """`cells` and `partners` say where it lies. Both are empty if it is the whole board.

    `kinds` are the tiles that an area or a misfit is about. `endings` explains each leaf of a
    tree, by its step number.
    """

    kind: Kind
    proof: Refutation
    cells: tuple[Cell, ...] = ()
    partners: tuple[Cell, ...] = ()
    kinds: tuple[int, ...] = ()
    tally: Tally | None = None
    endings: Mapping[int, Obstacle] = field(default_factory=dict)


def one_step(step: Step) -> Refutation:
    return Refutation((step,))
