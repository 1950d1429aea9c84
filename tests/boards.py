"""Random boards for the tests."""

import random

from hypothesis import strategies as st

from oracle import rectangle, ways_to_lie


def balanced_holes(rows, columns, pairs, seed):
    """A rectangle without `pairs` cells of each colour."""
    cells, chooser = rectangle(rows, columns), random.Random(seed)
    colours = [sorted(cell for cell in cells if sum(cell) % 2 == parity) for parity in (0, 1)]
    pairs = min(pairs, *map(len, colours))
    return cells - {cell for colour in colours for cell in chooser.sample(colour, pairs)}


@st.composite
def boards_with_holes(draw, largest=10):
    """Balanced where the rectangle is, since other boards are too easy to refute."""
    rows, columns = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    pairs = draw(st.integers(0, rows * columns // 6))
    return balanced_holes(rows, columns, pairs, draw(st.integers(0, 2**32)))


PICTURES = ["#", "##", "#/#", "###", "##/#.", "##/##", "###/.#.", "###/#..", ".##/##.", "####"]


@st.composite
def puzzles(draw, largest=5):
    """Cells, the text for --tiles, and the kinds as the oracle takes them.

    The area is made to suit the tiles, since other boards are too easy to refute.
    """
    chooser = random.Random(draw(st.integers(0, 2**32)))
    rows, columns = draw(st.integers(2, largest)), draw(st.integers(2, largest + 1))
    kinds, entries, area, free = {}, [], 0, []
    for picture in chooser.sample(PICTURES, draw(st.integers(1, 3))):
        moves = chooser.choice(["", "", "", "rotate", "fixed"])
        count = chooser.choice([None, None, 0, 1, 2, 3] if picture != "#" else [1, 2])
        shapes = ways_to_lie(picture, moves)
        if shapes not in kinds:
            kinds[shapes] = count
            entries.append(":".join(str(p) for p in (picture, count, moves) if p not in (None, "")))
            area += (count or 0) * len(shapes[0])
            free += [len(shapes[0])] * (count is None)
    while free and area + max(free) <= rows * columns:
        area += chooser.choice(free)
    ragged = sorted(rectangle(rows, columns), key=lambda c: c[0] + c[1] + 6 * chooser.random())
    return frozenset(ragged[:area]), ",".join(entries), sorted(kinds.items())


def symmetric_board(chooser, largest=6):
    """A rectangle without a few cells and their images under one or two random symmetries."""
    rows = chooser.randint(1, largest)
    columns = rows if chooser.random() < 0.5 else chooser.randint(1, largest)
    moves = [
        lambda r, c: (rows + 1 - r, c),
        lambda r, c: (r, columns + 1 - c),
        lambda r, c: (rows + 1 - r, columns + 1 - c),
    ]
    if rows == columns:
        moves += [lambda r, c: (c, r), lambda r, c: (c, rows + 1 - r)] * 2
    chosen, cells = chooser.sample(moves, chooser.choice([1, 1, 2])), rectangle(rows, columns)
    holes = set(chooser.sample(sorted(cells), min(len(cells), chooser.randint(1, 3))))
    for _ in range(4):
        holes |= {move(*hole) for move in chosen for hole in holes}
    return cells - holes
