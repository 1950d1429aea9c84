"""A Lemma 0 ranking for any domino tiling of any region."""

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
