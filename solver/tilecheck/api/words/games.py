"""Words for who wins at Domineering."""

from tilecheck.board.cells import Placement, Region
from tilecheck.board.moves import NAMES, OTHER, Player
from tilecheck.errors import plural
from tilecheck.kernel import GameTheorem
from tilecheck.kernel.domineering import View
from tilecheck.kernel.domineering_bound import moves_left, tally


def outcome_of(winners: tuple[Player, Player]) -> str:
    """`winners` has the winner when V starts, and when H starts."""
    return winners[0] if winners[0] == winners[1] else "first" if winners[0] == "V" else "second"


def who_wins(winners: tuple[Player, Player]) -> str:
    if winners[0] == winners[1]:
        return f"{NAMES[winners[0]]} wins, whoever starts"
    return f"the {outcome_of(winners)} player wins"


def by_counting(region: Region, winner: Player, move: Placement | None) -> str:
    """Why the loser runs out first after `move`, if the bound shows it, and else nothing."""
    view = View(region, winner)
    free = sum(map(view.bit, region.difference(move or ())))
    least, most = moves_left(tally(free, view.stride))
    loser, more = NAMES[OTHER[winner]], " more" * bool(move)
    if not free & free >> view.stride:
        return f"{loser} {'then ' * bool(move)}cannot move at all."
    if least < most:
        return ""
    return (
        f"{NAMES[winner]} can make sure of {least}{more} move{'s' * (least != 1)}, "
        f"and {loser} cannot get more than that."
    )


def what_was_played(game: GameTheorem) -> str:
    both = game.strategies.vertical_first, game.strategies.horizontal_first
    if size := sum(len(strategy.moves) for strategy in both):
        return f"a strategy for each start, with {plural(size, 'position')} in all"
    return "a count of the moves that each player can be sure of"
