"""The kernel's rules for every size: valid proofs, near misses, and proofs damaged at random."""

import ast
import random
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from functools import partial
from pathlib import Path
from typing import get_args

import pytest

from for_all_oracle import (
    confirm_family,
    confirm_recurrence,
    plain,
    plain_strip,
    small_values,
)
from for_all_proofs import (
    AREA,
    BOTTOM,
    COLOURS,
    ELL,
    FIBONACCI,
    FLAT,
    LONE_CELL,
    LONG_TOUR,
    NOTHING,
    ONCE,
    RECURRENCES,
    SIX_BY_N,
    SQUARE_TOUR,
    TOP,
    TWO_ROWS,
    UPRIGHT,
    VALID,
    A,
    B,
    N,
    between,
    can,
    cannot,
    either,
    ends,
    family,
    flat,
    laid,
    moved,
    places,
    repeat,
    split,
    strip,
    upright,
    use,
)
from spec import for_all as spec
from tilecheck import Rejected
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES
from tilecheck.kernel import Refutation, Tiling, for_all
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.families import COLUMN, ROW, Family
from tilecheck.kernel.for_all.recurrences import Recurrence, RecurrenceTheorem, Strips
from tilecheck.kernel.for_all.rules import (
    Count,
    Either,
    Proof,
    Tour,
)
from tilecheck.kernel.for_all.terms import (
    TRUE,
    Floor,
    Formula,
    NotLinear,
    Power,
    Term,
    letter,
    power,
)
from tilecheck.kernel.for_all.theorem import FamilyTheorem, Goal


def nodes(thing, path=()):
    """Everything inside a claim or a proof, with the way to it."""
    yield path, thing
    if isinstance(thing, tuple):
        for index, item in enumerate(thing):
            yield from nodes(item, (*path, index))
    elif is_dataclass(thing) and not isinstance(thing, Term | Tiling | Refutation):
        for field in fields(thing):
            inner = getattr(thing, field.name)
            if field.name == "tiles":
                yield (*path, "tiles"), inner
            elif field.name not in ("letters", "op") and not is_unused(thing, field.name):
                yield from nodes(inner, (*path, field.name))


def is_unused(thing, name):
    return isinstance(thing, Formula) and (name == "term") == (thing.op in ("all", "some"))


# Valid proofs


@pytest.mark.parametrize("name", VALID)
def test_a_valid_proof_is_accepted_and_meets_the_specification(name):
    theorem = FamilyTheorem(*VALID[name])
    assert confirm_family(theorem.goal, theorem.proof) >= 3


@pytest.mark.parametrize("name", RECURRENCES)
def test_a_valid_recurrence_is_accepted_and_meets_the_specification(name):
    theorem = RecurrenceTheorem(*RECURRENCES[name])
    assert confirm_recurrence(theorem.claim, theorem.splits) >= 3


def test_the_valid_proofs_use_every_rule():
    assert {type(node) for _, node in nodes(tuple(VALID.values()))} >= set(get_args(Proof))


# Near misses

DOMINO, PAIRS, NOT_A_LETTER = can(1, 2), can(1, 2 * N), "which is not a letter of the claim"
WITH_LEMMA = can(2, N, lemmas=(family(2, N, when=N >= 1),))
ODD = cannot(1, 2 * N + 1)
CORNERS = (1, 1), (2, 3)

