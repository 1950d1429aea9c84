"""Dijkstra's proof of Lemma 0 on a rectangle: some corner holds a domino that can be ranked.

The cells ahead of `PATH` are tiled by dominoes that have no rank yet. A corner is named by the
place of its "s". Places grow towards the south-east, so the V-turn that Dijkstra meets before an
H-turn has the higher place.
"""

import z3

from proofs.logic import Goal, Induction, Term, Theorem, unknown_numbers, unknown_truths
from proofs.shapes import any_cell, any_pair, disjoint, in_rectangle, same_domino
from proofs.words import COLUMNS, LENGTH, PATH, ROWS, SIDES, Word
from spec.cells import Cell, Domino, is_domino, is_horizontal, is_vertical, lies_on, same_cell
from spec.paths import cell_ahead, cells_laid, is_behind

CROSSES = z3.And(SIDES, PATH.easts(LENGTH) == COLUMNS)  # the path ends at the south-east corner
J, NEXT = z3.Ints("j next")
ONE, OTHER = any_pair("one"), any_pair("other")


def corner_cell(path: Word, j: Term) -> Cell:
    return cell_ahead(path.tally, j + 1)


def holds(path: Word, j: Term, domino: Domino) -> Term:
    """Whether there is a corner at j, with this domino on its cell and ahead of the path."""
    ahead = [z3.Not(is_behind(path.tally, cell)) for cell in domino]
    on_it = lies_on(domino, corner_cell(path, j))
    return z3.And(path.has_corner(j), is_domino(domino), on_it, *ahead)


def rankable(path: Word, j: Term, domino: Domino) -> Term:
    """Whether a swap at the corner lays this very domino."""
    return z3.Or(
        [
            z3.And(path.can_swap(i), same_domino(domino, cells_laid(path.tally, i)))
            for i in (j - 1, j)
        ]
    )


def _on_board(domino: Domino) -> Term:
    return z3.And([in_rectangle(cell, ROWS, COLUMNS) for cell in domino])


def _no_corner(k: Term) -> Term:
    return z3.Not(PATH.has_corner(k))


def corner_exists() -> Theorem:
    head = Induction(
        'with no corner, only "e" comes before an "e"',
        claim=lambda k: z3.Implies(PATH.east(k), PATH.easts(k) == k),
        facts=PATH.spelt_near,
        crux=_no_corner,
    )
    tail = Induction(
        'with no corner, only "s" comes after an "s"',
        claim=lambda k: z3.Implies(z3.And(k >= 0, PATH.south(k)), PATH.easts(k) == COLUMNS),
        facts=PATH.spelt_near,
        crux=_no_corner,
        assumed=CROSSES,
        first=LENGTH,
        stride=-1,
    )
    row, column = cell = any_cell("cell")
    k = row + column - 1
    goal = Goal(
        "so every cell is behind the path",
        given=[CROSSES, PATH.spelt_near(k), head.at(k), tail.at(k)],
        crux=in_rectangle(cell, ROWS, COLUMNS),
        then=is_behind(PATH.tally, cell),
    )
    return Theorem("corner-exists", [*head.goals(), *tail.goals(), goal])


def corner_turns() -> Theorem:
    since = Induction(
        "the path is never north or west of its beginning",
        claim=lambda k: z3.And(PATH.easts(k) >= 0, PATH.easts(k) <= k),
        facts=PATH.spelt_near,
    )
    until = Induction(
        "the path is never south or east of its end",
        claim=lambda k: z3.And(PATH.easts(k) <= COLUMNS, k - PATH.easts(k) <= ROWS),
        facts=PATH.spelt_near,
        assumed=CROSSES,
        first=LENGTH,
        stride=-1,
    )
    cell = corner_cell(PATH, J)
    bare = Goal(
        "a corner's cell is on the board and ahead of the path",
        given=[CROSSES, PATH.spelt_near(J), since.at(J), until.at(J + 2)],
        crux=PATH.has_corner(J),
        then=z3.And(in_rectangle(cell, ROWS, COLUMNS), z3.Not(is_behind(PATH.tally, cell))),
    )
    turns = Goal(
        "its domino reaches east or north",
        given=[PATH.spelt_near(J)],
        crux=holds(PATH, J, ONE),
        weakened=z3.And(PATH.has_corner(J), is_domino(ONE), lies_on(ONE, cell)),
        then=z3.If(is_horizontal(ONE), same_cell(ONE[0], cell), same_cell(ONE[1], cell)),
    )
    return Theorem("corner-turns", [*since.goals(), *until.goals(), bare, turns])


