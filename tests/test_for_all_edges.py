"""What a kernel with one small fault would get wrong about every size.

`python -m checks mutation` found the faults. It changes the kernel after this file is imported, so
claims and proofs are made inside the tests.
"""

import random
from dataclasses import replace
from pathlib import Path

import pytest

import oracle
from for_all_oracle import plain
from for_all_proofs import (
    AREA,
    ELL,
    FIBONACCI,
    FLAT,
    NOTHING,
    ONCE,
    RECURRENCES,
    SQUARE_TOUR,
    TOP,
    TWO_ROWS,
    A,
    B,
    N,
    can,
    cannot,
    either,
    ends,
    family,
    laid,
    moved,
    places,
    repeat,
    split,
    strip,
    use,
)
from spec import for_all as spec
from tilecheck import Rejected
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.kernel.for_all import arithmetic, recurrences
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.data import check_plain
from tilecheck.kernel.for_all.families import COLUMN, ROW, Fails, Family, fixed_cells, has, never
from tilecheck.kernel.for_all.recurrences import EndCases, RecurrenceTheorem, Strips
from tilecheck.kernel.for_all.rules import Count, Tour
from tilecheck.kernel.for_all.terms import FALSE, TRUE, term
from tilecheck.kernel.for_all.theorem import FamilyTheorem


def reason(theorem, *given):
    """Empty if it is accepted."""
    try:
        theorem(*given)
    except Rejected as refusal:
        return refusal.reason
    return ""


# Families

ONE = N.equals(1)
# Each makes a claim, a proof, and the words of the refusal.
FAMILIES = [
    # Every inner proof is checked.
    lambda: (can(1, 2), either((N <= 0, NOTHING), (N >= 1, FLAT)), "uncovered"),
    lambda: (can(1, 3), split((COLUMN <= 2, FLAT), (COLUMN > 2, NOTHING)), "uncovered"),
    lambda: (can(1, 3), split((COLUMN > 2, NOTHING), (COLUMN <= 2, FLAT)), "uncovered"),
    lambda: (can(1, N), repeat(1, N, (1, 1), NOTHING), "uncovered"),
    # Only the admitted values count, and only the region's cells.
    lambda: (can(1, 2 * N, when=ONE), either((TRUE, FLAT)), ""),
    lambda: (can(1, N, when=N.equals(4)), repeat(1, N, (1, 2), FLAT), ""),
    lambda: (can(1, 2, when=ONE), split((COLUMN <= 2, FLAT), (COLUMN > 2 * N, NOTHING)), ""),
    lambda: (can(1, 2, when=ONE), split((COLUMN <= 2 * N, FLAT)), ""),
    lambda: (can(1, 2), split((ROW <= 2, FLAT), (ROW >= 2, NOTHING)), ""),
    # The size may fall to 0, and no further.
    lambda: (can(0, N), either((N <= 0, NOTHING), (N >= 1, use(N - 1))), ""),
    lambda: (can(-1, N), either((N <= 0, NOTHING), (N >= 1, use(N - 1))), "outside its"),
    lambda: (can(0, N), use(N - 1, 0), "a value for each letter"),
    # A hole is one cell.
    lambda: (can(2, 2, [(2, 2)], tiles=ELL), laid((*TOP, (2, 1))), ""),
    # A move must keep each shape.
    lambda: (can(0, 0, tiles="##/#.:fixed"), moved(NOTHING), ""),
    lambda: (can(0, 0, tiles="##/#.:fixed"), moved(NOTHING, down=-1), "not allowed"),
    lambda: (can(2, 2, tiles="##,###"), Tour(SQUARE_TOUR, ()), ""),
    lambda: (can(1, 3), Tour(((1, 1), (1, 3), (1, 2)), ()), "not next to"),
    lambda: (can(1, 2), Tour(((1.0, 1), (1, 2)), ()), "1.0, which is not an integer"),
    lambda: (can(2, 2, [(1, 1)]), Tour(SQUARE_TOUR, places((2, 3), (1, 1))), "on the tour"),
    # Only the tiles that fit are weighed, each where it lies.
    lambda: (cannot(1, 2), Count(((0, -1, 0),)), "bad weight"),
    lambda: (cannot(1, 2), Count(((0, 0, -1),)), "a good weight"),
    lambda: (cannot(1, 1), Count(((1,),), 1), "2 or more"),
    lambda: (cannot(-1, 1), AREA, "different cells of the rectangle"),
    lambda: (cannot(1, -1), AREA, "different cells of the rectangle"),
]


@pytest.mark.parametrize("make", FAMILIES)
def test_a_proof_at_the_edge_of_a_rule(make):
    goal, proof, words = make()
    found = reason(FamilyTheorem, goal, proof)
    assert words in found if words else not found


