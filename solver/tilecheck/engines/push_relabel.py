"""One round of push-relabel matching, in the subset of Python that numba compiles.

Squares are indexes into a padded mask: black ones even, white ones odd. A white cell's label is
a lower bound on the number of dominoes that must shift before it can be set free. A single black
cell takes its lowest neighbour, and the black cell that this displaces takes its turn later.
Labels drift below the truth as dominoes shift, so each round starts by making them exact.
"""

from collections.abc import MutableSequence

NOBODY = -1
UNREACHABLE = 2**30


def run_round(
    mask: MutableSequence[int],
    width: int,
    mate: MutableSequence[int],
    label: MutableSequence[int],
    queue: MutableSequence[int],
    pushes: int,
) -> bool:
    """Make the labels exact, then push at most `pushes` times. False if `mate` is maximum."""
    size = len(mask)
    steps = (-width, -1, 1, width)

    # Search breadth-first from the single white cells. Holes stay unreachable.
    end = 0
    for white in range(1, size, 2):
        label[white] = UNREACHABLE
        if mask[white] and mate[white] == NOBODY:
            label[white] = 0
            queue[end] = white
            end += 1
    head = 0
    while head < end:
        white = queue[head]
        head += 1
        for step in steps:
            other = mate[white + step]
            if other != NOBODY and label[other] == UNREACHABLE:
                label[other] = label[white] + 1
                queue[end] = other
                end += 1

    waiting = 0
    for black in range(0, size, 2):
        if mask[black] and mate[black] == NOBODY:
            nearest = min(
                label[black - width], label[black - 1], label[black + 1], label[black + width]
            )
            if nearest < UNREACHABLE:
                queue[waiting] = black
                waiting += 1
    if waiting == 0:
        return False

    # Each pass over the queue leaves the displaced cells at its front, for the next pass.
    while waiting > 0 and pushes > 0:
        pushes -= waiting
        displaced = 0
        for turn in range(waiting):
            black = queue[turn]
            best, lowest, second = NOBODY, UNREACHABLE, UNREACHABLE
            for step in steps:
                height = label[black + step]
                if height < lowest:
                    best, lowest, second = black + step, height, lowest
                elif height < second:
                    second = height
            if best == NOBODY:
                continue
            if mate[best] != NOBODY:
                queue[displaced] = mate[best]
                displaced += 1
                mate[mate[best]] = NOBODY
            mate[best], mate[black] = black, best
            label[best] = min(second + 1, UNREACHABLE)
        waiting = displaced
    return True
