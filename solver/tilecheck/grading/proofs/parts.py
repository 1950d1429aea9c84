"""Cut a region into the parts that a sentence describes. Nothing is searched for."""

from collections.abc import Sequence
from itertools import product

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.grading.language.statements import Piece, Size
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import Flaw

_HALVES = {"across": (1, 2), "down": (2, 1), "quarters": (2, 2)}
_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_ORDINALS = ("first", "second", "third")


def box_of(cells: Region) -> tuple[Cell, Size]:
    """The top left corner and the size of the rectangle round the cells."""
    rows, columns = zip(*cells, strict=True)
    return (min(rows), min(columns)), (max(rows) - min(rows) + 1, max(columns) - min(columns) + 1)


def block(corner: Cell, size: Size) -> Region:
    rows, columns = (range(at, at + n) for at, n in zip(corner, size, strict=True))
    return frozenset(product(rows, columns))


def has_size(cells: Region, size: Size) -> bool:
    """Either way round."""
    return box_of(cells)[1] in (size, size[::-1])


def lines_of(cells: Region, each: str) -> list[Region]:
    lines: dict[int, list[Cell]] = {}
    for cell in cells:
        lines.setdefault(cell[each == "column"], []).append(cell)
    return [frozenset(lines[n]) for n in sorted(lines)]


def _edge(cells: Region, side: str) -> int:
    best = min if side in ("top", "left") else max
    return best(cell[side in ("left", "right")] for cell in cells)


def belies(part: Region, side: str, whole: Region) -> bool:
    """A part that reaches the bottom of the whole is not its top part, and so on."""
    return side in _OPPOSITE and _edge(part, _OPPOSITE[side]) == _edge(whole, _OPPOSITE[side])


def at_side(parts: list[Region], side: str, board: Region) -> list[Region]:
    """Those that a word such as "top" or "second" sets apart from the others, or on the board."""
    if side in _ORDINALS:
        return parts[_ORDINALS.index(side) :][:1]
    if side == "rest":
        return parts[-1:]
    edges = [_edge(part, side) for part in parts]
    whole = frozenset().union(*parts) if len(set(edges)) > 1 else board
    near, far = _edge(whole, side), _edge(whole, _OPPOSITE[side])
    found = [part for part, edge in zip(parts, edges, strict=True) if edge == near]
    if len(found) == 1 < len(parts):
        return found
    return [part for part in found if _edge(part, _OPPOSITE[side]) != far]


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
    left, found = set(whole), [list[Region]() for _ in pieces]
    canvas.spend(len(whole) * len(pieces))

    def take(index: int, part: Region) -> None:
        if not part <= left:
            cell = min(part - left)
            fault = "is in two of the parts" if cell in whole else "is not there to be part of one"
            laid = tuple(tuple(sorted(each)) for some in found for each in some)
            sketch = Sketch(
                canvas.region, "The parts so far", laid=laid, rings=tuple(part & canvas.region)
            )
            mistake = "overlapping-cases" if cell in whole else ""
            raise Flaw("false", f"The parts do not fit: {spell(cell)} {fault}.", mistake, sketch)
        left.difference_update(part)
        found[index].append(part)

    for index, piece in sorted(enumerate(pieces), key=lambda each: _turn(each[1])):
        size = piece.size and (piece.size[::-1] if turned else piece.size)
        if piece.cells is not None:
            part = canvas.cells(piece.cells) & whole
            if not part or (size and not has_size(part, size)):
                raise Flaw("false", "Those rows and columns do not make such a part.")
            take(index, part)
        elif not left:
            raise Flaw("false", "No cells are left for one of the parts.")
        elif piece.side in _HALVES:
            for part in _halves(whole, *_HALVES[piece.side]):
                take(index, part)
        elif piece.each:
            for part in _bands(frozenset(left), piece.each, piece.step):
                take(index, part)
        elif size is None:
            take(index, frozenset(left))
        elif size[0] * size[1] > len(canvas.full):
            raise Flaw("false", "That part is larger than the board.")
        else:
            far = piece.side in ("bottom", "right")
            for row, column in sorted(left, reverse=far):
                if (row, column) in left and len(found[index]) != piece.count:
                    corner = (row - size[0] + 1, column - size[1] + 1) if far else (row, column)
                    take(index, _block_in(canvas, corner, size, whole))
        if size and any(part != whole and belies(part, piece.side, whole) for part in found[index]):
            raise Flaw("false", f"Such a part does not lie at the {piece.side}.")
        if piece.count not in (None, real := len(found[index])):
            raise Flaw("false", f"That makes {real} such parts, not {piece.count}.", "miscount")
    if left:
        sketch = Sketch(canvas.region, "These cells are in no part", crosses=tuple(left))
        raise Flaw("false", f"The parts leave out {spell(min(left))}.", "", sketch)
    return [part for some in found for part in some]


def _halves(whole: Region, down: int, across: int) -> list[Region]:
    (top, left), (height, width) = box_of(whole)
    if height % down or width % across:
        raise Flaw("false", "An odd number of rows or columns cannot be halved.")
    height, width = height // down, width // across
    corners = product(range(down), range(across))
    blocks = [block((top + r * height, left + c * width), (height, width)) for r, c in corners]
    return [whole & each for each in blocks if whole & each]


def _bands(cells: Region, each: str, step: int) -> list[Region]:
    lines = lines_of(cells, each)
    bands = [frozenset().union(*lines[at : at + step]) for at in range(0, len(lines), step)]
    if any(box_of(band)[1][each == "column"] != step for band in bands):
        raise Flaw("false", f"The {each}s do not fall into groups of {step}.")
    return bands


def _turn(piece: Piece) -> int:
    """Parts with a place go first, and those that take whatever is left go last."""
    if piece.cells is not None:
        return 0
    return 3 if piece.size is None else 1 if piece.side else 2


def _block_in(canvas: Canvas, corner: Cell, size: Size, whole: Region) -> Region:
    """A block may have the board's holes in it."""
    part = block(corner, size)
    return part - (canvas.full - canvas.region) if not part <= whole else part
