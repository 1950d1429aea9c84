"""Run a long step of flint's arithmetic in a copy of this process, which can be ended at once.

flint holds Python's lock until it is done. In this process, neither the time limit nor Ctrl-C nor
the progress bar could act before then.
"""

import os
import signal
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar

from tilecheck.engines.clock import Clock

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_POLL = 0.1  # seconds

Result = TypeVar("Result")


def aside(work: Callable[[Clock], Result], clock: Clock, *, is_long: bool) -> Result:
    """What `work` returns, which must be fit to pickle. Only long work is worth the copy."""
    if not is_long or not hasattr(os, "fork"):
        return work(clock)
    from multiprocessing import Pipe

    ours, theirs = Pipe(duplex=False)
    with ours, theirs:
        try:
            with warnings.catch_warnings():  # about threads, whose locks the copy never takes
                warnings.simplefilter("ignore", DeprecationWarning)
                copy = os.fork()
        except OSError:
            return work(clock)
        if not copy:
            _as_the_copy(work, theirs)
        try:
            theirs.close()
            result: Result = _outcome(ours, clock)
            return result
        finally:
            _end(copy)


def _as_the_copy(work: Callable[[Clock], object], pipe: "Connection") -> NoReturn:
    try:
        # If the original is killed, nobody then waits for the copy, whose next message ends it.
        os.closerange(0, pipe.fileno())
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pipe.send(("result", work(Clock(progress=lambda done: pipe.send(("share", done))))))
        except Exception as error:
            pipe.send(("error", error))
    finally:
        os._exit(0)


def _outcome(pipe: "Connection", clock: Clock) -> Any:
    while True:
        clock.check()
        if not pipe.poll(_POLL):
            continue
        try:
            kind, value = pipe.recv()
        except (EOFError, OSError):  # flint aborts when it gets no memory, or the system kills it
            raise MemoryError from None
        if kind == "result":
            return value
        if kind == "error":
            raise value
        clock.report(value)


def _end(copy: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):  # a caller may ignore SIGCHLD
        os.kill(copy, signal.SIGKILL)
        os.waitpid(copy, 0)
