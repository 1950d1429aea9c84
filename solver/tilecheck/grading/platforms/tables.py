"""CSV files as platforms write them and as spreadsheets save them again."""

import codecs
import csv
import io
import itertools
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from tilecheck.board.files import decode
from tilecheck.errors import Unreadable

MAX_BYTES = 64 * 2**20

_FORMULA = re.compile(r"'*\s*[=+\-@]|'*[\t\r]")
_FENCED = re.compile(r"(\s*)```\w*[ \t]*(?=[\r\n])(.*[\r\n])```\s*", re.DOTALL)
_NUMBER = re.compile(r"(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:[Ee][-+]?0?[0-9])?")


@dataclass
class Table:
    """`lines[i]` is where `rows[i]` starts in the file. `above` are the rows before the header."""

    name: str
    header: list[str]
    rows: list[list[str]]
    lines: list[int] = field(default_factory=list)
    above: list[list[str]] = field(default_factory=list)
    delimiter: str = ","
    ending: str = "\r\n"
    marked: bool = False  # with a byte-order mark

    def column(self, *names: str) -> int | None:
        """The first of these columns that there is."""
        header = [folded(cell) for cell in self.header]
        return next((header.index(each) for each in map(folded, names) if each in header), None)

    def text(self) -> str:
        out = io.StringIO()
        for row in (*self.above, self.header, *self.rows):
            # Only with both characters in the line end does csv quote a cell that has either.
            line = io.StringIO()
            csv.writer(line, delimiter=self.delimiter).writerow(row)
            out.write(line.getvalue()[:-2] + self.ending)
        return "\ufeff" * self.marked + out.getvalue()


def folded(name: str) -> str:
    return " ".join(name.replace("_", " ").replace("\ufeff", "").casefold().split())


def cell(row: Sequence[str], column: int | None) -> str:
    return row[column].strip() if column is not None and column < len(row) else ""


def read_table(
    data: bytes, name: str, is_header: Callable[[list[list[str]]], bool]
) -> Table | None:
    """None if there is no header. `is_header` sees a row, and the next few that are not empty."""
    text = decode(data, name)
    if fenced := _FENCED.fullmatch(text):  # pasted from Markdown; the lines keep their numbers
        text = fenced[1] + fenced[2]
    csv.field_size_limit(max(csv.field_size_limit(), MAX_BYTES))  # Moodle puts essays in cells
    for delimiter in ",;\t|":
        start = list(
            itertools.islice(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter), 20)
        )
        for at, row in enumerate(start):
            if is_header([row, *(below for below in start[at + 1 :] if "".join(below).strip())]):
                rows, lines = _all_rows(text, name, delimiter)
                ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
                marked = data.startswith(codecs.BOM_UTF8)
                below = slice(at + 1, None)
                return Table(
                    name, row, rows[below], lines[below], rows[:at], delimiter, ending, marked
                )
    return None


def _all_rows(text: str, name: str, delimiter: str) -> tuple[list[list[str]], list[int]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    rows, lines = [], [1]
    try:
        for row in reader:
            rows.append(row)
            lines.append(reader.line_num + 1)
    except csv.Error:
        cause = "a quotation mark in this row is not closed, or is out of place"
        raise Unreadable(f"{name}:{lines[-1]}", cause, "save it from a spreadsheet") from None
    return rows, lines[:-1]


def read_number(text: str) -> float | None:
    """
    >>> [read_number(text) for text in ("7.5", "7,5", " 10 ", "2,5E+01", "nan", "1.2.3")]
    [7.5, 7.5, 10.0, 25.0, None, None]
    """
    text = unicodedata.normalize("NFKC", text).strip().replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else None


def write_number(number: float | None, comma: bool = False) -> str:
    text = "" if number is None else f"{number:.4f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if comma else text


def as_text(text: str) -> str:
    """Keep a spreadsheet from running a cell as a formula.

    >>> as_text("=1+1"), from_text(as_text("- see me"))
    ("'=1+1", '- see me')
    """
    return f"'{text}" if _FORMULA.match(text) else text


def from_text(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text[1:]) else text
