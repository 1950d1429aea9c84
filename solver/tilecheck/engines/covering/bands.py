"""Tile a wide board by cutting it into narrow bands that a search can tile one by one.

A sweep across a wide board meets its early mistakes only at the far side, too late to mend
them. A band is narrow, and most of a plain board's bands are the same. Some boards have no such
cuts, so failing here proves nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from math import gcd

from tilecheck.board.grid import Board, from_mask, mask_rows
from tilecheck.board.tiles import Tile
from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.covering import search
from tilecheck.engines.covering.sweep import Laid, Supply, Sweep, loosened

Part = tuple[bytes, ...]  # the rows of a mask


def find_tiling(
    board: Board, tiles: Sequence[Tile], thickest: int, patience: int, effort: Effort
) -> list[Laid] | None:
    """Each band gets a search of `patience` units of effort, and a few more for each cell."""
    part, supply = tuple(mask_rows(board)), loosened(board.area, tiles)
    if any(supply):  # far fewer bands need trying if an odd tile waits for the last of them
        with suppress(Exhausted):
            cutter = _Cutter(tiles, thickest, patience, Effort(effort.left * 0.6, effort), True)
            if (found := cutter.cut(part, supply)) is not None:
                return found
    return _Cutter(tiles, thickest, patience, effort, False).cut(part, supply)


@dataclass
class _Cutter:
    tiles: Sequence[Tile]
    thickest: int
    patience: int
    effort: Effort
    counted_last: bool
    known: dict[tuple[Part, Supply], list[Laid] | None] = field(default_factory=dict)

    def tile(self, part: Part, supply: Supply) -> list[Laid] | None:
        if (part, supply) not in self.known:
            board = from_mask(len(part), len(part[0]), b"".join(part))
            self.effort.spend(30 + board.area)
            effort = Effort(self.patience + 4 * board.area, self.effort)
            try:
                found = search.find_tiling(Sweep(board, self.tiles, supply), effort)
            except Exhausted:
                self.effort.spend(0)  # raises again if the whole allowance is gone
                found = self.cut(part, supply)
            self.known[part, supply] = found
        return self.known[part, supply]

    def cut(self, part: Part, supply: Supply) -> list[Laid] | None:
        """Cut across the longer side, or else across the other."""
        wide = len(part[0]) > len(part)
        found = self.bands(part, supply, wide)
        return self.bands(part, supply, not wide) if found is None else found

    def bands(self, part: Part, supply: Supply, upright: bool) -> list[Laid] | None:
        """A depth-first search for the lines to cut along, with thin bands tried first."""
        lines = _turned(part) if upright else part

        def next_bands(start: int, left: Supply) -> Iterator[tuple[int, Supply, list[Laid]]]:
            area = 0
            for end in range(start + 1, min(start + self.thickest, len(lines)) + 1):
                area += lines[end - 1].count(1)
                self.effort.spend(5 + area // 1000)
                last = end == len(lines)
                for share in self.shares(area, left, last) if end - start < len(lines) else ():
                    rest = tuple(n and n - (m or 0) for n, m in zip(left, share, strict=True))
                    band = tuple(row[start:end] for row in part) if upright else part[start:end]
                    if (laid := self.tile(band, share)) is not None:
                        yield end, rest, laid

        seen: set[tuple[int, Supply]] = set()
        stack: list[tuple[int, list[Laid], Iterator[tuple[int, Supply, list[Laid]]]]]
        stack = [(0, [], next_bands(0, supply))]
        while stack:
            for end, rest, laid in stack[-1][2]:
                if (end, rest) not in seen:
                    seen.add((end, rest))
                    stack.append((end, laid, next_bands(end, rest)))
                    if end == len(lines) and not any(rest):
                        return [
                            tile
                            for (start, _, _), (_, band, _) in pairwise(stack)
                            for tile in _moved(band, start * (not upright), start * upright)
                        ]
                    break
            else:
                stack.pop()
        return None

    def shares(self, area: int, left: Supply, last: bool) -> Iterator[Supply]:
        """A band takes all the counted tiles, or tiles of one counted kind alone, or none."""
        sizes = [tile.size for tile in self.tiles]
        choices = [] if self.counted_last else [left]
        for kind, (count, size) in enumerate(zip(left, sizes, strict=True)):
            if count and count * size >= area and not self.counted_last:
                choices.append(tuple(area // size * (k == kind) for k in range(len(left))))
        choices.append(tuple(count and 0 for count in left))
        for share in [left] if last else dict.fromkeys(choices):
            rest = area - sum((count or 0) * size for count, size in zip(share, sizes, strict=True))
            unit = gcd(*(size for count, size in zip(share, sizes, strict=True) if count is None))
            if rest == 0 or (rest > 0 and unit and rest % unit == 0):
                yield share


def _turned(part: Part) -> Part:
    whole, width = b"".join(part), len(part[0])
    return tuple(whole[column::width] for column in range(width))


def _moved(tiles: list[Laid], down: int, right: int) -> Iterator[Laid]:
    return ((kind, tuple([(r + down, c + right) for r, c in cells])) for kind, cells in tiles)
