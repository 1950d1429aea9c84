"""Kingdoms as they are loaded and drawn."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tilecheck.api.inputs import read_source
from tilecheck.api.page import Page
from tilecheck.board import files
from tilecheck.board.cells import Cell, spell
from tilecheck.errors import Unreadable, printable
from tilecheck.games.kingdomino.kingdoms import SIZES, Kingdom, Move
from tilecheck.games.kingdomino.pieces import TERRAINS, Square
from tilecheck.games.kingdomino.reading import read_kingdom
from tilecheck.pictures import terminal
from tilecheck.pictures.scene import Scene, extent

MAX_BYTES = 2**20
FILLS = dict(zip(TERRAINS, ("sun", "teal", "down", "green", "violet", "orange"), strict=True))


class Loaded(NamedTuple):
    name: str
    kingdom: Kingdom
    notes: list[str]


def load(source: str) -> Loaded:
    data, name = read_source(source, MAX_BYTES)
    return Loaded(printable(name), *read_kingdom(files.decode(data, name), name))


def checked_size(size: int) -> int:
    if size not in SIZES:
        raise Unreadable("--size", f"no grid has the side {size}", "give 5, or 7 for two players")
    return size


def size_for(given: int | None, loaded: Sequence[Loaded], must_fit: bool = True) -> int:
    """The smaller grid, unless one of the kingdoms needs the larger."""
    widest = max(loaded, key=lambda each: each.kingdom.span)
    span = widest.kingdom.span
    size = SIZES[span > SIZES[0]] if given is None else checked_size(given)
    if must_fit and span > size:
        cause = f"the kingdom is {span} squares across, and the grid is {size}x{size}"
        raise Unreadable(widest.name, cause, "check its rows, and --size")
    return size


def patch(square: Square) -> tuple[str, str]:
    return FILLS[square.terrain], square.terrain[:2]


def scene_of(kingdom: Kingdom, title: str, crosses: Sequence[Cell] = (), size: int = 0) -> Scene:
    """With `size`, it has the squares that the kingdom could grow into."""
    rows, columns = kingdom.reach(size) if size else extent(sorted(kingdom.cells))
    patches = {cell: patch(square) for cell, square in kingdom.squares.items()}
    terrains = {square.terrain for square in kingdom.squares.values()}
    legend = [(FILLS[name], f"{name[:2]}: {name}") for name in TERRAINS if name in terrains]
    return Scene(
        frozenset((r, c) for r in rows for c in columns) if size else kingdom.cells,
        rows,
        columns,
        patches=patches | {kingdom.castle: ("grid", "C")},
        crowns={cell: square.crowns for cell, square in kingdom.squares.items()},
        marks=dict.fromkeys(crosses, "cross"),
        title=title,
        legend=[*legend, ("grid", "C: castle")],
    )


def turns_of(kingdom: Kingdom, order: Sequence[Move]) -> Scene:
    tiles = [tuple(sorted(move.cells)) for move in order]
    return Scene(
        kingdom.cells,
        *extent(sorted(kingdom.cells)),
        tiles=[*tiles, (kingdom.castle,)],
        labels=[*range(1, len(tiles) + 1), "C"],
        fills=[*["across"] * len(tiles), "grid"],
        title="An order of play",
    )


def turns_in_words(order: Sequence[Move]) -> list[str]:
    turns = [
        f"{turn:2}. domino {move.domino.number}: {move_in_words(move)}"
        for turn, move in enumerate(order, 1)
    ]
    return [""] * bool(turns) + turns


def on_screen(scene: Scene, page: Page) -> list[str]:
    if any(scene.crowns.values()):
        scene = replace(scene, legend=[*scene.legend, ("cell", "*: a crown")])
    return ["", *terminal.draw_with_key(scene, page.style, scene.has_walls, page.width), ""]


def move_as_dict(move: Move) -> dict[str, object]:
    halves = [str(move.domino.one), str(move.domino.other)]
    return {"domino": move.domino.number, "halves": halves, "cells": list(map(list, move.cells))}


def move_in_words(move: Move) -> str:
    return ", ".join(f"{square} on {spell(cell)}" for cell, square in move.squares.items())
