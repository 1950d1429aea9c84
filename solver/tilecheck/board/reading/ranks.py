"""Read the ranks that a user gives to the tiles of a drawing."""

import re
from typing import NoReturn

from tilecheck.board.cells import spell
from tilecheck.board.reading.letters import Drawing, read_labels
from tilecheck.board.reading.source import Source, tidy
from tilecheck.errors import Unreadable, listed, plural, quote

_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PAIR = re.compile(r"\s*([^\W_][\w.]*)\s*[=:]\s*(-?[0-9]{1,9})(?![\w.])[\s,;]*")
_MEND = "write a=1,b=0, or the tiles from lowest to highest as in b,a, or draw a grid of numbers"


def read_ranks(text: str, drawing: Drawing, place: str) -> list[int]:
    """One number for each tile. Only their order matters, so they may start from 0 or from 1."""
    text = tidy(text).strip()
    if text == "labels":
        return [_number(letter, place) for letter in drawing.letters]
    if "=" in text or ":" in text:
        return _by_name(_pairs(text, place), drawing, place)
    words = re.findall(r'[^\s,;<\[\]"]+', text)
    table = words[-2 * len(drawing.tiles) :]  # a name and a rank on each line, under any heading
    if len(words) - len(table) in (0, 2) and sorted(table[::2]) == sorted(drawing.names):
        numbers = [_number(word, place) for word in table[1::2]]
        if len(numbers) == len(drawing.tiles):
            return _by_name(list(zip(table[::2], numbers, strict=True)), drawing, place)
    is_grid = "\n" in text and len(words) != len(drawing.tiles)
    if is_grid or (len(words) != len(drawing.tiles) and text.isdigit()):
        return _from_grid(text, drawing, place)
    if all(map(_NUMBER.fullmatch, words)) and not set(words) <= set(drawing.names):
        check_number(len(words), drawing, place)
        if list(drawing.letters) != sorted(drawing.letters) and len(set(drawing.letters)) == len(
            words
        ):
            _refuse(place, "bare numbers could follow the alphabet or the picture, which differ")
        return [int(word) for word in words]
    return _by_name([(word, rank) for rank, word in enumerate(words)], drawing, place)


def check_number(ranks: int, drawing: Drawing, place: str) -> None:
    if ranks != len(drawing.tiles):
        _refuse(place, f"{plural(ranks, 'rank')} for {plural(len(drawing.tiles), 'tile')}")


def _refuse(place: str, cause: str) -> NoReturn:
    raise Unreadable(place, cause, _MEND)


def _number(text: str, place: str) -> int:
    if not _NUMBER.fullmatch(text):
        _refuse(place, f"{quote(text)} is not a rank")
    return int(text)


def _pairs(text: str, place: str) -> list[tuple[str, int]]:
    pairs, at = [], 0
    while at < len(text):
        if (match := _PAIR.match(text, at)) is None:
            _refuse(place, f"{quote(text[at:])} does not start with a tile and its rank")
        pairs.append((match[1], int(match[2])))
        at = match.end()
    return pairs


def _by_name(pairs: list[tuple[str, int]], drawing: Drawing, place: str) -> list[int]:
    ranks: dict[str, int] = {}
    known = set(drawing.names)
    for name, rank in pairs:
        if name in ranks or name not in known:
            fault = "is ranked twice" if name in ranks else "is not the name of a tile"
            _refuse(place, f"{quote(name)} {fault}")
        ranks[name] = rank
    if missing := [name for name in drawing.names if name not in ranks]:
        _refuse(place, f"there is no rank for {listed(missing[:5], 'or')}")
    return [ranks[name] for name in drawing.names]


def _from_grid(text: str, drawing: Drawing, place: str) -> list[int]:
    at, ranks = read_labels(Source(text, place)), []
    if stray := set(at).difference(*drawing.tiles):
        _refuse(place, f"{spell(min(stray))} has a rank, but is not under a tile")
    for name, tile in zip(drawing.names, drawing.tiles, strict=True):
        written = {at[cell] for cell in tile if cell in at}
        if len(written) != 1:
            _refuse(place, f"tile {name} has {'several ranks' if written else 'no rank'}")
        ranks.append(_number(written.pop(), place))
    return ranks
