"""Count tilings by carrying every state of a sweep from one cell to the next, in numpy arrays.

A *layer* holds the states at one place, each with the number of ways to reach it. Equal states
merge, which makes this the transfer method. Tiles that are used once each leave few states to
merge and many to store. For them a large layer is cut into batches that are finished one after
another, which makes this a backtracking exact cover in bounded memory.

A state is one integer. The cell at place p has bit p modulo `span`, so passing a cell clears one
bit and shifts nothing. The counts of the tiles left sit above those bits.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.covering.sweep import Sweep

MAX_BYTES = 160_000_000  # for one layer; making the next takes several times as much
BATCH = 1_000_000  # states
_PRUNE_ABOVE = 1_000  # states; in a smaller layer the calls cost more than they save
_CALL = 60  # the cost of trying a move at all, in states
_STATES_A_UNIT = 25  # of effort
_OUTLOOK = 8  # layers may shrink again, so give up early only if the rest looks this much too long

Numbers = NDArray[Any]


class TooManyStates(Exhausted):
    """A layer has outgrown the memory that it may take."""


@dataclass(frozen=True)
class _Layer:
    place: int
    states: Numbers  # sorted
    ways: Numbers
    done: float = 0.0  # the share of the work that comes before this layer's
    share: float = 1.0


def count_tilings(sweep: Sweep, batches: bool, effort: Effort) -> int:
    """The number of tilings. Without `batches` this may raise `TooManyStates`."""
    size, span, moves = len(sweep.squares), 1, []
    for place in range(size):
        moves.append(sweep.moves(place))
        effort.spend(3 * len(moves[-1]))
        span = max([span, *(cells.bit_length() for _, cells in moves[-1])])
    start = sweep.stock << span
    dtype = np.int64 if max(span, start.bit_length()) < 64 else object
    todo, total = [_Layer(0, np.array([start], dtype), np.ones(1, np.int64))], 0
    while todo:
        layer = todo.pop()
        states, ways = layer.states, layer.ways
        for place in range(layer.place, size):
            if batches and len(states) > BATCH:
                todo += _halves(_Layer(place, states, ways, layer.done, layer.share))
                break
            effort.clock.report(layer.done if batches else place / size)
            weight = _bytes_each(states, span) + _bytes_each(ways, int(ways.max()).bit_length())
            if not batches and weight * len(states) > MAX_BYTES:
                raise TooManyStates
            work = len(states) * weight / 16 * (8 if dtype is object else 1) / _STATES_A_UNIT
            effort.spend(work + _CALL * len(moves[place]) / _STATES_A_UNIT)
            if not batches and work * (size - place) > _OUTLOOK * effort.available():
                raise Exhausted
            states, ways = _past(sweep, place, span, moves[place], states, ways)
            if len(states) > _PRUNE_ABOVE and sweep.smallest > 1:
                alive = _without_lone_cells(sweep, place + 1, span, states)
                states, ways = states[alive], ways[alive]
            if not len(states):
                break
            states, ways = _merged(states, ways)
        else:
            total += int(ways[0]) if states[0] == 0 else 0
    return total


def _halves(layer: _Layer) -> list[_Layer]:
    cut, half = len(layer.states) // 2, layer.share / 2
    return [
        _Layer(layer.place, layer.states[cut:], layer.ways[cut:], layer.done + half, half),
        _Layer(layer.place, layer.states[:cut], layer.ways[:cut], layer.done, half),
    ]


def _bytes_each(numbers: Numbers, bits: int) -> int:
    return 64 + bits // 16 if numbers.dtype == object else 8


def _past(
    sweep: Sweep,
    place: int,
    span: int,
    moves: list[tuple[int, int]],
    states: Numbers,
    ways: Numbers,
) -> tuple[Numbers, Numbers]:
    """The states once this cell is covered, as one sorted run for each move."""
    if ways.dtype != object and int(ways.max()) * (len(moves) + 1) >= 2**63:
        ways = ways.astype(object)  # a state is reached at most once by each move
    turn = place % span
    here = 1 << turn
    covered = (states & here) != 0
    new_states, new_ways = [states[covered] - here], [ways[covered]]
    states, ways = states[~covered], ways[~covered]
    last, able, their_ways = None, states, ways
    for kind, cells in moves:
        if kind != last:
            last = kind
            left = (states & sweep.field[kind] << span) != 0 if sweep.unit[kind] else slice(None)
            able, their_ways = states[left], ways[left]
        cells = (cells << turn | cells >> span - turn) & (1 << span) - 1
        fits = np.flatnonzero((able & cells) == 0)
        new_states.append(able[fits] + (cells - here - (sweep.unit[kind] << span)))
        new_ways.append(their_ways[fits])
    return np.concatenate(new_states), np.concatenate(new_ways)


def _without_lone_cells(sweep: Sweep, first: int, span: int, states: Numbers) -> Numbers:
    """Which states leave no bare cell that is shut in on all sides."""
    alive = np.ones(len(states), bool)
    for place in range(first, min(first + span, len(sweep.squares))):
        near = sweep.neighbours(place, first)
        if max(near, default=0) < first + span:
            around = sum(1 << other % span for other in near)
            alive &= (states & (around | 1 << place % span)) != around
    return alive


def _merged(states: Numbers, ways: Numbers) -> tuple[Numbers, Numbers]:
    order = states.argsort(kind="stable")  # which merges the sorted runs
    states = states[order]
    starts = np.flatnonzero(np.concatenate(([True], states[1:] != states[:-1])))
    return states[starts], np.add.reduceat(ways[order], starts)
