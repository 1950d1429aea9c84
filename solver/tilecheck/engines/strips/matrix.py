"""The transfer matrix that takes the tiling of a strip from one column to the next.

Lay every tile that starts in the first n columns. The *state* is then what sticks out past them,
together with the counted tiles that are left. A tiling of n columns is a walk of n steps from the
state with nothing laid to the state with nothing sticking out and nothing left.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import mul

from tilecheck.board.cells import Cell
from tilecheck.board.tiles import Tile
from tilecheck.engines.bits import squares
from tilecheck.engines.clock import Effort, Exhausted

MAX_STATES = 100_000
MAX_STEPS = 2_000_000  # pairs of states with a step between them
_TOO_LARGE = f"the matrix is past the limit of {MAX_STATES:,} states or {MAX_STEPS:,} entries"

State = tuple[int, tuple[int | None, ...]]  # bit `rows * column + row`, and the tiles left
Steps = list[dict[int, int]]  # from each state, the next states with the ways to get to each


@dataclass(frozen=True)
class Matrix:
    """Only the states that some tiling passes through. State 0 is the start, if there are any."""

    rows: int
    states: list[State]
    steps: Steps
    final: int

    def sticking_out(self, state: int) -> list[Cell]:
        return [(at % self.rows + 1, at // self.rows + 1) for at in squares(self.states[state][0])]


def matrix_of(rows: int, tiles: Sequence[Tile], effort: Effort) -> Matrix:
    moves = [_moves(row, rows, tiles) for row in range(rows)]
    states: list[State] = [(0, tuple(tile.count for tile in tiles))]
    number, steps, size = {states[0]: 0}, [], 0
    for state in states:  # the list grows as it is walked
        after = _past_a_column(state, moves, effort)
        for new in after:
            if number.setdefault(new, len(states)) == len(states):
                states.append(new)
        steps.append({number[new]: ways for new, ways in after.items()})
        if len(states) > MAX_STATES or (size := size + len(after)) > MAX_STEPS:
            raise Exhausted(_TOO_LARGE)
    final = number.get((0, tuple(None if tile.count is None else 0 for tile in tiles)))
    if final is None:
        return Matrix(rows, [], [], 0)
    kept = {old: new for new, old in enumerate(sorted(_distances(steps, final)))}
    steps = [{kept[b]: ways for b, ways in steps[a].items() if b in kept} for a in kept]
    return Matrix(rows, [states[old] for old in kept], steps, kept[final])


def _moves(row: int, rows: int, tiles: Sequence[Tile]) -> list[tuple[int, int]]:
    """Each tile whose first cell, by columns, can be in this row: its kind, and its bits."""
    found = []
    for kind, tile in enumerate(tiles):
        for shape in tile.shapes:
            left, top = min((x, y) for y, x in shape)
            cells = [(row + y - top, x - left) for y, x in shape]
            if all(0 <= y < rows for y, _ in cells):
                found.append((kind, sum(1 << rows * x + y for y, x in cells)))
    return found


def _past_a_column(
    start: State, moves: list[list[tuple[int, int]]], effort: Effort
) -> dict[State, int]:
    layer = {start: 1}
    for row, options in enumerate(moves):
        if start[0] >> row & 1:
            continue
        after: dict[State, int] = {}
        for (covered, left), ways in layer.items():
            if covered >> row & 1:
                after[covered, left] = after.get((covered, left), 0) + ways
                continue
            for kind, cells in options:
                if not covered & cells and (have := left[kind]) != 0:
                    rest = left if have is None else (*left[:kind], have - 1, *left[kind + 1 :])
                    after[covered | cells, rest] = after.get((covered | cells, rest), 0) + ways
        effort.spend(1 + len(layer) * len(options) / 10)
        if len(layer := after) > MAX_STATES:
            raise Exhausted(_TOO_LARGE)
    return {(covered >> len(moves), left): ways for (covered, left), ways in layer.items()}


def _distances(steps: Steps, final: int) -> dict[int, int]:
    """The fewest steps to `final`, from each state that can get there."""
    before: list[list[int]] = [[] for _ in steps]
    for state, after in enumerate(steps):
        for other in after:
            before[other].append(state)
    distance, reached = {final: 0}, [final]
    for state in reached:
        for other in before[state]:
            if other not in distance:
                distance[other] = distance[state] + 1
                reached.append(other)
    return distance


class Walks:
    """Counts the walks to the final state, with alike states merged, such as mirror images.

    A vector gives, for each merged state, the ways to finish in some number of columns. Every
    tiling has a multiple of `stride` columns, and after such a number at most `size` entries can
    be other than 0. So the counts obey a recurrence of order at most `size`.
    """

    def __init__(self, matrix: Matrix, effort: Effort) -> None:
        group, steps = _merged(matrix.steps or [{}], matrix.final, effort)
        self._rows = [(list(after), list(after.values())) for after in steps]
        self._effort, self._entries = effort, sum(map(len, steps))
        self.start, final = group[0], group[matrix.final]
        self.at_the_end = [0] * len(steps)
        self.at_the_end[final] = int(bool(matrix.states))
        far = _distances(steps, final)
        detours = (far[b] + 1 - far[a] for a, after in enumerate(steps) for b in after)
        self.stride = math.gcd(far[self.start], *detours) or 1
        self.size = sum(distance % self.stride == 0 for distance in far.values())

    def longer(self, vector: list[int]) -> list[int]:
        """The vector for `stride` more columns."""
        for _ in range(self.stride):
            self._effort.spend(self._entries * (1 + max(vector).bit_length() / 1000) / 20)
            at = vector.__getitem__
            vector = [sum(map(mul, ways, map(at, after))) for after, ways in self._rows]
        return vector


def _merged(steps: Steps, final: int, effort: Effort) -> tuple[list[int], Steps]:
    """The fewest groups such that two states of one group have as many ways into each group."""
    group = [int(state == final) for state in range(len(steps))]
    while True:
        effort.spend(sum(map(len, steps)) / 5)
        seen: dict[tuple[int, frozenset[tuple[int, int]]], int] = {}
        finer = []
        for own, after in zip(group, steps, strict=True):
            into: Counter[int] = Counter()
            for other, ways in after.items():
                into[group[other]] += ways
            finer.append(seen.setdefault((own, frozenset(into.items())), len(seen)))
        if finer == group:
            return group, [dict(into) for _, into in seen]
        group = finer
