"""What has been proved."""

from dataclasses import dataclass, field

from tilecheck.board.cells import Region
from tilecheck.board.tiles import Tile
from tilecheck.kernel.cases import check_refutation
from tilecheck.kernel.certificate import Certificate, Tiling
from tilecheck.kernel.fault_lines import FaultFreePosition, check_fault_free
from tilecheck.kernel.position import Position
from tilecheck.kernel.ranking import check_ranking
from tilecheck.kernel.tiling import check_tiling


@dataclass(frozen=True)
class Theorem:
    """That `tiles` can tile `region`, or that they cannot. If `fault_free`, with no fault line.

    Making one runs the check, so there is no unchecked theorem: a certificate that proves
    nothing raises `Rejected` instead. The region and the tiles come from the caller, never from
    the certificate.
    """

    region: Region = field(repr=False)
    tiles: tuple[Tile, ...]
    certificate: Certificate = field(repr=False)
    fault_free: bool = False

    def __post_init__(self) -> None:
        if type(self.region) is not frozenset or type(self.tiles) is not tuple:
            raise TypeError("the region and the tiles must be unable to change after the check")
        certificate = self.certificate
        position = (FaultFreePosition if self.fault_free else Position)(self.region, self.tiles)
        if isinstance(certificate, Tiling):
            check_tiling(position, certificate)
            if isinstance(position, FaultFreePosition):
                check_fault_free(position)
            del position  # its set of cells is large
            if certificate.ranks is not None:
                check_ranking(certificate.placements, certificate.ranks)
        else:
            check_refutation(position, certificate)

    @property
    def tileable(self) -> bool:
        return isinstance(self.certificate, Tiling)
