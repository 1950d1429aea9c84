"""Mark the findings on the board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tilecheck.api.findings import Findings
from tilecheck.api.words import tallies, tiles
from tilecheck.api.words.branches import Branch
from tilecheck.board.cells import Cell, Placement, fault_lines, is_black, spell_line
from tilecheck.board.grid import Board, count_colours, in_reading_order
from tilecheck.board.tile_sets import Entry
from tilecheck.errors import plural
from tilecheck.kernel import Tiling, Weights
from tilecheck.pictures.scene import TINTS, Mark, Scene, extent, fills_for

if TYPE_CHECKING:
    from tilecheck.engines.obstacles import Obstacle
    from tilecheck.engines.refuting.tally import Tally

Window = tuple[range, range]  # rows and columns

_MOST_SAMPLES = 6
_LARGEST_SAMPLE = 12  # squares along a side
_AROUND = 3  # squares shown on each side of an obstacle
_TITLES = {
    "colouring": "a colouring",
    "parity": "a colouring and parity",
    "remainder": "a colouring and remainders",
    "marking": "too many marked cells",
    "weights": "weights",
}


def bare_scene(board: Board, window: Window | None = None) -> Scene:
    return Scene(board.cells, *(window or (range(1, board.rows + 1), range(1, board.columns + 1))))


def window_around(board: Board, cells: Sequence[Cell]) -> Window:
    rows, columns = extent(cells)
    return (
        range(max(1, rows.start - _AROUND), min(board.rows + 1, rows.stop + _AROUND)),
        range(max(1, columns.start - _AROUND), min(board.columns + 1, columns.stop + _AROUND)),
    )


def tile_scene(cells: Placement, caption: str) -> Scene:
    return Scene(frozenset(cells), *extent(cells), title=caption)


def is_small(cells: Placement) -> bool:
    return max(map(len, extent(cells))) <= _LARGEST_SAMPLE


def scene_of(findings: Findings, window: Window | None = None) -> Scene:
    board, entries = findings.board, findings.entries
    tiling, obstacle = findings.tiling, findings.obstacle
    bare = bare_scene(board, window)
    if findings.faulty is not None:
        return _with_fault_line(bare, findings.faulty, board)
    if tiling is not None:
        sort = "fault-free " * findings.fault_free
        return replace(
            bare,
            tiles=tiling.placements,
            labels=tiling.ranks or (),
            fills=fills_for(tiling.placements, tiling.kinds),
            title=f"A {sort}tiling by {plural(len(tiling.placements), tiles.noun(entries))}",
            legend=[(None, "Ranks rise to the north and east.")] if tiling.ranks else [],
        )
    if obstacle is None:
        return replace(bare, title="Undecided")
    if findings.branches:
        scene = branch_scene(bare, findings.branches[0], entries)
        forced = [(None, "Forced tiles are numbered in order.")] * bool(scene.tiles)
        how = "forced tiles" if obstacle.kind == "forced" else "every case fails"
        return replace(scene, title=f"No tiling: {how}", legend=[*forced, *scene.legend])
    return _with_obstacle(bare, obstacle, entries, board)


def _with_fault_line(bare: Scene, tiling: Tiling, board: Board) -> Scene:
    axis, after = line = fault_lines(board.cells, tiling.placements)[0]
    ends = [(0, after), (board.rows, after)] if axis else [(after, 0), (after, board.columns)]
    return replace(
        bare,
        tiles=tiling.placements,
        fills=fills_for(tiling.placements, tiling.kinds),
        path=ends,
        title="Every tiling has a fault line",
        legend=[(None, f"In this one, nothing crosses {spell_line(line)}.")],
    )


def with_first_cases(scene: Scene, findings: Findings) -> Scene:
    """For a case tree, show the ways to cover the cell of the first split."""
    if len(findings.branches) < 2 or (cell := findings.branches[0].split) is None:
        return scene
    cases = [(c.supposed.placement, c.number) for c in findings.branches[0].cases if c.supposed]
    insets = [
        replace(tile_scene(tile, f"case {number}"), marks={cell: "query"})
        for tile, number in cases[: 2 * _MOST_SAMPLES]
        if is_small(tile)
    ]
    return replace(scene, insets=insets)


def branch_scene(bare: Scene, branch: Branch, entries: Sequence[Entry]) -> Scene:
    """Earlier tiles are grey, the case's own is starred, and those that it forces are numbered."""
    laid: list[tuple[Placement, str, str | int]] = [(t, "grid", "") for t in branch.earlier()]
    laid += [(branch.supposed.placement, "across", "*")] if branch.supposed else []
    laid += [(case.placement, "down", n) for n, (_, case) in enumerate(branch.forced, 1)]
    scene = bare
    if branch.ending is not None:
        if branch.ending.tally is not None:  # or they would pass for its colours and numbers
            laid = [(t, "grid", f"({n})" if isinstance(n, int) else n) for t, _, n in laid]
        covered = {cell for tile, _, _ in laid for cell in tile}
        scene = _with_obstacle(replace(bare, region=bare.region - covered), branch.ending, entries)
    elif branch.split is not None:
        ways = f"{len(branch.cases)} ways to cover it"
        scene = replace(bare, marks={branch.split: "query"}, legend=[("query", ways)])
    laid = [each for each in laid if any(map(bare.shows, each[0]))]
    placements, fills, labels = zip(*laid, strict=True) if laid else ((), (), ())
    return replace(scene, region=bare.region, tiles=placements, fills=fills, labels=labels)


def _in_view(scene: Scene) -> list[Cell]:
    return [(r, c) for r in scene.rows for c in scene.columns if (r, c) in scene.region]


