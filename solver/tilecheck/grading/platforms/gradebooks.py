"""Fill marks into the teacher's own gradebook export. Every other cell stays as it was."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tilecheck.errors import Unreadable, listed, plural, printable, quote
from tilecheck.grading.assignments.pools import normalised
from tilecheck.grading.platforms import tables
from tilecheck.grading.platforms.columns import Columns, find_columns, is_header, participant
from tilecheck.grading.platforms.layouts import Platform, Submission
from tilecheck.grading.platforms.records import Record
from tilecheck.grading.platforms.tables import Table, cell

_MOST_NAMED = 5
_UNMOVED = "with its columns in their original order"


@dataclass
class Gradebook:
    """`students` are the rows that have an identifier, by that identifier."""

    table: Table
    columns: Columns
    students: dict[str, list[list[str]]]
    by_email: bool = False

    @cached_property
    def _groups(self) -> set[str]:
        return {cell(row, self.columns.group) for row in self.table.rows} - {""}

    def rows_of(self, who: Record | Submission) -> list[list[str]]:
        rows = self.students.get(_plain(who.email if self.by_email else who.student), [])
        exact = [row for row in rows if who.student in map(str.strip, row)]
        return exact if len(rows) > 1 else rows

    def fill(self, records: Sequence[Record], worth: float) -> list[str]:
        """Fills the table in, adds to the records' notes, and returns notes for the teacher."""
        columns, title = self.columns, quote(cell(self.table.header, self.columns.mark))
        claims: dict[int, list[Record]] = {}
        for record in records:
            for row in self.rows_of(record):
                claims.setdefault(id(row), []).append(record)
        filled, waiting, replaced, unplaced = 0, [], [], []
        for record in records:
            rows = self.rows_of(record)
            if obstacle := self._obstacle(record, rows, claims):
                record.notes.append(f"Not in the gradebook: {obstacle}.")
                unplaced.append(record)
                continue
            if columns.comment is not None and record.correction.comment:
                comment = html.escape(record.correction.comment, quote=False).replace("\n", "<br>")
                _put(rows[0], columns.comment, tables.as_text(comment))
            if record.final is None:
                waiting += [record] * (record.status is not None)
                continue
            points = _scaled(record.final, worth, columns.most or worth)
            before = cell(rows[0], columns.mark)
            replaced += [record] * bool(before and tables.read_number(before) != points)
            _put(rows[0], columns.mark, tables.write_number(points, columns.comma))
            filled += 1
        absent = [key for key, rows in self.students.items() if id(rows[0]) not in claims]
        notes = [f"{plural(filled, 'mark')} went into the column {title}."]
        if columns.most is None:
            notes.append(f"The gradebook gives no single maximum, so marks are out of {worth:g}.")
        elif columns.most != worth:
            notes.append(f"Marks are scaled from {worth:g} to the gradebook's {columns.most:g}.")
        for what, students in (
            ("Left as they were, until you have reviewed them", [r.student for r in waiting]),
            ("Not filled in, for the reasons in marks.csv", [r.student for r in unplaced]),
            ("A different mark was there, and is replaced", [r.student for r in replaced]),
            ("No submission, so left as they were", absent),
        ):
            notes += [f"{what}: {_some(students)}."] if students else []
        return notes

    def _obstacle(
        self, record: Record, rows: list[list[str]], claims: dict[int, list[Record]]
    ) -> str:
        if len(rows) != 1:
            return f"{'several rows have' if rows else 'no row has'} this identifier"
        if len(claims[id(rows[0])]) > 1:
            return "another submission has much the same identifier"
        if cell(rows[0], self.columns.mark).upper() == "EX":
            return "the student is excused"
        # A group's number could be some student's participant number by chance.
        if record.name in self._groups:
            return "this is a group's work, and its number is no student's"
        return ""


def read_gradebook(
    data: bytes,
    name: str,
    platform: Platform,
    submissions: Sequence[Submission],
    titles: Sequence[str],
    column: str | None,
) -> Gradebook:
    """`titles` are what the assignment's column may be called, unless `column` names it."""
    table = tables.read_table(data, name, is_header)
    if table is None:
        mend = f"use a column headed ID, or Canvas's export or Moodle's worksheet {_UNMOVED}"
        raise Unreadable(name, "no column of students' identifiers was found", mend)
    columns = find_columns(table, titles, column)
    if platform in ("Canvas", "Moodle") and columns.platform != platform:
        wanted = "gradebook export" if platform == "Canvas" else "grading worksheet"
        cause = (
            f"the submissions are from {platform}, and this file lacks the numbers that they have"
        )
        raise Unreadable(name, cause, f"use {platform}'s {wanted}, {_UNMOVED}")
    books = []
    for at in columns.identifiers[: 1 if platform in ("Canvas", "Moodle") else None]:
        students: dict[str, list[list[str]]] = {}
        for row in table.rows:
            numbered = columns.platform == "Moodle" and at == columns.identifiers[0]
            if key := _plain(participant(cell(row, at)) if numbered else cell(row, at)):
                students.setdefault(key, []).append(row)
        books += [Gradebook(table, columns, students, by_email) for by_email in (False, True)]
    matches = [sum(bool(book.rows_of(each)) for each in submissions) for book in books]
    if not max(matches):
        some = _some([each.student for each in submissions])
        cause = f"no row has the identifier of a submission ({some})"
        raise Unreadable(name, cause, "export it from the same course; names are never matched")
    return books[matches.index(max(matches))]


def _plain(identifier: str) -> str:
    """A spreadsheet may have dropped the zeros in front of a number, or added one behind."""
    return re.sub(r"^'?0*([0-9]+)(?:\.0)?$", r"\1", normalised(identifier))


def _scaled(points: float, worth: float, most: float) -> float:
    """Only full marks come out as full marks."""
    return most if points >= worth else max(min(round(points * most / worth, 2), most - 0.01), 0)


def _put(row: list[str], column: int, text: str) -> None:
    row += [""] * (column + 1 - len(row))
    row[column] = text


def _some(students: Sequence[str]) -> str:
    more = len(students) - _MOST_NAMED
    return printable(listed([*students[:_MOST_NAMED], *[f"{more:,} more"] * (more > 0)], "and"))
