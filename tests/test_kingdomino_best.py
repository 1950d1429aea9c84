"""The search for the best kingdom, and its ceiling."""

import json
import random
from itertools import combinations, count, product

import pytest

from kingdoms import (
    is_legal,
    points,
)
from tilecheck import InternalFault, OutOfTime
from tilecheck.engines.compiler import compiled
from tilecheck.games.kingdomino import best as searches
from tilecheck.games.kingdomino import ceiling as ceilings
from tilecheck.games.kingdomino.annealing import Annealer
from tilecheck.games.kingdomino.best import best
from tilecheck.games.kingdomino.building import build
from tilecheck.games.kingdomino.ceiling import ceiling
from tilecheck.games.kingdomino.pieces import BOX
from tilecheck.games.kingdomino.reading import read_dominoes


def if_all_joined(dominoes):
    halves = [half for domino in dominoes for half in domino.faces]
    return sum(a.crowns for a in halves for b in halves if a.terrain == b.terrain)


@pytest.mark.parametrize("head_start", [True, False])
def test_the_ceiling_agrees_with_brute_force(head_start, monkeypatch):
    if not head_start:
        monkeypatch.setattr(ceilings, "_by_swaps", lambda *_: ceilings.Ceiling(-1, []))
    chooser = random.Random(6)
    for _ in range(40):
        dominoes, most = chooser.sample(BOX, chooser.randint(1, 10)), chooser.randint(1, 6)
        true = max(map(if_all_joined, combinations(dominoes, min(most, len(dominoes)))))
        found = ceiling(dominoes, most, lambda: False)
        assert found.points == if_all_joined(found.chosen) == true
        looks, allowed = count(), chooser.randint(0, 20)
        assert ceiling(dominoes, most, lambda n=allowed, c=looks: next(c) >= n).points >= true


def replayed(found):
    """The points and the number of different dominoes."""
    squares = {}
    for move in found["order"]:
        new = dict(zip(map(tuple, move["cells"]), BOX[move["domino"] - 1][1:], strict=True))
        assert is_legal(tuple(found["castle"]), squares, new, found["size"])
        squares |= new
    return points(squares), len({move["domino"] for move in found["order"]})


def test_the_best_kingdom_from_the_box_scores_128_with_no_compiler(cli, monkeypatch):
    monkeypatch.setattr("tilecheck.engines.compiler.compiled", None)
    outcome = cli("kingdomino", "best", "--json", "--timeout", 600)
    found = json.loads(outcome.out)
    assert (outcome.status, found["score"], found["optimal"]) == (0, 128, True)
    assert replayed(found) == (128, 12)


@pytest.mark.slow
def test_the_search_reaches_272_on_the_larger_grid(cli, monkeypatch):
    # A lower ceiling stops the search as soon as it gets there.
    monkeypatch.setattr(
        searches, "ceiling", lambda box, most, _: ceilings._by_swaps(box, most)._replace(points=272)
    )
    monkeypatch.setattr(searches, "COMPILE_ABOVE", 0)
    found = json.loads(cli("kingdomino", "best", "--size", 7, "--json", "--timeout", 600).out)
    assert replayed(found) == (found["score"], 24) == (272, 24)


@pytest.mark.parametrize(("size", "matching"), list(product((5, 7), (True, False))))
def test_the_compiled_search_takes_the_same_steps_to_a_legal_kingdom(size, matching):
    chooser = random.Random(7)
    for number, steps in product((1, 2, 7, 12, 24, 48), (1, 400)):
        dominoes = chooser.sample(BOX, number)
        plain, fast = Annealer(size, matching), Annealer(size, matching)
        fast.walk = compiled(fast.walk)
        for search in (plain, fast):
            search.run(dominoes, steps, lambda: False)
        assert plain.kingdom == fast.kingdom
        assert plain.points == fast.points == points(plain.kingdom.squares)
        assert isinstance(build(plain.kingdom, size, matching, dominoes), list)


def test_time_that_runs_out_in_the_compiler_does_not_lose_the_kingdom(monkeypatch):
    def late(*_):
        raise OutOfTime("while compiling")

    monkeypatch.setattr(searches, "COMPILE_ABOVE", 0)
    found = best(BOX[24:], 7, True, 600, lambda _: None, lambda _: late)
    assert 0 < points(found.kingdom.squares) < found.ceiling


def test_a_wrong_score_from_the_search_is_refused(monkeypatch):
    monkeypatch.setattr(Annealer, "run", lambda self, *_: setattr(self, "points", 1))
    with pytest.raises(InternalFault):
        best(read_dominoes(["30"]), 5, True, 600, lambda _: None)


def test_the_best_keeps_to_its_dominoes_and_says_when_it_is_not_proved(cli):
    dominoes = [BOX[n - 1] for n in (8, 31, 37, 42)]
    found = best(dominoes, 5, True, 600, lambda _: None)
    assert sorted(move.domino for move in found.order) == dominoes
    assert points(found.kingdom.squares) == found.ceiling == 11
    outcome = cli("kingdomino", "best", "--timeout", 0)
    assert (outcome.status, "only the best found" in outcome.out) == (3, True)
