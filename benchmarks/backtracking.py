"""A plain enumerator of the domino tilings of 8x8: a line of JSON each, no ranks, no check."""

import json
import os

CELLS = [(row, column) for row in range(1, 9) for column in range(1, 9)]


def tilings(bare, laid, first):
    while first < len(CELLS) and CELLS[first] not in bare:
        first += 1
    if first == len(CELLS):
        yield laid
        return
    row, column = cell = CELLS[first]
    for other in ((row, column + 1), (row + 1, column)):
        if other in bare:
            bare -= {cell, other}
            laid.append((cell, other))
            yield from tilings(bare, laid, first + 1)
            laid.pop()
            bare |= {cell, other}


if __name__ == "__main__":
    try:
        for tiling in tilings(set(CELLS), [], 0):
            print(json.dumps({"tiling": tiling}), flush=True)
    except BrokenPipeError:
        os._exit(141)
