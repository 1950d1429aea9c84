"""The answer key to one question, worked out when it is first asked for."""

from contextlib import suppress

from tilecheck.api.assignments.traits import Traits
from tilecheck.api.counters import count_in_time
from tilecheck.board.grid import Board
from tilecheck.board.moves import Player
from tilecheck.board.tile_sets import tiles_of
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock
from tilecheck.errors import OutOfTime, TooLarge
from tilecheck.grading.questions import Key, Question

VERDICT_SECONDS = 10.0
COUNT_SECONDS = GAME_SECONDS = 30.0


def game_key(board: Board, starter: Player, clock: Clock) -> Key:
    from tilecheck.api.domineering.keys import replies_to

    return Key(replies=in_time(clock, lambda: replies_to(board.cells, starter, clock)))


class LazyKey:
    """A class and no closure, so that a question can be sent to another process.

    A failure is remembered too, so a class waits for it once and not once for each student.
    """

    def __init__(self, question: Question, tileable: bool | None = None) -> None:
        self._board, self._entries = question.board, question.entries
        self._counts = question.answer == "count"
        self._starter = question.starter if question.answer == "domineering" else None
        self._key = None if self._counts or self._starter or tileable is None else Key(tileable)

    def __call__(self) -> Key:
        if self._key is None:
            self._key = self._solve()
        return self._key

    def _solve(self) -> Key:
        with suppress(OutOfTime, TooLarge):
            if self._starter:
                return game_key(self._board, self._starter, Clock(GAME_SECONDS))
            if self._counts:
                tiles = tiles_of(self._entries)
                total = count_in_time(self._board, tiles, "auto", Clock(COUNT_SECONDS))
                return Key(total > 0, total)
            traits = Traits(self._board, self._entries, Clock(VERDICT_SECONDS))
            return Key(in_time(traits.clock, lambda: traits.tileable))
        return Key()
