"""What a kernel with one small fault would get wrong about terms and formulas.

`python -m checks mutation` found the faults. It changes the kernel after this file is imported, so
terms are made inside the tests.
"""

import random
from itertools import product

import pytest

from tilecheck.kernel.for_all import arithmetic
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.terms import (
    FALSE,
    TRUE,
    Floor,
    Formula,
    NotLinear,
    Power,
    Term,
    all_of,
    letter,
    power,
    some_of,
    term,
)

solution = arithmetic.solution.__wrapped__  # which remembers nothing


def meets(formula, found):
    return formula.at({name: term(dict(found).get(name, 0)) for name in "xyz"}) == TRUE


def planted(chooser):
    """A few conditions that one chosen point meets, with little to spare."""
    names = "xyz"[: chooser.choice([2, 2, 2, 3])]
    offsets = [letter(name) - chooser.randint(-9, 9) for name in names]

    def zero():
        return sum(chooser.choice([-1, 1]) * chooser.randint(2, 11) * it for it in offsets)

    parts = [zero() + chooser.randint(0, 6) >= 0 for _ in range(chooser.randint(3, 5))]
    parts += [zero().equals(0) for _ in names[2:]]
    if chooser.random() < 0.3:
        ways = [zero() >= 5, zero().equals(3), all_of([zero() >= 0, zero() >= 1]), zero() >= 0]
        parts.append(some_of(chooser.sample(ways, 4)))
    return all_of(parts)


@pytest.mark.parametrize("seed", range(10))
def test_a_planted_solution_is_never_missed(seed):
    """To miss one would be to accept a false side condition."""
    chooser = random.Random(seed)
    for _ in range(40):
        found = solution(formula := planted(chooser))
        assert found is not None
        assert meets(formula, found)


def test_a_solution_on_the_very_edge_of_the_dark_shadow():
    x, y = letter("x") - 4, letter("y")
    formula = (5 * x - 3 * y >= -3) & (5 * x + 9 * y >= -3) & (6 * x + 8 * y <= 1)
    assert solution(formula) == (("x", 4), ("y", 0))


def test_each_way_of_a_choice_is_tried():
    x = letter("x")
    ways = [x.equals(1), x >= 3, x <= -2, (x >= 1) & (x <= 2), x.equals(-1)]
    for one, other, low in product(ways, ways, range(-3, 3)):
        formula = (one | other) & (x >= low) & (x <= low + 1)
        found = solution(formula)
        assert (found is not None) == any(meets(formula, {"x": n}) for n in (low, low + 1))
        assert found is None or meets(formula, found)


def test_equations_that_repeat_or_contradict_each_other():
    x, y = letter("x"), letter("y")
    for a, b, c in product(range(3), repeat=3):
        formula = (x + y).equals(a) & (2 * x + 2 * y).equals(2 * b) & (3 * y).equals(3 * c)
        assert solution(formula) == ((("x", a - c), ("y", c)) if a == b else None)


def test_an_equation_needs_whole_numbers_and_leaves_a_free_letter_at_zero():
    x, y = letter("x"), letter("y")
    assert solution((2 * x + 4 * y).equals(1)) is None
    assert solution((x + y).equals(3)) == (("x", 3), ("y", 0))


