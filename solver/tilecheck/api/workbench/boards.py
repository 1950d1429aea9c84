"""Boards and files as a page sends them."""

import base64
import re
from collections.abc import Iterator

from tilecheck.api.inputs import read_board
from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.board import files
from tilecheck.board.grid import Board, from_mask
from tilecheck.errors import TooLarge, Unreadable

MAX_SIDE = 100

_DRAWN = re.compile(r"[#./]+")


def board_of(request: Request, key: str = "board") -> Board:
    """Any text that `read_board` takes, or rows of `#` and `.` with `/` between them.

    Those rows are taken as they are, since a board that is being drawn may be empty for a while.

    >>> board_of(Request({"board": "../.."}))
    <Board 2x2, 0 cells>
    """
    text, marks = request.text(key), request.text("cell", "") or None
    rows = text.split("/")
    if not marks and _DRAWN.fullmatch(text) and len(set(map(len, rows))) == 1:
        mask = bytes(mark == "#" for row in rows for mark in row)
        board = from_mask(len(rows), len(rows[0]), mask)
    else:
        is_one_line = "\n" not in text.strip()
        text = text.replace("/", "\n") if is_one_line else text
        board = read_board(text, cell=marks, name=request.text("name", "board"))
    if not (0 < board.rows <= MAX_SIDE and 0 < board.columns <= MAX_SIDE):
        cause = f"the board is {board.rows:,} by {board.columns:,}, and a side here is"
        mend = "use another board, or run tilecheck BOARD in a terminal"
        raise TooLarge("board", f"{cause} from 1 to {MAX_SIDE}", mend)
    return board


def spelt(board: Board) -> str:
    return str(board).replace("\n", "/")


def board_of_text(request: Request) -> Iterator[Answer]:
    board = board_of(request, "text")
    yield {"board": spelt(board), "notes": board.notes}


def text_of_file(request: Request) -> Iterator[Answer]:
    name = request.text("name")
    try:
        data = base64.b64decode(request.text("base64"), validate=True)
    except ValueError:
        raise Unreadable(name, "the file did not arrive whole", "open it again") from None
    yield {"text": files.decode(data, name)}
