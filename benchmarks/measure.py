"""Time commands in turn, so that a slow spell on the machine falls on all of them."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

PIPE_CLOSED = 141


@dataclass(frozen=True)
class Sample:
    seconds: float
    megabytes: float
    output: str


Job = Callable[[], Sample]


def command(arguments: list[str], lines: int | None = None) -> Job:
    """Wall time and peak memory of a whole process, which must succeed.

    With `lines`, the pipe is closed after so many, as by `head`, and the output is their number.
    """

    def run() -> Sample:
        start = time.perf_counter()
        with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
            with process.stdout as stream:
                output = str(sum(1 for _ in islice(stream, lines))) if lines else stream.read()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if os.waitstatus_to_exitcode(status) != (PIPE_CLOSED if lines else 0):
            sys.exit(f"failed: {' '.join(arguments)}")
        unit = 1 if sys.platform == "darwin" else 1024
        return Sample(seconds, usage.ru_maxrss * unit / 1e6, output.strip())

    return run


def tilecheck(*arguments: str, lines: int | None = None) -> Job:
    return command([str(Path(sys.executable).with_name("tilecheck")), *arguments], lines)


def in_process(script: Path, *arguments: str) -> Job:
    """For a script that times one call itself, and prints the seconds and then the result."""

    def run() -> Sample:
        sample = command([sys.executable, str(script), *arguments])()
        seconds, result = sample.output.split()
        return replace(sample, seconds=float(seconds), output=result)

    return run


def side_by_side(rounds: int, *jobs: Job) -> list[Sample]:
    """The median time and the greatest memory of each job, after one run to fill the caches."""
    jobs[0]()
    samples = zip(*([job() for job in jobs] for _ in range(rounds)), strict=True)
    return [
        Sample(
            statistics.median(sample.seconds for sample in column),
            max(sample.megabytes for sample in column),
            column[0].output,
        )
        for column in samples
    ]
