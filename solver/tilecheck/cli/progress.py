"""Show on standard error what a long job is doing."""

import contextlib
import sys
import threading
import time
from collections.abc import Iterator

from tilecheck.cli.streams import tell

_BAR_AFTER = 0.5  # seconds
_LINE_AFTER = 10.0  # in a file or a pipe; the gaps then double, so that a log stays short


class Meter:
    def __init__(self, task: str) -> None:
        self.doing = task
        self.done: float | None = None

    def task(self, task: str) -> None:
        self.doing = task

    def share(self, done: float) -> None:
        self.done = done


@contextlib.contextmanager
def shown(task: str) -> Iterator[Meter]:
    meter, finished = Meter(task), threading.Event()
    watch = _bar if sys.stderr is not None and sys.stderr.isatty() else _lines
    watcher = threading.Thread(target=watch, args=(meter, finished), daemon=True)
    watcher.start()
    try:
        yield meter
    finally:
        finished.set()
        watcher.join()


def _bar(meter: Meter, finished: threading.Event) -> None:
    if finished.wait(_BAR_AFTER):
        return
    from rich.console import Console
    from rich.progress import Progress, TimeElapsedColumn

    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(meter.doing, total=None)
        while not finished.wait(0.1):
            total = None if meter.done is None else 1.0
            bar.update(task, description=meter.doing, total=total, completed=meter.done or 0)


def _lines(meter: Meter, finished: threading.Event) -> None:
    start, gap = time.monotonic(), _LINE_AFTER
    while not finished.wait(gap):
        share = "" if meter.done is None else f", {meter.done:.0%} done"
        tell(f"progress: {meter.doing}{share}, after {time.monotonic() - start:.0f} s")
        gap *= 2
