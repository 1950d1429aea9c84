"""Particular arguments that look like proofs, and must not get full marks."""

import pytest

import sample_proofs as proofs
from sample_proofs import BARS, CHESS, MUTILATED, NO, SMALL, STAIRS, TEES, mark


def swap(text, old, new):
    assert old in text
    return text.replace(old, new)


ONE_EACH = "Every tile covers 1 black cell and 1 white cell.\n"
ODD_EACH = f"{CHESS}Every tile covers 1 or 3 black cells.\n"
ONCE = "Each tile crosses at most 1 line."
BROKEN = [
    (MUTILATED, f"{proofs.CHESSBOARD}Answer: the board can be tiled."),
    (("3x4",), "Therefore no tiling exists.\naabc\nddbc\neeff"),
    (MUTILATED, f"{CHESS}{ONE_EACH}Consider the black cells. Consider the white cells. {NO}"),
    (MUTILATED, f"{CHESS}{ONE_EACH}Consider the 32 black cells. Consider the 32 white cells. {NO}"),
    (MUTILATED, f"{CHESS}{ONE_EACH}There are 32 white cells. There are not 31 black cells. {NO}"),
    (
        TEES,
        f"{ODD_EACH}So there are 25 tiles. So the tiles cover an odd number of black cells. "
        f"The number of black cells is not a multiple of 4. {NO}",
    ),
    (TEES, f"{ODD_EACH}The board has 100 cells and 50 black cells. 2 is even. 1 is odd. {NO}"),
    (SMALL, swap(proofs.MIRRORED, "By symmetry", "By left-right symmetry, it is impossible")),
    (SMALL, swap(proofs.MIRRORED, "By symmetry", "By rotating the board through 90 degrees")),
    (MUTILATED, f"The board is symmetric about the horizontal axis.\n{proofs.TEXTBOOK}"),
    (STAIRS, swap(proofs.HALL, "only 3", "an odd number of")),
    (STAIRS, swap(proofs.HALL, "only 3", "3 or 7")),
    (STAIRS, swap(proofs.FORCED, "cell (3,1)", "cells (3,1) and (4,4)")),
    (MUTILATED, f"{CHESS}By pigeonhole some tile covers 5 black cells.\n{proofs.TEXTBOOK}"),
    (MUTILATED, f"A sum of multiples of 2 is a multiple of 7.\n{proofs.TEXTBOOK}"),
    (MUTILATED, f"All 99 cells are covered.\n{proofs.TEXTBOOK}"),
    (MUTILATED, swap(proofs.TEXTBOOK, "no tiling exists", "the full 8x8 board cannot be tiled")),
    (BARS, swap(proofs.DIAGONALS, "each colour", "each of the 7 colours")),
    (("3x4",), swap(proofs.DRAWN, "be tiled", "be tiled by 6 L-trominoes")),
    (("3x4",), swap(proofs.DRAWN, "the board", "the 9x9 board")),
    (
        ("3x4",),
        "Tile each row with horizontal dominoes. Each column can be tiled with 5 vertical "
        "dominoes. So the board can be tiled.",
    ),
    (
        ("3x5", "", "L3"),
        "Mark the cells whose row and column are both odd. Each tile covers at most 1 marked cell. "
        f"So there are 5 tiles. So they cover at most 6 marked cells. But there are 6. {NO}",
    ),
    (
        ("4x4", "", "L3"),
        f"Each tile covers 3 cells. There are 16 cells. 5 does not divide 16. {NO}",
    ),
    (("4x6", "", "L3"), swap(proofs.PARTS, "the board into", "the 4x7 board into")),
    (
        BARS,
        swap(
            proofs.DIAGONALS, "So there", "So the 25 tiles cover 26 cells of each colour. So there"
        ),
    ),
    (
        ("3x5", "", "L3"),
        "Mark the 6 cells whose row and column are both odd. Each tile covers at most 1 marked "
        f"cell. So we need at least 5 tiles. But there are 5 tiles. {NO}",
    ),
    (STAIRS, swap(proofs.FORCED, "can only be covered by (1,1)", "can not be covered by (1,1)")),
    (STAIRS, swap(proofs.FORCED, "cannot be covered", "is not impossible to cover")),
    (("3x4",), f"{proofs.DRAWN}This is the only tiling."),
    (
        MUTILATED,
        f"{CHESS}Each domino covers one black cell. A tiling has 31 dominoes and covers 30 black "
        f"cells. But there are 30 black cells. {NO}",
    ),
    (("8x8",), "It needs 32 dominoes. So the board can be tiled."),
    (("8x8",), "Split the board into 4x4 blocks. Each can be tiled with 8 dominoes. QED"),
    (("5x5", "", "L3"), f"The board has 25 cells, which is odd. {NO}"),
    (("5x5",), f"The board has 25 cells. 25 is not divisible by 3. {NO}"),
    (
        ("6x6", "", "T4"),
        f"{ODD_EACH}The board has 36 cells and 18 black cells. Both are even. {NO}",
    ),
    (TEES, swap(proofs.PARITY, "an odd number", "an even number")),
    (TEES, swap(proofs.PARITY, "an odd number of black cells", "100 cells")),
    (TEES, swap(proofs.EQUATIONS, "that cover 1.", "that cover 3.")),
    (
        TEES,
        swap(
            proofs.EQUATIONS,
            "So 2a = 25.\nContradiction, because 25 is odd",
            "Absurd, as 10 is even",
        ),
    ),
    (MUTILATED, swap(proofs.TEXTBOOK, "Therefore", "So the board has 64 cells. So")),
    (MUTILATED, swap(proofs.TEXTBOOK, "Therefore", "So there are 32 tiles. So")),
    (MUTILATED, swap(proofs.CHESSBOARD, "Contradiction, because 30 is not 32", "So 8 = 2, absurd")),
    (MUTILATED, swap(proofs.TEXTBOOK, "Therefore no tiling exists", "I found no tiling")),
    (MUTILATED, swap(proofs.TEXTBOOK, "no tiling exists", "not all tilings are possible")),
    (MUTILATED, swap(proofs.TEXTBOOK, "no tiling", "no tiling with horizontal dominoes")),
    (MUTILATED, swap(proofs.TEXTBOOK, "Each domino", "The first domino")),
    (MUTILATED, f"Assume all dominoes are horizontal.\n{proofs.TEXTBOOK}"),
    (MUTILATED, f"Cells (1,2) and (5,5) cannot both be covered.\n{proofs.TEXTBOOK}"),
    (STAIRS, f"Try (1,1)-(1,2). Try (1,3)-(2,3). Try (2,2)-(3,2). (3,1) cannot be covered. {NO}"),
    (STAIRS, swap(proofs.FORCED, "by (1,1)-(1,2)", "by the vertical domino (1,1)-(1,2)")),
    (STAIRS, swap(proofs.FORCED, "Cell (1,1)", "Cell (1,2) has no other neighbour, so (1,1)")),
    (
        STAIRS,
        swap(proofs.FORCED, "cell (3,1) cannot be covered", "both neighbours of (3,1) are gone"),
    ),
    (STAIRS, f"There are enough neighbours.\n{proofs.HALL}"),
    (("4x6", "", "L3"), swap(proofs.PARTS, "aab\nabb", "aa\na.")),
    (("3x4",), f"{proofs.DRAWN}All tiles are vertical."),
    (("3x4",), f"{proofs.DRAWN}There are exactly 2 tilings."),
    (("3x4",), f"{proofs.DRAWN}Each letter is a tromino."),
    (("3x4",), f"{proofs.DRAWN}Every rectangle can be tiled."),
    (("1x1", "a1"), "Tile each row with horizontal dominoes."),
    (MUTILATED, "Colour the board black. There are 30 cells of one colour and 32 of the other."),
]


