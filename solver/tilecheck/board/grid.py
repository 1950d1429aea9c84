"""A board: a region in the rectangle it was drawn in, stored a byte to a square."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, repeat

from tilecheck.board.cells import Cell, Region, spell
from tilecheck.errors import TooLarge, Unreadable, plural, quote

MAX_CELLS = 2048 * 2048
MAX_SQUARES = 4 * MAX_CELLS  # in the rectangle around the board, holes included


class Board:
    """A set of cells, each `(row, column)` counted from 1 at the top left.

    >>> board = Board([(1, 1), (1, 2), (2, 2)])
    >>> board.rows, board.columns, board.area
    (2, 2, 3)
    >>> print(board)
    ##
    .#

    `notes` lists what the reader assumed about the text that the board came from.
    """

    def __init__(self, cells: Iterable[Cell]) -> None:
        listed = [checked_cell(cell, "Board") for cell in cells]
        self._rows = max((row for row, _ in listed), default=0)
        self._columns = max((column for _, column in listed), default=0)
        check_size("Board", self._rows, self._columns, len(set(listed)))
        self._mask = bytes(mask_of(listed, self._rows, self._columns))
        self._notes: tuple[str, ...] = ()

    @property
    def rows(self) -> int:
        return self._rows

    @property
    def columns(self) -> int:
        return self._columns

    @property
    def notes(self) -> tuple[str, ...]:
        return self._notes

    @cached_property
    def area(self) -> int:
        """The number of cells."""
        return self._mask.count(1)

    @cached_property
    def cells(self) -> Region:
        # A loop in Python, since one in C would hold off the time limit and Ctrl-C for seconds.
        return frozenset(cell for cell in in_reading_order(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (
            (self._rows, self._columns, self._mask) == (other._rows, other._columns, other._mask)
        )

    def __hash__(self) -> int:
        return hash((self._rows, self._columns, self._mask))

    def __repr__(self) -> str:
        return f"<Board {self._rows}x{self._columns}, {plural(self.area, 'cell')}>"

    def __str__(self) -> str:
        marks = bytes.maketrans(b"\0\1", b".#")
        return b"\n".join(mask_rows(self)).translate(marks).decode()

    def _repr_html_(self) -> str | None:
        return None if _display is None else _display(self)


_display: Callable[[Board], str | None] | None = None


def display_with(as_html: Callable[[Board], str | None]) -> None:
    """This layer cannot draw, so a higher one says how a board looks in a notebook."""
    global _display
    _display = as_html


def checked_cell(cell: object, place: str) -> Cell:
    if isinstance(cell, tuple | list) and len(cell) == 2:
        row, column = cell
        if type(row) is int and type(column) is int and row >= 1 and column >= 1:
            return row, column
    raise Unreadable(
        place,
        f"{quote(repr(cell))} is not a cell",
        "give (row, column) pairs of integers counted from 1",
    )


def check_size(place: str, rows: int, columns: int, area: int) -> None:
    """Refuse a board past the limits, before anything of its size is built."""
    if area > MAX_CELLS:
        raise TooLarge(
            place,
            f"the board has {area:,} cells, and the limit is {MAX_CELLS:,} (2048x2048)",
            "use a smaller board",
        )
    if max(rows, 1) * max(columns, 1) > MAX_SQUARES:
        raise TooLarge(
            place,
            f"the board spans {rows:,} x {columns:,} squares, and the limit is {MAX_SQUARES:,}",
            "move the cells closer to each other and to (1,1)",
        )


def mask_of(cells: Iterable[Cell], rows: int, columns: int) -> bytearray:
    """One byte for each square, row after row: 1 for a cell and 0 for a hole."""
    mask = bytearray(rows * columns)
    for row, column in cells:
        mask[(row - 1) * columns + column - 1] = 1
    return mask


def from_mask(rows: int, columns: int, mask: bytes | bytearray, notes: Sequence[str] = ()) -> Board:
    board = Board(())
    board._rows, board._columns, board._mask = rows, columns, bytes(mask)
    board._notes = tuple(notes)
    return board


def with_notes(board: Board, notes: Sequence[str]) -> Board:
    return from_mask(board.rows, board.columns, board._mask, notes)


def without(board: Board, cells: Iterable[Cell], place: str) -> Board:
    """Cut cells out, keeping the rectangle and so the names of the others."""
    mask = bytearray(board._mask)
    for row, column in cells:
        index = (row - 1) * board.columns + column - 1
        if not (1 <= row <= board.rows and 1 <= column <= board.columns):
            cause = f"lies outside the {board.rows}x{board.columns} board"
        elif not mask[index]:
            cause = "is named twice" if board._mask[index] else "is already a hole"
        else:
            mask[index] = 0
            continue
        raise Unreadable(
            place,
            f"{spell((row, column))} {cause}",
            "name each cell once, as (row,column) from (1,1) at the top left, "
            "or by its chess name from a1 at the bottom left",
        )
    return from_mask(board.rows, board.columns, mask, board.notes)


def mask_rows(board: Board) -> Iterator[bytes]:
    width = board.columns
    return (board._mask[row * width : (row + 1) * width] for row in range(board.rows))


def in_reading_order(board: Board) -> Iterator[Cell]:
    columns = list(range(1, board.columns + 1))  # shared, so a million cells share 1,000 ints
    for row, line in enumerate(mask_rows(board), 1):
        yield from zip(repeat(row), compress(columns, line))


def padded(board: Board) -> tuple[bytes, int]:
    """The mask inside a border of holes, and the width of one of its rows.

    Cell (row, column) has index `row * width + column`, so its neighbours are at -1, +1,
    -width and +width, with no bounds to test. The width is odd, so a cell is black exactly when
    its index is even.
    """
    width = (board.columns + 2) | 1
    gap = bytes(width - board.columns)
    inside = bytes(width + 1) + gap.join(mask_rows(board))
    return inside.ljust((board.rows + 2) * width, b"\0"), width


def rectangle(rows: int, columns: int) -> Board:
    return from_mask(rows, columns, b"\1" * (rows * columns))


def rectangle_sides(board: Board) -> tuple[int, int] | None:
    """The rows and the columns, if the cells fill a rectangle. Holes may surround it."""
    lines = [line for line in mask_rows(board) if 1 in line]
    if not lines or lines.count(lines[0]) < len(lines) or 0 in lines[0].strip(b"\0"):
        return None
    top, bottom = (find(1) // board.columns for find in (board._mask.find, board._mask.rfind))
    return (len(lines), lines[0].count(1)) if bottom - top < len(lines) else None


def count_colours(board: Board) -> tuple[int, int]:
    """The numbers of black and of white cells."""
    mask, _ = padded(board)
    return mask[::2].count(1), mask[1::2].count(1)
