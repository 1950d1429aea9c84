"""Read one key of a teacher's claim: a size, some cells or a condition."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any

from tilecheck.board.reading.source import with_hyphens
from tilecheck.errors import Unreadable, quote
from tilecheck.grading.for_all import grammar as _grammar  # noqa: F401  (it defines the rules)
from tilecheck.grading.for_all.expressions import Expr, made
from tilecheck.grading.for_all.grammar.basics import PREFIX
from tilecheck.grading.for_all.tokens import read_tokens, with_plain_scripts
from tilecheck.grading.language.markup import plain
from tilecheck.grading.language.matcher import Matcher, Tangled

_JOINED = re.compile(r"\b(?:and|or)\b|,")


def read_key(text: str, rule: str, key: str, mend: str) -> Any:
    clean = plain(with_hyphens(with_plain_scripts(text)))
    if (found := _condition(clean.lower()) if rule == "condition" else _whole(clean, rule)) is None:
        raise Unreadable(key, f"{quote(text)} was not understood", mend)
    return found


def _whole(text: str, rule: str) -> Any:
    with suppress(Tangled):
        words = read_tokens(text).words
        return Matcher(words, {}).match(PREFIX + rule, 0).get(len(words.keys))
    return None


@lru_cache(maxsize=4096)
def _condition(text: str) -> Expr | None:
    """A comma is a loose "and". The grammar passes over brackets, so groups are found here.

    >>> _condition("(m = 1 or n = 1) and m = 2").op, _condition("m = 1 or n = 1 and m = 2").op
    ('and', 'or')
    """
    text = re.sub(r"^\s*(?:all|every|each)\b", "", text).strip()
    if text.count("(") != text.count(")"):
        return None
    joins = [(_depth(text, join.start()), join) for join in _JOINED.finditer(text)]
    grouped = any(depth for depth, _ in joins)
    for word in (",", "or", "and") if grouped else (",",):
        places = [join for depth, join in joins if not depth and join[0] == word]
        for join in places:
            if (first := _condition(text[: join.start()])) and (
                rest := _condition(re.sub(r"^\s*and\b", "", text[join.end() :]))
            ):
                return made("or" if word == "or" else "and", first, rest)
        if places and word != ",":
            return None
    if not grouped:
        found: Expr | None = _whole(text, "condition")
        return found
    enclosed = all(_depth(text, at) for at in range(1, len(text)))
    return _condition(text[1:-1]) if enclosed else None


def _depth(text: str, at: int) -> int:
    return text.count("(", 0, at) - text.count(")", 0, at)
