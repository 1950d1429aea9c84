"""The rules that carry a count from single boards to all sizes.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

import marked_proofs
from sample_proofs import question
from tilecheck.grading.for_all import refuting
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.marker import mark_for_all

PROOFS = marked_proofs.load("for_all_count_proofs.txt")


def problem(text):
    board, tiles, holes, given, claim, *_ = *map(str.strip, text.split(";")), "untileable"
    return question("2x2", "", tiles), ForAll(board, holes, given, claim)


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    head, *lines = proof.splitlines()
    asked, expected = head.split(" -> ")
    texts, words = zip(*[line[2:].partition(" -> ")[::2] for line in lines], strict=True)
    marked = mark_for_all(*problem(asked), "\n".join(texts))
    verdicts = "".join(line.verdict[0] for line in marked.lines) or "?"
    assert verdicts == "".join(line[0] for line in lines)
    assert [marked.status, *marked.methods] == expected.split()
    for wanted, line in zip(words, marked.lines, strict=False):
        assert wanted in line.message


@pytest.mark.parametrize(("most", "status"), [(2, "accepted"), (1, "review")])
def test_only_so_many_boards_are_taken_one_at_a_time(most, status, monkeypatch):
    monkeypatch.setattr(refuting, "MAX_CLASSES", most)
    text = "Cell (1,1) cannot be covered. So there is no tiling."
    assert mark_for_all(*problem("1 x n; domino; (1,2); n >= 3, n <= 4"), text).status == status
