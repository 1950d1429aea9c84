"""A Lemma 0 ranking: for any domino tiling of any region, and for other tiles where one exists."""

import heapq
from collections.abc import Sequence

from tilecheck.board.cells import Placement
from tilecheck.kernel import Tiling


def with_ranks(dominoes: Sequence[Placement]) -> Tiling:
    """Number the dominoes, each given with its cells in reading order, from the south-west.

    Let (x, y) be a domino's south-west cell, with x growing east and y north. The order is by
    x + y, and within one such diagonal by y for a horizontal domino and by x for a vertical one.

    >>> with_ranks([((1, 1), (1, 2)), ((2, 1), (2, 2))]).ranks
    (1, 0)
    """
    # Rows grow south, so y = -row.
    keys = [
        (column - bottom, -bottom if top == bottom else column)
        for (top, column), (bottom, _) in dominoes
    ]
    ranks = [0] * len(keys)
    for rank, index in enumerate(sorted(range(len(keys)), key=keys.__getitem__)):
        ranks[index] = rank
    return Tiling(tuple(dominoes), ranks=tuple(ranks))


def find_ranks(placements: Sequence[Placement]) -> tuple[int, ...] | None:
    """For any tiles. None if some tiles each lie south or west of the next, in a ring.

    Of the tiles that could come next, the one nearest the south-west corner does.

    >>> find_ranks([((1, 1), (2, 1), (2, 2)), ((1, 2), (1, 3), (2, 3))])
    (0, 1)
    >>> print(find_ranks([((1, 1), (1, 2), (2, 1)), ((1, 3), (2, 2), (2, 3))]))
    None
    """
    owner = {cell: index for index, tile in enumerate(placements) for cell in tile}
    later: list[list[int]] = [[] for _ in placements]
    waiting = [0] * len(placements)
    for (row, column), index in owner.items():
        for near in ((row - 1, column), (row, column + 1)):
            if (other := owner.get(near, index)) != index:
                later[index].append(other)
                waiting[other] += 1
    keys = [(min([c - r for r, c in tile]), index) for index, tile in enumerate(placements)]
    ready = sorted(key for key in keys if not waiting[key[1]])
    ranks = [0] * len(placements)
    for rank in range(len(placements)):
        if not ready:
            return None
        _, index = heapq.heappop(ready)
        ranks[index] = rank
        for other in later[index]:
            waiting[other] -= 1
            if not waiting[other]:
                heapq.heappush(ready, keys[other])
    return tuple(ranks)
