"""`tilecheck assignment sheet`, and the rosters that it reads."""

import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest
from pypdf import PdfReader

from tilecheck import Unreadable, count
from tilecheck.api.assignments import load_assignment
from tilecheck.grading.assignments.rosters import read_roster

NASTY = r"<b>\relax & 50% $x^2$ {#_~ --</b>"
ASSIGNMENT = f"""\
title = 'Title {NASTY}'
[[question]]
board = "8x8"
remove = "a1,h8"
vary = "holes"
[[question]]
board = "10x10"
tiles = "T4:25:rotate"
require = "colouring"
text = '''Text {NASTY}

[b] n ≥ 2'''
[[question]]
answer = "ranking"
tiling = "aab/ccb"
"""
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Homework (7)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"1, Stüdent",41,s1,one,A,
"2, Student",42,s2,two,A,
"""
MOODLE = """\
Identifier,Full name,ID number,Email address,Status,Grade,Maximum grade,Last modified (grade)
Participant 41,"1, Stüdent",s1,one@example.org,,,10.00,-
Participant 42,"2, Student",s2,two@example.org,,,10.00,-
"""
GERMAN = """\
ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)
Teilnehmer/in41,"1, Stüdent",one@example.org,,,"10,00",-
Teilnehmer/in42,"2, Student",two@example.org,,,"10,00",-
"""


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.words.append(data)


@pytest.fixture
def sheet(cli):
    Path("a.toml").write_text(ASSIGNMENT, encoding="utf-8")
    return lambda *flags: cli("assignment", "sheet", "a.toml", *flags)


@pytest.mark.parametrize("text", [CANVAS, MOODLE, GERMAN], ids=range(3))
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t")
def test_gradebooks(text, encoding, delimiter):
    data = re.sub(r",(?! |00)", delimiter, text).replace("\n", "\r\n").encode(encoding)
    students = [student[:2] for student in read_roster(data, "r.csv").students]
    assert students == [("41", "1, Stüdent"), ("42", "2, Student")]


@pytest.mark.parametrize(
    ("text", "column", "identifiers"),
    [
        ("# spring\nStudent 1\n\n  s2,\n", None, ["Student 1", "s2"]),
        ("Email\na@example.org\n", None, ["a@example.org"]),
        ("Students:\ns1\n", None, ["s1"]),
        (
            "First Name,Last Name,SID,Email\nA,B,7,a@example.org\nC,D,,c@example.org",
            None,
            ["7", "c@example.org"],
        ),
        (CANVAS, "sis login id", ["one", "two"]),
        (MOODLE, "Email address", ["one@example.org", "two@example.org"]),
        ("Student,ID,Section,Work (old)\nStudent 1,41,A,\n", None, ["41"]),
        ("ID,Name,Section,Homework (7)\ns1,Student 1,A,\n", None, ["s1"]),
        ("Seat;Code\n1;x\n", "Code", ["x"]),
    ],
)
def test_other_rosters(text, column, identifiers):
    roster = read_roster(text.encode(), "r.csv", column)
    assert [student.identifier for student in roster.students] == identifiers


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        ("\n", None, "r.csv: the roster has no students"),
        ("s1\ns2,Student 2\n", None, "r.csv:2: it is not clear"),
        ("Name,ID\nStudent 1,1.23E+11\n", None, "r.csv:2: a spreadsheet has rounded"),
        (CANVAS, "Sektion", 'did you mean "Section"'),
        ("s1\n", "Code", "no row of headings"),
    ],
)
def test_bad_rosters(text, column, message):
    with pytest.raises(Unreadable, match=message):
        read_roster(text.encode(), "r.csv", column)


def test_each_sheet_has_the_board_that_is_graded(sheet):
    Path("r.csv").write_text(MOODLE + ",Student 3,,,,,10.00,-\n", encoding="utf-8")
    outcome = sheet("--roster", "r.csv", "--student", "s9", "--student", "S 9")
    assert '"Student 3" has no identifier' in outcome.err
    assert "is the same identifier" in outcome.err
    pages = outcome.out.split('<table class="sheet"')[1:]
    for page, student in zip(pages, ["s9", "41", "42"], strict=True):
        words = Page(page).words
        assert load_assignment("a.toml").paper(student).questions[0].text in words
        assert {"8", "10", "c", "domino", "T-tetromino (25)"} <= set(words)
    assert "1, Stüdent (41)" in pages[1]


def test_text_stays_text_in_html(sheet):
    page = Page(sheet("--student", f"Id {NASTY}\x1b\u202e").out)
    assert "b" not in page.tags
    assert {f"Title {NASTY}", f"Text {NASTY}", f"Id {NASTY}\\x1b"} <= set(page.words)
    assert "Each tile may be turned but not flipped. Use a colouring." in page.words


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex with TikZ")
def test_tex_compiles_to_a_page_for_each_student(sheet):
    outcome = sheet("--student", f"Id {NASTY}", "--student", "[é李😀", "-o", "s.tex")
    assert 'may lack "李"' in outcome.err
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "s.tex"]
    assert "Overfull" not in subprocess.run(command, capture_output=True, check=True).stdout.decode(
        "latin-1"
    )
    first, second = ("".join(page.extract_text().split()) for page in PdfReader("s.pdf").pages)
    assert first.count(r"\relax&50%") == 3
    assert "[U+674E][U+1F600]" in second


def test_a_sheet_for_everybody_has_room_for_a_name(cli):
    Path("a.toml").write_text('board = "2x3"')
    assert "Name: ___" in cli("assignment", "sheet", "a.toml").out


def test_students_who_share_boards_are_counted(cli):
    Path("a.toml").write_text('vary = ["2x3", "2x4"]')
    Path("r.txt").write_text("\n".join(f"s{n}" for n in range(20)))
    assert "20 of the 20 students" in cli("assignment", "sheet", "a.toml", "--roster", "r.txt").err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "no student is named"),
        (["--student", " "], "the identifier is empty"),
        (["--student", "x" * 201], "longer than 200"),
        (["--student", "s", "-o", "s.pdf"], "end the name in"),
        (["--student", "s", "--format", "pdf"], "choose html or tex"),
        (["--student", "s", "--column", "ID"], "give --roster"),
        (["--student", "s", "--format", "tex", "-o", "a.toml"], "would overwrite"),
    ],
)
def test_refusals(flags, message, sheet):
    outcome = sheet(*flags)
    assert (outcome.status, outcome.out, message in outcome.err) == (2, "", True)
    assert Path("a.toml").read_text(encoding="utf-8") == ASSIGNMENT


def test_a_board_file_is_not_overwritten_and_tex_has_a_limit(cli):
    Path("b.txt").write_text("60x60")
    Path("a.toml").write_text('board = "b.txt"')
    command = ["assignment", "sheet", "a.toml", "--format", "tex"]
    assert "would overwrite" in cli(*command, "-o", "b.txt").err
    assert "as HTML" in cli(*command).err


@pytest.mark.parametrize(
    ("roster", "name"),
    [(CANVAS, "student_{}_900_a.txt"), (GERMAN, "Student_{}_assignsubmission_file_a.txt")],
    ids=["Canvas", "Moodle"],
)
def test_a_class_is_graded_on_the_boards_of_its_sheets(roster, name, cli):
    Path("a.toml").write_text('board = "2x20"\nanswer = "count"\nvary = "size"')
    Path("r.csv").write_text(roster, encoding="utf-8")
    widths = re.findall(
        r"the 2x(\d+) board", cli("assignment", "sheet", "a.toml", "--roster", "r.csv").out
    )
    assert len(set(widths)) == 2
    Path("class").mkdir()
    for student, width in zip((41, 42), widths, strict=True):
        Path("class", name.format(student)).write_text(str(count(f"2x{width}")))
    assert cli("grade", "a.toml", "class", "-o", "out").status == 0
    assert Path("out/marks.csv").read_text("utf-8").count("accepted") == 2
    alone = cli("grade", "a.toml", Path("class", name.format(41)))
    assert (alone.status, "--student" in alone.err) == (2, True)
