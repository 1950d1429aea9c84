"""Long steps of arithmetic, which run in a copy of the process so that they can be stopped."""

import os
import signal
from dataclasses import replace

import pytest
from flint import fmpz

from tilecheck import OutOfTime, count, heat_map, sample
from tilecheck.engines import determinant
from tilecheck.engines.aside import aside
from tilecheck.engines.clock import Clock

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="there are no copies to stop")


@pytest.fixture
def copies(monkeypatch):
    made = []
    monkeypatch.setattr(os, "fork", lambda fork=os.fork: made.append(fork()) or made[-1])
    return made


def test_a_step_that_would_take_days_is_stopped_and_its_process_is_gone(copies):
    with pytest.raises(OutOfTime):
        aside(lambda _: fmpz((2**521 - 1) * (2**607 - 1) + 2).factor(), Clock(0.05), is_long=True)
    with pytest.raises(ChildProcessError):
        os.waitpid(*copies, os.WNOHANG)


def test_progress_errors_and_a_death_reach_the_caller():
    shares = []
    assert aside(lambda it: it.report(0.5) or 7, Clock(progress=shares.append), is_long=True) == 7
    assert shares == [0.5]
    with pytest.raises(ZeroDivisionError):
        aside(lambda _: 1 / 0, Clock(), is_long=True)
    with pytest.raises(MemoryError):
        aside(lambda _: os.kill(os.getpid(), signal.SIGKILL), Clock(), is_long=True)


@pytest.mark.parametrize(
    ("module", "job"),
    [
        ("formula", lambda: count("8x8", engine="formula")),
        ("strips.sequences", lambda: count("4x90", engine="recurrence")),
        ("sampling.chances", lambda: heat_map("4x5").probabilities),
        ("sampling.cuts", lambda: sample("4x5", seed=1).tiling),
    ],
)
def test_the_result_is_the_same_either_way(module, job, copies, monkeypatch):
    here = job()
    assert not copies
    monkeypatch.setattr(f"tilecheck.engines.{module}._LONG_STEPS", 0)
    assert job() == here
    assert copies


def test_so_is_a_determinant(copies):
    plan = determinant.plan([[(0, 2), (1, 3)], [(0, 5), (1, 4)]])
    slow = replace(plan, at_once=False, finish_seconds=9)
    assert (determinant.absolute_determinant(slow, lambda _: None), len(copies)) == (7, 1)
