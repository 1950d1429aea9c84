"""Hold tilecheck's verdicts and counts against what the other solvers make of its exports."""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from checks.opinion.puzzles import Puzzle, draw_puzzle
from checks.opinion.solvers import count_models, is_satisfiable
from tilecheck import export, solve
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES

MOST_MODELS = 50
SECONDS = 20.0  # for tilecheck's verdict on one puzzle


def compare(puzzles: int, seed: int) -> bool:
    """Whether some answers could be compared, and none differed."""
    random, tally = Random(seed), Counter[tuple[str, bool | None]]()
    for _ in range(puzzles):
        puzzle = draw_puzzle(random)
        for what, ours, theirs in _answers(puzzle):
            agree = None if ours is None or theirs is None else ours == theirs
            tally[what, agree] += 1
            if agree is False:
                said = f"{what}: tilecheck says {ours}, and the other {theirs}"
                print(f"{said}, for --tiles '{puzzle.tiles}' on\n{puzzle.board}", file=sys.stderr)
    print("| Comparison | Agree | Differ | Undecided |\n|---|---|---|---|")
    for what in sorted({what for what, _ in tally}):
        print("|", what, *(f"| {tally[what, agree]:,}" for agree in (True, False, None)), "|")
    return {agree for _, agree in tally} - {None} == {True}


def _answers(puzzle: Puzzle) -> Iterator[tuple[str, int | None, int | None]]:
    """What is compared, tilecheck's answer, and the other solver's."""
    board, tiles = puzzle
    report = solve(board, tiles=tiles, timeout=SECONDS)
    tileable = {"tileable": True, "untileable": False, "unknown": None}[report.verdict]
    models = count_models(export(board, "dimacs", tiles=tiles), MOST_MODELS)
    yield f"DIMACS, {report.verdict}", tileable, None if models is None else models > 0
    smtlib = export(board, "smtlib", tiles=tiles)
    yield f"SMT-LIB, {report.verdict}", tileable, is_satisfiable(smtlib)
    if tileable:
        yield f"count, up to {MOST_MODELS}", report.count and min(report.count, MOST_MODELS), models
    # For other tiles than dominoes, a board may have neither a tiling nor weights.
    if tileable or (tileable is False and read_tiles(tiles) == DOMINOES):
        weights = export(board, "weights", tiles=tiles)
        yield f"weights, {report.verdict}", not tileable, is_satisfiable(weights)
