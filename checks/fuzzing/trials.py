"""Give one input to a parser, and judge what comes back."""

import re
import signal
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NoReturn

from checks.fuzzing.parser import NAME, Parser, Wrong
from tilecheck import Rejected, Unreadable

_PARTICULARS = re.compile(r'"[^"]*"|[0-9]+')


class Hang(BaseException):
    """Not an `Exception`, so that no handler in tilecheck can swallow it."""


@dataclass(frozen=True)
class Outcome:
    """Two inputs with the same `kind` took much the same path. Only a fault has a `trace`."""

    kind: str
    trace: str = ""
    refused: bool = False


def try_input(parser: Parser, data: bytes, setting: str) -> Outcome:
    try:
        with _limited(parser.patience):
            try:
                return Outcome(in_general(parser.read(data, setting)))
            except Rejected as error:
                return Outcome(_origin(error))
            except Unreadable as error:
                _check_message(error, data)
                return Outcome(_origin(error), refused=True)
    except (Exception, Hang) as error:
        what = in_general(str(error)) if isinstance(error, Wrong) else _origin(error)
        trace = "".join(traceback.format_exception(error, limit=-8))
        return Outcome(f"{type(error).__name__}: {what}", trace[-4000:])


def in_general(message: str) -> str:
    """The start of a message, without its numbers and quotations."""
    return _PARTICULARS.sub("_", message[:2000])[:100]


def _check_message(error: Unreadable, data: bytes) -> None:
    if not (error.place and error.cause and error.mend):
        raise Wrong("a message lacks its place, its cause or its mend") from error
    if not str(error).replace("\n", "", 1).isprintable():
        raise Wrong("a message holds a control character") from error
    if len(str(error)) > 2000:
        raise Wrong(f"a message from {_origin(error)} is longer than a screen") from error
    if (line := re.match(f"{NAME}:(-?[0-9]+)", error.place)) and not (
        1 <= int(line[1]) <= 1 + sum(map(data.count, b"\n\r\v\f\x85\x28\x29\xa8\xa9"))
    ):
        raise Wrong("a message names a line that the file does not have") from error


def _origin(error: BaseException) -> str:
    """The last two places in tilecheck that the error passed through."""
    places = [
        f"{module}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if (module := frame.f_globals.get("__name__", "")).startswith("tilecheck.")
    ]
    return " > ".join(places[-2:])


@contextmanager
def _limited(seconds: float) -> Iterator[None]:
    """The timer counts processor time, so a busy machine makes no hang."""

    def stop(*_: object) -> NoReturn:
        raise Hang(f"no answer after {seconds:g} s")

    before = signal.signal(signal.SIGPROF, stop)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
