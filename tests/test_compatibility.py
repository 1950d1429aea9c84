"""The two promises: programs keep working, and stored files keep opening.

`stored/interface.txt` may gain lines but never lose one. The files in `stored/1/` were written by
or for format version 1, and are never made again. Their answers are model-written.
"""

import csv
import inspect
import json
import re
import shutil
from pathlib import Path

import pytest

import tilecheck
from tilecheck.api.autograders.sealed import read_sealed
from tilecheck.cli import catalogue
from tilecheck.grading.answers import mark_answer

STORED = Path(__file__).parent / "stored"
PRIVATE = {"Assignment": {"feedback", "files", "paper", "pools"}}  # of use only inside tilecheck
JSON_COMMANDS = (
    "2x2",
    "2x3 --tiles L3",
    "verify board.txt tileable.json",
    "verify 2x2 tileable.json",
    "count 2x2 --up-to rotation --table",
    "gallery 2x2",
    "recurrence 2",
    "sample 2x2",
    "holes 3x3",
    "pack 3x3",
    "generate 2x2 --trace",
    "rank tiling.txt",
    "assignment check assignment.toml",
    "grade assignment.toml class/student1.txt --student student1",
    "domineering solve 2x2",
    "domineering value 2x2",
    "kingdomino score kingdom.txt",
    "kingdomino check kingdom.txt",
    "kingdomino place kingdom.txt 41",
    "kingdomino best 7 8",
    "kingdomino sizes",
)


@pytest.fixture
def stored(cli):
    shutil.copytree(STORED / "1", ".", dirs_exist_ok=True)
    return cli


def signature(name, function):
    """A line for each parameter, so that a new one takes none away."""
    yield name
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        where = "keyword" if each.kind is each.KEYWORD_ONLY else place
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name} ({where}) {each.name}{default}"


def python_interface():
    for name in tilecheck.__all__:
        thing = getattr(tilecheck, name)
        if inspect.isfunction(thing):
            yield from signature(name, thing)
        elif not inspect.isclass(thing) or name == "Cell":
            yield name
        elif issubclass(thing, Exception):
            yield f"{name} < {thing.__base__.__name__}"
        else:
            members = {*dir(thing), *getattr(thing, "__dataclass_fields__", ())}
            for member in sorted(members - PRIVATE.get(name, set())):
                if member[0] != "_" and inspect.isfunction(method := getattr(thing, member, 0)):
                    yield from signature(f"{name}.{member}", method)
                elif member[0] != "_":
                    yield f"{name}.{member}"


def command_interface(cli):
    for name, command in catalogue.commands().items():
        flags = [flag for each in command.params for flag in each.opts + each.secondary_opts]
        yield from (f"tilecheck {name} {flag}".replace("  ", " ") for flag in flags if "-" in flag)
    Path("tiling.txt").write_text("abb\nacc")
    for line in JSON_COMMANDS:
        yield from (f"{line}: {key}" for key in json.loads(cli(*line.split(), "--json").out))


def test_the_interface_is_the_pinned_one(stored):
    found = {*python_interface(), *command_interface(stored)}
    pinned = set((STORED / "interface.txt").read_text("utf-8").splitlines())
    assert pinned - found == set(), "these were promised"
    assert found - pinned == set(), "add these to interface.txt, if they are to be kept for good"


def test_the_manual_lists_the_public_names():
    page = (STORED.parents[1] / "docs/python.md").read_text("utf-8")
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))
    assert {word for line in python_interface() for word in line.split()[0].split(".")} <= named


@pytest.mark.parametrize(
    ("name", "board", "verdict"),
    [
        ("tileable", "board.txt", "tileable"),
        ("kinds", "2x3 --tiles L3:1,monomino:3", "tileable"),
        ("colouring", "4x4 --remove a1,d4", "untileable"),
        ("modulus", "6x6 --tiles T4", "untileable"),
        ("cases", "4x10 --tiles T4", "untileable"),
        ("fault-free", "5x6", "fault-free"),
        ("fault-line", "6x6", "fault-line"),
        ("packing", "3x3", "packing"),
        ("domineering", "5x5", "domineering"),
    ],
)
def test_certificates(stored, name, board, verdict):
    outcome = stored("verify", *board.split(), f"{name}.json", "--json")
    assert (outcome.status, json.loads(outcome.out)["verdict"]) == (0, verdict)


def test_an_assignment_with_its_answers_and_corrections(stored):
    Path("graded").mkdir()
    shutil.copy("marks.csv", "graded")
    assert stored("grade", "assignment.toml", "class", "-o", "graded").status == 0
    with open("graded/marks.csv", encoding="utf-8-sig", newline="") as file:
        marks = [(row["final mark"], row["comment"]) for row in csv.DictReader(file)]
    assert marks == [("6", ""), ("0.5", "Close enough")]


def test_students_keep_their_boards_in_an_assignment_and_its_autograder(stored):
    assignment, sealed = (
        tilecheck.load_assignment("assignment.toml"),
        read_sealed("autograder.json"),
    )
    for paper_for in (assignment.paper, sealed.paper_for):
        papers = [paper_for(f"student{n}") for n in range(1, 7)]
        assert [paper.questions[1].board.columns for paper in papers] == [4, 7, 4, 4, 4, 7]
        answers = re.split(r"Question \d\n", Path("class/student1.txt").read_text("utf-8"))[1:]
        assert [mark.score for mark in map(mark_answer, papers[0].questions, answers)] == [1] * 6


def test_a_kingdom(stored):
    assert json.loads(stored("kingdomino", "score", "kingdom.txt", "--json").out)["score"] == 21
