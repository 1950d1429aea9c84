"""The rules `tiling`, `cases` and `same` are sound."""

import z3

from proofs.items import (
    EXACT,
    ITEMS,
    LEFT,
    TAKES,
    TILES,
    USED,
    is_legal_at,
    is_tiling_at,
    left_after,
)
from proofs.logic import Goal, Induction, Sum, Term, Theorem, unknown_numbers, unknown_truths

T, X, CELL = z3.Ints("t x cell")
OTHERS = Sum(lambda t, x: z3.If(z3.And(t != T, TAKES(t, x)), 1, 0), 1)  # as USED, without tile T


def tiling_rule() -> Theorem:
    left = unknown_numbers("left_of_x")  # after so many tiles are laid
    laying = Induction(
        "what is used and what is left add up",
        claim=lambda t: z3.Implies(t <= TILES, USED(t, X) + left(t) == LEFT(X)),
        facts=lambda t: z3.And(
            USED.defined(t, X), left(0) == LEFT(X), left(t + 1) == left_after(t, X, left(t))
        ),
        crux=lambda t: z3.Implies(t < TILES, is_legal_at(t, X, left(t))),
        assumed=EXACT(X),
    )
    goal = Goal(
        "so legal placements that leave nothing are a tiling",
        given=[TILES >= 0, laying.at(TILES)],
        crux=z3.Implies(EXACT(X), left(TILES) == 0),
        then=is_tiling_at(X),
    )
    return Theorem("tiling-rule", [*laying.goals(), goal])


def _split(x: Term) -> Induction:
    return Induction(
        "an item is used by one chosen tile and by the others",
        claim=lambda t: z3.And(
            OTHERS(t, x) >= 0,
            USED(t, x) == OTHERS(t, x) + z3.If(z3.And(t > T, TAKES(T, x)), 1, 0),
        ),
        facts=lambda t: z3.And(USED.defined(t, x), OTHERS.defined(t, x)),
        assumed=T >= 0,
    )


def _others_tile_the_rest_at(x: Term) -> Term:
    return z3.Implies(EXACT(x), OTHERS(TILES, x) == left_after(T, x, LEFT(x)))


def any_tile_can_go_first() -> Theorem:
    split = _split(X)
    goal = Goal(
        "a tile of a tiling is legal, and the others tile what it leaves",
        given=[T >= 0, T < TILES, split.at(TILES)],
        crux=is_tiling_at(X),
        then=z3.And(is_legal_at(T, X, LEFT(X)), _others_tile_the_rest_at(X)),
    )
    return Theorem("any-tile-can-go-first", [*split.goals(), goal])


def cases_rule() -> Theorem:
    untouched = Induction(
        "a cell that no tile takes is never used",
        claim=lambda t: z3.Implies(t <= TILES, USED(t, CELL) == 0),
        facts=lambda t: USED.defined(t, CELL),
        crux=lambda t: z3.Implies(t < TILES, z3.Not(TAKES(t, CELL))),
    )
    no_tile = Goal(
        "tiles that all miss the cell are no tiling",
        given=[TILES >= 0, EXACT(CELL), untouched.at(TILES)],
        crux=LEFT(CELL) == 1,
        then=z3.Not(is_tiling_at(CELL)),
    )
    # The rule lists tile T unless it is illegal at some item y. If it is listed, its case is
    # refuted, so the other tiles fail at some item z.
    y, z = z3.Ints("y z")
    listed = z3.Bool("listed")
    some_tile = Goal(
        "nor are tiles of which one takes the cell",
        given=[
            *(T >= 0, T < TILES, TAKES(T, CELL), _split(y).at(TILES), _split(z).at(TILES)),
            z3.Implies(listed, z3.Not(_others_tile_the_rest_at(z))),
        ],
        crux=z3.Implies(z3.And(TAKES(T, CELL), is_legal_at(T, y, LEFT(y))), listed),
        then=z3.Not(z3.And(is_tiling_at(y), is_tiling_at(z))),
    )
    return Theorem("cases-rule", [*untouched.goals(), no_tile, some_tile])


def same_rule() -> Theorem:
    is_cell = unknown_truths("is_cell")
    before = Sum(lambda x: z3.If(z3.And(is_cell(x), LEFT(x) >= 1), 1, 0))
    after = Sum(lambda x: z3.If(z3.And(is_cell(x), left_after(T, x, LEFT(x)) >= 1), 1, 0))
    covers = z3.And(CELL >= 0, CELL < ITEMS, is_cell(CELL), LEFT(CELL) == 1, TAKES(T, CELL))
    fewer = Induction(
        "a tile on a bare cell leaves fewer bare cells",
        claim=lambda x: z3.And(after(x) >= 0, after(x) <= before(x) - z3.If(x > CELL, 1, 0)),
        facts=lambda x: z3.And(before.defined(x), after.defined(x)),
        assumed=covers,
    )
    repeats, bare = z3.Bool("repeats"), z3.Int("bare")  # of the step that is leant on

    def height(cells: Term, is_same: Term) -> Term:
        return 2 * cells + z3.If(is_same, 1, 0)

    goals = [
        Goal(
            "a case leans on a step of lower height, and no height is below 0",
            given=[fewer.at(ITEMS), bare == after(ITEMS)],
            crux=covers,
            then=z3.And(
                height(bare, repeats) < height(before(ITEMS), False), height(bare, repeats) >= 0
            ),
        ),
        Goal(
            "a repeat leans on a step of lower height",
            given=[bare == before(ITEMS)],
            crux=z3.Not(repeats),
            then=height(bare, repeats) < height(before(ITEMS), True),
        ),
    ]
    return Theorem("same-rule", [*fewer.goals(), *goals])
