"""See a part as a board of a family, perhaps turned or flipped."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from itertools import permutations, product
from typing import Any, TypeVar

from tilecheck.errors import Rejected
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.pieces import Box
from tilecheck.grading.for_all.threads import Result, Work
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import Family, Place, has
from tilecheck.kernel.for_all.terms import Formula, NotLinear, Power, Term, letter, term

Data = TypeVar("Data")
Values = dict[str, Term]

_NOTHING = rules.Split(())
_MOST_MISSING = 6  # cells that are tried as the holes


def fits(
    family: Family, facts: Formula, box: Box, missing: Sequence[Place]
) -> Iterator[tuple[rules.Moved, Values]]:
    """The moves and the letters that give the family's rectangle this box. The kernel tells which
    of them also has the right holes. Each move's proof is still to be filled in."""
    names = [name for name in family.letters if len(name) > 1]  # each free hole's row and column
    free = len(names) // 2
    inside = [cell for cell in missing if can_be(facts & has(box.region, cell))]
    inside.sort(key=lambda cell: not implies(facts, has(box.region, cell)))
    corner = (box.above + 1, box.left + 1)
    inside = inside[:_MOST_MISSING] + [corner] * (free - len(inside))
    for swap in (False, True):
        values = _sizes(family, facts, box[:1:-1] if swap else box[2:])
        if values is None:
            continue
        for down, right in product((1, -1), repeat=2):
            offset = (
                box.above if down == 1 else box.above + box.rows + 1,
                box.left if right == 1 else box.left + box.columns + 1,
            )
            for holes in permutations(inside, free):
                back = [
                    ((row - offset[0]) * down, (column - offset[1]) * right)
                    for row, column in holes
                ]
                sides = [side for cell in back for side in (cell[::-1] if swap else cell)]
                found = values | dict(zip(names, sides, strict=True))
                yield rules.Moved(swap, down, right, offset, _NOTHING), found


def _sizes(family: Family, facts: Formula, sides: Sequence[Term]) -> Values | None:
    pairs = list(zip((family.rows, family.columns), sides, strict=True))
    values: Values = {}
    for own, side in (*pairs, pairs[0]):  # the columns may settle a letter of the rows
        unknown = [
            (atom, n) for atom, n in own.parts if getattr(atom, "letter", atom) not in values
        ]
        if len(unknown) != 1:
            continue
        ((atom, times),) = unknown
        if isinstance(atom, str) and times > 0:
            values[atom] = (side - own.at(values | {atom: term(0)})) // times
        elif isinstance(atom, Power):
            ours = [a.letter for a in side.atoms() if isinstance(a, Power)]
            guesses = [letter(name) + d for name in ours for d in (-1, -2, 0, -3, 1)]
            guesses += map(term, range(7))
            for guess in guesses:
                if implies(facts, own.at(values | {atom.letter: guess}).equals(side)):
                    values[atom.letter] = guess
                    break
    if any(len(name) == 1 and name not in values for name in family.letters):
        return None
    return (
        values if all(implies(facts, own.at(values).equals(side)) for own, side in pairs) else None
    )


def at(data: Data, values: Values) -> Data:
    """A proof, or any part of one, with other terms for its letters."""
    found: Any = data
    if isinstance(data, Term | Formula):
        found = data.at(values)
    elif isinstance(data, tuple):
        found = tuple(at(each, values) for each in data)
    elif isinstance(
        data, rules.Either | rules.Split | rules.Moved | rules.Repeat | rules.Use | rules.Tour
    ):
        found = replace(data, **{f.name: at(getattr(data, f.name), values) for f in fields(data)})
    result: Data = found
    return result


def symmetries(work: Work) -> list[tuple[rules.Moved, Values]]:
    """The moves that take each board of the claim to one of its boards, and keep the tiles."""
    family, found = work.claim.family, []
    assumed = replace(work.goals[True], lemmas=(family,))
    for move, values in fits(
        family, family.domain, Box.of(family.rows, family.columns), family.holes
    ):
        use = rules.Use(tuple(values[name] for name in family.letters), 0)
        try:
            assumed.check(family.domain, family.board, replace(move, proof=use))
        except (Rejected, NotLinear):
            continue
        found.append((move, values))
    return found


def images(result: Result, moves: Sequence[tuple[rules.Moved, Values]]) -> list[Result]:
    """A construction, written out again for the boards that each symmetry takes its own to."""
    return [
        Result(result.facts.at(values), True, replace(move, proof=at(result.proof, values)))
        for move, values in moves
    ]
