"""The model-written proofs in benchmarks/proofs/."""

import runpy
from pathlib import Path

import pytest

WORDING = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "wording.py"))
load, mark = WORDING["load"], WORDING["mark"]


def test_no_flawed_proof_gets_full_marks():
    flawed = [proof for proof in load("*") if not proof["valid"]]
    assert len(flawed) > 300
    assert [proof["text"] for proof in flawed if mark(proof).score == 1] == []


@pytest.mark.parametrize(("name", "step"), [("fresh-card", 1), ("development-[st]*", 5)])
@pytest.mark.slow
def test_nine_in_ten_valid_proofs_do(name, step):
    valid = [proof for proof in load(name) if proof["valid"]][::step]
    assert sum(mark(proof).score == 1 for proof in valid) >= 0.9 * len(valid) > 100


@pytest.mark.slow
def test_proofs_for_all_n():
    marks = [(proof["valid"], mark(proof).score == 1) for proof in load("for-all/fresh-*")]
    assert marks.count((False, True)) == 0 < marks.count((False, False))
    assert marks.count((True, True)) >= 4 * marks.count((True, False))
