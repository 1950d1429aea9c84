"""Warm worker processes. One whose job is dropped, or runs too long, is killed and replaced."""

import asyncio
import contextlib
import os
import pickle
import sys
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path

import tilecheck
from tilecheck.errors import InternalFault
from tilecheck.web.answers import refusal
from tilecheck.web.settings import Settings

WORKERS = 3

_GRACE = 0.3  # seconds for a dropped job to finish, which is cheaper than a new worker
_LONGEST_LINE = 2**27

Emit = Callable[[bytes], Awaitable[None]]


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self._is_ending = False

    def send(self, message: object) -> None:
        if self.process.stdin is not None:
            self.process.stdin.write(pickle.dumps(message))

    async def until_ready(self, emit: Emit | None = None) -> bool:
        """Pass on the lines of an answer. False if the process ends first."""
        while self.process.stdout and (line := await self.process.stdout.readline())[-1:] == b"\n":
            if line == b"\n":
                return True
            if emit is not None:
                await emit(line)
        self._is_ending = True
        return False

    def stop(self) -> None:
        """To signal a process that has died reaps it, and asyncio then complains of its loss."""
        if not self._is_ending:
            self._is_ending = True
            with contextlib.suppress(ProcessLookupError):
                self.process.kill()

    async def kill(self) -> None:
        self.stop()
        await self.process.communicate()


class Pool:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._workers: set[_Worker] = set()
        # The worker that was used last has the fullest caches. None says that the pool has closed.
        self._idle: asyncio.LifoQueue[_Worker | None] = asyncio.LifoQueue()
        self._chores: set[asyncio.Task[object]] = set()
        self._is_open = True

    async def open(self) -> None:
        """Returns once one worker is ready. The others follow."""
        if not await self._hire():
            raise InternalFault("a process for the workbench could not be started")
        for _ in range(WORKERS - 1):
            self._later(self._hire())

    async def close(self) -> None:
        self._is_open = False
        self._idle.put_nowait(None)
        for worker in self._workers:
            worker.stop()
        await asyncio.gather(*self._chores, *(each.process.wait() for each in self._workers))

    async def run(self, name: str, body: bytes, emit: Emit) -> None:
        """Emit each line of the job's answer. To cancel this is to cancel the job."""
        limit = self._settings.longest
        try:
            if not await asyncio.wait_for(self._run(name, body, emit), limit):
                cause = "the work was stopped, or ran out of memory"
                await emit(refusal(name, cause, "try again, or use a smaller board"))
        except asyncio.TimeoutError:
            mend = "try something smaller, or start tilecheck serve with a longer --timeout"
            await emit(refusal(name, f"this took longer than the limit of {limit:g} s", mend))

    async def _run(self, name: str, body: bytes, emit: Emit) -> bool:
        worker, is_ready = await self._idle.get(), False
        if worker is None:
            self._idle.put_nowait(None)
            return False
        try:
            worker.send((name, body))
            is_ready = await worker.until_ready(emit)
        finally:
            if is_ready:
                self._idle.put_nowait(worker)
            else:
                self._later(self._recover(worker))
        return is_ready

    async def _recover(self, worker: _Worker) -> None:
        with contextlib.suppress(asyncio.TimeoutError):
            if await asyncio.wait_for(worker.until_ready(), _GRACE):
                return self._idle.put_nowait(worker)
        await worker.kill()
        self._workers.discard(worker)
        if self._is_open:
            await self._hire()
        return None

    async def _hire(self) -> bool:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tilecheck.web.worker", str(os.getpid())),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            limit=_LONGEST_LINE,
            cwd=Path(tilecheck.__file__).parents[1],  # -m would import from the user's folder
            start_new_session=True,  # Ctrl-C is the server's to handle
        )
        worker = _Worker(process)
        self._workers.add(worker)
        worker.send(self._settings)
        if self._is_open and await worker.until_ready():
            self._idle.put_nowait(worker)
            return True
        await worker.kill()
        self._workers.discard(worker)
        return False

    def _later(self, chore: Coroutine[object, object, object]) -> None:
        task = asyncio.ensure_future(chore)
        self._chores.add(task)  # the loop itself would not keep it alive
        task.add_done_callback(self._chores.discard)
