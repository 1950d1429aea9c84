"""The exact chance that a uniformly random tiling has a given domino."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tilecheck.api import counters, drawing, notebooks, scenes
from tilecheck.api.inputs import BoardLike, as_board, named_cells
from tilecheck.api.options import check_choice
from tilecheck.api.page import Page
from tilecheck.api.sampling import is_tileable, parts_of
from tilecheck.api.words.numbers import fraction
from tilecheck.board.cells import Cell, Placement, neighbours, spell
from tilecheck.board.grid import Board, without
from tilecheck.board.tile_sets import read_entries
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import TooLarge, Unreadable, plural
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock

MAX_MAPPED = 50_000  # cells; the exact fractions take memory as the square of this
_TITLE = "The chance of each domino in a random tiling"


class HeatMap:
    """What `heat_map` returns. Printing it gives the command line's report."""

    def __init__(self, board: Board, chances: dict[Placement, Fraction]) -> None:
        self._board, self._chances = board, chances

    @property
    def probabilities(self) -> Mapping[Placement, Fraction]:
        """For each pair of neighbouring cells, in reading order. Computed, not certified."""
        return MappingProxyType(self._chances)

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The map as "svg", "tikz" (a bare picture), "tex" (a document) or "text"."""
        from tilecheck.pictures import heat

        check_choice("--picture", format, ("svg", "tex", "tikz", "text"))
        drawing.check_drawable(self._board, format)
        bare = replace(scenes.bare_scene(self._board), title=_TITLE)
        if format != "text":
            return drawing.draw_figure(heat.figure(bare, self._chances), format)
        lines = heat.text(bare, self._chances, Style(colour, unicode)) if bare.region else []
        return "\n".join([*lines, "", f"{_TITLE}, in percent", ""])

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        from tilecheck.pictures import heat

        board, page = self._board, Page.of(colour, unicode, width)
        lines, shown = page.heading(board, read_entries("domino")), []
        if board.area and page.could_show(board.rows, board.columns):
            bare = scenes.bare_scene(board)
            shown = heat.text(bare, self._chances, page.style) * (heat.width_of(bare) <= width)
        key = "between two cells is the percentage of tilings with a domino on both; " * bool(shown)
        exact = "--json has the exact fractions (computed, not certified)"
        return "\n".join(lines + page.framed(shown, board) + page.entry("Chances", key + exact))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`. Each probability is a string, as "1/2"."""
        return {
            "dominoes": list(self._chances),
            "probabilities": list(map(fraction, self._chances.values())),
            "notes": self._board.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(self, notebooks.squares_in(self._board), "Board")


def probability(
    board: BoardLike, domino: str | Iterable[Cell], *, timeout: float | None = None
) -> Fraction | None:
    """The share of the tilings that have this domino, or None if there are no tilings.

    `domino` is two neighbouring cells, by name or as (row, column) pairs.

    >>> probability("2x3", "a1,a2"), probability("2x3", [(1, 1), (1, 2)])
    (Fraction(2, 3), Fraction(1, 3))
    """
    from tilecheck.engines.clock import Clock

    board, place, clock = as_board(board), "--probability", Clock(timeout)
    cells = named_cells(board, domino, place)
    mend = "name two cells that share a side, as in a1,a2 or '(1,1),(1,2)'"
    if len(cells) != 2:
        raise Unreadable(place, f"this names {plural(len(cells), 'cell')}, and not a domino", mend)
    for cell in cells:
        if cell not in board.cells:
            raise Unreadable(place, f"{spell(cell)} is a hole, or outside the board", mend)
    if cells[1] not in neighbours(cells[0]):
        raise Unreadable(place, f"{spell(cells[0])} and {spell(cells[1])} are not neighbours", mend)
    if not (total := counters.count_in_time(board, DOMINOES, "auto", clock)):
        return None
    return Fraction(
        counters.count_in_time(without(board, cells, place), DOMINOES, "auto", clock), total
    )


def heat_map(
    board: BoardLike,
    *,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> HeatMap | None:
    """The exact probability of every possible domino, or None if there are no tilings.

    >>> heat_map("2x3").probabilities[(1, 2), (2, 2)]
    Fraction(1, 3)
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    board, clock = as_board(board), Clock(timeout, progress)
    if board.area > MAX_MAPPED:
        cause = f"the board has {board.area:,} cells, and the limit here is {MAX_MAPPED:,}"
        raise TooLarge("--heat-map", cause, "use a smaller board, or --probability for one domino")
    return in_time(clock, partial(_mapped, board, clock))


def _mapped(board: Board, clock: Clock) -> HeatMap | None:
    from tilecheck.engines.encoding import possible_dominoes
    from tilecheck.engines.sampling.chances import chances

    if not is_tileable(board, clock):
        return None
    found = chances(parts_of(board, "--heat-map"), clock)
    return HeatMap(board, {d: found.get(d, Fraction(0)) for d in possible_dominoes(board)})
