"""A domino tiling drawn exactly uniformly."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from tilecheck.api import counters, deciding, drawing, notebooks, scenes
from tilecheck.api.inputs import BoardLike, as_board
from tilecheck.api.options import check_graph_size
from tilecheck.api.page import Page
from tilecheck.api.ranked import RankedDominoes
from tilecheck.api.verifying import what_was_checked
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.reading.shorthand import aztec_diamond
from tilecheck.board.tile_sets import read_entries
from tilecheck.errors import TooLarge, plural
from tilecheck.pictures.scene import DOMINO_TYPES, Scene, domino_type
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.clock import Clock
    from tilecheck.engines.sampling.inverse import Parts

Sampler = Callable[[int, "Clock"], list[Placement]]  # from a seed

_MOST_LABELLED = 200  # dominoes


class Sample(RankedDominoes):
    """What `sample` returns. The kernel has checked the tiling and its ranks."""

    def __init__(self, board: Board, dominoes: list[Placement], seed: int) -> None:
        from tilecheck.engines.ranking import with_ranks

        super().__init__(board, with_ranks(sorted(dominoes)), "sample")
        self._seed = seed

    @property
    def seed(self) -> int:
        """What makes `sample` repeat this tiling."""
        return self._seed

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The tiling, coloured by the four types of domino, in the formats of `Report.picture`."""
        drawing.check_drawable(self._board, format)
        scene = self._scene()
        if format == "dot" or (format == "text" and not colour):
            scene = replace(scene, legend=())
        return drawing.draw_scene(scene, format, Style(colour, unicode))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        board, page = self._board, Page.of(colour, unicode, width)
        lines = page.heading(board, read_entries("domino"))
        lines += page.entry("Seed", f"{self.seed}; every tiling is exactly as likely as any other")
        fits = board.area and page.could_show(board.rows, board.columns)
        lines += page.framed(page.picture(self._scene())[0] if fits else [], board)
        return "\n".join(
            lines + page.entry("Kernel", f"checked that {what_was_checked(self._theorem)}")
        )

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        return {"tiling": self.tiling, "ranks": self.ranks, "seed": self.seed}

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(self, notebooks.squares_in(self._board), "Seed Kernel")

    def _scene(self) -> Scene:
        few = len(self.tiling) <= _MOST_LABELLED
        return replace(
            scenes.bare_scene(self._board),
            tiles=self.tiling,
            labels=self.ranks if few else (),
            fills=[DOMINO_TYPES[domino_type(domino)][0] for domino in self.tiling],
            title=f"A random tiling by {plural(len(self.tiling), 'domino')}, seed {self.seed}",
            legend=[*DOMINO_TYPES, (None, "(1,1) is black." + " Numbers are ranks." * few)],
        )


def sample(
    board: BoardLike,
    *,
    seed: int | None = None,
    timeout: float | None = None,
    progress: Callable[[float], None] | None = None,
) -> Sample | None:
    """A domino tiling, with all equally likely, or None if there is none. `solve` then says why.

    The same `seed` gives the same tiling, and without one a seed is drawn. Raises `OutOfTime`
    after `timeout` seconds.

    >>> sample("2x2", seed=1).tiling
    (((1, 1), (2, 1)), ((1, 2), (2, 2)))
    """
    return next(samples(as_board(board), seed, timeout, progress), None)


def samples(
    board: Board, seed: int | None, timeout: float | None, progress: Callable[[float], None] | None
) -> Iterator[Sample]:
    """One for each seed from `seed` on, all within the time."""
    from secrets import randbelow

    from tilecheck.engines.alarm import in_time
    from tilecheck.engines.clock import Clock

    def drawn(sampler: Sampler, seed: int) -> Sample:
        return Sample(board, sampler(seed, clock), seed)

    clock = Clock(timeout, progress)
    if sampler := in_time(clock, partial(_sampler_for, board, clock)):
        for each in count(randbelow(10**9) if seed is None else seed):
            yield in_time(clock, partial(drawn, sampler, each))


def _sampler_for(board: Board, clock: Clock) -> Sampler | None:
    order = board.rows // 2
    if board.area == 2 * order * (order + 1) and board == aztec_diamond(order):
        from tilecheck.engines.sampling import shuffling

        return partial(shuffling.sample, order)
    from tilecheck.engines.sampling import cuts

    check_graph_size(board, "sample", "use a smaller board, or an Aztec diamond")
    if not is_tileable(board, clock):
        return None
    parts = parts_of(board, "sample")
    counters.check_seconds(cuts.seconds(parts), "sample", "sample")
    return partial(cuts.sample, parts)


def parts_of(board: Board, place: str) -> Parts:
    """Of a tileable board."""
    from tilecheck.engines.sampling.inverse import MAX_UNKNOWNS, take_apart

    if (parts := take_apart(sorted(board.cells))).unknowns > MAX_UNKNOWNS:
        cause = f"the board's edges and holes make {parts.unknowns:,} unknowns, and the limit is "
        raise TooLarge(place, f"{cause}{MAX_UNKNOWNS:,}", "use a smaller board, or fewer holes")
    return parts


def is_tileable(board: Board, clock: Clock) -> bool:
    """By dominoes. The kernel has accepted either answer."""
    return deciding.decide(board, read_entries("domino"), "matching", clock).verdict == "tileable"
