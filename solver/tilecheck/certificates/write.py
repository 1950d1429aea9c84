"""Write a certificate: the same bytes on every run, and a line for each tile, class or case."""

import json
from collections.abc import Iterable

from tilecheck.board.cells import Placement
from tilecheck.certificates import AXES, FORMAT, STARTS, VERSION, Stored
from tilecheck.kernel import (
    Case,
    Cases,
    Crossings,
    Packing,
    Same,
    Step,
    Strategies,
    Tiling,
    Uncrossed,
)

_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def write_certificate(certificate: Stored, fault_free: bool = False) -> str:
    fields = [f'"format": "{FORMAT}"', f'"version": {VERSION}']
    if isinstance(certificate, Strategies):
        fields.append('"claim": "domineering"')
        strategies = certificate.vertical_first, certificate.horizontal_first
        for key, strategy in zip(STARTS, strategies, strict=True):
            moves = _block(map(json.dumps, strategy.moves), 2)
            fields.append(f'"{key}": {{"winner": "{strategy.winner}", "moves": {moves}}}')
    elif isinstance(certificate, Packing):
        fields += ['"claim": "packing"', f'"dominoes": {_tiles(certificate.placements)}']
        fields.append(f'"cover": {_compact(certificate.cover)}')
    elif isinstance(certificate, Tiling):
        claim = "fault-free" if fault_free else "tileable"
        fields += [f'"claim": "{claim}"', f'"tiling": {_tiles(certificate.placements)}']
        if certificate.kinds is not None:
            fields.append(f'"kinds": {_compact(certificate.kinds)}')
        if certificate.ranks is not None:
            fields.append(f'"ranks": {_compact(certificate.ranks)}')
    else:
        steps = _block(map(_step, certificate.steps), 2)
        claim = "fault-line" if fault_free else "untileable"
        fields += [f'"claim": "{claim}"', f'"steps": {steps}']
    return "{\n  " + ",\n  ".join(fields) + "\n}\n"


def _tiles(placements: tuple[Placement, ...]) -> str:
    # One call and one replacement, since a call for each tile takes seconds on large boards.
    return _block([_compact(placements)[1:-1].replace("]],", "]],\n    ")], 2)


def _block(items: Iterable[str], indent: int) -> str:
    outer, inner = "\n" + " " * indent, "\n" + " " * (indent + 2)
    body = ("," + inner).join(items)
    return f"[{inner}{body}{outer}]" if body else "[]"


def _step(step: Step) -> str:
    if isinstance(step, Same):
        return f'{{"rule": "same", "step": {step.step}}}'
    if isinstance(step, Uncrossed):
        return json.dumps({"rule": "uncrossed", "line": AXES[step.line[0]], "after": step.line[1]})
    if isinstance(step, Crossings):
        rows, columns = (
            _block((json.dumps({"after": after, "least": least}) for after, least in lines), 4)
            for lines in (step.rows, step.columns)
        )
        return f'{{"rule": "crossings", "{AXES[0]}": {rows}, "{AXES[1]}": {columns}}}'
    if isinstance(step, Cases):
        cases = _block(map(_case, step.cases), 4)
        return f'{{"rule": "cases", "cell": {_compact(step.cell)}, "cases": {cases}}}'
    fields = ['"rule": "weights"']
    if step.modulus is not None:
        fields.append(f'"modulus": {step.modulus}')
    classes = (f'{{"weight": {w}, "cells": {_compact(cells)}}}' for w, cells in step.classes)
    fields.append(f'"weights": {_block(classes, 4)}')
    if step.kinds:
        kinds = (f'{{"kind": {kind}, "weight": {weight}}}' for kind, weight in step.kinds)
        fields.append(f'"kind_weights": {_block(kinds, 4)}')
    return "{" + ", ".join(fields) + "}"


def _case(case: Case) -> str:
    kind = f', "kind": {case.kind}' if case.kind else ""
    return f'{{"tile": {_compact(case.placement)}{kind}, "then": {case.then}}}'
