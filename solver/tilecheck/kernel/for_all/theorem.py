"""That every board of a family can be tiled, or that none can."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise

from tilecheck.board.cells import neighbours
from tilecheck.board.tiles import DOMINOES, Tile, shape_of
from tilecheck.errors import Rejected
from tilecheck.kernel.for_all import rules
from tilecheck.kernel.for_all.counts import check_count
from tilecheck.kernel.for_all.data import check_plain
from tilecheck.kernel.for_all.families import (
    COLUMN,
    ROW,
    Family,
    cells_at,
    check_same,
    fixed_cells,
    has,
    never,
    rectangle,
)
from tilecheck.kernel.for_all.rules import Proof
from tilecheck.kernel.for_all.terms import Formula, all_of, some_of, term
from tilecheck.kernel.position import check_integer
from tilecheck.kernel.theorem import Theorem

NOT_SMALLER = "uses the claim on a board that is not smaller"
OUTSIDE = "uses a result outside its conditions"


@dataclass(frozen=True)
class Goal:
    """A claim. It rests on every board of the `lemmas` being tileable, which is assumed."""

    family: Family
    tiles: tuple[Tile, ...]
    tileable: bool
    lemmas: tuple[Family, ...] = ()

    def __post_init__(self) -> None:
        check_plain(self)
        if type(self.tileable) is not bool:
            raise TypeError("a claim is that the boards are tileable, or that they are not")
        if any(tile.count is not None for tile in self.tiles):
            raise ValueError("parts are tiled one by one, which needs any number of each tile")

    def check(self, facts: Formula, region: Formula, proof: Proof) -> None:
        """Accept when, for all letters that meet `facts`, the region is as the claim says.

        For a claim of no tiling, the region is always the whole board.
        """
        if isinstance(proof, rules.Either):
            conditions = [condition for condition, _ in proof.cases]
            self.family.check_letters(conditions)
            never(facts & ~some_of(conditions), "misses a case")
            for condition, inner in proof.cases:
                self.check(facts & condition, region, inner)
        elif isinstance(proof, rules.Fixed):
            if Theorem(proof.cells, self.tiles, proof.certificate).tileable != self.tileable:
                raise Rejected(None, "has a certificate for the opposite of its claim")
            check_same(facts, region, fixed_cells(proof.cells))
        elif isinstance(proof, rules.Count) == self.tileable:
            raise Rejected(None, "uses a rule that is for the opposite claim")
        elif isinstance(proof, rules.Count):
            check_count(facts, self.family, self.tiles, proof)
        elif isinstance(proof, rules.Split):
            self.family.check_letters([part for part, _ in proof.parts], of_a_cell=True)
            check_parts(facts, region, [part for part, _ in proof.parts])
            for part, inner in proof.parts:
                self.check(facts, region & part, inner)
        elif isinstance(proof, rules.Moved):
            self._check_move(proof)
            self.check(facts, has(region, proof.place(ROW, COLUMN)), proof.proof)
        elif isinstance(proof, rules.Repeat):
            self._check_repeat(facts, region, proof)
        elif isinstance(proof, rules.Use):
            self._check_use(facts, region, proof)
        else:
            self._check_tour(facts, region, proof)

    def _check_move(self, moved: rules.Moved) -> None:
        """A turned or flipped tiling is one too, if each shape becomes a shape of its kind."""
        self.family.check_letters(moved.offset)
        if not all(type(sign) is int and sign in (1, -1) for sign in (moved.down, moved.right)):
            raise Rejected(None, "has a move that is no turn or flip")
        for tile in self.tiles:
            for shape in tile.shapes:
                cells = [cell[::-1] if moved.swap else cell for cell in shape]
                if shape_of((moved.down * y, moved.right * x) for y, x in cells) not in tile.shapes:
                    raise Rejected(None, "turns or flips a tile in a way that is not allowed")

    def _check_repeat(self, facts: Formula, region: Formula, repeat: rules.Repeat) -> None:
        self.family.check_letters(sides := [repeat.rows, repeat.columns])
        check_same(facts, region, rectangle(*sides))
        for axis, step in enumerate(repeat.block):
            if step is not None:
                check_integer(step, "side of a block")
                if step < 1:
                    raise Rejected(None, "has a block with no cells")
                never(facts & ~(sides[axis] % step).equals(0), "has blocks that do not fit")
                sides[axis] = term(step)
        self.check(facts, rectangle(*sides), repeat.proof)

    def _check_use(self, facts: Formula, region: Formula, use: rules.Use) -> None:
        """The claim itself may be used on a board whose sides have a smaller sum.

        That sum is never negative, so this is induction on it.
        """
        families: dict[int | None, Family] = {None: self.family}
        families.update(enumerate(self.lemmas))
        if (used := families.get(use.lemma)) is None or len(use.values) != len(used.letters):
            raise Rejected(
                None, "uses a result that is not given, or not with a value for each letter"
            )
        self.family.check_letters(use.values)
        values = dict(zip(used.letters, use.values, strict=True))
        if use.lemma is None:
            size = used.rows + used.columns
            never(facts & (size.at(values) >= size), NOT_SMALLER)
            never(facts & (size.at(values) < 0), OUTSIDE)
        never(facts & ~used.domain.at(values), OUTSIDE)
        check_same(facts, region, used.board.at(values))

    def _check_tour(self, facts: Formula, region: Formula, tour: rules.Tour) -> None:
        """The colours alternate, so the holes cut the tour into paths of even length."""
        cells, holes = tour.cells, tour.holes
        self.family.check_letters(sum(holes, ()))
        if not any(set(DOMINOES[0].shapes) <= set(tile.shapes) for tile in self.tiles):
            raise Rejected(None, "lays dominoes along a tour, but they are not among the tiles")
        for one, other in pairwise([*cells, *cells[:1]]):
            for number in one:
                check_integer(number, "coordinate")
            if other not in neighbours(one) or cells.count(one) > 1:
                raise Rejected(one, "is on the tour twice, or is not next to the cell after it")
        if len(holes) not in (0, 2):
            raise Rejected(None, "cuts a tour, but not at two cells")
        if holes:
            opposite = (sum(sum(holes, ()), term(0)) % 2).equals(1)
            on_it = all_of(has(fixed_cells(cells), hole) for hole in holes)
            never(facts & ~(opposite & on_it), "needs holes of opposite colours on the tour")
        check_same(facts, region, fixed_cells(cells) & ~cells_at(holes))


def check_parts(facts: Formula, region: Formula, parts: list[Formula]) -> None:
    for one, other in combinations(parts, 2):
        never(facts & region & one & other, "has parts that overlap")
    never(facts & region & ~some_of(parts), "leaves a cell uncovered")


@dataclass(frozen=True)
class FamilyTheorem:
    """Making one runs the check. That raises `Rejected`, or else `Undecided` past a limit, or
    `NotLinear` for an exponent that no term can hold."""

    goal: Goal
    proof: Proof = field(repr=False)

    def __post_init__(self) -> None:
        check_plain(self.proof)
        self.goal.check(self.goal.family.domain, self.goal.family.board, self.proof)
