"""Tell a name, a date or a title above an answer from the answer's first line."""

import re

_DECORATION = re.compile(r"^#{1,6} +|[*_`]+")
_RULE = re.compile(r"(?:[-=_*] ?){3,}")
_LABELLED = re.compile(
    r"""(?ix)(?:(?:student|full|first|last|my|your|course|due)\s)?
    (?:names?|surname|authors?|student|id|sid|netid|(?<=student\s)(?:number|no\.?)|date|due|title
      |course|class|section|group|period|instructor|teacher|professor|tutor|ta|e-?mail|homework
      |assignment|collaborators?|partners?|subject|submitted(?:\sby|\son)?)\s?[:\#]\s?.{0,100}
    |(?:i\s)?(?:worked|collaborated)\s(?:alone|with\s[^.]{1,60})\.?
    |(?:my\s)?(?:proof|solutions?|answers?)[:.]?
    |[\w.+-]+@[\w.-]+
    |student\s(?:id\s)?\w*\d\w*"""
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"""(?ix)(?:[a-z]+day,?\s)?
    (?:\d{{4}}-\d\d-\d\d|\d\d?([./-])\d\d?\1\d{{2,4}}
      |(?:\d\d?(?:st|nd|rd|th|\.)?\s{_MONTH}|{_MONTH}\s\d\d?(?:st|nd|rd|th)?)(?:,?\s\d{{4}})?)"""
)
_COVER_NOTE = re.compile(
    r"(?i)(?:please )?(?:see|find) (?:the |my )?attach\w+(?: (?:file|pdf|document)s?)?[.!]?"
)
_WORD = re.compile(r"[^\W_]+")
_MATHEMATICS = re.compile(r"[=<>≠≤≥≡+^$\\]|\d ?, ?\d+ ?\)|\. \w+ \w+ \w")
# With one of these, a line may state something.
_STATING = """
    is are be was has have must can cannot cant no not never none covers cover covered suppose
    assume let consider take use since because but if then thus hence therefore each every all
    some any we there it exist exists tileable untileable tiled impossible possible contradiction
    yes true false answer odd even mod place put split rank remove give write paint shade count
    cell cells squares tiles tilings weight weights row rows column columns symmetry than equal
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand colouring coloring coloured colored area parity forced order ranking"""
# These state something too, unless they are part of a name.
_ALSO_NAMES = {"mark", "so", "case", "black", "white", "colour", "color", "tile", "will"}
_SHEET = re.compile(r"(?i)\b(?:homework|hw|assignment|problem set|pset|worksheet|sheet|quiz) ?#?\d")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def undecorated(line: str) -> str:
    return " ".join(_DECORATION.sub("", line.strip()).split())


def is_label(line: str) -> bool:
    """Whether the line plainly is no part of an argument.

    >>> [is_label(line) for line in ("**Name:** Student 1", "3 May 2025", "Answer: 36")]
    [True, True, False]
    """
    if _RULE.fullmatch(line.strip()):
        return True
    line = undecorated(line)
    if len(line) > 120 or _MATHEMATICS.search(line):
        return False
    return any(kind.fullmatch(line) for kind in (_LABELLED, _DATE, _COVER_NOTE))


def is_title(line: str, below: str = "") -> bool:
    """A guess at a bare name or title: short, and with no word that could make a statement.

    `below` is the next line, which shows up a row of a drawing.

    >>> [is_title(line) for line in ("MATH 101, Homework 3", "The mutilated chessboard")]
    [True, True]
    >>> [is_title(line) for line in ("Not tileable", "Mark the corners", "36", "aab ccb")]
    [False, False, False, False]
    """
    line = undecorated(line)
    words = _WORD.findall(line)
    if not 0 < len(words) <= 10 or _MATHEMATICS.search(line) or line[0].isdigit():
        return False
    lowered = set(words_of(line))
    if _SHEET.search(line):
        lowered -= {"tilings", "tiles", "squares"}
    if not lowered.isdisjoint(_STATING.split()) or line.endswith(":"):
        return False
    if lowered & _ALSO_NAMES:
        return len(words) in (2, 3) and all(word.isalpha() and word.istitle() for word in words)
    if " " not in line and len(line) == len(below.strip()) and " " not in below.strip():
        return False
    if _SHEET.search(line) or any(word.istitle() and len(word) > 1 for word in words):
        return not line.endswith(".") or not any(map(str.islower, words))
    return 1 < len(words) < 5 and any(word.isalpha() and len(set(word)) > 2 for word in words)
