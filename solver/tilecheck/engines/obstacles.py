"""The simplest reason why dominoes cannot tile a board, and its certificate."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tilecheck.board.cells import Cell, is_black, partners
from tilecheck.board.grid import Board, count_colours, in_reading_order, padded
from tilecheck.engines.clock import Clock
from tilecheck.engines.crowds import find_crowd
from tilecheck.engines.matching import Matching
from tilecheck.kernel import Cases, Step, Weights

Kind = Literal["area", "uncoverable", "colouring", "hall"]


@dataclass(frozen=True)
class Obstacle:
    """`cells` and `partners` say where it lies. Both are empty if it is the whole board."""

    kind: Kind
    step: Step
    cells: tuple[Cell, ...] = ()
    partners: tuple[Cell, ...] = ()


def find_obstacle(board: Board, maximum: Callable[[], Matching], clock: Clock) -> Obstacle:
    """For an untileable board. `maximum` is asked for a maximum matching only if one is needed."""
    if board.area % 2:
        return Obstacle("area", Weights(((1, tuple(in_reading_order(board))),), modulus=2))
    if (cell := _isolated_cell(board)) is not None:
        return Obstacle("uncoverable", Cases(cell), (cell,))
    black, white = count_colours(board)
    if black != white:
        more = tuple(cell for cell in in_reading_order(board) if is_black(cell) == (black > white))
        fewer = tuple(cell for cell in in_reading_order(board) if is_black(cell) != (black > white))
        return Obstacle("colouring", Weights(((-1, more), (1, fewer))))
    crowd = tuple(find_crowd(maximum(), clock))
    few = tuple(sorted(partners(board.cells, crowd)))
    if len(few) == len(crowd) - 1 and partners(board.cells, few) == set(crowd):
        piece = tuple(sorted(crowd + few))  # cut off from the rest, and odd
        return Obstacle("area", Weights(((1, piece),), modulus=2), piece)
    return Obstacle("hall", Weights(((-1, crowd), (1, few))), crowd, few)


def _isolated_cell(board: Board) -> Cell | None:
    mask, width = padded(board)
    cells = int.from_bytes(mask, "little")  # one integer, so four shifts test every cell at once
    alone = cells & ~(cells << 8 | cells >> 8 | cells << 8 * width | cells >> 8 * width)
    return divmod((alone & -alone).bit_length() // 8, width) if alone else None
