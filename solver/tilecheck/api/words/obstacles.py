"""The sentences for each obstacle that takes one step."""

from __future__ import annotations

from collections.abc import Sequence
from math import gcd
from typing import TYPE_CHECKING

from tilecheck.api.words import tallies, tiles
from tilecheck.board.cells import spell
from tilecheck.board.grid import Board, count_colours
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural
from tilecheck.pictures.scene import extent

if TYPE_CHECKING:
    from tilecheck.engines.obstacles import Obstacle

_MOST_LISTED = 8


def sentences(obstacle: Obstacle, board: Board, entries: Sequence[Entry]) -> str:
    if obstacle.tally is not None:
        return tallies.sentences(obstacle.tally, board, entries)
    if obstacle.kind == "area":
        return _area(obstacle, board, entries)
    if obstacle.kind == "uncoverable":
        cell = spell(obstacle.cells[0])
        if tiles.noun(entries) == "domino":
            return f"No domino can cover {cell}, because it has no neighbour on the board."
        if any(entry.tile.count == 0 for entry in entries):
            return f"None of the tiles that may be used can cover {cell} and stay on the board."
        return f"No tile can cover {cell}: each way to lay one there runs off the board."
    if obstacle.kind == "misfit":
        name = tiles.named(entries, obstacle.kinds, "and")
        return f"A tiling must use {name}, but that tile fits nowhere on the board."
    if obstacle.kind == "colouring":
        black, white = count_colours(board)
        return (
            f"Coloured like a chessboard, the board has {plural(black, 'black cell')} and "
            f"{plural(white, 'white cell')}, but every domino covers one of each colour."
        )
    return _crowd(obstacle)


def ending(obstacle: Obstacle, board: Board, entries: Sequence[Entry]) -> str:
    """The same for the end of a branch, where some tiles are already laid."""
    if obstacle.kind == "uncoverable":
        left = " that is left" * any(entry.tile.count is not None for entry in entries)
        return f"Now no {tiles.noun(entries)}{left} can cover {spell(obstacle.cells[0])}."
    if obstacle.kind == "misfit":
        name = tiles.named(entries, obstacle.kinds, "and")
        return f"Now {name} fits nowhere, but has not been used often enough."
    if obstacle.tally is not None:
        return f"Take the cells that are left as the board. {sentences(obstacle, board, entries)}"
    if cells := obstacle.cells:
        piece = f"Now the piece that contains {spell(cells[0])} has {plural(len(cells), 'cell')}"
        return f"{piece}, {_no_multiple(obstacle, entries, ' that can still be laid')}."
    return "Now the tiles that are left, and that fit, cannot make up the area that is left."


def _no_multiple(obstacle: Obstacle, entries: Sequence[Entry], which: str, tile: str = "") -> str:
    sizes = sorted({entries[kind].tile.size for kind in obstacle.kinds})
    covers = (
        f"every {tile or tiles.noun(entries)}{which * (len(entries) > len(obstacle.kinds))} covers"
    )
    return (
        f"which is not a multiple of {gcd(*sizes)}, though {covers} {listed(map(str, sizes), 'or')}"
    )


def _area(obstacle: Obstacle, board: Board, entries: Sequence[Entry]) -> str:
    cells = obstacle.cells
    area = len(cells) or board.area
    what = f"The piece that contains {spell(cells[0])} is cut off and" if cells else "The board"
    has = f"{what} has {plural(area, 'cell')}"
    if tiles.noun(entries) == "domino":
        return f"{has}, an odd number, but every domino covers 2."
    counted = [] if cells else [e.tile for e in entries if e.tile.count]
    left_out = any(e.tile.count is None and k not in obstacle.kinds for k, e in enumerate(entries))
    if not counted and not obstacle.kinds:
        return f"{has}, but there is no tile to lay on {'them' if area > 1 else 'it'}."
    if not counted:
        return f"{has}, {_no_multiple(obstacle, entries, ' that can be laid')}."
    taken = sum((tile.count or 0) * tile.size for tile in counted)
    required = tiles.required(sum(tile.count or 0 for tile in counted))
    if taken > area or not obstacle.kinds:
        alone = ", and no other tile fits" * (left_out and taken < area)
        return f"{has}, but the {required} would cover {taken:,}{alone}."
    rest = _no_multiple(obstacle, entries, " that fits" * left_out, "other tile")
    return f"{has}. The {required} would leave {area - taken:,}, {rest}."


def _crowd(obstacle: Obstacle) -> str:
    cells, few = obstacle.cells, obstacle.partners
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
