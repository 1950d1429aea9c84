"""What a student leaves open, such as which corner of a chessboard is black.

Any one way of settling it will do, so a proof with faults is read again in other ways.
"""

from collections.abc import Container, Iterator


class Choices:
    """Makes the `settled` choices first, and after those always takes the first option."""

    def __init__(self, settled: tuple[int, ...] = ()) -> None:
        self.settled = settled
        self.clause = 0  # the one that is being read
        self._made: list[tuple[int, int | None]] = []  # how many options, and for which clause

    def __call__(self, options: int, local: bool = False) -> int:
        """A `local` choice is worth changing only if its own clause does not hold."""
        at = len(self._made)
        self._made.append((options, self.clause if local else None))
        return self.settled[at] if at < len(self.settled) else 0

    def insist(self) -> None:
        """The clause makes sense as it has been read, so no other reading is to save it."""
        self._made = [(1 if at == self.clause else options, at) for options, at in self._made]

    def others(self, faulty: Container[int]) -> Iterator["Choices"]:
        for at, (options, clause) in enumerate(self._made):
            if at >= len(self.settled) and (clause is None or clause in faulty):
                before = (*self.settled, *[0] * (at - len(self.settled)))
                yield from (Choices((*before, other)) for other in range(1, options))
