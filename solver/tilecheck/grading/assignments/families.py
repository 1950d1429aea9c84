"""Questions about every size."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from tilecheck.board.grid import from_mask, mask_of
from tilecheck.board.reading.source import with_hyphens
from tilecheck.errors import TooLarge, Unreadable, quote
from tilecheck.grading.assignments.tables import Table
from tilecheck.grading.questions import Question

if TYPE_CHECKING:
    from tilecheck.grading.for_all.claims import ForAll

KEYS = ("for", "lemmas")
MAX_TEXT = 300  # characters in each key
MAX_LEMMAS = 8

_WITH_LETTERS = re.compile(
    r"(?=.*[a-wyz])[-\w\s^+*/(){}$\\]*(?:[x×]|by|times)[-\w\s^+*/(){}$\\]*", re.I
)
_EXAMPLES = {
    "board": '"6 x n"',
    "remove": '"(1,1), (n,n)"',
    "for": '"n >= 2"',
    "claim": '"tileable"',
}


def is_general(claim: object) -> bool:
    """Whether a claim could only be about every size."""
    return isinstance(claim, str) and bool(re.search(r"(?i)=|\biff\b|only if|exactly when", claim))


def is_for_all(table: Callable[[str], Table], folder: str) -> bool:
    """`table` gives the table that has a key."""
    board, remove = (table(key).data.get(key) for key in ("board", "remove"))
    if not isinstance(board, str) or os.path.isfile(os.path.join(folder, board.strip())):
        return False
    if isinstance(remove, str) and remove.lower().lstrip().startswith("any"):
        return True
    if len(board) > MAX_TEXT or "cell" in table("cell"):
        return False
    if not _WITH_LETTERS.fullmatch(with_hyphens(board)):
        return False
    from tilecheck.grading.for_all.claims import ForAll

    with suppress(Unreadable):
        return any(name for side in ForAll(board, "", "", "").size for name in side.letters())
    return False


def for_all(
    question: Question, table: Callable[[str], Table], earlier: Mapping[str, Question]
) -> Question:
    """With its claim, and one of its boards to show."""
    from tilecheck.grading.for_all.claims import ForAll
    from tilecheck.grading.for_all.examples import can_be, smallest
    from tilecheck.kernel.for_all.families import has, rectangle

    if any(tile.count is not None for tile in question.tiles):
        cause = "a claim for all n needs any number of each tile"
        table("tiles").refuse("tiles", cause, "leave out the counts")
    if "claim" not in table("claim"):
        mend = 'add claim = "tileable", "untileable", "tileable iff 4 divides n" or a recurrence'
        table("board").refuse("board", "a question about every size needs its claim", mend)
    board, remove, given, stated = (table(k).text(k, v, MAX_TEXT) for k, v in _EXAMPLES.items())
    claim = ForAll(board, remove, given, stated, tuple(_lemmas(question, table("lemmas"), earlier)))
    with _blaming(table):
        if claim.is_recurrence:
            claim.recurrence(question.tiles)
        else:
            claim.goal(question.tiles, True)
        family = claim.family
        wide = family.domain & (family.columns >= 4)
        shown = [wide & (family.rows >= 3), wide, family.domain]
        example = next(filter(None, (smallest(family, when) for when in shown)), None)
        whole = rectangle(family.rows, family.columns)
        astray = not all(can_be(family.domain & has(whole, hole)) for hole in family.holes)
    if example is None:
        mend = "loosen them; a comma means and"
        table("for").refuse("for", "no board meets these conditions", mend)
    if astray:
        mend = "write each as (row, column), with (1,1) at the top left"
        table("remove").refuse("remove", "one of these cells is on none of the boards", mend)
    if not example.is_small:
        raise TooLarge(
            table("board").place("board"), "even the first boards are too large", "use smaller ones"
        )
    drawn = from_mask(*example.sides, mask_of(example.cells, *example.sides))
    return replace(question, board=drawn, claim=None, for_all=replace(claim, shown=str(example)))


def _lemmas(
    question: Question, table: Table, earlier: Mapping[str, Question]
) -> Iterator["ForAll"]:
    """Each is the id of an earlier question, or a table with its own board."""
    from tilecheck.grading.for_all.claims import ForAll

    listed = table.data.get("lemmas", [])
    listed = listed if isinstance(listed, list) else [listed]
    if len(listed) > MAX_LEMMAS:
        table.refuse("lemmas", f"there are more than {MAX_LEMMAS} lemmas", "list fewer")
    for each in listed:
        if isinstance(each, dict):
            inner = Table(table.document, table.path, each)
            with _blaming(lambda _: table, "lemmas"):
                inner.check_keys(("board", "remove", "for"), {})
                texts = [
                    inner.text(key, _EXAMPLES[key], MAX_TEXT) for key in ("board", "remove", "for")
                ]
                lemma = ForAll(texts[0], texts[1], texts[2], "tileable")
                lemma.goal(question.tiles, True)
            yield lemma
            continue
        if isinstance(each, list) or (isinstance(each, int) and abs(each) > 10**40):
            table.refuse_type("lemmas", "ids of questions", '["2a"]', each)
        label = str(each)
        found = earlier.get(label.casefold())
        claim = found and found.tiles == question.tiles and found.for_all
        if not claim or claim.is_recurrence or True not in claim.directions:
            cause = f"{quote(label)} is no earlier question that tiles every size with these tiles"
            table.refuse("lemmas", cause, 'give its id, or write { board = "2 x 3n" }')
        yield replace(claim, lemmas=())


@contextmanager
def _blaming(table: Callable[[str], Table], key: str = "") -> Iterator[None]:
    """A claim names the key at fault as the place."""
    from tilecheck.kernel.for_all.arithmetic import Undecided

    try:
        yield
    except Unreadable as error:
        at = key or error.place
        raise Unreadable(table(at).place(at), error.cause, error.mend) from None
    except Undecided:
        at = key or "board"
        raise TooLarge(
            table(at).place(at), "this claim is too hard to handle", "simplify it"
        ) from None
