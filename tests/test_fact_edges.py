"""Remarks on numbers, facts about how the board looks, and counts of neighbours."""

from fractions import Fraction

import pytest

import fact_lines
from fact_lines import CROWD, DOMINO_FACTS, ODD, SQUARE, TEE_FACTS
from ledgers import Count
from sample_proofs import CHESS, NO, SMALL, STAIRS, mark, question
from tilecheck.grading.language.terms import compare, number, term
from tilecheck.grading.proofs.arithmetic import Arithmetic
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.values import shown, value, values

TEES = ("6x6", "", "T4")
HALF = Fraction(1, 2)


def marked(problem, text):
    return mark(problem, text.replace("|", "\n"))


def verdicts(problem, text, opening=""):
    """Of the lines after the opening, which must be correct."""
    found = "".join(line.verdict[0] for line in marked(problem, opening + text).lines)
    skipped = opening.count("|") + opening.count("\n")
    assert found[:skipped] == "c" * skipped
    return found[skipped:]


def tree(it):
    if type(it) is tuple:
        return term(it[0], *map(tree, it[1:]))
    return number(it) if type(it) in (int, Fraction) else it


@pytest.mark.parametrize(
    ("formula", "result"),
    [
        (("/", 6, 3), 2),
        (("/", 3, -6), -HALF),
        (("/", 3, 1), 3),
        (("^", 2, 3), 8),
        (("^", 2, 0), 1),
        (("^", 0, 0), 1),
        (("^", 0, 2), 0),
        (("^", 2, -1), HALF),
        (("^", HALF, -2), 4),
        (("^", -1, 1001), -1),
        (("^", -1, 1000), 1),
        (("^", 1, 1001), 1),
        (("^", 2, 128), 2**128),
        (("^", 2**256 - 1, 1), 2**256 - 1),
        (("*", 2**1023, 1), 2**1023),
        (("mod", -1, 3), 2),
        (("floor", -HALF), -1),
        (("ceil", HALF), 1),
        (("congruent", 7, 1, 3), True),
        (("congruent", 7, 2, 3), False),
        (("integer", 3), True),
        (("integer", HALF), False),
        (("and", 1, 0), False),
        (("or", 0, 1), True),
        (("some", 0, 1), True),
        (("compare", "<", ("-", 2, 1), ("+", 1, 1)), True),
        (("compare", "<", 2, 2), False),
    ],
    ids=lambda it: str(it)[:24],
)
def test_arithmetic_is_exact(formula, result):
    for found in (value(tree(formula)), *values(tree(formula), 1, None)):
        assert (found, type(found)) == (result, type(result))


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        (("/", 1, 0), "divides by 0"),
        (("^", 0, -1), "divides by 0"),
        (("^", 4, HALF), "whole powers"),
        (("^", 4, -HALF), "whole powers"),
        (("^", 2, 129), "too large"),
        (("^", 2, -129), "too large"),
        (("^", HALF, 129), "too large"),
        (("^", 2**256, 1), "too large"),
        (("*", 2**1023, 2), "too large"),
        (("*", HALF**1023, HALF), "too large"),
        (("row",), "not clear"),
    ],
    ids=lambda it: str(it)[:24],
)
def test_what_cannot_be_worked_out(formula, words):
    with pytest.raises(Flaw, match=words):
        value(tree(formula))


def test_a_formula_at_several_cells():
    formula = tree(("compare", "≥", ("*", ("row",), 2), 4))
    assert values(formula, 3, lambda _: [1, 2, 3]) == [False, True, True]
    assert value(formula, lambda _: 2)


def test_how_numbers_are_shown():
    assert [shown(n) for n in (1200, Fraction(1200), HALF, -HALF)] == ["1,200"] * 2 + [
        "1/2",
        "-1/2",
    ]


@pytest.mark.parametrize(("text", "expected"), fact_lines.REMARKS)
def test_a_remark_is_true_and_about_numbers_that_were_given(text, expected):
    assert verdicts(("5x7", "", "T4:9,2x3"), text) == expected


@pytest.mark.parametrize(("line", "expected"), fact_lines.ABSURDITIES)
def test_an_absurdity_must_come_from_the_totals(line, expected):
    assert verdicts(SMALL, f"{line}|Contradiction.", DOMINO_FACTS) == f"{expected}c"


@pytest.mark.parametrize(("text", "expected"), fact_lines.PARITIES)
def test_the_end_of_a_count_by_parity(text, expected):
    assert verdicts(TEES, f"{text}|{NO}", TEE_FACTS) == expected


def judge(lines, problem="2x3 domino"):
    """Within a case, where the proof has said `lines`. Of the whole board it knows nothing."""
    board, tiles = problem.split()
    ledgers = [Count(problem, lines).ledger, Count("9x9 domino").ledger]
    return Arithmetic(question(board, "", tiles)), ledgers


def outcome(call, *arguments):
    try:
        found = call(*arguments)
    except Flaw as flaw:
        found = flaw.finding
    return found if type(found) is bool else found.verdict[0]


