"""Kingdomino, against the rules written out plainly."""

import json
import random
import re
from collections import Counter
from itertools import combinations, count, islice, product
from math import isqrt
from pathlib import Path

import networkx as nx
import pytest

import oracle
from proofs.boxes import onwards
from tilecheck import InternalFault, OutOfTime, Unreadable
from tilecheck.engines.compiler import compiled
from tilecheck.games.kingdomino import best as searches
from tilecheck.games.kingdomino import ceiling as ceilings
from tilecheck.games.kingdomino.annealing import Annealer
from tilecheck.games.kingdomino.best import best
from tilecheck.games.kingdomino.building import Obstacle, build
from tilecheck.games.kingdomino.ceiling import ceiling
from tilecheck.games.kingdomino.choices import choices
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move
from tilecheck.games.kingdomino.pieces import BOX, TERRAINS
from tilecheck.games.kingdomino.practice import questions
from tilecheck.games.kingdomino.reading import read_dominoes, read_kingdom
from tilecheck.games.kingdomino.scoring import score
from tilecheck.games.kingdomino.sizes import sizes
from tilecheck.games.kingdomino.stock import shortages

EXAMPLE = Path(__file__).parents[1] / "examples" / "kingdom.txt"
SAMPLE = EXAMPLE.read_text("utf-8")
PLANE = nx.grid_2d_graph(range(-9, 12), range(-9, 12))


def kingdom(text):
    return read_kingdom(text.replace("/", "\n"), "k.txt")[0]


def points(squares):
    total = 0
    for terrain in {square.terrain for square in squares.values()}:
        cells = [cell for cell in squares if squares[cell].terrain == terrain]
        for group in nx.connected_components(PLANE.subgraph(cells)):
            total += len(group) * sum(squares[cell].crowns for cell in group)
    return total


def is_legal(castle, squares, new, size=5, matching=True):
    rows, columns = zip(castle, *squares, *new, strict=True)
    if max(rows) - min(rows) >= size or max(columns) - min(columns) >= size:
        return False
    touching = [(a, b) for a in new for b in PLANE[a] if b == castle or b in squares]
    return not {castle, *squares} & set(new) and any(
        b == castle or not matching or squares[b].terrain == new[a].terrain for a, b in touching
    )


def placements(castle, squares, domino, **rules):
    near = {b for a in (castle, *squares) for b in PLANE[a]}
    pairs = {pair for a in near for b in PLANE[a] for pair in ((a, b), (b, a))}
    laid = {frozenset({a: domino.one, b: domino.other}.items()) for a, b in pairs}
    return [
        dict(new)
        for new in sorted(map(sorted, laid))
        if is_legal(castle, squares, dict(new), **rules)
    ]


def played(chooser, turns, box=BOX, **rules):
    squares = {}
    for domino in chooser.sample(box, turns):
        squares |= chooser.choice(placements((1, 1), squares, domino, **rules) or [{}])
    return Kingdom((1, 1), squares)


def can_be_built(goal, squares, box, matching):
    """Every order of every domino."""
    return squares == goal.squares or any(
        can_be_built(goal, squares | new, box - {domino}, matching)
        for a, b in PLANE.subgraph(goal.squares.keys() - squares).edges
        if is_legal(
            goal.castle, squares, new := {a: goal.squares[a], b: goal.squares[b]}, 5, matching
        )
        for domino in [d for d in sorted(box) if {d.one, d.other} == set(new.values())][:1]
    )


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


@pytest.mark.parametrize(
    "text",
    [
        SAMPLE.upper(),
        SAMPLE.replace("pasture", "Grass").replace("sea", "lake").replace("\n", "\r\n"),
        re.sub(" +", ",", SAMPLE).replace(".", ""),
        re.sub(" +", "\t", SAMPLE).replace(".", "").replace("1", " 1"),
        re.sub(r"(\S+) *", r'"\1";', SAMPLE),
        re.sub(" +", ", ", SAMPLE).replace("2", " 2"),
        f"My best castle so far\n\n# sea sea\n{SAMPLE}\nScore to follow\n",
        f"```\n{SAMPLE}```\n",
        "The castle\n" + SAMPLE.replace("\n", " # this row was laid last of all\n\n"),
        "Round two,,,\n,,,\n" + re.sub(" +", ",", SAMPLE) + ",,,\n",
    ],
)
def test_a_file_as_people_save_it(text):
    assert read_kingdom(text, "k.txt")[0] == kingdom(SAMPLE)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", "k.txt", "no kingdom"),
        ("sea sea", "k.txt", "no castle"),
        ("castle sea/castle sea", "k.txt:2", "second castle"),
        ("castle sea sea/sea sea", "k.txt:2", "a dot for each"),
        ("castle sea/sea forrest", "k.txt:2", "try forest"),
        ("castle sea/forrest forrest/sea sea", "k.txt:2", "try forest"),
        ("castle sea/forrest forrest1", "k.txt:2", "try forest"),
        ("castle,sea,sea/forrest1,feild,", "k.txt:2", "try forest"),
        ("castle,sea,sea/sea*,,", "k.txt:2", "try sea"),
        ("castle sea sea//sea* sea* sea", "k.txt:3", "try sea"),
        ("desert desert/castle sea", "k.txt:1", "not a square"),
        ("castle sea sea4", "k.txt:1", "too many crowns"),
        ("castle" + " ." * 30, "k.txt", "over 30"),
    ],
)
def test_a_slip_gets_its_place(text, place, words):
    with pytest.raises(Unreadable) as refusal:
        kingdom(text)
    assert refusal.value.place == place
    assert words in str(refusal.value)


