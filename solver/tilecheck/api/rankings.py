"""What `rank` found out, as callers get it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from tilecheck.api import drawing, notebooks, scenes
from tilecheck.api.page import Page
from tilecheck.api.runs import Run
from tilecheck.board.cells import Cell, Placement, spell
from tilecheck.board.grid import Board
from tilecheck.board.reading.letters import Drawing
from tilecheck.errors import TooLarge, plural
from tilecheck.pictures.scene import Scene, fills_for, is_all_dominoes
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.order import Later

MAX_IN_GRAPH = 500  # tiles
_MOST_LISTED = 100
_MOST_TRACED = 50


@dataclass(frozen=True)
class Order:
    """Tiles are given by their places in the drawing."""

    later: Later
    given: Sequence[int] | None
    fault: tuple[int, int] | None
    ranks: tuple[int, ...] | None = None
    other: tuple[int, ...] | None = None
    ring: Sequence[int] = ()
    run: Run | None = None
    no_run: str = ""


class Ranking:
    """What `rank` returns. Printing it gives the command line's report."""

    def __init__(self, board: Board, drawn: Drawing, order: Order) -> None:
        self._board, self._drawn, self._order = board, drawn, order

    @property
    def tiling(self) -> tuple[Placement, ...]:
        """The tiles, in reading order."""
        return self._drawn.tiles

    @property
    def names(self) -> tuple[str, ...]:
        return self._drawn.names

    @property
    def notes(self) -> tuple[str, ...]:
        """What the reader assumed about the drawing."""
        return self._drawn.notes

    @property
    def ranks(self) -> tuple[int, ...] | None:
        """A ranking, in the caller's own order if that is right. None if there is none."""
        return self._order.ranks

    @property
    def other_ranks(self) -> tuple[int, ...] | None:
        """A second ranking, unless the tiling determines the first."""
        return self._order.other

    @property
    def ring(self) -> tuple[str, ...] | None:
        """If there is no ranking: tiles that each lie south or west of the next, in a ring."""
        return tuple(self.names[tile] for tile in self._order.ring) or None

    @property
    def fault(self) -> tuple[str, str] | None:
        """If the caller's ranks are wrong: a tile, and one that is wrongly not ranked above it."""
        pair = self._order.fault
        return None if pair is None else (self.names[pair[0]], self.names[pair[1]])

    @property
    def run(self) -> Run | None:
        """The ranking as a run of Dijkstra's program, where that applies."""
        return self._order.run

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The order as a graph, for "dot" and with Graphviz for "svg". Else the ranked board."""
        drawing.check_drawable(self._board, format)
        if drawn := drawing.draw_graph(self._graph, format):
            return drawn
        return drawing.draw_scene(self._scene(self.ranks), format, Style(colour, unicode))

    def text(
        self, *, colour: bool = False, unicode: bool = True, width: int = 80, trace: bool = False
    ) -> str:
        """`trace` shows the run however long it is."""
        board, order, page = self._board, self._order, Page.of(colour, unicode, width)

        def drawn(ranks: Sequence[int] | None) -> list[str]:
            fits = page.could_show(board.rows, board.columns)
            picture, walls = page.picture(self._scene(ranks)) if fits else ([], False)
            return ["", *picture, ""] if walls else []

        noun = "domino" if is_all_dominoes(self.tiling) else "tile"
        size = f"{plural(board.rows, 'row')} x {plural(board.columns, 'column')}"
        lines = page.entry("Tiling", f"{plural(len(self.tiling), noun)} on {size}") + drawn(None)
        if order.given is not None:
            lines += page.entry("Yours", self._about_the_given(order.given))
        if order.ranks is None:
            lines += page.entry("Ranking", f"none. {self._about_the_ring()}")
            return "\n".join(lines + page.entry("Kernel", "checked the ring"))
        lines += page.entry("Ranking", self._listed(order.ranks)) + drawn(order.ranks)
        if order.other is None:
            lines += page.entry("Another", "none; each tile is a neighbour of the next")
        else:
            lines += page.entry("Another", self._listed(order.other)) + drawn(order.other)
        if order.run is None:
            lines += page.entry("Run", f"none: {order.no_run}")
        elif trace or len(self.tiling) <= _MOST_TRACED:
            lines += [*page.entry("Run", "Dijkstra's program lays the ranking like this:"), ""]
            lines += [order.run.trace(), ""]
        else:
            swaps = plural(len(order.run.paths) - 1, "swap")
            lines += page.entry("Run", f"Dijkstra's program lays it in {swaps}; --trace shows them")
        which = "the ranking obeys" if order.other is None else "both rankings obey"
        but = "; yours does not" * (order.fault is not None)
        return "\n".join(lines + page.entry("Kernel", f"checked that {which} Lemma 0{but}"))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        return {
            "tiling": self.tiling,
            "names": self.names,
            "ranks": self.ranks,
            "other_ranks": self.other_ranks,
            "ring": self.ring,
            "accepted": None if self._order.given is None else self.fault is None,
            "fault": self.fault,
            "paths": None if self.run is None else self.run.paths,
            "notes": self.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        def drawn(ranks: Sequence[int] | None, title: str) -> str:
            return drawing.draw_scene(replace(self._scene(ranks), title=title), "svg", Style())

        pictures = [partial(drawn, None, "The tiles")]
        for ranks, title in ((self.ranks, "A ranking"), (self.other_ranks, "Another")):
            pictures += [partial(drawn, ranks, title)] * (ranks is not None)
        return notebooks.result(
            self, notebooks.squares_in(self._board), "Yours Ranking Another Kernel", *pictures
        )

    def _listed(self, ranks: Sequence[int]) -> str:
        if len(ranks) > _MOST_LISTED:
            return "--json lists it"
        return " < ".join(name for _, name in sorted(zip(ranks, self.names, strict=True)))

    def _touching(self, one: int, other: int) -> tuple[Cell, str, Cell]:
        """A cell of one tile, the side on which it lies, and the cell of the other."""
        return next(
            ((row, column), side, near)
            for row, column in self.tiling[one]
            for near, side in (((row - 1, column), "south"), ((row, column + 1), "west"))
            if near in self.tiling[other]
        )

    def _lies(self, one: int, other: int) -> str:
        cell, side, near = self._touching(one, other)
        here, there = (f"tile {self.names[tile]}" for tile in (one, other))
        return f"{here} at {spell(cell)} lies {side} of {there} at {spell(near)}"

    def _about_the_given(self, given: Sequence[int]) -> str:
        if (fault := self._order.fault) is None:
            return "right; of each two neighbours, the southern or western one is lower"
        (one, other), (name, others) = fault, (self.names[tile] for tile in fault)
        if other not in self._order.later[one]:
            return f"wrong: {name} and {others} both have rank {given[one]}, but each needs its own"
        return (
            f"wrong: {self._lies(one, other)}, so {name} must be lower. But {name} has rank "
            f"{given[one]}, and {others} has rank {given[other]}."
        )

    def _ring_pairs(self) -> list[tuple[int, int]]:
        ring = self._order.ring
        return list(zip(ring, [*ring[1:], *ring[:1]], strict=True))

    def _about_the_ring(self) -> str:
        *first, last = (self._lies(*pair) for pair in self._ring_pairs())
        facts = f"{', '.join(first)}, and {last}"
        names = self.ring or ()
        return f"T{facts[1:]}. A ranking would need {' < '.join([*names, *names[:1]])}."

    def _scene(self, ranks: Sequence[int] | None) -> Scene:
        return replace(
            scenes.bare_scene(self._board),
            tiles=self.tiling,
            labels=self.names if ranks is None else ranks,
            fills=fills_for(self.tiling),
            title="A tiling with no ranking" if ranks is None else "A ranking",
        )

    def _graph(self) -> str:
        from tilecheck.pictures import order

        if (size := len(self.tiling)) > MAX_IN_GRAPH:
            cause = f"the tiling has {size:,} tiles, and the limit for a graph is {MAX_IN_GRAPH}"
            raise TooLarge("--picture", cause, "use .tex or .txt for the ranked board")
        ranks, fault = self._order.given or self.ranks, self._order.fault
        labels = [f"{n}: {ranks[i]}" if ranks else n for i, n in enumerate(self.names)]
        later = enumerate(self._order.later)
        arrows = [(a, b, self._touching(a, b)[1]) for a, others in later for b in sorted(others)]
        faulty = self._ring_pairs() or ([fault] if fault else [])
        caption = "Each arrow starts at the southern or western of two neighbours."
        if faulty:
            caption += (
                " The thick ones form a ring."
                if self.ring
                else " The thick one is the first fault."
            )
        return order.draw(labels, fills_for(self.tiling), arrows, faulty, caption)
