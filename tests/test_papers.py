"""One student's files become one mark for each question, and nothing is dropped unseen."""

import io
import json
import sys
from pathlib import Path

import pytest

from submissions import ONE_COUNT, PNG, TWO_COUNTS, docx, paragraphs, pdf, zipped
from tilecheck import Unreadable, load_board
from tilecheck.api.submissions import grade
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading import papers
from tilecheck.grading.marks import Mark
from tilecheck.grading.questions import Paper, Question
from tilecheck.grading.sections import split_answers


def paper(*ids, text=""):
    board, entries = load_board("2x2"), read_entries("domino")
    return Paper(tuple(Question(board, entries, each, text) for each in ids), "Tiling all day")


def answers(text, *ids, name="work.txt", asked=""):
    split = split_answers(paper(*ids, text=asked), name, text.split("\n"))
    return {ids[at]: (each.first_line, each.text) for at, each in split.answers.items()}


@pytest.mark.parametrize(
    "heading",
    [
        *("Question 2", "PROBLEM 2:", "Q2", "q. 2)", "## Exercise 2", "**Problem #2.**", "# 2."),
        *("Question 2 (5 points)", "Solution to problem 2", "2 Question 2", "Solution 2", "#2"),
        "Question 2: The mutilated chessboard",
    ],
)
def test_headings(heading):
    found = answers(f"Question 1\nSo a.\n\n{heading}\n\nSo b.", "1", "2")
    assert found == {"1": (2, "So a."), "2": (6, "So b.")}


@pytest.mark.parametrize(
    ("text", "ids", "expected"),
    [
        ("Q2: So *b* = 2*3.\nQ1 So a.", "12", {"1": (2, "So a."), "2": (1, "So *b* = 2*3.")}),
        ("Q1\nSo a.\nQ2\nSo b.\nQ1 (continued)\nSo c.", "12", {"1": (2, "So a.\n\n\n\nSo c.")}),
        ("Q1\nQuestion 2 is like this.", "12", {"1": (2, "Question 2 is like this.")}),
        ("Q1\nAnswer 2\nQ2\n3", "12", {"1": (2, "Answer 2")}),
        ("So a.\nQuestion 2\nSo b.", "12", {"1": (1, "So a.")}),
        ("1. So a.\n2) So b.", "12", {"1": (1, "So a."), "2": (2, "So b.")}),
        ("# Chess\nSo a.\n# Bars\nSo b.", "12", {"1": (2, "So a."), "2": (4, "So b.")}),
        ("Question 2(b)\nSo a.", ["2a", "2b"], {"2b": (2, "So a.")}),
        ("## Bar\nSo a.\nQ1\nSo b.", ["ell", "bar"], {"bar": (2, "So a."), "ell": (4, "So b.")}),
        ("So a.\nProblem 7\nSo b.", "1", {"1": (1, "So a.\n\nSo b.")}),
        ("1. So a.\n2. So b.", "1", {"1": (1, "1. So a.\n2. So b.")}),
    ],
)  # fmt: skip
def test_splitting(text, ids, expected):
    assert expected.items() <= answers(text, *ids).items()


@pytest.mark.parametrize(
    "top",
    [
        *(
            "Name: Student 1",
            "**Student ID:** 12345",
            "May 3, 2025",
            "2025-05-03",
            "s1@example.edu",
        ),
        *("# Homework 3", "MATH 101 - Problem Set 2", "Firstname Lastname", "Tiling all day"),
        *("---\ntitle: Mine\n---", "I worked with Student 2.", "Show that there\nis no tiling."),
    ],
)
def test_names_dates_and_titles_are_no_part_of_the_answer(top):
    found = answers(f"{top}\nSo a.", "1", asked="Show that there is no tiling.")
    assert found == {"1": (top.count("\n") + 2, "So a.")}


@pytest.mark.parametrize(
    "top",
    [
        *("Not tileable", "36", "Thirty-six", "Answer: 36", "Mark the corners", "Case 1", "Aabbc"),
        *("a a b", "30 Black, 32 White", "Chessboard colouring:", "Class: (1,1) is black"),
    ],
)
def test_what_could_be_argument_is_kept(top):
    assert answers(f"{top}\nccdde", "1") == {"1": (1, f"{top}\nccdde")}


@pytest.fixture
def marked(monkeypatch):
    """With a marker that accepts "So yes." alone, and crashes on "So crash."."""

    def mark_answer(question, text, first_line):
        if text == "So crash.":
            raise RecursionError
        return Mark("accepted", 1, "") if text == "So yes." else Mark("rejected", 0.25, "")

    def call(files, ids="12"):
        pairs = [(name, d if isinstance(d, bytes) else d.encode()) for name, d in files.items()]
        marks = papers.mark_paper(paper(*ids), pairs)
        return " ".join(mark.status for mark in marks), " ".join(mark.summary for mark in marks)

    monkeypatch.setattr(papers, "mark_answer", mark_answer)
    return call


YES, NO = "So yes.", "So no."
BOTH = f"Q1\n{YES}\nQ2\n{NO}"


