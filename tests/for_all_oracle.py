"""Turn the kernel's proofs for every size into plain data, and confirm them by `spec/`."""

import json
from dataclasses import fields
from itertools import product

import oracle
from spec import for_all as spec
from tilecheck.certificates.write import write_certificate
from tilecheck.kernel import Refutation, Tiling
from tilecheck.kernel.for_all.families import Family
from tilecheck.kernel.for_all.recurrences import Recurrence
from tilecheck.kernel.for_all.rules import (
    Proof,
)
from tilecheck.kernel.for_all.terms import (
    Floor,
    Formula,
    Power,
    Term,
)
from tilecheck.kernel.for_all.theorem import Goal


def plain(thing):
    match thing:
        case Term():
            return ("+", thing.constant, *(("*", k, plain(atom)) for atom, k in thing.parts))
        case Floor():
            return ("//", plain(thing.term), thing.divisor)
        case Power():
            return ("**", thing.base, thing.letter)
        case Formula(op=">=" | "="):
            return (thing.op, plain(thing.term))
        case Formula():
            return (thing.op, *plain(thing.parts))
        case Tiling() | Refutation():
            return json.loads(write_certificate(thing))
        case Family():
            return spec.Family(**plain_fields(thing))
        case Goal():
            return spec.Claim(
                plain(thing.family), kinds_of(thing), thing.tileable, plain(thing.lemmas)
            )
        case Recurrence():
            rest = plain_fields(thing)
            del rest["strips"]
            return spec.Recurrence(plain_strip(thing.strips, rest.pop("end")), **rest)
        case tuple():
            return tuple(map(plain, thing))
    if isinstance(thing, Proof):
        return {"rule": type(thing).__name__.lower(), **plain_fields(thing)}
    return thing


def plain_fields(thing):
    return {field.name: plain(getattr(thing, field.name)) for field in fields(thing)}


def kinds_of(owner):
    return tuple((tile.shapes, tile.count) for tile in owner.tiles)


def plain_strip(strips, end):
    return spec.Strip(strips.rows, kinds_of(strips), end)


def small_values(boards):
    """Those that the family admits, with small letters and a small board."""
    for numbers in product(range(8 - len(boards.letters)), repeat=len(boards.letters)):
        values = dict(zip(boards.letters, numbers, strict=True))
        if boards.admits(values) and boards.size(values) <= 16:
            yield values


def is_tileable(cells, kinds):
    return oracle.count_by_kinds(cells, kinds) > 0


def confirm_family(goal, proof):
    """The rules hold and the claim is true at small values. Returns how many were tried."""
    claim, proof = plain((goal, proof))
    lemmas_are_true = all(
        is_tileable(lemma.board(values), claim.kinds)
        for lemma in claim.lemmas
        for values in small_values(lemma)
    )
    tried = list(small_values(claim.family))
    for values in tried:
        assert spec.holds_at(claim, proof, values), (claim, proof, values)
        board = claim.family.board(values)
        if lemmas_are_true and len(board) <= 36:
            assert is_tileable(board, claim.kinds) == claim.tileable, (claim, values)
    return len(tried)


def confirm_recurrence(recurrence, splits, *_):
    """Each split holds at its threshold and after it, and the claim is true for its first terms."""
    for cases in splits:
        _, threshold = recurrence.strips.equation(cases)
        for width in (threshold, threshold + 1):
            assert spec.cases_hold_at(plain_strip(recurrence.strips, cases.end), cases.cases, width)
    claim = plain(recurrence)
    tried = range(claim.since, claim.since + 12)
    assert claim.starts_right(), claim
    assert all(map(claim.holds_at, tried)), claim
    return len(tried)
