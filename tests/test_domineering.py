"""Solving and valuing Domineering, against minimax and published results."""

import json
import random
import re
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

import oracle
from published_games import OUTCOMES, VALUES
from spec import domineering as spec
from tilecheck import Board, load_board, read_board
from tilecheck.api.domineering import solving, valuing
from tilecheck.engines.compiler import compiled
from tilecheck.games.domineering import solver
from tilecheck.games.domineering.algebra import Games
from tilecheck.games.domineering.notation import written
from tilecheck.games.domineering.search import GaveUp


def random_regions(seed, number, sides, holes=0.2):
    chooser = random.Random(seed)
    for _ in range(number):
        whole = oracle.rectangle(*chooser.choice(sides))
        yield frozenset(cell for cell in sorted(whole) if chooser.random() > holes)


def new_solver(region):
    return solver.Solver(region, compiled, lambda positions: None)


def test_published_outcomes(request):
    most = 64 if request.config.getoption("--exhaustive") else 42
    for (rows, columns), outcome in OUTCOMES.items():
        if rows * columns <= most:
            region = oracle.rectangle(rows, columns)
            search = new_solver(region)
            wins = tuple(bool(search.winning_move(region, player)) for player in "VH")
            assert wins == (outcome in ("V", "first"), outcome in ("H", "first")), (rows, columns)


@pytest.mark.parametrize("plain_for", [0, solver.COMPILE_ABOVE], ids=["compiled", "plain"])
def test_the_searches_agree_with_minimax(monkeypatch, plain_for):
    monkeypatch.setattr(solver, "COMPILE_ABOVE", plain_for)
    for free in random_regions(1, 150, [(4, 4), (3, 6), (2, 8), (5, 3), (1, 9)]):
        search = new_solver(free)
        for player in "VH":
            move = search.winning_move(free, player)
            assert bool(move) == spec.mover_wins(free, player)
            assert not move or move in spec.moves(free, player)
            assert not (move and spec.mover_wins(free - set(move), spec.OTHER[player]))


def test_the_kernel_accepts_the_compiled_search_on_full_words(monkeypatch):
    monkeypatch.setattr(solver, "COMPILE_ABOVE", 0)
    for free in random_regions(2, 15, [(8, 8), (4, 16), (32, 2), (1, 64), (7, 9)], holes=0.45):
        assert solving.solve(Board(free), certify=True).theorem


@pytest.mark.slow
def test_8x8_takes_few_positions(cli):
    found = json.loads(cli("domineering", "solve", "8x8", "--json").out)
    assert (found["outcome"], found["checked"]) == ("first", False)
    assert found["positions"] < 2_100_000


def test_a_search_that_gave_up_can_go_on():
    search = new_solver(region := oracle.rectangle(7, 8))
    for allowance in (10, solver.COMPILE_ABOVE + 1):
        with pytest.raises(GaveUp):
            search.winning_move(region, "V", allowance)
    assert search.winning_move(region, "V") is None


def test_a_position_on_a_board_of_more_than_64_squares():
    block = oracle.rectangle(3, 4)  # worth -3/2, and its quarter turn 3/2
    board = Board(block | {(column + 8, row + 8) for row, column in block})
    assert solving.solve(board).as_dict()["outcome"] == "second"


def test_the_report(cli):
    out = cli("domineering", "solve", "2x3", "--picture", "moves.svg").out
    assert "Vertical wins by (1,2)-(2,2). Horizontal then cannot move at all." in out
    assert "Horizontal starts and wins" in Path("moves.svg").read_text("utf-8")
    found = json.loads(cli("domineering", "solve", "4x4", "--remove", "a4,a3", "--json").out)
    assert (found["cells"], found["checked"], found["outcome"]) == (14, True, "first")
    assert "second player" in cli("domineering", "solve", "1x1", "--remove", "a1").out


