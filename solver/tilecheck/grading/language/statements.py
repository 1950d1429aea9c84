"""What a clause can say."""

from dataclasses import dataclass
from typing import Literal

from tilecheck.grading.language.terms import Term
from tilecheck.grading.questions import Claim

Direction = Literal["horizontal", "vertical"]
Size = tuple[int, int]


@dataclass(frozen=True)
class Pick:
    """Some of the tiles. Each field that is given narrows the choice."""

    letter: str = ""  # as in L-tromino; "i" is any bar and "o" any square
    cells: int = 0
    size: Size | None = None
    direction: Direction | None = None
    covering: Term | None = None
    label: str = ""  # a name that the proof has given, as in "type A"
    place: int = 0  # in the question's list of tiles, from 1
    but: "Pick | None" = None
    other: bool = False  # all but those that were picked last
    again: bool = False  # those that were picked last


@dataclass(frozen=True)
class Subject:
    """What is being counted on.

    "board" is what is left to cover, "full" the rectangle before any cell was removed, and "it"
    the subject of the clause before.
    """

    what: Literal["board", "full", "each tile", "tiles", "cells", "rows", "columns", "it"]
    picks: tuple[Pick, ...] = ()  # none stands for all the tiles
    cells: Term | None = None
    counts: tuple[tuple[Pick, int], ...] = ()  # as in "the 17 dominoes"
    size: Size | None = None  # as in "the 8x8 board"


class Statement:
    pass


@dataclass(frozen=True)
class Grid(Statement):
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Way:
    """A tile on the board, by all its cells, or by one of them and a direction."""

    cells: tuple[Term, ...] = ()
    direction: str = ""  # horizontal, vertical, left, right, up or down
    pick: Pick = Pick()  # what the tile is called
    ordinal: int = 0  # "the second case"; -1 is "the other"


@dataclass(frozen=True)
class Piece:
    """Parts of the board, by their size, their place or both.

    `each` is "row" or "column". `side` is a word such as "top", "first", "rest" or "it".
    """

    size: Size | None = None
    cells: Term | None = None
    count: int | None = None
    side: str = ""
    each: str = ""
    step: int = 1  # rows or columns in each part


@dataclass(frozen=True)
class Remark(Statement):
    """Words that claim nothing, or only what is true of every tiling."""

    about: str = ""


@dataclass(frozen=True)
class Aside(Statement):
    """Talk in words from a closed list. It earns nothing."""

    about: Literal["tiling", "proof", "partners"]
    numbers: tuple[object, ...] = ()  # and cells, and directions with whether all tiles lie so


@dataclass(frozen=True)
class Mention(Statement):
    """Numbers that are given in passing, and the sizes of tiles that are named in a verdict."""

    numbers: tuple[object, ...]
    sizes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fallacy(Statement):
    mistake: str


@dataclass(frozen=True)
class Conclusion(Statement):
    """`announced` is for "we show that". With no `claim` it is "QED"."""

    claim: Claim | None
    announced: bool = False
    such: bool = False  # "no such tiling" may be about those with no fault line


@dataclass(frozen=True)
class Contradiction(Statement):
    """With `every_case`, it says that a split is finished."""

    every_case: bool = False


@dataclass(frozen=True)
class Paint(Statement):
    """Give `cells` a value. Unless it is an `order`, cells that have one are checked instead."""

    layer: Literal["colour", "mark", "weight"]
    cells: Term
    value: Term
    anchor: tuple[Term, str] | None = None
    order: bool = True
    grid: Grid | None = None
    repeat: bool = False


@dataclass(frozen=True)
class Axes(Statement):
    """The letters for a cell's row and column, or the number that they start from."""

    names: tuple[str, str] | None = None
    start: int | None = None


@dataclass(frozen=True)
class Look(Statement):
    """A fact about particular cells or about the board's outline."""

    about: Literal[
        "size",
        "one of each",
        "symmetric",
        "same colour",
        "different colours",
        "alternate",
        "within",
        "apart",
    ]
    cells: Term | None = None
    other: Term | None = None
    size: Size | None = None


@dataclass(frozen=True)
class Holds(Statement):
    subject: Subject | None
    condition: Term


@dataclass(frozen=True)
class Let(Statement):
    name: str
    meaning: Term | tuple[Pick, ...]


@dataclass(frozen=True)
class NoRoom(Statement):
    picks: tuple[Pick, ...]


@dataclass(frozen=True)
class Inside(Statement):
    """Each of these tiles fits in a rectangle of this size."""

    picks: tuple[Pick, ...]
    size: Size


@dataclass(frozen=True)
class Split(Statement):
    """The cases are the ways to cover `cell`. `ways` or `count` claim to know them all."""

    cell: Term | None
    ways: tuple[Way, ...] = ()
    count: int | None = None
    by_symmetry: bool = False


@dataclass(frozen=True)
class Lay(Statement):
    """A tile goes down, because it is forced, as a case, by symmetry, or by choice.

    One that is merely "stated" is a case if cases have been announced, and is otherwise forced.
    """

    why: Literal["forced", "stated", "case", "symmetry", "choice"]
    cell: Term | None
    way: Way


@dataclass(frozen=True)
class Stuck(Statement):
    cells: Term


@dataclass(frozen=True)
class Neighbours(Statement):
    cells: Term
    bound: Term | None = None
    named: Term | None = None


@dataclass(frozen=True)
class Mirror(Statement):
    """The open case, or else the cases not yet taken, go like one that is finished."""

    others: bool = False


@dataclass(frozen=True)
class Divide(Statement):
    whole: Piece | None
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Fill(Statement):
    """These parts can be tiled, or with no `piece` the board can."""

    piece: Piece | None
    picks: tuple[Pick, ...] = ()
    count: int | None = None
    drawn: bool = False  # whether a grid is promised


@dataclass(frozen=True)
class Crossing(Statement):
    """A step in the count of the tiles that cross the inner lines."""

    about: Literal[
        "suppose", "lines", "side", "sides", "each line", "some line", "each tile", "total"
    ]
    bound: Term | None = None
    direction: Direction | None = None


@dataclass(frozen=True)
class Rank(Statement):
    text: str
