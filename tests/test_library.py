"""The library's proofs for all n, and their flawed twins. All are model-written."""

import pytest

from ready import FOLDER, NAMES, mark, question
from tilecheck.grading.answers import mark_answer
from tilecheck.kernel.for_all import arithmetic

SAMPLE = """\
Use induction on n.
Base case n = 1: the board is a single tile.
Step: assume the claim for n, and let m = 2^n.
Take a square of side 2m with any one cell missing.
Split the board into four squares of side m.
By symmetry, assume the missing cell is in the top-left square.
Place a tile on (m, m+1), (m+1, m), (m+1, m+1).
Now each of the four squares has exactly one cell missing.
By the hypothesis, each of the four squares can be tiled.
So the board can be tiled.
"""


def test_the_sample():
    assert mark_answer(question("golomb"), SAMPLE).score == 1


@pytest.mark.parametrize("name", NAMES)
def test_each_proof_gets_full_marks(name, cli):
    assert cli("assignment", "check", FOLDER / f"{name}.toml").status == 0
    marked = mark(name)
    assert (marked.status, marked.score) == ("accepted", 1)
    assert {line.verdict for line in marked.lines} == {"correct"}


SAME_SIZE = """Step: let n >= 4, and assume the claim for all smaller n.
By the hypothesis, the 6 x n board can be tiled.
"""
TOO_SMALL = """Step: let n >= 3, and assume the claim for all smaller n.
Split the board into a 6 x 2 part and a 6 x (n-2) part.
By the base case, the 6 x 2 part can be tiled.
By the hypothesis, the 6 x (n-2) part can be tiled.
"""
BY_THREES = """for n + 3.
Split the board into a 6 x 3 part and a 6 x n part.
By the base case, the 6 x 3 part can be tiled.
"""
NO_BASE = """Use induction on n.
Step: assume the claim for n.
Split the board into a 2 x 3 part and a 2 x 3n part.
The 2 x 3 part can be tiled like this:
aab
abb
By the hypothesis, the 2 x 3n part can be tiled.
"""
AGAIN = """Case (2,1)-(2,2):
Then (1,1) can only be covered by (1,1)-(1,2).
This leaves a board counted by a(n-2).
So a(n)"""
INSIDE = "Case (1,1)-(1,2) and (2,1)-(3,1):\nThis leaves a board counted by T(k-1).\nSo S(k)"
SNAKE = "".join(
    " ".join(map(str, range(8 * row + 1, 8 * row + 9)[:: (-1) ** row])) + "\n" for row in range(8)
)
PARTS = "a 6 x 2 part and a 6 x n part"
TWINS = {
    "golomb": [
        ("Base case...Step", "", "missed-base", "reaches n = 1 "),
        ("n + 1.\nLet m = 2^n", "n + 2.\nLet m = 2^(n+1)", "misapplied", "not of a size for"),
        (
            "Let m...So the",
            "By the hypothesis, the board can be tiled.\n",
            "misapplied",
            "no smaller",
        ),
        ("(m, m), ", "(m+1, m+1), ", "bad-split", "At n = 2 (the 4x4 board without (3,3))"),
        ("By symmetry, assume", "Suppose", "missed-base", "n = 2 (the 4x4 board without (1,1))"),
        ("of side m", "of side m + 1", "bad-split", "lie outside"),
    ],
    "rectangles": [
        ("Conversely...", "", "one-direction", "cannot be tiled at m = 1, n = 1"),
        ("Suppose...suppose", "", "one-direction", "can be tiled at m = 1, n = 2"),
        ("Then m is...Tile each", "", "bad-split", "At m = 2, n = 1"),
        ("Then m is...Tile each", "Case n is even:\n", "missed-case", "m = 2, n = 1"),
    ],
    "corners": [
        ("Case n is odd...", "", "missed-case", "about n = 3 "),
        ("n is odd", "n = 4k + 1", "missed-case", "about n = 3 "),
        ("n^2/2 - 2", "n^2/2 - 1", "miscount", "At n = 2 "),
        (
            "Case n is even...",
            "So the board has n^2/2 - 2 black cells.\nContradiction.",
            "miscount",
            "At n = 3 ",
        ),
    ],
    "bars": [
        ("Case n = 4k + 2...", "", "missed-case", "about n = 2 "),
        ("n is odd", "n = 4k + 1", "missed-case", "about n = 3 "),
        ("Conversely...", "", "one-direction", "cannot be tiled at n = 1 "),
        ("row and column are both", "row is", "missed-case", "At n = 6 "),
    ],
    "tees": [
        ("Case n = 4k + 2...", "", "missed-case", "about n = 2 "),
        ("Suppose...suppose", "", "one-direction", "can be tiled at n = 4 "),
        ("4 divides n", "n is even", "bad-split", "At n = 2 "),
    ],
    "two-rows": [
        ("Split", "Case n = 1:\nSplit", "missed-case", "about n = 2 "),
        ("2x3 blocks", "columns 1 to 3 and columns 3 to 3n", "bad-split", "in two parts"),
        ("Split...So the", NO_BASE, "missed-base", "reaches n = 1 "),
    ],
    "six-rows": [
        ("Base case n = 3...Step", "", "missed-base", "reaches n = 3 "),
        ("for n + 2...By the hyp", BY_THREES, "missed-base", "reaches n = 4 "),
        ("Step...So the", "", "missed-base", "reaches n = 4 "),
        ("Step...So the", SAME_SIZE, "misapplied", "At n = 4 (the 6x4 board), this part is no sm"),
        ("Base case n = 3...So the", TOO_SMALL, "misapplied", "does not meet the conditions"),
        (PARTS, "columns 1 to 2 and columns 2 to n + 2", "bad-split", "in two parts"),
        (PARTS, "columns 1 to 2 and columns 4 to n + 2", "bad-split", "in no part"),
    ],
    "fibonacci": [
        ("Case (1,1)-(1,2)...So a", "", "missed-case", "tiling of 2x2 is in no case"),
        ("So a(n)", AGAIN, "overlapping-cases", "tiling of 2x2 is in two cases"),
        ("by a(n-2)", "by a(n-1)", "miscount", "not the board that this case leaves"),
    ],
    "three-rows": [
        ("Case (2,1)-(3,1)...Case (2,1)-(2,2)", "", "missed-case", "3x2 is in no case"),
        ("So S(k)", INSIDE, "overlapping-cases", "3x2 is in two cases"),
    ],
    "gomory": [
        (" 1  2  3", " 2  1  3", "bad-drawing", "2 at (1,1) is not next to 3"),
        (" 1  2...The colours", SNAKE, "bad-drawing", "64 at (8,1) is not next to 1"),
    ],
}
UNDRAWN = [
    ("fibonacci", "Also...", "", "missed-base", "Give a(0) and a(1)"),
    ("three-rows", " and S(1) = 3", "", "missed-base", "Give S(1)"),
    ("gomory", "Each path has...Lay", "", "stops-early", "even number of cells"),
]
DRAWN = [(name, *twin) for name in NAMES for twin in TWINS[name]]


