"""A board drawn with one mark for each square."""

from tilecheck.board.grid import Board, check_size, from_mask
from tilecheck.board.reading.heading import Size, strip_heading
from tilecheck.board.reading.layout import Row, read_rows, shorten_bits
from tilecheck.board.reading.marks import CELL_FAMILIES, Marks
from tilecheck.board.reading.source import Source
from tilecheck.errors import plural, quote


def read_picture(source: Source, marks: Marks) -> Board:
    if not marks.chosen:
        source.lines = [shorten_bits(line) for line in source.lines]
    lines, size = strip_heading(source, marks)
    if not lines:
        cause = "the file holds no board, only words"
        source.refuse(None, cause, "draw one with # for a cell and . for a hole")
    rows = read_rows(source, lines, marks)
    whole = "".join([row.marks for row in rows])
    used = set(whole)
    _check_marks(source, rows, used, marks)

    holes_drawn = bool(used - marks.cells - {" "})
    width = max(len(row.marks) for row in rows)
    if holes_drawn:
        _note_unevenness(source, rows, width, marks)
    if size is not None:
        _check_against(source, size, len(rows), width, holes_drawn)
    check_size(source.name, len(rows), width, sum(map(whole.count, used & marks.cells)))
    bits = {ord(char): int(char in marks.cells) for char in used}
    mask = "".join([row.marks.translate(bits).ljust(width, "\0") for row in rows]).encode()
    return from_mask(len(rows), width, mask, source.notes)


def _first(rows: list[Row], chars: set[str]) -> tuple[int, int, str]:
    """The line and column of the first of `chars` in the picture, and which it is."""
    row = next(row for row in rows if not chars.isdisjoint(row.marks))
    index = next(index for index, char in enumerate(row.marks) if char in chars)
    return row.line, row.start + row.pitch * index, row.marks[index]


def _check_marks(source: Source, rows: list[Row], used: set[str], marks: Marks) -> None:
    cells = used & marks.cells
    if not marks.chosen:
        if unknown := used - marks.known - {" "}:
            line, column, char = _first(rows, unknown)
            mend = "write # for a cell and . for a hole, or name the cell marks with --cell"
            if char.isalnum():
                mend += "; delete any row and column labels"
            cause = (
                f"{quote(char)} at line {line}, column {column} is not a cell mark or a hole mark"
            )
            source.refuse(line, cause, mend, column)
        if cells:
            usual = _first(rows, cells)[2]
            family = next(family for family in CELL_FAMILIES if usual in family)
            if others := cells - set(family):
                line, column, char = _first(rows, others)
                source.refuse(
                    line,
                    f"both {quote(usual)} and {quote(char)} are used, and either may mean a hole",
                    f"name the cell marks, as in --cell '{usual}' or --cell '{usual}{char}'",
                    column,
                )
    if not cells:
        mark = next((char for row in rows for char in row.marks if char != " "), ".")
        mend = f"if {quote(mark)} means a cell, say so with --cell '{mark}'"
        source.refuse(None, "the picture has no cells", mend)


def _note_unevenness(source: Source, rows: list[Row], width: int, marks: Marks) -> None:
    """Where holes have a mark of their own, a short row or a space may be a slip."""
    short = next((row for row in rows if 0 < len(row.marks) < width), None)
    if short:
        source.note(short.line, "this row is shorter than the longest; read its end as holes")
    spaced = next((row for row in rows if " " in row.marks), None)
    if spaced and " " not in marks.cells:
        source.note(spaced.line, "read the empty squares as holes, like the hole marks")


def _check_against(source: Source, size: Size, rows: int, width: int, holes_drawn: bool) -> None:
    mend = "correct or delete the size line, which gives rows and then columns"
    if size.rows != rows:
        cause = f"the size line says {plural(size.rows, 'row')}, but the picture has {rows:,}"
        source.refuse(size.line, cause, mend)
    if size.columns is not None and size.columns != width:
        cause = (
            f"the size line says {plural(size.columns, 'column')}, but the picture has {width:,}"
        )
        if size.columns > width and not holes_drawn:
            mend += "; draw holes at the ends of rows as dots"
        source.refuse(size.line, cause, mend)
