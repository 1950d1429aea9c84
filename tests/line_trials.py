"""Files of single lines, each tried alone after an opening. The key is in total_lines.txt."""

import pytest

from marked_proofs import load
from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.proofs.findings import worst
from tilecheck.grading.proofs.marker import judged


def trials(*names):
    for block in (block for name in names for block in load(name)):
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


def check(problem, lines):
    texts, words = zip(*[line[2:].partition(" -> ")[::2] for line in lines], strict=True)
    _, found = judge(problem, *texts)
    assert [finding.verdict[0] for finding in found] == [line[0] for line in lines]
    for wanted, finding in zip(words, found, strict=True):
        assert wanted in " ".join([finding.message, *finding.mistakes])
