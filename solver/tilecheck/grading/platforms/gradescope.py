"""Who handed in what, from Gradescope's submission_metadata.yml.

The file is read a line at a time, for the submitters alone. With every autograder's output in it,
it can be very large, and it is not always valid YAML.
"""

import base64
import contextlib
import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from tilecheck.errors import TooLarge

METADATA = "submission_metadata.yml"
MAX_METADATA = 512 * 2**20

_LONGEST_LINE = 2**16
_SUBMISSION = re.compile(r"""["']?([^\s"':#-][^"']*?)["']?:""")
_FIELD = re.compile(r"( +)(- +)?:?(\w+):(?: +(.*))?")
_ESCAPE = re.compile(r"\\(?:x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U000[0-9A-Fa-f]{5}|.)")


class Submitter(NamedTuple):
    name: str
    sid: str
    email: str


def read_submitters(stream: IO[bytes]) -> dict[str, list[Submitter]]:
    """By the name of each submission's folder or PDF."""
    found: dict[str, list[dict[str, str]]] = {}
    people: list[dict[str, str]] = []
    depth = 0  # of the submission's own keys
    reading, key = False, ""
    for line in _lines(stream):
        if submission := _SUBMISSION.fullmatch(line):
            people, depth, reading = found.setdefault(submission[1], []), 0, False
        elif field := _FIELD.fullmatch(line):
            indent, item, key, value = field.groups("")
            depth = depth or len(indent)
            if len(indent) == depth and not item:
                reading = key == "submitters" and not people
            elif reading:
                people += [{}] * bool(item or not people)
                people[-1][key] = value
        elif reading and people and key in people[-1] and line.startswith(" "):
            people[-1][key] += " " + line.strip()
    return {
        name: [
            Submitter(*(_scalar(each.get(key, "")) for key in Submitter._fields)) for each in who
        ]
        for name, who in found.items()
    }


def _lines(stream: IO[bytes]) -> Iterator[str]:
    size, whole = 0, True
    while piece := stream.readline(_LONGEST_LINE):
        size += len(piece)
        if size > MAX_METADATA:
            cause = f"the file is longer than the limit of {MAX_METADATA // 2**20} MiB"
            raise TooLarge(METADATA, cause, "export the submissions again")
        if whole:
            yield piece.decode("utf-8-sig", "replace").rstrip()
        whole = piece.endswith(b"\n")


def _scalar(text: str) -> str:
    r"""
    >>> [_scalar(text) for text in ("'007'", r'"Zo\xEB"', "!binary |- Wm/Dqw==", "null")]
    ['007', 'Zoë', 'Zoë', '']
    """
    text = re.sub(r"^&\w+ *", "", text.strip())
    if text.startswith(("!binary", "!!binary")):
        with contextlib.suppress(ValueError):
            return base64.b64decode("".join(text.split()[2:])).decode("utf-8", "replace")
    if text[:1] == text[-1:] == "'":
        return text[1:-1].replace("''", "'")
    if text[:1] == text[-1:] == '"':
        return _ESCAPE.sub(lambda e: chr(int(e[0][2:], 16)) if e[0][2:] else e[0][1], text[1:-1])
    return "" if text in ("~", "null") else text
