"""A full disk, a closed pipe, Ctrl-C and two runs at once, for each command that writes files."""

import contextlib
import os
import signal
import sys
import threading
from pathlib import Path

import pytest

from submissions import ONE_COUNT, zipped
from tilecheck.api.autograders import building
from tilecheck.api.folders import undisturbed
from tilecheck.cli import streams

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs limits, locks and signals")

# These print an answer too, which a failed write must not cost.
ANSWERING = [
    "2x2 --engine matching --certificate out.json --picture out.svg",
    "holes 1x3 --picture out.svg",
    "pack 1x3 --certificate out.json",
    "generate 2x2 --picture out.svg --animate",
    "rank tiling.txt --picture out.dot",
    "gallery 2x2 --picture out.svg",
    "recurrence 2 --picture out.dot",
    "sample 2x2 --certificate out.json",
    "sample 2x2 --heat-map --picture out.svg",
    "domineering solve 2x2 --certificate out.json",
    "kingdomino score kingdom.txt --picture out.svg",
    "grade hw.toml answer.txt --page out.html",
]
FOLDERS = ["grade hw.toml class.zip -o out", "autograder prairielearn hw.toml -o out"]
WRITING = [
    *ANSWERING,
    *FOLDERS,
    "export 2x2 -o out.cnf",
    "assignment sheet hw.toml -o out.html",
    "autograder gradescope hw.toml -o out.zip",
    "kingdomino practice --seed 1 --questions 1 -o out.html",
]


@pytest.fixture(autouse=True)
def _inputs(cli, monkeypatch):
    monkeypatch.setattr(building, "library", lambda: {"large.py": os.urandom(50_000)})
    Path("tiling.txt").write_text("aa\nbb")
    Path("kingdom.txt").write_text("castle sea sea1")
    Path("hw.toml").write_text(ONE_COUNT)
    Path("answer.txt").write_text("36")
    Path("class.zip").write_bytes(zipped({"101.txt": "36", "102.txt": "35"}))


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def revise():
    Path("hw.toml").write_text(ONE_COUNT.replace("4x4", "2x4"))


@contextlib.contextmanager
def room_for(size):
    """No file can grow past `size`, and a write that tries fails part of the way through."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "dont_write_bytecode", True)  # Python would keep a file that is cut off
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("line", WRITING)
def test_a_closed_pipe_keeps_the_new_files_and_a_full_disk_the_old(line, cli, monkeypatch):
    def closed(*_):
        raise BrokenPipeError

    with monkeypatch.context() as patch:
        patch.setattr(streams, "show", closed)
        assert cli(*line.split()).status in (0, 141)
    before = snapshot()
    assert {Path(word) for word in line.split() if word.startswith("out")} <= set(before)
    with room_for(20):
        outcome = cli(*line.split())
    assert (outcome.status, snapshot()) == (2, before)
    assert outcome.err.startswith("out")
    assert "make room" in outcome.err
    assert bool(outcome.out) == (line in ANSWERING)


def test_a_disk_that_fills_after_the_first_files_changes_none(cli):
    line = FOLDERS[1].split()
    for _ in ("new", "built before"):
        before = snapshot()
        with room_for(40_000):
            assert cli(*line).status == 2
        assert snapshot() == before
        assert cli(*line).status == 0
        revise()


def test_the_drafts_of_a_killed_run_do_not_block_the_next(cli):
    Path("out/tests").mkdir(parents=True)
    Path("out/tests/.tilecheck-0.tmp").touch()
    assert cli(*FOLDERS[1].split()).status == 0


@pytest.mark.parametrize("line", FOLDERS)
def test_ctrl_c_waits_until_every_file_is_in_place(line, cli, monkeypatch):
    def replace(*paths, move=os.replace):
        move(*paths)
        signal.raise_signal(signal.SIGINT)

    assert cli(*line.split()).status == 0
    names = set(snapshot())
    os.rename("out", "first")
    monkeypatch.setattr(os, "replace", replace)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job has none
    try:
        assert cli(*line.split()).status == 130
    finally:
        signal.signal(signal.SIGINT, usual)
    assert {path for path in snapshot() if path.parts[0] != "first"} == names


@pytest.mark.parametrize("line", FOLDERS)
def test_no_other_run_gets_in_while_files_are_moved(line, cli, monkeypatch):
    import fcntl

    shut_out = []

    def replace(*paths, move=os.replace):
        other = os.open("out", os.O_RDONLY)
        with pytest.raises(BlockingIOError):
            fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
        os.close(other)
        shut_out.append(move(*paths))

    monkeypatch.setattr(os, "replace", replace)
    assert cli(*line.split()).status == 0
    assert len(shut_out) > 3


def test_files_can_be_moved_from_any_thread():
    done = []

    def work():
        with undisturbed("."):
            done.append(True)

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert done
