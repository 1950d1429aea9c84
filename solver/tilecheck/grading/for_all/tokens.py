"""Cut a sentence into words, expressions, sizes and cells."""

import re
from dataclasses import dataclass

from tilecheck.grading.for_all.expressions import Expr, made, named, number
from tilecheck.grading.language.matcher import Tangled
from tilecheck.grading.language.vocabulary import NUMBERS
from tilecheck.grading.language.words import Words

_SIGNS = {
    "<=>": " iff ",
    "⇔": " iff ",
    "(=>)": " forwards ",
    "(<=)": " backwards ",
    "(⇒)": " forwards ",
    "(⇐)": " backwards ",
    "<=": "≤",
    ">=": "≥",
    "!=": "≠",
    "=>": " so ",
    "⇒": " so ",
    "∴": " so ",
    "−": "-",
    "–": "-",
    "—": ",",
    "·": "*",
    "⋅": "*",
    "{": "(",
    "}": ")",
    "⌊": " floor(",
    "⌋": ")",
    "∣": " divides ",
    "|": " divides ",
    "∤": " not divides ",
    "≢": " not ≡ ",
    "’": "'",
    **dict.fromkeys("∎□■", " qed "),
}
_SIGN = re.compile("|".join(map(re.escape, sorted(_SIGNS, key=len, reverse=True))))
_REWORDED = [
    (r"if,? and only if|(?:exactly|precisely) (?:when|if)", "iff"),
    (r"without (?:any )?loss of generality|w\.l\.o\.g\.?", "wlog"),
    (r"can't|cannot", "can not"),
    (r"(does|is|do)n't", r"\1 not"),
    (r"q\.e\.d\.?", "qed"),
    (r"let us|let's", "we"),
    (r"i\.e\.|that is,|in other words", ", so"),
    (r"color", "colour"),
    (r"euclid's", "euclid"),
    (r"center", "centre"),
    (r"ih|i\.h\.", "hypothesis"),
]
_REWORD = [(re.compile(rf"(?i)\b(?:{old})(?![a-z])"), new) for old, new in _REWORDED]
_TIMES = re.compile(r"(?<![A-Za-z]{2})(?<=[\d)mnk])x(?=[\d(]|[mnk]\b)|(?<=\s)x(?=\s|[\d(])")
_RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻ⁿᵏᵐ]+")
_LOWERED = re.compile(r"(?<=[A-Za-z])(?:([₀-₉₊₋ₕ-ₜ]+)|_\{([^{}]*)\}|_(\d+|[a-z])(?![a-z]))")
_ARROW = re.compile(r"\(\s*\$?\s*\\(?:Long)?(?:([Rr])ight|[Ll]eft)arrow\s*\$?\s*\)")
_TOKEN = re.compile(r"\d{1,12}|[^\W\d_]+|\.\.\.|\S")
_PRODUCT = re.compile(r"[mnkjpqr]{2}|ab")
_SHAPED = re.compile(r"(?i)[a-z]+omino(?:e?s)?|shaped?|tiles?|pieces?")
_PAUSES = frozenset(",:;()")
_FILLER = frozenset(
    [
        "the",
        "a",
        "an",
        "we",
        "i",
        "now",
        "clearly",
        "obviously",
        "indeed",
        "also",
        "simply",
        "just",
        "must",
        "will",
        "would",
        "always",
        "again",
        "too",
        "whole",
        "entire",
        "that",
        "our",
        "evidently",
        "certainly",
        "really",
        "itself",
        "altogether",
        "already",
        "precisely",
        "finally",
        "here",
        "note",
        "notice",
        "observe",
        "recall",
        "next",
        "similarly",
        "further",
        "furthermore",
        "moreover",
        "immediately",
        "directly",
        "easily",
        "trivially",
        "do",
        "does",
        "still",
    ]
)
MAX_BRACKETS = 30  # inside one another
MAX_EXPRESSION = 100  # numbers, letters and signs in one expression


@dataclass(frozen=True)
class Tokens:
    """`spans[i]` is where word i stands in `text`. Keys are words, "#term", "#size" or "#cell"."""

    text: str
    words: Words
    spans: tuple[tuple[int, int], ...]


def with_plain_scripts(text: str) -> str:
    """Before any tidying, which would run 2ⁿ together as 2n.

    >>> with_plain_scripts("a_{n-1} + 2ⁿ")
    'a(n-1) + 2^(ⁿ)'
    """
    text = _ARROW.sub(lambda found: "(=>)" if found[1] else "(<=)", text).replace("\\iff", " iff ")
    text = _LOWERED.sub(lambda found: f"({found[1] or found[2] or found[3]})", text)
    return _RAISED.sub(r"^(\g<0>)", text)


