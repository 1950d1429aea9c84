"""The south-west order among tiles, as a graph for Graphviz."""

from collections.abc import Container, Iterable, Sequence

import graphviz

from tilecheck.pictures.figure import COLOURS
from tilecheck.pictures.tree import HEADING


def draw(
    labels: Sequence[str],
    fills: Sequence[str],
    arrows: Iterable[tuple[int, int, str]],
    faulty: Container[tuple[int, int]],
    caption: str,
) -> str:
    """An arrow leads from a tile to one that must come later, and is labelled with its side."""
    font = {"fontname": "Helvetica", "fontsize": "11"}
    graph = graphviz.Digraph(
        "order",
        comment=HEADING,
        graph_attr={"rankdir": "BT", "label": graphviz.escape(caption), "labelloc": "t", **font},
        node_attr={"shape": "box", "style": "rounded,filled", **font},
        edge_attr={**font, "fontsize": "9"},
    )
    for tile, (label, fill) in enumerate(zip(labels, fills, strict=True)):
        graph.node(str(tile), graphviz.escape(label), fillcolor=f"#{COLOURS[fill]}")
    for one, other, side in arrows:
        bold = {"color": f"#{COLOURS['cross']}", "penwidth": "3"} if (one, other) in faulty else {}
        graph.edge(str(one), str(other), f" {side}", **bold)
    return str(graph.source)
