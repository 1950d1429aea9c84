"""Tables and shorthands for test_reader_edges.py."""

from sample_proofs import question
from tilecheck.board.reading.source import Line
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Pick, Way
from tilecheck.grading.language.terms import term
from tilecheck.grading.proofs import reader
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.marker import judged
from tilecheck.grading.proofs.tree import Node, Tree
from tilecheck.grading.proofs.ways import move_of


def after(text, *problem, **more):
    lines = [Line(*pair) for pair in enumerate(text.splitlines(), 1)]
    return judged(question(*problem or ("3x3",), **more), read_passages(lines))[0]


def reading(*statements, problem=("2x4",), **more):
    return reader.read(question(*problem, **more), list(map(Clause, statements)), Choices())


def cells(text):
    return tuple((int(row), int(column)) for row, column in text.split())


def tile(text, kind=0):
    return kind, cells(text)


def named(text, **more):
    return Way(tuple(term("at", cell) for cell in cells(text)), **more)


def meant(way, cell=None, node=None, these=None, tiles="domino,I3:1", board="3x3"):
    asked = question(board, "", tiles)
    canvas = Canvas(asked.board, Choices())
    canvas.these = None if these is None else frozenset(cells(these))
    try:
        return move_of(canvas, asked.tiles, way, cell, node or Node())
    except Flaw as flaw:
        return f"{flaw.finding.verdict}: {flaw.finding.message}"


def start(board="2x3", tiles="domino"):
    asked = question(board, "", tiles)
    return Tree(asked.board.cells, asked.tiles)


CROSSINGS = [
    ("", "", "accepted"),
    ("Suppose a tiling has no fault line.", "Suppose not.", "accepted"),
    ("Suppose a tiling has no fault line.", "Suppose there is a tiling.", "incomplete"),
    ("even number of tiles.", "even number of tiles, so at least 2.", "accepted"),
    ("even number of tiles.", "even number of tiles, so at least 4.", "review"),
    ("But there are 18 tiles.", "But there are 18 tiles, and 18 < 20.", "accepted"),
]


COUNTS = [
    ("Mark (1,1) and (1,3).", [2]),
    ("Mark (1,1). Mark (1,3).", [1, 2]),
    ("Mark the corners.", [4]),
    ("Mark the 3 cells in row 1.", [3]),
    ("Mark the cells in row 1.", []),
    ("Mark the cells in row 1. Mark (2,2).", []),
    ("Mark the cells in row 1. (1,1) and (1,2) are marked.", []),
    ("Mark the cells in row 1. (1,1), (1,2) and (1,3) are marked.", [3]),
    ("Mark the cells in row 1. The 3 cells in row 1 are marked.", [3]),
    ("Mark (1,1). There is 1 marked cell. Mark (2,2) and (3,3). Mark (1,3).", [2, 3]),
    ("Consider the cells (1,1) and (1,3).", [2]),
    ("Consider the 3 cells in row 1.", [3]),
    ("Consider the cells in row 1.", []),
    ("Consider the cell (1,1).", []),
    ("Consider the cells (1,1), (1,2) and (1,3). Mark the cells in row 1.", [3]),
    ("Colour (2,2) red. Consider the cells (1,1) and (1,3). Colour these cells red.", [1, 2, 3]),
    ("Give (1,1) and (1,3) weight 1.", []),
    ("There are two cases.", []),
]


BARE_NUMBERS = [
    ("The corners are marked.", {"marking"}, 4),
    ("Colour (1,1) red and the rest blue.", {"colouring"}, 1),
    ("Colour the cells in row 1 white.", {"colouring"}, 3),
    ("Colour (1,1) red. Colour the cells whose row is 2 or 3 blue.", {"colouring"}, 6),
    ("Mark (1,1). Colour row 3 unmarked.", {"marking", "colouring"}, 1),
    ("(1,1) and (1,3) have 3 neighbours.", set(), 3),
]


NUMBERS_IN_PASSING = [
    ("", ("7x7",), {7, 49}),
    ("", ("12x20", "a1", "O4,I5"), {4, 5, 12, 20, 239, 240, 3}),
    ("", ("5x8", "", "I4,I5"), {4, 5, 8, 40, 10}),
    ("", ("7x7", "", "I4,I5,I6"), {3, 4, 5, 6, 7, 49}),
    ("", ("7x15", "", "I5,I6"), {5, 6, 7, 15, 105, 21, 3}),
    ("Colour each cell by (row + column) mod 5.", ("7x7",), {3, 4, 5, 7, 49}),
    ("Colour row 1 with 5. Colour row 2 with 9. Colour row 3 red.", ("7x7",), {4, 5, 9, 7, 49}),
    ("Case a1-a2: Case a1-b1: Case a1-a2: ", ("7x7",), {7, 49}),
    ("Case b2-a2: Case b2-b1: Case b2-b3:", ("7x7",), {3, 7, 49}),
    ("Split the board into rows.", ("7x7",), {7, 49}),
    ("Split the board into a 3x7 block and a 4x7 block.", ("7x7",), {3, 4, 7, 49}),
    ("The corners have 8 neighbours.", ("7x7",), {4, 8, 7, 49}),
]


CROWDS = [
    ("(1,1) can only be covered by (1,1)-(1,2).", {1, 2, (1, 1), (1, 2)}),
    ("It cannot be covered.", {1, 2}),
    ("Cells a1 and (2,2) cannot be covered.", {1, 2, (2, 2)}),
    (
        "(1,1), (1,3) and (3,1) have 4 neighbours.",
        {1, 2, 3, 4, (1, 1), (1, 3), (3, 1), (1, 2), (2, 1), (2, 3), (3, 2)},
    ),
]


TILES_MEANT = [
    (named("12 11"), None, tile("11 12")),
    (named("12"), (1, 1), tile("11 12")),
    (named("11 21 31"), (3, 1), tile("11 21 31", 1)),
    (named("11 12", pick=Pick(direction="horizontal")), None, tile("11 12")),
    (named("11 12", pick=Pick(direction="vertical")), None, "false: (1,1)-(1,2) is not that"),
    (named("11 12 13", pick=Pick(cells=2)), None, "false: (1,1)-(1,2)-(1,3) is not that"),
    (named("11 12"), (1, 3), "false: (1,1)-(1,2) does not cover (1,3)"),
    (named("11 22"), None, "false: (1,1)-(2,2) is not the shape"),
    (named("11"), None, "false: (1,1) is not the shape"),
    (named(""), None, "false:  is not the shape"),
    (named(""), (1, 1), "false:  is not the shape"),
    (Way(direction="right"), None, "unjustified: Say which cell"),
    (Way(direction="left"), (1, 1), "false: No tile fits on (1,1)"),
    (Way(direction="down"), (1, 1), "unjustified: Both (1,1)-(2,1) and (1,1)-(2,1)-(3,1) lie"),
    (Way(direction="up"), (2, 1), "unjustified: Both (1,1)-(2,1) and (1,1)-(2,1)-(3,1) lie"),
]
