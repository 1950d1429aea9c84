"""Names and numbers that are given in passing. No step rests on them, but they must be right."""

import re
from collections import Counter
from contextlib import suppress

from tilecheck.board.tiles import Tile
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.expressions import Expr, formula_of, made, value
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.terms import NotLinear, some_of

_CELLS = {"domino": 2, "tromino": 3, "triomino": 3, "tetromino": 4, "pentomino": 5}
_KIND = re.compile(rf"({'|'.join(_CELLS)}|bar|tile)(?:e?s)?")
_FORM = re.compile(r"\b([LTISZ]|straight|square)(?:[- ]shaped?)?[- ]$")


def _words(clause: Clause) -> list[tuple[str, object]]:
    words = clause.tokens.words
    return list(zip(words.keys, words.values, strict=True))[clause.start : clause.end]


def _constants(meaning: object) -> list[int]:
    """Those of a term or a size, if it has no letters."""
    parts = [meaning] if isinstance(meaning, Expr) else meaning
    with suppress(NotLinear):
        return [int(value(part, {})) for part in parts] if isinstance(parts, tuple | list) else []
    return []


def check_tiles(clause: Clause, tiles: tuple[Tile, ...]) -> None:
    """As in "horizontal trominoes", "1x3 bars" and "T-shaped tiles"."""
    words, tokens = _words(clause), clause.tokens
    for at, (key, _) in enumerate(words):
        if not (kind := _KIND.fullmatch(key)):
            continue
        fitting = [t for t in tiles if t.size == _CELLS.get(kind[1], t.size)]
        form = _FORM.search(tokens.text[: tokens.spans[clause.start + at][0]])
        if form and (form[0], key) != ("I ", "tile"):
            fitting = [tile for tile in fitting if form[1] in _forms(tile)]
        if kind[1] == "bar":
            fitting = [tile for tile in fitting if "I" in _forms(tile)]
        before = [word for word in words[:at] if word[0] not in ("shaped", "straight", "square")]
        if before and before[-1][0] == "#size":
            if not (sides := sorted(_constants(before[-1][1]))):
                raise Flaw("not understood", "Give the size of a tile in numbers.")
            fitting = [tile for tile in fitting if sides == sorted(map(len, _lines(tile)))]
        if not fitting:
            raise Flaw("false", "The question has no such tile.")


def _lines(tile: Tile) -> list[Counter[int]]:
    """How many cells it has in each row, and in each column."""
    return [Counter(axis) for axis in zip(*tile.shapes[0], strict=True)]


def _forms(tile: Tile) -> set[str]:
    """The words and letters that may describe it. Any other crooked tile may be an S or a Z."""
    rows, columns = lines = _lines(tile)
    if tile.size == len(rows) * len(columns):
        straight = {"I", "straight"} if 1 in map(len, lines) else set()
        return straight | ({"square"} if len(rows) == len(columns) else set())
    arms = [[at for at, cells in line.items() if cells > 1] for line in lines]
    if any(len(each) > 1 for each in arms):
        return {"S", "Z"}
    at_edges = [
        each == [min(line)] or each == [max(line)] for each, line in zip(arms, lines, strict=True)
    ]
    return {"L"} if all(at_edges) else {"T"}


def check_numbers(clause: Clause, thread: Thread) -> None:
    it, words, family = clause.statement, _words(clause), thread.layout.family
    if isinstance(it, said.OnTour) and not it.numbers:
        sides = [family.rows.constant, family.columns.constant]
        count = sides[0] * sides[1] if it.step == "drawn" else len(family.holes)
        known = [sides, [count]]
        if any(key[0] == "#" and _constants(meaning) not in known for key, meaning in words):
            raise Flaw("not understood", "A number here is not that of the board or its holes.")
    if it == said.Reason("case"):
        words = [word for word in words if word[0] != "for"]
        keys = [key for key, _ in words]
        for at in range(len(keys)):
            if keys[at : at + 4] == ["case", "#term", "=", "#term"]:
                _check_case(thread, clause, made("=", words[at + 1][1], words[at + 3][1]))


def _check_case(thread: Thread, clause: Clause, condition: Expr) -> None:
    """As in "by the case n = 3", where n is the claim's own letter."""
    work = thread.work
    if set(condition.letters()) <= set(work.claim.letters):
        stated = work.claim.family.domain & formula_of(condition)
        if not can_be(stated) or can_be(stated & ~work.done(True)):
            raise Flaw("unjustified", "No earlier case has shown this.", "misapplied")
        family, words = work.claim.family, clause.tokens.words
        sizes = [
            _constants(v) for k, v in zip(words.keys, words.values, strict=True) if k == "#size"
        ]
        fits = (
            family.rows.equals(rows) & family.columns.equals(columns)
            for size in sizes
            for rows, columns in (size, size[::-1])
        )
        if sizes and all(sizes) and not can_be(stated & some_of(fits)):
            raise Flaw("not understood", "That case is about a board of another size.")
