"""Run a check in a copy of this process, which takes its damage with it."""

import os
import signal
import traceback
from collections.abc import Callable
from typing import Literal

Fate = Literal["failed", "hung", "survived"]

_SLOWER, _SLACK = 5, 0.5  # work has hung after so many times its usual time, and so many seconds
_PASSED, _FAILED = 0, 3  # a fork's status. Any other is a fault of this program.
_FATES: dict[int, Fate] = {_PASSED: "survived", _FAILED: "failed", -signal.SIGPROF: "hung"}


class Broken(Exception):
    """Nothing can be said about the mutants."""


def forked(passes: Callable[[int], bool]) -> tuple[Fate, bytes]:
    """The check is given a pipe. What it writes there is returned too."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        status = 1
        try:
            status = _PASSED if passes(writing) else _FAILED
        except Broken as error:
            os.write(writing, str(error).encode())
        except Exception:
            os.write(writing, traceback.format_exc().encode())
        finally:
            os._exit(status)
    os.close(writing)
    with open(reading, "rb") as pipe:
        said = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status not in _FATES:
        raise Broken(said.decode() or f"a fork ended with status {status}")
    return _FATES[status], said


def allow(seconds: float) -> None:
    """For work that usually takes so long. It is processor time, so other programs do not count."""
    signal.setitimer(signal.ITIMER_PROF, _SLOWER * seconds + _SLACK)
