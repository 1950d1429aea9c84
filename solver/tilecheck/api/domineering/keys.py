"""The answer key to a question about Domineering."""

from tilecheck.api.deciding import must_pass
from tilecheck.api.domineering.searching import searchers
from tilecheck.board.cells import Region
from tilecheck.board.moves import OTHER, Player, legal_moves
from tilecheck.engines.clock import Clock
from tilecheck.grading.questions import Replies
from tilecheck.kernel.domineering import Table


def replies_to(free: Region, starter: Player, clock: Clock) -> Replies:
    """Marks rest on this, so the kernel checks a strategy behind each move and each reply."""
    solver, strategist = searchers(free, clock)
    replies = {
        move: solver.winning_move(free.difference(move), OTHER[starter])
        for move in legal_moves(free, starter)
    }
    wins = [(free, move) for move, reply in replies.items() if not reply]
    refutations = [(free.difference(move), reply) for move, reply in replies.items() if reply]
    for winner, starts in ((starter, wins), (OTHER[starter], refutations)):
        table = must_pass("Domineering", Table, free, strategist.strategy(winner, starts))
        must_pass("Domineering", table.check)
    return tuple(replies.items())
