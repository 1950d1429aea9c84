"""A board given as a list of its cells."""

import re

from tilecheck.board.cells import Cell, spell
from tilecheck.board.grid import Board, check_size, from_mask, mask_of
from tilecheck.board.reading.names import chess_cell
from tilecheck.board.reading.source import Line, Source
from tilecheck.errors import quote

_NUMBER = r"(-?[0-9]{1,18})"
_BRACKETED = re.compile(rf"[(\[]\s*{_NUMBER}(?:\s*[,;]\s*|\s+){_NUMBER}\s*[)\]]")
_BARE = re.compile(rf"{_NUMBER}(?:\s*[,;]\s*|\s+){_NUMBER}")
_TIGHT = re.compile(rf"(?<![^\s;]){_NUMBER},{_NUMBER}(?![^\s;])")  # several on a line: 1,1 1,2
_CHESS = re.compile(r"\b([A-Za-z])([1-9][0-9]{0,8})\b")
_SIZE = re.compile(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})[\s,;]*")
_FILLER = ' \t,;"'
_BITS = re.compile(r'[01\s"]+|[\s,;"]*(?:[01](?![01])[\s,;"]*)+')  # could be a picture's row
_WORDS = re.compile(r'[\s"]*(?:(?:#+|//|%|;|--)\s*\w|[^\W\d_])')
_DRAWING = re.compile(r'[\s,;".#Xx]+')


def _pairs(text: str) -> list[Cell] | None:
    """The (row, column) pairs on a line, or None if it holds anything else."""
    text = text.replace('"', "").strip(_FILLER)
    if match := _BARE.fullmatch(text) or _BRACKETED.fullmatch(text):
        return [(int(match[1]), int(match[2]))]
    for pattern in (_BRACKETED, _TIGHT):
        found = pattern.findall(text)
        if found and not pattern.sub("", text).strip(_FILLER + "[]{}()"):
            return [(int(row), int(column)) for row, column in found]
    return None


def _is_chess(text: str) -> bool:
    return bool(_CHESS.search(text)) and not _CHESS.sub("", text).strip(_FILLER)


def _is_words(text: str) -> bool:
    return bool(_WORDS.match(text)) and not _DRAWING.fullmatch(text)


def _is_filler(text: str) -> bool:
    return not text.strip(_FILLER + "[]{}")


def is_list_of_cells(lines: list[Line]) -> bool:
    """Tell a list from a picture, even from one in ones and zeros or under a size line."""
    texts = [line.text for line in lines if not _is_filler(line.text)]
    data = [text for text in texts if not _is_words(text)]
    if not data:
        return sum(len(_CHESS.findall(text)) for text in texts if _is_chess(text)) > 1
    first, rest = _pairs(data[0]), data[1:]
    if all(_BITS.fullmatch(text) for text in rest):
        size_line = (
            bool(rest)
            and not _BRACKETED.search(data[0])
            and (first is None or first[0][0] == len(rest) or any("0" in text for text in rest))
        )
        if size_line or _BITS.fullmatch(data[0]):
            return False
    # One damaged line must not turn a list into a picture, so let the first few lines vote.
    votes = [_pairs(text) is not None for text in (rest[:9] or data)]
    return 2 * sum(votes) >= len(votes) or (first is not None and "(" in data[0])


def read_list_of_cells(source: Source, lines: list[Line]) -> Board:
    lines = [line for line in lines if not _is_filler(line.text)]
    if all(_is_words(line.text) for line in lines):
        return _board(source, _chess_cells(source, lines), None)
    source.note_skipped([line for line in lines if _is_words(line.text)])
    lines = [line for line in lines if not _is_words(line.text)]
    size = _size(source, lines)
    listed = []
    for line in lines[1 if size else 0 :]:
        pairs = _pairs(line.text)
        if pairs is None:
            cause = f"{quote(line.text.strip())} is not a cell"
            source.refuse(line.number, cause, "write a row and a column, such as (3, 2)")
        listed += [(cell, line.number) for cell in pairs]
    source.note(None, "read as a list of cells, each (row, column) from (1,1) at the top left")
    return _board(source, listed, size)


def _size(source: Source, lines: list[Line]) -> tuple[int, int] | None:
    """The size line above a list, if there is one."""
    first = lines[0]
    if match := _SIZE.fullmatch(first.text):
        return int(match[1]), int(match[2])
    match = _BARE.fullmatch(first.text.replace('"', "").strip(_FILLER))
    if match is None:
        return None
    rows, columns = int(match[1]), int(match[2])
    if len(lines) > 1 and _BRACKETED.search(lines[1].text):
        return rows, columns
    previous = (0, 0)
    for line in lines[1:]:
        for cell in _pairs(line.text) or []:
            if cell[0] > rows or cell[1] > columns or cell < previous:
                return None
            previous = cell
    if len(lines) == 2:
        return None
    # The pair stands alone, or is the largest and yet comes before a sorted list.
    source.refuse(
        first.number,
        f"{quote(first.text.strip())} could be a cell or the size of the board",
        f"write {rows}x{columns} for a size, or put every cell in brackets: ({rows}, {columns})",
    )


def _chess_cells(source: Source, lines: list[Line]) -> list[tuple[Cell, int]]:
    start = next(index for index, line in enumerate(lines) if _is_chess(line.text))
    if lines[start].text.isupper() and lines[-1].text.islower():  # a title such as Q1
        start += 1
    source.note_skipped(lines[:start])
    names = []
    for line in lines[start:]:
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
            cause = f"{spell(cell)} is listed twice, first on line {seen[cell]}"
            source.refuse(number, cause, "delete or correct one of the two")
        seen[cell] = number
    rows, columns = size or (max(row for row, _ in seen), max(column for _, column in seen))
    check_size(source.name, rows, columns, len(seen))
    return from_mask(rows, columns, mask_of(seen, rows, columns), source.notes)
