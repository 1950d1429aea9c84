"""Put an obstacle into a sentence."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tilecheck.board.cells import Cell, spell
from tilecheck.board.grid import Board, count_colours
from tilecheck.errors import listed, plural

if TYPE_CHECKING:
    from tilecheck.engines.obstacles import Obstacle

_MOST_LISTED = 8


@dataclass(frozen=True)
class Reason:
    """Why a board has no tiling.

    `kind` is "area", "uncoverable", "colouring" or "hall". `cells` is where the obstacle lies,
    and is empty if that is the whole board. For "hall", `partners` holds their neighbours.
    """

    kind: str
    text: str
    cells: tuple[Cell, ...] = ()
    partners: tuple[Cell, ...] = ()


def reason_for(board: Board, obstacle: Obstacle) -> Reason:
    return Reason(obstacle.kind, _sentence(board, obstacle), obstacle.cells, obstacle.partners)


def _sentence(board: Board, obstacle: Obstacle) -> str:
    cells, few = obstacle.cells, obstacle.partners
    if obstacle.kind == "area":
        odd = f"has {plural(len(cells) or board.area, 'cell')}, an odd number"
        what = f"The piece that contains {spell(cells[0])} is cut off and" if cells else "The board"
        return f"{what} {odd}, but every domino covers 2."
    if obstacle.kind == "uncoverable":
        return f"No domino can cover {spell(cells[0])}, because it has no neighbour on the board."
    if obstacle.kind == "colouring":
        black, white = count_colours(board)
        return (
            f"Coloured like a chessboard, the board has {plural(black, 'black cell')} and "
            f"{plural(white, 'white cell')}, but every domino covers one of each colour."
        )
    neighbours = f"only {plural(len(few), 'neighbour')} between them"
    if len(cells) <= _MOST_LISTED:
        these, those = (listed(map(spell, group), "and") for group in (cells, few))
        crowd = f"The {len(cells)} cells {these} have {neighbours}, {those}"
    else:
        rows, columns = extent(cells)
        crowd = (
            f"There are {len(cells):,} cells, within rows {rows[0]} to {rows[-1]} and columns "
            f"{columns[0]} to {columns[-1]} and starting at {spell(cells[0])}, "
            f"that have {neighbours}"
        )
    return f"{crowd}, but each needs a partner of its own."


def extent(cells: Sequence[Cell]) -> tuple[range, range]:
    """The rows and the columns of the smallest rectangle around `cells`."""
    rows, columns = [row for row, _ in cells], [column for _, column in cells]
    return range(min(rows), max(rows) + 1), range(min(columns), max(columns) + 1)
