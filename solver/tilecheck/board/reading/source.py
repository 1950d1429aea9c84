"""A board's text as numbered lines, cleared of what editors add unseen."""

import re
import unicodedata
from typing import NamedTuple, NoReturn

from tilecheck.errors import Unreadable, printable, quote

# Zero-width and direction marks, emoji selectors, and the end-of-file mark of DOS.
_INVISIBLE = re.compile("[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
LINE_END = re.compile("(?:\r{0,2}\n|[\r\v\x85\u2028\u2029])\f?|\f\r?\n?")
_FENCE = re.compile(r"\s*(?:```|~~~(?!~))")
_FAILED_FORMULA = re.compile(
    r'(?<![^,;\t"])#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL)!)(?![^,;\t"])'
)
_QUOTED = 3

DASHES = "‒–—―−"


class Line(NamedTuple):
    number: int
    text: str


def tidy(text: str) -> str:
    """Turn odd spaces into spaces, `…` into three dots, and full-width marks into ASCII."""
    if text.isascii():
        return text.replace("\x1a", "")
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    return text.replace("“", '"').replace("”", '"').replace("\u2010", "-")


def with_hyphens(text: str) -> str:
    """Tidied, for a notation in which any dash is a hyphen or a minus.

    This is not for pictures, where a dash may stand for two hyphens, nor for prose.
    """
    return re.sub(f"[{DASHES}]", "-", tidy(text))


def split_lines(text: str) -> list[str]:
    """The lines, tidied, whichever system ended them."""
    return LINE_END.split(tidy(text))


class Source:
    """The lines that may hold the board, and the notes taken while reading them.

    If lines were cut out of the file's own, `origins` has for each the line that it came from
    and the number of characters before it.
    """

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.notes: list[str] = []
        self.origins: dict[int, tuple[int, int]] = {}
        self.lines = [Line(*pair) for pair in enumerate(split_lines(text), 1)]
        if "```" in text or "~~~" in text:
            self._keep_code_block()
        if any(char in text for char in "!?/"):
            self._refuse_failed_formulas()

    def in_file(self, line: int, column: int | None) -> tuple[int, int | None]:
        line, before = self.origins.get(line, (line, 0))
        return line, column and before + column

    def place(self, line: int | None, column: int | None = None) -> str:
        if line is not None:
            line, column = self.in_file(line, column)
        return ":".join(str(part) for part in (self.name, line, column) if part is not None)

    def refuse(
        self, line: int | None, cause: str, mend: str, column: int | None = None
    ) -> NoReturn:
        raise Unreadable(self.place(line, column), cause, mend)

    def note(self, line: int | None, text: str) -> None:
        self.notes.append(f"{printable(self.place(line))}: {text}")

    def note_skipped(self, lines: list[Line]) -> None:
        """Quote the first few and the last few, since those next to the board might be rows."""
        for line in lines[:_QUOTED] + lines[_QUOTED:][-_QUOTED:]:
            self.note(line.number, f"skipped {quote(line.text.strip())} as a title or comment")
        if len(lines) > 2 * _QUOTED:
            self.note(None, f"skipped {len(lines):,} such lines in all")

    def _refuse_failed_formulas(self) -> None:
        """They start with #, so they would pass for comments and take their rows with them."""
        for number, text in self.lines:
            if found := _FAILED_FORMULA.search(text):
                cause = f"{quote(found[0])} is a spreadsheet's error"
                self.refuse(number, cause, "mend the formula, and save again", found.start() + 1)

    def _keep_code_block(self) -> None:
        fences = [index for index, line in enumerate(self.lines) if _FENCE.match(line.text)]
        if not fences:
            return
        if len(fences) != 2:
            cause = "a second code block starts" if fences[1:] else "this code block never ends"
            line = self.lines[fences[2] if fences[1:] else fences[0]]
            self.refuse(line.number, cause, "keep one board, between two lines of ```")
        start, end = fences
        outside = self.lines[:start] + self.lines[end + 1 :]
        if any(line.text.strip() for line in outside):
            self.note(self.lines[start].number, "read only the code block that starts here")
        self.lines = self.lines[start + 1 : end]
