"""The annealer's inner loop, in the subset of Python that numba compiles.

Halves 2n and 2n + 1 are one domino, and the last half is the castle. Each is on a spot: a cell of
the grid, or a place in the box. The grid stays tiled, and a change is two swaps of halves. Only
what can be laid from the castle scores, so every state stands for a legal kingdom.
"""

from collections.abc import MutableSequence, Sequence

WIDTH = 8  # of a row of spots, which leaves a spare column
IN_BOX = 9 * WIDTH  # the first spot in the box; those between it and the grid stay empty
BLANK = 6  # the terrain of the castle, and of dominoes that stand for empty cells
DRAW_BITS = 31
_ODD, _TWO = 7, 8  # in `land`, after the terrains: cells whose crowns have this binary digit


def walk(
    terrain: Sequence[int],
    crowns: Sequence[int],
    cells: Sequence[int],
    matching: bool,
    spot: MutableSequence[int],
    draws: Sequence[int],
    slacks: Sequence[int],
    record: int,
    kept: MutableSequence[int],
) -> int:
    """Try a change for each random draw, and undo it if it loses more points than its slack.

    Returns the new record. The kingdom that sets one is left in `kept`, as the spot of each half.
    """
    castle = len(spot) - 1
    half_on = [-1] * (IN_BOX + len(spot))
    land = [0] * (_TWO + 1)  # sets of cells, as bits

    def bit(half: int) -> int:
        return 1 << spot[half] if spot[half] < IN_BOX else 0

    def around(bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << WIDTH | bits >> WIDTH

    def ones(bits: int) -> int:
        count = 0
        while bits:
            bits, count = bits & bits - 1, count + 1
        return count

    def toggle(half: int, bits: int) -> None:
        land[terrain[half]] ^= bits
        land[_ODD] ^= bits * (crowns[half] & 1)
        land[_TWO] ^= bits * (crowns[half] >> 1)

    def swap(one: int, other: int) -> None:
        bits = bit(one) ^ bit(other)
        toggle(one, bits)
        toggle(other, bits)
        spot[one], spot[other] = spot[other], spot[one]
        half_on[spot[one]], half_on[spot[other]] = one, other

    def change(draw: int) -> tuple[int, int, int, int]:
        """Two pairs of halves to swap. The first pair is equal if the draw allows no change."""
        cell = cells[(draw & 1023) * len(cells) >> 10]
        step = (-WIDTH, -1, 1, WIDTH)[draw >> 10 & 3]
        half, near, flip = half_on[cell], half_on[cell + step], draw >> 12 & 1
        if half == castle:  # it leaps over a domino
            return (castle, near ^ 1, near, near ^ flip) if near >= 0 else (0, 0, 0, 0)
        if draw >> 13 & 7 < 3:  # two dominoes that lie side by side turn
            beside = 0 <= near < castle and spot[near ^ 1] == spot[half ^ 1] + step
            return (near, half ^ 1, near, near ^ flip) if beside else (0, 0, 0, 0)
        other = half ^ 1 if draw >> 16 & 7 == 0 else (draw >> 19) * castle >> DRAW_BITS - 19
        return (half, other, 0, 0) if other == half ^ 1 else (half, other, half ^ 1, other ^ 1)

    def points(laid: int) -> int:
        total = 0
        for kind in range(BLANK):
            own = land[kind] & laid
            crowned = own & (land[_ODD] | land[_TWO])
            while crowned:
                known, grown = 0, crowned & -crowned
                while grown != known:
                    known, grown = grown, grown | around(grown) & own
                total += ones(known) * (ones(known & land[_ODD]) + 2 * ones(known & land[_TWO]))
                crowned &= ~known
        return total

    def playable() -> int:
        """The cells of the dominoes that can be laid, in some order."""
        across = down = 0  # the first cell of each domino
        for cell in cells:
            if terrain[half_on[cell]] != BLANK:
                gap = spot[half_on[cell] ^ 1] - cell
                across |= int(gap == 1) << cell
                down |= int(gap == WIDTH) << cell
        laid, known, touching = 0, 0, around(1 << spot[castle])
        while touching != known:
            known = touching
            lefts, tops = across & (touching | touching >> 1), down & (touching | touching >> WIDTH)
            laid = lefts | lefts << 1 | tops | tops << WIDTH
            for kind in range(BLANK):
                touching |= around(laid & land[kind] if matching else laid) & land[kind]
        return laid

    for half in range(len(spot)):
        half_on[spot[half]] = half
        toggle(half, bit(half))
    now = points(playable())
    for at in range(len(draws)):
        a, b, c, d = change(draws[at])
        if a == b:
            continue
        swap(a, b)
        swap(c, d)
        least = now - slacks[at]
        # Most changes lose too much even if every domino can be laid, and that is quicker to see.
        laid, trial = 0, points(-1)
        if trial >= least:
            laid = playable()
            trial = points(laid)
        if trial < least:
            swap(c, d)
            swap(a, b)
            continue
        now = trial
        if now > record:
            record = now
            for half in range(len(spot)):
                kept[half] = spot[half] if half == castle or bit(half) & laid else IN_BOX
    return record
