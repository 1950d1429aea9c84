"""A class's tables: gradebooks, rosters, and marks.csv with the teacher's corrections."""

from checks.fuzzing.parser import NAME, Parser, Sample
from tilecheck.grading.assignments.rosters import read_roster
from tilecheck.grading.platforms.gradebooks import read_gradebook
from tilecheck.grading.platforms.layouts import Submission
from tilecheck.grading.platforms.marks_file import Earlier, read_marks, write_marks
from tilecheck.grading.platforms.records import Correction, Outcome, Record

_BOOKS = (
    "Student,ID,SIS User ID,Section,Quiz (11),Tilings (12)\n"
    '    Points Possible,,,,5.00,20.00\n"Ng, A",101,007,A,4.50,\n"Roy, B",102,008,A,EX,3\n',
    "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
    "Participant 101,A Ng,Red,,100.00,-,\nParticipant 102,B Roy,Red,5.00,100.00,-,Good\n",
    "ID;Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung);Kommentar\n"
    "Teilnehmer/in101;A Ng;Abgegeben;;10,00;-;\nTeilnehmer/in102;B Roy;Abgegeben;2,5;10,00;-;\n",
    "First Name,Last Name,SID,Email,Total Score,Max Points\nA,Ng,101,a@example.org,,10\n",
    "Week 3\n\nUsername\tMark\n101\t\n102\t7\n",
    "# my class\nID\n101\n102\n",
)


def _records() -> list[Record]:
    marked = (Outcome("accepted", 10),)
    return [
        Record("101", status="accepted", points=10, outcomes=marked),
        Record("102", status="review", points=2, correction=Correction(7.5, "See me")),
    ]


def _tables() -> list[Sample]:
    found = [Sample(book, use) for book in _BOOKS for use in ("gradebook", "roster")]
    return found + [Sample(write_marks(_records(), ["1"], 10, Earlier()), "marks")] * 5


def _read(data: bytes, use: str) -> str:
    if use == "roster":
        return " ".join(["roster", *read_roster(data, NAME).notes[:1]])
    if use == "marks":
        earlier = read_marks(data, NAME, 10)
        write_marks(list(earlier.records.values()), ["1"], 10, earlier).encode()
        return "marks " + "#" * min(len(earlier.own_columns), 3)
    handed_in = [Submission("101"), Submission("102")]
    book = read_gradebook(data, NAME, "plain", handed_in, ["Tilings"], None)
    notes = book.fill(_records(), 10)
    book.table.text().encode()
    return " ".join([book.columns.platform, *(note[:8] for note in notes)])


GRADEBOOKS = Parser(_tables, _read, ("grading/platforms/*.py", "grading/assignments/rosters.py"))
