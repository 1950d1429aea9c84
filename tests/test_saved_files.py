"""Every kind of input, saved in each way that people save files, gives the clean file's result."""

import re
from pathlib import Path

import pytest

import tilecheck
from tilecheck import Unreadable
from tilecheck.api.kingdomino.showing import load
from tilecheck.board.tile_sets import read_tiles
from tilecheck.games.kingdomino.reading import copies_of
from tilecheck.grading.assignments.pools import identity
from tilecheck.grading.assignments.rosters import read_roster
from tilecheck.grading.platforms.gradebooks import read_gradebook
from tilecheck.grading.platforms.layouts import Submission
from tilecheck.grading.platforms.marks_file import read_marks
from tilecheck.grading.platforms.records import Correction, Record
from tilecheck.grading.platforms.tables import cell, read_number

LIBRARY = Path(__file__).parents[1] / "proofs/library"
CANVAS = """\
Student,ID,Section,Quiz (11),Tilings (12)
    Points Possible,,,5.00,20.00
Zoë Núñez,101,A,4.50,
Bo Li,102,A,3.00,
"""
MOODLE = """\
Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)
Participant 101,Zoë Núñez,Submitted,,20.00,-
Participant 102,Bo Li,Submitted,,20.00,-
"""
GERMAN = """\
ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in101,Zoë Núñez,Abgegeben,,20.00,-
Teilnehmer/in102,Bo Li,Abgegeben,,20.00,-
"""
GRADESCOPE = "Name,SID,Total Score,Max Points\nZoë Núñez,101,,20.0\nBo Li,102,,20.0\n"
BOOKS = {"canvas": CANVAS, "moodle": MOODLE, "german": GERMAN, "gradescope": GRADESCOPE}
ASSIGNMENT = '''\
title = "Zoë's homework"
[[question]]
board = """
###.
####
"""
tiles = "L3,T-tetromino"
[[question]]
board = "2 x n-1"
for = "n - 2 >= 0"
claim = "tileable"
'''
CERTIFICATE = """\
{"format": "tilecheck-certificate", "version": 1,
 "claim": "tileable", "tiling": [[[1, 1], [1, 2]]]}
"""
PROOF = """\
Colour the board like a chessboard, with the top-left cell black.
The board has 8 - 2 = 6 black cells and 8 white cells.
Every domino covers 1 "black" cell and 1 "white" cell.
So the board can't be tiled.
"""


def filled(path):
    """The marks that go in for 10 and 7.5 points out of 10, and the notes."""
    records = [Record("101", status="accepted", points=10), Record("102", points=7.5)]
    handed_in = [Submission(record.student) for record in records]
    book = read_gradebook(path.read_bytes(), "f", "plain", handed_in, ["Tilings"], None)
    notes = book.fill(records, 10)
    return [read_number(cell(book.rows_of(r)[0], book.columns.mark)) for r in records], notes


def reordered(book, *order):
    rows = [line.split(",") for line in book.splitlines()]
    return "".join(",".join(row[at] for at in order) + "\n" for row in rows)


def roster(path):
    return [
        identity(student.identifier) for student in read_roster(path.read_bytes(), "f").students
    ]


def questions(path):
    paper = tilecheck.load_assignment(path).paper()
    return [(question.board.area, len(question.tiles)) for question in paper.questions]


def corrections(path):
    records = read_marks(path.read_bytes(), "f", 10).records.values()
    return [record.correction.points for record in records]


def small_proof(path):
    problem = path.with_name("problem.toml")
    problem.write_text('board = "4x4"\nremove = "a4,d1"')
    return tilecheck.grade(problem, path).status


def kingdom(path):
    return {cell: tuple(square) for cell, square in load(str(path)).kingdom.squares.items()}


