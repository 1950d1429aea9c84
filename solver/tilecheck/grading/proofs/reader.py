"""Go through one proof, and hand each clause to whatever judges its kind."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from math import prod
from typing import Any

from tilecheck.board.cells import Region, partners
from tilecheck.board.tiles import DOMINOES
from tilecheck.grading.language import statements as said
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.terms import (
    CELLS,
    COLUMN,
    IT,
    LAST,
    ROW,
    SAME,
    THESE,
    Term,
    colour,
    compare,
    has,
    number,
    parts_of,
    rewrite,
    term,
)
from tilecheck.grading.proofs import fallacies, looks, painting
from tilecheck.grading.proofs.cases import Casework
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.conclusions import Conclusions
from tilecheck.grading.proofs.counting import Counting
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import CORRECT, UNREAD, Finding, Flaw
from tilecheck.grading.proofs.mirrors import names_of
from tilecheck.grading.proofs.neighbours import count_neighbours
from tilecheck.grading.proofs.picks import groups_named
from tilecheck.grading.proofs.tree import Tree
from tilecheck.grading.proofs.values import value
from tilecheck.grading.proofs.wording import is_constant
from tilecheck.grading.questions import Question

_METHODS = {"colour": "colouring", "mark": "marking", "weight": "weights"}
_CONSTRUCTIVE = (said.Grid, said.Divide, said.Fill, said.Lay)


def read(question: Question, clauses: Sequence[Clause], choose: Choices) -> Desk:
    desk = Desk(question, [clause.statement for clause in clauses], choose)
    reader = _Reader(desk)
    for choose.clause, clause in enumerate(clauses):
        try:
            found = reader.judge(clause)
        except Flaw as flaw:
            found = flaw.finding
            desk.building.faulty |= isinstance(clause.statement, _CONSTRUCTIVE)
        if clause.loose and found.verdict in ("false", "unjustified"):
            found = found if isinstance(clause.statement, said.Conclusion) else UNREAD
        desk.findings.append(found)
    if desk.building.theorem is not None and desk.building.whole:  # a drawing says it all
        reader.ends.built()
    for at, it in enumerate(desk.statements):
        if (isinstance(it, said.Aside) and not _may_pass(it, desk)) or (
            isinstance(it, said.Mention) and not _is_accounted_for(it, desk)
        ):
            desk.findings[at] = UNREAD
        elif isinstance(it, said.Conclusion) and desk.findings[at] == CORRECT:
            desk.findings[at] = reader.ends.in_the_end(it)
    return desk


def _is_accounted_for(mention: said.Mention, desk: Desk) -> bool:
    tiles, canvas = desk.question.tiles, desk.canvas
    if not {tile.size for tile in tiles}.issuperset(mention.sizes):
        return False
    numbers = set(mention.numbers).difference(desk.accounts.arithmetic.known, desk.crowd)
    numbers -= {len(canvas.palette()), len(canvas.full), len(desk.tree.root.children)}
    numbers -= {*range(len(tiles) + 1), *[int(n) for n in canvas.palette() if n.isdecimal()]}
    numbers -= {n / tile.size for tile in tiles for n in (len(canvas.region), *canvas.size)}
    return not numbers or desk.building.numbers().issuperset(numbers)


def _may_pass(aside: said.Aside, desk: Desk) -> bool:
    """Beside an unfinished proof, an aside might be the very step that is missing."""
    if aside.about == "proof":
        return desk.proved is not None
    if aside.about == "partners":
        return desk.proved == "untileable" and desk.crowd.issuperset({2, *aside.numbers})
    if desk.proved != "tileable":
        return False
    return not aside.numbers or desk.building.numbers().issuperset(aside.numbers)


class _Reader:
    def __init__(self, desk: Desk) -> None:
        self.desk, self.canvas, self.accounts = desk, desk.canvas, desk.accounts
        self.counting = counting = Counting(desk.accounts)
        self.ends = Conclusions(desk)
        self._absurd = False  # whether the last clause was said only to be denied
        self._counted: Region = frozenset()  # coloured cells that were listed or counted
        self._judges: dict[type, Callable[[Any], Finding]] = {
            said.Remark: self._remark,
            said.Aside: self.ends.aside,
            said.Mention: lambda _: CORRECT,  # judged at the end
            said.Fallacy: lambda it: fallacies.named(it.mistake, desk.building),
            said.Conclusion: self.ends.conclusion,
            said.Contradiction: self.ends.contradiction,
            said.Paint: self._paint,
            said.Axes: self._axes,
            said.Look: self._look,
            said.Let: counting.let,
            said.NoRoom: counting.no_room,
            said.Inside: counting.inside,
            said.Split: self._split,
            said.Lay: desk.cases.lay,
            said.Stuck: desk.cases.stuck,
            said.Neighbours: self._neighbours,
            said.Mirror: desk.cases.mirror,
            said.Grid: desk.building.draw,
            said.Divide: self._divide,
            said.Fill: self._fill,
            said.Rank: desk.building.rank,
            said.Crossing: self._crossing,
        }

    def judge(self, clause: Clause) -> Finding:
        it = clause.statement
        self.desk.cases.mirrors.allowed = clause.symmetries
        if isinstance(it, said.Holds):
            return self._holds(it, clause)
        if isinstance(it, said.Lay) and self.desk.builds:
            return self._place(it, clause)
        if isinstance(it, said.Lay) and it.why == "stated" and clause.inferred:
            it = replace(it, why="forced")
        if isinstance(it, (said.Lay, said.Stuck)) and self.desk.question.tiles == DOMINOES:
            self.desk.crowd |= {1, 2, *_cells_named(it)}
        return self._judges[type(it)](it)

    def _remark(self, it: said.Remark) -> Finding:
        if it.about == "suppose":
            self.counting.subject = said.Subject("tiles")  # what "it" now means
        if it.about == "suppose not" and self.desk.question.claim == "fault-line":
            return self._crossing(said.Crossing("suppose"))
        return CORRECT

    def _axes(self, it: said.Axes) -> Finding:
        if it.names:
            self.canvas.axes |= dict(zip(it.names, (ROW, COLUMN), strict=True))
        if it.start is not None:
            self.canvas.start = it.start
        return CORRECT

    def _paint(self, it: said.Paint) -> Finding:
        canvas, accounts = self.canvas, self.accounts
        if it.grid is not None and not it.order:  # a picture of what has been said in words
            if not painting.fits(canvas, it.grid):
                return CORRECT
        elif painting.is_a_fact(canvas, it):
            cells = painting.check_colour(canvas, it)
            accounts.note_holes(cells)
            self._count_the_colour(it, cells)
            return CORRECT
        if painting.paint(canvas, it, self.counting.settled):
            accounts.repainted()
        self.counting.settled = False
        self.desk.layers.add(_METHODS["mark" if it.value.args == ("marked",) else it.layer])
        if it.value.op == "name" and it.cells.op != "rest" and it.value.args != ("unmarked",):
            self._count_the_colour(it, canvas.painted)
        return CORRECT

    def _count_the_colour(self, it: said.Paint, cells: Region) -> None:
        """A colour needs no count of its own once all its cells have been listed or counted."""
        canvas = self.canvas
        measure = self.accounts.words.measure(colour(*it.value.args))
        if _is_listed(it.cells):
            cells = canvas.cells(it.cells)  # without any that were marked before
        elif cells not in canvas.counted:
            return
        self._counted |= cells
        if not measure.total(canvas.region - self._counted):
            self.accounts.take_as_counted(measure)

    def _look(self, it: said.Look) -> Finding:
        if it.about == "symmetric":
            mirrors = self.desk.cases.mirrors
            identity, *others = mirrors.of(self.desk.tree.root)
            is_flat = names_of(identity).intersection(mirrors.allowed or ())  # one row, flipped
            if not is_flat and all(each == identity for each in others):
                raise Flaw("false", "No such turn or flip keeps the board and the tiles.")
            return CORRECT
        cells = looks.look(self.canvas, it, self.desk.question.tiles)
        if it.about in ("same colour", "different colours"):
            self.accounts.note_holes(cells)
        return CORRECT

    def _neighbours(self, it: said.Neighbours) -> Finding:
        if it.cells == THESE and self.desk.comes_next(said.Lay):  # "because (2,2) is its neighbour"
            lay = self.desk.statements[len(self.desk.findings) + 1]
            it = replace(it, cells=getattr(lay, "cell", None) or it.cells)
        found = count_neighbours(self.desk.cases, it)
        cells = self.canvas.these or frozenset()
        near = partners(self.canvas.region, cells)
        self.accounts.arithmetic.known |= dict.fromkeys([len(cells), len(near)])
        self.accounts.words.speak_of(term("set", near))
        self.desk.crowd |= {*cells, *near, 1, 2, len(cells), len(near)}
        return found

    def _split(self, it: said.Split) -> Finding:
        if self.desk.builds:
            return self._on_the_way(lambda cases: cases.split(it))
        found = self.desk.cases.split(it)
        if it.cell is not None and len(cells := self.canvas.cells(it.cell)) > 1:
            measure = self.accounts.words.measure(term("set", cells))  # "these cells" from now on
            if _is_listed(it.cell) or cells in self.canvas.counted:
                self.canvas.counted.add(cells)
                self.accounts.take_as_counted(measure)
        return found

    def _place(self, it: said.Lay, clause: Clause) -> Finding:
        """A bare list of tiles is read as forced too, but here it claims nothing."""
        only_way = it.why == "forced" and it.cell is not None and not clause.loose
        found = self._on_the_way(lambda cases: cases.lay(it)) if only_way else CORRECT
        self.desk.building.place(it)
        return found

    def _on_the_way(self, judge: Callable[[Casework], Finding]) -> Finding:
        """In a construction, the ways to cover a cell are those on what is bare, or on the board.

        A claim that fits neither may mean the ways that lead to a tiling, so it is left unread.
        """
        region = self.canvas.region
        self.canvas.spend(len(region))
        for cells in (region.difference(self.desk.building.laid), region):
            with suppress(Flaw):
                return judge(Casework(Tree(cells, self.desk.question.tiles), self.canvas))
        return UNREAD

    def _fill(self, it: said.Fill) -> Finding:
        """With no part in view, "it can be tiled" is said of the board."""
        building, piece = self.desk.building, it.piece
        directed = any(pick.direction for pick in it.picks)
        vague = (
            piece is not None and piece.side == "it" and not (it.drawn or directed or piece.each)
        )
        if vague and all(map(building.is_done, building.recent)):
            found = self.ends.conclusion(said.Conclusion("tileable"))
            for pick in it.picks:
                groups_named(pick, self.desk.question.tiles)
            return found if it.count in (None, *self._numbers_of_tiles()) else UNREAD
        found = building.fill(it)
        return self.ends.aside(said.Aside("tiling")) if vague and found == CORRECT else found

    def _numbers_of_tiles(self) -> set[object]:
        """Those that the board may be said to take, or a part that is in view."""
        building = self.desk.building
        size, *others = {tile.size for tile in self.desk.question.tiles}
        if others:
            return building.numbers()
        return {len(part) / size for part in (self.canvas.region, *building.recent)}

    def _divide(self, it: said.Divide) -> Finding:
        if not self.desk.builds and it.pieces and (block := it.pieces[0].size):
            self.canvas.block = block
            if self.desk.comes_next(said.Paint):
                return self._divide_to_colour(it, block)
        return self.desk.building.divide(it)

    def _divide_to_colour(self, it: said.Divide, block: said.Size) -> Finding:
        """The blocks may have holes in them. Unless they are counted, they need not be whole."""
        size = (it.whole and it.whole.size) or self.canvas.size
        piece, *others = it.pieces
        even = not any(side % n for side, n in zip(self.canvas.size, block, strict=True))
        counted = piece.count is None or (
            even and piece.count * prod(block) == len(self.canvas.full)
        )
        if counted and not others and sorted(size) == sorted(self.canvas.size):
            return CORRECT
        with suppress(Flaw):
            return self.desk.building.divide(it)
        return UNREAD

    def _crossing(self, it: said.Crossing) -> Finding:
        if it.bound is not None:
            self.accounts.arithmetic.learn(it.bound)
        if it.about == "lines":
            lines = sum(map(len, self.desk.lines().before))
            self.accounts.arithmetic.known[2 * lines] = None
        return self.desk.lines().judge(it, self.accounts.ledger(self.desk.tree.root))

    def _holds(self, it: said.Holds, clause: Clause) -> Finding:
        desk, building, condition = self.desk, self.desk.building, it.condition
        if desk.fault_lines is not None and (last := desk.fault_lines.last) is not None:
            desk.fault_lines.last = None
            if it.subject is None and has(condition, "last") and last.bound is not None:
                bound = rewrite(condition, lambda part: IT if part == LAST else None)
                return self._crossing(replace(last, bound=bound))
        absurd = clause.inferred and is_constant(condition) and not value(condition)
        absurd = absurd and self.accounts.arithmetic.is_derived(condition, self.accounts.at_hand())
        if absurd and (
            desk.comes_next(said.Contradiction) or desk.is_denied_next()
        ):  # "so 30 = 32, which is absurd"
            self._absurd = True
            return self.counting.holds(said.Holds(None, term("not", condition)), clause)
        if condition.op == "denied" and self._absurd:
            return CORRECT
        self._absurd = False
        after_paint = desk.findings and isinstance(
            desk.statements[len(desk.findings) - 1], said.Paint
        )
        if (
            after_paint
            and it.subject == said.Subject("it")
            and self.canvas.painted < self.canvas.full
        ):
            painted = rewrite(condition, lambda part: term("painted") if part == CELLS else None)
            it = said.Holds(
                said.Subject("board"), painted
            )  # "shade the odd rows, which have 18 cells"
        if not desk.builds:
            return self.counting.holds(it, clause)
        if building.whole and has(condition, "tiles"):
            return self.counting.of_the_tiling(it, building.whole)
        if building.recent and condition == compare("=", SAME, number(len(building.recent))):
            return CORRECT  # "there are 4 of them", of the parts
        if (fill := _as_a_fill(it)) and (building.recent or it.subject != said.Subject("it")):
            return building.fill(fill)
        found = self.counting.holds(it, clause)
        if it.subject is not None:
            building.point_at(it.subject)
        return found


def _as_a_fill(it: said.Holds) -> said.Fill | None:
    """In a construction, "each row takes 4 dominoes" tiles the rows."""
    op, args = it.condition
    if it.subject is None or op != "compare" or args[0] != "=" or args[1].op != "tiles":
        return None
    pieces = {
        "it": said.Piece(side="it"),
        "cells": said.Piece(cells=it.subject.cells),
        "rows": said.Piece(each="row"),
        "columns": said.Piece(each="column"),
    }
    piece = pieces.get(it.subject.what)
    return said.Fill(piece, args[1].args[0], value(args[2])) if piece else None


def _is_listed(cells: Term) -> bool:
    """Cells that are named one by one need no counting."""
    return all(part.op in ("or", "at", "chess", "corner", "corners") for part in parts_of(cells))


def _cells_named(it: said.Lay | said.Stuck) -> list[object]:
    terms = it.way.cells if isinstance(it, said.Lay) else (it.cells,)
    return [part.args[0] for each in terms for part in parts_of(each) if part.op == "at"]
