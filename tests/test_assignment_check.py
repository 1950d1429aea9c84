"""`tilecheck assignment check`: each question that cannot be answered, and its near miss."""

import json
import random
from itertools import product
from pathlib import Path

import pytest

import oracle
from spec.tilings import is_tiling
from tilecheck import Board
from tilecheck.api.assignments import counterexamples, keys, weighing
from tilecheck.api.assignments.traits import Traits
from tilecheck.board.tile_sets import read_entries
from tilecheck.engines.clock import Clock
from tilecheck.engines.encoding import possible_tiles

CHESS = 'board = "8x8"\nremove = "a1,h8"\n'
SMALL = 'board = "4x4"\nremove = "a1,d4"\n'
CHAIN = 'board = "###../.####/####./..###"\n'
ONLY_CASES = 'board = "8x10"\ntiles = "T4"\n'  # no weights refute it
RANKING = 'answer = "ranking"\n'


@pytest.fixture
def check(cli):
    def call(text, *flags):
        Path("a.toml").write_text(text)
        outcome = cli("assignment", "check", "a.toml", "--json", *flags)
        report = json.loads(outcome.out)
        assert outcome.status == {"ok": 0, "faulty": 1, "unknown": 3}[report["status"]]
        return report["status"], report["questions"]

    return call


@pytest.mark.parametrize(
    "text",
    [
        'board = "8x8"',
        CHESS + 'claim = "untileable"\nallow = ["colouring", "marking", "weights", "neighbours"]',
        CHESS + 'require = ["colouring", "weights"]',
        CHESS + 'allow = ["colouring", "drawing"]',  # which keeps the verdict a secret
        CHESS + 'require = ["cases", "colouring"]',
        'board = "3x3"\nrequire = "area"',
        'board = "4x5"\ntiles = "domino:9"\nrequire = "area"',
        CHAIN + 'allow = "forced"',
        SMALL + 'allow = "cases"',
        CHESS + 'allow = "colouring"\nrequire = "weights"',
        'board = "##./###/.##"\nallow = ["forced", "symmetry"]',
        SMALL + 'allow = ["forced", "cases", "symmetry"]',
        'board = "4x6"\ntiles = "T4"\nrequire = "cases"',
        'board = "10x10"\ntiles = "T4"\nrequire = "marking"',
        'board = "13x13"\ntiles = "2x2,3x3"\nrequire = "colouring"',
        'board = "4x6"\ntiles = "T4"\nrequire = "weights"',
        'board = "4x6"\ntiles = "L3"\nrequire = "parts"',
        'board = "6x6"\nclaim = "fault-line"\nrequire = "crossings"',
        'board = "4x4"\ntiles = "T4"\nanswer = "tiling"',
        RANKING + 'tiling = "abb/aab"\ntiles = "L3"',
        RANKING + 'tiling = "aab/ccb"\ntiles = "domino:2:fixed,domino"',
        SMALL + 'vary = "holes"\nrequire = ["cases", "forced"]',
    ],
)
def test_sound_questions(text, check):
    status, (question,) = check(text)
    assert (status, question["findings"]) == ("ok", [])


