"""The rules for a proof that builds a tiling.

`python -m checks mutation` found the faults that these tests would catch.
"""

from contextlib import suppress

import pytest

import marked_proofs
from sample_proofs import mark, question
from tilecheck.grading.language.statements import Divide, Fill, Grid, Lay, Pick, Piece, Subject, Way
from tilecheck.grading.language.terms import term
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import CORRECT, UNREAD, Flaw
from tilecheck.grading.proofs.parts import block

PROOFS = marked_proofs.load("building_proofs.txt")
FLAT = (Pick(direction="horizontal"),)
TOP, BOTTOM = block((1, 1), (1, 4)), block((2, 1), (1, 4))
LEFT, RIGHT = block((1, 1), (2, 2)), block((1, 3), (2, 2))
SPLIT = [TOP, BOTTOM & LEFT, BOTTOM & RIGHT]


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    assert marked_proofs.differences(proof) == []


def start(problem=("2x4",), laid=(), **state):
    building = Desk(question(*problem), [], Choices()).building
    building._lay(laid)
    vars(building).update(state)
    return building


def flat(row, column):
    return (row, column), (row, column + 1)


def test_the_picture_of_a_drawing_that_misses_the_board():
    (sketch,) = [s for line in mark(("2x2",), "aabb\nQED").lines for s in line.sketches]
    assert sketch.region == LEFT | TOP
    assert sorted(sketch.crosses) == [(1, 3), (1, 4), (2, 1), (2, 2)]


def test_the_picture_of_an_unfinished_tiling():
    (sketch,) = start(laid=[flat(1, 1)]).finish().finding.sketches
    assert sketch.laid == (flat(1, 1),)


@pytest.mark.parametrize(
    ("board", "drawings", "share"),
    [
        ("2x4", ["aabb/ccdd"], 1),
        ("2x4", ["aabb/cccd", "aaab/cccb"], 0.5),
        ("2x4", ["aabb"], 0),
        ("1x4", ["aa/bb"], 0),
    ],
)
def test_the_best_share_of_the_board_under_good_tiles(board, drawings, share):
    grids = [Grid(tuple(map(tuple, each.split("/")))) for each in drawings]
    building = Desk(question(board), grids, Choices()).building
    for grid in grids:
        with suppress(Flaw):
            building.draw(grid)
    assert building.share == share


def test_an_empty_drawing_leaves_the_board_uncovered():
    assert (
        "drawing, (1,1) is left uncovered"
        in mark(("2x2",), "Here is a tiling:\n..\n..").lines[1].message
    )


def test_such_blocks_are_those_drawn_last_and_replace_what_they_split():
    lemmas = [[flat(1, 1), flat(2, 1)], [flat(1, 1)]]
    building = start(parts=[TOP, BOTTOM], top=[TOP, BOTTOM], lemmas=lemmas)
    building.divide(Divide(Piece(side="top"), (Piece(side="such"),)))
    assert building.parts == [BOTTOM, TOP & LEFT, TOP & RIGHT]


def test_a_drawing_is_not_of_tiles_that_the_question_lacks():
    with pytest.raises(Flaw):
        start().fill(Fill(None, (Pick(letter="t"),)))


def test_a_part_that_is_done_needs_no_second_tiling():
    building = start(parts=[TOP | BOTTOM])
    building.fill(Fill(Piece(), FLAT))
    assert building.fill(Fill(Piece())) == CORRECT


def test_a_direction_is_not_carried_over_unasked():
    building = start(top=[TOP, BOTTOM], picks=(Pick(direction="vertical"),))
    assert building.fill(Fill(Piece(side="top"))) == CORRECT


def test_the_kernel_has_the_last_word():
    with pytest.raises(Flaw, match="This is no tiling"):
        start()._prove([flat(1, 1)])


