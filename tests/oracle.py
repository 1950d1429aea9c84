"""Brute force for the tests: `spec/`, and the little that it does not define.

It imports nothing from tilecheck.
"""

from functools import cache

import networkx as nx

from spec import certificates, fault_lines, rankings
from spec.cells import rectangle as rectangle
from spec.tilings import DOMINOES, start
from spec.tilings import count as count_by_kinds
from spec.tilings import tilings as tilings

((DOMINO, _),) = DOMINOES


def cells_of(picture):
    rows = picture.split("/")
    return frozenset(
        (r, c) for r, row in enumerate(rows, 1) for c, mark in enumerate(row, 1) if mark == "#"
    )


def count_matchings(nodes, edges):
    """Perfect matchings, by trying each edge at the first node. Repeated edges count twice."""

    @cache
    def ways(left):
        if not left:
            return 1
        first = min(left)
        return sum(ways(left - set(e)) for e in edges if first in e and len(left & set(e)) == 2)

    return ways(frozenset(nodes))


def count_tilings(cells):
    return count_by_kinds(cells, DOMINOES)


def is_ranking(tiles, ranks):
    """The cells may be lists, as they are in parsed JSON."""
    return rankings.is_ranking([[tuple(cell) for cell in tile] for tile in tiles], ranks)


def proves(cells, certificate):
    """Whether a parsed domino certificate proves its claim. A tiling must come with ranks."""
    if certificate["claim"] == "tileable" and certificate.get("ranks") is None:
        return False
    return certificates.proves(cells, DOMINOES, certificate)


def ways_to_lie(picture, moves=""):
    """The shapes that a picture allows. `moves` is "", "rotate" or "fixed"."""
    found, cells = set(), sorted(cells_of(picture))
    for flipped in (cells, [(r, -c) for r, c in cells])[: 1 if moves else 2]:
        for _ in range(1 if moves == "fixed" else 4):
            top, left = min(flipped)
            found.add(tuple(sorted((r - top, c - left) for r, c in flipped)))
            flipped = [(c, -r) for r, c in flipped]
    return tuple(sorted(found))


def tiles_on(cell, bare, kinds, left):
    position = start(bare, [(shapes, n) for (shapes, _), n in zip(kinds, left, strict=True)])
    return {(kind, frozenset(tile)) for kind, tile in position.legal_on(cell)}


def has_ranking(tiles):
    """A ranking exists unless the constraints form a cycle."""
    return nx.is_directed_acyclic_graph(nx.DiGraph(list(rankings.constraints(tiles))))


@cache
def most_dominoes(cells):
    if not cells:
        return 0
    r, c = first = min(cells)
    laid = [1 + most_dominoes(cells - {first, b}) for b in [(r, c + 1), (r + 1, c)] if b in cells]
    return max([most_dominoes(cells - {first}), *laid])


def images(tiling, mirrors):
    """A set of (kind, cells) under each turn, and each mirror if asked, moved to the top left."""
    turns = [lambda r, c: (r, c), lambda r, c: (c, -r), lambda r, c: (-r, -c), lambda r, c: (-c, r)]
    for flip in (1, -1)[: 1 + mirrors]:
        for turn in turns:
            tiles = [(kind, [turn(r, flip * c) for r, c in cells]) for kind, cells in tiling]
            every = [cell for _, cells in tiles for cell in cells]
            top, left = (min((cell[axis] for cell in every), default=0) for axis in (0, 1))
            yield frozenset(
                (kind, frozenset((r - top, c - left) for r, c in cells)) for kind, cells in tiles
            )


def count_classes(every, mirrors):
    """For tiles that may all be turned and flipped, where congruent tilings are in one class."""
    return len({frozenset(images(tiling, mirrors)) for tiling in every})


def fault_free(cells, every):
    return [t for t in every if not fault_lines.fault_lines(cells, [tile for _, tile in t])]
