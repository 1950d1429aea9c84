"""A proof for all n loses marks for a false line, even one that its conclusion does not need."""

from itertools import pairwise

import pytest

from ready import mark, proof, question
from tilecheck.grading.answers import mark_answer

VALUES = "a(0) = 1 and a(1) = 1"
SAFE = "So the board can be tiled."
CHANGES = {
    "fibonacci": [
        (VALUES, "a(0) = a(1)"),
        (VALUES, "a(0) = a(0) and a(1) = a(1)"),
        (VALUES, "a(2) = a(1) + a(0)"),
        (VALUES, f"{VALUES}. a(1) - a(1) = 1"),
        ("+ a(n-2).", "+ a(k-2)."),
        ("+ a(n-2).", "+ a(n-2) for n >= 0."),
        ("by a(n-1)", "by a(k-1)"),
        ("by a(n-1)", "by a(n-1/2)"),
        ("Also", "So a(n) = a(m). Also"),
        ("Also", "So a(n) = a(n) + 1. Also"),
        ("Also", "So n = n + 1. Also"),
        ("Also", "Then n is even. Also"),
        ("covering (1,1)", "covering (7,1)"),
    ],
    "three-rows": [("S(0) = 1 and S(1) = 3", "S(1) = 3S(0)")],
    "two-rows": [
        ("Split", "So there are 5n tiles. Split"),
        ("Split", "Then n^2 <= 100. Split"),
        ("Split", "Split the board into -4 squares. Split"),
        ("Split", f"Then n = {'1+' * 400}1. Split"),
        ("into 2x3 blocks", "into n 2x3 blocks with one cell missing"),
        ("tiled like this", "tiled with 1x3 bars like this"),
        ("tiled like this", "tiled with 7 tiles like this"),
        (SAFE, f"Each block can be tiled with 7 tiles. {SAFE}"),
        (SAFE, f"By the hypothesis, the board can be tiled. {SAFE}"),
    ],
    "rectangles": [
        ("horizontal dominoes", "horizontal trominoes"),
        ("Then m", "Then mn <= 200. Then m"),
    ],
    "bars": [
        ("Case n = 4k", f"{SAFE}\nCase n = 4k"),
        ("is odd.\nSo there is no tiling.", "is odd.\nSo there is no tiling for all n."),
        ("is odd.\nSo there is no tiling.", f"is odd.\nSo there is no tiling. {SAFE}"),
    ],
    "six-rows": [
        (SAFE, "So the board can be tiled for all n >= 1."),
        ("Base case n = 2", "Base case n = 1: the board is a single tile.\nBase case n = 2"),
        ("By the base case", "By the base case n = 17"),
        ("into a 6 x 2", "into three parts: a 6 x 2"),
        ("the claim for n,", "the 5 x 7 board can be tiled,"),
        ("the claim for n,", "the claim for n and n + 2,"),
    ],
    "golomb": [("single tile", "single domino"), ("Place a tile", "Place a domino")],
    "gomory": [
        ("Lay dominoes", "Lay trominoes"),
        ("into paths", "into 5 paths"),
        ("The missing cells cut", "The three missing cells cut"),
        ("The colours", "It visits all 63 cells once. The colours"),
        ("closed tour", "closed tour of the 6x6 board"),
    ],
}


@pytest.mark.parametrize(
    ("name", "change"), [(name, each) for name in CHANGES for each in CHANGES[name]]
)
def test_a_false_line_costs_marks(name, change):
    assert mark(name, change).score < 1


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("fibonacci", (VALUES, "a(0) = a(1) = 1")),
        ("fibonacci", ("+ a(n-2).", "+ a(n-2) for n >= 2.")),
        ("three-rows", ("S(1) = 3", "S(1) = 3S(0)")),
        ("two-rows", ("Split", "So there are 2n tiles. Then n^2 >= n. Split")),
        ("two-rows", ("tiled like this", "tiled with 2 trominoes like this")),
        ("bars", ("horizontal bars", "horizontal 1x4 bars")),
        ("six-rows", (SAFE, "So the board can be tiled for all n >= 2.")),
        ("six-rows", ("By the base case", "By the base case n = 2")),
        ("six-rows", ("into a 6 x 2", "into two parts: a 6 x 2")),
        ("six-rows", ("the claim for n,", "the 6 x n board can be tiled,")),
        ("gomory", ("The colours", "It visits all 64 cells once. The colours")),
    ],
)
def test_its_true_twin_does_not(name, change):
    assert mark(name, change).score == 1


def test_a_fact_that_cannot_be_decided_sends_its_line_to_review():
    marked = mark("golomb", ("Let m", "Then 2^n > n.\nLet m"))
    assert marked.status == "review"
    assert [line.text for line in marked.lines if line.verdict != "correct"] == ["Then 2^n > n."]


def test_names_that_grow_without_bound_are_not_written_out():
    letters = "nbcdefg"
    names = [f"Let {b} = {'*'.join(a * 8)}." for a, b in pairwise(letters)]
    text = "\n".join([*names, "Then g >= 1.", proof("two-rows")])
    assert mark_answer(question("two-rows"), text).status == "review"


def test_a_long_answer_goes_to_review_at_once():
    text = "".join(f"So the board has {n} cells and " * 20 + "so on.\n" for n in range(100))
    assert "limit of 3,000 words" in mark_answer(question("two-rows"), text).summary
