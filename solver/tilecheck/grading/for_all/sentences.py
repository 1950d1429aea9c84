"""Read a proof for all n as clauses, with reasons put before what they support."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tilecheck.board.reading.source import Line
from tilecheck.grading.for_all import grammar as _grammar  # noqa: F401  (it defines the rules)
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import Expr, value
from tilecheck.grading.for_all.grammar.basics import PREFIX
from tilecheck.grading.for_all.tokens import MAX_BRACKETS, MAX_EXPRESSION, Tokens, read_tokens
from tilecheck.grading.language import statements as single
from tilecheck.grading.language.grids import grid_at
from tilecheck.grading.language.layout import RULE, STOP
from tilecheck.grading.language.markup import plain
from tilecheck.grading.language.matcher import Matcher, Tangled
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.kernel.for_all.terms import NotLinear

MAX_WORDS = 150  # in one sentence

_COSTS = {"link": 1, "strip": 9, "clause": 10}
_COUNTING = 14  # the cost of a stretch that is left to the language of single boards
_NOT_COUNTING = (single.Fill, single.Divide, single.Aside, single.Rank, single.Crossing)
_OPENERS = (said.Marker, said.Reason, said.Case, said.Remark)  # the next clause may follow at once
_SHAPING = (said.Case, said.Verdict, said.Marker, said.Fact, said.Reason, tuple)
_OF_A_NUMBER = ("even", "odd", "multiple", "divisible", "integer", "number")
_USUAL = dict.fromkeys("hkmnpqr", 12)  # values with which to see if a stretch can be read
_LONGEST_WRAP = 6  # lines in one sentence


@dataclass(frozen=True)
class Clause:
    """`statement` is None if the sentence was not understood. It is `inferred` after "so"."""

    statement: said.Statement | None
    tokens: Tokens
    start: int = 0
    end: int = 0
    inferred: bool = False
    sentence: int = 0
    lines: tuple[int, ...] = ()

    def text(self, values: Mapping[str, Fraction | int]) -> str:
        """The student's own words, with numbers for the expressions that have a value."""
        text, words, spans = self.tokens.text, self.tokens.words, self.tokens.spans
        at = spans[self.start - 1][1] if self.start else 0
        found = ""
        for index in range(self.start, self.end):
            key, meaning, (first, last) = words.keys[index], words.values[index], spans[index]
            if key[0] == "#" and isinstance(meaning, tuple):
                found += text[at:first] + _filled(key, meaning, text[first:last], values)
                at = last
        found += text[at : spans[self.end - 1][1]]
        return (found + ")" * (found.count("(") - found.count(")"))).lstrip(" ,:;)")


def _filled(
    key: str, meaning: tuple[Expr, ...], text: str, values: Mapping[str, Fraction | int]
) -> str:
    parts = [meaning] if isinstance(meaning, Expr) else list(meaning)
    if not any(name in values for part in parts for name in part.letters()):
        return text.replace("×", "x")
    try:
        numbers = [value(part, values) for part in parts]
    except NotLinear:  # it has letters of the student's own too
        return re.sub(
            r"(?<![a-z])[a-z](?![a-z])",
            lambda x: f"({values[x[0]]})" if x[0] in values else x[0],
            text,
        )
    return {"#term": "{}", "#size": "{}x{}", "#cell": "({},{})"}[key].format(*numbers)


def read_clauses(lines: Sequence[Line], sequences: bool) -> list[Clause]:
    found: list[Clause] = []
    for number, (numbers, clauses) in enumerate(_sentences(lines, sequences)):
        found += [replace(clause, sentence=number, lines=numbers) for clause in clauses]
    return found


class _Scrap(NamedTuple):
    lines: tuple[int, ...]
    content: str | single.Grid
    goes_on: bool = False  # its line ends with no full stop or colon