@pytest.mark.parametrize("twin", DRAWN + UNDRAWN, ids=lambda twin: f"{twin[0]}-{twin[3]}")
def test_a_flawed_twin_is_refused_for_its_flaw(twin):
    name, old, new, mistake, words = twin
    marked = mark(name, (old, new))
    assert marked.status in ("rejected", "incomplete")
    first = next(line for line in marked.lines if line.verdict not in ("correct", "dependent"))
    assert mistake in first.mistakes
    assert words in first.message
    assert bool(first.sketches) == (twin in DRAWN)


def test_the_pictures_show_the_cells_at_fault():
    def crosses(columns):
        lines = mark("six-rows", (PARTS, f"columns 1 to 2 and columns {columns}")).lines
        return next(line.sketches[0].crosses for line in lines if line.sketches)

    assert crosses("2 to n + 2") == tuple((row, 2) for row in range(1, 7))
    assert crosses("4 to n + 2") == tuple((row, 3) for row in range(1, 7))


@pytest.mark.parametrize("ending", ["", "And so on.", "The pattern continues for all n."])
def test_small_boards_are_no_proof(ending):
    cases = "".join(
        f"Case n = {n}:\nSplit the board into 2x3 blocks.\nTile each like this:\naab\nabb\n"
        for n in range(1, 21)
    )
    marked = mark_answer(question("two-rows"), f"{cases}{ending}\nSo the board can be tiled.")
    assert marked.score < 1
    assert ending or "No case is about n = 21 " in marked.lines[-1].message


@pytest.mark.parametrize("name", ["golomb", "tees", "gomory"])
def test_arithmetic_that_is_not_decided_goes_to_review(name, monkeypatch):
    question(name)
    monkeypatch.setattr(arithmetic, "MAX_STEPS", 3)
    arithmetic.solution.cache_clear()
    marked = mark(name)
    assert (marked.status, marked.score) == ("review", 0)
