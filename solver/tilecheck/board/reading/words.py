"""Tell words from a picture's rows.

The danger is a damaged first or last row taken for a title. So a line counts as words only if
it is mostly not marks, and does not have the build of a row.
"""

import re
from collections import Counter

from tilecheck.board.reading.marks import DELIMITERS, SEPARATORS, Marks

TOKEN = re.compile(f"[^{SEPARATORS}]+")

_COMMENT = re.compile(r'[\s"]*(?:#+|//+|%+|;+|--+)(.*)')
_NUMBERING = re.compile(r"\s*[0-9]+[.)]\s*")
_RULE = re.compile(r"\s*(?:#\s+)?([-=~_])\1{2,}\s*")
_WORD = re.compile(r"[^\W\d_]{3}[^#]*$")


class Judge:
    """Knows which marks a picture uses and how its rows are built."""

    def __init__(self, texts: list[str], marks: Marks) -> None:
        self.marks = marks
        clean = [text for text in texts if self.marks.is_plain(text) and not _RULE.fullmatch(text)]
        self.tally = Counter("".join(clean))
        self.own = (set(self.tally) | (marks.cells if marks.chosen else set())) - marks.separators
        self.opening = texts[0] if texts else ""
        self.has_rows = bool(clean)
        if not clean:
            self.own = set(marks.known)
        self.widths = {len(text.strip()) for text in clean or texts[1:]}
        self.delimiter = max(DELIMITERS, key=self.tally.__getitem__)
        self.gaps = {text.count(self.delimiter) for text in clean} - {0}

    def is_words(self, text: str) -> bool:
        """Whether this line, above or below the picture, is a title or the like."""
        if rule := _RULE.fullmatch(text):
            as_row = len(text.strip()) in self.widths and self.own <= self.marks.cells
            return self.has_rows and rule[1] not in self.own and not (as_row and rule[1] in "-_")
        if _NUMBERING.fullmatch(text):
            if self.marks.is_plain(text) and self.own & self.marks.cells <= {"1"}:
                # Among ones this is a row, unless it is an opening "1." with the only dot.
                return text == self.opening == "1." and self.tally["."] == 1
            return ")" in text or self.tally["."] <= 1 or self.tally["1"] <= 1
        if self.marks.is_plain(text) or self._holds_a_row(text):
            return False
        return self._is_mostly_foreign(text)

    def is_comment(self, text: str) -> bool:
        match = _COMMENT.fullmatch(text)
        if match is None:
            return False
        if _RULE.fullmatch(text) or self.marks.is_plain(text):
            return text.lstrip().startswith("# ") and self.is_words(text)
        if self._has_the_fields_of_a_row(text) or match[1].lstrip().startswith("#"):
            return False
        if text.lstrip().startswith("//"):
            return "/" not in self.own
        # Straight after a #, or at the width of a row, it takes a real word to make a comment.
        apart = match[1].startswith(" ") and len(text.strip()) not in self.widths
        return bool(apart or _WORD.match(match[1].lstrip())) and self._is_mostly_foreign(match[1])

    def _has_the_fields_of_a_row(self, text: str) -> bool:
        fields = text.split(self.delimiter)
        return len(fields) - 1 in self.gaps and any(f.strip(' "') in self.own for f in fields)

    def _holds_a_row(self, text: str) -> bool:
        tokens = TOKEN.findall(text)
        if self._has_the_fields_of_a_row(text) or any(
            len(token) > 2 and len(token) in self.widths and self.own.issuperset(token)
            for token in tokens
        ):
            return True
        if len(tokens) > 1 or len(tokens[0]) not in self.widths:
            return max(map(len, tokens)) == 1 and not self.own.isdisjoint(tokens)
        if tokens[0].isalnum() and tokens[0].istitle():
            return False
        return self.marks.chosen or not self.own.isdisjoint(tokens[0])

    def _is_mostly_foreign(self, text: str) -> bool:
        chars = "".join(TOKEN.findall(text))
        foreign = [char for char in chars if char not in self.own]
        varied = len(set(foreign)) > 1
        return 2 * len(foreign) > len(chars) and varied and any(map(str.isalnum, foreign))