def test_a_certificate_has_the_same_bytes_each_time():
    assert len({solving.solve(load_board("5x6")).certificate() for _ in range(2)}) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("solve 10x10 --timeout 0.1", 3, "time limit"),
        ("value 5x6 --timeout 0.1", 3, "time limit"),
        ("solve 33x32", 2, "the limit for Domineering is 1,024"),
        ("value 6x6", 2, "25 free 2x2 blocks"),
        ("value 1x201", 2, "201 cells"),
        ("solve 2x2 --picture a.dot", 2, ".svg"),
    ],
)
def test_no_answer(cli, arguments, status, message):
    outcome = cli("domineering", *arguments.split())
    assert (outcome.status, outcome.out, message in outcome.err) == (status, "", True)


# Below, a game is a pair of sets of games, and is never simplified.


def pair(left=(), right=()):
    return frozenset(left), frozenset(right)


@cache
def at_most(g, h):
    return not any(at_most(h, x) for x in g[0]) and not any(at_most(x, g) for x in h[1])


@cache
def number(x):
    if x.denominator > 1:
        return pair(
            [number(x - Fraction(1, x.denominator))], [number(x + Fraction(1, x.denominator))]
        )
    return pair([number(x - 1)] if x > 0 else [], [number(x + 1)] if x < 0 else [])


def parsed(text):
    tokens = iter(re.findall(r"[{|}]|[-\d/*]+", text))

    def game(token):
        if token == "{":
            return pair(*([game(each) for each in iter(tokens.__next__, end)] for end in "|}"))
        base, star, nim = token.partition("*")
        heaps = [number(Fraction(base or 0))]
        for _ in range(int(nim or len(star))):
            heaps.append(pair(heaps, heaps))
        return heaps[-1]

    return game(next(tokens))


@cache
def tree(free):
    return pair(*([tree(free - set(move)) for move in spec.moves(free, player)] for player in "VH"))


def test_published_values(request):
    for name, value in VALUES.items():
        board = read_board(name.replace("/", "\n")) if "#" in name else load_board(name)
        if board.area <= 20 or request.config.getoption("--exhaustive"):
            # A canonical form is unique, so equal sets also show that ours is the simplest.
            assert parsed(valuing.value(board).value) == parsed(value), name


def test_a_value_equals_the_whole_tree():
    for free in random_regions(3, 80, [(3, 4), (4, 3), (2, 6), (4, 4), (3, 5)], holes=0.3):
        valued = valuing.value(Board(free))
        assert at_most(parsed(valued.value), tree(free))
        assert at_most(tree(free), parsed(valued.value))
        assert valued.winners == solving.solve(Board(free)).winners


def test_nimbers():
    games = Games()
    star = games.of([games.zero], [games.zero])
    two = games.of([games.zero, star], [games.zero, star])
    assert [written(games, games.add(two, g)) for g in (games.zero, star, two)] == ["*2", "*3", "0"]


@pytest.mark.parametrize(
    ("picture", "value", "meaning"),
    [
        ("#", "0", "zero"),
        ("#" * 200, "-100", "Horizontal is 100 moves ahead"),
        ("#./#./##", "1/2", "Vertical is 1/2 of a move ahead"),
        ("#./##", "*", "star"),
        ("#..#/##.#", "1*", "a number plus star: Vertical is 1 move ahead"),
        ("###/###", "{2|-1/2}", "a switch with mean 3/4 and temperature 5/4"),
        ("####/####", "{{2|0}|0}", "an infinitesimal"),
        ("######/######", "{{{3|1}|1}|-1}", "a hot game"),
        ("##.##/##.##", "0", "zero"),
    ],
)
def test_what_a_value_means(cli, picture, value, meaning):
    Path("board.txt").write_text(picture.replace("/", "\n"))
    out = " ".join(cli("domineering", "value", "board.txt").out.split())
    assert f"Value: {value} Meaning" in out
    assert meaning in out
    assert json.loads(cli("domineering", "value", "board.txt", "--json").out)["value"] == value


def test_the_components_are_listed():
    found = valuing.value(read_board("##.#.#\n##.#..")).as_dict()
    assert found["value"] == "{2|0}"
    assert [(len(part["cells"]), part["value"]) for part in found["components"]] == [
        (4, "{1|-1}"),
        (2, "1"),
    ]
