"""Look for a proof by cases that is short enough to read."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from tilecheck.engines.bits import squares
from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.engines.covering.sweep import Laid
from tilecheck.engines.refuting import case_tree
from tilecheck.engines.refuting.arguments import find_any_weights
from tilecheck.engines.refuting.case_tree import Proof, Search
from tilecheck.engines.refuting.puzzle import Puzzle

_STARTS = 60  # cells from which a tree is tried
_MOST_STEPS = 60
_WITH_WEIGHTS = 1_500_000  # units of effort


def find_short_tree(puzzle: Puzzle, effort: Effort) -> Proof | list[Laid] | None:
    """A chain of forced tiles, or else the smallest tree from one of the tightest cells."""
    with suppress(Exhausted):
        return Search(puzzle, effort, widest=1).run()
    best, most = None, _MOST_STEPS
    for first in islice(_tightest(puzzle), _STARTS):
        with suppress(Exhausted):
            allowance = Effort(2 * most * case_tree.step_cost(puzzle), effort)
            found = Search(puzzle, allowance, first=first).run()
            if isinstance(found, Proof) and found.steps < most:
                best, most = found, found.steps
    if best is not None and most > case_tree.WORTH_WEIGHTS:
        with suppress(Exhausted):
            allowance = Effort(_WITH_WEIGHTS, effort.clock)
            found = Search(puzzle, allowance, weigher=find_any_weights).run()
            if isinstance(found, Proof) and found.steps < most:
                best = found
    return best


def _tightest(puzzle: Puzzle) -> Iterator[int]:
    planes, left = case_tree.ways_to_cover(puzzle), puzzle.bare
    while left:
        tight = case_tree.fewest(planes, left)
        left ^= tight
        yield from squares(tight)
