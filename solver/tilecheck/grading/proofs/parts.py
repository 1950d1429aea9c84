"""Cut a region into the parts that a sentence describes. Nothing is searched for."""

from collections.abc import Sequence
from itertools import product

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.grading.language.statements import Piece, Size
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import Flaw

_HALVES = {"across": (1, 2), "down": (2, 1), "quarters": (2, 2)}


def box_of(cells: Region) -> tuple[Cell, Size]:
    """The top left corner and the size of the rectangle round the cells."""
    rows, columns = zip(*cells, strict=True)
    return (min(rows), min(columns)), (max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)


def block(corner: Cell, size: Size) -> Region:
    rows, columns = (range(at, at + n) for at, n in zip(corner, size, strict=True))
    return frozenset(product(rows, columns))


def lines_of(cells: Region, each: str, step: int = 1) -> list[Region]:
    axis = each == "column"
    first = min(cell[axis] for cell in cells)
    lines: dict[int, list[Cell]] = {}
    for cell in cells:
        lines.setdefault((cell[axis] - first) // step, []).append(cell)
    return [frozenset(lines[n]) for n in sorted(lines)]


def cut(canvas: Canvas, whole: Region, pieces: Sequence[Piece]) -> list[Region]:
    """Blocks with no place of their own go down in reading order, all as written or all turned."""
    try:
        return _cut(canvas, whole, pieces, turned=False)
    except Flaw as flaw:
        try:
            return _cut(canvas, whole, pieces, turned=True)
        except Flaw:
            raise flaw from None


def _cut(canvas: Canvas, whole: Region, pieces: Sequence[Piece], turned: bool) -> list[Region]:
    left, found = set(whole), dict[int, list[Region]]()
    canvas.spend(len(whole) * len(pieces))

    def take(index: int, part: Region) -> None:
        if not part <= left:
            cell = min(part - left)
            fault = "is in two of the parts" if cell in whole else "is not there to be part of one"
            laid = tuple(tuple(sorted(each)) for some in found.values() for each in some)
            sketch = Sketch(
                canvas.region, "The parts so far", laid=laid, rings=tuple(part & canvas.region)
            )
            mistake = "overlapping-cases" if cell in whole else ""
            raise Flaw("false", f"The parts do not fit: {spell(cell)} {fault}.", mistake, sketch)
        left.difference_update(part)
        found.setdefault(index, []).append(part)

    for index, piece in sorted(enumerate(pieces), key=lambda each: _turn(each[1])):
        size = piece.size and (piece.size[::-1] if turned else piece.size)
        if piece.side in _HALVES:
            height, width = box_of(whole)[1]
            size = height // _HALVES[piece.side][0] or 1, width // _HALVES[piece.side][1] or 1
        if piece.cells is not None:
            part = canvas.cells(piece.cells) & whole
            if not part or (size and sorted(box_of(part)[1]) != sorted(size)):
                raise Flaw("false", "Those rows and columns do not make such a part.")
            take(index, part)
        elif not left:
            raise Flaw("false", "No cells are left for one of the parts.")
        elif piece.each:
            for part in lines_of(frozenset(left), piece.each, piece.step):
                take(index, part)
        elif size is None:
            take(index, frozenset(left))
        elif size[0] * size[1] > len(canvas.full):
            raise Flaw("false", "That part is larger than the board.")
        else:
            far = piece.side in ("bottom", "right")
            for row, column in sorted(left, reverse=far):
                if (row, column) in left and len(found.get(index, ())) != piece.count:
                    corner = (row - size[0] + 1, column - size[1] + 1) if far else (row, column)
                    take(index, _block_in(canvas, corner, size, whole))
        if piece.count not in (None, len(found.get(index, ()))):
            real = len(found.get(index, ()))
            raise Flaw("false", f"That makes {real} such parts, not {piece.count}.", "miscount")
    if left:
        sketch = Sketch(canvas.region, "These cells are in no part", crosses=tuple(left))
        raise Flaw("false", f"The parts leave out {spell(min(left))}.", "", sketch)
    return [part for index in sorted(found) for part in found[index]]


def _turn(piece: Piece) -> int:
    """Parts with a place go first, and those that take whatever is left go last."""
    if piece.cells is not None:
        return 0
    return 3 if piece.size is None else 1 if piece.side else 2


def _block_in(canvas: Canvas, corner: Cell, size: Size, whole: Region) -> Region:
    """A block may have the board's holes in it."""
    part = block(corner, size)
    return part - (canvas.full - canvas.region) if not part <= whole else part
