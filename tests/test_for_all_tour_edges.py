"""A closed tour of a fixed board, and what may be said of it.

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import replace

import pytest

import ready
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.for_all import tours
from tilecheck.grading.for_all.claims import ForAll
from tilecheck.grading.for_all.statements import Drawn

LINES = {
    "here": "Here is a closed tour:",
    "tour": "1 2 3 4\n8 7 6 5",
    "turned": "2 3 4 5\n1 8 7 6",
    "visits": "It visits each cell exactly once.",
    "alternate": "The colours alternate along the tour.",
    "opposite": "The missing cells have different colours.",
    "cut": "The missing cells cut the tour into paths.",
    "ends": "Each path starts and ends on different colours.",
    "even": "Each path has an even number of cells.",
    "odd-black": "Black cells have odd numbers and white cells have even numbers.",
    "even-black": "Black cells have even numbers and white cells have odd numbers.",
    "left": "Place a tile on (1,1), (2,1).",
    "right": "Place a tile on (1,5), (2,5).",
    "split": "Split the board into columns 1 to 2 and columns 3 to 4.",
    "parts": "Tile each part with horizontal tiles.",
    "lay": "Lay dominoes along each path.",
    "so": "So the board can be tiled.",
}
ANY, CORNERS = "any black, any white", "(1,1), (2,1), (1,4), (2,4)"


def mark(board, remove, text, tiles="domino"):
    claim = ForAll(board, remove, "", "tileable")
    asked = replace(ready.question("gomory"), for_all=claim, entries=read_entries(tiles))
    return mark_answer(asked, text)


def proof(names):
    return "\n".join(LINES[name] for name in names.split())


def faults(marked):
    return [line for line in marked.lines if line.verdict != "correct"]


@pytest.mark.parametrize(
    ("board", "remove", "names"),
    [
        ("2x4", "", "here tour visits lay so"),
        ("2x4", "", "opposite tour odd-black even lay so"),
        ("2x4", ANY, "opposite turned even-black alternate cut even lay so"),
        ("2x4", "(1,1), (1,2)", "tour cut ends even lay so"),
        ("2x5", "(1,5), (2,5)", "tour lay so"),
        ("2x5", "(1,5), (1,1), (2,1), (2,5)", "tour alternate cut even lay so"),
        ("2x4", "", "split tour lay parts so"),
        ("2x5", "", "right tour lay so"),
    ],
)
def test_a_sound_tour_is_accepted(board, remove, names):
    marked = mark(board, remove, proof(names))
    assert (marked.status, "tour" in marked.methods) == ("accepted", True)


@pytest.mark.parametrize(
    ("remove", "names", "verdict", "words"),
    [
        ("", "alternate", "unjustified", "First draw"),
        ("", "lay", "unjustified", "First draw"),
        ("", "here cut", "unjustified", "First draw"),
        ("", "tour even-black", "false", "not so in the tour"),
        ("", "turned odd-black", "false", "not so in the tour"),
        ("", "left tour lay", "false", "just the bare cells"),
        (ANY, "tour cut even lay", "unjustified", "colours alternate"),
        (ANY, "tour alternate even lay", "unjustified", "cut the tour"),
        (ANY, "tour alternate cut lay", "unjustified", "even number"),
        (ANY, "tour cut ends lay", "unjustified", "even number"),
        ("(1,1), (1,3)", "opposite", "false", "same colour"),
        ("(1,2), (2,1)", "tour alternate cut even", "false", "same colour"),
        ("(1,1), (2,2)", "tour ends", "false", "same colour"),
        ("any", "tour alternate cut even", "false", "odd number"),
        ("(1,1)", "tour ends", "false", "odd number"),
        ("(1,1)", "opposite", "not understood", "only for two"),
        (CORNERS, "opposite", "not understood", "only for two"),
        (CORNERS, "tour alternate cut even", "not understood", "only for two"),
    ],
)
def test_the_last_line_does_not_hold(remove, names, verdict, words):
    marked = mark("2x4", remove, proof(names))
    assert faults(marked) == [marked.lines[-1]]
    assert (marked.lines[-1].verdict, words in marked.lines[-1].message) == (verdict, True)


def test_a_tour_of_one_part_misses_the_others():
    marked = mark("2x4", "", proof("split here") + "\n. . 1 2\n. . 4 3")
    assert "misses the cells" in faults(marked)[0].message


def test_a_tour_is_judged_at_the_sizes_of_its_case():
    assert not faults(mark("2 x n", "(1,n), (2,n)", "Case n = 5:\n" + proof("here tour lay")))


def test_dominoes_must_be_among_the_tiles():
    (fault,) = faults(mark("2x4", "", proof("tour lay"), "O4"))
    assert (fault.verdict, "not among the tiles" in fault.message) == ("unjustified", True)


@pytest.mark.parametrize(
    ("one", "other", "next_to"),
    [
        (1, 2, True),
        (1, 8, True),
        (8, 1, True),
        (5, 4, True),
        (7, 2, True),
        (8, 9, False),
        (1, 3, False),
    ],
)
def test_numbers_on_neighbours(one, other, next_to):
    marked = mark("2x4", ANY, f"{proof('tour')}\nThen {one} is adjacent to {other}.")
    assert [line.verdict for line in faults(marked)] == ["false"] * (not next_to)


@pytest.mark.parametrize("grid", ["2 3\n6 5", "1 2\n4 3", "2 4\n6 5", "1 2\n6 4", "1 2\n5 3"])
def test_every_number_must_have_the_colour_that_is_said(grid):
    marked = mark("2x2", "", f"Here is a closed tour:\n{grid}\n{LINES['odd-black']}")
    assert [line.line for line in faults(marked)] == [4] * (grid != "1 2\n4 3")


@pytest.mark.parametrize(
    ("board", "grid", "words", "crosses"),
    [
        ("2x4", "1 2 3 4/5 6 7 8", "4 at (1,4) is not next to 5", {(1, 4), (2, 1)}),
        ("2x4", "1 4 5 8/2 3 6 7", "8 at (1,4) is not next to 1", {(1, 4), (1, 1)}),
        ("2x4", "2 1 3 4/8 7 6 5", "2 at (1,1) is not next to 3", {(1, 1), (1, 3)}),
        ("2x3", "1 3 4/6 2 5", "1 at (1,1) is not next to 2", {(1, 1), (2, 2)}),
        ("2x4", "1 2 3 3/8 7 6 5", "3 is on two cells", {(1, 3), (1, 4)}),
        ("2x4", "1 2 3 ./6 5 4 .", "misses the cells", {(1, 4), (2, 4)}),
        ("2x3", "1 2 3 4/8 7 6 5", "leaves the board", {(1, 4), (2, 4)}),
    ],
)
def test_a_broken_tour_is_shown_and_supports_nothing(board, grid, words, crosses):
    marked = mark(board, "", grid.replace("/", "\n") + "\n" + proof("visits alternate lay"))
    first = marked.lines[0]
    assert [line.verdict[0] for line in marked.lines] == list("ffddd")
    assert (words in first.message, first.mistakes) == (True, ("bad-drawing",))
    assert "leaves" in words or set(first.sketches[0].crosses) == crosses


@pytest.mark.parametrize(
    ("rows", "is_tour"),
    [
        ("12/43", True),
        ("12./43.", True),
        ("12/3.", False),
        ("12/33", False),
        ("12/3a", False),
        ("a2/34", False),
        ("123/44.", True),
        ("1234/5677", True),
        ("1234/5666", False),
        ("1234/5679/8999", False),
        ("1234/5679/8099", True),
    ],
)
def test_a_tour_has_four_numbers_or_more_and_over_three_in_four_differ(rows, is_tour):
    assert tours.is_tour(Drawn(tuple(map(tuple, rows.split("/"))))) == is_tour
