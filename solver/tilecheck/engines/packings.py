"""The most dominoes that fit, with a cover of as many cells, by König's construction."""

from tilecheck.engines.matching import Matching
from tilecheck.engines.push_relabel import NOBODY
from tilecheck.kernel import Packing


def packing_of(matching: Matching) -> Packing:
    """Take each domino's white cell if an alternating path from a bare black cell reaches it.

    Of the other dominoes take the black cell. `matching` must be maximum.
    """
    mask, mate, width = matching.mask, matching.mate, matching.width
    reached = bytearray(len(mask))
    blacks = [cell for cell in matching.singles() if cell % 2 == 0]
    for black in blacks:  # the list grows as it is walked
        for white in (black - width, black - 1, black + 1, black + width):
            if mate[white] != NOBODY and not reached[white]:
                reached[white] = 1
                blacks.append(mate[white])
    cover = [
        white if reached[white] else mate[white]
        for white in range(1, len(mask), 2)
        if mate[white] != NOBODY
    ]
    return Packing(tuple(matching.dominoes()), tuple(divmod(c, width) for c in sorted(cover)))
