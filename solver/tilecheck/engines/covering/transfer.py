"""Count tilings by carrying every state of a sweep from one cell to the next, in numpy arrays.

A *layer* holds the states at one place, each with the number of ways to reach it. Equal states
merge, which makes this the transfer method. Tiles that are used once each leave few states to
merge and many to store. For them a large layer is cut into batches that are finished one after
another, which makes this a backtracking exact cover in bounded memory.

A state is one integer. The cell at place p has bit p modulo `span`, so passing a cell clears one
bit and shifts nothing. The counts of the tiles left sit above those bits. For fault-free tilings,
the lines crossed sit above those, each until no later tile could cross it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.covering.course import Course, Step
from tilecheck.engines.covering.sweep import Laid

MAX_BYTES = 160_000_000  # for one layer; making the next takes several times as much
_KEPT = 1_000_000_000  # bytes of all the layers together, for a list of tilings
BATCH = 1_000_000  # states
_PRUNE_ABOVE = 1_000  # states; in a smaller layer the calls cost more than they save
_CALL = 60  # the cost of trying a move at all, in states
_STATES_A_UNIT = 25  # of effort
_OUTLOOK = 8  # layers may shrink again, so give up early only if the rest looks this much too long

Numbers = NDArray[Any]


@dataclass(frozen=True)
class _Layer:
    place: int
    states: Numbers  # sorted
    ways: Numbers
    done: float = 0.0  # the share of the work that comes before this layer's
    share: float = 1.0


def count_tilings(course: Course, batches: bool, effort: Effort) -> int:
    """The number of tilings. Without `batches`, a layer may outgrow its memory."""
    return sum(
        int(layer.ways[0])
        for layer in _layers(course, batches, effort)
        if layer.place == len(course.steps) and layer.states[0] == 0
    )


def list_tilings(course: Course, effort: Effort) -> list[list[Laid]]:
    """Every tiling, for a course with no symmetry and not too many.

    The layers are kept, and gone through backwards from the finished state, so no dead end is met.
    """
    layers, kept = [], 0
    for layer in _layers(course, False, effort):
        layers.append(layer.states)
        if (kept := kept + len(layer.states) * _bytes_each(layer.states, course.span)) > _KEPT:
            raise Exhausted(f"the states outgrow the limit of {_KEPT // 10**6:,} MB")
    if len(layers) <= len(course.steps) or layers.pop()[0] != 0:
        return []
    endings: dict[int, list[list[Laid]]] = {0: [[]]}
    for place, states in reversed(list(enumerate(layers))):
        effort.clock.check()
        wanted = np.array(sorted(endings), states.dtype)
        earlier: dict[int, list[list[Laid]]] = {}
        for step, after, before in _past(course, place, states, states):
            hits = wanted[np.searchsorted(wanted, after) % len(wanted)] == after
            laid = [course.laid(place, step)] if step and hits.any() else []
            for old, new in zip(before[hits].tolist(), after[hits].tolist(), strict=True):
                earlier.setdefault(old, []).extend(laid + rest for rest in endings[new])
        endings = earlier
    (tilings,) = endings.values()
    return tilings


def _layers(course: Course, batches: bool, effort: Effort) -> Iterator[_Layer]:
    """Each layer that has any states, up to the one after the last place."""
    size, span = len(course.steps), course.span
    dtype = np.int64 if _below_lines(course) + len(course.lines) < 64 else object
    todo = [_Layer(0, np.array([course.sweep.stock << span], dtype), np.ones(1, np.int64))]
    while todo:
        layer = todo.pop()
        place, states, ways = layer.place, layer.states, layer.ways
        if batches and len(states) > BATCH:
            todo += _halves(layer)
            continue
        yield layer
        if place == size:
            continue
        effort.clock.report(layer.done if batches else place / size)
        most = int(ways.max())
        weight = _bytes_each(states, span) + _bytes_each(ways, most.bit_length())
        if not batches and weight * len(states) > MAX_BYTES:
            raise Exhausted(f"the states at one cell outgrow the limit of {MAX_BYTES // 10**6} MB")
        work = len(states) * weight / 16 * (8 if dtype is object else 1) / _STATES_A_UNIT
        effort.spend(work + _CALL * len(course.steps[place]) / _STATES_A_UNIT)
        if not batches and work * (size - place) > _OUTLOOK * effort.available():
            raise Exhausted
        # A step can lead to one state from several that differ in the lines crossed.
        sources = sum(2 ** step.lines.bit_count() for step in course.steps[place]) + 1
        if ways.dtype != object and most * sources >= 2**63:
            ways = ways.astype(object)
        _, *runs = zip(*_past(course, place, states, ways), strict=True)
        states, ways = map(np.concatenate, runs)
        del runs
        if len(states) > _PRUNE_ABOVE and course.sweep.smallest > 1:
            alive = _without_lone_cells(course, place + 1, states)
            states, ways = states[alive], ways[alive]
        if len(states):
            todo.append(_Layer(place + 1, *_merged(states, ways), layer.done, layer.share))


def _halves(layer: _Layer) -> list[_Layer]:
    cut, half = len(layer.states) // 2, layer.share / 2
    return [
        _Layer(layer.place, layer.states[cut:], layer.ways[cut:], layer.done + half, half),
        _Layer(layer.place, layer.states[:cut], layer.ways[:cut], layer.done, half),
    ]


def _bytes_each(numbers: Numbers, bits: int) -> int:
    return 64 + bits // 16 if numbers.dtype == object else 8


def _below_lines(course: Course) -> int:
    return course.span + course.sweep.stock.bit_length()


def _past(
    course: Course, place: int, states: Numbers, ways: Numbers
) -> Iterator[tuple[Step | None, Numbers, Numbers]]:
    """For each step, the states once this cell is covered, with the `ways` of those before."""
    span, shift = course.span, _below_lines(course)
    turn, due = place % span, course.due[place] << shift

    def settled(states: Numbers, ways: Numbers) -> tuple[Numbers, Numbers]:
        if not due:
            return states, ways
        crossed = (states & due) == due
        return states[crossed] - due, ways[crossed]

    here = 1 << turn
    covered = (states & here) != 0
    yield None, *settled(states[covered] - here, ways[covered])
    states, ways = states[~covered], ways[~covered]
    last, able, their_ways = None, states, ways
    for step in course.steps[place]:
        if step.needs != last:
            last, able, their_ways = step.needs, states, ways
            for field, amount in step.needs:
                left = (able & field << span) > min(amount - 1, field) << span
                able, their_ways = able[left], their_ways[left]
        cells = (step.cells << turn | step.cells >> span - turn) & (1 << span) - 1
        if len(fits := np.flatnonzero((able & cells) == 0)):
            after = able[fits] + (cells - here - (sum(n for _, n in step.needs) << span))
            if step.lines:
                after |= step.lines << shift
            yield step, *settled(after, their_ways[fits])


def _without_lone_cells(course: Course, first: int, states: Numbers) -> Numbers:
    """Which states leave no bare cell that is shut in on all sides."""
    alive, span = np.ones(len(states), bool), course.span
    for place in range(first, min(first + span, len(course.steps))):
        near = course.neighbours(place, first)
        if max(near, default=0) < first + span and place not in near:
            around = sum(1 << other % span for other in near)
            alive &= (states & (around | 1 << place % span)) != around
    return alive


def _merged(states: Numbers, ways: Numbers) -> tuple[Numbers, Numbers]:
    order = states.argsort(kind="stable")  # which merges the sorted runs
    states = states[order]
    starts = np.flatnonzero(np.concatenate(([True], states[1:] != states[:-1])))
    return states[starts], np.add.reduceat(ways[order], starts)
