"""The text of --tiles, and how the report repeats it."""

import pytest

import oracle
from tilecheck import Unreadable, solve
from tilecheck.board.polyominoes import PICTURES
from tilecheck.board.tile_sets import read_tiles


@pytest.mark.parametrize(
    ("text", "orientations"),
    [("Domino", [2]), ("###/#..", [8]), ("###/#..:rotate", [4]), ("##:fixed,#/#:fixed", [1, 1])],
)
def test_tile_sets(text, orientations):
    assert [len(tile.shapes) for tile in read_tiles(text)] == orientations


@pytest.mark.parametrize(
    "text",
    ["", "blob", "##:x", "##:-1", "#.#", "##,##:1", "99x99", "0x1", "L3,", "Q4", "x-tromino", "I0"],
)
def test_bad_tile_sets(text):
    with pytest.raises(Unreadable):
        read_tiles(text)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("l3", "##/#."),
        ("L-trominoes", "V3"),
        ("T tetromino : 2", "###/.#.:2"),
        ("I6", "6 x 1"),
        ("triominoes", "I3,L3"),
        ("L4:1,J4:2", "L4:3"),
        ("O4:1:fixed,2x2:1", "O4:2"),
        ("tetrominoes:2,T4:1", "I4:2,O4:2,T4:3,L4:2,S4:2"),
        ("tetrominoes:rotate", ",".join(f"{letter}4:rotate" for letter in "IOTLJSZ")),
        ("Ｌ３，\u00a0monomino", "L3,#"),
    ],
)
def test_ways_to_write_the_same_tiles(text, same):
    assert read_tiles(text) == read_tiles(same)


def test_the_sets_hold_every_polyomino():
    """The numbers of free, one-sided and fixed ones are in A000105, A000988 and A001168."""
    grown = {((0, 0),)}
    for name, numbers in [
        ("dominoes", None),
        ("trominoes", [2, 2, 6]),
        ("tetrominoes", [5, 7, 19]),
        ("pentominoes", [12, 18, 63]),
    ]:
        grown = {
            tuple(sorted((r - min(cells)[0], c - min(cells)[1]) for r, c in cells))
            for shape in grown
            for y, x in shape
            for near in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
            if near not in shape and (cells := [*shape, near])
        }
        sets = [read_tiles(name + moves) for moves in ("", ":rotate", ":fixed")]
        for tiles in sets if numbers else sets[:2]:
            assert sorted(shape for tile in tiles for shape in tile.shapes) == sorted(grown)
        assert numbers in (None, [len(tiles) for tiles in sets])


@pytest.mark.parametrize("name", PICTURES)
def test_a_name_lies_as_its_picture_and_is_reported_as_written(name):
    assert read_tiles(f"{name}:fixed")[0].shapes == oracle.ways_to_lie(PICTURES[name], "fixed")
    assert solve("1x1", tiles=f"{name}:1").as_dict()["tiles"][0]["name"] == name


def test_the_report_draws_the_tiles_and_says_how_they_may_lie():
    lines = solve("1x1", tiles="###/..#:2:rotate,##:fixed,#/#:fixed,2x2").text().splitlines()
    assert [line.strip() for line in lines[1:8]] == [
        "Tiles:   J4 (exactly 2), horizontal domino, vertical domino and 2x2 (any number",
        "of each); J4 may be turned but not flipped; horizontal domino and",
        "vertical domino must lie as drawn; 2x2 may be turned and flipped",
        "# # #                         #                  # #",
        "#    # #                  #                  # #",
        "J4       horizontal domino    vertical domino    2x2",
        "Verdict: untileable",
    ]