def _straight_south(limit: Term) -> Induction:
    """For a path with no corner between J and `limit`."""
    return Induction(
        'after "ses" the path runs south to the next corner',
        claim=lambda k: z3.Implies(
            k <= limit, z3.And(PATH.south(k), PATH.easts(k) == PATH.easts(J + 2))
        ),
        facts=PATH.spelt_near,
        crux=lambda k: z3.Implies(z3.And(k > J, k < limit), _no_corner(k)),
        assumed=z3.And(PATH.has_corner(J), PATH.south(J + 2)),
        first=J + 2,
    )


def south_east_end() -> Theorem:
    straight = _straight_south(LENGTH)
    goal = Goal(
        "an H-turn at the last corner can be ranked",
        given=[
            CROSSES,
            PATH.spelt_near(J),
            holds(PATH, J, ONE),
            _on_board(ONE),
            straight.at(LENGTH),
        ],
        crux=is_horizontal(ONE),
        then=rankable(PATH, J, ONE),
    )
    return Theorem("south-east-end", [*straight.goals(), goal])


def north_west_end() -> Theorem:
    straight = Induction(
        'before the first corner, only "e" comes before an "e"',
        claim=lambda k: z3.Implies(z3.And(k < J, PATH.east(k)), PATH.easts(k) == k),
        facts=PATH.spelt_near,
        crux=lambda k: z3.Implies(k < J, _no_corner(k)),
    )
    goal = Goal(
        "a V-turn at the first corner can be ranked",
        given=[PATH.spelt_near(J), holds(PATH, J, ONE), _on_board(ONE), straight.at(J - 1)],
        crux=is_vertical(ONE),
        then=rankable(PATH, J, ONE),
    )
    return Theorem("north-west-end", [*straight.goals(), goal])


def pair_is_found() -> Theorem:
    previous, h_turn = unknown_numbers("previous"), unknown_truths("h_turn")

    def defined(k: Term) -> Term:
        return z3.And(
            previous(0) == -1, previous(k + 1) == z3.If(PATH.has_corner(k), k, previous(k))
        )

    def no_pair(k: Term) -> Term:
        pair = z3.And(PATH.has_corner(k), previous(k) >= 0, h_turn(previous(k)), z3.Not(h_turn(k)))
        return z3.Not(pair)

    def first_is_h(k: Term) -> Term:
        return z3.Implies(z3.And(PATH.has_corner(k), previous(k) < 0), h_turn(k))

    nearest = Induction(
        "previous(k) is the nearest corner before k, or -1 if there is none",
        claim=lambda k: z3.And(
            previous(k) < k,
            z3.Or(previous(k) == -1, PATH.has_corner(previous(k))),
            z3.Implies(z3.And(previous(k) < J, k > J), _no_corner(J)),
        ),
        facts=defined,
    )
    all_h = Induction(
        "with an H-turn first and no such pair, the latest corner is always an H-turn",
        claim=lambda k: z3.Implies(previous(k) >= 0, h_turn(previous(k))),
        facts=lambda k: z3.And(defined(k), first_is_h(k)),
        crux=no_pair,
    )
    goal = Goal(
        "so the last corner is an H-turn",
        given=[PATH.spelt_near(J), nearest.at(LENGTH), all_h.at(LENGTH)],
        crux=PATH.has_corner(J),
        then=z3.And(PATH.has_corner(previous(LENGTH)), h_turn(previous(LENGTH))),
    )
    return Theorem("pair-is-found", [*nearest.goals(), *all_h.goals(), goal])


def pair_is_rankable() -> Theorem:
    straight = _straight_south(NEXT)
    goal = Goal(
        "of an H-turn and a V-turn at the next corner, one can be ranked",
        given=[
            *(PATH.spelt_near(J, NEXT), NEXT > J, straight.at(NEXT - 1)),
            *(holds(PATH, J, ONE), is_horizontal(ONE)),
            *(holds(PATH, NEXT, OTHER), is_vertical(OTHER)),
        ],
        crux=disjoint(ONE, OTHER),
        then=z3.Or(rankable(PATH, J, ONE), rankable(PATH, NEXT, OTHER)),
    )
    return Theorem("pair-is-rankable", [*straight.goals(), goal])
