"""Everything that one run of the main job found out."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tilecheck.api.words.branches import Branch, branches_of
from tilecheck.board.grid import Board
from tilecheck.board.tile_sets import Entry
from tilecheck.kernel import Theorem, Tiling

if TYPE_CHECKING:
    from tilecheck.engines.obstacles import Obstacle

Verdict = Literal["tileable", "untileable", "unknown"]


@dataclass(frozen=True)
class Findings:
    board: Board
    entries: tuple[Entry, ...]
    engine: str
    theorem: Theorem | None = None  # None when nothing was proved
    obstacle: Obstacle | None = None
    count: int | None = None
    count_note: str = ""  # how the count was made, or why there is none
    why_unknown: str = ""  # unless it is that time ran out
    fault_free: bool = False  # the question is about fault-free tilings alone
    faulty: Tiling | None = None  # a tiling to show, when all of them have a fault line

    @cached_property
    def branches(self) -> list[Branch]:
        """Empty unless the reason is a chain of forced tiles or a case tree."""
        return branches_of(self.obstacle) if self.obstacle and self.obstacle.endings else []

    @property
    def verdict(self) -> Verdict:
        """Read off the kernel's theorem, and from nowhere else."""
        if self.theorem is None:
            return "unknown"
        return "tileable" if self.theorem.tileable else "untileable"

    @property
    def tiling(self) -> Tiling | None:
        certificate = None if self.theorem is None else self.theorem.certificate
        return certificate if isinstance(certificate, Tiling) else None
