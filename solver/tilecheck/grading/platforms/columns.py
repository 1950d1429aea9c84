"""Find the columns of a gradebook. Moodle translates its headers, so there the shape decides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import takewhile

from tilecheck.errors import Unreadable, listed, quote
from tilecheck.grading.platforms.layouts import Platform
from tilecheck.grading.platforms.tables import Table, cell, folded, read_number

_IDENTIFIERS = ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "SID", "Student ID"]
_IDENTIFIERS += ["ID number", "Identifier", "Username", "Login", "Email", "Email address"]
_ASSIGNMENT = re.compile(r"(.*?) ?[(（][0-9]+[)）]")
_PARTICIPANT = re.compile(r"[^0-9@]+?([0-9]+)")
_DATED = re.compile(r".[^(（]*[(（].+[)）]")
_GROUP = ("Group", "Gruppe", "Groupe", "Grupo", "Gruppo", "Groep")


@dataclass(frozen=True)
class Columns:
    """`identifiers` start with the platform's own. `most` is what the gradebook marks out of.

    `comma` says that its numbers have decimal commas.
    """

    platform: Platform
    identifiers: tuple[int, ...]
    mark: int
    most: float | None
    comma: bool
    comment: int | None = None
    group: int | None = None


def participant(text: str) -> str:
    """
    >>> participant("Participant 41"), participant("Teilnehmer/in41")
    ('41', '41')
    """
    found = _PARTICIPANT.fullmatch(text)
    return found[1] if found else ""


def is_header(rows: list[list[str]]) -> bool:
    named = not {*map(folded, rows[0])}.isdisjoint(map(folded, _IDENTIFIERS))
    return (named and len(rows[0]) > 1) or _is_worksheet(rows)


def _is_worksheet(rows: Sequence[list[str]]) -> bool:
    header, *below = (row for at, row in enumerate(rows) if not at or "".join(row).strip())
    dated = any(_DATED.fullmatch(name.strip()) for name in header)
    at = participants_column(header)
    title = folded(cell(header, at))  # a name may end in a number, as a participant's does
    shaped = title == "identifier" or (dated and not re.search("name|student", title))
    return len(header) > 3 and shaped and bool(below and participant(cell(below[0], at)))


def participants_column(header: Sequence[str]) -> int:
    """Moodle puts them first. Only in English can they be found after a move."""
    return next((at for at, name in enumerate(header) if folded(name) == "identifier"), 0)


def find_columns(table: Table, titles: Sequence[str], column: str | None) -> Columns:
    identifiers = tuple(at for name in _IDENTIFIERS if (at := table.column(name)) is not None)
    named = None if column is None else _named(table, column)
    if named in identifiers:
        raise Unreadable("--column", "this column holds identifiers", "name the one for marks")
    if table.column("ID") in (1, 2) and table.column("Section") is not None:
        return _canvas(table, identifiers, titles, named)
    if _is_worksheet([table.header, *table.rows]):
        return _moodle(table, identifiers, named)
    mark = (
        table.column(*titles, "Total Score", "Grade", "Mark", "Score") if named is None else named
    )
    if mark is None:
        raise _which(table, range(len(table.header)))
    students = [row for row in table.rows if any(cell(row, at) for at in identifiers)]
    most = _constant(students, table.column("Max Points"))
    return Columns("plain", identifiers, mark, read_number(most), _has_commas(table, most))


def _title(header: str) -> str:
    found = _ASSIGNMENT.fullmatch(header.strip())
    return folded(found[1] if found else header)


def _named(table: Table, column: str) -> int:
    if (exact := table.column(column)) is not None:
        return exact
    found = [at for at, header in enumerate(table.header) if _title(header) == folded(column)]
    if len(found) > 1:
        raise _which(table, found)
    if not found:
        close = get_close_matches(column, table.header, n=1, cutoff=0.5)
        mend = f"try --column {quote(close[0])}" if close else "copy the name from the first row"
        raise Unreadable(table.name, f"there is no column {quote(column)}", mend)
    return found[0]


def _which(table: Table, candidates: Sequence[int]) -> Unreadable:
    names = [quote(table.header[at]) for at in candidates[:12]]
    mend = f"give --column with {listed(names, 'or')}" if names else "add one, and give --column"
    return Unreadable(table.name, "it is not clear which column is for this assignment", mend)


def _has_commas(table: Table, number: str) -> bool:
    return "," in number or ("." not in number and table.delimiter == ";")


def _constant(rows: Sequence[list[str]], column: int | None) -> str:
    """The positive number that the rows all have in this column, if there is one.

    >>> _constant([["20"], [""], ["20,00"]], 0), _constant([["20"], ["n/a"]], 0)
    ('20,00', '')
    """
    written = {cell(row, column) for row in rows} - {""}
    numbers = set(map(read_number, written))
    return max(sorted(written), key=len) if len(numbers) == 1 and all(numbers) else ""


def _canvas(
    table: Table, identifiers: tuple[int, ...], titles: Sequence[str], mark: int | None
) -> Columns:
    """The column that has the assignment's title, or else the only one with no marks yet."""
    if mark is None:
        students = [row for row in table.rows if cell(row, identifiers[0])]
        marked = [at for at, name in enumerate(table.header) if _ASSIGNMENT.fullmatch(name.strip())]
        wanted = {folded(title) for title in titles} - {""}
        titled = [at for at, name in enumerate(table.header) if _title(name) in wanted]
        empty = [
            at for at in marked if not any(read_number(cell(r, at)) is not None for r in students)
        ]
        if len(titled or empty) != 1:
            raise _which(table, titled or marked)
        mark = (titled or empty)[0]
    possible = (row for row in table.rows if "points possible" in folded(cell(row, 0)))
    # In another language, the maximum is the only number above the first student.
    above = list(takewhile(lambda row: not cell(row, identifiers[0]), table.rows))
    numbered = [row for row in above if read_number(cell(row, mark))]
    most = cell(next(possible, []), mark) or _constant(numbered, mark)
    return Columns("Canvas", identifiers, mark, read_number(most) or None, _has_commas(table, most))


