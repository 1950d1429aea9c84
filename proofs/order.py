"""Lemma 0 for every region: sorting by `spec.rankings.comes_before` ranks any domino tiling."""

import z3

from proofs.logic import Goal, Term, Theorem
from proofs.shapes import any_cell, any_pair, disjoint
from spec.cells import Domino, is_domino, lies_on, precedes
from spec.rankings import comes_before

A, B, C = any_pair("a"), any_pair("b"), any_pair("c")


def sorts_before(one: Domino, i: Term, other: Domino, j: Term) -> Term:
    """The order of a stable sort, for dominoes at the indices i and j of a list."""
    return z3.Or(comes_before(one, other), z3.And(z3.Not(comes_before(other, one)), i < j))


def lemma_0() -> Theorem:
    p, q = any_cell("p"), any_cell("q")
    goal = Goal(
        "the southern or western neighbour comes first",
        given=[is_domino(A), is_domino(B), lies_on(A, p), lies_on(B, q), precedes(p, q)],
        crux=disjoint(A, B),
        then=comes_before(A, B),
    )
    return Theorem("lemma-0", [goal])


def sorting() -> Theorem:
    i, j, k = z3.Ints("i j k")
    dominoes = [is_domino(A), is_domino(B), is_domino(C)]
    goals = [
        Goal(
            "of two entries, exactly one goes first",
            given=dominoes,
            crux=i != j,
            then=sorts_before(A, i, B, j) != sorts_before(B, j, A, i),
        ),
        Goal(
            "the order is transitive",
            given=[is_domino(A), is_domino(C), sorts_before(A, i, B, j), sorts_before(B, j, C, k)],
            crux=is_domino(B),
            then=sorts_before(A, i, C, k),
        ),
        Goal(
            "with rows and columns from 1, disjoint dominoes never tie",
            given=[*dominoes, disjoint(A, B)],
            crux=z3.And([coordinate >= 1 for cell in (*A, *B) for coordinate in cell]),
            then=z3.Or(comes_before(A, B), comes_before(B, A)),
        ),
    ]
    return Theorem("sorting", goals)
