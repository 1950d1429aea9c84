"""Claims in their normal form, the two ways for equations to clash, and what tiles can cover.

The expected results come from the definitions, by trying every small case.
"""

from fractions import Fraction
from itertools import combinations_with_replacement, product

import pytest

from linear_systems import combined, has_a_real_solution, systems
from sample_proofs import CHESS, NO, mark, question
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.grading.language.terms import compare, congruent, number, term
from tilecheck.grading.proofs import measures
from tilecheck.grading.proofs.claims import (
    ALL,
    TILES,
    Claim,
    claim_of,
    equals,
    measures_in,
    on_cells,
    on_one_tile,
    total_of,
)
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.grading.proofs.linear import Row, clash_in_remainder, clash_in_size
from tilecheck.grading.proofs.measures import Measure, Site, Sort
from tilecheck.grading.proofs.values import SIGNS, value
from tilecheck.kernel.position import Position
from tilecheck.kernel.weights import check_weights

TOP = Measure(((1, frozenset({(1, 1), (1, 2)})),))
SIGNED = Measure(((3, frozenset({(1, 1), (2, 1)})), (-1, frozenset({(1, 2)}))))
X, Y = TILES, total_of(TOP)
FLAT = term("group", frozenset({(0, "horizontal")}))


def tree(it):
    """From nested tuples such as ("+", X, 1)."""
    if type(it) is tuple:
        return term(it[0], *map(tree, it[1:]))
    return number(it) if type(it) is int else it


def is_met(left, sign, total, modulus=0):
    return SIGNS[sign]((left - total) % modulus if modulus else left - total, 0)


SUMS = [
    X,
    ("+", X, Y),
    ("-", ("*", 2, X), ("-", Y, 3)),
    ("+", ("*", X, 3), X),
    ("-", ("/", X, 2), ("/", Y, 3)),
    ("+", ("-", X, X), ("+", Y, ("/", 1, 2))),
]
CONDITIONS = [
    *[("compare", sign, left, right) for sign in SIGNS for left in SUMS for right in (2, Y)],
    *[("congruent", left, right, m) for left in SUMS for right in (1, Y) for m in (1, 2, 3)],
    *[("compare", sign, ("mod", X, 3), r) for sign in "=≠" for r in (0, 1, 2, ("/", 5, 2))],
    *[("integer", left) for left in SUMS],
]


@pytest.mark.parametrize("denials", [0, 1, 2])
def test_a_claim_is_true_just_when_its_condition_is(denials):
    for condition in map(tree, CONDITIONS):
        for _ in range(denials):
            condition = term("not", condition)
        form, sign, total, modulus = claim_of(condition)
        assert sign in ("=", "≥", "≠")
        assert all(type(factor) is int and factor for _, factor in form)
        for x, y in product(range(7), range(-1, 4)):
            given = {X: x, Y: y}
            left = sum(factor * given[leaf] for leaf, factor in form)
            assert is_met(left, sign, total, modulus) == value(condition, given.get), condition


@pytest.mark.parametrize(
    ("condition", "claim"),
    [
        (("compare", "=", X, 5), Claim(((X, 1),), "=", 5)),
        (("compare", "≠", X, 5), Claim(((X, 1),), "≠", 5)),
        (("compare", "=", X, ("fixed", Fraction(4))), Claim(((X, 1),), "=", 4)),
        (("not", ("congruent", X, 0, 2)), Claim(((X, 1),), "=", 1, 2)),
        (("not", ("congruent", X, 0, 3)), Claim(((X, 1),), "≠", 0, 3)),
        (("not", ("integer", X)), Claim(((X, 1),), "≠", 0, 1)),
        (("integer", ("/", X, 2)), Claim(((X, 1),), "=", 0, 2)),
        (("or", ("integer", X), ("integer", Y)), None),
        (("and", ("integer", X), ("integer", Y)), None),
    ],
)
def test_the_normal_form(condition, claim):
    assert claim_of(tree(condition)) == claim


