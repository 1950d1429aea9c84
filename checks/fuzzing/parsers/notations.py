"""What is typed on the command line: tile sets, cells, ranks, recurrences and dominoes."""

from collections.abc import Callable
from functools import cache
from random import Random

from checks.fuzzing.parser import Parser, Sample, Wrong
from tilecheck import Recurrence, rank, read_board, recurrence
from tilecheck.board.polyominoes import PICTURES
from tilecheck.board.reading.names import read_move_cells
from tilecheck.board.reading.recurrences import read_strip
from tilecheck.board.tile_sets import read_tiles
from tilecheck.games.kingdomino.reading import read_dominoes

_SHAPES = (*PICTURES, *PICTURES.values(), "dominoes", "pentominoes", "T-tetromino", "2x3", "I12")
_ENDINGS = ("", "", ":0", ":3", ":rotate", ":fixed", ":2:rotate", " : 1 : fixed")


def _as_argument(data: bytes) -> str:
    """As Python decodes a command line."""
    return data.decode("utf-8", "surrogateescape")


def _tile_sets() -> list[Sample]:
    random = Random(0)
    entries = [shape + random.choice(_ENDINGS) for shape in _SHAPES * 3]
    return [Sample(",".join(random.sample(entries, random.randint(1, 3)))) for _ in range(150)]


def _read_tiles(data: bytes, _: str) -> str:
    text = _as_argument(data)
    tiles = read_tiles(text)
    if "," in text and read_tiles(",".join(reversed(text.split(",")))) != tiles:
        raise Wrong("the order of the list changes the kinds")
    return "".join(sorted({"abcdefgh"[len(tile.shapes) - 1] for tile in tiles}))


@cache
def _two_rows() -> Recurrence:
    return recurrence(2)


_OPTIONS: dict[str, tuple[Callable[[str], object], tuple[str, ...]]] = {
    "remove": (lambda text: read_board("8x8", remove=text), ("a1,h8", "(8,1), [1 8]; 2,3")),
    "move": (lambda text: read_move_cells(text, 8, "move"), ("(1,1)-(2,1)", "a1 and a2")),
    "cell": (lambda text: read_board("o.#\n,X o", cell=text), ("o", "#X")),
    "ranks": (
        lambda text: rank("aab\nccb", ranks=text).text(),
        ("b,a,c", "b < a -> c", "a=1, b=0, c=2", "ranks: 1 2 0", "110\n220", "(1,1): 2", "labels"),
    ),
    "strip": (read_strip, ("3", "3xn", "4 x 2k")),
    "check": (
        lambda text: _two_rows().check(text),
        (
            "a(n) = a(n-1) + a(n-2), a(0) = a(1) = 1",
            "f_{n+2} = f_{n+1} + 2f_n - 1 for n >= 2; f_1 = 1, f_2 = 2",
            "2*T[n] = 6 T[n-2] - 2T[n-4], 1, 2",
        ),
    ),
    "domino": (lambda text: read_dominoes(text.split(" ")), ("48 #7", "Mine3/wheat sea-sea 1")),
}


def _options() -> list[Sample]:
    return [Sample(text, name) for name, (_, typed) in _OPTIONS.items() for text in typed]


def _read_option(data: bytes, name: str) -> str:
    _OPTIONS[name][0](_as_argument(data))
    return name


TILES = Parser(_tile_sets, _read_tiles, ("board/tile_sets.py", "board/polyominoes.py"))
OPTIONS = Parser(_options, _read_option, ("board/reading/r*.py", "games/kingdomino/reading.py"))