@pytest.mark.parametrize(
    ("files", "statuses", "said"),
    [
        ({"q1.txt": YES, "hw_Problem 2.md": NO}, "accepted rejected", ""),
        ({"a.zip": zipped({"q2/a.txt": YES, "._a": PNG})}, "incomplete accepted", "no answer"),
        ({"a.txt": f"Firstname Lastname\n{BOTH}"}, "accepted rejected", '"Firstname Lastname"'),
        ({"a.txt": BOTH, "box.html": "<p>See attached.</p>"}, "accepted rejected", ""),
        ({"a.tex": BOTH, "a.pdf": pdf(BOTH.split("\n")), "a.log": "x"}, "accepted rejected", ""),
        ({"a.txt": f"Q1\nSo crash.\nQ2\n{YES}"}, "review accepted", "a fault in tilecheck"),
        ({"a.txt": BOTH, "photo.png": PNG}, "accepted review", '"photo.png" is a picture'),
        ({"q1.txt": NO, "q2.png": PNG}, "rejected review", "is a picture"),
        ({"a.md": BOTH + "![](a.png)"}, "accepted review", "has a picture"),
        ({"a.txt": YES}, "review review", 'line 1, "So yes.", is under no heading'),
        ({"a.txt": f"{BOTH}\nQ7\nSo more."}, "accepted review", "line 5"),
        ({"a.txt": f"So more.\nQ1\n{YES}\nQ2\n{YES}"}, "review accepted", "line 1"),
        ({"a.txt": f"1. {NO}\n2. {NO}"}, "review review", "not clear which text"),
        ({"a.txt": f"1. {YES}\n2. {NO}"}, "accepted rejected", ""),
        ({"a.txt": BOTH, "q2.txt": YES}, "accepted review", "answer this differently"),
        ({"a.txt": " \n"}, "review review", "is empty"),
        ({}, "review review", "is empty"),
        ({f"{n}.txt": YES for n in range(101)}, "review review", "100 files"),
        ({"a": zipped({"b": zipped({"c": zipped({"d": BOTH})})})}, "review review", "2 zips"),
    ],
)  # fmt: skip
def test_papers(marked, files, statuses, said):
    found, summaries = marked(files)
    assert found == statuses
    assert said in summaries


def test_a_zip_bomb_goes_to_review(marked):
    assert "16 MiB" in marked({"a.zip": zipped({"a": bytes(2**24 + 1)})})[1]
    assert "32 MiB" in marked({"a.zip": zipped(dict.fromkeys("abc", bytes(2**24)))})[1]


@pytest.fixture
def hw(cli):
    Path("hw.toml").write_text(ONE_COUNT)
    Path("two.toml").write_text(TWO_COUNTS)
    return lambda *arguments: cli("grade", "hw.toml", *arguments)


@pytest.mark.parametrize(
    ("data", "status", "exit"),
    [
        (b"36", "accepted", 0),
        (docx(paragraphs("Name: Student 1", "36")), "accepted", 0),
        (b"35", "rejected", 1),
        (PNG, "review", 3),
        (b"", "review", 3),
        (bytes(2**24 + 1), "review", 3),
    ],
    ids=range(6),
)
def test_the_contract(hw, data, status, exit):
    Path("answer").write_bytes(data)
    outcome = hw("answer", "--json")
    result = json.loads(outcome.out)
    assert (outcome.status, outcome.err, result["status"]) == (exit, "", status)
    assert (result["score"] == 1, bool(result["lines"])) == (exit == 0, exit != 3)
    assert grade("hw.toml", data).as_dict()["score"] == result["score"]


def test_standard_input_and_a_page(hw, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"36")))
    outcome = hw("-", "--page", "page.html", "--student", "<s1>")
    assert (outcome.status, "10 of 10" in outcome.out) == (0, True)
    assert "&lt;s1&gt;" in Path("page.html").read_text("utf-8")


def test_a_folder_or_zip_may_be_one_students(hw, cli):
    Path("mine").mkdir()
    Path("mine/q1.txt").write_text("3")
    Path("mine/q2.txt").write_text("36")
    Path("mine.zip").write_bytes(zipped({"answer.txt": "36"}))
    assert json.loads(cli("grade", "two.toml", "mine", "--json").out)["score"] == 1
    assert json.loads(hw("mine.zip", "--single", "--json").out)["score"] == 1
    assert grade("two.toml", Path("mine")).points == 10


def test_the_page_does_not_overwrite_a_board_of_the_assignment(hw, cli):
    Path("board.txt").write_text("##\n")
    Path("own.toml").write_text('board = "board.txt"')
    Path("answer.txt").write_text("aa")
    assert "would overwrite" in cli("grade", "own.toml", "answer.txt", "--page", "board.txt").err
    assert Path("board.txt").read_text() == "##\n"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["answr.txt"], "try answer.txt"),
        (["answer.txt", "--page", "answer.txt"], "would overwrite"),
        (["answer.txt", "--page", "hw.toml"], "would overwrite"),
        (["answer.txt", "--gradebook", "a.csv"], "only for a class"),
        (["answer.txt", "--timeout", "nan"], "not a time"),
        ([".", "--page", "a.html"], "--single"),
    ],
)
def test_wrong_usage(hw, arguments, said):
    Path("answer.txt").write_text("36")
    outcome = hw(*arguments)
    assert (outcome.status, outcome.out, said in outcome.err) == (2, "", True)
    assert Path("answer.txt").read_text() == "36"


def test_an_answer_is_not_taken_for_a_name(hw):
    with pytest.raises(Unreadable, match="not a file's name"):
        grade("hw.toml", "So a.\nSo b.")
