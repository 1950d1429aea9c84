"""Check facts about how the board looks: its size, its holes and the colours of given cells."""

from tilecheck.board.cells import Region, neighbours, spell
from tilecheck.board.tiles import Tile
from tilecheck.grading.language.statements import Look
from tilecheck.grading.language.terms import EVERY, THESE, Term
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import Flaw


def look(canvas: Canvas, said: Look, tiles: tuple[Tile, ...]) -> Region:
    """Check the fact, and return the cells that it is about."""
    cells = frozenset() if said.cells is None else _meant(canvas, said.cells)
    fault = _LOOKS[said.about](canvas, said, cells, tiles)
    if fault:
        raise Flaw(
            "false", fault, "", canvas.sketch("The board", rings=tuple(cells & canvas.region))
        )
    if cells:
        canvas.these = cells
    return cells


def _meant(canvas: Canvas, which: Term) -> Region:
    """ "Them" is the cells that were coloured last, or if none were, those spoken of last."""
    return canvas.cells(THESE if which.op == "painted" and not canvas.painted else which)


def _classes(canvas: Canvas) -> list[Region]:
    """The cells of each colour. Those of the board that were given no weight are alike too."""
    if not canvas.palette():
        canvas.coloured("black")  # which says that there is no colouring
    classes = canvas.palette().values()
    return [*classes, canvas.region.difference(*classes)]


def _compared(canvas: Canvas, cells: Region) -> list[int]:
    """Their colours. One cell alone is compared with those that were spoken of last."""
    classes, before = _classes(canvas), (canvas.these or frozenset()) - cells
    if blank := cells.difference(*classes):
        raise Flaw("unjustified", f"{spell(min(blank))} has not been given a colour.")
    colours = [n for n, some in enumerate(classes) for _ in cells & some]
    if len(cells) > 1:
        return colours
    others = [n for n, some in enumerate(classes) if before & some]
    if not cells or len(others) != 1:
        raise Flaw("not understood", "It is not clear which cells are compared.")
    return colours + others


def _size(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    right = said.size in (canvas.size, canvas.size[::-1])
    return "" if right else "The board has {} rows and {} columns.".format(*canvas.size)


def _one_of_each(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    return "" if {tile.count for tile in tiles} == {1} else "The question does not say that."


def _same(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    colours = _compared(canvas, cells)
    return "" if len(set(colours)) == 1 else "These cells are not all of one colour."


def _different(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    colours = _compared(canvas, cells)
    return "" if len(set(colours)) == len(colours) else "Two of these have the same colour."


def _alternate(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    pairs = [_touching(some & canvas.region) for some in _classes(canvas)]
    return next((f"{pair} are adjacent and have the same colour." for pair in pairs if pair), "")


def _touching(cells: Region) -> str:
    pairs = ((a, b) for a in sorted(cells) for b in neighbours(a) if b in cells)
    return next((f"{spell(a)} and {spell(b)}" for a, b in pairs), "")


def _within(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    outside = sorted(cells - _meant(canvas, said.other or EVERY))
    return f"{spell(outside[0])} is not one of those cells." if outside else ""


def _apart(canvas: Canvas, said: Look, cells: Region, tiles: tuple[Tile, ...]) -> str:
    if said.other is None:
        return (pair := _touching(cells)) and f"{pair} are adjacent."
    inside = sorted(cells & _meant(canvas, said.other))
    return f"{spell(inside[0])} is one of those cells." if inside else ""


_LOOKS = {
    "size": _size,
    "one of each": _one_of_each,
    "same colour": _same,
    "different colours": _different,
    "alternate": _alternate,
    "within": _within,
    "apart": _apart,
}
