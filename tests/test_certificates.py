"""Certificates as files: the form, the schema, and what `verify` says."""

import copy
import json
import random
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

import oracle
from test_kernel import ACCEPTED
from tilecheck import Board, Rejected, Unreadable, read_board, solve, verify
from tilecheck.certificates.read import read_certificate
from tilecheck.certificates.write import write_certificate
from tilecheck.kernel import Case, Cases, Refutation

SPEC = Path(__file__).parents[1] / "spec"
SCHEMA = jsonschema.Draft202012Validator(json.loads((SPEC / "certificate.schema.json").read_text()))
HEAD = '{"format": "tilecheck-certificate", "version": 1,\n'
YES = HEAD + '"claim": "tileable",\n"tiling": [[[1,1],[1,2]]],\n"ranks": [0]}'
NO = HEAD + '"claim": "untileable",\n"steps": [{"rule": "weights", "modulus": 2,\n'
NO += '"weights": [{"weight": 1, "cells": [[1,1]]}]}]}'


@pytest.mark.parametrize("certificate", [certificate for _, certificate, _ in ACCEPTED])
def test_writing_then_reading_changes_nothing(certificate):
    text = write_certificate(certificate)
    assert read_certificate(text, "test") == (certificate, False)
    assert SCHEMA.is_valid(json.loads(text))


def test_the_examples_in_the_specification_hold():
    page = (SPEC / "certificate.md").read_text(encoding="utf-8")
    examples = re.findall(r"board `(.*?)` over `(.*?)`:\n\n```json\n(.*?)```", page, re.DOTALL)
    verdicts = [verify(read_board(f"{a}\n{b}"), text).verdict for a, b, text in examples]
    assert verdicts == ["tileable", "untileable", "fault-line", "packing", "domineering"]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (YES.replace("[1,2]", "[1,2.0]"), "3:22", "2.0 is not an integer coordinate"),
        (YES.replace("[1,2]", "[true,2]"), "3:20", "true is not an integer coordinate"),
        (YES.replace("[1,2]", '[1,"2"]'), "3:22", '"2" is not an integer coordinate'),
        (YES.replace("[1,2]", "[1,2,3]"), "3:19", "not a cell"),
        (YES.replace("[0]", "[NaN]"), "4:11", "NaN is not an integer rank"),
        (YES.replace("[0]", "0"), "4:10", "0 is not a list"),
        (YES.replace("[0]", "[" + "9" * 5000 + "]"), "4:11", "more than 100 digits"),
        (YES.replace('"ranks"', '"rank"'), "4:1", '"rank" does not belong'),
        (YES.replace('"ranks"', '"steps"'), "4:1", '"steps" does not belong'),
        (YES.replace('"ranks"', '"tiling"'), "4:1", '"tiling" is given twice'),
        (YES.replace('"version": 1', '"version": 2'), "1:48", "version is 2"),
        (YES.replace('"version": 1', '"version": true'), "1:48", "not an integer version"),
        (YES.replace('"version": 1,', ""), "1:1", '"version" is missing'),
        (YES.replace('"tileable"', '"maybe"'), "2:10", '"maybe" is not a claim'),
        (YES.replace('"claim"', "“claim”"), "2:1", "quotation mark"),
        (YES.replace("\n", "\r").replace("[0]", "0"), "4:10", "not a list"),
        (YES.replace("-certificate", ""), "1:12", "not a certificate"),
        (YES[:-1], "4:13", "stops before its end"),
        (YES + "x", "4:14", "not JSON"),
        ('{"verdict": "tileable"}', "1:1", "not a certificate"),
        ("[]", "1:1", "not a certificate"),
        ("", "1:1", "empty"),
        (NO.replace('"weight": 1', '"weight": -Infinity'), "4:24", "not an integer weight"),
        (NO.replace('"weight": 1', '"weight": 1, "weight": 1'), "4:27", "given twice"),
        (NO.replace('"modulus": 2', '"modulus": 2e0'), "3:42", "2e0 is not an integer modulus"),
        (NO.replace('"rule": "weights"', '"rule": "trust me"'), "3:20", "not a rule"),
        (NO.replace('"rule": "weights"', '"rule": "cases"'), "3:29", '"modulus" does not belong'),
        (HEAD + '"claim": "untileable"}', "1:1", '"steps" is missing'),
        (HEAD + '"claim": "untileable", "steps": [null]}', "2:34", "null is not an object"),
    ],
    ids=lambda value: value[-30:],
)
def test_malformed_certificates_are_located(text, place, cause):
    with pytest.raises(Unreadable) as error:
        read_certificate(text, "proof.json")
    assert error.value.place == f"proof.json:{place}"
    assert cause in error.value.cause


