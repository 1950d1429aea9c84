"""Read a board from text. `docs/boards.md` describes the forms.

Where the text could mean two boards, the reader either refuses it or says in a note which one
it took.
"""

from tilecheck.board.grid import Board
from tilecheck.board.reading.coordinates import is_list_of_cells, read_list_of_cells
from tilecheck.board.reading.marks import Marks
from tilecheck.board.reading.picture import read_picture
from tilecheck.board.reading.shorthand import read_shorthand
from tilecheck.board.reading.source import Source

MAX_BYTES = 128 * 2**20


def read_text(text: str, name: str, cell_marks: str | None = None) -> Board:
    source = Source(text, name)
    marks = Marks(cell_marks)
    filled = [line for line in source.lines if line.text.strip()]
    if not filled:
        source.refuse(None, "the file holds no board", "draw one with # for a cell, . for a hole")
    if len(filled) == 1 and (board := read_shorthand(filled[0].text, name)) is not None:
        return board
    if not any(map(str.isdigit, cell_marks or "")) and is_list_of_cells(filled):
        return read_list_of_cells(source, filled)
    return read_picture(source, marks)
