"""Judge a proof that builds a tiling: drawn whole, laid tile by tile, or part by part."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tilecheck.board.cells import Cell, Placement, Region, spell
from tilecheck.board.reading.letters import Drawing
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.errors import Rejected, plural
from tilecheck.grading.language.statements import (
    Divide,
    Fill,
    Grid,
    Lay,
    Pick,
    Piece,
    Rank,
    Size,
    Subject,
)
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs import drawings
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.filling import by_lemma, tiled
from tilecheck.grading.proofs.findings import CORRECT, UNREAD, Finding, Flaw
from tilecheck.grading.proofs.measures import group_of
from tilecheck.grading.proofs.parts import at_side, belies, block, box_of, cut, has_size, lines_of
from tilecheck.grading.proofs.picks import groups_named, size_of
from tilecheck.grading.proofs.tree import Node
from tilecheck.grading.proofs.ways import kind_of, move_of
from tilecheck.kernel import Theorem

Offer = tuple[Region, tuple[Pick, ...]]  # a part, and the tiles that it is said to take


class Building:
    """`lemmas` are the tilings of shapes that the proof has drawn anywhere, or made obvious."""

    def __init__(
        self, canvas: Canvas, tiles: tuple[Tile, ...], grids: Sequence[Grid], in_parts: bool
    ) -> None:
        self.canvas, self.tiles, self.in_parts = canvas, tiles, in_parts
        self.drawn = {grid: drawings.read_grid(grid) for grid in grids}
        self.grids = grids
        self.lemmas: list[Sequence[Placement]] = [d.tiles for d in self.drawn.values() if d.tiles]
        self.laid: dict[Cell, Placement] = {}
        self.parts: list[Region] = []  # those that have not been cut further
        self.top: list[Region] = []  # those that the board was cut into
        self.recent: list[Region] = []
        self.within: list[Region] = []  # those that the sentence at hand keeps to
        self.drawing: Drawing | None = None
        self.theorem: Theorem | None = None
        self.picks: tuple[Pick, ...] = ()  # the tiles that were used last
        self.faulty = False
        self.seen = 0  # drawings
        shape = shape_of(canvas.region) if canvas.region else None
        self.whole = next(
            (each for each in self.lemmas if shape_of(drawings.cells_of(each)) == shape), None
        )
        self.offers: list[Offer] = []  # what the next drawing is promised to show
        self.unasked: Sequence[Placement] = ()  # the last drawing, if it was not promised
        self.sketched: list[Sequence[Placement]] = []  # drawings, each of which needs its part
        self.named: list[Region] = []  # every part that has been spoken of
        self.share = 0.0  # of the board that lies under good tiles in the best drawing

    def draw(self, grid: Grid) -> Finding:
        region = self.canvas.region
        last, offers, unasked = self.drawing, self.offers, self.unasked
        self.drawing = drawing = self.drawn[grid]
        self.offers, self.unasked = [], () if offers else drawing.tiles
        self.seen += 1
        cells = drawings.cells_of(drawing.tiles)
        whole = len(cells) == len(region) and (not cells or shape_of(cells) == shape_of(region))
        if whole and region:
            good = sum(len(t) for t in drawing.tiles if kind_of(t, self.tiles) is not None)
            self.share = max(self.share, good / len(region))
        drawings.check_shapes(drawing, self.tiles)
        if whole:
            self._prove(self._on_board(drawing.tiles))
            self.whole = drawing.tiles
        elif not self.in_parts or len(cells) >= len(region):
            odd = min(cells ^ region)
            fault = "is left uncovered" if odd in region else "is not on the board"
            sketch = Sketch(
                region | cells, "Your drawing", laid=drawing.tiles, crosses=tuple(cells ^ region)
            )
            raise Flaw("false", f"In the drawing, {spell(odd)} {fault}.", "bad-drawing", sketch)
        if offers and not any(self._shows(each, offers) for each in (drawing.tiles, unasked)):
            unsure = last is not None and self._shows(last.tiles, offers)  # it may have looked back
            message = f"This is not the promised tiling of the part at {spell(min(offers[0][0]))}."
            raise Flaw("not understood" if unsure else "false", message, "bad-drawing")
        if not whole and drawing.tiles[1:]:
            self.sketched.append(drawing.tiles)
        return CORRECT

    def _on_board(self, placements: Sequence[Placement]) -> list[Placement]:
        """It is empty unless these are good tiles in the shape of the board."""
        return drawings.carried(placements, self.canvas.region, self.tiles, turns=False) or []

    def _shows(self, placements: Sequence[Placement], offers: Sequence[Offer]) -> bool:
        """Whether a drawing tiles one of these parts, alone or within the whole board."""
        at = _by_cell(self._on_board(placements))
        return any(
            by_lemma(self.canvas, self.tiles, [placements, _over(part, at)], part, picks)
            for part, picks in offers
        )

    def rank(self, said: Rank) -> Finding:
        if self.drawing is None:
            raise Flaw("unjustified", "Draw the tiling first.")
        drawings.check_ranks(said.text, self.drawing)
        return CORRECT

    def _prove(self, placements: Sequence[Placement]) -> None:
        tiling = drawings.tiling_of(placements, self.tiles)
        for kind, tile in enumerate(self.tiles):
            used = (tiling.kinds or ()).count(kind)
            if tile.count not in (None, used):
                message = (
                    f"The question asks for {tile.count} of one kind of tile, and this has {used}."
                )
                raise Flaw("false", message, "bad-drawing")
        try:
            self.theorem = Theorem(self.canvas.region, self.tiles, tiling)
        except Rejected as fault:
            raise Flaw("false", f"This is no tiling: {fault}.", "bad-drawing") from None

    def place(self, said: Lay) -> Finding:
        cell = None if said.cell is None else self.canvas.cell(said.cell)
        self.offers = []
        (_, placement), _ = move_of(self.canvas, self.tiles, said.way, cell, Node())
        if self.laid.get(placement[0]) != placement:
            self._lay([placement])
        return CORRECT

    def _lay(self, placements: Sequence[Placement]) -> None:
        for placement in placements:
            for cell in placement:
                if cell in self.laid or cell not in self.canvas.region:
                    fault = "is covered twice" if cell in self.laid else "is not on the board"
                    raise Flaw(
                        "false",
                        f"{spell(cell)} {fault}.",
                        "",
                        self._sketch("The tiles so far", (cell,)),
                    )
            self.laid |= dict.fromkeys(placement, placement)

    def _sketch(self, caption: str, crosses: tuple[Cell, ...]) -> Sketch:
        laid = tuple(dict.fromkeys(self.laid.values()))
        return Sketch(self.canvas.region, caption, laid=laid, crosses=crosses)

    def _bare(self) -> Region:
        return self.canvas.region.difference(self.laid)

    def _select(self, piece: Piece | None) -> list[Region]:
        """The parts that are meant. It is empty for a size that no part has yet."""
        region = self.canvas.region
        self.canvas.spend(len(region))
        if not region:
            raise Flaw("false", "The board has no cells, and so no parts.")
        if piece is None or piece.side == "board":
            if piece and piece.size and sorted(piece.size) != sorted(self.canvas.size):
                raise Flaw(
                    "false", "The board has {} rows and {} columns.".format(*self.canvas.size)
                )
            return [self._bare() or region]
        if piece.cells is not None:
            return self._sited(piece, self.canvas.cells(piece.cells))
        if piece.each:
            within = self.recent if piece.side == "it" else self.within
            within, self.within = within or self.parts or [region], []
            lines = [line for part in within for line in lines_of(part, piece.each)]
            return [line for line in lines if self.laid.keys().isdisjoint(line)] or lines
        if piece.side == "it":
            return self.recent or self.parts or [region]
        if piece.side == "rest" and piece.size is None:
            if not self.laid and sum(map(len, self.top)) == len(region):
                # No part has been dealt with, so it is not all the others.
                return [part for part in self.parts if part <= self.top[-1]]
            return [part for part in self.parts if self.laid.keys().isdisjoint(part)] or [
                self._bare()
            ]
        parts = self.top if piece.side else self.parts
        if piece.size:
            sizes = [
                (part, box_of(part)[1])
                for part in (*parts, *([] if piece.side else self.top), region)
            ]
            turned = [part for part, size in sizes if size == piece.size[::-1]]
            parts = [part for part, size in sizes if size == piece.size] or turned
            parts = list(dict.fromkeys(parts))
            is_general = not self.top or any(has_size(part, piece.size) for part in self.parts)
            if not parts and (is_general or not piece.side):
                return []
        elif not parts:
            raise Flaw("unjustified", "The board has not been split into parts.")
        return _clear(at_side(parts, piece.side, region) if piece.side else parts)

    def _sited(self, piece: Piece, cells: Region) -> list[Region]:
        """A size or a side must agree with the rows and columns that are given."""
        part = cells & self.canvas.region
        if not part:
            raise Flaw("false", "The board has no such rows or columns.")
        if belies(part, piece.side, self.canvas.region):
            return _clear([])
        if piece.size is None or has_size(part, piece.size) or has_size(cells, piece.size):
            return [part]
        return _clear([p for p in self.parts if p <= part and has_size(p, piece.size)])

    def _any_block(self, size: Size) -> Region:
        """A block in general, for a lemma."""
        if size[0] * size[1] > len(self.canvas.full):
            raise Flaw("false", "That part is larger than the board.")
        return block((1, 1), size)

    def divide(self, said: Divide) -> Finding:
        self.offers = []
        wholes = self._select(said.whole)
        if not wholes and said.whole and said.whole.size:
            wholes = [self._any_block(said.whole.size)]
        self.named += wholes
        if not said.pieces:  # "in the first part"
            self.recent = self.within = wholes
            return CORRECT
        found, described = [], [self._such(piece) for piece in said.pieces]
        for whole in filter(None, wholes):
            pieces = cut(self.canvas, whole, described)
            if not self.parts or said.whole is None or said.whole.side == "board":
                self.parts, self.top = [], pieces
            self.parts = [part for part in self.parts if part != whole] + pieces
            found += pieces
        self.recent = found
        self.named += found
        return CORRECT

    def _such(self, piece: Piece) -> Piece:
        if piece.side != "such":
            return piece
        if not self.lemmas:
            raise Flaw("not understood", "It is not clear which size of block is meant.")
        return Piece(size=box_of(drawings.cells_of(self.lemmas[-1]))[1], count=piece.count)

    def fill(self, said: Fill) -> Finding:
        self.offers = self.offers if said.drawn and said.piece else []
        vague = said.piece is not None and (
            said.piece.side in ("board", "it")
            or (said.piece == Piece() and bool(said.picks) and not self.parts)
        )
        if said.piece is None or (vague and (self.whole or (said.drawn and not self.recent))):
            for pick in said.picks:
                groups_named(pick, self.tiles)
            return CORRECT if said.count in (None, 1, *self.numbers()) or not self.whole else UNREAD
        parts = self._select(said.piece)
        if any(pick.again for pick in said.picks):
            said = replace(said, picks=self.picks)
        self.picks = said.picks
        if not parts and said.piece and said.piece.size:
            self.lemmas += self._tilings([self._any_block(said.piece.size)], said)
            return CORRECT
        self.recent, parts = parts, list(filter(None, parts))
        for part, tiling in zip(parts, self._tilings(parts, said), strict=True):
            self._lay([] if self.is_done(part) else tiling)
        return CORRECT

    def is_done(self, part: Region) -> bool:
        return all(cell in self.laid for cell in part)

    def _tilings(self, parts: Sequence[Region], said: Fill) -> list[Sequence[Placement]]:
        """A drawing that is promised comes before any other tiling of the same shape."""
        self.named += parts
        due = [self.drawn[grid].tiles for grid in self.grids[self.seen :][: said.drawn]]
        shown = _by_cell(self._on_board(self.whole or ()))
        tilings = []
        for part in parts:
            own = [_over(part, self.laid), _over(part, shown)]
            lemmas = [*filter(None, due + own), *self.lemmas]
            try:
                tilings.append(tiled(self.canvas, self.tiles, lemmas, part, said))
            except Flaw:
                if self.is_done(part) and said == Fill(said.piece):  # it may mean "covered"
                    message = "Those cells are covered, but by tiles that reach beyond them."
                    raise Flaw("not understood", message) from None
                raise
        for tiling in tilings:
            if said.count not in (None, len(tiling)):
                raise Flaw("false", f"That takes {plural(len(tiling), 'tile')}.", "miscount")
        self.offers += [(part, said.picks) for part in parts if said.drawn]
        return tilings

    def point_at(self, subject: Subject) -> None:
        """After "each row has 8 cells", "it" is a row."""
        cells = (
            self.canvas.region & (self.canvas.these or frozenset())
            if subject.cells
            else self.canvas.region
        )
        if cells and subject.what in ("rows", "columns"):
            self.recent = lines_of(cells, subject.what[:-1])
        elif cells and subject.what == "cells":
            self.recent = [cells]

    def numbers(self) -> set[object]:
        """The numbers, cells and directions that talk about the tiling may mention."""
        placements = self.whole or list(dict.fromkeys(self.laid.values()))
        groups = [group_of(kind_of(each, self.tiles) or 0, each) for each in placements]
        counts: list[Counter[Any]] = [
            Counter(groups),
            Counter(k for k, _ in groups),
            Counter(d for _, d in groups),
        ]
        sizes = [size_of(tile.shapes[0]) for tile in self.tiles] + [
            box_of(p)[1] for p in self.parts
        ]
        holes = self.canvas.full - self.canvas.region
        return {
            *[n for size in (*sizes, self.canvas.size) for n in size],
            *[n for count in counts for n in count.values()],
            *[tile.size for tile in self.tiles],
            *[each[0] for each in placements if len(each) == 1],
            *holes,
            *[(way, every) for way in counts[2] for every in (False, len(counts[2]) == 1)],
            *map(len, (placements, holes, self.canvas.region, self.parts, self.top, *self.lemmas)),
        }

    def finish(self) -> Flaw | None:
        """Put the parts together, and say what is missing if they make no tiling."""
        if self.theorem is None and (flaw := self._put_together()):
            return flaw
        for each in self.sketched:
            if not self._shows(each, [(part, ()) for part in self.named]):
                raise Flaw("not understood", "One drawing is neither of the board nor of a part.")
        return None

    def _put_together(self) -> Flaw | None:
        for part in self.parts:
            if self.laid.keys().isdisjoint(part) and part != self.canvas.region:
                self.canvas.spend(20 * len(part) * len(self.lemmas))
                tilings = (drawings.carried(lemma, part, self.tiles) for lemma in self.lemmas)
                self._lay(next(filter(None, tilings), []))
        if bare := self._bare():
            message = f"The proof has not said which tile covers {spell(min(bare))}."
            return Flaw("unjustified", message, "stops-early", self._sketch("The tiles so far", ()))
        self._prove(list(dict.fromkeys(self.laid.values())))
        self.whole = None  # any drawing of the whole board has failed
        return None


def _clear(parts: list[Region]) -> list[Region]:
    if not parts:
        message = "It is not clear which part is meant. Give its rows and columns."
        raise Flaw("not understood", message)
    return parts


def _by_cell(placements: Sequence[Placement]) -> dict[Cell, Placement]:
    return {cell: placement for placement in placements for cell in placement}


def _over(part: Region, at: Mapping[Cell, Placement]) -> list[Placement]:
    """The tiles that cover any of these cells."""
    return sorted({at[cell] for cell in part if cell in at})
