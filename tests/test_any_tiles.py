"""Verdicts, ranks and counts for any tiles, against brute force and published values."""

import json
import subprocess
import sys

import pytest
from hypothesis import given, settings

import oracle
import published
from boards import puzzles
from tilecheck import Board, InternalFault, TooLarge, count, load_board, solve, verify
from tilecheck.board.tile_sets import read_tiles
from tilecheck.engines.clock import Clock, Effort
from tilecheck.engines.covering import bands, search, transfer
from tilecheck.engines.covering.sweep import Sweep, loosened
from tilecheck.engines.refuting import arguments, case_tree
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.kernel import Same, Theorem, Tiling


def plenty():
    return Effort(1e9, Clock())


def is_tiling(cells, tiles, laid):
    tiling = Tiling(tuple(tile for _, tile in laid), tuple(kind for kind, _ in laid))
    return Theorem(cells, tiles, tiling).tileable


@settings(max_examples=250)
@given(puzzles())
def test_verdicts_ranks_and_counts_agree_with_brute_force(puzzle):
    cells, tiles, kinds = puzzle
    board, expected = Board(cells), oracle.count_by_kinds(cells, kinds)
    for engine in ("auto", "z3"):
        report = solve(board, tiles=tiles, engine=engine)
        assert (report.verdict, report.count) == (
            "tileable" if expected else "untileable",
            expected,
        )
        assert verify(board, report.certificate(), tiles=tiles).verdict == report.verdict
        if expected:
            assert (report.ranks is not None) == oracle.has_ranking(report.tiling)
            assert report.ranks is None or oracle.is_ranking(report.tiling, report.ranks)
        assert report.text(unicode=False).isascii()
        assert report.picture("tikz")
    assert {count(board, tiles=tiles, engine=e) for e in ("auto", "transfer", "cover")} == {
        expected
    }


@settings(max_examples=200)
@given(puzzles(6))
def test_each_search_alone_agrees_with_brute_force(puzzle):
    cells, text, kinds = puzzle
    board, tiles, expected = Board(cells), read_tiles(text), oracle.count_by_kinds(cells, kinds)
    for corner in range(4):
        laid = search.find_tiling(
            Sweep(board, tiles, loosened(board.area, tiles), corner), plenty()
        )
        assert (laid is not None and is_tiling(cells, tiles, laid)) == (expected > 0)
    if cells and (laid := bands.find_tiling(board, tiles, 4, 100, plenty())):
        assert is_tiling(cells, tiles, laid)
    start = Puzzle.of(board, tiles)
    found = case_tree.Search(start, plenty()).run()
    if expected:
        assert is_tiling(cells, tiles, found)
    else:
        assert not Theorem(cells, tiles, case_tree.obstacle_of(found, start).proof).tileable


@settings(max_examples=60)
@given(puzzles(6))
def test_batches_and_pruning_change_no_count(puzzle):
    cells, tiles, kinds = puzzle
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transfer, "BATCH", 8)
        patch.setattr(transfer, "_PRUNE_ABOVE", 0)
        assert count(Board(cells), tiles=tiles, engine="cover") == oracle.count_by_kinds(
            cells, kinds
        )


@pytest.mark.parametrize(
    ("tiles", "board", "number"),
    [(tiles, *pair) for tiles, table in published.POLYOMINOES.items() for pair in table.items()],
)
@pytest.mark.slow
def test_published_counts(tiles, board, number):
    assert count(board, tiles=tiles) == number


def test_the_pentominoes_round_a_central_hole():
    board = load_board("8x8", remove="d4,d5,e4,e5")
    assert solve(board, tiles="pentominoes:1").count == 520  # as in SageMath's documentation


def test_counts_and_states_that_outgrow_64_bits():
    assert count("6x60", engine="transfer") == count("6x60") > 2**64
    assert count("70x70", tiles="1x70") == 2


@pytest.mark.parametrize(
    ("board", "remove", "tiles"),
    [
        ("5x2013", "", "L3"),
        ("2013x5", "", "L3"),
        ("128x128", "f9", "L3"),
        ("100x100", "", "T4"),
        ("37x37", "", "2x2,3x3,#:1"),
        ("30x30", "", "##:200:fixed,#/#:250:fixed"),
    ],
)
def test_long_and_wide_boards(board, remove, tiles):
    assert solve(load_board(board, remove=remove), tiles=tiles, count=False).verdict == "tileable"


def test_a_strip_names_repeated_positions_and_so_stays_short():
    start = Puzzle.of(board := load_board("4x402"), tiles := read_tiles("T4"))
    proof = case_tree.obstacle_of(case_tree.Search(start, plenty()).run(), start).proof
    assert not Theorem(board.cells, tiles, proof).tileable
    assert len(proof.steps) < 2000
    assert any(isinstance(step, Same) for step in proof.steps)


def test_a_solvers_no_without_a_proof_is_unknown(monkeypatch):
    monkeypatch.setattr(case_tree, "MAX_STEPS", 5)
    monkeypatch.setattr(arguments, "find_unfamiliar", lambda *_: None)
    for engine in ("auto", "z3", "search"):
        report = solve("6x10", tiles="Y5", engine=engine)
        assert (report.verdict, report.count, report.certificate()) == ("unknown", None, None)
        assert "limit of 5 steps" in " ".join(str(report).split())


def test_a_wrong_search_gets_no_verdict(monkeypatch):
    monkeypatch.setattr(search, "find_tiling", lambda *_: [(0, ((1, 1), (1, 2), (1, 3)))])
    with pytest.raises(InternalFault, match="the kernel refused the search engine"):
        solve("2x3", tiles="I3")


def test_a_search_that_wrongly_says_no_is_overruled(monkeypatch):
    monkeypatch.setattr(search, "find_tiling", lambda *_: None)
    assert solve("5x9", tiles="L3").verdict == "tileable"


def test_a_hopeless_count_gives_way_to_a_note():
    report = solve("60x60", tiles="L3")
    assert (report.verdict, report.count) == ("tileable", None)
    assert "tilecheck count BOARD --tiles" in " ".join(str(report).split())


def test_a_count_past_the_memory_limit_is_refused_unless_it_is_zero(monkeypatch):
    monkeypatch.setattr(transfer, "MAX_BYTES", 1000)
    with pytest.raises(TooLarge, match="outgrow"):
        count("12x12", tiles="L3")
    assert count("50x50", tiles="T4") == 0


def test_json_names_the_kind_of_each_tile(cli):
    result = json.loads(cli("1x3", "--tiles", "##:1:fixed,#", "--json").out)
    assert result["tiles"] == [
        {"name": "monomino", "shape": "#", "count": None, "turns": True, "flips": True},
        {"name": "domino", "shape": "##", "count": 1, "turns": False, "flips": False},
    ]
    assert [len(tile) - 1 for tile in result["tiling"]] == result["kinds"]
    assert result["count"] == "2"
    assert json.loads(cli("2x2", "--tiles", "L3,#", "--no-count", "--json").out)["count"] is None


def test_certificates_are_the_same_bytes_on_every_run():
    problems = [("4x6", "T4"), ("10x10", "W5"), ("9x9", "trominoes")]
    script = f"from tilecheck import solve\nfor b, t in {problems}:"
    script += " print(solve(b, tiles=t, count=False).certificate())"
    other = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert other == "".join(
        f"{solve(b, tiles=t, count=False).certificate()}\n" for b, t in problems
    )
