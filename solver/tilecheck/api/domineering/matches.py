"""A game between a person and the program."""

import math
from dataclasses import dataclass
from typing import Literal

from tilecheck.api.domineering import showing
from tilecheck.board.cells import Placement, Region, spell
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES, OTHER, Player, legal_moves, player_named, why_illegal
from tilecheck.board.reading.names import read_move_cells
from tilecheck.engines.compiler import compiled
from tilecheck.errors import Unreadable, quote
from tilecheck.games.domineering.search import GaveUp
from tilecheck.games.domineering.solver import Solver
from tilecheck.pictures.scene import Scene

PERFECT_UP_TO = 36  # cells, if the compiled search can hold the board
# Positions for one move, which take about a second. A count and no time, so that games repeat.
_PLAIN, _COMPILED = 30_000, 1_500_000
_GUESS = " This is only a guess, as the position is too large to solve at once."


@dataclass(frozen=True)
class Advice:
    """The move to make, if there is any, and what is known of the mover's chances."""

    move: Placement | None
    outlook: Literal["wins", "loses", "unknown"]


def read_player(name: str, place: str) -> Player:
    if (player := player_named(name)) is None:
        raise Unreadable(place, f"{quote(name)} is not a side", "give vertical or horizontal")
    return player


class Match:
    """`starts` says whether the person moves first."""

    def __init__(self, board: Board, person: Player, starts: bool) -> None:
        self.board, self.person = board, person
        self.starter = person if starts else OTHER[person]
        self.moves: list[Placement] = []
        self._solver = Solver(board.cells, compiled, lambda _: None)
        self._advice: dict[tuple[Region, Player], Advice] = {}

    @property
    def mover(self) -> Player:
        return self._mover(len(self.moves))

    @property
    def legal(self) -> list[Placement]:
        return legal_moves(self._free(len(self.moves)), self.mover)

    def introduction(self) -> str:
        way = "one above the other" if self.person == "V" else "side by side"
        return (
            f"You are {NAMES[self.person]}, and cover two cells {way}. Whoever cannot move loses."
        )

    def read_move(self, text: str) -> Placement:
        """Two cells, or just the upper or left one."""
        cells = read_move_cells(text, self.board.rows, "move")
        if len(cells) == 1:
            (row, column), down = cells[0], self.mover == "V"
            cells += ((row + down, column + (not down)),)
        if len(cells) != 2:
            raise Unreadable("move", f"{quote(text)} is not one domino", self._such_as())
        return cells

    def play(self, move: Placement) -> None:
        if why := why_illegal(self._free(len(self.moves)), self.mover, move):
            raise Unreadable("move", why, self._such_as())
        self.moves.append(tuple(sorted(move)))

    def reply(self) -> str:
        """Make the program's move, and say what it was."""
        advice = self.advice(len(self.moves))
        said = f"{NAMES[self.mover]} plays {spell(*advice.move or ())}."
        self.play(advice.move or ())
        return said + _GUESS * (advice.outlook == "unknown")

    def undo(self) -> bool:
        """Go back to before the person's last move, if there was one."""
        turns = self._turns_of_the_person()
        del self.moves[turns[-1] if turns else len(self.moves) :]
        return bool(turns)

    def advice(self, turn: int) -> Advice:
        """For the position after so many moves."""
        free, mover = key = self._free(turn), self._mover(turn)
        if key not in self._advice:
            allowance: float = _COMPILED if self._solver.compiles else _PLAIN
            if self._solver.compiles and len(free) <= PERFECT_UP_TO:
                allowance = math.inf
            likely = next(iter(self._solver.likely_moves(free, mover)), None)
            try:
                move = self._solver.winning_move(free, mover, allowance)
                self._advice[key] = Advice(move or likely, "wins" if move else "loses")
            except GaveUp:
                self._advice[key] = Advice(likely, "unknown")
        return self._advice[key]

    def hint(self) -> str:
        advice = self.advice(len(self.moves))
        move = spell(*advice.move or ())
        if advice.outlook == "wins":
            return f"{move} wins."
        if advice.outlook == "unknown":
            return f"Try {move}.{_GUESS}"
        return f"No move wins against best play, but you could try {move}. {self._review()}"

    def result(self) -> str:
        """For a game that is over."""
        if self.mover != self.person:
            return f"{NAMES[self.mover]} cannot move, so you win."
        return f"You cannot move, so {NAMES[OTHER[self.person]]} wins. {self._review()}"

    def scene(self) -> Scene:
        return showing.scene_of(self.board, self.moves, "Domineering", numbered=True)

    def _review(self) -> str:
        """Where a lost game was lost. The program never lets a win that it knows of slip."""
        for turn in reversed(self._turns_of_the_person()):
            before, move = self.advice(turn), f"move {turn + 1}, {spell(*self.moves[turn])},"
            if before.outlook == "wins":
                return (
                    f"Your {move} threw the game away: {spell(*before.move or ())} would have won."
                )
            if before.outlook == "unknown":
                known = turn + 1 + (self.advice(turn + 1).outlook == "unknown")
                return (
                    f"The game was lost by move {known}; earlier positions are too large to tell."
                )
        return "You threw nothing away: against best play, the game was lost from your first turn."

    def _turns_of_the_person(self) -> range:
        return range(self.person != self.starter, len(self.moves), 2)

    def _mover(self, turn: int) -> Player:
        return OTHER[self.starter] if turn % 2 else self.starter

    def _free(self, turn: int) -> Region:
        return self.board.cells.difference(*self.moves[:turn])

    def _such_as(self) -> str:
        return f"give a move such as {spell(*self.legal[0])}" if self.legal else "start a new game"
