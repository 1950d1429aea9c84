"""Read one sentence as a chain of clauses, and put reasons before what they support."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tilecheck.grading.language import rules as _rules  # noqa: F401  (it defines the grammar)
from tilecheck.grading.language.matcher import Matcher
from tilecheck.grading.language.statements import (
    Axes,
    Conclusion,
    Contradiction,
    Rank,
    Statement,
)
from tilecheck.grading.language.words import Words, read_words

MAX_WORDS = 2_000  # in one sentence

# Of the readings that cover a sentence, the cheapest is meant.
_COSTS = {"link": 1, "clause": 10, "afterthought": 14, "fallacy": 16}
# The names of tiles are the student's own, capitals and all, so they are not cut into words.
RANKING = re.compile(
    r"(?is)(?:(?:so|then|now),? )?(?:(?:we )?(?:rank|order) (?:the \w+|them)|(?:a|the|my) ranking)"
    r"(?: in (?:the|this) order| as follows| like this| is| as)?(?: from lowest to highest)?[:\s]+(.+)"
)


class Clause(NamedTuple):
    statement: Statement
    inferred: bool = False  # whether "so" or "must" presents it as a consequence
    counting: bool = False  # whether it comes from "counting the black cells" or the like


@dataclass(frozen=True)
class Sentence:
    """`is_reason` says that it starts with "this is because" and supports the one before."""

    clauses: tuple[Clause, ...]
    is_reason: bool = False


class _Item(NamedTuple):
    rule: str
    meaning: object
    start: int
    end: int


@lru_cache(maxsize=20_000)
def read_sentence(text: str) -> Sentence | None:
    """None if any part of it is not understood. A guess is never made.

    >>> [type(c.statement).__name__ for c in read_sentence("Absurd, as 30 is not 32").clauses]
    ['Holds', 'Contradiction']
    >>> read_sentence("Absurd, as any fool can see")
    """
    if ranked := RANKING.fullmatch(text):
        return Sentence((Clause(Rank(ranked[1])),))
    words = read_words(text)
    if len(words.keys) > MAX_WORDS:
        return None
    try:
        items = _cheapest(words)
    except RecursionError:  # brackets within brackets, hundreds deep
        return None
    return None if items is None else _arranged(items, words)


def _cheapest(words: Words) -> tuple[_Item, ...] | None:
    """Two clauses need a link or a pause between them."""
    matcher, size = Matcher(words), len(words.keys)
    best: dict[tuple[int, bool], tuple[int, tuple[_Item, ...]]] = {(0, True): (0, ())}
    for at in range(size):
        for linked in (True, False):
            if (at, linked) not in best:
                continue
            cost, items = best[at, linked]
            may_start = linked or not words.passed[at].isdisjoint((",", "must"))
            for rule, price in _COSTS.items():
                if rule != "link" and not may_start:
                    continue
                for end, meaning in matcher.match(rule, at).items():
                    key = (end, rule == "link")
                    if key not in best or cost + price < best[key][0]:
                        best[key] = cost + price, (*items, _Item(rule, meaning, at, end))
    ends = [best[size, linked] for linked in (False, True) if (size, linked) in best]
    return min(ends, key=lambda end: end[0])[1] if ends else None


def _arranged(items: tuple[_Item, ...], words: Words) -> Sentence:
    """In "A because B and C, so D" the order is B, C, A, D."""
    clauses = [Clause(axes) for axes in _axes(words)]
    links: list[object] = []
    supported: int | None = None  # where the clause that is being given reasons now stands
    last: int | None = None
    opens_with_reason = False
    for item in items:
        if item.rule == "link":
            links.append(item.meaning)
            continue
        statements = item.meaning if isinstance(item.meaning, tuple) else (item.meaning,)
        modal = any("must" in passed for passed in words.passed[item.start : item.end + 1])
        new = [
            Clause(statement, modal or "so" in links, "count" in links) for statement in statements
        ]
        if "so" in links or "count" in links:
            supported = None
        elif last is not None and supported is None and _gives_reason(links, clauses[-1], new):
            supported = last
        opens_with_reason |= last is None and links == ["because"]
        if supported is None:
            last = len(clauses)
            clauses += new
        else:
            clauses[supported:supported] = new
            supported += len(new)
        links = []
    alone = sum(item.rule != "link" for item in items) == 1
    return Sentence(tuple(clauses), opens_with_reason and (alone or words.keys[0] == "this"))


def _gives_reason(links: list[object], before: Clause, new: list[Clause]) -> bool:
    """A reason comes after "because", or straight after a verdict: "Contradiction: 30 < 32"."""
    ends = (Contradiction, Conclusion)
    if links:
        return links == ["because"]
    return isinstance(before.statement, ends) and not isinstance(new[0].statement, ends)


def _axes(words: Words) -> list[Axes]:
    """The letters in "cell (i, j)", or in "row r and column c"."""
    keys = words.keys
    for at, (key, value) in enumerate(zip(keys, words.values, strict=True)):
        if key == "#pair" and isinstance(value, tuple):
            return [Axes((value[0], value[1]))]
        if key == "row" and keys[at + 2 : at + 4] == ("and", "column") and keys[at + 4 :]:
            if len(keys[at + 1]) == len(keys[at + 4]) == 1:
                return [Axes((keys[at + 1], keys[at + 4]))]
    return []
