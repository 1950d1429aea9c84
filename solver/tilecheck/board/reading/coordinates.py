"""A board given as a list of its cells."""

import re
from itertools import islice

from tilecheck.board.cells import Cell, spell
from tilecheck.board.grid import Board, check_size, from_mask, mask_of
from tilecheck.board.reading.marks import SEPARATORS, Marks
from tilecheck.board.reading.names import chess_cell
from tilecheck.board.reading.source import Line, Source
from tilecheck.errors import quote

_NUMBER = r"(-?[0-9]{1,18})(?:\.0+)?"
_BRACKETED = re.compile(rf"[(\[]\s*{_NUMBER}(?:\s*[,;]\s*|\s+){_NUMBER}\s*[)\]]")
_BARE = re.compile(rf"{_NUMBER}(?:\s*[,;]\s*|\s+){_NUMBER}")
_TIGHT = re.compile(rf"(?<![^\s;]){_NUMBER},{_NUMBER}(?![^\s;])")  # several on a line: 1,1 1,2
_CHESS = re.compile(r"\b([A-Za-z])([1-9][0-9]{0,8})\b")
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})[\s,;]*")
_BITS = re.compile(r'[01\s"]+|[\s,;"]*(?:[01](?![01])[\s,;"]*)+')  # could be a picture's row
_WORDS = re.compile(r'[\s"]*(?:(?:#+|//|%|;|--)\s*\w|[^\W\d_])')
_COMMENT = re.compile(r"\s*(?:#|//|%)")
_REMARK = re.compile(r"\s(?:#|//|%).*")
_BULLET = re.compile(r"^\s*(?:[-*•]|[0-9]+[.)])\s+(?=[(\[])")
_COLUMN_FIRST = re.compile(r'(?i)[\s"(#]*(?:col\w*[\s,;"]+row\w*|x[\s,;"]+y)[\s,;")]*')
_ROW_FIRST = re.compile(r'(?i)[\s"(#]*row\w*[\s,;"]+col\w*[\s,;")]*')
_HALF_A_PAIR = re.compile(r'[^,;\t]*[,;\t][ "]*[0-9]+[ "]*')
_QUESTION = re.compile(r"\s*Q[0-9]+\s*")


def _pairs(text: str) -> list[Cell] | None:
    """The (row, column) pairs on a line, or None if it holds anything else."""
    text = _BULLET.sub("", _REMARK.sub("", text)).replace('"', "").strip(SEPARATORS)
    if match := _BARE.fullmatch(text) or _BRACKETED.fullmatch(text):
        return [(int(match[1]), int(match[2]))]
    for pattern in (_BRACKETED, _TIGHT):
        found = pattern.findall(text)
        if found and not pattern.sub("", text).strip(SEPARATORS + "[]{}()"):
            return [(int(row), int(column)) for row, column in found]
    return None


def _is_chess(text: str) -> bool:
    return bool(_CHESS.search(text)) and not _CHESS.sub("", text).strip(SEPARATORS)


def is_words(text: str, marks: Marks) -> bool:
    """Whether a line starts like a sentence or a comment, and is not made of marks."""
    return bool(_WORDS.match(text)) and not marks.is_plain(text)


def _is_filler(text: str) -> bool:
    return not text.strip(SEPARATORS + "[]{}")


def is_list_of_cells(lines: list[Line], marks: Marks) -> bool:
    """Tell a list from a picture, even from one in ones and zeros or under a size line.

    The first few lines decide, by a vote, so that one damaged line does not change the kind.
    """
    if marks.chosen and any(map(str.isdigit, marks.cells)):
        return False
    texts = [line.text for line in lines if not _is_filler(line.text)]
    if len(texts) > 1 and _ROW_FIRST.fullmatch(texts[0]) and not marks.is_plain(texts[-1]):
        return any(map(str.isdigit, texts[-1]))
    data = list(islice((text for text in texts if not is_words(text, marks)), 12))
    if not any(marks.is_plain(text) or _pairs(text) for text in data):
        return sum(len(_CHESS.findall(text)) for text in texts if _is_chess(text)) > 1
    pairs = [_pairs(text) for text in data]
    if any(pair and re.search(r"[(\[]", text) for text, pair in zip(data, pairs, strict=True)):
        return 2 * sum(pair is not None for pair in pairs) >= len(data)
    bits = [text for text in data if _BITS.fullmatch(text)]
    drawn = any(marks.is_plain(text) and not pair for text, pair in zip(data, pairs, strict=True))
    if drawn or len(bits) == len(data) or len(set(bits)) < len(bits):
        return False
    first, rest = pairs[0], data[1:]
    if first and not rest:  # under a size line, rows in chosen marks may look like words
        return not marks.chosen or len(texts) == 1
    if all(text in bits for text in rest):  # ones and zeros, perhaps under a size line
        return bool(first) and first != [(len(rest), 2)] and "0" not in "".join(rest)
    return 2 * sum(pair is not None for pair in pairs) > len(pairs)


