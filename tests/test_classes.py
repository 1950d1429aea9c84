"""A whole class: downloads, gradebooks, corrections, and work that goes wrong."""

import csv
import io
import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest

from submissions import ONE_COUNT, PNG, TWO_COUNTS, zipped
from tilecheck.api.assignments import load_assignment
from tilecheck.api.classes import crew, grade_class, running
from tilecheck.grading import papers
from tilecheck.grading.platforms import downloads

OUT = Path("hw-graded")
forked = pytest.mark.skipif(
    sys.platform != "linux", reason="workers must inherit the test's marker"
)


@pytest.fixture
def grade(cli):
    """Grades `files` as a zip, or as a folder, and gives the outcome."""
    Path("hw.toml").write_text(ONE_COUNT)

    def call(files, *arguments, packed=True):
        Path("class.zip").write_bytes(zipped(files))
        for name, data in {} if packed else files.items():
            Path("class", name).parent.mkdir(parents=True, exist_ok=True)
            path = Path("class", name)
            if name.endswith("/"):
                path.mkdir()
            else:
                path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return cli("grade", "hw.toml", "class.zip" if packed else "class", *arguments)

    return call


def read(name):
    return (OUT / name).read_bytes().decode("utf-8-sig")


def marks():
    text = read("marks.csv")
    rows = list(csv.DictReader(io.StringIO(text, newline=""), delimiter=text[len("student")]))
    assert len({row["student"] for row in rows}) == len(rows)
    return {row["student"]: row for row in rows}


def finals():
    return {student: row["final mark"] for student, row in marks().items()}


def save(rows, encoding="utf-8", delimiter=","):
    rows = list(rows)
    with open(OUT / "marks.csv", "w", encoding=encoding, newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


def edit(student, **cells):
    rows = marks()
    rows[student] |= {name.replace("_", " "): value for name, value in cells.items()}
    save(rows.values())


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in OUT.rglob("*")}


CANVAS = {
    "studenta_101_9001_answer.txt": "35",
    "studenta_101_9007_answer-1.txt": "36",
    "étudiant_b_LATE_102_text.html": "<html><body><p>35</p></body></html>",
    "studentc_103_9003_photo_2_3_4.png": PNG,
}
MOODLE = {
    "Student A_101_assignsubmission_file_/answer.txt": "36",
    "Student B_102_assignsubmission_onlinetext/onlinetext.html": "<p>35</p>",
    "Student C_103_assignsubmission_file_photo.png": PNG,
}
GRADESCOPE = {
    "export/submission_7/answer.txt": "36",
    "export/submission_7/metadata.yml": "---",
    "export/8.pdf": "35",
    "export/submission_9/photo.png": PNG,
    "export/submission_metadata.yml": """---
submission_7:
  :submitters:
  - :name: 'Student A: the first'
    :sid: '101'
    :email: a@example.edu
  :history:
  - :submitters:
    - :sid: '999'
...
8.pdf:
  :submitters:
  - :sid: 102
    :email: b@example.edu
submission_9:
  :results:
    output: |
      :submitters:
  :submitters:
  - :name: "Student \\xC7"
    :sid: "103"
    :email: c@example.edu
""",
}
PLAIN = {"all/101.txt": "36", "all/102/mine/answer.md": "35", "all/103_q1.png": PNG}
CLUTTER = {"__MACOSX/._101.txt": "x", ".DS_Store": "x", "~$answer.docx": "x"}


@pytest.mark.parametrize("packed", [True, False])
@pytest.mark.parametrize("platform", ["canvas", "moodle", "gradescope", "plain"])
def test_each_platforms_download(grade, platform, packed):
    outcome = grade(globals()[platform.upper()] | CLUTTER, "--json", packed=packed)
    result = json.loads(outcome.out)
    assert (outcome.status, outcome.err, result["platform"]) == (0, "", platform)
    assert [each["status"] for each in result["submissions"]] == ["accepted", "rejected", "review"]
    assert finals() == {"101": "10", "102": "0", "103": ""}
    assert sorted(os.listdir(OUT)) == ["feedback", "marks.csv", "summary.html"]
    assert sorted(os.listdir(OUT / "feedback")) == ["101.html", "102.html", "103.html"]
    assert "is a picture" in read("summary.html")
    assert "is a picture" in read("feedback/103.html")


