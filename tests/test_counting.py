"""The sparse determinant and the planar counter, beyond the grid."""

import random
from dataclasses import replace

import networkx as nx
import pytest
from flint import fmpz_mat

import oracle
from tilecheck import Unreadable, count, count_perfect_matchings
from tilecheck.engines import determinant, remainders

METHODS = {
    "at once": {"at_once": True},
    "flint": {"at_once": False, "by_remainders": False},
    "remainders": {"at_once": False, "by_remainders": True},
}


def sparse_determinant(matrix, method):
    rows = [[(column, entry) for column, entry in enumerate(row) if entry] for row in matrix]
    plan = replace(determinant.plan(rows), **METHODS[method])
    return determinant.absolute_determinant(plan, lambda share: None)


@pytest.mark.parametrize("method", METHODS)
def test_determinants_agree_with_the_dense_one(method):
    chooser, sizes = random.Random(1), set()
    for _ in range(400):
        size = chooser.randint(1, 20)
        entries = [0] * chooser.randint(0, 20) + [1, -1, 1, -1, 2, -3, 10**12]
        matrix = [chooser.choices(entries, k=size) for _ in range(size)]
        expected = abs(fmpz_mat(matrix).det())
        assert sparse_determinant(matrix, method) == expected
        sizes.add(int(expected).bit_length())
    assert {0, 1} < sizes
    assert max(sizes) > 200


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("entry", [2**15 - 1, 2**15, -(2**15), 2**16, next(remainders._primes())])
def test_entries_at_the_edges_of_the_packing_and_of_the_primes(entry, method):
    assert sparse_determinant([[entry]], method) == abs(entry)
    assert sparse_determinant([[entry, 2], [3, entry]], method) == entry**2 - 6


@pytest.mark.parametrize("method", METHODS)
def test_each_method_on_a_large_aztec_diamond(method, monkeypatch):
    def forced(rows):
        return replace(determinant.plan(rows), **METHODS[method])

    monkeypatch.setattr("tilecheck.engines.elimination.plan", forced)
    assert count("aztec:40") == 2 ** (40 * 41 // 2)


def random_planar_graph(chooser):
    size = chooser.choice([2, 4, 6, 7, 8, 10, 12])
    graph = nx.empty_graph(size)
    for _ in range(chooser.randint(size, 5 * size)):
        edge = chooser.sample(range(size), 2)
        if not graph.has_edge(*edge):
            graph.add_edge(*edge)
            if not nx.is_planar(graph):
                graph.remove_edge(*edge)
    return graph


def test_random_planar_graphs_agree_with_brute_force():
    chooser = random.Random(2)
    graphs = [random_planar_graph(chooser) for _ in range(250)]
    for graph in graphs:
        assert count_perfect_matchings(graph) == oracle.count_matchings(graph, list(graph.edges))
    assert sum(not nx.is_bipartite(graph) for graph in graphs) > 100
    assert sum(nx.has_bridges(graph) for graph in graphs) > 20


@pytest.mark.parametrize(
    ("graph", "matchings"),
    [
        (nx.Graph(), 1),
        (nx.empty_graph(2), 0),
        (nx.star_graph(3), 0),
        (nx.cubical_graph(), 9),
        (nx.octahedral_graph(), 8),
        (nx.icosahedral_graph(), 125),
        (nx.Graph([("a", 1), (1, 1), ((2, 3), "b")]), 1),
        (nx.MultiGraph([(0, 1), (0, 1), (1, 2), (2, 3), (2, 3), (2, 3), (3, 0)]), 7),
    ],
)
def test_named_graphs(graph, matchings):
    assert count_perfect_matchings(graph) == matchings


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        (nx.petersen_graph(), "not planar"),
        (nx.complete_graph(5), "not planar"),
        (nx.DiGraph([(0, 1)]), "directed"),
    ],
)
def test_other_graphs_are_refused(graph, cause):
    with pytest.raises(Unreadable, match=cause):
        count_perfect_matchings(graph)
