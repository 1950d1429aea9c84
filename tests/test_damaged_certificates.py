"""Certificates of every claim and rule, changed in each small way and then in several at once.

`verify` must accept just those that the specification does, and what it accepts must be true.
"""

import json
import random
from collections import Counter
from functools import cache

import pytest

import oracle
from spec import domineering
from spec.certificates import proves
from spec.tilings import start
from test_certificates import SCHEMA
from test_spec import HEAD, refutation_by_cases, slots
from tilecheck import Board, Rejected, Unreadable, verify

CLAIMS = ("tileable", "untileable", "fault-free", "fault-line", "packing", "domineering")
WORDS = [CLAIMS, ("horizontal", "vertical"), ("V", "H")]
TOP, BOTTOM, LEFT = [[1, 1], [1, 2]], [[2, 1], [2, 2]], [[1, 1], [2, 1]]


def kinds_of(tiles):
    entries = (entry.partition(":") for entry in tiles.split(","))
    return tuple(sorted((oracle.ways_to_lie(it), int(n) if n else None) for it, _, n in entries))


def weights(*groups, **more):
    listed = [{"weight": weight, "cells": cells} for weight, cells in groups]
    return {"rule": "weights", "weights": listed, **more}


def cases(cell, *tiles, first):
    listed = [{"tile": tile, "then": then} for then, tile in enumerate(tiles, first)]
    return {"rule": "cases", "cell": cell, "cases": listed}


def uncrossed(line, after):
    return {"rule": "uncrossed", "line": line, "after": after}


def game(*strategies):
    keys = ("vertical_first", "horizontal_first")
    listed = [{"winner": winner, "moves": moves} for winner, *moves in strategies]
    return {"claim": "domineering", **dict(zip(keys, listed, strict=True))}


TWICE = [{"after": 1, "least": 2}]
# (board, tiles, certificate)
SAMPLES = {
    "ranks": (
        "###/###",
        "##",
        {
            "claim": "tileable",
            "tiling": [LEFT, [[1, 2], [1, 3]], [[2, 2], [2, 3]]],
            "ranks": [0, 2, 1],
        },
    ),
    "kinds": (
        "###/##.",
        "#:1,##",
        {"claim": "tileable", "tiling": [TOP, [[1, 3]], BOTTOM], "kinds": [1, 0, 1]},
    ),
    "fault-free": (
        "###/###/.#.",
        "#,##/#.",
        {
            "claim": "fault-free",
            "tiling": [[*TOP, [2, 1]], [[1, 3]], [[2, 2], [2, 3], [3, 2]]],
            "kinds": [1, 0, 1],
        },
    ),
    "crowd": (
        "###/.#.",
        "##",
        {"claim": "untileable", "steps": [weights((-1, [[1, 1], [1, 3]]), (1, [[1, 2]]))]},
    ),
    "modulus": (
        "##/##",
        "#:1,##",
        {
            "claim": "untileable",
            "steps": [
                weights((1, TOP + BOTTOM), modulus=2, kind_weights=[{"kind": 0, "weight": -1}])
            ],
        },
    ),
    "repeat": (
        "##./##./..#",
        "##",
        refutation_by_cases(start(oracle.cells_of("##./##./..#"), oracle.DOMINOES)),
    ),
    "fault-line": (
        "##/##",
        "##",
        {
            "claim": "fault-line",
            "steps": [
                cases([1, 1], TOP, LEFT, first=1),
                uncrossed("horizontal", 1),
                {"rule": "crossings", "horizontal": TWICE, "vertical": TWICE},
            ],
        },
    ),
    "packing": (
        "###/##.",
        "##",
        {"claim": "packing", "dominoes": [TOP, BOTTOM], "cover": [[1, 2], [2, 1]]},
    ),
    "first player": ("###/###/###", "##", game(("V", "#o#/#o#/###"), ("H", "###/oo#/###"))),
}


