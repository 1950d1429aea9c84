"""The small faults that can be put into one node of a syntax tree."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

Change = tuple[str, ast.AST]  # what is done, in words, and the node to use instead
Node = TypeVar("Node", bound=ast.AST)

# Each operator, with its sign and the signs that may take its place.
_SLIPS: dict[type[ast.AST], tuple[str, ...]] = {
    ast.Lt: ("<", "<=", ">="),
    ast.LtE: ("<=", "<", ">"),
    ast.Gt: (">", ">=", "<="),
    ast.GtE: (">=", ">", "<"),
    ast.Eq: ("==", "!=", "<=", ">="),
    ast.NotEq: ("!=", "==", "<", ">"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+", "//"),
    ast.FloorDiv: ("//", "*", "%"),
    ast.Mod: ("%", "//"),
    ast.Pow: ("**", "*"),
    ast.BitAnd: ("&", "|"),
    ast.BitOr: ("|", "&"),
    ast.BitXor: ("^", "|", "&"),
    ast.LShift: ("<<", ">>"),
    ast.RShift: (">>", "<<"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
}
_OPERATORS = {signs[0]: operator for operator, signs in _SLIPS.items()}
_PAIRS = [("min", "max"), ("all", "any"), ("all_of", "some_of")]
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_DROPPED = (ast.Expr, ast.Raise, ast.AugAssign, ast.Return, ast.Continue, ast.Break, ast.Delete)


def changes(node: ast.AST, parent: ast.AST, field: str) -> Iterator[Change]:
    """For the node that is in this field of its parent. Neither is altered."""
    yield from _operators(node)
    yield from _omissions(node)
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield f"{node.value} to {not node.value}", ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        for near in (node.value + 1, node.value - 1):
            yield f"{node.value} to {near}", ast.Constant(near)
    elif isinstance(node, ast.Name) and node.id in _OPPOSITES:
        yield f"{node.id} to {_OPPOSITES[node.id]}", _but(node, id=_OPPOSITES[node.id])
    if field in ("test", "ifs"):
        yield "never", ast.Constant(False)
        if not isinstance(parent, ast.While):
            yield "always", ast.Constant(True)
    elif field == "iter" and isinstance(node, ast.expr):
        items = ast.List([ast.Starred(node, ast.Load())], ast.Load())
        yield "skip the first", ast.Subscript(items, ast.Slice(ast.Constant(1)), ast.Load())
        yield "skip the last", ast.Subscript(items, ast.Slice(None, ast.Constant(-1)), ast.Load())


def _operators(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.Compare):
        for at, operator in enumerate(node.ops):
            for words, other in _slips(operator):
                yield words, _but(node, ops=[*node.ops[:at], other, *node.ops[at + 1 :]])
    elif isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        for words, other in _slips(node.op):
            yield words, _but(node, op=other)


def _slips(operator: ast.AST) -> Iterator[Change]:
    sign, *others = _SLIPS.get(type(operator), ("",))
    for other in others:
        yield f"{sign} to {other}", _OPERATORS[other]()


def _omissions(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, _DROPPED):
        yield "drop", ast.Pass()
    elif isinstance(node, ast.UnaryOp):
        yield "drop the negation", node.operand
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd | ast.BitOr):
        yield "drop the left", node.right
        yield "drop the right", node.left
    elif isinstance(node, ast.BoolOp):
        for at in range(len(node.values)):
            rest = node.values[:at] + node.values[at + 1 :]
            yield f"drop part {at + 1}", _but(node, values=rest) if rest[1:] else rest[0]
    elif isinstance(node, ast.List | ast.Set) and _is_read(node):
        for at in range(len(node.elts)):
            yield f"drop item {at + 1}", _but(node, elts=node.elts[:at] + node.elts[at + 1 :])
    elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == "abs":
        yield "drop abs", node.args[0]


def _is_read(node: ast.AST) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store)


def _but(node: Node, **fields: Any) -> Node:
    other = copy(node)
    vars(other).update(fields)
    return other
