"""A line that a count does not use names no method. The proofs are model-written."""

import pytest

from sample_proofs import CHESS, NO, mark

TINY, FEW = ("3x3", "", "L3"), ("3x5", "", "L3")
CORNERS = "Each tile covers at most 1 corner. The board has 4 corners. There are 3 tiles."
WEIGHTS = "Give the odd rows weight 1 and the even rows weight -1."
ODD = "the cells whose row and column are both odd"
EVEN = "the cells whose row plus column is even"


def count(one, many):
    return f"Each tile covers at most 1 {one}. There are 6 {many}. There are 5 tiles."


BLACK = count("black cell in the odd rows", "black cells in the odd rows")
MARKED = count("marked cell in the odd rows", "marked cells in the odd rows")
THESE = count("of these cells", "of these cells")
RED = "Each tile covers 1 of these cells. There are 5 of these cells. The board has 9 cells."


@pytest.mark.parametrize(
    ("problem", "lines", "method"),
    [
        (TINY, [CHESS, CORNERS], "marking"),
        (TINY, [CORNERS, CHESS], "marking"),
        (TINY, [CHESS, "There are 5 black cells.", CORNERS], "marking"),
        (TINY, [WEIGHTS, CORNERS], "marking"),
        (FEW, ["Mark (2,2).", f"Colour {ODD} black and the others white.", BLACK], "colouring"),
        (FEW, [CHESS, f"Mark {ODD}.", MARKED], "marking"),
        (FEW, [f"Colour {ODD} red.", THESE], "colouring"),
        (
            FEW,
            ["There are 4 corners.", f"Colour {ODD} red.", f"Consider {ODD}.", THESE],
            "colouring",
        ),
        (("3x3",), [f"Colour {EVEN} red.", f"Consider {EVEN}.", RED], "colouring"),
        (FEW, [f"Give {ODD} weight 1.", f"Consider {ODD}.", THESE], "weights"),
        (FEW, [f"Colour {ODD} red.", f"Mark {ODD}.", THESE], "marking"),
        (FEW, [f"Mark {ODD}.", count("black cell", "black cells")], "marking"),
    ],
)
def test_the_method_is_the_one_that_the_count_uses(problem, lines, method):
    marked = mark(problem, "\n".join([*lines, NO]))
    assert (marked.status, marked.methods) == ("accepted", (method,))


def test_an_idle_colouring_does_not_meet_a_required_method():
    text = f"{CHESS}{CORNERS} {NO}"
    assert mark(TINY, text, require=frozenset(["colouring"])).score <= 0.5
    assert mark(TINY, text, allow=frozenset(["marking"])).score == 1
