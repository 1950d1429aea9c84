"""Each kind of fault that the fuzzer has found, with the right answer."""

import time
from pathlib import Path

import pytest

import tilecheck
from tilecheck import Unreadable, read_board
from tilecheck.board.reading.letters import read_drawing
from tilecheck.games.kingdomino.reading import read_dominoes
from tilecheck.grading.assignments.reading import read_settings
from tilecheck.grading.platforms.marks_file import read_marks

LIBRARY = Path(__file__).parents[1] / "proofs/library"


def quickly(read, *arguments):
    """These inputs take milliseconds, or many seconds if the work is quadratic."""
    start = time.process_time()
    result = read(*arguments)
    assert time.process_time() - start < 2
    return result


def refusal(read, *arguments, **options):
    with pytest.raises(Unreadable) as caught:
        read(*arguments, **options)
    return caught.value


@pytest.mark.parametrize(
    ("text", "line", "column"),
    [('["##", "##", "#?"]', 1, 16), ('\n\n[\n "##",\n\n "?#"]', 6, 3)],
)
def test_a_fault_in_a_list_of_rows_is_placed_in_the_file(text, line, column):
    error = refusal(read_board, text.encode(), name="f")
    assert error.place == f"f:{line}:{column}"
    assert f"at line {line}, column {column}" in error.cause


def test_a_repeated_cell_in_a_list_of_rows_names_the_line_in_the_file():
    error = refusal(read_board, b'["1,2", "2,3", "3,4", "2,3"]', name="f")
    assert (error.place, error.cause) == ("f:1", "(2,3) is listed twice, first on line 1")


def test_a_long_gap_in_a_drawing_is_read_quickly():
    assert quickly(read_drawing, f"aa{' ' * 100_000}\nbb", "f").names == ("a", "b")


def test_a_drawing_with_only_a_control_character_under_its_title_is_refused():
    error = refusal(read_drawing, "Title\n\x1f", "f")
    assert (error.place, error.cause) == ("f:2:1", r'"\x1f" is not a letter')


def test_a_message_does_not_repeat_a_long_input_in_full():
    error = refusal(read_dominoes, ["z" * 5000])
    assert len(str(error)) < 700
    assert error.cause == "the box has no such domino"


@pytest.mark.parametrize("lemma", ["0x" + "f" * 5000, f"[0x{'f' * 5000}]"], ids=["bare", "listed"])
def test_a_lemma_may_not_be_a_huge_number(lemma):
    text = f'board = "2 x n"\nclaim = "tileable"\nlemmas = [{lemma}]'
    error = refusal(read_settings, text, "f", "")
    assert error.place == "f:3"
    assert error.cause.startswith("lemmas takes ids of questions, not a")


@pytest.mark.parametrize("far", ["(99999999,1)", "(1,99999999)"])
def test_a_tile_far_off_the_strip_is_false_and_is_not_drawn(far, tmp_path):
    proof = (LIBRARY / "fibonacci.txt").read_text("utf-8").replace("-(2,1):", f"-{far}:", 1)
    (tmp_path / "proof.txt").write_text(proof)
    grade = tilecheck.grade(LIBRARY / "fibonacci.toml", tmp_path / "proof.txt")
    assert "No tile can lie there." in quickly(grade.text)
    assert len(grade.html()) < 50_000


def test_many_columns_with_one_title_are_told_apart_quickly():
    earlier = quickly(read_marks, b"student,corrected mark" + b",x" * 30_000, "f", 10)
    assert earlier.own_columns[:2] == ("x 3", "x 4")
    assert len(set(earlier.own_columns)) == 30_000
