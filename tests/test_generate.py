"""Dijkstra's program, against the specification and published values."""

import json
import os
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import published
from spec import paths, rankings, tilings
from tilecheck import Board, InternalFault, Unreadable, count_runs, generate, generate_all, verify
from tilecheck.board.paths import paths_around
from tilecheck.engines.bits import squares
from tilecheck.engines.dijkstra import enumeration
from tilecheck.engines.dijkstra.program import Program

SVG = "{http://www.w3.org/2000/svg}"


def staircase(lengths):
    """With the longest row at the bottom."""
    return Board((r, c) for r, n in enumerate(sorted(lengths), 1) for c in range(1, n + 1))


@st.composite
def skew_shapes(draw, largest=6):
    """Made even by one more cell, since odd boards are too easy."""
    rows = draw(st.integers(1, largest))
    sides = st.lists(st.integers(0, largest), min_size=rows, max_size=rows).map(sorted)
    east, west = draw(sides), [n // 2 for n in draw(sides)] if draw(st.booleans()) else [0] * rows
    east = list(map(max, west, east))
    east[-1] += (sum(east) - sum(west)) % 2
    return frozenset((r + 1, c + 1) for r in range(rows) for c in range(west[r], east[r]))


def specified_tilings(cells):
    each = tilings.tilings(cells, tilings.DOMINOES)
    return {frozenset(tuple(sorted(tile)) for _, tile in tiling) for tiling in each}


@pytest.mark.parametrize(("board", "number"), [("4x4", 36), ("6x6", 6728), ("3x4", 11), ("0x0", 1)])
def test_all_gives_each_tiling_once(board, number, cli):
    lines = [
        json.loads(line) for line in cli("generate", board, "--all", "--json").out.splitlines()
    ]
    assert len(lines) == len({str(sorted(line["tiling"])) for line in lines}) == number
    assert all(oracle.is_ranking(line["tiling"], line["ranks"]) for line in lines[:40])


@settings(max_examples=200)
@given(skew_shapes())
def test_all_gives_the_tilings_of_the_specification(cells):
    made = Counter(frozenset(run.tiling) for run in generate_all(Board(cells)))
    assert made == Counter(specified_tilings(cells))


@settings(max_examples=150)
@given(skew_shapes(), st.integers(0, 1000))
def test_each_step_is_the_specified_one_and_no_run_is_stuck(cells, seed):
    board = Board(cells)
    start, final = paths_around(board)
    assert paths.between(start, final) == cells
    run = generate(board, seed=seed)
    assert (run is None) == (oracle.count_tilings(cells) == 0)
    if run is None:
        return
    program, path = Program(start, final), start
    state = program.start
    for (place, after), domino in zip(program.replay(run.tiling), run.tiling, strict=True):
        assert list(squares(program.allowed(state))) == list(paths.swaps(path, final))
        assert domino == tuple(paths.domino(path, place))
        state, path = after, paths.step(path, place)
        assert program.spelt(state) == path
    assert path == final == run.paths[-1]


def test_a_domino_on_the_board_is_not_always_allowed():
    """On #.. over ###, laying the bottom left pair first would leave two cells apart."""
    board = staircase([1, 3])
    assert {generate(board, seed=seed).tiling for seed in range(20)} == {
        (((1, 1), (2, 1)), ((2, 2), (2, 3)))
    }


def test_the_number_of_runs():
    assert (count_runs("4x4"), count_runs("8x8")) == (280, 346_915_095_471_584_640)
    assert {
        shape: count_runs(staircase(shape)) for shape in published.TABLEAUX
    } == published.TABLEAUX


@settings(max_examples=60)
@given(skew_shapes(4))
def test_runs_are_ranked_tilings(cells):
    ranked = sum(len(list(rankings.rankings(sorted(each)))) for each in specified_tilings(cells))
    assert count_runs(Board(cells)) == ranked


def test_a_seed_repeats_its_run_and_every_tiling_can_come(cli):
    drawn = json.loads(cli("generate", "6x6", "--json").out)
    assert json.loads(cli("generate", "6x6", "--json", "--seed", drawn["seed"]).out) == drawn
    assert len({frozenset(generate("3x4", seed=seed).tiling) for seed in range(300)}) == 11
    assert "not equally likely" in " ".join(cli("generate", "2x2").out.split())


def test_the_first_tilings_of_a_huge_board_come_at_once():
    assert len({frozenset(run.tiling) for run in islice(generate_all("60x60"), 50)}) == 50


def test_a_wrong_run_is_never_shown(monkeypatch, cli):
    upside_down = (((1, 1), (1, 2)), ((2, 1), (2, 2)))
    monkeypatch.setattr(enumeration, "each_tiling", lambda _: [upside_down])
    monkeypatch.setattr(Program, "random_run", lambda *_: upside_down[1:])
    with pytest.raises(InternalFault, match="lower rank"):
        next(generate_all("2x2"))
    outcome = cli("generate", "2x2")
    assert (outcome.status, outcome.out) == (70, "")


@pytest.mark.parametrize("remove", ["a1,h8", "a8,h1"])
def test_an_untileable_board_gets_its_certified_reason(remove, cli):
    outcome = cli("generate", "8x8", "--remove", remove, "--certificate", "no.json")
    assert outcome.status == 0
    assert "Coloured like a chessboard" in outcome.out
    assert cli("verify", "8x8", "no.json", "--remove", remove).status == 0
    listing = cli("generate", "8x8", "--remove", remove, "--all", "--json")
    assert (listing.status, listing.out) == (0, "")
    assert "untileable" in listing.err


def test_rows_that_overlap_across_an_empty_one_are_not_between_paths():
    with pytest.raises(Unreadable, match="across an empty row"):
        generate(Board(oracle.cells_of("##/../##")))
    assert len(generate(Board(oracle.cells_of("..../##../..../..##"))).tiling) == 2


def test_the_trace_as_json_and_the_certificate(cli):
    line = json.loads(cli("generate", "1x2", "--trace", "--json", "--certificate", "c.json").out)
    assert line["trace"] == [
        {"path": "see", "place": 1, "domino": [[1, 1], [1, 2]], "odd": "se", "even": "e"}
    ]
    assert (line["final"], line["runs"]) == ("ees", "1")
    assert verify("1x2", Path("c.json")).ranked


def test_the_picture_draws_the_path_after_a_step():
    svg = ElementTree.fromstring(generate("2x2", seed=1).picture(step=1))
    red = [path.get("d") for path in svg.iter(f"{SVG}path") if path.get("stroke") == "#B3261E"]
    assert red == ["M0 0L48 0M48 0L48 48M48 48L48 96M48 96L96 96"]


def test_each_frame_of_the_animation_shows_one_path_and_the_dominoes_so_far():
    run = generate("4x4", seed=3)
    groups = list(ElementTree.fromstring(run.animation()).iter(f"{SVG}g"))

    def visible(group, moment):
        times, values = (group[0].get(key).split(";") for key in ("keyTimes", "values"))
        return [v for t, v in zip(times, values, strict=True) if float(t) <= moment][-1] == "1"

    for laid, path in enumerate(run.paths):
        shown = [group for group in groups if visible(group, (laid + 0.5) / (len(run.paths) + 3))]
        assert [group.find(f"{SVG}text").text for group in shown] == [*map(str, range(laid)), path]
    assert shown == [group for group in groups if group.get("opacity") == "1"]


@pytest.mark.skipif(os.name != "posix", reason="needs pipes")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_reader_that_stops_ends_the_stream_quietly(flags):
    command = [sys.executable, "-m", "tilecheck", "generate", "8x8", "--all", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert all(run.stdout.readline() for _ in range(3))
        run.stdout.close()
        assert (run.wait(), run.stderr.read()) == (141, b"")
