"""`python -m checks mutation`, on a project of two small files."""

import os
import subprocess
import sys

import pytest

from checks.mutation.subjects import ROOT

RULE = """\
from functools import cache

LIMIT = 3


@cache
def is_small(n):
    return n <= LIMIT


def size(n):
    return -n if n < 0 else n
"""
TESTS = """\
from rule import is_small, size

is_small(3), is_small(4)  # remembered answers must not hide a mutant


def test_rule():
    assert (is_small(3), is_small(4), size(-1), size(1)) == (True, False, 1, 1)
"""
RUN = """\
import sys
from pathlib import Path
from checks.mutation.command import mutate
from checks.mutation.subjects import Subject

root = Path(sys.argv[1])
sys.path.insert(0, str(root / "solver" / "tilecheck"))
sys.exit(not mutate("", root, [Subject(("*.py",), ("test_rule.py",), root / "list.txt")]))
"""
BOTH = "[rule.py]\nMinus 0 is 0.\n  size: `n < 0` < to <=\n  size: `n < 0` 0 to 1\n"


def run(root, excuses, tests=TESTS):
    files = {"solver/tilecheck/rule.py": RULE, "tests/test_rule.py": tests, "list.txt": excuses}
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    command = [sys.executable, "-c", RUN, root]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": ""}
    done = subprocess.run(command, cwd=ROOT, env=alone, capture_output=True, text=True)
    assert {name: (root / name).read_text() for name in files} == files
    return done.returncode, (done.stdout + done.stderr).splitlines()


pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="each mutant runs in a fork")


def test_it_passes_when_each_survivor_is_explained(tmp_path):
    status, said = run(tmp_path, BOTH)
    assert (status, said[-1]) == (
        0,
        "in all: 13 mutants; 11 failed, 0 hung, 2 explained, 0 unexplained",
    )


@pytest.mark.parametrize(
    ("excuses", "tests", "words"),
    [
        (BOTH.partition("  size: `n < 0` 0")[0], TESTS, "SURVIVED rule.py:12 size: `n < 0` 0 to 1"),
        (BOTH + "  top: `LIMIT = 3` 3 to 4\n", TESTS, "STALE rule.py top: `LIMIT = 3` 3 to 4"),
        (BOTH, TESTS.replace("False", "True"), "does not pass even with no mutant"),
    ],
    ids=["unexplained", "stale", "failing"],
)
def test_it_fails_otherwise(tmp_path, excuses, tests, words):
    status, said = run(tmp_path, excuses, tests)
    assert status == 1
    assert sum(words in line for line in said) == 1
