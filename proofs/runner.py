"""Puts three questions to z3 about every goal. Any answer but the expected one is a failure."""

from collections.abc import Sequence

import z3

from proofs.logic import Goal, Term, Theorem

SECONDS = 60  # for each question; after that z3 answers `unknown`


def ask(formulas: Sequence[Term]) -> str:
    solver = z3.Solver()
    solver.set(timeout=int(1000 * SECONDS))
    solver.add(*formulas)
    return str(solver.check())


def faults_of(goal: Goal) -> list[str]:
    denial = z3.Not(goal.then)
    questions = [
        ("the negation", [goal.crux, denial], "unsat"),
        ("the hypotheses", [goal.crux], "sat"),
        ("the negation of the broken version", [goal.weakened, denial], "sat"),
    ]
    return [
        f"{goal.label}: {subject} came out {answer}, not {expected}"
        for subject, formulas, expected in questions
        if (answer := ask([*goal.given, *formulas])) != expected
    ]


def faults(theorem: Theorem) -> list[str]:
    if not theorem.goals:
        return ["it has no goals"]
    return [fault for goal in theorem.goals for fault in faults_of(goal)]


def run(theorems: Sequence[Theorem]) -> int:
    """Print a line for each theorem, and return the exit status."""
    proved = 0
    for theorem in theorems:
        found = faults(theorem)
        proved += not found
        print("FAILED" if found else "proved", theorem.name, flush=True)
        for fault in found:
            print(f"  {fault}")
    goals = sum(len(theorem.goals) for theorem in theorems)
    print(f"z3 {z3.get_version_string()} proved {proved} of {len(theorems)} ({goals} goals)")
    return 0 if proved == len(theorems) else 1
