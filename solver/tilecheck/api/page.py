"""The parts of a report on the screen that all commands share."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from tilecheck.api import scenes
from tilecheck.api.drawing import MAX_SQUARES
from tilecheck.api.words import tiles
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry
from tilecheck.board.topology import count_holes, count_pieces
from tilecheck.errors import plural, printable
from tilecheck.pictures import blocks, terminal
from tilecheck.pictures.scene import Scene

_TALLEST = 42  # lines of picture
_TALLEST_WITH_WALLS = 34
_MOST_TILES_DRAWN = 20
_LABEL = 9
_SAVED: ContextVar[str | None] = ContextVar("saved", default=None)


@contextmanager
def with_saved_picture(path: str | None) -> Iterator[None]:
    """Reports that are written meanwhile point to this file, and do not suggest making one.

    Only the command line needs this, so it is no argument of the results' public `text`.
    """
    token = _SAVED.set(path)
    try:
        yield
    finally:
        _SAVED.reset(token)


@dataclass(frozen=True)
class Page:
    style: terminal.Style
    width: int
    saved: str | None = None  # the file that holds the picture

    @classmethod
    def of(cls, colour: bool, unicode: bool, width: int) -> "Page":
        return cls(terminal.Style(colour, unicode), width, _SAVED.get())

    def pointer(self, suggestion: str) -> str:
        """Where to see what the screen cannot show."""
        return suggestion if self.saved is None else f"see {printable(self.saved)}"

    def entry(self, label: str, text: str, indent: int = 0) -> list[str]:
        return textwrap.wrap(
            text,
            max(self.width, 40),
            initial_indent=(f"{label}:" if label else "").ljust(_LABEL + indent),
            subsequent_indent=" " * (_LABEL + indent + 3 * (label in ("", "Cases"))),
            break_on_hyphens=False,
        )

    def heading(self, board: Board, entries: Sequence[Entry]) -> list[str]:
        return self.board(board) + self.tiles(entries)

    def board(self, board: Board) -> list[str]:
        return self.entry("Board", _describe(board))

    def wrapped(self, text: str) -> list[str]:
        return textwrap.wrap(text, max(self.width, 40), break_on_hyphens=False)

    def tiles(self, entries: Sequence[Entry]) -> list[str]:
        lines = self.entry("Tiles", tiles.describe(entries))
        if tiles.noun(entries) == "domino":
            return lines
        named = sorted(zip(entries, tiles.names(entries), strict=True), key=lambda p: p[0].place)
        small = [(entry.shape, name) for entry, name in named if scenes.is_small(entry.shape)]
        drawn = [
            terminal.inset(scenes.tile_scene(*t), self.style) for t in small[:_MOST_TILES_DRAWN]
        ]
        if len(named) == 1:  # the line above has its name
            drawn = [block[:-1] for block in drawn]
        rows = blocks.flowed(drawn, self.width - _LABEL)
        lines += [(" " * (_LABEL - 1) + row).rstrip() for row in rows]
        if len(drawn) < len(named):
            lines += self.entry("", f"({len(named) - len(drawn)} not drawn; see --json)")
        return lines

    def could_show(self, rows: int, columns: int) -> bool:
        """A quick test, so that no scene is built for a board that is far too large."""
        return 0 < rows < _TALLEST and 0 < 2 * columns < self.width

    def picture(self, scene: Scene) -> tuple[list[str], bool]:
        """The most detailed picture that fits, and whether it has walls and so labels."""
        for walls in (True, False)[not scene.has_walls :]:
            lines, columns = terminal.size_of(scene, walls)
            if lines <= (_TALLEST_WITH_WALLS if walls else _TALLEST) and columns <= self.width:
                keyed = bool(scene.marks or scene.tints or scene.insets or scene.path)
                scene = scene if keyed else replace(scene, legend=())
                return terminal.draw_with_key(scene, self.style, walls, self.width), walls
        return [], False

    def framed(self, picture: list[str], board: Board) -> list[str]:
        if picture:
            return ["", *picture, ""]
        drawable = board.rows * board.columns <= MAX_SQUARES["svg"]
        instead = f" here; {self.pointer('try --picture FILE.svg')}" if drawable else ""
        return self.entry("Picture", f"the board is too large to draw{instead}") * bool(board.area)


def _describe(board: Board) -> str:
    parts = [f"{plural(board.rows, 'row')} x {plural(board.columns, 'column')}"]
    parts.append(plural(board.area, "cell"))
    missing = board.rows * board.columns - board.area
    if not missing:
        return ", ".join([*parts, "no holes"])
    holes, pieces = count_holes(board), count_pieces(board)
    parts.append(f"{plural(missing, 'square')} missing")
    parts.append(plural(holes, "hole") if holes else "no holes")
    return ", ".join(parts + ([f"{pieces:,} pieces"] if pieces > 1 else []))
