"""Random boards for the tests."""

import random

from hypothesis import strategies as st

from oracle import rectangle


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
