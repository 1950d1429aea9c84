"""Backtrack along a sweep for a fault-free tiling. A failed search has written its own proof."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from tilecheck.engines.bits import lowest
from tilecheck.engines.clock import Effort
from tilecheck.engines.covering.course import Course, Step
from tilecheck.engines.covering.sweep import Laid
from tilecheck.kernel import Case, Cases, Refutation, Same, Uncrossed, Weights
from tilecheck.kernel import Step as ProofStep

State = tuple[int, int, int, int]  # the first bare place, the window, the stock, the lines crossed


@dataclass
class _Split:
    number: int
    state: State
    untried: Iterator[Step]
    cases: list[Case] = field(default_factory=list)


def find_tiling_or_proof(course: Course, effort: Effort) -> list[Laid] | Refutation:
    """The course must have the tiles' own counts. Each step of the proof costs a unit of effort."""
    sweep, size, overdue = course.sweep, len(course.steps), [0]
    for due in course.due:
        overdue.append(overdue[-1] | due)
    crossable = 0
    for options in course.steps:
        for step in options:
            crossable |= step.lines
    overdue[0] = overdue[-1] & ~crossable
    proof: list[ProofStep] = []
    seen: dict[State, int] = {}
    stack: list[_Split] = []
    state = (0, 0, sweep.stock, 0)
    while True:
        effort.spend(1)
        place, window, stock, crossed = state
        if missed := overdue[place] & ~crossed:
            proof.append(Uncrossed(course.lines[lowest(missed)]))
        elif place == size and not stock:
            return [(split.cases[-1].kind, split.cases[-1].placement) for split in stack]
        elif place == size:
            left = next(kind for kind, bits in enumerate(sweep.field) if stock & bits)
            proof.append(Weights((), kinds=((left, -1),)))
        elif state in seen:
            proof.append(Same(seen[state]))
        else:
            able = [
                step
                for step in course.steps[place]
                if not step.cells & window and all(stock & bits for bits, _ in step.needs)
            ]
            able.sort(key=lambda step: not step.lines & ~crossed)  # new lines first
            seen[state] = len(proof)
            stack.append(_Split(len(proof), state, iter(able)))
            proof.append(Cases(sweep.cell(place)))
        while stack and (chosen := next(stack[-1].untried, None)) is None:
            split = stack.pop()
            proof[split.number] = Cases(sweep.cell(split.state[0]), tuple(split.cases))
        if not stack or chosen is None:
            return Refutation(tuple(proof))
        place, window, stock, crossed = stack[-1].state
        kind, placement = course.laid(place, chosen)
        stack[-1].cases.append(Case(placement, len(proof), kind))
        covered = lowest(~(window := window | chosen.cells))
        stock -= sum(amount for _, amount in chosen.needs)
        state = (place + covered, window >> covered, stock, crossed | chosen.lines)
