"""What marking one answer comes to, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from tilecheck.board.cells import Cell, Placement, Region

Status = Literal["accepted", "incomplete", "rejected", "review"]
Verdict = Literal["correct", "false", "unjustified", "dependent", "not understood"]

MISTAKES = {
    "missed-case": "A case or an orientation is missed",
    "balance-as-proof": "The area divides or the colours balance, so it is taken to tile",
    "not-forced": "One attempt that fails is taken for all",
    "stops-early": "The argument stops early",
    "crossed-cut": "No tile is taken to cross a cut",
    "and-so-on": 'A few cases and "so on" stand in for the rest',
    "inconclusive-colouring": "A colouring that decides nothing is taken as evidence",
    "misapplied": "A rule is used where it does not apply",
    "empty-board": "The empty board is given no tiling",
    "overlapping-cases": "Cases overlap",
    "miscount": "A count or a sum is wrong",
    "bad-drawing": "A drawing is not a tiling",
    "bad-split": "The parts overlap, or leave a gap",
    "missed-base": "An induction lacks a base case, or skips some sizes",
    "one-direction": 'Only one direction of "if and only if" is proved',
    "bare-conclusion": "The conclusion has no argument",
}


@dataclass(frozen=True)
class Sketch:
    """A counterexample for someone else to draw.

    `colours` names the colour of each coloured cell: a word such as "black", "red" or "marked", a
    letter or a number. `laid` are tiles that the proof has laid, and `shown` the ones to look at.
    """

    region: Region
    caption: str
    colours: Mapping[Cell, str] = field(default_factory=dict)
    weights: Mapping[Cell, int] = field(default_factory=dict)
    laid: tuple[Placement, ...] = ()
    shown: tuple[Placement, ...] = ()
    crosses: tuple[Cell, ...] = ()
    rings: tuple[Cell, ...] = ()
    cut: tuple[tuple[int, int], ...] = ()  # a path along the grid: steps south and east of (1,1)


@dataclass(frozen=True)
class Line:
    """The verdict on one line of the file: that of its worst sentence. `text` is the student's."""

    line: int
    text: str
    verdict: Verdict
    message: str = ""
    mistakes: tuple[str, ...] = ()  # keys of MISTAKES
    sketches: tuple[Sketch, ...] = ()


@dataclass(frozen=True)
class Part:
    """One part of the rubric. `earned` and `worth` are shares of the whole question."""

    name: str
    earned: float
    worth: float


@dataclass(frozen=True)
class Mark:
    """`score` runs from 0 to 1, and is 1 only if the status is "accepted".

    `summary` says where the answer stands, or why it goes to review. `mistakes` has each named
    mistake once, those of the lines included.
    """

    status: Status
    score: float
    summary: str
    lines: tuple[Line, ...] = ()
    parts: tuple[Part, ...] = ()
    mistakes: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()


def for_review(reason: str) -> Mark:
    """For work that could not be marked at all."""
    return Mark("review", 0.0, reason)
