"""The cells in an order that keeps the edge of the covered part short.

A sweep always covers the first bare cell next. What is left to do then depends only on the
*state*: which of the next few cells are already covered, and which counted tiles are left. Bit i
of a state's window stands for the cell i places after the first bare one.
"""

from collections.abc import Iterable, Sequence

from tilecheck.board.cells import Cell, Placement
from tilecheck.board.grid import Board, padded
from tilecheck.board.tiles import Shape, Tile
from tilecheck.board.topology import take_pieces

Laid = tuple[int, Placement]  # a kind of tile, and where one lies
Move = tuple[int, int]  # a kind of tile, and its cells as bits of the window
Supply = tuple[int | None, ...]  # for each kind, the tiles left; None for any number

_CORNERS = ((1, 1), (-1, -1), (-1, 1), (1, -1))


def loosened(area: int, tiles: Sequence[Tile]) -> Supply:
    """The counts, without the largest if the others and the board's area imply it."""
    counts = [tile.count for tile in tiles]
    if None not in counts and sum((tile.count or 0) * tile.size for tile in tiles) == area:
        most = max(counts, key=lambda count: count or 0)
        if most is not None and most > 1:
            counts[counts.index(most)] = None
    return tuple(counts)


class Sweep:
    """`stock` holds the counts side by side in one integer, kind k in the bits `field[k]`.

    Laying a tile subtracts `unit[k]`. Both are 0 for a kind with no count. The sweep starts from
    one of the four corners, with `corner` 0 for the top left.
    """

    def __init__(
        self, board: Board, tiles: Sequence[Tile], supply: Supply, corner: int = 0
    ) -> None:
        self.stock, self.field, self.unit, shift = 0, [], [], 0
        for count in supply:
            bits = (count or 0).bit_length()
            self.stock |= (count or 0) << shift
            self.field.append((1 << bits) - 1 << shift)
            self.unit.append(1 << shift if bits else 0)
            shift += bits
        # Counted and large tiles are the hardest to find room for, so they are tried first.
        kinds = sorted(
            (kind for kind, count in enumerate(supply) if count != 0),
            key=lambda kind: (supply[kind] is None, -tiles[kind].size),
        )
        self.smallest = min((tiles[kind].size for kind in kinds), default=0)
        shapes = [(kind, shape) for kind in kinds for shape in tiles[kind].shapes]
        tall = sum(shape[-1][0] for _, shape in shapes)
        wide = sum(len({x for _, x in shape}) - 1 for _, shape in shapes)
        mask, width = padded(board)
        down, right = _CORNERS[corner % 4]
        # How late a step down and a step right make a cell, when sweeping by rows and by columns.
        delays = [(down * width, right), (down, right * len(mask))]
        steps = [
            [(kind, _steps(shape, delay, width)) for kind, shape in shapes] for delay in delays
        ]

        self.width = width
        self.squares: list[int] = []  # indexes into the padded mask
        self._shapes: list[list[tuple[int, list[int]]]] = []
        for piece in take_pieces(bytearray(mask), width):
            rows = len({square // width for square in piece})
            columns = len({square % width for square in piece})
            across = wide * rows < tall * columns
            self.squares += _in_order(piece, delays[across], width)
            self._shapes += [steps[across]] * len(piece)
        self.place = {square: place for place, square in enumerate(self.squares)}

    def moves(self, place: int) -> list[Move]:
        """The tiles that fit on the empty board with their first cell at this place.

        A tile is connected, so one that wrapped round a row would lie on the border too.
        """
        start, places, found = self.squares[place], self.place, []
        for kind, steps in self._shapes[place]:
            window = 0
            for step in steps:
                if (other := places.get(start + step, -1)) < place:
                    break
                window |= 1 << other - place
            else:
                found.append((kind, window))
        return found

    def neighbours(self, place: int, first: int) -> list[int]:
        """The places of a cell's neighbours, without those before `first`."""
        square, steps = self.squares[place], (-self.width, -1, 1, self.width)
        return [near for step in steps if (near := self.place.get(square + step, -1)) >= first]

    def cell(self, place: int) -> Cell:
        return divmod(self.squares[place], self.width)

    def laid(self, path: Iterable[tuple[int, Move]]) -> list[Laid]:
        """The tiles for these moves, each given with the place at which it was made."""
        found = []
        for place, (kind, window) in path:
            cells = []
            while window:
                last = window.bit_length() - 1
                cells.append(self.cell(place + last))
                window ^= 1 << last
            found.append((kind, tuple(sorted(cells))))
        return found


def _in_order(piece: list[int], delay: tuple[int, int], width: int) -> list[int]:
    return sorted(piece, key=lambda square: square // width * delay[0] + square % width * delay[1])


def _steps(shape: Shape, delay: tuple[int, int], width: int) -> list[int]:
    """The shape as steps in the padded mask, from the first of its cells that is swept."""
    top, left = min(shape, key=lambda cell: cell[0] * delay[0] + cell[1] * delay[1])
    return [(row - top) * width + column - left for row, column in shape]