def _scraps(lines: Sequence[Line], sequences: bool) -> Iterator[_Scrap]:
    at = 0
    while at < len(lines):
        number, text = lines[at]
        *pieces, last = STOP.sub(r"\1\n", plain(text)).split("\n")
        alone = _read(pieces[0] if pieces else last, sequences)[0].statement
        if not sequences and alone in (None, said.Counting()) and (grid := grid_at(lines, at)):
            yield _Scrap(tuple(line.number for line in lines[at : grid[1]]), grid[0])
            at = grid[1]
            continue
        if not RULE.fullmatch(text):
            yield from (_Scrap((number,), piece) for piece in pieces if piece.strip())
            yield from [_Scrap((number,), last, not last.endswith(":"))] * bool(last.strip())
        at += 1


def _sentences(
    lines: Sequence[Line], sequences: bool
) -> Iterator[tuple[tuple[int, ...], tuple[Clause, ...]]]:
    """A sentence runs on over lines that do not start with a capital, as far as it can be read."""
    scraps, at = list(_scraps(lines, sequences)), 0
    while at < len(scraps):
        if isinstance(first := scraps[at].content, single.Grid):
            yield scraps[at].lines, (Clause(said.Drawn(first.rows), read_tokens("")),)
            at += 1
            continue
        texts = [first]
        for before, (_, text, _) in pairwise(scraps[at : at + _LONGEST_WRAP]):
            if not before.goes_on or not isinstance(text, str) or text[:2].istitle():
                break
            texts.append(text)
        readings = [(n, _read(" ".join(texts[:n]), sequences)) for n in range(len(texts), 0, -1)]
        taken, clauses = next((each for each in readings if each[1][0].statement), readings[0])
        yield tuple(dict.fromkeys(scrap.lines[0] for scrap in scraps[at : at + taken])), clauses
        at += taken


def _tokens(sentence: str, sequences: bool) -> Tokens:
    """In "n/2 tiles, which is odd", the last expression takes the place of "which"."""
    tokens = read_tokens(sentence, sequences)
    keys, spans, text = tokens.words.keys, tokens.spans, tokens.text
    if len(keys) > MAX_WORDS:
        return tokens
    for at, key in enumerate(keys):
        after = [each for each in keys[at + 1 : at + 4] if each not in ("is", "not")]
        terms = [n for n in range(at) if keys[n] == "#term"]
        if key == "which" and terms and after and after[0] in _OF_A_NUMBER:
            subject = text[slice(*spans[terms[-1]])]
            return _tokens(f"{text[: spans[at][0]]}and {subject}{text[spans[at][1] :]}", sequences)
    return tokens


Chain = tuple[tuple[object, int, int], ...]  # meanings, each with the words that it covers


@lru_cache(maxsize=20_000)
def _read(sentence: str, sequences: bool) -> tuple[Clause, ...]:
    try:
        tokens = _tokens(sentence, sequences)
        chain = _cheapest(tokens, sequences) if len(tokens.spans) <= MAX_WORDS else ()
    except (Tangled, RecursionError):
        tokens, chain = replace(read_tokens(""), text=sentence), ()
    clauses: list[Clause] = []
    links: list[object] = []
    last, supported, inferred = 0, None, False
    for meaning, start, end in chain:
        if isinstance(meaning, str):
            links.append(meaning)
            continue
        must = any("must" in passed for passed in tokens.words.passed[start : end + 1])
        reason = "because" in links and bool(clauses)
        inferred = must or "so" in links or (inferred and "because" not in links)
        statements = meaning if isinstance(meaning, tuple) else (meaning,)
        new = [Clause(each, tokens, start, end, inferred) for each in statements]
        if "so" in links or not clauses:
            supported = None
        elif (
            reason
            and supported is None
            and not isinstance(clauses[-1].statement, (*_OPENERS, said.Counting))
        ):
            supported = last
        if supported is None:
            last, clauses = len(clauses), clauses + new
        else:
            clauses[supported:supported], supported = new, supported + len(new)
        links = []
    return tuple(clauses) or (Clause(None, tokens),)


