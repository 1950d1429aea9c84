"""The rules for what a tile covers, what some cells have, and what the tiles add up to.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

from line_trials import check, judge, trials
from sample_proofs import CHESS
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.grading.language.terms import colour, compare, congruent, number, term
from tilecheck.grading.proofs import totals
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.claims import TILES, Claim
from tilecheck.grading.proofs.counting import Counting

TABLES = ("total_lines.txt", "total_consequences.txt", "reversed_lines.txt")


@pytest.mark.parametrize(("problem", "lines"), list(trials(*TABLES)))
def test_the_verdict_on_each_line(problem, lines):
    check(problem, lines)


MUTILATED, MIXED = "4x4 domino a4,d1", "2x4 T4,O4"
IN_A_CASE = ("Consider the tile covering (1,2).", "Case (1,2)-(1,3):")


def books(problem, *lines):
    return judge(problem, CHESS.strip(), *lines)[0].accounts


def condition(words, said):
    """From "black = 6", "black % 2" for an even number, or a tuple such as ("or", ..., ...)."""
    if isinstance(said, tuple):
        return term(said[0], *[condition(words, part) for part in said[1:]])
    name, sign, n = said.split()
    counted = TILES if name == "tiles" else words.in_total(colour(name))
    return congruent(counted, 0, int(n)) if sign == "%" else compare(sign, counted, number(int(n)))


def written(claim):
    ((leaf, factor),) = claim.form
    name = leaf.args[1].name.split()[0] if leaf.args[1] else "tiles"
    modulus = f" mod {claim.modulus}" * bool(claim.modulus)
    return f"{'-' * (factor < 0)}{name} {claim.sign} {claim.total}{modulus}"


def premises(ledger):
    return "; ".join(written(premise.claim) for premise in ledger.premises)


@pytest.mark.parametrize(
    ("said", "stated", "denied"),
    [
        (("and", "black = 6", "white ≥ 7"), "black = 6; white ≥ 7", ""),
        (("some", "white = 6", "black = 6"), "black = 6", ""),
        (("or", "black = 6", "black = 7"), "", ""),
        ("black ≠ 7", "", "black = 7"),
        (("not", "black ≥ 7"), "-black ≥ -6", ""),
        (("not", ("or", "black = 7", "white ≤ 7")), "white ≥ 8", "black = 7"),
        (("not", ("and", "black = 6", "white = 7")), "", "black = 6, white = 7"),
        (("not", ("and", "black = 6", ("or", "white = 7", "white = 9"))), "", ""),
    ],
)
def test_what_is_kept_of_a_fact_about_the_board(said, stated, denied):
    kept = books(MUTILATED)
    kept.record(kept.here(), condition(kept.words, said))
    assert premises(kept.here()) == stated
    assert "; ".join(", ".join(map(written, each)) for each in kept.here().denials) == denied
    named = {name for name in ("black", "white") if name in stated + denied}
    assert {measure.name.split()[0] for measure in kept.measures} == named


def test_a_true_line_makes_its_colours_known():
    for line in ("Every tile covers 1 cell of each colour.", "The colours are not equal."):
        assert {measure.name for measure in books(MUTILATED, line).measures} == {
            "black cell",
            "white cell",
        }
    assert not books(MUTILATED, "Every tile covers 2 black cells.").measures
    lines = ("The full board has 8 black cells.", "Both removed cells are black.")
    assert 6 in books(MUTILATED, *lines).arithmetic.known


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (("some", "white = 6", "black = 6"), "black = 6"),
        (("some", "black = 6", "white = 6"), "black = 6"),
        (("some", "white = 5", "black = 5"), "white = 5"),
        (("some", "black = 6", "black ≥ 5"), "black = 6"),
        (("or", "white = 1", "white = 4"), "white ≥ 1; -white ≥ -4; white = 1 mod 3"),
        (("or", "black = 4", "white = 3"), ""),
        (("or", "white ≥ 5", "white = 3"), ""),
        (("and", "white = 5", "black = 5"), "white = 5; black = 5"),
        (("or", "white = 9", "white = 3"), "white ≥ 3; -white ≥ -9; white = 3 mod 6"),
        (("or", "white = 5", "white = 1", "white = 7"), "white ≥ 1; -white ≥ -7; white = 1 mod 2"),
        (("or", "white = 3", "white = 4"), "white ≥ 3; -white ≥ -4"),
        (("or", "white = 3", "black = 4"), ""),
        (("or", "white = 3", "white ≥ 5"), ""),
        (("or", "white = 3", "white % 2"), ""),
        (("or", "white = 3", ("or", "white = 4", "white = 5")), ""),
        (("or", ("and", "white = 3"), ("and", "white = 4")), ""),
    ],
)
def test_what_is_kept_of_a_consequence(said, kept):
    proof = books(MUTILATED, "The board has 6 black cells.")
    proof.keep(proof.here(), condition(proof.words, said), "derived", True)
    assert premises(proof.here()).removeprefix("black = 6").removeprefix("; ") == kept


@pytest.mark.parametrize(
    ("said", "follows"),
    [
        (("and", "tiles = 2", "black ≥ 2"), True),
        (("and", "tiles = 3", "black ≥ 2"), False),
        (("and", "tiles = 2", "black ≥ 3"), False),
        (("or", "black = 9", "tiles = 2"), True),
        (("or", "tiles = 2", "black = 9"), True),
        (("or", "tiles = 3", "black = 9"), False),
        (("or", "black = 2", "black = 4", "black = 6"), True),
        (("or", "black = 2", "black = 6"), False),
        (("some", "black = 2", "black = 3", "black = 6"), False),
        (("or", "black = 2", "black = 4", "black = 6", "black = 202"), True),
        (("or", "black = 2", "black = 4", "black = 6", "black = 203"), False),
    ],
)
def test_what_follows_for_two_tees(said, follows):
    proof = books("2x4 T4", "Every tile covers 1 or 3 black cells.", "There are 2 tiles.")
    assert proof.derive(proof.here(), condition(proof.words, said), True) is follows


def test_a_value_that_cannot_occur_may_be_offered():
    proof = books("2x4 T4")
    known = ("and", "black ≥ 3", "black ≤ 5", "black % 3")
    proof.keep(proof.here(), condition(proof.words, known), "derived", True)
    assert proof.derive(
        proof.here(), condition(proof.words, ("or", "black = 3", "black = 5")), True
    )


def test_counting_must_give_each_bound():
    proof = books("2x4 T4", "Every tile covers 1 or 3 black cells.")
    said = condition(proof.words, ("or", "tiles = 3", "tiles = 4"))
    assert not proof.derive(proof.here(), said, True, counting=True)


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("The black cells need 6 dominoes.", "black = 6; tiles = 6"),
        ("The black cells need at least 5 dominoes.", "black = 6; tiles ≥ 5"),
    ],
)
def test_what_a_part_says_of_the_whole(line, kept):
    lines = ("Every tile covers 1 black cell.", "The board has 6 black cells.", line)
    assert premises(books(MUTILATED, *lines).here()) == kept


def test_only_a_value_is_turned_into_a_bound():
    words = books(MUTILATED).words
    bounds = totals.at_least(condition(words, ("and", "black = 6", "white ≤ 8")))
    assert bounds == condition(words, ("and", "black ≥ 6", "white ≤ 8"))


@pytest.mark.parametrize(
    ("said", "tiles", "may_be"),
    [
        ("black = 2", 2, True),
        ("black = 1", 1, True),
        ("black = 3", 2, False),
        (("not", "black = 2"), 2, False),
    ],
)
def test_the_least_that_some_tees_cover(said, tiles, may_be):
    proof = books("2x4 T4", "Every tile covers 1 or 3 black cells.")
    assert totals.may_be_a_minimum(proof.here(), condition(proof.words, said), tiles) is may_be


def test_they_stands_for_the_last_minimum_that_was_drawn():
    lines = ("Mark the corners.", "Each tile covers at most 1 marked cell.", "So we need 4 tiles.")
    proof = judge("3x3 L3", *lines)[0].accounts
    assert proof.here().premises[-1] == (Claim(((TILES, 1),), "≥", 4), "derived", True)
    proof.here().add(Claim(((TILES, 1),), "≥", 2), "step")
    (clause,) = read_sentence("They cover 12 cells").clauses
    assert Counting(proof).holds(clause.statement, clause).verdict == "correct"


def test_a_line_that_follows_for_all_the_tiles_is_kept_as_a_total():
    lines = ("Each tile covers 1 cell of each colour.", "Dominoes cover at least 0 black cells.")
    assert premises(books(MUTILATED, *lines).here()) == "black ≥ 0"


@pytest.mark.parametrize(
    ("said", "is_value"),
    [
        (("and", "black = 6", "white = 8"), True),
        (("and", "black = 6", "white < 9"), False),
        (("or", "black = 6", "black = 8"), False),
    ],
)
def test_what_gives_a_value(said, is_value):
    assert totals.is_value(condition(books(MUTILATED).words, said)) is is_value


@pytest.mark.parametrize(
    ("line", "stated"),
    [
        ("Counting black cells gives 3a + b = 4.", True),
        ("Counting black cells gives 4 = 3a + b.", True),
        ("Counting black cells gives 3a + b >= 3.", False),
    ],
)
def test_counting_a_colour_states_its_total(line, stated):
    letters = (
        "Let a be the number of tiles that cover 3 black cells, and b the number that cover 1."
    )
    proof = books("2x4 T4", "Every tile covers 1 or 3 black cells.", letters, line)
    assert any(premise.source == "board" for premise in proof.here().premises) == stated


def truths(proof):
    """Of the facts about one tile, for the whole board and then for the open case."""
    return [[true for _, true in ledger.facts] for ledger in reversed(proof.at_hand())]


def test_where_a_fact_about_each_tile_is_kept():
    true, false = "Every tile covers 1 black cell.", "Every tile covers 2 black cells."
    assert truths(books(MUTILATED, true, *IN_A_CASE)) == [[True], [True]]
    assert truths(books(MUTILATED, *IN_A_CASE, false)) == [[False], [False]]
    local = ("Mark (1,3) and (1,4).", *IN_A_CASE, "Every tile covers at most 1 marked cell.")
    assert truths(books(MUTILATED, *local)) == [[], [True]]
    proof = books(MUTILATED, *IN_A_CASE, "There are 6 tiles.", "Case (1,2)-(2,2):", true)
    assert [len(ledger.facts) for ledger in proof.ledgers.values()] == [1, 1, 1]
    assert books(MUTILATED, true).here().facts[0][0].op == "compare"


@pytest.mark.parametrize(
    ("line", "rings"),
    [
        ("The board has 7 black cells.", []),
        ("The full board has 7 black cells.", []),
        ("Row 1 has 7 black cells.", [(1, 2), (1, 3), (1, 4)]),
        ("The removed cells have 7 black cells.", []),
    ],
)
def test_the_cells_to_count_again_are_ringed(line, rings):
    (sketch,) = judge(MUTILATED, CHESS.strip(), line)[1][1].sketches
    assert sorted(sketch.rings) == rings


@pytest.mark.parametrize(
    ("lines", "settled"),
    [((), False), (("The board has 14 cells.",), False), (("The board has 6 black cells.",), True)],
)
def test_a_colouring_is_settled_by_its_first_use(lines, settled):
    counting = Counting(books(MUTILATED))
    for line in lines:
        (clause,) = read_sentence(line.rstrip(".")).clauses
        counting.holds(clause.statement, clause)
    assert counting.settled == settled


def test_the_work_is_counted(monkeypatch):
    proof, spent = books(MIXED), []
    monkeypatch.setattr(Canvas, "spend", lambda _, looks: spent.append(looks))
    fact = proof.words.on_a_tile(compare("≥", colour("black"), number(1)))
    nothing = term("or", *[compare("=", TILES, number(n)) for n in (7, 900)])

    def work(step):
        spent.clear()
        step()
        return spent

    assert work(lambda: proof.here()) == [10 * 8]
    # The two tiles have 5 shapes. Three sorts fit, and the fact has three parts.
    assert work(lambda: totals.exception_to(fact, proof.here(), proof.canvas)) == [8 * 5, 3 * 3]
    assert work(lambda: proof.derive(proof.here(), nothing, True)).count(2000) == 3
    # The holes are black, and each could be of either colour.
    lines = ("The removed cells have at most 2 black cells.",)
    assert work(lambda: books(MUTILATED, *lines)).count(100) == 2
    drawn = ("aab", "ccb", "Each row has 1 horizontal domino.")
    assert work(lambda: judge("2x3 domino", *drawn)).count(6) >= 2
