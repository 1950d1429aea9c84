"""Output files: whole or not at all, and never over an input."""

import contextlib
import os
import shutil
import stat
import sys
from collections.abc import Iterator, Mapping

from tilecheck.api.folders import DRAFT, undisturbed
from tilecheck.errors import Unreadable, listed


def check_outputs(outputs: Mapping[str, str | None], *inputs: str) -> None:
    """Refuse before the work starts. `outputs` gives the file, if any, for each flag."""
    taken: dict[str, str] = {}
    for flag, path in outputs.items():
        if path is None:
            continue
        if path in ("", "-"):
            raise Unreadable(flag, "this needs the name of a file", "give one")
        real = os.path.realpath(path)
        if any(_is_the_input(path, each) for each in inputs):
            cause = f"{flag} would overwrite a file that is being read"
            raise Unreadable(path, cause, "choose another name")
        if real in taken:
            cause = f"{taken[real]} and {flag} name the same file"
            raise Unreadable(path, cause, "give each its own")
        taken[real] = flag
        if os.path.isdir(path) or path.endswith(("/", os.sep)):
            raise Unreadable(path, "this is a folder", "name a file inside it")
        if _is_stream(path):
            continue
        folder = os.path.dirname(real)
        if not os.path.isdir(folder):
            raise Unreadable(path, "its folder does not exist", "make the folder first")
        if not all(os.access(each, os.W_OK) for each in (folder, real) if os.path.exists(each)):
            raise Unreadable(path, "writing here is not permitted", "choose another place")


def _is_the_input(path: str, name: str) -> bool:
    """Compares the files and not their names, so links and `< board.txt` are caught too."""
    try:
        source = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
        return stat.S_ISREG(source.st_mode) and os.path.samestat(source, os.stat(path))
    except (OSError, ValueError, AttributeError):
        return False


def _is_stream(path: str) -> bool:
    """A device, a pipe or an open descriptor, which must be written to and not replaced."""
    descriptor = os.path.abspath(path).startswith(("/dev/std", "/dev/fd/", "/proc/self/fd/"))
    return descriptor or (os.path.exists(path) and not os.path.isfile(path))


def holds(path: str, text: str) -> bool:
    data = text.encode()
    with contextlib.suppress(OSError):
        if os.path.isfile(path) and os.path.getsize(path) == len(data):
            with open(path, "rb") as stream:
                return stream.read() == data
    return False


def write_whole(path: str, text: str | bytes) -> None:
    data = text.encode() if isinstance(text, str) else text
    try:
        if _is_stream(path):
            with open(path, "ab") as stream:
                stream.write(data)
        else:
            with _draft(real := os.path.realpath(path), data) as draft:
                os.replace(draft, real)
    except BrokenPipeError:
        raise
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror}), and is left as it was"
        raise Unreadable(path, cause, "make room, or choose another place") from None


def write_folder(folder: str, files: Mapping[str, bytes]) -> None:
    """All of the files or none. Others in the folder are left as they are."""
    try:
        with contextlib.ExitStack() as undo:
            drafts = {}
            for name, data in files.items():
                path = os.path.realpath(os.path.join(folder, name))
                _make_folder(os.path.dirname(path), undo)
                drafts[path] = undo.enter_context(_draft(path, data))
                if data.startswith(b"#!"):
                    os.chmod(drafts[path], 0o755)
            with undisturbed(folder):
                for path, draft in drafts.items():
                    os.replace(draft, path)
    except OSError as error:
        cause = f"the folder cannot be written ({error.strerror})"
        raise Unreadable(folder, cause, "make room, or choose another place") from None


def _make_folder(path: str, undo: contextlib.ExitStack) -> None:
    """`undo` removes each new folder that is still empty."""

    def remove_if_empty() -> None:
        with contextlib.suppress(OSError):
            os.rmdir(path)

    if not os.path.isdir(path):
        _make_folder(os.path.dirname(path), undo)
        os.makedirs(path, exist_ok=True)
        undo.callback(remove_if_empty)


@contextlib.contextmanager
def _draft(path: str, data: bytes) -> Iterator[str]:
    """A finished file beside `path`. It is removed afterwards, unless it has been moved."""
    draft = os.path.join(os.path.dirname(path), f"{DRAFT}{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if os.path.exists(path):
            shutil.copymode(path, draft)
        yield draft
    finally:
        with contextlib.suppress(OSError):
            os.remove(draft)


def format_from_suffix(path: str, formats: Mapping[str, str]) -> str:
    suffix = os.path.splitext(path)[1].lower()
    if suffix not in formats:
        mend = f"end the name in {listed(formats, 'or')}"
        raise Unreadable(path, "the suffix does not name a format that tilecheck writes", mend)
    return formats[suffix]
