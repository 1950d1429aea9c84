"""Get a board from text, a file or a shorthand."""

import os
import re
import sys
from collections.abc import Iterable

from tilecheck.board import files, reading
from tilecheck.board.cells import Cell
from tilecheck.board.grid import Board, checked_cell, without
from tilecheck.board.reading.names import read_cell_names
from tilecheck.board.reading.shorthand import read_shorthand, read_sides
from tilecheck.errors import Unreadable

BoardLike = Board | str | os.PathLike[str]

_NEARLY_SHORTHAND = re.compile(r"(?i)aztec[^./]*|[-0-9 ]*[x×*][-0-9x ]*|[0-9]+")


def read_board(
    text: str | bytes,
    *,
    cell: str | None = None,
    remove: str | Iterable[Cell] = (),
    name: str = "board",
) -> Board:
    """Read a board from a picture, a list of cells or a shorthand. This never opens a file.

    `cell` makes exactly those characters cells. `remove` cuts cells out, by name or as
    (row, column) pairs. `name` stands for the text in messages.

    >>> print(read_board("###\\n#.#\\n###", remove="a1"))
    ###
    #.#
    .##
    >>> read_board("oo-\\n-oo", cell="o").area
    4
    """
    if isinstance(text, bytes):
        text = files.decode(text, name)
    return _cut(reading.read_text(text, name, cell), remove)


def load_board(
    source: str | os.PathLike[str], *, cell: str | None = None, remove: str | Iterable[Cell] = ()
) -> Board:
    """Get a board as the command line does: from a shorthand, a file, or "-" for standard input.

    A string that is a shorthand is never taken for a file's name.

    >>> load_board("8x8", remove="a8,h1")
    <Board 8x8, 62 cells>
    >>> load_board("aztec:3").area
    24
    """
    if isinstance(source, str):
        if (board := read_shorthand(source, source)) is not None:
            return _cut(board, remove)
        if not os.path.exists(source) and source != "-":
            if _NEARLY_SHORTHAND.fullmatch(source):
                mend = "write rows by columns as in 8x8, or an Aztec diamond as in aztec:4"
                raise Unreadable(source, "this is neither a file nor a shorthand", mend)
            if "\n" in source or (source and set(source) <= set("#./")):
                mend = "put the picture in a file, or in Python pass it to read_board"
                raise Unreadable(source[:40], "this is a picture, not a file's name", mend)
    data, name = read_source(source, reading.MAX_BYTES)
    return read_board(data, cell=cell, remove=remove, name=name)


def as_board(board: BoardLike) -> Board:
    return board if isinstance(board, Board) else load_board(board)


def named_sides(board: BoardLike) -> tuple[int, int] | None:
    """The rows and the columns of a shorthand such as 4x9, however many. No board is built."""
    return read_sides(board, board) if isinstance(board, str) else None


def read_source(source: str | os.PathLike[str], limit: int) -> tuple[bytes, str]:
    """The bytes of a file or of standard input, and what messages should call it."""
    if source != "-":
        return files.read_file(source, limit), os.fspath(source)
    if sys.stdin is None:
        raise Unreadable("stdin", "standard input is closed", "name a file instead of -")
    return files.read_stream(sys.stdin.buffer, "stdin", limit), "stdin"


def named_cells(board: Board, names: str | Iterable[Cell], place: str) -> list[Cell]:
    if isinstance(names, str):
        return read_cell_names(names, board.rows, place)
    return [checked_cell(cell, place) for cell in names]


def _cut(board: Board, remove: str | Iterable[Cell]) -> Board:
    cells = named_cells(board, remove, "--remove")
    return without(board, cells, "--remove") if cells else board
