"""Cut a sentence into words, numbers and cells, and pass over its filler."""

import re
from dataclasses import dataclass
from fractions import Fraction

from tilecheck.grading.language.filler import ANY_PLACE, FILLER, REWORDED
from tilecheck.grading.language.vocabulary import NUMBERS

_SIGNS = {
    "<=": "≤",
    ">=": "≥",
    "!=": "≠",
    "=/=": "≠",
    "=>": " so ",
    "⇒": " so ",
    "∴": " so ",
    "−": "-",
    "–": "-",
    "--": "-",
    "—": ",",
    "·": "*",
    "⋅": "*",
    "÷": "/",
    "%": " mod ",
    "×": " x ",
    "≢": " not ≡ ",
    "⌊": " floor(",
    "⌋": ")",
    "⌈": " ceil(",
    "⌉": ")",
    "[": "(",
    "]": ")",
    "’": "'",
    "‘": "'",
    "&": " and ",
    "⁄": "/",
    "∣": " divides ",
    "|": " divides ",
    "∤": " not divides ",
    "∈": " in ",
    "∎": " qed ",
    "□": " qed ",
    "■": " qed ",
    "+/-": "±",
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))))
_HYPHEN = re.compile(r"(?<=[a-z]{2})-(?=[a-z]|\d+\b)|(?<=[a-z\d])-(?=[a-z]{2})")
_TIMES = re.compile(r"(?<=\d)x(?=\d)")
_REWORD = re.compile(
    rf"(?<![a-z])(?:{'|'.join(map(re.escape, sorted(REWORDED, key=len, reverse=True)))})(?![a-z])"
)
_ASIDE = re.compile(r"\(((?:[^()]|\([^()]*\))*)\)")
_FORMULA = re.compile(r"(?:[-+*/^()\d\s.]|\b(?:\d*[a-z]\d?|row|col|column|floor|ceil|mod)\b)*")
_PAIR = r"\(\s*(?:row\s+)?(\d{1,9}|[a-z]|row)\s*,\s*(?:column\s+)?(\d{1,9}|[a-z]|col|column)\s*\)"
_TOKEN = re.compile(
    rf"{_PAIR}|(\d{{1,3}}(?:,000)+|\d{{1,40}}(?:\.\d{{1,9}})?)(st|nd|rd|th|'?s\b)?(?!\d)"
    r"|([a-z]\d{1,4}(?!\d))|([^\W\d_]+|\.\.\.|\S)"
)
_THOUSANDS = re.compile(r"(?<![\d,(])(\d{1,3}),(\d{3})(?![\d)]|,\d)")
_PAUSES = frozenset([*",:;", "namely"])
_MID_CLAUSE = ("therefore", "thus", "consequently", "then")


@dataclass(frozen=True)
class Words:
    """`keys[i]` is a word, a sign, "#number", "#cell", "#pair" or "#name", as in a1.

    `passed[i]` has the filler just before it, with "," for any pause.
    """

    keys: tuple[str, ...]
    values: tuple[object, ...]
    passed: tuple[frozenset[str], ...]


def read_words(sentence: str) -> Words:
    """
    >>> words = read_words("Clearly, the cell (1, 2) can't touch twenty-one 2x2 tiles")
    >>> " ".join(words.keys), words.values[1], words.values[5]
    ('cell #cell can not touch #number #number x #number tiles', (1, 2), 21)
    """
    text = _SIGN.sub(lambda found: _SIGNS[found[0]], sentence.lower())
    text = _TIMES.sub(" x ", _HYPHEN.sub(" ", _THOUSANDS.sub(r"\1\2", text)))
    text = _REWORD.sub(lambda found: REWORDED[found[0]], " ".join(text.split()))
    text = ANY_PLACE.sub(" ", text)
    keys: list[str] = []
    values: list[object] = []
    passed: list[set[str]] = [set()]
    tens = False
    for row, column, digits, ending, name, word in _TOKEN.findall(_ASIDE.sub(_opened, text)):
        if word in _MID_CLAUSE and keys and _is_mid_clause(word, keys[-1], passed[-1]):
            word = "must"
        if word in _PAUSES or word in FILLER:
            passed[-1] |= {word, ","} if word in _PAUSES else {word}
            continue
        key, value = _token(row, column, digits, name, word)
        is_plural = ending.endswith("s") and keys[-1:] in (["#number"], ["one"], ["no"])
        key = "#plural" if is_plural else key  # "seven 1s", but not the 3s of "3s + t"
        if tens and not passed[-1] and 0 < NUMBERS.get(word, 0) < 10:
            values[-1] = int(str(values[-1])) + NUMBERS[word]
        else:
            keys.append(key)
            values.append(value)
            passed.append(set())
        if ending == "s" and not is_plural:
            keys.append("s")
            values.append("s")
            passed.append(set())
        tens = NUMBERS.get(word, 0) >= 20
    return Words(tuple(keys), tuple(values), tuple(map(frozenset, passed)))


def _is_mid_clause(word: str, before: str, passed: set[str]) -> bool:
    """As in "the tiles therefore cover", where it joins no two clauses."""
    if "," in passed or before in ("and", "but", "so"):
        return False
    return word != "then" or "must" in passed or before in ("is", "are", "can")


def _opened(aside: re.Match[str]) -> str:
    """Brackets round words are pauses. Those of a cell or a formula stay."""
    inside = aside[1]
    if inside.strip().startswith("mod"):
        return f" {inside} "
    if re.fullmatch(_PAIR, aside[0]) or _FORMULA.fullmatch(inside):
        return aside[0]
    return f", {inside} ,"


def _token(row: str, column: str, digits: str, name: str, word: str) -> tuple[str, object]:
    if row:
        if row.isdigit() and column.isdigit():
            return "#cell", (int(row), int(column))
        return "#pair", (row, column)
    if digits:
        value = Fraction(digits.replace(",", ""))
        return "#number", int(value) if value.denominator == 1 else value
    if word in NUMBERS and word != "one":  # which is also a pronoun
        return "#number", NUMBERS[word]
    return ("#name", name) if name else (word, word)
