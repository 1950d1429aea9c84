"""Build both autograders, and run their scripts in each platform's layout under a temporary root.

The interpreter is Python 3.10 if there is one, and sees no installed package.
"""

import base64
import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
from importlib import metadata
from pathlib import Path
from xml.etree import ElementTree

import pypdf
import pytest
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from platforms import Gradescope, PrairieLearn, build, execute
from ready import FOLDER, proof
from tilecheck import count, read_board
from tilecheck.api.assignments import load_assignment
from tilecheck.api.autograders import gradescope, library, prairielearn, sealed
from tilecheck.api.submissions import grade
from tilecheck.grading.marks import Line, Mark, Sketch

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the platforms run Linux")

COUNTS = """
title = "Counts"
answer = "count"
[[question]]
board = "board.txt"
points = 3
[[question]]
board = "2x4"
"""
WIDTHS = range(2, 12)
VARIED = f'answer = "count"\nvary = {json.dumps([f"2x{n}" for n in WIDTHS])}\n'
RIGHT = b"Question 1\n3\nQuestion 2\n5\n"
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(40)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """A PATH on which python3 is the oldest Python that must work."""
    found = [shutil.which("python3.10"), *Path.home().glob(".pyenv/versions/3.10*/bin/python3")]
    folder = tmp_path_factory.mktemp("bin")
    for python in filter(None, [*found, sys.executable]):
        command = [python, "-c", "import sys; print(sys.executable)"]
        if real := subprocess.run(command, capture_output=True, text=True).stdout.strip():
            (folder / "python3").symlink_to(os.path.realpath(real))
            break
    return f"{folder}{os.pathsep}{os.defpath}"


@pytest.fixture(scope="module")
def scope(tmp_path_factory):
    return Gradescope(tmp_path_factory.mktemp("gradescope"), COUNTS)


@pytest.fixture(scope="module")
def prairie(tmp_path_factory):
    return PrairieLearn(tmp_path_factory.mktemp("prairielearn"), COUNTS)


def pdf_of(text):
    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, content, saved = pypdf.PdfWriter(), StreamObject(), io.BytesIO()
    page = writer.add_blank_page(600, 800)
    font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    lines = b" ".join(b"(%s) Tj T*" % line for line in text.splitlines())
    content.set_data(b"BT /F 12 Tf 14 TL 72 600 Td %s ET" % lines)
    page.update(named(Resources=named(Font=named(F=font))))
    page.replace_contents(content)
    writer.write(saved)
    return saved.getvalue()


def test_gradescope_installs_and_marks(scope, programs):
    execute(scope.home / "source/setup.sh", scope.home, programs)
    results = scope.submit({"work.txt": RIGHT.replace(b"5", b"6")}, programs)
    assert (results["score"], results["output_format"]) == (3, "text")
    found = [(t["number"], t["score"], t["max_score"], t["status"]) for t in results["tests"]]
    assert found == [("1", 3, 3, "passed"), ("2", 0, 1, "failed")]
    assert {(t["output_format"], t["visibility"]) for t in results["tests"]} == {
        ("text", "visible")
    }
    assert scope.submit({"folder/work.pdf": pdf_of(RIGHT)}, programs)["score"] == 4


def test_prairielearn_marks(prairie, programs):
    editors = re.findall('file-name="(.*?)"', prairie.visit(1))
    info = json.loads((prairie.question / "info.json").read_text())
    assert info["externalGradingOptions"]["entrypoint"] == f"/grade/{prairie.script}"
    results = prairie.submit(dict(zip(editors, [b"3", b""], strict=True)), programs)
    assert (results["gradable"], results["score"]) == (True, 0.75)
    assert [(t["points"], t["max_points"]) for t in results["tests"]] == [(3, 3), (0, 1)]
    assert prairie.submit({"upload.txt": RIGHT})["score"] == 1


EVERY_KIND = """
[[question]]
board = "8x8"
remove = "a8,h1"
points = 4
[[question]]
board = "4x4"
remove = "a4,d1"
[[question]]
board = "2x3"
tiles = "L3"
answer = "tiling"
[[question]]
answer = "ranking"
tiling = "aab/ccb"
"""
ANSWERS = [
    b"""Color the squares like a checkerboard.
Each domino covers one black square and one white square.
There are 30 squares of one color and 32 of the other.
Therefore no tiling exists.""",
    b"Suppose there is a tiling.\nCell (1,2) can only be covered by (1,2)-(1,3).",
    b"aab\nabb",
    b"Rank the tiles in the order c, a, b.",
]


