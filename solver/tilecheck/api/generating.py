"""Run Dijkstra's program: once, or once for each tiling."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tilecheck.api import runs
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_graph_size
from tilecheck.api.runs import Run
from tilecheck.api.solving import solve
from tilecheck.board.grid import Board, from_mask, mask_rows
from tilecheck.board.paths import NotBetweenPaths, paths_around
from tilecheck.errors import InternalFault, TooLarge, Unreadable

if TYPE_CHECKING:
    from tilecheck.engines.dijkstra.program import Program

MAX_PATH = 25_000  # steps: the rows and the columns together


def generate(board: BoardLike, *, seed: int | None = None) -> Run | None:
    """One run of the program, or None if the board is untileable. `solve` then says why.

    The same `seed` gives the same run, and without one a seed is drawn. The tilings are not
    equally likely. Raises `Unreadable` for a tileable board that does not lie between two paths.

    >>> run = generate("2x2", seed=1)
    >>> run.paths
    ('ssee', 'esse', 'eess')
    >>> run.tiling
    (((1, 1), (2, 1)), ((1, 2), (2, 2)))
    """
    from secrets import randbelow

    board = as_board(board)
    if (program := program_for(board)) is None:
        return None
    seed = randbelow(10**6) if seed is None else seed
    return Run(board, program, tuple(program.random_run(seed)), seed)


def generate_all(board: BoardLike) -> Iterator[Run]:
    """One run for each tiling. They are made as they are asked for, and none is kept.

    >>> sum(1 for _ in generate_all("3x4"))
    11
    """
    board = as_board(board)
    program = program_for(board)
    return iter(()) if program is None else each_run(board, program)


def each_run(board: Board, program: Program) -> Iterator[Run]:
    from tilecheck.engines.dijkstra.enumeration import each_tiling

    return (Run(board, program, laid) for laid in each_tiling(program))


def count_runs(board: BoardLike) -> int:
    """The number of different runs, which is that of ranked tilings. Computed, not certified.

    >>> count_runs("4x4")
    280
    """
    if (program := program_for(as_board(board))) is None:
        return 0
    if (number := runs.quick_count(program)) is None:
        raise TooLarge("count_runs", "this count would take too long", "use a smaller board")
    return number


def program_for(board: Board) -> Program | None:
    """None once the kernel has accepted that the board is untileable."""
    from tilecheck.engines.dijkstra.program import Program

    check_graph_size(board, "generate", "run tilecheck BOARD for one ranked tiling")
    if (steps := board.rows + board.columns) > MAX_PATH:
        cause = f"the path would have {steps:,} steps, and the limit is {MAX_PATH:,}"
        raise TooLarge("generate", cause, "run tilecheck BOARD for one ranked tiling")
    cause = why_no_program(board)
    if not cause and (program := Program(*paths_around(board))).can_finish:
        return program
    if solve(board, engine="matching", count=False).verdict == "untileable":
        return None
    if not cause:
        raise InternalFault("the program cannot finish, yet the kernel has accepted a tiling")
    mend = "run tilecheck BOARD for a ranked tiling, or tilecheck count BOARD for their number"
    upside_down = from_mask(board.rows, board.columns, b"".join(list(mask_rows(board))[::-1]))
    if not why_no_program(upside_down):
        mend = f"write the rows in reverse order, which does lie between two paths; or {mend}"
    raise Unreadable("generate", cause, mend)


def why_no_program(board: Board) -> str:
    """Empty if the program applies."""
    try:
        paths_around(board)
    except NotBetweenPaths as fault:
        return (
            f"Dijkstra's program does not apply, because {fault}; it needs a board that lies "
            "between two paths that go only south and east"
        )
    return ""
