"""Find the picture among the titles, comments and size line around it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tilecheck.board.reading.marks import SEPARATORS, Marks
from tilecheck.board.reading.source import Line, Source
from tilecheck.board.reading.words import TOKEN, Judge

_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:(?:[\s,;"]+|\s*[xX×]\s*)([0-9]{1,9}))?[\s,;"]*')


class Size(NamedTuple):
    """What a size line says. `columns` is None when it gives one number."""

    line: int
    rows: int
    columns: int | None


@dataclass(frozen=True)
class Body:
    """The lines from the picture's first row to its last."""

    lines: list[Line]
    size: Size | None
    judge: Judge


def find_body(source: Source, marks: Marks) -> Body:
    separators = "".join(marks.separators)
    filled = [line for line in source.lines if line.text.strip(separators)]
    judge = Judge([line.text for line in filled], marks)
    skipped = [line for line in filled if judge.is_comment(line.text)]
    skipped += _banner(filled, skipped)
    gone = {line.number for line in skipped}
    rest = [line for line in filled if line.number not in gone]

    start, end = 0, len(rest)
    while end > start and judge.is_words(rest[end - 1].text):
        end -= 1
    while start < end and judge.is_words(rest[start].text) and not _is_size(rest[start]):
        start += 1
    size = _size_line(rest[start], rest[start + 1 : end], judge) if start < end else None
    skipped += rest[:start] + rest[end:]
    start += size is not None
    while start < end and judge.is_words(rest[start].text):
        skipped.append(rest[start])
        start += 1

    if start == end:
        # If no line is made of marks but they all line up, they are a picture in unknown marks.
        lined_up = len(filled) > 1 and len({len(line.text) for line in filled}) == 1
        return Body(filled if lined_up and not judge.has_rows else [], None, judge)
    source.note_skipped(sorted(skipped))
    gone = {line.number for line in skipped} | ({size.line} if size else set())
    lines = _with_empty_rows(source, rest[start], rest[end - 1], gone, size, marks)
    return Body(lines, size, judge)


def _banner(filled: list[Line], comments: list[Line]) -> list[Line]:
    """The two lines of # that frame an opening comment, if they cannot be rows."""
    last = 0
    while last < min(len(comments), len(filled) - 1) and filled[last + 1] == comments[last]:
        last += 1
    if last == 0 or len(filled) < last + 3:
        return []
    top, bottom, first_row = filled[0], filled[last + 1], filled[last + 2]
    if set(top.text.strip()) != {"#"} or bottom.text.strip() != top.text.strip():
        return []
    apart = first_row.number > bottom.number + 1 or len(first_row.text) != len(top.text)
    return [top, bottom] if apart else []


def _with_empty_rows(
    source: Source, first: Line, last: Line, gone: set[int], size: Size | None, marks: Marks
) -> list[Line]:
    """Add a spreadsheet's empty rows at the top and bottom, where they belong to the board.

    Rows above belong to it, so that cells keep their row numbers, unless they set a heading
    apart. Rows below do not, as spreadsheets add them unasked. A size line overrules both.
    """
    lines = [line for line in source.lines if line.number not in gone]
    start, end = lines.index(first), lines.index(last) + 1
    blank = " " if any("\t" in line.text.strip() for line in lines[start:end]) else marks.blank
    heading = max((number for number in gone if number < first.number), default=0)
    rows = [index for index, line in enumerate(lines) if line.text.strip(blank)]
    above = [index for index in rows if index < start and lines[index].number > heading]
    below = [index for index in rows if index >= end]
    if size is not None:
        wanted = max(0, size.rows - sum(start <= index < end for index in rows))
        above = above[max(0, len(above) - wanted) :]
        below = below[: wanted - len(above)]
    else:
        if below:
            source.note(lines[below[0]].number, "left out the empty rows from here on")
        if above and heading:
            source.note(first.number, "took this for row 1, and left out the empty rows above it")
        above, below = [] if heading else above, []
    return lines[min(above, default=start) : max(below, default=end - 1) + 1]


def _is_size(line: Line) -> bool:
    """A lone number of four digits is more likely a year."""
    match = _SIZE.fullmatch(line.text)
    return match is not None and (match[2] is not None or len(match[1]) < 4)


def _size_line(line: Line, below: list[Line], judge: Judge) -> Size | None:
    match = _SIZE.fullmatch(line.text)
    if match is None or not below:
        return None
    size = Size(line.number, int(match[1]), int(match[2]) if match[2] else None)
    if not judge.marks.is_plain(line.text):
        return size
    # A line such as "10 10" or "1 1" could be a row of the picture too.
    if not any("0" in other.text or "1" in other.text for other in below):
        drawn_in_digits = judge.marks.chosen and not judge.marks.cells.isdisjoint("01")
        return None if drawn_in_digits or size.rows == 0 else size
    width = len("".join(TOKEN.findall(below[-1].text)))
    if size.columns is None:
        fits = size.rows == len(below) >= 10 and width != len(line.text.strip(SEPARATORS))
    else:
        fits = (size.rows, size.columns) == (len(below), width) and max(size.rows, width) >= 10
    return size if fits else None