def test_canvas_notes_late_work_earlier_uploads_and_strays(grade):
    outcome = grade(CANVAS | {"101.txt": "35", "LATE_anon_aB3xY_9005_a.txt": "36"})
    rows = marks()
    assert [student for student, row in rows.items() if row["late"]] == ["102", "anon_aB3xY"]
    assert 'earlier upload "answer.txt"' in rows["101"]["notes"]
    assert "not named as Canvas" in rows["101.txt"]["notes"]
    assert "5 submissions, from Canvas" in outcome.out


def test_a_group_gets_a_row_each_and_an_unlisted_submission_its_own(grade):
    metadata = (
        "submission_1:\n  :submitters:\n  - :sid: '1'\n  - :sid:\n    :email: b@example.edu\n"
    )
    files = {"submission_1/a.txt": "36", "submission_2/a.txt": "35"}
    grade(files | {"submission_metadata.yml": metadata})
    assert finals() == {"1": "10", "b@example.edu": "10", "submission_2": "0"}


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"s1/a.txt": "36"}, ["s1"]),
        ({"s1/a.txt": "36", "s2/": ""}, ["s1", "s2"]),
        ({"s10.txt": "36", "s9.md": "36", "S9.txt": "35"}, ["S9", "s9", "s10"]),
        ({"s1.zip": zipped({"a.txt": "36"}), "s2/q1.txt": "36"}, ["s1", "s2"]),
        ({"hw/a_1_2_a.txt": "36"}, ["1"]),
        ({"A_1_2_a.txt": "36", "b_3_4_c_1_assignsubmission_file.txt": "36"}, ["1", "3"]),
        ({"a_2025_5_x.txt": "36", "b_2025_5_x.txt": "36"}, ["a_2025_5_x", "b_2025_5_x"]),
    ],
)
@pytest.mark.parametrize("packed", [True, False])
def test_who_is_in_a_class(grade, files, students, packed):
    assert grade(files, packed=packed).status == 0
    assert list(marks()) == students
    assert len({name.lower() for name in os.listdir(OUT / "feedback")}) == len(students)


def test_the_teachers_own_files_are_no_submissions(cli, grade):
    Path("101.txt").write_text("36")
    Path("book.csv").write_text("ID,Mark\n101,\n")
    for _ in range(2):
        assert cli("grade", "hw.toml", ".", "--gradebook", "book.csv").status == 0
        assert (finals(), read("gradebook.csv")) == ({"101": "10"}, "ID,Mark\n101,10\n")


