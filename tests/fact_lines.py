"""Model-written lines for test_fact_edges.py, with their verdicts.

A proof is given with | between its lines, and its verdicts by their first letters: correct,
dependent, unjustified, false and not understood.
"""

from sample_proofs import CHESS, SMALL, STAIRS

SQUARE, ODD, WIDE = ("4x4",), ("3x3",), ("3x4",)
CROWD = "Cells (1,1), (1,3), (2,2), (3,1)"
THE_REST = (
    "Then cell (1,3) can only be covered by (1,3)-(2,3).|"
    "Then cell (2,2) can only be covered by (2,2)-(3,2).|Then cell (3,1) cannot be covered."
)

# SMALL has 6 black cells and 8 white ones.
DOMINO_FACTS = (
    f"{CHESS}The board has 14 cells, 6 black cells and 8 white cells.|"
    "Every tile covers 1 black cell and 1 white cell.|"
)
TEE_FACTS = (
    f"{CHESS}The board has 36 cells and 18 black cells.|Every tile covers 1 or 3 black cells.|"
    "Let a be the number of tiles that cover 3 black cells, and b the number that cover 1.|"
)

# On a 5x7 board, with nine T-tetrominoes and any number of 2x3 tiles.
REMARKS = [
    ("0 is even.|1 is odd.|2 is even.", "ccc"),
    ("5 is odd.|7 is odd.|35 is odd.", "ccc"),  # the rows, the columns and the area
    ("4 is even.|6 is even.|9 is odd.", "ccc"),  # the sizes of the tiles, and a count
    ("3 is odd.|8 is even.", "uu"),
    ("5 is even.", "f"),
    ("3 + 8 = 11.|3 is odd.|8 is even.|11 is odd.", "cccc"),
    ("3 + 8 = 12.|3 is odd.", "fu"),
    ("3 + 8 is odd.|3 is odd.", "cu"),
    ("11 mod 4 = 3.|11 is odd.", "cu"),
    ("5 is not 11.|11 is not 5.|5 < 11.|11 > 5.|5 < 7.", "uuuuc"),
    ("11 is not even.|5 is not even.", "uc"),
    ("5 is 5 or 11.|5 is 5 or 7.", "uc"),
    ("35 = 11 mod 12.", "c"),
    ("The board has 35 cells.|It is odd.", "cc"),
    ("35 is not a multiple of 4.|35 leaves remainder 3.", "cc"),
    ("35 leaves remainder 1.|35 leaves remainder 2.", "cf"),
    ("A sum of 5 odd numbers is odd.|A sum of 5 odd numbers is even.", "cf"),
]

# After DOMINO_FACTS, and before "Contradiction".
ABSURDITIES = [
    ("So 6 = 8.", "c"),
    ("So 8 = 6.", "c"),
    ("So 6 ≥ 8.", "c"),
    ("So 6 is odd.", "c"),  # there are 7 tiles
    ("So 8 = 14 / 2.", "c"),
    ("So 14 = 6.", "n"),
    ("So 6 = 0.", "n"),
    ("So 6 > 8.", "n"),
    ("So 8 = 7 * 9.", "n"),
    ("So 6 = 8 = 14.", "n"),
    ("So 2 * 3 = 3 * 2 = 8.", "c"),
    ("So 6 = 9.", "f"),
    ("So 14 is odd.", "f"),
    ("So 2 + 2 = 2 + 3.", "f"),
]

# After TEE_FACTS. The last verdict is for the conclusion.
PARITIES = [
    ("So a + b = 9 and 3a + b = 18.|This has no solution.", "ccc"),
    ("So a + b = 9 and 3a + b = 18.|So a is not an integer.", "ccc"),
    ("So 2a = 9.|This has no solution.", "ccc"),
    ("So a + b = 9.|This has no solution.", "cnu"),
    ("So 3a + b = 18.|This has no solution.", "cnu"),
    ("So a + b = 9.|The left side is even and the right side is odd.", "cnu"),
    ("This has no solution.", "uu"),
    ("So there are 9 tiles.|A sum of 9 odd numbers is odd.", "ccc"),
    ("So there are 9 tiles.|9 odd numbers cannot sum to 18.", "ccc"),
    ("So there are 9 tiles.|9 odd numbers cannot sum to 36.", "cnu"),
    ("So there are 9 tiles.|9 odd numbers cannot sum to 4.", "cnu"),
    ("So there are 9 tiles.|18 odd numbers cannot sum to 9.", "cnu"),
    ("So there are 9 tiles.|A sum of 7 odd numbers is odd.", "ccu"),
    ("So a + b = 9.|A sum of 9 even numbers is even.", "ccu"),
    ("So a + b = 9.|A sum of 18 odd numbers is even.", "ccu"),
    ("So there are 9 tiles.|9 is odd.|18 is even.", "cccc"),
]

