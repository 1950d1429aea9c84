"""Proof by cases: a tiling covers a given cell somehow, so refute each way."""

from tilecheck.board.cells import spell
from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Case, Cases, Refutation, Weights
from tilecheck.kernel.position import Position, check_integer
from tilecheck.kernel.weights import check_weights


def check_refutation(position: Position, refutation: Refutation) -> None:
    """Accept when every branch of the tree ends in weights or in a dead end.

    The walk keeps its own stack, so a tree may be as deep as the board is large.
    """
    steps = refutation.steps
    if not steps:
        raise Rejected(None, "the refutation has no steps")
    unused = set(range(1, len(steps)))
    laid: list[Case] = []  # what the current step may suppose
    todo: list[tuple[int, int, Case]] = []  # open cases: (depth, the step that lists it, case)
    number = 0
    try:
        while True:
            step = steps[number]
            if isinstance(step, Weights):
                check_weights(position, step)
            else:
                _check_cases(position, step)
                for case in step.cases:
                    check_integer(case.then, "step number")
                    if case.then not in unused:  # so no step can lean on itself
                        fault = f"has a case for step {case.then}, which is missing or used twice"
                        raise Rejected(step.cell, fault)
                    unused.remove(case.then)
                todo.extend((len(laid), number, case) for case in reversed(step.cases))
            if not todo:
                break
            depth, number, case = todo.pop()
            while len(laid) > depth:  # forget what the finished branch supposed
                done = laid.pop()
                position.lift(done.kind, done.placement)
            position.lay(case.kind, case.placement)
            laid.append(case)
            number = case.then
    except Rejected as fault:
        if len(steps) == 1:
            raise
        raise Rejected(fault.cell, f"{fault.reason} (step {number})") from None
    if unused:
        raise Rejected(None, f"no case leads to step {min(unused)}")


def _check_cases(position: Position, step: Cases) -> None:
    """Accept when the cases are exactly the ways to cover the cell, each listed once."""
    position.check_bare(step.cell)
    missing = {
        (kind, placement)
        for kind in range(len(position.tiles))
        for placement in position.placements(kind, [step.cell])
    }
    for case in step.cases:
        way = (case.kind, tuple(sorted(case.placement)))
        if way not in missing:
            shape = spell(*case.placement[:12]) or "an empty tile"
            raise Rejected(step.cell, f"has a case for {shape}, which is impossible or repeated")
        missing.remove(way)
    if missing:
        _, placement = min(missing)
        raise Rejected(step.cell, f"can be covered by {spell(*placement)}, a case that is missing")
