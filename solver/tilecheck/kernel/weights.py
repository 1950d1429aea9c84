"""The rule behind area, colouring, parity and Hall's condition.

A tile weighs as much as its cells and its kind together. A tiling covers each bare cell once
and uses up each counted kind, so its tiles together weigh exactly the `total` below. Hence no
tiling exists if

* every tile that could be laid weighs at least 0, and the total is less than 0; or
* every tile that could be laid weighs a multiple of the modulus, and the total does not.
"""

from tilecheck.board.cells import Cell
from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Weights
from tilecheck.kernel.position import Position, check_integer


def check_weights(position: Position, weights: Weights) -> None:
    """Accept when every tile's weight is good and the total is not."""
    modulus = weights.modulus
    if modulus is not None:
        check_integer(modulus, "modulus")
        if modulus < 2:
            raise Rejected(None, f"has the modulus {modulus}, which must be at least 2")

    def good(weight: int) -> bool:  # the proof needs only this: good + good is good, as is 0
        return weight >= 0 if modulus is None else weight % modulus == 0

    cell_weight = _cell_weights(position, weights)
    kind_weight = _kind_weights(position, weights)
    total = sum(cell_weight.values())
    for kind, left in enumerate(position.supply):
        if left is not None:
            total += left * kind_weight.get(kind, 0)

    # A tile made of good parts is good, and an unlisted cell weighs 0, which is good. So unless a
    # tile's kind has a bad weight, only the tiles on a cell with a bad weight need a look.
    suspects = [cell for cell, weight in cell_weight.items() if not good(weight)]
    for kind in range(len(position.tiles)):
        own = kind_weight.get(kind, 0)
        touching = suspects if good(own) else sorted(position.bare)
        for placement in position.placements(kind, touching):
            weight = own
            for cell in placement:
                weight += cell_weight.get(cell, 0)
            if not good(weight):
                fault = "less than 0" if modulus is None else f"not a multiple of {modulus}"
                tile = position.name(kind, placement)
                raise Rejected(placement[0], f"fits under {tile}, which weighs {weight}: {fault}")
    if good(total):
        fault = "not less than 0" if modulus is None else f"a multiple of {modulus}"
        raise Rejected(None, f"makes the board weigh {total}, which is {fault}")


def _cell_weights(position: Position, weights: Weights) -> dict[Cell, int]:
    found: dict[Cell, int] = {}
    for weight, cells in weights.classes:
        check_integer(weight, "weight")
        for cell in cells:
            position.check_bare(cell)
            if cell in found:
                raise Rejected(cell, "is given a weight twice")
            found[cell] = weight
    return found


def _kind_weights(position: Position, weights: Weights) -> dict[int, int]:
    found: dict[int, int] = {}
    for kind, weight in weights.kinds:
        position.check_kind(kind)
        check_integer(weight, "weight")
        if position.supply[kind] is None:  # the total would depend on how many were used
            raise Rejected(None, f"weighs the tiles of kind {kind}, which have no fixed count")
        if kind in found:
            raise Rejected(None, f"gives the tiles of kind {kind} a weight twice")
        found[kind] = weight
    return found
