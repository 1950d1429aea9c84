"""The values that a page sends. They may come from an address that someone has edited."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from tilecheck.board.cells import Placement
from tilecheck.board.grid import checked_cell
from tilecheck.errors import Unreadable, quote

if TYPE_CHECKING:
    from tilecheck.api.assignments import Assignment

Answer = dict[str, Any]
Item = TypeVar("Item")

SECONDS = 10.0


@dataclass(frozen=True)
class Request:
    """`seconds` is the time for a verdict, and again for a count.

    `given` is the assignment that the server was started with. A null counts as a missing key.
    """

    data: Mapping[str, object]
    seconds: float = SECONDS
    given: Assignment | None = None

    def has(self, key: str) -> bool:
        return self.data.get(key) is not None

    def text(self, key: str, default: str | None = None) -> str:
        text = self._value(key, str, "text", default)
        return text.encode("utf-8", "replace").decode()  # JSON can hold half of a character

    def number(self, key: str, default: int | None = None) -> int:
        return self._value(key, int, "a whole number", default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self._value(key, bool, "true or false", default)

    def cells(self, key: str) -> Placement:
        return tuple(checked_cell(cell, key) for cell in self._value(key, list, "a list", []))

    def each(self, key: str, read: Callable[[Request, str], Item]) -> list[Item]:
        """
        >>> Request({"swaps": [3, 1]}).each("swaps", Request.number)
        [3, 1]
        """
        return [read(Request({key: item}), key) for item in self._value(key, list, "a list", [])]

    def part(self, key: str) -> Request:
        return Request(self._value(key, dict, "an object", None))

    def _value(self, key: str, kind: type[Item], words: str, default: Item | None) -> Item:
        value = self.data[key] if self.has(key) else default
        if type(value) is kind:  # isinstance would let True pass as 1
            return value
        cause = "this is missing" if value is None else f"{quote(json.dumps(value))} is not {words}"
        raise Unreadable(key, cause, "check that the address was copied whole, or start again")


def one_of(items: list[Item] | tuple[Item, ...], number: int, place: str) -> Item:
    if not 0 <= number < len(items):
        mend = "choose another, or start again"
        raise Unreadable(place, f"there is no number {number} here, counting from 0", mend)
    return items[number]
