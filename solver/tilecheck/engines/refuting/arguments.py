"""The arguments that take one step of weights, each as an obstacle with its proof."""

from contextlib import suppress

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.obstacles import Kind, Obstacle, one_step
from tilecheck.engines.refuting import area
from tilecheck.engines.refuting.colourings import find_colouring
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.engines.refuting.survey import Surveyor
from tilecheck.engines.refuting.tally import Tally, weights_of


def find_any_weights(puzzle: Puzzle, effort: Effort) -> Obstacle | None:
    with suppress(Exhausted):
        plain = area.find_plain_obstacle(puzzle)
        return plain or find_familiar(puzzle, effort) or find_unfamiliar(puzzle, effort)
    return None


def find_familiar(puzzle: Puzzle, effort: Effort) -> Obstacle | None:
    if not puzzle.bare or (tally := find_colouring(Surveyor(puzzle, effort))) is None:
        return None
    kind: Kind = "parity" if tally.modulus == 2 else "remainder" if tally.modulus else "colouring"
    return _by_tally(kind, tally, puzzle)


def find_unfamiliar(puzzle: Puzzle, effort: Effort) -> Obstacle | None:
    from tilecheck.engines.refuting.weights import find_weights

    tally = find_weights(Surveyor(puzzle, effort))
    return None if tally is None else _by_tally("weights", tally, puzzle)


def _by_tally(kind: Kind, tally: Tally, puzzle: Puzzle) -> Obstacle:
    kind = "marking" if tally.is_marking else kind
    return Obstacle(kind, one_step(weights_of(tally, puzzle)), tally=tally)