# On a 3x4 board without its top right corner.
LISTS = [
    ("The rows have lengths 3, 4, 4.", "c"),
    ("The rows have lengths 4 and 3.", "c"),
    ("The rows have lengths 4, 4, 3.", "f"),
    ("The rows have lengths 3, 4, 5.", "f"),
    ("The rows have lengths 2, 4, 4.", "f"),
    ("The columns have lengths 3, 3, 3, 2.", "c"),
    ("The columns have lengths 3, 4, 4.", "f"),
    ("The rows have lengths 3, 4, 4.|All of these are even.", "cf"),
    ("The colour counts are 5 and 6.", "u"),
    (f"{CHESS}The colour counts are 5 and 6.|5 is odd.|6 is even.", "cccc"),
    (f"{CHESS}The colour counts are 6 and 5.", "cc"),
    (f"{CHESS}The colour counts are 4 and 7.", "cf"),
    (f"{CHESS}The colour counts are 6 and 6.", "cf"),
    (f"{CHESS}The colour counts are 5, 6 and 0.", "cf"),
]

LOOKS = [
    (WIDE, "The board is 3x4.|The board is 4x3.|The board is 4x4.", "ccf"),
    (("2x4", "", "T4:1,L4:1"), "Each tile is used once.", "c"),
    (("2x4", "", "T4:1,domino:2"), "Each tile is used once.", "f"),
    (("2x4", "", "T4:2,L4:1"), "Each tile is used once.", "f"),
    (("2x4", "", "T4:1,L4:2"), "Each tile is used once.", "f"),
    (("2x4", "", "T4:2"), "Each tile is used once.", "f"),
    (SMALL, "(1,1) is removed.|(1,2) is removed.", "cf"),
    (SMALL, "(1,1) is on the board.|(1,2) is on the board.", "fc"),
    (SQUARE, "(1,1) and (2,2) are nonadjacent.|No two of them touch.", "cc"),
    (SQUARE, "(1,1), (3,3) and (3,4) are nonadjacent.", "f"),
    (SQUARE, "Mark (1,1) and (2,2).|(1,1) is one of them.|(1,2) is one of them.", "ccf"),
    (SQUARE, "Mark (1,1) and (2,2).|(1,2) is not one of them.|(2,2) is one of them.", "ccc"),
    (SQUARE, "Consider the cells (1,1) and (2,2).|(1,1) is one of them.", "cc"),
    (SQUARE, "Consider the cells (1,1) and (2,2).|(1,1) is not one of them.", "cf"),
    (SMALL, "Consider the cells (1,1) and (2,2).|None of them is removed.", "cf"),
    (SQUARE, "(1,1) and (1,3) have the same colour.", "u"),
    (SQUARE, "Adjacent cells have different colours.", "u"),
    (SQUARE, "Colour each cell by row mod 2.|Adjacent cells have different colours.", "cf"),
    (SQUARE, "Give (1,1) the weight 1.|Adjacent cells have different weights.", "cf"),
    (SQUARE, "Give (1,1) the weight 1.|(1,1) and (1,2) have the same colour.", "cf"),
    (SQUARE, "Give (1,1) the weight 1.|Consider (1,2).|(1,3) has the same colour.", "ccc"),
    (SQUARE, "Colour the remaining cells black.|(1,3) has the same colour.", "cn"),
    (("1x3",), "Mark (1,1) and (1,2).|Adjacent cells have different colours.", "cf"),
    (("1x3", "a1"), "Mark (1,1) and (1,2).|Adjacent cells have different colours.", "cc"),
    (SMALL, "Give (1,2) the weight 1.|(1,1) and (1,2) have the same colour.", "cu"),
]

