"""Name the usual mistakes, each with a counterexample that does not solve the question."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from tilecheck.board.cells import Region, is_black, spell
from tilecheck.board.tiles import Tile
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.accounts import Accounts
from tilecheck.grading.proofs.building import Building
from tilecheck.grading.proofs.clashes import clash
from tilecheck.grading.proofs.findings import Finding, Flaw
from tilecheck.grading.proofs.measures import weights_from
from tilecheck.grading.proofs.parts import block
from tilecheck.grading.proofs.totals import missing
from tilecheck.grading.questions import Question
from tilecheck.kernel.position import Position

_SAID = {
    "and-so-on": 'Write out the remaining steps: "and so on" does not show that they work.',
    "not-forced": "An attempt that fails says nothing about the ones that were not tried.",
    "empty-board": "The empty board has one tiling: the one with no tiles.",
    "crossed-cut": "A tiling of the board need not tile each part, since a tile may cross the cut.",
}


def named(mistake: str, building: Building) -> Finding:
    sketch = _across(building) if mistake == "crossed-cut" else None
    raise Flaw(
        "false" if mistake == "empty-board" else "unjustified", _SAID[mistake], mistake, sketch
    )


def _across(building: Building) -> Sketch | None:
    canvas = building.canvas
    position = Position(canvas.region, building.tiles)
    for part in building.top[:2]:
        for kind in range(len(building.tiles)):
            for placement in position.placements(kind, sorted(part)):
                if not part.issuperset(placement):
                    colours = dict.fromkeys(part, "grey")
                    return Sketch(
                        canvas.region, "A tile that crosses the cut", colours, shown=(placement,)
                    )
    return None


def no_contradiction(accounts: Accounts, building: Building) -> Flaw:
    """Why "there is no tiling" does not follow, when no case is open."""
    canvas = accounts.canvas
    if building.top[1:] and (sketch := _across(building)):
        message = f"{_SAID['crossed-cut']} Here {spell(*sketch.shown[0])} does."
        return Flaw("unjustified", message, "crossed-cut", sketch)
    ledger = accounts.ledger(accounts.tree.root)
    measures = ledger.measures()
    if not (measures or canvas.palette()):
        message = "No contradiction has been reached. Count something, or take cases."
        return Flaw("unjustified", message, "bare-conclusion")
    if clash(ledger, sound=True) == "unspoken":
        message = "Say why these numbers cannot all hold: add up over the tiles, and compare."
        return Flaw("unjustified", message, "stops-early")
    stated = any(premise.source == "board" for premise in ledger.premises)
    if ledger.facts and stated and weights_from(ledger.site, measures) is None:
        message = "Some numbers of tiles fit all these counts, so they decide nothing either way."
        return Flaw(
            "unjustified", message, "inconclusive-colouring", canvas.sketch("Your colouring")
        )
    return Flaw(
        "unjustified", f"No contradiction has been reached. {missing(ledger)}", "stops-early"
    )


def balance(question: Question) -> Flaw:
    message = (
        "Counts that agree do not show that a tiling exists. Draw one, or build it from parts."
    )
    sketch = _balanced(
        tuple(replace(tile, count=None) for tile in question.tiles), question.board.cells
    )
    return Flaw("unjustified", message, "balance-as-proof", sketch)


@lru_cache(maxsize=32)
def _balanced(tiles: tuple[Tile, ...], own: Region) -> Sketch | None:
    """A board whose area divides and whose colours balance, with a cell that cannot be covered."""
    size = tiles[0].size
    for region in _candidates(size):
        if region == own or len(region) % size or 2 * sum(map(is_black, region)) != len(region):
            continue
        if _is_hopeless(Position(region, tiles)):
            colours = {cell: "black" if is_black(cell) else "white" for cell in region}
            return Sketch(
                region, "The area divides and the colours balance, yet there is no tiling", colours
            )
    return None


def _candidates(size: int) -> Iterator[Region]:
    if size <= 12:
        yield frozenset([(1, 2), (2, 1), (2, 2), (2, 3), (2, 4), (3, 3)])
        yield frozenset([(1, 2), (3, 2), (1, 5), (3, 5)]) | block((2, 2), (1, 4))
        yield block((1, 1), (1, 2 * size))
        yield frozenset((n // 2 + 1, (n + 1) // 2 + 1) for n in range(2 * size))


def _is_hopeless(position: Position) -> bool:
    if not position.bare:
        return False
    first = min(position.bare)
    for kind in range(len(position.tiles)):
        for placement in list(position.placements(kind, [first])):
            position.lay(kind, placement)
            hopeless = _is_hopeless(position)
            position.lift(kind, placement)
            if not hopeless:
                return False
    return True
