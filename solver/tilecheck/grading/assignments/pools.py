"""Which variant of a question a student gets.

Sheets that are already printed depend on every byte that is hashed here, so none of it may change.
"""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count

from tilecheck.errors import Unreadable
from tilecheck.grading.questions import Question


@dataclass(frozen=True)
class Pool:
    """Of `size` candidates, numbered from 0, `variants` has those that students can get.

    A question that does not vary has a size of 1.
    """

    seed: str
    size: int
    variants: Mapping[int, Question]

    def pick(self, student: str) -> Question:
        return self.variants[pick(self.seed, self.size, student, self.variants.__contains__)]


def pick(seed: str, size: int, student: str, usable: Callable[[int], bool]) -> int:
    """The first of the student's draws that is usable. At least one candidate must be.

    Each usable candidate is as likely as any other, and only a few need be looked at.

    >>> pick("", 1000, "Student 1", bool) == pick("", 1000, " STUDENT1 ", bool)
    True
    """
    if size == 1:
        return 0
    if not (name := identity(student)):
        cause = "each student has a board of their own, and no identifier is given"
        raise Unreadable("student", cause, "give the identifier that is on the student's sheet")
    return next(filter(usable, (draw % size for draw in draws(f"{seed}\n{name}"))))


def identity(student: str) -> str:
    """What is hashed. Spreadsheets respell numbers, and Moodle's files have the bare number.

    >>> [identity(student) for student in ("Participant 41", "0041", "S 041")]
    ['41', '41', 's041']
    """
    name = normalised(student)
    number = re.fullmatch(r"(?:participant|')?([0-9]+)(?:\.0)?", name)
    return (number[1].lstrip("0") or "0") if number else name


def normalised(student: str) -> str:
    """An identifier without its case, its spaces, and the marks that editors add unseen."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", student).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def draws(seed: str) -> Iterator[int]:
    """Endless numbers of 256 bits. The `random` module does not promise the same ones for good."""
    for number in count():
        text = f"{seed}\n{number}".encode(errors="backslashreplace")
        yield int.from_bytes(hashlib.sha256(text).digest(), "big")
