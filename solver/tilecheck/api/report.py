"""The main job's result."""

from functools import cached_property
from typing import Any

from tilecheck.api import notebooks
from tilecheck.api.drawing import draw
from tilecheck.api.findings import Findings, Verdict
from tilecheck.api.page import Page
from tilecheck.api.reasons import Reason, reason_for
from tilecheck.api.screen import screen
from tilecheck.api.words import tiles
from tilecheck.api.words.numbers import digits
from tilecheck.board.cells import Placement
from tilecheck.board.grid import Board
from tilecheck.certificates.write import write_certificate
from tilecheck.pictures.terminal import Style


class Report:
    """What `solve` returns. Printing it gives the command line's report.

    >>> from tilecheck import read_board, solve
    >>> print(solve(read_board("###\\n#..")))
    Board:   2 rows x 3 columns, 4 cells, 2 squares missing, no holes
    Tiles:   any number of dominoes, across or down
    Verdict: tileable
    <BLANKLINE>
        1   2   3
      ┌───┬───────┐
    1 │   │   1   │
      │ 0 ├───────┘
    2 │   │ ·   ·
      └───┘
    <BLANKLINE>
    Ranks:   the numbers above; of two neighbours the southern or western one is
             lower (Lemma 0)
    Count:   1 tiling (computed, not certified; by row elimination)
    Engine:  z3
    Kernel:  checked that the 2 dominoes cover each cell exactly once, and that
             their ranks obey Lemma 0
    """

    def __init__(self, findings: Findings) -> None:
        self._findings = findings

    @property
    def board(self) -> Board:
        return self._findings.board

    @property
    def verdict(self) -> Verdict:
        """The kernel has accepted a certificate for any verdict but "unknown"."""
        return self._findings.verdict

    @property
    def engine(self) -> str:
        return self._findings.engine

    @property
    def count(self) -> int | None:
        """The number of tilings, or None if counting was skipped."""
        return self._findings.count

    @property
    def tiling(self) -> tuple[Placement, ...] | None:
        """The cells under each tile."""
        tiling = self._findings.tiling
        return None if tiling is None else tiling.placements

    @property
    def kinds(self) -> tuple[int, ...] | None:
        """`kinds[i]` is the kind of `tiling[i]`: its place in `as_dict()["tiles"]`."""
        tiling = self._findings.tiling
        return None if tiling is None else tiling.kinds or (0,) * len(tiling.placements)

    @property
    def ranks(self) -> tuple[int, ...] | None:
        """`ranks[i]` is the Lemma 0 rank of `tiling[i]`, from 0. Only dominoes always have them."""
        tiling = self._findings.tiling
        return None if tiling is None else tiling.ranks

    @cached_property
    def reason(self) -> Reason | None:
        """Why the board is untileable, if it is."""
        return reason_for(self._findings)

    def certificate(self) -> str | None:
        """The JSON that `verify` takes, or None if the verdict is "unknown"."""
        theorem = self._findings.theorem
        return (
            None if theorem is None else write_certificate(theorem.certificate, theorem.fault_free)
        )

    def picture(self, format: str = "svg", *, colour: bool = False, unicode: bool = True) -> str:
        """The marked board as "svg", "tikz" (a bare picture), "tex" (a document), "text" or "dot".

        `colour` and `unicode` apply to "text". A case tree is drawn whole as "dot", and as "svg"
        if Graphviz is installed. Otherwise the picture shows its first split.

        >>> from tilecheck import solve
        >>> solve("2x2").picture("svg").startswith("<svg")
        True
        """
        return draw(self._findings, format, Style(colour, unicode))

    def text(self, *, colour: bool = False, unicode: bool = True, width: int = 80) -> str:
        """The report for a terminal that is `width` characters wide."""
        return screen(self._findings, Page.of(colour, unicode, width))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`. The count is a string of digits."""
        entries = self._findings.entries
        other_tiles = {"tiles": tiles.as_json(entries), "kinds": self.kinds}
        return {
            "verdict": self.verdict,
            "rows": self.board.rows,
            "columns": self.board.columns,
            "cells": self.board.area,
            "engine": self.engine,
            "count": None if self.count is None else digits(self.count),
            "reason": None if self.reason is None else dict(vars(self.reason)),
            "tiling": self.tiling,
            "ranks": self.ranks,
            "notes": self.board.notes,
            **(other_tiles if tiles.noun(entries) == "tile" else {}),
            **({"fault_free": True} if self._findings.fault_free else {}),
        }

    def __str__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str | None:
        return notebooks.result(
            self, notebooks.squares_in(self.board), "Tiles Verdict Reason Count Kernel"
        )

    def __repr__(self) -> str:
        return f"<Report: {self.verdict}, {self.board!r}>"
