"""The rules of `for-all.md`, at one choice of the letters or at one width, on actual sets of cells.

Terms and formulas are nested tuples. A proof is a dictionary with the keys that the page lists.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from spec.cells import Cell, Region, neighbours, rectangle
from spec.certificates import is_good, proves
from spec.tilings import DOMINOES, Kind, Placement, count, is_tiling, shape_of, start, tilings

Term = Any  # a number, a letter, ("+", t, ...), ("*", k, t), ("//", t, k) or ("**", k, letter)
Formula = Any  # (">=", t), ("=", t), ("all", f, ...) or ("some", f, ...)
Proof = Mapping[str, Any]
Values = Mapping[str, int]


def value(term: Term, values: Values) -> int:
    """A letter with no value is a `KeyError`, and any other malformed term a `ValueError`.

    >>> value(("+", 1, ("//", ("**", 2, "n"), 3)), {"n": 4})
    6
    """
    match term:
        case int():
            return term
        case str():
            return values[term]
        case ("+", *terms):
            return sum(value(each, values) for each in terms)
        case ("*", int(factor), inner):
            return factor * value(inner, values)
        case ("//", inner, int(divisor)) if divisor >= 1:
            return value(inner, values) // divisor
        case ("**", int(base), str(name)) if base >= 2 and name not in ("row", "column"):
            return int(base ** values[name])
    raise ValueError(f"{term!r} is not a term")


def is_true(formula: Formula, values: Values) -> bool:
    match formula:
        case (">=", term):
            return value(term, values) >= 0
        case ("=", term):
            return value(term, values) == 0
        case ("all", *parts):
            return all(is_true(part, values) for part in parts)
        case ("some", *parts):
            return any(is_true(part, values) for part in parts)
    raise ValueError(f"{formula!r} is not a formula")


class Family(NamedTuple):
    letters: Sequence[str]
    rows: Term
    columns: Term
    holes: Sequence[tuple[Term, Term]]
    condition: Formula

    def admits(self, values: Values) -> bool:
        return all(values[name] >= 0 for name in self.letters) and is_true(self.condition, values)

    def board(self, values: Values) -> Region:
        whole = rectangle(value(self.rows, values), value(self.columns, values))
        return whole.difference(_cells(self.holes, values))

    def size(self, values: Values) -> int:
        return value(self.rows, values) + value(self.columns, values)


class Claim(NamedTuple):
    """Every board of the family can be tiled, or none can. The lemmas' boards are assumed to be."""

    family: Family
    kinds: Sequence[Kind]  # each in unlimited supply
    tileable: bool
    lemmas: Sequence[Family] = ()


def holds_at(claim: Claim, proof: Proof, values: Values) -> bool:
    """A proof is valid when this is true at all values that the claim's family admits.

    >>> odd = Family(["n"], 3, ("+", ("*", 2, "n"), 1), [], ("all",))
    >>> area = {"rule": "count", "table": [[1]], "modulus": 2}
    >>> holds_at(Claim(odd, DOMINOES, tileable=False), area, {"n": 2})
    True
    """
    return _Instance(claim, values).holds(claim.family.board(values), proof)


