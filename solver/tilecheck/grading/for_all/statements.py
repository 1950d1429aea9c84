"""What a clause of a proof for all n can say."""

from __future__ import annotations

from dataclasses import dataclass

from tilecheck.grading.for_all.expressions import Expr

Pair = tuple[Expr, Expr]  # a size, a cell, or the first and the last of some rows
Cells = tuple[Pair, ...]


@dataclass(frozen=True)
class Subject:
    """Parts of the board. Each field that is given narrows the choice.

    `which` is "board", "it", "each", "rest", "first", "second", "third" or empty. `sides` may hold
    "top", "bottom", "left" and "right". With `thick`, the part is so many `lines` ("row" or
    "column") at that side. Without it, `lines` asks for each row or column of the part.
    """

    which: str = ""
    size: Pair | None = None
    rows: Pair | None = None
    columns: Pair | None = None
    sides: frozenset[str] = frozenset()
    lines: str = ""
    thick: Expr | None = None
    count: Expr | None = None
    missing: Cells | int | None = None  # the cells that it lacks, or how many
    area: Expr | None = None

    @property
    def is_placed(self) -> bool:
        return bool(self.rows or self.columns or self.thick)


class Statement:
    pass


@dataclass(frozen=True)
class Remark(Statement):
    """Words that claim nothing."""


@dataclass(frozen=True)
class Marker(Statement):
    """`kind` is "base", "step", "turn", "if", "only if", "end", "otherwise", "suppose tiling",
    "so on", "symmetric", "first" or "second"."""

    kind: str


@dataclass(frozen=True)
class Induction(Statement):
    letter: str | None


@dataclass(frozen=True)
class Case(Statement):
    """A supposition about the letters, or about where the missing cell is."""

    condition: Expr
    symmetric: bool = False
    names: bool = False  # "write n = 2k", which needs no case of its own if it only names k


@dataclass(frozen=True)
class Fact(Statement):
    condition: Expr


@dataclass(frozen=True)
class Assume(Statement):
    """The hypothesis, for these `values` or for this `size`, or with `strong` for all below."""

    values: tuple[Expr, ...] = ()
    strong: bool = False
    letter: str | None = None
    size: Pair | None = None


@dataclass(frozen=True)
class Target(Statement):
    """The value for which a step proves the claim."""

    value: Expr


@dataclass(frozen=True)
class Is(Statement):
    """The `subject` has this size, these missing cells or this area, as far as they are given."""

    subject: Subject
    what: Subject


@dataclass(frozen=True)
class Divide(Statement):
    """With `off`, the one part is cut off and the rest is a part too."""

    whole: Subject
    parts: tuple[Subject, ...]
    off: bool = False


@dataclass(frozen=True)
class Place(Statement):
    """With no `tiles`, one goes at the centre, on the three quarters that lack no cell."""

    tiles: tuple[Cells, ...]


@dataclass(frozen=True)
class Reason(Statement):
    """`kind` is "hypothesis", "case" or "lemma". It serves the whole sentence."""

    kind: str


@dataclass(frozen=True)
class Tiled(Statement):
    """`how` is "horizontal", "vertical", "single", "drawn" or empty."""

    subject: Subject
    how: str = ""
    count: Expr | None = None  # of the tiles in each


@dataclass(frozen=True)
class Verdict(Statement):
    """With no `tileable` it is the claim itself, or with `iff` this form of it.

    It is said to hold for all values of the letters in `every`, that meet any `bound`.
    """

    tileable: bool | None
    iff: Expr | None = None
    announced: bool = False
    every: tuple[Expr, ...] = ()
    bound: Expr | None = None


@dataclass(frozen=True)
class OnTour(Statement):
    """`step` is "drawn", "alternate", "opposite", "cut", "ends", "even" or "lay".

    With "next", the two `numbers` are on neighbours. With "black", that is their parity.
    """

    step: str
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Drawn(Statement):
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Counting(Statement):
    """Words for the language of single boards, which reads them once the letters have values."""


@dataclass(frozen=True)
class Tiles(Statement):
    """A letter for the number of tiles in a supposed tiling."""

    letter: str


@dataclass(frozen=True)
class Define(Statement):
    call: Expr
    board: Subject


@dataclass(frozen=True)
class Start(Statement):
    """The strip whose end is taken apart next."""

    call: Expr


@dataclass(frozen=True)
class Consider(Statement):
    cell: Pair | None


@dataclass(frozen=True)
class Way:
    """A tile by its cells, or so many that are "horizontal", "vertical" or "square"."""

    cells: Cells = ()
    lying: str = ""
    count: int = 1
    on: Pair | None = None


@dataclass(frozen=True)
class Lay(Statement):
    """A case at the end of a strip, or tiles that it forces."""

    ways: tuple[Way, ...]
    forced: bool = False


@dataclass(frozen=True)
class Options(Statement):
    """These are all the tiles that can lie on the cell in hand."""

    ways: tuple[Way, ...]
    cell: Pair | None = None


@dataclass(frozen=True)
class Fills(Statement):
    """The open case covers just so many columns."""

    columns: Expr


@dataclass(frozen=True)
class Leaves(Statement):
    """What a case leaves, by the term that counts it or by its board."""

    call: Expr | None = None
    board: Subject | None = None


@dataclass(frozen=True)
class Counts(Statement):
    """A board of a fixed size has so many tilings. No `size` is the empty board."""

    size: Pair | None
    count: Expr