@pytest.mark.parametrize(
    ("sign", "left", "right", "words"),
    [
        ("=", ("*", X, Y), 1, "added, subtracted and scaled"),
        ("=", ("/", 2, X), 1, "added, subtracted and scaled"),
        ("=", ("^", X, 2), 1, "added, subtracted and scaled"),
        ("≥", ("mod", X, 3), 1, "added, subtracted and scaled"),
        ("=", ("mod", X, 3), 3, "from 0 to 2"),
        ("≠", ("mod", X, 3), 4, "from 0 to 2"),
        ("=", ("mod", X, 3), -1, "from 0 to 2"),
        ("=", ("mod", X, 3), Y, "not clear"),
        ("=", ("variable", "a"), X, "not clear"),
    ],
)
def test_what_has_no_normal_form_is_not_understood(sign, left, right, words):
    with pytest.raises(Flaw, match=words) as raised:
        claim_of(tree(("compare", sign, left, right)))
    assert raised.value.finding.verdict == "not understood"


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("So n mod 2 = 1.", "correct"),
        ("So n mod 2 = 3.", "not understood"),
        ("The number of black cells mod 2 ≠ 2.", "not understood"),
    ],
)
def test_a_remainder_is_less_than_its_modulus(line, verdict):
    facts = "Every tile covers 1 or 3 black cells.\nThe board has 36 cells and 18 black cells.\n"
    text = f"{CHESS}{facts}Let n be the number of tiles.\n{line}\n{NO}"
    marked = mark(("6x6", "", "T4"), text)
    assert marked.lines[4].verdict == verdict
    assert ("from 0 to 1." in marked.lines[4].message) == (verdict != "correct")


def test_a_plain_equation():
    assert equals(Y, 4) == claim_of(compare("=", Y, number(4)))


def test_the_measures_in_some_terms_come_once_and_in_order():
    chosen = term("sum", compare("=", term("measure", SIGNED), number(1)), TOP)
    assert measures_in(chosen, X, Y) == (TOP, SIGNED)
    assert measures_in(term("measure", SIGNED), Y) == (SIGNED, TOP)


@pytest.mark.parametrize(
    ("part", "flat", "upright"),
    [
        (X, 1, 1),
        (Y, 2, 1),
        (total_of(SIGNED), 2, 6),
        (FLAT, True, False),
        (term("measure", SIGNED), 2, 6),
        (term("sum", FLAT, None), 1, 0),
        (term("sum", term("not", FLAT), SIGNED), 0, 6),
        (term("sum", congruent(term("measure", TOP), 1, 2), None), 0, 1),
    ],
)
def test_what_one_tile_adds(part, flat, upright):
    sorts = Sort((0, "horizontal"), (2, 2)), Sort((0, "vertical"), (1, 6))
    assert [on_one_tile(part, sort, (TOP, SIGNED)) for sort in sorts] == [flat, upright]


def test_totals_over_some_cells():
    cells = frozenset({(1, 1), (1, 2), (2, 1), (5, 5)})
    assert on_cells(cells, term("+", total_of(SIGNED), term("fixed", 10))) == 3 + 3 - 1 + 10


@pytest.mark.parametrize("part", [X, term("cells"), term("variable", "a"), term("on", ALL, TOP)])
def test_cells_alone_give_no_other_number(part):
    with pytest.raises(Flaw, match="not clear"):
        on_cells(frozenset({(1, 1)}), part)


@pytest.mark.parametrize("part", [term("fixed", 3), term("variable", "a")])
def test_nor_does_one_tile(part):
    with pytest.raises(Flaw, match="not clear"):
        on_one_tile(part, Sort((0, ""), ()), ())


def test_a_clash_in_size_is_found_just_when_there_is_one():
    for rows, solved in systems(1, 500):
        y = clash_in_size.__wrapped__(rows)
        if y is None:
            assert solved or len(rows[0].coefficients) > 3 or has_a_real_solution(rows), rows
            continue
        *left, total = combined(y, rows)
        assert max(left, default=0) <= 0 < total, rows
        assert all(each >= 0 for each, row in zip(y, rows, strict=True) if row.at_least)
        assert not any(each for each, row in zip(y, rows, strict=True) if row.modulus)