# The clean file, what reads it, and the result.
TEXTS = {
    "picture": ("##.\n-##\n", lambda path: str(tilecheck.load_board(path)), "##.\n.##"),
    "drawing": ("aab\nccb\n", lambda path: tilecheck.rank(path).ranks, (1, 2, 0)),
    "list": ("s1\no'neil-zoë\n", roster, ["s1", "o'neil-zoë"]),
    "proof": (PROOF, small_proof, "accepted"),
    "proof for all n": (
        (LIBRARY / "fibonacci.txt").read_text("utf-8"),
        lambda path: tilecheck.grade(LIBRARY / "fibonacci.toml", path).status,
        "accepted",
    ),
}
STRICT = {
    "assignment": (ASSIGNMENT, questions, [(7, 2), (8, 1)]),
    "certificate": (CERTIFICATE, lambda path: tilecheck.verify("1x2", path).verdict, "tileable"),
}
TABLES = {
    "board": ("x,x,-\n-,x,x\n", *TEXTS["picture"][1:]),
    "cells": ("row,column\n1,1\n1,2\n2,2\n2,3\n", *TEXTS["picture"][1:]),
    "tiling": ("a,a,b\nc,c,b\n", *TEXTS["drawing"][1:]),
    "ranks": (
        "tile,rank\na,1\nb,0\nc,2\n",
        lambda path: tilecheck.rank("aab\nccb", ranks=path).fault,
        ("a", "b"),
    ),
    "kingdom": ("sea1,castle\n-,mine2\n", kingdom, {(1, 1): ("sea", 1), (2, 2): ("mountain", 2)}),
    "marks": ("student,name,corrected mark\n101,Zoë,7.5\n102,Bo,\n", corrections, [7.5, None]),
}
for name, book in BOOKS.items():
    TABLES[f"{name} gradebook"] = (book, lambda path: filled(path)[0], [20, 15])
    TABLES[f"{name} roster"] = (book, roster, ["101", "102"])
FILES = TEXTS | STRICT | TABLES


def typeset(text):
    """With a word processor's quotes and dashes."""
    return re.sub(r'"([^"\n]*)"', r"“\1”", text).replace("'", "’").replace("-", "–")


EDITS = {
    "no last line end": str.rstrip,
    "blank lines around": lambda text: f"\n\n{text}\n \n",
    "spaces at the ends": lambda text: text.replace("\n", "  \n"),
}
PROSE = {
    "a title": lambda text: f"Week 3 homework\n\n{text}",
    "capitals": str.upper,
    "typeset": typeset,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
}
SPREADSHEETS = {
    "semicolons": lambda text: text.replace(",", ";").replace(".", ","),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces after commas": lambda text: text.replace(",", ", "),
    "quoted": lambda text: re.sub(r"[^,\n]+", r'"\g<0>"', text),
    "a separator line": lambda text: f"sep=,\n{text}",
    "empty rows below": lambda text: text + ("," * text.split("\n")[0].count(",") + "\n") * 2,
}
# Where the change alters what the file says, the result is a message.
MESSAGES = {
    ("assignment", "a title"): '"Week 3 homework" is not a setting',
    ("assignment", "capitals"): 'did you mean "title"',
    ("assignment", "typeset"): "a word processor's quotation mark",
    ("assignment", "no-break spaces"): "an invisible character",
    ("certificate", "a title"): "words stand before",
    ("certificate", "capitals"): "this is not a certificate",
    ("certificate", "typeset"): "this kind of quotation mark",
    ("certificate", "no-break spaces"): "an invisible character",
    ("ranks", "a title"): "put # before any title",
    ("kingdom", "a title"): "put # before a title",
    ("picture", "typeset"): "a word processor",
    ("board", "typeset"): "a word processor",
    ("ranks", "capitals"): '"A" is not the name of a tile',
}
NOTED = {("list", "a title"): "may be a title", ("list", "typeset"): "a word processor"}
CHANGES = [(kind, change) for kind in FILES for change in EDITS | PROSE]
CHANGES += [(kind, change) for kind in TABLES for change in SPREADSHEETS]


@pytest.fixture
def save(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "saved").write_bytes(text.encode(encoding))
        return tmp_path / "saved"

    return write


@pytest.mark.parametrize("kind", FILES)
def test_encodings_and_line_ends(kind, save):
    text, read, result = FILES[kind]
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
        for ending in ("\n", "\r\n", "\r"):
            assert read(save(text.replace("\n", ending), encoding)) == result, (encoding, ending)


@pytest.mark.parametrize(("kind", "change"), CHANGES)
def test_a_change_gives_the_same_result_or_names_its_cause(kind, change, save):
    text, read, result = FILES[kind]
    path = save((EDITS | PROSE | SPREADSHEETS)[change](text))
    if (kind, change) in MESSAGES:
        with pytest.raises(Unreadable, match=MESSAGES[kind, change]):
            read(path)
    elif (kind, change) in NOTED:
        assert NOTED[kind, change] in "".join(read_roster(path.read_bytes(), "f").notes)
    elif (kind, change) == ("proof for all n", "capitals"):  # A(n) is not the question's a(n)
        assert "Say what A counts" in tilecheck.grade(LIBRARY / "fibonacci.toml", path).text()
    else:
        assert read(path) == result