def _with_obstacle(
    bare: Scene, obstacle: Obstacle, entries: Sequence[Entry], board: Board | None = None
) -> Scene:
    """`board` is given unless some tiles are already laid."""
    tile = tiles.noun(entries)
    if obstacle.tally is not None:
        scene = _with_tally(bare, obstacle.tally, entries)
        return replace(scene, title=f"No tiling: {_TITLES[obstacle.kind]}")
    if obstacle.kind == "proof":
        root = obstacle.proof.steps[0]
        classes = root.classes if isinstance(root, Weights) else ()
        weights = {cell: weight for weight, cells in classes for cell in cells if bare.shows(cell)}
        tints = {weight: TINTS[number % len(TINTS)] for number, (weight, _) in enumerate(classes)}
        return replace(bare, numbers=weights, tints=tints, title="No tiling: the proof's weights")
    if obstacle.kind == "area":
        cells: Iterable[Cell] = obstacle.cells or (in_reading_order(board) if board else ())
        numbers = {cell: n for n, cell in enumerate(cells, 1)}
        title = f"No tiling: {'odd' if tile == 'domino' else 'wrong'} area"
        part = "a piece of " if obstacle.cells else ""
        key = f"{part}{plural(len(numbers), 'cell')}, numbered".capitalize()
        if obstacle.cells and board is None:  # numbers would be taken for those of forced tiles
            marks: dict[Cell, Mark] = dict.fromkeys(obstacle.cells, "cross")
            return replace(bare, marks=marks, legend=[("cross", "a piece that is cut off")])
        return replace(bare, numbers=numbers, title=title, legend=[(None, key)] * bool(numbers))
    if obstacle.kind == "misfit":
        shape = entries[obstacle.kinds[0]].shape
        insets = [tile_scene(shape, "fits nowhere")] * is_small(shape)
        return replace(bare, title="No tiling: a tile does not fit", insets=insets)
    if obstacle.kind == "colouring" and board is not None:
        black, white = count_colours(board)
        return replace(
            bare,
            marks={cell: "black" if is_black(cell) else "white" for cell in _in_view(bare)},
            title="No tiling: unequal colours",
            legend=[("black", plural(black, "black cell")), ("white", plural(white, "white cell"))],
        )
    marks = dict.fromkeys(obstacle.cells, "cross")
    if obstacle.kind == "uncoverable":
        title = f"No tiling: a cell {'alone' if tile == 'domino' else 'out of reach'}"
        return replace(
            bare, marks=marks, title=title, legend=[("cross", f"no {tile} can cover it")]
        )
    marks.update(dict.fromkeys(obstacle.partners, "ring"))
    return replace(
        bare,
        marks=marks,
        title="No tiling: too few partners",
        legend=[
            ("cross", f"{len(obstacle.cells):,} cells that each need a partner"),
            ("ring", f"their {plural(len(obstacle.partners), 'neighbour')}"),
        ],
    )


def _with_tally(bare: Scene, tally: Tally, entries: Sequence[Entry]) -> Scene:
    from tilecheck.engines.refuting.patterns import at

    look, amounts = tallies.look_of(tally), tally.amounts

    def painted(scene: Scene) -> Scene:
        if look == "colours" and tally.colours is not None:
            numbers = {cell: at(tally.colours.table, cell) + 1 for cell in _in_view(scene)}
            tints = {n: TINTS[(n - 1) % len(TINTS)] for n in numbers.values()}
            return replace(scene, numbers=numbers, tints=tints)
        scores = {cell: at(tally.table, cell) for cell in _in_view(scene)}
        if look == "numbers":
            tints = {n: TINTS[n < 0] for n in scores.values() if n}
            return replace(scene, numbers=scores, tints=tints)
        if look == "marked":
            return replace(scene, marks={cell: "cross" for cell, n in scores.items() if n})
        return replace(scene, marks={c: "black" if n == 1 else "white" for c, n in scores.items()})

    legend: list[tuple[Mark | None, str]]
    if look == "colours" and tally.colours is not None:
        counts = (f"{tally.colours.amounts.get(c, 0):,}" for c in tallies.colours_of(tally.colours))
        legend = [(None, f"Cells of each colour: {', '.join(counts)}")]
    elif look == "numbers":
        legend = [(None, f"The board adds up to {tally.total:,}.")]
    elif look == "marked":
        legend = [("cross", plural(tally.total, "marked cell"))]
    else:
        black = amounts.get(1, 0)
        white = sum(amounts.values()) - black
        legend = [("black", plural(black, "black cell")), ("white", plural(white, "white cell"))]
    samples = [(tile, score) for tile, score in _samples(tally, entries) if is_small(tile)]
    caption = {"colours": "a tile", "black": "{} black", "marked": "{} marked"}.get(look, "sum {}")
    if tally.colours is not None:
        caption = "a tile"
    insets = [painted(tile_scene(tile, caption.format(n))) for tile, n in samples[:_MOST_SAMPLES]]
    return replace(painted(bare), legend=legend, insets=insets)


def _samples(tally: Tally, entries: Sequence[Entry]) -> list[tuple[Placement, int]]:
    """The tiles that set the bound, or for a remainder a few with different scores."""
    found = []
    for group in sorted(tally.samples, key=lambda group: entries[group.kinds[0]].place):
        scores = list(made := tally.samples[group])
        chosen = (
            scores[:3] if tally.modulus else scores[-1:] if tally.rule == "at most" else scores[:1]
        )
        found += [(made[score], score) for score in chosen]
    if len(found) > _MOST_SAMPLES:  # let every score appear before any appears twice
        first = {score: tile for tile, score in reversed(found)}
        found.sort(key=lambda pair: first[pair[1]] != pair[0])
    return found
