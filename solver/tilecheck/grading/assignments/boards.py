"""The values that hold a board or a drawn tiling: a shorthand, a path, or the picture itself."""

import os
import re
import textwrap
from dataclasses import dataclass

from tilecheck.board import files, reading
from tilecheck.board.cells import Cell
from tilecheck.board.grid import Board, checked_cell, without
from tilecheck.board.reading.letters import Drawing, read_drawing
from tilecheck.board.reading.marks import Marks
from tilecheck.board.reading.names import read_cell_names
from tilecheck.board.reading.shorthand import read_shorthand
from tilecheck.board.reading.source import split_lines, tidy
from tilecheck.errors import TooLarge, Unreadable, quote
from tilecheck.grading.assignments.tables import Table
from tilecheck.grading.questions import MAX_CELLS

MAX_BYTES = 4 * 2**20  # in the assignment, and in each file that it names
MAX_SQUARES = 250_000  # in the rectangle around a board

_NEARLY_SHORTHAND = re.compile(r"(?i)aztec[^./]*|[-0-9 ]*(?:[x×*]|by)[-0-9x ]*|[0-9]*")
_LETTERS = re.compile(r"(?:[^\W_]|[. ])+(?:/(?:[^\W_]|[. ])+)*/?")


@dataclass(frozen=True)
class Value:
    """One board or drawing, as it is written under `key`. Paths start from `folder`."""

    table: Table
    key: str
    text: str
    folder: str

    def board(self, cell_marks: str | None) -> Board:
        with self.table.blaming(self.key):
            board = read_shorthand(self.text, "--board")
            if board is None:
                board = reading.read_text(*self._source(self._is_picture(cell_marks)), cell_marks)
            return _within_limits(board)

    def drawing(self) -> tuple[Drawing, Board]:
        """With the board that it covers."""
        rows = self.text.strip("/").split("/")
        is_picture = bool(_LETTERS.fullmatch(self.text)) and not os.path.isfile(self._path)
        is_picture &= not re.search(r"\w\.(?:txt|csv|tsv|md)$", rows[-1])
        with self.table.blaming(self.key):
            drawing = read_drawing(*self._source(is_picture))
            return drawing, _within_limits(Board(c for tile in drawing.tiles for c in tile))

    @property
    def _path(self) -> str:
        return os.path.join(self.folder, self.text.strip().replace("\\", "/"))

    def _is_picture(self, cell_marks: str | None) -> bool:
        marks, text = Marks(cell_marks), tidy(self.text).replace("/", "")
        if not os.path.isfile(self._path):
            if _NEARLY_SHORTHAND.fullmatch(self.text.strip()) and not marks.is_plain(text or "?"):
                mend = 'write rows by columns as in "8x8", or an Aztec diamond as in "aztec:4"'
                raise Unreadable("--board", f"{quote(self.text)} is not a board", mend)
            return marks.is_plain(text) or text.count("#") > 1
        return "#" in text and marks.is_plain(text)

    def _source(self, is_picture: bool) -> tuple[str, str]:
        """The text to read, and its name. Blank lines bring a picture to its line of the file."""
        document = self.table.document
        if "\n" in self.text:
            line, written = document.statement((*self.table.path, self.key))
            if len(split_lines(self.text)) > len(split_lines(written)):  # its rows end in escapes
                return textwrap.dedent(self.text), f"{self.key} {quote(self.text)}"
            line += written.count("\n", 0, max(written.find(self.text), 0))
            return "\n" * (line - 1) + textwrap.dedent(self.text), document.name
        if is_picture:
            return "\n".join(self.text.split("/")), f"{self.key} {quote(self.text)}"
        document.files.append(self._path)
        return files.decode(files.read_file(self._path, MAX_BYTES), self._path), self._path


def cut(board: Board, table: Table) -> Board:
    """Without the cells that the table's `remove` names."""
    value = table.data.get("remove", [])
    cells: list[Cell] = []
    with table.blaming("remove"):
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, str):
                cells += read_cell_names(item, board.rows, "--remove")
            elif isinstance(item, list) and all(type(n) is int and n < 10**9 for n in item):
                cells.append(checked_cell(item, "--remove"))
            else:
                table.refuse_type("remove", "cells", '"a1, h8" or [[8, 1], [1, 8]]', item)
        return without(board, cells, "--remove") if cells else board


def _within_limits(board: Board) -> Board:
    for size, unit, limit in (
        (board.area, "cells", MAX_CELLS),
        (max(board.rows, 1) * max(board.columns, 1), "squares with its holes", MAX_SQUARES),
    ):
        if size > limit:
            cause = f"the board has {size:,} {unit}, and the limit for a question is {limit:,}"
            raise TooLarge("--board", cause, "use a smaller board")
    return board
