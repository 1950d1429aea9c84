"""Sort a download's files out by student. Every file goes to exactly one submission."""

import itertools
import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal
from zipfile import BadZipFile

from tilecheck.errors import Unreadable, listed, quote
from tilecheck.grading.headings import without_question
from tilecheck.grading.platforms.downloads import Download, Entry
from tilecheck.grading.platforms.gradescope import METADATA, Submitter, read_submitters

Platform = Literal["Canvas", "Moodle", "Gradescope", "plain"]

_CANVAS = re.compile(
    r"""(?:(?!(?:LATE_)?anon_)(?P<name>[^.]*?)_)??(?P<late>LATE_|late_)?
    (?P<id>[0-9]+|anon_[A-Za-z0-9]{5})_(?:(?P<upload>[0-9]+)_(?P<file>.+)|(?:text|link)\.html)""",
    re.VERBOSE | re.DOTALL,
)
_MOODLE = re.compile(
    r"(?P<name>.*)_(?P<id>[0-9]+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
_GRADESCOPE = re.compile(r"submission_[0-9]+")


@dataclass
class Submission:
    """`student` is the identifier that joins gradebooks and seeds boards.

    `known` is false if it had to be made up from a file's name, on a platform that has its own.
    `boards` are the identifiers that choose the boards, if `student` is not the only one.
    """

    student: str
    name: str = ""
    email: str = ""
    late: bool = False
    known: bool = True
    boards: tuple[str, ...] = ()
    files: list[tuple[str, Entry]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def sort_out(
    download: Download, entries: Sequence[Entry], identifier: str
) -> tuple[Platform, list[Submission]]:
    """`identifier` is the field that chooses a student's boards on Gradescope."""
    platform: Platform = "plain"
    found: list[Submission | None] = [None] * len(entries)
    metadata = [entry for entry in entries if entry.path[-1] == METADATA and not entry.fault]
    index = min(metadata, key=lambda entry: len(entry.path), default=None)
    top = _wrapping(entries)
    if index is not None and len(index.path) > top + 1:  # a student's own file of that name
        index = None
    entries = [entry for entry in entries if entry != index]
    submitters = {} if index is None else _submitters(download, index)
    readers: dict[Platform, Callable[[Entry], Submission | None]] = {
        "Gradescope": lambda entry: _gradescope(entry, submitters),
        "Moodle": _moodle,
        "Canvas": lambda entry: _canvas(entry, top),
    }
    best = 0.49  # by chance, or by a student's choice, a few names may be like another platform's
    for each, reader in readers.items():
        read = [reader(entry) for entry in entries]
        if (share := _share(entries, read, top)) > best:
            platform, found, best = each, read, share
    submissions = _merged(
        known or _plain(entry, top, platform) for entry, known in zip(entries, found, strict=False)
    )
    if platform == "Gradescope":
        submissions = _merged(
            each for group in submissions for each in _members(group, submitters, identifier)
        )
    if platform == "Canvas":
        for submission in submissions:
            _drop_older_uploads(submission)
    return platform, sorted(submissions, key=lambda each: _natural(each.student))


def _share(entries: Sequence[Entry], read: Sequence[Submission | None], top: int) -> float:
    """How much of the top folder was read, or 0 if most of the names share their numbers.

    That keeps a date, as in a_2025_05_proof.txt, from being taken for Canvas's numbers.
    """
    tops = {e.path[top : top + 1]: each is not None for e, each in zip(entries, read, strict=True)}
    people = {(each.student, each.name) for each in read if each is not None}
    if len(people) >= 2 * len(dict(people)):
        return 0
    return sum(tops.values()) / len(tops)


def is_one_students(entries: Sequence[Entry]) -> bool:
    """Whether these are q1.txt, q2.txt and so on, and so no class."""
    stems = {os.path.splitext(entry.path[-1])[0] for entry in entries}
    together = len({entry.path[:-1] for entry in entries}) == 1 and len(entries[0].path) <= 2
    named = all(stem and not without_question(stem) for stem in stems)
    return together and named and _moodle(entries[0]) is None


def _wrapping(entries: Sequence[Entry]) -> int:
    """How many folders are around the whole class. One around one student's files is theirs."""
    levels = zip(*(entry.path[:-1] for entry in entries), strict=False)
    top = len(list(itertools.takewhile(lambda level: len(set(level)) == 1, levels)))
    names = {_plain(entry, top, "plain").student for entry in entries}
    several = len(names) > 1 and any(map(without_question, names))
    theirs = any(len(e.path) > top + 1 or _CANVAS.fullmatch(e.path[-1]) for e in entries)
    return top if several or theirs else max(top - 1, 0)


def _natural(student: str) -> list[tuple[int, str]]:
    parts = re.split(r"([0-9]+)", student.casefold())
    return [(len(part) * (at % 2), part) for at, part in enumerate(parts)]


def _plain(entry: Entry, top: int, platform: Platform) -> Submission:
    first, *rest = entry.path[top:]
    stem = first if rest else os.path.splitext(first)[0]
    student = (stem if rest else without_question(stem) or stem).strip() or quote(first)
    submission = Submission(student, files=[("/".join(rest) or first, entry)])
    if platform != "plain":  # with its suffix, the name cannot be taken for a student's number
        submission.student, submission.known = first + "/" * bool(rest), False
        submission.notes.append(f"This is not named as {platform} names a submission.")
    return submission


def _canvas(entry: Entry, top: int) -> Submission | None:
    for at, part in enumerate(entry.path[top:], top):
        if found := _CANVAS.fullmatch(part):
            name = "/".join([found["file"] or part[-9:], *entry.path[at + 1 :]])
            late = bool(found["late"])
            return Submission(found["id"], found["name"] or "", late=late, files=[(name, entry)])
    return None


def _moodle(entry: Entry) -> Submission | None:
    for at, part in enumerate(entry.path):
        if found := _MOODLE.fullmatch(part):
            name = "/".join(filter(None, [found["file"], *entry.path[at + 1 :]]))
            return Submission(found["id"], found["name"], files=[(name, entry)])
    return None


def _gradescope(entry: Entry, submitters: Mapping[str, object]) -> Submission | None:
    for at, part in enumerate(entry.path):
        inside = entry.path[at + 1 :]
        if part in submitters or (inside and submitters and _GRADESCOPE.fullmatch(part)):
            files = [] if inside == ("metadata.yml",) else [("/".join(inside) or part, entry)]
            return Submission(part, files=files)
    return None


def _submitters(download: Download, index: Entry) -> dict[str, list[Submitter]]:
    try:
        with download.open(index) as stream:
            return read_submitters(stream)
    except Unreadable:
        raise
    except Exception as error:  # zipfile lets through whatever its parts raise
        cause = "is damaged" if isinstance(error, BadZipFile) else "cannot be read"
        raise Unreadable(download.path, f"its {METADATA} {cause}", "download it again") from None


def _members(
    group: Submission, submitters: Mapping[str, list[Submitter]], identifier: str
) -> list[Submission]:
    """Each member of a group needs a mark, and so has a submission with the same files."""
    people = [who for who in submitters.get(group.student, []) if who.sid or who.email]
    if not people:
        group.known = False
        group.notes = group.notes or [f"{METADATA} gives no SID or email for this submission."]
        return [group]
    ids = [who.sid or who.email for who in people]
    boards = tuple(sorted(ids if identifier == "sid" else {who.email for who in people} - {""}))
    notes = [f"Handed in together by {listed(ids, 'and')}."] * (len(ids) > 1)
    return [
        Submission(each, who.name, who.email, False, bool(boards), boards, [*group.files], [*notes])
        for each, who in zip(ids, people, strict=True)
    ]


def _merged(parts: Iterable[Submission]) -> list[Submission]:
    students: dict[str, Submission] = {}
    for part in parts:
        part.student = unicodedata.normalize("NFC", part.student)
        if (whole := students.setdefault(part.student, part)) is not part:
            whole.files += part.files
            whole.late |= part.late
    return list(students.values())


def _drop_older_uploads(submission: Submission) -> None:
    """Canvas numbers its uploads in order, and calls a second proof.txt proof-1.txt."""
    names = {name for name, _ in submission.files}
    uploads: dict[str, list[tuple[int, str, Entry]]] = {}
    for name, entry in submission.files:
        found = _CANVAS.fullmatch(entry.path[-1])
        if found and found["upload"]:
            first = re.sub(r"-[0-9]+(?=\.\w+$)", "", name)
            versions = uploads.setdefault(first if first in names else name, [])
            versions.append((int(found["upload"]), name, entry))
    for versions in uploads.values():
        for _, name, entry in sorted(versions)[:-1]:
            submission.files.remove((name, entry))
            submission.notes.append(f"The earlier upload {quote(name)} is not marked.")