def test_proofs_get_the_same_marks_with_no_solver(tmp_path, programs):
    scope, prairie = Gradescope(tmp_path, EVERY_KIND), PrairieLearn(tmp_path, EVERY_KIND)
    work = b"".join(b"Question %d\n%s\n" % each for each in enumerate(ANSWERS, 1))
    expected = grade(tmp_path / "set.toml", work)
    assert [mark.status for mark in expected.marks] == ["accepted", "rejected", *["accepted"] * 2]
    assert scope.submit({"work.txt": work}, programs)["score"] == expected.points
    assert scope.printed == f"{expected}\n"
    typed = {f"answer-{number}.txt": answer for number, answer in enumerate(ANSWERS, 1)}
    results = prairie.submit(typed, programs)
    assert results["score"] == expected.score
    assert [len(test["images"]) for test in results["tests"]] == [0, 1, 0, 0]


@pytest.mark.slow
def test_proofs_for_all_n_do_too(tmp_path, programs):
    names = ["golomb", "tees", "three-rows", "gomory", "six-rows"]
    questions = [(FOLDER / f"{name}.toml").read_text().partition("\n")[2] for name in names]
    assignment = "".join(f"[[question]]\n{each}" for each in questions)
    scope, prairie = Gradescope(tmp_path, assignment), PrairieLearn(tmp_path, assignment)
    answers = [*map(proof, names[:4]), proof("six-rows", ("Base case n = 3...Step", ""))]
    work = "".join(f"Question {n}\n{each}" for n, each in enumerate(answers, 1)).encode()
    expected = grade(tmp_path / "set.toml", work)
    assert [mark.status for mark in expected.marks] == [*["accepted"] * 4, "incomplete"]
    assert scope.submit({"work.txt": work}, programs)["score"] == pytest.approx(
        expected.points, 0.01
    )
    assert scope.printed == f"{expected}\n"
    assert "any one cell" in prairie.visit(1)
    results = prairie.submit({"work.txt": work}, programs)
    assert results["score"] == pytest.approx(expected.score, 0.01)
    assert [len(test["images"]) for test in results["tests"]] == [0, 0, 0, 0, 1]


def why_not_marked(results):
    if "gradable" in results:
        assert (results["gradable"], "score" in results) == (False, False)
        return " ".join(results["format_errors"])
    assert (results["score"], results["extra_data"]["status"]) == (0, "review")
    assert results["output"].startswith("Not marked.")
    return results["output"]


@pytest.fixture(params=["scope", "prairie"])
def platform(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({}, "No file"),
        ({".DS_Store": b"x"}, "No file"),
        ({"answer-1.txt": b" \n"}, "empty"),
        ({"photo.png": PICTURE}, "photo.png"),
        ({"huge.txt": b"3\n" * 2**24}, "limit"),
        ({f"{n}.txt": b"3" for n in range(101)}, "limit"),
    ],
)
def test_work_that_cannot_be_read_is_never_a_silent_zero(platform, files, reason):
    assert reason in why_not_marked(platform.submit(files))


def test_a_link_is_not_followed(scope):
    files = {"work.txt": scope.home / "source/assignment.json"}
    assert "is a link" in why_not_marked(scope.submit(files))


@pytest.mark.parametrize(
    ("mishap", "reason"),
    [(lambda *_: 1 / 0, "a fault in tilecheck"), (lambda *_: os._exit(9), "crashed")],
)
def test_a_crash_leaves_a_result(platform, monkeypatch, mishap, reason):
    monkeypatch.setattr(platform.module, "mark_paper", mishap)
    assert reason in why_not_marked(platform.submit({"work.txt": RIGHT}))


@pytest.mark.parametrize("kind", [Gradescope, PrairieLearn])
def test_slow_work_is_stopped(kind, tmp_path, monkeypatch):
    platform = kind(tmp_path, COUNTS, "--timeout", "0.05")
    monkeypatch.setattr(platform.module, "mark_paper", lambda *_: time.sleep(600))
    assert "limit of 0.05 s" in why_not_marked(platform.submit({"work.txt": RIGHT}))


def test_the_first_result_stands_if_python_fails(platform, tmp_path):
    (tmp_path / "python3").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "python3").chmod(0o755)
    results = platform.submit({"work.txt": RIGHT}, f"{tmp_path}{os.pathsep}{os.defpath}")
    assert "could not start" in why_not_marked(results)


