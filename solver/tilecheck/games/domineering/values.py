"""The value of a position: the sum of its components' values, each worked out from its moves."""

from collections.abc import Callable

from tilecheck.board.cells import Region
from tilecheck.errors import TooLarge
from tilecheck.games.domineering.algebra import Game, Games
from tilecheck.games.domineering.positions import Side

MAX_CELLS = 200  # in a component
MAX_BLOCKS = 20  # of 2x2 cells, in a component; each makes the work about twice as long
MAX_SHAPES = 16_000_000  # kept in memory, at about 100 bytes each


class Valuer:
    """`tick` is told now and then how many shapes have been worked out."""

    def __init__(self, region: Region, games: Games, tick: Callable[[int], None]) -> None:
        self._side, self._games, self._tick = Side(region, "H"), games, tick
        self._region = region
        self._known: dict[int, Game] = {0: games.zero}
        self._worked_out = 0
        self._first_column = sum(1 << row * self._side.stride for row in range(self._side.height))

    def components(self) -> list[tuple[Region, Game]]:
        """Each with its value. Cells with no neighbour are worth 0, and are left out."""
        parts, stride = self._parts(self._side.bits(self._region)), self._side.stride
        for part in parts:
            across = part & part >> 1
            cells, blocks = part.bit_count(), (across & across >> stride).bit_count()
            if cells > MAX_CELLS or blocks > MAX_BLOCKS:
                cause = (
                    f"a component has {cells:,} cells and {blocks:,} free 2x2 blocks, and the "
                    f"limits for a value are {MAX_CELLS} and {MAX_BLOCKS}"
                )
                raise TooLarge("board", cause, "ask domineering solve who wins")
        return [(frozenset(self._side.cells(part)), self._component(part)) for part in parts]

    def _parts(self, free: int) -> list[int]:
        stride, parts = self._side.stride, []
        free &= free << 1 | free >> 1 | free << stride | free >> stride
        while free:
            part, grown = 0, free & -free
            while grown != part:  # the addition carries to the end of each run
                part = grown
                grown = free & (
                    part | part >> 1 | free + part ^ free | part << stride | part >> stride
                )
            free ^= part
            parts.append(part)
        return parts

    def _sum(self, free: int) -> Game:
        total = self._games.zero
        for part in self._parts(free):
            if (value := self._known.get(part)) is None:
                value = self._known[part] = self._component(part)
            total = self._games.add(total, value)
        return total

    def _component(self, part: int) -> Game:
        stride, known = self._side.stride, self._known
        part >>= ((part & -part).bit_length() - 1) // stride * stride
        while not part & self._first_column:
            part >>= 1
        if (value := known.get(part)) is not None:
            return value
        options: tuple[set[Game], set[Game]] = set(), set()
        for step, found in zip((stride, 1), options, strict=True):
            firsts, domino = part & part >> step, 1 | 1 << step
            while firsts:
                firsts ^= (first := firsts & -firsts)
                after = part ^ first * domino
                if (option := known.get(after)) is None:
                    option = known[after] = self._sum(after)
                found.add(option)
        value = self._games.of(*options)
        self._keep(part, value)
        return value

    def _keep(self, part: int, value: Game) -> None:
        """Mirror images have the same value, and a quarter turn changes its sign."""
        side = self._side
        digits = f"{part:b}"[::-1]
        rows = [
            digits[at : at + side.stride].rstrip("0") for at in range(0, len(digits), side.stride)
        ]
        width = max(map(len, rows))
        rows = [row.ljust(width, "0") for row in rows]
        views = [(rows, value)]
        if len(rows) <= side.width and width <= side.height:
            views.append((list(map("".join, zip(*rows, strict=True))), self._games.negative(value)))
        for lines, each in views:
            gap = "0" * (side.stride - len(lines[0]))
            for text in (gap.join(lines), gap.join(reversed(lines))):
                self._known[int(text, 2)] = self._known[int(text[::-1], 2)] = each
        self._worked_out += 1
        if self._worked_out % 1024 == 0:
            self._tick(self._worked_out)
            if len(self._known) > MAX_SHAPES:
                cause = f"its value depends on more than {MAX_SHAPES:,} positions"
                raise TooLarge("board", cause, "ask domineering solve, which needs far fewer")