# (claim, proof, words of the reason). The specification refuses these too, at some small values.
BROKEN_RULES = [
    # Either and Fixed
    (DOMINO, either((N <= 2, FLAT), (N >= 4, FLAT)), "misses a case"),
    (can(6, N, when=N >= 1, tiles=ELL), SIX_BY_N, "misses a case"),
    (DOMINO, either((TRUE, FLAT), (N.equals(3), NOTHING)), "leaves a cell uncovered"),
    (can(1, 1), LONE_CELL, "certificate for the opposite"),
    (cannot(1, 2), FLAT, "certificate for the opposite"),
    (can(1, 2, tiles=ELL), FLAT, "not an allowed shape"),
    (can(1, N, when=between(2, N, 3)), FLAT, "leaves a cell uncovered"),
    (can(1, N, when=between(1, N, 2)), FLAT, "covers a cell that is not there"),
    (cannot(1, N, when=N >= 1), LONE_CELL, "leaves a cell uncovered"),
    # Rules for the other claim
    (can(1, 1), AREA, "for the opposite claim"),
    (cannot(1, 2), Tour(TOP, ()), "for the opposite claim"),
    (cannot(1, 2), split((COLUMN <= 1, AREA), (COLUMN > 1, AREA)), "for the opposite claim"),
    # Split
    (can(1, 3), split((COLUMN <= 2, FLAT), (COLUMN >= 2, moved(FLAT, (0, 1)))), "that overlap"),
    (can(1, 3), split((COLUMN <= 2, FLAT)), "leaves a cell uncovered"),
    # Moved
    (can(1, 3, [(1, 2)]), moved(FLAT, (0, -1), right=2), "no turn or flip"),
    (DOMINO, moved(FLAT, (1, 0), down=0), "no turn or flip"),
    (can(2, 1, tiles="##:fixed"), moved(FLAT, swap=True), "a way that is not allowed"),
    (
        can(2, 3, [(1, 3), (2, 1)], tiles=".##/##.:rotate"),
        moved(laid(((1, 2), (1, 3), (2, 1), (2, 2))), (0, 4), right=-1),
        "a way that is not allowed",
    ),
    (DOMINO, moved(FLAT, (0, 1)), "leaves a cell uncovered"),
    # Repeat
    (can(1, 2 * N + 1), repeat(1, 2 * N, (1, 2), FLAT), "leaves a cell uncovered"),
    (can(1, 2 * N, [(1, 1)]), repeat(1, 2 * N, (1, 2), FLAT), "covers a cell that is not there"),
    (can(1, N), repeat(1, N, (1, 2), FLAT), "blocks that do not fit"),
    (can(N, 1), repeat(N, 1, (2, 1), UPRIGHT), "blocks that do not fit"),
    (can(1, N), repeat(1, N, (1, 0), NOTHING), "block with no cells"),
    (can(1, N), repeat(1, N, (1, -1), NOTHING), "block with no cells"),
    # Use
    (WITH_LEMMA, use(N, lemma=1), "result that is not given"),
    (WITH_LEMMA, use(N, lemma=-1), "result that is not given"),
    (WITH_LEMMA, use(lemma=0), "a value for each letter"),
    (WITH_LEMMA, use(N, lemma=0), "outside its conditions"),
    (can(1, 1, lemmas=(family(1, 0 - N),)), use(-1, lemma=0), "outside its conditions"),
    (can(2, N + 2, lemmas=WITH_LEMMA.lemmas), use(N + 1, lemma=0), "leaves a cell uncovered"),
    (can(1, N), use(N), "not smaller"),
    (can(N, 3 - N, when=N <= 3), moved(use(3 - N), swap=True), "not smaller"),
    (can(1, 0 - N), use(N + 1), "outside its conditions"),  # the size falls for ever
    # Tour
    (can(2, 2, tiles="##:fixed"), Tour(SQUARE_TOUR, ()), "not among the tiles"),
    (can(1, 3), Tour((*TOP, (1, 3)), ()), "not next to the cell after it"),
    (can(1, 3), Tour((*TOP, (1, 3), (1, 2)), ()), "on the tour twice"),
    (can(2, 2, [(1, 2)]), Tour(SQUARE_TOUR, places((1, 2))), "not at two cells"),
    (can(2, 3, [(1, 1), (2, 2)]), Tour(LONG_TOUR, places((1, 1), (2, 2))), "opposite colours"),
    (can(2, 2, [(1, 1)]), Tour(SQUARE_TOUR, places(*CORNERS)), "opposite colours on the tour"),
    (can(2, 3, [(1, 1)]), Tour(LONG_TOUR, places(*CORNERS)), "leaves a cell uncovered"),
    # Count
    (ODD, Count((), 2), "rows of one length"),
    (ODD, Count(((),), 2), "rows of one length"),
    (ODD, Count(((1,), (1, 1)), 2), "rows of one length"),
    (ODD, Count(((1,),), 0), "modulus to be 2 or more"),
    (cannot(1, N, when=N >= 1), Count(((-1,),)), "tile of a bad weight"),
    (cannot(1, 2 * N + 1), Count(((1,),), 4), "tile of a bad weight"),
    (cannot(N, 3, when=N >= 1), Count(((-1, 1), (0, 0))), "tile of a bad weight"),
    (cannot(1, N), AREA, "a good weight"),
    (cannot(2 * A, 2 * B + 1, letters="ab"), AREA, "a good weight"),
    (cannot(A, B, when=(A % 2).equals(1), letters="ab"), AREA, "a good weight"),
    (cannot(1, 2 * N + 1), Count(((-1, 2),)), "a good weight"),
    (cannot(2 * N + 1, 1), Count(((-1,), (2,))), "a good weight"),
    (cannot(2, 2, [(1, 2), (1, 1)]), COLOURS, "a good weight"),
    (cannot(1, 2, [(1, 3)]), AREA, "different cells of the rectangle"),
    (cannot(1, 3, [(1, 1), (1, 1)]), AREA, "different cells of the rectangle"),
    (cannot(-1, -1), AREA, "different cells of the rectangle"),
    (cannot(N, N, [(1, 1)], when=N >= 1), Count(((1,),)), "table of positive weight"),
]

