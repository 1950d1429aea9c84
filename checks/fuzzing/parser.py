"""What the fuzzer needs to know of a parser."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
NAME = "input"  # what messages call the file


class Sample(NamedTuple):
    """`setting` is what comes with the text and is never damaged, such as a proof's question."""

    text: str
    setting: str = ""


class Wrong(Exception):
    """A result or a message that breaks one of tilecheck's promises."""


@dataclass(frozen=True)
class Parser:
    """`read` takes a file and a setting, and returns a few words on the kind of result.

    `sources` are patterns for the parser's files in the package, whose strings are words worth
    trying. `reshape` damages a text but keeps to its syntax, and is given another to borrow from.
    An input that takes more than `patience` seconds of processor time is a hang.
    """

    samples: Callable[[], Sequence[Sample]]
    read: Callable[[bytes, str], str]
    sources: tuple[str, ...]
    reshape: Callable[[Random, str, str], str] | None = None
    patience: float = 3.0


def texts(*patterns: str) -> list[str]:
    """The files of the checkout that match."""
    return [path.read_text("utf-8") for each in patterns for path in sorted(ROOT.glob(each))]
