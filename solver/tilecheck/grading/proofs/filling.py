"""Tile one part in the way that the student says. Nothing beyond two tiles is searched for."""

import operator
from collections.abc import Sequence

from tilecheck.board.cells import Placement, Region, spell
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.grading.language.statements import (
    Fill,
)
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs import drawings
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import direction_of, group_of
from tilecheck.grading.proofs.parts import box_of
from tilecheck.grading.proofs.picks import groups_named, size_of
from tilecheck.grading.proofs.ways import kind_of
from tilecheck.kernel.position import Position


def tiled(
    canvas: Canvas,
    tiles: tuple[Tile, ...],
    lemmas: Sequence[Sequence[Placement]],
    part: Region,
    said: Fill,
) -> Sequence[Placement]:
    """By a drawing, by copies of one tile in a stated direction, or by one or two tiles."""
    canvas.spend(20 * len(part) * (1 + len(lemmas)))
    groups = frozenset().union(*[groups_named(pick, tiles) for pick in said.picks])
    for lemma in lemmas:
        laid = drawings.carried(lemma, part, tiles, turns=part != canvas.region)
        if laid and (
            not groups or all(group_of(kind_of(t, tiles) or 0, t) in groups for t in laid)
        ):
            return laid
    shapes = [
        shape
        for kind, tile in enumerate(tiles)
        for shape in tile.shapes
        if not groups or (kind, direction_of(shape)) in groups
    ]
    if said.drawn and lemmas:
        message = f"No drawing has the shape of the part at {spell(min(part))}."
        raise Flaw("false", message, "bad-drawing")
    directed = any(pick.direction for pick in said.picks)
    for shape in shapes:
        # Tiles that reach right across the part can only lie side by side.
        across = any(map(operator.eq, size_of(shape), box_of(part)[1]))
        plain = 1 in box_of(part)[1] or (across and said.picks and max(size_of(shape)) > 1)
        if (directed or plain) and (laid := _copies(part, Tile((shape,)))):
            return laid
    if laid := _one_or_two(part, Tile(tuple(shapes))):
        return laid
    sketch = Sketch(canvas.region | part, "This part", rings=tuple(part))
    if (
        directed
        or len(part) <= 2 * min(map(len, shapes))
        or (1 in box_of(part)[1] and len(shapes) < 3)
    ):
        raise Flaw("false", f"The part at {spell(min(part))} cannot be tiled that way.", "", sketch)
    raise Flaw(
        "unjustified",
        f"Show how the part at {spell(min(part))} is tiled: draw it.",
        "stops-early",
        sketch,
    )


def _copies(part: Region, tile: Tile) -> list[Placement] | None:
    bare, laid = set(part), []
    for row, column in sorted(part):
        if (row, column) in bare:
            laid.append(tuple((row + down, column + right) for down, right in tile.shapes[0]))
            if not bare.issuperset(laid[-1]):
                return None
            bare.difference_update(laid[-1])
    return laid


def _one_or_two(part: Region, tile: Tile) -> list[Placement] | None:
    if len(part) > 2 * max(map(len, tile.shapes)):
        return None
    for first in Position(part, [tile]).placements(0, [min(part)]):
        rest = tuple(sorted(part.difference(first)))
        if not rest or shape_of(rest) in tile.shapes:
            return [first, rest] if rest else [first]
    return None
