"""Who is in a class: from a gradebook's export, or from a list with one identifier on each line.

The identifiers are those that the platform puts in the names of the files that it hands out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tilecheck.board.files import decode
from tilecheck.board.reading.source import LINE_END
from tilecheck.errors import Unreadable, printable, quote
from tilecheck.grading.assignments.tables import suggestion
from tilecheck.grading.platforms import columns
from tilecheck.grading.platforms.tables import Table, cell, folded, read_table

_EMAILS = ("Email", "Email address")
_NUMBERS = ("ID", "SID", "Student ID", "Identifier", "ID number", "SIS User ID")
_IDENTIFIERS = (*_NUMBERS, "SIS Login ID", "Username", "Login", *_EMAILS)
_NAMES = ("Student", "Full name", "Name", "Student name")
_ROUNDED = re.compile(r"[0-9][.,][0-9]+E\+[0-9]+")  # a long number, as a spreadsheet spoils it
_TYPESET = re.compile("[‘’“”\u2010-\u2015−]")


class Student(NamedTuple):
    identifier: str
    name: str = ""
    place: str = "--student"


@dataclass
class Roster:
    students: list[Student] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_roster(data: bytes, name: str, column: str | None = None) -> Roster:
    """`column` names the one that holds the identifiers, in place of the platform's own."""

    def is_header(rows: list[list[str]]) -> bool:
        known = {*map(folded, (*_IDENTIFIERS, *filter(None, [column])))}
        return bool(rows[0]) and (
            columns.is_header(rows) or any(folded(c) in known for c in rows[0])
        )

    roster = Roster()
    if (table := read_table(data, name, is_header)) is not None:
        _from_table(table, column, roster)
    elif column is None:
        roster.students += _from_lines(decode(data, name), name, roster.notes)
        roster.notes += _doubts(roster.students)
    else:
        raise Unreadable(name, f"no row of headings has {quote(column)}", "leave out --column")
    for student in roster.students:
        if _ROUNDED.fullmatch(student.identifier):
            cause = f"a spreadsheet has rounded the identifier to {student.identifier}"
            raise Unreadable(student.place, cause, "use the export as it was downloaded")
    if not roster.students:
        raise Unreadable(name, "the roster has no students", "write one identifier on each line")
    return roster


def _from_table(table: Table, column: str | None, roster: Roster) -> None:
    chosen = table.column(column) if column else table.column(*_IDENTIFIERS)
    if column and chosen is None:
        mend = suggestion(column, table.header[:12])
        raise Unreadable(table.name, f"there is no column {quote(column)}", mend)
    filled = [row for row in table.rows if "".join(row).strip()]
    own = columns.participants_column(table.header)
    is_moodle = _is_worksheet(table, filled, own)
    if is_moodle and not column:
        chosen = own
    elif chosen is None:
        mend = "give --column with its heading"
        raise Unreadable(table.name, "it is not clear which column has the identifiers", mend)
    # Gradescope's own export falls back on the email address, where a student has no SID.
    spare = table.column(*_EMAILS) if chosen == table.column("SID") and not column else None
    named = _name_columns(table, filled, is_moodle)
    for row, line in zip(table.rows, table.lines, strict=True):
        identifier, place = cell(row, chosen) or cell(row, spare), f"{table.name}:{line}"
        name = " ".join(filter(None, (cell(row, at) for at in named if at != chosen)))
        if is_moodle and chosen == own:
            identifier = columns.participant(identifier)
        if identifier:
            roster.students.append(Student(identifier, name, place))
        elif name and folded(name) != "points possible":
            roster.notes.append(
                f"{printable(place)}: {quote(name)} has no identifier, and no sheet"
            )
    roster.notes.append(f"the identifiers are those under {quote(table.header[chosen])}")


def _is_worksheet(table: Table, rows: list[list[str]], own: int) -> bool:
    """Moodle's has "Participant 41" first and "Last modified (grade)" later, in any language."""
    firsts = [first for row in rows if (first := cell(row, own))]
    if firsts and not columns.participant(firsts[-1]):  # a row of totals
        firsts.pop()
    numbered = firsts and all(map(columns.participant, firsts))
    if table.column("ID") not in (None, 0) or not numbered:
        return False
    in_english = all(folded(first).startswith("participant") for first in firsts)
    return in_english or any(
        re.search(r"[(（][^\d(（]+[)）]$", name.strip()) for name in table.header[3:]
    )


def _name_columns(table: Table, rows: list[list[str]], is_moodle: bool) -> list[int]:
    if (whole := table.column(*_NAMES)) is not None:
        return [whole]
    parts = table.column("First name"), table.column("Last name", "Surname")
    # In another language, Moodle's second column has the names, unless marking is anonymous.
    if is_moodle and 2 * len({cell(row, 1) for row in rows}) > len(rows) + 1 and not any(parts):
        return [1]
    return [at for at in parts if at is not None]


def _doubts(students: list[Student]) -> Iterator[str]:
    """An identifier chooses the student's board, so one that was typed is never altered."""
    spaced = [student for student in students if len(student.identifier.split()) > 1]
    if students[1:] and spaced == students[:1]:
        title, _, place = students[0]
        yield f"{printable(place)}: {quote(title)} may be a title; if so, put # before it"
    for identifier, _, place in students:
        if found := _TYPESET.search(identifier):
            doubt = f"a word processor may have put {quote(found[0])} into {quote(identifier)}"
            yield f"{printable(place)}: {doubt}; it must match the platform's identifier"


def _from_lines(text: str, name: str, notes: list[str]) -> Iterator[Student]:
    first = True
    for number, line in enumerate(LINE_END.split(text), 1):
        identifier, place = line.strip().strip(',;\t" \x1a'), f"{name}:{number}"
        if not identifier or identifier.startswith("#"):
            continue
        if re.search("[,;\t]", identifier):
            mend = "head the column of identifiers ID, or write one identifier on each line"
            raise Unreadable(
                place, f"it is not clear what in {quote(line)} is the identifier", mend
            )
        if first and folded(identifier).rstrip("s:") in map(folded, (*_NAMES, *_IDENTIFIERS)):
            notes.append(f"{printable(place)}: skipped {quote(identifier)} as a heading")
        else:
            yield Student(identifier, "", place)
        first = False
