"""Paths, and the program of Dijkstra's note EWD1229.

A path runs along the grid lines from the north-west corner, as a word in "s" (south) and "e"
(east). Its places count from 0. The even places are one *sort*, and the odd places the other.
The dominoes laid so far lie *behind* the path, to its south-west.
"""

from collections.abc import Callable, Iterator

from spec.cells import Cell, Domino, Region, rectangle

Tally = Callable[[int], int]


def tally_of(path: str) -> Tally:
    """For a place k, the number of "e" at the places k, k - 2, k - 4 and so on.

    >>> [tally_of("sseee")(k) for k in range(5)]
    [0, 0, 1, 1, 2]
    """
    return lambda k: sum(path[j] == "e" for j in range(k, -1, -2) if j < len(path))


def easts(tally: Tally, length: int) -> int:
    """The number of "e" among the first `length` letters, of both sorts. Shared."""
    return tally(length - 1) + tally(length - 2)


def is_behind(tally: Tally, cell: Cell) -> bool:
    """Whether the path passes through the cell's north-east corner, or beyond it. Shared."""
    row, column = cell
    return easts(tally, row + column - 1) >= column


def cell_ahead(tally: Tally, length: int) -> Cell:
    """The cell whose south-west corner the path reaches after `length` letters. Shared."""
    return length - easts(tally, length), easts(tally, length) + 1


def cells_laid(tally: Tally, i: int) -> tuple[Cell, Cell]:
    """The two cells that a swap at place i lays, in reading order. Shared."""
    return cell_ahead(tally, i + 1), cell_ahead(tally, i + 2)


def is_within(tally: Tally, final: Tally, k: int) -> bool:
    """Whether the prefix of a sort that ends at k has no more "e" than the final path's. Shared."""
    return tally(k) <= final(k)


def between(start: str, final: str) -> Region:
    """The board: the cells behind `final` that are not behind `start`.

    >>> sorted(between("sseee", "esees"))
    [(1, 1), (2, 1), (2, 2), (2, 3)]
    """
    return frozenset(
        cell
        for cell in rectangle(final.count("s"), final.count("e"))
        if is_behind(tally_of(final), cell) and not is_behind(tally_of(start), cell)
    )


def step(path: str, i: int) -> str:
    """Exchange the letters at places i and i + 2."""
    return path[:i] + path[i + 2] + path[i + 1] + path[i] + path[i + 3 :]


def domino(path: str, i: int) -> Domino:
    """The domino that a swap at place i lays: horizontal for "see", vertical for "sse".

    >>> domino("sseee", 0), domino("sseee", 1)
    (((1, 1), (2, 1)), ((2, 1), (2, 2)))
    """
    return cells_laid(tally_of(path), i)


def swaps(path: str, final: str) -> list[int]:
    """The places where "s?e" may become "e?s": no prefix of that sort may then pass the final's.

    On `#..` over `###`, the domino on (2,1) and (2,2) would cut off both other cells:

    >>> swaps("sseee", "eeess"), swaps("sseee", "esees")
    ([0, 1], [0])
    """
    return [
        i
        for i in range(len(path) - 2)
        if path[i] == "s"
        and path[i + 2] == "e"
        and all(
            is_within(tally_of(step(path, i)), tally_of(final), k)
            for k in range(i % 2, len(path), 2)
        )
    ]


def runs(start: str, final: str) -> Iterator[list[Domino]]:
    """Each way to reach `final` by swaps, as its dominoes in the order laid.

    >>> sum(1 for _ in runs("sssseeee", "eeeessss"))
    280
    """
    if start == final:
        yield []
    for i in swaps(start, final):
        for rest in runs(step(start, i), final):
            yield [domino(start, i), *rest]
