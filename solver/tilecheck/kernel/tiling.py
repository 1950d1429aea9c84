"""The rule for yes: lay the tiles and see that nothing is left."""

from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Tiling
from tilecheck.kernel.position import Position


def check_tiling(position: Position, tiling: Tiling) -> None:
    """Accept when the tiles cover each cell exactly once and use up every counted kind."""
    size = len(tiling.placements)
    kinds = (0,) * size if tiling.kinds is None else tiling.kinds
    if len(kinds) != size:
        raise Rejected(None, f"has kinds for {len(kinds)} of its tiles, and not for {size}")
    for kind, placement in zip(kinds, tiling.placements, strict=True):
        position.lay(kind, placement)
    if position.bare:
        raise Rejected(min(position.bare), "is left uncovered")
    for kind, left in enumerate(position.supply):
        if left not in (None, 0):
            raise Rejected(None, f"leaves {left} of the tiles of kind {kind} unused")
