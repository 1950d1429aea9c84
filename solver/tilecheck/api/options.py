"""Checks on the options that several public functions share."""

from collections.abc import Sequence

from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import TooLarge, Unreadable, listed, quote

# z3, networkx and the exports hold many objects for each cell, so memory sets this limit.
MAX_GRAPH_CELLS = 250_000


def check_choice(place: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        mend = f"choose {listed(choices, 'or')}"
        raise Unreadable(place, f"{quote(str(value))} is not one of the choices here", mend)


def check_dominoes(tiles: tuple[Tile, ...], place: str, mend: str) -> None:
    if tiles != DOMINOES:
        raise Unreadable(place, "this works only with an unlimited supply of dominoes", mend)


def check_counter(engine: str, tiles: tuple[Tile, ...]) -> None:
    for_dominoes = ("formula", "elimination", "networkx")
    check_choice("--engine", engine, ("auto", "recurrence", *for_dominoes, "transfer", "cover"))
    if engine in for_dominoes:
        check_dominoes(tiles, f"--engine {engine}", "leave out --engine")


def check_dominoes_only(tiles: str, place: str, mend: str) -> None:
    check_dominoes(read_tiles(tiles), place, mend)


def check_cells(cells: int, limit: int, place: str, mend: str) -> None:
    if cells > limit:
        cause = f"the board has {cells:,} cells, and the limit here is {limit:,}"
        raise TooLarge(place, cause, mend)


def check_graph_size(board: Board, place: str, mend: str) -> None:
    check_cells(board.area, MAX_GRAPH_CELLS, place, mend)


def check_constraints(board: Board, tiles: tuple[Tile, ...], place: str, mend: str) -> None:
    from tilecheck.engines.encoding import MAX_ENTRIES, most_entries

    check_graph_size(board, place, mend)
    if (entries := most_entries(board, tiles)) > MAX_ENTRIES:
        cause = (
            f"each cell can be covered in up to {entries // board.area:,} ways, which makes "
            f"{entries:,} in all, and the limit here is {MAX_ENTRIES:,}"
        )
        raise TooLarge(place, cause, mend)
