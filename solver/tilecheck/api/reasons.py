"""Why a board has no tiling, as callers get it."""

from dataclasses import dataclass

from tilecheck.api.findings import Findings
from tilecheck.api.words import branches, faults, obstacles
from tilecheck.board.cells import Cell


@dataclass(frozen=True)
class Reason:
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
    return Reason(obstacle.kind, text, obstacle.cells, obstacle.partners)
