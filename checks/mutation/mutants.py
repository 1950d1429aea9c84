"""The mutants of a file, each with a name that lasts when other lines change."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from checks.mutation.changes import changes

_TYPES = ("annotation", "returns")
_INERT_KEYWORDS = ("strict", "repr", "maxsize")  # of zip, field and lru_cache
_QUOTED = 60  # characters of source in a name


class Site(NamedTuple):
    """Where a node is."""

    parent: ast.AST
    field: str
    at: int | None  # in a list
    scope: tuple[str, ...]
    function: ast.FunctionDef | None  # the outermost one that has the node in its body
    lines: range  # one of these runs whenever the node does

    def put(self, node: ast.AST) -> None:
        if self.at is None:
            setattr(self.parent, self.field, node)
        else:
            getattr(self.parent, self.field)[self.at] = node


@dataclass(frozen=True)
class Mutant:
    name: str
    path: Path
    tree: ast.Module
    site: Site
    old: ast.AST
    new: ast.AST

    def compiled(self) -> CodeType:
        """The whole file with this one change. Every line keeps its number."""
        self.site.put(ast.fix_missing_locations(ast.copy_location(self.new, self.old)))
        try:
            return compile(self.tree, self.path, "exec", dont_inherit=True)
        finally:
            self.site.put(self.old)


def mutants_of(path: Path) -> list[Mutant]:
    source = path.read_text(encoding="utf-8")
    tree, lines = ast.parse(source), source.encode().splitlines(keepends=True)
    found, seen = [], Counter[str]()
    for node, site in _sites(tree, (), None, range(0)):
        made = list(changes(node, site.parent, site.field))
        if isinstance(node, ast.Assign) and site.function and _overwrites(node, site.function):
            made.append(("drop", ast.Pass()))
        for words, new in made:
            small = isinstance(node, ast.Constant | ast.Name) and site.field not in ("test", "iter")
            quote = _quote(site.parent if small and hasattr(site.parent, "lineno") else node, lines)
            name = f"{'.'.join(site.scope) or 'top'}: `{quote}` {words}"
            seen[name] += 1
            name += f" ({seen[name]})" * (seen[name] > 1)
            found.append(Mutant(name, path, tree, site, node, new))
    return found


def _sites(
    parent: ast.AST, scope: tuple[str, ...], function: ast.FunctionDef | None, lines: range
) -> Iterator[tuple[ast.AST, Site]]:
    if isinstance(parent, ast.FunctionDef | ast.ClassDef):
        scope += (parent.name,)
    for field, value in ast.iter_fields(parent):
        inside = function
        if isinstance(parent, ast.FunctionDef) and field == "body":
            inside = function or parent
        for at, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST) and not _is_inert(node, parent, field):
                span = _head(node) if isinstance(node, ast.stmt) else lines
                yield node, Site(parent, field, at, scope, inside, span)
                yield from _sites(node, scope, inside, span)


def _is_inert(node: ast.AST, parent: ast.AST, field: str) -> bool:
    """Types, docstrings and the wording of messages decide nothing."""
    return (
        field in _TYPES
        or isinstance(parent, ast.Raise | ast.JoinedStr)
        or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        or (isinstance(node, ast.keyword) and node.arg in _INERT_KEYWORDS)
        or (isinstance(parent, ast.Module) and _is_alias(node))
    )


def _is_alias(node: ast.AST) -> bool:
    """Such as `Step = Weights | Cases`, or `__all__`."""
    name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
    return name == "__all__" or (name[:1].isupper() and not name.isupper())


def _head(statement: ast.stmt) -> range:
    """Its lines, without those of the statements inside it."""
    body = getattr(statement, "body", None)
    last = body[0].lineno - 1 if body else statement.end_lineno or 0
    return range(statement.lineno, max(last, statement.lineno) + 1)


def _overwrites(assignment: ast.Assign, function: ast.FunctionDef) -> bool:
    """To drop the only assignment to a name would just raise NameError."""
    target = assignment.targets[0]
    if not isinstance(target, ast.Name):
        return any(isinstance(part, ast.Attribute | ast.Subscript) for part in ast.walk(target))
    return any(
        node.lineno < target.lineno
        for node in ast.walk(function)
        if (isinstance(node, ast.Name) and node.id == target.id)
        or (isinstance(node, ast.arg) and node.arg == target.id)
    )


def _quote(node: Any, lines: list[bytes]) -> str:
    own = lines[node.lineno - 1 : node.end_lineno]
    own[-1] = own[-1][: node.end_col_offset]
    text = " ".join(b"".join(own)[node.col_offset :].decode().split())
    return text if len(text) <= _QUOTED else f"{text[: _QUOTED - 23]}...{text[-20:]}"
