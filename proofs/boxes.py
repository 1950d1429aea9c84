"""Kingdomino's boxes: one step gives every solution of 2p² - q² = 1 in positive integers."""

import z3

from proofs.logic import Goal, Term, Theorem

P, Q = z3.Ints("p q")


def solves(p: Term, q: Term) -> Term:
    return 2 * p * p - q * q == 1


def onwards(p: Term, q: Term) -> tuple[Term, Term]:
    return 3 * p + 2 * q, 4 * p + 3 * q


def backwards(p: Term, q: Term) -> tuple[Term, Term]:
    return 3 * p - 2 * q, 3 * q - 4 * p


def box_step() -> Theorem:
    p, q = onwards(P, Q)
    goal = Goal(
        "the step gives a larger solution",
        given=[P > 0, Q > 0],
        crux=solves(P, Q),
        then=z3.And(solves(p, q), p > P, q > 0),
    )
    return Theorem("box-step", [goal])


def box_descent() -> Theorem:
    p, q = backwards(P, Q)
    again = onwards(p, q)
    goals = [
        Goal("the least solution is (1, 1)", given=[P == 1, solves(P, Q)], crux=Q > 0, then=Q == 1),
        Goal(
            "any other is one step on from a smaller one",
            given=[Q > 0, solves(P, Q)],
            crux=P > 1,
            weakened=P > 0,
            then=z3.And(solves(p, q), p > 0, q > 0, p < P, again[0] == P, again[1] == Q),
        ),
    ]
    return Theorem("box-descent", goals)
