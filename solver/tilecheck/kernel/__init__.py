"""The checker. Nothing else in tilecheck can make a `Theorem`.

Read it in this order: certificate, position, tiling, ranking, weights, cases, theorem. It uses
the standard library and exact integers only, and refuses with `raise`, never with `assert`.
Outside this folder it relies only on `Tile` and `shape_of` in `board/tiles.py`.
"""

from tilecheck.kernel.certificate import Case, Cases, Certificate, Refutation, Step, Tiling, Weights
from tilecheck.kernel.theorem import Theorem

__all__ = ["Case", "Cases", "Certificate", "Refutation", "Step", "Theorem", "Tiling", "Weights"]
