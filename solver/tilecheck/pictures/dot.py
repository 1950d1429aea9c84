"""The graph of a board, in Graphviz's DOT language."""

from collections.abc import Iterable

import graphviz

from tilecheck.board.cells import Cell, Placement, is_black, spell
from tilecheck.pictures.figure import COLOURS


def draw(cells: Iterable[Cell], dominoes: Iterable[Placement]) -> str:
    """A node for each cell, pinned where the cell lies, and an edge for each possible domino."""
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
    graph.edges((spell(a), spell(b)) for a, b in dominoes)
    return str(graph.source)
