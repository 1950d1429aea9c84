"""The domino tilings that a symmetry fixes, as the perfect matchings of a planar graph.

The graph has a node for each orbit of cells, and an edge for each orbit of dominoes that do not
overlap. It is planar, holes or not: a rotation folds the plane into a cone, and a mirror folds it
into a half plane. It need not be bipartite, so the count is a Pfaffian.

A domino that the symmetry maps to itself covers one node alone. Such dominoes lie at the centre of
a half turn, or across a mirror's axis, so their nodes are in a row along one face. They are joined
to a chain of triangles that can take any of them. A triangle is matched in exactly one way if an
odd number of its corners are matched outside it, and else in none. So the nodes that the chain
takes settle each of its links in turn.
"""

from __future__ import annotations

from collections.abc import Hashable

import networkx as nx

from tilecheck.board.cells import Cell
from tilecheck.board.symmetry import Symmetry


def quotient(symmetry: Symmetry) -> nx.MultiGraph[Hashable]:
    image = symmetry.image
    first: dict[Cell, Cell] = {}
    for cell in sorted(image):
        other = cell
        while other not in first:
            first[other], other = cell, image[other]
    graph: nx.MultiGraph[Hashable] = nx.MultiGraph()
    graph.add_nodes_from(first.values())
    alone = []
    for row, column in sorted(image):
        for domino in (((row, column), (row, column + 1)), ((row, column), (row + 1, column))):
            orbit = symmetry.orbit(0, domino) if domino[1] in image else None
            if orbit is not None and min(orbit) == orbit[0]:
                one, other = first[domino[0]], first[domino[1]]
                if one == other:
                    alone.append(one)
                else:
                    graph.add_edge(one, other)
    for place, node in enumerate(alone):
        nx.add_cycle(graph, [("in", place), ("up", place), ("out", place)])
        graph.add_edge(node, ("up", place))
        if place:
            graph.add_edge(("out", place - 1), ("in", place))
    if alone and len(graph) % 2:
        graph.add_edge(("out", len(alone) - 1), "spare")
    return graph
