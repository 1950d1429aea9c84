"""Tiling a part of a board of any size: by its shape, with bars, or by a result.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product

import pytest

from constructions import Judged, asked, check, rows_of
from tilecheck.grading.for_all import filling, fitting
from tilecheck.grading.for_all.examples import Example
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.threads import Work
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.kernel.for_all.terms import TRUE, letter, power, term

SMALLER = "Step: let n >= 2, and assume the claim for all smaller n."
PROOFS = f"""
# Bars, and numbers of tiles.
2 x n
  c!    It can be tiled.
  c!    Tile the board with n vertical tiles.
  f     Tile the board with n+1 vertical tiles. | the number of tiles is wrong
  f     Tile the board with horizontal tiles. | 1x2 blocks leave
  u     The board can be tiled like this. | nothing shows how to tile the board
  c!    Each column is a single tile.
  cc!   Each column has 2 cells. It is a single tile.
  cc!   Each column has 2 cells. Each is a single tile.
  f     The board is a single tile. | At n = 2 (the 2x2 board), the board is not
  cf    Split off the first row. The first row is a single tile. | the ringed part is not
  cf    Split off the first 0 rows. The first 0 rows form a single tile. | is not a single tile
  cc    Split off the first 0 rows. Tile the first 0 rows like this.
n x 2
  c!    It can be tiled.
3 x 2n
  u     It can be tiled. | nothing shows how
  c!    Tile each row with n horizontal tiles.
  f     Tile the board with vertical tiles. | 2x1 blocks leave
2 x 2n; tiles O4
  c!    It can be tiled.
  u     Tile the board with horizontal tiles. | No tile is a rectangle
  u     Tile the board with vertical tiles. | No tile is a rectangle
2 x 3n; tiles L3
  u     Tile the board with horizontal tiles. | No tile is a rectangle
2 x 3n; tiles L3,I3
  c!    Tile the board with horizontal tiles.
2 x 3n; tiles I3,L3
  c!    Tile the board with horizontal tiles.
2 x n; tiles domino,I3
  n     Tile the board with 100 vertical tiles. | differ in size
2 x 2n; without (2,1)
  f     Tile each row with horizontal tiles. | 1x2 blocks leave
2 x (2n+2); without (1,2), (2,2)
  f     Tile the board with vertical tiles. | a cell that is missing
# What is said of a part that is split or tiled already.
2 x n
  cf    Split the board into 2x1 blocks. The board is a single tile. | the board is not
  cf    Split the board into 2x1 blocks. The 2 x n board is a single tile. | the board is not
  cf    Split the board into 2x1 blocks. Tile the board with 1 vertical tile. | number of tiles
  cc!   Split the board into 2x1 blocks. Tile the board with n vertical tiles.
  cc!   Split the board into 2x1 blocks. Tile the 2 x n board with n vertical tiles.
  cc!   Split the board into 2x1 blocks. Tile the 2x1 block with 1 vertical tile.
  cf    Split the board into 2x1 blocks. Tile the board with horizontal tiles. | blocks leave
  cf    Each column is a single tile. Tile the board with horizontal tiles. | blocks leave
  cf    Tile the board with vertical tiles. It is a single tile. | is not a single tile
  cf    Tile the board with vertical tiles. Tile it with horizontal tiles. | blocks leave
  cf    Tile the board with vertical tiles. Tile it with 5 tiles. | number of tiles
  cn    Tile the board with vertical tiles. Each row can be tiled. | this of its rows
  cc!   Tile the board with vertical tiles. Each column is a single tile.
  cn    Each column is a single tile. Tile each column with 17 tiles. | this of its columns
  cc!   Place a tile on (1,1), (2,1). Tile the board with n vertical tiles.
  cc!   Place a tile on (1,1), (2,1). Tile the 2 x n board with n vertical tiles.
  cc!   Place a tile on (1,1), (2,1). Tile the rest with n-1 vertical tiles.
  cc!   Place a tile on (1,1), (2,1). Tile the 2 x n board without (1,1) with n-1 vertical tiles.
  ccc   Split off the first column. Place a tile on (1,1), (2,1). Column 1 is a single tile.
  ccc   Split off the first column. Column 1 is a single tile. Column 1 can be tiled.
  cc    Split the board into 1x1 blocks. The 2 x n board can be tiled.
  cu    Split the board into 1x1 blocks. The 2 x n board can be tiled like this. | ringed part
