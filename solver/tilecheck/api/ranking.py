"""Rank a tiling that the user drew, or check the user's own ranks."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tilecheck.api import deciding, generating
from tilecheck.api.inputs import read_source
from tilecheck.api.rankings import Order, Ranking
from tilecheck.api.runs import Run, check_traceable
from tilecheck.board import files
from tilecheck.board.grid import Board
from tilecheck.board.reading.letters import MAX_BYTES, Drawing, read_drawing
from tilecheck.board.reading.ranks import Reader, read_ranks
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import InternalFault, Rejected, TooLarge
from tilecheck.kernel import Theorem, Tiling
from tilecheck.kernel.ranking import check_ring
from tilecheck.pictures.scene import is_all_dominoes

if TYPE_CHECKING:
    from tilecheck.engines.order import Later

Ranks = str | os.PathLike[str] | Sequence[int] | Mapping[str, int]


def rank(tiling: str | os.PathLike[str], *, ranks: Ranks | None = None) -> Ranking:
    """Rank a tiling that is drawn in letters, or find the ring of tiles that prevents it.

    `tiling` is the drawing itself, or a path. `ranks` are the caller's own, to be checked: as
    --ranks takes them, as a list for the tiles in reading order, or as a mapping from their names.

    >>> rank("aab\\nccb").ranks
    (1, 2, 0)
    >>> rank("aab\\nccb", ranks="a,c,b").fault
    ('c', 'a')
    >>> rank("aab\\nabb").ring
    ('a', 'b')
    """
    from tilecheck.engines import order

    drawing = read_drawing(*_text(tiling, "tiling"))
    tiles = drawing.tiles
    board = Board(cell for tile in tiles for cell in tile)
    kinds = (Tile(tuple(sorted({shape_of(tile) for tile in tiles}))),)
    later = order.later_neighbours(tiles)
    given = None if ranks is None else _given(ranks, drawing)
    fault = None if given is None else _first_fault(given, later)
    found = order.find_ranks(tiles, later)
    if given is not None:
        by_given = sorted(range(len(tiles)), key=given.__getitem__)
        own = tuple(sorted(range(len(tiles)), key=by_given.__getitem__))
        if fault is None:
            found = own
        elif len(set(given)) == len(given) and _accepted(board, kinds, Tiling(tiles, ranks=own)):
            raise InternalFault("the kernel accepts ranks in which a fault was found")
    if found is None:
        deciding.checked(board, kinds, Tiling(tiles), "ranking")
        ring = order.find_ring(later)
        deciding.must_pass("ranking", check_ring, tiles, ring)
        return Ranking(board, drawing, Order(later, given, fault, ring=ring))
    other = order.find_other_ranks(later, found)
    for each in filter(None, (found, other)):
        deciding.checked(board, kinds, Tiling(tiles, ranks=each), "ranking")
    run, why_not = _replay(board, drawing, found)
    return Ranking(
        board, drawing, Order(later, given, fault, found, other, run=run, no_run=why_not)
    )


def _text(source: str | os.PathLike[str], place: str) -> tuple[str, str]:
    if isinstance(source, str):
        return source, place
    data, name = read_source("-" if os.fspath(source) == "-" else source, MAX_BYTES)
    return files.decode(data, name), name


def _given(ranks: Ranks, drawing: Drawing) -> list[int]:
    if isinstance(ranks, str | os.PathLike):
        text, place = _text(ranks, "--ranks")
        return read_ranks(text, drawing, place)
    reader = Reader(drawing, "ranks")
    if isinstance(ranks, Mapping):
        return reader.by_name(ranks.items())
    if not isinstance(ranks, Sequence):
        reader.refuse("this is neither text, a list of ranks nor a mapping from names to ranks")
    return reader.in_order(ranks)


def _first_fault(given: list[int], later: Later) -> tuple[int, int] | None:
    """Going up the ranks, the first tile that comes too soon, after the one that it must follow.

    Failing that, the first two tiles with the same rank.
    """
    pairs = [(a, b) for a, others in enumerate(later) for b in others if given[a] >= given[b]]
    if pairs:
        return min(pairs, key=lambda pair: (given[pair[1]], given[pair[0]], pair))
    first: dict[int, int] = {}
    for tile in sorted(range(len(given)), key=given.__getitem__):
        if first.setdefault(given[tile], tile) != tile:
            return first[given[tile]], tile
    return None


def _accepted(board: Board, kinds: tuple[Tile, ...], tiling: Tiling) -> bool:
    try:
        return Theorem(board.cells, kinds, tiling).tileable
    except Rejected:
        return False


def _replay(board: Board, drawing: Drawing, ranks: Sequence[int]) -> tuple[Run | None, str]:
    if not is_all_dominoes(drawing.tiles):
        return None, "Dijkstra's program lays only dominoes"
    if cause := generating.why_no_program(board):
        return None, cause
    try:
        check_traceable(board)
        program = generating.program_for(board)
    except TooLarge:
        return None, "the board is too large to replay"
    if program is None:
        raise InternalFault("the kernel has accepted both a tiling and a proof that there is none")
    laid = tuple(tile for _, tile in sorted(zip(ranks, drawing.tiles, strict=True)))
    return Run(board, program, laid), ""