def test_what_a_line_teaches():
    arithmetic, ledgers = judge("")
    arithmetic.learn(number(-11))
    arithmetic.learn(term("row"))
    assert arithmetic.latest == [-11]
    assert outcome(arithmetic.check, tree(("compare", "<", -11, 11)), ledgers, True) == "c"
    assert outcome(arithmetic.check, tree(("compare", "<", -11, 12)), ledgers, True) == "u"
    assert outcome(arithmetic.check, tree(("compare", "<", -11, 12)), ledgers, False) == "c"
    arithmetic.learn(tree(("congruent", 9, 1, 4)))
    assert arithmetic.modulus == 4
    arithmetic.check(tree(("congruent", -11, 1, 3)), ledgers, True)
    assert [ledger.remarks for ledger in ledgers] == [{(11, 3)}] * 2


@pytest.mark.parametrize("n", [9, 10, 11, 20, 25, 30, 35, 40, 50, 70])
def test_the_difference_of_two_counts_of_the_board_is_known(n):
    lines = "board black = 20; board white = 30; derived tiles = 55; board area = 60"
    arithmetic, ledgers = judge(lines)
    found = outcome(arithmetic.check, compare(">", number(n), number(0)), ledgers, True)
    assert found == ("c" if n in (10, 30, 40) else "u")


@pytest.mark.parametrize(
    ("remark", "drawn"),
    [(("<", 2, 3), [3]), (("<", 1, 6), [6]), (("<", 1, 2), []), (("=", 3, 3), [])],
)
def test_to_compare_the_number_in_a_step_draws_that_step(remark, drawn):
    arithmetic, ledgers = judge("step tiles ≥ 3; board black = 3; step tiles ≥ 6")
    arithmetic.check(tree(("compare", *remark)), ledgers, True)
    assert [p.claim.total for p in ledgers[0].premises if p.source == "derived"] == drawn


@pytest.mark.parametrize(
    ("lines", "absurdity", "expected"),
    [
        ("board black = 4; derived black = 3", ("compare", "=", 4, 3), True),
        ("board -black = -4; derived -black = -3", ("compare", "=", 4, 3), True),
        ("board black = 4; wrong each black = 0", ("compare", "=", 4, 0), True),
        ("board black = 4; wrong each black = 0", ("compare", "=", 0, 4), True),
        ("board 5 black = 5; derived 5 black = 15", ("compare", "=", 5, 15), True),
        ("board black = 4; board white = 2", ("compare", "=", 4, 0), "n"),
        ("board black = 4; board striped = 1; derived striped = 5", ("compare", "=", 4, 0), "n"),
        ("board black = 4", ("or", ("compare", "=", 4, 0), ("compare", "<", 4, 0)), "n"),
        ("board black = 4; given tiles = 3", ("compare", "=", 4, 3), False),
        ("step tiles ≥ 4; derived tiles = 3", ("compare", "≥", 3, 4), True),
        ("board area = 6; derived area = 0 mod 4", ("congruent", 6, 0, 4), True),
        ("board area = 6; derived area = 0 mod 4; board black = 3", ("congruent", 6, 0, 4), False),
    ],
)
def test_an_absurdity_within_a_case(lines, absurdity, expected):
    arithmetic, ledgers = judge(lines)
    assert outcome(arithmetic.is_derived, tree(absurdity), ledgers) == expected


@pytest.mark.parametrize(
    ("tiles", "lines", "added", "modulus", "summed"),
    [
        ("domino", "derived tiles = 3; board black = 4", 3, 2, True),
        ("domino", "board black = 4; derived tiles = 3", 3, 2, True),
        ("domino", "board black = 4; board white = 3", 3, 2, True),
        ("domino", "board black = 3; board white = 4", 3, 2, True),
        ("domino", "derived tiles = 3; board black = 5", 3, 2, False),
        ("domino,L3", "derived tiles = 3; board black = 5", 3, 2, True),
        ("domino", "derived tiles = 4; board black = 5", 4, 3, True),
        ("domino", "board black = 0; board white = 1; board area = 2", 3, 2, False),
    ],
)
def test_a_sum_must_be_of_a_total_and_differ_from_one(tiles, lines, added, modulus, summed):
    arithmetic, ledgers = judge(lines, f"2x3 {tiles}")
    said = tree(("adds", ("congruent", ("+", ("*", added, 1), 0), 1, modulus)))
    assert outcome(arithmetic.special, said, None, ledgers) == "c"
    assert ledgers[0].summed == summed
    assert {about for about in ledgers[0].remarks if about[1] == 2} == {(added, 2), (3, 2)}


