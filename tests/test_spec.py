"""The specification agrees with itself, and the kernel and the engines agree with it.

`test_any_tiles.py` and `test_follow_ups.py` hold the engines for other tiles, `holes` and `pack`
to it through the oracle.
"""

import ast
import copy
import json
import random
import sys
from collections import Counter
from itertools import accumulate, combinations, permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boards import boards_with_holes, puzzles
from spec import paths
from spec.cells import rectangle
from spec.certificates import proves
from spec.rankings import is_ranking, rankings
from spec.tilings import DOMINOES, count, is_tiling, start, tilings
from tilecheck import Board, Rejected, pack, solve, verify
from tilecheck import count as count_by_engine

ROOT = Path(__file__).parents[1]
HEAD = {"format": "tilecheck-certificate", "version": 1}
SEEDS = st.integers(0, 2**32).map(random.Random)


def imported_by(pattern):
    found = set()
    for file in ROOT.glob(pattern):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                found.add(node.module or "")
    return {name.split(".")[0] for name in found}


def test_the_specification_and_the_solver_share_no_code():
    assert imported_by("spec/*.py") - sys.stdlib_module_names == {"spec"}
    assert imported_by("proofs/*.py") - sys.stdlib_module_names == {"proofs", "spec", "z3"}
    assert {"spec", "proofs", "tilecheck"} & imported_by("solver/**/*.py") == {"tilecheck"}


@settings(max_examples=60)
@given(puzzles(3))
def test_tilings_are_the_sets_of_placements_that_tile(puzzle):
    cells, _, kinds = puzzle
    cells = frozenset(sorted(cells)[:7])
    legal = sorted(start(cells, kinds).legal())
    subsets = (chosen for size in range(5) for chosen in combinations(legal, size))
    expected = [list(chosen) for chosen in subsets if is_tiling(cells, kinds, chosen)]
    found = [sorted(tiling) for tiling in tilings(cells, kinds)]
    assert sorted(tiling for tiling in found if len(tiling) < 5) == sorted(expected)
    assert count(cells, kinds) == len(found)


@given(puzzles(3))
def test_rankings_are_the_permutations_that_rank(puzzle):
    cells, _, kinds = puzzle
    tiles = [tile for _, tile in next(tilings(cells, kinds), [])][:5]
    everything = permutations(range(len(tiles)))
    assert sorted(rankings(tiles)) == [ranks for ranks in everything if is_ranking(tiles, ranks)]


@st.composite
def skew_shapes(draw):
    """A start and a final path: the lower and the upper edge of two random paths."""
    chooser = draw(SEEDS)
    letters = "s" * chooser.randint(1, 4) + "e" * chooser.randint(1, 4)
    one, other = (
        [0, *accumulate(letter == "e" for letter in chooser.sample(letters, len(letters)))]
        for _ in range(2)
    )
    if chooser.random() < 0.5:
        one = [0, *accumulate(letter == "e" for letter in letters)]
    edges = [list(map(edge, one, other)) for edge in (min, max)]
    return ["".join("se"[edge[k + 1] - edge[k]] for k in range(len(letters))) for edge in edges]


@settings(max_examples=200)
@given(skew_shapes())
def test_the_runs_are_the_ranked_tilings(ends):
    west, east = (
        [path[:k].count("e") for k in range(len(path)) if path[k] == "s"] for path in ends
    )
    board = paths.between(*ends)
    assert board == {(r + 1, c + 1) for r in range(len(west)) for c in range(west[r], east[r])}
    ranked = [
        [tile for _, (_, tile) in sorted(zip(ranks, tiling, strict=True))]
        for tiling in tilings(board, DOMINOES)
        for ranks in rankings([tile for _, tile in tiling])
    ]
    assert sorted(paths.runs(*ends)) == sorted(ranked)
    # The hypothesis of the theorem `never-stuck` holds on just the tileable boards.
    first, final = map(paths.tally_of, ends)
    within = all(paths.is_within(first, final, k) for k in range(len(ends[0]) + 1))
    assert within == bool(ranked)


@settings(max_examples=40)
@given(boards_with_holes(6))
def test_every_engine_for_dominoes(cells):
    board, expected = Board(cells), count(cells, DOMINOES)
    for engine in ("z3", "matching", "networkx", "search"):
        report = solve(board, engine=engine, count=False)
        assert report.verdict == ("tileable" if expected else "untileable")
        assert proves(cells, DOMINOES, json.loads(report.certificate()))
    for engine in ("elimination", "networkx", "transfer", "cover"):
        assert count_by_engine(board, engine=engine) == expected


def accepted(cells, tiles, kinds, certificate):
    """The verdict of both checkers, which must agree and be true."""
    text = json.dumps(certificate)
    if not proves(cells, kinds, json.loads(text)):
        with pytest.raises(Rejected):
            verify(Board(cells), text, tiles=tiles)
        return False
    claim = verify(Board(cells), text, tiles=tiles).verdict
    assert claim == certificate["claim"]
    assert claim == "packing" or (claim == "tileable") == (count(cells, kinds) > 0)
    return True


