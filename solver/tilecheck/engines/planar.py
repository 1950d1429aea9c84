"""Count the perfect matchings of any planar graph, by Kasteleyn's method.

Direct the edges so that each face but one has an odd number of edges that point the way the face
is walked. Every perfect matching then adds the same 1 or -1 to the Pfaffian of the signed
adjacency matrix, whose square is its determinant. A bipartite graph needs only one quarter of
that matrix, whose determinant is the count itself.
"""

from __future__ import annotations

from collections import Counter
from typing import Any

import networkx as nx

from tilecheck.engines.clock import Clock
from tilecheck.engines.determinant import SparseRow, plan
from tilecheck.engines.product import Factor, Product
from tilecheck.errors import Unreadable

Edge = tuple[int, int]


def plan_count(graph: nx.Graph[Any], clock: Clock) -> Product:
    """Parallel edges count as different, and loops are in no matching."""
    if graph.is_directed():
        raise Unreadable("graph", "the graph is directed", "pass graph.to_undirected()")
    number = {node: index for index, node in enumerate(graph)}
    ends = ((number[a], number[b]) for a, b in graph.edges())
    copies = Counter((min(a, b), max(a, b)) for a, b in ends if a != b)
    simple: nx.Graph[int] = nx.empty_graph(len(number))
    simple.add_edges_from(copies)
    clock.check()
    planar, embedding = nx.check_planarity(simple)
    if not planar:
        mend = "this method needs a graph that can be drawn with no edges crossing"
        raise Unreadable("graph", "the graph is not planar", mend)
    factors = []
    for nodes in nx.connected_components(simple):
        clock.check()
        if len(nodes) % 2:
            return Product(None)
        factors.append(_factor(simple, embedding, min(nodes), copies))
    return Product(factors)


def _factor(graph: nx.Graph[int], embedding: Any, start: int, copies: Counter[Edge]) -> Factor:
    """The determinant for the component of `start`."""
    # Searching from a far end keeps the sweep's front narrow.
    root = list(nx.single_source_shortest_path_length(graph, start))[-1]
    depth = nx.single_source_shortest_path_length(graph, root)
    place = {node: index for index, node in enumerate(depth)}
    sign = _orient(graph, embedding, root, list(depth))
    bipartite = all(depth[a] != depth[b] for a, b in sign)
    rows: list[SparseRow] = [
        [
            (b, sign[a, b] * copies[min(a, b), max(a, b)])
            for b in sorted(graph[a], key=place.__getitem__)
        ]
        for a in depth
        if not bipartite or depth[a] % 2 == 0
    ]
    return Factor(plan(rows), squared=not bipartite)


def _orient(graph: nx.Graph[int], embedding: Any, root: int, nodes: list[int]) -> dict[Edge, int]:
    """1 for (a, b) if the edge points from a to b, and -1 if it points back.

    Direct a spanning tree anyhow. The other edges join the faces into a tree, so working from
    its leaves, each face has one edge left with which to make its number odd.
    """
    sign: dict[Edge, int] = {}
    for a, b in nx.bfs_edges(graph, root):
        sign[a, b], sign[b, a] = 1, -1
    face_of: dict[Edge, int] = {}
    faces: list[list[Edge]] = []
    for a in nodes:
        for b in graph[a]:
            if (a, b) not in face_of:
                walk = embedding.traverse_face(a, b)
                faces.append(list(zip(walk, walk[1:] + walk[:1], strict=True)))
                face_of.update(dict.fromkeys(faces[-1], len(faces) - 1))
    entered_by: dict[int, Edge] = {}
    order = [0]
    for face in order:
        for a, b in faces[face]:
            if (a, b) not in sign and (a, b) != entered_by.get(face):
                entered_by[face_of[b, a]] = b, a
                order.append(face_of[b, a])
    for face in reversed(order[1:]):
        a, b = entered_by[face]
        forward = sum(sign.get(edge) == 1 for edge in faces[face])
        sign[a, b] = -1 if forward % 2 else 1
        sign[b, a] = -sign[a, b]
    return sign