@pytest.mark.parametrize(("problem", "text"), BROKEN)
def test_a_true_claim_with_a_broken_argument(problem, text):
    assert mark(problem, text).score < 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("So every tiling has a fault line.", NO),
        ("a tiling has no fault line", "each horizontal line is crossed"),
        ("a tiling has no fault line", "a line is crossed"),
        (ONCE, "No tile crosses 1 line."),
        (ONCE, "No tile crosses 3 lines."),
        (ONCE, "Each horizontal domino crosses at most 1 line."),
        (ONCE, "Each tile crosses an odd number of lines."),
        (ONCE, f"{ONCE} Each line is crossed by exactly one tile."),
        (ONCE, f"{ONCE} Each line is crossed by at least 2 horizontal dominoes."),
        ("10 inner", "1 or 10 inner"),
        ("So there are at least 20 tiles.", "Some line is crossed by at most 100 tiles."),
    ],
)
def test_a_broken_count_of_crossings(old, new):
    for claim in (None, "fault-line"):
        assert mark(("6x6",), swap(proofs.FAULT_LINE, old, new), claim=claim).score < 1


def test_crossings_earn_nothing_where_they_cannot_work():
    text = swap(proofs.FAULT_LINE, "10 inner", "14 inner")
    assert mark(("8x8",), text, claim="fault-line").score == 0
    assert mark(("6x6",), proofs.FAULT_LINE, claim="tileable").score == 0


def test_tiles_that_are_needed_may_be_a_minimum():
    text = swap(proofs.FAULT_LINE, "there are at least 20", "we need 20")
    assert mark(("6x6",), text, claim="fault-line").score == 1


def test_padding_does_not_meet_a_required_method():
    for padding, method in [("Case (1,2)-(1,3):", "cases"), ("Mark (2,2).", "marking")]:
        required = frozenset([method])
        assert mark(MUTILATED, f"{padding}\n{proofs.TEXTBOOK}", require=required).score <= 0.5
