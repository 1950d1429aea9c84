"""Proof by cases: a tiling covers a given cell somehow, so refute each way."""

from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import (
    Case,
    Cases,
    Crossings,
    Refutation,
    Same,
    Uncrossed,
    Weights,
)
from tilecheck.kernel.fault_lines import check_fault_line
from tilecheck.kernel.position import Position, check_integer
from tilecheck.kernel.repeats import Repeats
from tilecheck.kernel.weights import check_weights


def check_refutation(position: Position, refutation: Refutation) -> None:
    """Accept when every branch of the tree ends in weights, a dead end, a fault line or a repeat.

    The walk keeps its own stack, so a tree may be as deep as the board is large. Whenever a step
    is checked, `position` is the start with the cases in `laid` laid on it, and those are
    exactly the cases on the way from the root to that step.
    """
    _check_tree(refutation)
    repeats = Repeats(position, refutation)
    laid: list[Case] = []
    todo = [(0, case) for case in _check_step(position, refutation, 0)]  # each with its depth
    while todo:
        depth, case = todo.pop()
        while len(laid) > depth:  # forget what the finished branch supposed
            done = laid.pop()
            position.lift(done.kind, done.placement)
        position.lay(case.kind, case.placement)
        laid.append(case)
        repeats.meet(case.then, position)
        todo += [(depth + 1, inner) for inner in _check_step(position, refutation, case.then)]
    repeats.check()


def _check_tree(refutation: Refutation) -> None:
    """Accept when the cases lead from step 0 to each other step once, so none leans on itself."""
    steps = refutation.steps
    if not steps:
        raise Rejected(None, "has no steps")
    unused = set(range(1, len(steps)))
    reached = [steps[0]]
    for step in reached:  # the list grows as it is walked
        if isinstance(step, Cases):
            for case in step.cases:
                check_integer(case.then, "step number", step.cell)
                if case.then not in unused:
                    fault = "is already in use" if 0 <= case.then < len(steps) else "does not exist"
                    raise Rejected(step.cell, f"has a case for step {case.then}, which {fault}")
                unused.remove(case.then)
                reached.append(steps[case.then])
    if unused:
        raise Rejected(None, f"has no case that leads to step {min(unused)}")


def _check_step(position: Position, refutation: Refutation, number: int) -> tuple[Case, ...]:
    """Check one step, and return the cases that it leaves open, last first."""
    step = refutation.steps[number]
    if isinstance(step, Same):  # checked by `Repeats`, once both positions have been met
        return ()
    try:
        if isinstance(step, Weights):
            check_weights(position, step)
            return ()
        if isinstance(step, Uncrossed | Crossings):
            check_fault_line(position, step)
            return ()
        _check_cases(position, step)
        return step.cases[::-1]
    except Rejected as fault:
        if len(refutation.steps) == 1:
            raise
        raise Rejected(fault.cell, f"{fault.reason} (step {number})") from None


def _check_cases(position: Position, step: Cases) -> None:
    """Accept when the cases are exactly the ways to cover the cell, each listed once.

    The comparison lets 1.0 pass for 1, but each case must get past `lay` later on.
    """
    position.check_bare(step.cell)
    missing = {
        (kind, placement)
        for kind in range(len(position.tiles))
        for placement in position.placements(kind, [step.cell])
    }
    for case in step.cases:
        way = (case.kind, tuple(sorted(case.placement)))
        if way not in missing:
            tile = position.name(*way)
            raise Rejected(step.cell, f"has a case for {tile}, which is impossible or repeated")
        missing.remove(way)
    if missing:
        tile = position.name(*min(missing))
        raise Rejected(step.cell, f"can be covered by {tile}, a case that is missing")
