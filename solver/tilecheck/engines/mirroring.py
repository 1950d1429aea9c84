"""Carry a certificate over to a board's mirror image or rotation."""

from collections.abc import Mapping
from dataclasses import replace

from tilecheck.board.cells import Cell, Placement
from tilecheck.kernel import Cases, Certificate, Refutation, Step, Tiling, Weights


def mirrored(certificate: Certificate, image: Mapping[Cell, Cell]) -> Certificate:
    """Ranks are dropped, since they follow the compass and not the board."""

    def cells(placement: Placement) -> Placement:
        return tuple([image[cell] for cell in placement])

    def step(old: Step) -> Step:
        if isinstance(old, Weights):
            return replace(old, classes=tuple((w, cells(group)) for w, group in old.classes))
        if isinstance(old, Cases):
            cases = (replace(case, placement=cells(case.placement)) for case in old.cases)
            return Cases(image[old.cell], tuple(cases))
        return old

    if isinstance(certificate, Tiling):
        return Tiling(tuple(map(cells, certificate.placements)), certificate.kinds)
    return Refutation(tuple(map(step, certificate.steps)))