2 x (n+2)
  cf    Split the first 2 columns into 2x1 blocks. The first 2 columns form a single tile. | not a
  cc    Split the first 2 columns into 2x1 blocks. Tile the first 2 columns with 2 tiles.
  cf    Split the first 2 columns into 2x1 blocks. Tile the first 2 columns with 1 tile. | number
  ccf   Split off the first 2 columns. Place a tile on (1,1), (2,1) and a tile on (1,2), (2,2).
        The first 2 columns form a single tile. | not a single tile
  cc!   Split off the first column. Tile the 2 x (n+2) board with vertical tiles.
  cc    Split off the first column. Tile the first column with vertical tiles.
  ccc!  Split off the first column. Split the right part into 2x1 blocks. Each is a single tile.
  ccc   Split off the first column. Split the right part into 2x1 blocks. It is a single tile.
  ccc   Split off the first column. Split the right part into 2x1 blocks.
        Each 2x1 block on the left is a single tile.
  ccc   Split off the first 2 columns. Split the right part into 2x1 blocks. Each is a single tile.
2 x 1
  cc!   Place a tile on (1,1), (2,1). The board is a single tile.
# Drawings, and parts of a tile or two.
2 x 3n; tiles L3
  cc!   Split the board into 2x3 blocks. Each block can be tiled.
  cu    Split the board into 2x3 blocks. Each block can be tiled like this. | the ringed part
  ccc!  Split the board into 2x3 blocks. Each block can be tiled like this: [aa/ab/bb]
  ccf   Split the board into 2x3 blocks. [aab/abb] Each block is a single tile. | not a single
  cdf   Split the board into 2x3 blocks. Each block can be tiled like this: [aab/abc]
  ccc!  Split the board into 2x3 blocks. [aab/abb] So the board can be tiled.
  cu    Split the board into 2x3 blocks. So the board can be tiled. | nothing shows
  cfd   [aab/abb] Split the board into 2x2 blocks. So the board can be tiled.
  ccc!  Split the board into 2x3 blocks. Each block can be tiled. It can be tiled like this.
3 x 3; tiles L3,I3
  c!    It can be tiled.
3 x 3; tiles L3; without (1,1), (1,2), (1,3)
  c!    It can be tiled.
4 x 3; tiles L3
  u     It can be tiled. | nothing shows how
  cu    Place a tile on (1,1), (1,2), (2,1). The rest can be tiled. | the ringed part
2 x 2; tiles L3; without any
  c!    The board is a single tile.
2 x n; for n <= 3
  ccu   [aa/bb] [a/a] The board can be tiled like this. | At n = 3
# A part that keeps its size, but not its shape.
2 x (n+3); tiles I1,L3; for n <= 2
  cccc  Split off the last 4 columns. Split the right part into rows 1 to 1 of columns 2 to 3 and
        the rest. [a..b/cdef] [..ab/cdef]
# A rectangle that is no part of the board.
6 x 6n; tiles L3
  c     Two tiles form a 2x3 block.
  f     Three tiles form a 2x3 block. | not the number of tiles
  f     A 2x3 block is a single tile. | Nothing here shows how to tile a 2x3 board
  u     A 3x3 block can be tiled. | Nothing here shows how to tile a 3x3 board
  df    A 3x3 block can be tiled like this: [aab/abc]
  n     A 2x2 block without (1,1) can be tiled. | Say which case
  u     A 2 x n block can be tiled. | No part is as described
  u     An n x 2 block can be tiled. | No part is as described
  ccc!  A 2x3 block can be tiled. Split the board into 2x3 blocks. So the board can be tiled.
4 x 6n
  u     Each row of a 2x3 block can be tiled. | a 1x3 board
  c     Each column of a 2x3 block can be tiled.
  u     Each column of a 3x2 block can be tiled. | a 3x1 board
  c     Each row of a 3x2 block is a single tile.
  c     Tile a 1000x1000 block with horizontal tiles.
  ccu   A 2x3 block can be tiled. Split the board into 2x3 blocks. So the board can be tiled.
