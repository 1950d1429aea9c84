"""Strict JSON, in which every value can say on which line and column it stands."""

import contextlib
import json
import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NoReturn

from tilecheck.errors import TooLarge, Unreadable, listed, quote

MAX_DIGITS = 100

Path = tuple[str | int, ...]  # the keys and indexes that lead to a value

_SPACE = re.compile(r"[ \t\r\n]*")
_PUNCTUATION = re.compile(r"[ \t\r\n]*[,:]?[ \t\r\n]*")
_FLOAT = re.compile(r"[-+.\w]+")
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)


class _Object(dict[str, Any]):
    """Remembers a repeated key, where `json` would silently keep the last value."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        self.repeated: str | None = None
        for key, value in pairs:
            if key in self and self.repeated is None:
                self.repeated = key
            self[key] = value


class Document:
    """Parsed JSON, with methods that hand out a value only if it has the expected type."""

    def __init__(self, text: str, name: str) -> None:
        self.text = text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.name = name
        # One byte for each character, so that the offset found is an offset into `text`.
        digits = text.encode("ascii", "replace").translate(_DIGITS_TO_ZERO)
        if (offset := digits.find(b"0" * (MAX_DIGITS + 1))) >= 0:
            cause = f"a number has more than {MAX_DIGITS} digits"
            raise TooLarge(self._place(offset), cause, "use smaller numbers")
        try:
            self.root: object = json.loads(text, object_pairs_hook=_Object)
        except json.JSONDecodeError as error:
            raise Unreadable(self._place(error.pos), *_syntax_fault(text, error)) from None
        except RecursionError:
            raise self._too_deep() from None

    def _too_deep(self) -> TooLarge:
        cause = "the brackets are nested far deeper than in any certificate"
        return TooLarge(self.name, cause, 'list the steps side by side under "steps"')

    def refuse(self, path: Path, cause: str, mend: str, *, at_key: bool = False) -> NoReturn:
        try:
            place = self._place(self._offset(path, at_key))
        except RecursionError:  # finding the place parses again, from deeper in the stack
            raise self._too_deep() from None
        raise Unreadable(place, cause, mend)

    def choice(self, value: object, path: Path, key: str, choices: tuple[str, ...]) -> str:
        """The value of the key that decides which other keys an object may have."""
        if not isinstance(value, dict):
            mend = f"write {{...}} with a {quote(key)}"
            self.refuse(path, f"{show(value)} is not an object", mend)
        if value.get(key) not in choices:
            either = listed(map(quote, choices), "or")
            if key not in value:
                self.refuse(path, f"the key {quote(key)} is missing", f"add it, with {either}")
            self.refuse((*path, key), f"{show(value[key])} is not a {key}", f"write {either}")
        return str(value[key])

    def fields(
        self, value: object, path: Path, required: tuple[str, ...], optional: tuple[str, ...] = ()
    ) -> dict[str, Any]:
        """An object with all the `required` keys, and no others but the `optional` ones."""
        known = required + optional
        if not isinstance(value, _Object):
            self.refuse(
                path, f"{show(value)} is not an object", f"write {{...}} with {_keys(known)}"
            )
        if value.repeated is not None:
            cause = f"the key {quote(value.repeated)} is given twice"
            self.refuse((*path, value.repeated), cause, "keep one of the two", at_key=True)
        for key in value:
            if key not in known:
                close = get_close_matches(key.lower(), known, n=1)
                mend = f"write {quote(close[0])}" if close else f"use only the keys {_keys(known)}"
                cause = f"the key {quote(key)} does not belong here"
                self.refuse((*path, key), cause, mend, at_key=True)
        for key in required:
            if key not in value:
                self.refuse(path, f"the key {quote(key)} is missing", "add it to this object")
        return value

    def items(self, value: object, path: Path) -> Iterator[tuple[Any, Path]]:
        """The members of a list, each with its path."""
        if not isinstance(value, list):
            self.refuse(path, f"{show(value)} is not a list", "put the items between [ and ]")
        return ((item, (*path, index)) for index, item in enumerate(value))

    def integer(self, value: object, path: Path, what: str) -> int:
        if type(value) is not int:  # isinstance would let true pass as 1
            cause = f"{self._as_written(value, path)} is not an integer {what}"
            self.refuse(path, cause, f"write the {what} in digits alone, with no point or quotes")
        return value

    def _as_written(self, value: object, path: Path) -> str:
        """Python would show 1e0 as 1.0."""
        with contextlib.suppress(RecursionError):
            if isinstance(value, float) and (found := _FLOAT.match(self.text, self._offset(path))):
                return found[0]
        return show(value)

    def _place(self, offset: int) -> str:
        line = self.text.count("\n", 0, offset) + 1
        column = offset - self.text.rfind("\n", 0, offset)
        return f"{self.name}:{line}:{column}"

    def _offset(self, path: Path, at_key: bool = False) -> int:
        """Where the value at `path` starts. Only errors need this, so it reads the text again."""
        text, decoder = self.text, json.JSONDecoder()

        def skip(pattern: re.Pattern[str], at: int) -> int:
            match = pattern.match(text, at)
            return match.end() if match else at

        def take(at: int) -> tuple[object, int]:
            value, end = decoder.raw_decode(text, at)
            return value, skip(_PUNCTUATION, end)

        at = key_at = skip(_SPACE, 0)
        for part in path:
            at = skip(_SPACE, at + 1)
            if isinstance(part, int):
                for _ in range(part):
                    _, at = take(at)
                continue
            found = at
            while text[at] != "}":  # to the end, since of repeated keys the last is the one read
                key, start = take(at)
                if key == part:
                    key_at, found = at, start
                _, at = take(start)
            at = found
        return key_at if at_key else at


def _keys(keys: tuple[str, ...]) -> str:
    return ", ".join(map(quote, keys))


def show(value: object) -> str:
    """A JSON value, short enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return quote(value) if isinstance(value, str) else json.dumps(value)


def _syntax_fault(text: str, error: json.JSONDecodeError) -> tuple[str, str]:
    if not text.strip():
        return "the file is empty", "write a certificate with: tilecheck BOARD --certificate FILE"
    char = text[error.pos : error.pos + 1]
    if char and char in "“”„‘’'":
        return "this kind of quotation mark is not JSON", 'use straight double quotes: "'
    if text.startswith("```", error.pos):
        return "a Markdown code fence is not JSON", "delete the lines of backticks"
    if error.pos >= len(text.rstrip()):
        return "the JSON stops before its end", "copy the whole certificate, up to its last }"
    if not char.isascii() and not char.isprintable():
        return f"an invisible character, {quote(char)}, is not JSON", "type a plain space instead"
    if char.isalnum() and not text[: error.pos].strip() and "{" in text:
        return "this is not JSON, as words stand before the first {", "delete any title"
    return (
        f"this is not JSON ({error.msg.removesuffix(' at').lower()})",
        "look here for a stray or missing comma, bracket or quote; JSON has no comments",
    )
