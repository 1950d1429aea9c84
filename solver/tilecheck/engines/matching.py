"""The matching engine: as many dominoes as fit, by push-relabel on the grid."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board, padded
from tilecheck.engines.clock import Clock
from tilecheck.engines.compiler import compiled
from tilecheck.engines.push_relabel import NOBODY, run_round

# Loading numba takes as long as plain Python needs for a board of about this many squares.
COMPILE_ABOVE = 100_000


@dataclass(frozen=True)
class Matching:
    """`mate[i]` shares a domino with square `i` of the padded `mask`, or is NOBODY."""

    mask: bytes
    width: int
    mate: Sequence[int]

    def is_perfect(self) -> bool:
        return self.mate.count(NOBODY) == self.mask.count(0)

    def singles(self) -> list[int]:
        """The cells that no domino covers."""
        mate = self.mate
        return [i for i in compress(range(len(mate)), self.mask) if mate[i] == NOBODY]

    def dominoes(self) -> list[Placement]:
        width = self.width
        number = list(range(max(width, len(self.mask) // width)))  # shared, to save memory
        return [
            ((number[a // width], number[a % width]), (number[b // width], number[b % width]))
            for a, b in enumerate(self.mate)
            if b > a
        ]


def matching_of(board: Board, dominoes: Iterable[Placement]) -> Matching:
    mask, width = padded(board)
    mate = [NOBODY] * len(mask)
    for domino in dominoes:
        a, b = (row * width + column for row, column in domino)
        mate[a], mate[b] = b, a
    return Matching(mask, width, mate)


def find_maximum_matching(board: Board, clock: Clock) -> Matching:
    mask, width = padded(board)
    mate, label, queue = (array("i", [NOBODY]) * len(mask) for _ in range(3))
    a_round = compiled(run_round) if len(mask) > COMPILE_ABOVE else run_round
    squares = bytearray(mask)
    # A round is short, so the time limit and Ctrl-C take effect even in compiled code.
    clock.check()
    while a_round(squares, width, mate, label, queue, board.area // 2 + 1):
        clock.check()
    return Matching(mask, width, mate)
