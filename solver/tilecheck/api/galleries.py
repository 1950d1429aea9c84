"""All the tilings of a small board, or one from each class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api import counters, deciding, drawing, notebooks, scenes
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_choice
from tilecheck.api.orbits import group_for
from tilecheck.api.page import Page
from tilecheck.api.words import tiles as tile_words
from tilecheck.api.words.numbers import shortened
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry, read_entries, tiles_of
from tilecheck.board.tiles import DOMINOES
from tilecheck.errors import InternalFault, TooLarge, plural
from tilecheck.kernel import Tiling
from tilecheck.pictures.scene import Scene, fills_for
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock

MAX_TILINGS = 2_500
MAX_BOARD = 2_500  # squares
MAX_SQUARES = {"svg": 250_000, "text": 250_000, "tex": 40_000, "tikz": 40_000}  # in all
_MOST_ON_SCREEN = 120  # tilings


@dataclass(frozen=True)
class _Asked:
    board: Board
    entries: tuple[Entry, ...]
    up_to: str | None
    fault_free: bool


class Gallery:
    """What `gallery` returns. Printing it gives the command line's report."""

    def __init__(self, asked: _Asked, shown: Sequence[tuple[Tiling, int]]) -> None:
        self._asked, self._shown = asked, shown

    @property
    def tilings(self) -> tuple[tuple[Placement, ...], ...]:
        """The kernel has checked each."""
        return tuple(tiling.placements for tiling, _ in self._shown)

    @property
    def sizes(self) -> tuple[int, ...]:
        """`sizes[i]` is the number of tilings in the class of `tilings[i]`."""
        return tuple(size for _, size in self._shown)

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The sheet as "svg", "tikz" (pictures to input), "tex" (a document) or "text"."""
        from tilecheck.pictures import sheet

        check_choice("--picture", format, tuple(MAX_SQUARES))
        board, title = self._asked.board, self._title()
        drawing.check_drawable(board, format)
        if (squares := len(self._shown) * board.rows * board.columns) > MAX_SQUARES[format]:
            limit = f"the limit for {format} is {MAX_SQUARES[format]:,}"
            mend = "use .svg" if squares <= MAX_SQUARES["svg"] else "use --up-to, or --json"
            raise TooLarge(
                "--picture", f"the sheet would have {squares:,} squares, and {limit}", mend
            )
        if format == "text":
            return "\n".join(
                [title, "", *sheet.as_text(self._scenes(), Style(colour, unicode), 80), ""]
            )
        if format == "svg":
            return drawing.draw_figure(sheet.figure(self._scenes(), title), format)
        return (sheet.as_tikz if format == "tikz" else sheet.as_document)(self._scenes(), title)

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        from tilecheck.pictures import sheet

        board, page, number = self._asked.board, Page.of(colour, unicode, width), len(self._shown)
        lines = page.heading(board, self._asked.entries) + page.entry("Gallery", self._title())
        if not number:
            flags = " --tiles TILES" * (tile_words.noun(self._asked.entries) == "tile")
            flags += " --fault-free" * self._asked.fault_free
            return "\n".join(
                lines + page.entry("Reason", f"for a proof, run: tilecheck BOARD{flags}")
            )
        if number > _MOST_ON_SCREEN or not page.could_show(board.rows, 3 * board.columns // 2 + 1):
            instead = page.pointer("try --picture FILE.svg")
            lines += page.entry("Picture", f"too much to draw here; {instead}")
        else:
            lines += ["", *sheet.as_text(self._scenes(), page.style, width), ""]
        ranked = sum(tiling.ranks is not None for tiling, _ in self._shown)
        ranks = "" if not ranked else " and its ranks" if ranked == number else " and any ranks"
        checked = f"checked each tiling{ranks}; that none is missing is computed, not certified"
        return "\n".join(lines + page.entry("Kernel", checked))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        entries = self._asked.entries
        shown = [
            {"tiling": t.placements, "kinds": t.kinds, "ranks": t.ranks, "size": size}
            for t, size in self._shown
        ]
        return {
            "count": str(len(shown)),
            "tilings": shown,
            "tiles": tile_words.as_json(entries),
            "notes": self._asked.board.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        squares = len(self._shown) * notebooks.squares_in(self._asked.board)
        return notebooks.result(self, squares, "Tiles Kernel")

    def _title(self) -> str:
        asked, number = self._asked, len(self._shown)
        tilings = plural(sum(self.sizes), "fault-free " * asked.fault_free + "tiling")
        if asked.up_to is None or not number:
            return tilings
        return f"{tilings} in {number:,} class{'es' * (number > 1)} up to {asked.up_to}"

    def _scenes(self) -> list[Scene]:
        bare, classes = scenes.bare_scene(self._asked.board), self._asked.up_to is not None
        return [
            replace(
                bare,
                tiles=tiling.placements,
                fills=fills_for(tiling.placements, tiling.kinds),
                title=f"{number}" + f": class of {size}" * classes,
            )
            for number, (tiling, size) in enumerate(self._shown if bare.region else (), 1)
        ]


def gallery(
    board: BoardLike,
    *,
    tiles: str = "domino",
    up_to: str | None = None,
    fault_free: bool = False,
    timeout: float | None = None,
) -> Gallery:
    """Every tiling, or with `up_to` one from each class. The arguments are those of `count`.

    >>> len(gallery("2x6").tilings), gallery("2x4", up_to="rotation").sizes
    (13, (1, 2, 1, 1))
    """
    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    entries, board, clock = read_entries(tiles), as_board(board), Clock(timeout)
    if (squares := board.rows * board.columns) > MAX_BOARD:
        cause = f"the board spans {squares:,} squares, and the limit here is {MAX_BOARD:,}"
        raise TooLarge("gallery", cause, "use a smaller board, or run tilecheck sample")
    asked = _Asked(board, entries, up_to, fault_free)
    return Gallery(asked, in_time(clock, partial(_collect, asked, clock)))


def _collect(asked: _Asked, clock: Clock) -> list[tuple[Tiling, int]]:
    from tilecheck.engines.covering.transfer import list_tilings

    board, tiles = asked.board, tiles_of(asked.entries)
    others = [] if asked.up_to is None else group_for(board, tiles, asked.up_to)[1:]
    total = _count(asked, clock)
    if not total:
        return []
    if total > MAX_TILINGS * (1 + len(others)):
        raise _too_many(total, asked)
    effort = counters.allowance(counters.MAX_SECONDS, clock)
    with counters.within_limits("gallery"):
        found = list_tilings(
            counters.course_of(board, tiles, effort, None, asked.fault_free), effort
        )
    left = {tuple(sorted(tiling, key=_by_place)) for tiling in found}
    if len(left) != total:
        raise InternalFault(f"{len(left):,} tilings were listed, but {total:,} were counted")
    shown = []
    for tiling in sorted(left, key=lambda tiling: list(map(_by_place, tiling))):
        if tiling in left:
            images = {tuple(sorted((s.of(*t) for t in tiling), key=_by_place)) for s in others}
            left -= images
            ranked = deciding.ranked(list(tiling), tiles)
            deciding.checked(board, tiles, ranked, "gallery", asked.fault_free)
            shown.append((ranked, len(images | {tiling})))
    if len(shown) > MAX_TILINGS:
        raise _too_many(total, asked)
    return shown


def _count(asked: _Asked, clock: Clock) -> int:
    from tilecheck.api.fault_free import count_fault_free, count_within
    from tilecheck.engines.clock import Exhausted

    board, tiles = asked.board, tiles_of(asked.entries)
    if not (asked.fault_free and tiles == DOMINOES):
        counter = count_fault_free if asked.fault_free else counters.count_all
        return counter(board, tiles, "auto", clock)
    try:  # dominoes are slow to count only where the tilings are far too many
        return count_within(
            board, tiles, "auto", counters.allowance(counters.QUICK_SECONDS, clock)
        )[0]
    except Exhausted:
        raise TooLarge("gallery", "this board is past the limit", "use a smaller one") from None


def _by_place(tile: tuple[int, Placement]) -> tuple[Placement, int]:
    return tile[1], tile[0]


def _too_many(total: int, asked: _Asked) -> TooLarge:
    what = "tilings" if asked.up_to is None else "classes"
    cause = f"there are {shortened(total)} tilings, and the limit is {MAX_TILINGS:,} {what}"
    fewer = "--up-to symmetry, " * (asked.up_to != "symmetry" and total <= 8 * MAX_TILINGS)
    return TooLarge("gallery", cause, f"try {fewer}a smaller board, or tilecheck sample")
