"""The rules that carry a count from single boards to all sizes.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product
from types import SimpleNamespace

import pytest

import marked_proofs
from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import refuting
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import Example
from tilecheck.grading.for_all.marker import mark_for_all
from tilecheck.grading.for_all.reader import read
from tilecheck.grading.for_all.sentences import read_clauses
from tilecheck.grading.for_all.threads import Work
from tilecheck.grading.proofs.findings import DEPENDENT
from tilecheck.kernel import Cases, Refutation, Weights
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
    clauses = read_clauses([Line(*each) for each in enumerate(text.splitlines(), 1)], False)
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
        ("1 x n; domino; ; n is odd", "Each domino covers 2 cells. But n is odd. ", 1),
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


@pytest.mark.parametrize(("modulus", "steps"), [(None, [1, 2]), (3, [1, 2, 6])])
def test_weights_are_tried_on_boards_that_are_alike_and_then_on_the_larger_ones(modulus, steps):
    count = count_of("m x n; domino; any; ", "")
    family = count.thread.layout.family
    count.thread.work.goals[False] = SimpleNamespace(check=lambda *_: None, family=family)
    start = Example(family, {"m": 3, "row 0": 2, "column 0": 2, "n": 4})
    weights = Weights(((1, tuple(cell for cell in start.cells if sum(cell) % 2)),), modulus)
    found = [condition for condition, _ in count._for_many(start, Refutation((weights,)))]
    for name, more in product(start.values, range(-1, 7)):
        other = Example(family, {**start.values, name: start.values[name] + more})
        larger = more >= 0 or name not in "mn"
        expected = [more % step == 0 and also for step in steps for also in (True, larger)]
        assert list(map(other.meets, found)) == expected


def test_weights_are_kept_only_where_the_kernel_accepts_them():
    count = count_of("1 x n; domino; ; ", "")
    boards = [Example(count.thread.layout.family, {"n": n}) for n in range(1, 5)]
    weights = Weights(((1, tuple(boards[2].cells)),), 2)
    condition, _ = next(count._for_many(boards[2], Refutation((weights,))))
    assert [board.meets(condition) for board in boards] == [True, False, True, False]
    assert not list(count._for_many(boards[2], Refutation((Cases((1, 1), ()), weights))))


TWO = "Each domino covers 2 cells."
BY_AREA = "The board has 9 cells. But 9 is not a multiple of 2. "


@pytest.mark.parametrize(
    ("n", "text", "denied", "endings"),
    [
        (3, f"{TWO} We know that n >= 1. But n is odd.", "", ["", BY_AREA]),
        (2, f"{TWO} But n is even.", "", [""]),
        (3, "We know that n + 2 is odd.", "", [""]),
        (3, "There are at least 2 tiles. But n is odd.", "", [""]),
        (3, "There are 3 rows.", "3n is even", ["But 9 is not a multiple of 2. ", BY_AREA]),
        (3, "There are 3 rows.", "9 is even", ["But 9 is not a multiple of 2. ", BY_AREA]),
        (3, "We know that n = 3.", "3n is even", ["But 9 is not a multiple of 2. "]),
        (3, "", "n is odd", [""]),
        (3, "", "n/2 is even", [""]),
        (3, "", "n >= 4", [""]),
        (3, "", "n = 4", [""]),
        (3, "", "n is even or n = 4", [""]),
    ],
)
def test_the_lines_that_the_checker_adds(n, text, denied, endings, monkeypatch):
    count, seen = count_of(f"3 x n; domino; ; n = {n}", text), []
    if denied:
        count.denied = read_clauses([Line(1, f"So {denied}.")], False)[0].statement.condition
    monkeypatch.setattr(count, "_mark", lambda _, ending, __: seen.append(". ".join(ending)))
    count._refuted(*count.thread.examples(1))
    assert seen == [f"{each}So there is no tiling" for each in endings]


@pytest.mark.parametrize(
    ("text", "strays"),
    [
        (f"We know that 2n is even. {TWO}", True),
        (f"Suppose n is odd. {TWO} But 2n is even.", False),
        (f"{TWO} But 2n is even. Suppose n is odd.", False),
    ],
)
def test_a_case_or_a_deduction_may_give_the_remainder_that_matters(text, strays):
    count = count_of("1 x n; domino; ; n = 3", text)
    (example,) = count.thread.examples(1)
    assert count._strays(example, 2) == strays
    count.denied = count.thread.meanings["n"]
    assert not count._strays(example, 2)


def test_a_line_that_rests_on_a_fault_names_no_board():
    count = count_of("4 x n; I3; ; n = 4", "The board has 17 cells. Each tile covers 3 cells.")
    count.refute()
    assert count.findings[refuting.VERDICT] == DEPENDENT


def test_a_drawing_and_a_letter_for_the_tiles_are_marked_on_single_boards():
    lines = "Suppose the board can be tiled with t dominoes.", "Colour it as follows:", "B W", "W B"
    count = count_of("2 x n; domino; (1,1); n = 2", "\n".join(lines))
    assert [count.is_theirs(number) for number, _ in count.thread.script] == [False, *[True] * 3]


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
