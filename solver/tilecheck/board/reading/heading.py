"""Tell a picture's rows from the titles, comments and size line around them.

The danger is a damaged first or last row taken for a title. So a line counts as words only if
it is mostly not marks, and does not have the build of a row.
"""

import re
from typing import NamedTuple

from tilecheck.board.reading.marks import SEPARATORS, Marks
from tilecheck.board.reading.source import Line, Source

_COMMENT = re.compile(r'[\s"]*(?:#+|//+|%+|;+|--+)(.*)')
_SIZE = re.compile(r'[\s"]*([0-9]{1,9})(?:(?:[\s,;"]+|\s*[xX×]\s*)([0-9]{1,9}))?[\s,;"]*')
_TOKEN = re.compile(f"[^{SEPARATORS}]+")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")


class Size(NamedTuple):
    """What a size line says. `columns` is None when it gives one number."""

    line: int
    rows: int
    columns: int | None


class _Judge:
    """Knows which marks this picture uses, and how long its rows are."""

    def __init__(self, lines: list[Line], marks: Marks) -> None:
        self.marks = marks
        self.plain = marks.known | marks.separators
        clean = [line.text for line in lines if self.plain.issuperset(line.text)]
        used = set("".join(clean)) | (marks.cells if marks.chosen else set())
        self.own = used - marks.separators
        self.widths = {len(text.strip()) for text in clean or [line.text for line in lines[1:]]}

    def is_words(self, text: str) -> bool:
        if self.plain.issuperset(text):
            return False
        tokens = _TOKEN.findall(text)
        foreign = [char for char in "".join(tokens) if char not in self.own]
        own = sum(map(len, tokens)) - len(foreign)
        built_like_a_row = (
            len(tokens[0]) in self.widths if len(tokens) == 1 else max(map(len, tokens)) == 1
        )
        if built_like_a_row and (own or (self.marks.chosen and text.isupper())):
            return False
        return len(foreign) > own and len(set(foreign)) > 1 and any(map(str.isalnum, foreign))

    def is_comment(self, text: str) -> bool:
        match = _COMMENT.fullmatch(text)
        if match is None or self.plain.issuperset(text):
            return False
        if text.lstrip().startswith("//") and "/" not in self.own:
            return True
        # Straight after a #, it takes a real word to tell a comment from a row.
        apart = match[1].startswith(" ") or re.match(r"[^\W\d_]{3}[^#]*$", match[1])
        return bool(apart) and (not self.own or self.is_words(match[1]))


def strip_heading(source: Source, marks: Marks) -> tuple[list[Line], Size | None]:
    """The lines from the picture's first row to its last, and the size line if there is one."""
    judge = _Judge([line for line in source.lines if line.text.strip(SEPARATORS)], marks)
    lines: list[Line] = []
    skipped: list[Line] = []
    for line in source.lines:
        (skipped if judge.is_comment(line.text) else lines).append(line)

    # An empty row of a spreadsheet is part of the picture, unless it sets a heading apart.
    blank = marks.blank
    start, size = 0, None
    for index, line in enumerate(lines):
        if not line.text.strip("".join(marks.separators)):
            heading = size is not None or any(other.number < line.number for other in skipped[:1])
            spreadsheet = line.text.strip(blank) or _is_tabbed(line, lines[index + 1 :][:50])
            if start == index and (heading or not spreadsheet):
                start += 1
            continue
        if size is None and (size := _size_line(line, lines, index, judge)):
            pass
        elif judge.is_words(line.text) or _underlines(line, skipped, lines[index + 1 :]):
            skipped.append(line)
            skipped.sort()
        else:
            break
        start = index + 1
    end = len(lines)
    while end > start:
        last = lines[end - 1]
        if last.text.strip("".join(marks.separators)):
            if not judge.is_words(last.text):
                break
            skipped.append(last)
        end -= 1
    if start >= end and not judge.own and size is None:
        # No line is made of marks. If they line up, they are a picture in unknown marks.
        filled = [line for line in source.lines if line.text.strip()]
        if len(filled) > 1 and len({len(line.text) for line in filled}) == 1:
            return filled, None
    source.note_skipped(sorted(skipped))
    return lines[start:end], size


def _is_tabbed(line: Line, below: list[Line]) -> bool:
    return "\t" in line.text and any("\t" in other.text.strip() for other in below)


def _underlines(line: Line, skipped: list[Line], below: list[Line]) -> bool:
    if not _UNDERLINE.fullmatch(line.text):
        return False
    under_words = any(other.number == line.number - 1 for other in skipped)
    return under_words and not any(line.text.strip()[0] in other.text for other in below)


def _size_line(line: Line, lines: list[Line], index: int, judge: _Judge) -> Size | None:
    match = _SIZE.fullmatch(line.text)
    if match is None:
        return None
    size = Size(line.number, int(match[1]), int(match[2]) if match[2] else None)
    below = [other.text for other in lines[index + 1 :] if other.text.strip(SEPARATORS)]
    if not below:
        return None
    if not judge.plain.issuperset(line.text):
        return size
    # A line such as "10 10" or "1 1" could be a row of the picture too.
    if not any("0" in text or "1" in text for text in below):
        drawn_in_digits = judge.marks.chosen and not judge.marks.cells.isdisjoint(line.text)
        return None if drawn_in_digits or size.rows == 0 else size
    width = len("".join(_TOKEN.findall(below[0])))
    return size if size.rows >= 10 and (size.rows, size.columns) == (len(below), width) else None
