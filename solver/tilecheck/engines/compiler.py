"""Compile a hot loop with numba, which is loaded only here and only when a job is large."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock


@cache
def compiled(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function` in machine code. It takes integers, and buffers that it sees as arrays."""
    import numba
    import numpy

    try:
        fast = numba.njit(cache=True)(function)
    except RuntimeError:  # nowhere to keep the cache, so compile on every run
        fast = numba.njit(function)

    def call(*arguments: Any) -> Any:
        views = [a if isinstance(a, int) else numpy.asarray(memoryview(a)) for a in arguments]
        try:
            return fast(*views)
        except OSError:  # a full disk fails the cache's write, but the code is compiled by then
            return fast(*views)

    return call


def compiled_in_time(clock: Clock, function: Callable[..., Any]) -> Callable[..., Any]:
    """The first call may compile for seconds, so the time limit can interrupt it."""
    fast, is_ready = compiled(function), False

    def call(*arguments: object) -> Any:
        nonlocal is_ready
        result = fast(*arguments) if is_ready else in_time(clock, partial(fast, *arguments))
        is_ready = True
        return result

    return call
