"""Read a certificate. This settles only its form; the kernel decides what it proves."""

from typing import Any

from tilecheck.board.cells import Cell, Placement
from tilecheck.certificates import AXES, FORMAT, STARTS, VERSION, Stored
from tilecheck.certificates.document import Document, Path, show
from tilecheck.kernel import (
    Case,
    Cases,
    Crossings,
    Packing,
    Refutation,
    Same,
    Step,
    Strategies,
    Strategy,
    Tiling,
    Uncrossed,
    Weights,
)

MAX_BYTES = 512 * 2**20

_HEAD = ("format", "version", "claim")
_FAULT_CLAIMS = ("fault-free", "fault-line")
_CLAIMS = ("tileable", "untileable", "packing", *_FAULT_CLAIMS, "domineering")


def read_certificate(text: str, name: str) -> tuple[Stored, bool]:
    """The certificate, and whether its claim is about fault-free tilings."""
    doc = Document(text, name)
    root = doc.root
    if not isinstance(root, dict) or root.get("format") != FORMAT:
        doc.refuse(
            ("format",) if isinstance(root, dict) and "format" in root else (),
            f'this is not a certificate, which starts with {{"format": "{FORMAT}"',
            "write one with: tilecheck BOARD --certificate FILE",
        )
    if "version" in root and doc.integer(root["version"], ("version",), "version") != VERSION:
        doc.refuse(
            ("version",),
            f"the format's version is {root['version']}, and this tilecheck reads only {VERSION}",
            "upgrade tilecheck, or write the certificate again with this one",
        )
    claim = doc.choice(root, (), "claim", _CLAIMS)
    return _body(doc, root, claim), claim in _FAULT_CLAIMS


def _body(doc: Document, root: dict[str, Any], claim: str) -> Stored:
    if claim == "domineering":
        doc.fields(root, (), (*_HEAD, *STARTS))
        return Strategies(*(_strategy(doc, root[key], (key,)) for key in STARTS))
    if claim == "packing":
        doc.fields(root, (), (*_HEAD, "dominoes", "cover"))
        return Packing(_tiles(doc, root, "dominoes"), _cells(doc, root["cover"], ("cover",)))
    if claim in ("tileable", "fault-free"):
        doc.fields(root, (), (*_HEAD, "tiling"), ("kinds", "ranks"))
        tiling = _tiles(doc, root, "tiling")
        return Tiling(tiling, _numbers(doc, root, "kinds"), _numbers(doc, root, "ranks"))
    doc.fields(root, (), (*_HEAD, "steps"))
    rules = ("weights", "cases", "same", *("uncrossed", "crossings") * (claim == "fault-line"))
    steps = doc.items(root["steps"], ("steps",))
    return Refutation(tuple(_step(doc, *step, rules) for step in steps))


def _strategy(doc: Document, value: object, path: Path) -> Strategy:
    strategy = doc.fields(value, path, ("winner", "moves"))
    winner = doc.choice(strategy, path, "winner", ("V", "H"))
    for picture, at in doc.items(strategy["moves"], (*path, "moves")):
        if not isinstance(picture, str):
            doc.refuse(at, f"{show(picture)} is not a picture", 'write a move as in "#o./#o#"')
    return Strategy("V" if winner == "V" else "H", tuple(strategy["moves"]))


def _tiles(doc: Document, root: dict[str, Any], key: str) -> tuple[Placement, ...]:
    return tuple([_cells(doc, *tile) for tile in doc.items(root[key], (key,))])


def _numbers(doc: Document, root: dict[str, Any], key: str) -> tuple[int, ...] | None:
    if root.get(key) is None:
        return None
    what = key.removesuffix("s")
    return tuple([doc.integer(*item, what) for item in doc.items(root[key], (key,))])


def _cell(doc: Document, value: object, path: Path) -> Cell:
    if not isinstance(value, list) or len(value) != 2:
        doc.refuse(path, "this is not a cell", "write a cell as [row, column], such as [1, 2]")
    row, column = value
    if type(row) is int and type(column) is int:  # the usual case, without building two paths
        return row, column
    return (
        doc.integer(row, (*path, 0), "coordinate"),
        doc.integer(column, (*path, 1), "coordinate"),
    )


def _cells(doc: Document, value: object, path: Path) -> tuple[Cell, ...]:
    return tuple([_cell(doc, *item) for item in doc.items(value, path)])


def _step(doc: Document, value: object, path: Path, rules: tuple[str, ...]) -> Step:
    rule = doc.choice(value, path, "rule", rules)
    if rule == "uncrossed":
        step = doc.fields(value, path, ("rule", "line", "after"))
        axis = AXES.index(doc.choice(step, path, "line", AXES))
        return Uncrossed((axis, doc.integer(step["after"], (*path, "after"), "line")))
    if rule == "crossings":
        step = doc.fields(value, path, ("rule", *AXES))
        lines = (doc.items(step[axis], (*path, axis)) for axis in AXES)
        return Crossings(*(tuple(_crossing(doc, *item) for item in items) for items in lines))
    if rule == "weights":
        return _weights(doc, value, path)
    if rule == "same":
        step = doc.fields(value, path, ("rule", "step"))
        return Same(doc.integer(step["step"], (*path, "step"), "step number"))
    step = doc.fields(value, path, ("rule", "cell", "cases"))
    cases = tuple(_case(doc, *item) for item in doc.items(step["cases"], (*path, "cases")))
    return Cases(_cell(doc, step["cell"], (*path, "cell")), cases)


def _crossing(doc: Document, value: object, path: Path) -> tuple[int, int]:
    line = doc.fields(value, path, ("after", "least"))
    return (
        doc.integer(line["after"], (*path, "after"), "line"),
        doc.integer(line["least"], (*path, "least"), "number of dominoes"),
    )


def _case(doc: Document, value: object, path: Path) -> Case:
    case = doc.fields(value, path, ("tile", "then"), ("kind",))
    return Case(
        _cells(doc, case["tile"], (*path, "tile")),
        doc.integer(case["then"], (*path, "then"), "step number"),
        doc.integer(case.get("kind", 0), (*path, "kind"), "kind"),
    )


def _weights(doc: Document, value: object, path: Path) -> Weights:
    step = doc.fields(value, path, ("rule", "weights"), ("modulus", "kind_weights"))
    modulus = step.get("modulus")
    if modulus is not None:
        modulus = doc.integer(modulus, (*path, "modulus"), "modulus")
    classes = []
    for item, at in doc.items(step["weights"], (*path, "weights")):
        group = doc.fields(item, at, ("weight", "cells"))
        weight = doc.integer(group["weight"], (*at, "weight"), "weight")
        classes.append((weight, _cells(doc, group["cells"], (*at, "cells"))))
    kinds = []
    for item, at in doc.items(step.get("kind_weights", []), (*path, "kind_weights")):
        entry = doc.fields(item, at, ("kind", "weight"))
        kind = doc.integer(entry["kind"], (*at, "kind"), "kind")
        kinds.append((kind, doc.integer(entry["weight"], (*at, "weight"), "weight")))
    return Weights(tuple(classes), modulus, tuple(kinds))
