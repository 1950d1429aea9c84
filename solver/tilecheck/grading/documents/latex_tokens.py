"""LaTeX source as a stream of tokens, with the student's own macros expanded."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tilecheck.grading.documents.document import refusal

MAX_EXPANSION = 200_000  # tokens that all the macros of a file may put in

VERBATIM = "\0"  # starts a token whose text is to be kept as it is

_TOKEN = re.compile(
    r"""\\begin\{(?P<kind>verbatim\*?|Verbatim|lstlisting|minted|alltt|comment)\}
        (?:\[[^\]\n]*\])?(?:\{\w+\})?(?P<block>.*?)(?:\\end\{(?P=kind)\}|\Z)
      | \\verb\*?(?P<fence>[^\w\s])(?P<inline>[^\n]{0,500}?)(?P=fence)
      | %[^\n]*\n?
      | \\[A-Za-z]+\*? | \\. | \#[1-9] | \$\$ | ---? | `` | '' | \n[ \t]*(?=\n) | [ \t]+ | .""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    text: str
    line: int


class Macro(NamedTuple):
    arguments: int
    default: list[Token] | None
    body: list[Token]


def tokens_of(source: str) -> Iterator[Token]:
    """A line end is "\\n", or "\\par" if a blank line follows it."""
    line = 1
    for found in _TOKEN.finditer(source):
        text = found[0]
        if found["kind"]:
            if found["kind"] != "comment":
                yield Token(f"{VERBATIM}\n{found['block']}", line)
        elif found["fence"]:
            yield Token(VERBATIM + found["inline"], line)
        elif text[0] == "\n":
            yield Token("\\par" if source[found.end() : found.end() + 1] == "\n" else "\n", line)
        elif text[0] == "%":  # it joins two lines only if it touches a word
            start = source.rfind("\n", 0, found.start()) + 1
            before = source[start : found.start()]
            if before.strip() and before[-1] in " \t.:":
                yield Token("\n", line)
        else:
            yield Token(" " if text[0] in " \t" else text, line)
        line += text.count("\n")


class Stream:
    def __init__(self, tokens: list[Token]) -> None:
        self.rest = tokens[::-1]
        self.macros: dict[str, Macro] = {}
        self.room = MAX_EXPANSION

    def peek(self) -> str:
        return self.rest[-1].text if self.rest else ""

    def push(self, tokens: list[Token]) -> None:
        self.room -= len(tokens) + 1
        if self.room < 0:
            raise refusal(
                f"has macros that do not end within the limit of {MAX_EXPANSION:,} tokens"
            )
        self.rest += reversed(tokens)

    def until(self, closing: str) -> list[Token]:
        """Take up to `closing`, outside any braces, and drop that."""
        taken: list[Token] = []
        depth = 0
        while self.rest and (depth or self.peek() != closing):
            taken.append(self.rest.pop())
            depth += {"{": 1, "}": -1}.get(taken[-1].text, 0)
        del self.rest[-1:]
        return taken

    def argument(self) -> list[Token]:
        while self.peek() in (" ", "\n"):
            self.rest.pop()
        if self.peek() in ("", "}"):
            return []
        first = self.rest.pop()
        return self.until("}") if first.text == "{" else [first]

    def option(self) -> list[Token] | None:
        if self.peek() != "[" or all(token.text != "]" for token in self.rest[-500:]):
            return None
        self.rest.pop()
        return self.until("]")

    def define(self, command: str) -> None:
        name = source_of(self.argument()).strip()
        if command == "\\def":
            count = 0
            while self.peek().startswith("#"):
                count += bool(self.rest.pop())
            self.macros[name] = Macro(count, None, self.argument())
        else:
            digit = source_of(self.option() or [])
            count = int(digit) if re.fullmatch("[0-9]", digit) else 0
            self.macros[name] = Macro(count, self.option(), self.argument())

    def expand(self, call: Token) -> None:
        count, default, body = self.macros[call.text]
        given = [] if default is None else [self.option() or default]
        given += [self.argument() for _ in range(count - len(given))]
        values = {f"#{number}": value for number, value in enumerate(given, 1)}
        for token in reversed(body):
            self.push(values.get(token.text, [Token(token.text, call.line)]))


def source_of(tokens: list[Token]) -> str:
    return "".join(token.text for token in tokens)
