"""Where a run stops. In this file z3's `/` rounds down."""

import z3

from proofs.logic import Goal, Induction, Term, Theorem
from proofs.words import COLUMNS, FINAL, LENGTH, PATH, ROWS, SIDES, START, Word
from spec.paths import is_within

K = z3.Int("k")
EVEN_SIDE = z3.Or(ROWS % 2 == 0, COLUMNS % 2 == 0)


def begins_south(word: Word, k: Term, rows: Term) -> Term:
    """What place k holds in a rectangle's starting path."""
    return word.east(k) == z3.And(k >= rows, k < word.length)


def begins_east(word: Word, k: Term, columns: Term) -> Term:
    """What place k holds in a rectangle's final path."""
    return word.east(k) == z3.And(k >= 0, k < columns)


START_TALLY = Induction(
    "the tally of a rectangle's starting path",
    claim=lambda k: z3.Implies(
        k < LENGTH, START.tally(k) == z3.If(k < ROWS, 0, (k - ROWS) / 2 + 1)
    ),
    facts=START.spelt_near,
    crux=lambda k: begins_south(START, k, ROWS),
    assumed=SIDES,
    stride=2,
)
FINAL_TALLY = Induction(
    "the tally of a rectangle's final path",
    claim=lambda k: FINAL.tally(k) == z3.If(k < COLUMNS, k / 2 + 1, (COLUMNS + 1 - k % 2) / 2),
    facts=FINAL.spelt_near,
    crux=lambda k: begins_east(FINAL, k, COLUMNS),
    assumed=SIDES,
    stride=2,
)
RECTANGLE = [SIDES, *(t.at(LENGTH - back) for t in (START_TALLY, FINAL_TALLY) for back in (1, 2))]


def _area_parity() -> Goal:
    """Each side is written as twice a number plus a remainder, which spares z3 a search."""
    a, b, p, q, half, odd = z3.Ints("a b p q half odd")
    return Goal(
        "the area is even exactly if a side is",
        given=[z3.Or(bit == 0, bit == 1) for bit in (p, q, odd)],
        crux=(2 * a + p) * (2 * b + q) == 2 * half + odd,
        then=(odd == 0) == z3.Or(p == 0, q == 0),
    )


def even_area() -> Theorem:
    def no_swap(k: Term) -> Term:
        return z3.Not(PATH.can_swap(k))

    head = Induction(
        'with no swap left, only "e" comes before an "e" in its sort',
        claim=lambda k: z3.If(PATH.east(k), PATH.tally(k) == k / 2 + 1, PATH.tally(k) <= k / 2),
        facts=PATH.spelt_near,
        crux=no_swap,
        stride=2,
    )
    tail = Induction(
        'with no swap left, only "s" comes after an "s" in its sort',
        claim=lambda k: z3.And(
            PATH.tally(k) <= PATH.number_in_sort(k),
            z3.Implies(z3.And(k >= 0, PATH.south(k)), PATH.tally(k) == PATH.number_in_sort(k)),
        ),
        facts=PATH.spelt_near,
        crux=no_swap,
        first=LENGTH + 1,
        stride=-2,
    )
    goal = Goal(
        "so with the starting numbers, the path is the final one",
        given=[*RECTANGLE, PATH.has_numbers_of(START), PATH.spelt_near(K), head.at(K), tail.at(K)],
        crux=EVEN_SIDE,
        then=begins_east(PATH, K, COLUMNS),
    )
    lemmas = [_area_parity(), *START_TALLY.goals(), *head.goals(), *tail.goals()]
    return Theorem("even-area", [*lemmas, goal])


def odd_area() -> Theorem:
    goal = Goal(
        "the final path lacks the starting numbers",
        given=RECTANGLE,
        crux=z3.Not(EVEN_SIDE),
        weakened=ROWS % 2 == 1,
        then=z3.Not(FINAL.has_numbers_of(START)),
    )
    return Theorem("odd-area", [*FINAL_TALLY.goals(), goal])


def rectangles_need_no_prefix_rule() -> Theorem:
    by_length = Induction(
        'a prefix has no more "e" than letters',
        claim=lambda k: PATH.tally(k) <= k / 2 + 1,
        facts=PATH.spelt_near,
        stride=2,
    )
    by_number = Induction(
        'a prefix has no more "e" than its whole sort',
        claim=lambda k: PATH.tally(k) <= PATH.number_in_sort(k),
        facts=PATH.spelt_near,
        first=LENGTH + 1,
        stride=-2,
    )
    goal = Goal(
        "so a path with the starting numbers obeys the prefix rule",
        given=[
            *(*RECTANGLE, PATH.has_numbers_of(START), K >= 0, K < LENGTH),
            *(by_length.at(K), by_number.at(K), FINAL_TALLY.at(K)),
        ],
        crux=EVEN_SIDE,
        then=is_within(PATH.tally, FINAL.tally, K),
    )
    lemmas = [*by_length.goals(), *by_number.goals()]
    return Theorem("rectangles-need-no-prefix-rule", [*lemmas, goal])


def never_stuck() -> Theorem:
    def facts(k: Term) -> Term:
        return z3.And(
            PATH.spelt_near(k), FINAL.spelt_near(k), is_within(PATH.tally, FINAL.tally, k)
        )

    def no_swap(k: Term) -> Term:
        return z3.Not(PATH.may_swap(k, FINAL))

    lagging = Induction(
        'with no swap allowed, a prefix that is short of the final path\'s ends in "s"',
        claim=lambda k: z3.Implies(PATH.tally(k) < FINAL.tally(k), PATH.south(k)),
        facts=facts,
        crux=no_swap,
        first=-2,
        stride=2,
    )
    level = Induction(
        "so it could never catch up, and no prefix is short",
        claim=lambda k: PATH.tally(k) == FINAL.tally(k),
        facts=lambda k: z3.And(facts(k), lagging.at(k)),
        crux=no_swap,
        assumed=PATH.has_numbers_of(FINAL),
        first=LENGTH - 1,
        stride=-2,
    )
    goal = Goal(
        "so the path is the final one",
        given=[facts(K), level.at(K), level.at(K - 2)],
        crux=PATH.has_numbers_of(FINAL),
        then=PATH.east(K) == FINAL.east(K),
    )
    return Theorem("never-stuck", [*lagging.goals(), *level.goals(), goal])
