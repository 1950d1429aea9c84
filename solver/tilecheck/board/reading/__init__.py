"""Read a board from text. `docs/boards.md` describes the forms.

Where the text could mean two boards, the reader either refuses it or says in a note which one
it took.
"""

import re

from tilecheck.board.grid import Board, with_notes
from tilecheck.board.reading.coordinates import is_list_of_cells, is_words, read_list_of_cells
from tilecheck.board.reading.literals import shorten_bits, unwrap_list
from tilecheck.board.reading.marks import Marks
from tilecheck.board.reading.picture import read_picture
from tilecheck.board.reading.shorthand import read_shorthand
from tilecheck.board.reading.source import Source

MAX_BYTES = 128 * 2**20

_CERTIFICATE = re.compile(r'"format"\s*:\s*"tilecheck-certificate"')


def read_text(text: str, name: str, cell_marks: str | None = None) -> Board:
    source = Source(text, name)
    if _CERTIFICATE.search(text, 0, 1000):  # its tiles would pass for a list of cells
        mend = "name the board first, as in tilecheck verify BOARD CERTIFICATE"
        source.refuse(None, "this is a certificate, not a board", mend)
    unwrap_list(source)
    marks = Marks(cell_marks)
    if not marks.chosen or marks.cells <= {"0", "1"}:
        source.lines = [shorten_bits(line) for line in source.lines]
    filled = [line for line in source.lines if line.text.strip(marks.blank)]
    if not filled:
        source.refuse(None, "the file holds no board", "draw one with # for a cell, . for a hole")
    *heading, last = filled
    if all(is_words(line.text, marks) for line in heading) and (
        board := read_shorthand(last.text, source.place(last.number))
    ):
        source.note_skipped(heading)
    elif is_list_of_cells(filled, marks):
        board = read_list_of_cells(source, filled, marks)
    else:
        board = read_picture(source, marks)
    return with_notes(board, source.notes)
