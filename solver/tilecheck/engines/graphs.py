"""The board as a networkx graph, and a maximum matching by augmenting paths in it."""

from __future__ import annotations

import networkx as nx

from tilecheck.board.cells import Cell, Placement, is_black
from tilecheck.board.grid import Board, in_reading_order
from tilecheck.engines.clock import Clock
from tilecheck.engines.encoding import possible_dominoes
from tilecheck.engines.matching import Matching, matching_of


def cell_graph(board: Board) -> nx.Graph[Cell]:
    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(in_reading_order(board))  # isolated cells are in no edge
    graph.add_edges_from((a, b) for a, b in possible_dominoes(board))
    return graph


def find_maximum_matching(board: Board, clock: Clock) -> Matching:
    """Kuhn's method. An edge points from white to black if it is a domino, and otherwise back.

    networkx's own bipartite matcher recurses and overflows the stack on long strips, and its
    maximum flow takes minutes on large boards and cannot be stopped.
    """
    clock.check()
    graph = cell_graph(board)
    greedy = {pair for a, b in nx.maximal_matching(graph) for pair in ((a, b), (b, a))}
    single = set(graph).difference(*greedy)
    arcs: nx.DiGraph[Cell] = nx.DiGraph()
    arcs.add_nodes_from(graph)
    arcs.add_edges_from(
        (a, b) if is_black(a) != ((a, b) in greedy) else (b, a) for a, b in graph.edges
    )
    hopeless: list[Placement] = []
    for start in sorted(filter(is_black, single)):
        clock.check()
        parent = {}
        for before, cell in nx.bfs_edges(arcs, start):
            parent[cell] = before
            if cell in single:
                break
        else:  # no later path can get out of these cells either, so set their dominoes aside
            hopeless += [(before, cell) for cell, before in parent.items() if is_black(cell)]
            arcs.remove_nodes_from([start, *parent])
            continue
        single -= {start, cell}
        while cell != start:
            arcs.remove_edge(parent[cell], cell)
            arcs.add_edge(cell, parent[cell])
            cell = parent[cell]
    return matching_of(board, hopeless + [(a, b) for a, b in arcs.edges if is_black(b)])
