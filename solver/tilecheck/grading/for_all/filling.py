"""Judge a clause that says that some pieces are tiled, by trying the methods that it names."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.choosing import check_area, check_details, chosen
from tilecheck.grading.for_all.examples import implies
from tilecheck.grading.for_all.methods import (
    Method,
    as_one_tile,
    by_bars,
    by_case,
    by_hypothesis,
    by_lemma,
    by_shape,
    small_block,
)
from tilecheck.grading.for_all.pieces import Box, Layout, Piece
from tilecheck.grading.for_all.splitting import lines_of, pieces_for
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import DEPENDENT, Flaw, raised
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.terms import TRUE, term


def tile(thread: Thread, it: said.Tiled, reasons: Sequence[str]) -> None:
    layout, subject = thread.layout, it.subject
    if subject in (said.Subject("it"), said.Subject("each")):
        subject = replace(subject, lines=layout.lines)
    layout.lines = ""
    if subject.size and not chosen(thread, subject):
        rows, columns = thread.pair(subject.size)
        if not rows.parts and not columns.parts:
            _tile_aside(thread, it, rows.constant, columns.constant, reasons)
            return
    numbers = pieces_for(thread, subject)
    if "hypothesis" in reasons and not layout.untiled() and "induction" not in thread.work.methods:
        for number in numbers:
            by_hypothesis(thread, number)
    for number in numbers:
        check_details(thread, number, subject)
    if layout.is_begun and _is_the_board(thread, subject):
        it = _said_of_the_whole(thread, it)
    methods, tiled = _methods(it.how, reasons), []
    for number in numbers:
        if subject.lines and not subject.thick and number not in layout.untiled():
            _check_lines(thread, number, replace(it, subject=subject), methods)
            continue
        for each in lines_of(thread, number, subject):
            _fill(thread, each, it, methods)
            tiled.append(each)
    layout.focus = tuple(tiled)
    thread.work.methods |= {"parts"} if any(tiled) else set()
    for number in layout.untiled() if subject.which == "each" and not subject.size else ():
        with suppress(Flaw):
            _fill(thread, number, it, methods)


def _is_the_board(thread: Thread, subject: said.Subject) -> bool:
    if subject.size is None or subject != said.Subject(size=subject.size):
        return subject == said.Subject("board")
    family = thread.layout.family
    return implies(
        thread.facts, Box.of(*thread.pair(subject.size)).has_size(family.rows, family.columns)
    )


def _said_of_the_whole(thread: Thread, it: said.Tiled) -> said.Tiled:
    """A number of tiles takes in all the parts and the placed tiles. This returns the rest."""
    whole = replace(thread, layout=Layout.of(thread.layout.family))
    _check_count(whole, 0, it)
    if it.how == "single":
        as_one_tile(whole, 0)
    return said.Tiled(it.subject, "" if it.how == "single" else it.how)


def _check_lines(thread: Thread, number: int, it: said.Tiled, methods: Sequence[Method]) -> None:
    """Those of a piece that is split or tiled already, perhaps across them."""
    again = thread.within(TRUE)
    try:
        for each in lines_of(again, number, it.subject):
            _fill(again, each, it, methods)
    except Flaw:
        words = (
            f"This part is split or tiled already. Nothing shows this of its {it.subject.lines}s."
        )
        raise Flaw("not understood", words) from None


def _check_count(thread: Thread, number: int, it: said.Tiled) -> None:
    if it.count is not None:
        check_area(thread, number, it.count, _tile_size(thread), "tiles")


def _tile_size(thread: Thread) -> int:
    size, *others = {tile.size for tile in thread.work.question.tiles}
    if others:
        words = "The tiles differ in size, so their number is not checked. Leave it out."
        raise Flaw("not understood", words)
    return size


def _tile_aside(
    thread: Thread, it: said.Tiled, rows: int, columns: int, reasons: Sequence[str]
) -> None:
    """A rectangle that is no part of the board, or not yet. If it is a tile or two, keep that."""
    if it.subject.missing is not None:
        raise Flaw(
            "not understood", "Say which case this board belongs to, as in: Base case n = 1:"
        )
    if min(rows, columns) < 0:
        raise Flaw("false", "A board cannot have a side of negative length.")
    rows, columns = {"row": (1, columns), "column": (rows, 1)}.get(
        it.subject.lines, (rows, columns)
    )
    box = Box.of(term(rows), term(columns))
    layout = Layout(thread.layout.family, [Piece(None, TRUE, box, block=(None, None))])
    try:
        _first_of(replace(thread, layout=layout), 0, _methods(it.how, reasons))
    except Flaw as flaw:
        if flaw.finding == DEPENDENT:
            raise
        words = f"Nothing here shows how to tile a {rows}x{columns} board."
        raise Flaw(flaw.finding.verdict, words) from None
    if it.count and not implies(
        thread.facts, (thread.term(it.count) * _tile_size(thread)).equals(rows * columns)
    ):
        raise Flaw("false", "That is not the number of tiles.", "miscount")
    if few := small_block(rows, columns, thread.work.question.tiles):
        thread.work.drawings.append(tuple(few))


def _methods(how: str, reasons: Sequence[str]) -> list[Method]:
    """The fault that is reported is that of the first."""
    by_reason = {"hypothesis": by_hypothesis, "case": by_case, "lemma": by_lemma}
    if how in ("horizontal", "vertical"):
        return [partial(by_bars, how=how)]
    if how == "single":
        return [as_one_tile]
    plain: list[Method] = [partial(by_shape, most=2), by_bars]
    return [by_reason[reason] for reason in reasons] or ([by_shape] if how else plain)


def _fill(thread: Thread, number: int, it: said.Tiled, methods: Sequence[Method]) -> None:
    """A piece that is split is tiled part by part, or else as a whole. Of one that is tiled
    already, only the kind of tiling is left to check."""
    layout = thread.layout
    _check_count(thread, number, it)
    if number in layout.untiled():
        layout.change(number, proof=_first_of(thread, number, methods))
    elif layout.children(number) and it.how != "single":
        try:
            for child in layout.children(number):
                _fill(thread, child, replace(it, count=None), methods)
        except Flaw as flaw:
            try:
                _first_of(thread, number, methods)
            except Flaw:
                raise flaw from None
    elif it.how not in ("", "drawn"):
        _first_of(thread, number, methods)


def _first_of(thread: Thread, number: int, methods: Sequence[Method]) -> Proof:
    flaws = []
    for method in methods:
        try:
            return method(thread, number)
        except Flaw as flaw:
            flaws.append(flaw)
    raise flaws[0]


def finish(thread: Thread, reasons: Sequence[str]) -> Proof:
    """Pieces whose shape is drawn somewhere need no more words."""
    layout = thread.layout.copy()
    for number in layout.untiled():
        if thread.faulty:
            raise raised(DEPENDENT)
        layout.change(
            number, proof=_first_of(thread, number, [*_methods("drawn", reasons), by_shape])
        )
    return layout.proof()
