"""Questions about every size: setting them, marking a class, and running a proof."""

import csv
import itertools
import json
from pathlib import Path

import pytest

import oracle
from ready import FOLDER, proof
from tilecheck import Rejected, grade, run_proof
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import Example

LEMMAS = """
tiles = "L3"
claim = "tileable"
[[question]]
id = "1"
board = "2 x 3n"
[[question]]
id = "2"
board = "2m x 3n"
lemmas = ["1"]
"""
BY_LEMMA = """Split the board into 2 x 3n strips.
By the earlier result, each 2 x 3n strip can be tiled.
So the board can be tiled.
"""


def files(name):
    return FOLDER / f"{name}.toml", FOLDER / f"{name}.txt"


@pytest.mark.parametrize(
    ("name", "at", "remove", "size", "picture", "verdict"),
    [
        ("golomb", {"n": 4}, [(11, 6)], (16, 16), "##/#.", "tileable"),
        ("golomb", {"n": 1}, [(1, 2)], (2, 2), "##/#.", "tileable"),
        ("rectangles", {"m": 4, "n": 7}, [], (4, 7), "##", "tileable"),
        ("rectangles", {"m": 5, "n": 7}, [], (5, 7), "##", "untileable"),
        ("bars", {"n": 10}, [], (10, 10), "####", "untileable"),
        ("tees", {"n": 14}, [], (14, 14), "###/.#.", "untileable"),
        ("tees", {"n": 12}, [], (12, 12), "###/.#.", "tileable"),
        ("two-rows", {"n": 5}, [], (2, 15), "##/#.", "tileable"),
        ("six-rows", {"n": 13}, [], (6, 13), "##/#.", "tileable"),
        ("gomory", {}, [(2, 3), (6, 6)], (8, 8), "##", "tileable"),
    ],
)
def test_a_proof_runs(name, at, remove, size, picture, verdict):
    report = run_proof(*files(name), at=at, remove=remove)
    cells, kinds = oracle.rectangle(*size) - set(remove), [(oracle.ways_to_lie(picture), None)]
    assert (report.verdict, report.board.cells) == (verdict, cells)
    assert oracle.certificates.proves(cells, kinds, json.loads(report.certificate()))


def test_an_induction_runs_deeper_than_pythons_stack():
    assert len(run_proof(*files("six-rows"), at={"n": 2501}).tiling) == 5002


def test_the_certificate_of_a_run_is_an_ordinary_one(cli):
    outcome = cli("run", *files("corners"), "--at", "n=8", "--certificate", "c.json", "--json")
    assert json.loads(outcome.out)["verdict"] == "untileable"
    assert cli("verify", "8x8", "c.json", "--remove", "a8,h1").status == 0


def test_a_flawed_proof_does_not_run():
    with pytest.raises(Rejected, match="not accepted"):
        run_proof(files("bars")[0], proof("bars", ("Conversely...", "")).encode(), at={"n": 4})


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("six-rows", "", "--at n=4"),
        ("six-rows", "--at k=4", "--at n=4"),
        ("six-rows", "--at n=1", "says nothing of n = 1"),
        ("six-rows", "--at n=four", "--at"),
        ("six-rows", "--at n=4 --question 9", "no such question"),
        ("golomb", "--at n=2", "1 missing cell"),
        ("golomb", "--at n=99999999 --remove (1,1)", "limit"),
        ("gomory", "--remove a8,h1", "says nothing of"),
        ("fibonacci", "--at n=3", "tilecheck recurrence"),
    ],
)
def test_a_run_is_refused(cli, name, options, words):
    outcome = cli("run", *files(name), *options.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err


def test_only_an_allowed_result_may_be_used(tmp_path):
    work, path = f"Question 2\n{BY_LEMMA}".encode(), tmp_path / "a.toml"
    path.write_text(LEMMAS)
    assert grade(path, work).marks[1].status == "accepted"
    assert len(run_proof(path, work, at={"m": 3, "n": 2}, question="2").tiling) == 12
    path.write_text(LEMMAS.replace('lemmas = ["1"]', ""))
    assert grade(path, work).marks[1].score < 1


def test_a_method_may_be_required(tmp_path):
    for name, full in (("six-rows", True), ("two-rows", False)):
        (tmp_path / "a.toml").write_text(f'{files(name)[0].read_text()}require = "induction"')
        assert (grade(tmp_path / "a.toml", files(name)[1]).score == 1) == full


@pytest.mark.parametrize(
    ("keys", "line", "words"),
    [
        ('board = "n x n"', 1, "needs its claim"),
        ('board = "n x n"; claim = "pretty"', 2, "not a claim for all n"),
        ('board = "n^2 x n"; claim = "tileable"', 1, "form that can be checked"),
        ('board = "n x n"; for = "k > 2"; claim = "tileable"', 2, "k is not a letter"),
        ('board = "n x n"; for = "n is prime"; claim = "tileable"', 2, "not understood"),
        ('board = "n x n"; for = "n > 2 and n < 3"; claim = "tileable"', 2, "no board meets"),
        ('board = "n x n"; for = "n >= -1"; claim = "tileable"', 2, "cannot be negative"),
        ('board = "n x n"; for = "not (n = 1 or n = 2)"; claim = "tileable"', 2, "not understood"),
        ('board = "2 x n"; remove = "(3,1)"; claim = "tileable"', 2, "on none of the boards"),
        ('board = "2 x n"; claim = "a(n) = 0"', 2, "a(0) = 1"),
        ('board = "n x n"; remove = "some"; claim = "tileable"', 2, "any black, any white"),
        ('board = "n x n"; tiles = "L3:2"; claim = "tileable"', 2, "any number of each"),
        ('board = "n x n"; lemmas = ["7"]; claim = "tileable"', 2, "no earlier question"),
        ('board = "9 x n"; claim = "a(n) = a(n-1), a(0) = 1"', 1, "up to 6 rows"),
        ('board = "2 x n"; claim = "a(n) = a(n-1) + a(n-2)"', 2, "a(0) = 1"),
    ],
)
def test_a_question_is_refused_at_its_line(cli, keys, line, words):
    Path("a.toml").write_text(keys.replace("; ", "\n"))
    outcome = cli("assignment", "check", "a.toml")
    assert outcome.status == 2
    assert f"a.toml:{line}" in outcome.err
    assert words in outcome.err


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (
            'board = "6 x n"; tiles = "L3"; claim = "tileable"',
            "n = 1 (the 6x1 board) is untileable",
        ),
        (
            'board = "n x n"; claim = "tileable iff 4 divides n"',
            "n = 2 (the 2x2 board) is tileable",
        ),
        ('board = "n x n"; for = "n >= 30"; claim = "tileable"', "n = 31 (the 31x31 board)"),
        ('board = "2 x 40N"; claim = "a(N) = a(N-1), a(0) = 1"', "fails first at 1"),
        ('board = "2 x n"; claim = "a(n) = 2a(n-1), a(1) = 1"', "fails first at 3"),
        (
            'board = "2 x n"; claim = "tileable"; lemmas = [{ board = "1 x n" }]',
            "an earlier result is false",
        ),
    ],
)
def test_a_false_claim_is_found_before_it_is_set(cli, keys, words):
    Path("a.toml").write_text(keys.replace("; ", "\n"))
    outcome = cli("assignment", "check", "a.toml")
    assert outcome.status == 1
    assert words in " ".join(outcome.out.split())


