"""Read from a zip in memory. Nothing is ever unpacked to disk, so no name in it can do harm."""

import contextlib
import io
import zipfile
from typing import BinaryIO

from tilecheck.errors import Unreadable
from tilecheck.grading.documents.document import refusal

MAX_FILE = 16 * 2**20  # bytes in one file, packed or unpacked

# Word, OpenDocument and Pages files are zips too.
_DOCUMENT_PARTS = {"[Content_Types].xml", "word/document.xml", "mimetype", "Index/Document.iwa"}
_UTF_8 = 0x800
_ENCRYPTED = 0x1


def open_zip(source: bytes | str | BinaryIO) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except (zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        raise refusal("is damaged or cut short") from None


def is_document(archive: zipfile.ZipFile) -> bool:
    return not _DOCUMENT_PARTS.isdisjoint(archive.namelist())


def too_large(limit: int = MAX_FILE) -> Unreadable:
    return refusal(f"is larger than the limit of {limit // 2**20} MiB")


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int = MAX_FILE) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise refusal("is locked with a password")
    # zipfile can bound only these two as it unpacks them.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise refusal("is packed by an unusual method")
    if member.file_size > limit:
        raise too_large(limit)
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except MemoryError:
        raise
    except Exception:  # zipfile lets through whatever its parts raise
        raise refusal("is damaged or cut short") from None


def path_of(member: zipfile.ZipInfo) -> tuple[str, ...]:
    """The folders and the name. Many programs write UTF-8 without saying so."""
    name = member.filename
    if not member.flag_bits & _UTF_8:
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = name.replace("\\", "/").split("/")
    return tuple(part for part in parts if part not in ("", ".", "..")) or ("unnamed",)
