"""The simplest reason is found, and what is said and drawn about it is true."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import oracle
from tilecheck import Board, load_board, solve, verify
from tilecheck.board.tile_sets import read_tiles
from tilecheck.engines.clock import Clock, Effort
from tilecheck.engines.refuting import patterns
from tilecheck.engines.refuting.moduli import find_remainder
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.engines.refuting.survey import Surveyor
from tilecheck.engines.refuting.tally import weights_of
from tilecheck.kernel import Refutation, Theorem

CORNERS = "a1,a8,h1,h8"
TWO_ROOMS = "####.###/##.#####/##.###.#/####.###"

# (board, cells removed, tiles, kind of reason, words that must appear)
REASONS = [
    ("5x5", "", "L3", "area", "25 cells, which is not a multiple of 3"),
    ("4x4", "", "O4:3", "area", "the 3 required tiles would cover 12"),
    ("2x2", "", "O4:2,#", "area", "would cover 8"),
    ("4x4", "", "L3:1,O4", "area", "would leave 13, which is not a multiple of 4"),
    ("2x5", "", "2x2,3x3", "area", "every tile that can be laid covers 4"),
    ("2x7", "c1,c2", "L3", "area", "contains (1,1) is cut off and has 4 cells"),
    ("10x10", "", "X5", "uncoverable", "No tile can cover (1,1)"),
    ("2x30", "", "pentominoes:1", "misfit", "fits nowhere"),
    ("10x10", "", "I4", "colouring", "25, 26, 25 and 24 cells"),
    ("8x8", "b8", "I3", "colouring", "diagonals that fall to the right"),
    ("7x7", "b6", "I3", "colouring", "diagonals that rise to the right"),
    ("13x13", "g7", "I4", "colouring", "85 black cells and 83 white cells"),
    ("17x28", "", "4x7", "colouring", "at most 17 x 8 = 136 black cells. But the board has 140"),
    ("10x10", "", "T4", "parity", "chessboard. Wherever a tile lies, it covers 1 or 3 black"),
    ("10x10", "", "L4", "parity", "rows 1, 3, 5, ... black"),
    ("8x8", CORNERS, "S4", "parity", "chessboard of 2x2 blocks"),
    ("8x8", "", "##:15:fixed,#/#:17:fixed", "parity", "32 tiles, 17 of them with an odd number"),
    ("4x5", "", "tetrominoes:1", "parity", "each T4 covers 1 or 3 black cells"),
    ("23x23", "", "2x2,3x3", "remainder", "276 black and 253 white cells make 23"),
    ("5x5", "b5", "L3", "marking", "at most 8 marked cells. But the board has 9."),
    ("3x2013", "", "L3", "marking", "at most 2,013 marked cells. But the board has 2,014."),
    ("7x9", "", "L3:13,O4:6", "marking", "at most 19 marked cells. But the board has 20."),
    ("7x7", "", "L3,S4:4", "marking", "at most 15 marked cells"),
    ("8x8", "", "S4", "weights", "at most 16 x 2 = 32 black cells"),
    ("4x6", "", "T4", "weights", "Write numbers in the cells"),
    ("1x3", "", "#:0,L3", "uncoverable", "None of the tiles that may be used"),
    (".######/######.", "", "T4:3", "colouring", "2x2 blocks (as in the picture)"),
    ("4x5", "", "P5,2x3:1,###/#.#/###:fixed", "marking", "at most 1 + 2 = 3 tiles"),
    ("###/#../##./###", "", "L5:1,O4,I3", "colouring", "accounts for at least 1 x 4 = 4"),
    ("..#./####/##.#", "", "Y5:1,Z4:fixed,L3", "colouring", "no room for Z4"),
    ("5x3", "", "N5,V5:3,J4:rotate", "colouring", "so no others are used"),
    (TWO_ROOMS, "", "L3", "cases", "(1,3) can be covered in 2 ways"),
]


def board_of(text, remove=""):
    return Board(oracle.cells_of(text)) if "#" in text else load_board(text, remove=remove)


@pytest.mark.parametrize(("text", "remove", "tiles", "kind", "words"), REASONS)
def test_the_reason(text, remove, tiles, kind, words):
    report = solve(board_of(text, remove), tiles=tiles)
    assert report.reason.kind == kind
    assert words in report.reason.text
    assert verify(report.board, report.certificate(), tiles=tiles).verdict == "untileable"
    lines = report.text().splitlines()
    assert max(map(len, lines)) <= 80
    labels = [line.split(":")[0] for line in lines]
    assert labels.index("Count") - labels.index("Reason") <= max(24, report.board.rows + 20)
    assert ElementTree.fromstring(report.picture("svg")).tag.endswith("svg")


def drawn_cells(report):
    """What the text picture shows on each cell."""
    rows = report.picture("text").splitlines()[1 : report.board.rows + 1]
    return {(r, c): m for r, row in enumerate(rows, 1) for c, m in enumerate(row.split()[1:], 1)}


@pytest.mark.parametrize(
    ("text", "remove", "picture", "shown", "under_a_tile", "on_the_board"),
    [
        ("10x10", "", "###/.#.", "B", {1, 3}, 50),
        ("8x8", CORNERS, ".##/##.", "B", {1, 3}, 30),
        ("8x8", "", ".##/##.", "B", {0, 1, 2}, 33),
        ("5x5", "b5", "##/#.", "x", {0, 1}, 9),
        ("10x10", "", "####", "4", {1}, 24),
    ],
)
def test_the_picture_bears_the_sentences_out(
    text, remove, picture, shown, under_a_tile, on_the_board
):
    report = solve(board_of(text, remove), tiles=picture)
    cells, kinds = report.board.cells, [(oracle.ways_to_lie(picture), None)]
    counted = {cell for cell, mark in drawn_cells(report).items() if mark == shown}
    tiles = {tile for cell in cells for _, tile in oracle.tiles_on(cell, cells, kinds, [None])}
    assert {len(tile & counted) for tile in tiles} <= under_a_tile
    assert len(counted) >= on_the_board
    assert str(len(counted)) in report.reason.text


@pytest.mark.parametrize(
    ("text", "tiles", "modulus"),
    [("10x10", "T4", 2), ("10x10", "L4", 4), ("6x6", "O4,1x8", None), ("5x5", "I4,#:1", None)],
)
def test_the_lattice_finds_a_remainder_when_there_is_one(text, tiles, modulus):
    board, effort = load_board(text), Effort(1e9, Clock())
    puzzle = Puzzle.of(board, read_tiles(tiles))
    survey = Surveyor(puzzle, effort).survey(patterns.lattice(board.rows, board.columns))
    tally = find_remainder(survey, effort)
    assert (tally and tally.modulus) == modulus
    if tally:
        proof = Refutation((weights_of(tally, puzzle),))
        assert not Theorem(board.cells, puzzle.tiles, proof).tileable


def test_forced_tiles_are_numbered_in_order_and_needless_ones_dropped():
    """The board is too large for a weight on each cell. Its first piece forces a tile too."""
    stairs = "##....../#......./......../##....../.##...../..##..../...####./.....###"
    field = {(r + 7, c + 8) for r, c in oracle.rectangle(102, 102)}
    report = solve(Board(oracle.cells_of(stairs) | field - {(109, 110)}), tiles="L3")
    assert (report.reason.kind, report.reason.text) == (
        "forced",
        "Only one tile can cover (4,1), the one numbered 1. Then only one can cover (5,3). "
        "Now no tile can cover (7,4).",
    )
    rows = [" ".join(line.split()) for line in report.text(unicode=False).splitlines()]
    assert {"4 | 1 | . . . . .", "6 . . | 2 | . . .", "7 . . . | x # # # |"} <= set(rows)


@pytest.mark.parametrize(
    ("text", "tiles", "words"),
    [
        ("2x3", "trominoes:1", "Now no tile that is left can cover"),
        ("2x6", "##:2,##:1:fixed,L3:2:fixed", "Lay horizontal domino."),
        ("3x3", "I3:2,L3", "has before any tile is forced"),
        ("2x6", "L5:rotate,P5:2,L3", "Now P5 fits nowhere, but has not been used often enough"),
    ],
)
def test_cases_keep_track_of_the_tiles(text, tiles, words):
    assert words in " ".join(
        re.sub("<[^>]*>", " ", solve(text, tiles=tiles).picture("dot")).split()
    )


def test_a_board_far_from_the_corner_is_in_view():
    report = solve(Board((r + 40, c + 70) for r, c in oracle.rectangle(6, 6)), tiles="T4")
    assert "41 · B w B w B w" in " ".join(str(report).split())


def test_weights_close_branches_early():
    report = solve("5x9", tiles="L5")
    assert report.reason.kind == "cases"
    assert "Take the cells that are left as the board." in " ".join(
        re.sub("<[^>]*>", " ", report.picture("dot")).split()
    )


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_case_tree():
    svg = solve(board_of(TWO_ROOMS), tiles="L3").picture("svg")
    assert (svg.count('class="node"'), svg.count('class="edge"')) == (5, 4)
    assert "Case 4" in svg


def test_without_graphviz_the_source_is_written_and_nothing_is_lost(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    Path("b.txt").write_text(TWO_ROOMS.replace("/", "\n"))
    Path("why.dot").write_text("mine")
    for _ in range(2):
        outcome = cli("b.txt", "--tiles", "L3", "--picture", "why.svg")
        assert outcome.status == 0
        assert "why-2.dot" in outcome.err
        assert "install graphviz" in outcome.err
    assert Path("why.dot").read_text() == "mine"
    assert "digraph" in Path("why-2.dot").read_text()
    assert "case 2" in Path("why.svg").read_text()