def near(value):
    """The values that could be written for this one by a slip, or by a cheat."""
    if isinstance(value, int):
        yield from (value + 1, value - 1, -value, 0, bool(value), value + 0.5)
    elif isinstance(value, list):
        yield value[::-1]
        for at in range(len(value)):
            yield value[:at] + value[at + 1 :]
            yield [*value, value[at]]
            yield [*value[:at], value[at - 1], *value[at + 1 :]]
    elif isinstance(value, dict):
        yield from ({k: v for k, v in value.items() if k != key} for key in value)
    elif isinstance(value, str) and set(value) <= set("#o./"):
        yield from (value[::-1], value + "\n", value + "/")
        for at in range(len(value)):
            yield from (value[:at] + mark + value[at + 1 :] for mark in ("#", "o", ".", ""))
            yield value[:at] + value[at : at + 2][::-1] + value[at + 2 :]
    else:
        yield from (word for words in WORDS if value in words for word in words)
    yield None


def changed(text):
    """Each certificate that is one change away."""
    whole, found = [json.loads(text)], {}
    for parent, key in list(slots(whole)):
        right = parent[key]
        for parent[key] in near(right):
            found[json.dumps(whole[0])] = None
        parent[key] = right
    return [each for each in found if each != text and each.startswith("{")]


def is_true(cells, kinds, certificate):
    """By brute force, and with no regard to the rules."""
    claim = certificate["claim"]
    if claim == "packing":
        return len(certificate["dominoes"]) == oracle.most_dominoes(cells)
    if claim == "domineering":
        starts = {"V": certificate["vertical_first"], "H": certificate["horizontal_first"]}
        return all(
            domineering.mover_wins(cells, starter) == (strategy["winner"] == starter)
            for starter, strategy in starts.items()
        )
    tilings = list(oracle.tilings(cells, kinds))
    if claim.startswith("fault"):
        tilings = oracle.fault_free(cells, tilings)
    return bool(tilings) == (claim in ("tileable", "fault-free"))


@cache
def has_the_form(text):
    return SCHEMA.is_valid(json.loads(text))


def outcome(cells, tiles, text):
    certificate, kinds = json.loads(text), kinds_of(tiles)
    try:
        verdict = verify(Board(cells), text, tiles=tiles).verdict
    except Unreadable:
        return "malformed"
    except Rejected:
        assert not proves(cells, kinds, certificate), text
        return "refused"
    assert has_the_form(text), text
    assert verdict == certificate["claim"]
    assert proves(cells, kinds, certificate), text
    assert is_true(cells, kinds, certificate), text
    return "accepted"


def sample(name):
    picture, tiles, certificate = SAMPLES[name]
    return oracle.cells_of(picture), tiles, json.dumps({**HEAD, **certificate})


def test_the_samples_have_every_claim_and_rule_of_the_schema():
    def words(part):
        for parent, key in slots(part):
            if key in ("claim", "rule"):
                value = parent[key]
                yield from [value] if isinstance(value, str) else value.get("enum", value.values())

    assert set(words([it for _, _, it in SAMPLES.values()])) == set(words(SCHEMA.schema))


@pytest.mark.parametrize("name", SAMPLES)
def test_each_single_change(name):
    cells, tiles, text = sample(name)
    assert outcome(cells, tiles, text) == "accepted"
    seen = {outcome(cells, tiles, each) for each in changed(text)}
    assert seen == {"accepted", "refused", "malformed"}


@pytest.mark.parametrize("name", SAMPLES)
def test_other_boards_and_tiles(name):
    cells, tiles, text = sample(name)
    seen = {outcome(cells ^ {cell}, tiles, text) for cell in sorted(oracle.rectangle(4, 4))}
    seen |= {outcome(cells, other, text) for other in ("##", "##:2", "#,##", "#:2,##", "##/#.")}
    assert "refused" in seen


@pytest.mark.parametrize("name", SAMPLES)
def test_changes_that_build_on_each_other(name):
    """A refused certificate is changed again too, since one fault may hide another."""
    (cells, tiles, text), chooser, seen = sample(name), random.Random(name), Counter()
    for _ in range(4):
        tried = {it: outcome(cells, tiles, it) for it in chooser.sample(changed(text), 25)}
        seen.update(tried.values())
        text = chooser.choice([it for it, end in tried.items() if end != "malformed"])
    assert seen["refused"] > 10