def length_fault(sentence: str, sequences: bool) -> str | None:
    """Why a sentence was not read, if it is past a limit."""
    try:
        if len(_tokens(sentence, sequences).spans) > MAX_WORDS:
            return f"This sentence is longer than the limit of {MAX_WORDS} words. Split it."
    except (Tangled, RecursionError):
        limit = f"{MAX_EXPRESSION} numbers, letters and signs, or {MAX_BRACKETS} brackets deep"
        return f"An expression here is longer than the limit of {limit}. Simplify it."
    return None


def _cheapest(tokens: Tokens, sequences: bool) -> Chain:
    """Two clauses need a link or a pause between them."""
    words = tokens.words
    matcher, size = Matcher(words, {}), len(words.keys)
    stops = [
        at for at in range(1, size) if "," in words.passed[at] or matcher.match(PREFIX + "link", at)
    ]
    best: dict[int, tuple[int, Chain]] = {0: (0, ())}
    for at in range(size):
        if at not in best:
            continue
        cost, chain = best[at]
        before = chain[-1][0] if chain else ""
        before = before[-1] if isinstance(before, tuple) else before
        free = "," in words.passed[at] or isinstance(before, (str, *_OPENERS))
        free |= words.keys[at] in ("with", "which", "each") or "we" in words.passed[at]
        rules = [r for r in _COSTS if r == "link" or (free and (r != "strip" or sequences))]
        found = [
            (_COSTS[r], *match) for r in rules for match in matcher.match(PREFIX + r, at).items()
        ]
        ends = [end for end in (*stops, size) if end > at and free and not sequences]
        for end in ends:
            cheaper = end not in best or best[end][0] > cost + _COUNTING
            if cheaper and (meaning := _borrowed(Clause(None, tokens, at, end), matcher)):
                found.append((_COUNTING, end, meaning))
        for price, end, meaning in found:
            if end not in best or best[end][0] > cost + price:
                best[end] = cost + price, (*chain, (meaning, at, end))
    return best[size][1] if size in best else ()


def _borrowed(stretch: Clause, matcher: Matcher) -> tuple[said.Statement, ...]:
    """What the language of single boards makes of a stretch: a count, a verdict, both or nothing.

    It may not hold a clause that the proof's own shape depends on, such as a case.
    """
    start, passed = stretch.start, matcher.words.passed
    links = {end for at in range(start, stretch.end) for end in matcher.match(PREFIX + "link", at)}
    if matcher.match(PREFIX + "link", start):
        return ()
    for at in range(start, stretch.end):
        if at == start or at in links or "," in passed[at]:
            for end, meaning in matcher.match(PREFIX + "clause", at).items():
                whole = (
                    end == stretch.end or "," in passed[end] or matcher.match(PREFIX + "link", end)
                )
                shaping = isinstance(meaning, _SHAPING) and (
                    at == start or not _is_about_cells(meaning)
                )
                if whole and end <= stretch.end and shaping:
                    return ()
    reading = read_sentence(stretch.text(_USUAL))
    statements = [clause.statement for clause in reading.clauses] if reading else []
    if not statements or any(isinstance(it, _NOT_COUNTING) for it in statements):
        return ()
    verdicts = [it for it in statements if isinstance(it, single.Conclusion | single.Contradiction)]
    if any(getattr(it, "claim", "untileable") != "untileable" for it in verdicts):
        return ()
    verdict = (
        (said.Verdict(False, announced=getattr(verdicts[-1], "announced", False)),)
        if verdicts
        else ()
    )
    return (said.Counting(),) * (len(statements) > len(verdicts)) + verdict


def _is_about_cells(meaning: object) -> bool:
    """As in "colour (i,j) black if i + j is even, and white otherwise"."""
    if isinstance(meaning, said.Case | said.Fact):
        return not set(meaning.condition.letters()) & set(_USUAL)
    return meaning == said.Marker("otherwise")
