"""Run each job at three sizes, and compare its growth with what the job needs."""

import shlex
import sys
from collections.abc import Sequence
from functools import partial

from checks.growth.jobs import JOBS, Job
from checks.measuring import Caps, Measured, measure

CAPS = Caps(seconds=120, megabytes=4000)
_SLACK = 2  # for logarithms, caches and noise
_LEAST_SECONDS, _LEAST_MEGABYTES = 0.5, 15  # a smaller difference is lost in the noise


def growth(words: str) -> bool:
    """Whether there are jobs with `words` in their name, and none grows too fast."""
    print(
        "| Job | Usual size | CPU seconds | Peak MB | Faults |\n|---|---|---|---|---|", flush=True
    )
    passed = []
    for job in (job for job in JOBS if words.lower() in job.name.lower()):
        _run(job, job.least)  # fills the caches
        results = [_run(job, size) for size in (job.least, job.usual, 10 * job.usual)]
        _, usual, tenfold = results
        faults = _faults(job, results)
        print(
            f"| {job.name} | {job.usual:,} {job.unit} "
            f"| {usual.seconds:.1f} to {tenfold.seconds:.1f} "
            f"| {usual.megabytes:.0f} to {tenfold.megabytes:.0f} | {len(faults)} |",
            flush=True,
        )
        for fault in faults:
            print(f"FAULT in {job.name}: {fault}", file=sys.stderr)
        passed.append(not faults)
    print(f"{sum(passed)} passed, {passed.count(False)} failed")
    return bool(passed) and all(passed)


def _run(job: Job, size: int) -> Measured:
    line = shlex.split(job.line(size))
    return measure(["-m", "tilecheck", *line], partial(job.files, size), CAPS)


def _faults(job: Job, results: Sequence[Measured]) -> list[str]:
    faults = [f"exit status {r.status}: {(r.out + r.err)[-400:]}" for r in results if r.status]
    if grows_too_fast([r.seconds for r in results], job.power, _LEAST_SECONDS):
        faults.append(f"the time grows faster than the size to the power {job.power}")
    if grows_too_fast([r.megabytes for r in results], min(job.power, 2), _LEAST_MEGABYTES):
        faults.append("the memory grows too fast")
    return faults


def grows_too_fast(costs: Sequence[float], power: float, noise: float) -> bool:
    """`costs` are those of just starting, of the usual size, and of ten times that."""
    start, usual, tenfold = costs
    return tenfold - start > _SLACK * 10**power * max(usual - start, noise)