def test_deep_brackets_are_refused():
    with pytest.raises(Unreadable, match="nested"):
        read_certificate("[" * 200_000, "proof.json")
    for depth in range(sys.getrecursionlimit() - 150, sys.getrecursionlimit()):
        with pytest.raises(Unreadable):  # at some depth parsing succeeds and locating overflows
            verify("1x2", YES.replace("[1,1]", "[" * depth + "]" * depth).encode())


def test_a_case_tree_far_deeper_than_the_stack():
    depth = 20 * sys.getrecursionlimit()
    forced = [Cases((1, c), (Case(((1, c), (1, c + 1)), c // 2 + 1),)) for c in range(1, depth, 2)]
    text = write_certificate(Refutation((*forced, Cases((1, depth + 1)))))
    assert verify(f"1x{depth + 1}", text).verdict == "untileable"
    with pytest.raises(Rejected, match=rf"\(1,{depth + 1}\) can be covered"):
        verify(f"1x{depth + 2}", text)


def mutate(document, chooser):
    """Change, drop or repeat one value somewhere."""
    spots, todo = [], [document]
    for node in todo:
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            spots.append((node, key))
            if isinstance(node[key], list | dict):
                todo.append(node[key])
    node, key = chooser.choice(spots)
    move = chooser.random()
    if move < 0.2:
        del node[key]
    elif move < 0.3 and isinstance(node, list):
        node.append(copy.deepcopy(node[key]))
    else:
        node[key] = chooser.choice([-1, 0, 1, 2, 3, 4, None, True, 0.5, "cases", [], {}])


@pytest.mark.parametrize(
    "picture", ["###/###", "###", "#.##.#", ".##/###/##./.#.", ".#..#./######"]
)
def test_the_reader_follows_the_schema_and_damage_is_caught(picture):
    cells, chooser, outcomes = oracle.cells_of(picture), random.Random(picture), set()
    report = solve(Board(cells))
    for _ in range(300):
        document = json.loads(report.certificate())
        mutate(document, chooser)
        try:
            outcome = verify(Board(cells), json.dumps(document)).verdict
        except (Rejected, Unreadable) as error:
            outcome = type(error)
        outcomes.add(outcome)
        assert (outcome is Unreadable) == (not SCHEMA.is_valid(document))
        if outcome not in (Rejected, Unreadable):
            ranks = document.get("ranks") or report.ranks  # a tiling may come without
            assert oracle.proves(cells, {**document, "ranks": ranks})
    assert {Rejected, Unreadable} <= outcomes


def test_verify_loads_no_solver(tmp_path):
    (tmp_path / "proof.json").write_text(solve("4x4").certificate())
    command = [sys.executable, "-O", "-X", "importtime", "-m", "tilecheck", "verify"]
    for board, status in (("4x4", 0), ("4x6", 1)):
        run = subprocess.run(
            [*command, board, "proof.json"], cwd=tmp_path, capture_output=True, text=True
        )
        loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
        assert run.returncode == status
        assert "tilecheck.kernel" in loaded
        assert not loaded & {"z3", "networkx", "flint", "numpy", "numba", "tilecheck.engines"}
