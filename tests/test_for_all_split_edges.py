"""Splitting a board of any size into parts, and placing tiles on it.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product

import pytest

from constructions import Judged, asked, check, rows_of
from tilecheck.grading.for_all import arranging, placing, splitting
from tilecheck.grading.for_all.examples import Example
from tilecheck.grading.for_all.expressions import number
from tilecheck.grading.for_all.pieces import Box, Layout, Piece
from tilecheck.grading.for_all.statements import Divide, Place, Subject
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.kernel.for_all.families import COLUMN, ROW
from tilecheck.kernel.for_all.terms import FALSE, TRUE, letter, term

PROOFS = """
2 x n
  cc!   Split the board into n 2x1 blocks. Each block is a single tile.
  f     Split the board into n+1 2x1 blocks. | there are 1 such parts
  f     Split the board into 1 2x1 block. | there are 2 such parts
  c     Split the board into 2n 1x1 blocks.
  c     Split the board into two 1 x n parts.
  f     Split the board into 2x2 blocks. | At n = 1 (the 2x1 board), 2x2 blocks leave
  f     Split the board into 3x1 blocks. | 3x1 blocks leave
  f     Split the board into 0x1 blocks. | A block must have some cells
  f     Split the board into 1x0 blocks. | A block must have some cells
  f     Split the board into 2 x (n+1) parts. | outside what is split
  f     Split each row into 2x1 blocks. | 2x1 blocks leave
  c     Split each row into n 1x1 blocks.
  c     Split each column into two 1x1 blocks.
  f     Split the board without (1,1) into 2x1 blocks. | that cell is not missing
  f     Split the board into 2x1 blocks with one cell removed. | lacks another number
  n     Split the board into parts. | Give the size
  n     Split the board into n parts. | Give the size
  n     Split the board into n+1 parts. | Give the size
  n     Split the board into two parts. | Give the size
  n     Split the board into (1-5) parts. | Give the size
  n     Split the board into the first column and the second part. | Give each part
  n     Split the board into 0 2x1 parts and a 2 x n part. | at least one
  f     Split the board into n+(n-1)(n-2)(n-9) 2x1 blocks. | there are 3 such parts
  f     Split the board into n+(n-1)(n-2)(n-3) 2x1 blocks. | there are 9 such parts
  f     Split the board into the remaining 7 columns and the first column. | number of columns
  c     Split off columns n-2 to n-3.
  c!    Tile the first 2 rows with vertical tiles.
  n     Split the board into a left part and a 2x1 part. | Give each part
  n     Split the board into a 2x1 part and a right part. | Give each part
  n     Split off n 2x1 parts. | First split off
  n     Split the board into a 2x1 part and n-1 2x1 parts. | First split off
  n     Split off 0 2x1 parts. | at least one
  f     Split off the first n-2 columns. | negative length
  c     Split off the first n-1 columns.
  f     Split off the first -1 rows. | negative length
  f     Split the board into the first row. | lie in no part
  f     Split the board into rows 1 to 2 and row 2. | lie in two parts
  f     Split the board into row 1 and rows 2 to 3. | outside what is split
  f     Split the board into rows 0 to 1 and row 2. | outside what is split
  c     Split the board into the first column and the remaining n-1 columns.
  f     Split the board into the first column and the remaining 7 columns. | number of columns
  c     Split the board into the first row and the remaining 1 row.
  f     Split the board into the first row and the remaining n rows. | number of rows
  f     Split the board into the first row and the 7 remaining cells. | cells is wrong
  f     Split the board into the first row and the remaining 2x5 part.
  cu    Tile the board with vertical tiles. Split the board into 2x1 blocks. | already
  u     Split the 3 x n part into 1x1 blocks. | No part is as described
  cu!   Tile the board with vertical tiles. The first row has n cells. | No part is as
  cu    Split the board into 2x1 blocks. The first row has n cells. | No part is as
  cc!   Tile the first column with vertical tiles. Tile the rest with vertical tiles.
  cc    Split off the first column. Split the first column into 1x1 blocks.
