"""TOML as tables that know the line of each key, and its syntax errors in a teacher's words."""

import re
import sys
from collections.abc import Iterator
from typing import Any

from tilecheck.errors import Unreadable, quote

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Path = tuple[str | int, ...]

_TOKEN = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*"{3,5}'
    r"|'''.*?'{3,5}"
    r'|"(?:[^"\\]|\\.)*"'
    r"|'[^']*'|#[^\n]*|[][{}\n=]",
    re.DOTALL,
)
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", re.DOTALL)
_CURLY = "“”„‘’«»"


class Document:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.files: list[str] = []  # that its values have named so far
        self.text = re.sub("(?<!\r)\r*\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
        try:
            self.data: dict[str, Any] = tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            raise self._explained(str(error)) from None
        except (RecursionError, ValueError):
            cause = "a value is nested too deeply, or a number has thousands of digits"
            raise Unreadable(name, cause, "check that it is the right file") from None
        self._statements: dict[Path, tuple[int, str]] = {}
        self._locate()

    def statement(self, path: Path) -> tuple[int, str]:
        """The line and the text that set this key, or else the table around it. 0 if none did."""
        while path and path not in self._statements:
            path = path[:-1]
        return self._statements.get(path, (0, ""))

    def place(self, path: Path) -> str:
        line, _ = self.statement(path)
        return f"{self.name}:{line}" if line else self.name

    def _locate(self) -> None:
        """tomllib keeps no positions, so cut the text into statements and let it read each key."""
        table: Path = ()
        lengths: dict[Path, int] = {}  # of the arrays of tables so far
        for line, key, text in _statements(self.text):
            if key:
                path = table + _keys(f"{key} = 0")
            else:
                path = ()
                for part in _keys(text):
                    path += (lengths[path] - 1, part) if path in lengths else (part,)
                if text.startswith("[["):
                    lengths[path] = lengths.get(path, 0) + 1
                    path += (lengths[path] - 1,)
                table = path
            for length in range(1, len(path) + 1):
                self._statements.setdefault(path[:length], (line, text))

    def _explained(self, message: str) -> Unreadable:
        lines = self.text.split("\n")
        match = _POSITION.fullmatch(message)
        what = match[1] if match else message
        if match and match[2]:
            number, column = int(match[2]), int(match[3])
        elif opened := _left_open(self.text):
            number, mark = opened
            closer = mark.replace("[", "]")
            cause = f"the {mark} on this line is never closed"
            return Unreadable(f"{self.name}:{number}", cause, f"end the value with {closer}")
        else:
            number, column = len(lines), len(lines[-1]) + 1
        line = lines[number - 1]
        return Unreadable(f"{self.name}:{number}:{column}", *_advice(what, line, column))


def _statements(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, key and text of each statement in valid TOML. A table's heading has no key."""
    line, start, depth, key = 1, 0, 0, ""
    for token in _TOKEN.finditer(text + "\n"):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if token[0] == "=" and not depth:
            key = text[start : token.start()]
        elif token[0] == "\n" and not depth:
            whole = text[start : token.start()].strip()
            if key or whole.startswith("["):
                yield line, key, whole
            line, start, key = line + whole.count("\n") + 1, token.end(), ""


def _keys(statement: str) -> Path:
    path: Path = ()
    inner = tomllib.loads(statement)
    while isinstance(inner, dict) and inner:
        ((key, inner),) = inner.items()
        path += (key,)
    return path


def _left_open(text: str) -> tuple[int, str] | None:
    for mark in ('"""', "'''"):
        if text.count(mark) % 2:
            return text.count("\n", 0, text.rfind(mark)) + 1, mark
    lists = list(re.finditer(r"=[ \t]*\[", text))
    if lists and "]" not in text[lists[-1].end() :]:
        return text.count("\n", 0, lists[-1].start()) + 1, "["
    return None


def _advice(what: str, line: str, column: int) -> tuple[str, str]:
    """The cause and the mend. `what` is tomllib's own message."""
    here = line[column - 1 : column]
    key, equals, value = (part.strip() for part in line.partition("="))
    if what.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        mend = "delete one of the two, or start each question with [[question]]"
        return f"{quote(key)} is given twice", mend
    if "\\" in line[:column] and re.search("(?i)escape|hex", what):
        mend = "put the value in 'single quotes', where a backslash is only a backslash"
        return 'a backslash between "double quotes" starts an escape', mend
    unclosed = line.count('"') % 2 == 1
    if curly := next((c for c in (line[::-1] if unclosed else here) if c in _CURLY), None):
        mend = 'type straight quotes ("), in an editor for plain text'
        return f"{curly} is a word processor's quotation mark", mend
    if here and not here.isprintable():
        return f"{quote(here)} is an invisible character", "delete it, or type a plain space"
    if not equals:
        if re.fullmatch(r"\w+\s*:.*", key):
            name, _, rest = key.partition(":")
            return "a colon follows the key", f'write {name} = "{rest.strip().strip(chr(34))[:40]}"'
        mend = 'write key = "value" or [[question]]; start a comment with #, and put several lines '
        return f"{quote(key)} is not a setting", mend + 'between """ and """'
    if unclosed:
        return "the quotes are not closed on this line", 'add a ", or use """ for several lines'
    if what.startswith(("Invalid value", "Expected newline", "Unclosed array")):
        if value.startswith("["):
            return "the list cannot be read", f'write it as {key} = ["one", "another"]'
        if re.fullmatch(r"[0-9]*,[0-9]+|\.[0-9]+", value):
            return f"{value} is not a number here", f"write {float(value.replace(',', '.'))}"
        if not value.startswith(('"', "'")):
            return "the value is not in quotes", f'write {key} = "{value[:40] or "..."}"'
        return "more follows the closing quote", f"put one setting on a line, as {key} = '...'"
    return f"this is not TOML ({what[:1].lower()}{what[1:]})", 'write it as key = "value"'
