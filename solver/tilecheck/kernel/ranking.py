"""The order in Lemma 0 of Dijkstra's note EWD1229."""

from collections.abc import Sequence

from tilecheck.board.cells import Placement, spell
from tilecheck.errors import Rejected
from tilecheck.kernel.position import check_integer


def check_ranking(placements: Sequence[Placement], ranks: Sequence[int]) -> None:
    """Accept when the tiles are numbered 0, 1, 2, ... with southern and western ones lower.

    `placements` must have passed `check_tiling`, so no cell lies under two tiles. Of two
    neighbours, one has a cell just north or just east of a cell of the other, so looking north
    and east from each cell meets every pair.
    """
    size = len(placements)
    if len(ranks) != size:
        raise Rejected(None, f"has ranks for {len(ranks)} of its tiles, and not for {size}")
    taken = [False] * size
    rank_at = {}
    for placement, rank in zip(placements, ranks, strict=True):
        check_integer(rank, "rank", placement[0])
        if not 0 <= rank < size:
            raise Rejected(placement[0], f"has rank {rank}, but ranks run from 0 to {size - 1}")
        if taken[rank]:
            raise Rejected(placement[0], f"has rank {rank}, which another tile has too")
        taken[rank] = True
        for cell in placement:
            rank_at[cell] = rank
    for (row, column), rank in rank_at.items():
        for near, side in (((row - 1, column), "south"), ((row, column + 1), "west")):
            # An equal rank is the same tile, and a square off the board sets no condition.
            if rank_at.get(near, rank) < rank:
                raise Rejected(
                    (row, column),
                    f"has rank {rank}, but lies {side} of {spell(near)}, "
                    f"which has the lower rank {rank_at[near]}",
                )


def check_ring(placements: Sequence[Placement], ring: Sequence[int]) -> None:
    """Accept when each of these tiles lies south or west of the next, and the last of the first.

    A ranking would have to rise all the way round, so there is none. `placements` must have passed
    `check_tiling`.
    """
    for number in ring:
        check_integer(number, "tile number")
    if len(ring) < 2 or len(set(ring)) < len(ring) or not set(ring) <= set(range(len(placements))):
        raise Rejected(None, "has a ring that is not two or more different tiles")
    for one, other in zip(ring, [*ring[1:], ring[0]], strict=True):
        beyond = {near for r, c in placements[one] for near in ((r - 1, c), (r, c + 1))}
        if beyond.isdisjoint(placements[other]):
            tile = spell(*placements[other])
            raise Rejected(placements[one][0], f"is on a tile that is not south or west of {tile}")
