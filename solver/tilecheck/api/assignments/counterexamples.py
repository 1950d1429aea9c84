"""What to show a teacher whose question is wrong."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tilecheck.api import deciding, scenes
from tilecheck.api.assignments.traits import Traits
from tilecheck.api.options import check_constraints
from tilecheck.api.reasons import reason_for
from tilecheck.board.cells import Placement, spell
from tilecheck.board.grid import Board
from tilecheck.board.reading.letters import Drawing
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.engines import encoding, order
from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.errors import InternalFault, OutOfTime, Rejected, TooLarge
from tilecheck.grading.proofs.drawings import tiling_of
from tilecheck.kernel import Theorem, Tiling
from tilecheck.kernel.ranking import check_ring
from tilecheck.pictures.scene import Scene, fills_for

_FAULT_FREE_EFFORT = 2_000_000


@dataclass(frozen=True)
class Counterexample:
    """A `tiling`, a `reason` why there is none, or a `ring` of tiles that cannot be ranked."""

    scene: Scene
    tiling: tuple[Placement, ...] | None = None
    reason: str | None = None
    ring: tuple[str, ...] | None = None


def of_verdict(traits: Traits) -> Counterexample:
    findings = traits.findings
    if findings.tiling is not None:
        return _showing(traits.board, findings.tiling)
    reason = reason_for(findings)
    return Counterexample(scenes.scene_of(findings), reason=reason.text if reason else None)


def fault_free(traits: Traits) -> Counterexample | None:
    """A tiling that crosses every inner line, if z3 finds one soon."""
    from tilecheck.engines.z3_runner import find_model

    board, tiles = traits.board, traits.tiles
    with suppress(Exhausted, OutOfTime, TooLarge):
        check_constraints(board, tiles, "", "")
        possible = encoding.possible_tiles(board, tiles)
        across: dict[tuple[int, int], list[str]] = {line: [] for line in _lines(tuple(board.cells))}
        for index, (_, placement) in enumerate(possible):
            for line in _lines(placement):
                across[line].append(f"t{index}")
        script = [encoding.tiling_booleans(board, possible, tuple(tile.count for tile in tiles))]
        script += [f"(assert (or false {' '.join(names)}))" for names in across.values()]
        model = find_model("\n".join(script), Effort(_FAULT_FREE_EFFORT, traits.clock), True)
        if model is not None:
            laid = [each for index, each in enumerate(possible) if model.get(f"t{index}")]
            tiling = Tiling(tuple(tile for _, tile in laid), tuple(kind for kind, _ in laid))
            deciding.checked(board, tiles, tiling, "z3")
            if set(across).difference(*map(_lines, tiling.placements)):
                raise InternalFault("z3's tiling has a fault line")
            return _showing(board, tiling)
    return None


def _lines(cells: Placement) -> list[tuple[int, int]]:
    """The grid lines that run between these cells, by axis and by the row or column before."""
    axes = enumerate(zip(*cells, strict=True))
    return [(axis, line) for axis, places in axes for line in range(min(places), max(places))]


def _showing(board: Board, tiling: Tiling) -> Counterexample:
    tiles = tiling.placements
    scene = replace(scenes.bare_scene(board), tiles=tiles, fills=fills_for(tiles, tiling.kinds))
    return Counterexample(scene, tiling=tiles)


def drawn(board: Board, drawing: Drawing) -> Scene:
    tiles = drawing.tiles
    bare = scenes.bare_scene(board)
    return replace(bare, tiles=tiles, labels=drawing.names, fills=fills_for(tiles))


def why_no_tiling(board: Board, tiles: tuple[Tile, ...], drawing: Drawing) -> str | None:
    shapes = {shape for tile in tiles for shape in tile.shapes}
    for placement, name in zip(drawing.tiles, drawing.names, strict=True):
        if shape_of(placement) not in shapes:
            return f"tile {name}, at {spell(*placement)}, is not one of the tiles"
    try:
        Theorem(board.cells, tiles, tiling_of(drawing.tiles, tiles))
    except Rejected as fault:
        covers = board.cells == {cell for placement in drawing.tiles for cell in placement}
        return "it does not have the right number of each tile" if covers else str(fault)
    return None


def ring_in(board: Board, drawing: Drawing) -> Counterexample | None:
    """Tiles that must each come before the next, or None if the kernel accepts a ranking."""
    tiles = drawing.tiles
    later = order.later_neighbours(tiles)
    if (ranks := order.find_ranks(tiles, later)) is not None:
        kinds = (Tile(tuple(sorted({shape_of(tile) for tile in tiles}))),)
        deciding.checked(board, kinds, Tiling(tiles, ranks=ranks), "ranking")
        return None
    ring = order.find_ring(later)
    deciding.must_pass("ranking", check_ring, tiles, ring)
    return Counterexample(drawn(board, drawing), ring=tuple(drawing.names[n] for n in ring))