def random_count(chooser, tiles):
    """A family of just one board, whose sides may be letters, and a table for it."""
    values = {name: chooser.randint(1, 7) for name in "ab"}
    sides = [chooser.choice([values[name], side, side]) for name, side in (("a", A), ("b", B))]
    cells = sorted(oracle.rectangle(*values.values()))
    holes = chooser.sample(cells, min(len(cells), chooser.randint(0, 2)))
    when = A.equals(values["a"]) & B.equals(values["b"])
    goal = replace(cannot(*sides, holes, when=when, letters="ab"), tiles=tiles)
    p, q = chooser.randint(1, 3), chooser.randint(1, 3)
    table = tuple(tuple(chooser.randint(-2, 2) for _ in range(q)) for _ in range(p))
    return goal, Count(table, chooser.choice([None, None, 2, 3])), values


def weigh(count, cells):
    table = count.table
    return sum(table[(r - 1) % len(table)][(c - 1) % len(table[0])] for r, c in cells)


@pytest.mark.parametrize("seed", range(8))
def test_the_weight_of_a_board(seed):
    chooser, seen = random.Random(seed), set()
    for _ in range(20):
        goal, count, values = random_count(chooser, ())
        expected = spec.holds_at(*plain((goal, count)), values)
        if goal.family.rows.parts and goal.family.columns.parts and count.modulus is None:
            p, q = len(count.table), len(count.table[0])
            rest = weigh(count, plain(goal.family).board(values))
            rest -= weigh(count, oracle.rectangle(values["a"] // p * p, values["b"] // q * q))
            expected = rest < 0 and sum(map(sum, count.table)) <= 0
        seen.add(expected)
        assert (not reason(FamilyTheorem, goal, count)) == expected
    assert seen == {True, False}


@pytest.mark.parametrize("tiles", ["##:fixed", "##/#.:fixed", "..#/###:fixed", "#/#/#:fixed"])
def test_a_bad_tile_counts_just_where_it_fits(tiles):
    chooser, seen = random.Random(tiles), set()
    for _ in range(20):
        goal, count, values = random_count(chooser, read_tiles(tiles))
        claim = plain(goal)
        legal = oracle.start(claim.family.board(values), claim.kinds).legal()
        seen.add(bad := not all(spec.is_good(weigh(count, it), count.modulus) for _, it in legal))
        assert ("bad weight" in reason(FamilyTheorem, goal, count)) == bad
    assert seen == {True, False}


def test_a_modulus_has_a_limit():
    goal = cannot(1, 1)
    assert not reason(FamilyTheorem, goal, Count(((1,),), 256))
    assert not reason(FamilyTheorem, goal, Count(((1, 256),), 257))  # a whole table weighs nothing
    with pytest.raises(Undecided):
        FamilyTheorem(goal, Count(((1,),), 257))


def test_a_failure_says_where_it_happens():
    with pytest.raises(Fails) as failure:
        never(N >= 3, "is large")
    assert (failure.value.fault, failure.value.when) == ("is large", N >= 3)


def test_cells_in_a_row_make_one_run():
    assert fixed_cells([(1, 1), (1, 2), (1, 3)]) == ROW.equals(1) & (COLUMN >= 1) & (COLUMN <= 3)
    apart = fixed_cells([(1, 1), (1, 3)])
    assert [has(apart, place) for place in places((1, 1), (1, 2), (1, 3))] == [TRUE, FALSE, TRUE]


@pytest.mark.parametrize(
    "make",
    [
        lambda: family(A, 1),
        lambda: family(1, 1, when=A >= 0),
        # A string of letters has substrings, but those are not letters.
        lambda: Family("row", ROW, term(1), (), TRUE),
    ],
)
def test_a_family_uses_only_its_letters(make):
    assert "not a letter of the claim" in reason(make)


# Recurrences


@pytest.mark.parametrize(
    ("tiles", "end", "cases", "threshold"),
    [
        ("", [], [], 2),
        ("###:fixed", [], [[(0, ((1, 1), (1, 2), (1, 3)))]], 3 + 2 * 2 + 2),
        ("...#/####:fixed", [(1, 4)], [], 4 + 2 * 3 + 2),
    ],
)
def test_the_threshold_of_a_split(tiles, end, cases, threshold):
    strips = Strips(1, read_tiles(tiles) if tiles else ())
    assert strips.equation(EndCases(frozenset(end), cases))[1] == threshold


def test_a_split_is_followed_to_the_last_cell_of_its_threshold():
    """With no cases it says that there is no tiling. The one way along is stuck at that cell."""
    strips, end = Strips(5, (Tile((((0, 0), (1, 1)),)),)), frozenset({(3, 1), (5, 1)})
    assert strips.equation(ends(end=end)) == ({(end, 0): 1}, 5)


def test_a_case_may_be_found_late():
    """The first tile leaves it open which case holds."""
    lone, other = [((1, 1),)], [((1, 2),)]
    strips = Strips(1, read_tiles("#"))
    assert "overlap" in reason(strips.equation, ends(lone, other))
    assert strips.equation(ends(lone)) == ({(frozenset(), 0): 1, (frozenset(), -1): -1}, 3)


def test_an_end_is_flipped_only_if_every_tile_may_be():
    high, low = frozenset({(1, 1), (1, 2)}), frozenset({(2, 1), (2, 2)})
    assert Strips(2, DOMINOES).standard(low) == Strips(2, DOMINOES).standard(high) == (high, 0)
    assert Strips(2, read_tiles("##,##/#.:fixed")).standard(low) == (low, 0)


@pytest.mark.parametrize("tiles", ["#", ".#/##:fixed,#", "..#/###:fixed,##", ELL])
def test_counts_of_strips(tiles):
    claim = strip(3, (1,), 0, tiles=tiles)
    assert [claim.term(n) for n in range(5)] == [plain(claim).term(n) for n in range(5)]


@pytest.mark.parametrize("extra", [-2, 0, 1, 2, 8])
def test_each_width_that_the_equations_do_not_reach_is_counted(extra, monkeypatch):
    claim, splits, steps, _ = RECURRENCES["3 by 2k"]
    claim = replace(claim, extra=extra, since=3, values=())
    enough = max(claim.strips.equation(splits[n])[1] - shift for n, shift, _ in steps)
    counted = set()
    monkeypatch.setattr(recurrences, "count", lambda _, __, width: counted.add(width) or 0)
    RecurrenceTheorem(claim, splits, steps)
    assert counted == set(range(2 + extra, max(enough, 7 + extra), 2))


@pytest.mark.parametrize("values", [((0, 2), (1, 1)), ((0, 0), (1, 1))])
def test_each_starting_value_is_checked(values):
    claim = replace(FIBONACCI, values=values)
    assert "wrong starting value at 0" in reason(RecurrenceTheorem, claim, [TWO_ROWS], ONCE)


def test_an_equation_is_named_by_an_integer():
    assert "not an integer" in reason(RecurrenceTheorem, FIBONACCI, [TWO_ROWS], [(False, 0, 1)])


def test_the_limits_on_strips(monkeypatch):
    strips, count = Strips(2, DOMINOES), recurrences.count.__wrapped__
    assert len(strips.columns(recurrences.MAX_WIDTH)) == 2 * recurrences.MAX_WIDTH
    for attempt, states in [
        (lambda: count(strips, frozenset(), 2), 2),
        (lambda: strips.equation(TWO_ROWS), 8),
    ]:
        monkeypatch.setattr(recurrences, "MAX_STATES", states)
        attempt()
        monkeypatch.setattr(recurrences, "MAX_STATES", states - 1)
        with pytest.raises(Undecided):
            attempt()


def test_the_limits_are_those_of_the_specification():
    page = " ".join((Path(__file__).parents[1] / "spec/for-all.md").read_text("utf-8").split())
    assert f"past {arithmetic.MAX_STEPS:,} steps" in page
    assert f", {recurrences.MAX_STATES:,} states" in page
    assert f"or {recurrences.MAX_WIDTH} columns" in page


# Plain data


def test_plain_data_is_plain_all_through():
    check_plain([(1, "a", None), frozenset({1.5}), N, TRUE])
    with pytest.raises(TypeError, match="not plain data"):
        check_plain([(iter([]),)])


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Family(("n",), N, N, iter([]), TRUE), "not plain data"),
        (lambda: family(1, 1, letters=["column"]), "stand for the cell"),
        (lambda: can(1, 2, tiles="#,##:1"), "any number"),
        (lambda: Strips(2, iter(DOMINOES)), "not plain data"),
        (lambda: Strips(2.0, DOMINOES), "has rows"),
        (lambda: Strips(2, read_tiles("#,##:1")), "any number"),
        (lambda: replace(FIBONACCI, values=iter([(0, 5)])), "not plain data"),
        (lambda: replace(FIBONACCI, stride=1.0), "are integers"),
        (lambda: replace(FIBONACCI, values=((0, 1.0),)), "are integers"),
        (lambda: replace(FIBONACCI, weights=()), "has a term n"),
        (lambda: replace(FIBONACCI, weights=(0, 1)), "has a term n"),
        (lambda: RecurrenceTheorem(FIBONACCI, [TWO_ROWS], iter(ONCE)), "not plain data"),
    ],
)
def test_what_would_mislead_the_kernel_cannot_be_made(make, words):
    with pytest.raises((TypeError, ValueError), match=words):
        make()
