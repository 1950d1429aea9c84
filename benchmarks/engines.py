"""Where the default engine should change: `python benchmarks/engines.py`."""

from functools import partial
from timeit import repeat

from tilecheck import load_board, solve

if __name__ == "__main__":
    print("| Square | z3, whole | z3, mutilated | Matching, whole | Matching, mutilated |")
    print("|---|---|---|---|---|")
    for side in (8, 16, 20, 24, 32, 40):
        boards = [load_board(f"{side}x{side}", remove=cut) for cut in ([], [(1, 1), (side, side)])]
        times = [
            min(repeat(partial(solve, board, engine=engine, count=False), number=1, repeat=3))
            for engine in ("z3", "matching")
            for board in boards
        ]
        print(f"| {side}x{side} |", " | ".join(f"{1000 * time:.0f} ms" for time in times), "|")
