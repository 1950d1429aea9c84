"""One run for each tiling, with no memory of the tilings already made.

Many runs lay the same tiling in different orders. Take the first allowed swap. Its domino is in
the tiling, and then may as well be laid now, or it is not, and then a swap at a neighbouring place
must come first and change it. In the second branch the swap *sleeps* until that has happened.
The branches share no tiling, and the second is entered only if the swap can be woken. So every
branch ends in a tiling, and the time from one to the next is polynomial.
"""

from collections.abc import Iterator

from tilecheck.board.cells import Placement
from tilecheck.engines.dijkstra.program import Program, State


def each_tiling(program: Program) -> Iterator[tuple[Placement, ...]]:
    """The dominoes in the order laid. The program must be able to finish."""
    laid: list[Placement] = []
    todo: list[tuple[int, State, int]] = [(0, program.start, 0)]
    while todo:
        depth, state, asleep = todo.pop()
        del laid[depth:]
        while awake := program.allowed(state) & ~asleep:
            first = awake & -awake
            if awake != first and _can_wake(state, asleep | first, awake ^ first, first):
                todo.append((len(laid), state, asleep | first))
            place = first.bit_length() - 1
            laid.append(program.domino(state, place))
            state = program.after(state, place)
            asleep &= ~(first << 1 | first >> 1)
        yield tuple(laid)


def _can_wake(state: State, asleep: int, coming: int, sleeper: int) -> bool:
    """Grow the set of places whose next swap can come about, until it is beside the sleeper.

    A swap needs an `s` at its place, there now or brought from two places before, and likewise
    an `e` two places on. Making a swap never prevents another.
    """
    word, unfinished = state
    while not coming & (sleeper << 1 | sleeper >> 1):
        more = unfinished & (word | coming << 2) & (~word | coming) >> 2
        more &= ~asleep | coming << 1 | coming >> 1
        if not more & ~coming:
            return False
        coming |= more
    return True