def slots(node):
    """Each container and key in a document, but not the head's."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        if key not in HEAD:
            yield node, key
            if isinstance(child, dict | list):
                yield from slots(child)


def damaged(certificate, chooser):
    """A copy with one change that keeps it well formed. Each key is as likely to be hit."""
    certificate = json.loads(json.dumps(certificate))
    by_key = {}
    for parent, key in slots(certificate):
        if isinstance(parent[key], int | list):
            by_key.setdefault(key if isinstance(key, str) else "", []).append((parent, key))
    parent, key = chooser.choice(chooser.choice(list(by_key.values())))
    node = parent[key]
    if isinstance(node, int):
        parent[key] = chooser.choice([node + 1, node - 1, node + 2, -node, 0])
    elif node:
        i, j = chooser.randrange(len(node)), chooser.randrange(len(node))
        is_cell = isinstance(node[0], int) and key not in ("kinds", "ranks")
        change = chooser.choice(["swap", "overwrite"] + ["drop", "repeat"] * (not is_cell))
        if change == "swap":
            node[i], node[j] = node[j], node[i]
        elif change == "drop":
            del node[i]
        else:
            node[i : i + (change == "overwrite")] = [copy.deepcopy(node[j])]
    return certificate


def compare_near(cells, tiles, kinds, certificate, chooser):
    """Both checkers on damaged copies, on a board one cell away, and with other tiles."""
    for _ in range(12):
        accepted(cells, tiles, kinds, damaged(certificate, chooser))
    accepted(cells ^ {chooser.choice(sorted(rectangle(4, 4)))}, tiles, kinds, certificate)
    accepted(cells, "domino", DOMINOES, certificate)
    accepted(cells, "domino:2", [(DOMINOES[0][0], 2)], certificate)


@settings(max_examples=120)
@given(puzzles(4), st.sampled_from(["auto", "search", "z3"]), SEEDS)
def test_the_kernel_on_certificates_from_the_engines(puzzle, engine, chooser):
    cells, tiles, kinds = puzzle
    report = solve(Board(cells), tiles=tiles, engine=engine, count=False)
    certificate = json.loads(report.certificate())
    assert accepted(cells, tiles, kinds, certificate)
    compare_near(cells, tiles, kinds, certificate, chooser)


def refutation_by_cases(position, may_repeat=lambda one, other: one == other):
    """Splits on the first cell, and names a position met before. It holds if nothing tiles."""
    steps, seen = [], {}

    def refute(here):
        number = len(steps)
        earlier = [n for other, n in seen.items() if may_repeat(here, other)]
        if earlier:
            steps.append({"rule": "same", "step": earlier[0]})
            return number
        seen[here] = number
        if not here.bare:
            spare = [{"kind": k, "weight": -1} for k, (_, n) in enumerate(here.kinds) if n]
            steps.append({"rule": "weights", "weights": [], "kind_weights": spare})
            return number
        steps.append(step := {"rule": "cases", "cell": min(here.bare)})
        step["cases"] = [
            {"kind": kind, "tile": tile, "then": refute(here.after((kind, tile)))}
            for kind, tile in here.legal_on(step["cell"])
        ]
        return number

    refute(position)
    return {**HEAD, "claim": "untileable", "steps": steps}


@settings(max_examples=80)
@given(puzzles(3), SEEDS)
def test_the_kernel_on_cases_and_repeats(puzzle, chooser):
    cells, tiles, kinds = puzzle
    cells ^= set(chooser.sample(sorted(rectangle(3, 4)), chooser.randint(0, 1)))
    certificate = refutation_by_cases(start(cells, kinds))
    assert accepted(cells, tiles, kinds, certificate) == (count(cells, kinds) == 0)
    compare_near(cells, tiles, kinds, certificate, chooser)


def test_a_repeat_must_name_a_proved_step_with_the_same_cells_and_tiles():
    cells, tiles = rectangle(7, 2), "##:4:fixed,#/#:2:fixed"
    kinds = [([shape], n) for shape, n in zip(DOMINOES[0][0], (4, 2), strict=True)]
    certificate = refutation_by_cases(start(cells, kinds))
    assert accepted(cells, tiles, kinds, certificate)
    verdicts = Counter()
    for step in certificate["steps"]:
        if step["rule"] == "same":
            right = step["step"]
            for step["step"] in range(-1, len(certificate["steps"]) + 1):
                verdicts[accepted(cells, tiles, kinds, certificate), step["step"] == right] += 1
            step["step"] = right
    assert set(verdicts) == {(True, True), (False, False)}
    careless = refutation_by_cases(start(cells, kinds), lambda one, other: one.bare == other.bare)
    assert not accepted(cells, tiles, kinds, careless)


@settings(max_examples=80)
@given(puzzles(3), SEEDS)
def test_the_kernel_on_guessed_weights(puzzle, chooser):
    cells, tiles, kinds = puzzle
    cells ^= {chooser.choice(sorted(rectangle(3, 3)))}
    for modulus in (None, None, None, -2, 0, 1, 2, 2, 3, 4):
        colours = [chooser.randint(-1, 2) for _ in range(chooser.randint(1, 3))]
        weights = [{"weight": colours[sum(c) % len(colours)], "cells": [c]} for c in sorted(cells)]
        own = [
            {"kind": kind, "weight": chooser.randint(-3, 3)}
            for kind, (_, n) in enumerate(kinds)
            if chooser.random() < (0.1 if n is None else 0.7)
        ]
        step = {"rule": "weights", "weights": weights, "kind_weights": own, "modulus": modulus}
        certificate = {**HEAD, "claim": "untileable", "steps": [step]}
        if accepted(cells, tiles, kinds, certificate):
            compare_near(cells, tiles, kinds, certificate, chooser)


@settings(max_examples=60)
@given(boards_with_holes(5), SEEDS)
def test_the_kernel_on_packings(cells, chooser):
    certificate = json.loads(pack(Board(cells)).certificate())
    assert accepted(cells, "domino", DOMINOES, certificate)
    compare_near(cells, "domino", DOMINOES, certificate, chooser)