@pytest.mark.parametrize(
    ("text", "key", "cause"),
    [
        (CHESS + 'claim = "tileable"', "claim", "the claim is false"),
        (CHESS + 'require = "area"', "require", "can make up the board's 62 cells"),
        (CHESS + 'allow = ["area", "colouring"]', "allow", "area cannot work"),
        (ONLY_CASES + 'require = "colouring"', "require", "no colouring, marking or weights"),
        (ONLY_CASES + 'require = "marking"', "require", "no colouring, marking or weights"),
        (ONLY_CASES + 'allow = "weights"', "allow", "no colouring, marking or weights"),
        ('board = "4x6"\ntiles = "T4"\nrequire = "marking"', "require", "other weights do"),
        ('board = "3x3"\ntiles = "L3"\nrequire = "neighbours"', "require", "dominoes"),
        (SMALL + 'allow = "forced"', "allow", "cases are needed"),
        ('board = "#.##"\nrequire = "cases"', "require", "in two ways"),
        ('board = "4x4"\nremove = "a1,c1"\nrequire = "symmetry"', "require", "no turn or flip"),
        (
            'board = "3x3"\ntiles = "##:fixed,#./##:fixed,O4:5"\nrequire = "symmetry"',
            "require",
            "no turn",
        ),
        (CHESS + 'require = "drawing"', "require", "cannot show that the board has no tiling"),
        (CHESS + 'claim = "untileable"\nallow = ["colouring", "parts"]', "allow", "parts cannot"),
        ('board = "2x2"\nallow = "colouring"', "allow", "cannot show that the board has a tiling"),
        ('board = "6x6"\nclaim = "fault-line"\nrequire = "area"', "require", "has a fault line"),
        ('board = "4x4"\nrequire = ["drawing", "parts"]', "require", "does not use both"),
        (CHESS + 'allow = ["symmetry", "colouring"]', "allow", "cases are needed"),
        (CHESS + 'require = ["colouring", "neighbours"]', "require", "does not use both"),
        ('board = "1x2"\nrequire = "parts"', "require", "one tile"),
        ('board = "####/##.."\nclaim = "fault-line"', "claim", "rectangle with no holes"),
        (CHESS + 'require = "forced"', "require", "reach no dead end"),
        ('board = "5x5"\nclaim = "fault-line"', "claim", "says nothing"),
        ('board = "3x6"\ntiles = "I3"\nclaim = "fault-line"', "claim", "dominoes"),
        (CHESS + 'answer = "tiling"', "answer", "no tiling to draw"),
        (RANKING + 'tiling = "aab/abb"\ntiles = "L3"', "tiling", "each of a and b"),
        (RANKING + 'tiling = "aab/abb"', "tiling", "tile a, at (1,1)-(1,2)-(2,1), is not one"),
        (RANKING + 'tiling = "aa/bb"\nboard = "2x3"', "tiling", "(1,3) is left uncovered"),
        (RANKING + 'tiling = "aa/bb"\nboard = "1x2"', "tiling", "(2,1) is not on the board"),
        (RANKING + 'tiling = "aa/bb"\ntiles = "domino:1"', "tiling", "right number"),
        (RANKING + 'tiling = "aa/bb"\ntiles = "domino:3"', "tiling", "right number"),
        (RANKING + 'vary = ["abb/aab", "aab/abb"]\ntiles = "L3"', "tiling", "no ranking"),
        ('vary = ["2x2", "2x3", "3x3"]', "vary", "this board is untileable"),
        (CHESS + 'vary = "holes"\nrequire = "area"', "require", "area cannot work"),
    ],
)
def test_faults(text, key, cause, check):
    status, (question,) = check(text)
    (finding,) = question["findings"]
    assert (status, finding["level"], finding["key"]) == ("faulty", "fault", key)
    assert cause in finding["cause"]
    assert finding["mend"]


@pytest.mark.parametrize(
    ("text", "level", "cause"),
    [
        (SMALL + 'require = "forced"', "warning", "will need cases too"),
        ('board = "4x6"\ntiles = "T4"\nrequire = "colouring"', "warning", "will need weights"),
        ('board = "4x6"\ntiles = "T4"\nallow = "colouring"', "unknown", "will need weights"),
        ('board = "3x3"\nremove = "b2"\nvary = "holes"\ntiles = "L4"', "warning", "students share"),
        (SMALL + 'vary = "size"\ntext = "Take a 4 × 4 board."', "warning", '"4 × 4"'),
        (ONLY_CASES + 'require = "cases"', "warning", "over 100 steps"),
        ('board = "4x5"\nclaim = "fault-line"', "warning", "counted apart"),
        (CHESS + 'require = "cases"', "unknown", "over 1,000 steps"),
        ('board = "4x4"\ntiles = "T4"\nrequire = "parts"', "unknown", "no straight cut"),
    ],
)
def test_warnings_and_doubts(text, level, cause, check):
    status, (question,) = check(text)
    (finding,) = question["findings"]
    assert (status, finding["level"]) == ("ok" if level == "warning" else level, level)
    assert cause in finding["cause"]


def tiling_in(question):
    tiles = question["findings"][0]["counterexample"]["tiling"]
    return [(0, tuple(map(tuple, tile))) for tile in tiles]


def test_a_false_claim_comes_with_its_counterexample(check):
    text = '[[question]]\nboard = "3x4"\nclaim = "untileable"\n[[question]]\nclaim = "tileable"\n'
    _, (tileable, untileable) = check(text + CHESS)
    assert is_tiling(oracle.rectangle(3, 4), oracle.DOMINOES, tiling_in(tileable))
    assert untileable["findings"][0]["place"] == "a.toml:5"
    assert "32 black cells and 30 white" in untileable["findings"][0]["counterexample"]["reason"]


