"""The rule for who wins a game of Domineering.

A strategy is a table of positions, each with the winner's move. After that move, every reply must
lead to a position in the table or to one that the bound settles. Each move takes cells away, so by
induction the winner wins from every position in the table.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.board.moves import Player
from tilecheck.errors import Rejected, TooLarge, quote
from tilecheck.kernel.certificate import Strategies, Strategy
from tilecheck.kernel.domineering_bound import tally, wins_first, wins_second

MAX_SQUARES = 1024

_FREE = str.maketrans("#o./", "1100")
_MOVE = str.maketrans("#o./", "0100")


class View:
    """The smallest rectangle around a region, as `player` sees it: with their dominoes across.

    So V's view has rows and columns exchanged. Sets of cells are as in `domineering_bound`.
    """

    def __init__(self, region: Region, player: Player) -> None:
        rows, columns = zip(*(region or [(1, 1)]), strict=True)
        self.top: int = min(rows)
        self.left: int = min(columns)
        self.rows, self.columns = max(rows) - self.top + 1, max(columns) - self.left + 1
        if self.rows * self.columns > MAX_SQUARES:
            span = f"{self.rows:,} x {self.columns:,} squares"
            cause = f"the cells span {span}, and the limit for Domineering is {MAX_SQUARES:,}"
            raise TooLarge("board", cause, "use a smaller board")
        self.turned = player == "V"
        self.stride: int = 1 + (self.rows if self.turned else self.columns)
        self._form = re.compile("/".join([f"[#o.]{{{self.columns}}}"] * self.rows))

    def bit(self, cell: Cell) -> int:
        down, along = cell[0] - self.top, cell[1] - self.left
        return 1 << (along * self.stride + down if self.turned else down * self.stride + along)

    def cell(self, bit: int) -> Cell:
        down, along = divmod(bit.bit_length() - 1, self.stride)
        if self.turned:
            down, along = along, down
        return self.top + down, self.left + along

    def lines(self, picture: str) -> list[str]:
        """The rows of a picture, as the player sees them."""
        if not self._form.fullmatch(picture):
            size = f"{self.rows}x{self.columns}"
            raise Rejected(None, f"lists {quote(picture)}, which is no picture of a {size} board")
        rows = picture.split("/")
        return list(map("".join, zip(*rows, strict=True))) if self.turned else rows


def replies(free: int, stride: int) -> Iterator[int]:
    """Each move of the other player."""
    tops = free & free >> stride
    while tops:
        top = tops & -tops
        tops ^= top
        yield top | top << stride


class Table:
    """The positions that a strategy lists, as its winner sees them. `check` decides if it holds."""

    def __init__(self, region: Region, strategy: Strategy) -> None:
        if strategy.winner not in ("V", "H"):
            raise Rejected(None, "names a winner who is neither V nor H")
        self.view = View(region, strategy.winner)
        self.listed: set[int] = set()  # with their mirror images
        self.reached: dict[int, str] = {}  # after each move, and the picture that it is from
        for picture in strategy.moves:
            lines = self.view.lines(picture)
            upright, upturned = "/".join(lines), "/".join(reversed(lines))
            move = int(upright.translate(_MOVE)[::-1], 2)
            if move == 0 or move != 3 * (move & -move):
                cause = f"lists {quote(picture)}, whose o's are not one move of {strategy.winner}"
                raise Rejected(None, cause)
            for bits in (upright.translate(_FREE), upturned.translate(_FREE)):
                self.listed.update((int(bits, 2), int(bits[::-1], 2)))
            self.reached[int(upright.translate(_FREE)[::-1], 2) ^ move] = picture

    def covers(self, free: int) -> bool:
        return free in self.listed or wins_first(tally(free, self.view.stride))

    def check_replies(self, free: int, where: str) -> None:
        if wins_second(tally(free, self.view.stride)):
            return
        for reply in replies(free, self.view.stride):
            if not self.covers(free ^ reply):
                cells = self.view.cell(reply & -reply), self.view.cell(reply)
                raise Rejected(cells[0], f"is in the move {spell(*cells)}, unanswered {where}")

    def check(self) -> None:
        """That each listed move wins."""
        for free, picture in self.reached.items():
            self.check_replies(free, f"after {picture}")


def _table_from_the_start(region: Region, starter: Player, strategy: Strategy) -> Table:
    table = Table(region, strategy)
    start = sum(map(table.view.bit, region))
    if starter != strategy.winner:
        table.check_replies(start, "at the start")
    elif not table.covers(start):
        raise Rejected(None, f"gives no first move for {starter}")
    return table


@dataclass(frozen=True)
class GameTheorem:
    """That each strategy wins Domineering on `region`. Making one runs the check."""

    region: Region = field(repr=False)
    strategies: Strategies = field(repr=False)

    def __post_init__(self) -> None:
        if type(self.region) is not frozenset:
            raise TypeError("the region must be unable to change after the check")
        one = _table_from_the_start(self.region, "V", self.strategies.vertical_first)
        other = _table_from_the_start(self.region, "H", self.strategies.horizontal_first)
        one.check()
        alike = one.view.stride == other.view.stride and one.listed == other.listed
        if not (alike and one.reached.keys() == other.reached.keys()):  # as on a square board
            other.check()

    @property
    def winners(self) -> tuple[Player, Player]:
        """Who wins when V starts, and who when H starts."""
        return self.strategies.vertical_first.winner, self.strategies.horizontal_first.winner
