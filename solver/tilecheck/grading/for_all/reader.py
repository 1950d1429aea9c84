"""Hand each clause of a construction or an impossibility proof to its judge."""

from collections.abc import Sequence
from functools import partial

from tilecheck.grading.for_all import (
    cases,
    choosing,
    conclusions,
    filling,
    passing,
    placing,
    splitting,
    tours,
)
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.desk import Desk
from tilecheck.grading.for_all.expressions import made
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.threads import Thread, Work
from tilecheck.grading.language import statements as single
from tilecheck.grading.proofs.drawings import check_shapes, read_grid
from tilecheck.grading.proofs.findings import DEPENDENT, UNREAD, Flaw, raised

_ASIDE = (said.Drawn, said.Reason, said.Remark)
_BUILDING = (said.Divide, said.Place, said.Tiled, said.OnTour)
_ABOUT_THE_BOARD = (*_BUILDING, said.Verdict, said.Fact, said.Is, said.Counting)
_PAINTING = ("colour", "number", "weight", "mark", "pattern")
_IN_THE_FIRST_QUARTER = said.Case(
    made("hole", said.Subject(sides=frozenset(["top", "left"]))), True
)


def read(work: Work, clauses: Sequence[Clause]) -> Desk:
    """Drawings come first, since one may stand after the line that uses it."""
    desk = Desk(work, clauses)
    drawings = {at: grid for at in range(len(clauses)) if (grid := _drawing(clauses, at))}
    for at, grid in drawings.items():
        desk.at = at
        desk.judge(partial(_keep_drawing, work, grid))
    meant = [clause.statement for clause in clauses]
    for at, clause in enumerate(clauses):
        desk.at = at
        if clause.statement is None:
            desk.note(at, UNREAD)
        elif at not in drawings:
            meant[at] = statement = _meant(desk, clause.statement)
            desk.judge(partial(_take, desk, statement))
            desk.judge(partial(passing.check_tiles, clause, work.question.tiles))
            desk.each(partial(passing.check_numbers, clause))
    stated = [at for at, it in enumerate(meant) if not isinstance(it, _ASIDE)]
    if stated and isinstance(meant[stated[-1]], said.Tiled):
        desk.concluded = stated[-1]  # to end by saying that a part is tiled is enough
    desk.scopes.close_all()
    for thread in desk.scopes.all_ends():
        desk.judge(partial(conclusions.wind_up, desk, thread))
    return desk


def _drawing(clauses: Sequence[Clause], at: int) -> said.Drawn | None:
    """Other grids are tours, or colourings."""
    it, before = clauses[at].statement, clauses[max(at - 1, 0)]
    words = before.text({}).lower() if before.statement == said.Counting() else ""
    painted = any(word in words for word in _PAINTING)
    return it if isinstance(it, said.Drawn) and not tours.is_tour(it) and not painted else None


def _keep_drawing(work: Work, grid: said.Drawn) -> None:
    drawing = read_grid(single.Grid(grid.rows))
    try:
        check_shapes(drawing, work.question.tiles)
    except Flaw:
        work.has_bad_drawing = True
        raise
    work.drawings += [tuple(drawing.tiles)] * bool(drawing.tiles)


def _meant(desk: Desk, it: said.Statement) -> said.Statement:
    """ "The board can be tiled" is a conclusion, except in "suppose n is odd and ..."."""
    if it != said.Verdict(True) and (it != said.Tiled(said.Subject("board")) or desk.reasons()):
        return it
    before, clause = desk.clauses[max(desk.at - 1, 0)], desk.clauses[desk.at]
    joined = clause.start and clause.tokens.words.keys[clause.start - 1] == "and"
    supposed = joined and isinstance(before.statement, said.Case)
    return said.Marker("suppose tiling") if supposed else said.Verdict(True)


def _take(desk: Desk, it: said.Statement) -> None:
    if isinstance(it, _ABOUT_THE_BOARD) and desk.scopes.is_beside_the_claim:
        raise Flaw("not understood", "The claim says nothing of this case, so it is not checked.")
    if isinstance(it, said.Marker):
        cases.marker(desk, it.kind)
    elif isinstance(it, said.Induction):
        desk.letter, desk.inducts = it.letter or desk.letter, True
    elif isinstance(it, said.Case):
        cases.case(desk, it)
    elif isinstance(it, said.Assume):
        cases.assume(desk, it)
    elif isinstance(it, said.Fact):
        conclusions.fact(desk, it)
    elif isinstance(it, said.Verdict):
        conclusions.verdict(desk, it)
    elif isinstance(it, said.Is):
        desk.each(lambda t: choosing.check_description(t, splitting.pieces_for(t, it.subject), it))
    elif isinstance(it, _BUILDING) or (isinstance(it, said.Drawn) and tours.is_tour(it)):
        desk.face(True)
        if it == said.Place(()):
            cases.case(desk, _IN_THE_FIRST_QUARTER)
        desk.each(partial(_build, desk, it))
    elif isinstance(it, said.Counting | said.Drawn | said.Tiles):
        desk.each(desk.add_to_script)


def _build(desk: Desk, it: said.Statement, thread: Thread) -> None:
    try:
        if isinstance(it, said.Divide):
            splitting.divide(thread, it)
        elif isinstance(it, said.Place):
            placing.place_all(thread, it)
        elif isinstance(it, said.Tiled):
            filling.tile(thread, it, desk.reasons())
        elif isinstance(it, said.OnTour):
            tours.step(thread, it)
        elif isinstance(it, said.Drawn):
            tours.draw(thread, it)
    except Flaw:
        was_faulty, thread.faulty = thread.faulty, True
        if was_faulty and not isinstance(it, said.Place):
            raise raised(DEPENDENT) from None
        raise
