"""Which tile on the board a phrase such as "(1,1)-(1,2)" or "horizontally" means."""

from tilecheck.board.cells import Cell, Placement, spell
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.grading.language.statements import Way
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import direction_of, group_of
from tilecheck.grading.proofs.picks import groups_named
from tilecheck.grading.proofs.tree import Move, Node
from tilecheck.kernel.position import Position

_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


def kind_of(cells: Placement, tiles: tuple[Tile, ...]) -> int | None:
    shape = shape_of(cells)
    return next((kind for kind, tile in enumerate(tiles) if shape in tile.shapes), None)


def move_of(
    canvas: Canvas, tiles: tuple[Tile, ...], way: Way, cell: Cell | None, node: Node
) -> tuple[Move, Cell | None]:
    """The tile, and the cell that it is said to cover. `node` has the cases that are listed."""
    if way.ordinal:
        left = [m for m in node.listed if m not in node.children]
        if way.ordinal > len(node.listed) or (way.ordinal < 0 and len(left) != 1):
            raise Flaw("not understood", "It is not clear which case is meant. Give its cells.")
        return _covering(left[0] if way.ordinal < 0 else node.listed[way.ordinal - 1], cell)
    if way.direction:
        return _by_direction(canvas, tiles, way.direction, cell or node.cell, node)
    named = frozenset().union(*map(canvas.cells, way.cells))
    placement = tuple(sorted(named | {cell} if cell and len(way.cells) == 1 else named))
    kind = kind_of(placement, tiles) if placement else None
    if kind is None:
        sketch = canvas.sketch("These cells", rings=tuple(set(placement) & canvas.region))
        raise Flaw("false", f"{spell(*placement)} is not the shape of a tile.", "", sketch)
    if group_of(kind, placement) not in groups_named(way.pick, tiles):
        raise Flaw("false", f"{spell(*placement)} is not that kind of tile.")
    return _covering((kind, placement), cell)


def _covering(move: Move, cell: Cell | None) -> tuple[Move, Cell | None]:
    if cell is not None and cell not in move[1]:
        raise Flaw("false", f"{spell(*move[1])} does not cover {spell(cell)}.")
    return move, cell


def _by_direction(
    canvas: Canvas, tiles: tuple[Tile, ...], direction: str, cell: Cell | None, node: Node
) -> tuple[Move, Cell]:
    if cell is None and canvas.these is not None and len(canvas.these) == 1:
        cell = min(canvas.these)
    if cell is None:
        raise Flaw("unjustified", "Say which cell this tile covers.")
    covered = {each for _, cells in node.moves() for each in cells}
    position = Position(canvas.region - covered, tiles)
    used = [kind for kind, _ in node.moves()]
    kinds = [kind for kind, tile in enumerate(tiles) if tile.count != used.count(kind)]
    moves = [(kind, laid) for kind in kinds for laid in position.placements(kind, [cell])]
    if direction in _STEPS:
        down, right = _STEPS[direction]
        moves = [m for m in moves if (cell[0] + down, cell[1] + right) in m[1]]
    else:
        moves = [m for m in moves if direction_of(shape_of(m[1])) == direction]
    if not moves:
        raise Flaw("false", f"No tile fits on {spell(cell)} that way.")
    if moves[1:]:
        both = f"{spell(*moves[0][1])} and {spell(*moves[1][1])}"
        raise Flaw("unjustified", f"Both {both} lie that way. Give the cells.", "missed-case")
    return moves[0], cell
