"""Undo a picture's layout (fields, spacing, indentation), leaving one character to a square."""

import csv
import re
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from tilecheck.board.reading.marks import DELIMITERS, Marks
from tilecheck.board.reading.source import Line, Source
from tilecheck.errors import plural, quote

_ADJACENT = re.compile(r"\S\S")
_NO_DELIMITER = "\x1f"  # csv wants one even for a single column
_LONG_FIELD = re.compile(r'[^\s,;"]{2}')


class Row(NamedTuple):
    """Square `i` of the row stands in the file at column `start + pitch * i`.

    `marks` ends at the last mark, and `reach` also counts the empty squares after it.
    """

    line: int
    marks: str
    reach: int
    start: int = 1
    pitch: int = 1


def read_rows(source: Source, lines: list[Line], marks: Marks, columns: int | None) -> list[Row]:
    """`columns` is the width that a size line gives, which may settle what spaces mean."""
    delimiter = _delimiter(lines, marks)
    if delimiter or ('"' in marks.separators and any('"' in line.text for line in lines)):
        table = [(line, _fields(source, line, delimiter or _NO_DELIMITER)) for line in lines]
        if delimiter and not _is_one_column(table):
            return _table_rows(source, table, delimiter, marks)
        lines = [Line(line.number, _only_field(line, fields)) for line, fields in table]
        if not any(line.text.strip(marks.blank) for line in lines):
            source.refuse(None, "the picture has no cells", "put a mark such as # in the fields")
    rows = _without_margin(source, _without_blank_lines(source, lines, marks), marks)
    if " " in marks.cells or columns == max(len(row.marks) for row in rows):
        return rows
    return _without_spacing(source, rows, marks)


def _delimiter(lines: list[Line], marks: Marks) -> str:
    """What parts the fields, or "" if this is no table. A stray comma does not make it one."""
    whole = "\n".join(line.text for line in lines)
    found = [char for char in DELIMITERS if char in whole and char in marks.separators]
    if "\t" in found and not _tabs_separate(lines, marks):
        found.remove("\t")
    best = max(found, key=whole.count, default="")
    if best and _LONG_FIELD.search(whole):
        filled = [line for line in lines if line.text.strip()]
        return best if 2 * sum(best in line.text for line in filled) > len(filled) else ""
    return best


def _tabs_separate(lines: list[Line], marks: Marks) -> bool:
    """Whether tabs part fields, as against indenting or trailing the rows."""
    if any("\t" in line.text.strip() for line in lines):
        return True
    margins = {len(line.text) - len(line.text.lstrip("\t")) for line in lines if line.text.strip()}
    return len(margins) > 1 and all(len(line.text.strip(marks.blank + '"')) <= 1 for line in lines)


def _fields(source: Source, line: Line, delimiter: str) -> list[str]:
    if '"' not in line.text:
        return line.text.split(delimiter)
    try:
        text = re.sub(r'" +(?=[,;\t]|$)', '"', line.text.strip(" " if delimiter == "\t" else " \t"))
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        source.refuse(line.number, "the quotes do not pair up", "close or delete the quotes")


def _is_one_column(table: list[tuple[Line, list[str]]]) -> bool:
    """Whether each field is a whole row, as when a picture is pasted into a spreadsheet."""
    if any("".join(fields[1:]).strip() for _, fields in table):
        return False
    return any(len(fields[0].strip()) > 1 for _, fields in table if fields)


def _only_field(line: Line, fields: list[str]) -> str:
    """A quoted empty field is a hole, where a line with nothing on it is blank."""
    return (fields[0] if fields else "") or (" " if '"' in line.text else "")


