"""A search in plain Python, for any board. It needs no time to start."""

from collections.abc import Callable
from operator import xor

from tilecheck.board.moves import OTHER, Player
from tilecheck.games.domineering.positions import Side, bits_of
from tilecheck.kernel.domineering_bound import paired, tally, wins_first, wins_second

_TABLE = 2_000_000  # positions; a full table is emptied

Images = tuple[int, ...]  # a position and its mirror images for the mover, and then for the other


class GaveUp(Exception):
    """The search has used up its positions. This says nothing about the board."""


class PlainSearch:
    """`tick` is called now and then, and may raise an exception to stop it."""

    def __init__(self, sides: dict[Player, Side], tick: Callable[[], None]) -> None:
        self.positions = 0
        self._sides, self._tick = sides, tick
        self._limit: float = 0
        self._table: dict[tuple[int, int], bool] = {}
        self._moves: dict[tuple[Player, int], tuple[Images, int]] = {}

    def winning_move(self, player: Player, free: int, allowance: float) -> int:
        """The move, or 0 if there is none."""
        self._limit = self.positions + allowance
        self.positions += 1
        images = self._images(player, free)
        ordered = self._ordered(player, images)
        for move, after in ordered:  # an earlier search may have found one
            if self._table.get(self._key(OTHER[player], after)) is False:
                return move
        if self._settled(player, images) is False:
            return 0
        return next((move for move, after in ordered if not self._wins(OTHER[player], after)), 0)

    def likely_moves(self, player: Player, free: int) -> list[int]:
        """Every move, with the most promising first."""
        return [move for move, _ in self._ordered(player, self._images(player, free))]

    def _images(self, player: Player, free: int) -> Images:
        side = self._sides[player]
        return side.mirrors(free) + self._sides[OTHER[player]].mirrors(side.turned(free))

    def _key(self, player: Player, images: Images) -> tuple[int, int]:
        """On a square board the players share their entries."""
        return self._sides[player].stride, min(images[:4])

    def _settled(self, player: Player, images: Images) -> bool | None:
        if wins_first(tally(images[0], self._sides[player].stride)):
            return True
        return False if wins_second(tally(images[4], self._sides[OTHER[player]].stride)) else None

    def _wins(self, player: Player, images: Images) -> bool:
        self.positions += 1
        if self.positions > self._limit:
            raise GaveUp
        if self.positions % 256 == 0:
            self._tick()
        key = self._key(player, images)
        if (won := self._table.get(key)) is None:
            won = self._settled(player, images)
        if won is None:
            won = False
            for _, after in self._ordered(player, images):
                if won := not self._wins(OTHER[player], after):
                    break
            if len(self._table) >= _TABLE:
                self._table.clear()
            self._table[key] = won
        return won

    def _ordered(self, player: Player, images: Images) -> list[tuple[int, Images]]:
        """Each move and the position after it, by how many more moves it leaves the mover."""
        own, other = self._sides[player].stride, self._sides[OTHER[player]].stride
        swapped, scored = images[4:] + images[:4], []
        for first in bits_of(images[0] & images[0] >> 1):
            change, bonus = self._move(player, 3 * first)
            after = tuple(map(xor, swapped, change))
            lead = _prospects(after[4], own) - _prospects(after[0], other)
            scored.append((-100 * lead - bonus, 3 * first, after))
        return [(move, after) for _, move, after in sorted(scored)]

    def _move(self, player: Player, move: int) -> tuple[Images, int]:
        if (player, move) not in self._moves:
            images = self._images(player, move)
            self._moves[player, move] = images[4:] + images[:4], self._sides[player].bonus(move)
        return self._moves[player, move]


def _prospects(free: int, stride: int) -> int:
    """The moves that fit if the other player never moves, plus those that are safe."""
    protected = free & ~(free << stride) & ~(free >> stride)
    return (paired(free, 1).bit_count() + paired(protected, 1).bit_count()) // 2
