"""Tile one part in the way that the student says. Nothing beyond two tiles is searched for."""

import operator
from collections.abc import Sequence

from tilecheck.board.cells import Placement, Region, spell
from tilecheck.board.tiles import Shape, Tile, shape_of
from tilecheck.grading.language.statements import Fill, Pick
from tilecheck.grading.marks import Sketch
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.drawings import carried
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.grading.proofs.measures import direction_of
from tilecheck.grading.proofs.parts import box_of
from tilecheck.grading.proofs.picks import groups_named, size_of


def _shapes_named(picks: Sequence[Pick], tiles: tuple[Tile, ...]) -> list[Shape]:
    groups = frozenset().union(*[groups_named(pick, tiles) for pick in picks])
    return [
        shape
        for kind, tile in enumerate(tiles)
        for shape in tile.shapes
        if not picks or (kind, direction_of(shape)) in groups
    ]


def by_lemma(
    canvas: Canvas,
    tiles: tuple[Tile, ...],
    lemmas: Sequence[Sequence[Placement]],
    part: Region,
    picks: Sequence[Pick] = (),
) -> list[Placement] | None:
    """The first that can be carried to the part, with no tiles but those that are named."""
    canvas.spend(20 * len(part) * (1 + len(lemmas)))
    named = (Tile(tuple(_shapes_named(picks, tiles))),)
    found = (carried(each, part, named, turns=part != canvas.region) for each in lemmas)
    return next(filter(None, found), None)


def tiled(
    canvas: Canvas,
    tiles: tuple[Tile, ...],
    lemmas: Sequence[Sequence[Placement]],
    part: Region,
    said: Fill,
) -> Sequence[Placement]:
    """By a drawing, by copies of one tile in a stated direction, or by one or two tiles."""
    if laid := by_lemma(canvas, tiles, lemmas, part, said.picks):
        return laid
    if said.drawn and lemmas:
        message = f"No drawing has the shape of the part at {spell(min(part))}."
        raise Flaw("false", message, "bad-drawing")
    size = box_of(part)[1]
    named = dict.fromkeys(_shapes_named(said.picks, tiles))
    shapes = [shape for shape in named if all(map(operator.le, size_of(shape), size))]
    directed = any(pick.direction for pick in said.picks)
    for shape in shapes:
        # Tiles that reach right across the part can only lie side by side.
        across = said.picks and any(map(operator.eq, size_of(shape), size))
        if (directed or across or 1 in size) and (laid := _copies(part, shape)):
            return laid
    if laid := _one_or_two(part, shapes):
        return laid
    sketch = Sketch(canvas.region | part, "This part", rings=tuple(part))
    if _is_ruled_out(part, shapes):
        raise Flaw("false", f"The part at {spell(min(part))} cannot be tiled that way.", "", sketch)
    raise Flaw(
        "unjustified",
        f"Show how the part at {spell(min(part))} is tiled: draw it.",
        "stops-early",
        sketch,
    )


def _is_ruled_out(part: Region, shapes: Sequence[Shape]) -> bool:
    """Of a part that is not one or two tiles, where that can be told without a search."""
    if len(shapes) == 1:
        return not _copies(part, shapes[0])
    return all(len(part) < 3 * len(shape) for shape in shapes)


def _copies(part: Region, shape: Shape) -> list[Placement] | None:
    bare, laid = set(part), []
    for row, column in sorted(part):
        if (row, column) in bare:
            laid.append(tuple((row + down, column + right) for down, right in shape))
            if not bare.issuperset(laid[-1]):
                return None
            bare.difference_update(laid[-1])
    return laid


def _one_or_two(part: Region, shapes: Sequence[Shape]) -> list[Placement] | None:
    row, column = min(part)
    for shape in shapes:
        first = tuple((row + down, column + right) for down, right in shape)
        if part.issuperset(first):
            rest = tuple(sorted(part.difference(first)))
            if not rest or shape_of(rest) in shapes:
                return [first, rest] if rest else [first]
    return None
