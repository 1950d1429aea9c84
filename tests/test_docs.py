"""The manual's examples print what it says they print."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import oracle
import tilecheck
from tilecheck.board.polyominoes import PICTURES

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("spec/*.md"))]
PAGES += sorted(ROOT.glob("proofs/**/README.md"))


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if "```console" in page.read_text("utf-8")],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_commands(page, cli):
    """A page's last assignment before its commands is its homework.toml."""
    for folder in ("examples", "proofs/library"):
        shutil.copytree(ROOT / folder, folder)
    text = page.read_text("utf-8")
    for assignment in re.findall(r"```toml\n(.*?)```", text[: text.index("```console")], re.DOTALL):
        Path("homework.toml").write_text(assignment, "utf-8")
    blocks = re.findall(r"```console\n(.*?)```", text, re.DOTALL)
    examples = re.findall(r"^\$ tilecheck (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)
    assert examples
    for line, expected in examples:
        assert expected in (cli(*shlex.split(line)).out, "...\n")


def test_the_examples_of_each_reason():
    page = (ROOT / "docs/reasons.md").read_text("utf-8")
    examples = re.findall(r"^\| `(\w+)` .* `(\w+) --tiles (\S+)` \|$", page, re.MULTILINE)
    assert len(examples) == 9
    for kind, board, tiles in examples:
        assert tilecheck.solve(board, tiles=tiles).reason.kind == kind


def test_the_pictures_of_the_named_tiles():
    pairs = re.findall(r"`(\w+)` `([#./]+)`", (ROOT / "docs/tiles.md").read_text("utf-8"))
    assert len(pairs) == 21
    assert set(pairs) <= set(PICTURES.items())


@pytest.mark.parametrize("name", ["python", "researchers"])
def test_python(name):
    page = ROOT / f"docs/{name}.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)


@pytest.mark.parametrize(
    ("name", "count", "reason"),
    [
        ("region", 8425, None),
        ("holes", 14884, None),
        ("mutilated-chessboard", 0, "colouring"),
        ("balanced", 0, "hall"),
    ],
)
def test_examples(name, count, reason):
    report = tilecheck.solve(ROOT / f"examples/{name}.txt")
    assert (report.count, report.reason and report.reason.kind) == (count, reason)
    assert oracle.count_tilings(report.board.cells) == count


def test_the_problem_set(cli):
    folder = ROOT / "examples/problem-set"
    problems = folder / "problems.toml"
    assert cli("assignment", "check", problems).status == 0
    assert tilecheck.grade(problems, folder / "model-answers.txt").score == 1
    gradebook = ["--gradebook", folder / "gradebook.csv"]
    assert cli("grade", problems, folder / "class", "-o", "graded", *gradebook).status == 0
    filled = Path("graded/gradebook.csv").read_text("utf-8-sig").splitlines()
    assert filled[1:] == ["student1,24", "student2,6", "student3,", "student4,"]
