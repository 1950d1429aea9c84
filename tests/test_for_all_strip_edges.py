"""Proofs of a recurrence: cases on the end of a strip, and the equations that follow.

`python -m checks mutation` found the faults that these tests would catch. The proofs are in
strip_proofs.txt.
"""

import re
from dataclasses import replace
from fractions import Fraction

import pytest

import ready
from marked_proofs import load
from tilecheck.board.cells import spell
from tilecheck.board.tile_sets import read_entries, read_tiles
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.for_all import combining, ends, strips
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.sequences import Wording, proportional
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.recurrences import Strips

FIBONACCI = "a(n) = a(n-1) + a(n-2), a(0) = 1, a(1) = 1"
QUESTIONS = {  # the board, the cells that it lacks, the tiles and the claim
    "two": ("2 x n", "", "domino", FIBONACCI),
    "three": ("3 x 2k", "", "domino", "S(k) = 4S(k-1) - S(k-2), S(0) = 1, S(1) = 3"),
    "squares": ("2 x n", "", "domino,O4", "a(n) = a(n-1) + 2a(n-2), a(0) = 1, a(1) = 1"),
    "late": ("2 x (n+30)", "", "domino", "a(n) = a(n-1) + a(n-2), a(0) = 1346269, a(1) = 2178309"),
    "notch": ("1 x (2n+1)", "(1,1)", "domino", "a(n) = a(n-1), a(0) = 1"),
    "row": ("1 x n", "", "monomino,domino", FIBONACCI),
    "ells": ("2 x 3n", "", "L3", "a(n) = 2a(n-1), a(0) = 1"),
    "skew": ("2 x n", "", "S4:rotate,domino", FIBONACCI),
    "skew-alone": ("2 x n", "", "S4:rotate", "a(n) = a(n-1), a(1) = 0"),
    "bars": ("1 x n", "", "monomino,I3", "a(n) = a(n-1) + a(n-3), a(0) = 1, a(1) = 1, a(2) = 1"),
    "bitten": ("2 x (3n+2)", "(1,1)", "L3", "a(n) = 2a(n-1), a(0) = 1"),
    "blocked": ("3 x n", "", "O4", "a(n) = a(n-1), a(1) = 0"),
    "none": ("1 x n", "", "O4,domino", "a(n) = a(n-2), a(0) = 1, a(1) = 0"),
    "twice": ("1 x n", "", "domino", "2a(n) = 2a(n-2), a(0) = 1, a(1) = 0"),
}
SHORT = {
    r"CASES": "Case (1,1)-(2,1): => a(n-1). Case (1,1)-(1,2) and (2,1)-(2,2): => a(n-2).",
    r"RULE": "a(n) = a(n-1) + a(n-2)",
    r"=> ": "This leaves a board counted by ",
    r" := ": " be the number of tilings of the ",
}
NO_END, NOTCH = frozenset(), frozenset({(1, 1)})


def mark(name, text):
    board, remove, tiles, claim = QUESTIONS[name]
    for short, long in SHORT.items():
        text = text.replace(short, long)
    asked = ready.question("fibonacci")
    asked = replace(asked, for_all=ForAll(board, remove, "", claim), entries=read_entries(tiles))
    return mark_answer(asked, text)


@pytest.mark.parametrize("proof", load("strip_proofs.txt"), ids=lambda proof: proof[:70])
def test_each_line_has_its_verdict(proof):
    head, *lines = (line for line in proof.splitlines() if line[0] != "#")
    name, *outcome = head.split()
    texts, words = zip(*(line[2:].partition(" -> ")[::2] for line in lines), strict=True)
    marked = mark(name, "\n".join(texts))
    assert [line.verdict[0] for line in marked.lines] == [line[0] for line in lines]
    for wanted, line in zip(words, marked.lines, strict=True):
        assert re.search(wanted, f"{line.message} {list(line.mistakes)}")
        if "fits there too" in line.message:
            assert spell(*line.sketches[0].shown[0]) in line.message
    shares = "".join(str(round(part.earned / part.worth)) for part in marked.parts)
    assert outcome == [marked.status, shares][: len(outcome)]
    assert not outcome[1:] or marked.score == pytest.approx(sum(p.earned for p in marked.parts))


def test_to_say_that_the_claim_holds_is_to_conclude():
    assert mark("two", "CASES").mistakes == ("stops-early",)
    assert mark("two", "CASES So the claim holds.").summary == "The argument has a gap."


def test_all_the_first_20_columns_may_be_missing():
    cells = ", ".join(f"(1,{column})" for column in range(1, 21))
    marked = mark("row", f"Let b(n) := 1 x n board with {cells} missing. So b(23) = 3.")
    assert marked.lines[0].verdict == "correct"


def box(rows, columns):
    return {(row, column) for row in range(1, rows + 1) for column in range(1, columns + 1)}


@pytest.mark.parametrize(
    ("text", "columns", "shown"),
    [
        ("Case (1,1)-(2,2):", 5, [((1, 1), (2, 2))]),
        ("Case (1,1)-(1,999):", 40, [((1, 1), (1, 999))]),
        ("Case (1,1)-(1,1000):", 4, []),
        ("Case (1000,1)-(1,1):", 4, []),
        ("If it is a square, => a(n-2).", 4, []),
        ("Then (1,1)-(2,1) is forced.", 5, [((1, 1), (1, 2))]),
        ("Then (1,3)-(2,3) is forced.", None, [(1, 3)]),
        ("It is either (1,1)-(2,1) or (1,1)-(2,1).", 5, [((1, 1), (1, 2))]),
    ],
)
def test_a_picture_has_the_tile_at_fault_and_three_more_columns(text, columns, shown):
    line = mark("two", text).lines[0]
    sketch = line.sketches[0]
    if columns:
        assert (sketch.region, list(sketch.shown)) == (box(2, columns), shown)
    else:
        assert shown[0] in sketch.shown[0]


