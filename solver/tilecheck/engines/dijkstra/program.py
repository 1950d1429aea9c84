"""While some `s` has an `e` two places after it, swap them.

Turning `see` into `ees` lays a horizontal domino, and turning `sse` into `ess` a vertical one.
A swap stays within the even or the odd places, so those are two separate sorts. It is allowed
only if no prefix of its sort then has more `e` than the final path has there.

A word is an integer with bit i set for an `s` at place i, counted from 0.
"""

import random
from collections.abc import Iterable, Iterator

from tilecheck.board.cells import Placement
from tilecheck.engines.bits import squares

State = tuple[int, int]  # the word, and the places that still have a swap to make


class Program:
    def __init__(self, start: str, final: str) -> None:
        self.length = len(start)
        self.words = start, final
        # A swap at place i takes one `s` out of its sort's prefix up to i. So many stay there:
        self._staying = _prefix_counts(final)
        spare = [a - b for a, b in zip(_prefix_counts(start), self._staying, strict=True)]
        self.can_finish = min(spare, default=0) >= 0 and not any(spare[-2:])
        self.swaps = sum(spare)
        self._even = int("0" + "01" * (self.length // 2 + 1), 2)
        self.start: State = _bits(s == "s" for s in start), _bits(n > 0 for n in spare)

    def allowed(self, state: State) -> int:
        word, unfinished = state
        return word & ~(word >> 2) & unfinished

    def after(self, state: State, place: int) -> State:
        word = state[0] ^ 0b101 << place
        prefix = word & self._even << place % 2 & (2 << place) - 1
        return word, state[1] ^ (prefix.bit_count() == self._staying[place]) << place

    def domino(self, state: State, place: int) -> Placement:
        south = (state[0] & (1 << place) - 1).bit_count()
        row, column = south + 1, place - south + 1
        return (row, column), (row + 1, column) if state[0] >> place & 2 else (row, column + 1)

    def spelt(self, state: State) -> str:
        return bin(state[0] | 1 << self.length)[:2:-1].replace("1", "s").replace("0", "e")

    def random_run(self, seed: int) -> Iterator[Placement]:
        """Each swap is drawn evenly from those allowed, which is not even over the tilings."""
        chooser, state = random.Random(seed if seed >= 0 else str(seed)), self.start
        while places := list(squares(self.allowed(state))):
            place = places[int(chooser.random() * len(places))]  # the same in every Python
            yield self.domino(state, place)
            state = self.after(state, place)

    def replay(self, dominoes: Iterable[Placement]) -> Iterator[tuple[int, State]]:
        """The place of each domino's swap, and the state after it. ValueError if it has none."""
        state = self.start
        for domino in dominoes:
            place = sum(domino[0]) - 2
            if not self.allowed(state) >> place & 1 or self.domino(state, place) != domino:
                raise ValueError(f"no allowed swap lays {domino}")
            yield place, (state := self.after(state, place))


def _prefix_counts(path: str) -> list[int]:
    """For each place, the number of `s` in its own sort up to and including it."""
    counts = [0, 0]
    for step in path:
        counts.append(counts[-2] + (step == "s"))
    return counts[2:]


def _bits(flags: Iterable[bool]) -> int:
    return int("0" + "".join("01"[flag] for flag in flags)[::-1], 2)
