"""Results go to standard output; notes, progress and errors to standard error."""

import os
import shutil
import sys
from collections.abc import Iterable
from typing import TextIO, TypedDict

from tilecheck.errors import Unreadable


def show(result: str, end: str = "\n") -> None:
    try:
        print(result, end=end, flush=True)
    except OSError as error:
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise
        cause = f"the result cannot be written ({error.strerror})"
        raise Unreadable("stdout", cause, "send it somewhere with room") from None


def tell(message: str) -> None:
    try:
        if sys.stderr is not None:  # or print would fall back on standard output
            print(message, file=sys.stderr, flush=True)
    except OSError:  # a lost message must not change the exit status
        _discard(sys.stderr)


def tell_notes(notes: Iterable[str]) -> None:
    for note in notes:
        tell(f"note: {note}")


def _discard(stream: TextIO) -> None:
    """Keep Python from trying the failed write again, with a traceback, as it exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_terminal() -> bool:
    return sys.stdout is not None and sys.stdout.isatty()


def takes_colour() -> bool:
    return _is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def takes_unicode() -> bool:
    try:
        "┌╺·".encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def width() -> int:
    """Fixed unless the output is a terminal, so that a saved report is the same anywhere."""
    return min(shutil.get_terminal_size().columns, 160) if _is_terminal() else 80


class Looks(TypedDict):
    colour: bool
    unicode: bool
    width: int


def looks(colour: bool | None, only_ascii: bool) -> Looks:
    """How to print a report: as the flags say, or else as standard output allows."""
    return {
        "colour": takes_colour() if colour is None else colour,
        "unicode": takes_unicode() and not only_ascii,
        "width": width(),
    }
