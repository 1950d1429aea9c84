"""The theorems hold, the runner can fail, and the formulas mean what `spec/` defines."""

import ast
import re
import subprocess
import sys
from itertools import permutations, product
from pathlib import Path

import pytest
import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from boards import puzzles
from proofs import corners, endings, items, order, runner, swaps
from proofs.catalogue import THEOREMS
from proofs.logic import Goal, Induction, Theorem
from proofs.words import Word, is_between
from spec import certificates, paths, rankings, tilings
from spec.cells import rectangle
from tilecheck.engines.ranking import with_ranks

ROOT = Path(__file__).parents[1]
X, Y, Z = z3.Ints("x y z")


def test_one_command_proves_every_theorem():
    done = subprocess.run(
        [sys.executable, "-m", "proofs"], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines()[:-1] == [f"proved {theorem.name}" for theorem in THEOREMS]


def test_the_readme_lists_each_theorem_and_counts_its_inductions():
    page = (ROOT / "proofs/README.md").read_text("utf-8")
    assert re.findall(r"^\| `([\w-]+)` \|.*\| (\d) \|$", page, re.MULTILINE) == [
        (theorem.name, str(sum(goal.label.endswith(": step") for goal in theorem.goals)))
        for theorem in THEOREMS
    ]


def test_no_induction_or_theorem_is_written_but_left_out():
    labels = {goal.label for theorem in THEOREMS for goal in theorem.goals}
    written = {"Induction": set(), "Theorem": set()}
    for file in ROOT.glob("proofs/*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in written:
                written[node.func.id].add(node.args[0].value)
    assert written["Theorem"] == {theorem.name for theorem in THEOREMS}
    assert {f"{name}: {part}" for name in written["Induction"] for part in ("base", "step")} == {
        label for label in labels if label.endswith((": base", ": step"))
    }


@pytest.mark.parametrize(
    ("goals", "fault"),
    [
        ([Goal("false", [], X > 0, X > 1)], "the negation came out sat"),
        ([Goal("vacuous", [X < 0], X > 0, X > 1)], "the hypotheses came out unsat"),
        ([Goal("unbreakable", [X > 1], Y > 0, X > 0)], "broken version came out unsat"),
        ([Goal("hard", [X > 0, Y > 0], Z > 0, X**3 + Y**3 != Z**3)], "negation came out unknown"),
        ([], "it has no goals"),
    ],
)
def test_the_runner_fails(goals, fault, capsys, monkeypatch):
    monkeypatch.setattr(runner, "SECONDS", 0.3)
    assert runner.run([Theorem("wrong", goals)]) == 1
    assert re.match(f"FAILED wrong\n.*{fault}", capsys.readouterr().out, re.DOTALL)


@pytest.mark.parametrize("stride", [1, 2, -1, -2])
def test_an_induction_fails_if_its_claim_fails_anywhere_in_its_range(stride):
    for bad in range(-3, 4):
        induction = Induction("", lambda k, bad=bad: k != bad, lambda k: True, stride=stride)
        denials = [[*goal.given, goal.crux, z3.Not(goal.then)] for goal in induction.goals()]
        in_range = bad * stride >= 0
        assert value(induction.at(z3.IntVal(bad))) != in_range
        assert any(runner.ask(denial) == "sat" for denial in denials) == in_range


def value(term):
    if not z3.is_expr(term):
        return term
    term = z3.simplify(term)
    return term.as_long() if z3.is_int(term) else {"True": True, "False": False}[str(term)]


def forced(term, facts):
    """The one value that the facts leave the term."""
    solver = z3.Solver()
    solver.add(facts)
    assert solver.check() == z3.sat
    found = solver.model().eval(term, model_completion=True)
    assert solver.check(term != found) == z3.unsat
    return value(found)


def word(path):
    return Word(lambda k: paths.tally_of(path)(value(k)), len(path))


def test_the_order_proved_is_the_one_that_ranks_tilings():
    cells = sorted(rectangle(5, 5))
    dominoes = [((r, c), b) for r, c in cells for b in [(r, c + 1), (r + 1, c)]]
    for one, other in product(dominoes, repeat=2):
        assert value(order.sorts_before(one, 0, other, 1)) == (
            with_ranks([one, other]).ranks == (0, 1)
        )


def test_disjoint_dominoes_can_tie_outside_the_numbered_cells():
    one, other = ((-2, 0), (-2, 1)), ((-1, 2), (0, 2))
    assert not rankings.comes_before(one, other)
    assert not rankings.comes_before(other, one)


@settings(max_examples=40)
@given(st.text("se", max_size=9))
def test_a_word_has_the_letters_of_its_path(path):
    model = word(path)
    for k in range(-3, len(path) + 3):
        ahead = path[k:] if k >= 0 else ""
        assert value(model.spelt_at(k))
        assert (model.east(k), model.south(k)) == (ahead[:1] == "e", ahead[:1] != "e")
        assert value(model.has_corner(k)) == ahead.startswith("se")
        assert value(model.can_swap(k)) == ahead.startswith(("see", "sse"))
        assert value(model.number_in_sort(k)) == path[k % 2 :: 2].count("e")
    for total, expected in [
        (swaps.variant(model), sum(k for k, letter in enumerate(path) if letter == "e")),
        (swaps.souths_in_sort(model, 0), path[::2].count("s")),
        (swaps.souths_in_sort(model, 1), path[1::2].count("s")),
    ]:
        assert forced(total(len(path)), [total.defined(k) for k in range(10)]) == expected


def test_the_paths_of_a_rectangle():
    for path in map("".join, product("se", repeat=5)):
        model, places = word(path), range(-2, 8)
        assert all(value(endings.begins_south(model, k, 2)) for k in places) == (path == "sseee")
        assert all(value(endings.begins_east(model, k, 3)) for k in places) == (path == "eeess")
        assert value(model.has_numbers_of(word("sseee"))) == (
            (path[::2].count("e"), path[1::2].count("e")) == (2, 1)
        )


@pytest.mark.parametrize(
    ("start", "final"), [("sssseeee", "eeeessss"), ("sseee", "esees"), ("ssseseee", "eesesess")]
)
def test_the_swaps_are_those_of_the_specification(start, final):
    board = {
        c for c in product(range(-1, 7), repeat=2) if value(is_between(word(start), word(final), c))
    }
    assert board == paths.between(start, final)
    reached, places = [start], range(-2, len(start) + 2)
    for path in reached:
        allowed = paths.swaps(path, final)
        assert [i for i in places if value(word(path).may_swap(i, word(final)))] == allowed
        for i in allowed:
            following = paths.step(path, i)
            tallies = [value(word(path).swapped(i).tally(k)) for k in places]
            assert tallies == [paths.tally_of(following)(k) for k in places]
            reached += [following] * (following not in reached)
    assert final in reached


def test_the_invariant_at_the_end_says_that_the_ranks_are_a_ranking():
    ends, board = (word("sseee"), word("eeess"), word("eeess")), rectangle(2, 3)
    for tiling, ranks in product(tilings.tilings(board, tilings.DOMINOES), permutations(range(3))):
        tiles = [tile for _, tile in tiling]
        rank = {cell: n for tile, n in zip(tiles, ranks, strict=True) for cell in tile}
        assert rankings.is_ranking(tiles, ranks) == all(
            value(swaps.is_ranked(ends, lambda *cell, rank=rank: rank[cell], 3, a, b))
            for a, b in product(board, repeat=2)
        )


def test_a_domino_at_a_corner_is_rankable_when_it_waits_for_no_other():
    for path in sorted(set(map("".join, permutations("ssseeee")))):
        model, ahead = word(path), paths.between(path, "eeeesss")
        for tiling in tilings.tilings(ahead, tilings.DOMINOES):
            tiles = [tile for _, tile in tiling]
            waiting = {j for _, j in rankings.constraints(tiles)}
            assert set(range(len(tiles))) - waiting == {
                n
                for n, tile in enumerate(tiles)
                for j in range(len(path))
                if value(corners.holds(model, j, tile)) and value(corners.rankable(model, j, tile))
            }


@settings(max_examples=25)
@given(puzzles(3), st.randoms(use_true_random=True))
def test_items_describe_positions_tilings_and_weights(puzzle, chooser):
    cells, _, kinds = puzzle
    position, everywhere = tilings.start(cells, kinds), rectangle(3, 4)
    fitting = sorted(tilings.start(everywhere, [(shapes, None) for shapes, _ in kinds]).legal())
    laid = next(tilings.tilings(cells, kinds), [])
    laid += chooser.sample(fitting, chooser.choice([0, 0, 1]))

    def left_in(position):
        return [int(cell in position.bare) for cell in sorted(everywhere)] + [
            left for _, left in position.kinds
        ]

    names, left = [*sorted(everywhere), *range(len(kinds))], left_in(position)
    weight = {name: chooser.randint(-1, 3) if n else 0 for name, n in zip(names, left, strict=True)}
    numbers, facts = range(len(names)), [len(laid) == items.TILES]
    for x, name in enumerate(names):
        facts += [items.EXACT(x) == (left[x] is not None), items.LEFT(x) == (left[x] or 0)]
        facts += [items.WEIGHT(x) == weight[name], items.TOTAL.defined(x), items.USED.defined(0, x)]
        for t, (kind, tile) in enumerate(laid):
            facts.append(items.TAKES(t, x) == (name in (kind, *tile)))
            facts += [items.USED.defined(t, x), items.TILE_WEIGHT.defined(x, t)]

    is_tiling = z3.And([items.is_tiling_at(x) for x in numbers])
    assert forced(is_tiling, facts) == tilings.is_tiling(cells, kinds, laid)
    total = sum(weight[name] * (n or 0) for name, n in zip(names, left, strict=True))
    assert forced(items.TOTAL(len(names)), facts) == total
    for t, (kind, tile) in list(enumerate(laid))[-2:]:
        legal = forced(z3.And([items.is_legal_at(t, x, items.LEFT(x)) for x in numbers]), facts)
        assert legal == ((kind, tile) in position.legal())
        assert forced(items.TILE_WEIGHT(len(names), t), facts) == sum(
            map(weight.get, (kind, *tile))
        )
        if legal:
            after = enumerate(left_in(position.after((kind, tile))))
            agree = [items.left_after(t, x, items.LEFT(x)) == n for x, n in after if n is not None]
            assert forced(z3.And(agree), facts)

    step = {
        "weights": [{"weight": weight[cell], "cells": [cell]} for cell in cells],
        "kind_weights": [{"kind": k, "weight": weight[k]} for k, (_, n) in enumerate(kinds) if n],
    }
    sums = [sum(map(weight.get, (kind, *tile))) for kind, tile in position.legal()]
    for modulus in (None, 2, 3):
        *tiles, board = [value(certificates.is_good(z3.IntVal(n), modulus)) for n in [*sums, total]]
        assert certificates.weights_hold(position, {**step, "modulus": modulus}) == (
            all(tiles) and not board
        )