@pytest.mark.parametrize(
    ("piece", "state", "parts"),
    [
        (None, {}, [TOP | BOTTOM]),
        (Piece(side="rest"), {"parts": [TOP, BOTTOM]}, [TOP, BOTTOM]),
        (Piece(side="rest"), {"parts": [BOTTOM, TOP], "top": [TOP, BOTTOM]}, [BOTTOM]),
        (Piece(side="rest"), {"parts": SPLIT, "top": [TOP, BOTTOM]}, SPLIT[1:]),
        (Piece(side="rest"), {"parts": SPLIT[::-1], "top": [TOP, BOTTOM]}, SPLIT[:0:-1]),
        (Piece(side="rest"), {"parts": SPLIT, "top": SPLIT}, [BOTTOM & RIGHT]),
        (Piece(side="top", size=(1, 4)), {"parts": [TOP], "top": [LEFT, RIGHT]}, []),
        (Piece(side="top"), {"top": [TOP, BOTTOM]}, [TOP]),
        (
            Piece(side="rest", size=(1, 4)),
            {"top": [BOTTOM, TOP, block((3, 1), (1, 4))]},
            [block((3, 1), (1, 4))],
        ),
        (Piece(size=(1, 4)), {"parts": [TOP, BOTTOM]}, [TOP, BOTTOM]),
        (Piece(side="it"), {"parts": [LEFT]}, [LEFT]),
        (Piece(each="row"), {"laid": [flat(1, 1)]}, [BOTTOM]),
        (Piece(each="row"), {"laid": [flat(2, 1)]}, [TOP]),
        (Piece(each="row", side="it"), {"laid": [flat(1, 1), flat(2, 1)]}, [TOP, BOTTOM]),
        (Piece(side="rest"), {"parts": [TOP, BOTTOM], "top": [TOP, BOTTOM]}, [BOTTOM]),
        (Piece(each="row", side="rest"), {"laid": [flat(1, 1), flat(2, 1)]}, [TOP, BOTTOM]),
        (Piece(each="row", side="rest"), {"recent": [LEFT]}, [TOP, BOTTOM]),
        (Piece(side="first"), {"top": [TOP, BOTTOM], "parts": [LEFT, RIGHT]}, [TOP]),
        (Piece(size=(1, 4)), {"top": [TOP, BOTTOM], "parts": [LEFT]}, [TOP, BOTTOM]),
        (Piece(size=(4, 1)), {"parts": [TOP, BOTTOM]}, [TOP, BOTTOM]),
        (Piece(size=(4, 2)), {}, [TOP | BOTTOM]),
        (Piece(size=(2, 2), side="rest"), {"top": [LEFT, RIGHT]}, [RIGHT]),
    ],
)
def test_which_parts_are_meant(piece, state, parts):
    assert start(**state)._select(piece) == parts


def test_the_blocks_of_one_size_within_some_rows():
    assert start(parts=SPLIT)._sited(Piece(size=(1, 2)), TOP | BOTTOM) == SPLIT[1:]


def test_a_part_is_meant_once():
    assert start(parts=[TOP], top=[TOP])._select(Piece(size=(1, 4))) == [TOP]


def test_a_size_as_written_comes_before_the_size_turned():
    turned = block((1, 1), (4, 2))
    assert start(parts=[turned])._select(Piece(size=(2, 4))) == [TOP | BOTTOM]


def test_a_new_split_of_the_board_replaces_the_last():
    building = start(parts=[LEFT, RIGHT])
    building.divide(Divide(None, (Piece(size=(1, 4), count=1, side="top"), Piece(side="rest"))))
    assert building.parts == building.top == [TOP, BOTTOM]


def test_a_part_that_is_not_there_is_not_split():
    building = start(parts=[LEFT, RIGHT], top=[LEFT, RIGHT])
    with pytest.raises(Flaw, match="not clear which part"):
        building.divide(Divide(Piece(side="third"), (Piece(each="row"),)))


def test_a_number_of_tiles_beside_a_whole_drawing():
    whole = [flat(row, column) for row in (1, 2) for column in (1, 3)]
    assert start().fill(Fill(None, count=7)) == CORRECT
    assert start(whole=whole).fill(Fill(None, count=7)) == UNREAD
    with pytest.raises(Flaw, match="That takes 2 tiles"):
        start(whole=whole, parts=[TOP, BOTTOM]).fill(Fill(Piece(), FLAT, 4))


def test_the_message_names_the_count_that_is_wrong():
    with pytest.raises(Flaw, match="That takes 1 tile"):
        start(parts=[TOP, BOTTOM & LEFT]).fill(Fill(Piece(), FLAT, 2))


