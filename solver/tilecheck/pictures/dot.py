"""The graph of a board, in Graphviz's DOT language."""

from collections.abc import Iterable

import graphviz

from tilecheck.board.cells import Cell, Placement, is_black, spell
from tilecheck.pictures.figure import COLOURS


def draw(cells: Iterable[Cell], tiles: Iterable[Placement], as_edges: bool) -> str:
    """A node for each cell, pinned where the cell lies.

    Each possible tile is an edge if `as_edges`, and otherwise a dot that is joined to its cells.
    """
    graph = graphviz.Graph(
        "board",
        graph_attr={"layout": "neato"},
        node_attr={
            "shape": "circle",
            "style": "filled",
            "fixedsize": "true",
            "width": "0.6",
            "fontname": "Helvetica",
            "fontsize": "10",
        },
    )
    for row, column in cells:
        fill, ink = ("black", "paper") if is_black((row, column)) else ("white", "ink")
        graph.node(
            spell((row, column)),
            pos=f"{column},{-row}!",
            fillcolor=f"#{COLOURS[fill]}",
            fontcolor=f"#{COLOURS[ink]}",
        )
    for number, tile in enumerate(tiles, 1):
        if as_edges:
            graph.edge(*map(spell, tile))
        else:
            y, x = (sum(axis) / len(tile) + 0.01 for axis in zip(*tile, strict=True))
            graph.node(f"t_{number}", shape="point", width="0.08", pos=f"{x:g},{-y:g}!")
            graph.edges((f"t_{number}", spell(cell)) for cell in tile)
    return str(graph.source)
