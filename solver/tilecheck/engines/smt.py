"""The z3 engine: ask for a tiling, and failing that for weights that rule one out."""

import math
from fractions import Fraction

import z3

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.grid import Board, in_reading_order
from tilecheck.engines import encoding
from tilecheck.engines.clock import Clock
from tilecheck.errors import InternalFault, TooLarge
from tilecheck.kernel import Weights

MAX_MEGABYTES = 4096  # the simplex tableau fills in, and would take all the memory there is
_LONGEST_TIMEOUT = 2**31  # milliseconds; z3 keeps them in 32 bits


def find_tiling_or_weights(board: Board, clock: Clock) -> list[Placement] | Weights:
    if (model := _solve(encoding.tiling_smtlib(board), clock)) is not None:
        dominoes = encoding.possible_dominoes(board)
        return [domino for domino in dominoes if model.get(encoding.domino_variable(domino))]
    if (model := _solve(encoding.weights_smtlib(board), clock)) is None:
        raise InternalFault("z3 found neither a tiling nor weights")
    scale = math.lcm(*(value.denominator for value in model.values()))
    classes: dict[int, list[Cell]] = {}
    for cell in in_reading_order(board):
        if weight := int(scale * model.get(encoding.weight_variable(cell), 0)):
            classes.setdefault(weight, []).append(cell)
    return Weights(tuple((weight, tuple(classes[weight])) for weight in sorted(classes)))


def _solve(script: str, clock: Clock) -> dict[str, Fraction] | None:
    """A model of `script`, or None if it has none."""
    clock.check()
    # A context of its own, so that the model does not depend on what was solved before.
    solver = z3.SimpleSolver(ctx=z3.Context())
    solver.from_string(script)
    clock.check()
    solver.set(timeout=max(1, math.ceil(min(1000 * clock.seconds_left(), _LONGEST_TIMEOUT))))
    solver.set(max_memory=MAX_MEGABYTES)
    try:
        answer = solver.check()
        reason = solver.reason_unknown()
    except z3.Z3Exception as error:  # how it reports a limit depends on where it was at the time
        answer, reason = z3.unknown, str(error)
    if answer == z3.unsat:
        return None
    if answer == z3.sat:
        model = solver.model()
        return {name.name(): Fraction(model[name].as_string()) for name in model.decls()}
    if reason == "timeout" or clock.seconds_left() < 0.01:
        raise clock.out_of_time()
    if "memory" in reason or "memout" in reason:
        cause = f"z3 needs more than its limit of {MAX_MEGABYTES:,} MB for this board"
        raise TooLarge("--engine z3", cause, "use --engine matching")
    if "canceled" in reason or "interrupted" in reason:  # z3 takes Ctrl-C for itself
        raise KeyboardInterrupt
    raise InternalFault(f"z3 gave up ({reason})")
