"""The board as a networkx graph, and a maximum matching from networkx's maximum flow."""

from __future__ import annotations

import networkx as nx
from networkx.algorithms.flow import preflow_push

from tilecheck.board.cells import Cell, is_black
from tilecheck.board.grid import Board, in_reading_order
from tilecheck.engines.clock import Clock
from tilecheck.engines.encoding import possible_dominoes
from tilecheck.engines.matching import Matching, matching_of

# Off the board, and pairs of integers: strings hash differently on each run, and the flow found
# depends on the order of sets.
_SOURCE, _SINK = (0, 0), (0, 1)


def cell_graph(board: Board) -> nx.Graph[Cell]:
    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(in_reading_order(board))  # isolated cells are in no edge
    graph.add_edges_from((a, b) for a, b in possible_dominoes(board))
    return graph


def find_maximum_matching(board: Board, clock: Clock) -> Matching:
    """Uses a flow, because networkx's bipartite matcher recurses and overflows on long strips."""
    clock.check()
    network: nx.DiGraph[Cell] = nx.DiGraph()
    network.add_nodes_from([_SOURCE, _SINK])
    for cell in in_reading_order(board):
        network.add_edge(*((_SOURCE, cell) if is_black(cell) else (cell, _SINK)), capacity=1)
    pairs = [(a, b) if is_black(a) else (b, a) for a, b in possible_dominoes(board)]
    network.add_edges_from(pairs, capacity=1)
    flow = preflow_push(network, _SOURCE, _SINK)
    clock.check()
    return matching_of(board, (pair for pair in pairs if flow.edges[pair]["flow"] > 0))
