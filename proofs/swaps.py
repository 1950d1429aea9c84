"""What one swap does, at any place I of any path."""

from collections.abc import Callable

import z3

from proofs.logic import Goal, Induction, Sum, Term, Theorem, unknown_numbers
from proofs.shapes import any_cell
from proofs.words import FINAL, LENGTH, PATH, START, Word, is_between
from spec.cells import Cell, is_domino, is_horizontal, lies_on, precedes, same_cell
from spec.paths import cells_laid, is_behind, is_within

I, K = z3.Ints("i k")  # noqa: E741
AFTER, LAID = PATH.swapped(I), cells_laid(PATH.tally, I)
A, B = any_cell("a"), any_cell("b")


def swap_exchanges_letters() -> Theorem:
    source = z3.If(K == I, I + 2, z3.If(K == I + 2, I, K))
    goal = Goal(
        "the letters at i and i + 2 change places, and no other moves",
        given=[PATH.spelt_near(I, K)],
        crux=PATH.can_swap(I),
        weakened=z3.And(I >= 0, PATH.south(I)),
        then=z3.And(AFTER.spelt_at(K), AFTER.east(K) == PATH.east(source)),
    )
    return Theorem("swap-exchanges-letters", [goal])


def swap_lays_a_domino() -> Theorem:
    spelt = PATH.spelt_near(I)
    goals = [
        Goal(
            'the cells form a domino, horizontal for "see" and vertical for "sse"',
            given=[PATH.can_swap(I)],
            crux=spelt,
            then=z3.And(is_domino(LAID), is_horizontal(LAID) == PATH.east(I + 1)),
        ),
        Goal(
            "its cells were ahead of the path, and are now behind it",
            given=[spelt, PATH.can_swap(I)],
            crux=lies_on(LAID, A),
            then=z3.And(z3.Not(is_behind(PATH.tally, A)), is_behind(AFTER.tally, A)),
        ),
        Goal(
            "no other cell changes sides",
            given=[spelt, PATH.can_swap(I)],
            crux=z3.Not(lies_on(LAID, A)),
            then=is_behind(AFTER.tally, A) == is_behind(PATH.tally, A),
        ),
        Goal(
            "it lies along the path: the cells just south and west of it were behind",
            given=[spelt, lies_on(LAID, B), precedes(A, B), z3.Not(lies_on(LAID, A))],
            crux=PATH.can_swap(I),
            weakened=z3.And(I >= 0, PATH.south(I)),
            then=is_behind(PATH.tally, A),
        ),
    ]
    return Theorem("swap-lays-a-domino", goals)


def is_ranked(
    words: tuple[Word, Word, Word], rank: Callable[..., Term], count: Term, a: Cell, b: Cell
) -> Term:
    """The ranking invariant at two cells, for a start, a path and a final path.

    The cells laid have ranks below `count`, and only the two cells of a domino share one. A cell
    of the board just south or west of one that is laid is laid too, with no higher rank.
    """
    start, path, final = words

    def laid(cell: Cell) -> Term:
        return z3.And(is_between(start, final, cell), is_behind(path.tally, cell))

    return z3.And(
        count >= 0,
        z3.Implies(laid(a), z3.And(rank(*a) >= 0, rank(*a) < count)),
        z3.Implies(
            z3.And(laid(a), laid(b), rank(*a) == rank(*b)),
            z3.Or(same_cell(a, b), is_domino((a, b)), is_domino((b, a))),
        ),
        z3.Implies(
            z3.And(is_between(start, final, a), laid(b), precedes(a, b)),
            z3.And(laid(a), rank(*a) <= rank(*b)),
        ),
    )


