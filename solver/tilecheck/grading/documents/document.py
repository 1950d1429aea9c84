"""What every reader gives back, and the layout that they share."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tilecheck.errors import Unreadable

MAX_CHARACTERS = 1_000_000  # of text in one file
MAX_DEPTH = 100  # of elements or braces inside one another

# Not all of NFKC, which would turn 2² into 22: ligatures, an ellipsis, and mathematical letters.
_DRESSED = re.compile("[\ufb00-\ufb06\u2026\u210e\U0001d400-\U0001d7ff]")
_PLAINER = str.maketrans("\xa0◻▫☐◼", " □□□■")
_UNSEEN = re.compile("[\xad\u200b-\u200f\u2060-\u2064\ufeff]")


@dataclass(frozen=True)
class Document:
    """`unread` names something in the file that may matter but is not in `lines`."""

    lines: tuple[str, ...]
    unread: str = ""


def refusal(cause: str) -> Unreadable:
    return Unreadable("", cause, "hand in text, Markdown, LaTeX, .docx, or a PDF with text in it")


def too_deep() -> Unreadable:
    return refusal(f"is nested deeper than the limit of {MAX_DEPTH} levels")


def too_long() -> Unreadable:
    return refusal(f"is longer than the limit of {MAX_CHARACTERS:,} characters")


def typeset(lines: Iterable[str], unread: str = "") -> Document:
    """Undo what typesetting does to characters.

    >>> typeset(["\ufb01ve\\xa0cells", "aa\u2026"]).lines
    ('five cells', 'aa...')
    """
    text = "\n".join(lines)
    if len(text) > MAX_CHARACTERS:
        raise too_long()
    if not text.isascii():
        text = _DRESSED.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = _UNSEEN.sub("", text).translate(_PLAINER)
    return Document(tuple(line.rstrip() for line in text.split("\n")), unread)


def table_lines(rows: Sequence[Sequence[str]]) -> list[str]:
    """A grid has a line for each row, with a dot for each empty cell. Prose is just read in order.

    >>> table_lines([["a", "a", ""], ["", "b", "b"]])
    ['a a .', '. b b']
    >>> table_lines([["Question 1", "So there is no tiling."]])
    ['Question 1', 'So there is no tiling.']
    """
    cells = [[cell.strip() for cell in row] for row in rows if row]
    if any(len(cell.split()) > 1 for row in cells for cell in row):
        merged = ([c for at, c in enumerate(row) if not at or c != row[at - 1]] for row in cells)
        return [line for row in merged for cell in row if cell for line in cell.split("\n")]
    if not any(map(any, cells)):
        return []
    return [" ".join(cell or "." for cell in row) for row in cells]


def span(value: str | None) -> int:
    """The number of rows or columns that a merged cell takes."""
    return min(max(int(value), 1), 200) if value and re.fullmatch("[0-9]{1,9}", value) else 1


def grouped(text: str) -> str:
    """Part of a formula, in brackets unless it is one number or one name."""
    text = text.strip()
    return text if re.fullmatch(r"\w*", text) else f"({text})"
