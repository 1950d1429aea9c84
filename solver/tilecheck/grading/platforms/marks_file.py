"""marks.csv: written for the teacher, and read back for the teacher's corrections.

A spreadsheet turns 007 into 7 and long numbers into 1.2E+11, so rows are known by their `key`,
which it leaves alone. The key also holds digests of the submission and of the numbers as they were
written, which show what has changed since. So the file needs no other beside it.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tilecheck.errors import Unreadable, printable, quote
from tilecheck.grading.platforms import tables
from tilecheck.grading.platforms.records import Correction, Record
from tilecheck.grading.platforms.tables import as_text, folded, from_text, read_number

AUTOMATIC, CORRECTED, FINAL = "automatic mark", "corrected mark", "final mark"
_BEFORE = ("student", "name", "status", AUTOMATIC, CORRECTED, "comment", FINAL, "out of")
_AFTER = ("late", "notes", "files", "page", "key")
_NO_WORK = "none"
_QUESTION = re.compile(r"(?i)question \S+")


class _Key(NamedTuple):
    student: str
    work: str
    corrected_work: str
    correction: str
    automatic: str
    final: str
    questions: str


@dataclass
class Earlier:
    """The rows of the file as it stands, by `tag`."""

    records: dict[str, Record] = field(default_factory=dict)
    own_columns: tuple[str, ...] = ()
    delimiter: str = ","


def digest(*parts: object, length: int = 8) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:length]


def tag(student: str) -> str:
    return "k" + digest(student, length=12)


def _sum_of(*numbers: float | None) -> str:
    """Two decimal places are all that a spreadsheet can be trusted to keep."""
    return digest([None if each is None else f"{each:.2f}" for each in numbers], length=4)


def _sum_of_questions(points: Sequence[float | None]) -> str:
    return _sum_of(*sorted(each for each in points if each is not None))


def _sum_of_correction(correction: Correction) -> str:
    letters = re.sub("[^A-Za-z0-9]", "", correction.comment)  # others may not survive a save
    return digest(_sum_of(correction.points), letters, length=4)


def write_marks(records: Sequence[Record], ids: Sequence[str], worth: float, like: Earlier) -> str:
    def number(value: float | None) -> str:
        return tables.write_number(value, comma=like.delimiter == ";")

    rows = []
    for record in records:
        correction = record.correction
        points: list[float | None] = [outcome.points for outcome in record.outcomes]
        points += [None] * (len(ids) - len(points))
        sums = (_sum_of(record.points), _sum_of(record.final), _sum_of_questions(points))
        work = (
            record.work or _NO_WORK,
            correction.work or _NO_WORK,
            _sum_of_correction(correction),
        )
        row = [printable(record.student), printable(record.name), record.status or "absent"]
        row += [number(record.points), number(correction.points), correction.comment]
        row += [*map(number, (record.final, worth, *points)), "yes" * record.late]
        row += [printable(" ".join(record.notes)), printable(", ".join(record.files)), record.page]
        row.append("-".join(_Key(tag(record.student), *work, *sums)))
        own = [record.own.get(name, "") for name in like.own_columns]
        rows.append([*map(as_text, row), *own])
    header = [*_BEFORE, *(f"question {each}" for each in ids), *_AFTER, *like.own_columns]
    text = tables.Table("", header, rows, delimiter=like.delimiter).text()
    return text if text.isascii() else f"\ufeff{text}"  # or Excel would not read it as UTF-8


def read_marks(data: bytes, name: str, worth: float) -> Earlier:
    table = tables.read_table(data, name, lambda r: {"student", CORRECTED} <= {*map(folded, r[0])})
    if table is None:
        cause = f'this has no columns "student" and "{CORRECTED}", and is not overwritten'
        raise Unreadable(name, cause, "restore the header, move the file, or use another --output")
    names = [folded(each) for each in table.header]
    ours = [each in (*_BEFORE, *_AFTER) or bool(_QUESTION.fullmatch(each)) for each in names]
    width = max(map(len, (names, *table.rows)))
    own = {
        at: tables.cell(table.header, at) or f"column {at + 1}"
        for at in range(width)
        if not (at < len(ours) and ours[at])
        and any(tables.cell(row, at) for row in (table.header, *table.rows))
    }
    uses = Counter(own.values())
    for at, title in own.items():
        if uses[title] > 1:
            own[at] = f"{title} {at + 1}"
            uses.update({title: -1, own[at]: 1})
    earlier = Earlier({}, tuple(own.values()), ";" if table.delimiter == ";" else ",")
    keys = Counter(tables.cell(row, table.column("key")) for row in table.rows)
    for row, line in zip(table.rows, table.lines, strict=True):
        cells = {each: from_text(tables.cell(row, at)) for at, each in enumerate(names)}
        student, place = cells["student"], f"{name}:{line}"
        parts = cells.get("key", "").lower().split("-")
        key = _Key(*parts) if len(parts) == len(_Key._fields) else None
        if key and keys[cells["key"]] > 1 and key.student != tag(student):  # a row that was copied
            key = None
        correction = _correction(cells, key, worth, place)
        if not (key or student):
            if correction:
                raise Unreadable(place, "this correction is for no student", "fill in the student")
            continue
        record = Record(student, cells.get("name", ""), correction=correction)
        record.page = cells.get("page", "") if key else ""
        record.own = {title: row[at] for at, title in own.items() if tables.cell(row, at)}
        first = earlier.records.setdefault(key.student if key else tag(student), record)
        if first.correction and correction and first.correction != correction:
            cause = f"{quote(student)} has another correction in an earlier row"
            raise Unreadable(place, cause, "delete one of the two rows")
        first.correction, first.own = first.correction or correction, record.own | first.own
    return earlier


def _correction(cells: dict[str, str], key: _Key | None, worth: float, place: str) -> Correction:
    """A total that was typed over one of ours is a correction too."""
    points = _points(cells[CORRECTED], worth, place)
    comment = cells.get("comment", "").replace("\r\n", "\n")
    if key is None:
        if points is None and not cells.get("status"):  # a row that the teacher added
            points = _points(cells.get(FINAL) or cells.get(AUTOMATIC, ""), worth, place)
        return Correction(points, comment)
    typed = [
        cells[column]
        for column, written in ((FINAL, key.final), (AUTOMATIC, key.automatic))
        if cells.get(column) and _was_changed(cells[column], written)
    ]
    same = _sum_of_correction(Correction(points, comment)) == key.correction
    if typed and (same or points is None):
        points, same = _points(typed[0], worth, place), False
    questions = [read_number(text) for name, text in cells.items() if _QUESTION.fullmatch(name)]
    if questions and _sum_of_questions(questions) != key.questions and (same or points is None):
        cause = "the points for a question were changed, and only a total can be kept"
        mend = f'type the total under "{CORRECTED}"; to discard the change, clear the row\'s key'
        raise Unreadable(place, cause, mend)
    return Correction(points, comment, (same and key.corrected_work) or key.work)


def _was_changed(text: str, written: str) -> bool:
    number = read_number(text)
    return number is None or _sum_of(number) != written


def _points(text: str, worth: float, place: str) -> float | None:
    if not text:
        return None
    amount, slash, whole = text.partition("/")
    points = read_number(amount.removesuffix("%"))
    if points is not None and amount.endswith("%"):
        points *= worth / 100
    most = tables.write_number(worth)
    if points is None or points > worth + 0.005 or (slash and read_number(whole) != worth):
        cause = f"{quote(text)} is not a mark from 0 to {most}"
        raise Unreadable(
            place, cause, f'type points under "{CORRECTED}", and words under "comment"'
        )
    return min(round(points, 2), worth)
