"""Which lines of some files run."""

import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

Lines = set[tuple[str, int]]  # files and line numbers


@contextmanager
def tracing(paths: Collection[Path]) -> Iterator[Lines]:
    names = set(map(str, paths))
    lines: Lines = set()

    def on_line(frame: FrameType, event: str, argument: object) -> Any:
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return on_line

    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in names else None)
    try:
        yield lines
    finally:
        sys.settrace(None)