def test_a_clash_in_remainder_is_found_whenever_a_small_modulus_shows_one():
    for rows, solved in systems(2, 500):
        y = clash_in_remainder.__wrapped__(rows)
        if y is None:
            exact = [row for row in rows if not row.at_least]
            for m in () if solved else (2, 3):
                kept = [row for row in exact if row.modulus % m == 0]
                assert any(
                    all((sum(map(int.__mul__, r.coefficients, x)) - r.total) % m == 0 for r in kept)
                    for x in product(range(m), repeat=len(rows[0].coefficients))
                ), rows
            continue
        *left, total = combined(y, rows)
        assert total % 1, rows
        assert not any(each % 1 for each in left), rows
        assert not any(each * row.modulus % 1 for each, row in zip(y, rows, strict=True))
        assert not any(each for each, row in zip(y, rows, strict=True) if row.at_least)


def test_the_multipliers_are_the_plain_ones():
    """x = 1 and y = 1, so x + y is not 5. And x = 1 has no part in 2y = 1."""
    rows = Row((2, 0), 2), Row((0, 3), 3), Row((1, 1), 5)
    assert clash_in_size(rows) == (Fraction(-1, 2), Fraction(-1, 3), 1)
    assert clash_in_remainder((Row((1, 0), 1), Row((0, 2), 1))) == (0, Fraction(1, 2))
    assert clash_in_remainder((Row((-2,), 1),)) == (Fraction(1, 2),)
    assert clash_in_size((Row((1,), -1),)) == (-1,)
    assert clash_in_remainder((Row((2,), 1),)) == (Fraction(1, 2),)


def site_of(board, tiles="domino", remove=""):
    asked = question(board, remove, tiles)
    return Site(asked.board.cells, asked.tiles)


def where(site, test):
    return Measure(((1, frozenset(cell for cell in site.region if test(*cell))),))


@pytest.mark.parametrize(
    ("cells", "direction"),
    [
        ([(3, 3)], ""),
        ([(3, 3), (3, 4)], "horizontal"),
        ([(3, 3), (4, 3)], "vertical"),
        ([(3, 3), (4, 3), (4, 2)], ""),
        ([(3, 3), (4, 1), (4, 2), (4, 3)], "horizontal"),
        ([(3, 3), (4, 3), (5, 3), (3, 4)], "vertical"),
    ],
)
def test_a_tile_lies_along_its_longer_side(cells, direction):
    assert measures.group_of(7, tuple(cells)) == (7, direction)


def test_measures_are_the_same_whatever_they_are_called():
    assert Measure(TOP.classes, "red cell", is_marking=True) == TOP
    assert not TOP.is_marking


def test_what_tiles_do_cover_and_what_their_size_allows():
    region = site_of("2x3").region
    bar, dot = ((0, 0), (0, 1), (0, 2)), ((0, 0),)
    site = Site(region, (*DOMINOES, Tile((dot,), 0), Tile((bar,), 1)))
    groups = {(0, "horizontal"): 2, (0, "vertical"): 2, (2, "horizontal"): 3}
    assert measures.groups_of.__wrapped__(site.tiles) == tuple(groups)

    def covered(cells):
        return TOP.total(frozenset(cells)), SIGNED.total(frozenset(cells))

    runs = [
        (group, tuple((r + i * down, c + i * (not down)) for i in range(size)))
        for group, size in groups.items()
        for down in [group[1] == "vertical"]
        for r, c in region
    ]
    fitting = {cells: Sort(group, covered(cells)) for group, cells in runs if region >= {*cells}}
    real = measures.real_sorts.__wrapped__(site, (TOP, SIGNED))
    assert set(real) == set(fitting.values())
    assert all(fitting[cells] == sort for sort, cells in real.items())

    thinkable = {
        Sort(group, tuple(map(sum, zip(*[covered([cell]) for cell in cells], strict=True))))
        for group, size in groups.items()
        for cells in combinations_with_replacement(region, size)
    }
    assert sorted(measures.thinkable_sorts.__wrapped__(site, (TOP, SIGNED))) == sorted(thinkable)


