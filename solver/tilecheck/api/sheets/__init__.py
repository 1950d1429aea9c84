"""Sheets to print, with a new page for each student."""

import os
from collections import Counter
from collections.abc import Iterable

from tilecheck.api.assignments import Assignment
from tilecheck.api.drawing import MAX_SQUARES, MAX_TEX_SIDE
from tilecheck.api.inputs import read_source
from tilecheck.api.options import check_choice
from tilecheck.api.sheets import layout, tex, web
from tilecheck.errors import TooLarge, Unreadable, plural, printable, quote
from tilecheck.grading.assignments.pools import identity
from tilecheck.grading.assignments.rosters import Roster, Student, read_roster
from tilecheck.grading.platforms.tables import MAX_BYTES

MAX_STUDENTS = 5_000
MAX_NAME = 200  # characters in a name, or in an identifier

_WRITERS = {"html": web.document, "tex": tex.document}


class Sheets:
    """For the `students` and those in the `roster`. With none, one sheet has room for a name."""

    def __init__(
        self,
        assignment: Assignment,
        students: Iterable[str] = (),
        roster: str | os.PathLike[str] | None = None,
        column: str | None = None,
    ) -> None:
        found = Roster() if roster is None else read_roster(*read_source(roster, MAX_BYTES), column)
        self._notes = found.notes
        people = self._each_once([*map(Student, students), *found.students])
        if assignment.varies and not people:
            cause = "each student has a board of their own, and no student is named"
            raise Unreadable("sheet", cause, "give --student ID, or --roster FILE")
        self._papers = [
            (assignment.paper(each.identifier), each.name) for each in people or [Student("")]
        ]
        boards = Counter(tuple((q.board, q.tiling) for q in p.questions) for p, _ in self._papers)
        if assignment.varies and len(boards) < len(people):
            sharing = sum(number for number in boards.values() if number > 1)
            self._notes.append(
                f"{sharing:,} of the {plural(len(people), 'student')} have the same boards as "
                "another; a different seed deals them again"
            )

    def _each_once(self, people: list[Student]) -> list[Student]:
        if len(people) > MAX_STUDENTS:
            cause = f"there are {len(people):,} students, and the limit is {MAX_STUDENTS:,}"
            raise TooLarge(people[MAX_STUDENTS].place, cause, "split the roster")
        kept: dict[tuple[str, str], Student] = {}
        first: dict[str, Student] = {}
        for each in people:
            if max(len(each.identifier), len(each.name)) > MAX_NAME:
                cause = f"a name or an identifier is longer than {MAX_NAME} characters"
                raise TooLarge(each.place, cause, "check that this is a list of students")
            if not (key := identity(each.identifier)):
                raise Unreadable(each.place, "the identifier is empty", "give one")
            if (earlier := first.setdefault(key, each)) is not each:
                said = f"{quote(each.identifier)} is the same identifier as at {earlier.place}"
                self._notes.append(printable(f"{each.place}: {said}"))
            kept.setdefault((key, each.name), each)
        return list(kept.values())

    def document(self, format: str = "html") -> str:
        check_choice("--format", format, tuple(_WRITERS))
        for question in (
            q for paper, _ in self._papers for q in paper.questions if format == "tex"
        ):
            rows, columns = question.board.rows, question.board.columns
            if rows * columns > MAX_SQUARES["tex"] or max(rows, columns) > MAX_TEX_SIDE:
                cause = (
                    f"a board is {rows}x{columns}, and the limit for TeX is "
                    f"{MAX_SQUARES['tex']:,} squares, with sides of {MAX_TEX_SIDE}"
                )
                raise TooLarge(f"question {question.id}", cause, "write the sheets as HTML")
        return _WRITERS[format]([layout.sheet_of(paper, name) for paper, name in self._papers])

    def notes(self, format: str = "html") -> list[str]:
        """What the teacher should know before printing."""
        paper, _ = self._papers[0]
        words = [paper.title, *(question.text for question in paper.questions)]
        words += [paper.student + name for paper, name in self._papers]
        if format != "tex" or not (char := tex.beyond_the_font("".join(words))):
            return self._notes
        note = f"TeX's own fonts may lack {quote(char)} and the like, and print their numbers"
        return [*self._notes, f"{note}; HTML has no such limit"]