def test_the_work_is_the_same_from_release_to_release(monkeypatch):
    """The limit is in steps, so a slower search would send more proofs to review.

    A better search may lower this figure.
    """
    searches, chooser = [], random.Random(1)

    class Counted(arithmetic._Search):
        def __init__(self, atoms):
            super().__init__(atoms)
            searches.append(self)

    monkeypatch.setattr(arithmetic, "_Search", Counted)
    x, y, z = map(letter, "xyz")
    for _ in range(40):
        a, b, c, d = (chooser.randint(-3, 3) for _ in "abcd")
        sums = [a * x + b * y + c * z, d * x + y - z, x + a * z, y * b + 2 * z]
        solution(planted(chooser) & (x + y >= a))
        choices = [some_of(it >= chooser.randint(-2, 5) for it in sums[n:]) for n in (0, 2)]
        solution(all_of([*choices, *(it <= chooser.randint(-3, 2) for it in sums), sums[0] >= d]))
        ways = [sums[0].equals(a), (sums[1] >= b) & (sums[2] >= c), sums[3] >= d, sums[1] <= a]
        solution(all_of([some_of(ways), ~ways[2], ~ways[3], sums[0] >= b, sums[2] <= d]))
        for _ in range(2):
            rows = [sum(chooser.randint(-4, 4) * it for it in (x, y, z)) for _ in range(5)]
            solution(all_of(row >= chooser.randint(-4, 3) for row in rows))
        band = chooser.randint(2, 9) * x + chooser.randint(2, 9) * y
        solution(planted(chooser) & (band >= c) & (band <= c + d))
        thin = [chooser.randint(2, 13) * x + chooser.randint(-13, 13) * y for _ in range(2)]
        solution(all_of((it >= (n := chooser.randint(-13, 13))) & (it <= n + 3) for it in thin))
        solution((2 * band).equals(c))
    ways = ((x >= 5) & (y >= 5)) | (x >= 2)
    assert solution(ways & (x + y <= 3) & (x >= 0) & (y >= 0)) is not None
    assert sum(search.steps for search in searches) == 10895


def test_the_limit_on_steps_is_exact(monkeypatch):
    formula = letter("x") >= 1  # a step for the row, and one for each of two searches
    monkeypatch.setattr(arithmetic, "MAX_STEPS", 3)
    assert solution(formula) == (("x", 1),)
    monkeypatch.setattr(arithmetic, "MAX_STEPS", 2)
    with pytest.raises(Undecided):
        solution(formula)


def test_a_power_is_known_exactly_up_to_the_fifth():
    n = letter("n")
    for k in range(8):
        other = solution(n.equals(k) & ~power(3, n).equals(3**k))
        assert (other is None) == (k <= 5)


def test_equal_terms_are_made_alike():
    x, y = letter("x"), letter("y")
    assert x - x == x * 0 == term(0) == Term()
    assert 5 - x == Term(5, (("x", -1),))
    assert (4 * x + y + 9) // 4 == Term(2, (("x", 1), (Floor(y + 1, 4), 1)))
    assert y // 4 == Term(0, ((Floor(y, 4), 1),))
    assert (2 * y + 3) // 4 == (y + 1) // 2
    assert list(power(2, x).atoms()) == ["x", Power(2, "x")]


def test_equal_formulas_are_made_alike():
    a, b, c = (letter(name) >= 0 for name in "abc")
    assert (a & b) & c == Formula("all", parts=(a, b, c))
    assert a & TRUE == a | FALSE == a
    assert (a & FALSE, a | TRUE) == (FALSE, TRUE)


def test_the_limits_of_a_term():
    x = letter("x")
    assert power(2, x + 1000) == power(2, x) * 2**1000
    assert power(2, term(-1000)) == term(0)
    assert Term(0, ((Floor(x, 1), 1),)).at({}) == x
    for base, exponent in [(1, x), (2, x + 1001), (2, x - 1001), (2, x * -1), (2, x + letter("y"))]:
        with pytest.raises(NotLinear):
            power(base, exponent)
    for divisor in (0, -2):
        with pytest.raises(NotLinear):
            x // divisor


@pytest.mark.parametrize(
    "make",
    [
        lambda: Term(0.5, (("x", 1),)),
        lambda: Term(0, (("x", 0.5),)),
        lambda: Term(0, [("x", 1)]),
        lambda: Term(0, ((Floor(3, 2), 1),)),
        lambda: Term(0, ((Floor(letter("x"), 2.0), 1),)),
        lambda: Term(0, ((Power(2, 3), 1),)),
        lambda: Term(0, ((Power(2.0, "x"), 1),)),
        lambda: Term(0, ((Power(1, "x"), 1),)),
        lambda: Formula("all", parts=iter([FALSE])),
    ],
)
def test_malformed_terms_and_formulas_cannot_be_made(make):
    with pytest.raises(TypeError):
        make()


def test_a_formula_says_why_it_is_no_truth_value():
    with pytest.raises(TypeError, match="neither true nor false"):
        bool(TRUE)
