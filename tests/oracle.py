"""Brute force, written from the definitions. It imports nothing from tilecheck."""

from functools import cache

DOMINO = [[(0, 0), (0, 1)], [(0, 0), (1, 0)]]


def cells_of(picture):
    rows = picture.split("/")
    return frozenset(
        (r, c) for r, row in enumerate(rows, 1) for c, mark in enumerate(row, 1) if mark == "#"
    )


def rectangle(rows, columns):
    return frozenset((r, c) for r in range(1, rows + 1) for c in range(1, columns + 1))


def adjacent(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1


def count_matchings(nodes, edges):
    """Perfect matchings, by trying each edge at the first node. Repeated edges count twice."""

    @cache
    def ways(left):
        if not left:
            return 1
        first = min(left)
        return sum(ways(left - set(e)) for e in edges if first in e and len(left & set(e)) == 2)

    return ways(frozenset(nodes))


@cache
def count_tilings(cells):
    if not cells:
        return 1
    r, c = min(cells)
    return sum(count_tilings(cells - {(r, c), b}) for b in [(r, c + 1), (r + 1, c)] if b in cells)


def tilings(cells, kinds):
    """Each tiling as a list of (kind, cells). A kind is a list of shapes, and a count or None."""
    if not cells:
        if all(not count for _, count in kinds):
            yield []
        return
    r, c = min(cells)
    for kind, (shapes, count) in enumerate(kinds):
        rest = [*kinds[:kind], (shapes, count and count - 1), *kinds[kind + 1 :]]
        for shape in shapes:
            tile = [(r + down, c + right) for down, right in shape]
            if count != 0 and cells.issuperset(tile):
                yield from ([(kind, tile), *more] for more in tilings(cells - set(tile), rest))


def is_ranking(tiles, ranks):
    """Of each two neighbours, the southern or western one is lower."""
    return sorted(ranks) == list(range(len(tiles))) and all(
        ranks[i] < ranks[j]
        for i, one in enumerate(tiles)
        for j, other in enumerate(tiles)
        for r, c in one
        if i != j and any(tuple(b) in [(r - 1, c), (r, c + 1)] for b in other)
    )


def proves(cells, certificate):
    """Whether a parsed domino certificate, of one step at most, proves its claim."""
    if certificate["claim"] == "tileable":
        tiling = certificate["tiling"]
        return (
            sorted(tuple(cell) for tile in tiling for cell in tile) == sorted(cells)
            and all(adjacent(*tile) for tile in tiling)
            and is_ranking(tiling, certificate["ranks"])
        )
    (step,) = certificate["steps"]
    dominoes = [((r, c), b) for r, c in cells for b in [(r, c + 1), (r + 1, c)] if b in cells]
    if step["rule"] == "cases":
        cell = tuple(step["cell"])
        return cell in cells and not step["cases"] and all(cell not in d for d in dominoes)
    weight = {tuple(cell): group["weight"] for group in step["weights"] for cell in group["cells"]}
    sums = [weight.get(a, 0) + weight.get(b, 0) for a, b in dominoes]
    total = sum(weight.get(cell, 0) for cell in cells)
    if modulus := step.get("modulus"):
        return all(each % modulus == 0 for each in sums) and total % modulus != 0
    return all(each >= 0 for each in sums) and total < 0


def ways_to_lie(picture, moves=""):
    """The shapes that a picture allows. `moves` is "", "rotate" or "fixed"."""
    found, cells = set(), sorted(cells_of(picture))
    for flipped in (cells, [(r, -c) for r, c in cells])[: 1 if moves else 2]:
        for _ in range(1 if moves == "fixed" else 4):
            top, left = min(flipped)
            found.add(tuple(sorted((r - top, c - left) for r, c in flipped)))
            flipped = [(c, -r) for r, c in flipped]
    return tuple(sorted(found))


def count_by_kinds(cells, kinds):
    """As `tilings`, but only their number."""

    @cache
    def ways(bare, left):
        if not bare:
            return int(not any(left))
        return sum(
            ways(bare - tile, one_less(left, kind))
            for kind, tile in tiles_on(min(bare), bare, kinds, left)
        )

    return ways(frozenset(cells), tuple(count for _, count in kinds))


def one_less(left, kind):
    return tuple(n and n - (k == kind) for k, n in enumerate(left))


def tiles_on(cell, bare, kinds, left):
    return {
        (kind, tile)
        for kind, (shapes, _) in enumerate(kinds)
        for shape in shapes
        for y, x in shape
        if left[kind] != 0
        and bare >= (tile := frozenset((cell[0] + r - y, cell[1] + c - x) for r, c in shape))
    }


def has_ranking(tiles):
    """Take away, while there is one, a tile that has no other just south or west of it."""
    left = [set(tile) for tile in tiles]
    while left:
        for tile in left:
            others = set().union(*left) - tile
            if not any({(r + 1, c), (r, c - 1)} & others for r, c in tile):
                left.remove(tile)
                break
        else:
            return False
    return True


@cache
def most_dominoes(cells):
    if not cells:
        return 0
    r, c = first = min(cells)
    laid = [1 + most_dominoes(cells - {first, b}) for b in [(r, c + 1), (r + 1, c)] if b in cells]
    return max([most_dominoes(cells - {first}), *laid])
