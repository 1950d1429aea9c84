"""The rules for what a tile covers, what some cells have, and what the tiles add up to.

`python -m checks mutation` found the faults that these tests would catch.
"""

from pathlib import Path

import pytest

from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.proofs.findings import worst
from tilecheck.grading.proofs.marker import judged


def trials():
    text = Path(__file__).with_name("total_lines.txt").read_text("utf-8")
    for block in text.strip().split("\n\n")[1:]:
        problem, *rows = block.splitlines()
        opening = [row for row in rows if row[0] != ">"]
        for row in rows[len(opening) :]:
            yield pytest.param(problem, opening + row[2:].split(" | "), id=row[2:])


def judge(problem, *lines):
    """The desk, and what is found on each line."""
    board, tiles, *holes = problem.split()
    passages = read_passages([Line(n, text) for n, text in enumerate(lines)])
    desk, found = judged(question(board, "".join(holes), tiles), passages)
    return desk, [worst(found[n]) for n in range(len(lines))]


@pytest.mark.parametrize(("problem", "lines"), list(trials()))
def test_the_verdict_on_each_line(problem, lines):
    texts, words = zip(*[line[2:].partition(" -> ")[::2] for line in lines], strict=True)
    _, found = judge(problem, *texts)
    assert [finding.verdict[0] for finding in found] == [line[0] for line in lines]
    for wanted, finding in zip(words, found, strict=True):
        assert wanted in " ".join([finding.message, *finding.mistakes])