def _table_rows(
    source: Source, table: list[tuple[Line, list[str]]], delimiter: str, marks: Marks
) -> list[Row]:
    blank = " " if delimiter == "\t" else marks.blank
    rows = []
    # A table's empty row has its delimiters, so a line with none is no row at all.
    if gap := next((line for line, _ in table if not line.text.strip(blank)), None):
        source.note(gap.number, "skipped the blank lines between the rows")
    for line, fields in table:
        if not line.text.strip(blank):
            continue
        squares = [field.strip() or " " for field in fields]
        text = "".join(squares)
        if len(text) != len(squares):
            column, field = next((i, field) for i, field in enumerate(squares, 1) if field[1:])
            cause = f"field {column} holds {quote(field)}, which is more than one mark"
            mend = "put one mark in each field, with the same separator throughout"
            source.refuse(line.number, cause, mend, column)
        rows.append(Row(line.number, text.rstrip(marks.blank), len(text)))
    uneven = next((row for row in rows if row.reach != rows[0].reach), None)
    if uneven:
        sizes = f"{plural(uneven.reach, 'field')} and the first has {rows[0].reach}"
        source.note(uneven.line, f"this row has {sizes}; read the missing ones as holes")
    empty = next((row for row in rows if not row.marks), None)
    if empty and marks.draws_holes(row.marks for row in rows):
        source.note(empty.line, "read the empty row as a row of holes")
    return rows


def _without_blank_lines(source: Source, lines: list[Line], marks: Marks) -> list[Line]:
    filled = [index for index, line in enumerate(lines) if line.text.strip(marks.blank)]
    if len(filled) == len(lines):
        return lines
    blanks = [line for line in lines if not line.text.strip(marks.blank)]
    width = max(len(lines[index].text.rstrip()) for index in filled)
    holes_drawn = marks.draws_holes(line.text for line in lines)
    if not holes_drawn and all(line.text.count(" ") >= width for line in blanks):
        source.note(blanks[0].number, "read the line of spaces as a row of holes")
        return lines
    if len({below - above for above, below in pairwise(filled)}) > 1:
        source.refuse(
            blanks[0].number,
            "this blank line could be a slip, a row of holes, or the start of a second board",
            "delete it, draw a row of holes with dots, or give each board its own file",
        )
    source.note(blanks[0].number, "skipped the blank line between each row and the next")
    return [lines[index] for index in filled]


def _without_margin(source: Source, lines: list[Line], marks: Marks) -> list[Row]:
    texts = [line.text.rstrip(marks.blank) for line in lines]
    indents = {text[: len(text) - len(text.lstrip(marks.blank))] for text in texts if text}
    margin = min(indents, key=len)
    while not all(indent.startswith(margin) for indent in indents):
        margin = margin[:-1]
    rows = []
    for line, text in zip(lines, texts, strict=True):
        row = Row(line.number, text[len(margin) :], len(line.text) - len(margin), len(margin) + 1)
        if "\t" in row.marks and "\t" in marks.separators:
            column = row.start + row.marks.index("\t")
            cause = "a tab could stand for any number of holes"
            source.refuse(row.line, cause, "draw each hole as a dot", column)
        rows.append(row)
    return rows


def _without_spacing(source: Source, rows: list[Row], marks: Marks) -> list[Row]:
    """Close up a picture that has a space between each mark and the next."""
    if any(_ADJACENT.search(row.marks) for row in rows):
        return rows
    sizes = {len(row.marks.split()) for row in rows}
    if max(sizes) < 2:
        return rows
    holes_drawn = marks.draws_holes(row.marks for row in rows)
    pitch = gcd(*{i for row in rows for i, char in enumerate(row.marks) if char != " "})
    if pitch == 1 and holes_drawn and len(sizes) == 1:  # evenly filled, though unevenly spaced
        source.note(None, "read the spaces as gaps between the marks, not as holes")
        return [row._replace(marks=row.marks.replace(" ", ""), reach=0, pitch=2) for row in rows]
    if pitch == 1 or (pitch > 2 and not holes_drawn and max(sizes) < 3):
        return rows
    if not holes_drawn:
        source.note(None, "read the spaces as gaps between the marks; draw holes as dots")
    return [
        row._replace(marks=row.marks[::pitch], reach=-(-row.reach // pitch), pitch=pitch)
        for row in rows
    ]
