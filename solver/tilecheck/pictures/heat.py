"""The chance of each possible domino, shown on the side that its two cells share."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from tilecheck.board.cells import Placement
from tilecheck.pictures.blocks import Block
from tilecheck.pictures.figure import HEATS, Area, Box, Figure, Item, Text, borders, figure_of
from tilecheck.pictures.scene import Scene, is_horizontal, middle
from tilecheck.pictures.terminal import Style

Chances = Mapping[Placement, Fraction]

_LONGEST_LABELLED = 20  # squares along a side
_PITCH = 6  # characters from one cell to the next


def percent(chance: Fraction) -> str:
    """Rounded, but 0 and 100 are kept for what never and what always occurs.

    >>> [percent(Fraction(n, 1000)) for n in (0, 1, 333, 999, 1000)]
    ['0', '<1', '33', '>99', '100']
    """
    rounded = round(100 * chance)
    return {0: "<1", 100: ">99"}.get(rounded, str(rounded)) if 0 < chance < 1 else str(rounded)


def figure(bare: Scene, chances: Chances) -> Figure:
    """Each domino is a diamond between the middles of its cells."""
    key = [(HEATS[step], f"{5 * step}%") for step in range(0, len(HEATS), 5)]
    where = (None, "A diamond stands for the domino on the two cells that it joins.")
    base = figure_of(replace(bare, legend=[where, *key]))
    labelled = max(len(bare.rows), len(bare.columns)) <= _LONGEST_LABELLED
    diamonds: dict[int, list[list[tuple[float, float]]]] = {}
    labels: list[Item] = []
    for domino, chance in chances.items():
        row, column = middle(domino)
        x, y, step = column - 0.5, row - 0.5, round((len(HEATS) - 1) * chance)
        corners = [(x - 0.5, y), (x, y - 0.5), (x + 0.5, y), (x, y + 0.5)]
        diamonds.setdefault(step, []).append(corners)
        if labelled:  # on a patch that hides the grid's line
            labels.append(Box(x - 0.24, y - 0.18, 0.48, 0.36, HEATS[step]))
            labels.append(Text(x, y, percent(chance), 0.27, "paper" if step > 11 else "ink"))
    most = 50  # diamonds in a path, since TeX is slow on long ones
    areas = [
        Area(paths[at : at + most], HEATS[step])
        for step, paths in sorted(diamonds.items())
        for at in range(0, len(paths), most)
    ]
    lines = [*[borders(bare, 2, "ink", 0.02)] * labelled, borders(bare, 1, "ink", 0.08)]
    return replace(base, items=[*base.items, *areas, *lines, *labels])


def width_of(bare: Scene) -> int:
    return len(str(bare.rows[-1])) + _PITCH * len(bare.columns)


def text(bare: Scene, chances: Chances, style: Style) -> Block:
    """Each cell is a mark, with the percentages between the marks."""
    margin = len(str(bare.rows[-1])) + 1
    grid = [[""] * (2 * len(bare.columns)) for _ in range(2 * len(bare.rows) - 1)]
    for row in bare.rows:
        for column in bare.columns:
            hole = "·" if style.unicode else "."
            grid[2 * row - 2][2 * column - 2] = "#" if (row, column) in bare.region else hole
    for domino, chance in chances.items():
        (row, column), across = domino[0], is_horizontal(domino)
        grid[2 * row - 1 - across][2 * column - 2 + across] = percent(chance)
    heading = " " * margin + "".join(f"{column:^3}".ljust(_PITCH) for column in bare.columns)
    lines = [style.paint(heading.rstrip(), "faint")]
    for y, texts in enumerate(grid):
        number = style.paint(("" if y % 2 else f"{y // 2 + 1} ").rjust(margin), "faint")
        lines.append((number + "".join(f"{each:^3}" for each in texts)).rstrip())
    return lines
