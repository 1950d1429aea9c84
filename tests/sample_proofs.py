"""The proofs that define the language: each must get full marks, word for word."""

from functools import cache

import tilecheck
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.questions import Key, Question


@cache
def question(board, remove="", tiles="domino", **more):
    """`board` is a shorthand, or a picture with / between its rows."""
    board = tilecheck.read_board(board.replace("/", "\n"), remove=remove)

    @cache
    def key():
        report = tilecheck.solve(board, tiles=tiles, count=more.get("answer") == "count")
        return Key(report.verdict == "tileable", report.count)

    return Question(board, read_entries(tiles), key=key, **more)


def mark(problem, text, **more):
    return mark_answer(question(*problem, **more), text)


MUTILATED = ("8x8", "a8,h1")
SMALL = ("4x4", "a4,d1")
STAIRS = ("###../.####/####./..###",)
TEES = ("10x10", "", "T4")
BARS = ("10x10", "", "I4")

NO = "So there is no tiling."
CHESS = "Colour the board like a chessboard, with (1,1) black.\n"

CHESSBOARD = """\
Colour the board like a chessboard, with (1,1) black.
The board has 30 black cells and 32 white cells.
Every tile covers 1 black cell and 1 white cell.
Suppose there is a tiling.
So the tiles cover as many black cells as white cells.
Contradiction, because 30 is not 32.
"""
TEXTBOOK = """\
Color the squares like a checkerboard.
Each domino covers one black square and one white square.
There are 30 squares of one color and 32 of the other.
Therefore no tiling exists.
"""
PARITY = """\
Colour the board like a chessboard, with (1,1) black.
The board has 100 cells and 50 black cells.
Every tile covers 1 or 3 black cells.
Suppose there is a tiling.
So there are 25 tiles, because every tile covers 4 cells.
So the tiles cover an odd number of black cells, because 25 is odd.
Contradiction, because 50 is even.
"""
EQUATIONS = """\
Colour the board like a chessboard, with (1,1) black.
The board has 100 cells and 50 black cells.
Every tile covers 1 or 3 black cells.
Let a be the number of tiles that cover 3 black cells, and b the number that cover 1.
Then a + b = 25 and 3a + b = 50.
So 2a = 25.
Contradiction, because 25 is odd.
"""
DIAGONALS = """\
Colour each cell by (row + column) mod 4.
Every tile covers 1 cell of each colour.
The board has 25 cells of colour 0 and 26 cells of colour 3.
So there is no tiling.
"""
FORCED = """\
Suppose there is a tiling.
Cell (1,1) can only be covered by (1,1)-(1,2).
Then cell (1,3) can only be covered by (1,3)-(2,3).
Then cell (2,2) can only be covered by (2,2)-(3,2).
Then cell (3,1) cannot be covered.
Contradiction.
"""
HALL = """\
Cells (1,1), (1,3), (2,2), (3,1) have only 3 neighbours.
So there is no tiling.
"""
FIRST_CASE = """\
Suppose there is a tiling.
Consider the tile covering (1,2).
Case (1,2)-(1,3):
  Cell (1,4) can only be covered by (1,4)-(2,4).
  Then cell (3,4) can only be covered by (3,3)-(3,4).
  Then cell (4,3) can only be covered by (4,2)-(4,3).
  Then cell (4,1) can only be covered by (3,1)-(4,1).
  Then cell (2,1) can only be covered by (2,1)-(2,2).
  Then cell (2,3) cannot be covered.
"""
SECOND_CASE = """\
Case (1,2)-(2,2):
  Cell (2,1) can only be covered by (2,1)-(3,1).
"""
ENDING = "End of cases.\nContradiction.\n"
CASES = f"""{FIRST_CASE}{SECOND_CASE}\
  Then cell (4,1) can only be covered by (4,1)-(4,2).
  Then cell (3,2) can only be covered by (3,2)-(3,3).
  Then cell (4,3) cannot be covered.
{ENDING}"""
MIRRORED = f"{FIRST_CASE}{SECOND_CASE}  By symmetry.\n{ENDING}"
DRAWN = """\
Here is a tiling:
aabc
ddbc
eeff
So the board can be tiled.
"""
PARTS = """\
Split the board into 2x3 blocks.
Each 2x3 block can be tiled like this:
aab
abb
So the board can be tiled.
"""
FAULT_LINE = """\
Suppose a tiling has no fault line.
There are 10 inner lines.
Each line has an even number of cells on each side.
So each line is crossed by an even number of tiles.
Each tile crosses at most 1 line.
So there are at least 20 tiles.
But there are 18 tiles.
So every tiling has a fault line.
"""

# The problem, the proof, its methods, and the lines (from 1) that it cannot do without.
SAMPLES = {
    "chessboard": (MUTILATED, CHESSBOARD, "colouring", [1, 2, 3, 6]),
    "textbook": (MUTILATED, TEXTBOOK, "colouring", [1, 2, 3, 4]),
    "parity": (TEES, PARITY, "colouring", [1, 2, 3, 5, 6, 7]),
    "equations": (TEES, EQUATIONS, "colouring", [1, 2, 3, 4, 7]),
    "diagonals": (BARS, DIAGONALS, "colouring", [1, 2, 3, 4]),
    "forced": (STAIRS, FORCED, "forced", [2, 3, 4, 5, 6]),
    "hall": (STAIRS, HALL, "neighbours", [1, 2]),
    "cases": (SMALL, CASES, "cases forced", range(3, 15)),
    "mirrored": (SMALL, MIRRORED, "cases forced symmetry", [*range(3, 10), 11, 12]),
    "drawn": (("3x4",), DRAWN, "drawing", [2, 3, 4]),
    "parts": (("4x6", "", "L3"), PARTS, "parts", [1, 3, 4, 5]),
    "fault line": (("6x6",), FAULT_LINE, "crossings", [1, 2, 3, 4, 5, 6, 7, 8]),
}


def claim_of(name):
    return {"claim": "fault-line"} if name == "fault line" else {}