# These are not in the specification's language at all.
MALFORMED = [
    (can(1, 3), either((COLUMN <= 2, FLAT), (COLUMN > 2, FLAT)), "uses column"),
    (DOMINO, either((A >= 0, FLAT), (A < 0, FLAT)), "uses a, " + NOT_A_LETTER),
    (DOMINO, split((power(2, ROW) >= 0, FLAT)), "uses row"),
    (DOMINO, split((A // 2 >= 0, FLAT), (A < 0, FLAT)), "uses a"),
    (DOMINO, moved(FLAT, (0, COLUMN // 3)), "uses column"),
    (DOMINO, repeat(1, 2 - COLUMN // 3, (1, None), FLAT), "uses column"),
    (PAIRS, use(COLUMN // 2), "uses column"),
    (DOMINO, Tour(TOP, places((ROW, 1), (ROW, 2))), "uses row"),
    (DOMINO, moved(FLAT, down=True), "no turn or flip"),
    (DOMINO, moved(FLAT, right=1.0), "no turn or flip"),
    (PAIRS, repeat(1, 2 * N, (True, 2), FLAT), "True, which is not an integer"),
    (DOMINO, Tour(((1, 1), (1, 2.0)), ()), "2.0, which is not an integer"),
    (ODD, Count(((1.0,),), 2), "1.0, which is not an integer"),
    (ODD, Count(((1,),), 2.0), "2.0, which is not an integer"),
]

# (cases for an empty end of two rows, words of the reason)
BROKEN_SPLITS = [
    (ends([upright(1)]), "misses a case"),
    (ends([upright(1), upright(1, 2)], [TOP]), "misses a case"),
    (ends([upright(1)], [TOP], [BOTTOM]), "cases that overlap"),
    (ends([upright(1)], [TOP], [upright(1, 3)]), "cases that overlap"),
    (ends([upright(1)], [TOP], [TOP, upright(1)]), "already covered"),
    (ends([upright(1)], [TOP], [flat(3)]), "not on the board"),
    (ends([upright(1)], [TOP], [TOP[:1]]), "not an allowed shape"),
    (ends([upright(1)], [TOP], end=[(3, 1)]), "not part of the strip"),
]


def fibonacci(steps=ONCE, scale=1, cases=TWO_ROWS, **changes):
    return partial(RecurrenceTheorem, replace(FIBONACCI, **changes), (cases,), steps, scale)


NEAR_MISSES = [
    *((partial(FamilyTheorem, *miss), reason) for *miss, reason in BROKEN_RULES + MALFORMED),
    (partial(family, 1, A), NOT_A_LETTER),
    (partial(family, 1, 2, [(ROW, 1)]), NOT_A_LETTER),
    *((fibonacci(cases=cases), reason) for cases, reason in BROKEN_SPLITS),
    (fibonacci(((1, 0, 1),)), "equation 1, which does not exist"),
    (fibonacci(((-1, 0, 1),)), "equation -1, which does not exist"),
    (fibonacci(((0, 0, True),)), "True, which is not an integer"),
    (fibonacci(scale=1.0), "1.0, which is not an integer"),
    (fibonacci(((0, 1, 1),)), "do not add up"),
    (fibonacci(weights=(1, -1, -2)), "do not add up"),
    (fibonacci(stride=2), "do not add up"),
    (fibonacci((), 0, weights=(1, -1), since=1), "do not add up"),
    (fibonacci(since=1), "strip of -1 columns"),
    (fibonacci(((0, -1, 1),), end=frozenset(upright(1)), values=()), "strip of 0 columns"),
    (fibonacci(values=((0, 1), (5, 7))), "wrong starting value at 5"),
    # No tile fits in one row, so a split needs no cases. But the strip of no columns has a tiling.
    (partial(RecurrenceTheorem, strip(1, (1,), 0, tiles=ELL), (ends(),), ONCE), "fails at 0"),
    (
        partial(
            RecurrenceTheorem,
            strip(1, (1, 0, -1), 2, tiles=ELL),
            (ends(),),
            ((0, 0, 1), (0, -2, -1)),
        ),
        "fails at 2",
    ),
    # This tile may not be flipped, so an equation for one end says nothing about its image.
    (
        partial(
            RecurrenceTheorem,
            strip(2, (1,), 9, end=[(1, 1)], tiles=".#/##:fixed"),
            (ends(end=[(2, 1)]),),
            ONCE,
        ),
        "do not add up",
    ),
    # Only the strip of two columns has a tiling, so this recurrence starts well and ends well.
    (
        partial(
            RecurrenceTheorem,
            strip(2, (1,), 1, end=[(1, 1)], tiles=".#/##:fixed"),
            (ends([((1, 2), *BOTTOM)], end=[(1, 1)]), ends()),
            ((0, 0, 1), (1, -2, 1)),
        ),
        "fails at 2",
    ),
]


@pytest.mark.parametrize(("attempt", "reason"), NEAR_MISSES, ids=[why for _, why in NEAR_MISSES])
def test_near_miss(attempt, reason):
    with pytest.raises(Rejected) as refusal:
        attempt()
    assert reason in refusal.value.reason


def test_every_refusal_has_a_near_miss():
    """So has each call of a shared check, since a rule would be unsound without that call."""
    checks = {"Rejected", "never", "check_same", "check_letters", "check_integer", "lay"}
    unmet = {
        (path, node.lineno)
        for path in Path(for_all.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in checks
    }
    assert len(unmet) > 40
    for attempt, _ in NEAR_MISSES:
        with pytest.raises(Rejected) as refusal:
            attempt()
        unmet -= {(Path(entry.path), entry.lineno + 1) for entry in refusal.traceback}
    assert unmet == set()


@pytest.mark.parametrize("miss", BROKEN_RULES, ids=lambda miss: miss[2])
def test_the_specification_refuses_a_broken_rule(miss):
    claim, proof, _ = plain(miss)
    assert not all(spec.holds_at(claim, proof, values) for values in small_values(claim.family))


@pytest.mark.parametrize("miss", BROKEN_SPLITS, ids=lambda miss: miss[1])
def test_the_specification_refuses_a_broken_split(miss):
    cases, _ = miss
    assert not spec.cases_hold_at(plain_strip(FIBONACCI.strips, cases.end), cases.cases, 8)


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (partial(family, 1, 2, letters=["row"]), "stand for the cell"),
        (partial(can, 1, 2, tiles="##:1"), "any number"),
        (partial(strip, 2, (1,), 0, tiles="##:1"), "any number"),
        (partial(strip, 0, (1,), 0), "has rows"),
        (partial(strip, 2, (1,), 0, stride=0), "grows with n"),
    ],
)
def test_claims_that_the_rules_are_not_for_cannot_be_made(attempt, reason):
    with pytest.raises(ValueError, match=reason):
        attempt()


def test_a_true_claim_past_a_limit_is_undecided():
    with pytest.raises(Undecided):
        fibonacci(since=201)()


# Damage

TILE_SETS = ["domino", "##:fixed", ELL, "###", "##,###", "O4", "##/#.:fixed"]
RULES = [node for _, node in nodes(tuple(VALID.values())) if isinstance(node, Proof)]


def changed(thing, name, chooser):
    """Something of the same type, and usually close to it."""
    step = chooser.choice([-2, -1, -1, 1, 1, 2])
    if name == "tiles":
        return read_tiles(chooser.choice(TILE_SETS))
    match thing:
        case bool():
            return not thing
        case None:
            return chooser.randint(0, 3)
        case int():
            optional = [None] * (name in ("modulus", "lemma"))
            return chooser.choice([thing + step, thing + step, -thing, *optional])
        case Term():
            other = chooser.choice([N, A, B, ROW, COLUMN])
            near = [thing + step, thing + step, thing * step, thing // 2 * 2, thing + other * step]
            return chooser.choice(near)
        case Formula():
            return chooser.choice([~thing, TRUE, ~TRUE])
        case frozenset():
            return thing ^ {(chooser.randint(1, 3), chooser.randint(1, 3))}
        case (int() | Term() | None, int() | Term() | None) if name != "weights":
            return thing[::-1]
        case tuple() if thing and isinstance(name, str):
            at = chooser.randrange(len(thing))
            return thing[:at] + thing[at : at + 1] * chooser.choice([0, 2]) + thing[at + 1 :]
    if isinstance(thing, Proof):
        return chooser.choice([chooser.choice(RULES), moved(thing, swap=True), use(N - 1)])
    return thing


def with_change(thing, path, new):
    if not path:
        return new
    first, *rest = path
    if isinstance(thing, tuple):
        return (*thing[:first], with_change(thing[first], rest, new), *thing[first + 1 :])
    return replace(thing, **{first: with_change(getattr(thing, first), rest, new)})


def damaged(whole, chooser):
    """With one to three changes, each as likely to be in the claim as in the proof."""
    for _ in range(chooser.choice([1, 1, 2, 3])):
        in_claim = chooser.random() < 0.5
        sites = [(path, node) for path, node in nodes(whole) if path and (path[0] == 0) == in_claim]
        path, node = chooser.choice(sites)
        whole = with_change(whole, path, changed(node, path[-1], chooser))
    return whole


def try_damage(original, theorem, confirm, seed, tries):
    """What is accepted and confirmed may be damaged again, so the trials drift further."""
    chooser, valid, seen, outcomes = random.Random(seed), [original], {original}, Counter()
    for _ in range(tries):
        try:
            attempt = damaged(chooser.choice(valid), chooser)
        except (Rejected, ValueError):  # the claim itself cannot be made
            continue
        if attempt in seen:
            continue
        seen.add(attempt)
        try:
            theorem(*attempt)
        except (Rejected, NotLinear, Undecided):
            outcomes["refused"] += 1
            continue
        if confirm(*attempt):
            outcomes["confirmed"] += 1
            valid.append(attempt)
    return outcomes


@pytest.mark.parametrize("name", VALID)
def test_a_damaged_proof_is_accepted_only_if_it_is_still_valid(name):
    tries = 15 if name == "Golomb" else 200
    outcomes = try_damage(VALID[name], FamilyTheorem, confirm_family, name, tries)
    assert outcomes["refused"] > tries / 5
    assert outcomes["confirmed"] > 0


@pytest.mark.parametrize("name", RECURRENCES)
def test_a_damaged_recurrence_is_accepted_only_if_it_is_still_true(name):
    outcomes = try_damage(RECURRENCES[name], RecurrenceTheorem, confirm_recurrence, name, 200)
    assert outcomes["refused"] > 40
    assert outcomes["confirmed"] > 0


@pytest.mark.parametrize(
    "make",
    [
        lambda n: Term(0, ((Floor(n, 0), 1),)),
        lambda n: Term(0, ((Power(-2, "n"), 1),)),
        lambda n: Term(0, (((n, 2), 1),)),
        lambda n: Formula(">", n),
        lambda n: Goal(Family(("n",), n, n, (), TRUE), iter(DOMINOES), False),
        lambda n: Goal(Family(("n",), n, n, (), TRUE), DOMINOES, "yes"),
        lambda n: FamilyTheorem(
            Goal(Family(("n",), n, n, (), TRUE), DOMINOES, True),
            Either(iter([(TRUE, Tour((), ()))])),
        ),
        lambda _: Recurrence(Strips(2, DOMINOES), frozenset(), 1, 0, iter((1, -1, -1)), 0, ()),
        lambda _: Recurrence(Strips(2, DOMINOES), frozenset(), 1, 0, (1, -1), float("nan"), ()),
        lambda _: Recurrence(Strips(2, DOMINOES), frozenset(), 1, 0, (0, 0), 2, ()),
        lambda _: Strips(0, DOMINOES),
    ],
)
def test_objects_that_would_mislead_the_kernel_cannot_be_made(make):
    with pytest.raises((TypeError, ValueError)):
        make(letter("n"))