def test_a_lemma_that_was_not_tried_is_not_called_ok(cli):
    Path("a.toml").write_text(
        'board = "2 x n"\nclaim = "tileable"\nlemmas = [{ board = "99 x 99n" }]'
    )
    assert cli("assignment", "check", "a.toml").status == 3


@pytest.mark.parametrize(
    ("given", "meaning"),
    [
        ("(m is even or n is even) and m is odd", lambda m, n: m % 2 and n and n % 2 == 0),
        ("m = 1 or (n = 2 and (m = 3 or m = 4))", lambda m, n: n and (m == 1 or (n == 2 < m))),
        ("m = 1 or n = 2 and m = 3", lambda m, n: n and (m == 1 or (m, n) == (3, 2))),
        ("2 divides n, n >= 4", lambda m, n: m and n == 4),
        ("m, n >= 3", lambda m, n: min(m, n) >= 3),
        ("m >= 2, and n = 1, 2 or 4", lambda m, n: m >= 2 and n in (1, 2, 4)),
        ("(m + n) mod 2 = 1", lambda m, n: m and n and (m + n) % 2),
        ("m, n >= 0", lambda m, n: True),
        ("0 <= n <= 1", lambda m, n: m and n <= 1),
        ("n > -1", lambda m, n: m),
        ("n is at least 0", lambda m, n: m),
        ("n = 0 or n is odd", lambda m, n: m and n in (0, 1, 3)),
        ("n is even", lambda m, n: m and n in (2, 4)),
    ],
)
def test_conditions_mean_what_they_say(given, meaning):
    family = ForAll("(m+1) x (n+1)", "", given, "tileable").family
    for m, n in itertools.product(range(5), repeat=2):
        assert Example(family, {"m": m, "n": n}).meets(family.domain) == bool(meaning(m, n))


def test_a_class(cli):
    Path("class").mkdir()
    Path("class/one.txt").write_text(proof("six-rows"))
    Path("class/two.txt").write_text(proof("six-rows", ("Base case n = 3...Step", "")))
    assert cli("grade", files("six-rows")[0], "class", "-o", "out").status == 0
    with open("out/marks.csv", encoding="utf-8-sig") as stream:
        rows = {row["student"]: row["status"] for row in csv.DictReader(stream)}
    assert rows == {"one": "accepted", "two": "incomplete"}
    pages = [page.read_text("utf-8") for page in Path("out").rglob("two*.html")]
    assert ["reaches n = 3" in page and "<svg" in page for page in pages] == [True]


def test_a_sheet_states_the_claim(cli):
    assert cli("assignment", "sheet", files("golomb")[0], "-o", "sheet.html").status == 0
    page = Path("sheet.html").read_text("utf-8")
    assert "2^n" in page
    assert "any one cell" in page
