"""Single calls, timed without their imports and set-up: `python jobs.py JOB [BOARD]`."""

import sys
import time
from collections.abc import Callable

from tilecheck import load_board
from tilecheck.board.grid import padded

Stopwatch = tuple[Callable[[], object], Callable[[], object]]  # the call, and reading its result


def matching(path: str) -> Stopwatch:
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.matching import find_maximum_matching

    board, found = load_board(path), []
    find_maximum_matching(load_board("400x400"), Clock())  # loads numba and the compiled loop
    return (
        lambda: found.append(find_maximum_matching(board, Clock())),
        lambda: len(found[0].dominoes()),
    )


def ortools(path: str) -> Stopwatch:
    import numpy as np
    from ortools.graph.python import max_flow

    mask, width = padded(load_board(path))
    on = np.frombuffer(mask, np.uint8).astype(bool)
    cells = np.flatnonzero(on)
    black, white = cells[cells % 2 == 0], cells[cells % 2 == 1]
    source, sink = 0, 1  # squares of the border, so free to use
    arcs = [(np.full_like(black, source), black), (white, np.full_like(white, sink))]
    for step in (-width, -1, 1, width):
        tails = black[on[black + step]]
        arcs.append((tails, tails + step))
    tails, heads = (np.concatenate(ends) for ends in zip(*arcs, strict=True))
    flow = max_flow.SimpleMaxFlow()
    flow.add_arcs_with_capacity(tails, heads, np.ones_like(tails))
    return lambda: flow.solve(source, sink), flow.optimal_flow


def flint() -> Stopwatch:
    from flint import fmpz_mat

    side, found = 48, []
    matrix = fmpz_mat(side * side // 2, side * side // 2)
    for r in range(side):
        for c in range(r % 2, side, 2):
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= y < side and 0 <= x < side:
                    matrix[(r * side + c) // 2, (y * side + x) // 2] = (-1) ** c if x == c else 1
    return lambda: found.append(matrix.det()), lambda: abs(found[0])


def xcover() -> Stopwatch:
    from xcover import covers

    from tilecheck.board.tile_sets import read_tiles
    from tilecheck.engines.encoding import possible_tiles

    possible, found = possible_tiles(load_board("6x10"), read_tiles("pentominoes:1")), []
    options = [[kind, *cells] for kind, cells in possible]
    list(covers([[0], [1]]))  # loads numba and the compiled search
    return lambda: found.append(sum(1 for _ in covers(options))), lambda: found[0]


def cgt() -> Stopwatch:
    from cgt_py import Domineering

    position, found = Domineering("|".join(["....."] * 5)), []
    return lambda: found.append(position.canonical_form), lambda: found[0]


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (matching, ortools, flint, xcover, cgt)}
    call, result = jobs[sys.argv[1]](*sys.argv[2:])
    start = time.perf_counter()
    call()
    print(time.perf_counter() - start, result())
