"""Positions as integers, in the form that the kernel's bound takes."""

from collections.abc import Iterable, Iterator

from tilecheck.board.cells import Cell, Placement, Region
from tilecheck.board.moves import Player
from tilecheck.kernel.domineering import View

_MARKS = str.maketrans("012", ".#o")


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


class Side:
    """A board as one player sees it, with their dominoes across. A move is its two bits."""

    def __init__(self, region: Region, player: Player) -> None:
        self.view = view = View(region, player)
        self.stride = view.stride
        self.width = view.stride - 1
        self.height = view.rows * view.columns // self.width
        self.whole = sum((1 << self.width) - 1 << n * self.stride for n in range(self.height))
        self._length = self.height * self.stride - 1

    def bits(self, cells: Iterable[Cell]) -> int:
        return sum(map(self.view.bit, cells))

    def cells(self, bits: int) -> Placement:
        return tuple(sorted(map(self.view.cell, bits_of(bits))))

    def bonus(self, move: int) -> int:
        """In hundredths of a move. It is best to leave room for whole dominoes beside an edge."""
        row, column = divmod(move.bit_length() - 2, self.stride)
        row, column = min(row, self.height - 1 - row), min(column, self.width - 2 - column)
        beside = 8 * (row == 1) + 2 * (column == 0) - 3 * (row + column)
        return beside + 11 * (row % 2) + 12 * (1 - column % 2)

    def _digits(self, bits: int) -> str:
        return f"{bits:0{self._length}b}"[::-1]

    def _lines(self, digits: str) -> list[str]:
        return [digits[at : at + self.width] for at in range(0, self._length, self.stride)]

    def mirrors(self, free: int) -> tuple[int, int, int, int]:
        """The position itself, its half turn, and its two mirror images."""
        upright = self._digits(free)
        upturned = "0".join(reversed(self._lines(upright)))
        return free, int(upright, 2), int(upturned, 2), int(upturned[::-1], 2)

    def turned(self, free: int) -> int:
        """The position as the other player sees it."""
        digits = self._digits(free)
        return int("0".join(digits[at :: self.stride] for at in range(self.width))[::-1], 2)

    def picture(self, free: int, move: int) -> str:
        """As a certificate lists it."""
        digits, at = self._digits(free), move.bit_length() - 2
        marks = f"{digits[:at]}22{digits[at + 2 :]}".translate(_MARKS)
        if self.view.turned:
            return "/".join(marks[at :: self.stride] for at in range(self.width))
        return "/".join(self._lines(marks))
