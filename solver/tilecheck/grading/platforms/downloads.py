"""A folder or a zip of students' files, listed first and then read one student at a time."""

import os
import stat
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import IO, NamedTuple
from zipfile import ZipFile

from tilecheck.errors import TooLarge, Unreadable
from tilecheck.grading import bundles
from tilecheck.grading.documents import zips
from tilecheck.grading.documents.document import refusal

MAX_ENTRIES = 100_000  # files and folders in a download
MAX_FOLDERS = 16  # inside one another


class Entry(NamedTuple):
    """`member` is its place in the zip. `fault` says why it cannot be read.

    The path of an empty folder ends in "".
    """

    path: tuple[str, ...]
    member: int = -1
    fault: str = ""


def is_collection(path: str) -> bool:
    """Whether this is a folder, or a zip that is no document."""
    if not os.path.isfile(path):
        return os.path.isdir(path)
    try:
        with zips.open_zip(path) as archive, open(path, "rb") as stream:
            return stream.read(2) == b"PK" and not zips.is_document(archive)
    except Unreadable:
        return path.lower().endswith(".zip")


class Download:
    def __init__(self, path: str) -> None:
        self.path = path
        self._zipped = not os.path.isdir(path)

    @cached_property
    def _archive(self) -> ZipFile:
        try:
            return zips.open_zip(self.path)
        except Unreadable as error:
            raise Unreadable(self.path, f"this zip {error.cause}", "download it again") from None

    def close(self) -> None:
        """It opens again when needed. Processes must not share an open file's position."""
        if "_archive" in vars(self):
            self._archive.close()
            del self._archive

    def entries(self, without: Collection[str] = ()) -> list[Entry]:
        """`without` are files and folders of the teacher's that may lie among the students'."""
        found = []
        left_out = {os.path.realpath(path) for path in without}
        root = os.path.realpath(self.path)
        for entry in self._members() if self._zipped else _walk(root, (), left_out):
            found.append(entry)
            if len(found) > MAX_ENTRIES:
                cause = f"this holds more than the limit of {MAX_ENTRIES:,} files"
                raise TooLarge(self.path, cause, "check that it is the class's download")
        return sorted(found)

    def _members(self) -> Iterator[Entry]:
        members = self._archive.infolist()
        paths = [zips.path_of(member) for member in members]
        kept = [(at, path) for at, path in enumerate(paths) if not bundles.is_clutter(path)]
        holders = {path[:end] for _, path in kept for end in range(min(len(path), MAX_FOLDERS + 2))}
        for at, path in kept:
            if not members[at].filename.endswith(("/", "\\")):
                link = stat.S_ISLNK(members[at].external_attr >> 16)
                yield Entry(path, at, _TOO_DEEP if path[MAX_FOLDERS + 1 :] else _LINK * link)
            elif path not in holders and members[at].filename.strip("./\\"):
                yield Entry((*path, ""))

    def open(self, entry: Entry) -> IO[bytes]:
        if self._zipped:
            return self._archive.open(self._archive.infolist()[entry.member])
        return open(os.path.join(self.path, *entry.path), "rb")

    def files(self, named: Iterable[tuple[str, Entry]]) -> list[bundles.File]:
        """One student's files. It stops as soon as they are past a limit, which marking reports."""
        files: list[bundles.File] = []
        size = 0
        for name, entry in named:
            if size > bundles.MAX_TOTAL or len(files) > bundles.MAX_FILES:
                break
            if entry.path[-1] or entry.fault:
                data = self._read(entry)
                size += len(data) if isinstance(data, bytes) else 0
                files.append((name, data))
        return files

    def _read(self, entry: Entry) -> bytes | Unreadable:
        if entry.fault:
            return refusal(entry.fault)
        try:
            if self._zipped:
                return zips.read_member(self._archive, self._archive.infolist()[entry.member])
            with self.open(entry) as stream:
                size = os.fstat(stream.fileno()).st_size
                return zips.too_large() if size > zips.MAX_FILE else stream.read(size)
        except Unreadable as error:
            return error
        except OSError as error:
            return refusal(f"cannot be read ({error.strerror})")


_TOO_DEEP = f"lies deeper than the limit of {MAX_FOLDERS} folders"
_LINK = "is a link to somewhere else, which is not followed"


def _walk(root: str, path: tuple[str, ...], left_out: Collection[str]) -> Iterator[Entry]:
    """A link out of the download is not followed, or a page could show a teacher's file."""
    try:
        with os.scandir(os.path.join(root, *path)) as listing:
            inside = [e for e in listing if e.path not in left_out]
    except OSError as error:
        cause = f"cannot be read ({error.strerror})"
        if not path:
            raise Unreadable(root, f"this folder {cause}", "check its permissions") from None
        yield Entry(path, fault=cause)
        return
    inside = [each for each in inside if not bundles.is_clutter([each.name])]
    if path and not inside:
        yield Entry((*path, ""))
    for each in inside:
        here = (*path, each.name)
        if each.is_dir(follow_symlinks=False):
            deep = len(here) > MAX_FOLDERS
            yield from [Entry(here, fault=_TOO_DEEP)] if deep else _walk(root, here, left_out)
        elif each.is_symlink():
            within = os.path.realpath(each.path).startswith(os.path.join(root, ""))
            yield Entry(here, fault=_LINK * (not (within and os.path.isfile(each.path))))
        else:
            yield Entry(here, fault="" if each.is_file() else "is not an ordinary file")
