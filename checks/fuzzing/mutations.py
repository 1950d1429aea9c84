"""Ways to damage a text, whatever its format."""

import ast
import re
from collections.abc import Sequence
from random import Random

from checks.fuzzing.parser import texts

LONGEST = 60_000  # characters that one piece is stretched to

_TOKEN = re.compile(r"[0-9]+|[^\W0-9]+|.", re.DOTALL)
_DIGITS = re.compile("[0-9]+")
# Characters on which str's methods, int() and regular expressions disagree, or that editors add.
_ODD = (
    "\0\t\n\r\v\f\x1a\x1b\x1c\x1f\x7f\x85\xa0\xad\u0301\u1680\u200b\u202e\u2028\u3000\ufeff\ufffd"
    "²½٣①⑳፩〇Ⅷ１𝟗İıſßKﬁﷺé中😀“”„‘’«»–—−…×·≤≥≠≡"
)
_PUNCTUATION = " \"'`\\/|,;:.#()[]{}<>=+-*^_%$&@!?~"
_SMALL = ("0", "1", "2", "3", "4", "5", "7", "8", "9", "10", "12", "31", "64", "100", "201")
_STRANGE = (
    *("-1", "-0", "00", "007", "1.0", "0.5", "1,5", "1/0", "1e3", "1e999", "nan", "inf", "0x10"),
    *("1_0", "2^64", "9^9^9", "²", "٣", "፩", "", "1000", "65536", "99999999"),
    *(str(2**31), str(2**63), "9" * 30, "9" * 400, "9" * 5000, "0" * 5000),
)
_ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")


def words_of(patterns: Sequence[str]) -> list[str]:
    """The words and the short strings in these files of the package."""
    found = set()
    for source in texts(*(f"solver/tilecheck/{pattern}" for pattern in patterns)):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                found |= {node.value[:30], *re.findall(r"\w+", node.value)[:60]}
    return sorted(found)


class Mutator:
    """Each change takes a text, and another of the same format to borrow from."""

    def __init__(self, random: Random, words: Sequence[str]) -> None:
        self.random, self.words = random, words
        self._changes, self._weights = zip(
            (self._token, 30),
            (self._number, 20),
            (self._line, 20),
            (self._graft, 20),
            (self._everywhere, 6),
            (self._cut, 3),
            (self._stretch, 1),
            strict=True,
        )

    def change(self, text: str, other: str) -> str:
        [change] = self.random.choices(self._changes, self._weights)
        return str(change(text or " ", other or " "))[: 2 * LONGEST]

    def save(self, text: str) -> bytes:
        """Mostly as UTF-8, and now and then in another encoding or with a damaged byte."""
        random = self.random
        encoding = random.choice(_ENCODINGS) if random.random() < 0.03 else "utf-8"
        data = text.encode(encoding, "replace")
        if random.random() < 0.02:
            at = random.randint(0, len(data))
            data = data[:at] + random.randbytes(random.randrange(3)) + data[at + 1 :]
        return data

    def _piece(self, other: str) -> str:
        pools = (_ODD, _PUNCTUATION, self.words, _SMALL, _TOKEN.findall(other[:2000]))
        return self.random.choice(self.random.choice(pools))

    def _token(self, text: str, other: str) -> str:
        tokens = _TOKEN.findall(text)
        at = self.random.randint(0, len(tokens))
        new = self.random.choice(["", self._piece(other), f" {self._piece(other)} "])
        tokens[at : at + self.random.choice((0, 1, 1, 2, 4))] = [new]
        return "".join(tokens)

    def _number(self, text: str, other: str) -> str:
        if not (numbers := list(_DIGITS.finditer(text))):
            return self._token(text, other)
        old = self.random.choice(numbers)
        new = self.random.choice(self.random.choice((_SMALL, _STRANGE)))
        if self.random.random() < 0.2:  # so that the text still agrees with itself
            return _DIGITS.sub(lambda each: new[:30] if each[0] == old[0] else each[0], text)
        return text[: old.start()] + new + text[old.end() :]

    def _line(self, text: str, other: str) -> str:
        lines, random = text.split("\n"), self.random
        own, borrowed = random.choice(lines), random.choice(other.split("\n"))
        if random.random() < 0.3:
            lines.remove(own)
        at = random.randint(0, len(lines))
        new = random.choice([[], [""], [own], [borrowed], [borrowed], [self._piece(other)]])
        lines[at : at + random.randrange(2)] = new
        return "\n".join(lines)

    def _graft(self, text: str, other: str) -> str:
        """Go on from some word as the other text does, which tends to keep to the grammar."""
        mine, theirs = _TOKEN.findall(text), _TOKEN.findall(other)
        if not (shared := sorted({*mine} & {*theirs})):
            return text + other
        joint = self.random.choice(shared)
        here, there = (
            self.random.choice([at for at, token in enumerate(tokens) if token == joint])
            for tokens in (mine, theirs)
        )
        rest, scion = "".join(mine[here:]), "".join(theirs[there:])
        # Come back at the end of the line, at the end of the clause, or never.
        if (stop := self.random.choice("\n\n\n.,$")) != "$":
            scion = scion.partition(stop)[0] + "".join(rest.partition(stop)[1:])
        return "".join(mine[:here]) + scion

    def _everywhere(self, text: str, other: str) -> str:
        if self.random.random() < 0.2:
            return self.random.choice([str.upper, str.lower, str.title])(text)
        return text.replace(self.random.choice(_TOKEN.findall(text)), self._piece(other))

    def _cut(self, text: str, other: str) -> str:
        start, end = sorted(self.random.randint(0, len(text)) for _ in range(2))
        return self.random.choice([text[:end], text[start:], text[:start] + text[end:]])

    def _stretch(self, text: str, other: str) -> str:
        """Repeat one piece, or nest it, to show up deep recursion and work that grows fast."""
        random, tokens = self.random, _TOKEN.findall(text)
        start = random.randrange(len(tokens))
        end = start + random.choice((1, 1, 2, 3, 5, 8))
        before, piece, after = map("".join, (tokens[:start], tokens[start:end], tokens[end:]))
        line = random.choice(text.split("\n")) + "\n"
        unit = random.choice([piece, piece, line, self._piece(other) or " ", " "])
        times = random.choice((5, 12, 30, 100, 1200, LONGEST))
        if random.random() < 0.15:
            left, right = random.choice(("()", "[]", "{}"))
            return before + left * times + piece + right * times + after
        return before + unit * min(times, LONGEST // len(unit) + 1) + piece + after
