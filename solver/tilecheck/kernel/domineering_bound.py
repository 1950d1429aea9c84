"""The count of moves that settles a position of Domineering without playing it out.

`spec/domineering.md` proves it. P lays horizontal dominoes, and Q vertical ones. A set of cells is
an integer with a bit for each square in reading order. Rows lie `stride` bits apart, and each ends
in a square that is never free, so no domino runs from one row into the next.
"""

from typing import NamedTuple


class Tally(NamedTuple):
    free: int  # cells
    room: int  # the most dominoes that Q could lay if P never moved
    safe: int  # P's dominoes that Q cannot touch
    areas: int  # 2x2 blocks in which a move of P's makes a safe domino
    lone: int  # P's other dominoes, which Q spoils one at a time
    stacked: int  # and those that Q may spoil together with another, or with an area
    lone_shielded: int  # of the lone ones, those that have a protected cell
    stacked_shielded: int
    idle: int  # protected cells in none of P's dominoes


def paired(cells: int, step: int) -> int:
    """The cells that are covered when each run is cut into dominoes from its start."""
    rest = cells
    while firsts := rest & ~(rest << step) & rest >> step:
        rest ^= firsts | firsts << step
    return cells ^ rest


def tally(free: int, stride: int) -> Tally:
    """Pack P's moves: first the areas, then the safe dominoes, and then any others."""
    tops, bottoms = free & ~(free << stride), free & ~(free >> stride)
    across = free & free >> 1
    corners = across & across >> stride & (tops & tops >> 1 | (bottoms & bottoms >> 1) >> stride)
    areas = by_areas = 0
    while corners:
        corner = corners & -corners
        corners ^= corner
        block = corner * (3 | 3 << stride)
        if not block & by_areas:
            areas |= block
            by_areas |= block | block << stride | block >> stride
    protected = tops & bottoms
    safe = paired(protected, 1)
    others = paired(free & ~areas & ~safe, 1)
    touched = others & (by_areas | others << stride | others >> stride)
    stacked = 0
    while touched:
        cell = touched & -touched
        first = cell >> (others & (cell - 1)).bit_count() % 2
        stacked |= 3 * first
        touched &= ~stacked
    lone = others ^ stacked
    return Tally(
        free.bit_count(),
        paired(free, stride).bit_count() // 2,
        safe.bit_count() // 2,
        areas.bit_count() // 4,
        lone.bit_count() // 2,
        stacked.bit_count() // 2,
        (protected & lone).bit_count(),
        (protected & stacked).bit_count(),
        (protected & ~safe & ~others).bit_count(),
    )


def moves_left(count: Tally) -> tuple[int, int]:
    """With Q to move: how many moves P can force, and the most that Q can make meanwhile."""
    free, room, safe, areas, lone, stacked, lone_shielded, stacked_shielded, idle = count
    if areas % 2:
        areas, stacked = areas - 1, stacked + 2
    saved = lone // 2 + stacked // 3 + (lone % 2 > 0 and stacked % 3 > 0)
    unshielded = (lone - lone_shielded) // 2 + (stacked - stacked_shielded) // 3
    idle += max(0, lone_shielded + stacked_shielded - (saved - unshielded))
    least = safe + areas + saved
    return least, min((free - 2 * least - idle) // 2, room - areas)


def wins_second(count: Tally) -> bool:
    """Whether the count shows that P wins with Q to move."""
    least, most = moves_left(count)
    return least >= most


def wins_first(count: Tally) -> bool:
    """Whether it shows that P wins with P to move, by spending one of the packed moves."""
    free, room, safe, areas, lone, stacked, a, b, idle = count
    free -= 2
    spent = (  # a shielded domino goes only if there is no other of its sort
        (areas, (free, room - 2, safe + 1, areas - 1, lone, stacked, a, b, idle)),
        (stacked, (free, room, safe, areas, lone, stacked - 1, a, min(b, stacked - 1), idle)),
        (lone, (free, room, safe, areas, lone - 1, stacked, min(a, lone - 1), b, idle)),
        (safe, (free, room, safe - 1, areas, lone, stacked, a, b, idle)),
    )
    return any(wins_second(Tally(*after)) for held, after in spent if held)
