"""Uniform samples, and the chance of each domino."""

import json
import random
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from flint import arb
from hypothesis import given, settings

import oracle
from boards import balanced_holes, boards_with_holes
from tilecheck import (
    Board,
    InternalFault,
    TooLarge,
    heat_map,
    load_board,
    probability,
    sample,
)
from tilecheck.api.sampling import samples
from tilecheck.engines.sampling import cuts, inverse
from tilecheck.pictures.figure import COLOURS
from tilecheck.pictures.scene import DOMINO_TYPES, domino_type

# The hole is odd, so no turning of pairs of dominoes leads from each tiling to every other.
HOLED = oracle.cells_of("####/####/##.#/####/###.")


def every_tiling(cells):
    return [tuple(sorted(tile for _, tile in t)) for t in oracle.tilings(cells, oracle.DOMINOES)]


def p_value(draw, cells, each=60):
    """Of Pearson's chi-squared test that `draw(seed)` makes all tilings equally likely."""
    tilings = every_tiling(cells)
    seen = Counter(draw(seed) for seed in range(each * len(tilings)))
    assert set(seen) <= set(tilings)
    statistic = sum((seen[tiling] - each) ** 2 / each for tiling in tilings)
    return float(arb(statistic / 2).gamma_upper(arb(len(tilings) - 1) / 2, regularized=1))


def biased(cells, seed):
    """Each choice for the first bare cell is fair, which the whole tiling then is not."""
    chooser, left, laid = random.Random(seed), set(cells), []
    while left:
        r, c = first = min(left)
        ways = [(first, b) for b in ((r, c + 1), (r + 1, c)) if b in left]
        laid.append(chooser.choice([d for d in ways if oracle.count_tilings(left - set(d))]))
        left -= set(laid[-1])
    return tuple(laid)


def test_chi_squared_accepts_the_sampler_and_rejects_biased_ones(monkeypatch):
    def ours(seed):
        return sample(Board(HOLED), seed=seed).tiling

    assert p_value(ours, HOLED) > 0.01
    assert p_value(lambda seed: biased(HOLED, seed), HOLED) < 1e-6
    fair = cuts.random_bytes
    monkeypatch.setattr(cuts, "random_bytes", lambda *a: min(fair(*a), fair(~a[0], *a[1:])))
    assert p_value(ours, HOLED, each=20) < 1e-6


def test_chi_squared_accepts_the_shuffle():
    diamond = load_board("aztec:3")
    assert p_value(lambda seed: sample(diamond, seed=seed).tiling, diamond.cells, each=25) > 0.01


def test_samples_of_a_larger_board_have_each_domino_as_often_as_they_should():
    board, number = Board(balanced_holes(9, 10, 3, 2)), 400
    drawn = samples(board, 0, None, None)
    seen = Counter(domino for _ in range(number) for domino in next(drawn).tiling)
    for domino, chance in heat_map(board).probabilities.items():
        assert (seen[domino] - number * chance) ** 2 <= 20 * number * chance * (1 - chance)


def test_the_precision_decides_nothing(monkeypatch):
    board = Board(balanced_holes(24, 20, 4, 1))
    usual, calls, choose = sample(board, seed=5).tiling, Counter(), cuts._choose

    def counted(*arguments):
        calls[bool(chosen := choose(*arguments))] += 1
        return chosen

    monkeypatch.setattr(cuts, "_choose", counted)
    monkeypatch.setattr(cuts, "_first_bits", lambda *_: 8)
    assert sample(board, seed=5).tiling == usual
    assert calls[False] > 5


@settings(max_examples=60)
@given(boards_with_holes(7))
def test_probabilities_agree_with_brute_force(cells):
    board, total = Board(cells), oracle.count_tilings(cells)
    mapped, drawn = heat_map(board), sample(board, seed=0)
    assert (mapped is None) == (drawn is None) == (total == 0)
    if total:
        assert oracle.is_ranking(drawn.tiling, drawn.ranks)
        for domino, chance in list(mapped.probabilities.items())[::3]:
            expected = Fraction(oracle.count_tilings(cells - set(domino)), total)
            assert chance == probability(board, domino) == expected


def test_the_corners_of_a_large_diamond_are_frozen_in_four_colours():
    drawn, corners = sample("aztec:100", seed=1), {}
    for domino in drawn.tiling:
        y, x = (sum(axis) / 2 - 100.5 for axis in zip(*domino, strict=True))
        if x * x + y * y > 80**2:  # the arctic circle has the radius 100 / sqrt(2)
            corners.setdefault((x > y, x > -y), set()).add(domino_type(domino))
    assert sorted(map(sorted, corners.values())) == [[0], [1], [2], [3]]
    picture = drawn.picture()
    assert all(picture.count(COLOURS[fill]) > 2000 for fill, _ in DOMINO_TYPES)


def test_a_bad_sample_is_stopped_by_the_kernel(monkeypatch):
    monkeypatch.setattr(cuts, "sample", lambda *_: [((1, 1), (1, 2))])
    with pytest.raises(InternalFault, match="kernel refused"):
        sample("2x4", seed=1)


def test_too_many_holes_are_refused(monkeypatch):
    monkeypatch.setattr(inverse, "MAX_UNKNOWNS", 3)
    for job in (sample, heat_map):
        with pytest.raises(TooLarge, match="5 unknowns"):
            job("10x10")


def test_the_command_line(cli):
    lines = cli("sample", "6x6", "--seed", "7", "--samples", "3", "--json").out.splitlines()
    assert [json.loads(line)["seed"] for line in lines] == [7, 8, 9]
    assert (
        cli("sample", "6x6", "--seed", "8", "--json", "--certificate", "c").out == lines[1] + "\n"
    )
    assert "ranks obey Lemma 0" in cli("verify", "6x6", "c").out
    assert cli("sample", "2x3", "--probability", "a1,a2").out == "2/3\n"
    data = json.loads(cli("sample", "2x3", "--heat-map", "--json").out)
    assert data["probabilities"] == ["1/3", "2/3", "1/3", "1/3", "2/3", "1/3", "1/3"]
    for name in ("h.svg", "h.tex", "h.txt"):
        assert cli("sample", "2x3", "--heat-map", "--picture", name).status == 0
        assert Path(name).read_text("utf-8").count("67") >= 2
    assert "Verdict: untileable" in cli("sample", "3x3").out
    none = cli("sample", "3x3", "--probability", "a1,a2")
    assert (none.status, none.out, "untileable" in none.err) == (0, "", True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--probability a1", "not a domino"),
        ("--probability a1,b2", "not neighbours"),
        ("--probability d1,e1", "outside"),
        ("--probability a1,a2 --remove a1,b1", "a hole"),
        ("--probability a1,a2 --seed 1", "does not go with"),
        ("--heat-map --certificate c", "does not go with"),
        ("--heat-map --picture h.dot", "suffix"),
        ("--samples 2 --picture a.svg", "does not go with"),
        ("--samples 0", "1 or more"),
        ("--tiles L3", "dominoes"),
    ],
)
def test_wrong_usage(line, cause, cli):
    refused = cli("sample", "4x4", *line.split())
    assert (refused.status, cause in refused.err) == (2, True)
