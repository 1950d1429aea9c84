"""Exported constraints mean what they say."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import z3
from hypothesis import example, given, settings

import oracle
from boards import boards_with_holes, puzzles
from tilecheck import Board, export


def satisfiable(text):
    solver = z3.Solver()
    solver.from_string(text)
    return {"sat": True, "unsat": False}[str(solver.check())]


def count_models(clauses, free):
    if [] in clauses:
        return 0
    if not clauses:
        return 2**free
    literal = min(clauses, key=len)[0]
    return sum(
        count_models([[x for x in c if x != -true] for c in clauses if true not in c], free - 1)
        for true in (literal, -literal)
    )


@settings(max_examples=60)
@given(boards_with_holes(5))
@example(frozenset())
@example(oracle.cells_of("#.##.#"))
def test_the_constraints_have_the_tilings_as_their_solutions(cells):
    board, tilings = Board(cells), oracle.count_tilings(cells)
    assert satisfiable(export(board, "smtlib")) == (tilings > 0)
    assert satisfiable(export(board, "weights")) == (tilings == 0)
    assert count_dimacs(export(board, "dimacs")) == tilings


def count_dimacs(text):
    head, *lines = [line.split() for line in text.splitlines() if line[0] != "c"]
    assert head[:2] == ["p", "cnf"]
    assert int(head[3]) == len(lines)
    return count_models([list(map(int, line[:-1])) for line in lines], int(head[2]))


@settings(max_examples=40)
@given(puzzles(3))
@pytest.mark.slow
def test_the_same_holds_for_any_tiles(puzzle):
    cells, tiles, kinds = puzzle
    board, tilings = Board(cells), oracle.count_by_kinds(cells, kinds)
    assert satisfiable(export(board, "smtlib", tiles=tiles)) == (tilings > 0)
    assert not (tilings and satisfiable(export(board, "weights", tiles=tiles)))
    assert count_dimacs(export(board, "dimacs", tiles=tiles)) == tilings


def test_weights_take_counted_tiles_into_account():
    assert satisfiable(export("7x9", "weights", tiles="L3:13,O4:6"))
    assert not satisfiable(export("7x9", "weights", tiles="L3,O4"))


def test_the_graph_joins_each_possible_tile_to_its_cells():
    text = export("2x2", "dot", tiles="L3")
    assert (text.count("shape=point"), text.count(" -- ")) == (4, 12)


def test_the_graph_keeps_isolated_cells():
    text = export(Board(oracle.cells_of("#.##")), "dot")
    assert re.findall(r'^\t"(\S+)" \[', text, re.MULTILINE) == ["(1,1)", "(1,3)", "(1,4)"]
    assert re.findall(r'"(\S+)" -- "(\S+)"', text) == [("(1,3)", "(1,4)")]


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_graph():
    run = subprocess.run(
        ["dot", "-Tsvg"], input=export("2x3", "dot"), capture_output=True, text=True
    )
    assert (run.stdout.count('class="node"'), run.stdout.count('class="edge"')) == (6, 7)


def test_the_flag_or_the_suffix_chooses_the_format(cli):
    assert cli("export", "2x2").out == export("2x2", "smtlib")
    assert cli("export", "2x2", "--format", "dot").out == export("2x2", "dot")
    cli("export", "2x2", "-o", "a.cnf")
    assert Path("a.cnf").read_text() == export("2x2", "dimacs")
