"""The checker. Nothing else in tilecheck can make any of its four kinds of theorem.

Read it in this order: certificate, position, tiling, ranking, weights, cases, repeats, theorem,
packing, crossings, fault_lines, domineering_bound, domineering. It uses the standard library and
exact integers only, and refuses with `raise`, never with `assert`. Outside this folder it relies
only on `Tile`, `DOMINOES` and `shape_of` in `board/tiles.py`, and on `lines_through` in
`board/cells.py`.
"""

from tilecheck.kernel.certificate import (
    Case,
    Cases,
    Certificate,
    Crossings,
    Packing,
    Refutation,
    Same,
    Step,
    Strategies,
    Strategy,
    Tiling,
    Uncrossed,
    Weights,
)
from tilecheck.kernel.crossings import FaultLineTheorem
from tilecheck.kernel.domineering import GameTheorem
from tilecheck.kernel.packing import PackingTheorem
from tilecheck.kernel.theorem import Theorem

__all__ = [
    "Case",
    "Cases",
    "Certificate",
    "Crossings",
    "FaultLineTheorem",
    "GameTheorem",
    "Packing",
    "PackingTheorem",
    "Refutation",
    "Same",
    "Step",
    "Strategies",
    "Strategy",
    "Theorem",
    "Tiling",
    "Uncrossed",
    "Weights",
]
