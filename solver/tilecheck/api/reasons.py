"""Why a board has no tiling, as callers get it."""

from dataclasses import dataclass

from tilecheck.api import notebooks
from tilecheck.api.findings import Findings
from tilecheck.api.words import branches, faults, obstacles
from tilecheck.board.cells import Cell


class _Origin:
    """What a reason is drawn from. As a slot it stays out of `vars`, `asdict` and `==`."""

    __slots__ = ("_findings",)
    _findings: Findings

    def __getstate__(self) -> dict[str, object]:
        return vars(self)


@dataclass(frozen=True)
class Reason(_Origin):
    """Why a board has no tiling.

    `kind` is "area", "uncoverable", "misfit", "colouring", "parity", "remainder", "marking",
    "hall", "weights", "forced", "cases", "fault-line", or from `run_proof` "proof". `cells` is
    where the obstacle lies, and is empty if that is the whole board. For "hall", `partners` holds
    their neighbours.
    """

    kind: str
    text: str
    cells: tuple[Cell, ...] = ()
    partners: tuple[Cell, ...] = ()

    def _repr_html_(self) -> str:
        from tilecheck.api.report import Report

        facts = [("Reason", self.text)]
        if not hasattr(self, "_findings"):  # a copy, or the caller's own
            return notebooks.captioned(facts, 0)
        report = Report(self._findings)
        return notebooks.captioned(facts, notebooks.squares_in(report.board), report.picture)


def reason_for(findings: Findings) -> Reason | None:
    if (obstacle := findings.obstacle) is None:
        return None
    if obstacle.kind == "fault-line":
        text = faults.sentences(obstacle.proof, findings.board)
    elif obstacle.kind == "proof":
        text = (
            "The proof for all sizes gives a certificate for this board, which the kernel checks."
        )
    elif findings.branches:
        text = branches.summary(findings.branches, findings.board, findings.entries)
    else:
        text = obstacles.sentences(obstacle, findings.board, findings.entries)
    reason = Reason(obstacle.kind, text, obstacle.cells, obstacle.partners)
    object.__setattr__(reason, "_findings", findings)
    return reason
