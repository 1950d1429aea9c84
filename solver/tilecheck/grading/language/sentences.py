"""Read one sentence as clauses, with reasons put before what they support."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from tilecheck.grading.language import cues
from tilecheck.grading.language.chaining import Item, chain
from tilecheck.grading.language.statements import Conclusion, Contradiction, Rank, Remark, Statement
from tilecheck.grading.language.words import Words, read_words

MAX_WORDS = 2_000  # in one sentence

# The names of tiles are the student's own, capitals and all, so they are not cut into words.
RANKING = re.compile(
    r"(?is)(?:(?:so|then|now),? )?(?:(?:we )?(?:rank|order) (?:the \w+|them)|(?:a|the|my) ranking)"
    r"(?: in (?:the|this) order| as follows| like this| is| as)?(?: from lowest to highest)?"
    r"[:\s]+(.+)"
)
_NEEDS = frozenset(["need", "needs", "needed", "require", "requires", "required"])


class Clause(NamedTuple):
    """A statement, and how it is put.

    It is `modal` after "must" or "if there is a tiling", `inferred` after those or "so", and
    `counting` after "counting the black cells". What is `needed` may be only a minimum. A `loose`
    clause was read by passing over words or from a fragment, so it is not held against anyone.
    It is `contrasted` after "but", and `together` with a word such as "altogether".
    """

    statement: Statement
    inferred: bool = False
    counting: bool = False
    needed: bool = False
    loose: bool = False
    modal: bool = False
    symmetries: frozenset[str] | None = None
    contrasted: bool = False
    together: bool = False


@dataclass(frozen=True)
class Sentence:
    """`is_reason` says that it starts with "this is because" and supports the one before."""

    clauses: tuple[Clause, ...]
    is_reason: bool = False


@lru_cache(maxsize=20_000)
def read_sentence(text: str) -> Sentence | None:
    """None if any part of it is not understood.

    >>> [type(c.statement).__name__ for c in read_sentence("Absurd, as 30 is not 32").clauses]
    ['Holds', 'Contradiction']
    >>> read_sentence("Absurd, as any fool can see")
    """
    if ranked := RANKING.fullmatch(text):
        return Sentence((Clause(Rank(ranked[1])),))
    words = read_words(text)
    if len(words.keys) > MAX_WORDS:
        return None
    items, loose = chain(words)
    return _arranged(items, words, loose) if items or not words.keys else None


def length_fault(text: str) -> str | None:
    """Why a sentence was not read, if it is past the limit."""
    if len(read_words(text).keys) > MAX_WORDS:
        return f"This sentence is longer than the limit of {MAX_WORDS:,} words. Split it."
    return None


def _arranged(items: tuple[Item, ...], words: Words, loose: bool) -> Sentence:
    """In "A because B and C, so D" the order is B, C, A, D."""
    clauses = [Clause(axes) for axes in cues.axes_in(words)]
    symmetries = cues.symmetries_in(words)
    links: list[object] = []
    supported: int | None = None  # where the clause that is being given reasons now stands
    last: int | None = None
    opens_with_reason, supposed, done = False, False, 0
    for item in items:
        if item.rule == "link":
            fresh = ";" in words.passed[item.start] and item.meaning == "because"
            links += ["and"] * fresh + [item.meaning]
            supposed &= item.meaning != "but"
            continue
        statements = item.meaning if isinstance(item.meaning, tuple) else (item.meaning,)
        passed = frozenset().union(*words.passed[done : item.end + 1])
        modal = "must" in passed or supposed
        new = [
            Clause(
                it,
                inferred=modal or "so" in links,
                counting="count" in links,
                needed=not _NEEDS.isdisjoint(words.keys[done : item.end]),
                loose=loose or item.rule == "afterthought",
                modal=modal,
                symmetries=symmetries,
                contrasted="but" in links,
                together=not passed.isdisjoint(("together", "altogether")),
            )
            for it in (*cues.mention_in(item, words), *statements)
        ]
        if "so" in links or "count" in links:
            supported = None
        elif last is not None and supported is None and _gives_reason(links, clauses[-1], new[-1]):
            supported = last
        opens_with_reason |= last is None and links == ["because"]
        if supported is None:
            last = len(clauses)
            clauses += new
        else:
            clauses[supported:supported] = new
            supported += len(new)
        links, done, supposed = [], item.end, supposed or Remark("suppose") in statements
    if items[1:] and items[-1].meaning == Remark("suppose"):  # "..., if there were a tiling"
        clauses = [clause._replace(inferred=True, modal=True) for clause in clauses]
    alone = sum(item.rule != "link" for item in items) == 1
    return Sentence(tuple(clauses), opens_with_reason and (alone or words.keys[0] == "this"))


def _gives_reason(links: list[object], before: Clause, new: Clause) -> bool:
    """A reason comes after "because", or straight after a verdict: "Contradiction: 30 < 32"."""
    ends = (Contradiction, Conclusion)
    if links:
        return links == ["because"]
    return isinstance(before.statement, ends) and not isinstance(new.statement, ends)
