"""Read a tiling that is drawn in letters: each group of equal letters that touch is a tile."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from tilecheck.board.cells import Cell, Placement, neighbours, spell
from tilecheck.board.reading.layout import read_rows
from tilecheck.board.reading.marks import DELIMITERS, HOLE_MARKS, SEPARATORS, Marks
from tilecheck.board.reading.source import Line, Source
from tilecheck.errors import TooLarge, quote

MAX_BYTES = 4 * 2**20
MAX_CELLS = 250_000

_HOLES = HOLE_MARKS.replace("0", "")
_COMMENT = re.compile(r'[\s"]*(?:#+(?!#|[^ ]*#)|//|%).*[^\W_]|\s*sep=.$')
_REMARK = re.compile(r"(?<!\s)\s+(?:#|//)\s.*")
_SIZE = re.compile(r"\s*\d+(?:\s*[x×,]|[^\S ]* )\s*\d+[\s,;]*")
_HEADING = re.compile(r"[A-Z][a-z]*\.? ?\d+[a-z]?[.:)]?|[A-Z][a-z]{2,}[.:]?")


@dataclass(frozen=True)
class Drawing:
    """The tiles in reading order. A name is a tile's letter, numbered if the letter is reused."""

    tiles: tuple[Placement, ...]
    letters: tuple[str, ...]
    names: tuple[str, ...]
    notes: tuple[str, ...]


def read_drawing(text: str, name: str) -> Drawing:
    source = Source(text, name)
    return drawing_of(read_labels(source), source)


def drawing_of(at: dict[Cell, str], source: Source) -> Drawing:
    """The tiles, given what is written on each cell. `source` takes the notes."""
    tiles = _tiles(at)
    if singles := [tile[0] for tile in tiles if len(tile) == 1]:
        what = f"{quote(at[singles[0]])} at {spell(singles[0])}"
        what += f" and {len(singles) - 1:,} more as tiles" if singles[1:] else " as a tile"
        source.note(None, f"read {what} of one cell; delete any title or headers")
    for cell, letter in at.items():  # a word processor may have put in a capital
        if letter.isupper() and letter.lower() in map(at.get, neighbours(cell)):
            source.note(None, f"{letter} and {letter.lower()} touch, and are read as two tiles")
            break
    letters = [at[tile[0]] for tile in tiles]
    uses, seen, names = Counter(letters), Counter[str](), []
    for letter in letters:
        seen[letter] += 1
        joint = "." * letter[-1].isdigit()
        names.append(f"{letter}{joint}{seen[letter]}" if uses[letter] > 1 else letter)
    if reused := [letter for letter in uses if uses[letter] > 1]:
        example = ", ".join([n for n, x in zip(names, letters, strict=True) if x == reused[0]][:2])
        source.note(None, f"{quote(reused[0])} is on several tiles, called {example} and so on")
    return Drawing(tuple(tiles), tuple(letters), tuple(names), tuple(source.notes))


def _tiles(at: dict[Cell, str]) -> list[Placement]:
    tiles, unseen = [], set(at)
    for first in sorted(at):
        if first in unseen:
            unseen.remove(first)
            tile = [first]
            for cell in tile:  # the list grows as it is walked
                same = [n for n in neighbours(cell) if n in unseen and at[n] == at[first]]
                unseen.difference_update(same)
                tile += same
            tiles.append(tuple(sorted(tile)))
    return tiles


def _placed(rows: Iterable[Iterable[str]]) -> dict[Cell, str]:
    squares = (((r, c), text) for r, row in enumerate(rows, 1) for c, text in enumerate(row, 1))
    return {cell: text for cell, text in squares if text.isalnum()}


def read_labels(source: Source) -> dict[Cell, str]:
    """What is written on each cell."""
    lines = _picture_lines(source)
    at = _placed(_numbers(source, lines) or _letters(source, lines))
    if len(at) > MAX_CELLS:
        cause = f"the tiling has {len(at):,} cells, and the limit here is {MAX_CELLS:,}"
        raise TooLarge(source.name, cause, "use a smaller tiling")
    return at


