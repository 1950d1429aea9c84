"""Weights that repeat, for every board of a family.

As for one board, no tiling exists if every tile that fits has a good weight and the board has not.
With a table of p rows and q columns, a board of pi + r rows and qj + c columns holds ij whole
tables, i copies of their first c columns, j of their first r rows, and one corner.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from tilecheck.board.tiles import Tile
from tilecheck.errors import Rejected
from tilecheck.kernel.for_all.arithmetic import Undecided, solution
from tilecheck.kernel.for_all.families import COLUMN, ROW, Family, has, never, rectangle
from tilecheck.kernel.for_all.rules import Count
from tilecheck.kernel.for_all.terms import TRUE, Formula, Term, all_of, term
from tilecheck.kernel.position import check_integer

MAX_DIVISOR = 256  # a side of the table, or a modulus


def check_count(facts: Formula, family: Family, tiles: Sequence[Tile], count: Count) -> None:
    table, modulus = count.table, count.modulus
    for number in (2 if modulus is None else modulus, *(weight for row in table for weight in row)):
        check_integer(number, "weight or modulus")
    if (
        len({len(row) for row in table}) != 1
        or not table[0]
        or (modulus is not None and modulus < 2)
    ):
        raise Rejected(
            None, "needs a table with rows of one length, and any modulus to be 2 or more"
        )
    p, q = len(table), len(table[0])

    def good(weight: Term) -> Formula:
        return weight >= 0 if modulus is None else (weight % modulus).equals(0)

    def corner(rows: int, columns: int) -> int:
        return sum(sum(row[:columns]) for row in table[:rows])

    for shape, r, c in product([s for tile in tiles for s in tile.shapes], range(p), range(q)):
        if good(term(sum(table[(r + y) % p][(c + x) % q] for y, x in shape))) != TRUE:
            fits = all_of(has(family.board, (ROW + y, COLUMN + x)) for y, x in shape)
            there = ((ROW - 1) % p).equals(r) & ((COLUMN - 1) % q).equals(c)
            never(facts & fits & there, "has a tile of a bad weight")

    rows, columns, holes = family.rows, family.columns, family.holes
    plain = [rows >= 0, columns >= 0, *(has(rectangle(rows, columns), hole) for hole in holes)]
    plain += [~(a[0].equals(b[0]) & a[1].equals(b[1])) for a, b in combinations(holes, 2)]
    never(facts & ~all_of(plain), "needs the holes to be different cells of the rectangle")
    i, j, whole = rows // p, columns // q, corner(p, q)
    remainders = [(rows, p), (columns, q), (i, modulus if modulus and whole % modulus else 1)]
    remainders += [pair for row, column in holes for pair in ((row - 1, p), (column - 1, q))]
    for case, (r, c, i_mod, *at) in _by_remainders(facts, remainders):
        total = i * corner(p, c) + j * corner(r, q) + corner(r, c)
        total -= sum(table[y][x] for y, x in zip(at[::2], at[1::2], strict=True))
        if modulus is not None:
            total += j * (whole * i_mod)
        elif not i.parts or not j.parts:
            total += (i * j.constant if i.parts else j * i.constant) * whole
        elif whole > 0:  # or else to leave out ij tables can only raise the total
            raise Rejected(None, "has a table of positive weight, on boards that grow both ways")
        never(case & good(total), "gives the board a good weight")


def _by_remainders(
    facts: Formula, divisions: Sequence[tuple[Term, int]]
) -> Iterator[tuple[Formula, tuple[int, ...]]]:
    """Each combination of remainders that can occur."""
    if not divisions:
        yield facts, ()
        return
    (number, divisor), *others = divisions
    if divisor > MAX_DIVISOR:
        raise Undecided
    for remainder in range(divisor):
        if solution(case := facts & (number % divisor).equals(remainder)) is not None:
            for narrower, rest in _by_remainders(case, others):
                yield narrower, (remainder, *rest)