2 x (n+1)
  ccc!  Split off the first column. Column 2 is a single tile.
        Tile columns 3 to n+1 with vertical tiles and tile the first column with vertical tiles.
  ccc!  Split the board into the first column and the last n columns. Split each part into 2x1
        blocks. Tile them with vertical tiles.
  c     Split the board into 2 x (n+1) parts.
  cc    Split off the first column. Column n+1 is a single tile.
2 x n; for n = 3
  c     Split the board into the first column and the remaining 2 columns.
1 x (2n+20)
  cc    Split off the first 22 columns. Split the right part into 1 x (n-1) parts.
2 x (n-1)
  c     Split the board into two 1 x (n-1) parts.
2 x 5n
  c     Split the board into five 2 x n parts.
  f     Split the board into four 2 x n parts. | there are 5 such parts
2 x (2n-2)
  c     Split the board into two 2 x (n-1) parts.
2m x 3n
  n     Split the board into 2 x n parts. | First split off strips
  n     Split the board into m x 3 parts. | First split off strips
  cc!   Split the board into 2x3 blocks. Tile each block with vertical tiles.
  cc!   Split the board into 2 x 3n strips. Tile each strip with vertical tiles.
  cc!   Split the board into 2m x 3 strips. Tile each strip with vertical tiles.
3 x 2n
  f     Split the board into 2 x n parts. | outside what is split
2n x 6n
  cc    Split the board into four parts. Each part is an n x 3n part.
  cc    Split the board into 1 part. Each part is a 2n x 6n part.
2 x 3n; tiles L3
  cccc! [aa/ab/bb] [aab/abb] Split the board into n such rectangles. Each can be tiled like this.
  cn    [aab/abb] Split the board into two parts. | Give the size
2 x 3n; tiles L3,I3
  cccf  [aaa] [aab/abb] [aa/ab/bb] Split the board into n such rectangles. | 3x2 blocks leave
# Blocks, where cells are missing.
1 x (2n+1); without (1,1)
  cc!   Split the board into n 1x2 blocks. Each block is a single tile.
  c     Split the board into the first column and the remaining 2n columns.
  c     Split off the first 3 columns.
  cf    Split the board into 1x2 blocks. Each block has one cell removed. | lacks another number
1 x 3; without (1,2)
  c     Split the board into columns 1 to 2 and columns 2 to 3.
1 x 2n; without (1,2); for n = 3
  c     Split the board into 1x3 blocks.
1 x (2n+1); without (1,2n+1)
  cc!   Split the board into n 1x2 blocks. Each block is a single tile.
(2n+1) x 1; without (1,1)
  cc!   Split the board into n 2x1 blocks. Each block is a single tile.
(2n+1) x 1; without (2n+1,1)
  cc!   Split the board into n 2x1 blocks. Each block is a single tile.
2 x n; without (1,1); for n is even
  f     Split the board into 2x2 blocks. | a block lies on a cell that is missing
  n     Tile each column with vertical tiles. | First split off each column
  c     Split the board into two 1 x n parts.
  f     Split the board into 1 x n parts with one cell removed. | lacks another number
  c     Split the board into two 1 x n parts and the rest.
2 x (n+2); without (1,3)
  f     Split the board into two 2x1 parts and a 2 x n part with two cells removed. | lacks
  c     Split the board into two 2x1 parts and a 2 x n part with one cell removed.
4 x 4; without (1,1), (1,2), (1,3), (1,4), (2,1)
  c     Split the board into four 2x2 blocks.
  f     Split the board into three 2x2 blocks. | there are 4 such parts
# The limit on parts that have only a size.
1 x 7
  c     Split off six 1x1 parts.
  n     Split the board into six 1x1 parts and column 7. | at most 6
  c     Split the board into column 1, column 2, column 3, column 4, column 5, column 6, column 7.
