"""What the platforms share in marking one submission, and in always leaving a result."""

import json
import multiprocessing
import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, takewhile
from multiprocessing.connection import Connection

from tilecheck.api.autograders.sealed import Json
from tilecheck.api.grades import Grade
from tilecheck.api.page import Page
from tilecheck.board.files import read_file
from tilecheck.errors import Unreadable, printable
from tilecheck.grading import bundles
from tilecheck.grading.documents import zips
from tilecheck.grading.documents.document import refusal

ROOM = 900_000  # bytes of feedback for all the questions. PrairieLearn takes 1 MB of results.
PAGE = Page.of(colour=False, unicode=True, width=80)
NOT_STARTED = "The autograder could not start, or was stopped before it had finished."
NOTHING = "No file was handed in."

# Isolated and without site-packages, so that nothing on the image can change a mark.
_SCRIPT = """\
#!/bin/sh
# Made by tilecheck. To try it out, set TILECHECK_ROOT to a folder that holds {home}.
home="${{TILECHECK_ROOT:-}}/{home}"
mkdir -p "$home/results"
# This result stands unless a better one takes its place.
cat >"$home/results/results.json" <<'END'
{fallback}
END
{library}
python3 -I -S -X utf8 -c 'import sys; sys.path.insert(0, sys.argv[1])
from {module} import main
main(sys.argv[2])' "$library" "$home"
exit 0
"""


def script(home: str, fallback: Json, library: str, module: str) -> bytes:
    """`library` is shell code that sets `$library`. `module.main` is given the folder `home`."""
    return _SCRIPT.format(
        home=home, fallback=json.dumps(fallback), library=library, module=module
    ).encode()


def run(home: str, seconds: float, work: Callable[[], Json], failed: Callable[[str], Json]) -> None:
    """Write what `work` returns, or else what `failed` makes of the reason.

    The work has a process of its own, since only that can be stopped whatever it is doing.
    """
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(theirs, work, failed))
    worker.start()
    theirs.close()
    try:
        slow = f"Marking took longer than the limit of {seconds:g} s."
        results = ours.recv() if ours.poll(seconds) else failed(slow)
    except (EOFError, OSError):
        results = failed("Marking was stopped, perhaps because it took too much memory.")
    worker.kill()
    worker.join()
    path = os.path.join(home, "results", "results.json")
    with open(f"{path}.new", "w", encoding="ascii") as stream:
        json.dump(results, stream, allow_nan=False)
    os.replace(stream.name, path)


def _work(parent: Connection, work: Callable[[], Json], failed: Callable[[str], Json]) -> None:
    try:
        results = work()
    except Unreadable as error:
        results = failed(printable(f"The {error.place} {error.cause}."))
    except Exception as error:
        traceback.print_exc()
        results = failed(f"Marking met a fault in tilecheck ({type(error).__name__}).")
    parent.send(results)


def read_json(path: str, what: str) -> Json:
    """A file that the platform writes. `what` names it to the student."""
    try:
        with open(path, "rb") as stream:
            data = json.load(stream)
    except (OSError, ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Unreadable(what, "is missing or cannot be read", "")
    return data


def handed_in(folder: str) -> list[str]:
    """The names of the student's files, with those in folders."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not bundles.is_clutter([name])]
        links = [name for name in folders if os.path.islink(os.path.join(parent, name))]
        named = (name for name in (*files, *links) if not bundles.is_clutter([name]))
        found += [os.path.relpath(os.path.join(parent, name), folder) for name in named]
    return sorted(found)


def contents(folder: str, names: Sequence[str]) -> Iterator[bundles.File]:
    """One at a time, so that a limit on all of them stops the reading. No link is followed."""
    for name in names:
        path = os.path.join(folder, name)
        data: bytes | Unreadable
        if os.path.islink(path) or not os.path.isfile(path):
            data = refusal("is a link, or not an ordinary file")
        elif os.path.getsize(path) > zips.MAX_FILE:
            data = zips.too_large()
        else:
            try:
                data = read_file(path, zips.MAX_FILE)
            except Unreadable:
                data = refusal("cannot be opened")
        yield name, data


def tell_the_teacher(grade: Grade) -> None:
    """Both platforms show what is printed to the staff alone."""
    print(grade.with_feedback("full").text(), flush=True)


def size(value: object) -> int:
    """The bytes that it takes in the results."""
    return len(json.dumps(value)) + 2


def clipped(lines: Sequence[str], room: int) -> str:
    r"""Within `room` bytes of JSON. The end is kept too, as it says where the answer stands.

    >>> print(clipped([f"line {n}" for n in range(99)], 130))
    line 0
    line 1
    line 2
    line 3
    [93 lines of feedback are left out]
    line 97
    line 98
    """
    if size(whole := "\n".join(lines)) <= room:
        return whole
    sizes, room = [size(line) for line in lines], room - 60
    head = len(list(takewhile((room * 2 // 3).__ge__, accumulate(sizes))))
    tail = len(lines) - len(list(takewhile((room // 3).__ge__, accumulate(reversed(sizes)))))
    note = f"[{tail - head:,} lines of feedback are left out]"
    return "\n".join([*lines[:head], note, *lines[tail:]])
