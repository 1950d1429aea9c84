"""Change several files of a folder as one."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Iterator

DRAFT = ".tilecheck-"  # starts the name of anything that is still being written


@contextlib.contextmanager
def undisturbed(folder: str) -> Iterator[None]:
    """For moving finished drafts into place. Another run waits until the end, as does Ctrl-C."""
    with _locked(folder), _signals_held():
        yield


@contextlib.contextmanager
def _locked(folder: str) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):  # some network drives have no locks
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _signals_held() -> Iterator[None]:
    held: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()  # no other may set a handler
    usual = {
        number: signal.signal(number, lambda number, _: held.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
        if is_main and signal.getsignal(number) is not None
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
