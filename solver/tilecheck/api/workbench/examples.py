"""The boards and the assignments that the page offers."""

from collections.abc import Iterator

from tilecheck.api.workbench.requests import Answer, Request
from tilecheck.api.workbench.showing import tile
from tilecheck.board.tile_sets import read_entries

_MUTILATED = "/".join([".#######", *["########"] * 6, "#######."])
BOARDS = (
    ("The mutilated chessboard", _MUTILATED, "domino"),
    ("The whole chessboard", "8x8", "domino"),
    ("Equal colours are not enough", "###..###/########/###..###", "domino"),
    ("A courtyard", "######/######/##..##/##..##/######/######", "domino"),
    ("An Aztec diamond", "aztec:5", "domino"),
    ("A strip, for Fibonacci's numbers", "2x10", "domino"),
    ("Golomb's L-trominoes", "/".join(["########"] * 2 + ["#####.##"] + ["########"] * 5), "L3"),
    ("Straight trominoes and one square", "8x8", "I3:21,monomino:1"),
    ("T-tetrominoes on 10x10", "10x10", "T4"),
    ("T-tetrominoes, by cases", "4x10", "T4"),
    ("The twelve pentominoes", "6x10", "pentominoes:1"),
)
BETWEEN_PATHS = (
    ("4 by 4", "4x4"),
    ("4 by 6", "4x6"),
    ("The chessboard", "8x8"),
    ("A staircase", "##..../###.../#####./######"),
)
TILES = ("monomino", "domino", "I3", "L3", "I4", "O4", "T4", "L4", "S4", "P5")
ASSIGNMENTS = {
    "First proofs": """\
title = "First proofs"

[[question]]
board = "6x6"
remove = "a6, f1"

[[question]]
board = "###..###/########/###..###"

[[question]]
board = "4x3"
tiles = "L3"

[[question]]
board = "6x6"
tiles = "I4"

[[question]]
board = "2x5"
answer = "count"
""",
    "A proof for all n": """\
title = "A proof for all n"
board = "2 x 3n"
tiles = "L3"
claim = "tileable"
""",
}


def examples(request: Request) -> Iterator[Answer]:
    """`given` is the title of the assignment that the server was started with, if any."""
    yield {
        "boards": [{"name": name, "board": board, "tiles": tiles} for name, board, tiles in BOARDS],
        "paths": [{"name": name, "board": board} for name, board in BETWEEN_PATHS],
        "tiles": [tile(read_entries(name)[0].shape, name) for name in TILES],
        "assignments": [{"name": name, "assignment": text} for name, text in ASSIGNMENTS.items()],
        "given": request.given and (request.given.title or "The assignment"),
    }
