"""Counts up to rotation and symmetry, and galleries."""

import json
import random
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

import oracle
import published
from boards import symmetric_board
from tilecheck import Board, TooLarge, burnside, count, gallery, load_board
from tilecheck.engines.covering import transfer

GROUPS = {"rotation": False, "symmetry": True}


def test_published_domino_counts():
    def squares(table):
        return {f"{2 * n}x{2 * n}": value for n, value in enumerate(table, 1)}

    by_symmetry = squares(published.SQUARES_UP_TO_SYMMETRY)
    by_symmetry |= {f"2x{n}": v for n, v in enumerate(published.TWO_ROWS_UP_TO_SYMMETRY, 1)}
    by_symmetry |= {f"aztec:{n}": v for n, v in enumerate(published.AZTEC_UP_TO_SYMMETRY, 1)}
    by_rotation = squares(published.SQUARES_UP_TO_ROTATION) | published.STRIPS_UP_TO_ROTATION
    for group, table in (("symmetry", by_symmetry), ("rotation", by_rotation)):
        assert {board: count(board, up_to=group) for board in table} == table


def test_published_pentomino_counts():
    frame = load_board("8x8", remove="d4,d5,e4,e5")
    boards = {"6x10": 2339, "5x12": 1010, "4x15": 368, "3x20": 2, frame: 65}
    assert {b: count(b, tiles="pentominoes:1", up_to="symmetry") for b in boards} == boards


def test_two_rows_up_to_rotation_follow_the_fibonacci_formula():
    f = [0, 1]
    while len(f) < 50:
        f.append(f[-1] + f[-2])
    assert count("2x2", up_to="rotation") == 1
    for n in (1, *range(3, 41)):
        fixed = f[(n + 1) // 2] if n % 2 else f[(n + 4) // 2]
        assert 2 * count(f"2x{n}", up_to="rotation") == f[n + 1] + fixed
    assert (count("2x6"), count("2x6", up_to="rotation")) == (13, 9)


@pytest.mark.parametrize(
    ("tiles", "counts", "largest"),
    [
        ("##", [None], 6),
        ("##/#.", [None], 6),
        ("##,#:2", [2, None], 4),
        ("##:4,#", [None, 4], 4),
        ("###,##/##,#:1", [1, None, None], 5),
    ],
)
@pytest.mark.slow
def test_symmetric_boards_with_holes_agree_with_brute_force(tiles, counts, largest, monkeypatch):
    monkeypatch.setattr(transfer, "_PRUNE_ABOVE", 0)
    shapes = sorted(oracle.ways_to_lie(entry.split(":")[0]) for entry in tiles.split(","))
    kinds, chooser, fixing = list(zip(shapes, counts, strict=True)), random.Random(tiles), Counter()
    for _ in range(220):
        cells = symmetric_board(chooser, largest)
        if oracle.count_by_kinds(cells, kinds) > 150:
            continue
        every = list(oracle.tilings(cells, kinds))
        for fault_free in (False, True)[: 1 + bool(every)]:
            wanted = oracle.fault_free(cells, every) if fault_free else every
            group = chooser.choice(["rotation", "symmetry", "symmetry"])
            asked = {"tiles": tiles, "up_to": group, "fault_free": fault_free}
            table, shown = burnside(Board(cells), **asked), gallery(Board(cells), **asked)
            assert table.count == len(shown.tilings) == oracle.count_classes(wanted, GROUPS[group])
            assert sum(shown.sizes) == len(wanted)
            fixing.update(name.split(",")[0] for name, number in table.fixed if number)
    assert fixing["half turn"] > 2 < fixing["mirror"]


@pytest.mark.slow
def test_the_pfaffians_agree_with_the_sweep_on_larger_boards():
    chooser, fixing = random.Random(3), Counter()
    for _ in range(500):
        board = Board(symmetric_board(chooser, 11))
        table = burnside(board)
        assert table == burnside(board, engine="transfer")
        fixing.update(name for name, number in table.fixed if number > 1)
    assert min(fixing[name] for name in ("half turn", "quarter turn clockwise")) > 3
    assert fixing["mirror, left to right"] > 10


@pytest.mark.parametrize(
    ("board", "tiles", "order", "classes"),
    [
        ("2x2", "##:fixed", 4, 1),  # a quarter turn does not keep these tiles
        ("4x4", "##:fixed,#/#:fixed", 8, 9),  # but it may exchange two kinds
        ("2x2", "##:2:fixed,#/#:0:fixed", 4, 1),
        ("2x4", "##:2:fixed,#/#:2:fixed", 4, 2),
        ("2x4", "L4:rotate", 2, 1),
        ("2x4", "L4:rotate,J4:rotate", 4, 1),
        ("2x4", "L4:2:rotate,J4:0:rotate", 2, 1),
        ("0x0", "domino", 1, 1),
    ],
)
def test_the_group_keeps_the_set_of_tiles(board, tiles, order, classes):
    table = burnside(board, tiles=tiles)
    assert (len(table.fixed), table.count) == (order, classes)


def test_one_sided_tetrominoes_have_the_classes_of_the_free_ones():
    assert burnside("4x6", tiles="tetrominoes:rotate") == burnside("4x6", tiles="tetrominoes")


def test_the_table_on_the_command_line(cli):
    assert cli("count", "2x6", "--up-to", "rotation").out == "9\n"
    table = cli("count", "4x4", "--up-to", "symmetry", "--table").out
    assert re.findall(r"\d+$", table, re.MULTILINE) == [
        "36",
        "8",
        "2",
        "2",
        "12",
        "12",
        "0",
        "0",
        "72",
        "9",
    ]


def test_a_gallery_has_each_tiling_once_with_its_ranks(cli):
    shown = json.loads(cli("gallery", "4x4", "--remove", "b2,b3", "--json").out)["tilings"]
    cells = oracle.rectangle(4, 4) - {(3, 2), (2, 2)}
    every = [sorted(tile for _, tile in t) for t in oracle.tilings(cells, oracle.DOMINOES)]
    assert [[tuple(map(tuple, d)) for d in each["tiling"]] for each in shown] == sorted(every)
    assert all(oracle.is_ranking(each["tiling"], each["ranks"]) for each in shown)


def test_sheets(cli):
    for name in ("a.svg", "a.tikz", "a.tex", "a.txt"):
        assert cli("gallery", "2x6", "--up-to", "rotation", "--picture", name).status == 0
        text = Path(name).read_text("utf-8")
        assert "13 tilings in 9 classes up to rotation" in text
        assert text.count("class of") == 9
    assert ElementTree.parse("a.svg").getroot().tag.endswith("svg")
    assert "tilecheck BOARD --fault-free" in cli("gallery", "6x6", "--fault-free").out
    assert "past the limit" in cli("gallery", "50x50", "--fault-free").err
    for board in ("3x3", "0x0"):
        assert cli("gallery", board, "--picture", "b.svg").status == 0


@pytest.mark.parametrize(("board", "group"), [("6x6", None), ("8x8", "symmetry"), ("60x60", None)])
def test_too_large_a_gallery_is_refused(board, group):
    with pytest.raises(TooLarge, match="limit"):
        gallery(board, up_to=group)
