"""A kingdom's file, and a domino as it is typed."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from tilecheck.board.cells import Cell
from tilecheck.board.reading.source import DASHES, Line, Source, with_hyphens
from tilecheck.errors import TooLarge, Unreadable, listed, quote
from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import BOX, TERRAINS, Domino, Square

MAX_LINES = 200
MAX_LENGTH = 1_000  # characters in a line
MAX_SIDE = 30  # rows or columns in a file, the empty ones included

_OTHER_NAMES = {
    "field": "wheat corn grain",
    "forest": "wood",
    "sea": "lake water",
    "pasture": "grass grassland meadow",
    "swamp": "marsh",
    "mountain": "mine",
}
_NAMES = {
    name + ending: terrain
    for terrain, others in _OTHER_NAMES.items()
    for name in (terrain, *others.split())
    for ending in ("", "s")
}
_EMPTY = ("", ".", "-", "_", *DASHES, "·", "empty")
_COMMENT = re.compile("#.*")
_SQUARE = re.compile(r"([a-z]+)[ :]?([0-9]*)")
_WORD = re.compile(r"[a-z]+ [0-9]+(?!\S)|\S+")


def read_kingdom(text: str, name: str) -> tuple[Kingdom, list[str]]:
    """With notes on the lines that were skipped. Its first row and column are numbered 1."""
    source = Source(text, name)
    rows = _rows(source)
    table = [_words(line) for line in rows]
    if max(len(table), *map(len, table)) > MAX_SIDE:
        raise TooLarge(name, f"there are over {MAX_SIDE} rows or columns", "give one kingdom")
    castles: list[Cell] = []
    squares: dict[Cell, Square] = {}
    for row, (line, words) in enumerate(zip(rows, table, strict=True), 1):
        if len(words) != len(table[0]):
            cause = f"this row has {len(words)} squares, and the first has {len(table[0])}"
            source.refuse(line.number, cause, "write a dot for each empty square")
        if row in (1, len(rows)) and any(words) and not _likeness(line):
            mend = f"put # before a title; in a row, use {listed(TERRAINS, 'or')}"
            source.refuse(line.number, f"{quote(next(filter(None, words)))} is not a square", mend)
        for column, word in enumerate(words, 1):
            if word == "castle":
                castles.append((row, column))
            elif word not in _EMPTY:
                squares[row, column] = _square(word, source.place(line.number))
        if castles[1:]:
            source.refuse(line.number, "this is a second castle", "give each kingdom its own file")
    if not castles:
        source.refuse(None, "the kingdom has no castle", "write castle in its square")
    return Kingdom(castles[0], squares), source.notes


def _words(line: Line) -> list[str]:
    """Between commas or tabs a square may be left blank, as a spreadsheet leaves it."""
    text = line.text.lower().replace('"', "")
    for mark in ",;\t":
        words = [each.strip() for each in text.split(mark)]
        if words[1:] and all(len(_WORD.findall(each)) <= 1 for each in words):
            return words
    return _WORD.findall(re.sub("[,;]", " ", text))


def _rows(source: Source) -> list[Line]:
    """A line is passed over as a title only if it could not be a misspelt row."""
    lines = [Line(number, _COMMENT.sub("", text)) for number, text in source.lines]
    written = [line for line in lines if any(_words(line))]
    if len(written) > MAX_LINES or any(len(line.text) > MAX_LENGTH for line in written):
        cause = f"there are over {MAX_LINES} lines, or {MAX_LENGTH:,} characters in one"
        raise TooLarge(source.name, cause, "give one kingdom")
    likeness = {line: _likeness(line) for line in written}
    if not (sure := [line for line in written if likeness[line] > 0.5]):
        source.refuse(None, "there is no kingdom here", "write rows such as: sea1 sea castle")
    width = len(_words(sure[0]))
    fitting = [line for line in lines if len(_words(line)) == width]
    sure += [line for line in fitting if likeness.get(line) or all(_words(line))]
    inside = range(min(sure).number, max(sure).number + 1)
    source.note_skipped([line for line in written if line.number not in inside])
    return [line for line in sorted({*written, *fitting}) if line.number in inside]


def _likeness(line: Line) -> float:
    """The share of its words that are squares, or nearly so."""
    words = [word for word in _words(line) if word]
    near = [
        w
        for w in words
        if w in _EMPTY
        or get_close_matches(w.rstrip(" :*0123456789"), [*_NAMES, "castle"], cutoff=0.75)
    ]
    return len(near) / len(words)


def _square(word: str, place: str) -> Square:
    found = _SQUARE.fullmatch(word)
    if not found or found[1] not in _NAMES:
        close = get_close_matches(word, [*_NAMES, "castle"], n=1)
        mend = f"try {close[0]}" if close else f"use {listed(TERRAINS, 'or')}"
        raise Unreadable(place, f"{quote(word)} is not a square", f"{mend}, with crowns as in sea1")
    if found[2] not in ("", "0", "1", "2", "3"):
        raise Unreadable(place, f"{quote(word)} has too many crowns", "give from 0 to 3")
    return Square(_NAMES[found[1]], int(found[2] or 0))


def read_dominoes(texts: Sequence[str]) -> list[Domino]:
    """Halves give the next copy that no number or earlier text has taken."""
    found: list[Domino] = []
    for text in sorted(texts, key=lambda text: len(copies_of(text))):
        if not (left := [each for each in copies_of(text) if each not in found]):
            raise Unreadable(text, "the box has no more of this domino", "name it fewer times")
        found.append(left[0])
    return found


def copies_of(text: str) -> list[Domino]:
    """The domino with this number, or those with these halves.

    >>> str(*copies_of("48")), copies_of("Mine3/wheat")[0].number
    ('field/mountain3', 48)
    """
    clean = with_hyphens(text).strip().lower()
    mend = "give its number from 1 to 48, or its halves as in field1/forest"
    if len(halves := re.split("[/,|+-]", clean)) == 2:
        faces = tuple(sorted(_square(half.strip(), text) for half in halves))
        found = [each for each in BOX if each.faces == faces]
    else:
        found = [each for each in BOX if str(each.number) == clean.lstrip("#0")]
    if not found:
        raise Unreadable(text or "DOMINO", "the box has no such domino", mend)
    return found
