"""The time left for a job, and the way to tell the caller how far it has come."""

import math
import time
from collections.abc import Callable

from tilecheck.errors import OutOfTime, Unreadable

Progress = Callable[[float], None]  # called with the share that is done, from 0 to 1
UNITS_A_SECOND = 500_000  # of effort, roughly


class Clock:
    def __init__(
        self,
        timeout: float | None = None,
        progress: Progress | None = None,
        status: Callable[[str], None] | None = None,
    ) -> None:
        if timeout is not None and not timeout >= 0:  # written so that NaN fails too
            raise Unreadable("--timeout", f"{timeout} is not a time", "give seconds, such as 10")
        self._timeout = timeout
        self._end = math.inf if timeout is None else time.monotonic() + timeout
        self._progress = progress
        self._status = status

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

    def announce(self, task: str) -> None:
        if self._status is not None:
            self._status(task)


class Exhausted(Exception):
    """A method has used up its effort, or met the limit that the message names.

    This says nothing about the board.
    """


class Effort:
    """An allowance of work.

    Methods count their steps and not the time, so a board gets the same answer on every machine.
    """

    def __init__(self, units: float, within: "Clock | Effort") -> None:
        self.left = units
        self.clock: Clock = within.clock if isinstance(within, Effort) else within
        self._outer = within if isinstance(within, Effort) else None

    def available(self) -> float:
        return self.left if self._outer is None else min(self.left, self._outer.available())

    def charge(self, units: float) -> None:
        """Record work whose result is in hand, and should be kept even if it ran over."""
        self.left -= units
        if self._outer is not None:
            self._outer.charge(units)

    def spend(self, units: float) -> None:
        self.clock.check()
        self.charge(units)
        if self.available() < 0:
            raise Exhausted
