"""One run of Dijkstra's program, as callers get it."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tilecheck.api import drawing, notebooks, scenes
from tilecheck.api.page import Page
from tilecheck.api.ranked import RankedDominoes
from tilecheck.api.verifying import what_was_checked
from tilecheck.api.words import traces
from tilecheck.api.words.numbers import digits, shortened
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.paths import corners_of
from tilecheck.board.tile_sets import read_entries
from tilecheck.errors import InternalFault, TooLarge, Unreadable, plural
from tilecheck.kernel import Tiling
from tilecheck.pictures.scene import Scene, fills_for
from tilecheck.pictures.terminal import Style

if TYPE_CHECKING:
    from tilecheck.engines.dijkstra.program import Program

MAX_TRACE = 20_000_000  # letters in all the paths
MAX_ANIMATED = 1_000  # dominoes
_LONGEST_PATH_SHOWN = 60


def check_traceable(board: Board) -> None:
    if (letters := board.area // 2 * (board.rows + board.columns)) > MAX_TRACE:
        cause = f"the paths would have {letters:,} steps in all, and the limit is {MAX_TRACE:,}"
        raise TooLarge("--trace", cause, "use a smaller board")


def check_animatable(board: Board) -> None:
    if board.area // 2 > MAX_ANIMATED:
        cause = f"the run has {board.area // 2:,} steps, and the limit is {MAX_ANIMATED:,}"
        raise TooLarge("--animate", cause, "use a smaller board")


def check_step(board: Board, step: int) -> None:
    if not 0 <= step <= board.area // 2:
        mend = f"give a number of dominoes from 0 to {board.area // 2:,}"
        raise Unreadable("--step", f"the run has no step {step}", mend)


class Run(RankedDominoes):
    """A tiling in the order in which the program laid it. The kernel has checked both."""

    def __init__(
        self, board: Board, program: Program, laid: tuple[Placement, ...], seed: int | None = None
    ) -> None:
        super().__init__(board, Tiling(laid, ranks=tuple(range(len(laid)))), "generate")
        self._program, self._seed = program, seed

    @property
    def seed(self) -> int | None:
        """What makes `generate` repeat this run. None for a run from `generate_all`."""
        return self._seed

    @cached_property
    def paths(self) -> tuple[str, ...]:
        """The path as a word of s and e: at the start, and after each domino."""
        check_traceable(self._board)
        program = self._program
        try:
            later = [program.spelt(state) for _, state in program.replay(self.tiling)]
        except ValueError as fault:
            raise InternalFault(f"a ranked tiling is not a run: {fault}") from fault
        return (program.words[0], *later)

    def trace(self) -> str:
        """A table of the paths, their two sorts, the swaps and the dominoes."""
        return "\n".join(traces.table(self._swaps(), self.paths[-1]))

    def picture(
        self,
        format: str = "svg",
        *,
        colour: bool = False,
        unicode: bool = True,
        step: int | None = None,
    ) -> str:
        """The ranks and the path after `step` dominoes, in the formats of `Report.picture`."""
        drawing.check_drawable(self._board, format)
        return drawing.draw_scene(self._scene(step), format, Style(colour, unicode))

    def animation(self) -> str:
        """An SVG that plays the run."""
        from tilecheck.pictures import animation

        check_animatable(self._board)
        drawing.check_drawable(self._board, "svg")
        scene = replace(self._scene(None), title="A run of Dijkstra's program", legend=())
        return animation.draw(scene, [corners_of(path) for path in self.paths], self.paths)

    def text(
        self,
        *,
        colour: bool = False,
        unicode: bool = True,
        width: int = 80,
        trace: bool = False,
        step: int | None = None,
    ) -> str:
        """A run from `generate` gets a whole report, and one from `generate_all` its picture."""
        board, page = self._board, Page.of(colour, unicode, width)
        shown: list[str] = []
        if board.area and page.could_show(board.rows, board.columns):
            scene = self._scene(step)
            shown = page.picture(scene if step is not None else replace(scene, path=()))[0]
        body = page.framed(shown, board) + ([self.trace(), ""] if trace else [])
        if self.seed is None:
            return "\n".join(body).strip("\n")
        chance = (
            "each swap is drawn evenly from those allowed, so the tilings are not equally likely"
        )
        lines = heading(board, self._program, page) + page.entry("Seed", f"{self.seed}; {chance}")
        order = "the order of the swaps; of two neighbours the southern or western one is lower"
        lines += body + page.entry("Ranks", order)
        return "\n".join(
            lines + page.entry("Kernel", f"checked that {what_was_checked(self._theorem)}")
        )

    def as_dict(self, *, trace: bool = False) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`."""
        result: dict[str, Any] = {"tiling": self.tiling, "ranks": self.ranks}
        if self.seed is not None:
            runs = quick_count(self._program)
            result |= {"seed": self.seed, "runs": None if runs is None else digits(runs)}
        if trace:
            result |= {"trace": traces.as_json(self._swaps()), "final": self.paths[-1]}
        return result

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(self, notebooks.squares_in(self._board), "Path Seed Kernel")

    def _swaps(self) -> list[traces.Swap]:
        pairs = zip(self.paths, self.tiling, strict=False)
        return [traces.Swap(path, sum(domino[0]) - 1, domino) for path, domino in pairs]

    def _scene(self, step: int | None) -> Scene:
        if step is None:
            laid, word = self.tiling, self._program.words[1]
        else:
            check_step(self._board, step)
            laid, word = self.tiling[:step], self.paths[step]
        key = f"The path is {word}." if len(word) <= _LONGEST_PATH_SHOWN else ""
        return replace(
            scenes.bare_scene(self._board),
            tiles=laid,
            labels=range(len(laid)),
            fills=fills_for(laid),
            path=corners_of(word),
            title=f"After {plural(len(laid), 'swap')} of {len(self.tiling):,}",
            legend=[(None, key)] * bool(key),
        )


def quick_count(program: Program) -> int | None:
    from tilecheck.engines.dijkstra import runs

    return runs.count_runs(*program.words) if runs.is_quick(program.words[0]) else None


def heading(board: Board, program: Program, page: Page) -> list[str]:
    start, final = program.words
    swaps = plural(program.swaps, "swap")
    ends = f"from {start} to {final}, " * (len(start) <= _LONGEST_PATH_SHOWN)
    runs = quick_count(program)
    counted = "too many to count quickly" if runs is None else shortened(runs)
    return [
        *page.heading(board, read_entries("domino")),
        *page.entry("Path", f"{ends}in {swaps}"),
        *page.entry("Runs", f"{counted}, one for each ranking of each tiling"),
    ]
