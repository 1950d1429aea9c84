"""Recurrences for strips, and the formula for rectangles."""

import json
import math
import shutil
from pathlib import Path

import pytest
from flint import fmpz_mat
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import published
from boards import puzzles
from tilecheck import Board, TooLarge, Unreadable, count, recurrence, solve
from tilecheck.engines import formula
from tilecheck.engines.clock import Clock
from tilecheck.engines.strips import deriving, matrix


def test_two_three_and_four_rows():
    two, three, four = map(recurrence, (2, 3, 4))
    assert (two.coefficients, two.start) == ((1, 1), (1, 1))
    assert two.generating_function == ((1,), (1, -1, -1))
    assert two.growth == pytest.approx((1 + math.sqrt(5)) / 2, abs=1e-14)
    assert (three.stride, three.coefficients, three.terms(6)[5]) == (2, (4, -1), 571)
    assert three.terms(24)[1:] == published.THREE_ROWS
    assert three.growth == pytest.approx(2 + math.sqrt(3), abs=1e-14)
    assert (four.coefficients, four.terms()[10], four.terms()[15]) == (
        (1, 5, 1, -1),
        18061,
        3335651,
    )
    assert four.terms(27)[1:] == published.FOUR_ROWS


@pytest.mark.parametrize("rows", range(1, 13))
def test_dominoes_up_to_twelve_rows(rows):
    found = recurrence(rows)
    terms, order = found.terms(300), len(found.coefficients)
    assert terms[-1] == count(f"{rows}x{299 * found.stride}", engine="elimination")
    assert order <= 2 ** (rows // 2)
    assert fmpz_mat([terms[i : i + order] for i in range(order)]).det() != 0  # so none is shorter
    assert terms[-1] / terms[-2] == pytest.approx(found.growth, rel=1e-9)
    data = found.as_dict()
    assert found.check(data["recurrence"], ",".join(data["start"])).holds


@settings(max_examples=60)
@given(puzzles(3), st.integers(1, 3), st.sampled_from(["", "xn", "x2k", "x3k"]))
def test_any_tiles_agree_with_brute_force(puzzle, rows, suffix):
    _, tiles, kinds = puzzle
    found = recurrence(f"{rows}{suffix}", tiles=tiles)
    for k, term in enumerate(found.terms(1 + 9 // found.stride)):
        assert term == oracle.count_by_kinds(oracle.rectangle(rows, k * found.stride), kinds)
    for board in (f"{rows}x24", f"24x{rows}"):
        by_sweep = count(board, tiles=tiles, engine="transfer")
        assert count(board, tiles=tiles, engine="recurrence") == by_sweep


def test_a_rule_that_only_the_first_terms_obey_is_not_returned():
    """For 29 columns nothing but monominoes fit, which suggests a(n) = a(n-1)."""
    assert recurrence(1, tiles="monomino,I30").coefficients == (1, *[0] * 28, 1)
    assert recurrence(1, tiles="monomino,I30").check("a(n) = a(n-1)", "1").fails_at == 30


@pytest.mark.parametrize(
    ("strip", "rule", "start", "fails_at"),
    [
        (2, "a(n) = a(n-1) + a(n-2)", "1, 2", None),
        (2, "a(n) = a(n-1) + a(n-2)", "1 1", None),
        (2, "T_n = T_{n-1} + T_{n-2} for n ≥ 3, with T_1 = 1 and T_2 = 2.", "", None),
        (2, "fₙ₊₂ = fₙ₊₁ + fₙ; f₀ = f₁ = 1", "", None),
        (2, "a[n] − a[n−1] − a[n−2] = 0", "", None),
        (2, "$a_n = 2 \\cdot a_{n-1} - a_{n-3}$", "1,2,3", None),  # true, but not the shortest
        (2, "2a(n) = 2*a(n-1) + 2*a(n-2)", "a(5)=8, a(6)=13", None),
        (2, "a(n) = a(n-1) + a(n-2)", "a(1) = 1, a(2) = 1", 2),
        (2, "a(n) = a(n-1) + 1", "a(1) = 1", 4),
        (2, "a(n) = a(n-1) + a(n-2)", "1,2,3,5,9", 5),
        (2, "2a(n) = 3a(n-1)", "a(2) = 2", 4),
        (3, "S(k) = 4S(k-1) - S(k-2)", "3,11", None),
        (3, "a(n) = 4a(n-2) - a(n-4)", "0,3,0,11", None),
        ("3xn", "a(n) = 4a(n-1) - a(n-2)", "a(0)=1, a(1)=3", 1),
        ("2x2k", "a(k) = 3a(k-1) - a(k-2)", "2,5", None),
        (2, "a(n) = a(n-1) + a(n-2) for n >= 3", "[1, 2]", None),
        (2, "T(N) = T(N-1) + T(N-2) (N >= 2)", "1, 1, 2, ...", None),
        (2, "a(n) = a(n-1) + a(n-2), \\quad n \\ge 3, where a1 = 1 and a2 = 2", "", None),
        (3, "a(n) = 4a(n-2) - a(n-4)", "a(2) = 3, a(4) = 11", None),
        (3, "a(2n) = 4a(2n-2) - a(2n-4)", "3, 11", None),
        ("2xn", "a(n) = 3a(n-2) - a(n-4)", "a(1) = 1, a(3) = 3", None),
        ("3xn", "a(2n) = 3a(2n-2)", "", 4),
        (3, "S(k) = 3S(k-1)", "S(0) = 1", 2),
    ],
)
def test_someones_own_recurrence(strip, rule, start, fails_at):
    assert recurrence(strip).check(rule, start).fails_at == fails_at


@pytest.mark.parametrize(
    ("rule", "start", "cause"),
    [
        ("", "", "exactly one recurrence"),
        ("a(n) = n*a(n-1)", "1", "not a sum of multiples"),
        ("a(n) = a(n-1)a(n-2)", "1,1", "not a sum of multiples"),
        ("a(n) = 1.5a(n-1)", "1", "not a sum of multiples"),
        ("a(n) = 2²a(n-2)", "1,1", "a power"),
        ("a(n) = a(n-1) + a(n-2)", "1", "too few"),
        ("a(n) =", "", "an empty side"),
        ("a_n = a_n-1 + a_n-2", "1,2", "occurs twice"),
        ("a(n) = b(n-1)", "1", "one sequence"),
        ("a(n) = a(n-1) + a(n-2)", "a(2) = 2", "needs a"),
        ("a(n) = a(n-1) + a(n-2)", "a(1) = 1, a(3) = 3", "no starting value"),
        ("a(n) = a(n-1) + a(n-2)", "f(1) = 1, f(2) = 2", "is for f"),
        ("a(n) = a(n-1)", "a(1) = 1, a(1) = 2", "two values"),
        ("a(n) = a(n-1)", "a(10) = 18,061", "no index"),
        ("a(n) = a(n-1)", "one", "not a starting value"),
        ("a(n) = a(n-9999)", "", "past the limit"),
    ],
)
def test_unreadable_recurrences(rule, start, cause):
    with pytest.raises(Unreadable, match=cause):
        recurrence(2).check(rule, start)


def test_limits(monkeypatch):
    with pytest.raises(TooLarge, match="100,000 states"):
        recurrence(60)
    for ask in (lambda found: found.terms(10_000), lambda found: found.check("a(n) = a(n-2000)")):
        with pytest.raises(TooLarge, match="the last strip"):
            ask(recurrence("2x100k"))
    monkeypatch.setattr(deriving, "MAX_ORDER", 8)
    with pytest.raises(TooLarge, match="shortest recurrence"):
        recurrence(8)
    monkeypatch.setattr(matrix, "MAX_STATES", 3)
    assert count("4x90", tiles="L3") == count("4x90", tiles="L3", engine="transfer")


def test_very_long_strips(cli):
    a, b, modulus = 1, 1, 10**12
    for _ in range(2_200_000):
        a, b = b, (a + b) % modulus
    assert int(cli("count", "2x2200000").out[-13:]) == a
    assert count("2200000x2", engine="formula") % modulus == a
    assert count("1x50000000", tiles="I4") == 1
    assert "by the strip's recurrence" in " ".join(solve("4x300", tiles="L3").text().split())
    assert "limit for a count" in cli("count", "2x60000000").err


def test_the_command_line(cli):
    data = json.loads(cli("recurrence", "3", "--json", "--terms", "6").out)
    assert (data["recurrence"], data["terms"][5]) == ("S(k) = 4S(k-1) - S(k-2)", "571")
    wrong = cli("recurrence", "2", "--check", "a(n) = 2a(n-1)", "--start", "1,2", "--json")
    assert (wrong.status, json.loads(wrong.out)["fails_at"]) == (1, 3)
    assert cli("recurrence", "3", "--picture", "s.dot").status == 0
    assert Path("s.dot").read_text().count("->") == 10
    drawn = cli("recurrence", "3", "--picture", "s.svg")
    if shutil.which("dot"):
        assert Path("s.svg").read_text("utf-8").count('class="node"') == 6
    else:
        assert "install Graphviz" in drawn.err
    crowded = cli("recurrence", "8", "--picture", "t.dot")
    assert (crowded.status, "70 states" in crowded.err, "Rule:" in crowded.out) == (2, True, True)


@pytest.mark.parametrize("method", [formula.by_intervals, formula.by_resultant])
def test_the_formula_agrees_with_the_determinant(method):
    sizes = [(m, n) for m in range(1, 15) for n in range(1, 15) if m * n % 2 == 0]
    for m, n in [*sizes, (60, 61), (3, 2000), (101, 40)]:
        assert method(m, n, Clock()) == count(f"{m}x{n}", engine="elimination")


def test_intervals_that_are_too_wide_are_made_finer(monkeypatch):
    monkeypatch.setattr(formula, "_most_bits", lambda m, n: 2)
    assert formula.by_intervals(20, 20, Clock()) == published.EVEN_SQUARES[-1]


def test_the_formula_is_for_plain_rectangles():
    assert count(Board((r + 2, c + 5) for r, c in oracle.rectangle(3, 4)), engine="formula") == 11
    assert (count("7x9", engine="formula"), count("0x3", engine="formula")) == (0, 1)
    for picture in ("##/../##", "#.#/#.#", "##./.##", "###/##."):
        with pytest.raises(Unreadable, match="plain rectangle"):
            count(Board(oracle.cells_of(picture)), engine="formula")
    with pytest.raises(Unreadable, match="dominoes"):
        count("6x6", tiles="L3", engine="formula")
