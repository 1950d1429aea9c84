"""PDFs that have a text layer."""

import io
import logging
import re
from collections.abc import Sequence
from typing import Any

import pypdf

from tilecheck.errors import Unreadable
from tilecheck.grading.documents.document import Document, refusal, typeset

MAX_PAGES = 50

# pypdf logs each flaw that it mends. With no handler, Python would print those.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_PAINTING = {b"S", b"s", b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*", b"sh"}
_MOST_RULES = 6  # on a page with no drawing: a background, a rule or two, and the box after a proof
_TOP, _BOTTOM = 0.9, 0.18  # the margins, as shares of the height. LaTeX leaves a deep one below.
_PAGE_NUMBER = r"(?i)[-–— ]*(?:page )?{}(?: ?(?:of|/) ?\d+)?[-–— ]*"
# The header and the footer that a browser prints.
_BROWSERS = re.compile(r"\n\d+[./]\d+[./]\d+, \d+:\d\d.*\n(?:file|https?)://.* \d+/\d+\Z")
_BROKEN_WORD = re.compile(r"\b([A-Za-z]+)[-\u2010]\n([a-z]\S*) ?")
_COMPOUNDS = re.compile(
    r"(?i).|top|bottom|upper|lower|left|right|fault|odd|even|same|non|north|south|\w+ty|\w{3,}ly"
)


class _Page:
    def __init__(self, page: pypdf.PageObject) -> None:
        self.rules = 0
        notes = {note.get_object().get("/Subtype") for note in page.annotations or ()}
        self.unread = "ink or notes on top of its text" * bool(notes - {"/Link"})
        self.last = ("", 0.0, 0.0)  # the last character, its size and its height
        self.in_margin: list[bool] = []  # for each piece of text
        self.box = page.mediabox
        text = page.extract_text(visitor_operand_before=self._operator, visitor_text=self._text)
        self.text = "\n".join(typeset([text.replace("\xad\n", "-\n")]).lines).strip("\n")

    def _operator(self, operator: bytes, *_: Any) -> None:
        self.rules += operator in _PAINTING
        if operator in (b"Do", b"INLINE IMAGE", b"c") or self.rules > _MOST_RULES:
            self.unread = "a picture or a ruled table"

    def _text(
        self, text: str, outer: Sequence[float], inner: Sequence[float], _: Any, size: float
    ) -> None:
        if not text.strip():
            return
        height = inner[4] * outer[1] + inner[5] * outer[3] + outer[5] - float(self.box.bottom)
        self.in_margin.append(not _BOTTOM < height / (float(self.box.height) or 1) < _TOP)
        # Powers and fractions are in smaller type, and come out as 210 for 2^10 or 1 2 for 1/2.
        size = abs(size * inner[3] * outer[3])
        before, was_size, was_height = self.last
        if before.isdigit() and size < 0.8 * was_size and abs(height - was_height) < size:
            self.unread = self.unread or "a power or a fraction"
        self.last = (text[-1], size, height)

    def body(self, number: int, running: set[str]) -> list[str]:
        """Without the page's number, or a header or footer that an earlier page had."""
        text, printed = _BROWSERS.subn("", self.text)
        lines = text.split("\n")
        for end in () if printed else (-1, 0):
            line = lines[end].strip() if lines else ""
            if line and self.in_margin and self.in_margin[end]:
                header = re.sub(r"(?i)page \d+", "", line)
                if re.fullmatch(_PAGE_NUMBER.format(number), line) or header in running:
                    del lines[end]
                elif " " in line and not re.search(r"(?i)[.:]$|^(?:\S+ )?\d+$|^\S\S? ", line):
                    running.add(header)  # no sentence, heading or row of a grid
        return lines


def read_pdf(data: bytes) -> Document:
    try:
        pages = _pages(pypdf.PdfReader(io.BytesIO(data)))
    except (Unreadable, MemoryError):
        raise
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise refusal("is locked with a password") from None
    except Exception:  # pypdf raises errors of every kind on a damaged file
        raise refusal("is a PDF that is damaged or cut short") from None
    running: set[str] = set()
    lines = [line for number, page in enumerate(pages, 1) for line in page.body(number, running)]
    if not any(line.strip() for line in lines):
        raise refusal("is a PDF with no text in it, such as a scan")
    text = "\n".join(typeset(lines).lines)
    # TeX prints "is not equal to" as a stroke and then an equals sign.
    text = re.sub(r" ?\u0338 ?([=≡])", lambda found: " ≠" if found[1] == "=" else " ≢", text)
    text = _BROKEN_WORD.sub(_rejoined, text).replace("\n\n", "\n")
    return Document(tuple(text.split("\n")), max(page.unread for page in pages))


def _pages(reader: pypdf.PdfReader) -> list[_Page]:
    if len(reader.pages) > MAX_PAGES:
        raise refusal(f"has more than the limit of {MAX_PAGES} pages")
    return [_Page(page) for page in reader.pages]


def _rejoined(broken: re.Match[str]) -> str:
    hyphen = "-" if _COMPOUNDS.fullmatch(broken[1]) else ""
    return f"{broken[1]}{hyphen}{broken[2]}\n"
