"""Find an order of play that builds a kingdom from the box, or the reason why there is none.

Laying a domino never stops another from being laid. So once the squares are paired into dominoes,
it is enough to lay any that may be laid until none is left.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tilecheck.board.cells import Cell, neighbours, spell
from tilecheck.errors import InternalFault, plural
from tilecheck.games.kingdomino.choices import has_tiling
from tilecheck.games.kingdomino.kingdoms import Kingdom, Move, joined
from tilecheck.games.kingdomino.pieces import BOX, Domino


class Obstacle(NamedTuple):
    kind: str
    text: str
    cells: Sequence[Cell] = ()


def build(
    kingdom: Kingdom, size: int, matching: bool, box: Sequence[Domino] = BOX
) -> list[Move] | Obstacle:
    if obstacle := next(_plain_obstacles(kingdom, size), None):
        return obstacle
    furthest: list[Move] | None = None
    for pairing in _pairings(kingdom, frozenset(kingdom.squares), box):
        order = _in_order(kingdom.castle, pairing, size, matching)
        if len(order) == len(pairing):
            if not kingdom.is_built_by(order, size, matching):
                raise InternalFault("an order of play does not build its kingdom")
            return order
        furthest = order if furthest is None else max(furthest, order, key=len)
    if furthest is None:
        text = (
            "Every way to pair the squares needs a domino that is not in the box, or more copies "
            "of one than the box has."
        )
        return Obstacle("box", text)
    text = (
        "The squares can be paired into real dominoes, but play always gets stuck, after at most "
        f"{plural(len(furthest), 'domino')}. Then no other touches the castle or its own terrain."
    )
    laid = {cell for move in furthest for cell in move.cells}
    return Obstacle("order", text, sorted(kingdom.squares.keys() - laid))


def _plain_obstacles(kingdom: Kingdom, size: int) -> Iterator[Obstacle]:
    squares = kingdom.squares
    if kingdom.span > size:
        yield Obstacle(
            "size", f"It is {kingdom.span} squares across, and the grid is {size}x{size}."
        )
    if len(squares) % 2:
        text = f"It has {plural(len(squares), 'square')} of terrain, and dominoes cover two each."
        yield Obstacle("area", text)
    if apart := sorted(squares.keys() - joined(kingdom.castle, squares)):
        yield Obstacle("apart", f"{spell(apart[0])} is cut off from the castle.", apart)
    supply = Counter(square for domino in BOX for square in domino.faces)
    for square, number in Counter(squares.values()).items():
        if number > supply[square]:
            text = (
                f"It has {plural(number, 'square')} of {square}, and the box has {supply[square]}."
            )
            yield Obstacle("supply", text, sorted(c for c in squares if squares[c] == square))
    for cell in sorted(squares):
        if not any(_moves(kingdom, cell, frozenset(squares), BOX)):
            text = (
                f"No domino in the box joins the {squares[cell]} at {spell(cell)} to a neighbour."
            )
            yield Obstacle("partner", text, [cell])
    if not has_tiling(frozenset(squares)):
        yield Obstacle("shape", "Whatever the terrain, dominoes cannot tile its shape.")


def _moves(
    kingdom: Kingdom, cell: Cell, bare: frozenset[Cell], box: Sequence[Domino]
) -> Iterator[Move]:
    """Of equal dominoes, only the first is tried."""
    for near in filter(bare.__contains__, neighbours(cell)):
        faces = tuple(sorted((kingdom.squares[cell], kingdom.squares[near])))
        if domino := next((each for each in box if each.faces == faces), None):
            yield Move(
                domino, (cell, near) if domino.one == kingdom.squares[cell] else (near, cell)
            )


def _pairings(
    kingdom: Kingdom, bare: frozenset[Cell], box: Sequence[Domino]
) -> Iterator[list[Move]]:
    if not bare:
        yield []
        return
    for move in _moves(kingdom, min(bare), bare, box):
        rest = [each for each in box if each != move.domino]
        for pairing in _pairings(kingdom, bare.difference(move.cells), rest):
            yield [move, *pairing]


def _in_order(castle: Cell, pairing: list[Move], size: int, matching: bool) -> list[Move]:
    built, order = Kingdom(castle, {}), []
    while move := next((each for each in pairing if built.allows(each, size, matching)), None):
        built = built.after(move)
        order.append(move)
    return order
