"""Names and numbers that are given in passing. No step rests on them, but they must be right."""

import re
from contextlib import suppress

from tilecheck.board.tiles import Tile
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.expressions import Expr, formula_of, made, value
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.terms import NotLinear

_CELLS = {"domino": 2, "tromino": 3, "triomino": 3, "tetromino": 4, "pentomino": 5}
_KIND = re.compile(rf"({'|'.join(_CELLS)}|bar)(?:e?s)?")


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
    """As in "horizontal trominoes" and "1x3 bars"."""
    words = _words(clause)
    for at, (key, _) in enumerate(words):
        if kind := _KIND.fullmatch(key):
            sides = sorted(_constants(words[at - 1][1])) if words[at - 1][0] == "#size" else []
            if not any(_is(tile, kind[1], sides if at else []) for tile in tiles):
                raise Flaw("false", "The question has no such tile.")


def _is(tile: Tile, kind: str, sides: list[int]) -> bool:
    own = sorted(len(set(axis)) for axis in zip(*tile.shapes[0], strict=True))
    return sides in ([], own) and (own[0] == 1 if kind == "bar" else tile.size == _CELLS[kind])


def check_numbers(clause: Clause, thread: Thread) -> None:
    it, words, family = clause.statement, _words(clause), thread.layout.family
    if isinstance(it, said.OnTour) and not it.numbers:
        sides = [family.rows.constant, family.columns.constant]
        known = [sides, [sides[0] * sides[1]], *([n + 1] for n in range(len(family.holes)))]
        if any(key[0] == "#" and _constants(meaning) not in known for key, meaning in words):
            raise Flaw("not understood", "A number here is not that of the board or its holes.")
    if it == said.Reason("case"):
        keys = [key for key, _ in words]
        for at in range(1, len(keys)):
            if keys[at - 1 : at + 3] == ["case", "#term", "=", "#term"]:
                _check_case(thread, made("=", words[at][1], words[at + 2][1]))


def _check_case(thread: Thread, condition: Expr) -> None:
    """As in "by the case n = 3", where n is the claim's own letter."""
    work = thread.work
    if set(condition.letters()) <= set(work.claim.letters):
        stated = work.claim.family.domain & formula_of(condition)
        if not can_be(stated) or can_be(stated & ~work.done(True)):
            raise Flaw("unjustified", "No earlier case has shown this.", "misapplied")
