"""Read one sentence as a chain of clauses, and put reasons before what they support."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tilecheck.grading.language import rules as _rules  # noqa: F401  (it defines the grammar)
from tilecheck.grading.language.matcher import Matcher
from tilecheck.grading.language.statements import (
    Axes,
    Conclusion,
    Contradiction,
    Rank,
    Remark,
    Statement,
)
from tilecheck.grading.language.vocabulary import SPARE
from tilecheck.grading.language.words import Words, read_words

MAX_WORDS = 2_000  # in one sentence

# Of the readings that cover a sentence, the cheapest is meant.
_COSTS = {"link": 1, "clause": 10, "afterthought": 14, "fallacy": 16}
# A clause may start after these words, or with these, although there is no link.
_LEAD_ON, _LEAD_IN = (
    ("that", "colouring", "contradicting", "contradicts"),
    ("gives", "yields", "produces", "completes", "shows", "tiles", "covers"),
)
_WITH_ASIDES = {**_COSTS, "aside": 20}
# The names of tiles are the student's own, capitals and all, so they are not cut into words.
RANKING = re.compile(
    r"(?is)(?:(?:so|then|now),? )?(?:(?:we )?(?:rank|order) (?:the \w+|them)|(?:a|the|my) ranking)"
    r"(?: in (?:the|this) order| as follows| like this| is| as)?(?: from lowest to highest)?[:\s]+(.+)"
)


class Clause(NamedTuple):
    statement: Statement
    inferred: bool = False  # whether "so" or "must" presents it as a consequence
    counting: bool = False  # whether it comes from "counting the black cells" or the like
    loose: bool = (
        False  # whether words were passed over, so that it must not be held against anyone
    )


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
        if items := _cheapest(words, {}, _COSTS):
            return _arranged(items, words, loose=False)
        skips = _skips(words.keys)
        items = (skips and _cheapest(words, skips, _COSTS)) or _cheapest(words, skips, _WITH_ASIDES)
    except RecursionError:  # brackets within brackets, hundreds deep
        return None
    return _arranged(items, words, loose=True) if items else None if words.keys else Sentence(())


def _skips(keys: tuple[str, ...]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for at in reversed(range(len(keys))):
        ends = [end for end in range(at + 1, min(at + 4, len(keys)) + 1) if keys[at:end] in SPARE]
        if ends:
            found[at] = sorted({*ends, *[later for end in ends for later in found.get(end, ())]})[
                :6
            ]
    return found


def _cheapest(
    words: Words, skips: Mapping[int, Sequence[int]], costs: Mapping[str, int]
) -> tuple[_Item, ...]:
    """Two clauses need a link or a pause between them. The result is empty if nothing fits."""
    matcher, size = Matcher(words, skips), len(words.keys)
    best: dict[tuple[int, bool], tuple[int, tuple[_Item, ...]]] = {(0, True): (0, ())}

    def offer(end: int, linked: bool, cost: int, items: tuple[_Item, ...]) -> None:
        if (end, linked) not in best or cost < best[end, linked][0]:
            best[end, linked] = cost, items

    for at, linked in product(range(size), (True, False)):
        if (at, linked) not in best:
            continue
        cost, items = best[at, linked]
        may_start = linked or not words.passed[at].isdisjoint((",", "must"))
        after_aside = not linked and items[-1].rule == "aside"
        if after_aside:  # or "not every tile" would be an aside, and "covers 2" a fact
            may_start = "," in words.passed[at]
        runs_on = not after_aside and (words.keys[at - 1] in _LEAD_ON or words.keys[at] in _LEAD_IN)
        for end in skips.get(at, ()):
            offer(end, may_start, cost + 3, items)
        for rule, price in costs.items():
            for end, meaning in (
                matcher.match(rule, at).items() if may_start or runs_on or rule == "link" else ()
            ):
                ends_all = isinstance(meaning, (Conclusion, Remark))
                if not (may_start or rule == "link" or ends_all or words.keys[at - 1] in _LEAD_ON):
                    continue
                by_word = (end - at) * 3 * (rule == "aside")
                offer(
                    end,
                    rule == "link",
                    cost + price + by_word,
                    (*items, _Item(rule, meaning, at, end)),
                )
    ends = [best[size, linked] for linked in (False, True) if (size, linked) in best]
    return min(ends, key=lambda end: end[0])[1] if ends else ()


def _arranged(items: tuple[_Item, ...], words: Words, loose: bool) -> Sentence:
    """In "A because B and C, so D" the order is B, C, A, D."""
    clauses = [Clause(axes) for axes in _axes(words)]
    links: list[object] = []
    supported: int | None = None  # where the clause that is being given reasons now stands
    last: int | None = None
    opens_with_reason, done = False, 0
    for item in items:
        if item.rule == "link":
            fresh = ";" in words.passed[item.start] and item.meaning == "because"
            links += ["and"] * fresh + [item.meaning]
            continue
        statements = item.meaning if isinstance(item.meaning, tuple) else (item.meaning,)
        modal = any("must" in passed for passed in words.passed[done : item.end + 1])
        modal |= Remark("suppose") in [clause.statement for clause in clauses]
        done = item.end
        new = [
            Clause(statement, modal or "so" in links, "count" in links, loose)
            for statement in statements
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
