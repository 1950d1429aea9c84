"""Boards, and tilings that are drawn in letters."""

import json
from collections.abc import Iterable
from random import Random

from checks.fuzzing.parser import NAME, Parser, Sample, Wrong, texts
from tilecheck import read_board
from tilecheck.board.files import decode
from tilecheck.board.reading.letters import read_drawing

_MARKS = ("#.", "# ", "X-", "10", "■□", "*_", ("TRUE", "FALSE"), ("1.0", "0.0"), ("1,0", ""), "o.")
_ABOVE = (
    *("", "", "Board for week 3\n", "# a comment\n", "{rows} {columns}\n", "{rows}x{columns}\n"),
    *("{rows}\n", "#####\n# Title\n#####\n\n", "row,column\n", "x;y\n", ",,,\n", "```\n"),
)


def _dressed(random: Random, rows: list[list[str]]) -> str:
    """The squares in one of the layouts that people use, with something above and below."""
    gap = random.choice(("", "", " ", "  ", ",", ";", "\t", '","', "|"))
    edge = '"' * (gap == '","')
    margin, end = random.choice(("", "", "  ", "\t")), random.choice(("\n", "\n", "\r\n", "\n\n"))
    above = random.choice(_ABOVE).format(rows=len(rows), columns=len(rows[0]))
    below = "```\n" if above == "```\n" else random.choice(("", "", "\n", "Can it be tiled?\n"))
    return above + "".join(margin + edge + gap.join(row) + edge + end for row in rows) + below


def _gist(notes: Iterable[str]) -> str:
    return ", ".join(sorted({note.partition(": ")[2].partition('"')[0][:18] for note in notes}))


def _boards() -> list[Sample]:
    random = Random(0)
    found = [*texts("examples/*.txt"), "8x8", "aztec:3", "Title\n3 × 4\n", "a1 b1\nb2, c2\n"]
    for _ in range(150):
        rows, columns = (random.choice((1, 2, 2, 3, 5, 10)) for _ in range(2))
        holes = [[random.random() < 0.3 for _ in range(columns)] for _ in range(rows)]
        marks = random.choice(_MARKS)
        found.append(_dressed(random, [[marks[hole] for hole in row] for row in holes]))
        cells = [(r + 1, c + 1) for r in range(rows) for c in range(columns) if not holes[r][c]]
        others = (
            json.dumps([[int(not hole) for hole in row] for row in holes]),
            json.dumps(["".join("#."[hole] for hole in row) for row in holes], indent=1),
            f"{rows}x{columns}\n{cells}",
            _dressed(random, [[str(r), str(c)] for r, c in cells or [(1, 1)]]),
            _dressed(random, [[str(cell)] for cell in cells or [(1, 1)]]),
        )
        found.append(random.choice(others))
    return [Sample(text, random.choice([*[""] * 12, *'o.1 ,"\t', "#X"])) for text in found]


def _read_board(data: bytes, cell_marks: str) -> str:
    board = read_board(data, cell=cell_marks or None, name=NAME)
    if 0 < board.area <= board.rows * board.columns < 10_000 and (
        read_board(str(board)).cells != board.cells
    ):
        raise Wrong("the board's own picture reads as another board")
    return _gist(board.notes)


def _tilings() -> list[Sample]:
    random = Random(0)
    drawings = ("aabc/ddbc/effg/ehhg", "aab/abb", ".aa./bccd/b..d", "1122/3445/3665", "<>^/<>v")
    rows = [[list(row) for row in drawing.split("/")] for drawing in drawings]
    rows.append([["10", "10", "11"], ["12", "12", "11"]])
    return [Sample(_dressed(random, each)) for each in rows * 15]


def _read_tiling(data: bytes, _: str) -> str:
    drawing = read_drawing(decode(data, NAME), NAME)
    cells = [cell for tile in drawing.tiles for cell in tile]
    if len(cells) != len(set(cells)):
        raise Wrong("two tiles share a cell")
    return _gist(drawing.notes)


BOARDS = Parser(_boards, _read_board, ("board/reading/*.py",))
TILINGS = Parser(_tilings, _read_tiling, ("board/reading/letters.py",))
