"""What all the commands have in common: their help, their flags and the Tab key."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tilecheck.cli import catalogue, completion

ROOT = Path(__file__).parents[1]
COMMANDS = catalogue.commands()


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_examples_that_parse(cli, name):
    text = cli(*name.split(), "--help").out
    assert cli("help", *name.split()).out == text
    assert not re.search(r"<str>|[{}]|\[\[", text)
    examples = re.search(r"Examples?:\n((?: +tilecheck .*\n)+)", text)[1].splitlines()
    for example in examples:
        words = shlex.split(example.partition(" >")[0])[1 + len(name.split()) :]
        assert COMMANDS[name].make_context(name, words).params


def test_the_help_and_the_manual_name_each_command(cli):
    for text in (cli("--help").out, (ROOT / "docs/commands.md").read_text("utf-8")):
        assert [word for word in catalogue.COMMANDS if f"tilecheck {word}" not in text] == []


def test_the_manual_names_each_flag():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    flags = [each for command in COMMANDS.values() for each in command.params]
    flags = [each.opts + each.secondary_opts for each in flags if each.opts[0][0] == "-"]
    assert [names for names in flags if not any(name in manual for name in names)] == []


@pytest.mark.parametrize(
    ("line", "mend"),
    [
        ("cont 4x4", "try tilecheck count"),
        ("solve 4x4", "try tilecheck BOARD or tilecheck domineering solve"),
        ("Play", "try tilecheck domineering play"),
        ("check a.toml", "try tilecheck assignment check or tilecheck kingdomino check"),
        ("bord.txt", "try board.txt"),
        ("domineering solve bord.txt", "try board.txt"),
        ("kingdomino score bord.txt", "try board.txt"),
        ("grade bord.txt x", "try board.txt"),
        ("verify 2x2 bord.txt", "try board.txt"),
        ("4x4 --tile L3", "--tiles"),
    ],
)
def test_a_slip_gets_a_suggestion(cli, line, mend):
    Path("board.txt").write_text("##")
    outcome = cli(*line.split())
    assert (outcome.status, mend in outcome.err) == (2, True)


@pytest.mark.parametrize(("name", "flag"), completion.CHOICES)
def test_the_values_on_offer_are_those_that_a_flag_takes(cli, name, flag):
    Path("a.toml").write_text('board = "2x2"')
    refusal = cli(*name.split(), "a.toml" if "sheet" in name else "2x2", flag, "zzz").err
    assert [word for word in completion.CHOICES[name, flag].split() if word not in refusal] == []


@pytest.mark.parametrize(
    "line", ["--help", "--version", "kingdomino -h", "count -h", "serve --no-browser --port 0"]
)
def test_whatever_is_printed_may_meet_a_closed_pipe(line):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "tilecheck", *line.split()]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, timeout=120)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
def test_the_tab_key_in_bash(cli):
    Path("do it.txt").write_text("##")
    Path("script").write_text(cli("completion", "bash").out)
    expected = {
        "do": "domineering|do it.txt",
        "--cer": "--certificate",
        "8x8 --ex": "--expect",
        "8x8 --expect u": "untileable",
        "count 8x8 --engine f": "formula",
        "kingdomino s": "score|sizes",
        "domineering play --s": "--second",
        "verify 8x8 d": "",  # bash then offers files
    }
    ask = "COMP_WORDS=(tilecheck {}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _tilecheck"
    lines = [ask.format(typed) + '; (IFS="|"; echo "${COMPREPLY[*]}")' for typed in expected]
    done = subprocess.run(["bash", "-c", "\n".join([". ./script", *lines])], capture_output=True)
    assert done.stdout.decode().splitlines() == list(expected.values())
