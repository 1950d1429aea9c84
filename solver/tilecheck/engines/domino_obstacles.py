"""The simplest reason why dominoes cannot tile a board, and its certificate."""

from collections.abc import Callable

from tilecheck.board.cells import Cell, is_black, partners
from tilecheck.board.grid import Board, count_colours, in_reading_order, padded
from tilecheck.engines.clock import Clock
from tilecheck.engines.crowds import find_crowd
from tilecheck.engines.matching import Matching
from tilecheck.engines.obstacles import Obstacle, one_step
from tilecheck.kernel import Cases, Weights


def find_obstacle(board: Board, maximum: Callable[[], Matching], clock: Clock) -> Obstacle:
    """For an untileable board. `maximum` is asked for a maximum matching only if one is needed."""
    if board.area % 2:
        return Obstacle(
            "area", one_step(Weights(((1, tuple(in_reading_order(board))),), modulus=2))
        )
    if (cell := _isolated_cell(board)) is not None:
        return Obstacle("uncoverable", one_step(Cases(cell)), cells=(cell,))
    black, white = count_colours(board)
    if black != white:
        more = tuple(cell for cell in in_reading_order(board) if is_black(cell) == (black > white))
        fewer = tuple(cell for cell in in_reading_order(board) if is_black(cell) != (black > white))
        return Obstacle("colouring", one_step(Weights(((-1, more), (1, fewer)))))
    crowd = tuple(find_crowd(maximum(), clock))
    few = tuple(sorted(partners(board.cells, crowd)))
    if len(few) == len(crowd) - 1 and partners(board.cells, few) == set(crowd):
        piece = tuple(sorted(crowd + few))  # cut off from the rest, and odd
        return Obstacle("area", one_step(Weights(((1, piece),), modulus=2)), cells=piece)
    return Obstacle("hall", one_step(Weights(((-1, crowd), (1, few)))), cells=crowd, partners=few)


def _isolated_cell(board: Board) -> Cell | None:
    mask, width = padded(board)
    cells = int.from_bytes(mask, "little")  # one integer, so four shifts test every cell at once
    alone = cells & ~(cells << 8 | cells >> 8 | cells << 8 * width | cells >> 8 * width)
    return divmod((alone & -alone).bit_length() // 8, width) if alone else None
