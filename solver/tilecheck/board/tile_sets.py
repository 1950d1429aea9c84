"""Read a set of tiles: a comma-separated list of `SHAPE[:COUNT][:rotate|:fixed]`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from tilecheck.board import polyominoes
from tilecheck.board.grid import Board
from tilecheck.board.reading.source import with_hyphens
from tilecheck.board.tiles import Shape, Tile, orientations
from tilecheck.board.topology import count_pieces
from tilecheck.errors import TooLarge, Unreadable, listed, quote

MAX_TILE_CELLS = 1024

_PLACE = "--tiles"
_ENTRY = re.compile(r"([^:]*)(?::\s*([0-9]{1,9})\s*)?(?::\s*(rotate|fixed)\s*)?")
_RECTANGLE = re.compile(r"([1-9][0-9]{0,8})\s*[x×]\s*([1-9][0-9]{0,8})")
_BAR = re.compile(r"i([1-9][0-9]{0,8})")
_IN_WORDS = re.compile(rf"(?:([a-z])[- ]?)?({'|'.join(polyominoes.SIZES)})(e?s)?")
_NAMES = {name.lower(): picture for name, picture in polyominoes.PICTURES.items()}
_NAMES |= {name.lower(): _NAMES[same.lower()] for name, same in polyominoes.OTHER_NAMES.items()}
_NAMES |= {name + ending: _NAMES[name] for name in ("monomino", "domino") for ending in ("s", "es")}


@dataclass(frozen=True)
class Entry:
    """A kind of tile, and how it was first written. `place` is its position in the list."""

    tile: Tile
    name: str
    shape: Shape
    turns: bool
    flips: bool
    place: int


def read_tiles(text: str) -> tuple[Tile, ...]:
    """The kinds of tile, in the order in which certificates number them.

    Entries with the same orientations are one kind. The order depends on the shapes alone, so
    a certificate holds however the list is written.

    >>> read_tiles("##:2, 2x1:3")
    (Tile(shapes=(((0, 0), (0, 1)), ((0, 0), (1, 0))), count=5),)
    """
    return tiles_of(read_entries(text))


def tiles_of(entries: Sequence[Entry]) -> tuple[Tile, ...]:
    return tuple(entry.tile for entry in entries)


def read_entries(text: str) -> tuple[Entry, ...]:
    """One entry for each kind, in the order of `read_tiles`."""
    kinds: dict[tuple[Shape, ...], Entry] = {}
    for written in with_hyphens(text).lower().split(","):
        match = _ENTRY.fullmatch(written)
        if match is None:
            cause = f"{quote(written)} is not SHAPE[:COUNT][:rotate|:fixed]"
            raise Unreadable(_PLACE, cause, "write, for example, domino or ##/#.:4:rotate")
        turns, flips = match[3] != "fixed", match[3] is None
        count = None if match[2] is None else int(match[2])
        named = match[1].strip()
        for shape in _shapes(named, turns, flips):
            shapes = orientations(shape, turns=turns, flips=flips)
            if shapes not in kinds:
                name = polyominoes.name_of(shape, by_sides=not named[0].isalpha())
                kinds[shapes] = Entry(Tile(shapes, count), name, shape, turns, flips, len(kinds))
            elif (before := kinds[shapes].tile.count) is not None and count is not None:
                kinds[shapes] = replace(kinds[shapes], tile=Tile(shapes, before + count))
            elif before != count:
                cause = f"{quote(written)} is listed both with a count and without one"
                raise Unreadable(_PLACE, cause, "give an exact count, or none for any number")
    return tuple(kinds[shapes] for shapes in sorted(kinds))


def _shapes(text: str, turns: bool, flips: bool) -> list[Shape]:
    match = _IN_WORDS.fullmatch(text)
    if match is None:
        return [_shape(text, text)]
    letter, word, many = match.groups()
    size = polyominoes.SIZES[word]
    if letter:
        return [_shape(f"{letter}{size}", text)]
    if not many:
        names = [name for name in polyominoes.PICTURES if name.endswith(str(size))]
        mend = f"write {listed(names, 'or')} for one of them, or {word}es for all"
        raise Unreadable(_PLACE, f"there is more than one {word}", mend)
    return polyominoes.members(size, turns=turns, flips=flips)


def _shape(name: str, written: str) -> Shape:
    picture = _NAMES.get(name, name)
    if match := _BAR.fullmatch(picture):
        picture = f"1x{match[1]}"
    if match := _RECTANGLE.fullmatch(picture):
        rows, columns = int(match[1]), int(match[2])
        _check_size(written, rows * columns)
        return polyominoes.drawn("/".join(["#" * columns] * rows))
    if "#" not in picture or not set(picture) <= set("#./"):
        raise Unreadable(_PLACE, f"{quote(written)} is not a tile", _advice(name))
    lines = picture.split("/")
    _check_size(written, len(lines) * max(map(len, lines)))
    shape = polyominoes.drawn(picture)
    left = min(column for _, column in shape)
    if count_pieces(Board((row + 1, column - left + 1) for row, column in shape)) > 1:
        cause = f"the cells of {quote(written)} do not hang together"
        raise Unreadable(_PLACE, cause, "join them side to side, or list each part as a tile")
    return shape


def _advice(name: str) -> str:
    words = ["monomino", "domino", "trominoes", "tetrominoes", "pentominoes"]
    letter = name.rstrip("0123456789").upper()
    close = [known for known in polyominoes.PICTURES if known[:-1] == letter]
    close = close or get_close_matches(name, words, n=1, cutoff=0.75)
    usual = "a name such as L3 or pentominoes, a rectangle such as 1x3, or a picture: ###/.#."
    return f"try {listed(close, 'or')}, or write {usual}" if close else f"write {usual}"


def _check_size(text: str, squares: int) -> None:
    if squares > MAX_TILE_CELLS:
        cause = f"{quote(text)} spans {squares:,} squares, and the limit is {MAX_TILE_CELLS:,}"
        raise TooLarge(_PLACE, cause, "use a smaller tile")
