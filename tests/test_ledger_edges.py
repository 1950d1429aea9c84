"""What follows from the lines of a count, and when they are shown to clash.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

from ledgers import Count
from sample_proofs import CHESS, NO, mark
from tilecheck.grading.language.terms import compare, number, term
from tilecheck.grading.proofs import clashes, ledger
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.measures import Measure

DOMINOES = "2x3 domino"


@pytest.mark.parametrize(
    ("problem", "lines", "claim", "follows"),
    [
        (DOMINOES, "", "tiles = 3", True),
        (DOMINOES, "", "area = 6", True),
        (DOMINOES, "", "tiles ≥ 3", True),
        (DOMINOES, "", "tiles ≥ 4", False),
        (DOMINOES, "", "tiles ≥ 5", False),
        (DOMINOES, "", "tiles ≠ 4", True),
        (DOMINOES, "each black = 0|2", "black ≠ 3", True),
        (DOMINOES, "each black = 2; board area = 6", "flat = 3", False),
        ("3x3 domino", "", "2 tiles = 9", True),
        ("3x3 domino:1,L3:1,I4:1", "", "tiles = 3", True),
        (DOMINOES, "", "tiles ≠ 3", False),
        (DOMINOES, "each black = 1", "black + tiles = 6", False),
        (DOMINOES, "each black = 1; board area = 6", "black + tiles = 6", True),
        (DOMINOES, "board black ≥ 3", "black = 3", False),
        (DOMINOES, "board -black ≥ -3", "black = 3", False),
        (DOMINOES, "derived 1000 black = 1001", "black = 1", False),
        (DOMINOES, "derived 1000 black = 999", "black = 1", False),
        (DOMINOES, "derived black = 0 mod 2", "black = 0 mod 4", False),
        (DOMINOES, "board black = 3", "black = 2 mod 3", False),
        (DOMINOES, "board black = 3", "black = 1 mod 3", False),
        (DOMINOES, "board black = 3", "black = 203 mod 200", True),
        (DOMINOES, "wrong board black = 4", "black = 4", False),
        (DOMINOES, "wrong each black = 2; board area = 6", "black = 6", False),
        # Lines that clash still support what some of them say, and nothing else.
        (DOMINOES, "board black = 3; derived black = 4", "black = 3", True),
        (DOMINOES, "board black = 3; derived black = 4", "black = 4", True),
        (DOMINOES, "board black = 3; derived black = 4", "black = 5", False),
        ("3x3 domino", "", "tiles ≥ 4", True),
        ("3x3 domino", "", "tiles = 0 mod 2", False),
    ],
)
def test_what_follows(problem, lines, claim, follows):
    count = Count(problem, lines)
    assert count.ledger.follows(count.claim(claim), sound=True) == follows


def test_a_new_colouring_keeps_only_what_names_no_colour():
    count = Count(
        DOMINOES,
        "each area = 2; each black = 1; each area ≤ 3; not black = 4; board area = 6; "
        "board black = 3; derived area - 2 black = 0; derived tiles = 3",
    )
    count.ledger.forget_cells()
    kept = Count(DOMINOES, "each area = 2; each area ≤ 3; board area = 6; derived tiles = 3").ledger
    assert (count.ledger.facts, count.ledger.premises) == (kept.facts, kept.premises)
    assert count.ledger.denials == []


def test_the_tiles_are_added_up_without_the_counts_of_colours():
    kept = "board area = 6; derived black - white = 0; step black ≥ 1"
    count = Count(DOMINOES, kept.replace("; ", "; board black = 3; "))
    assert count.ledger.without_colour_counts().premises == Count(DOMINOES, kept).ledger.premises


def test_twice_the_area_is_not_the_area():
    book = Count(DOMINOES).ledger
    assert [book.is_area(Measure(((n, book.site.region),))) for n in (0, 1, 2)] == [0, 1, 0]


def test_a_wrong_line_supports_only_what_need_not_be_sound():
    count = Count(DOMINOES, "wrong board black = 4")
    assert count.ledger.follows(count.claim("black = 4"), sound=False)


def test_a_total_is_sound_unless_it_is_said_not_to_be():
    count = Count(DOMINOES, "board black = 3; board black ≠ 4")
    count.ledger.add(count.claim("black = 0")._replace(form=()), "derived")
    assert count.ledger.premises == [ledger.Premise(count.claim("black = 3"), "board")]


@pytest.mark.parametrize(
    ("lines", "says"),
    [("each black = 1", True), ("each black ≤ 2", False), ("wrong each black = 2", False)],
)
def test_whether_the_facts_rule_anything_out(lines, says):
    assert Count(DOMINOES, lines).ledger.says_something() == says


def test_each_line_speaks_of_its_colours():
    count = Count(DOMINOES, "each black = 1; board white = 3")
    assert count.ledger.measures() == (count.measure("black"), count.measure("white"))
    count = Count(DOMINOES, "not black = 4, white = 2")
    assert count.ledger.measures() == (count.measure("black"), count.measure("white"))


def test_a_count_may_have_sixty_different_totals():
    count = Count(DOMINOES, "; ".join(f"board black ≥ {-n}" for n in [*range(60), 0]))
    assert len(count.ledger.premises) == 60
    with pytest.raises(Beyond, match="more than 60 totals"):
        count.ledger.add(count.claim("black = 3"), "board")


def test_a_modulus_past_the_limit():
    count = Count(DOMINOES, "board black = 3")
    with pytest.raises(Beyond, match="modulus of 200"):
        count.ledger.follows(count.claim("black = 3 mod 201"), sound=True)


def test_the_search_among_totals_that_clash_has_a_limit(monkeypatch):
    def follows(totals, most):
        monkeypatch.setattr(ledger, "_MOST_SUBSETS", most)
        count = Count(DOMINOES, "; ".join(f"derived black = {n}" for n in range(totals)))
        return count.ledger.follows(count.claim("black = 9"), sound=True)

    assert not follows(6, most=11)
    harmless = "; ".join(f"board black ≥ {-n}" for n in range(8))
    count = Count(DOMINOES, f"{harmless}; board black = 3; derived black = 4")
    assert not count.ledger.follows(count.claim("black = 9"), sound=True)
    with pytest.raises(Beyond, match="Too many of the totals"):
        follows(6, most=5)


def test_the_work_is_charged_for():
    count = Count(DOMINOES, "each black ≤ 1; board black = 3; board area = 6; derived tiles = 3")
    count.ledger.follows(count.claim("black = 0 mod 4"), sound=True)
    # A domino lies in 2 directions and might cover 0 to 2 black cells. The fact has 3 parts and
    # leaves 4 sorts. There are 3 premises and a claim, which could fail in 3 ways.
    assert count.spent == [6 * 3, 4 * 4**3, 3 * 4 * 3**2]


# What the sound lines come to, and then, if some are wrong, what all the lines come to.
CLASHES = [
    ("3x3 L3", "each dotted ≤ 1; board dotted = 4; board area = 9", "clash"),
    ("3x3 domino", "board area = 9; wrong board area = 0 mod 2", "unspoken clash"),
    ("3x3 domino", "each black = 1; each white = 1; board black = 5; board white = 4", "clash"),
    ("3x3 L3", "derived tiles - dotted ≥ -9; derived tiles = 3; derived area ≥ 12", "clash"),
    ("2x3 domino:3", "derived tiles ≥ 1; derived flat ≥ 4", "unspoken"),
    ("2x4 domino", "derived tiles = 3; board area = 0 mod 4", "clash"),
    (
        "2x6 T4",
        "each black = 3; derived tiles = 3; derived black = 1 mod 2; board black = 6",
        "clash",
    ),
    (
        "2x3 domino",
        "each flat.area = 3|4; derived tiles = 1 mod 2; derived tiles - flat = 0 mod 2",
        "clash",
    ),
    ("3x3 domino", "board area = 9; derived area = 0 mod 3", "unspoken"),
    ("3x3 domino", "derived tiles ≥ 1; board area = 9; derived area - 2 tiles = 0", "unspoken"),
    ("3x3 domino", "board area = 9; derived area = 0 mod 2", "clash"),
    ("3x3 domino", "each area = 2; board area = 9", "clash"),
    ("3x3 domino", "board area = 9; remark 9 mod 2", "clash"),
    ("3x3 domino", "board area = 9; summed", "clash"),
    ("3x3 domino", "step area = 0 mod 2; board area = 9", "unspoken"),
    ("3x3 domino", "derived area = 0 mod 2; board -area = -9", "clash"),
    ("3x3 domino", "board area = 9; board area = 3 mod 3; remark 3 mod 2", "unspoken"),
    ("3x3 domino", "each area = 2; board -area = -9; board area ≥ 9; remark 9 mod 5", "unspoken"),
    ("3x3 domino", "board white = 4; board black = 5; not black = 5, white = 5", "unspoken"),
    ("3x3 domino", "board area = 9; not black - white = 0", "unspoken"),
    ("3x3 domino", "each white = 1; not black - white = 0", "clash"),
    ("3x3 domino", "each black = 1; board white = 4; derived tiles ≥ 5", "unspoken"),
    ("3x3 domino", "derived tiles ≥ 5; board area = 9", "clash"),
    ("3x3 L3", "derived area ≥ 12; derived tiles = 3", "unspoken"),
    ("3x3 L3", "derived flat.dotted ≥ 0; derived tiles = 3; derived area ≥ 12", "clash"),
    ("3x3 L3", "derived either.dotted ≥ 0; derived tiles = 3; derived area ≥ 12", "clash"),
    ("3x3 L3", "board area = 9; derived area ≥ 12", "clash"),
    ("3x3 L3:3", "derived tiles ≥ 4; step tiles ≥ 4", "clash"),
    ("3x3 L3:3", "each dotted ≤ 1; derived area ≥ 9; board dotted = 4", "clash"),
    ("3x3 L3:3", "each dotted ≤ 1; board dotted = 4; derived -dotted ≥ -4", "unspoken"),
    ("2x3 domino", "board black = 3; wrong derived black = 4", "- clash"),
    ("2x3 domino", "wrong each black = 2; board black = 3", "- unspoken"),
    ("2x3 domino", "wrong each black = 2; board black = 3; remark 0 mod 2", "- unspoken"),
    ("2x3 domino", "wrong each black = 2; derived tiles ≥ 3; board black = 3", "- unspoken"),
    ("2x3 domino", "wrong each black = 2; board white = 1 mod 2", "- clash"),
    (
        "2x3 domino",
        "wrong each striped = 1; derived tiles = 0 mod 2; board striped = 3",
        "- unspoken",
    ),
    ("2x3 domino", "each area = 2; each striped = 0|2; board striped = 3", "unspoken"),
    ("2x3 domino", "each striped = 0 mod 2; board striped = 3", "clash"),
    ("2x3 domino", "derived tiles - 2 flat = 0; derived tiles = 3; remark 3 mod 2", "clash"),
    ("2x3 domino", "derived tiles - 2 flat = 0; derived tiles = 3; remark 0 mod 2", "clash"),
    (
        "2x3 domino",
        "derived tiles - 2 flat = 0; derived tiles = 3; derived tiles ≥ 1; remark 1 mod 2",
        "unspoken",
    ),
    (
        "2x3 domino",
        "each white = 1; derived black - 2 flat = 0; derived tiles = 3; remark 3 mod 2; "
        "remark 0 mod 2",
        "unspoken",
    ),
    (
        "2x3 domino",
        "each white = 1; board black = 3; derived tiles = 0 mod 2; remark 3 mod 2",
        "clash",
    ),
    (
        "2x3 domino",
        "each black = 1; board black = 1 mod 2; derived tiles = 0 mod 2; derived tiles ≥ 3",
        "clash",
    ),
    (
        "2x3 domino",
        "each flat.striped = 2; derived flat = 1 mod 2; derived flat.striped = 0 mod 4",
        "clash",
    ),
    ("2x3 domino:3", "derived tiles - 2 flat = 0; remark 3 mod 2", "unspoken"),
    (
        "2x6 T4",
        "each flat.black = 1|3; derived flat = 1 mod 2; derived flat.black = 0 mod 2",
        "unspoken",
    ),
    ("2x6 T4", "each black = 1|3; derived tiles = 3; derived black - tiles = 3", "clash"),
    (
        "2x6 T4",
        "each black = 1|3; derived tiles = 3; board black = 6; remark 6 mod 2; remark 3 mod 5",
        "unspoken",
    ),
    (
        "2x6 T4",
        "each black = 1|3; board -black = -6; derived tiles = 3; board black = 0 mod 2; "
        "remark 6 mod 2",
        "unspoken",
    ),
    ("2x6 L4:3", "derived striped = 1 mod 2; board striped = 6; remark 3 mod 2", "clash"),
    ("2x6 L4:3", "each striped = 1 mod 2; board striped = 6; remark 6 mod 2", "clash"),
    ("2x6 L4:3", "each striped = 1|3; board striped = 6; remark 3 mod 2; remark 6 mod 2", "clash"),
    (
        "2x6 L4:3",
        "each striped = 1|3; board striped = 6; derived flat = 3; remark 6 mod 2; remark 3 mod 2",
        "clash",
    ),
    (
        "2x6 L4:3",
        "each striped = 1|3; board striped = 6; derived flat = 3; derived striped ≥ 3; remark"
        " 3 mod 2; remark 6 mod 2",
        "unspoken",
    ),
    (
        "4x4 T4",
        "each black = 0|3; derived tiles = 4; board white - black = -4; remark 4 mod 3",
        "unspoken",
    ),
]


@pytest.mark.parametrize(("problem", "lines", "expected"), CLASHES)
def test_whether_the_clash_is_shown(problem, lines, expected):
    book = Count(problem, lines).ledger
    found = [clashes.clash(book, sound) or "-" for sound in (True, False)]
    assert found == (expected.split() * 2)[:2]


def test_a_choice_of_values_is_not_exact_however_it_is_put():
    one = compare("=", term("measure", Count(DOMINOES).measure("black")), number(1))
    assert clashes._is_exact(one)
    assert not clashes._is_exact(term("or", one, one))
    assert not clashes._is_exact(term("or", term("or", one, one), one))
    assert not clashes._is_exact(term("some", term("not", one), one))


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("The number of cells is odd.", "accepted"),
        ("So the tiles cover an even number of cells.", "accepted"),
        ("The number of cells is a multiple of 3.", "incomplete"),
        ("The number of black cells is odd.", "incomplete"),
        ("The number of white cells is even.", "incomplete"),
    ],
)
def test_an_idle_remainder_points_out_no_clash(line, status):
    assert mark(("3x3",), f"{CHESS}The board has 9 cells. {line} {NO}").status == status
