"""The rules of Kingdomino: scores, legal orders, choices, sizes and practice sheets."""

import random
import re
from collections import Counter
from itertools import islice, product
from math import isqrt

import pytest

import oracle
from kingdoms import (
    SAMPLE,
    can_be_built,
    is_legal,
    kingdom,
    placements,
    played,
    points,
)
from proofs.boxes import onwards
from tilecheck.games.kingdomino.building import Obstacle, build
from tilecheck.games.kingdomino.choices import choices
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move
from tilecheck.games.kingdomino.pieces import BOX, TERRAINS
from tilecheck.games.kingdomino.practice import questions
from tilecheck.games.kingdomino.scoring import score
from tilecheck.games.kingdomino.sizes import sizes


def test_the_squares_in_the_box():
    squares = Counter(square.terrain for domino in BOX for square in domino.faces)
    assert squares == dict(zip(TERRAINS, (26, 22, 18, 14, 10, 6), strict=True))
    assert sum(square.crowns for domino in BOX for square in domino.faces) == 39


def test_scores():
    assert score(kingdom(SAMPLE)).total == 21
    chooser = random.Random(1)
    for _ in range(30):
        each = played(chooser, 12)
        assert score(each).total == points(each.squares)


@pytest.mark.parametrize("matching", [True, False])
def test_building_agrees_with_brute_force(matching):
    chooser, kinds = random.Random(2), Counter()
    for _ in range(300):
        squares = dict(played(chooser, chooser.randint(1, 4), matching=False).squares)
        if chooser.random() < 0.5:
            squares[chooser.choice(sorted(squares))] = chooser.choice(chooser.choice(BOX).faces)
        found = build(goal := Kingdom((1, 1), squares), 5, matching)
        assert isinstance(found, list) == can_be_built(goal, {}, set(BOX), matching)
        kinds[getattr(found, "kind", "built")] += 1
    assert {"built", "partner"} | ({"order"} if matching else set()) <= set(kinds)


@pytest.mark.parametrize(("size", "turns"), [(5, 12), (7, 24)])
def test_a_kingdom_that_was_played_gets_a_legal_order(size, turns):
    chooser = random.Random(3)
    for _ in range(8):
        goal, squares = played(chooser, turns, size=size), {}
        order = build(goal, size, True)
        for move in order:
            assert is_legal(goal.castle, squares, move.squares, size)
            squares |= move.squares
        assert squares == goal.squares
        assert len({move.domino.number for move in order}) == len(order)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("castle sea sea sea sea sea sea", "size"),
        ("castle sea", "area"),
        ("castle . sea sea", "apart"),
        ("castle sea2 sea", "supply"),
        ("castle mine3 wheat/. mine3 wheat", "supply"),
        ("castle sea swamp", "partner"),
        ("sea sea sea/castle sea .", "shape"),
        ("swamp swamp castle swamp swamp", "box"),
        ("castle sea sea forest forest", "order"),
    ],
)
def test_each_reason(text, kind):
    found = build(kingdom(text), 5, True)
    assert isinstance(found, Obstacle)
    assert found.kind == kind


def test_the_replay_refuses_a_wrong_order():
    goal = kingdom("castle sea sea sea sea")
    first, second = build(goal, 5, True)
    assert goal.is_built_by([first, second], 5, True)
    twice, apart = Move(first.domino, second.cells), Move(first.domino, ((1, 2), (1, 4)))
    rest = Move(second.domino, ((1, 3), (1, 5)))
    for order in ([second, first], [first], [first, twice], [apart, rest]):
        assert not goal.is_built_by(order, 5, True)


def test_choices_agree_with_brute_force():
    chooser, fates = random.Random(4), set()
    for trial in range(12):
        matching, domino = bool(trial % 3), chooser.choice(BOX)
        before = played(chooser, chooser.randint(5, 10))
        found = choices(before, domino, 5, matching)
        expected = placements(before.castle, before.squares, domino, matching=matching)
        assert sorted(sorted(c.move.squares.items()) for c in found) == sorted(
            sorted(new.items()) for new in expected
        )
        for choice in found:
            after = before.after(choice.move)
            assert choice.gain == points(after.squares) - points(before.squares)
            grids = [
                {(r + down, c + right) for r, c in oracle.rectangle(5, 5)}
                for down, right in product(range(-4, 1), repeat=2)
            ]
            rests = [grid - after.cells for grid in grids if after.cells <= grid]
            assert choice.fillable == any(
                2 * oracle.most_dominoes(frozenset(rest)) == len(rest) for rest in rests
            )
            fates.add(choice.fillable)
    assert fates == {True, False}


def test_sizes(cli):
    found = list(islice(sizes(), 8))
    assert found[:4] == [(1, 1, 0), (5, 7, 48), (29, 41, 1680), (169, 239, 57120)]
    every = [p for p in range(1, 200_000) if isqrt(2 * p * p - 1) ** 2 == 2 * p * p - 1]
    assert [p for p, _, _ in found] == every
    assert [onwards(p, q) for p, q, _ in found[:-1]] == [(p, q) for p, q, _ in found[1:]]
    assert "19,598" in cli("kingdomino", "sizes").out
    assert "Both games use up" in cli("kingdomino", "sizes", "--try", "5,7").out


@pytest.mark.parametrize("dominoes", [1, 6, 12])
def test_practice_questions_are_fair_and_their_answers_right(dominoes, cli):
    asked = list(islice(questions(5, dominoes), 4))
    arguments = ["kingdomino", "practice", "--seed", 5, "--dominoes", dominoes, "--questions", 4]
    page = cli(*arguments).out
    assert page == cli(*arguments).out
    answers = re.findall(r"</b> (?:([AB]) gains )?(\d+) point", page.partition("Answers to")[2])
    for (each, offers), answer in zip(asked, answers, strict=True):
        assert isinstance(build(each, 5, True), list)
        gains = [
            max(
                points(each.squares | new)
                for new in placements(each.castle, each.squares, offer.move.domino)
            )
            - points(each.squares)
            for offer in offers
        ]
        assert len(set(gains)) == len(gains)
        right = ("AB"[gains[1] > gains[0]], max(gains)) if gains else ("", points(each.squares))
        assert answer == (right[0], str(right[1]))
