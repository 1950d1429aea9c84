"""Check the tiles in a drawing, and carry a drawing over to any part of the same shape."""

from collections.abc import Iterable, Sequence
from itertools import product

from tilecheck.board.cells import Cell, Placement, Region, spell
from tilecheck.board.reading.letters import Drawing, drawing_of
from tilecheck.board.reading.ranks import read_ranks
from tilecheck.board.reading.source import Source
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import Rejected, Unreadable, quote
from tilecheck.grading.language.statements import Grid
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.ways import kind_of
from tilecheck.kernel import Tiling
from tilecheck.kernel.ranking import check_ranking

_TURNS = tuple(product((False, True), (1, -1), (1, -1)))  # the first changes nothing


def read_grid(grid: Grid) -> Drawing:
    rows = enumerate(grid.rows, 1)
    at = {(r, c): entry for r, row in rows for c, entry in enumerate(row, 1) if entry.isalnum()}
    return drawing_of(at, Source("", "the drawing"))


def cells_of(placements: Iterable[Placement]) -> Region:
    return frozenset(cell for placement in placements for cell in placement)


def check_shapes(drawing: Drawing, tiles: tuple[Tile, ...]) -> None:
    for letter, placement in zip(drawing.letters, drawing.tiles, strict=True):
        if kind_of(placement, tiles) is None:
            others = tuple(each for each in drawing.tiles if each != placement)
            sketch = Sketch(
                cells_of(drawing.tiles), "This is no tile", laid=others, shown=(placement,)
            )
            message = f"The piece {quote(letter)} at {spell(placement[0])} is not an allowed tile."
            raise Flaw("false", message, "bad-drawing", sketch)


def carried(
    placements: Sequence[Placement], part: Region, tiles: tuple[Tile, ...], turns: bool = True
) -> list[Placement] | None:
    """The same tiles on `part`, turned or flipped if need be and if the tiles allow it."""
    cells, target = cells_of(placements), sorted(part)
    if len(cells) != len(part) or not part:
        return None
    for swap, down, right in _TURNS if turns else _TURNS[:1]:
        images: dict[Cell, Cell] = {(c[swap] * down, c[not swap] * right): c for c in cells}
        if shape_of(images) == shape_of(target):
            to = {images[image]: cell for image, cell in zip(sorted(images), target, strict=True)}
            laid = [tuple(sorted(to[cell] for cell in each)) for each in placements]
            if all(kind_of(each, tiles) is not None for each in laid):
                return laid
    return None


def tiling_of(placements: Sequence[Placement], tiles: tuple[Tile, ...]) -> Tiling:
    """Where kinds share a shape, those with a count are used up first."""
    left, kinds = [tile.count for tile in tiles], []
    for placement in placements:
        shape = shape_of(placement)
        fitting = [kind for kind, tile in enumerate(tiles) if shape in tile.shapes]
        kind = min(fitting, key=lambda k: (left[k] == 0, left[k] is None, len(tiles[k].shapes)))
        if count := left[kind]:
            left[kind] = count - 1
        kinds.append(kind)
    return Tiling(tuple(placements), tuple(kinds))


def check_ranks(text: str, drawing: Drawing) -> None:
    try:
        numbers = read_ranks(text, drawing, "the ranking")
    except Unreadable as fault:
        message = f"{fault.cause[:1].upper()}{fault.cause[1:]}. To mend it, {fault.mend}."
        raise Flaw("not understood", message) from None
    order = sorted(set(numbers))
    place = {number: rank for rank, number in enumerate(order)}
    if len(order) < len(numbers):
        raise Flaw("false", "Two tiles have the same rank.")
    try:
        check_ranking(drawing.tiles, [place[number] for number in numbers])
    except Rejected as fault:
        at = {cell: n for n, placement in enumerate(drawing.tiles) for cell in placement}
        row, column = fault.cell or drawing.tiles[0][0]
        one = at[row, column]
        beside = [at[c] for c in ((row - 1, column), (row, column + 1)) if c in at]
        other = min(beside, key=numbers.__getitem__)
        pair = drawing.tiles[one], drawing.tiles[other]
        rest = tuple(each for each in drawing.tiles if each not in pair)
        sketch = Sketch(frozenset(at), "These two are in the wrong order", laid=rest, shown=pair)
        names = quote(drawing.names[one]), quote(drawing.names[other])
        message = "Tile {} lies south or west of {}, so it must come first.".format(*names)
        raise Flaw("false", message, "", sketch) from None
