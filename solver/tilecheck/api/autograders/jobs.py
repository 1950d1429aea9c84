"""What the platforms share in marking one submission, and in always leaving a result."""

import json
import os
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate, takewhile

from tilecheck.api.autograders.sealed import Json
from tilecheck.api.classes.crew import run_apart
from tilecheck.api.classes.limits import Limits
from tilecheck.api.feedback.wording import sentence
from tilecheck.api.grades import Grade
from tilecheck.api.page import Page
from tilecheck.api.submissions import files_of
from tilecheck.errors import Unreadable, printable
from tilecheck.grading.bundles import File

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
    """Write what `work` returns, or else what `failed` makes of the reason."""
    limited = partial(_limited, failed)
    [results] = run_apart(limited, [work], seconds, lambda _, reason: failed(sentence(reason)))
    path = os.path.join(home, "results", "results.json")
    with open(f"{path}.new", "w", encoding="ascii") as stream:
        json.dump(results, stream, allow_nan=False)
    os.replace(stream.name, path)


def _limited(failed: Callable[[str], Json], work: Callable[[], Json], limits: Limits) -> Json:
    try:
        with limits.enforced():
            return work()
    except Unreadable as error:
        return failed(printable(sentence(f"{error.place}: {error.cause}")))
    except Exception:
        traceback.print_exc()  # for the staff
        raise


def read_json(path: str, what: str) -> Json:
    """A file that the platform writes. `what` names it to the student."""
    try:
        with open(path, "rb") as stream:
            data = json.load(stream)
    except (OSError, ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Unreadable(what, "it is missing or cannot be read", "")
    return data


def handed_in(folder: str) -> list[File]:
    return files_of(folder) if os.path.isdir(folder) else []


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
