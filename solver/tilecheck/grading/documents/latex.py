"""LaTeX as plain text. A command that is not known stays as it is, so nothing is dropped unseen."""

import re
import unicodedata

from tilecheck.grading.documents import latex_commands as known
from tilecheck.grading.documents.document import (
    MAX_DEPTH,
    Document,
    grouped,
    span,
    table_lines,
    too_deep,
    typeset,
)
from tilecheck.grading.documents.latex_tokens import VERBATIM, Stream, Token, source_of, tokens_of

_CELL, _ROW = "\x01", "\x02"  # stand for & and \\ until a grid is laid out
_PLACE = "\x03"  # on each side of a line number of the source
_BLOCK = "\x04"  # starts a grid, or text that is kept as it is
_OPENING = re.compile(r" *(?:#|\d+\. |[A-Z][a-z]+ )")
_GRID = re.compile(
    r"(?:\$\$?|\\\[)?\s?\\begin\{(array|tabular|[pbBvV]?matrix)\}"
    r"(?:(?!\\begin).)*?\\end\{\1\}(?:\s?(?:\$\$?|\\\]))?",
    re.DOTALL,
)


def read_latex(source: str) -> Document:
    r"""Lines keep the numbers that they have in the source, as far as the layout allows.

    >>> read_latex("% mine\n" r"So $30 \neq \textbf{32}$.").lines
    ('', 'So 30 ≠ 32.')
    """
    reader = _Reader(source)
    text = reader.read()
    return typeset(_placed(text), reader.unread)


def plain_formula(source: str) -> str:
    """A formula from inside a document of another kind. A grid gets lines of its own."""
    lines = [line for line in read_latex(source.replace("%", "\\%")).lines if line]
    return "\n".join(["", *lines, ""]) if len(lines) > 1 else "".join(lines)


def with_plain_grids(text: str) -> str:
    """Lay out the arrays in a file of Markdown, on as many lines as they took if that is enough."""

    def laid_out(found: re.Match[str]) -> str:
        grid = plain_formula(found[0]).strip("\n")
        before = text[found.start() - 1 : found.start()] not in ("", "\n") or found[0][0] == "\n"
        grid = "\n" * before + grid
        return grid + "\n" * (found[0].count("\n") - grid.count("\n"))

    return _GRID.sub(laid_out, text)


def _placed(text: str) -> list[str]:
    """Blank lines make up for lost ones, but never inside a sentence or a grid."""
    lines: list[str] = []
    for line in text.replace(_CELL, " ").replace(_ROW, "\n").split("\n"):
        parts = line.split(_PLACE)
        words = "".join(parts[::2]).replace(_BLOCK, "")
        if words.strip(" "):
            ended = not lines or lines[-1][-1:] in ("", ".", ":") or _OPENING.match(words)
            if len(parts) > 1 and (ended or _BLOCK in line):
                lines += [""] * (int(parts[1]) - 1 - len(lines))
            lines.append(re.sub("  +", " ", words).strip(" ").replace("\xa0", " ").rstrip())
        elif "\f" in line and lines and lines[-1]:
            lines.append("")
    return lines