def swap_keeps_the_ranking() -> Theorem:
    rank, count = unknown_numbers("rank", 2), z3.Int("count")

    def new_rank(row: Term, column: Term) -> Term:
        return z3.If(lies_on(LAID, (row, column)), count, rank(row, column))

    before = (START, PATH, FINAL)
    goals = [
        Goal(
            "the invariant holds at the start",
            given=[],
            crux=count == 0,
            then=is_ranked((START, START, FINAL), rank, count, A, B),
        ),
        Goal(
            "it holds after a swap whose domino takes the next rank",
            given=[
                PATH.spelt_near(I),
                is_ranked(before, rank, count, A, B),
                is_ranked(before, rank, count, B, A),
            ],
            crux=PATH.can_swap(I),
            weakened=z3.And(I >= 0, PATH.east(I + 2)),
            then=is_ranked((START, AFTER, FINAL), new_rank, count + 1, A, B),
        ),
    ]
    return Theorem("swap-keeps-the-ranking", goals)


def souths_in_sort(word: Word, parity: Term) -> Sum:
    return Sum(lambda k: z3.If(z3.And(k % 2 == parity, word.south(k)), 1, 0))


def swap_keeps_the_numbers() -> Theorem:
    parity = z3.Int("parity")
    old, new = souths_in_sort(PATH, parity), souths_in_sort(AFTER, parity)
    prefixes = Induction(
        'a prefix loses an "s" only if it has place i and not i + 2',
        claim=lambda k: new(k) == old(k) - z3.If(z3.And(parity == I % 2, k > I, k <= I + 2), 1, 0),
        facts=lambda k: z3.And(old.defined(k), new.defined(k)),
        assumed=PATH.can_swap(I),
    )
    goal = Goal(
        'so each whole sort keeps its numbers of "s" and "e"',
        given=[PATH.spelt_near(I), prefixes.at(LENGTH)],
        crux=PATH.can_swap(I),
        then=z3.And(new(LENGTH) == old(LENGTH), AFTER.has_numbers_of(PATH)),
    )
    return Theorem("swap-keeps-the-numbers", [*prefixes.goals(), goal])


def variant(word: Word) -> Sum:
    """The sum of the places that hold "e"."""
    return Sum(lambda k: z3.If(word.east(k), k, 0))


def swap_lowers_the_variant() -> Theorem:
    old, new = variant(PATH), variant(AFTER)
    bounded = Induction("the variant is at least 0", claim=lambda k: new(k) >= 0, facts=new.defined)
    prefixes = Induction(
        'an "e" comes to place i and leaves i + 2',
        claim=lambda k: new(k) == old(k) + z3.If(k > I, I, 0) - z3.If(k > I + 2, I + 2, 0),
        facts=lambda k: z3.And(old.defined(k), new.defined(k)),
        assumed=PATH.can_swap(I),
    )
    goal = Goal(
        "so the variant falls by 2",
        given=[PATH.spelt_near(I), bounded.at(LENGTH), prefixes.at(LENGTH)],
        crux=PATH.can_swap(I),
        then=z3.And(new(LENGTH) == old(LENGTH) - 2, new(LENGTH) >= 0),
    )
    return Theorem("swap-lowers-the-variant", [*bounded.goals(), *prefixes.goals(), goal])


def prefix_rule() -> Theorem:
    def in_bounds(word: Word, k: Term) -> Term:
        return z3.And(is_within(START.tally, word.tally, k), is_within(word.tally, FINAL.tally, k))

    nearby = [in_bounds(PATH, I + offset) for offset in (-1, 0, 1)]
    goals = [
        Goal(
            "an allowed swap keeps every prefix between the start's and the final path's",
            given=[in_bounds(PATH, K)],
            crux=PATH.may_swap(I, FINAL),
            weakened=PATH.can_swap(I),
            then=in_bounds(AFTER, K),
        ),
        Goal(
            "its domino is on the board",
            given=[PATH.spelt_near(I), *nearby, lies_on(LAID, A)],
            crux=PATH.may_swap(I, FINAL),
            weakened=PATH.can_swap(I),
            then=is_between(START, FINAL, A),
        ),
    ]
    return Theorem("prefix-rule", goals)
