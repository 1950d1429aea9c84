"""Rankings: of two tiles that are neighbours, the southern or western one is lower."""

from collections.abc import Iterator, Sequence

from spec.cells import Cell, Domino, is_horizontal, is_vertical, neighbours, precedes

Tiles = Sequence[Sequence[Cell]]  # no two share a cell


def constraints(tiles: Tiles) -> set[tuple[int, int]]:
    """The pairs (i, j) where a cell of tile i is just south or just west of a cell of tile j."""
    owner = {cell: i for i, tile in enumerate(tiles) for cell in tile}
    return {
        (owner[a], owner[b])
        for a in owner
        for b in neighbours(a)
        if b in owner and owner[a] != owner[b] and precedes(a, b)
    }


def is_ranking(tiles: Tiles, ranks: Sequence[int]) -> bool:
    """Whether `ranks` numbers the tiles from 0 and keeps every constraint."""
    return sorted(ranks) == list(range(len(tiles))) and all(
        ranks[i] < ranks[j] for i, j in constraints(tiles)
    )


def rankings(tiles: Tiles) -> Iterator[tuple[int, ...]]:
    """Each ranking once. The next rank may go to any tile that waits for no other.

    >>> list(rankings([[(1, 1), (1, 2)], [(2, 1), (2, 2)]]))
    [(1, 0)]
    >>> list(rankings([[(1, 1), (1, 2), (2, 1)], [(1, 3), (2, 2), (2, 3)]]))
    []
    """
    pairs, everyone = constraints(tiles), range(len(tiles))

    def beginning_with(ranked: list[int]) -> Iterator[tuple[int, ...]]:
        if len(ranked) == len(tiles):
            yield tuple(ranked.index(i) for i in everyone)
        waiting = {j for i, j in pairs if i not in ranked}
        for i in everyone:
            if i not in ranked and i not in waiting:
                yield from beginning_with([*ranked, i])

    return beginning_with([])


def comes_before(one: Domino, other: Domino) -> bool:
    """The order that ranks any domino tiling of any region. Shared.

    Let (x, y) be a domino's south-west cell, with x growing east and y north. The order is by
    x + y, and then by y for a horizontal domino and by x for a vertical one.
    """
    (x, y), (u, v) = _south_west(one), _south_west(other)
    earlier_on_the_diagonal = (
        (is_horizontal(one) & is_horizontal(other) & (y < v))
        | (is_horizontal(one) & is_vertical(other) & (y < u))
        | (is_vertical(one) & is_horizontal(other) & (x < v))
        | (is_vertical(one) & is_vertical(other) & (x < u))
    )
    return (x + y < u + v) | ((x + y == u + v) & earlier_on_the_diagonal)


def _south_west(domino: Domino) -> tuple[int, int]:
    (_, left), (bottom, _) = domino
    return left, -bottom
