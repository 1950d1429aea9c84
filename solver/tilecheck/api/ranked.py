"""What a run of Dijkstra's program and a random sample share."""

from tilecheck.api import deciding
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.tiles import DOMINOES
from tilecheck.certificates.write import write_certificate
from tilecheck.kernel import Tiling


class RankedDominoes:
    """Making one has the kernel check the tiling and its ranks."""

    def __init__(self, board: Board, tiling: Tiling, engine: str) -> None:
        self._board, self._tiling = board, tiling
        self._theorem = deciding.checked(board, DOMINOES, tiling, engine)

    @property
    def tiling(self) -> tuple[Placement, ...]:
        return self._tiling.placements

    @property
    def ranks(self) -> tuple[int, ...]:
        """`ranks[i]` belongs to `tiling[i]`."""
        return self._tiling.ranks or ()

    def certificate(self) -> str:
        """The JSON that `verify` takes."""
        return write_certificate(self._tiling)
