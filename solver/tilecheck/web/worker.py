"""A process that does one job at a time, and may be killed at any moment.

The pool sends it pickles: the `Settings`, and then a job's name and body each time. It writes the
lines of each answer, and an empty line whenever it is ready.
"""

import faulthandler
import json
import os
import pickle
import sys
import threading
import time
from collections.abc import Iterator
from typing import BinaryIO

from tilecheck.api.workbench.jobs import JOBS, warm_up
from tilecheck.api.workbench.requests import Request
from tilecheck.errors import Unreadable, printable
from tilecheck.web.answers import line, refusal
from tilecheck.web.settings import Settings

_WATCH = 0.2  # seconds between looks at whether the server is still there


def main() -> None:
    threading.Thread(target=_leave_with, args=(int(sys.argv[1]),), daemon=True).start()
    out = os.fdopen(os.dup(1), "wb", buffering=2**16)
    os.dup2(2, 1)  # whatever a library prints must not pass for an answer
    try:
        _serve(sys.stdin.buffer, out)
    except (EOFError, OSError, pickle.UnpicklingError):  # the server has gone
        os._exit(0)


def _serve(jobs: BinaryIO, out: BinaryIO) -> None:
    settings: Settings = pickle.load(jobs)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    warm_up()
    while True:
        out.write(b"\n")
        out.flush()
        name, body = pickle.load(jobs)
        # This ends even a job that lets no other thread run, if the server is not there to.
        faulthandler.dump_traceback_later(settings.longest + 5, exit=True, file=nowhere)
        for part in answer(name, body, settings):
            out.write(part)
            out.flush()
        faulthandler.cancel_dump_traceback_later()


def answer(name: str, body: bytes, settings: Settings) -> Iterator[bytes]:
    try:
        yield from map(
            line, JOBS[name](Request(_data(body), settings.seconds, settings.assignment))
        )
    except Unreadable as error:
        words = (error.place.removeprefix("--"), error.cause, error.mend)
        yield refusal(*map(printable, words))
    except MemoryError:
        yield refusal(name, "the memory ran out", "use a smaller board, or free some memory")
    except Exception as error:
        cause = f"a fault in tilecheck, not in your input: {printable(repr(error)[:200])}"
        yield refusal(name, cause, "please report it with the page's address")


def _data(body: bytes) -> dict[str, object]:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict):
        raise Unreadable("request", "this is not a JSON object", 'send one, as in {"board": "8x8"}')
    return data


def _leave_with(server: int) -> None:
    while sys.platform == "win32" or os.getppid() == server:  # Windows keeps a dead parent's id
        time.sleep(_WATCH)
    os._exit(0)


if __name__ == "__main__":
    main()
