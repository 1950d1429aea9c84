"""The board as the proof has coloured it so far, and which cells a phrase means."""

from collections.abc import Callable
from functools import lru_cache
from itertools import compress, product
from typing import Any

from tilecheck.board.cells import Cell, Region, neighbours, partners, spell
from tilecheck.board.grid import Board
from tilecheck.board.reading.names import chess_cell
from tilecheck.grading.language.terms import COLUMN, ROW, Term, congruent, number, rewrite, term
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.grading.proofs.measures import Measure
from tilecheck.grading.proofs.values import values

MAX_WORK = 20_000_000  # in one answer, counted in looks at a cell

# Words that may stand for either of two colours, and which of the two comes first to mind.
_TWO_TONE = {"black": 0, "dark": 0, "marked": 0, "grey": 0, "white": 1, "light": 1, "unmarked": 1}
_DARK, _LIGHT = {"black", "dark", "b", "marked"}, {"white", "light", "w"}
_INKED = {"#", "x", "*", "1"}  # likely to be the dark one
_NOTHING: Region = frozenset()


def is_whole(name: str) -> bool:
    return name.removeprefix("-").isdecimal()


@lru_cache(maxsize=8)
def squares(rows: int, columns: int) -> tuple[Cell, ...]:
    return tuple(product(range(1, rows + 1), range(1, columns + 1)))


@lru_cache(maxsize=128)
def classes_by(formula: Term, rows: int, columns: int) -> dict[Any, Region]:
    """The squares of the rectangle, by the formula's value there."""
    cells = squares(rows, columns)

    def leaf(part: Term) -> list[int]:
        if part not in (ROW, COLUMN):
            raise Flaw("not understood", "Only the row and the column may appear in this formula.")
        return [cell[part == COLUMN] for cell in cells]

    found: dict[Any, list[Cell]] = {}
    for cell, result in zip(cells, values(formula, len(cells), leaf), strict=True):
        found.setdefault(result, []).append(cell)
    return {result: frozenset(found[result]) for result in sorted(found)}


