"""The rules that mark "who wins at Domineering, and by which move?".

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import replace

import pytest

from sample_proofs import question
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.questions import Key

# Vertical starts. On 2x3 it wins only in the middle, and on 1x2 it cannot move.
LEFT, MIDDLE, RIGHT = (((1, column), (2, column)) for column in (1, 2, 3))
REPLIES = {
    "2x3": ((LEFT, ((1, 2), (1, 3))), (MIDDLE, None), (RIGHT, ((1, 1), (1, 2)))),
    "1x2": (),
    "9x9": None,
}
LONGEST = "Vertical wins by (1,2)-(2,2)".ljust(300, ".")


def mark(board, text):
    asked = replace(question(board), answer="domineering", key=lambda: Key(replies=REPLIES[board]))
    return mark_answer(asked, text)


@pytest.mark.parametrize(
    ("board", "text", "status", "score", "verdicts", "words"),
    [
        ("2x3", "Vertical wins by (1,2)-(2,2).", "accepted", 1, "c", "and the move are right"),
        ("2x3", "The winner is Vertical,\nby b1-b2.", "accepted", 1, "cc", "the move are right"),
        ("2x3", "(1,2)-(2,2)", "accepted", 1, "c", "the move are right"),
        ("2x3", "first", "incomplete", 0.5, "c", "no move is given"),
        ("2x3", "The second player loses.", "incomplete", 0.5, "c", "no move is given"),
        ("2x3", "Vertical wins\nby (1,1)-(2,1).", "rejected", 0.5, "ff", "but not the move"),
        ("2x3", "Vertical wins by (1,1)-(1,2).", "rejected", 0.5, "f", "not a vertical domino"),
        ("2x3", "The winner is Horizontal.", "rejected", 0, "f", "has a winning move"),
        ("2x3", "The second player wins by (1,2)-(2,2).", "rejected", 0, "f", "winner is wrong"),
        ("2x3", "Horizontal loses by (1,2)-(2,2).", "review", 0, "n", "Say only"),
        ("2x3", "Vertical wins by (1,2)-(2,2).\nOr not.", "review", 0, "nn", "Say only"),
        ("2x3", "Vertical wins by b8-b9.", "review", 0, "n", "Say only"),
        ("2x3", "...", "review", 0, "n", "Say only"),
        ("2x3", LONGEST, "accepted", 1, "c", "the move are right"),
        ("2x3", f"{LONGEST}\n.", "review", 0, "nn", "Say only"),
        ("1x2", "Horizontal wins.", "accepted", 1, "c", "The winner is right."),
        ("1x2", "Horizontal wins by (1,1)-(1,2).", "review", 0, "n", "moves second"),
        ("1x2", "Vertical wins.", "rejected", 0, "f", "can answer every first move"),
        ("1x2", "Vertical wins by (1,1)-(2,1).", "rejected", 0, "f", "winner is wrong"),
        ("9x9", "Vertical wins.", "review", 0, "", "could not be solved"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_the_mark(board, text, status, score, verdicts, words):
    marked = mark(board, text)
    assert (marked.status, marked.score) == (status, score)
    assert "".join(line.verdict[0] for line in marked.lines) == verdicts
    assert words in " ".join([marked.summary, *(line.message for line in marked.lines)])


def test_the_first_player_is_whoever_starts():
    row = ((1, 1), (1, 2))
    key = Key(replies=((row, None),))
    asked = replace(question("1x2"), answer="domineering", starter="H", key=lambda: key)
    texts = ["The first player wins by (1,1)-(1,2).", "The second player wins.", "Vertical wins."]
    assert [mark_answer(asked, text).score for text in texts] == [1, 0, 0]