def _picture_lines(source: Source) -> list[Line]:
    comments = [line for line in source.lines if _COMMENT.match(line.text)]
    numbers = {line.number for line in comments}
    lines = [line for line in source.lines if line.number not in numbers]
    lines = [Line(number, _REMARK.sub("", text)) for number, text in lines]
    filled = [line for line in lines if line.text.strip(SEPARATORS)]
    if not any(char.isalnum() for line in filled for char in line.text):
        mend = "give each tile a letter, as in aab over ccb; for a bare board, run tilecheck BOARD"
        source.refuse(None, "the file holds no tiling in letters", mend)
    first, last = 0, len(filled) - 1
    while first < last and _is_words(filled[first].text, filled[first + 1].text):
        first += 1
    while first < last and _is_words(filled[last].text, filled[last - 1].text):
        last -= 1
    source.note_skipped(sorted([*comments, *filled[:first], *filled[last + 1 :]]))
    return [line for line in lines if filled[first].number <= line.number <= filled[last].number]


def _is_words(text: str, beside: str) -> bool:
    """A row's letters mostly go on sideways or into the next row. A title's do not."""
    if _SIZE.fullmatch(text) and any(char.isalpha() for char in text + beside):
        return True
    words, low, below = text.strip(SEPARATORS), text.lower(), beside.lower()
    one_piece = re.sub(f"[{re.escape(_HOLES)}]", "", words).isalnum()
    if not _HEADING.fullmatch(words) and (one_piece or not re.search(r"[^\W\d_]{3}", text)):
        return False
    letters = [i for i, char in enumerate(low) if char.isalnum()]
    joined = [
        i for i in letters if low[i] in low[i - 1 : i] + low[i + 1 : i + 2] + below[i : i + 1]
    ]
    return 2 * len(joined) < len(letters)


def _numbers(source: Source, lines: list[Line]) -> list[list[str]]:
    """The rows of a table of numbers, some of several digits. Otherwise nothing."""
    texts = [line.text.replace('"', "") for line in lines if line.text.strip(" ")]
    delimiter = next((char for char in DELIMITERS if any(char in t.strip() for t in texts)), None)
    rows = [[field.strip() for field in text.split(delimiter)] for text in texts]
    fields = {field for row in rows for field in row}
    widest = max(map(len, fields), default=0)
    if not all(field.isdigit() or field in _HOLES for field in fields):
        return []
    if widest < 2 or max(sum(map(bool, row)) for row in rows) < 2:
        return []
    if delimiter is None:  # then the spaces may be holes, between tiles drawn in single digits
        twice = any(a == b and a[1:] for row in rows for a, b in pairwise(row))
        if not twice and all(len(tile) > 1 for tile in _tiles(_placed(texts))):
            source.note(None, "read each digit as one cell, and the spaces as holes")
            return []
        indents = [len(text) - len(text.lstrip()) for text in texts]
        if len(set(map(len, rows))) > 1 or max(indents) - min(indents) >= widest:
            mend = "draw each hole as a dot, so that all rows have equally many fields"
            source.refuse(lines[0].number, "the numbers do not line up in columns", mend)
    source.note(None, "read each number as one cell")
    return rows


def _letters(source: Source, lines: list[Line]) -> list[list[str]]:
    for line in lines:
        for column, char in enumerate(line.text, 1):
            if not (char.isalnum() or char in _HOLES + SEPARATORS):
                mend = "draw each tile with a letter or a digit of its own, and each hole as a dot"
                source.refuse(line.number, f"{quote(char)} is not a letter", mend, column)
    used = "".join({char for line in lines for char in line.text if char.isalnum()})
    return [list(row.marks) for row in read_rows(source, lines, Marks(used), None)]
