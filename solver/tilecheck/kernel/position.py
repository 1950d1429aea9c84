"""A board part-way through being tiled, and the one definition of a legal move."""

from collections.abc import Collection, Iterator, Sequence

from tilecheck.board.cells import Cell, Placement, Region, spell
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import Rejected


def check_integer(value: object, what: str) -> None:
    if type(value) is not int:  # isinstance would let True pass as 1
        raise Rejected(None, f"the {what} {value!r} is not an integer")


class Position:
    """`bare` holds the cells still to cover, and `supply[kind]` the tiles still to use."""

    def __init__(self, region: Region, tiles: Sequence[Tile]) -> None:
        self.region = region
        self.tiles = tiles
        self.bare = set(region)
        self.supply = [tile.count for tile in tiles]  # None stands for any number

    def check_bare(self, cell: Cell) -> None:
        row, column = cell
        if type(row) is not int or type(column) is not int:  # (1.0, True) equals (1, 1)
            raise Rejected(cell, "has a coordinate that is not an integer")
        if cell not in self.bare:
            fault = "is already covered" if cell in self.region else "is not on the board"
            raise Rejected(cell, fault)

    def check_kind(self, kind: int) -> None:
        check_integer(kind, "kind of tile")
        if not 0 <= kind < len(self.tiles):
            raise Rejected(None, f"there is no tile of kind {kind}")

    def lay(self, kind: int, placement: Placement) -> None:
        """Lay a tile that is in supply, has an allowed shape and lies on bare cells."""
        self.check_kind(kind)
        if not placement:
            raise Rejected(None, "a tile covers no cells")
        for cell in placement:
            self.check_bare(cell)
            self.bare.remove(cell)
        if shape_of(placement) not in self.tiles[kind].shapes:
            shape = spell(*placement[:12]) + ("..." if len(placement) > 12 else "")
            raise Rejected(placement[0], f"lies under {shape}, which is not an allowed shape")
        left = self.supply[kind]
        if left == 0:
            raise Rejected(placement[0], f"lies under a tile of kind {kind}, but none is left")
        if left is not None:
            self.supply[kind] = left - 1

    def lift(self, kind: int, placement: Placement) -> None:
        """Undo `lay`."""
        self.bare.update(placement)
        left = self.supply[kind]
        if left is not None:
            self.supply[kind] = left + 1

    def placements(self, kind: int, touching: Collection[Cell]) -> Iterator[Placement]:
        """Every way to lay a tile of this kind next so that it covers one of `touching`."""
        if self.supply[kind] == 0:
            return
        for shape in self.tiles[kind].shapes:
            # Any square of the shape may be the one that lands on the cell.
            starts = {(r - down, c - right): None for r, c in touching for down, right in shape}
            for r, c in starts:  # a dict, so that each comes once and in a fixed order
                placement = tuple([(r + down, c + right) for down, right in shape])
                if self.bare.issuperset(placement):
                    yield placement
