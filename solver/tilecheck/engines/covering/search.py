"""Exact cover by backtracking along a sweep, remembering each state that has failed.

A narrow board has few states at each place, so the time is linear in a strip's length.
"""

from collections.abc import Iterator

from tilecheck.engines.clock import Effort
from tilecheck.engines.covering.sweep import Laid, Move, Sweep

_BATCH = 256  # states between two looks at the effort left


def find_tiling(sweep: Sweep, effort: Effort) -> list[Laid] | None:
    """A tiling, or None if there is none. Each state costs one unit of effort."""
    size, field, unit = len(sweep.squares), sweep.field, sweep.unit
    if not size:
        return None if sweep.stock else []
    moves = {0: sweep.moves(0)}
    seen: set[tuple[int, int, int]] = set()
    stack: list[tuple[int, int, int, Iterator[Move]]] = [(0, 0, sweep.stock, iter(moves[0]))]
    path: list[tuple[int, Move]] = []
    # Looking for shut-in cells pays only with larger tiles, once the search has begun to struggle.
    wary = False
    traps: dict[tuple[int, Move], list[tuple[int, int]]] = {}
    while stack:
        place, window, stock, untried = stack[-1]
        for move in untried:
            kind, cells = move
            if window & cells or (unit[kind] and not stock & field[kind]):
                continue
            cells |= window
            if wary:
                if (place, move) not in traps:
                    traps[place, move] = _traps(sweep, place, move)
                if any(cells & square == around for square, around in traps[place, move]):
                    continue
            covered = (cells ^ cells + 1).bit_length() - 1
            then, _, left = state = (place + covered, cells >> covered, stock - unit[kind])
            if then == size and not left:
                return sweep.laid([*path, (place, move)])
            if then == size or state in seen:
                continue
            seen.add(state)
            if len(seen) % _BATCH == 0:
                effort.spend(_BATCH)
                wary = len(seen) > 20 * len(moves) and sweep.smallest > 3
            if then not in moves:
                moves[then] = sweep.moves(then)
            stack.append((*state, iter(moves[then])))
            path.append((place, move))
            break
        else:
            stack.pop()
            del path[-1:]
    return None


def _traps(sweep: Sweep, place: int, move: Move) -> list[tuple[int, int]]:
    """For each cell beside the tile: its bit together with its neighbours', and theirs alone."""
    under = [place + bit for bit in range(move[1].bit_length()) if move[1] >> bit & 1]
    beside = {near for at in under for near in sweep.neighbours(at, place)}.difference(under)
    arounds = {at: sum(1 << near - place for near in sweep.neighbours(at, place)) for at in beside}
    return [(around | 1 << at - place, around) for at, around in arounds.items()]