def test_no_tiles_cover_nothing():
    assert measures.thinkable_sorts.__wrapped__(Site(site_of("2x2").region, ()), (TOP,)) == ()


@pytest.mark.parametrize(
    ("find", "sorts"), [(measures.real_sorts, 5), (measures.thinkable_sorts, 6)]
)
def test_the_limit_on_sorts(monkeypatch, find, sorts):
    """A domino has 0, 1 or 2 of the two cells, but only a horizontal one can really have both."""
    monkeypatch.setattr(measures, "MAX_SORTS", sorts)
    assert len(find.__wrapped__(site_of("2x3"), (TOP,))) == sorts
    monkeypatch.setattr(measures, "MAX_SORTS", sorts - 1)
    with pytest.raises(Beyond):
        find.__wrapped__(site_of("2x3"), (TOP,))


@pytest.mark.parametrize(("weights", "limit", "passes"), [(20, 40, True), (21, 44, False)])
def test_the_limit_on_the_work_of_adding_up_weights(monkeypatch, weights, limit, passes):
    """Two of n weights in a row have 2n - 1 sums, and it takes n * n steps to find them."""
    site = Site(site_of(f"1x{weights}").region, (Tile((((0, 0), (0, 1)),)),))
    by_column = Measure(tuple((cell[1], frozenset({cell})) for cell in site.region))
    monkeypatch.setattr(measures, "MAX_SORTS", limit)
    if passes:
        assert len(measures.thinkable_sorts.__wrapped__(site, (by_column,))) == 2 * weights - 1
    else:
        with pytest.raises(Beyond):
            measures.thinkable_sorts.__wrapped__(site, (by_column,))


@pytest.mark.parametrize(
    ("board", "tiles", "remove", "coloured", "shows"),
    [
        ("3x3", "domino", "", False, "remainder"),
        ("4x4", "domino", "", True, None),
        ("4x4", "domino", "a4,d1", False, None),
        ("4x4", "domino", "a4,d1", True, "size"),
        ("6x6", "T4", "", False, None),
        ("6x6", "T4", "", True, "remainder"),
        ("2x3", "domino:2", "", False, "size"),
        ("2x3", "domino:3", "", False, None),
        ("2x4", "L3:1,domino", "", False, "remainder"),
        ("2x4", "domino,L3:2", "", False, None),
        ("2x4", "domino:1,L3:2", "", False, None),
        ("2x4", "T4:1,L4:1", "", True, "remainder"),
        ("2x3", "I4", "", False, "size"),
    ],
)
def test_a_count_that_works_gives_weights_for_the_kernel(board, tiles, remove, coloured, shows):
    site = site_of(board, tiles, remove)
    black = where(site, lambda row, column: (row + column) % 2 == 0)
    weights = measures.weights_from.__wrapped__(site, (black,) * coloured)
    assert (weights and ("remainder" if weights.modulus else "size")) == shows
    if weights:
        check_weights(Position(*site), weights)


def test_a_count_that_clashes_in_size_alone():
    """Three tiles, each on one corner at most, cannot cover four corners."""
    site = site_of("3x3", "L3")
    corners = where(site, lambda row, column: row != 2 != column)
    check_weights(Position(*site), measures.weights_from.__wrapped__(site, (corners,)))


@pytest.mark.parametrize(("length", "dots"), [(2, 0), (2, 1), (3, 0), (3, 1)])
def test_a_kind_that_is_used_up_cannot_help(length, dots):
    site = Site(site_of(f"1x{length}").region, (*DOMINOES, Tile((((0, 0),),), dots)))
    assert bool(measures.weights_from.__wrapped__(site, ())) == (length - dots) % 2