@pytest.mark.parametrize(
    ("tiles", "lines", "target", "expected"),
    [
        ("domino", "each black = 1; each dotted = 0|1", 3, "c"),
        ("domino", "each black = 1; each dotted = 0|1", 2, "c"),
        ("domino", "each black = 1; each dotted = 0|1", 5, "n"),
        ("domino", "derived flat.black = 1; derived flat.black ≥ 5", 1, "c"),
        ("domino", "derived flat.black = 1; derived flat.black ≥ 5", 5, "c"),
        ("domino", "each black = 1; derived flat = 1", 1, "n"),
        ("domino", "board area = 6", 5, "c"),
        ("domino,L3", "each black = 1", 5, "c"),  # the sum may be for one kind alone
    ],
)
def test_what_a_sum_cannot_be_is_a_total_of_the_colouring(tiles, lines, target, expected):
    arithmetic, ledgers = judge(lines, f"2x3 {tiles}")
    said = tree(("adds", ("not", ("congruent", ("+", target, 1), target, 2))))
    assert outcome(arithmetic.special, said, None, ledgers) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("derived 2 flat = 3", "c"),
        ("wrong derived 2 flat = 3", "d"),
        ("derived flat = 1", "u"),
        ("derived flat = 1; board black = 3; each black = 2", "n"),
        ("board black = 3; wrong each black = 2; derived flat = 1", "n"),
        ("board black = 3; each black = 2; derived flat + white = 1", "n"),
        ("board black = 3; each black = 2; derived white + flat = 1", "n"),
        ("board black = 3; each black = 2; derived black - flat = 1", "c"),
        ("board black = 3; each black = 2; derived white ≥ 0", "c"),
        ("board black = 3; each black = 2; derived flat = 1; derived black ≥ 1", "c"),
        ("board black = 3; each black = 2; summed", "c"),
        ("board black = 3; each black = 2", "u"),  # there is no equation
        ("board black = 3; each black = 0|2; derived tiles = 3", "u"),
        ("board black = 3; each black = 0|2; step flat ≥ 1", "u"),
        ("board black = 3; each black = 0|2; derived flat + tiles + black ≥ 1", "c"),
        ("board black = 3; each black = 0|2; derived black + flat + tiles ≥ 1", "c"),
    ],
)
def test_equations_with_no_solution(lines, expected):
    arithmetic, ledgers = judge(lines)
    assert outcome(arithmetic.special, term("unsolvable"), None, ledgers) == expected


NOTCHED = ("###./####/####",)


@pytest.mark.parametrize(("text", "expected"), fact_lines.LISTS)
def test_lists_of_lengths_and_of_counts(text, expected):
    assert verdicts(NOTCHED, text) == expected


def test_a_list_of_counts_gives_the_totals():
    text = f"{CHESS}The colour counts are 8 and 6.|Every tile covers 1 cell of each colour.|{NO}"
    assert marked(SMALL, text).status == "accepted"


@pytest.mark.parametrize(("problem", "text", "expected"), fact_lines.LOOKS)
def test_how_the_board_looks(problem, text, expected):
    assert verdicts(problem, text) == expected


@pytest.mark.parametrize(("text", "expected"), fact_lines.COLOURS)
def test_the_colours_of_given_cells(text, expected):
    assert verdicts(SQUARE, text, CHESS) == expected


@pytest.mark.parametrize("other", ["(1,2)", "(2,1)"])
def test_the_first_two_cells_that_touch_are_named(other):
    (line,) = marked(SQUARE, f"(1,1), {other} and (4,4) are nonadjacent.").lines
    assert line.message == f"(1,1) and {other} are adjacent."


@pytest.mark.parametrize(("problem", "text", "expected"), fact_lines.CROWDS)
def test_too_few_neighbours(problem, text, expected):
    assert verdicts(problem, f"{text}|{NO}") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cell (1,3) has 2 neighbours.", "c"),  # on the whole board
        ("Cell (1,3) has 1 neighbour.", "c"),  # of those still bare
        ("Cell (1,3) has 3 neighbours.", "f"),
        ("Cell (1,2) has 3 neighbours.", "c"),  # it is covered
        ("Cell (1,1) has 1 neighbour.", "c"),
        (f"Cells (1,3), (2,2), (3,1) have only 2 neighbours.|{NO}", "cc"),
    ],
)
def test_neighbours_after_a_tile_is_laid(text, expected):
    assert verdicts(STAIRS, text, "Cell (1,1) can only be covered by (1,1)-(1,2).|") == expected


def test_too_few_neighbours_for_all_the_cells_that_are_left():
    text = "Cell (1,1) can only be covered by (1,1)-(1,2).|Cell (1,3) has fewer than 1 neighbour.|"
    assert marked(("1x3",), text + NO).status == "accepted"


def test_a_crowd_on_the_whole_board_ends_the_proof_from_within_a_case():
    found = marked(STAIRS, f"Case (3,1)-(3,2):|{CROWD} have only 3 neighbours.|Contradiction.")
    assert (found.status, *found.methods) == ("accepted", "neighbours")


def test_a_crowd_ends_a_case_whatever_went_wrong_inside_it():
    inner = "Case (2,2)-(2,3):|Case (1,1)-(1,2):|Cell (3,3) cannot be covered.|"
    crowd = "Cells (1,1), (1,3), (3,1), (3,3) have only 3 neighbours.|Contradiction."
    assert verdicts(ODD, inner + crowd) == "ccfcc"
