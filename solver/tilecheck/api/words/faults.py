"""Why every tiling has a fault line."""

from tilecheck.board.cells import spell_line
from tilecheck.board.grid import Board
from tilecheck.errors import plural
from tilecheck.kernel import Crossings, Refutation, Uncrossed


def sentences(proof: Refutation, board: Board) -> str:
    root = proof.steps[0]
    if isinstance(root, Uncrossed):
        return f"No tile can cross {spell_line(root.line)}, so it is a fault line of every tiling."
    if not isinstance(root, Crossings):
        return (
            "The board can be tiled, but each way to lay the tiles, cell by cell, comes to a dead "
            "end or leaves an inner line that no tile can cross any more. The certificate lists "
            f"the cases, in {plural(len(proof.steps), 'step')}."
        )
    needs = [least for _, least in root.rows + root.columns]
    even = needs.count(2)
    which = (
        "Each of them has"
        if even == len(needs)
        else f"{even:,} of them ha{'ve' if even > 1 else 's'}"
    )
    parity = (
        f"{which} an even number of cells on each side. An even number of dominoes cross such a "
        "line, and so at least 2. "
    ) + "Each other line takes at least 1. " * (even < len(needs))
    return (
        f"Suppose that a domino crosses each of the {plural(len(needs), 'inner line')}. "
        f"{parity * bool(even)}No domino crosses two lines, so that takes at least {sum(needs):,} "
        f"dominoes. But the board has room for only {board.area // 2:,}."
    )
