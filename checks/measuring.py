"""Run Python under caps on processor time and memory, and say how much of each it took."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

Files = Callable[[], Mapping[str, str | bytes | int]]  # an integer stands for so many zero bytes

# A process inherits its parent's peak memory, so a small one starts the command and measures it.
_LAUNCHER = """
import os, resource, sys
seconds, size, report, *command = sys.argv[1:]
resource.setrlimit(resource.RLIMIT_CPU, (int(seconds),) * 2)
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_DATA, (int(size),) * 2)
_, status, used = os.wait4(os.posix_spawn(command[0], command, os.environ), 0)
spent = used.ru_utime + used.ru_stime
with open(report, "w") as file:
    print(os.waitstatus_to_exitcode(status), spent, used.ru_maxrss, file=file)
"""
_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Caps(NamedTuple):
    seconds: int
    megabytes: int


class Measured(NamedTuple):
    status: int  # negative for a signal, as when the time is up
    out: str
    err: str
    seconds: float
    megabytes: float


def measure(arguments: Sequence[str], files: Files, caps: Caps) -> Measured:
    """The command runs in a new folder that holds `files`."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, report = Path(scratch, "work"), Path(scratch, "report")
        folder.mkdir()
        for name, content in files().items():
            _write(folder / name, content)
        limits = [str(caps.seconds), str(caps.megabytes * 10**6), str(report)]
        done = subprocess.run(
            [sys.executable, "-S", "-c", _LAUNCHER, *limits, sys.executable, *arguments],
            cwd=folder,
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},  # each thread reserves memory
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            check=True,
        )
        status, seconds, peak = report.read_text().split()
    return Measured(
        int(status), done.stdout, done.stderr, float(seconds), int(peak) * _RSS_UNIT / 1e6
    )


def _write(path: Path, content: str | bytes | int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        if isinstance(content, int):
            file.truncate(content)
        else:
            file.write(content.encode() if isinstance(content, str) else content)
