"""Games against the program, and questions about a game."""

import io
import json
import random
from pathlib import Path

import pytest

from platforms import Gradescope
from spec import domineering as spec
from tilecheck import Unreadable, grade, load_assignment, load_board
from tilecheck.api.domineering import matches
from tilecheck.api.domineering.matches import Match
from tilecheck.board.cells import spell


def played_out(match, choose):
    while match.legal:
        match.play(choose(match)) if match.mover == match.person else match.reply()
    return match


@pytest.mark.parametrize(("size", "starts"), [("5x5", True), ("6x6", False)])
def test_the_program_never_lets_a_win_slip(size, starts):
    chooser, match = random.Random(1), Match(load_board(size), "V", starts)
    for _ in range(5):
        played_out(match, lambda match: chooser.choice(match.legal))
        assert "lost from your first turn" in match.result()
        while match.undo():
            pass


def test_the_hints_win():
    match = Match(load_board("6x6"), "H", True)
    assert "you win" in played_out(match, lambda m: m.advice(len(m.moves)).move).result()


def test_the_move_that_threw_the_game_is_named():
    chooser, losses = random.Random(2), 0
    for _ in range(12):
        match = played_out(Match(load_board("4x4"), "V", True), lambda m: chooser.choice(m.legal))
        for turn in range(0, len(match.moves), 2):
            if spec.mover_wins(match.board.cells.difference(*match.moves[: turn + 1]), "H"):
                assert f"move {turn + 1}, {spell(*match.moves[turn])}, threw" in match.result()
                losses += 1
                break
    assert losses > 5


def test_a_guess_is_called_one(monkeypatch):
    monkeypatch.setattr(matches, "_PLAIN", 30)
    match = Match(load_board("9x9"), "V", False)
    assert "only a guess" in match.reply()
    assert "only a guess" in match.hint()
    assert "too large to tell" in played_out(match, lambda match: match.legal[0]).result()


def test_a_game_in_the_terminal(cli, monkeypatch):
    typed = b"undo\nhint\n\xff?\n9,9\n1,1 1,2\n1,1 1,2 1,3\na3\nhint\nUNDO\n(1,2) - (2,2)\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
    outcome = cli("domineering", "play", "3x3", "--ascii")
    out = " ".join(outcome.out.split())
    assert outcome.status == 0
    for words in ("no move to undo", "(1,2)-(2,2) wins.", "Your move 1, (1,1)-(2,1), threw"):
        assert words in out
    for words in ("(9,9) is not a free cell", "not a vertical domino", "is not one domino"):
        assert words in outcome.err
    assert out.endswith("move 3>")


def test_wrong_ways_to_start_a_game(cli):
    assert "not a side" in cli("domineering", "play", "--as", "diagonal").err
    assert "needed for your moves" in cli("domineering", "play", "-").err


QUESTION = 'board = "{}"\nanswer = "domineering"\n'


def marked(text, board="3x3", more=""):
    Path("set.toml").write_text(QUESTION.format(board) + more)
    Path("answer.txt").write_text(text, "utf-8")
    return grade("set.toml", Path("answer.txt")).as_dict()


@pytest.mark.parametrize(
    ("text", "status", "score", "message"),
    [
        ("Vertical wins by (1,2)-(2,2).", "accepted", 1, ""),
        ("V: b1 – b2", "accepted", 1, ""),
        ("The first player wins.\nA winning move is $(3, 2)$ and $(2, 2)$.", "accepted", 1, ""),
        ("(1,2),(2,2)", "accepted", 1, ""),
        ("Vertical", "incomplete", 0.5, "Add a winning first move"),
        ("Horizontal loses.", "incomplete", 0.5, "Add a winning first move"),
        ("Vertical, by (1,1)-(2,1)", "rejected", 0.5, "After (1,1)-(2,1), Horizontal wins by"),
        ("Vertical, by (2,1)-(2,2)", "rejected", 0.5, "not a vertical domino"),
        ("Vertical, by (3,2)-(4,2)", "rejected", 0.5, "(4,2) is not a free cell"),
        ("Horizontal wins.", "rejected", 0, "Vertical has a winning move"),
        ("Vertical never wins by (1,2)-(2,2).", "review", 0, "Say only"),
        ("Vertical loses by (1,2)-(2,2).", "review", 0, "Say only"),
        ("Vertical wins by (1,1)-(2,1) or (1,2)-(2,2).", "review", 0, "Say only"),
        ("Vertical or Horizontal", "review", 0, "Say only"),
        ("...", "review", 0, "Say only"),
    ],
)
def test_an_answer(cli, text, status, score, message):
    found = marked(text)
    assert (found["status"], found["score"]) == (status, score)
    assert message in found["lines"][-1]["message"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Horizontal wins.", "accepted"),
        ("second player", "accepted"),
        ("Vertical loses", "accepted"),
        ("Vertical", "rejected"),
        ("Vertical wins by (1,2)-(2,2)", "rejected"),
        ("Horizontal wins by (1,1)-(1,2)", "review"),
    ],
)
def test_an_answer_when_the_starter_loses(cli, text, status):
    found = marked(text, "3x4")
    assert (found["status"], found["score"]) == (status, status == "accepted")


def test_each_first_move_is_marked_as_minimax_says(cli):
    free = load_board("4x4", remove="a1").cells
    for move in spec.moves(free, "H"):
        found = marked(spell(*move), "4x4", 'remove = "a1"\nstarter = "horizontal"')
        after = free - set(move)
        assert (found["status"] == "accepted") != spec.mover_wins(after, "V")
        for reply in spec.moves(after, "V"):
            if found["lines"][0]["message"].endswith(f"by {spell(*reply)}."):
                assert not spec.mover_wins(after - set(reply), "H")


def test_the_question_is_checked_printed_and_sealed(cli, tmp_path):
    Path("set.toml").write_text(QUESTION.format("4x4"))
    assert "ok (domineering, 1 point, Vertical wins)" in cli("assignment", "check", "set.toml").out
    assert cli("assignment", "sheet", "set.toml", "-o", "sheet.html").status == 0
    assert "Vertical starts. Who wins?" in Path("sheet.html").read_text("utf-8")
    platform = Gradescope(tmp_path / "course", QUESTION.format("3x3"))
    assert platform.submit({"a.txt": b"Vertical, by b1-b2"})["score"] == 1
    assert "Horizontal wins by" in json.dumps(platform.submit({"a.txt": b"Vertical, by a1-a2"}))
    Path("set.toml").write_text(QUESTION.format("2x2"))
    assert "every first move wins" in cli("assignment", "check", "set.toml").out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (QUESTION.format("4x4") + 'starter = "left"', "left"),
        (QUESTION.format("4x4") + 'tiles = "L3"', "played with dominoes"),
        (QUESTION.format("4x4") + 'vary = "holes"', "only over a list of boards"),
        (QUESTION.format("4x4") + 'claim = "tileable"', "the answer here is a game"),
        ('board = "4x4"\nstarter = "vertical"', "starter is for a game"),
    ],
)
def test_a_slip_in_the_question(cli, text, cause):
    Path("set.toml").write_text(text)
    with pytest.raises(Unreadable, match=cause):
        load_assignment("set.toml")
