"""The south-west order among any tiles: its rankings, or a ring that rules them out."""

import heapq
from collections.abc import Callable, Sequence

from tilecheck.board.cells import Placement

Later = list[set[int]]  # for each tile, the neighbours that lie north or east of it


def later_neighbours(placements: Sequence[Placement]) -> Later:
    owner = {cell: index for index, tile in enumerate(placements) for cell in tile}
    later: Later = [set() for _ in placements]
    for (row, column), index in owner.items():
        for near in ((row - 1, column), (row, column + 1)):
            if (other := owner.get(near, index)) != index:
                later[index].add(other)
    return later


def find_ranks(placements: Sequence[Placement], later: Later) -> tuple[int, ...] | None:
    """Of the tiles that could come next, the one nearest the south-west corner does.

    >>> tiles = [((1, 1), (2, 1), (2, 2)), ((1, 2), (1, 3), (2, 3))]
    >>> find_ranks(tiles, later_neighbours(tiles))
    (0, 1)
    >>> tiles = [((1, 1), (1, 2), (2, 1)), ((1, 3), (2, 2), (2, 3))]
    >>> print(find_ranks(tiles, later_neighbours(tiles)))
    None
    """
    distances = [min([column - row for row, column in tile]) for tile in placements]
    return _as_ranks(_sorted(later, distances.__getitem__), len(placements))


def find_other_ranks(later: Later, ranks: Sequence[int]) -> tuple[int, ...] | None:
    """At each choice, take the tile that `ranks` puts last. None if there never is a choice."""
    other = _as_ranks(_sorted(later, lambda tile: -ranks[tile]), len(later))
    return None if other == tuple(ranks) else other


def find_ring(later: Later) -> list[int]:
    """Tiles that each lie south or west of the next. There must be no ranking."""
    stuck = set(range(len(later))).difference(_sorted(later, int))
    for tile in sorted(stuck):
        for other in sorted(later[tile]):
            if tile in later[other]:
                return [tile, other]
    earlier = {other: tile for tile in sorted(stuck) for other in later[tile]}
    seen: set[int] = set()
    tile = min(stuck)
    while tile not in seen:  # each stuck tile waits for another, so going back ends in a ring
        seen.add(tile)
        tile = earlier[tile]
    before: dict[int, int] = {}
    reached = [tile]
    for one in reached:  # the shortest ring through that tile
        for other in sorted(later[one] - before.keys()):
            before[other] = one
            reached.append(other)
    ring = [before[tile]]
    while ring[-1] != tile:
        ring.append(before[ring[-1]])
    return ring[::-1]


def _sorted(later: Later, key: Callable[[int], int]) -> list[int]:
    """The tiles in an order that obeys `later`, as far as that is possible."""
    waiting = [0] * len(later)
    for others in later:
        for other in others:
            waiting[other] += 1
    ready = sorted((key(tile), tile) for tile, number in enumerate(waiting) if not number)
    order = []
    while ready:
        order.append(heapq.heappop(ready)[1])
        for other in later[order[-1]]:
            waiting[other] -= 1
            if not waiting[other]:
                heapq.heappush(ready, (key(other), other))
    return order


def _as_ranks(order: list[int], size: int) -> tuple[int, ...] | None:
    return tuple(sorted(range(size), key=order.__getitem__)) if len(order) == size else None
