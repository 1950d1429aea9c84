"""The command line's contract: output, exit statuses and files."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tilecheck.cli import outputs

COMMAND = [sys.executable, "-m", "tilecheck"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes or terminals")


def shell(*arguments, env=None, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
    return subprocess.run([*COMMAND, *arguments], env={**os.environ, **(env or {})}, **options)


def words(text):
    return " ".join(text.split())


def test_the_report_for_yes(cli):
    outcome = cli("8x8")
    assert (outcome.status, outcome.err) == (0, "")
    for part in ("8 rows x 8 columns, 64 cells, no holes", "Verdict: tileable", "Engine: z3"):
        assert part in words(outcome.out)
    assert "12988816 tilings (computed, not certified" in outcome.out
    assert "Kernel: checked that the 32 dominoes cover each cell" in words(outcome.out)
    assert max(map(len, outcome.out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("board", "remove", "sentence", "row"),
    [
        ("3x3", "", "has 9 cells, an odd number", "3 7 8 9"),
        ("3x4", "(1,2),(2,1)", "No domino can cover (1,1)", "1 x · # #"),
        ("4x4", "a4,d1", "6 black cells and 8 white cells", "4 w B w ·"),
        ("2x6", "a2,c2,d2,f2", "have only 1 neighbour between them", "x o"),
        ("1x8", "d1,e1", "The piece that contains (1,", "1 2 3"),
    ],
)
def test_the_report_for_no(cli, board, remove, sentence, row):
    outcome = cli(board, "--remove", remove)
    assert outcome.status == 0
    assert sentence in words(outcome.out)
    assert any(row in words(line) for line in outcome.out.splitlines()[5:])


def test_json_for_yes_and_no(cli):
    assert json.loads(cli("1x4", "--json").out) == {
        "verdict": "tileable",
        "rows": 1,
        "columns": 4,
        "cells": 4,
        "engine": "z3",
        "count": "1",
        "reason": None,
        "tiling": [[[1, 1], [1, 2]], [[1, 3], [1, 4]]],
        "ranks": [0, 1],
        "notes": [],
    }
    no = json.loads(cli("8x8", "--remove", "a8", "--remove", "8,8", "--json").out)
    assert [no[key] for key in ("verdict", "cells", "count", "tiling", "ranks")] == [
        "untileable", 62, "0", None, None,
    ]  # fmt: skip
    assert json.loads(cli("2x2", "--json", "--no-count").out)["count"] is None


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("2x2 --expect tileable", 0, ""),
        ("3x3 --expect untileable", 0, ""),
        ("2x2 --tiles ##", 0, ""),
        ("3x3 --expect tileable", 1, "expected tileable"),
        ("3x3 --expect untileable --timeout 0", 3, ""),
        ("count 8x8 --timeout 0", 3, "time limit"),
        ("2x2 --expect yes", 2, "tileable or untileable"),
        ("2x2 --engine magic", 2, "matching or networkx"),
        ("count 2x2 --engine z3", 2, "elimination, networkx, transfer or cover"),
        ("2x2 --timeout nan", 2, "not a time"),
        ("2x2 --timeout -1", 2, "not a time"),
        ("2x2 --tiles ### --expect untileable", 0, ""),
        ("2x2 --tiles ### --engine matching", 2, "only with an unlimited supply of dominoes"),
        ("count 2x2 --tiles ##:2 --engine networkx", 2, "only with an unlimited supply"),
        ("pack 2x2 --tiles L3", 2, "only with an unlimited supply of dominoes"),
        ("2x2 --tiles T", 2, "try T4 or T5"),
        ("2x2 --tiles tromino", 2, "I3 or L3"),
        ("2x2 --tiles pentaminos", 2, "try pentominoes"),
        ("200x200 --tiles pentominoes --engine z3", 2, "5,000,000"),
        ("export 200x200 --tiles pentominoes", 2, "5,000,000"),
        ("export 60x60 --tiles ##:1800 --format dimacs", 2, "10,000,000 clauses"),
        ("generate aztec:2", 2, "row 2 starts further west than row 1"),
        ("generate 3x3 --remove b2", 2, "gap at (2,2)"),
        ("generate 2x3 --remove b1,c1", 2, "rows in reverse order"),
        ("generate 2x3 --tiles L3", 2, "only with an unlimited supply of dominoes"),
        ("generate 2x2 --all --seed 1", 2, "for one run"),
        ("generate 2x2 --all --picture a.svg", 2, "for one run"),
        ("generate 2x2 --animate", 2, "--picture FILE.svg"),
        ("generate 2x2 --step 3", 2, "from 0 to 2"),
        ("generate 50x50 --animate --picture a.svg", 2, "1,000"),
        ("generate 400x400 --trace", 2, "20,000,000"),
        ("generate 600x600", 2, "250,000"),
        ("generate 2x30000", 2, "25,000"),
        ("rank nothing.txt", 2, "no such file"),
        ("holes 101x101", 2, "10,000"),
        ("holes 3x3 --timeout 0", 3, ""),
        ("pack 3x3 --timeout 0", 3, "time limit"),
        ("3x3 --tiles L3 --timeout 0", 3, ""),
        ("count 3x3 --tiles L3 --timeout 0", 3, "time limit"),
        ("2x2 --picture a.png", 2, ".svg"),
        ("2x2 --certificate no/a.json", 2, "folder does not exist"),
        ("2x2 --certificate .", 2, "a folder"),
        ("2x2 --certificate a.svg --picture ./a.svg", 2, "the same file"),
        ("100x100 --picture a.tex", 2, "use .svg"),
        ("1x202 --picture a.tikz", 2, "use .svg"),
        ("2x2 --nonsense", 2, "--nonsense"),
        ("99999x99999", 2, "the limit is 4,194,304"),
        ("aztec:99999", 2, "the limit is 4,194,304"),
        ("600x600 --engine z3", 2, "250,000"),
        ("export 600x600", 2, "250,000"),
        ("8x", 2, "neither a file nor a shorthand"),
        ("nothing.txt", 2, "no such file"),
        (".", 2, "a folder"),
        ("cuont 8x8", 2, "try tilecheck count"),
        ("verify 2x2 nothing.json", 2, "no such file"),
        ("verify - -", 2, "cannot both"),
    ],
)
def test_exit_statuses(cli, line, status, message):
    outcome = cli(*line.split())
    assert outcome.status == status
    assert message in outcome.err
    assert status != 2 or (outcome.out, os.listdir()) == ("", [])


def test_a_crash_does_not_look_like_a_refusal(cli, monkeypatch):
    monkeypatch.setattr("tilecheck.verify", lambda *_, **__: 1 / 0)
    outcome = cli("verify", "2x2", "proof.json")
    assert outcome.status == 70
    assert "Traceback" not in outcome.err


def test_verify(cli):
    cli("8x8", "--remove", "a8,h1", "--certificate", "no.json")
    good = cli("verify", "8x8", "no.json", "--remove", "a8,h1")
    assert good.status == 0
    assert "62 cells is untileable" in good.out
    other_board = cli("verify", "8x8", "no.json", "--json")
    assert other_board.status == 1
    assert json.loads(other_board.out)["cell"] == [1, 1]
    Path("no.json").write_text(Path("no.json").read_text()[:-9])
    assert cli("verify", "8x8", "no.json").status == 2


def test_verify_takes_other_tiles_and_other_encodings(cli):
    proof = {"format": "tilecheck-certificate", "version": 1, "claim": "tileable"}
    proof |= {"tiling": [[[1, 1], [1, 2], [1, 3]], [[1, 4]]], "kinds": [1, 0]}
    Path("yes.json").write_text(json.dumps(proof, indent=1), encoding="utf-16", newline="\r\n")
    statuses = [cli("verify", "1x4", "yes.json", "--tiles", t).status for t in ("###,#", "#:1,3x1")]
    assert statuses == [0, 0]
    assert cli("verify", "1x4", "yes.json", "--tiles", "###,#:2").status == 1
    assert cli("verify", "1x4", "yes.json").status == 1


def test_notes_go_to_standard_error_and_stay_text(cli):
    Path("b.txt").write_text("Week \x1b[31m[bold] three\n##\n")
    outcome = cli("count", "b.txt")
    assert outcome.out == "1\n"
    assert "Week \\x1b[31m[bold] three" in outcome.err


def test_a_mistyped_file_gets_a_suggestion(cli):
    Path("region.txt").write_text("##")
    assert "try region.txt" in cli("regoin.txt").err


def test_no_certificate_without_a_verdict(cli):
    assert cli("2x2", "--timeout", "0", "--certificate", "c.json").status == 3
    assert os.listdir() == []


@posix_only
def test_the_input_is_never_overwritten(cli):
    Path("b.txt").write_text("##\n")
    os.symlink("b.txt", "soft.txt")
    os.link("b.txt", "hard.txt")
    for name in ("b.txt", "./b.txt", "soft.txt", "hard.txt"):
        for before, flag in (([], "--certificate"), ([], "--picture"), (["export"], "-o")):
            assert "would overwrite a file" in cli(*before, "b.txt", flag, name).err
    with open("b.txt") as stream:
        assert shell("-", "--picture", "b.txt", stdin=stream).returncode == 2
    assert Path("b.txt").read_text() == "##\n"


def test_a_failed_write_keeps_the_old_file_and_the_answer(cli, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    Path("c.json").write_text("old")
    monkeypatch.setattr(outputs.os, "fsync", full)
    outcome = cli("2x2", "--certificate", "c.json")
    assert outcome.status == 2
    assert "No space left" in outcome.err
    assert "tileable" in outcome.out
    assert (os.listdir(), Path("c.json").read_text()) == (["c.json"], "old")


@posix_only
def test_replacing_a_file_keeps_its_link_and_mode(cli):
    Path("real.json").touch(0o600)
    os.symlink("real.json", "link.json")
    cli("2x2", "--certificate", "link.json")
    assert Path("link.json").is_symlink()
    assert Path("real.json").stat().st_mode & 0o777 == 0o600
    assert cli("verify", "2x2", "real.json").status == 0


def test_standard_input_and_a_narrow_encoding():
    run = shell("-", input="■■\n■■".encode("utf-16"), env={"PYTHONIOENCODING": "ascii"})
    assert run.returncode == 0
    assert b"+-" in run.stdout
    assert b"\\" not in run.stdout


@pytest.mark.parametrize("engine", ["z3", "matching", "networkx"])
def test_certificates_are_the_same_bytes_on_every_run(engine, cli):
    cli("aztec:3", "--engine", engine, "--no-count")  # earlier work must leave no trace
    cli("6x7", "--engine", engine, "--certificate", "0.json")
    for seed in "12":
        arguments = ["6x7", "--engine", engine, "--certificate", f"{seed}.json"]
        shell(*arguments, env={"PYTHONHASHSEED": seed}, check=True)
    assert len({Path(f"{seed}.json").read_bytes() for seed in "012"}) == 1


@posix_only
def test_a_closed_pipe_ends_quietly_and_keeps_the_files(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    run = shell("2x2", "--certificate", "c.json", stdout=writer, cwd=tmp_path)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")
    assert (tmp_path / "c.json").exists()
