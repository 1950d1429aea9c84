"""The time limit, Ctrl-C and progress. These wait for a stop, and do not time it."""

import os
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

from tilecheck import OutOfTime, count, solve
from tilecheck.cli import progress
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock

ENDLESS = ["aztec:31", "--tiles", "S4"]  # untileable, but not by any colouring


def spin(*_):
    while True:
        pass


def test_the_alarm_stops_code_that_never_looks_at_the_clock():
    def stubborn():
        try:
            spin()
        except BaseException:
            spin()

    with pytest.raises(OutOfTime):
        in_time(Clock(0.01), stubborn)


def test_the_alarm_works_in_another_thread_and_leaves_nothing_behind():
    outcomes = []

    def work():
        with pytest.raises(OutOfTime):
            in_time(Clock(0.01), spin)
        outcomes.append(in_time(Clock(0), lambda: "done"))
        threading.Event().wait(0.6)
        outcomes.append("undisturbed")

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert outcomes == ["done", "undisturbed"]


def test_a_verdict_that_the_kernel_has_not_finished_checking_is_unknown(monkeypatch):
    monkeypatch.setattr("tilecheck.kernel.theorem.check_refutation", spin)
    assert solve("10x10", tiles="T4", timeout=0.3).verdict == "unknown"


@pytest.mark.parametrize("engine", ["auto", "z3", "search"])
def test_a_hard_board_is_unknown_when_time_runs_out(engine):
    report = solve("aztec:31", tiles="S4", engine=engine, timeout=0.5)
    assert (report.verdict, report.certificate()) == ("unknown", None)


def test_z3_is_stopped_and_not_left_running():
    assert solve("2x9999", engine="z3", timeout=0.5).verdict == "unknown"
    for thread in threading.enumerate():
        if thread.name == "z3":
            thread.join(60)
            assert not thread.is_alive()


def test_a_count_stops_and_the_verdict_stands(monkeypatch):
    with pytest.raises(OutOfTime):
        count("9x10", tiles="pentominoes:1:rotate", timeout=0.3)
    monkeypatch.setattr("tilecheck.engines.covering.transfer.count_tilings", spin)
    report = solve("2x3", tiles="L3", timeout=0.5)
    assert (report.verdict, report.count) == ("tileable", None)


def test_progress_reaches_a_log_too(cli, monkeypatch):
    monkeypatch.setattr(progress, "_LINE_AFTER", 0.05)
    outcome = cli(*ENDLESS, "--timeout", "0.5", "--json")
    assert outcome.status == 3
    assert outcome.err.startswith("progress: ")
    assert '"verdict": "unknown"' in outcome.out


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
@pytest.mark.parametrize(
    ("arguments", "task"),
    [
        (["count", "700x700"], b"Counting"),
        ([*ENDLESS, "--engine", "z3"], b"z3"),
        (["holes", "49x49", "--tiles", "2x2,3x3"], b"Trying each cell"),
    ],
)
def test_long_work_shows_progress_and_stops_on_ctrl_c(arguments, task):
    import pty

    ours, theirs = pty.openpty()
    command, env = [sys.executable, "-m", "tilecheck", *arguments], {**os.environ, "TERM": "xterm"}
    # A shell's background job ignores Ctrl-C, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    streams = {"stdout": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen(command, env=env, preexec_fn=heed, **streams) as run:
        os.close(theirs)
        shown = b""
        while task not in shown:
            shown += os.read(ours, 1000)
        run.send_signal(signal.SIGINT)
        assert (run.wait(), run.stdout.read()) == (130, b"")
    os.close(ours)
