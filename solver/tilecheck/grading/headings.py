"""Find which question a heading or a file's name points at."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tilecheck.grading.front_matter import undecorated, words_of

_KIND = r"(?:question|problem|exercise|task|prob|qn|ex|q)"
_HEADING = re.compile(
    rf"""(?ix)(?:\d+\.?\s)?(?:(?:my\s)?(?:answer|solution|proof)\s(?:to|for|of)\s)?
    (?:{_KIND}\.?\s?(?:no\.?\s?|\#)?|(?P<weak>(?:solution|answer)\s|\#))
    (?P<label>[^\W_]+(?:[._-][^\W_]+)*(?:\s?\([a-z]\))?)
    (?:\s?[(\[](?:[\d.]+\s?(?:points?|pts?|marks?)|continued|cont\.?)[)\]]|,?\scontinued)?
    (?P<stop>\s?[:.)\]–—-]+|$)?\s?(?P<rest>.*)"""
)
_ANY_NUMBER = re.compile(r"\d[\d.]{0,5} ?\(?[a-h]?\)?")
_NUMBERED = re.compile(r"\(?(\d{1,3}[a-z]?)(?:[.):]+(?: |$)| (?=[A-Z][a-z]))(.*)")
_HASHES = re.compile(r" {0,3}(#{1,6}) +[^\s#.]")
_IN_NAME = re.compile(rf"(?i)(?:^|(?<=[\W_\d])){_KIND}[ ._-]?(\d{{1,3}}[a-z]?)(?![^\W_])")


class Heading(NamedTuple):
    """`question` is a place in the paper, or None if there is no such question."""

    line: int  # from 0
    question: int | None
    rest: str


def _key(label: str) -> str:
    key = re.sub(r"[\s()]", "", label.casefold())
    return re.sub(rf"^(?:{_KIND})?0*(?=\d)", "", key)


def _place_of(label: str, ids: Sequence[str]) -> int | None:
    """Questions whose ids are words go by their numbers too."""
    key, keys = _key(label), [_key(each) for each in ids]
    if not any(each[0].isdigit() for each in keys) and key not in keys:
        keys = [str(number) for number in range(1, len(ids) + 1)]
    return keys.index(key) if key in keys else None


def find_headings(lines: Sequence[str], ids: Sequence[str]) -> list[Heading]:
    """Headings that leave no doubt.

    >>> find_headings(["## Problem 2 (5 points)", "Q1: 36", "Question 2 is hard."], ["1", "2"])
    [Heading(line=0, question=1, rest=''), Heading(line=1, question=0, rest='36')]
    """
    found = []
    for at, line in enumerate(lines):
        start = line[:60].lower()
        if not ("#" in start or re.search(r"q|prob|ex|task|solution|answer", start)):
            continue
        text = undecorated(line)
        if heading := _HEADING.fullmatch(text):
            label, rest = heading["label"], heading["rest"]
            place = _place_of(label, ids)
            ended = heading["stop"] is not None or not re.match(r"[a-z=<>≤≥≠+]", rest)
            # "Answer 2" may be a count, unless something follows it.
            weak = heading["weak"] and (place is None or len(ids) == 1 or _is_last(lines, at, rest))
            if ended and not weak and (place is not None or _ANY_NUMBER.fullmatch(label)):
                found.append(Heading(at, place, rest and line[_start_of(rest, line) :]))
        elif _HASHES.match(line):
            place = _place_of(text.rstrip(".:)"), ids)
            if place is not None:
                found.append(Heading(at, place, ""))
    return found


def _is_last(lines: Sequence[str], at: int, rest: str) -> bool:
    below = next((line for line in lines[at + 1 : at + 5] if line.strip()), None)
    return not rest and (below is None or bool(_HEADING.fullmatch(undecorated(below))))


def _start_of(rest: str, line: str) -> int:
    """Where `rest` starts in the line as it was typed, with its spaces and stars."""
    left = len(rest.replace(" ", ""))
    at = len(line)
    while left:
        at -= 1
        left -= not (line[at].isspace() or line[at] in "*_`")
    return at


def guess_headings(lines: Sequence[str], ids: Sequence[str]) -> list[Heading]:
    """Headings that might be something else: bare numbers in order, or one title for each question.

    >>> [heading.line for heading in guess_headings(["1. 36", "", "2) 8"], ["1", "2"])]
    [0, 2]
    """
    numbered = [
        Heading(at, _place_of(found[1], ids), found[2])
        for at, line in enumerate(lines)
        if not line.startswith("  ") and (found := _NUMBERED.fullmatch(undecorated(line)))
    ]
    places = [heading.question for heading in numbered if heading.question is not None]
    if numbered and len(places) == len(numbered) and places == sorted(set(places)):
        return numbered
    levels = [found[1] if (found := _HASHES.match(line)) else "" for line in lines]
    for level in sorted(set(levels) - {""}):
        if levels.count(level) == len(ids):
            titled = [at for at, each in enumerate(levels) if each == level]
            return [Heading(at, place, undecorated(lines[at])) for place, at in enumerate(titled)]
    return []


def question_in_name(name: str, ids: Sequence[str]) -> int | None:
    """The one question that a file's name or its folder's names.

    >>> [question_in_name(n, ["1", "2"]) for n in ("hw1_Q2-1.txt", "2.md", "hw2.txt", "q1-q2.txt")]
    [1, 1, None, None]
    """
    for part in reversed(name.split("/")):
        stem = part.rpartition(".")[0] or part
        labels = _IN_NAME.findall(stem) or [re.sub(r"-\d$| \(\d\)$", "", stem)]
        places = {_place_of(label, ids) for label in labels if words_of(label)}
        if len(places) == 1 and None not in places:
            return places.pop()
    return None


def without_question(stem: str) -> str:
    """What is left of a file's name without a question's number in it.

    >>> without_question("s17_q2"), without_question("Question 1"), without_question("s17")
    ('s17', '', 's17')
    """
    found = re.fullmatch(rf"(?i)(?:(.*?)(?<![ ._-])[ ._-]+)?{_KIND}[ ._-]?\d{{1,2}}[a-z]?", stem)
    return (found[1] or "") if found else stem
