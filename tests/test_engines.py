"""The engines against each other, and what happens when one is wrong or slow."""

import json
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings

import oracle
import tilecheck
from boards import balanced_holes, boards_with_holes
from tilecheck import Board, InternalFault, OutOfTime, TooLarge, count, solve
from tilecheck.board.cells import partners
from tilecheck.board.tiles import DOMINOES
from tilecheck.board.topology import count_holes, count_pieces
from tilecheck.engines import graphs, matching, ranking, smt
from tilecheck.engines.clock import Clock
from tilecheck.engines.compiler import compiled
from tilecheck.kernel import Refutation, Theorem, Tiling, Weights


@settings(max_examples=150)
@given(boards_with_holes(14))
def test_engines_agree(cells):
    board = Board(cells)
    reports = [solve(board, engine=engine) for engine in ("z3", "matching", "networkx")]
    counts = {count(board, engine=engine) for engine in ("elimination", "networkx")}
    assert len(counts | {report.count for report in reports}) == 1
    for report in reports:
        assert (report.verdict == "tileable") == (report.count > 0)
        assert oracle.proves(cells, json.loads(report.certificate()))


@given(boards_with_holes(7))
def test_counts_agree_with_brute_force(cells):
    assert count(Board(cells)) == oracle.count_tilings(cells)


@given(boards_with_holes(8))
def test_the_weights_from_z3_are_a_certificate_themselves(cells):
    answer = smt.find_tiling_or_weights(Board(cells), Clock())
    assert isinstance(answer, Weights) == (oracle.count_tilings(cells) == 0)
    if isinstance(answer, Weights):
        assert not Theorem(cells, DOMINOES, Refutation((answer,))).tileable


@pytest.mark.parametrize(
    ("engine", "compile_above"),
    [(matching, 0), (matching, 10**9), (graphs, 0)],
    ids=["compiled", "plain", "networkx"],
)
def test_the_matching_is_maximum(engine, compile_above, monkeypatch):
    monkeypatch.setattr(matching, "COMPILE_ABOVE", compile_above)
    for seed in range(12):
        cells = balanced_holes(24, 25, 8 * seed, seed)
        dominoes = engine.find_maximum_matching(Board(cells), Clock()).dominoes()
        graph = nx.grid_2d_graph(25, 26).subgraph(cells)
        black = [cell for cell in cells if sum(cell) % 2 == 0]
        assert nx.is_matching(graph, set(dominoes))
        assert 2 * len(dominoes) == len(nx.bipartite.maximum_matching(graph, black))


@pytest.mark.parametrize(
    ("step", "error"),
    [("__init__", RuntimeError("no locator")), ("save_overload", OSError(28, "disk full"))],
)
def test_compiled_loops_run_without_a_cache(step, error, monkeypatch):
    def fail(*_):
        raise error

    monkeypatch.setattr(f"numba.core.caching.Cache.{step}", fail)
    assert compiled(lambda numbers: numbers.sum())(bytearray([1, 2])) == 3


def test_every_tiling_of_a_board_with_a_hole_gets_a_ranking():
    tilings = list(oracle.tilings(oracle.rectangle(5, 5) - {(3, 3)}, [(oracle.DOMINO, None)]))
    assert len(tilings) == 196
    for tiling in tilings:
        ranked = ranking.with_ranks([tuple(tile) for _, tile in tiling])
        assert oracle.is_ranking(ranked.placements, ranked.ranks)


def test_the_crowd_is_a_smallest_one_on_small_boards():
    seen = 0
    for seed in range(400):
        cells = balanced_holes(5, 6, 3 + seed % 3, seed)
        reason = solve(Board(cells), engine="matching", count=False).reason
        if reason is None or reason.kind != "hall":
            continue
        seen += 1
        assert set(reason.partners) == partners(cells, reason.cells)
        assert len(reason.partners) < len(reason.cells)
        for parity in (0, 1):
            colour = [cell for cell in cells if sum(cell) % 2 == parity]
            smaller = (s for n in range(len(reason.cells)) for s in combinations(colour, n))
            assert all(len(partners(cells, crowd)) >= len(crowd) for crowd in smaller)
    assert seen > 40