@pytest.mark.parametrize("mark", ",;\t")
def test_a_blank_row_keeps_its_place(mark):
    assert kingdom("sea1,castle/,/sea,".replace(",", mark)) == kingdom("sea1 castle/. ./sea .")


def test_a_number_keeps_its_own_copy():
    assert sorted(read_dominoes(["field/field", "1"])) == list(BOX[:2])


def test_bonuses_and_ties(cli):
    full = ["sea sea sea sea sea"] * 5
    for name, row in (("centre", 2), ("edge", 0)):
        Path(name).write_text("\n".join([*full[:row], "sea sea castle sea sea", *full[row + 1 :]]))
    Path("small").write_text("castle sea1 sea")
    Path("crowned").write_text("sea1 castle swamp1/. . .".replace("/", "\n"))
    Path("larger").write_text("castle sea1 sea\nforest forest forest")

    def places(*arguments):
        found = json.loads(cli("kingdomino", "score", *arguments, "--json").out)["kingdoms"]
        return [(each["place"], each["name"], each["score"]) for each in found]

    assert places("edge", "centre") == [(1, "edge", 0), (1, "centre", 0)]
    assert places("edge", "centre", "--harmony", "--middle") == [(1, "centre", 15), (2, "edge", 5)]
    assert places("centre", "--harmony", "--size", "7") == [(1, "centre", 0)]
    assert places("crowned", "small", "larger") == [
        (1, "larger", 2),
        (2, "small", 2),
        (3, "crowned", 2),
    ]


def test_commands(cli):
    def answer(*arguments):
        return json.loads(cli("kingdomino", *arguments, "--json").out)

    assert answer("score", EXAMPLE)["score"] == 21
    assert len(answer("check", EXAMPLE)["order"]) == 6
    offers = answer("place", EXAMPLE, "12", "wheat/grass2")["dominoes"]
    assert [(each["domino"], each["placements"][0]["gain"]) for each in offers] == [
        (41, 17),
        (12, 0),
    ]
    Path("k.txt").write_text("castle sea sea forest forest")
    assert cli("kingdomino", "check", "k.txt").status == 1
    assert cli("kingdomino", "check", "k.txt", "--no-matching").status == 0
    for command in (["score", EXAMPLE, "k.txt"], ["check", EXAMPLE], ["place", EXAMPLE, "41"]):
        assert cli("kingdomino", *command, "--picture", "k.svg").status == 0
        assert ">pa<" in Path("k.svg").read_text("utf-8")
        Path("k.svg").unlink()


@pytest.mark.parametrize(
    ("text", "offers", "notes"),
    [
        ("castle sea sea", "7 8 41 field/field field/field", []),
        ("castle sea sea", "1 1 1", ["domino 1, field/field, is offered more than once"]),
        ("castle sea sea", "grass2/wheat 41", ["domino 41, field/pasture2, is offered more"]),
        ("castle sea sea", "1 field/field 2", ["field/field is offered too often"]),
        ("castle sea sea", "7 8 sea/sea", ["the box has 3 of sea/sea"]),
        ("castle mine3 wheat", "48 1", ["domino 48, field/mountain3, must already be"]),
        ("castle mine3 sea", "48", []),
        ("castle sea wheat/. forest grass", "14 1", []),
        ("castle sea wheat/. forest grass", "14 1 17", ["domino 14 or 17 must already be"]),
    ],
)
def test_an_offer_that_cannot_be_in_the_box_gets_a_note(cli, text, offers, notes):
    Path("k.txt").write_text(text.replace("/", "\n"))
    outcome = cli("kingdomino", "place", "k.txt", *offers.split(), "--json", "--no-matching")
    found = json.loads(outcome.out)["notes"]
    assert (outcome.status, outcome.err) == (0, "".join(f"note: {note}\n" for note in found))
    assert all(note.startswith(start) for note, start in zip(found, notes, strict=True))


def test_a_note_is_given_just_when_the_rest_of_the_box_cannot_build_the_kingdom():
    chooser, fates = random.Random(8), set()
    for _ in range(60):
        goal, offers = played(chooser, 4), chooser.sample(BOX, 8)
        noted = any(shortages(goal, [[each] for each in offers], 5, True))
        assert noted != can_be_built(goal, {}, set(BOX) - set(offers), True)
        fates.add(noted)
    assert fates == {True, False}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("score k.txt --size 6", "give 5, or 7"),
        ("score k.txt --size 5", "6 squares across"),
        ("score k.txt --picture k.txt", "overwrite"),
        ("score - -", "only one kingdom"),
        ("place k.txt 49", "no such domino"),
        ("place k.txt sea/swamp", "no such domino"),
        ("best 48 mine3/wheat", "no more of this"),
        ("best --timeout nan", "not a time"),
        ("sizes --try 5", "p,q"),
        ("sizes --first 0", "1 to 1,000"),
        ("practice --dominoes 13", "1 to 12"),
        ("practice -o k.txt", ".html"),
    ],
)
def test_refusals(cli, arguments, words):
    Path("k.txt").write_text("sea sea castle sea sea sea")
    outcome = cli("kingdomino", *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert words in outcome.err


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
