"""Kingdomino by brute force, to compare with."""

from pathlib import Path

import networkx as nx

from tilecheck.games.kingdomino.kingdoms import Kingdom
from tilecheck.games.kingdomino.pieces import BOX
from tilecheck.games.kingdomino.reading import read_kingdom

EXAMPLE = Path(__file__).parents[1] / "examples" / "kingdom.txt"
SAMPLE = EXAMPLE.read_text("utf-8")
PLANE = nx.grid_2d_graph(range(-9, 12), range(-9, 12))


def kingdom(text):
    return read_kingdom(text.replace("/", "\n"), "k.txt")[0]


def points(squares):
    total = 0
    for terrain in {square.terrain for square in squares.values()}:
        cells = [cell for cell in squares if squares[cell].terrain == terrain]
        for group in nx.connected_components(PLANE.subgraph(cells)):
            total += len(group) * sum(squares[cell].crowns for cell in group)
    return total


def is_legal(castle, squares, new, size=5, matching=True):
    rows, columns = zip(castle, *squares, *new, strict=True)
    if max(rows) - min(rows) >= size or max(columns) - min(columns) >= size:
        return False
    touching = [(a, b) for a in new for b in PLANE[a] if b == castle or b in squares]
    return not {castle, *squares} & set(new) and any(
        b == castle or not matching or squares[b].terrain == new[a].terrain for a, b in touching
    )


def placements(castle, squares, domino, **rules):
    near = {b for a in (castle, *squares) for b in PLANE[a]}
    pairs = {pair for a in near for b in PLANE[a] for pair in ((a, b), (b, a))}
    laid = {frozenset({a: domino.one, b: domino.other}.items()) for a, b in pairs}
    return [
        dict(new)
        for new in sorted(map(sorted, laid))
        if is_legal(castle, squares, dict(new), **rules)
    ]


def played(chooser, turns, box=BOX, **rules):
    squares = {}
    for domino in chooser.sample(box, turns):
        squares |= chooser.choice(placements((1, 1), squares, domino, **rules) or [{}])
    return Kingdom((1, 1), squares)


def can_be_built(goal, squares, box, matching):
    """Every order of every domino."""
    return squares == goal.squares or any(
        can_be_built(goal, squares | new, box - {domino}, matching)
        for a, b in PLANE.subgraph(goal.squares.keys() - squares).edges
        if is_legal(
            goal.castle, squares, new := {a: goal.squares[a], b: goal.squares[b]}, 5, matching
        )
        for domino in [d for d in sorted(box) if {d.one, d.other} == set(new.values())][:1]
    )
