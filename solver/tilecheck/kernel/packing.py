"""The rule for the greatest number of dominoes that fit.

Dominoes do not overlap. So if each possible domino lies on a cell of the cover, no packing has
more dominoes than the cover has cells. By König's theorem some cover is that small.
"""

from dataclasses import dataclass, field

from tilecheck.board.cells import Region, spell
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Packing
from tilecheck.kernel.position import Position


@dataclass(frozen=True)
class PackingTheorem:
    """That `most` dominoes fit on `region`, and no more. Making one runs the check."""

    region: Region = field(repr=False)
    packing: Packing = field(repr=False)

    def __post_init__(self) -> None:
        if type(self.region) is not frozenset:
            raise TypeError("the region must be unable to change after the check")
        packed = Position(self.region, DOMINOES)
        for placement in self.packing.placements:
            packed.lay(0, placement)
        rest = Position(self.region, DOMINOES)
        for cell in self.packing.cover:
            rest.check_bare(cell)
            rest.bare.remove(cell)
        for placement in rest.placements(0, sorted(rest.bare)):
            raise Rejected(placement[0], f"fits under {spell(*placement)}, which avoids the cover")
        if len(self.packing.cover) != self.most:
            bound = len(self.packing.cover)
            raise Rejected(None, f"packs {self.most} of the dominoes, but its bound is {bound}")

    @property
    def most(self) -> int:
        return len(self.packing.placements)
