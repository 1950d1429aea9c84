"""What a student is asked. The teacher's file alone fixes all of this."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.board.moves import Player
from tilecheck.board.reading.letters import Drawing
from tilecheck.board.tile_sets import Entry, tiles_of
from tilecheck.board.tiles import Tile

if TYPE_CHECKING:
    from tilecheck.grading.for_all.claims import ForAll

Claim = Literal["tileable", "untileable", "fault-line"]
Answer = Literal["proof", "count", "tiling", "ranking", "domineering"]
# All there is; each line's verdict with no message or picture; the mark alone; nothing.
Feedback = Literal["full", "verdicts", "mark", "none"]
# Each first move in Domineering, with the reply that beats it, or None if it wins.
Replies = tuple[tuple[Placement, Placement | None], ...]

MAX_CELLS = 40_000  # in a board for a question

# The methods that a finished proof can be seen to use, by the claim that they serve.
METHODS: dict[Claim, tuple[str, ...]] = {
    "untileable": (
        "area",
        "colouring",
        "marking",
        "weights",
        "neighbours",
        "forced",
        "cases",
        "symmetry",
    ),
    "tileable": ("drawing", "parts"),
    "fault-line": ("crossings",),
}
_SERVES = {"forced": ("cases",), **dict.fromkeys(("drawing", "parts", "symmetry"), ("induction",))}
FOR_ALL_METHODS = ("induction", "tour")  # beside those, in a proof about every size


@dataclass(frozen=True)
class Rubric:
    """The first four are in proportion to what each part of an argument earns.

    `false_line` is the share of the marks lost for each faulty line beside a complete proof, and
    `wrong_method` the most that a proof earns by a method that the question rules out.
    """

    setup: float = 1
    tiles: float = 1
    counts: float = 1
    conclusion: float = 1
    false_line: float = 0.1
    wrong_method: float = 0.5


@dataclass(frozen=True)
class Key:
    """What the solvers know, or None where they ran out of time or were not asked.

    It shapes partial credit and marks a count or a game. It never makes a proof complete.
    """

    tileable: bool | None = None
    count: int | None = None
    replies: Replies | None = None


@dataclass(frozen=True)
class Question:
    """With no `claim`, a proof may show whichever verdict holds. `tiling` is the one to rank.

    A proof may use only the methods in `allow`, unless that is empty, and must use all in
    `require`. `key` is called only when it is needed, and may be called often. With `for_all`,
    the claim is about every size, and `board` is only one of them, to show. `starter` moves first
    in Domineering.
    """

    board: Board
    entries: tuple[Entry, ...]
    id: str = "1"
    text: str = ""
    points: float = 1
    answer: Answer = "proof"
    claim: Claim | None = None
    tiling: Drawing | None = None
    rubric: Rubric = Rubric()
    allow: frozenset[str] = frozenset()
    require: frozenset[str] = frozenset()
    for_all: "ForAll | None" = None
    key: Callable[[], Key] = field(default=Key, compare=False)
    starter: Player = "V"

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        return tiles_of(self.entries)


def allows(question: Question, method: str) -> bool:
    """To allow a method is to allow those that it cannot do without."""
    named = question.allow | question.require
    return not question.allow or method in named or not named.isdisjoint(_SERVES.get(method, ()))


@dataclass(frozen=True)
class Paper:
    """An assignment as one student gets it."""

    questions: tuple[Question, ...]
    title: str = ""
    feedback: Feedback = "full"
    student: str = ""
