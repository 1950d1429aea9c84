"""A teacher's claim for all n means what it says, or is refused.

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import FrozenInstanceError
from itertools import product

import pytest

from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import Unreadable
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.examples import Example

FIBONACCI = "a(n) = a(n-1) + a(n-2), a(0) = 1, a(1) = 1"


def claim(board="n x n", remove="", given="", says="tileable", **more):
    return ForAll(board, remove, given, says, **more)


def members(family, limit=7):
    """The boards of a family in which every letter is below the limit."""
    choices = product(range(limit), repeat=len(family.letters))
    examples = [Example(family, dict(zip(family.letters, each, strict=True))) for each in choices]
    return [example for example in examples if example.meets(family.domain)]


def sizes(family):
    return "".join(str(example.values["n"]) for example in members(family))


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("", "123456"),
        (" ", "123456"),
        ("All N ≥ 3", "3456"),
        ("n <= 3", "123"),
        ("n != 3", "12456"),
        ("n >= 0", "0123456"),
        ("n > -1", "0123456"),
        ("2n >= n", "0123456"),
        ("n = 0 or n is odd", "0135"),
        ("N is odd or 0 = N", "0135"),
        ("n is odd or (n >= 0 and n < 3)", "01235"),
        ("n = 1 or n is even", "1246"),
        ("n >= 1 or n is even", "123456"),
        ("n mod 3 = 0", "36"),
        ("2^n <= 8", "123"),
        ("2^n <= 8, n >= 0", "0123"),
        ("n <= 999999999999", "123456"),
        ("n = 0 mod 2", "246"),
        ("n = 1 (mod 3)", "14"),
        (r"$n \equiv 2 \pmod{3}$", "25"),
        ("n != 0 mod 3", "1245"),
        ("n + 1 = 0 mod 3 or n = 1 mod 5", "1256"),
        ("n >= 2 and n = 1 mod 2", "35"),
        ("1 <= n <= 4 and n mod 2 = 1", "13"),
        ("n mod 3 = n mod 2", "16"),
        ("5 = n mod 3", "25"),
        ("n >= n mod 4 and 1 >= n mod 3", "01346"),
        ("n > 2**2", "56"),
        (r"n > 2\cdot 2", "56"),
        ("2 *n > 8", "56"),
        ("(n) − 1 > 4", "6"),
        ("board has 3 rows", "3"),
        ("n > 1, n < 6, n != 3", "245"),
        ("n = 1, 2 or 4", "124"),
        ("n > 1, n = 1 or 2", "2"),
        ("n > 1, n is even or a multiple of 3", "2346"),
        ("n > 1, and n = 1 or n = 2", "2"),
        ("n > 1, (n = 1 or n = 2)", "2"),
        ("n > 1, (n = 1 or n = 2) and n < 5", "2"),
        ("n = 1 or n = 2, n > 1", "2"),
        ("n = 1 or n = 2 and n > 1", "12"),
        ("(n = 1 or n = 2) and n > 1", "2"),
        ("{n = 1 or n = 2} and n > 1", "2"),
        ("((n = 1 or n = 2) and n > 1)", "2"),
        ("(n = 1 or n = 2) and n > 1 or n = 5", "25"),
        ("n = 5 or n > 1 and (n = 1 or n = 2)", "25"),
        ("n = 5 or n = 6 or (n > 1 and n < 3)", "256"),
        ("(n = 1 or n = 2) or n = 5, n > 1", "25"),
    ],
)
def test_a_condition_on_one_letter(given, meant):
    assert sizes(claim(given=given).family) == meant


@pytest.mark.parametrize(
    ("given", "meaning"),
    [
        ("m, n >= 2", lambda m, n: m >= 2 and n >= 2),
        ("m >= 2, m, n <= 2", lambda m, n: m == 2 and n in (1, 2)),
        ("m >= 0", lambda m, n: n),
        ("m = n", lambda m, n: m == n > 0),
        ("m - n = 0 or n is even", lambda m, n: m and n and (m == n or n == 2)),
        ("m <= 2^n", lambda m, n: m and n and m <= 2**n),
        ("2 divides m and n, and m > 1", lambda m, n: m == n == 2),
        ("m = n mod 2", lambda m, n: m and n and (m - n) % 2 == 0),
        ("m > 1, m or n is even", lambda m, n: m > 1 and n and 2 in (m, n)),
        ("m or n is even and m > 1", lambda m, n: m > 1 and n and 2 in (m, n)),
        ("m and n are odd and (m = 1 or n = 1)", lambda m, n: m * n in (1, 3)),
        ("board has 2 rows and 3 columns", lambda m, n: (m, n) == (2, 3)),
    ],
)
def test_a_condition_on_two_letters(given, meaning):
    found = {example.sides for example in members(claim("m x n", given=given).family, 4)}
    assert found == {pair for pair in product(range(4), repeat=2) if meaning(*pair)}


@pytest.mark.parametrize(
    ("board", "given", "first"),
    [
        ("6xn", "", [(6, 1), (6, 2)]),
        ("nx2", "", [(1, 2), (2, 2)]),
        ("2**n x 3**n", "", [(2, 3), (4, 9)]),
        ("2ⁿ × 2^{n+1}", "", [(2, 4), (4, 8)]),
        ("2^(n-1) x 2*n", "", [(1, 2), (2, 4)]),
        ("2^(n-2) x 1", "n >= 2", [(1, 1), (2, 1)]),
        ("(9+(1-n)) x 1", "", [(9, 1), (8, 1)]),
        ("n/2 x 1", "", [(1, 1), (2, 1)]),
        ("n x n/3", "", [(3, 1), (6, 2)]),
        ("(n-3) x n", "", [(0, 3), (1, 4)]),
        ("n x (n-3)", "", [(3, 0), (4, 1)]),
    ],
)
def test_the_first_boards(board, given, first):
    assert [example.sides for example in members(claim(board, given=given).family)[:2]] == first


@pytest.mark.parametrize(
    ("remove", "holes"),
    [
        (" ", []),
        ("Opposite  corners", [(1, 1), (3, 4)]),
        ("(1,2), (n,n+1)", [(1, 2), (3, 4)]),
        ("((n+1)/2, floor(n/2))", [(2, 1)]),
        ("(1,2) " * 8, [(1, 2)] * 8),
    ],
)
def test_cells_that_are_named(remove, holes):
    (example,) = members(claim("n x (n+1)", remove, "n = 3").family)
    assert example.holes == holes


BLACK, WHITE = [(1, 1), (1, 3), (2, 2)], [(1, 2), (2, 1), (2, 3)]


@pytest.mark.parametrize(
    ("remove", "choices"),
    [
        ("any", [BLACK + WHITE]),
        ("Any  cell", [BLACK + WHITE]),
        ("any one cell", [BLACK + WHITE]),
        ("any black", [BLACK]),
        ("any white", [WHITE]),
        ("any black,any white", [BLACK, WHITE]),
        ("any white, any black", [BLACK, WHITE]),
        ("any one cell of each color", [BLACK, WHITE]),
    ],
)
def test_cells_that_may_be_anywhere(remove, choices):
    found = [tuple(example.holes) for example in members(claim("2 x 3", remove).family, 4)]
    assert sorted(found) == sorted(product(*choices))


@pytest.mark.parametrize(
    ("says", "iff", "tiled", "not_tiled"),
    [
        ("tileable", "", "23456", None),
        (" Untileable ", "", None, "23456"),
        ("tileable iff n = 0 mod 3", "n = 0 mod 3", "36", "245"),
        ("Tileable,  if and only if\nn is even", "n is even", "246", "35"),
        ("untileable exactly when n is even", "n is even", "35", "246"),
    ],
)
def test_what_is_claimed_in_each_direction(says, iff, tiled, not_tiled):
    asked = claim(given="n >= 2", says=says)
    goals = [asked.goal(DOMINOES, way) for way in asked.directions]
    meant = [(way, ns) for way, ns in ((True, tiled), (False, not_tiled)) if ns]
    assert [(goal.tileable, sizes(goal.family)) for goal in goals] == meant
    assert (asked.iff, asked.is_recurrence) == (iff, False)


def test_a_lemma_gives_only_the_boards_that_it_tiles():
    lemmas = (claim(says="tileable iff n is even"), claim(says="untileable iff n > 2"))
    goal = claim(lemmas=lemmas).goal(DOMINOES, True)
    assert [sizes(family) for family in goal.lemmas] == ["246", "12"]


def test_a_claim_has_up_to_three_letters_and_does_not_change():
    asked = claim("(n+k) x m", given="m >= 0")
    assert (asked.letters, asked.from_one) == (("k", "m", "n"), ("k", "n"))
    with pytest.raises(FrozenInstanceError):
        asked.given = ""


@pytest.mark.parametrize(
    "given",
    [
        "n is prime",
        "n_1 > 2",
        "n₁ > 2",
        "N1 > 2",
        "n >= 1000000000000",
        "- n + 3 >= 0",
        "n mod 2 + 1 = 1",
        "n mod 3 − 1 = 0",
        "m = n = 1 mod 2",
        "m and n are NOT both even",
        "2 does not divide both m and n",
        "m = 2n for some n",
        "m = 1, n = 1 or m = n",
        "m = 1, n = 1, or m = n",
        "m = 1, m or n is even or m = n",
        "m = 1, n = 1 or m or n is even",
        "m = 1 or m, n >= 3",
        "3 divides m and m, n >= 3",
        "(n = 1",
        "n = 1)",
        "n = 1 or (n = 2 or n = 3))",
        "(n = 1 or n = 2) (n = 3 or n = 4)",
        "(n = 1 or n = 2) n",
        "n(n = 1 or n = 2)n",
        ")n = 1 or n = 2(",
        "not (n = 1 or n = 2)",
        "m or n is even and (m = 1 or n = 1)",
        "(m = 1 or n = 1) and m = 2 or 3",
        "n > " + "1+" * 60 + "1",
    ],
)
def test_a_condition_that_is_in_doubt_is_refused(given):
    with pytest.raises(Unreadable, match="not understood") as refusal:
        claim("m x n", given=given).goal(DOMINOES, True)
    assert refusal.value.place == "for"


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ({"board": "2^2n x 2"}, "board", "not understood"),
        ({"board": r"2^\frac{n}{2} x 2"}, "board", "not understood"),
        ({"board": "n_1 x n_2"}, "board", "not understood"),
        ({"board": "- n x 2"}, "board", "not understood"),
        ({"board": "2a x 2b", "given": "a, b >= 2"}, "board", "letter a"),
        ({"board": "(j+k) x (m+n)"}, "board", "over 3 letters"),
        ({"board": "n^2 x 2"}, "board", "form that can be checked"),
        ({"board": "2 x mn"}, "board", "form that can be checked"),
        ({"board": "4*2^(n-2) x 2"}, "board", "exponent"),
        ({"board": "2 x (2^(n-2)+1)"}, "board", "exponent"),
        ({"remove": "(1,2^(n-2))"}, "remove", "exponent"),
        ({"given": "2^(n-1) > 0"}, "for", "exponent"),
        ({"board": "m x n", "given": "2^m > 2^n + 2^(n-1)"}, "for", "exponent"),
        ({"given": "n >= -1"}, "for", "cannot be negative"),
        ({"given": "n >= -9*999999999999"}, "for", "cannot be negative"),
        ({"given": "k > j"}, "for", "j is not a letter"),
        ({"given": "n^2 > 4"}, "for", "cannot be checked"),
        ({"remove": "some"}, "remove", "not understood"),
        ({"remove": "(1,1)-(1,3)"}, "remove", "not understood"),
        ({"remove": "(k,1), (1,1)"}, "remove", "k is not a letter"),
        ({"remove": "(1,1), (1,k)"}, "remove", "k is not a letter"),
        ({"remove": "(n^2,1)"}, "remove", "simple form"),
        ({"remove": "(1,2) " * 9}, "remove", "up to 8 cells"),
        ({"remove": "((n+1)/2,1)"}, "remove", "whole number"),
        ({"remove": "(1,3/2)"}, "remove", "whole number"),
        ({"says": "tileable if n is even"}, "claim", "not a claim"),
        ({"says": "tileable iff k = 2"}, "claim", "k is not a letter"),
    ],
)
def test_a_key_is_refused(keys, place, words):
    with pytest.raises(Unreadable, match=words) as refusal:
        claim(**keys).goal(DOMINOES, True)
    assert refusal.value.place == place


@pytest.mark.parametrize(
    ("board", "remove", "says", "strip", "rule"),
    [
        ("2 x n", "", FIBONACCI, (2, set(), 1, 0), ((1, -1, -1), 2)),
        ("2 x n", "", f"{FIBONACCI}, a(2) = 2", (2, set(), 1, 0), ((1, -1, -1), 3)),
        ("2 x n", "", f"{FIBONACCI}, a(2) = 2, n >= 2", (2, set(), 1, 0), ((1, -1, -1), 2)),
        ("1 x N", "", "a(N) = a(N-2), a(1) = 0, a(0) = 1", (1, set(), 1, 0), ((1, 0, -1), 2)),
        ("6 x (2n-2)", "", "a(n) = 3a(n-1), a(1) = 1", (6, set(), 2, -2), ((1, -3), 2)),
        ("3 x (2n+1)", "(1,1)", "a(n) = a(n-1), a(0) = 1", (3, {(1, 1)}, 2, 1), ((1, -1), 1)),
        ("3 x 2n", "(3,2)", "a(n) = a(n-1), a(1) = 0", (3, {(3, 2)}, 2, 0), ((1, -1), 2)),
    ],
)
def test_a_recurrence(board, remove, says, strip, rule):
    asked = claim(board, remove, says=says)
    found = asked.recurrence(DOMINOES)
    assert (asked.is_recurrence, asked.iff, claim(says="pretty").is_recurrence) == (True, "", False)
    assert (found.strips.rows, found.end, found.stride, found.extra) == strip
    assert (found.weights, found.since) == rule
    assert len(found.values) == says.count("=") - 1 - says.count(">=")
    assert all(f"({n}) = {value}" in says for n, value in found.values)


@pytest.mark.parametrize(
    ("keys", "place", "words"),
    [
        ({"board": "0 x n"}, "board", "fixed height"),
        ({"board": "7 x n"}, "board", "fixed height"),
        ({"board": "(n+2) x n"}, "board", "fixed height"),
        ({"board": "2 x k"}, "board", "fixed height"),
        ({"board": "2 x (n+p)"}, "board", "fixed height"),
        ({"board": "2 x (m+n)"}, "board", "fixed height"),
        ({"board": "2 x 2^n"}, "board", "fixed height"),
        ({"board": "2 x (9-n)"}, "claim", "first values"),
        ({"board": "2 x (n-1)"}, "claim", "strip for 0 does not exist"),
        ({"given": "n >= 2"}, "for", "cannot have this"),
        ({"remove": "any"}, "remove", "cannot have this"),
        ({"remove": "(1,n)"}, "remove", "cannot have this"),
        ({"remove": "(n,1)"}, "remove", "cannot have this"),
        ({"remove": "(1,1)"}, "claim", "lacks a missing cell"),
        ({"board": "2 x (n+1)", "remove": "(0,1), (1,1)"}, "claim", "lacks"),
        ({"board": "2 x (n+1)", "remove": "(3,1), (1,1)"}, "claim", "lacks"),
        ({"board": "2 x (n+1)", "remove": "(1,0), (1,1)"}, "claim", "lacks"),
        ({"board": "2 x (n+1)", "remove": "(1,2), (1,1)"}, "claim", "lacks"),
        ({"remove": "(1,1)", "says": "a(n) = 0 for n >= 0, a(3) = 0"}, "claim", "strip for 0"),
        ({"says": "a(n) = a(n-1) + 1, a(0) = 1"}, "claim", "no constant term"),
        ({"says": "a(n) = 0"}, "claim", "first values"),
        ({"says": "a(n) = a(n-1) + a(n-2), a(1) = 1"}, "claim", "first values"),
        ({"says": "a(n) = a(n-1) for n >= 2, a(0) = 1"}, "claim", "first values"),
        ({"says": "a(2n) = a(2n-2), a(0) = 1, a(1) = 1"}, "claim", "first values"),
        ({"says": "a(n) = n"}, "claim", "not a sum"),
    ],
)
def test_a_recurrence_is_refused(keys, place, words):
    with pytest.raises(Unreadable, match=words) as refusal:
        claim(**{"board": "2 x n", "says": FIBONACCI, **keys}).recurrence(DOMINOES)
    assert refusal.value.place == place