# Placed tiles.
2 x n
  cc!   Place a tile on (1,n), (2,n). Tile the rest with vertical tiles.
  f     Place a tile on (1,1), (1,2). | At n = 1 (the 2x1 board), this tile lies on
  f     Place a tile on (1,2), (1,1). | this tile lies on
  f     Place a tile on (1,1), (1,1). | not the shape of a tile
  f     Place a tile on (1,1), (2,n). | At n = 2 (the 2x2 board), these cells are not
  cf    Place a tile on (1,1), (2,1). Place a tile on (1,n), (2,n). | this tile lies on
  f     Place a tile on (1,1), (2,1) and a tile on (1,n), (2,n). | this tile lies on
  cf    Split the board into 2x1 blocks. Place a tile on (1,1), (2,1). | this tile lies on
  cf    Tile the first column with vertical tiles. Place a tile on (1,1), (2,1). | lies on
  ccf   Split the board into 2x1 blocks. Split each block into the first row and the rest.
        Place a tile on (1,1), (2,1). | this tile lies on
n x 2
  f     Place a tile on (1,1), (n,2). | At n = 2 (the 2x2 board), these cells are not
2 x (n+2)
  ccc   Split off the first 2 columns. Split the right part into 2x1 blocks. It is a single tile.
  ccc!  Place a tile on (1,2), (2,2). Split off the first 2 columns. Tile each part with vertical
        tiles.
  ccc!  Split off the first column. Place a tile on (1,1), (1,2) and a tile on (2,2), (2,1).
        Tile the rest with vertical tiles.
1 x 1; tiles I1
  c     Place a tile on (1,1).
2 x 3; tiles L3
  cc!   Place a tile on (2,1), (1,1), (1,2). The rest is a single tile.
