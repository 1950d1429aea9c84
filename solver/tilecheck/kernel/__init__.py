"""The checker. Nothing else in tilecheck can make a `Theorem` or a `PackingTheorem`.

Read it in this order: certificate, position, tiling, ranking, weights, cases, repeats, theorem,
packing. It uses the standard library and exact integers only, and refuses with `raise`, never with
`assert`. Outside this folder it relies only on `Tile`, `DOMINOES` and `shape_of` in
`board/tiles.py`.
"""

from tilecheck.kernel.certificate import (
    Case,
    Cases,
    Certificate,
    Packing,
    Refutation,
    Same,
    Step,
    Tiling,
    Weights,
)
from tilecheck.kernel.packing import PackingTheorem
from tilecheck.kernel.theorem import Theorem

__all__ = [
    "Case",
    "Cases",
    "Certificate",
    "Packing",
    "PackingTheorem",
    "Refutation",
    "Same",
    "Step",
    "Theorem",
    "Tiling",
    "Weights",
]
