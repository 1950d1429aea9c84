"""The moves of Domineering, in which V lays vertical dominoes and H horizontal ones."""

from typing import Literal

from tilecheck.board.cells import Placement, Region, spell

Player = Literal["V", "H"]

NAMES: dict[Player, str] = {"V": "Vertical", "H": "Horizontal"}
OTHER: dict[Player, Player] = {"V": "H", "H": "V"}


def player_named(name: str) -> Player | None:
    """By the name or its first letter, in any letter case."""
    return next((p for p in NAMES if name.strip().capitalize() in (p, NAMES[p])), None)


def legal_moves(free: Region, player: Player) -> list[Placement]:
    down, along = (1, 0) if player == "V" else (0, 1)
    pairs = (((row, column), (row + down, column + along)) for row, column in sorted(free))
    return [pair for pair in pairs if pair[1] in free]


def why_illegal(free: Region, player: Player, move: Placement) -> str:
    """Nothing, if the move is legal.

    >>> why_illegal(frozenset({(1, 1), (1, 2)}), "V", ((1, 1), (1, 2)))
    '(1,1)-(1,2) is not a vertical domino'
    """
    if legal_moves(frozenset(move), player) != [tuple(sorted(move))]:
        return f"{spell(*move) or 'this'} is not a {NAMES[player].lower()} domino"
    return next((f"{spell(cell)} is not a free cell" for cell in move if cell not in free), "")
