"""Fault-free tilings: counted, found, and shown not to exist."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import published
from boards import puzzles
from spec import certificates, fault_lines
from test_spec import damaged
from tilecheck import Board, Rejected, count, load_board, solve, verify
from tilecheck.engines.fault_free import finding


def test_published_counts():
    for n, expected in enumerate(published.FAULT_FREE_SQUARES, 1):
        assert count(f"{2 * n}x{2 * n}", fault_free=True) == expected


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        ("10x9", "domino"),
        ("5x40", "domino"),
        ("6x9", "L3"),
        ("81x4", "trominoes"),
        ("8x6", "L4:rotate,##:fixed"),
    ],
)
def test_the_sieve_agrees_with_the_sweep(board, tiles):
    expected = count(board, tiles=tiles, fault_free=True, engine="transfer")
    assert count(board, tiles=tiles, fault_free=True) == expected > 0


def test_rectangles_follow_grahams_theorem():
    for m in range(1, 13):
        for n in range(1, 13):
            exists = m * n == 2 or (m * n % 2 == 0 and min(m, n) >= 5 and (m, n) != (6, 6))
            report = solve(f"{m}x{n}", fault_free=True, engine="matching")
            assert (report.verdict == "tileable") == (report.count > 0) == exists
            assert not exists or not fault_lines.fault_lines(report.board.cells, report.tiling)


@pytest.mark.parametrize(
    ("board", "tiles"),
    [
        (load_board("5x1000"), "domino"),
        (Board((r + 3, c + 2) for r, c in oracle.rectangle(40, 6)), "domino"),
        (load_board("30x30", remove="a1,a2"), "domino"),
        (load_board("12x12"), "L3"),
    ],
)
def test_larger_boards_get_a_tiling(board, tiles):
    report = solve(board, tiles=tiles, fault_free=True, count=False)
    assert verify(board, report.certificate(), tiles=tiles).verdict == "fault-free"


@pytest.mark.parametrize(
    ("size", "tiles", "engine"), [("60x60", "domino", "sampling"), ("10x10", "L3", "z3")]
)
def test_other_means_take_over_from_the_search(size, tiles, engine, monkeypatch):
    def give_up(*_):
        raise finding.Exhausted

    monkeypatch.setattr(finding, "_search", give_up)
    report = solve(
        load_board(size, remove="a1,a2,a3,a4"), tiles=tiles, fault_free=True, count=False
    )
    assert (report.verdict, report.engine) == ("tileable", engine)
    assert solve("3x6", tiles="L3", fault_free=True).verdict == "unknown"


def agree(cells, tiles, kinds, certificate):
    """The kernel and the specification give one answer, and accept only what is true."""
    try:
        claim = verify(Board(cells), json.dumps(certificate), tiles=tiles).verdict
    except Rejected:
        assert not certificates.proves(cells, kinds, certificate)
        return False
    assert certificates.proves(cells, kinds, certificate)
    assert (claim == "fault-free") == bool(oracle.fault_free(cells, oracle.tilings(cells, kinds)))
    return True


@settings(max_examples=120)
@given(puzzles(4), st.integers(0, 2**32).map(random.Random))
def test_any_board_and_tiles_agree_with_brute_force(puzzle, chooser):
    cells, tiles, kinds = puzzle
    if oracle.count_by_kinds(cells, kinds) > 300:
        return
    expected = len(oracle.fault_free(cells, oracle.tilings(cells, kinds)))
    report = solve(Board(cells), tiles=tiles, fault_free=True)
    assert report.count == count(Board(cells), tiles=tiles, fault_free=True) == expected
    certificate = json.loads(report.certificate())
    assert agree(cells, tiles, kinds, certificate)
    if certificate["claim"] == "fault-line":
        for _ in range(8):
            agree(cells, tiles, kinds, damaged(certificate, chooser))
        agree(cells ^ {chooser.choice(sorted(oracle.rectangle(4, 4)))}, tiles, kinds, certificate)


def test_the_command_line(cli):
    assert cli("count", "5x6", "--fault-free").out == "6\n"
    found = json.loads(cli("5x6", "--fault-free", "--json").out)
    assert (found["verdict"], found["count"], found["fault_free"]) == ("tileable", "6", True)
    none = cli("6x6", "--fault-free", "--certificate", "c.json", "--expect", "untileable")
    assert (none.status, "at least 20 dominoes" in " ".join(none.out.split())) == (0, True)
    assert json.loads(cli("verify", "6x6", "c.json", "--json").out)["verdict"] == "fault-line"
    assert cli("verify", "6x8", "c.json").status == 1


def test_a_proof_about_fault_lines_cannot_pass_for_one_that_there_is_no_tiling(cli):
    text = solve("6x6", fault_free=True).certificate().replace("fault-line", "untileable")
    with open("c.json", "w") as file:
        file.write(text)
    refused = cli("verify", "6x6", "c.json")
    assert (refused.status, '"crossings" is not a rule' in refused.err) == (2, True)
