"""Which engine should be the default: `python benchmarks/engines.py`."""

from functools import partial
from timeit import repeat

from tilecheck import Board, count, load_board, solve

LIMIT = 20  # seconds
OTHER_TILES = [
    ("10x10", "g7", "L3"),
    ("5x2013", "", "L3"),
    ("128x128", "f9", "L3"),
    ("20x20", "", "T4"),
    ("23x23", "", "2x2,3x3,monomino:1"),
    ("25x25", "", "2x2,3x3,monomino:1"),
    ("6x10", "", "pentominoes:1"),
    ("3x20", "", "pentominoes:1"),
    ("15x15", "", "Y5"),
]


def best(board: Board, tiles: str, engine: str, runs: int) -> str:
    call = partial(solve, board, tiles=tiles, engine=engine, count=False, timeout=LIMIT)
    seconds = min(repeat(call, number=1, repeat=runs))
    return f"over {LIMIT} s" if seconds >= LIMIT else f"{1000 * seconds:,.0f} ms"


def counting(board: str, engine: str) -> str:
    rows, columns = map(int, board.split("x"))
    if engine == "recurrence" and rows > 12:
        return ""
    if engine == "elimination" and rows * columns > 100_000:
        return ""
    seconds = min(repeat(partial(count, board, engine=engine), number=1, repeat=3))
    return f"{1000 * seconds:,.1f} ms"


if __name__ == "__main__":
    print("| Square | z3, whole | z3, mutilated | Matching, whole | Matching, mutilated |")
    print("|---|---|---|---|---|")
    for side in (8, 16, 20, 24, 32, 40):
        boards = [load_board(f"{side}x{side}", remove=cut) for cut in ([], [(1, 1), (side, side)])]
        times = [best(board, "domino", e, 3) for e in ("z3", "matching") for board in boards]
        print(f"| {side}x{side} |", " | ".join(times), "|")

    print("\n| Board | Tiles | `search` | `z3` | `auto` |\n|---|---|---|---|---|")
    for text, remove, tiles in OTHER_TILES:
        times = [
            best(load_board(text, remove=remove), tiles, e, 1) for e in ("search", "z3", "auto")
        ]
        print(
            f"| {text}{f' without {remove}' * bool(remove)} | `{tiles}` |", " | ".join(times), "|"
        )

    print("\n| Rectangle | `formula` | `recurrence` | `elimination` |\n|---|---|---|---|")
    for text in ("8x8", "100x100", "300x300", "8x1000", "8x12500", "8x500000", "12x100000"):
        times = [counting(text, engine) for engine in ("formula", "recurrence", "elimination")]
        print(f"| {text} |", " | ".join(times), "|")