# The hypothesis.
2 x n
  u     By the hypothesis, the board can be tiled. | Nothing has been assumed
  cu    Tile the board with vertical tiles. By the hypothesis, the board can be tiled. | assumed
  cf    {SMALLER} By the hypothesis, the board can be tiled. | no smaller
  ccc   {SMALLER} Split off the first column. By the hypothesis, the right part can be tiled.
  ccc   {SMALLER} Split off the first column. By the hypothesis, the left part can be tiled.
  ccf   {SMALLER} Split off the first 2 columns. By the hypothesis, the right part can be tiled.
        | does not meet the conditions of the hypothesis
  ccu   {SMALLER} Split off the first row. By the hypothesis, the top part can be tiled.
        | not a board that the hypothesis is about
  cccc  {SMALLER} Split off the first column. By the hypothesis, each part can be tiled.
        By the hypothesis, the board can be tiled.
  ccc   {SMALLER} Place a tile on (1,1), (2,1). By the hypothesis, the rest can be tiled.
  ccc   {SMALLER} Split off the first column. So by the hypothesis there is a tiling.
  ccc   Assume the claim for n, and prove it for n + 2. Split off the first 2 columns.
        By the hypothesis, the right part can be tiled.
  ccu   Assume the claim for n, and prove it for n + 2. Split off the first column.
        By the hypothesis, the right part can be tiled. | not of a size for which
  ccu   Assume the claim for n, and prove it for n + 2. Split off the first column.
        By the hypothesis, the left part can be tiled. | not of a size for which
  ccc   Assume the claim for n-1 and n-2. Split off the first 2 columns.
        By the hypothesis, the right part can be tiled.
  ccc   Assume the claim for n-1 and n-2. Split off the first column.
        By the hypothesis, the right part can be tiled.
2m x n; for n >= 2
  cccu  Use induction on n. Assume the claim for all smaller n. Split off the first 2 rows and
        suppose m >= 2. By the hypothesis, the top part can be tiled. | not of a size for which
2 x n; without (1,1), (2,1)
  ccf   {SMALLER} Split off the first column. By the hypothesis, the right part can be tiled.
        | not a board that the hypothesis is about
# Earlier cases and earlier results.
2 x n
  cccc! Case n = 1: the board is a single tile. Case n >= 2: split the board into 2x1 blocks.
        By the base case, each block can be tiled. So the board can be tiled.
  ccc!  Case n = 1: the board is a single tile. Case n >= 2: split the board into 2x1 blocks.
        By the earlier result, each block can be tiled.
  cn    Case n = 1: tile the board with vertical tiles. Case n >= 2: by the base case, the board
        can be tiled. | No earlier case is about this part
  cf    Case n = 1: the board is a single tile. Case n >= 2: by the base case, the board can be
        tiled. | not a board that an earlier case is about
  u     By the base case, the board can be tiled. | not a board that an earlier case
  u     By the earlier result, the board can be tiled. | allows no earlier result
  ccc!  [a/a] Split the board into 2x1 blocks. By the base case, each block can be tiled.
m x n; for mn is even
  cc!   Case m is even: tile the board with vertical tiles. Case n is even: by the previous case,
        the board can be tiled.
2m x 3n; tiles L3; given 3 x 3n for n is even, 2 x 3n
  cc!   Split the board into 2 x 3n strips. By the earlier result, each strip can be tiled.
  u     By the earlier result, the board can be tiled. | not a board that the earlier result
3 x n; tiles L3; given 3 x n for n is even
  f     By the earlier result, the board can be tiled. | the conditions of the earlier result
