"""The rules that carry a count from single boards to all sizes.

`python -m checks mutation` found the faults that these tests would catch.
"""

from types import SimpleNamespace

import pytest

import marked_proofs
from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import refuting
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.marker import mark_for_all
from tilecheck.grading.for_all.reader import read
from tilecheck.grading.for_all.sentences import read_clauses
from tilecheck.grading.for_all.threads import Work
from tilecheck.kernel import Weights
from tilecheck.kernel.for_all.terms import FALSE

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


def count_of(asked, text):
    clauses = read_clauses([Line(1, text)], False)
    return refuting.Count(read(Work(*problem(asked)), clauses).scopes.top.ends()[0], clauses)


@pytest.mark.parametrize(
    ("sizes", "loosely", "strictly"),
    [
        ("1 x n; domino; ; n is odd", [1, 3, 5, 7, 9], [9, 11]),
        ("1 x n; domino; ; n = 1 mod 4", [1, 5, 9, 13, 17], [9, 13]),
        ("1 x n; I11; ; n <= 10", [1, 2, 3, 4, 5, 9], [9, 10]),
    ],
)
def test_the_boards_that_a_refutation_is_marked_on(sizes, loosely, strictly, monkeypatch):
    count, seen = count_of(sizes, "Suppose there is a tiling."), {False: [], True: []}
    monkeypatch.setattr(count, "_mark", lambda at, _, strictly: seen[strictly].append(at.sides[1]))
    count.refute()
    assert (seen[False], sorted(seen[True])) == (loosely, strictly)


@pytest.mark.parametrize(
    ("sizes", "loosely", "strictly"),
    [
        ("3 x n; I11; ; n <= 10", [1, 2, 3, 4, 5], [9, 10]),
        ("4 x n; I11; ; n <= 10", [1, 2, 3, 4, 5], [9]),
        ("1 x n; I11; ; n = 8 or n = 100", [8], [100, 100]),
        ("1 x n; I11; ; n = 7 or n = 100", [7], [100]),
        ("1 x n; I11; ; n = 8", [], [8]),
        ("1 x n; I11; ; n = 8 or n = 3000", [], [8]),
    ],
)
def test_the_boards_that_unused_lines_are_marked_on(sizes, loosely, strictly, monkeypatch):
    count, seen = count_of(sizes, "Suppose there is a tiling."), {False: [], True: []}
    monkeypatch.setattr(count, "_mark", lambda at, _, strictly: seen[strictly].append(at.sides[1]))
    count.check_lines()
    assert (seen[False], seen[True]) == (loosely, strictly)
    count.thread.facts, seen[True] = FALSE, []
    count.check_lines()
    assert not seen[True]


@pytest.mark.parametrize(
    ("rows", "strictly", "faults"), [(3, False, [0]), (3, True, [0, 1, 2]), (4, False, [0, 1, 2])]
)
def test_only_false_facts_count_on_a_very_small_board(rows, strictly, faults):
    text = "The board has 99 cells. So the board has 98 cells. There are 2 black cells."
    count = count_of(f"{rows} x n; I11; ; n = 5", text)
    count._mark(*count.thread.examples(1), [], strictly)
    assert sorted(count.findings) == faults


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("If a tiling exists, each domino covers 2 cells.", ["Suppose there is a tiling"]),
        ("Suppose n is odd and there is a tiling.", ["Suppose there is a tiling"]),
        ("Suppose n is odd and the board can be tiled.", ["Suppose there is a tiling"]),
        (
            "Suppose the board can be tiled with t dominoes.",
            ["Suppose there is a tiling", "Let t be the number of tiles"],
        ),
    ],
)
def test_what_the_language_of_single_boards_is_told(text, lines, monkeypatch):
    count, told = count_of("1 x n; domino; ; n = 3", text), []
    monkeypatch.setattr(refuting, "read_sentence", lambda text: told.append(text))
    count.check_lines()
    assert told[: len(lines)] == lines


CHESS = "Colour the board like a chessboard, with (1,1) black. Every tile covers 1 of each colour. "
AREA = "The board has mn cells, and mn is odd. Each domino covers 2 cells. "


@pytest.mark.parametrize(
    ("sizes", "text", "classes"),
    [
        ("1 x n; domino; ; n is odd", "The board has n cells, and n is odd. ", 1),
        ("m x n; domino; ; m is odd, n is odd", AREA, 1),
        ("1 x n; I3; ; n is not a multiple of 3", "There are n cells. 3 does not divide n. ", 1),
        (
            "2 x n; domino; (1,1), (2,2); n >= 2",
            CHESS + "There are n - 2 black cells and n white cells. ",
            1,
        ),
    ],
)
def test_boards_with_the_same_weights_are_taken_together(sizes, text, classes):
    count = count_of(sizes, text)
    count.refute()
    assert (len(count.proof.cases), count.findings) == (classes, {})


def test_a_board_that_is_too_large_is_not_counted():
    text = "The board has n cells, and n is odd. So there is no tiling."
    assert mark_for_all(*problem("1 x n; domino; ; n = 2501"), text).status == "review"


def test_a_count_that_works_on_some_board_earns_something():
    text = "The board has 1 cell. Each domino covers 2 cells. So there is no tiling."
    sizes = problem("1 x n; domino; ; n is odd")
    assert mark_for_all(*sizes, text).score > mark_for_all(*sizes, text.replace("1", "2")).score


@pytest.mark.parametrize(
    ("drawn", "table"),
    [
        ("111 111", "1"),
        ("101 010 101", "10 01"),
        ("121 121", "12"),
        ("1 2 0 1 2", "1 2 0"),
        (".1 23", "01 23"),
        ("12345678 " * 7 + "00000000", "12345678 " * 7 + "00000000"),
        ("123456789", None),
        ("0" + "1" * 16, None),
        ("1" * 16 + "0", None),
    ],
)
def test_the_smallest_table_that_repeats(drawn, table):
    rows = enumerate(drawn.split(), 1)
    at = {(r, c): int(w) for r, row in rows for c, w in enumerate(row, 1) if w != "."}
    weights = Weights(tuple((w, (cell,)) for cell, w in at.items() if w))
    tables = refuting._tables(SimpleNamespace(cells=list(at)), weights)
    assert list(tables) == ([tuple(tuple(map(int, r)) for r in table.split())] if table else [])
