"""The obstacles that need no colouring: area, a cell with no tile, and a tile with no place."""

from math import gcd

from tilecheck.board.cells import Cell
from tilecheck.engines.bits import lowest
from tilecheck.engines.obstacles import Obstacle, one_step
from tilecheck.engines.refuting.puzzle import Puzzle
from tilecheck.kernel import Cases, Weights


def find_plain_obstacle(puzzle: Puzzle) -> Obstacle | None:
    free = [kind for kind, left in enumerate(puzzle.supply) if left is None]
    fitting = {form.kind for form in puzzle.fits}
    return (
        _wrong_area(puzzle, free)
        or _uncoverable(puzzle)
        or find_misfit(puzzle)
        or _wrong_area(puzzle, [kind for kind in free if kind in fitting])
    )


def _wrong_area(puzzle: Puzzle, free: list[int]) -> Obstacle | None:
    """What the counted tiles leave must be filled by the `free` kinds."""
    rest, unit = puzzle.free_area, gcd(*(puzzle.tiles[kind].size for kind in free))
    if rest == 0 or (rest > 0 and unit and rest % unit == 0):
        return None
    sign = -1 if rest > 0 and not unit else 1
    counted = [(k, -sign * puzzle.tiles[k].size) for k, left in enumerate(puzzle.supply) if left]
    modulus = unit if rest > 0 and unit else None
    step = Weights(((sign, puzzle.cells(puzzle.bare)),), modulus, tuple(counted))
    return Obstacle("area", one_step(step), kinds=tuple(free))


def _uncoverable(puzzle: Puzzle) -> Obstacle | None:
    left_out = puzzle.bare
    for form, firsts in puzzle.fits.items():
        for step in form.steps:
            left_out &= ~(firsts << step)
    return dead_end(puzzle, lowest(left_out)) if left_out else None


def dead_end(puzzle: Puzzle, square: int) -> Obstacle:
    cell = puzzle.cell(square)
    return Obstacle("uncoverable", one_step(Cases(cell)), cells=(cell,))


def find_misfit(puzzle: Puzzle) -> Obstacle | None:
    """A tile that must be used, and fits nowhere."""
    fitting = {form.kind for form in puzzle.fits}
    for kind, left in enumerate(puzzle.supply):
        if left and kind not in fitting:
            return Obstacle("misfit", one_step(Weights((), kinds=((kind, -1),))), kinds=(kind,))
    return None


def size_unit(puzzle: Puzzle) -> int:
    """The number that divides the size of each tile that can still be laid."""
    return gcd(*(len(form.steps) for form in puzzle.fits))


def odd_piece(puzzle: Puzzle, cells: tuple[Cell, ...]) -> Obstacle:
    """For a piece that is cut off, and whose area is not a multiple of `size_unit`."""
    kinds = tuple(sorted({form.kind for form in puzzle.fits}))
    return Obstacle(
        "area", one_step(Weights(((1, cells),), size_unit(puzzle))), cells=cells, kinds=kinds
    )
