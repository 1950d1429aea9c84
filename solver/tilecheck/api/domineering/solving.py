"""Who wins a position of Domineering, and by which move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tilecheck.api import deciding, drawing
from tilecheck.api.domineering import showing
from tilecheck.api.domineering.searching import searchers
from tilecheck.api.page import Page
from tilecheck.api.words.games import by_counting, outcome_of, what_was_played, who_wins
from tilecheck.board.cells import Placement, spell
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES, OTHER, Player
from tilecheck.certificates.write import write_certificate
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock
from tilecheck.errors import plural
from tilecheck.kernel import GameTheorem, Strategies
from tilecheck.pictures import blocks
from tilecheck.pictures.scene import Scene
from tilecheck.pictures.terminal import Style

CHECKED_UP_TO = 100_000  # positions searched; the kernel needs a second or two for so many

Openings = dict[Player, Placement | None]  # a winning move for each starter who has one


def _winner(openings: Openings, starter: Player) -> Player:
    return starter if openings[starter] else OTHER[starter]


@dataclass(frozen=True)
class Solved:
    """Without `theorem`, the answer rests on the search alone."""

    board: Board
    openings: Openings
    positions: int
    theorem: GameTheorem | None

    @property
    def winners(self) -> tuple[Player, Player]:
        return _winner(self.openings, "V"), _winner(self.openings, "H")

    def certificate(self) -> str | None:
        return None if self.theorem is None else write_certificate(self.theorem.strategies)

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        drawing.check_drawable(self.board, format)
        return drawing.draw_scenes(self._scenes(), format, Style(colour, unicode))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        page = Page.of(colour, unicode, width)
        lines = page.board(self.board) + page.entry("Outcome", who_wins(self.winners))
        for starter, move in self.openings.items():
            name, winner = NAMES[starter], _winner(self.openings, starter)
            said = f"{name} wins by {spell(*move)}." if move else f"{name} has no winning move."
            count = by_counting(self.board.cells, winner, move)
            lines += page.entry(f"{starter} first", f"{said} {count}")
        drawn = [showing.on_screen(self.board, scene, page) for scene in self._scenes()]
        lines += page.framed(blocks.flowed(filter(None, drawn), page.width), self.board)
        lines += page.entry("Search", plural(self.positions, "position"))
        if self.theorem is None:
            unchecked = "has not checked this, as that takes long; --certificate FILE makes it"
            return "\n".join(lines + page.entry("Kernel", unchecked))
        return "\n".join(lines + page.entry("Kernel", f"checked {what_was_played(self.theorem)}"))

    def as_dict(self) -> dict[str, Any]:
        return {
            "outcome": outcome_of(self.winners),
            "moves": self.openings,
            "cells": self.board.area,
            "positions": self.positions,
            "checked": self.theorem is not None,
            "notes": self.board.notes,
        }

    def _scenes(self) -> list[Scene]:
        return [
            showing.scene_of(self.board, [move], f"{NAMES[starter]} starts and wins")
            for starter, move in self.openings.items()
            if move
        ] or [showing.scene_of(self.board, [], "Whoever starts loses")]


def solve(
    board: Board,
    certify: bool = False,
    timeout: float | None = None,
    status: Callable[[str], None] | None = None,
) -> Solved:
    """The kernel checks the answer if that is quick, and always with `certify`."""
    clock = Clock(timeout, status=status)
    return in_time(clock, lambda: _solve(board, certify, clock))


def _solve(board: Board, certify: bool, clock: Clock) -> Solved:
    solver, strategist = searchers(board.cells, clock)
    openings = {starter: solver.winning_move(board.cells, starter) for starter in NAMES}
    positions, theorem = solver.positions, None
    if certify or positions <= CHECKED_UP_TO:
        both = [
            strategist.strategy(_winner(openings, starter), [(board.cells, move)])
            for starter, move in openings.items()
        ]
        del solver, strategist  # their tables may hold a gigabyte
        clock.announce("Checking the strategies")
        theorem = deciding.must_pass("Domineering", GameTheorem, board.cells, Strategies(*both))
    return Solved(board, openings, positions, theorem)
