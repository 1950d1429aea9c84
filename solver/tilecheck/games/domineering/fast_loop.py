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
Shape = tuple[Word, Word]  # a view's width, and its squares but for the last column

OPEN, LOST, WON = -1, 0, 1
WAYS = 4  # entries in one bucket of the table
DEPTH, POSITIONS, SIDE, VERDICT, MOVE = range(5)  # the places in `state`

_LARGE = 20  # free cells; a smaller position is searched as quickly as it is looked up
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
        firsts &= ~safe
        if not firsts & twos:
            firsts |= _lowest(twos)
    threes = starts & ~ends & ends >> 1  # in a run of three, leave the protected end
    left = threes & protected
    return firsts & ~(left | (threes & ~left & protected >> 2) << 1)


@njit
def _bucket(key: Word, entries: int) -> int:
    first: int = WAYS * int64((key ^ key >> 31) * _MIX >> 32 & uint64(entries // WAYS - 1))
    return first


@njit
def _known(key: Word, tag: int, keys: Array, results: Array) -> int:
    """`tag` is 0 or 2, and tells the sides apart unless the board is square."""
    bucket = _bucket(key, len(keys))
    for slot in range(bucket, bucket + WAYS):
        if keys[slot] == key and results[slot] & 2 == tag:
            return int(results[slot] & 1)
    return OPEN


@njit
def _remember(key: Word, result: int, keys: Array, results: Array) -> None:
    """In place of the smallest position, which is the cheapest to search again."""
    smallest = bucket = _bucket(key, len(keys))
    for slot in range(bucket + 1, bucket + WAYS):
        if _count(keys[slot]) < _count(keys[smallest]):
            smallest = slot
    keys[smallest], results[smallest] = key, result


@njit
def _settled(free: Word, turned: Word, own: Shape, theirs: Shape) -> int:
    """What the bound says for the mover, who sees `free` where the other sees `turned`."""
    if _wins_first(free, own[0], own[1], _prospects(turned, theirs[0], theirs[1])[0]):
        return WON
    reach = _prospects(free, own[0], own[1])[0]
    return LOST if _wins_second(turned, theirs[0], theirs[1], reach) else OPEN


@njit
def _promise(free: Word, turned: Word, own: Shape, theirs: Shape) -> int:
    """For the player who has just moved, in hundredths of a move. The weights are tuned."""
    reach, safe = _prospects(free, own[0], own[1])
    room, threats = _prospects(turned, theirs[0], theirs[1])
    score: int = 98 * reach + 108 * safe - 125 * room - 79 * threats
    score += 266 * _wins_second(free, own[0], own[1], room)
    score -= 36 * _wins_first(turned, theirs[0], theirs[1], reach)
    return score


def search(
    steps: int,
    state: Array,
    shapes: Array,
    changes: Array,
    bonuses: Array,
    images: Array,
    scores: Array,
    untried: Array,
    keys: Array,
    results: Array,
) -> None:
    """Go on for `steps` positions, or until `state[DEPTH]` is -1.

    `images[depth, side]` has a position and its mirror images as that side sees them, and
    `changes[mover, move, side]` what a move does to them. `scores` and `untried` go by depth.
    """
    depth, side, verdict = state[DEPTH], state[SIDE], state[VERDICT]
    tags = 0 if shapes[0, 0] == shapes[1, 0] else 2
    while depth >= 0 and (steps > 0 or verdict != OPEN):
        other = 1 - side
        own, theirs = (shapes[side, 0], shapes[side, 1]), (shapes[other, 0], shapes[other, 1])
        free, turned = images[depth, side], images[depth, other]
        key = min(free[0], free[1], free[2], free[3])

        if verdict == OPEN:  # the search has just come here
            steps -= 1
            state[POSITIONS] += 1
            if depth:  # the root needs a move, and not just a verdict
                for image in range(4):  # packing from another corner may fit more
                    if verdict == OPEN:
                        verdict = _settled(free[image], turned[image], own, theirs)
                if verdict == OPEN:
                    verdict = _known(key, tags * side, keys, results)
            if verdict != OPEN:
                depth, side = depth - 1, other
                continue
            firsts = untried[depth] = _undominated(free[0], own[0], own[1])
            while firsts:
                move = _count(_lowest(firsts) - _ONE)
                firsts &= firsts - _ONE
                after = turned[0] ^ changes[side, move, other, 0]
                score = _promise(free[0] ^ changes[side, move, side, 0], after, own, theirs)
                for image in range(1, 4):
                    after = min(after, turned[image] ^ changes[side, move, other, image])
                if _count(after) > _LARGE and _known(after, tags * other, keys, results) == LOST:
                    score += 10_000
                scores[depth, move] = score + bonuses[side, move]
            verdict = WON  # as if a move had just failed

        # Here `verdict` is that of the position after the last move tried.
        firsts = untried[depth]
        if verdict == LOST or not firsts:
            verdict = WON if verdict == LOST else LOST
            _remember(key, tags * side + verdict, keys, results)
            depth, side = depth - 1, other
            continue
        best = -1
        while firsts:
            move = _count(_lowest(firsts) - _ONE)
            firsts &= firsts - _ONE
            if best < 0 or scores[depth, move] > scores[depth, best]:
                best = move
        untried[depth] ^= _ONE << uint64(best)
        for view in range(2):
            for image in range(4):
                change = changes[side, best, view, image]
                images[depth + 1, view, image] = images[depth, view, image] ^ change
        if depth == 0:
            state[MOVE] = best
        depth, side, verdict = depth + 1, other, OPEN
    state[DEPTH], state[SIDE], state[VERDICT] = depth, side, verdict
