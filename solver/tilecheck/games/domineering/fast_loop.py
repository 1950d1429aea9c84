"""The search in machine words, for numba. `docs/domineering.md` describes the method.

numba's cache watches only this file, so the helpers stay in it. A position is one word with no
gaps between its rows. Side 0 is V's view and side 1 is H's, each with the player's dominoes across.
"""

# mypy: disable-error-code="untyped-decorator"

from typing import Any

from numba import int64, njit, uint64
from numba.extending import intrinsic

Word = Any  # an unsigned integer of 64 bits
Array = Any

OPEN, LOST, WON = -1, 0, 1
WAYS = 4  # entries in one bucket of the table
DEPTH, POSITIONS, SIDE, VERDICT, MOVE = range(5)  # the places in `state`

_ONE = uint64(1)
_EVEN = uint64(0x5555555555555555)
_MIX = uint64(0x9E3779B97F4A7C15)


@intrinsic
def _count(context: Any, word: Word) -> Any:
    return int64(word), lambda context, builder, signature, words: builder.ctpop(words[0])


@njit
def _lowest(word: Word) -> Word:
    return word & (~word + _ONE)


@njit
def _pairs(firsts: Word) -> Word:
    """Every other one in each run of possible moves. The carry marks runs with an even start."""
    even = firsts & ~(firsts + (firsts & ~(firsts << 1) & _EVEN))
    return even & _EVEN | firsts & ~even & ~_EVEN


@njit
def _across(cells: Word, inner: Word) -> Word:
    """The left cell of each domino on `cells`. `inner` lacks the last column."""
    return cells & cells >> 1 & inner


@njit
def _tally(free: Word, width: Word, inner: Word) -> tuple[int, ...]:
    """The kernel's `Tally`, from `safe` on."""
    tops, bottoms = free & ~(free << width), free & ~(free >> width)
    firsts = _across(free, inner)
    corners = firsts & firsts >> width & (tops & tops >> 1 | (bottoms & bottoms >> 1) >> width)
    areas = uint64(0)
    while corners:
        corner = _lowest(corners)
        areas |= corner
        near = corner | corner << width | corner << width << width
        corners &= ~(near | near << 1 | near >> 1)
    number = _count(areas)
    areas |= areas << 1
    areas |= areas << width
    protected = tops & bottoms
    safe = _pairs(_across(protected, inner))
    rest = free & ~areas & ~(safe | safe << 1)
    others = _pairs(_across(rest, inner))
    covered = others | others << 1
    near = (covered | areas) << width | (covered | areas) >> width
    stacked = others & (near | near >> 1)
    lone, shielded = others & ~stacked, protected | protected >> 1
    idle = _count(protected & rest & ~covered)
    a, b = _count(lone & shielded), _count(stacked & shielded)
    return _count(safe), number, _count(lone), _count(stacked), a, b, idle


