"""What a position of Domineering is worth."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce
from typing import Any

from tilecheck.api.domineering import showing
from tilecheck.api.domineering.searching import counting
from tilecheck.api.page import Page
from tilecheck.api.words.games import outcome_of, who_wins
from tilecheck.board.cells import Region, spell
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES, Player
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock
from tilecheck.errors import TooLarge, plural
from tilecheck.games.domineering import notation
from tilecheck.games.domineering.algebra import Game, Games
from tilecheck.games.domineering.values import Valuer

_MOST_PARTS = 12  # that the report lists


@dataclass(frozen=True)
class Valued:
    """`parts` has each component with its value."""

    board: Board
    value: str
    meaning: str
    winners: tuple[Player, Player]
    parts: list[tuple[Region, str]]

    def text(self, page: Page) -> list[str]:
        lines = page.board(self.board) + page.entry("Value", self.value)
        lines += page.entry("Meaning", self.meaning) + page.entry("Outcome", who_wins(self.winners))
        if len(self.parts) < 2:
            return lines
        lines += page.entry("Sum", f"of {len(self.parts):,} components")
        for cells, value in self.parts[:_MOST_PARTS]:
            lines += page.entry(
                "", f"{plural(len(cells), 'cell')} from {spell(min(cells))}: {value}"
            )
        if len(self.parts) > _MOST_PARTS:
            lines += page.entry("", f"({len(self.parts) - _MOST_PARTS:,} more; see --json)")
        drawn = showing.on_screen(self.board, showing.scene_of(self.board, [], ""), page)
        return [*lines, "", *drawn] if drawn else lines

    def as_dict(self) -> dict[str, Any]:
        return {
            "value": self.value,
            "outcome": outcome_of(self.winners),
            "components": [{"cells": sorted(cells), "value": value} for cells, value in self.parts],
            "notes": self.board.notes,
        }


def value(
    board: Board, timeout: float | None = None, status: Callable[[str], None] | None = None
) -> Valued:
    clock = Clock(timeout, status=status)
    try:
        return in_time(clock, partial(_value, board, clock))
    except RecursionError:
        cause = "its value is nested too deeply to work out"
        raise TooLarge("board", cause, "ask for the value of fewer components at a time") from None


def _value(board: Board, clock: Clock) -> Valued:
    games = Games()
    parts = Valuer(board.cells, games, partial(counting, clock, "Valuing")).components()
    total = reduce(games.add, (game for _, game in parts), games.zero)
    winners: tuple[Player, Player] = (
        "H" if games.at_most(total, games.zero) else "V",
        "V" if games.at_most(games.zero, total) else "H",
    )
    written = [(cells, notation.written(games, game)) for cells, game in parts]
    return Valued(board, notation.written(games, total), _meaning(games, total), winners, written)


def _meaning(games: Games, game: Game) -> str:
    high, low = notation.stops(games, game)
    if game == games.zero:
        return "zero: it changes the outcome of no sum"
    ahead = NAMES["V" if high > 0 else "H"]
    moves = "of a move" if abs(high) < 1 else "move" if abs(high) == 1 else "moves"
    lead = f"{ahead} is {abs(high)} {moves} ahead"
    if games.is_number[game]:
        return f"a number: {lead}, and a move here costs whoever makes it"
    if high == low:
        star = notation.stars(games, game)
        tiny = "star" if star == 1 else f"the nimber *{star}" if star else "an infinitesimal"
        rest = "nobody is ahead by any part of a move, but it may matter who moves last"
        return (
            f"a number plus {tiny}: {lead}, give or take the last move"
            if high
            else f"{tiny}: {rest}"
        )
    play = f"play settles at {high} if Vertical starts, and at {low} if Horizontal does"
    options = games.left[game] + games.right[game]
    if all(games.is_number[option] for option in options):
        return f"a switch with mean {(high + low) / 2} and temperature {(high - low) / 2}: {play}"
    return f"a hot game, in which both want to move: {play}"
