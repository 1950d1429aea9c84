"""Stop code that never looks at the clock, such as the kernel and networkx.

A thread raises an exception inside the working one, as Ctrl-C would. It waits a moment past the
time limit, so that a method which does look at the clock stops by itself first.
"""

import ctypes
import math
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from tilecheck.engines.clock import Clock

_GRACE = 0.25  # seconds

Result = TypeVar("Result")


class _Alarm(BaseException):
    """Not an `Exception`, so that no library takes it for a failure of its own."""


def in_time(clock: Clock, work: Callable[[], Result]) -> Result:
    """What `work` returns, or else `OutOfTime` once the clock has run out.

    This is no context manager, because the alarm could go off on the way into its `__exit__`.
    """
    if clock.seconds_left() == math.inf:
        return work()
    worker, over, lock = threading.get_ident(), threading.Event(), threading.Lock()
    imports, armed = _imports_under_way(worker), True

    def watch() -> None:
        over.wait(min(max(clock.seconds_left(), 0), threading.TIMEOUT_MAX))
        while armed and not over.wait(_GRACE):  # again and again, as a finaliser may swallow one
            with lock:  # a half-imported library would stay broken, so let imports finish
                if armed and _imports_under_way(worker) <= imports:
                    _raise_in(worker, ctypes.py_object(_Alarm))

    try:
        try:
            threading.Thread(target=watch, daemon=True).start()
            return work()
        finally:
            armed = False  # first, since Python raises nothing between here and the next call
            with lock:
                _raise_in(worker, None)  # withdraws an alarm that has not gone off yet
            over.set()
    except _Alarm:
        raise clock.out_of_time() from None


def _raise_in(thread: int, error: object) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)


def _imports_under_way(thread: int) -> int:
    frame, found = sys._current_frames().get(thread), 0
    while frame is not None:
        found += frame.f_code.co_name == "_find_and_load"
        frame = frame.f_back
    return found