def read_list_of_cells(source: Source, lines: list[Line], marks: Marks) -> Board:
    lines = [line for line in lines if not _is_filler(line.text)]
    chess = not any(_pairs(line.text) for line in lines) and any(
        _is_chess(line.text) for line in lines
    )
    places = [
        index
        for index, line in enumerate(lines)
        if (
            _is_chess(line.text) and not _QUESTION.fullmatch(line.text)
            if chess
            else _holds_cells(line.text, marks)
        )
    ]
    start, end = (places[0], places[-1] + 1) if places else (0, len(lines))
    heading, body = lines[:start], lines[start:end]
    comments = [line for line in body if _COMMENT.match(line.text)]
    source.note_skipped(heading + comments + lines[end:])
    body = [line for line in body if not _COMMENT.match(line.text)]
    if not body:
        source.refuse(None, "the list holds no cells", "write a row and a column on each line")
    if chess:
        return _board(source, _chess_cells(source, body), None)
    size = _size(source, body)
    turned = bool(heading) and _COLUMN_FIRST.fullmatch(heading[-1].text) is not None
    listed = []
    for line in body[1 if size else 0 :]:
        pairs = _pairs(line.text)
        if pairs is None:
            cause = f"{quote(line.text.strip())} is not a cell"
            source.refuse(line.number, cause, "write a row and a column, such as (3, 2)")
        listed += [((b, a) if turned else (a, b), line.number) for a, b in pairs]
    order = "(column, row)" if turned else "(row, column)"
    source.note(None, f"read as a list of cells, each {order} from (1,1) at the top left")
    return _board(source, listed, size)


def _holds_cells(text: str, marks: Marks) -> bool:
    """Whether a line is part of the list, though perhaps a damaged part."""
    if _COMMENT.match(text):
        return False
    if not is_words(text, marks):
        return any(map(str.isdigit, text))
    return len(_BRACKETED.findall(text)) > 1 or _HALF_A_PAIR.fullmatch(text) is not None


def _size(source: Source, lines: list[Line]) -> tuple[int, int] | None:
    """The size line above a list, if there is one."""
    first = lines[0]
    if match := _SIZE.fullmatch(first.text):
        return int(match[1]), int(match[2])
    match = _BARE.fullmatch(first.text.replace('"', "").strip(SEPARATORS))
    if match is None:
        return None
    rows, columns = int(match[1]), int(match[2])
    if len(lines) > 1 and _BRACKETED.search(lines[1].text):
        return rows, columns
    others = []
    for line in lines[1:]:
        for row, column in _pairs(line.text) or []:
            if row > rows or column > columns:
                return None
            others.append((row, column))
    if not others or others != sorted(others, reverse=True):
        # The pair stands alone, or comes first although it is the largest.
        source.refuse(
            first.number,
            f"{quote(first.text.strip())} could be a cell or the size of the board",
            f"write {rows}x{columns} for a size, or put each cell in brackets: ({rows}, {columns})",
        )
    return None


def _chess_cells(source: Source, lines: list[Line]) -> list[tuple[Cell, int]]:
    names = []
    for line in lines:
        if not _is_chess(line.text):
            cause = f"{quote(line.text.strip())} is not a list of cells"
            source.refuse(line.number, cause, "write chess names, such as a1 b1")
        names += [(letter, int(rank), line.number) for letter, rank in _CHESS.findall(line.text)]
    rows = max(rank for _, rank, _ in names)
    source.note(None, "read as a list of chess names, with a1 at the bottom left")
    return [(chess_cell(letter, rank, rows), number) for letter, rank, number in names]


def _board(source: Source, listed: list[tuple[Cell, int]], size: tuple[int, int] | None) -> Board:
    seen: dict[Cell, int] = {}
    for cell, number in listed:
        if min(cell) < 1:
            cause = f"{spell(cell)} is not a cell, as rows and columns are counted from 1"
            source.refuse(number, cause, f"add {1 - min(cell)} to every row and column")
        if size and (cell[0] > size[0] or cell[1] > size[1]):
            cause = f"{spell(cell)} lies outside the {size[0]}x{size[1]} of the size line"
            source.refuse(number, cause, "correct the cell or the size line")
        if cell in seen:
            first, _ = source.in_file(seen[cell], None)
            cause = f"{spell(cell)} is listed twice, first on line {first}"
            source.refuse(number, cause, "delete or correct one of the two")
        seen[cell] = number
    rows, columns = size or (max(row for row, _ in seen), max(column for _, column in seen))
    check_size(source.name, rows, columns, len(seen))
    return from_mask(rows, columns, mask_of(seen, rows, columns))
