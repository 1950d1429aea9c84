"""Checks on the options that several public functions share."""

from collections.abc import Sequence

from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import TooLarge, Unreadable, listed, quote

# z3, networkx and the exports hold many objects for each cell, so memory sets this limit.
MAX_GRAPH_CELLS = 250_000


def check_choice(place: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        mend = f"choose {listed(choices, 'or')}"
        raise Unreadable(place, f"{quote(str(value))} is not one of the choices here", mend)


def check_dominoes(tiles: str) -> None:
    if read_tiles(tiles) != DOMINOES:
        raise Unreadable(
            "--tiles",
            "the engines work only with an unlimited supply of dominoes",
            "leave out --tiles; tilecheck verify can check a certificate for any tiles",
        )


def check_graph_size(board: Board, place: str, mend: str) -> None:
    if board.area > MAX_GRAPH_CELLS:
        cause = f"the board has {board.area:,} cells, and the limit here is {MAX_GRAPH_CELLS:,}"
        raise TooLarge(place, cause, mend)