@pytest.mark.parametrize(
    ("step", "kept"),
    [
        (Fill(Piece(side="bottom"), drawn=True), True),
        (Fill(Piece(side="bottom")), False),
        (Fill(None, drawn=True), False),
        (Lay("choice", None, Way((term("at", (2, 1)), term("at", (2, 2))))), False),
    ],
)
def test_a_promise_of_a_drawing_lapses_at_any_other_step(step, kept):
    building = start(top=[TOP, BOTTOM])
    building.fill(Fill(Piece(side="top"), drawn=True))
    assert (building.fill if isinstance(step, Fill) else building.place)(step) == CORRECT
    assert ((TOP, ()) in building.offers) == kept


def test_the_same_tiles_again():
    building = start(top=[LEFT, RIGHT])
    building.fill(Fill(Piece(side="left"), (Pick(direction="vertical"),)))
    building.fill(Fill(Piece(side="right"), (Pick(again=True),)))
    assert building.laid[1, 3] == ((1, 3), (2, 3))


def test_a_lemma_leaves_the_parts_in_view():
    building = start(recent=[LEFT])
    building.fill(Fill(Piece(size=(1, 2))))
    assert (building.recent, building.laid) == ([LEFT], {})


@pytest.mark.parametrize(
    ("what", "these", "recent"),
    [
        ("cells", TOP, [TOP - {(1, 1)}]),
        ("cells", frozenset([(1, 1)]), []),
        ("rows", frozenset([(1, 1)]), []),
        ("board", TOP, []),
        ("tiles", TOP, []),
    ],
)
def test_what_it_means_after_a_count(what, these, recent):
    building = start(("2x4", "a2"), recent=[RIGHT])
    building.canvas.these = these
    building.point_at(Subject(what, cells=("these", ())))
    assert building.recent == (recent or [RIGHT])


def bar(row, length):
    return tuple(sorted(block((row, 1), (1, length))))


def test_the_numbers_of_the_board_the_tiles_and_the_parts():
    parts = [block((1, 1), (8, 9)), block((1, 1), (10, 11))]
    found = start(("13x17", "", "3x4,5x7"), parts=parts).numbers()
    assert found == {13, 17, 221, 3, 4, 12, 5, 7, 35, 8, 9, 10, 11, 2, 0}


def test_the_numbers_of_the_tiles_that_are_laid():
    laid = [flat(1, 1), flat(2, 1), flat(3, 1), *[((4, n), (5, n)) for n in range(1, 6)]]
    laid += [bar(row, 19) for row in range(6, 12)]
    found = start(("20x20", "", "domino,1x19"), laid).numbers()
    ways = {("horizontal", False), ("vertical", False)}
    assert found == {0, 1, 2, 19, 20, 400, 3, 5, 6, 8, 9, 14, *ways}


def test_talk_may_name_a_single_cell_or_the_one_direction():
    def named(*laid):
        found = start(("2x4", "", "domino,L3,I3,monomino"), laid).numbers()
        return {each for each in found if isinstance(each, tuple)}

    assert named(flat(1, 1), bar(2, 3)) == {("horizontal", False), ("horizontal", True)}
    assert named(((1, 1),), ((2, 2),)) == {(1, 1), (2, 2), ("", False), ("", True)}


def test_a_shape_that_is_no_tile_counts_as_the_first_kind():
    whole = [bar(row, 2) for row in range(1, 4)] + [bar(row, 3) for row in range(4, 8)]
    whole += [((8, 1), (9, 1))] * 5 + [bar(10, 19)]
    assert {7, 12} <= start(("20x20", "", "domino,1x19"), whole=whole).numbers()


def test_a_drawing_of_the_board_turned_does_not_finish_it():
    turned = [flat(row, 1) for row in range(1, 5)]
    assert start(parts=[TOP | BOTTOM], lemmas=[turned]).finish().finding.verdict == "unjustified"
    assert start()._on_board(turned) == []


def test_a_part_with_a_hole_is_not_finished_by_a_full_drawing():
    building = start(("2x4", "a2"), parts=[LEFT], lemmas=[[flat(1, 1), flat(2, 1)]])
    with pytest.raises(Flaw, match="is not on the board"):
        building.finish()


def test_the_work_is_charged_for():
    building = start(parts=[LEFT], lemmas=[[flat(1, 1)]] * 3)
    building.canvas.spend = (spent := []).append
    building._select(None)
    building.finish()
    assert spent == [8, 20 * 4 * 3]
