"""The time and the memory that one submission may take, enforced inside a worker process."""

import contextlib
import faulthandler
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from tilecheck.grading.bundles import File
from tilecheck.grading.marks import Mark
from tilecheck.grading.papers import mark_paper
from tilecheck.grading.questions import Key, Paper, Question

if sys.platform == "linux":  # no other system enforces a limit on memory
    import resource

MEMORY = 256 * 2**20  # bytes, beyond what the worker holds already
OUT_OF_TIME = 1  # the exit status that faulthandler ends a process with

_LONGEST = 1e6  # seconds that a timer can be set for anywhere


class Limits:
    """The timer is faulthandler's, since that needs no help from Python to end the process.

    So it also stops a regular expression or a library that never lets another thread run.
    """

    def __init__(self, seconds: float) -> None:
        self._seconds = min(seconds, _LONGEST)
        self._left, self._since = self._seconds, 0.0
        self._nowhere = os.open(os.devnull, os.O_WRONLY)
        self._questions: dict[int, tuple[Question, Question]] = {}
        if sys.platform == "linux":
            self._usual = resource.getrlimit(resource.RLIMIT_DATA)

    @contextlib.contextmanager
    def enforced(self) -> Iterator[None]:
        self._left = self._seconds
        self._start()
        try:
            yield
        finally:
            self._stop()

    def exempt(self, paper: Paper) -> Paper:
        """The same paper, where working out an answer key is not charged to the student."""
        for question in paper.questions:
            if id(question) not in self._questions:
                key = cache(partial(self._freely, question.key))
                self._questions[id(question)] = (question, replace(question, key=key))
        return replace(paper, questions=tuple(self._questions[id(q)][1] for q in paper.questions))

    def _freely(self, key: Callable[[], Key]) -> Key:
        self._stop()
        try:
            return key()
        finally:
            self._start()

    def _start(self) -> None:
        self._since = time.monotonic()
        faulthandler.dump_traceback_later(max(self._left, 1e-3), exit=True, file=self._nowhere)
        if sys.platform == "linux":
            with contextlib.suppress(OSError, ValueError), open("/proc/self/statm", "rb") as sizes:
                wanted = int(sizes.read().split()[5]) * os.sysconf("SC_PAGE_SIZE") + MEMORY
                soft, hard = self._usual
                resource.setrlimit(
                    resource.RLIMIT_DATA, (wanted if soft < 0 else min(wanted, soft), hard)
                )

    def _stop(self) -> None:
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_DATA, self._usual)
        faulthandler.cancel_dump_traceback_later()
        self._left -= time.monotonic() - self._since


def mark_within(paper: Paper, files: Iterable[File], limits: Limits) -> tuple[Mark, ...]:
    with limits.enforced():
        return mark_paper(limits.exempt(paper), files)
