"""Tile one piece: by a drawing, with bars, by the hypothesis, or by an earlier result."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from tilecheck.board.cells import Placement, Region
from tilecheck.board.tiles import Tile
from tilecheck.errors import Rejected
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.fitting import Values, at, fits
from tilecheck.grading.for_all.splitting import misfit
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.marks import Verdict
from tilecheck.grading.proofs.drawings import carried, tiling_of
from tilecheck.grading.proofs.findings import DEPENDENT, Beyond, Flaw, raised
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.families import Fails, Family, has
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.terms import FALSE, TRUE, Formula, NotLinear, all_of, letter, term
from tilecheck.kernel.for_all.theorem import NOT_SMALLER, OUTSIDE
from tilecheck.kernel.position import Position

MAX_SHAPES = 70  # that a piece of a fixed size can have, as its holes move
_LARGEST_FIXED = 400  # squares
_FAULTS = {
    NOT_SMALLER: "this part is no smaller than the board, so {} cannot be used on it.",
    OUTSIDE: "this part does not meet the conditions of {}.",
}
_NAMES = {"hypothesis": "the hypothesis", "case": "an earlier case", "lemma": "the earlier result"}

Method = Callable[[Thread, int], Proof]


def _ringed(
    thread: Thread, number: int, when: Formula, words: str, mistake: str, verdict: Verdict = "false"
) -> Flaw:
    rings, key = (thread.layout.region(number), "the part") if number else (None, "")
    return thread.flaw(when, words, mistake, verdict=verdict, rings=rings, key=key)


def as_one_tile(thread: Thread, number: int) -> Proof:
    """If placed tiles have covered the piece, it is they that must be one."""
    if can_be(thread.facts & thread.layout.region(number)):
        return by_shape(thread, number, single=True)
    by_shape(replace(thread, layout=replace(thread.layout, laid=[])), number, single=True)
    return rules.Split(())


def by_shape(thread: Thread, number: int, most: int = 0, single: bool = False) -> Proof:
    """A piece of a fixed size that is drawn, or is at `most` so many tiles, or a `single` one."""
    work, layout = thread.work, thread.layout
    cases: list[tuple[Formula, Proof]] = []
    region, box = layout.region(number), layout.tight(number, thread.facts)
    if not single and not can_be(thread.facts & region):
        return rules.Split(())
    left, tiles, drawings = TRUE, work.question.tiles, [] if single else work.drawings
    known = [*drawings, *([tile.shapes[0]] for tile in tiles)]
    largest = max(_LARGEST_FIXED, *map(_squares_round, known))
    while (example := thread.first(left)) is not None:
        rows, columns = example.number(box.rows), example.number(box.columns)
        small = rows * columns <= largest
        squares = product(range(1, rows + 1), range(1, columns + 1)) if small else ()
        there = {(r, c): has(region, (box.above + r, box.left + c)) for r, c in squares}
        cells = frozenset(cell for cell, holds in there.items() if example.meets(holds))
        drawn = next(filter(None, (carried(each, cells, tiles) for each in drawings)), None)
        laid = drawn or _by_few_tiles(cells, tiles, 1 if single else most)
        what = "the ringed part" if number or layout.laid else "the board"
        if single and not laid:
            raise _ringed(thread, number, example.exactly, f"{what} is not a single tile.", "")
        if laid is None or not small:
            if work.has_bad_drawing:
                raise raised(DEPENDENT)
            words = f"nothing shows how to tile {what}. Draw it, split it, or give a reason."
            mistake = "stops-early" if layout.is_begun or cases else "bare-conclusion"
            raise _ringed(thread, number, example.exactly, words, mistake, verdict="unjustified")
        if len(cases) == MAX_SHAPES:
            raise Beyond(f"A part has more than the limit of {MAX_SHAPES} shapes.")
        same = box.has_size(term(rows), term(columns))
        same &= all_of(holds if cell in cells else ~holds for cell, holds in there.items())
        cases.append((same, box.holding(rules.Fixed(cells, tiling_of(laid, tiles)))))
        left &= ~same
        work.methods |= {"drawing"} if drawn else set()
    return cases[0][1] if len(cases) == 1 else rules.Either(tuple(cases))


def _squares_round(drawing: Sequence[Placement]) -> int:
    return math.prod(max(axis) - min(axis) + 1 for axis in zip(*sum(drawing, ()), strict=True))


def small_block(rows: int, columns: int, tiles: tuple[Tile, ...]) -> list[Placement] | None:
    """A rectangle as one tile or two."""
    if rows * columns <= _LARGEST_FIXED:
        return _by_few_tiles(frozenset(product(range(rows), range(columns))), tiles, 2)
    return None


def _by_few_tiles(cells: Region, tiles: tuple[Tile, ...], most: int) -> list[Placement] | None:
    if not cells:
        return []
    position = Position(cells, tiles)
    for kind in range(len(tiles)) if most else ():
        for first in position.placements(kind, [min(cells)]):
            if (rest := _by_few_tiles(cells.difference(first), tiles, most - 1)) is not None:
                return [first, *rest]
    return None


def by_bars(thread: Thread, number: int, how: str = "") -> Proof:
    """Copies of one rectangular tile that lie in a stated direction, or reach right across."""
    layout, tiles = thread.layout, thread.work.question.tiles
    box, region = layout.tight(number, thread.facts), layout.region(number)
    if not can_be(thread.facts & region):
        return rules.Split(())
    flaw = Flaw("unjustified", "No tile is a rectangle that lies this way.")
    for shape in (shape for tile in tiles for shape in tile.shapes):
        rows, columns = shape[-1][0] + 1, shape[-1][1] + 1
        lying = "horizontal" if rows < columns else "vertical" if columns < rows else ""
        across = box.rows.equals(rows) | box.columns.equals(columns)
        if shape == tuple(product(range(rows), range(columns))) and (
            how == lying if how else implies(thread.facts, across)
        ):
            cells = tuple((row + 1, column + 1) for row, column in shape)
            one = rules.Fixed(frozenset(cells), tiling_of([cells], tiles))
            proof = box.holding(rules.Repeat(box.rows, box.columns, (rows, columns), one))
            try:
                thread.work.goals[True].check(thread.facts, region, proof)
            except Fails:
                flaw = misfit(thread, box, region, rows, columns)
            else:
                return proof
    raise flaw


def by_hypothesis(thread: Thread, number: int) -> Proof:
    if (assumed := thread.hypothesis) is None:
        words = "Nothing has been assumed here. Say so, as in: Assume the claim for all smaller n."
        raise Flaw("unjustified", words, "misapplied")
    family = thread.work.goals[True].family
    refusals = []
    for proof, values in _uses(
        thread, number, "hypothesis", [(family, partial(_use, family, None))]
    ):
        beyond = FALSE  # the kernel has checked that the part is smaller
        if assumed.letter is not None:
            own, tops = values[assumed.letter], assumed.values or (letter(assumed.letter) - 1,)
            beyond = all_of(own > top if assumed.strong else ~own.equals(top) for top in tops)
        if not can_be(thread.facts & beyond):
            thread.work.methods.add("induction")
            return proof
        words = "this part is not of a size for which the claim was assumed."
        refusals.append(_ringed(thread, number, beyond, words, "misapplied", verdict="unjustified"))
    raise refusals[0]


def by_case(thread: Thread, number: int) -> Proof:
    """Where only the method of a case carries over, the student may or may not have meant that."""
    work = thread.work
    sources = [(work.claim.family, partial(at, r.proof)) for r in work.results if r.tileable]
    refusal = Flaw("not understood", "No earlier case is about this part. Give its steps again.")
    try:
        for proof, values in _uses(thread, number, "case", sources):
            if implies(thread.facts, work.done(True).at(values)):
                return proof
    except Flaw as flaw:
        refusal = flaw
    with suppress(Flaw):
        return by_shape(thread, number)
    raise refusal


def by_lemma(thread: Thread, number: int) -> Proof:
    lemmas = thread.work.goals[True].lemmas
    if not lemmas:
        with suppress(Flaw):
            return by_case(thread, number)
        raise Flaw("unjustified", "The question allows no earlier result.", "misapplied")
    sources = [(family, partial(_use, family, n)) for n, family in enumerate(lemmas)]
    return next(_uses(thread, number, "lemma", sources))[0]


def _use(family: Family, lemma: int | None, values: Values) -> Proof:
    return rules.Use(tuple(values[name] for name in family.letters), lemma)


def _uses(
    thread: Thread,
    number: int,
    reason: str,
    sources: Iterable[tuple[Family, Callable[[Values], Proof]]],
) -> Iterator[tuple[Proof, Values]]:
    """Each way that the kernel accepts. If there is none, this raises the fault of the first."""
    layout, name, found = thread.layout, _NAMES[reason], False
    region, fails = layout.region(number), []
    for family, make in sources:
        for box in dict.fromkeys([layout.pieces[number].box, layout.tight(number, thread.facts)]):
            for move, values in fits(family, thread.facts, box, layout.missing(number)):
                try:
                    proof = replace(move, proof=make(values))
                    thread.work.goals[True].check(thread.facts, region, proof)
                except Fails as fault:
                    fails.append(fault)
                except (Rejected, NotLinear):
                    continue
                else:
                    found = True
                    yield proof, values
    if found:
        return
    words = "this part is not a board that {} is about."
    if not fails:
        raise _ringed(thread, number, TRUE, words.format(name), "misapplied", verdict="unjustified")
    first = fails[0]
    words = _FAULTS.get(first.fault, words)
    raise _ringed(thread, number, first.when, words.format(name), "misapplied")
