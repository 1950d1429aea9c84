"""Tiling a part of a board of any size: by its shape, with bars, or by a result.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product
from pathlib import Path

import pytest

from constructions import Judged, asked, check, rows_of
from tilecheck.grading.for_all import fitting, methods
from tilecheck.grading.for_all.examples import Example
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.threads import Result, Work
from tilecheck.grading.proofs.findings import DEPENDENT, Beyond
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.terms import FALSE, TRUE, letter, power, term

SMALLER = "Step: let n >= 2, and assume the claim for all smaller n."
PROOFS = Path(__file__).with_name("for_all_filling_proofs.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("row", list(rows_of(PROOFS)), ids=lambda row: row[1][-70:])
def test_a_tiling_of_a_part_is_judged(row):
    check(*row)


@pytest.mark.parametrize(
    ("problem", "text", "methods"),
    [
        ("2 x n", "Tile the board with vertical tiles.", ""),
        ("2 x 2", "It can be tiled.", ""),
        ("2 x 2", "The board can be tiled like this: [aa/bb]", "drawing"),
        ("2 x 1", "[a/a] The board is a single tile.", ""),
        ("2 x n", "Tile the board with vertical tiles. Each column is a single tile.", ""),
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
    monkeypatch.setattr(methods, "MAX_SHAPES", 4)
    assert Judged(*corner).verdicts == "c!"
    monkeypatch.setattr(methods, "MAX_SHAPES", 3)
    with pytest.raises(Beyond, match="3 shapes"):
        Judged(*corner)
    monkeypatch.setattr(methods, "_LARGEST_FIXED", 3)
    for tiles in ("O4,I1", "I1,O4"):
        assert Judged(f"2 x 2; tiles {tiles}", "It is a single tile.").verdicts == "c!"
    assert Judged("2 x 3", "[aab/ccb] The board can be tiled like this.").verdicts == "cc!"
    assert Judged("2 x 3", "[aa/bb] The board can be tiled like this.").verdicts == "cu"


@pytest.mark.parametrize(("squares", "verdicts", "kept"), [(6, "c!", 1), (5, "u", 0)])
def test_two_tiles_are_sought_only_in_a_small_part(squares, verdicts, kept, monkeypatch):
    monkeypatch.setattr(methods, "_LARGEST_FIXED", squares)
    assert Judged("3 x 2; tiles L3", "It can be tiled.").verdicts == verdicts
    assert len(Judged("6 x 6n; tiles I3", "A 2x3 block can be tiled.").work.drawings) == kept


def test_the_squares_round_a_drawing():
    assert methods._squares_round([((2, 3), (2, 4)), ((3, 3), (4, 3))]) == 3 * 2


def test_a_faulty_drawing_is_blamed_once():
    text = "A 3x3 block can be tiled like this: [aab/abc]"
    assert Judged("6 x 6n; tiles L3", text).fault == DEPENDENT


def test_a_part_with_one_shape_needs_no_cases():
    assert isinstance(Judged("2 x 2", "It can be tiled.").layout.proof(), rules.Moved)


def test_a_part_is_a_single_tile_if_no_board_is_left():
    thread = Judged("2 x 2", "").thread.within(FALSE)
    assert methods.as_one_tile(thread, 0) == rules.Split(())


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
        ("m x (m+n)", 2, 5, [{"m": 2, "n": 3}, {"m": 5, "n": -3}]),
        ("(9-m) x n", 9 - M, N, []),
        ("m x (9-n)", M, 9 - N, []),
        ("n x (9-n)", 2, 7, [{"n": 2}, {"n": 7}]),
        ("(9-n) x n", 2, 7, [{"n": 7}, {"n": 2}]),
        ("3 x 2^n", 3, 1, [{"n": 0}]),
        ("3 x 2^n", 3, 64, [{"n": 6}]),
        ("3 x 2^n", 3, 6, []),
        *(("3 x 2^n", 3, power(2, N + d), [{"n": N + d}]) for d in range(-3, 2)),
        ("(2^n + m) x 2^n", 9, 4, [{"m": 5, "n": 2}]),
        ("m x (2^n + m)", 5, 9, [{"m": 5, "n": 2}]),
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
        ([(11, N + 25)], [(11, 21)]),  # it is to the right of the box
        ([(11, 22), (12, 23)], [(11, 22), (12, 23)]),
        ([(11, N)] * 9 + [(12, 23)], [(12, 23)] + [(11, N)] * 5),  # the sure one comes first
    ],
)
def test_the_cells_that_are_tried_as_the_hole(missing, expected):
    family, box = asked("3 x 5; without any")[1].family, Box(*map(term, (10, 20, 3, 5)))
    found = fitting.fits(family, N >= 1, box, numbers(*missing))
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


def test_other_terms_are_put_for_the_letters_throughout_a_proof():
    def proof(n):
        tour = rules.Tour(((1, 1),), ((n, term(1)), (n, term(2))))
        return rules.Either(((n >= 2, rules.Use((n,), None)), (n < 2, tour)))

    assert fitting.at(proof(N), {"n": M + 1}) == proof(M + 1)


def test_each_symmetry_gives_an_image():
    moves = fitting.symmetries(Work(*asked("m x n")))
    images = fitting.images(Result(M >= 2, True, rules.Split(())), moves)
    assert [image.facts for image in images] == [M >= 2] * 4 + [N >= 2] * 4


def test_a_construction_is_written_out_for_its_mirror_image():
    text = (
        "By symmetry, assume m is even. Split the board into 2x1 blocks. Each is a single tile."
        " So the board can be tiled."
    )
    assert Judged("m x n; for mn is even", text).verdicts == "cccc!"
