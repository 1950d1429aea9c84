"""Facts, conclusions, new letters and passing remarks in a proof for all n.

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import replace
from itertools import product
from unittest.mock import patch

import pytest

from marked_families import PROBLEMS, clauses, desk_after, differences, sizes
from marked_proofs import load
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import Tile
from tilecheck.grading.for_all import conclusions, naming, passing
from tilecheck.grading.for_all.examples import Example, can_be
from tilecheck.grading.for_all.expressions import value
from tilecheck.grading.for_all.threads import Result
from tilecheck.grading.proofs.findings import DEPENDENT, Flaw
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.terms import FALSE, TRUE, NotLinear, letter, term

N = letter("n")
MORE = {
    "twelves": ("I1", "1 x n", "", "12 divides n", "tileable"),
    "thirteens": ("I1", "1 x n", "", "13 divides n", "tileable"),
    "tall power": ("I1", "2^n x 2", "", "", "tileable"),
    "tall": ("I1", "3000 x n", "", "", "tileable"),
    "odds": ("domino", "1 x (2n+1)", "", "", "untileable"),
    "late": ("L3", "3 x 2n", "", "n >= 2", "tileable iff n != 1"),
}


@pytest.fixture(autouse=True)
def more_problems(monkeypatch):
    for name, keys in MORE.items():
        monkeypatch.setitem(PROBLEMS, name, keys)


def verdict_of(check, *arguments):
    try:
        check(*arguments)
    except Flaw as flaw:
        return flaw.finding.verdict
    except NotLinear:
        return "not linear"
    return "correct"


def condition(text):
    return clauses(f"Suppose {text}.")[0].statement.condition


def thread_of(name, *before):
    thread = desk_after(name).whole
    for text in before:
        thread.facts &= naming.condition_of(thread, condition(text))
    return thread


@pytest.mark.parametrize("proof", load("for_all_fact_proofs.txt"))
def test_each_line_has_its_verdict(proof):
    assert differences(proof) == []


def test_only_what_a_deduction_rules_out_is_refuted_and_only_once():
    text = "Suppose there is a tiling. Case n <= 3: The board has n cells. So n is even or n = 3."
    desk = desk_after("row", f"{text} Case n = 1: The board has n cells. So n is even.")
    assert [sizes(result.facts) for result in desk.work.results] == ["1"]
    assert [at for at, _ in desk.scopes.top.ends()[0].script] == [0, 2, 3]


def test_a_case_is_concluded_once():
    desk = desk_after("strip", "Tile each column with vertical dominoes. So the claim holds. QED.")
    assert len(desk.work.results) == 1


def test_a_fact_that_the_kernel_cannot_decide_is_not_understood():
    desk = desk_after("strip", "Tile each column with vertical dominoes. QED. We have n >= 1.")
    with patch.object(conclusions, "can_be", side_effect=Undecided):
        assert verdict_of(conclusions.fact, desk, desk.clauses[-1].statement) == "not linear"


def test_a_count_that_refutes_need_only_not_be_false_on_boards_with_a_tiling():
    text = "Suppose there is a tiling. Case n <= 2: The board has n cells. So n is even."
    with patch.object(conclusions, "_faults", return_value={2: DEPENDENT}):
        assert desk_after("row", text).findings[2].verdict == "correct"


def test_a_case_with_no_board_is_finished_without_a_proof():
    desk = desk_after("strip")
    desk.concluded, empty = 0, desk.whole.within(N <= 0)
    conclusions.wind_up(desk, empty)
    assert (empty.done, desk.work.results) == (True, [])


def test_the_conditions_on_a_hole_are_not_conditions_on_the_size():
    holes = (letter("row 0") <= N) & (letter("column 0") <= N)
    assert naming.size_conditions((N >= 3) & holes) == naming.size_conditions(N >= 3) == (N >= 3)
    assert naming.size_conditions(FALSE) == FALSE


@pytest.mark.parametrize(
    ("before", "text", "holds", "k"),
    [
        ("", "n = 2k + 1", "13579", 4),
        ("", "3k = n", "369", 3),
        ("", "k = n + 1", "123456789", 10),
        ("", "k = n/2", "123456789", 4.5),
        ("", "n = (2k+1)/3", "13579", 13),
        ("", "2n = 3k + n", "369", 3),
        ("", "n = 3k and k >= 2", "69", 3),
        ("", "n = 4k or n = 4k + 1", "14589", None),
        ("", "n = 4 or n >= 8", "489", None),
        ("", "n = 4", "4", None),
        ("j = 1", "n = 4k + j", "159", 2),
        ("k = 2n", "n = 3k", "369", 3),
        ("k = 2n", "n = k + k + k", "369", 3),
        ("k = 2n", "n = k/2", "123456789", 18),
        ("k = 2n", "n + 1 = k", "1", 18),
        ("k = 2n", "6 = k", "3", 18),
        ("k = 2n + 1", "n = floor(k/2)", "123456789", 19),
        ("k = 2n", "n >= k - 3", "123", 18),
        ("k = 2n", "k = n + 3", "3", 18),
        ("k = 2n", "k = 3j", "369", 18),
        ("k = 2n", "n = 2k or n = 3", "3", 18),
    ],
)
def test_an_equation_gives_a_letter_its_meaning(before, text, holds, k):
    """`k` is its value at n = 9."""
    thread = thread_of("strip", *filter(None, [before]))
    stated = naming.condition_of(thread, condition(text), renames=True)
    meaning = thread.meanings.get("k")
    assert (sizes(thread.facts & stated), meaning and value(meaning, {"n": 9})) == (holds, k)


def test_a_fact_gives_no_letter_a_new_meaning():
    thread = thread_of("strip", "k = 2n")
    assert sizes(thread.facts & naming.counterexample(thread, condition("n = k - 3"))) == "12456789"


@pytest.mark.parametrize(
    ("name", "text", "verdict"),
    [
        ("strip", "n = j + k", "unjustified"),
        ("strip", "n >= k", "unjustified"),
        ("strip", "n = k mod 2", "not linear"),
        ("strip", "the missing cell is in the top row", "not understood"),
        ("ring", "the missing cell is in the top row", "not understood"),
        ("hole", "the missing cell is in the 7x7 square", "unjustified"),
    ],
)
def test_a_condition_that_has_no_meaning(name, text, verdict):
    assert verdict_of(naming.condition_of, thread_of(name), condition(text)) == verdict


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("in the top row", "11 12 13"),
        ("at (2,3)", "23"),
        ("in the 2 x (n-1) part", "12 13 22 23"),
        ("in the 2 x 1 part", "11 21"),
    ],
)
def test_where_the_missing_cell_is(text, cells):
    split = "Case n >= 3:\nSplit the board into a 2 x 1 part and a 2 x (n-1) part."
    (thread,) = desk_after("hole", split).scopes.top.ends()
    stated = naming.condition_of(thread, condition(f"the missing cell is {text}"))
    places = [{"n": 3, "row 0": r, "column 0": c} for r in (1, 2) for c in (1, 2, 3)]
    found = [at for at in places if Example(thread.layout.family, at).meets(stated)]
    assert [f"{at['row 0']}{at['column 0']}" for at in found] == cells.split()


@pytest.mark.parametrize(
    ("name", "case", "text", "fails"),
    [
        ("strip", "n >= 1", "n^2 >= n", False),
        ("strip", "n >= 1", "n^2 != 64", True),
        ("strip", "n >= 1", "n^2 != 900", True),
        ("strip", "n >= 1", "n^2 != 1000000", True),
        ("strip", "n >= 1", "n^2 != 10^26", True),
        ("rectangle", "m = 1", "mn != 30", True),
        ("rectangle", "n = 1", "mn != 30", True),
        ("rectangle", "n >= 1", "mn != 900", True),
        ("rectangle", "m = 1 and n = 3000", "mn = 7", True),
        ("power", "n >= 1", "n^2 >= n", False),
        ("power", "n >= 1", "n^2 != 169", True),
        ("power", "n >= 1", "n^2 != 3844", True),
        ("power", "n <= 3", "n^2 <= 9", False),
        ("tall power", "n >= 1", "n^2 != 169", True),
        ("tall", "n <= 3", "n^2 = 7", True),
    ],
)
def test_a_product_of_letters_is_tried_on_small_and_huge_boards(name, case, text, fails):
    assert can_be(naming.counterexample(thread_of(name, case), condition(text))) == fails


def test_every_small_board_on_which_a_product_fails_is_found():
    assert sizes(naming.counterexample(thread_of("strip"), condition("n^2 >= 10"))) == "123"


@pytest.mark.parametrize("row", load("for_all_fact_steps.txt")[0].splitlines())
def test_the_sizes_of_a_step_and_of_its_hypothesis(row):
    name, text, step, assumed = map(str.strip, row.split("|"))
    scope = desk_after(name, text).scopes.top
    while scope.kind != "step":
        scope = scope.children[0]
    wanted = [N // int(x[2:]) if "/" in x else N - int(x[2:]) for x in assumed.split()]
    at = {"n": term(36)}
    assert step in ("any", sizes(scope.facts))
    assert [x.at(at) for x in scope.threads[0].hypothesis.values] == [x.at(at) for x in wanted]


@pytest.mark.parametrize(
    ("name", "text", "own", "strong"),
    [
        ("even rows", "Assume the claim for m.", "m", False),
        ("even rows", "Assume the claim for k.", "n", False),
        ("even rows", "Assume the claim for m = k.", "m", False),
        ("even rows", "Use induction on m. Use induction. Assume the claim for k.", "m", False),
        ("even rows", "Use induction on n. Assume the claim for m.", "m", False),
        ("even rows", "Use induction on m. Assume the claim for all smaller boards.", "m", True),
        ("even rows", "Assume the claim for all smaller boards.", None, True),
        ("even rows", "Use induction. Suppose the 2 x n board can be tiled.", None, True),
        ("strip", "Use induction on k. Assume the claim for all smaller boards.", "n", True),
        ("strip", "Assume the claim for all values up to k.", "n", True),
        ("corner", "Assume the claim for k.", None, True),
    ],
)
def test_the_letter_of_an_induction(name, text, own, strong):
    (thread,) = desk_after(name, text).scopes.top.ends()
    assert thread.hypothesis[::2] == (own, strong)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Assume the claim for 5.", "unjustified"),
        ("Use induction. Suppose the 3 x n board can be tiled.", "not understood"),
        ("Use induction. Suppose the 2 x (n-13) board can be tiled.", "not understood"),
        ("Use induction. Suppose the 2 x (n+13) board can be tiled.", "not understood"),
    ],
)
def test_a_hypothesis_about_no_size_of_the_claim(text, verdict):
    assert desk_after("strip", text).findings[-1].verdict == verdict


@pytest.mark.parametrize(
    ("tiles", "right", "wrong"),
    [
        ("domino", "dominoes; 2x1 bars; 1x2 tiles; straight tiles", "1x3 dominoes; trominoes"),
        ("domino", "1x2 straight dominoes; I-tiles", "1x3 straight tiles; square tiles; L-tiles"),
        ("I1", "square tiles; bars", "dominoes; 1x2 square tiles"),
        ("I3", "triominoes; trominos; I-shaped tiles", "L-trominoes; 1x4 bars; 1x2 shaped tiles"),
        ("L3", "L-trominoes; 2x2 L-shaped tiles", "bars; straight trominoes; T-tiles; S tiles"),
        ("O4", "square tetrominoes; 2x2 tiles", "bars; L-tetrominoes; I tiles; I tetrominoes"),
        ("###/###", "3x2 tiles", "square tiles; bars"),
        ("T4", "T-tetrominoes; 3x2 tiles", "L-tetrominoes; S-tetrominoes; pentominoes"),
        ("L4", "L-tetrominoes", "T-tetrominoes; Z-tetrominoes"),
        ("S4", "S-tetrominoes; Z-tetrominoes", "T-tetrominoes; L-tetrominoes"),
        ("T5", "T-pentominoes", "L-pentominoes; tetrominoes"),
        ("domino,L3", "dominoes; L-trominoes", "straight trominoes; 2x2 dominoes"),
    ],
)
def test_a_tile_is_called_by_its_right_name(tiles, right, wrong):
    for names, verdict in ((right, "correct"), (wrong, "false")):
        for name in names.split("; "):
            (clause,) = clauses(f"Tile each 5x7 block with {name}.")
            for shapes in product(*(tile.shapes for tile in read_tiles(tiles))):
                fixed = [Tile((shape,)) for shape in shapes]
                assert verdict_of(passing.check_tiles, clause, fixed) == verdict, name


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("I tile each 2x3 block.", "correct"),
        ("Dominoes (1,1)-(1,2) cover the 2x3 block.", "false"),
        ("Split the board into 2x3 blocks, and tile each with T-tiles.", "false"),
        ("A 1x3 tromino covers 3 cells.", "false"),
        ("Tile each row with 1 x n tiles.", "not understood"),
    ],
)
def test_where_a_name_stands(text, verdict):
    assert verdict_of(passing.check_tiles, clauses(text)[-1], read_tiles("L3")) == verdict


def test_a_cell_is_not_the_size_of_a_tile():
    clause = replace(clauses("At (3,3), dominoes")[0], end=3)
    assert verdict_of(passing.check_tiles, clause, read_tiles("domino")) == "correct"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Take a tour of the 2x4 board.", "correct"),
        ("Take a tour of the 2x3 board.", "not understood"),
        ("It visits all 8 cells exactly once.", "correct"),
        ("It visits all 2 cells exactly once.", "not understood"),
        ("The 2 missing cells cut the tour into 2 paths.", "correct"),
        ("The 8 missing cells cut the tour into paths.", "not understood"),
        ("The missing cells cut the tour into 1 paths.", "not understood"),
        ("The missing cells cut the tour into k paths.", "not understood"),
        ("8 is adjacent to 1.", "correct"),
        ("The 2 missing cells have different colours.", "correct"),
        ("Split the board into 1x2 blocks.", "correct"),
    ],
)
def test_the_numbers_of_a_tour(text, verdict):
    assert verdict_of(passing.check_numbers, clauses(text)[0], thread_of("ring")) == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("By the case n = 3, it can be tiled.", "correct"),
        ("By the case n = 3, the 3x2 part can be tiled.", "correct"),
        ("By the case n = 3, the 2x3 part can be tiled with 1x2 tiles.", "correct"),
        ("By the case n = 3, the 2 x k part can be tiled with 1x2 tiles.", "correct"),
        ("By the case n = 3, the 2x4 part can be tiled.", "not understood"),
        ("By the case n = 3, the 3x3 part can be tiled.", "not understood"),
        ("By the base case n = 4, it can be tiled.", "unjustified"),
        ("By the base case for n = 4, it can be tiled.", "unjustified"),
        ("The case n = 4 applies to the rest.", "unjustified"),
        ("Apply the case n = 4 to the rest.", "unjustified"),
        ("By the previous case, it can be tiled.", "correct"),
        ("By the case n = 3, the rest is 2x4.", "not understood"),
        ("The 2x4 part can be tiled by the case n = 3.", "not understood"),
        ("By the case n = 3, place a domino on (1,1) and (1,2).", "correct"),
        ("By the case n = 2, it can be tiled.", "unjustified"),
        ("By the case n = n, it can be tiled.", "unjustified"),
        ("By the case 2 = 3, it can be tiled.", "unjustified"),
        ("By the case k = 4, it can be tiled.", "correct"),
        ("Case n = 4:", "correct"),
    ],
)
def test_a_case_that_is_cited_has_been_shown(text, verdict):
    """Only n = 3 has, and the claim starts there."""
    thread = thread_of("long strip").within(TRUE)
    thread.work.results.append(Result(N.equals(3), True, None))
    assert verdict_of(passing.check_numbers, clauses(text)[0], thread) == verdict