@pytest.mark.parametrize("dash", "‐‑–—−")
def test_any_dash_is_a_hyphen(dash, save):
    assert read_tiles(f"T{dash}tetromino") == read_tiles("T4")
    assert copies_of(f"sea{dash}sea") == copies_of("sea/sea")
    assert tilecheck.rank("aab\nccb", ranks=f"c {dash}> a {dash}> b").fault is None
    assert tilecheck.rank("aab\nccb", ranks=f"a=0, b=1, c={dash}1").fault is None
    prose = ["proof", "proof for all n"] * (dash != "—")  # there, a long dash is a pause
    for text, read, result in map(FILES.get, ["assignment", *prose]):
        assert read(save(text.replace("-", dash))) == result


@pytest.mark.parametrize("kind", ["picture", "kingdom", "canvas gradebook", "list", "assignment"])
@pytest.mark.parametrize("padding", ["", " "])
def test_a_stray_zero_byte_is_not_taken_for_utf_16(kind, padding, save):
    text, read, _ = FILES[kind]
    with pytest.raises(Unreadable, match="line 2 has a zero byte"):
        read(save(text.replace("\n", f"\n{padding}\0", 1)))


@pytest.mark.parametrize(
    "book",
    [
        CANVAS.replace("Points Possible", "Punkte möglich"),
        CANVAS.replace("    Points Possible", ""),
        CANVAS.replace("(", "（").replace(")", "）"),
        MOODLE.replace("20.00", "20", 1),
        MOODLE + "Total,,,,40.00,\n",
        GERMAN + "Summe,,,,40.00,\n",
        GRADESCOPE.replace("20.0", "20", 1),
        GRADESCOPE + "Total,,,40.0\n",
        *(book.replace("20.0", "2.0E+01").replace("E+010", "E+01") for book in BOOKS.values()),
        *(f"```csv\n{book}```\n" for book in BOOKS.values()),
        reordered(MOODLE, 5, 4, 3, 2, 1, 0),
        reordered(GRADESCOPE, 3, 2, 1, 0),
    ],
)
def test_marks_are_scaled_however_the_maximum_is_written(book, save):
    assert filled(save(book))[0] == [20, 15]
    assert roster(save(book)) == ["101", "102"]


@pytest.mark.parametrize(
    "book", [GRADESCOPE.replace("20.0", "n/a", 1), CANVAS.replace("20.00", "#REF!")]
)
def test_a_maximum_that_cannot_be_read_gets_a_note(book, save):
    marks, notes = filled(save(book))
    assert marks == [10, 7.5]
    assert "The gradebook gives no single maximum, so marks are out of 10." in notes


def test_a_translated_worksheet_must_keep_its_order(save):
    with pytest.raises(Unreadable, match='"Status" stands where the grades should'):
        filled(save(reordered(GERMAN, 0, 1, 2, 4, 3, 5)))


def test_a_comment_does_not_overwrite_a_column_that_was_moved_to_the_end():
    moved = reordered(MOODLE, 0, 2, 3, 4, 5, 1).encode()
    book = read_gradebook(moved, "f", "Moodle", [Submission("101")], [], None)
    book.fill([Record("101", correction=Correction(5, "See me."))], 10)
    assert book.table.rows[0] == ["Participant 101", "Submitted", "10", "20.00", "-", "Zoë Núñez"]


def test_a_code_fence_is_no_student(save):
    assert corrections(save(f"```\n{TABLES['marks'][0]}```\n")) == [7.5, None]
    with pytest.raises(Unreadable, match="f:3: "):
        corrections(save("```\nstudent,corrected mark\n101,11\n```"))


def test_a_roster_may_start_with_an_empty_column(save):
    assert roster(save("Tilings,Username\n,101\n,102\n")) == ["101", "102"]


@pytest.mark.parametrize("kind", ["board", "cells", "tiling", "ranks", "kingdom"])
@pytest.mark.parametrize("error", ["#N/A", "#REF!", "#DIV/0!", "#NAME?"])
def test_a_failed_formula_is_not_taken_for_a_comment(kind, error, save):
    text, read, _ = FILES[kind]
    with pytest.raises(Unreadable, match=r'saved:2:1: "#.*" is a spreadsheet\'s error'):
        read(save(re.sub(r"\n[^,]*", f"\n{error}", text, count=1)))
