"""A board with tiles laid by hand, each checked by the kernel's rule for a move."""

from dataclasses import replace
from functools import cached_property

from tilecheck.api.words import tiles
from tilecheck.api.workbench import showing
from tilecheck.api.workbench.boards import board_of
from tilecheck.api.workbench.requests import Answer, Request, one_of
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board, without
from tilecheck.board.polyominoes import picture_of
from tilecheck.board.tile_sets import Entry, read_entries, tiles_of
from tilecheck.board.tiles import Tile
from tilecheck.errors import Rejected, TooLarge, Unreadable
from tilecheck.kernel.position import Position
from tilecheck.pictures.scene import Scene

MAX_WAYS = 250_000  # the cells of the board, times those of the tile in hand

Laid = tuple[int, Placement]  # a kind of tile, and where it lies

_OWN = "●"


def position_after(board: Board, kinds: tuple[Tile, ...], laid: list[Laid]) -> Position:
    position = Position(board.cells, kinds)
    for number, (kind, cells) in enumerate(laid, 1):
        try:
            position.lay(kind, cells)
        except Rejected as fault:
            cause = str(fault) if fault.cell else "it covers no cells"
            raise Unreadable(
                f"tile {number}", cause, "lift the tiles, and lay them again"
            ) from None
    return position


class Table:
    """`rest` and `tiles_left` are the problem that remains."""

    def __init__(self, request: Request) -> None:
        self.board = board_of(request)
        self._written = request.text("tiles", "domino")
        self.entries = read_entries(self._written)
        self.laid = [
            (each.number("kind"), tuple(sorted(each.cells("cells"))))
            for each in request.each("laid", Request.part)
        ]
        self._position = position_after(self.board, tiles_of(self.entries), self.laid)

    @cached_property
    def rest(self) -> Board:
        return without(self.board, self.board.cells - self._position.bare, "laid")

    @cached_property
    def tiles_left(self) -> str:
        supply = self._position.supply
        if supply == [entry.tile.count for entry in self.entries]:
            return self._written
        return ",".join(map(_written, self.entries, supply))

    def under(self, scene: Scene) -> Scene:
        """A scene of the rest, with the tiles that were laid by hand put back."""
        if not self.laid:
            return scene
        own = [cells for _, cells in self.laid]
        return replace(
            scene,
            region=self.board.cells,
            tiles=[*scene.tiles, *own],
            labels=[*(scene.labels or [""] * len(scene.tiles)), *[_OWN] * len(own)],
            fills=[*scene.fills, *["grid"] * len(own)],
            legend=[*scene.legend, (None, f"{_OWN} laid by hand")],
        )

    def kinds(self) -> list[Answer]:
        """Each kind, with a picture of every way that it may lie."""
        return [
            {
                "name": name,
                "left": left,
                "shape": showing.tile(entry.shape),
                "turns": list(map(showing.tile, entry.tile.shapes)),
            }
            for name, entry, left in zip(
                tiles.names(self.entries), self.entries, self._position.supply, strict=True
            )
        ]

    def ways(self, kind: int, turn: int) -> dict[str, Placement]:
        shape = one_of(one_of(self.entries, kind, "kind").tile.shapes, turn, "turn")
        if self.board.area * len(shape) > MAX_WAYS:
            cause = f"the board's cells times the tile's exceed {MAX_WAYS:,}, the limit for laying"
            raise TooLarge("tiles", cause, "use a smaller tile, or a smaller board")
        bare = Position(self.rest.cells, [Tile((shape,), self._position.supply[kind])])
        return showing.ways_by_cell(bare.placements(0, sorted(bare.bare)))


def _written(entry: Entry, count: int | None) -> str:
    moves = "" if entry.flips else ":rotate" if entry.turns else ":fixed"
    return picture_of(entry.shape) + ("" if count is None else f":{count}") + moves
