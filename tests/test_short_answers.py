"""Questions that are answered by a count, a drawn tiling or a ranking."""

import pytest

from sample_proofs import mark
from tilecheck.board.reading.letters import read_drawing


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("12988816", "accepted"),
        ("12,988,816.", "accepted"),
        ("The 8x8 board has 12 988 816 tilings.", "accepted"),
        ("By the formula, 3604^2 = $12{,}988{,}816$.", "accepted"),
        ("I ran 2 programs.\nAnswer: 12988816", "accepted"),
        ("12988817", "rejected"),
        ("-12988816", "rejected"),
        ("12988815 or 12988816", "review"),
        ("12988815\n12988816", "review"),
        ("It is not 12988816.", "review"),
        ("lots", "review"),
        ("", "incomplete"),
    ],
)
def test_a_count(text, status):
    marked = mark(("8x8",), text, answer="count")
    assert (marked.status, marked.score) == (status, status == "accepted")
    assert status == "accepted" or "12988816" not in "".join(x.message for x in marked.lines)


def test_the_empty_board_has_one_tiling():
    assert mark(("1x1", "a1"), "0", answer="count").mistakes == ("empty-board",)


def test_a_drawn_tiling():
    assert mark(("3x4",), "my best go\n\naabc\nddbc\neeff", answer="tiling").score == 1
    assert mark(("3x4",), "aabc\nddbc\neefg", answer="tiling").status == "rejected"
    assert mark(("3x4", "", "##:6:fixed"), "aabc\nddbc\neeff", answer="tiling").score < 1
    assert mark(("4x3",), "aabc\nddbc\neeff", answer="tiling").score == 0


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Rank the tiles in the order c, a, b.", "accepted"),
        ("c=0, a=1, b=2", "accepted"),
        ("a, c, b", "rejected"),
        ("c=0, a=1, b=1", "rejected"),
        ("c, a", "review"),
    ],
)
def test_a_ranking(text, status):
    tiling = read_drawing("aab\nccb", "tiling")
    assert mark(("2x3",), text, answer="ranking", tiling=tiling).status == status


@pytest.mark.parametrize("text", ["The answer is 12. I checked row 11.", "11 squared", "minus 11"])
def test_a_count_is_not_fished_out_of_other_words(text):
    assert mark(("3x4",), text, answer="count").status == "review"