"""


@pytest.mark.parametrize("row", list(rows_of(PROOFS)), ids=lambda row: row[1][:70])
def test_a_split_or_a_placed_tile_is_judged(row):
    check(*row)


def boxes(problem, text):
    """Those of the pieces that are left to tile, at n = 20."""
    layout = Judged(problem, text).layout
    example = Example(layout.family, {"n": 20})
    return [tuple(map(example.number, layout.pieces[n].box)) for n in layout.untiled()]


@pytest.mark.parametrize(
    ("problem", "words", "expected"),
    [
        ("3 x n", "off the first row", [(0, 0, 1, 20), (1, 0, 2, 20)]),
        ("3 x n", "off the last row", [(2, 0, 1, 20), (0, 0, 2, 20)]),
        ("3 x n", "off row 2", [(1, 0, 1, 20), (0, 0, 3, 20)]),
        ("n x 3", "off the first column", [(0, 0, 20, 1), (0, 1, 20, 2)]),
        ("n x 3", "off the last column", [(0, 2, 20, 1), (0, 0, 20, 2)]),
        ("n x 3", "off column 2", [(0, 1, 20, 1), (0, 0, 20, 3)]),
        (
            "4 x n",
            "into the first 2 rows, the last row and the rest",
            [(0, 0, 2, 20), (3, 0, 1, 20), (2, 0, 1, 20)],
        ),
        ("3 x n", "off a 1x1 part", [(0, 0, 1, 1), (0, 0, 3, 20)]),
        ("3 x n", "off a bottom right 1x1 part", [(2, 19, 1, 1), (0, 0, 3, 20)]),
        ("3 x n", "off a top right 2x1 part", [(0, 19, 2, 1), (0, 0, 3, 20)]),
        ("3 x n", "into a 1 x n part and a top 2 x n part", [(2, 0, 1, 20), (0, 0, 2, 20)]),
        ("n x 3", "into an n x 1 part and a left n x 2 part", [(0, 2, 20, 1), (0, 0, 20, 2)]),
        ("3 x n", "into a 2 x n part and the first row", [(1, 0, 2, 20), (0, 0, 1, 20)]),
        (
            "(n+3) x 1",
            "into a 1x1 part, an n x 1 part and a 2x1 part",
            [(0, 0, 1, 1), (1, 0, 20, 1), (21, 0, 2, 1)],
        ),
        (
            "1 x (n+3)",
            "into a 1x1 part, a 1x2 part, a 1 x (n-1) part and a 1x1 part",
            [(0, 0, 1, 1), (0, 1, 1, 2), (0, 3, 1, 19), (0, 22, 1, 1)],
        ),
        (
            "2 x 3",
            "into a 1x2 part, a 2x1 part and a 1x2 part",
            [(0, 0, 1, 2), (0, 2, 2, 1), (1, 0, 1, 2)],
        ),
        (
            "10000 x (n+20000)",
            "into a 10000 x 20000 part and a 10000 x n part",
            [(0, 0, 10000, 20000), (0, 20000, 10000, 20)],
        ),
        ("2 x (n+2); without (1,1), (2,n); for n = 1", "into 2x1 blocks", [(0, 0, 2, 1)]),
        (
            "2 x (n+2)",
            "off the first 2 columns. Split the first column into 1x1 blocks",
            [(0, 2, 2, 20), (0, 1, 2, 1), (0, 0, 1, 1)],
        ),
        ("1 x 3; without (1,1)", "into two 1x1 parts", [(0, 0, 1, 1)]),
        ("1 x 3; without (1,2)", "into a 1x1 part and a 1x1 part", [(0, 0, 1, 1), (0, 2, 1, 1)]),
        ("1 x 3; without (1,1), (1,2)", "off a 1x1 part", [(0, 0, 1, 1), (0, 1, 1, 2)]),
        (
            "2n x 2n",
            "into four parts",
            [(0, 0, 20, 20), (0, 20, 20, 20), (20, 0, 20, 20), (20, 20, 20, 20)],
        ),
    ],
)
def test_where_the_parts_go(problem, words, expected):
    assert boxes(problem, f"Split {words}.") == expected


def test_parts_of_a_part_are_placed_within_it():
    first = "Split the board into rows 2 to 5 of columns 3 to 8 and the rest. Split the 4x6 part "
    assert boxes("6 x 9", first + "into a 4x2 part and a left 4x4 part.")[1:] == [
        (1, 6, 4, 2),
        (1, 2, 4, 4),
    ]
    assert boxes("6 x 9", first + "into a 1x6 part, a 2x6 part and a 1x6 part.")[1:] == [
        (1, 2, 1, 6),
        (2, 2, 2, 6),
        (4, 2, 1, 6),
    ]
    assert boxes("6 x 9; without (2,3)", first + "into 2x3 blocks.")[1:] == [
        (above, left, 2, 3) for above in (1, 3) for left in (2, 5)
    ]


def block(rows, columns):
    return set(product(rows, columns))


@pytest.mark.parametrize(
    ("problem", "text", "crosses", "rings"),
    [
        ("3 x 5", "Split the board into 2x5 blocks.", block([3], range(1, 6)), set()),
        ("2 x 7", "Split the board into 2x3 blocks.", block([1, 2], [7]), set()),
        (
            "4 x 5",
            "Split rows 2 to 4 of columns 3 to 5 into 2x2 blocks.",
            block([2, 3, 4], [3, 4, 5]) - block([2, 3], [3, 4]),
            set(),
        ),
        ("2 x (2n+2); without (1,2)", "Split the board into 2x2 blocks.", {(1, 2)}, set()),
        ("1 x (2n+1)", "Split the board into 1 x n parts.", {(1, 3)}, set()),
        ("1 x (9n+1)", "Split the board into 1 x n parts.", block([1], range(5, 11)), set()),
        ("1 x 4", "Split the board into a 1x1 part and a 1x2 part.", {(1, 4)}, set()),
        ("1 x 2", "Split the board into a 1x1 part and a 1x2 part.", {(1, 1)}, set()),
        ("1 x n", "Split the board into 1 x 3n parts.", {(1, 2), (1, 3)}, set()),
        ("1 x 2; without (1,2)", "Place a tile on (1,1), (1,2).", {(1, 2)}, {(1, 1)}),
        ("2 x 2", "Place a tile on (1,1), (2,2).", {(1, 1), (2, 2)}, set()),
    ],
)
def test_the_picture_of_a_fault(problem, text, crosses, rings):
    (sketch,) = Judged(problem, text).fault.sketches
    assert (set(sketch.crosses), set(sketch.rings)) == (crosses, rings)


def test_the_tile_at_the_centre_misses_the_first_quarter():
    thread = Judged("4 x 6; tiles L3", "").thread
    placing.place_all(thread, Place(()))
    ((cells, _),) = thread.layout.laid
    assert {(row.constant, column.constant) for row, column in cells} == {(2, 4), (3, 3), (3, 4)}


@pytest.mark.parametrize("text", ["Split off the first row.", "Place a tile on (1,1), (2,1)."])
def test_a_split_or_a_placed_tile_is_the_method_of_parts(text):
    judged = Judged("2 x n", text)
    assert judged.work.methods == {"parts"}
    assert judged.layout.is_begun


def test_the_limits(monkeypatch):
    assert (splitting.MAX_PIECES, placing.MAX_PLACED) == (100, 40)  # as in docs/limits.md
    with pytest.raises(Beyond, match="100 parts"):
        Judged("100000n x 100000n", "Split the board into n x n parts.")
    monkeypatch.setattr(splitting, "MAX_PIECES", 4)
    monkeypatch.setattr(placing, "MAX_PLACED", 1)
    assert Judged("2 x 3n", "Split the board into 2 x n parts.").verdicts == "c"
    assert Judged("2 x 2", "Place a tile on (1,1), (2,1).").verdicts == "c"
    with pytest.raises(Beyond, match="4 parts"):
        Judged("2 x 4n", "Split the board into 2 x n parts.")
    with pytest.raises(Beyond, match="1 tiles"):
        Judged("2 x 2", "Place a tile on (1,1), (2,1). Place a tile on (1,2), (2,2).")


def test_a_search_for_places_that_gives_up_goes_to_review(monkeypatch):
    monkeypatch.setattr(arranging, "_MOST_TRIES", 4)
    assert Judged("1 x 3", "Split off a 1x1 part.").verdicts == "c"
    assert Judged("1 x 3", "Split the board into a 1x1 part and a 1x2 part.").verdicts == "n"
    monkeypatch.setattr(arranging, "_MOST_TRIES", 5)
    assert Judged("1 x 3", "Split the board into a 1x1 part and a 1x2 part.").verdicts == "c"


def test_any_step_holds_in_a_case_that_has_no_board():
    thread = Judged("2 x n", "").thread.within(FALSE)
    one, three = number(1), number(3)
    placing.place_all(thread, Place((((one, one), (three, three)),)))
    splitting.divide(thread, Divide(Subject("board"), (Subject(size=(three, three)),), True))
    assert (thread.layout.laid, thread.layout.untiled()) == ([], [1, 2])


def test_a_layout_is_begun_by_a_tiling_or_a_split():
    assert not Judged("2 x n", "Let k = n.").layout.is_begun
    assert Judged("2 x n", "Tile the board with vertical tiles.").layout.is_begun
    assert Judged("2 x n", "Split the board into 2x1 blocks.").layout.is_begun


def test_a_copy_of_a_layout_is_its_own():
    layout = Judged("2 x n", "Place a tile on (1,1), (2,1).").layout
    other = layout.copy()
    other.laid.clear()
    other.pieces.clear()
    assert (len(layout.laid), len(layout.pieces)) == (1, 1)


@pytest.mark.parametrize(
    ("problem", "part", "expected"),
    [
        ("5 x 6; without (1,1)", (ROW >= 2) & (ROW <= 3) & (COLUMN >= 3), (1, 2, 2, 4)),
        ("5 x 6; without (1,1)", COLUMN <= 2, (0, 0, 5, 2)),
        ("5 x 6", COLUMN <= 2, (0, 0, 5, 6)),  # only missing cells are a reason to trim
        ("5 x 6; without (1,1)", FALSE, (0, 0, 5, 6)),
        ("1 x 20; without (1,1)", COLUMN <= 2, (0, 1, 1, 8)),  # by at most 12 lines
        ("20 x 1; without (1,1)", ROW >= 19, (12, 0, 8, 1)),
        ("1 x 6; without (1,1)", letter("n") >= COLUMN, (0, 1, 1, 3)),
    ],
)
def test_a_box_is_trimmed(problem, part, expected):
    layout = Layout.of(asked(problem)[1].family)
    layout.add(Piece(0, part, layout.pieces[0].box))
    assert layout.tight(1, letter("n") <= 4) == Box(*map(term, expected))


def test_a_box_has_a_size_only_if_both_sides_agree():
    box = Box.of(term(2), letter("n"))
    assert box.has_size(term(2), letter("n")) == TRUE
    assert box.has_size(term(3), letter("n")) == box.has_size(term(2), letter("n") + 1) == FALSE