def faulty(paper, _, lines=1):
    """Marks with all that there is to show."""
    marks = []
    for question in paper.questions:
        sketch = Sketch(question.board.cells, "A secret caption", shown=(((1, 1), (1, 2)),))
        line = Line(1, "<b>Said\x1b" + "\U0001f600" * 70, "false", "A secret.", (), (sketch,))
        marks.append(Mark("rejected", 0.5, "A secret summary.", (line,) * lines))
    return tuple(marks)


def test_pictures(scope, prairie, monkeypatch):
    monkeypatch.setattr(gradescope, "mark_paper", faulty)
    monkeypatch.setattr(prairielearn, "mark_paper", faulty)
    output = scope.submit({"work.txt": b"x"})["tests"][0]["output"]
    assert "┏━━━━━━━┓" in output
    assert r"<b>Said\x1b" in output
    (image,) = prairie.submit({"work.txt": b"x"})["tests"][0]["images"]
    assert image["label"] == "Line 1: A secret caption."
    svg = base64.b64decode(image["url"].removeprefix("data:image/svg+xml;base64,"))
    assert ElementTree.fromstring(svg).tag.endswith("svg")


def test_long_feedback_is_cut_to_fit(platform, monkeypatch):
    monkeypatch.setattr(platform.module, "mark_paper", lambda *given: faulty(*given, lines=700))
    for test in platform.submit({"work.txt": b"x"})["tests"]:
        assert "left out" in test["output"]
        assert test["output"].endswith("A secret summary.")


@pytest.mark.parametrize("kind", [Gradescope, PrairieLearn])
@pytest.mark.parametrize("level", ["verdicts", "mark", "none"])
def test_the_level_of_feedback(kind, level, tmp_path, monkeypatch, capfd):
    platform = kind(tmp_path, f'feedback = "{level}"\n{COUNTS}')
    monkeypatch.setattr(platform.module, "mark_paper", faulty)
    results = platform.submit({"work.txt": b"x"})
    assert "secret" not in json.dumps(results)
    assert ("Said" in json.dumps(results)) == (level == "verdicts")
    assert "A secret summary." in capfd.readouterr().out
    visible = [t for t in results.get("tests", []) if t.get("visibility", "visible") == "visible"]
    assert ("rejected" in json.dumps(visible)) == (level != "none")
    if kind is Gradescope:
        assert (results["score"], results["stdout_visibility"]) == (2, "hidden")
        assert results["visibility"] == ("after_published" if level == "none" else "visible")


@pytest.mark.parametrize("field", ["email", "sid"])
def test_gradescope_marks_each_student_on_their_own_board(tmp_path, field):
    scope = Gradescope(tmp_path, VARIED, "--identifier", field)
    assignment = load_assignment(tmp_path / "set.toml")
    users = [{"email": f"student{n}@example.edu", "sid": 100 + n} for n in range(6)]
    keys = [assignment.paper(str(user[field])).questions[0].key().count for user in users]
    assert len(set(keys)) > 2
    for user, key in zip(users, keys, strict=True):
        scope.users(user)
        assert scope.submit({"a.txt": b"%d" % keys[0]})["score"] == (key == keys[0])
    scope.users(*users)
    assert scope.submit({"a.txt": b"%d" % keys[3]})["score"] == 1
    scope.users({"email": str(users[0][field]), "sid": None})
    assert scope.submit({"a.txt": b"%d" % keys[0]})["score"] == 1
    scope.users({"name": "Student 1", field: None})
    assert "has not said" in why_not_marked(scope.submit({"a.txt": b"2"}))
    (scope.home / "submission_metadata.json").unlink()
    assert "missing" in why_not_marked(scope.submit({"a.txt": b"2"}))


def test_prairielearn_marks_the_board_that_it_showed(tmp_path):
    prairie, seen = PrairieLearn(tmp_path, VARIED), set()
    for seed in range(6):
        page = prairie.visit(seed)
        tilings = count(read_board(re.search("(?s)<pre>(.*)</pre>", page)[1]))
        assert page == prairie.visit(seed)
        assert prairie.submit({"answer-1.txt": b"%d" % tilings})["score"] == 1
        seen.add(tilings)
    assert len(seen) > 2
    shutil.rmtree(prairie.home / "tests")
    rebuilt = build(tmp_path, "prairielearn", VARIED.replace("2x", "4x"))
    shutil.copytree(rebuilt / "tests", prairie.home / "tests")
    assert "has changed" in why_not_marked(prairie.submit({"answer-1.txt": b"1"}))


