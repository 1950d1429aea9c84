"""Take values of the right type from a table, or refuse with the line and a suggestion."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

from tilecheck.errors import TooLarge, Unreadable, listed, quote
from tilecheck.grading.assignments.document import Document, Path

Choice = TypeVar("Choice", bound=str)

# What people write, where the spelling is no clue to what they mean.
_MEANT = {
    "marks": "points",
    "score": "points",
    "weight": "points",
    "prompt": "text",
    "description": "text",
    "name": "title",
    "label": "id",
    "region": "board",
    "holes": "remove",
    "pieces": "tiles",
    "type": "answer",
    "kind": "answer",
    "method": "require",
    "methods": "allow",
    "drawing": "tiling",
    "problem": "question",
    "impossible": "untileable",
    "possible": "tileable",
    "nottileable": "untileable",
    "parity": "colouring",
    "chessboard": "colouring",
    "hall": "neighbours",
    "number": "count",
}
_ESCAPED = {"\b": "b", "\t": "t", "\f": "f", "\r": "r"}


def suggestion(word: str, known: Sequence[str]) -> str:
    """
    >>> suggestion("Marks", ["points", "text"]), suggestion("x", ["points", "text"])
    ('did you mean "points"?', 'choose from points and text')
    """
    plain = re.sub(r"[\s_-]", "", word[:100].lower())
    close = [_MEANT[plain]] if _MEANT.get(plain) in known else get_close_matches(plain, known, 1)
    return f'did you mean "{close[0]}"?' if close else f"choose from {listed(known, 'and')}"


def described(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    if isinstance(value, int | float):
        return str(value).lower()
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return "a date or a time"


@dataclass(frozen=True)
class Table:
    document: Document
    path: Path
    data: Mapping[str, Any]

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def place(self, key: str = "") -> str:
        return self.document.place((*self.path, key))

    def refuse(self, key: str, cause: str, mend: str) -> NoReturn:
        raise Unreadable(self.place(key), cause, mend)

    def refuse_type(self, key: str, wanted: str, example: str, value: object = None) -> NoReturn:
        found = described(self.data[key] if value is None else value)
        self.refuse(key, f"{key} takes {wanted}, not {found}", f"write, say, {key} = {example}")

    @contextmanager
    def blaming(self, key: str) -> Iterator[None]:
        """Move the refusal of a reader that was made for the command line to this key's line."""
        try:
            yield
        except Unreadable as error:
            place = error.place if error.place.startswith(self.document.name + ":") else None
            named = place is None and not error.place.startswith("--")
            cause = f"{error.place}: {error.cause}" if named else error.cause
            mend = re.sub(r"--cell(?= [^a-z])", "cell =", error.mend)
            mend = mend.replace("--cell", "the key cell")
            raise type(error)(place or self.place(key), cause, mend) from None

    def check_keys(self, known: Sequence[str], elsewhere: Mapping[str, str]) -> None:
        """`elsewhere` says where the keys of other tables belong."""
        for key in self.data:
            if key in elsewhere and key not in known:
                self.refuse(key, f"{key} does not belong in this table", elsewhere[key])
            if key not in known:
                self.refuse(key, f"{quote(key)} is not a key", suggestion(key, known))

    def inner(self, key: str, example: str) -> "Table":
        if not isinstance(value := self.data.get(key, {}), dict):
            self.refuse_type(key, "a table", example)
        return Table(self.document, (*self.path, key), value)

    def text(self, key: str, example: str, most: float = math.inf) -> str:
        if not isinstance(value := self.data.get(key, ""), str):
            self.refuse_type(key, "text in quotes", example)
        if len(value) > most:
            cause = f"the {key} has {len(value):,} characters, and the limit is {most:,}"
            raise TooLarge(self.place(key), cause, "shorten it")
        _, written = self.document.statement((*self.path, key))
        for char, letter in _ESCAPED.items():  # as in "$2 \times 3$" or "boards\first.txt"
            if char in value and (word := re.search(rf"(?<!\\)\\{letter}[a-z]{{2,}}", written)):
                cause = f'between "double quotes", {word[0][:20]} starts with a control character'
                self.refuse(key, cause, "put the value in 'single quotes'")
        return value

    def label(self, key: str, example: str) -> str:
        """Text, or a whole number that stands for its digits."""
        value = self.data.get(key)
        if type(value) is int and abs(value) <= 10**18:
            return str(value)
        return self.text(key, example)

    def texts(self, key: str, example: str) -> list[str]:
        """A list, or one piece of text that stands for a list of one."""
        value = self.data.get(key, [])
        items = value if isinstance(value, list) else [value]
        for item in items:
            if not isinstance(item, str):
                self.refuse_type(key, "text in quotes, or a list of that", example, item)
        return items

    def number(self, key: str, default: float, most: float) -> float:
        value = self.data.get(key, default)
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.refuse_type(key, "a number without quotes", f"{default:g}")
        if not 0 <= value <= most:  # written so that NaN fails too
            self.refuse_type(key, f"a number from 0 to {most:,}", f"{default:g}")
        return value if isinstance(value, int) else math.fabs(value)  # -0.0 would be printed

    def choice(self, key: str, choices: Sequence[Choice]) -> Choice:
        """The first is the default."""
        if key not in self:
            return choices[0]
        return self.chosen(key, self.text(key, f'"{choices[0]}"'), choices)

    def chosen(self, key: str, word: str, choices: Sequence[Choice]) -> Choice:
        found = next((choice for choice in choices if choice == word.strip().lower()), None)
        if found is None:
            self.refuse(key, f"{quote(word)} is not a choice for {key}", suggestion(word, choices))
        return found
