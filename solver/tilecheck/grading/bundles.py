"""The files that one student handed in: zips opened, and clutter left out."""

import re
from collections.abc import Iterable, Iterator, Sequence
from zipfile import ZipFile

from tilecheck.errors import Unreadable
from tilecheck.grading.documents import zips
from tilecheck.grading.documents.document import refusal

MAX_FILES = 100  # from one student
MAX_TOTAL = 32 * 2**20  # bytes from one student, unpacked
MAX_ZIPS = 2  # inside one another, in one student's work

File = tuple[str, bytes | Unreadable]  # a name, and the content or why there is none

_CLUTTER = re.compile(
    r"(?i)__MACOSX|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*|\..*\.swp"
    r"|\.git(?:ignore|keep|attributes)?|\.ipynb_checkpoints|\.vscode|\.tilecheck-.*"
)
_BESIDE_LATEX = (".aux", ".log", ".out", ".toc", ".fls", ".fdb_latexmk", ".synctex.gz")
_STYLES = (".sty", ".cls")


def is_clutter(path: Sequence[str]) -> bool:
    """What operating systems and editors leave behind."""
    return any(map(_CLUTTER.fullmatch, path))


def too_many() -> Unreadable:
    return refusal(f"has more than the limit of {MAX_FILES} files")


def opened(files: Iterable[File]) -> list[File]:
    """The files that may hold work. Raises `Unreadable` if together they are past a limit."""
    found: list[File] = []
    room = MAX_TOTAL
    for number, (name, data) in enumerate(_flattened(files, MAX_ZIPS)):
        room -= len(data) if isinstance(data, bytes) else 0
        if number >= MAX_FILES:
            raise too_many()
        if room < 0:
            raise zips.too_large(MAX_TOTAL)
        if name:
            found.append((name, data))
    sources = [name[:-4] for name, _ in found if name.endswith(".tex")]
    made = {source + suffix for source in sources for suffix in _BESIDE_LATEX}
    return [f for f in found if f[0] not in made and not (sources and f[0].endswith(_STYLES))]


def _flattened(files: Iterable[File], zips_left: int) -> Iterator[File]:
    """A zip that has been opened comes with no name, so that it still counts towards the limits."""
    for name, data in files:
        if is_clutter(name.split("/")):
            continue
        try:
            if isinstance(data, bytes) and len(data) > zips.MAX_FILE:
                raise zips.too_large()
            if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
                archive = zips.open_zip(data)
                if not zips.is_document(archive):
                    if not zips_left:
                        raise refusal(f"is past the limit of {MAX_ZIPS} zips inside one another")
                    yield "", b""
                    yield from _flattened(_members(name, archive), zips_left - 1)
                    continue
        except Unreadable as error:
            data = error
        yield name or "the file", data


def _members(name: str, archive: ZipFile) -> Iterator[File]:
    for member in archive.infolist():
        path = zips.path_of(member)
        if not member.filename.endswith(("/", "\\")) and not is_clutter(path):
            data: bytes | Unreadable
            try:
                data = zips.read_member(archive, member)
            except Unreadable as error:
                data = error
            yield "/".join((name, *path)), data
