"""Run jobs in worker processes, so that one that hangs or dies takes no other with it."""

import contextlib
import faulthandler
import gc
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from tilecheck.api.classes.limits import OUT_OF_TIME, Limits
from tilecheck.errors import InternalFault, TilecheckError, printable

START = "fork" if sys.platform == "linux" else "spawn"
MOST_WORKERS = 2  # each may come to hold a solver, and the whole should stay under 300 MB

_JOBS_FOR_A_WORKER = 8  # with fewer, another is not worth starting
_BROKEN = 70

Job = TypeVar("Job")
Result = TypeVar("Result")


class _Worker:
    def __init__(self, work: Callable[..., Any], seconds: float, others: list[Connection]) -> None:
        context: Any = multiprocessing.get_context(START)
        self.pipe, theirs = context.Pipe()
        inherited = [self.pipe, *others] if START == "fork" else []
        self.process = context.Process(target=_serve, args=(work, seconds, theirs, inherited))
        self.process.start()
        theirs.close()
        self.job: int | None = None  # None until it has said that it is ready

    def stop(self) -> int:
        self.process.kill()
        self.process.join()
        self.pipe.close()
        return int(self.process.exitcode)


def run_apart(
    work: Callable[[Job, Limits], Result],
    jobs: Sequence[Job],
    seconds: float,
    failed: Callable[[Job, str], Result],
    progress: Callable[[float], None] = lambda _: None,
) -> list[Result]:
    """The result of each job: that of `work`, or else that of `failed`, which is told why.

    A `TilecheckError` from `work` is about the whole run, and is raised here.
    """
    results: dict[int, Result] = {}
    waiting = list(reversed(range(len(jobs))))
    wanted = min(MOST_WORKERS, os.cpu_count() or 1, 1 + len(jobs) // _JOBS_FOR_A_WORKER)
    workers: dict[Any, _Worker] = {}
    try:
        while len(results) < len(jobs):
            while waiting and len(workers) < wanted:
                worker = _Worker(work, seconds, list(workers))
                workers[worker.pipe] = worker
            for pipe in wait(list(workers)):
                worker = workers[pipe]
                result, failure = _heard(worker, seconds)
                if worker.job is not None:
                    results[worker.job] = failed(jobs[worker.job], failure) if failure else result
                elif failure:
                    raise InternalFault("a process for marking could not be started")
                if waiting and not failure:
                    worker.job = waiting.pop()
                    with contextlib.suppress(OSError):  # if it has died, the next round will tell
                        worker.pipe.send(jobs[worker.job])
                else:
                    workers.pop(pipe).stop()
            progress(len(results) / len(jobs))
    finally:
        for worker in workers.values():
            worker.stop()
    return [results[at] for at in range(len(jobs))]


def _heard(worker: _Worker, seconds: float) -> tuple[Any, str]:
    """A result, or why there is none."""
    try:
        result = worker.pipe.recv()
    except (EOFError, OSError):
        worker.process.join(5)
        if (status := worker.process.exitcode) == OUT_OF_TIME:
            return None, f"marking took longer than the limit of {seconds:g} s"
        return None, f"marking crashed, or ran out of memory (exit status {status})"
    if isinstance(result, TilecheckError):
        raise result
    return (None, result.reason) if isinstance(result, _Failure) else (result, "")


class _Failure:
    def __init__(self, error: Exception) -> None:
        self.reason = f"marking met a fault in tilecheck ({printable(repr(error)[:200])})"
        if isinstance(error, MemoryError):
            self.reason = "marking took more memory than the limit"


def _serve(
    work: Callable[[Any, Limits], Any],
    seconds: float,
    pipe: Connection,
    inherited: list[Connection],
) -> None:
    try:
        for other in inherited:  # or no worker would notice if the parent were killed
            other.close()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        faulthandler.disable()
        gc.freeze()
        gc.set_threshold(20_000)  # the command line all but turns the collector off
        limits, result = Limits(seconds), None
        while True:
            pipe.send(result)
            job = pipe.recv()
            try:
                result = work(job, limits)
            except TilecheckError as error:
                result = error
            except Exception as error:
                result = _Failure(error)
    finally:
        os._exit(_BROKEN)