class Canvas:
    """Colours and weights reach over the holes too, since a proof may speak of those.

    `choose(n)` settles what the student left open, such as which corner of a chessboard is black.
    """

    def __init__(self, board: Board, choose: Choices) -> None:
        self.size = board.rows, board.columns
        self.region = board.cells
        self.full = classes_by(number(0), *self.size).get(0, _NOTHING)
        self.choose = choose
        self.colours: dict[str, Region] = {}
        self.weights: dict[int, Region] = {}
        self.marks: Region | None = None
        self.axes = {"r": ROW, "i": ROW, "c": COLUMN, "j": COLUMN}
        self.start = 1
        self.these: Region | None = None  # the cells that were spoken of last
        self.painted = _NOTHING  # those that were coloured or marked last
        self.counted: set[Region] = set()  # sets whose size has been given, as in "the 16 cells"
        self.block = 1, 1  # the size of the blocks that the board was last split into
        self.coats: dict[str, Region] = {}  # for each layer, the cells that are not "the rest"
        self._tones: dict[frozenset[Region], list[Region]] = {}  # two colours, the dark one first
        self._work = 0

    def spend(self, looks: int) -> None:
        self._work += looks
        if self._work > MAX_WORK:
            raise Beyond("The answer needs more checking than the limit allows.")

    def classes(self, formula: Term) -> dict[Any, Region]:
        def placed(part: Term) -> Term | None:
            self.spend(len(self.full))
            if part.op == "extent":
                return number(self.size[part.args[0] == COLUMN] + self.start - 1)
            if part.op == "variable" and part.args[0] not in self.axes:
                letter = part.args[0]
                raise Flaw("unjustified", f"Say what {letter} is, as in: the cell (i, j).")
            axis = self.axes[part.args[0]] if part.op == "variable" else part
            if axis in (ROW, COLUMN):
                return axis if self.start else term("-", axis, number(1))
            return None

        return classes_by(rewrite(formula, placed), *self.size)

    def cells(self, which: Term) -> Region:
        """The squares that are meant, holes included."""
        op, args = which
        if op in ("at", "chess", "corner"):
            return frozenset([self._named(which)])
        if op == "or":
            return _NOTHING.union(*map(self.cells, args))
        if op == "and":
            return self.full.intersection(*map(self.cells, args))
        if op == "around":
            return partners(self.full, self.cells(args[0]))
        if op == "among":
            return self.cells(args[0])
        if op == "set":
            return frozenset(args[0])
        if op == "colour":
            return self.coloured(args[0])
        if op == "stripes":
            return self._stripes(*args)
        if op in ("counted", "equally"):
            return self._checked(which)
        if op in _OUTLINES:
            self.spend(len(self.full))
            return _OUTLINES[op](self)
        return self.classes(which).get(True, _NOTHING)

    def cell(self, which: Term) -> Cell:
        found = self.cells(which)
        if len(found) != 1:
            raise Flaw("not understood", "It is not clear which one cell is meant.")
        (cell,) = self.these = found
        return cell

    def _named(self, which: Term) -> Cell:
        op, args = which
        rows, columns = self.size
        if op == "corner":
            return (1 if args[0] == "top" else rows, 1 if args[1] == "left" else columns)
        if op == "chess":
            cell = chess_cell(args[0][0], int(args[0][1:]), rows)
        else:
            cell = args[0][0] + 1 - self.start, args[0][1] + 1 - self.start
        if cell not in self.full:
            name = args[0] if op == "chess" else spell(args[0])
            raise Flaw(
                "false", f"{name} is off the board, which has {rows} rows and {columns} columns."
            )
        return cell

    def _stripes(self, axis: Term, stride: int) -> Region:
        """ "Every other row" may also mean the rows besides those that were spoken of last."""
        at = axis == COLUMN
        named = {cell[at] for cell in self.these or ()}
        if stride == 2 and 0 < len(named) < self.size[at] and self.choose(2, local=True):
            return frozenset(cell for cell in self.full if cell[at] not in named)
        first = self.start + self.choose(min(stride, self.size[at]))
        return self.cells(congruent(axis, first, stride))

    def _checked(self, which: Term) -> Region:
        found, claimed = self.cells(which.args[0]), which.args[1]
        if which.op == "equally" and not self.cells(claimed) <= found:
            raise Flaw("false", "Those are not the cells that are described.")
        if which.op == "counted" and claimed not in (len(found), len(found & self.region)):
            real = len(found & self.region) or len(found)
            sketch = self.sketch("The cells that are meant", rings=tuple(found & self.region))
            raise Flaw(
                "false", f"There are {real:,} such cells, not {claimed}.", "miscount", sketch
            )
        if which.op == "equally":
            return self.cells(claimed)
        if claimed == len(found & self.region):
            self.counted |= {found, found & self.region}
        return found

    def palette(self) -> dict[str, Region]:
        """The colours, with the cells that were given none as one more."""
        if not self.colours and self.weights:
            return {str(weight): cells for weight, cells in self.weights.items()}
        named = self.colours or ({} if self.marks is None else {"marked": self.marks})
        rest = self.full.difference(*named.values())
        if not named or rest.isdisjoint(self.region):
            return named
        name = "black" if "white" in named else "white" if self.colours else "unmarked"
        return {**named, name: rest} if name not in named else {**named, "uncoloured": rest}

    def coloured(self, name: str) -> Region:
        if name in ("marked", "unmarked") and self.marks is not None:
            return self.marks if name == "marked" else self.full - self.marks
        palette = self.palette()
        if not palette:
            raise Flaw("unjustified", "No cell has been coloured or marked yet. Say how first.")
        if name in palette:
            return palette[name]
        if name in ("even", "odd") and set(palette) == {"0", "1"}:
            return palette["1" if name == "odd" else "0"]
        if is_whole(name) and self.weights:
            return self.weights.get(int(name), _NOTHING)
        short = [k for k in palette if k[0] == name[0] and min(len(k), len(name)) == 1]
        if len(short) == 1 and name.isalpha():
            return palette[short[0]]
        if name == "unmarked" and 0 < len(self.colours) < len(palette):
            return self.full.difference(*self.colours.values())
        if name in _TWO_TONE and len(palette) == 2:
            return self._by_tone(palette)[_TWO_TONE[name]]
        raise Flaw("unjustified", f"No cell has been given the colour {name}.")

    def _by_tone(self, palette: dict[str, Region]) -> list[Region]:
        """Unless a name says which is the dark one, that is chosen, once for each colouring."""
        names = sorted(palette, key=lambda k: (k not in _DARK, k in _LIGHT, k not in _INKED))
        pair = [palette[name] for name in names]
        if (_DARK | _LIGHT).intersection(names):
            return pair
        if (key := frozenset(pair)) not in self._tones:
            self._tones[key] = pair[::-1] if self.choose(2) else pair
        return self._tones[key]

    def weight(self) -> Measure | None:
        """Colours that are numbers serve as weights too."""
        if self.weights:
            return Measure(tuple(sorted(self.weights.items())), "")
        if self.colours and all(map(is_whole, self.colours)):
            return Measure(tuple(sorted((int(n), cells) for n, cells in self.colours.items())), "")
        return None

    def sketch(self, caption: str, **marks: Any) -> Sketch:
        colours = {c: name for name, cells in self.palette().items() for c in cells & self.region}
        if self.marks is not None:
            colours |= dict.fromkeys(self.marks & self.region, "marked")
        colours = {cell: name for cell, name in colours.items() if name != "unmarked"}
        weights = {c: weight for weight, cells in self.weights.items() for c in cells & self.region}
        return Sketch(
            self.region, caption, colours if self.colours or not weights else {}, weights, **marks
        )


def _corners(canvas: Canvas) -> Region:
    return frozenset(product((1, canvas.size[0]), (1, canvas.size[1])))


def _opposite(canvas: Canvas) -> Region:
    rising = frozenset([(canvas.size[0], 1), (1, canvas.size[1])])
    return rising if rising.isdisjoint(canvas.region) else frozenset([(1, 1), canvas.size])


def _centre(canvas: Canvas) -> Region:
    rows, columns = ({(side + 1) // 2, side // 2 + 1} for side in canvas.size)
    return frozenset(product(rows, columns))


def _border(canvas: Canvas) -> Region:
    inner = (canvas.full.issuperset(neighbours(cell)) for cell in squares(*canvas.size))
    return canvas.full.difference(compress(squares(*canvas.size), inner))


def _these(canvas: Canvas) -> Region:
    if canvas.these is None:
        raise Flaw("not understood", "It is not clear which cells are meant.")
    return canvas.these


_OUTLINES: dict[str, Callable[[Canvas], Region]] = {
    "every": lambda canvas: canvas.full,
    "removed": lambda canvas: canvas.full - canvas.region,
    "kept": lambda canvas: canvas.region,
    "painted": lambda canvas: canvas.painted,
    "rest": lambda canvas: canvas.full - _these(canvas),
    "these": _these,
    "corners": _corners,
    "opposite": _opposite,
    "centre": _centre,
    "border": _border,
}
