"""Place single tiles, where they go may depend on the letters."""

from collections.abc import Sequence

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.drawings import tiling_of
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.ways import kind_of
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import Place, cells_at, has
from tilecheck.kernel.for_all.terms import FALSE, TRUE, all_of, some_of

MAX_PLACED = 40  # tiles in one line of reasoning


def place_all(thread: Thread, it: said.Place) -> None:
    """With no cells given, it is the tile at the centre that misses the top-left quarter."""
    row, column = thread.layout.family.rows // 2, thread.layout.family.columns // 2
    centre = [(row, column + 1), (row + 1, column), (row + 1, column + 1)]
    for cells in [list(map(thread.pair, tile)) for tile in it.tiles] or [centre]:
        _place(thread, cells)
    thread.work.methods.add("parts")


def _place(thread: Thread, cells: Sequence[Place]) -> None:
    layout, tiles, under = thread.layout, thread.work.question.tiles, cells_at(cells)
    if len(layout.laid) == MAX_PLACED:
        raise Beyond(f"More than the limit of {MAX_PLACED} tiles are placed one by one.")
    if (example := thread.first(TRUE)) is None:
        return
    free = some_of(layout.region(n) for n in layout.untiled() if not layout.is_in_a_block(n))
    if can_be(thread.facts & (taken := some_of(~has(free, cell) for cell in cells))):
        words = "this tile lies on a cell that is missing, covered or off the board."
        raise thread.flaw(taken, words, "bad-split", crosses=under & ~free, rings=under)
    top, left = cells[0]
    shape = tuple((example.number(r - top), example.number(c - left)) for r, c in cells)
    steps = zip(cells, shape, strict=True)
    rigid = all_of((r - top).equals(y) & (c - left).equals(x) for (r, c), (y, x) in steps)
    rigid = FALSE if kind_of(shape, tiles) is None else rigid
    if not implies(thread.facts, rigid):
        words = "these cells are not the shape of a tile."
        raise thread.flaw(~rigid, words, "bad-drawing", crosses=under)
    fixed = rules.Fixed(frozenset(shape), tiling_of([shape], tiles))
    layout.laid.append((tuple(cells), rules.Moved(False, 1, 1, (top, left), fixed)))
