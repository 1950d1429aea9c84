"""The z3 engine: ask for a tiling, and failing that for weights that rule one out."""

import math
from collections.abc import Sequence

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.grid import Board, in_reading_order
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.engines import encoding
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.covering.sweep import Laid, loosened
from tilecheck.engines.z3_runner import find_model
from tilecheck.errors import InternalFault
from tilecheck.kernel import Weights


def find_tiling_or_weights(board: Board, clock: Clock) -> list[Placement] | Weights:
    """For dominoes, where one or the other always exists."""
    effort = Effort(math.inf, clock)
    if (model := find_model(encoding.tiling_smtlib(board, DOMINOES), effort)) is not None:
        dominoes = encoding.possible_dominoes(board)
        return [domino for domino in dominoes if model.get(encoding.domino_variable(domino))]
    if (model := find_model(encoding.weights_smtlib(board, DOMINOES), effort)) is None:
        raise InternalFault("z3 found neither a tiling nor weights")
    scale = math.lcm(*(value.denominator for value in model.values()))
    classes: dict[int, list[Cell]] = {}
    for cell in in_reading_order(board):
        if weight := int(scale * model.get(encoding.weight_variable(cell), 0)):
            classes.setdefault(weight, []).append(cell)
    return Weights(tuple((weight, tuple(classes[weight])) for weight in sorted(classes)))


def find_tiling(
    board: Board, tiles: Sequence[Tile], effort: Effort, fault_free: bool = False
) -> list[Laid] | None:
    """A tiling by any tiles, or None if z3 says that there is none."""
    if (entries := encoding.most_entries(board, tiles)) > encoding.MAX_ENTRIES:
        raise Exhausted
    effort.spend(entries)
    possible = encoding.possible_tiles(board, tiles)
    script = encoding.tiling_booleans(board, possible, loosened(board.area, tiles), fault_free)
    model = find_model(script, effort, booleans=True)
    return None if model is None else [t for i, t in enumerate(possible) if model.get(f"t{i}")]