def test_a_picture_leaves_out_the_missing_cells():
    (sketch,) = mark("notch", "Case (1,2)-(1,3): => a(n).").lines[0].sketches
    assert (sketch.region, sketch.laid) == (box(1, 6) - NOTCH, (((1, 2), (1, 3)),))


def refusal(rows, cases, end=NO_END, width=(1, 0), tiles="domino"):
    """Each case is one tile of the first kind."""
    work = ends.Casework(Strips(rows, read_tiles(tiles)), frozenset(end), width, Wording())
    for cells in cases:
        work.open([ends.Given("", 1, cells, None)])
        work.leaves()
    with pytest.raises(Flaw) as caught:
        work.equation()
    return caught.value.finding


UP, FLAT, LOW = ((1, 1), (2, 1)), ((1, 1), (1, 2)), ((2, 1), (2, 2))


@pytest.mark.parametrize(
    ("rows", "cases", "end", "width", "columns", "times"),
    [
        (2, [UP], (), (1, 0), 2, 0),
        (2, [FLAT], (), (1, 0), 2, 0),
        (2, [UP], (), (3, 1), 4, 0),
        (2, [UP], (), (9, 8), 8, 0),
        (2, [UP, FLAT, LOW], (), (1, 0), 2, 2),
        (2, [UP, FLAT, UP], (), (1, 0), 2, 2),
        (3, [((2, 1), (3, 1))], [(1, 1)], (1, 0), 3, 0),
        (3, [((2, 1), (3, 1))], (), (1, 0), 2, 0),
        (2, [UP], [(1, 5), (2, 5)], (1, 0), 5, 0),
    ],
)
def test_the_tiling_that_is_shown_is_in_no_case_or_in_two(rows, cases, end, width, columns, times):
    finding = refusal(rows, cases, end, width)
    (sketch,) = finding.sketches
    assert finding.verdict == ("false" if times else "unjustified")
    assert finding.mistakes == ("overlapping-cases" if times else "missed-case",)
    assert sorted(sum(sketch.laid, ())) == sorted(sketch.region)
    assert sketch.region == box(rows, columns) - set(end)
    assert sum(case in sketch.laid for case in cases) == times


def test_the_search_for_a_tiling_to_show_gives_up(monkeypatch):
    assert refusal(2, [UP], width=(10, 9)).message == "Some way to cover the end is in no case."
    monkeypatch.setattr(ends, "_MOST_TRIED", 30)
    assert not refusal(3, [((1, 37), (2, 37))], width=(2, 1)).sketches  # these have no tiling


def test_the_limit_on_sets_of_cases():
    once = "Case (1,1)-(1,2): => a(n-2). So a(n) = 7.\n"
    assert strips.MAX_SPLITS == 12  # as docs/limits.md says
    assert mark("none", once * 12).status == "rejected"
    assert "limit of 12" in mark("none", once * 13).summary


@pytest.mark.parametrize(("top", "gap"), [(0, 1), (0, 25), (0, 26), (90, 2), (-90, 2)])
def test_a_sum_of_steps_spans_up_to_24_shifts(top, gap):
    """If each count is the one before, so is the one that is `gap` before."""
    wanted = {(NO_END, top - gap): Fraction(-1), (NO_END, top): Fraction(1)}
    for terms in wanted, dict(reversed(wanted.items())):
        found = combining.combination([{(NO_END, 0): 1, (NO_END, -1): -1}], terms)
        assert found == ({(0, top - back): 1 for back in range(gap)} if gap <= 25 else None)


@pytest.mark.parametrize(("ahead", "found"), [(24, {(0, 24): 1}), (25, None)])
def test_an_equation_may_be_shifted_forward_as_far(ahead, found):
    assert combining.combination([{(NO_END, -ahead): 1}], {(NO_END, 0): Fraction(1)}) == found


def test_the_least_shifts_are_used():
    known = [{(NO_END, 5): 1}, {(NO_END, -1): 2}, {(NO_END, 9): 1}]
    assert combining.combination(known, {(NO_END, 0): Fraction(1)}) == {(1, 1): Fraction(1, 2)}


@pytest.mark.parametrize(
    ("slope", "one", "other", "same"),
    [
        (1, {0: 1, -1: -2}, {4: 6, 5: -3}, True),
        (1, {0: 1, -1: -2}, {0: 1, -1: 2}, False),
        (2, {0: 1, -2: -2}, {4: 1, 2: -2}, True),
        (2, {0: 1, -2: -2}, {3: 1, 1: -2}, False),
        (0, {0: 1}, {3: 2}, True),
        (1, {}, {0: 1}, False),
        (1, {0: 1}, {}, False),
    ],
)
def test_an_equation_is_the_same_after_a_shift_of_its_index(slope, one, other, same):
    sums = [{(NO_END, slope, at): Fraction(n) for at, n in each.items()} for each in (one, other)]
    assert proportional(*sums) == same