class _Instance(NamedTuple):
    """A claim with values for its letters. There is a method for each rule."""

    claim: Claim
    values: Values

    def holds(self, region: Region, proof: Proof) -> bool:
        rules = {"either": self.either, "fixed": self.fixed}
        if self.claim.tileable:
            rules |= {"split": self.split, "moved": self.moved, "repeat": self.repeat}
            rules |= {"use": self.use, "tour": self.tour}
        else:
            rules |= {"count": self.weigh}
        return proof["rule"] in rules and rules[proof["rule"]](region, proof)

    def either(self, region: Region, proof: Proof) -> bool:
        """Some condition is true, and the proof of each true one holds."""
        chosen = [inner for condition, inner in proof["cases"] if is_true(condition, self.values)]
        return bool(chosen) and all(self.holds(region, inner) for inner in chosen)

    def fixed(self, region: Region, proof: Proof) -> bool:
        """The region is the listed cells, and a certificate proves the claim about them."""
        certificate = proof["certificate"]
        return (
            region == frozenset(proof["cells"])
            and certificate["claim"] == ("tileable" if self.claim.tileable else "untileable")
            and proves(region, self.claim.kinds, certificate)
        )

    def split(self, region: Region, proof: Proof) -> bool:
        """Each cell is in exactly one part, and each part has a proof."""

        def cells_in(part: Formula) -> Region:
            return frozenset(
                (r, c) for r, c in region if is_true(part, {**self.values, "row": r, "column": c})
            )

        parts = [(cells_in(part), inner) for part, inner in proof["parts"]]
        once_each = sorted(cell for cells, _ in parts for cell in cells) == sorted(region)
        return once_each and all(self.holds(cells, inner) for cells, inner in parts)

    def moved(self, region: Region, proof: Proof) -> bool:
        """The move keeps each kind's shapes, and carries the inner proof's region onto this one."""
        down, right, order = proof["down"], proof["right"], -1 if proof["swap"] else 1
        ((top, left),) = _cells([proof["offset"]], self.values)

        def turned(cells: Iterable[Cell]) -> list[Cell]:
            return [(down * r, right * c) for r, c in (cell[::order] for cell in cells)]

        back = [(down * (r - top), right * (c - left))[::order] for r, c in region]
        return (
            {down, right} <= {1, -1}
            and all(shape_of(turned(s)) in shapes for shapes, _ in self.claim.kinds for s in shapes)
            and self.holds(frozenset((r, c) for r, c in back), proof["proof"])
        )

    def repeat(self, region: Region, proof: Proof) -> bool:
        """The region is a rectangle made of equal blocks, and the first block has a proof."""
        sides = [value(proof[key], self.values) for key in ("rows", "columns")]
        pairs = list(zip(sides, proof["block"], strict=True))
        block = [side if step is None else step for side, step in pairs]
        return (
            region == rectangle(*sides)
            and all(step is None or (step >= 1 and side % step == 0) for side, step in pairs)
            and self.holds(rectangle(*block), proof["proof"])
        )

    def use(self, region: Region, proof: Proof) -> bool:
        """The region is a board of a lemma, or a smaller board of the claim."""
        own, number = self.claim.family, proof["lemma"]
        used = own if number is None else dict(enumerate(self.claim.lemmas)).get(number)
        given = [value(term, self.values) for term in proof["values"]]
        if used is None or len(given) != len(used.letters):
            return False
        there = dict(zip(used.letters, given, strict=True))
        return (
            used.admits(there)
            and region == used.board(there)
            and (number is not None or 0 <= own.size(there) < own.size(self.values))
        )

    def tour(self, region: Region, proof: Proof) -> bool:
        """The region is a closed tour, whole or without two cells of opposite colours."""
        cells, holes = proof["cells"], _cells(proof["holes"], self.values)
        ((dominoes, _),) = DOMINOES
        return (
            any(set(dominoes) <= set(shapes) for shapes, _ in self.claim.kinds)
            and len(set(cells)) == len(cells)
            and all(cell in neighbours(cells[i - 1]) for i, cell in enumerate(cells))
            and sorted((r + c) % 2 for r, c in holes) in ([], [0, 1])
            and set(holes) <= set(cells)
            and region == set(cells) - set(holes)
        )

    def weigh(self, region: Region, proof: Proof) -> bool:
        """The rule `count`: every legal placement has a good weight, and the region has not."""
        table, modulus = proof["table"], proof["modulus"]
        lengths = {len(row) for row in table}
        if len(lengths) != 1 or 0 in lengths or (modulus is not None and modulus < 2):
            return False

        def good(cells: Iterable[Cell]) -> bool:
            weight = sum(table[(r - 1) % len(table)][(c - 1) % len(table[0])] for r, c in cells)
            return is_good(weight, modulus)

        legal = start(region, self.claim.kinds).legal()
        return not good(region) and all(good(cells) for _, cells in legal)


def _cells(places: Iterable[tuple[Term, Term]], values: Values) -> list[Cell]:
    return [(value(row, values), value(column, values)) for row, column in places]


class Strip(NamedTuple):
    """So many rows and any number of columns, without the cells of `end`."""

    rows: int
    kinds: Sequence[Kind]  # each in unlimited supply
    end: Region

    def exists(self, width: int) -> bool:
        return width >= 0 and self.end <= rectangle(self.rows, width)

    def board(self, width: int) -> Region:
        return rectangle(self.rows, width) - self.end

    def ways(self, width: int) -> int:
        """The number of tilings, counted on the strip's side because `count` needs short rows."""
        kinds = [([shape_of(_swapped(s)) for s in shapes], n) for shapes, n in self.kinds]
        return count(_swapped(self.board(width)), kinds)


def _swapped(cells: Iterable[Cell]) -> list[Cell]:
    return [(column, row) for row, column in cells]


def cases_hold_at(strip: Strip, cases: Sequence[Sequence[Placement]], width: int) -> bool:
    """Each case is tiles that fit together, and each tiling has the tiles of exactly one case.

    >>> upright, flat = [(0, ((1, 1), (2, 1)))], [(0, ((1, 1), (1, 2))), (0, ((2, 1), (2, 2)))]
    >>> strip = Strip(2, DOMINOES, frozenset())
    >>> cases_hold_at(strip, [upright, flat], 5), cases_hold_at(strip, [upright], 5)
    (True, False)
    """
    board = strip.board(width)
    covered = [board.intersection(cell for _, cells in case for cell in cells) for case in cases]
    tiles = [{(kind, tuple(sorted(cells))) for kind, cells in case} for case in cases]
    return (
        strip.exists(width)
        and all(is_tiling(c, strip.kinds, case) for c, case in zip(covered, cases, strict=True))
        and all(sum(case <= set(t) for case in tiles) == 1 for t in tilings(board, strip.kinds))
    )


class Recurrence(NamedTuple):
    """A claim that `starts_right`, and that `holds_at(n)` for every n from `since` on."""

    strip: Strip
    stride: int
    extra: int
    weights: Sequence[int]
    since: int
    values: Sequence[tuple[int, int]]

    def term(self, n: int) -> int | None:
        """None if that strip does not exist."""
        width = self.stride * n + self.extra
        return self.strip.ways(width) if self.strip.exists(width) else None

    def starts_right(self) -> bool:
        return all(self.term(n) == stated for n, stated in self.values)

    def holds_at(self, n: int) -> bool:
        total = 0
        for back, weight in enumerate(self.weights):
            if (term := self.term(n - back)) is None:
                return False
            total += weight * term
        return total == 0
