"""Count domino tilings by row elimination of the grid's Kasteleyn matrix.

The matrix has a row for each black cell and a column for each white one, with 1 or -1 where they
are neighbours. Horizontal pairs get 1. A vertical pair gets -1 when its upper cell has an odd
number of *cells* before it in reading order. Counting cells and not columns is what keeps the
signs right round a hole of odd size. With these signs every tiling adds the same 1 or -1 to the
determinant.
"""

from itertools import compress

from tilecheck.board.grid import Board, padded
from tilecheck.board.topology import take_pieces
from tilecheck.engines.clock import Clock
from tilecheck.engines.determinant import Plan, SparseRow, plan
from tilecheck.engines.product import Factor, Product

_WORTH_TURNING = 0.01  # seconds; below this, planning the other direction costs more than it saves


def plan_count(board: Board, clock: Clock) -> Product:
    mask, width = padded(board)
    squares = bytearray(mask)
    if remove_forced_dominoes(squares, width) is None:
        return Product(None)
    factors = []
    for piece in take_pieces(squares, width):
        clock.check()
        if 2 * sum([cell % 2 for cell in piece]) != len(piece):
            return Product(None)
        factors.append(Factor(_plan_piece(piece, width, (len(mask) // width) | 1, clock)))
    return Product(factors)


def remove_forced_dominoes(squares: bytearray, width: int) -> list[tuple[int, int]] | None:
    """Take away each cell that has one partner, with that partner. None if a cell has none."""
    steps, forced = (-width, -1, 1, width), []
    todo = [
        cell
        for cell in compress(range(len(squares)), squares)
        if squares[cell - width] + squares[cell - 1] + squares[cell + 1] + squares[cell + width] < 2
    ]
    while todo:
        cell = todo.pop()
        if not squares[cell]:
            continue
        near = [cell + step for step in steps if squares[cell + step]]
        if not near:
            return None
        if len(near) == 1:
            squares[cell] = squares[near[0]] = 0
            forced.append((cell, near[0]))
            todo += [near[0] + step for step in steps]
    return forced


def _plan_piece(piece: list[int], width: int, height: int, clock: Clock) -> Plan:
    """Sweep down the rows or across the columns, whichever is cheaper."""
    down = plan(_kasteleyn_rows(piece, width))
    if down.seconds < _WORTH_TURNING:
        return down
    clock.check()
    turned = [cell % width * height + cell // width for cell in piece]
    return min(down, plan(_kasteleyn_rows(turned, height)), key=lambda each: each.seconds)


def vertical_signs(piece: list[int]) -> dict[int, int]:
    """For each cell in order, the matrix's entry for it and the cell below."""
    return {cell: -1 if place % 2 else 1 for place, cell in enumerate(sorted(piece))}


def _kasteleyn_rows(piece: list[int], width: int) -> list[SparseRow]:
    """`width` is odd, so black cells are even. The cell below comes last, to be solved for."""
    sign = vertical_signs(piece)
    rows: list[SparseRow] = []
    for cell, own in sign.items():
        if cell % 2 == 0:
            above = cell - width
            entries = (
                (above, sign.get(above, 0)),
                (cell - 1, 1),
                (cell + 1, 1),
                (cell + width, own),
            )
            rows.append([entry for entry in entries if entry[0] in sign])
    return rows
