"""The side condition of a fault-free tiling: some tile crosses each inner line.

The other rules refute all tilings of a position, and so the fault-free ones too. The two here
refute only those, and are refused where the claim is about all tilings.
"""

from collections.abc import Hashable, Sequence

from tilecheck.board.cells import Line, Placement, Region, lines_through, spell_line
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Crossings, Uncrossed
from tilecheck.kernel.crossings import check_crossings
from tilecheck.kernel.position import Position, check_integer


class FaultFreePosition(Position):
    """`crossing[line]` is the number of laid tiles that cross each inner line."""

    def __init__(self, region: Region, tiles: Sequence[Tile]) -> None:
        super().__init__(region, tiles)
        self.crossing = dict.fromkeys(lines_through(region), 0)

    def lay(self, kind: int, placement: Placement) -> None:
        super().lay(kind, placement)
        for line in lines_through(placement):
            self.crossing[line] += 1

    def lift(self, kind: int, placement: Placement) -> None:
        super().lift(kind, placement)
        for line in lines_through(placement):
            self.crossing[line] -= 1

    def uncrossed(self) -> list[Line]:
        return [line for line, tiles in self.crossing.items() if not tiles]

    def demands(self) -> Hashable:
        return super().demands(), tuple(self.uncrossed())


def check_fault_free(position: FaultFreePosition) -> None:
    """Accept when the tiles laid cross every inner line."""
    if lines := position.uncrossed():
        raise Rejected(None, f"has no tile that crosses {spell_line(lines[0])}")


def check_fault_line(position: Position, step: Uncrossed | Crossings) -> None:
    """Accept when every way to finish the tiling leaves an inner line uncrossed."""
    if not isinstance(position, FaultFreePosition):
        raise Rejected(None, "uses a rule about fault lines, but its claim is about all tilings")
    if isinstance(step, Crossings):
        if tuple(position.tiles) != DOMINOES:
            raise Rejected(None, "counts crossings, which is a rule for dominoes alone")
        check_crossings(position.region, step)
        return
    axis, after = step.line
    check_integer(axis, "direction")
    check_integer(after, "line")
    if position.crossing.get(step.line) != 0:
        fault = "is already crossed" if step.line in position.crossing else "is not inside"
        raise Rejected(None, f"names {spell_line(step.line)}, which {fault}")
    before = sorted(cell for cell in position.bare if cell[axis] <= after)
    for kind in range(len(position.tiles)):
        for placement in position.placements(kind, before):
            if any(cell[axis] > after for cell in placement):
                tile, line = position.name(kind, placement), spell_line(step.line)
                raise Rejected(placement[0], f"fits under {tile}, which crosses {line}")
