"""Find a fault-free tiling of a tileable board, or prove that there is none."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, count

from tilecheck.board.cells import Cell, Placement, fault_lines
from tilecheck.board.grid import Board, rectangle, rectangle_sides
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.engines.clock import Clock, Effort, Exhausted
from tilecheck.engines.covering.course import Course
from tilecheck.engines.covering.sweep import Laid, Sweep
from tilecheck.engines.fault_free.search import find_tiling_or_proof
from tilecheck.engines.obstacles import Obstacle, one_step
from tilecheck.engines.portfolio import FIRST_EFFORT, Answer
from tilecheck.engines.refuting.case_tree import MAX_STEPS
from tilecheck.kernel import Crossings, Refutation


def decide(board: Board, tiles: Sequence[Tile], clock: Clock) -> Answer | None:
    """None if z3 says that there is no such tiling, but no proof fits in `MAX_STEPS`."""
    if tiles == DOMINOES:
        if crossings := _too_many_crossings(board):
            return Answer("search", Obstacle("fault-line", one_step(crossings)))
        if (sides := rectangle_sides(board)) and max(sides) > 8:
            dominoes = _by_stretching(*sides, min(board.cells), clock)
            return Answer("stretching", [(0, domino) for domino in dominoes])
    hopeless, too_long = False, 0
    for turn in count():
        units = FIRST_EFFORT * 4**turn
        if too_long < 4:  # the corners from which a proof would be past the limit
            clock.announce("Searching for a fault-free tiling")
            try:
                found = _search(board, tiles, turn, Effort(min(units, MAX_STEPS), clock))
                return Answer(
                    "search", found if isinstance(found, list) else Obstacle("fault-line", found)
                )
            except Exhausted:
                too_long += units >= MAX_STEPS
        elif hopeless:
            break
        if not hopeless:
            with suppress(Exhausted):
                if answer := _by_other_means(board, tiles, turn, Effort(4 * units, clock)):
                    return answer
                hopeless = True
    return None


def _search(
    board: Board, tiles: Sequence[Tile], corner: int, effort: Effort
) -> list[Laid] | Refutation:
    sweep = Sweep(board, tiles, tuple(tile.count for tile in tiles), corner)
    course = Course(sweep, Effort(math.inf, effort.clock), fault_free=True)
    return find_tiling_or_proof(course, effort)


def _by_other_means(
    board: Board, tiles: Sequence[Tile], turn: int, effort: Effort
) -> Answer | None:
    """Most domino tilings of a large, wide board have no fault line."""
    from tilecheck.engines import smt
    from tilecheck.engines.sampling import cuts, inverse

    if tiles == DOMINOES:
        parts = inverse.take_apart(sorted(board.cells))
        if parts.unknowns <= inverse.MAX_UNKNOWNS and cuts.seconds(parts) <= 4**turn:
            effort.clock.announce("Drawing a tiling at random")
            if not fault_lines(board.cells, dominoes := cuts.sample(parts, turn, effort.clock)):
                return Answer("sampling", [(0, domino) for domino in dominoes])
    effort.clock.announce("Asking z3 for a fault-free tiling")
    found = smt.find_tiling(board, tiles, effort, fault_free=True)
    return None if found is None else Answer("z3", found)


def _too_many_crossings(board: Board) -> Crossings | None:
    """The kernel's count, if it succeeds. It does for each rectangle with no such tiling."""
    ways = []
    for axis in (0, 1):
        cells = Counter(cell[axis] for cell in board.cells)
        lines = range(min(cells), max(cells))
        before = accumulate(cells[after] for after in lines)
        ways.append(tuple((after, 2 - n % 2) for after, n in zip(lines, before, strict=True)))
    needed = sum(least for lines in ways for _, least in lines)
    return Crossings(*ways) if 2 * needed > board.area else None


def _by_stretching(rows: int, columns: int, corner: Cell, clock: Clock) -> list[Placement]:
    """Each side is at least 5, and is made from one of at most 8 with the same parity."""
    height, width = (min(side, 8 - side % 2) for side in (rows, columns))
    small = _search(rectangle(height, width), DOMINOES, 0, Effort(math.inf, clock))
    dominoes = [domino for _, domino in small] if isinstance(small, list) else []
    for extra in (columns - width, rows - height):
        dominoes = [tuple(cell[::-1] for cell in domino) for domino in _wider(dominoes, extra)]
    top, left = corner
    return [tuple((row + top - 1, column + left - 1) for row, column in d) for d in dominoes]


def _wider(dominoes: list[Placement], extra: int) -> list[Placement]:
    """Cut each row after the domino on its first cell, and fill the gap with dominoes.

    Some rows are cut after one cell and some after two, or line 1 or 2 would be a fault line.
    So the new dominoes lie like bricks, and cross every new line.
    """
    found: list[Placement] = []
    for domino in dominoes:
        if domino[0][1] > 1:
            found.append(tuple((row, column + extra) for row, column in domino))
            continue
        found.append(domino)
        for row, end in dict(domino).items():
            found += [((row, c), (row, c + 1)) for c in range(end + 1, end + extra, 2)]
    return found
