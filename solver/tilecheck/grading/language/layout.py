"""Find the sentences and the grids in an answer, wherever its lines happen to end."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tilecheck.board.reading.source import Line
from tilecheck.grading.language.grids import grid_at
from tilecheck.grading.language.markup import LIST_MARK, plain
from tilecheck.grading.language.sentences import Sentence, read_sentence
from tilecheck.grading.language.statements import Grid

RULE = re.compile(
    r"[\s>]*(?:```.*|~~~.*|-{3,}|={3,}|\*{3,}|_{3,}|\$\$|\\[\[\]]|\\(?:begin|end)\{.*)?"
)
STOP = re.compile(r"(?<!\.\.)(?<!\bi\.e)(?<!\be\.g)(?<!l\.o\.g)[.!?]+(\)?)(?:\s+|$)", re.IGNORECASE)
_BRACKETED = re.compile(r"\(([A-Za-z][A-Za-z ].*)\)")
_LONGEST_WRAP = 8  # lines in one sentence


@dataclass(frozen=True)
class Passage:
    """A sentence or a grid, and the lines that it is on. `reading` is None if not understood."""

    lines: tuple[int, ...]
    text: str
    reading: Sentence | Grid | None


@dataclass(frozen=True)
class _Scrap:
    line: int
    text: str
    goes_on: bool  # whether the line ends with no full stop
    follows: bool  # whether it may finish what the line before began
    listed: bool  # whether its line starts with a bullet or a number


def read_passages(lines: Sequence[Line]) -> list[Passage]:
    passages: list[Passage] = []
    scraps: list[_Scrap] = []
    at = 0
    while at < len(lines):
        number, text = lines[at]
        if found := grid_at(lines, at):
            grid, end = found
            passages += _sentences(scraps)
            passages.append(Passage(tuple(line.number for line in lines[at:end]), "", grid))
            scraps, at = [], end
            continue
        if not RULE.fullmatch(text):
            scraps += _scraps(number, text, scraps[-1] if scraps else None)
        at += 1
    return passages + list(_sentences(scraps))


def _scraps(number: int, text: str, before: _Scrap | None) -> Iterator[_Scrap]:
    mark = LIST_MARK.match(text)
    marker = mark[0].strip(" \t>") if mark else ""
    if mark and before and marker[:-1].isdigit() and _is_finished_by(before, marker[:-1]):
        text, marker = f"{marker[:-1]} . {text[mark.end() :]}", ""
    pieces = STOP.sub(r"\1\n", plain(text)).split("\n")
    for index, piece in enumerate(pieces):
        if aside := _BRACKETED.fullmatch(piece):
            piece = aside[1]
        if piece.strip():
            last, follows = index == len(pieces) - 1, index == 0 and not marker
            yield _Scrap(number, piece.strip(), last, follows, bool(marker))


def _is_finished_by(before: _Scrap, number: str) -> bool:
    """A wrapped line may start with the number that ends a sentence, as in "30 is not / 32. So"."""
    if before.listed or not before.goes_on or before.text.endswith(":"):
        return False
    alone = read_sentence(before.text)
    if alone is not None and not any(clause.loose for clause in alone.clauses):
        return False
    return read_sentence(f"{before.text} {number}") is not None


def _sentences(scraps: Sequence[_Scrap]) -> Iterator[Passage]:
    """A line with no full stop may end a sentence or not. The longest reading wins, unless the
    next line starts with a capital and this one can stand alone."""
    at = 0
    while at < len(scraps):
        end = at + 1
        while end < len(scraps) and end - at < _LONGEST_WRAP:
            if not (scraps[end - 1].goes_on and scraps[end].follows):
                break
            end += 1
        fresh = [n for n in range(at + 1, end) if _starts_afresh(scraps[n].text)]
        stops = dict.fromkeys([*fresh, *range(end, at, -1)])
        readings = ((stop, read_sentence(_text(scraps[at:stop]))) for stop in stops)
        stop, reading = next(
            (r for r in readings if r[1] is not None), (_unread(scraps, at, end), None)
        )
        yield Passage(tuple(s.line for s in scraps[at:stop]), _text(scraps[at:stop]), reading)
        at = stop


def _starts_afresh(text: str) -> bool:
    return text[0].isupper() and text[1:2] != "-"


def _unread(scraps: Sequence[_Scrap], at: int, end: int) -> int:
    """Where a sentence that is not understood ends. A piece of it must not be read alone."""
    capital = scraps[at].text[0].isupper()
    return next(
        (n for n in range(at + 1, end) if not capital or _starts_afresh(scraps[n].text)), end
    )


def _text(scraps: Sequence[_Scrap]) -> str:
    return " ".join(scrap.text for scrap in scraps)
