"""The kernel's rule for strategies, held to minimax and to the specification."""

import json
import random

import pytest

import oracle
from spec import domineering as spec
from test_certificates import SCHEMA
from tilecheck import Board, Rejected, TooLarge, Unreadable, load_board, verify
from tilecheck.api.domineering.solving import solve
from tilecheck.kernel import GameTheorem, Strategies, Strategy
from tilecheck.kernel.domineering import View
from tilecheck.kernel.domineering_bound import tally, wins_first, wins_second

STARTS = ("vertical_first", "horizontal_first")


def certificate_of(board):
    return json.loads(solve(board, certify=True).certificate())


def minimax(rows, columns):
    """For every subset, as bits in H's view: whether H wins moving first, and whether V does."""
    stride = columns + 1
    whole = sum(1 << row * stride + column for row in range(rows) for column in range(columns))
    bits = [1 << n for n in range(whole.bit_length())]
    moves = [[m for bit in bits if (m := bit | bit << step) & whole == m] for step in (1, stride)]
    wins, free = {}, 0
    while free not in wins:
        wins[free] = [
            any(free & move == move and not wins[free ^ move][1 - side] for move in moves[side])
            for side in (0, 1)
        ]
        free = (free - whole) & whole
    return wins


@pytest.mark.parametrize(("rows", "columns"), [(4, 4), (2, 7), (5, 3)])
def test_the_bound_agrees_with_minimax_on_every_subset(rows, columns):
    settled = winnable = 0
    for free, (h_first, v_first) in minimax(rows, columns).items():
        count = tally(free, columns + 1)
        assert h_first or not wins_first(count), bin(free)
        assert not (v_first and wins_second(count)), bin(free)
        settled += h_first and wins_first(count)
        winnable += h_first
    assert settled > winnable / 2


def test_the_bound_is_the_specification_s():
    chooser = random.Random(1)
    for _ in range(600):
        whole, share = oracle.rectangle(*chooser.choices(range(1, 10), k=2)), chooser.random() / 2
        free = frozenset(cell for cell in sorted(whole) if chooser.random() > share)
        for winner in "VH":
            view = View(whole, winner)
            count = tally(sum(map(view.bit, free)), view.stride)
            if winner == "H":
                assert count == tuple(map(spec.numbers(free).get, "frsaltxyu"))
            assert wins_first(count) == spec.settled(free, winner, winner)
            assert wins_second(count) == spec.settled(free, winner, spec.OTHER[winner])


@pytest.mark.parametrize(
    ("size", "winner"), [("5x5", "second"), ("6x6", "first"), ("7x7", "first")]
)
def test_strategies_for_the_squares(cli, size, winner):
    assert cli("domineering", "solve", size, "--certificate", "s.json").status == 0
    outcome = cli("verify", size, "s.json")
    assert (outcome.status, f"the {winner} player wins" in outcome.out) == (0, True)
    assert cli("verify", size, "s.json", "--remove", "b2").status == 1
    assert cli("verify", size, "s.json", "--tiles", "L3").status == 1


def test_a_strategy_obeys_the_schema_and_the_specification():
    certificate = certificate_of(board := load_board("5x5"))
    assert SCHEMA.is_valid(certificate)
    assert oracle.proves(board.cells, certificate)


@pytest.mark.parametrize("start", STARTS)
def test_each_position_is_needed(start):
    certificate = certificate_of(board := load_board("5x5"))
    moves = certificate[start]["moves"]
    for gone in range(0, len(moves), 3):
        certificate[start]["moves"] = moves[:gone] + moves[gone + 1 :]
        with pytest.raises(Rejected, match="unanswered"):
            verify(board, json.dumps(certificate))


def damaged(certificate, chooser):
    strategy = certificate[chooser.choice(STARTS)]
    moves, harm = strategy["moves"], chooser.randrange(6)
    if harm == 0 or not moves:
        strategy["winner"] = spec.OTHER[strategy["winner"]]
    elif harm == 1:
        certificate.update(zip(STARTS, [certificate[key] for key in STARTS[::-1]], strict=True))
    elif harm == 2:
        moves.pop(chooser.randrange(len(moves)))
    else:
        marks = list(moves[at := chooser.randrange(len(moves))])
        here = chooser.randrange(len(marks))
        if harm == 3:
            marks[here] = chooser.choice("#.o/x")
        else:
            step = 1 if strategy["winner"] == "H" else [*marks, "/"].index("/") + 1
            marks = [mark.replace("o", "#") for mark in marks]
            marks[here] = marks[(here + step) % len(marks)] = "o"
        moves[at] = "".join(marks)
    return certificate


def test_a_damaged_strategy_passes_only_if_it_is_still_a_proof():
    chooser, verdicts = random.Random(2), []
    for _ in range(250):
        whole = oracle.rectangle(chooser.randint(2, 4), chooser.randint(3, 4))
        board = Board(cell for cell in sorted(whole) if chooser.random() > 0.1)
        certificate = damaged(certificate_of(board), chooser)
        try:
            verdicts.append(bool(verify(board, json.dumps(certificate))))
        except Rejected:
            verdicts.append(False)
        assert verdicts[-1] == oracle.proves(board.cells, certificate)
        for starter, key in zip("VH", STARTS, strict=True) if verdicts[-1] else ():
            assert (certificate[key]["winner"] == starter) == spec.mover_wins(board.cells, starter)
    assert 10 < sum(verdicts) < 125


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        ({"winner": "first", "moves": []}, "is not a winner"),
        ({"winner": "V", "moves": [3]}, "3 is not a picture"),
        ({"winner": "V", "moves": "o#/o#"}, "is not a list"),
        ({"winner": "V"}, '"moves" is missing'),
    ],
)
def test_a_malformed_strategy(strategy, cause):
    certificate = certificate_of(load_board("2x2")) | {"vertical_first": strategy}
    with pytest.raises(Unreadable, match=cause):
        verify("2x2", json.dumps(certificate))


def test_limits():
    nothing = Strategies(Strategy("H", ()), Strategy("H", ()))
    assert GameTheorem(oracle.rectangle(1, 1024), nothing).winners == ("H", "H")
    with pytest.raises(TooLarge, match="1,024"):
        GameTheorem(oracle.rectangle(1, 1025), nothing)
    with pytest.raises(TypeError):
        GameTheorem({(1, 1), (1, 2)}, nothing)