def read_tokens(sentence: str, sequences: bool = False) -> Tokens:
    """With `sequences`, a letter before a bracket names a sequence and is no factor.

    >>> read_tokens("Take a 6 x (n+2) board without the cell (1, n-1)").words.keys
    ('take', '#size', 'board', 'without', 'cell', '#cell')
    """
    text = _SIGN.sub(lambda found: _SIGNS[found[0]], sentence)
    for pattern, new in _REWORD:
        text = pattern.sub(new, text)
    text = _TIMES.sub("×", text)
    lexer = _Lexer(text, sequences)
    keys: list[str] = []
    values: list[object] = []
    spans: list[tuple[int, int]] = []
    passed: list[set[str]] = [set()]
    at = 0
    while at < len(lexer.raw):
        key, value, end = lexer.token(at)
        if end - at > MAX_EXPRESSION:
            raise Tangled
        if key in _PAUSES or key in _FILLER:
            passed[-1] |= {key, ",", "comma" * (key == ",")} if key in _PAUSES else {key}
        elif key:
            keys.append(key)
            values.append(value)
            spans.append((lexer.places[at][0], lexer.places[end - 1][1]))
            passed.append(set())
        at = end
    words = Words(tuple(keys), tuple(values), tuple(map(frozenset, passed)))
    return Tokens(text, words, tuple(spans))


Parsed = tuple[Expr, int] | None  # an expression, and where it ends


class _Lexer:
    def __init__(self, text: str, sequences: bool) -> None:
        found = list(_TOKEN.finditer(text))
        self.raw, self.places = [each[0] for each in found], [each.span() for each in found]
        self.sequences, self.depth = sequences, 0
        self.brackets: dict[int, Parsed] = {}

    def at(self, at: int) -> str:
        return self.raw[at] if 0 <= at < len(self.raw) else ""

    def touches(self, at: int) -> bool:
        """Whether no space comes before this token."""
        return 0 < at < len(self.raw) and self.places[at - 1][1] == self.places[at][0]

    def token(self, at: int) -> tuple[str, object, int]:
        word = self.raw[at].lower()
        if self.names_a_shape(at) or (
            word == "-" and self.at(at + 1).isalpha() and self.touches(at)
        ):
            return "", None, at + 1
        row = self.sum(at + 1) if word == "(" else None
        column = self.sum(row[1] + 1) if row and self.at(row[1]) == "," else None
        if row and column and self.at(column[1]) == ")":
            return "#cell", (row[0], column[0]), column[1] + 1
        if first := self.sum(at):
            if self.at(first[1]) in ("×", "by") and (second := self.sum(first[1] + 1)):
                return "#size", (first[0], second[0]), second[1]
            return "#term", first[0], first[1]
        if word in NUMBERS and word != "one":
            return "#term", number(NUMBERS[word]), at + 1
        return word, word, at + 1

    def names_a_shape(self, at: int) -> bool:
        """As the T of "T-tetromino" does."""
        after = self.at(at + 1 + (self.at(at + 1) == "-"))
        return self.at(at) in ("L", "T", "I", "S", "Z") and bool(_SHAPED.fullmatch(after))

    def sum(self, at: int) -> Parsed:
        negative = self.at(at) == "-" and not self.touches(at) and self.touches(at + 1)
        if (found := self.product(at + negative)) is None:
            return None
        total, at = made("-", number(0), found[0]) if negative else found[0], found[1]
        while self.at(at) in ("+", "-") and (found := self.product(at + 1, operand=True)):
            total, at = made(self.at(at), total, found[0]), found[1]
        return total, at

    def product(self, at: int, operand: bool = False) -> Parsed:
        if (found := self.power(at, operand)) is None:
            return None
        total, at = found
        while True:
            sign = self.at(at) in ("*", "/")
            if not (sign or self.touches(at)) or (found := self.power(at + sign, True)) is None:
                return total, at
            total, at = made(self.at(at) if sign else "*", total, found[0]), found[1]

    def power(self, at: int, operand: bool) -> Parsed:
        base = self.atom(at, operand)
        if base and self.at(base[1]) == "^" and (exponent := self.atom(base[1] + 1, True)):
            if _PRODUCT.fullmatch(self.at(at)):  # only the last letter of mn^2 is squared
                first, last = base[0].args
                return made("*", first, made("^", last, exponent[0])), exponent[1]
            return made("^", base[0], exponent[0]), exponent[1]
        return base

    def atom(self, at: int, operand: bool) -> Parsed:
        word, after = self.at(at), self.at(at + 1)
        if word.isdecimal():
            return number(int(word)), at + 1
        if word == "(":
            return self.bracket(at)
        is_call = after == "(" and self.touches(at + 1)
        if word == "floor" and is_call and (inner := self.bracket(at + 1)):
            return made("floor", inner[0]), inner[1]
        if _PRODUCT.fullmatch(word):
            return made("*", named(word[0]), named(word[1])), at + 1
        if len(word) != 1 or not (word.isascii() and word.isalpha()) or self.names_a_shape(at):
            return None
        if self.sequences and is_call and (inner := self.bracket(at + 1)):
            return made("call", word, inner[0]), inner[1]
        beside = operand or after in ("+", "=", "^", "/") or self.at(at - 1) == "="
        return (named(word.lower()), at + 1) if beside or word not in "aAI" else None

    def bracket(self, at: int) -> Parsed:
        """Each is read once. Trying both forms of a minus at each depth would be exponential."""
        if at not in self.brackets:
            self.brackets[at] = self.inside(at)
        return self.brackets[at]

    def inside(self, at: int) -> Parsed:
        if self.depth == MAX_BRACKETS:
            raise Tangled
        self.depth += 1
        inner = self.sum(at + 1)
        if inner is None and self.at(at + 1) == "-" and (rest := self.product(at + 2, True)):
            inner = made("-", number(0), rest[0]), rest[1]
        self.depth -= 1
        return (inner[0], inner[1] + 1) if inner and self.at(inner[1]) == ")" else None
