"""Each kind of fault that the fuzzer has found, with the right answer.

The long inputs are those on which a reader can hang. Only the fuzzer keeps a clock.
"""

from pathlib import Path

import pytest

import tilecheck
from tilecheck import Unreadable, read_board
from tilecheck.board.reading.letters import read_drawing
from tilecheck.board.reading.recurrences import read_claim, read_strip
from tilecheck.games.kingdomino.reading import read_dominoes
from tilecheck.grading.assignments.reading import read_settings
from tilecheck.grading.assignments.rosters import read_roster
from tilecheck.grading.documents import read_document
from tilecheck.grading.headings import without_question
from tilecheck.grading.platforms.marks_file import read_marks

LIBRARY = Path(__file__).parents[1] / "proofs/library"
LONG = 50_000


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


def test_a_long_gap_in_a_drawing_is_read():
    assert read_drawing(f"aa{' ' * 100_000}\nbb", "f").names == ("a", "b")


def test_a_drawing_with_only_a_control_character_under_its_title_is_refused():
    error = refusal(read_drawing, "Title\n\x1f", "f")
    assert (error.place, error.cause) == ("f:2:1", r'"\x1f" is not a letter')


@pytest.mark.parametrize("text", ["z" * 5000, "\x1f" * 500], ids=["letters", "spelt out"])
def test_a_message_does_not_repeat_a_long_input_in_full(text):
    error = refusal(read_dominoes, [text])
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
    assert "No tile can lie there." in grade.text()
    assert len(grade.html()) < 50_000


def test_many_columns_with_one_title_are_told_apart():
    earlier = read_marks(b"student,corrected mark" + b",x" * 30_000, "f", 10)
    assert earlier.own_columns[:2] == ("x 3", "x 4")
    assert len(set(earlier.own_columns)) == 30_000


@pytest.mark.parametrize(
    ("read", "start", "unit", "cause"),
    [
        (lambda text: read_drawing(f"{text}\naa", "f"), "1", " ", "is not a letter"),
        (lambda text: read_drawing(f"{text}#\naa", "f"), "", "#", "is not a letter"),
        (lambda text: read_board("8x8", remove=text), "1", " ", "the name of a cell"),
        (read_strip, "1", " ", "this is not a strip"),
        (read_strip, "1x", " ", "this is not a strip"),
        (lambda text: read_claim(text, ""), "", "a", "exactly one recurrence"),
        (lambda text: read_dominoes([text]), "1", " ", "no such domino"),
        (lambda text: read_roster(f"{text},".encode() * 2, "f"), "", "(", "is the identifier"),
    ],
)
def test_a_long_run_before_a_stray_mark_is_refused(read, start, unit, cause):
    assert cause in refusal(read, start + unit * LONG + "?").cause


def test_long_names_of_files_and_columns_are_read():
    assert without_question(" " * LONG + "s1") == " " * LONG + "s1"
    book = f"ID,Name,Group,{'(' * LONG}\nS1,Bo\nS2,Al".encode()
    assert [each.identifier for each in read_roster(book, "f").students] == ["S1", "S2"]


@pytest.mark.parametrize("line", ["a" * 60 + "b", "." + "h" * 60 + "m"])
def test_a_line_of_one_letter_with_a_stray_end_is_marked(line, tmp_path):
    """There are exponentially many ways to cut it into tiles."""
    (tmp_path / "problem.toml").write_text('board = "3x3"')
    (tmp_path / "proof.txt").write_text(line)
    grade = tilecheck.grade(tmp_path / "problem.toml", tmp_path / "proof.txt")
    assert grade.status == "review"


@pytest.mark.parametrize(
    ("digits", "char"), [("0" * 5000 + "51", "3"), ("9" * 5000, "\ufffd")], ids=["zeros", "nines"]
)
def test_html_may_number_a_character_with_any_number_of_digits(digits, char):
    lines = read_document("f.html", f"<p>Take &#{digits};.</p>".encode()).lines
    assert [line for line in lines if line] == [f"Take {char}."]


def test_a_roster_counts_lines_as_an_editor_does():
    assert refusal(read_roster, b"s1\x1c\x1e\ns2,s3", "f").place == "f:2"


@pytest.mark.parametrize(
    ("answer", "status"),
    [("9" * LONG, "rejected"), ("=" * 6 * LONG + "36", "accepted")],
    ids=["digits", "equals"],
)
def test_a_long_count_is_marked(answer, status, tmp_path):
    (tmp_path / "problem.toml").write_text('board = "4x4"\nanswer = "count"')
    (tmp_path / "count.txt").write_text(answer)
    assert tilecheck.grade(tmp_path / "problem.toml", tmp_path / "count.txt").status == status


@pytest.mark.parametrize(("unit", "times"), [(".)", 10_000), (", which is odd", 900)])
def test_a_sentence_for_all_n_past_its_limit_is_set_aside(unit, times, tmp_path):
    (tmp_path / "proof.txt").write_text("This leaves n" + unit * times)
    grade = tilecheck.grade(LIBRARY / "fibonacci.toml", tmp_path / "proof.txt")
    assert "longer than the limit of 150 words" in grade.text()


@pytest.mark.parametrize(
    ("brackets", "said"),
    [("( -" * 28, "was not understood"), ("(" * LONG, "30 brackets deep")],
    ids=["signed", "deep"],
)
def test_brackets_that_never_close_are_set_aside(brackets, said, tmp_path):
    (tmp_path / "proof.txt").write_text(f"So a(n) = {brackets}n")
    grade = tilecheck.grade(LIBRARY / "fibonacci.toml", tmp_path / "proof.txt")
    assert grade.status == "review"
    assert said in grade.text(width=500)


@pytest.mark.parametrize("start", ['board = "##', 'answer = "ranking"\ntiling = "aa'])
@pytest.mark.parametrize("end", [r"\n", r"\u000a", r"\r\n"])
def test_rows_that_end_in_escapes_are_all_on_the_line_of_their_key(start, end):
    row = start[-2:]
    error = refusal(read_settings, f'{start}{end}{row}{end}{row}?{end}{row}"', "f", "")
    assert error.place == f"f:{len(start.splitlines())}"
    assert ':3:3: "?"' in error.cause


def test_a_long_run_of_carriage_returns_is_as_many_lines():
    error = refusal(read_settings, "\r" * LONG + "bord = 1\r\r\n", "f", ".")
    assert error.place.split(":")[:2] == ["f", str(LONG + 1)]