def _moodle(table: Table, identifiers: tuple[int, ...], mark: int | None) -> Columns:
    """The grade stands just before its maximum, and the comments after the last date."""
    width, own = len(table.header), participants_column(table.header)
    students = [row for row in table.rows if participant(cell(row, own))]
    dates = [at for at, name in enumerate(table.header) if _DATED.fullmatch(name.strip())]
    if mark is None:
        mark = table.column("Grade")
    if mark is None:
        before = range(3, dates[-1] if dates else width)
        mark = max((at - 1 for at in before if _constant(students, at)), default=None)
        if mark is not None and any(re.search(r"[^\W\dEe]", cell(row, mark)) for row in students):
            cause = f"{quote(table.header[mark])} stands where the grades should, and holds words"
            mend = "put the columns back in their original order"
            raise Unreadable(table.name, cause, mend)
    maximum = table.column("Maximum grade")
    most = "" if mark is None else _constant(students, mark + 1 if maximum is None else maximum)
    if mark is None or not most:
        mend = "set the grade type to points, download the worksheet again, and move no column"
        raise Unreadable(table.name, "no grade with a maximum in points was found", mend)
    comment = table.column("Feedback comments")
    if comment is None and maximum is None and dates and mark < dates[-1] == width - 2:
        comment = width - 1  # in another language
    emails = [at for at in range(1, mark) if any("@" in cell(row, at) for row in table.rows)]
    found = tuple(dict.fromkeys([own, *identifiers, *emails]))
    comma = _has_commas(table, most)
    return Columns("Moodle", found, mark, read_number(most), comma, comment, table.column(*_GROUP))
