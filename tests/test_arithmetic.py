"""The kernel's own arithmetic for claims about every size, against brute force and z3."""

import random
from collections import Counter
from itertools import product

import pytest
import z3

from tilecheck.kernel.for_all import arithmetic
from tilecheck.kernel.for_all.terms import TRUE, NotLinear, Term, all_of, letter, power, term

NAMES = "xyz"


def random_term(chooser, depth=2):
    """The same sum three times: for the kernel, for z3, and as a function."""
    constant, factors = (
        chooser.randint(-9, 9),
        chooser.choices([0, 0, 1, 1, -1, 2, -2, 3, 5, -7], k=3),
    )

    def made(values):
        return sum(
            (value * factor for value, factor in zip(values, factors, strict=True)), constant
        )

    ours, theirs = made(map(letter, NAMES)), made(map(z3.Int, NAMES))
    if not depth or chooser.random() < 0.6:
        return ours, theirs, made
    inner, for_z3, value = random_term(chooser, depth - 1)
    k = chooser.randint(1, 6)
    if chooser.random() < 0.5:
        return ours + inner // k, theirs + for_z3 / k, lambda at: made(at) + value(at) // k
    return inner % k - 1, for_z3 % k - 1, lambda at: value(at) % k - 1


def random_formula(chooser, depth):
    if not depth:
        ours, theirs, value = random_term(chooser)
        if chooser.random() < 0.3:
            return ours.equals(0), theirs == 0, lambda at: value(at) == 0
        return ours >= 0, theirs >= 0, lambda at: value(at) >= 0
    (a, za, fa), (b, zb, fb) = (random_formula(chooser, chooser.randrange(depth)) for _ in "ab")
    return chooser.choice(
        [
            (a & b, z3.And(za, zb), lambda at: fa(at) and fb(at)),
            (a & ~b, z3.And(za, z3.Not(zb)), lambda at: fa(at) and not fb(at)),
            (a | b, z3.Or(za, zb), lambda at: fa(at) or fb(at)),
        ]
    )


def test_solutions_are_real_and_z3_finds_none_where_the_kernel_does_not():
    chooser, seen = random.Random(7), Counter()
    for _ in range(400):
        parts = [
            random_formula(chooser, chooser.randint(0, 2)) for _ in range(chooser.randint(2, 5))
        ]
        try:
            found = arithmetic.solution(all_of(ours for ours, _, _ in parts))
        except arithmetic.Undecided:
            seen["undecided"] += 1
            continue
        seen[found is None] += 1
        if found is None:
            solver = z3.Solver()
            solver.set(rlimit=300_000)
            assert solver.check(*(theirs for _, theirs, _ in parts)) != z3.sat
        else:
            at = [dict(found).get(name, 0) for name in NAMES]
            assert all(holds(at) for _, _, holds in parts)
    assert min(seen[True], seen[False]) > 60 > 8 > seen["undecided"]


def test_thin_regions_agree_with_brute_force():
    """These have rational points and few integer ones, so they need the dark shadow and more."""
    chooser, x, y, empty = random.Random(8), letter("x"), letter("y"), 0
    for _ in range(600):
        bands = [[chooser.randint(-13, 13) for _ in "abc"] + [chooser.randint(1, 9)] for _ in "ab"]
        box = all_of([x >= -12, x <= 12, y >= -12, y <= 12])
        formula = all_of((a * x + b * y >= c) & (a * x + b * y <= c + w) for a, b, c, w in bands)
        points = product(range(-12, 13), repeat=2)
        some = any(all(c <= a * p + b * q <= c + w for a, b, c, w in bands) for p, q in points)
        assert (arithmetic.solution(box & formula) is not None) == some
        empty += not some
    assert 100 < empty < 500


def test_terms_have_the_values_that_python_gives():
    chooser = random.Random(9)
    for _ in range(300):
        ours, _, value = random_term(chooser)
        at = [chooser.randint(-20, 20) for _ in NAMES]
        assert ours.at(dict(zip(NAMES, map(term, at), strict=True))) == Term(value(at))


def test_powers():
    n = letter("n")
    for shift, k in product(range(-3, 4), range(3, 12)):
        assert power(2, n + shift).at({"n": term(k)}) == Term(2 ** (k + shift))
        assert arithmetic.solution(n.equals(k) & power(3, n).equals(3**k)) is not None
    assert arithmetic.solution((n >= 1) & (power(2, n) % 2).equals(1)) is None
    assert arithmetic.solution((power(2, n) % 2).equals(1)) is not None
    with pytest.raises(NotLinear):
        power(2, 2 * n)


def test_a_formula_is_no_truth_value_and_a_term_has_no_floats():
    with pytest.raises(TypeError):
        bool(TRUE)
    with pytest.raises(TypeError):
        letter("n") * 0.5
