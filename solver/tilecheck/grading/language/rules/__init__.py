"""The grammar, a file to a topic. `notation.py` explains how a rule is written.

A sentence is a chain of `clause` and `link`. A clause means a statement or a tuple of them. Of two
clauses that fit the same words the earlier is meant, so the order of the imports matters.
"""

# isort: off
from tilecheck.grading.language.rules import formulas, places, tiles, amounts
from tilecheck.grading.language.rules import (
    framing,
    fault_lines,
    moves,
    paints,
    counts,
    pieces,
    asides,
    gists,
)

__all__ = [
    "amounts",
    "asides",
    "counts",
    "fault_lines",
    "formulas",
    "framing",
    "gists",
    "moves",
    "paints",
    "pieces",
    "places",
    "tiles",
]
