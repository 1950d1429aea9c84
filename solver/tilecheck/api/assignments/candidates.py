"""The boards that a question might vary over, in a fixed order that starts with the teacher's.

Students' boards depend on these lists, so they may not change. Each board is made on demand.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product
from math import comb

from tilecheck.board.cells import Cell, Region, neighbours
from tilecheck.board.grid import Board, from_mask, without
from tilecheck.board.reading.shorthand import read_shorthand
from tilecheck.board.symmetry import symmetries
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.errors import Unreadable
from tilecheck.grading.assignments.pools import draws
from tilecheck.grading.assignments.reading import Setting

MOST, LEAST = 2048, 16  # places for the holes
_WORK = 800_000  # squares times the cost of solving one, over all the candidates
_MOST_CELLS = 40_000  # not questions.MAX_CELLS, which may be raised
_STRIP = 3  # a shorter side of up to this length is kept

Candidates = tuple[int, Callable[[int], Board]]  # how many, and how to make one


def removed_cells(setting: Setting) -> tuple[Board, Region]:
    """The whole board and its holes: those of `remove`, or else all those in the picture."""
    board = setting.listed[0].board
    whole = setting.uncut if setting.uncut != board else _rectangle(board.rows, board.columns)
    return whole, whole.cells - board.cells


def check_can_vary(setting: Setting) -> None:
    board, place = setting.listed[0].board, setting.places["vary"]
    if setting.vary == "holes" and board.area == board.rows * board.columns:
        mend = 'cut cells out with remove, or write vary = "size" or vary = "none"'
        raise Unreadable(place, f"question {setting.listed[0].id} has no holes to move", mend)


def moved_holes(setting: Setting) -> Candidates:
    """Every choice of holes if there are few, and else a sample."""
    whole, holes = removed_cells(setting)
    tiles, cells = setting.listed[0].tiles, sorted(whole.cells)
    ways = 1 if tiles == DOMINOES else 2 * sum(len(tile.shapes) for tile in tiles)
    most = max(LEAST, min(MOST, _WORK // (whole.rows * whole.columns * ways)))
    if comb(len(cells), min(len(holes), len(cells) - len(holes), 20)) <= most:
        others: Iterator[Region] = map(frozenset, combinations(cells, len(holes)))
    else:
        others = islice(_sample(cells, holes, tiles), most)
    chosen = list(dict.fromkeys([holes, *others]))
    return len(chosen), lambda index: without(whole, chosen[index], "vary")


def _sample(cells: list[Cell], holes: Region, tiles: Sequence[Tile]) -> Iterator[Region]:
    """The turns and flips of the holes. Then, turn about, one of them moved, and all of them.

    Small moves are there for an obstacle that is rare among all the choices.
    """
    moves = symmetries(cells, tiles)
    images = sorted({tuple(sorted(move[hole] for hole in holes)) for move in moves})
    yield from map(frozenset, images)
    numbers = draws("holes")
    while True:
        near = list(images[next(numbers) % len(images)])
        del near[next(numbers) % len(near)]
        for kept in (set(near), set()):
            while len(kept) < len(holes):
                kept.add(cells[next(numbers) % len(cells)])
            yield frozenset(kept)


def resized(setting: Setting) -> Candidates:
    """Aztec diamonds of other orders, or the same holes in rectangles of other sizes."""
    board = setting.listed[0].board
    order = board.rows // 2
    if order > 1 and board == _diamond(order):
        orders = [n for n in _lengths(order, 6) if 2 * n * (n + 1) <= _MOST_CELLS]
        return len(orders), lambda index: _diamond(orders[index])
    groups = _groups(_rectangle(board.rows, board.columns).cells - board.cells)
    shortest, longest = sorted((board.rows, board.columns))
    is_strip = shortest <= _STRIP < longest
    rows, columns = (
        [side] if is_strip and side == shortest else _lengths(side, 12)
        for side in (board.rows, board.columns)
    )
    missing = sum(map(len, groups))
    sizes = [size for size in product(rows, columns) if size[0] * size[1] - missing <= _MOST_CELLS]

    def make(index: int) -> Board:
        holes = _anchored(groups, (board.rows, board.columns), sizes[index])
        whole = _rectangle(*sizes[index])
        if holes <= whole.cells and len(holes) == missing and len(_groups(holes)) == len(groups):
            return without(whole, holes, "vary")
        return Board(())  # the holes collide, and a board with no pieces is of another kind

    return len(sizes), make


def _lengths(side: int, most_added: int) -> list[int]:
    """From a third less to twice as much, starting with the side itself.

    >>> _lengths(6, 12)
    [6, 4, 5, 7, 8, 9, 10, 11, 12]
    """
    others = range(side - min(side // 3, 4), side + min(max(side, 4), most_added) + 1)
    return list(dict.fromkeys([side, *others]))


def _anchored(groups: list[list[Cell]], old: tuple[int, int], new: tuple[int, int]) -> Region:
    """Each group of holes keeps its distance from the nearer edge, or stays in the middle."""
    holes: set[Cell] = set()
    for group in groups:
        shift = []
        for places, before, after in zip(zip(*group, strict=True), old, new, strict=True):
            lean = min(places) + max(places) - before - 1
            shift.append(0 if lean < 0 else after - before if lean else (after - before) // 2)
        holes.update((row + shift[0], column + shift[1]) for row, column in group)
    return frozenset(holes)


def _groups(holes: Region) -> list[list[Cell]]:
    groups, left = [], set(holes)
    while left:
        groups.append(group := [left.pop()])
        for hole in group:  # the list grows as it is walked
            group += (near := left.intersection(neighbours(hole)))
            left -= near
    return groups


def _rectangle(rows: int, columns: int) -> Board:
    return from_mask(rows, columns, b"\1" * (rows * columns))


def _diamond(order: int) -> Board:
    return read_shorthand(f"aztec:{order}", "vary") or Board(())