# On a 4x4 chessboard.
COLOURS = [
    ("Adjacent cells have different colours.", "c"),
    ("(1,1), (1,3) and (2,2) have the same colour.", "c"),
    ("(1,1), (1,3) and (1,2) have the same colour.", "f"),
    ("(1,1) and (1,2) have different colours.", "c"),
    ("(1,1) and (1,3) have different colours.", "f"),
    ("(1,1), (1,2) and (1,3) have different colours.", "f"),
    ("(1,2) is not black.|(1,1) is not black.", "cf"),
    ("(1,1) is black.|(1,3) has the same colour.|(1,4) has the opposite colour.", "ccc"),
    ("(1,1) is black.|(1,2) has the same colour.", "cf"),
    ("(1,1) is black.|(1,3) has the opposite colour.", "cf"),
    ("(1,1) is black.|(1,1) has the same colour.", "cn"),
    ("(1,1) is black.|The board is 4x4.|(1,3) has the same colour.", "ccc"),
    ("(1,1) is black.|(1,2) and (2,1) have the same colour.", "cc"),
    ("(1,1) and (1,2) have different colours.|(1,3) has the same colour.", "cn"),
    ("(1,1) is black.|The removed cells have different colours.", "cn"),
]

# The last verdict is for the conclusion.
CROWDS = [
    (STAIRS, f"{CROWD} have only 3 neighbours.", "cc"),
    (STAIRS, f"{CROWD} have at most 3 neighbours.", "cc"),
    (STAIRS, f"{CROWD} have at most 4 neighbours.", "cu"),
    (STAIRS, f"{CROWD} have 3 or 16 neighbours.", "cu"),
    (STAIRS, f"{CROWD} have 3 or 17 neighbours.", "cc"),  # 4 cells cannot have 17
    (STAIRS, f"{CROWD} have only 2 neighbours.", "fu"),
    (STAIRS, f"{CROWD} touch only (1,2), (2,3), (3,2).", "cc"),
    (STAIRS, f"{CROWD} touch only (1,2), (2,3).", "fu"),
    (STAIRS, f"{CROWD} touch only (1,2), (2,3), (3,2), (2,5).", "fu"),
    (STAIRS, f"{CROWD} have at most 4 neighbours, which are (1,2), (2,3), (3,2).", "cc"),
    (STAIRS, f"{CROWD} have 2 neighbours, which are (1,2), (2,3), (3,2).", "fu"),
    (STAIRS, "Cells (1,1), (1,3) have only 2 neighbours.", "cu"),
    (STAIRS, "Cells (1,1), (2,1) have only 3 neighbours.", "fu"),  # one is a hole
    (SMALL, "Cells (1,1), (1,2) have 4 neighbours.", "fu"),
    (SMALL, "Cells (1,2), (4,4) have 4 neighbours.", "fu"),
    (SMALL, "Cells (1,2), (4,4) have 2 neighbours.", "fu"),
    (SQUARE, "The removed cells have no neighbours.", "cu"),
    (STAIRS, f"Cell (1,1) has only 1 neighbour.|{THE_REST}", "ccccc"),
    (STAIRS, f"Cell (1,1) has at most 2 neighbours.|{THE_REST}", "cffdd"),
    (STAIRS, f"{CHESS}(1,1) touches only white cells.|{THE_REST}", "ccffdd"),
    (("3x3", "a2,b3"), "Cell (1,1) has no neighbours.", "cc"),
    (("1x3",), "Cells (1,1), (1,3) have only 1 neighbour.", "cc"),
    (("1x3", "", "I3"), "Cells (1,1), (1,3) have only 1 neighbour.", "uu"),
    (("1x3", "", "I3"), "Cell (1,1) has only 1 neighbour.", "cu"),
    (ODD, f"{CHESS}The black cells touch only white cells.", "cnu"),
    (ODD, f"{CHESS}The white cells touch only black cells.", "ccu"),
    (ODD, f"{CHESS}The white cells touch only white cells.", "cfu"),
    (SQUARE, f"{CHESS}The white cells touch only black cells.", "ccu"),
    (ODD, f"{CHESS}(1,1) touches only white cells.", "ccu"),
    (ODD, f"{CHESS}The 5 black cells touch only the 4 white cells.", "ccc"),
    (SMALL, f"{CHESS}The 8 white cells touch only the 6 black cells.", "ccc"),
    (SMALL, f"{CHESS}The black cells have 8 neighbours.", "ccu"),
    (SMALL, "The removed cells have no neighbours.", "fu"),
]