def test_a_teachers_text_stays_text_in_the_question(tmp_path):
    text = "{{params.x}} {{=| |=}} <pl-figure> <markdown> $5"
    page = PrairieLearn(tmp_path, f'board = "2x2"\ntext = "{text}"').visit(1)
    assert not re.search("{{|<pl-figure|<markdown", page)
    assert "&#123;&#123;params.x&#125;&#125;" in page


def test_sealing_loses_nothing(tmp_path):
    (tmp_path / "set.toml").write_text(
        """
        [[question]]
        id = "1a"
        board = "4x4"
        remove = "a1,d4"
        vary = "holes"
        claim = "untileable"
        allow = ["colouring", "neighbours"]
        require = "colouring"
        rubric = { counts = 3 }
        [[question]]
        board = "3x4"
        tiles = "L3:2:rotate, domino"
        answer = "count"
        points = 2.5
        [[question]]
        answer = "ranking"
        tiling = "aab/ccb"
        [[question]]
        board = "2m x 3n"
        tiles = "L3"
        for = "n >= 2"
        claim = "tileable"
        lemmas = [{ board = "2 x 3n" }]
        """
    )
    assignment = load_assignment(tmp_path / "set.toml")
    questions = [sealed.seal(pool) for pool in assignment.pools()]
    (tmp_path / "sealed").write_bytes(sealed.Sealed("", "full", 1, "sid", questions).to_bytes())
    for student in map(str, range(20)):
        paper = sealed.read_sealed(tmp_path / "sealed").paper_for(student)
        expected = assignment.paper(student)
        assert paper == expected
        assert [q.key() for q in paper.questions] == [q.key() for q in expected.questions]


def everything(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_builds_are_reproducible(scope, prairie, tmp_path):
    first = scope.home.parents[1] / "out.zip"
    assert build(tmp_path, "gradescope", COUNTS).read_bytes() == first.read_bytes()
    assert everything(build(tmp_path, "prairielearn", COUNTS)) == everything(prairie.question)


def test_the_bundle_has_what_its_packages_need_and_their_licences():
    files = library.library()
    for name in library.PACKAGES:
        assert any(path.startswith(f"licences/{name}") for path in files)
    for name in library.PACKAGES[1:]:
        needs = [need for need in metadata.requires(name) or [] if "extra" not in need]
        assert {re.match(r"[\w-]+", n)[0].replace("-", "_") for n in needs} <= {*library.PACKAGES}
    assert not [path for path in files if path.endswith((".pyc", ".so"))]


def test_a_new_build_keeps_the_questions_identity(tmp_path):
    folder = build(tmp_path, "prairielearn", COUNTS)
    info = json.loads((folder / "info.json").read_text()) | {"topic": "Counting"}
    (folder / "info.json").write_text(json.dumps(info))
    (folder / "notes.txt").write_text("mine")
    build(tmp_path, "prairielearn", COUNTS.replace("Counts", "More"))
    assert json.loads((folder / "info.json").read_text()) == info | {"title": "More"}
    assert (folder / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("canvas set.toml -o a.zip", "gradescope"),
        ("gradescope set.toml -o a.tar", ".zip"),
        ("gradescope set.toml -o set.toml", "overwrite"),
        ("gradescope none.toml -o a.zip", "no such file"),
        ("gradescope false.toml -o a.zip", "false.toml:2"),
        ("gradescope set.toml -o a.zip --timeout nan", "out of range"),
        ("gradescope set.toml -o a.zip --identifier name", "email"),
        ("prairielearn set.toml -o q --identifier sid", "leave it out"),
        ("prairielearn set.toml -o .", "not empty"),
        ("prairielearn set.toml -o set.toml", "not a folder"),
        ("prairielearn set.toml -o set.toml/q", "cannot be written"),
    ],
)
def test_refusals_write_nothing(cli, tmp_path, arguments, message):
    Path("set.toml").write_text('board = "2x2"')
    Path("false.toml").write_text('board = "2x2"\nclaim = "untileable"')
    before = everything(tmp_path)
    outcome = cli("autograder", *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err
    assert everything(tmp_path) == before
