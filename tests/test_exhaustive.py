"""Every subset of the 4x4 board, against brute force."""

import json
import random

import pytest

import oracle
from tilecheck import Board, count, solve, verify

SQUARES = sorted(oracle.rectangle(4, 4))


def subset(bits):
    return frozenset(cell for place, cell in enumerate(SQUARES) if bits >> place & 1)


def agrees(bits, engine):
    cells = subset(bits)
    board, expected = Board(cells), oracle.count_tilings(cells)
    report = solve(board, engine=engine)
    certificate = report.certificate()
    assert report.verdict == ("tileable" if expected else "untileable"), board
    assert report.count == expected
    # The report's 0 comes from the proof, so ask the counter too.
    assert count(board, engine="networkx" if engine == "networkx" else "auto") == expected
    assert json.loads(certificate)["claim"] == report.verdict
    assert oracle.proves(cells, json.loads(certificate))
    assert verify(board, certificate).verdict == report.verdict
    return report.verdict == "tileable"


@pytest.mark.slow
def test_all_subsets_with_matching():
    assert sum(agrees(bits, "matching") for bits in range(2**16)) == 5700


@pytest.mark.parametrize("engine", ["z3", "networkx"])
@pytest.mark.slow
def test_subsets_with_the_slower_engines(engine, request):
    if request.config.getoption("--exhaustive"):
        assert sum(agrees(bits, engine) for bits in range(2**16)) == 5700
        return
    chooser = random.Random(4)
    balanced = [b for b in range(2**16) if (b & 0xA5A5).bit_count() == (b & 0x5A5A).bit_count()]
    sample = [0, 2**16 - 1, *chooser.sample(range(2**16), 200), *chooser.sample(balanced, 400)]
    assert 100 < sum(agrees(bits, engine) for bits in sample) < 500