def test_a_large_board_uses_matching_and_names_the_obstacle():
    remove = "(200,201) (201,200) (202,201) (201,204) (200,203) (202,203)"
    remove += " (2,2) (4,4) (6,6) (8,8) (10,10) (12,12)"
    report = solve(tilecheck.load_board("400x400", remove=remove))
    assert (report.engine, report.reason.kind) == ("matching", "hall")
    assert (report.reason.cells, report.reason.partners) == (
        ((201, 201), (201, 203)),
        ((201, 202),),
    )
    assert "too large to draw" in str(report)
    assert "201 # # · x o x · # #" in " ".join(str(report).split())


@given(boards_with_holes(9))
def test_pieces_and_holes(cells):
    board, grid = Board(cells), nx.grid_2d_graph(12, 12)
    assert count_pieces(board) == nx.number_connected_components(grid.subgraph(cells))
    assert (
        count_holes(board) == nx.number_connected_components(grid.subgraph(grid.nodes - cells)) - 1
    )


@pytest.mark.parametrize(
    "answer",
    [[((1, 1), (1, 2))], Weights(((-1, ((1, 1),)),))],
    ids=["half a tiling", "false weights"],
)
def test_a_wrong_engine_gets_no_verdict(answer, monkeypatch, cli):
    monkeypatch.setattr(smt, "find_tiling_or_weights", lambda *_: answer)
    with pytest.raises(InternalFault, match="the kernel refused the z3 engine"):
        solve("2x2")
    outcome = cli("2x2")
    assert (outcome.status, outcome.out) == (70, "")


@pytest.mark.parametrize("engine", ["z3", "matching", "networkx"])
def test_a_wrong_ranking_gets_no_verdict(engine, monkeypatch):
    monkeypatch.setattr(ranking, "with_ranks", lambda tiles: Tiling(tuple(tiles), ranks=(1, 0)))
    with pytest.raises(InternalFault, match="lower rank"):
        solve("1x4", engine=engine)


@pytest.mark.parametrize("engine", ["z3", "matching", "networkx"])
def test_a_time_out_is_not_a_verdict(engine):
    report = solve("3x3", engine=engine, timeout=0)
    assert (report.verdict, report.count, report.certificate()) == ("unknown", None, None)


def test_z3_stopping_early_is_not_a_no():
    assert solve("2x9999", engine="z3", timeout=0.5).verdict == "unknown"


def test_z3_running_out_of_memory_is_not_a_no(monkeypatch):
    monkeypatch.setattr("tilecheck.engines.z3_runner.MAX_MEGABYTES", 1)
    with pytest.raises(TooLarge, match="--engine matching"):
        solve("40x41", engine="z3")


def test_a_time_out_in_the_count_leaves_the_verdict(monkeypatch):
    def run_out(*_):
        raise OutOfTime

    monkeypatch.setattr("tilecheck.engines.product.Product.evaluate", run_out)
    report = solve("aztec:2")
    assert (report.verdict, report.count) == ("tileable", None)


@pytest.mark.slow
def test_a_long_count_is_skipped_with_the_way_to_get_it():
    report = solve("aztec:380")
    assert (report.verdict, report.count) == ("tileable", None)
    assert "tilecheck count" in " ".join(str(report).split())


def test_a_hopeless_count_is_refused_unless_it_is_zero(monkeypatch):
    monkeypatch.setattr("tilecheck.api.counters.MAX_SECONDS", 0)
    monkeypatch.setattr("tilecheck.api.counters.QUICK_SECONDS", 0)
    with pytest.raises(TooLarge, match="would take"):
        count("8x8")
    assert count(Board(oracle.cells_of("###..###/########/###..###"))) == 0


@pytest.mark.parametrize("engine", ["formula", "elimination"])
def test_progress_rises_towards_one(engine):
    shares = []
    count("60x60", engine=engine, progress=shares.append)
    assert len(shares) > 10
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
