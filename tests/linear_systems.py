"""Small systems of equations, and a second way to tell whether they have a solution."""

import random

from tilecheck.grading.proofs.linear import Row


def systems(seed, count):
    """Each has a solution in whole numbers from 0 up, unless it comes with False."""
    rng = random.Random(seed)
    for _ in range(count):
        x, rows = [rng.randrange(3) for _ in range(rng.randrange(5))], []
        solved = rng.random() < 0.4
        for _ in range(rng.randrange(1, 6)):
            row = tuple(rng.randrange(-3, 5) for _ in x)
            at_least, modulus = rng.choice([(False, 0)] * 3 + [(True, 0), (False, 2), (False, 6)])
            total = sum(map(int.__mul__, row, x)) - rng.randrange(3) * (at_least + modulus)
            rows.append(Row(row, total + (not solved) * rng.randrange(-2, 3), at_least, modulus))
        yield tuple(rows), solved


def combined(y, rows):
    columns = zip(*[(*row.coefficients, row.total) for row in rows], strict=True)
    return [sum(a * b for a, b in zip(y, column, strict=True)) for column in columns]


def has_a_real_solution(rows):
    """By the elimination of Fourier and Motzkin, on inequalities a.x >= b."""
    size = len(rows[0].coefficients)
    lines = {(*[int(i == j) for j in range(size)], 0) for i in range(size)}
    for row in (row for row in rows if not row.modulus):
        for sign in (1,) if row.at_least else (1, -1):
            lines.add(tuple(sign * a for a in (*row.coefficients, row.total)))
    for _ in range(size):
        pairs = [(p, q) for p in lines for q in lines if p[0] > 0 > q[0]]
        lines = {line[1:] for line in lines if not line[0]} | {
            tuple(b * p[0] - a * q[0] for a, b in zip(p[1:], q[1:], strict=True)) for p, q in pairs
        }
    return all(total <= 0 for (total,) in lines)
