"""A board drawn with one mark for each square."""

from tilecheck.board.grid import Board, check_size, from_mask
from tilecheck.board.reading.heading import Body, Size, find_body
from tilecheck.board.reading.layout import Row, read_rows
from tilecheck.board.reading.marks import CELL_FAMILIES, Marks
from tilecheck.board.reading.source import DASHES, Source
from tilecheck.errors import plural, quote


def read_picture(source: Source, marks: Marks) -> Board:
    body = find_body(source, marks)
    _check_for_words(source, body)
    rows = read_rows(source, body.lines, marks, body.size and body.size.columns)
    whole = "".join([row.marks for row in rows])
    used = set(whole)
    _check_marks(source, rows, used, marks)

    width = max(len(row.marks) for row in rows)
    if used - marks.cells - {" "}:
        _note_unevenness(source, rows, width, marks)
    if body.size is None:
        _note_other_readings(source, rows, used, marks)
    else:
        width = _agreed_width(source, body.size, rows, width)
    check_size(source.name, len(rows), width, sum(map(whole.count, used & marks.cells)))
    bits = {ord(char): int(char in marks.cells) for char in used}
    mask = "".join([row.marks.translate(bits).ljust(width, "\0") for row in rows]).encode()
    return from_mask(len(rows), width, mask)


def _check_for_words(source: Source, body: Body) -> None:
    if not body.lines:
        cause = "the file holds no board, only words"
        source.refuse(None, cause, "draw one with # for a cell and . for a hole")
    for line in body.lines[1:-1]:
        if " " in line.text.strip() and body.judge.is_words(line.text):
            cause = f"{quote(line.text.strip())} stands between the rows of the picture"
            source.refuse(line.number, cause, "delete it, or give each board its own file")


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
            if char in DASHES:
                mend = "write . for each hole; a word processor puts this for one hyphen or two"
            elif not char.isascii():
                mend += "; if you typed another character, save the file as UTF-8"
            elif char.isalnum():
                mend += "; delete any row and column labels"
            where = "line {}, column {}".format(*source.in_file(line, column))
            cause = f"{quote(char)} at {where} is not a cell mark or a hole mark"
            source.refuse(line, cause, mend, column)
        if cells:
            usual = _first(rows, cells)[2]
            family = next(family for family in CELL_FAMILIES if usual in family)
            if others := cells - set(family):
                line, column, char = _first(rows, others)
                source.refuse(
                    line,
                    f"both {quote(usual)} and {quote(char)} are used, and either may mean a hole",
                    f"name the cell marks, as in --cell '{usual}' or --cell '{usual}{char}'; "
                    "or delete the line that is no row",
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


def _note_other_readings(source: Source, rows: list[Row], used: set[str], marks: Marks) -> None:
    if marks.chosen and len(rows) > 1:
        for row, others in ((rows[0], rows[1:]), (rows[-1], rows[:-1])):
            elsewhere = set().union(*(other.marks for other in others))
            if only := set(row.marks) - elsewhere - marks.known - {" "}:
                odd = quote("".join(sorted(only)))
                source.note(row.line, f"read this as a row, with {odd} as holes; it may be a title")
    if "," in used and "," in marks.cells and len(marks.cells) > 2:
        source.note(None, "read commas as cells, because --cell lists one")
    pairs = {row.marks for row in rows}
    if 1 < len(rows) == len(pairs) and pairs <= {"00", "01", "10", "11"}:
        source.note(None, "read as a picture in ones and zeros; a list of cells counts from 1")


def _agreed_width(source: Source, size: Size, rows: list[Row], width: int) -> int:
    """The board's width, once the size line is seen to agree with the picture."""
    mend = "correct or delete the size line, which gives rows and then columns"
    if size.rows != len(rows):
        cause = f"the size line says {plural(size.rows, 'row')}, but the picture has {len(rows):,}"
        source.refuse(size.line, cause, mend)
    if size.columns is None:
        return width
    if not width <= size.columns <= max(width, *(row.reach for row in rows)):
        cause = (
            f"the size line says {plural(size.columns, 'column')}, but the picture has {width:,}"
        )
        source.refuse(size.line, cause, mend)
    return size.columns