@pytest.mark.parametrize(("rows", "columns"), [(1, 2), (5, 6), (6, 7), (8, 8)])
def test_a_tiling_with_no_fault_line(rows, columns, check):
    _, (question,) = check(f'board = "{rows}x{columns}"\nclaim = "fault-line"')
    tiling = tiling_in(question)
    assert is_tiling(oracle.rectangle(rows, columns), oracle.DOMINOES, tiling)
    assert len({(a[0] == b[0], a[a[0] == b[0]]) for _, (a, b) in tiling}) == rows + columns - 2


def test_the_one_bad_board_in_a_list_is_named(check):
    _, (question,) = check('claim = "untileable"\nvary = ["3x3", "###/#..", "5x5"]')
    (finding,) = question["findings"]
    assert (question["boards"], finding["boards"], finding["board"]) == (3, 1, "###\n#..")


def test_the_empty_board(check):
    status, (question,) = check('board = "0x0"\nclaim = "fault-line"')
    assert (status, [each["level"] for each in question["findings"]]) == (
        "faulty",
        ["warning", "fault"],
    )


def test_a_fault_outlasts_the_search_for_its_counterexample(check, monkeypatch):
    monkeypatch.setattr(counterexamples, "of_verdict", lambda _: Clock(0).check())
    status, (question,) = check(CHESS + 'claim = "tileable"')
    assert (status, question["findings"][0]["counterexample"]) == ("faulty", None)


def test_counts(check, monkeypatch):
    _, (question,) = check('board = "8x8"\nanswer = "count"')
    assert question["count"] == "12988816"
    monkeypatch.setattr(keys, "COUNT_SECONDS", 0)
    status, (question,) = check('board = "8x8"\ntiles = "L4"\nanswer = "count"')
    assert (status, question["count"]) == ("faulty", None)
    assert "that grading gives it" in question["findings"][0]["cause"]


@pytest.mark.parametrize("text", [CHESS + 'claim = "tileable"', CHESS + 'answer = "count"'])
def test_out_of_time_is_unknown(text, check):
    status, (question,) = check(text, "--timeout", "0")
    assert (status, question["verdict"]) == ("unknown", None)


def test_the_report_and_bad_input(cli):
    Path("a.toml").write_text('board = "2x2"\nclaim = "untileable"')
    outcome = cli("assignment", "check", "a.toml", "--ascii")
    assert "a.toml:2: the claim is false" in outcome.out
    assert (outcome.status, "+---" in outcome.out, outcome.out.isascii()) == (1, True, True)
    assert cli("assignment", "check", "a.toml", "--timeout", "nan").status == 2
    missing = cli("assignment", "check", "a.tom")
    assert (missing.status, missing.out, "try a.toml" in missing.err) == (2, "", True)
    assert "tilecheck assignment" in cli("asignment").err


def marks_refute(marks, placements, tiles):
    """For one size of tile: by a bound, or by a remainder."""
    scores = {len(marks.intersection(tile)) for tile in placements}
    low, total = min(scores), len(marks)
    moduli = [m for m in range(2, 6) if all((score - low) % m == 0 for score in scores)]
    return total > tiles * max(scores) or any((total - tiles * low) % m for m in moduli)


def test_whether_marks_exist_agrees_with_trying_them_all(monkeypatch):
    monkeypatch.setattr(weighing, "_first_look", lambda *_: None)
    rng, answers = random.Random(5), []
    while len(answers) < 25 or len(set(answers)) < 2:
        board = Board(rng.sample(list(product(range(1, 5), repeat=2)), 12))
        traits = Traits(board, read_entries(rng.choice(["L3", "L4", "T4", "L4,T4"])), Clock())
        if traits.plain_reason == "misfit" or traits.tileable:
            continue
        placements = [tile for _, tile in possible_tiles(board, traits.tiles)]
        choices = product(*[[(), (cell,)] for cell in board.cells])
        number = 12 // traits.tiles[0].size
        answers.append(any(marks_refute({*sum(c, ())}, placements, number) for c in choices))
        assert weighing.has_marking(traits.puzzle, Clock()) == answers[-1]
        assert weighing.has_weights(traits.puzzle, Clock()) >= answers[-1]
