"""Lemma 0: Dijkstra's program, one swap at a time. A swap is the place of its `s`, from 1."""

from collections.abc import Iterator
from dataclasses import replace

from tilecheck.api import deciding, scenes
from tilecheck.api.generating import program_for, why_no_program
from tilecheck.api.solving import solve
from tilecheck.api.verifying import what_was_checked
from tilecheck.api.workbench.boards import board_of, spelt
from tilecheck.api.workbench.laying import position_after
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.api.workbench.showing import picture
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.paths import corners_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.engines.bits import squares
from tilecheck.engines.dijkstra.program import Program
from tilecheck.errors import TooLarge, Unreadable, plural
from tilecheck.kernel import Tiling
from tilecheck.pictures.scene import fills_for

MAX_PATH = 64  # steps: the rows and the columns together


def step(request: Request) -> Iterator[Answer]:
    """The state after `swaps`. For a `tiling`, `run` has the swaps that lay it.

    >>> [state] = step(Request({"board": "2x2", "swaps": [1]}))
    >>> state["path"], [swap["place"] for swap in state["allowed"]]
    ('esse', [2])
    """
    board = board_of(request)
    program = _program(board)
    swaps, state, laid = request.each("swaps", Request.number), program.start, []
    for number, place in enumerate(swaps, 1):
        if place - 1 not in squares(program.allowed(state)):
            cause = f"no swap is allowed at place {place} of {program.spelt(state)}"
            raise Unreadable(f"swap {number}", cause, "start again")
        laid.append(program.domino(state, place - 1))
        state = program.after(state, place - 1)
    path = program.spelt(state)
    allowed = [
        {"place": at + 1, "domino": program.domino(state, at)}
        for at in squares(program.allowed(state))
    ]
    scene = replace(
        scenes.bare_scene(board),
        tiles=laid,
        labels=range(len(laid)),
        fills=fills_for(laid),
        title=f"After {plural(len(laid), 'swap')} of {program.swaps:,}",
    )
    yield {
        "board": spelt(board),
        "path": path,
        "corners": corners_of(path),
        "allowed": allowed,
        "sorts": _sorts(program, path, swaps),
        "tiling": laid,
        "checked": None if allowed else _checked(board, laid),
        "run": _run(board, program, request) if request.has("tiling") else None,
        "picture": picture(scene),
    }


def _program(board: Board) -> Program:
    if (steps := board.rows + board.columns) > MAX_PATH:
        cause = f"the path would have {steps} steps, and the limit here is {MAX_PATH}"
        raise TooLarge("board", cause, "use a smaller board, or run tilecheck generate")
    if cause := why_no_program(board):
        raise Unreadable("board", cause, "choose a rectangle or a staircase")
    if (program := program_for(board)) is None:
        reason = solve(board, count=False).reason
        cause = f"there is no tiling. {reason.text if reason else ''}"
        raise Unreadable("board", cause.rstrip(". "), "choose a board that dominoes can tile")
    return program


def _sorts(program: Program, path: str, swaps: list[int]) -> list[Answer]:
    """Every run gives each sort the same number of swaps, so any run will do to count them."""
    places = [at + 1 for at, _ in program.replay(program.random_run(0))]
    return [
        {
            "name": name,
            "word": path[first::2],
            "goal": program.words[1][first::2],
            "done": sum(place % 2 != first for place in swaps),
            "swaps": sum(place % 2 != first for place in places),
        }
        for first, name in enumerate(("odd", "even"))
    ]


def _checked(board: Board, laid: list[Placement]) -> str:
    tiling = Tiling(tuple(laid), ranks=tuple(range(len(laid))))
    theorem = deciding.checked(board, DOMINOES, tiling, "generate")
    return f"The kernel checked that {what_was_checked(theorem)}."


def _run(board: Board, program: Program, request: Request) -> list[int]:
    laid = [(0, tuple(sorted(cells))) for cells in request.each("tiling", Request.cells)]
    if bare := position_after(board, DOMINOES, laid).bare:
        cause = f"it leaves {plural(len(bare), 'cell')} bare"
        raise Unreadable("tiling", cause, "finish it in Explore")
    tiling = deciding.ranked(laid, DOMINOES)
    in_order = sorted(zip(tiling.ranks or (), tiling.placements, strict=True))
    return [at + 1 for at, _ in program.replay(domino for _, domino in in_order)]
