"""Which parts of a board of any size a clause means, and what it says of them.

`python -m checks mutation` found the faults that these tests would catch.
"""

from pathlib import Path

import pytest

from constructions import Judged, check, rows_of
from tilecheck.grading.for_all.choosing import _examples_for, box_in, chosen
from tilecheck.grading.for_all.expressions import number
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.statements import Subject
from tilecheck.kernel.for_all.terms import term

PROOFS = Path(__file__).with_name("for_all_choice_proofs.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("row", list(rows_of(PROOFS)), ids=lambda row: row[1][-70:])
def test_what_is_said_of_a_part_is_judged(row):
    check(*row)


def pair(first, second):
    return number(first), number(second)


def at(sides, **more):
    return Subject(sides=frozenset(sides.split()), **more)


@pytest.mark.parametrize(
    ("part", "box"),
    [
        (at("top", lines="row", thick=number(2)), (10, 20, 2, 7)),
        (at("bottom", lines="row", thick=number(2)), (13, 20, 2, 7)),
        (at("left", lines="column", thick=number(3)), (10, 20, 5, 3)),
        (at("right", lines="column", thick=number(3)), (10, 24, 5, 3)),
        (Subject(rows=pair(12, 14)), (11, 20, 3, 7)),
        (Subject(columns=pair(22, 25)), (10, 21, 5, 4)),
    ],
)
def test_the_box_of_some_rows_or_columns(part, box):
    whole = Box(*map(term, (10, 20, 5, 7)))
    assert box_in(Judged("2 x n", "").thread, whole, part) == tuple(map(term, box))


# Some splits of the 4x6 board. A box is (rows above, columns to the left, rows, columns).
THIRDS = "Split the board into column 1, columns 2 to 3 and columns 4 to 6."
LEFT, MIDDLE, RIGHT, BOARD = (0, 0, 4, 1), (0, 1, 4, 2), (0, 3, 4, 3), (0, 0, 4, 6)
NESTED = f"{THIRDS} Split the right part into rows 1 to 2 of columns 4 to 6 and the last 2 rows."
UPPER, LOWER = (0, 3, 2, 3), (2, 3, 2, 3)
HALVES = "Split the board into the first 3 columns and the last 3 columns."
HALF = (0, 0, 4, 3)
BLOCKS, BLOCK = "Split the board into 2x3 blocks.", (0, 0, 2, 3)
TURNED = "Split the board into rows 1 to 2 of columns 1 to 4, columns 5 to 6 and the rest."


def tiled(words):
    return f" Tile {words} with vertical tiles."


@pytest.mark.parametrize(
    ("text", "subject", "boxes"),
    [
        ("", Subject("it"), [BOARD]),
        ("", Subject("first"), []),
        ("", at("left"), []),
        (tiled("the board"), Subject("board"), [BOARD]),
        (tiled("the board"), Subject("rest"), []),
        (tiled("the board"), Subject("rest", lines="row", thick=number(2)), []),
        (THIRDS, Subject("board"), [LEFT, MIDDLE, RIGHT]),
        (THIRDS, Subject("it"), [LEFT, MIDDLE, RIGHT]),
        (THIRDS, Subject("rest"), [LEFT, MIDDLE, RIGHT]),
        (THIRDS, Subject("first"), [LEFT]),
        (THIRDS, Subject("second"), [MIDDLE]),
        (THIRDS, Subject("third"), [RIGHT]),
        (THIRDS, at("left"), [LEFT]),
        (THIRDS, at("top right"), [RIGHT]),
        (THIRDS, at("bottom"), [LEFT, MIDDLE, RIGHT]),
        (THIRDS, at("left right"), []),
        (THIRDS, Subject(columns=pair(2, 3)), [MIDDLE]),
        (THIRDS, Subject(columns=pair(4, 6)), [RIGHT]),
        (THIRDS, Subject(columns=pair(1, 6)), [BOARD]),
        (THIRDS, Subject(columns=pair(1, 2)), []),
        (THIRDS, Subject(columns=pair(2, 2)), []),
        (THIRDS, Subject(rows=pair(2, 5)), []),
        (THIRDS, Subject(size=pair(2, 4)), [MIDDLE]),
        (THIRDS, Subject(size=pair(4, 6)), [BOARD]),
        (THIRDS, Subject(size=pair(4, 4)), []),
        (THIRDS, at("left", size=pair(4, 2)), []),
        (THIRDS, at("left", size=pair(4, 6)), [BOARD]),
        (THIRDS + " The second part has 8 cells.", Subject("it"), [MIDDLE]),
        (THIRDS + " The second part has 8 cells.", Subject("rest"), [LEFT, RIGHT]),
        (THIRDS + " The second part has 8 cells. The board is 4x6.", Subject("it"), [MIDDLE]),
        (THIRDS + tiled("the second part"), Subject("it"), [LEFT, RIGHT]),
        (THIRDS + tiled("each part"), Subject("it"), [LEFT, MIDDLE, RIGHT]),
        (THIRDS + tiled("each part"), Subject("board"), [BOARD]),
        (NESTED, Subject("second"), [MIDDLE]),
        (NESTED, at("top"), [UPPER]),
        (NESTED, at("bottom left"), [LOWER]),
        (NESTED, at("right"), [UPPER, LOWER]),
        (NESTED + tiled("the top part"), at("top"), [LEFT, MIDDLE, RIGHT]),
        (NESTED + tiled("the top part"), at("top right"), [UPPER]),
        (HALVES, Subject("third"), []),
        (HALVES, Subject("second"), [RIGHT]),
        (HALVES, Subject(size=pair(4, 3)), [HALF, RIGHT]),
        (HALVES + tiled("the left part"), Subject(size=pair(4, 3)), [RIGHT]),
        (HALVES + tiled("the left part"), at("left", size=pair(4, 3)), [HALF]),
        (HALVES + tiled("the left part"), at("left"), [HALF]),
        (HALVES + " Split the left part into 2x1 blocks.", Subject("second"), [RIGHT]),
        (TURNED, Subject(size=pair(2, 4)), [(0, 0, 2, 4)]),
        (TURNED, Subject(size=pair(4, 2)), [(0, 4, 4, 2)]),
        (BLOCKS, Subject(rows=pair(1, 2), columns=pair(1, 3)), []),
        (BLOCKS, Subject("first"), [BLOCK]),
        (BLOCKS, at("top left"), [BLOCK]),
        (BLOCKS + " Split each block into row 1 and row 2.", Subject("second"), [(1, 0, 1, 3)]),
    ],
)
def test_the_parts_that_are_meant(text, subject, boxes):
    judged = Judged("4 x 6", text)
    assert judged.fault is None
    found = [judged.layout.pieces[n].box for n in chosen(judged.thread, subject)]
    assert [tuple(side.constant for side in box) for box in found] == boxes


def test_of_two_pieces_with_one_box_the_later_is_meant():
    thread = Judged("3 x 4", "Split the board into rows 1 to 3 and columns 5 to 4.").thread
    assert chosen(thread, Subject(rows=pair(1, 3))) == [1]


def test_it_is_the_board_if_nothing_else_is_left():
    thread = Judged("4 x 6", THIRDS + tiled("each part")).thread
    thread.layout.focus = ()
    assert chosen(thread, Subject("it")) == [0]


def test_no_huge_board_is_counted():
    judged = Judged("2 x n; without (1,n); for n = 1 or n = 9999", "Split off the first column.")
    assert {example.sides for example in _examples_for(judged.thread, 1)} == {(2, 1)}


@pytest.mark.parametrize(("holes", "verdict"), [(12, "c"), (13, "n")])
def test_the_limit_on_missing_cells(holes, verdict):
    """Only those that can lie in the part count."""
    cells = ", ".join(f"(1,{column})" for column in range(7, holes + 1))
    text = "".join(f"Place a tile on (1,{column}), (1,{column + 1}). " for column in (1, 3, 5))
    text += f"The first row has {holes} cells removed."
    assert Judged(f"(n+1) x 20; without (n+1,1), {cells}", text).verdicts == "ccc" + verdict


@pytest.mark.parametrize(
    ("text", "crosses", "rings"),
    [
        ("The board is a 5x5 square.", [], []),
        ("The first row is a 5x5 square.", [], [(1, 2), (1, 3)]),
        ("The first row has two cells removed.", [(1, 1)], [(1, 2), (1, 3)]),
        ("Split off column 2. The rest is a 2x3 rectangle.", [(1, 2), (2, 2)], []),
    ],
)
def test_the_picture_of_a_fault(text, crosses, rings):
    (sketch,) = Judged("2 x 3; without (1,1), (2,3)", text).fault.sketches
    assert (list(sketch.crosses), list(sketch.rings)) == (crosses, rings)
