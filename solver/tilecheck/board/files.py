"""From a file's bytes to text, whichever editor saved it."""

import codecs
import os
from difflib import get_close_matches
from typing import BinaryIO

from tilecheck.errors import TooLarge, Unreadable

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a spreadsheet, a word processor's document or a zip",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a word processor's document",
    b"{\\rtf": "rich text (RTF)",
    b"%PDF-": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
}


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    name = os.fspath(path)
    try:
        with open(name, "rb") as stream:
            if os.fstat(stream.fileno()).st_size > limit:
                raise _too_long(name, limit)
            return read_stream(stream, name, limit)
    except FileNotFoundError:
        raise Unreadable(name, "there is no such file", _nearest_name(name)) from None
    except IsADirectoryError:
        raise Unreadable(name, "this is a folder", "name a file inside it") from None
    except (OSError, ValueError) as error:
        cause = f"the file cannot be read ({getattr(error, 'strerror', error)})"
        raise Unreadable(name, cause, "check its name and its permissions") from None


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = bytearray()
    while chunk := stream.read(2**20):
        data += chunk
        if len(data) > limit:
            raise _too_long(name, limit)
    return bytes(data)


def _too_long(name: str, limit: int) -> TooLarge:
    cause = f"the file is longer than the limit of {limit // 2**20} MiB"
    return TooLarge(name, cause, "check that it is the right file")


def _nearest_name(name: str) -> str:
    folder, base = os.path.split(name)
    try:
        close = get_close_matches(base, os.listdir(folder or "."), n=1, cutoff=0.75)
    except OSError:
        close = []
    return f"try {os.path.join(folder, close[0])}" if close else "check the name and the folder"


def decode(data: bytes, name: str) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, and failing those Windows-1252.

    The fallback cannot change a board unseen: all the marks but `·`, `×` and the no-break space
    are ASCII or lie outside it, and a character that is no mark is refused.
    """
    mend = "save it as plain text or CSV, in UTF-8"
    for magic, kind in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise Unreadable(name, f"this is {kind}, not plain text", mend)
    encoding = next((codec for mark, codec in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    # In UTF-16 without its mark, ASCII has a zero half. So there are no fewer zeros than lines.
    if encoding is None and b"\0" in data and data.count(0) >= data.count(b"\n"):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is not None:
            cause = f"this is not text, or it is damaged at byte {error.start + 1}"
            raise Unreadable(name, cause, mend) from None
        text = data.decode("cp1252", "replace")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Unreadable(name, f"this is not a text file, as line {line} has a zero byte", mend)
    return text
