"""Which cell can be left out, so that the rest of the board can be tiled?"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from tilecheck.api import deciding, drawing, notebooks, scenes
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.page import Page
from tilecheck.board.cells import Cell, spell
from tilecheck.board.grid import Board, in_reading_order, without
from tilecheck.board.symmetry import symmetries
from tilecheck.board.tile_sets import Entry, read_entries, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import OutOfTime, TooLarge, listed, plural
from tilecheck.pictures.scene import Mark, Scene
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.kernel import Theorem

MAX_CELLS = 10_000
_MOST_LISTED = 24


class Holes:
    """What `holes` returns. Printing it gives the command line's report."""

    def __init__(self, board: Board, entries: tuple[Entry, ...], known: dict[Cell, bool]) -> None:
        self._board, self._entries = board, entries
        self._cells = tuple(cell for cell in in_reading_order(board) if known.get(cell))
        self._undecided = tuple(cell for cell in in_reading_order(board) if cell not in known)

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells without any one of which the board is tileable."""
        return self._cells

    @property
    def undecided(self) -> tuple[Cell, ...]:
        """The cells for which nothing was proved, as when time ran out."""
        return self._undecided

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The marked board, in the formats of `Report.picture`."""
        drawing.check_drawable(self._board, format)
        return drawing.draw_scene(self._scene(), format, Style(colour, unicode))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        board, page = self._board, Page.of(colour, unicode, width)
        lines = page.heading(board, self._entries) + page.entry("Holes", self._summary())
        if 0 < len(self.cells) <= _MOST_LISTED and board.columns <= 26:
            by_file = sorted(self.cells, key=lambda cell: (cell[1], -cell[0]))
            names = [f"{ascii_lowercase[c - 1]}{board.rows + 1 - r}" for r, c in by_file]
            lines += page.entry("Chess", listed(names, "and"))
        if self.undecided:
            open_ = plural(len(self.undecided), "cell")
            lines += page.entry("Unknown", f"{open_}, for which nothing was proved in time")
        shown = page.picture(self._scene())[0] if page.could_show(board.rows, board.columns) else []
        lines += page.framed(shown, board)
        others = board.area - len(self.cells) - len(self.undecided)
        checks = (
            f"{plural(len(self.cells), 'tiling')} and {plural(others, 'proof')} that there is none"
        )
        return "\n".join(lines + page.entry("Kernel", f"checked {checks}"))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        return {
            "holes": self.cells,
            "undecided": self.undecided,
            "cells": self._board.area,
            "notes": self._board.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(
            self, notebooks.squares_in(self._board), "Tiles Holes Unknown Kernel"
        )

    def _summary(self) -> str:
        if not self.cells:
            return (
                "none found"
                if self.undecided
                else "none; whichever cell is removed, the rest is untileable"
            )
        if len(self.cells) > _MOST_LISTED:
            many = plural(len(self.cells), "cell")
            return f"the rest is tileable without any one of {many}; --json lists them"
        return f"the rest is tileable without {listed(map(spell, self.cells), 'or')}"

    def _scene(self) -> Scene:
        marks: dict[Cell, Mark] = dict.fromkeys(self.cells, "ring")
        marks.update(dict.fromkeys(self.undecided, "query"))
        legend: list[tuple[Mark | None, str]] = [
            ("ring", "without this cell, the rest is tileable")
        ]
        legend += [("query", "undecided")] if self.undecided else []
        title = f"{plural(len(self.cells), 'place')} for a hole"
        return replace(scenes.bare_scene(self._board), marks=marks, legend=legend, title=title)


def holes(
    board: BoardLike,
    *,
    tiles: str = "domino",
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Holes:
    """Find each cell whose removal leaves the board tileable.

    The kernel checks a certificate for every cell, whether it is one or not. The cells that are
    left after `timeout` seconds are undecided. `progress` is called with the share that is done.

    >>> holes("8x8", tiles="I3").cells
    ((3, 3), (3, 6), (6, 3), (6, 6))
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    entries, board = read_entries(tiles), as_board(board)
    if board.area > MAX_CELLS:
        cause = f"the board has {board.area:,} cells, and the limit here is {MAX_CELLS:,}"
        raise TooLarge("holes", cause, "use a smaller board, or try one cell with --remove")
    clock = Clock(timeout, progress)
    known: dict[Cell, bool] = {}
    with suppress(OutOfTime):
        in_time(clock, partial(_try_each, board, entries, known, clock))
    return Holes(board, entries, known)


def _try_each(
    board: Board, entries: tuple[Entry, ...], known: dict[Cell, bool], clock: Clock
) -> None:
    """Fills in `known`, so that it keeps what was proved if time runs out."""
    from tilecheck.engines.mirroring import mirrored

    tiles = tiles_of(entries)
    images = symmetries(board.cells, tiles)
    # The easy cells come first, so that a hard one cannot take their time.
    for patient, cell in product((False, True), in_reading_order(board)):
        if cell in known or any(image[cell] < cell for image in images):
            continue
        theorem = _decide(without(board, [cell], "holes"), entries, patient, clock)
        if theorem is None:
            continue
        known[cell] = theorem.tileable
        for image in images:
            if image[cell] not in known:
                rest = without(board, [image[cell]], "holes")
                proposal = mirrored(theorem.certificate, image)
                known[image[cell]] = deciding.checked(rest, tiles, proposal, "symmetry").tileable
        clock.report(len(known) / board.area)


def _decide(
    board: Board, entries: tuple[Entry, ...], patient: bool, clock: Clock
) -> Theorem | None:
    from tilecheck.engines.portfolio import decide_quickly

    tiles = tiles_of(entries)
    if patient or tiles == DOMINOES:
        engine = "matching" if tiles == DOMINOES else "auto"
        return deciding.decide(board, entries, engine, clock).theorem
    answer = decide_quickly(board, tiles, clock)
    return None if answer is None else deciding.findings_of(answer, board, entries, clock).theorem
