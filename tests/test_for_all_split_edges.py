"""Splitting a board of any size into parts, and placing tiles on it.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product
from pathlib import Path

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

PROOFS = Path(__file__).with_name("for_all_split_proofs.txt").read_text(encoding="utf-8")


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
        ("3 x 1; without (2,1)", "into a 1x1 part and a 1x1 part", [(0, 0, 1, 1), (2, 0, 1, 1)]),
        (
            "2 x 2; without (1,1), (2,1)",
            "into a bottom right 1x1 part and a 1x1 part",
            [(1, 1, 1, 1), (0, 1, 1, 1)],
        ),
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


@pytest.mark.parametrize(
    ("parts", "tries", "verdict"),
    [
        ("a 1x1 part and a 1x2 part", 5, "c"),
        ("a 1x4 part and a 1x0 part", 10, "f"),  # the second place of the first is not followed up
    ],
)
def test_a_search_for_places_that_gives_up_goes_to_review(parts, tries, verdict, monkeypatch):
    for most, expected in [(tries - 1, "n"), (tries, verdict)]:
        monkeypatch.setattr(arranging, "_MOST_TRIES", most)
        assert Judged("1 x 3", f"Split the board into {parts}.").verdicts == expected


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
