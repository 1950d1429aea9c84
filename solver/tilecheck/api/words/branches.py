"""A case tree as numbered cases, each with the tiles that it forces and how it ends."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tilecheck.api.words import obstacles, tiles
from tilecheck.board.cells import Cell, Placement, spell
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import listed, plural
from tilecheck.kernel import Case, Cases, Same

if TYPE_CHECKING:
    from tilecheck.engines.obstacles import Obstacle

_MOST_LISTED = 4


@dataclass
class Branch:
    """Case `number` supposes a tile. Number 0 is the whole proof, and supposes none.

    After the forced tiles it splits at a cell, ends at an obstacle, or goes on as another case.
    """

    number: int
    parent: Branch | None = field(default=None, repr=False)
    supposed: Case | None = None
    forced: list[tuple[Cell, Case]] = field(default_factory=list)
    split: Cell | None = None
    ending: Obstacle | None = None
    same_as: Branch | None = field(default=None, repr=False)
    same_after: int = 0  # so many of that case's forced tiles
    cases: list[Branch] = field(default_factory=list, repr=False)

    def cells(self) -> list[Cell]:
        """Those that this case is about."""
        found = [cell for _, case in self.forced for cell in case.placement]
        found += self.supposed.placement if self.supposed else ()
        found += self.ending.cells if self.ending else ()
        return found + ([self.split] if self.split else [])

    def leads_beyond(self, shown: Container[int]) -> bool:
        """Whether it goes on in a case whose number is not among these."""
        return any(b.number not in shown for b in (*self.cases[:1], self.same_as) if b is not None)

    def earlier(self) -> list[Placement]:
        """The tiles that the cases above this one have laid."""
        found, branch = [], self.parent
        while branch is not None:
            found += [case.placement for _, case in branch.forced]
            found += [branch.supposed.placement] if branch.supposed else []
            branch = branch.parent
        return found


def branches_of(obstacle: Obstacle) -> list[Branch]:
    """In the order in which they are read."""
    steps = obstacle.proof.steps
    found: list[Branch] = []
    case_of: dict[int, tuple[Branch, int]] = {}
    todo: list[tuple[Branch | None, Case | None]] = [(None, None)]
    while todo:
        parent, supposed = todo.pop()
        found.append(branch := Branch(len(found), parent, supposed))
        if parent is not None:
            parent.cases.append(branch)
        number = supposed.then if supposed else 0
        case_of[number] = branch, 0
        while isinstance(step := steps[number], Cases) and len(step.cases) == 1:
            branch.forced.append((step.cell, step.cases[0]))
            case_of[number := step.cases[0].then] = branch, len(branch.forced)
        if isinstance(step, Same):
            branch.same_as, branch.same_after = case_of[step.step]
        elif isinstance(step, Cases) and step.cases:
            branch.split = step.cell
            todo += [(branch, case) for case in reversed(step.cases)]
        else:
            branch.ending = obstacle.endings[number]
    return found


def nearest_the_top(branches: list[Branch], most: int) -> list[Branch]:
    """At most so many, level by level, but in the order in which they are read."""
    chosen = [branches[0]]
    for branch in chosen:  # the list grows as it is walked
        if len(chosen) + len(branch.cases) <= most:
            chosen += branch.cases
    return sorted(chosen, key=lambda branch: branch.number)


def summary(branches: list[Branch], board: Board, entries: Sequence[Entry]) -> str:
    root = branches[0]
    if root.split is None:
        return _chain(root, board, entries)
    start = f"{_forced(root, entries)} " if root.forced else ""
    ways = f"{spell(root.split)} can be covered in {len(root.cases)} ways"
    more = f" In all, that takes {len(branches) - 1:,} cases." * (
        len(branches) > len(root.cases) + 1
    )
    return f"{start}The cell {ways}, and each of them leads to a contradiction.{more}"


def _chain(root: Branch, board: Board, entries: Sequence[Entry]) -> str:
    tile, (first, *rest) = tiles.noun(entries), [cell for cell, _ in root.forced]
    text = f"Only one {tile} can cover {spell(first)}, the one numbered 1."
    if 0 < len(rest) <= _MOST_LISTED:
        turn = " in turn" * (len(rest) > 1)
        text += f" Then{turn} only one can cover {listed(map(spell, rest), 'and')}."
    elif rest:
        text += f" That forces {len(rest):,} more, each the only one that can cover some cell."
    return f"{text} {outcome(root, board, entries)}"


def _forced(branch: Branch, entries: Sequence[Entry]) -> str:
    number, names = len(branch.forced), tiles.names(entries)
    text = f"{plural(number, tiles.noun(entries))} {'is' if number == 1 else 'are'} forced"
    if number > _MOST_LISTED:
        return f"{text}."
    if len(entries) == 1:
        return f"{text}, to cover {listed((spell(cell) for cell, _ in branch.forced), 'and')}."
    each = (f"{names[case.kind]} on {spell(cell)}" for cell, case in branch.forced)
    return f"{text}: {listed(each, 'and')}."


def supposition(case: Case, entries: Sequence[Entry], with_cells: bool) -> str:
    name = tiles.names(entries)[case.kind] if len(entries) > 1 else ""
    if with_cells:
        return f"Lay {f'{name} on ' if name else ''}{spell(*case.placement)}. "
    return f"Lay {name}. " if name else ""


def outcome(branch: Branch, board: Board, entries: Sequence[Entry]) -> str:
    if branch.ending is not None:
        return obstacles.ending(branch.ending, board, entries)
    if branch.split is not None:
        return f"There are {len(branch.cases)} ways to cover {spell(branch.split)}."
    other, after, when = branch.same_as or branch, branch.same_after, ""
    if after < len(other.forced):
        when = f" after forced tile {after}" if after else " before any tile is forced"
    return f"That leaves the same cells and tiles as case {other.number} has{when}."


def story(branch: Branch, board: Board, entries: Sequence[Entry], briefly: bool = False) -> str:
    """What follows from the case's tile. Weights need a picture, so `briefly` omits them."""
    start = f"{_forced(branch, entries)} " if branch.forced else ""
    if briefly and branch.ending and branch.ending.tally:
        return f"{start}A colouring or weights rule out what is left."
    return start + outcome(branch, board, entries)
