"""The rules `weights` and `packing` are sound. Both add up one table by rows and by columns."""

import z3

from proofs.items import (
    EXACT,
    ITEMS,
    LEFT,
    TAKES,
    TILE_WEIGHT,
    TILES,
    TOTAL,
    USED,
    WEIGHT,
    is_tiling_at,
)
from proofs.logic import Goal, Induction, Sum, Term, Theorem
from spec.certificates import is_good

SIZES = z3.And(ITEMS >= 0, TILES >= 0)
LOAD = Sum(lambda t, x: TILE_WEIGHT(x, t), 1)  # what the first tiles weigh, on the first x items

NO_ITEMS = Induction(
    "on no items, the tiles weigh 0",
    claim=lambda t: LOAD(t, 0) == 0,
    facts=lambda t: z3.And(LOAD.defined(t, 0), TILE_WEIGHT.defined(0, t)),
)


def _one_more_item(x: Term) -> Induction:
    return Induction(
        "an item adds its weight once for each tile that takes it",
        claim=lambda t: LOAD(t, x + 1) == LOAD(t, x) + WEIGHT(x) * USED(t, x),
        facts=lambda t: z3.And(
            LOAD.defined(t, x),
            LOAD.defined(t, x + 1),
            TILE_WEIGHT.defined(x, t),
            USED.defined(t, x),
        ),
        assumed=x >= 0,
    )


def _sums_at(x: Term) -> Term:
    return z3.And(NO_ITEMS.at(TILES), _one_more_item(x).at(TILES), TOTAL.defined(x))


BALANCE = Induction(
    "the tiles of a tiling weigh the total, if unlimited kinds weigh 0",
    claim=lambda x: LOAD(TILES, x) == TOTAL(x),
    facts=lambda x: z3.And(_sums_at(x), is_tiling_at(x)),
    crux=lambda x: z3.Or(EXACT(x), WEIGHT(x) == 0),
    assumed=SIZES,
)


def double_counting() -> Theorem:
    lemmas = [*NO_ITEMS.goals(), *_one_more_item(z3.Int("x")).goals()]
    return Theorem("double-counting", [*lemmas, *BALANCE.goals()])


def weights_rule() -> Theorem:
    """Each tile of a tiling is legal, so the rule has checked that its weight is good."""
    modulus = z3.Int("modulus")

    def tile_is_good(t: Term, modulus: Term) -> Term:
        return z3.Implies(t < TILES, is_good(TILE_WEIGHT(ITEMS, t), modulus))

    signs = Induction(
        "weights of at least 0 have a sum of at least 0",
        claim=lambda t: z3.Implies(t <= TILES, LOAD(t, ITEMS) >= 0),
        facts=lambda t: LOAD.defined(t, ITEMS),
        crux=lambda t: tile_is_good(t, None),
    )
    # z3 cannot add multiples of an unknown modulus unless it is told the quotient.
    quotient = Sum(lambda t: TILE_WEIGHT(ITEMS, t) / modulus)
    multiples = Induction(
        "multiples of the modulus add up to a multiple",
        claim=lambda t: z3.Implies(t <= TILES, LOAD(t, ITEMS) == modulus * quotient(t)),
        facts=lambda t: z3.And(LOAD.defined(t, ITEMS), quotient.defined(t)),
        crux=lambda t: tile_is_good(t, modulus),
        assumed=modulus >= 2,
    )
    gap, remainder = z3.Ints("gap remainder")

    def is_no_multiple(remainder: Term, gap: Term) -> Term:
        return z3.Implies(remainder >= 1, remainder != modulus * gap)

    total = TOTAL(ITEMS)
    goals = [
        Goal(
            "no multiple lies between 0 and the modulus",
            given=[modulus >= 2],
            crux=remainder < modulus,
            then=is_no_multiple(remainder, gap),
        ),
        Goal(
            "with no modulus, a tiling makes the total good",
            given=[SIZES, signs.at(TILES)],
            crux=BALANCE.at(ITEMS),
            then=is_good(total, None),
        ),
        Goal(
            "with a modulus, a tiling makes the total good",
            given=[
                *(SIZES, modulus >= 2, multiples.at(TILES)),
                z3.Implies(
                    total % modulus < modulus,
                    is_no_multiple(total % modulus, quotient(TILES) - total / modulus),
                ),
            ],
            crux=BALANCE.at(ITEMS),
            then=is_good(total, modulus),
        ),
    ]
    return Theorem("weights-rule", [*signs.goals(), *multiples.goals(), *goals])


def packing_rule() -> Theorem:
    """A cell of the cover weighs 1 and any other item 0, so the total is the size of the cover."""

    def marks_cover(x: Term) -> Term:
        return z3.Or(WEIGHT(x) == 0, z3.And(WEIGHT(x) == 1, EXACT(x), LEFT(x) == 1))

    t, cell = z3.Ints("t cell")
    touches = Induction(
        "a domino on a cell of the cover weighs at least 1",
        claim=lambda x: TILE_WEIGHT(x, t) >= z3.If(x > cell, 1, 0),
        facts=lambda x: z3.And(TILE_WEIGHT.defined(x, t), marks_cover(x)),
        assumed=z3.And(cell >= 0, TAKES(t, cell), WEIGHT(cell) == 1),
    )
    at_least = Induction(
        "so the dominoes weigh at least their number",
        claim=lambda n: z3.Implies(n <= TILES, LOAD(n, ITEMS) >= n),
        facts=lambda n: LOAD.defined(n, ITEMS),
        crux=lambda n: z3.Implies(n < TILES, TILE_WEIGHT(ITEMS, n) >= 1),
    )
    at_most = Induction(
        "dominoes that do not overlap weigh at most the total",
        claim=lambda x: LOAD(TILES, x) <= TOTAL(x),
        facts=lambda x: z3.And(_sums_at(x), marks_cover(x)),
        crux=lambda x: z3.Implies(EXACT(x), USED(TILES, x) <= LEFT(x)),
        assumed=SIZES,
    )
    goal = Goal(
        "so there are no more dominoes than cells in the cover",
        given=[SIZES, at_least.at(TILES)],
        crux=at_most.at(ITEMS),
        then=TOTAL(ITEMS) >= TILES,
    )
    return Theorem("packing-rule", [*touches.goals(), *at_least.goals(), *at_most.goals(), goal])
