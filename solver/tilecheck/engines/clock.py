"""The time left for a job, and the way to tell the caller how far it has come."""

import math
import time
from collections.abc import Callable

from tilecheck.errors import OutOfTime, Unreadable

Progress = Callable[[float], None]  # called with the share that is done, from 0 to 1


class Clock:
    def __init__(self, timeout: float | None = None, progress: Progress | None = None) -> None:
        if timeout is not None and not timeout >= 0:  # written so that NaN fails too
            raise Unreadable("--timeout", f"{timeout} is not a time", "give seconds, such as 10")
        self._timeout = timeout
        self._end = math.inf if timeout is None else time.monotonic() + timeout
        self._progress = progress

    def seconds_left(self) -> float:
        return self._end - time.monotonic()

    def out_of_time(self) -> OutOfTime:
        return OutOfTime(f"the time limit of {self._timeout:g} s ran out")

    def check(self) -> None:
        if self.seconds_left() <= 0:
            raise self.out_of_time()

    def report(self, share: float) -> None:
        if self._progress is not None:
            self._progress(min(share, 1.0))
