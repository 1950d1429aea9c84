"""Read the ranks that a user gives to the tiles of a drawing.

Digits can be ranks, names or the cells of a grid. So every form is tried, and text that two forms
read differently is refused: a misreading could pass a wrong ranking or fail a right one.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NoReturn

from tilecheck.board.cells import spell
from tilecheck.board.reading.letters import Drawing, read_labels
from tilecheck.board.reading.source import Source, with_hyphens
from tilecheck.errors import Unreadable, listed, plural, quote

_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PAIR = re.compile(r'[\s{"]*([^\W_][\w.]*)"?\s*[=:]\s*(-?[0-9]{1,9})(?![\w.])[\s,;}"]*')
_WORD = re.compile(r'[^\s,;<\[\]()"]+')
_LABEL = re.compile(r"(?i)\A\s*(?:my )?(?:ranking|ranks|order)\s*[:=]")
_COMMENT = re.compile(r"\s*(?:#|//|sep=[,;\t]$)")
_MEND = "write a=1,b=0, or the tiles from lowest to highest as in b,a, or draw a grid of numbers"


def read_ranks(text: str, drawing: Drawing, place: str) -> list[int]:
    """One number for each tile. Only their order matters, so they may start from 0 or from 1."""
    lines = [line.text for line in Source(with_hyphens(text), place).lines]
    text = "\n".join(line for line in lines if not _COMMENT.match(line))
    reader = Reader(drawing, place, _LABEL.sub("", text).replace("->", "<").strip("\n"))
    if text.strip() == "labels":
        return [reader.number(letter) for letter in drawing.letters]
    if "=" in reader.text or ":" in reader.text:
        return reader.pairs()
    readings, faults = {}, []
    for name, form in reader.forms():
        try:
            readings[name] = form()
        except Unreadable as fault:
            faults.append(fault)
    if "a grid" in readings and reader.fills_the_drawing():
        return readings["a grid"]
    if not readings:
        raise faults[0]
    if len({_order(ranks) for ranks in readings.values()}) > 1:
        cause = f"this could be {listed(readings, 'or')}, and they rank the tiles differently"
        raise Unreadable(place, cause, f"name each tile with its rank, as in {drawing.names[0]}=0")
    return next(iter(readings.values()))


def _order(ranks: Sequence[int]) -> tuple[int, ...]:
    places = {rank: place for place, rank in enumerate(sorted(set(ranks)))}
    return tuple(places[rank] for rank in ranks)


@dataclass(frozen=True)
class Reader:
    drawing: Drawing
    place: str
    text: str = ""

    def forms(self) -> list[tuple[str, Callable[[], list[int]]]]:
        """The one that the text looks most like comes first, since its fault is the one shown."""
        rows = self._rows()
        words = [word for row in rows for word in row]
        numbers = all(_NUMBER.fullmatch(word) for word in words)
        forms = [
            ("a table", self._table, len(rows) > 1 and not re.fullmatch(r"[\d\W]*", self.text)),
            ("a grid", self._grid, len(rows) > 1 and len(words) != len(self.drawing.tiles)),
            ("ranks in reading order", self._bare, numbers),
            ("ranks in the order of the names", self._bare_by_name, numbers),
            ("a list of tiles", self._names, True),
        ]
        if all(len(row) == 1 for row in rows):
            del forms[0]
        return [(name, form) for name, form, _ in sorted(forms, key=lambda form: not form[2])]

    def fills_the_drawing(self) -> bool:
        """Whether there is a number on every cell, which no list of one for each tile can give."""
        cells = sum(map(len, self.drawing.tiles))
        return len(read_labels(Source(self.text, self.place))) == cells > len(self.drawing.tiles)

    def refuse(self, cause: str) -> NoReturn:
        titled = "\n" in self.text and re.match(r".*[^\W\d]{3}", self.text)
        raise Unreadable(self.place, cause, _MEND + "; put # before any title" * bool(titled))

    def number(self, word: object) -> int:
        if not _NUMBER.fullmatch(str(word)):
            self.refuse(f"{quote(str(word))} is not a rank")
        return int(str(word))

    def in_order(self, words: Sequence[object]) -> list[int]:
        if len(words) != len(self.drawing.tiles):
            self.refuse(
                f"{plural(len(words), 'rank')} for {plural(len(self.drawing.tiles), 'tile')}"
            )
        return [self.number(word) for word in words]

    def by_name(self, pairs: Iterable[tuple[str, object]]) -> list[int]:
        ranks: dict[str, int] = {}
        known = set(self.drawing.names)
        for name, rank in pairs:
            if name in ranks or name not in known:
                fault = "is ranked twice" if name in ranks else "is not the name of a tile"
                self.refuse(f"{quote(str(name))} {fault}")
            ranks[name] = self.number(rank)
        if missing := [name for name in self.drawing.names if name not in ranks]:
            self.refuse(f"there is no rank for {listed(missing[:5], 'or')}")
        return [ranks[name] for name in self.drawing.names]

    def pairs(self) -> list[int]:
        pairs, at = [], 0
        while at < len(self.text):
            if (match := _PAIR.match(self.text, at)) is None:
                self.refuse(f"{quote(self.text[at:])} does not start with a tile and its rank")
            pairs.append((match[1], match[2]))
            at = match.end()
        return self.by_name(pairs)

    def _rows(self) -> list[list[str]]:
        return [words for line in self.text.split("\n") if (words := _WORD.findall(line))]

    def _words(self) -> list[str]:
        """Run together, as in cab, they are taken a character at a time."""
        words = _WORD.findall(self.text)
        size = len(self.drawing.tiles)
        return list(words[0]) if len(words) == 1 and len(words[0]) == size else words

    def _names(self) -> list[int]:
        return self.by_name((name, rank) for rank, name in enumerate(self._words()))

    def _bare(self) -> list[int]:
        return self.in_order(self._words())

    def _bare_by_name(self) -> list[int]:
        names = sorted(self.drawing.names, key=lambda name: (len(name) * name.isdigit(), name))
        return self.by_name(zip(names, self._bare(), strict=True))

    def _table(self) -> list[int]:
        """Names beside ranks, in two columns or two rows, with or without a heading."""
        rows, size = self._rows(), len(self.drawing.tiles)
        if len(rows) == 2 and len(rows[0]) == len(rows[1]) > 2:
            rows = [list(pair) for pair in zip(*rows, strict=True)]
        if any(len(row) != 2 for row in rows):
            self.refuse("a table has a tile and its rank on each line")
        if len(rows) == size + 1 and not any(map(_NUMBER.fullmatch, rows[0])):
            del rows[0]
        if not all(_NUMBER.fullmatch(rank) for _, rank in rows):
            rows = [row[::-1] for row in rows]
        return self.by_name((name, rank) for name, rank in rows)

    def _grid(self) -> list[int]:
        at, ranks = read_labels(Source(self.text, self.place)), []
        if stray := set(at).difference(*self.drawing.tiles):
            self.refuse(f"{spell(min(stray))} has a rank, but is not under a tile")
        for name, tile in zip(self.drawing.names, self.drawing.tiles, strict=True):
            written = {at[cell] for cell in tile if cell in at}
            if len(written) != 1:
                self.refuse(f"tile {name} has {'several ranks' if written else 'no rank'}")
            ranks.append(self.number(written.pop()))
        return ranks
