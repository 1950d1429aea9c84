"""A position and a list of tiles, for any region and any kinds of tile.

Cells and kinds are numbered together from 0, as *items*. A tile *takes* its cells and its kind.
A cell has 1 left if it is bare and 0 if not, and a counted kind has its number left. Those items
are *exact*: a tiling takes just what is left of each. An unlimited kind is not exact.
"""

import z3

from proofs.logic import Sum, Term, unknown_numbers, unknown_truths

ITEMS, TILES = z3.Ints("items tiles")  # how many there are
EXACT, LEFT = unknown_truths("exact"), unknown_numbers("left")
TAKES = unknown_truths("takes", 2)  # of a tile and an item
WEIGHT = unknown_numbers("weight")

USED = Sum(lambda t, x: z3.If(TAKES(t, x), 1, 0), 1)  # how many of the first tiles take item x
TILE_WEIGHT = Sum(lambda x, t: z3.If(TAKES(t, x), WEIGHT(x), 0), 1)  # over the first items
TOTAL = Sum(lambda x: z3.If(EXACT(x), WEIGHT(x) * LEFT(x), 0))


def is_tiling_at(x: Term) -> Term:
    """The tiles are a tiling if this holds at every item."""
    return z3.Implies(EXACT(x), USED(TILES, x) == LEFT(x))


def is_legal_at(t: Term, x: Term, left: Term) -> Term:
    """Tile t is legal if this holds at every item, where `left` is what is left of x."""
    return z3.Implies(z3.And(EXACT(x), TAKES(t, x)), left >= 1)


def left_after(t: Term, x: Term, left: Term) -> Term:
    """What is left of x once tile t is laid. A cell that is covered twice has 0 left, not -1."""
    return z3.If(z3.And(TAKES(t, x), left >= 1), left - 1, left)