CANVAS_BOOK = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (11),Tilings (12),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"B, Student",102,007,b,=A,4.50,{},90
"B, Student",101,008,a,A,,{},
"C, Student",103,009,c,A,EX,{},
"D, Student",104,010,d,A,1.00,,20
"""
WORKSHEETS = [
    "\ufeffIdentifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (grade),Feedback comments\r\n"
    "Participant 101,Student A,Submitted,{},100.00,Yes,-,\r\n"
    "Participant 102,Student B,Submitted,{},100.00,Yes,-,{}\r\n",
    "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Bewertung kann geändert werden;"
    "Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung);Feedback als Kommentar\n"
    "Teilnehmer/in101;Student A;Abgegeben;{};100,00;Ja;-;-;\n"
    "Teilnehmer/in102;Student B;Abgegeben;{};100,00;Ja;-;-;{}\n",
]


def test_a_canvas_gradebook_changes_only_in_its_column(grade):
    Path("book.csv").write_text(CANVAS_BOOK.format("3", "", ""))
    outcome = grade(CANVAS, "--gradebook", "book.csv")
    assert read("gradebook.csv") == CANVAS_BOOK.format("0", "20", "")
    said = " ".join(outcome.out.split())
    for part in ("reviewed them: 103", "is replaced: 102", "as they were: 104", "scaled from 10"):
        assert part in said
    edit("103", corrected_mark="7.5")
    assert "from an earlier run" in grade(CANVAS).out
    grade(CANVAS, "--gradebook", "book.csv")
    assert read("gradebook.csv") == CANVAS_BOOK.format("0", "20", "15")


@pytest.mark.parametrize(("sheet", "mark"), list(zip(WORKSHEETS, ["72.5", "72,5"], strict=True)))
def test_a_moodle_worksheet_in_any_language(grade, sheet, mark):
    Path("book.csv").write_bytes(sheet.format("", "", "").encode())
    grade(MOODLE)
    edit("102", corrected_mark="7.25", comment="Nearly")
    grade(MOODLE, "--gradebook", "book.csv")
    assert (OUT / "gradebook.csv").read_bytes() == sheet.format("100", mark, "Nearly").encode()
    assert "no row has this identifier" in marks()["103"]["notes"]


def test_other_identifiers_join_a_plain_folder_or_gradescope(grade):
    Path("book.csv").write_text(CANVAS_BOOK.format("", "", "EX"))
    grade({"7.txt": "36", "009.txt": "36"}, "--gradebook", "book.csv")
    assert read("gradebook.csv") == CANVAS_BOOK.format("20", "", "EX")
    Path("book.csv").write_text("Email,Points\nB@example.edu,\n")
    grade(GRADESCOPE, "--gradebook", "book.csv", "--column", "points")
    assert read("gradebook.csv") == "Email,Points\nB@example.edu,0\n"


def test_gradescopes_own_export_is_joined_on_the_sid(grade):
    book = "Name,SID,Total Score,Max Points,Lateness (H:M:S)\nStudent 102,101,{},5.0,00:00:00\n"
    Path("book.csv").write_text(book.format(""))
    grade(GRADESCOPE, "--gradebook", "book.csv")
    assert read("gradebook.csv") == book.format("5")


def test_a_moodle_groups_number_is_not_taken_for_a_students(grade):
    sheet = "Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 1,Student A,Red,,10\n"
    Path("book.csv").write_text(sheet)
    grade({"Red_1_assignsubmission_file/a.txt": "36"}, "--gradebook", "book.csv")
    assert (read("gradebook.csv"), "group's work" in marks()["1"]["notes"]) == (sheet, True)


@pytest.mark.parametrize(
    ("book", "arguments", "said"),
    [
        (WORKSHEETS[0].format("", "", ""), [], "use Canvas's gradebook export"),
        ("Name,Mark\nstudenta,\n", [], "no column of students' identifiers"),
        (CANVAS_BOOK.replace(",10", ",20"), [], "names are never matched"),
        (CANVAS_BOOK.replace("Tilings", "Other").replace("{}", "1"), [], '"Quiz (11)" or "Other'),
        (CANVAS_BOOK, ["--column", "Tiling"], 'try --column "Tilings (12)"'),
        (CANVAS_BOOK, ["--column", "ID"], "holds identifiers"),
        (CANVAS_BOOK + '"E, Student,105\n', [], "book.csv:8: a quotation mark"),
        (CANVAS_BOOK, ["--output", "book.csv"], "not a folder"),
        (CANVAS_BOOK, ["--identifier", "sid"], "only for an export from Gradescope"),
    ],
    ids=range(9),
)
def test_a_gradebook_that_does_not_fit_is_refused(grade, book, arguments, said):
    Path("book.csv").write_text(book, "utf-8")
    outcome = grade(CANVAS, "--gradebook", "book.csv", *arguments)
    assert (outcome.status, said in outcome.err, OUT.exists()) == (2, True, False)


def test_inputs_are_never_overwritten(grade):
    Path("gradebook.csv").write_text("ID,Mark\n101,\n")
    assert "written over" in grade(PLAIN, "--gradebook", "gradebook.csv", "-o", ".").err
    assert "written over" in grade(PLAIN, "-o", "class", packed=False).err
    Path("marks.csv").write_text("mine")
    assert "not overwritten" in grade(PLAIN, "-o", ".").err
    assert Path("marks.csv").read_text() == "mine"


@pytest.mark.parametrize(("encoding", "delimiter"), [("cp1252", ";"), ("utf-16", "\t")])
def test_corrections_survive_a_spreadsheet_and_regrades(grade, encoding, delimiter):
    files = {"007.txt": "35", "123456789012345.png": PNG, "3.txt": "36"}
    grade(files)
    rows = marks()
    rows["007"] |= {"student": "7", "corrected mark": "7,5", "comment": "Très bien;\n<b>yes"}
    rows["123456789012345"] |= {"student": "1,23E+14", "final mark": "50%"}
    added = rows["3"] | {"student": "paper", "corrected mark": "9/10"}
    mine = [row | {"seat": row["student"]} for row in [added, *rows.values()][::-1]]
    save(mine, encoding, delimiter)
    outcome = grade(files)
    first = snapshot()
    assert {student: mark.replace(",", ".") for student, mark in finals().items()} == {
        "3": "10",
        "007": "7.5",
        "123456789012345": "5",
        "paper": "9",
    }
    assert (marks()["007"]["seat"], "Review:" in outcome.out) == ("7", False)
    assert re.search(r"7.5 of 10.*Très bien;\n&lt;b&gt;yes", read("feedback/007.html"), re.DOTALL)
    grade(files)
    assert snapshot() == first


def test_a_change_since_the_correction_is_pointed_out_until_it_is_seen(grade):
    grade({"1.txt": "35", "2.txt": "35", "3.txt": "35"})
    edit("1", corrected_mark="4")
    edit("2", comment="See me")
    for _ in range(2):
        assert "has changed since" in grade({"1.txt": "36"}).out
        assert finals() == {"1": "4", "2": ""}
    assert "earlier version" in read("feedback/1.html")
    assert (marks()["2"]["comment"], os.listdir(OUT / "feedback")) == ("See me", ["1.html"])
    edit("1", comment="Late")
    assert "has changed" not in grade({"1.txt": "36"}).out
    edit("1", corrected_mark="")
    grade({"1.txt": "36"})
    assert finals()["1"] == "10"


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ({"corrected_mark": "75"}, 'marks.csv:2: "75" is not a mark from 0 to 10'),
        ({"corrected_mark": "07-May"}, "is not a mark"),
        ({"question_2": "5"}, "only a total can be kept"),
    ],
)
def test_a_correction_that_cannot_be_used_stops_the_run(grade, cells, said):
    Path("hw.toml").write_text(TWO_COUNTS)
    files = {"1.txt": "Q1 3\nQ2 35", "2_q1.txt": "3", "2_q2.txt": "36"}
    grade(files)
    assert finals() == {"1": "4", "2": "10"}
    edit("1", **cells)
    before = snapshot()
    outcome = grade(files)
    assert (outcome.status, said in outcome.err, snapshot()) == (2, True, before)


def test_a_run_that_is_stopped_changes_nothing(grade, monkeypatch):
    def stop(_):
        raise KeyboardInterrupt

    grade(PLAIN)
    before = snapshot()
    monkeypatch.setattr(running, "summary_page", stop)
    assert (grade({"101.txt": "35"}).status, snapshot()) == (130, before)
    assert (grade(PLAIN, "-o", "new").status, os.path.exists("new")) == (130, False)


def test_marks_saved_during_a_run_are_not_lost(grade, monkeypatch):
    grade(PLAIN)
    monkeypatch.setattr(running, "summary_page", lambda _: edit("101", comment="Good") or "")
    assert ("run the command again" in grade(PLAIN).err, marks()["101"]["comment"]) == (
        True,
        "Good",
    )


def test_names_stay_text_and_inside_the_folder(grade, tmp_path):
    names = [
        "../../escape.txt",
        "/etc.txt",
        "=1+1.txt",
        "<img src=x>.png",
        "\x1b[2J.png",
        "CON.txt",
    ]
    outcome = grade({name: PNG if "png" in name else "<script>" for name in names})
    assert (outcome.status, "\x1b" in outcome.out, len(marks())) == (0, False, 6)
    assert "'=1+1" in marks()
    assert sorted(os.listdir()) == ["class.zip", "hw-graded", "hw.toml"]
    assert not (tmp_path.parent / "escape.txt").exists()
    for page in OUT.rglob("*.html"):
        assert not re.search("<script|<img|\x1b", page.read_text("utf-8"))


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_pipes_and_deep_folders_go_to_review(grade):
    Path("class").mkdir()
    Path("secret").write_text("private words")
    os.symlink("../secret", "class/link.txt")
    os.mkfifo("class/pipe.txt")
    grade({"good.txt": "36", "deep/" * 20 + "a.txt": "36"}, packed=False)
    assert finals() == {"deep": "", "good": "10", "link": "", "pipe": ""}
    assert "private" not in read("feedback/link.html")


def test_a_download_that_cannot_be_used_is_refused(grade, cli, monkeypatch):
    assert "no submissions" in grade(CLUTTER).err
    Path("cut.zip").write_bytes(zipped(PLAIN)[:-30])
    assert "download it again" in cli("grade", "hw.toml", "cut.zip").err
    monkeypatch.setattr(downloads, "MAX_ENTRIES", 2)
    assert ("limit of 2 files" in grade(PLAIN).err, OUT.exists()) == (True, False)


@forked
def test_slow_hungry_and_crashing_work_goes_to_review(grade, monkeypatch):
    real = papers.mark_answer
    troubles = {
        "hang": lambda: re.match("(a*)*b", "a" * 99),
        "grow": lambda: bytearray(2**29),
        "die": lambda: os.kill(os.getpid(), signal.SIGKILL),
        "raise": lambda: 1 / 0,
    }

    def mark_answer(question, text, first_line):
        troubles.get(text, lambda: None)()
        return real(question, text, first_line)

    monkeypatch.setattr(papers, "mark_answer", mark_answer)
    files = {f"{name}.txt": name for name in troubles} | {f"s{n}.txt": "36" for n in range(9)}
    assert grade(files | {"huge.txt": bytes(2**24 + 1)}, "--timeout", "1.5").status == 0
    rows = marks()
    reasons = {"hang": "1.5 s", "grow": "memory", "die": "crashed", "raise": "fault", "huge": "MiB"}
    for student, reason in reasons.items():
        assert (rows[student]["status"], reason in rows[student]["notes"]) == ("review", True)
        assert reason in read(rows[student]["page"])
    assert [row["final mark"] for row in rows.values()] == [""] * 5 + ["10"] * 9


def test_where_processes_cannot_be_forked(grade, monkeypatch):
    grade(PLAIN)
    before = snapshot()
    monkeypatch.setattr(crew, "START", "spawn")
    graded = grade_class(load_assignment("hw.toml"), "class.zip", OUT)
    assert (repr(graded), snapshot()) == ("<GradedClass: 3 submissions, 1 to review>", before)


def test_each_student_is_marked_on_their_own_board(grade):
    Path("hw.toml").write_text('answer = "count"\nvary = ["2x2", "2x3", "2x4", "2x5"]\n')
    assignment = load_assignment("hw.toml")

    def count(student):
        return str(assignment.paper(student).questions[0].key().count)

    students = [str(number) for number in range(101, 109)]
    assert len(set(map(count, students))) > 1
    grade({f"s_{each}_1_a.txt": count(each) for each in students} | {"stray.txt": "2"})
    assert finals() == dict.fromkeys(students, "1") | {"stray.txt": ""}
    assert count("102") != count("b@example.edu")
    for flags, student in (([], "102"), (["--identifier", "email"], "b@example.edu")):
        grade(GRADESCOPE | {"export/8.pdf": count(student)}, *flags)
        assert finals()["102"] == "1"


def test_the_teacher_sees_what_is_held_back_from_students(grade):
    Path("hw.toml").write_text(ONE_COUNT + 'feedback = "none"\n')
    grade(PLAIN)
    assert ["is a picture" in read(f"{kind}/103.html") for kind in ("feedback", "review")] == [0, 1]
    assert 'href="review/103.html"' in read("summary.html")
