"""The greatest number of dominoes that fit on a board."""

from dataclasses import replace
from functools import partial
from typing import Any

from tilecheck.api import deciding, drawing, notebooks, scenes
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_dominoes_only
from tilecheck.api.page import Page
from tilecheck.api.verifying import one_of, what_was_packed
from tilecheck.board.cells import Cell, Placement
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import read_entries
from tilecheck.certificates.write import write_certificate
from tilecheck.errors import plural
from tilecheck.kernel import PackingTheorem
from tilecheck.pictures.scene import Scene, fills_for
from tilecheck.pictures.terminal import Style


class Packed:
    """What `pack` returns. Printing it gives the command line's report."""

    def __init__(self, board: Board, theorem: PackingTheorem) -> None:
        self._board, self._theorem = board, theorem

    @property
    def most(self) -> int:
        """So many dominoes fit, and no more."""
        return self._theorem.most

    @property
    def packing(self) -> tuple[Placement, ...]:
        return self._theorem.packing.placements

    @property
    def cover(self) -> tuple[Cell, ...]:
        """The bound: `most` cells, such that every possible domino lies on one."""
        return self._theorem.packing.cover

    def certificate(self) -> str:
        """The JSON that `verify` takes."""
        return write_certificate(self._theorem.packing)

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The packing and the cover, in the formats of `Report.picture`."""
        drawing.check_drawable(self._board, format)
        return drawing.draw_scene(self._scene(), format, Style(colour, unicode))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        board, page, most = self._board, Page.of(colour, unicode, width), self.most
        lines = page.heading(board, read_entries("domino"))
        bare = plural(board.area - 2 * most, "cell")
        lines += page.entry("Most", f"{plural(most, 'domino')}, leaving {bare} bare")
        shown: list[str] = []
        walls = False
        if board.area and page.could_show(board.rows, board.columns):
            shown, walls = page.picture(self._scene())
            if not walls:  # a tile's own characters leave no room for the marks
                shown = page.picture(replace(self._scene(), marks={}))[0]
        if most:
            where = "marked o" if walls else "that --json lists as the cover"
            bound = (
                f"Wherever a domino lies, it covers {one_of(most, 'cell')} {where}. "
                f"No two dominoes share a cell, so at most {most:,} fit{'s' * (most == 1)}."
            )
            lines += page.entry("Reason", bound)
        lines += page.framed(shown, board)
        return "\n".join(lines + page.entry("Kernel", f"checked that {what_was_packed(most)}"))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        return {
            "most": self.most,
            "cells": self._board.area,
            "packing": self.packing,
            "cover": self.cover,
            "notes": self._board.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(self, notebooks.squares_in(self._board), "Most Kernel")

    def _scene(self) -> Scene:
        return replace(
            scenes.bare_scene(self._board),
            tiles=self.packing,
            fills=fills_for(self.packing),
            marks=dict.fromkeys(self.cover, "ring"),
            title=f"At most {plural(self.most, 'domino')}",
            legend=[("ring", "every possible domino covers one of these")] if self.most else [],
        )


def pack(board: BoardLike, *, tiles: str = "domino", timeout: float | None = None) -> Packed:
    """Lay as many dominoes as fit, and prove that no more do.

    `tiles` must mean dominoes. Raises `OutOfTime` after `timeout` seconds.

    >>> from tilecheck import load_board
    >>> pack(load_board("8x8", remove="a1,h8")).most
    30
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.matching import find_maximum_matching
    from tilecheck.engines.packings import packing_of

    mend = "leave out --tiles, or ask whether a number fits, as in --tiles L3:20,monomino"
    check_dominoes_only(tiles, "pack", mend)
    board = as_board(board)
    clock = Clock(timeout)

    def prove(board: Board) -> PackingTheorem:
        packing = packing_of(find_maximum_matching(board, clock))
        return deciding.must_pass("matching", PackingTheorem, board.cells, packing)

    return Packed(board, in_time(clock, partial(prove, board)))