class _Reader:
    def __init__(self, source: str) -> None:
        source = re.sub(f"[{VERBATIM}{_CELL}{_ROW}{_PLACE}{_BLOCK}]", "\ufffd", source)
        self.stream = Stream(list(tokens_of(source)))
        self.unread = ""
        self.depth = self.problems = self.grids = 0
        self.lists: list[int | None] = []  # the items so far, if they are numbered
        self.line = 0

    def read(self, environment: str = "") -> str:
        """Read to the end of the environment, or of the stream."""
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise too_deep()
        parts: list[str] = []
        while self.stream.rest:
            token = self.stream.rest.pop()
            if token.text == "\\end":
                name = source_of(self.stream.argument()).rstrip("*")
                if name == "document":
                    self.stream.rest.clear()
                if name == environment:
                    break
                parts.append("\n")
                del self.lists[len(self.lists) - (name in known.LISTS) :]
            elif token.text == "\\begin":
                name = source_of(self.stream.argument()).rstrip("*")
                if name == "document":  # what came before is the preamble
                    parts, self.unread = [], ""
                parts.append(self._environment(name, token))
            elif text := self._token(token):
                fresh = token.line > self.line and text.strip() and not self.grids
                parts.append(self._place(token, text) if fresh else text)
        self.depth -= 1
        return "".join(parts)

    def _place(self, token: Token, text: str) -> str:
        self.line = token.line
        words = text.lstrip("\n")
        return f"{text.removesuffix(words)}{_PLACE}{token.line}{_PLACE}{words}"

    def _text(self, tokens: list[Token] | None) -> str:
        outer, self.stream.rest = self.stream.rest, (tokens or [])[::-1]
        self.grids += 1
        text = self.read()
        self.grids -= 1
        self.stream.rest = outer
        return " ".join(text.replace(_ROW, " ").replace(_CELL, " ").split())

    def _token(self, token: Token) -> str:
        text, stream = token.text, self.stream
        if text in stream.macros:
            stream.expand(token)
            return ""
        if text in known.SIGNS:
            return known.SIGNS[text]
        if text[0] == VERBATIM:
            block = text[1:].replace(" ", "\xa0")
            if block.startswith("\n"):
                rows = block.strip("\n").replace("\n\n", "\n\f\n")
                return f"\n{_BLOCK}{self._place(Token('', token.line + 1), rows)}\n"
            return block
        if text in ("^", "_"):
            return text + grouped(self._text(stream.argument()))
        if text == "&":
            return _CELL
        return self._command(text.rstrip("*"), token) if text[0] == "\\" else text

    def _command(self, name: str, token: Token) -> str:
        stream = self.stream
        if name in known.DEFINITIONS:
            stream.define(name)
        elif name in known.SILENT or name in known.UNREAD:
            self.unread = known.UNREAD.get(name, self.unread)
            for _ in range(known.SILENT.get(name, 1)):
                stream.option()
                stream.argument()
            if name in ("\\left", "\\right") and stream.peek() == ".":
                stream.rest.pop()
        elif name == "\\iffalse":
            stream.until("\\fi")
        elif name in known.BREAKS:
            if name == "\\\\":
                stream.option()
            return _ROW
        else:
            return self._words(name, token)
        return ""

    def _words(self, name: str, token: Token) -> str:
        """A command that puts in text."""
        stream = self.stream

        def argument() -> str:
            return self._text(stream.argument())

        if name == "\\par":
            return "\n\f\n"
        if name in known.FRACTIONS:
            return f"{grouped(argument())}/{grouped(argument())}"
        if name == "\\pmod":
            return f" (mod {argument()})"
        if name == "\\not":
            return unicodedata.normalize("NFC", argument() + "\u0338")
        if name in known.ACCENTS:
            return unicodedata.normalize("NFC", argument() + known.ACCENTS[name])
        if name in known.HEADINGS:
            stream.option()
            return f"\n{'#' * known.HEADINGS[name]} {argument()}\n"
        if name == "\\paragraph":
            return f"\n{argument()} "
        if name == "\\multicolumn":
            across, _, text = span(argument()), stream.argument(), argument()
            return _CELL.join([text] * across) if len(text) < 20 else text
        if name == "\\item":
            return self._item()
        if name[1:] in known.PROBLEMS:
            points = stream.option() if name == "\\question" else None
            return self._problem(None if points else stream.option())
        # Braces vanish, so keep an unknown command apart from its argument.
        return token.text + " " * (stream.peek() == "{")

    def _item(self) -> str:
        label = self.stream.option()
        indent = "\xa0\xa0" * max(len(self.lists) - 1, 0)
        if label is not None:
            return f"\n{indent}{self._text(label)} "
        if not self.lists or self.lists[-1] is None:
            return f"\n{indent}"
        self.lists[-1] += 1
        return f"\n{indent}{self.lists[-1]}. "

    def _problem(self, label: list[Token] | None) -> str:
        """Its label may be a number, a title or neither. With no number, problems count from 1."""
        text = self._text(self.stream.argument() if self.stream.peek() == "{" else label)
        numbered = re.match(r"(?i)(?:question |problem |exercise )?(\d\w*)$", text)
        self.problems += 1
        if numbered:
            return f"\nQuestion {numbered[1]}\n"
        return f"\nQuestion {self.problems}{': ' * bool(text)}{text}\n"

    def _environment(self, name: str, token: Token) -> str:
        label = self.stream.option() if name not in known.GRIDS or known.GRIDS[name] else None
        for _ in range(known.GRIDS.get(name, known.BOXES.get(name, 0))):
            self.stream.argument()
        if name in known.PICTURES:
            self.read(name)
            self.unread = "a picture"
        elif name in known.GRIDS:
            self.grids += 1
            rows = self.read(name).replace("\n", " ").split(_ROW)
            self.grids -= 1
            cells = [[cell.strip() for cell in row.split(_CELL)] for row in rows if row.strip()]
            grid = "\n".join(table_lines(cells))
            return grid if self.grids else f"\n{_BLOCK}{self._place(token, grid)}\n"
        elif name in known.PROBLEMS:
            return self._place(token, self._problem(label))
        elif name in known.LISTS:
            self.lists.append(0 if name == "enumerate" else None)
        elif name in known.CLAIMS:
            return "\nClaim:\xa0"
        elif name in ("proof", "solution") and label:
            return f"\n{self._text(label)}\n"
        return "\n"