@njit
def _enough(
    free: int, room: int, safe: int, areas: int, lone: int, stacked: int, a: int, b: int, idle: int
) -> bool:
    odd = areas & 1
    stacked += 2 * odd
    saved = (3 * lone + 2 * stacked + 1) // 6
    least = safe + areas - odd + saved
    idle += max(0, a + b - saved + (lone - a) // 2 + (stacked - b) // 3)
    return least >= min((free - 2 * least - idle) >> 1, room - areas + odd)


@njit
def _wins_second(free: Word, width: Word, inner: Word, room: int) -> bool:
    safe, areas, lone, stacked, a, b, idle = _tally(free, width, inner)
    return bool(_enough(_count(free), room, safe, areas, lone, stacked, a, b, idle))


@njit
def _wins_first(free: Word, width: Word, inner: Word, room: int) -> bool:
    safe, areas, lone, stacked, a, b, idle = _tally(free, width, inner)
    left, fewer = _count(free) - 2, stacked - 1
    return bool(
        (areas and _enough(left, room - 2, safe + 1, areas - 1, lone, stacked, a, b, idle))
        or (stacked and _enough(left, room, safe, areas, lone, fewer, a, min(b, fewer), idle))
        or (lone and _enough(left, room, safe, areas, lone - 1, stacked, min(a, lone - 1), b, idle))
        or (safe and _enough(left, room, safe - 1, areas, lone, stacked, a, b, idle))
    )


@njit
def _prospects(free: Word, width: Word, inner: Word) -> tuple[int, int]:
    """The moves that fit if the other player never moves, and those that are safe."""
    protected = free & ~(free << width) & ~(free >> width)
    return _count(_pairs(_across(free, inner))), _count(_pairs(_across(protected, inner)))


@njit
def _undominated(free: Word, width: Word, inner: Word) -> Word:
    """The left cells of the moves that need a search."""
    firsts = _across(free, inner)
    protected = free & ~(free << width) & ~(free >> width)
    starts, ends = firsts & ~(firsts << 1), firsts & ~(firsts >> 1)
    safe = firsts & protected & protected >> 1
    twos = starts & ends
    if twos:  # to fill a run of two is as good as any safe move
        firsts = firsts & ~safe | _lowest(twos)
    threes = starts & ~ends & ends >> 1  # in a run of three, leave the protected end
    left = threes & protected
    return firsts & ~(left | (threes & ~left & protected >> 2) << 1)


def search(
    steps: int,
    state: Array,
    shape: Array,
    changes: Array,
    bonuses: Array,
    images: Array,
    scores: Array,
    untried: Array,
    keys: Array,
    results: Array,
) -> None:
    """Go on for `steps` positions, or until `state[DEPTH]` is -1. `FastSearch` has the arrays."""
    depth, side, verdict = state[DEPTH], state[SIDE], state[VERDICT]
    square = shape[0] == shape[1]
    buckets = uint64(len(keys) // WAYS - 1)
    while depth >= 0 and (steps > 0 or verdict != OPEN):
        other, here = 1 - side, 8 * depth
        own, theirs = here + 4 * side, here + 4 * other
        width, inner, height, outer = shape[side], shape[2 + side], shape[other], shape[2 + other]
        free, turned = images[own], images[theirs]
        key = min(free, images[own + 1], images[own + 2], images[own + 3])
        tag = 0 if square else 2 * side
        bucket = WAYS * int64((key ^ key >> 31) * _MIX >> 32 & buckets)

        if verdict == OPEN:  # the search has just come here
            steps -= 1
            state[POSITIONS] += 1
            if depth:  # the root needs a move, and not just a verdict
                reach = _prospects(free, width, inner)[0]
                room = _prospects(turned, height, outer)[0]
                for image in range(2):  # packing from the far corner may fit more
                    if verdict == OPEN and _wins_first(images[own + image], width, inner, room):
                        verdict = WON
                    if verdict == OPEN and _wins_second(
                        images[theirs + image], height, outer, reach
                    ):
                        verdict = LOST
                for slot in range(bucket, bucket + WAYS * (verdict == OPEN)):
                    if keys[slot] == key and results[slot] & 2 == tag:
                        verdict = results[slot] & 1
            if verdict != OPEN:
                depth, side = depth - 1, other
                continue
            firsts = untried[depth] = _undominated(free, width, inner)
            while firsts:
                move = _count(_lowest(firsts) - _ONE)
                firsts &= firsts - _ONE
                change = 8 * (64 * side + move)
                mine, yours = (
                    free ^ changes[change + 4 * side],
                    turned ^ changes[change + 4 * other],
                )
                reach, safe = _prospects(mine, width, inner)
                room, theirs_safe = _prospects(yours, height, outer)
                score = 100 * reach + 108 * safe - 138 * room - 90 * theirs_safe
                score += 200 * _wins_second(mine, width, inner, room)
                score -= 36 * _wins_first(yours, height, outer, reach)
                scores[64 * depth + move] = score + bonuses[64 * side + move]
            verdict = WON  # as if a move had just failed

        # Here `verdict` is that of the position after the last move tried.
        firsts = untried[depth]
        if verdict == WON and firsts:
            best = -1
            while firsts:
                move = _count(_lowest(firsts) - _ONE)
                firsts &= firsts - _ONE
                if best < 0 or scores[64 * depth + move] > scores[64 * depth + best]:
                    best = move
            untried[depth] ^= _ONE << uint64(best)
            for image in range(8):
                images[here + 8 + image] = (
                    images[here + image] ^ changes[8 * (64 * side + best) + image]
                )
            if depth == 0:
                state[MOVE] = best
            depth, side, verdict = depth + 1, other, OPEN
            continue
        verdict = WON if verdict == LOST else LOST
        smallest = bucket  # a small position is the cheapest to search again
        for slot in range(bucket + 1, bucket + WAYS):
            if _count(keys[slot]) < _count(keys[smallest]):
                smallest = slot
        keys[smallest], results[smallest] = key, tag + verdict
        depth, side = depth - 1, other
    state[DEPTH], state[SIDE], state[VERDICT] = depth, side, verdict