"""


@pytest.mark.parametrize("row", list(rows_of(PROOFS)), ids=lambda row: row[1][-70:])
def test_a_tiling_of_a_part_is_judged(row):
    check(*row)


@pytest.mark.parametrize(
    ("problem", "text", "methods"),
    [
        ("2 x n", "Tile the board with vertical tiles.", ""),
        ("2 x 2", "It can be tiled.", ""),
        ("2 x 2", "The board can be tiled like this: [aa/bb]", "drawing"),
        ("2 x n", "Each column is a single tile.", "parts"),
        ("2 x n", "The first column is a single tile.", "parts"),
        (
            "2 x n",
            f"{SMALLER} Split off the first column. By the hypothesis, each part can be tiled.",
            "parts induction",
        ),
        (
            "2m x (n+1); for n >= 2, m = 1",
            "Assume the claim for all smaller boards. Suppose n = 3. Split off the first column."
            " By the hypothesis, the right part can be tiled.",
            "parts induction",
        ),
    ],
)
def test_the_methods_that_are_used(problem, text, methods):
    judged = Judged(problem, text)
    assert (judged.fault, judged.work.methods) == (None, set(methods.split()))


@pytest.mark.parametrize(
    ("problem", "text", "mistake", "rings"),
    [
        ("3 x 3", "It can be tiled.", "bare-conclusion", []),
        ("1 x 3n", "Split off the first column. It can be tiled.", "stops-early", [(1, 1)]),
        ("1 x (n+1)", "It can be tiled.", "stops-early", []),
    ],
)
def test_a_part_that_nothing_tiles(problem, text, mistake, rings):
    fault = Judged(problem, text).fault
    assert (fault.mistakes, list(fault.sketches[0].rings)) == ((mistake,), rings)


def test_the_limits(monkeypatch):
    corner = "2 x 2; tiles L3; without any", "The board is a single tile."
    monkeypatch.setattr(filling, "MAX_SHAPES", 4)
    assert Judged(*corner).verdicts == "c!"
    monkeypatch.setattr(filling, "MAX_SHAPES", 3)
    with pytest.raises(Beyond, match="3 shapes"):
        Judged(*corner)
    monkeypatch.setattr(filling, "_LARGEST_FIXED", 3)
    assert Judged("2 x 3", "[aab/ccb] The board can be tiled like this.").verdicts == "cc!"
    assert Judged("2 x 3", "[aa/bb] The board can be tiled like this.").verdicts == "cu"


M, N = letter("m"), letter("n")


@pytest.mark.parametrize(
    ("board", "rows", "columns", "expected"),
    [
        ("2 x n", 2, N - 1, [{"n": N - 1}]),
        ("2 x (3n+1)", 7, 2, [{"n": 2}]),
        ("2 x (3n+1)", 2, 8, []),
        ("2 x n", 3, N + 3, []),
        ("m x n", 2, 3, [{"m": 2, "n": 3}, {"m": 3, "n": 2}]),
        ("(m+n) x n", 5, 2, [{"m": 3, "n": 2}, {"m": -3, "n": 5}]),
        ("(m+n) x 2", 5, 2, []),
        ("n x (9-n)", 2, 7, [{"n": 2}, {"n": 7}]),
        ("(9-n) x n", 2, 7, [{"n": 7}, {"n": 2}]),
        ("3 x 2^n", 3, 1, [{"n": 0}]),
        ("3 x 2^n", 3, 64, [{"n": 6}]),
        ("3 x 2^n", 3, 6, []),
        *(("3 x 2^n", 3, power(2, N + d), [{"n": N + d}]) for d in range(-3, 2)),
        ("(2^n + m) x 2^n", 9, 4, [{"m": 5, "n": 2}]),
    ],
)
def test_the_letters_that_give_a_size(board, rows, columns, expected):
    found = fitting.fits(asked(board)[1].family, N >= 3, Box.of(term(rows), term(columns)), [])
    flips = [{name: term(n) for name, n in each.items()} for each in expected for _ in range(4)]
    assert [values for _, values in found] == flips


def numbers(*cells):
    return [(term(row), term(column)) for row, column in cells]


def test_each_move_takes_the_rectangle_to_the_box_and_its_hole_to_a_missing_cell():
    family, box = asked("m x n; without any")[1].family, Box(*map(term, (10, 20, 3, 5)))
    found = list(fitting.fits(family, TRUE, box, numbers((1, 1), (11, 22))))
    assert len({(move.swap, move.down, move.right) for move, _ in found}) == len(found) == 8
    for move, values in found:
        example = Example(family, {name: each.constant for name, each in values.items()})
        cells = {move.place(*cell) for cell in numbers(*example.cells)}
        assert cells == set(numbers(*set(product(range(11, 14), range(21, 26))) - {(11, 22)}))


@pytest.mark.parametrize(
    ("missing", "expected"),
    [
        ([], [(11, 21)]),  # the corner stands in, so that the fault can be shown
        ([(11, 22), (12, 23)], [(11, 22), (12, 23)]),
        ([(11, N)] * 9 + [(12, 23)], [(12, 23)] + [(11, N)] * 5),  # the sure one comes first
    ],
)
def test_the_cells_that_are_tried_as_the_hole(missing, expected):
    family, box = asked("3 x 5; without any")[1].family, Box(*map(term, (10, 20, 3, 5)))
    found = fitting.fits(family, TRUE, box, numbers(*missing))
    holes = [m.place(v["row 0"], v["column 0"]) for m, v in found if m.down == m.right == 1]
    assert holes == numbers(*expected)


@pytest.mark.parametrize(
    ("problem", "count"),
    [
        ("m x n", 8),
        ("2 x n", 4),
        ("n x n; without (1,1)", 2),
        ("m x n; for m is even", 4),
        ("2 x 3; without any black", 2),
    ],
)
def test_the_symmetries_of_a_claim(problem, count):
    assert len(fitting.symmetries(Work(*asked(problem)))) == count


def test_a_construction_is_written_out_for_its_mirror_image():
    text = (
        "By symmetry, assume m is even. Split the board into 2x1 blocks. Each is a single tile."
        " So the board can be tiled."
    )
    assert Judged("m x n; for mn is even", text).verdicts == "cccc!"
