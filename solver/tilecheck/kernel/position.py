"""A board part-way through being tiled.

`lay` checks one move and `placements` lists the moves. Soundness needs them to agree: whatever
`lay` would accept, `placements` must list.
"""

from collections.abc import Hashable, Iterator, Sequence

from tilecheck.board.cells import Cell, Placement, Region, spell
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import Rejected


def check_integer(value: object, what: str, cell: Cell | None = None) -> None:
    if type(value) is not int:  # isinstance would let True pass as 1
        raise Rejected(cell, f"has the {what} {value!r}, which is not an integer")


class Position:
    """`bare` holds the cells still to cover, and `supply[kind]` the tiles still to use."""

    def __init__(self, region: Region, tiles: Sequence[Tile]) -> None:
        self.region = region
        self.tiles = tiles
        self.bare = set(region)
        self.supply = [tile.count for tile in tiles]  # None stands for any number

    def demands(self) -> Hashable:
        """What a tiling must still do, besides covering the bare cells."""
        return tuple(self.supply)

    def check_bare(self, cell: Cell) -> None:
        row, column = cell
        if type(row) is not int or type(column) is not int:  # (1.0, True) equals (1, 1)
            raise Rejected(cell, "has a coordinate that is not an integer")
        if cell not in self.bare:
            fault = "is already covered" if cell in self.region else "is not on the board"
            raise Rejected(cell, fault)

    def check_kind(self, kind: int, cell: Cell | None = None) -> None:
        check_integer(kind, "kind", cell)
        if not 0 <= kind < len(self.tiles):
            raise Rejected(cell, f"names a tile of kind {kind}, and there is no such kind")

    def name(self, kind: int, placement: Placement) -> str:
        """A placement for a message, with its kind unless there is only one."""
        plain = kind == 0 and len(self.tiles) == 1
        return (spell(*placement) or "no cells") + ("" if plain else f" of kind {kind}")

    def lay(self, kind: int, placement: Placement) -> None:
        """Lay a tile that is in supply, has an allowed shape and lies on bare cells."""
        if not placement:
            raise Rejected(None, "has a tile that covers no cells")
        first = placement[0]
        self.check_kind(kind, first)
        for cell in placement:
            self.check_bare(cell)
            self.bare.remove(cell)
        if shape_of(placement) not in self.tiles[kind].shapes:
            tile = self.name(kind, placement)
            raise Rejected(first, f"lies under {tile}, which is not an allowed shape")
        left = self.supply[kind]
        if left == 0:
            raise Rejected(first, f"lies under a tile of kind {kind}, but none is left")
        if left is not None:
            self.supply[kind] = left - 1

    def lift(self, kind: int, placement: Placement) -> None:
        """Undo `lay`."""
        self.bare.update(placement)
        left = self.supply[kind]
        if left is not None:
            self.supply[kind] = left + 1

    def placements(self, kind: int, touching: Sequence[Cell]) -> Iterator[Placement]:
        """Every way to lay a tile of this kind next so that it covers one of `touching`."""
        if self.supply[kind] == 0:
            return
        for shape in self.tiles[kind].shapes:
            tried = set()
            for row, column in touching:
                for y, x in shape:  # any square of the shape may be the one that lands on the cell
                    r, c = start = (row - y, column - x)
                    if start in self.bare and start not in tried:
                        tried.add(start)
                        placement = tuple([(r + down, c + right) for down, right in shape])
                        if self.bare.issuperset(placement):
                            yield placement
