"""The output folder. All is written as drafts first, so a run that fails changes nothing."""

import contextlib
import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator

from tilecheck.api.folders import DRAFT
from tilecheck.errors import Unreadable
from tilecheck.grading.platforms.marks_file import digest

MARKS, GRADEBOOK, SUMMARY = "marks.csv", "gradebook.csv", "summary.html"
FEEDBACK, REVIEW = "feedback", "review"

_SAFE = re.compile(
    r"(?i)(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[a-z0-9][\w.@+-]{0,79}", re.ASCII
)


def page_names(students: Iterable[str]) -> Iterator[str]:
    """A name for each that is safe on every system, and differs from the others in any case.

    >>> list(page_names(["1001", "../a b"]))
    ['1001.html', 'a_b~36d92a09.html']
    """
    taken: set[str] = set()
    for student in students:
        name = student
        if not _SAFE.fullmatch(name) or name.lower() in taken:
            name = "_".join(re.findall("[A-Za-z0-9]+", student))[:40] or "student"
            name += f"~{digest(student)}"
        taken.add(name.lower())
        yield f"{name}.html"


def _unwritable(place: str, error: OSError) -> Unreadable:
    mend = "close it in any spreadsheet, make room, or choose another --output"
    return Unreadable(place, f"this cannot be written ({error.strerror})", mend)


def write_new(path: str, text: str, *, durable: bool = False) -> None:
    try:
        with open(path, "wb") as stream:
            stream.write(text.encode(errors="backslashreplace"))
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
    except OSError as error:
        raise _unwritable(path, error) from None


@contextlib.contextmanager
def drafts_in(output: str) -> Iterator[str]:
    new, drafts = not os.path.exists(output), None
    try:
        try:
            os.makedirs(output, exist_ok=True)
            drafts = tempfile.mkdtemp(prefix=DRAFT, dir=output)
            for folder in (FEEDBACK, REVIEW):
                os.mkdir(os.path.join(drafts, folder))
        except OSError as error:
            raise _unwritable(output, error) from None
        yield drafts
    finally:
        if drafts is not None:
            shutil.rmtree(drafts, ignore_errors=True)
        if new:
            with contextlib.suppress(OSError):  # it is not empty unless the run failed
                os.rmdir(output)


def publish(drafts: str, output: str, old_pages: Iterable[str]) -> None:
    """Move the drafts into place, and remove the pages of an earlier run that they do not replace.

    The marks go first, since a spreadsheet that has them open may refuse.
    """
    names = [name for name in (MARKS, GRADEBOOK, SUMMARY) if os.path.exists(f"{drafts}/{name}")]
    pages = {kind: os.listdir(os.path.join(drafts, kind)) for kind in (FEEDBACK, REVIEW)}
    names += [f"{kind}/{name}" for kind in pages for name in pages[kind]]
    old = [
        found[1] for page in old_pages if (found := re.fullmatch(r"\w+/([\w.@+~-]+\.html)", page))
    ]
    target = output
    try:
        for kind in (kind for kind in pages if pages[kind]):
            os.makedirs(target := os.path.join(output, kind), exist_ok=True)
        for name in names:
            target = os.path.join(output, name)
            with contextlib.suppress(FileNotFoundError):
                shutil.copymode(target, os.path.join(drafts, name))
            os.replace(os.path.join(drafts, name), target)
        for name in {f"{kind}/{page}" for kind in pages for page in old}.difference(names):
            with contextlib.suppress(FileNotFoundError):
                os.remove(target := os.path.join(output, name))
    except OSError as error:
        raise _unwritable(target, error) from None
