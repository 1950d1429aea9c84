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
_DOUBTFUL = re.compile(  # the grammar would take each of these for something else
    r"""_ | [₀-₉ₐ-ₜ] | (?<![a-z])[a-wyz]\d  # n_1 and n1 are no products
    | \d{13}
    | \^\s*(?:\d+[a-wyz(] | \\)  # 2^2n
    | mod\s*\d+\s*[-+*/]  # n mod 2 + 1
    | (?:=(?:(?!and|or|with)[^,=])*){2}mod  # m = n = 1 mod 2
    | \bnot\s+(?:\w+\s+)?(?:both|all)\b
    | \bfor\s+some\b
    """,
    re.IGNORECASE | re.VERBOSE,
)


def read_key(text: str, rule: str, key: str, mend: str) -> Any:
    clean = _plain(text)
    found = _condition(clean.lower()) if rule == "condition" else _whole(clean, rule)
    if found is None or _DOUBTFUL.search(text) or _DOUBTFUL.search(clean):
        raise Unreadable(key, f"{quote(text)} was not understood", mend)
    return found


def _plain(text: str) -> str:
    """A key has no Markdown, so a star is a sign, and a minus at the start is no list mark."""
    text = with_hyphens(with_plain_scripts(text)).replace("**", "^")
    return plain("$" + re.sub(r"\*|\\cdot", "·", text)).replace("{", "(").replace("}", ")")


def _whole(text: str, rule: str) -> Any:
    with suppress(Tangled):
        words = read_tokens(text).words
        if "-" not in words.keys:  # (1,1)-(1,3) may be two cells or three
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
            before, after = text[: join.start()], text[join.end() :]
            if (first := _condition(before)) and (
                rest := _condition(re.sub(r"^\s*and\b", "", after))
            ):
                if word == "," and _is_a_list(before, after):
                    return None
                return made("or" if word == "or" else "and", first, rest)
        if places and word != ",":
            return None
    if not grouped:
        found: Expr | None = _whole(text, "condition")
        return found and _with_congruences(found)
    enclosed = all(_depth(text, at) > 0 for at in range(1, len(text)))
    return _condition(text[1:-1]) if enclosed else None


def _is_a_list(before: str, after: str) -> bool:
    """Whether a comma may be no "and", as in "A, B or C" and in "m = 1 or m, n >= 3"."""
    if re.match(r"\s*and\b", after):
        return False
    if re.search(r"\b(?:and|or)\s+[a-z]\s*$", before):
        return True
    ors = re.finditer(r",?\s*\bor\b", after)
    return any(_condition(after[: j.start()]) and _condition(after[j.end() :]) for j in ors)


def _with_congruences(condition: Expr) -> Expr:
    """In "n = 1 mod 2", the remainder is taken of both sides."""
    op, args = condition
    if op in ("and", "or", "not"):
        return made(op, *map(_with_congruences, args))
    if op == "=" and args[1].op == "mod" and args[0].op != "mod":
        return made("≡", args[0], *args[1].args)
    return condition


def _depth(text: str, at: int) -> int:
    return text.count("(", 0, at) - text.count(")", 0, at)
