"""What a kernel with one small fault would get wrong about one board.

`python -m checks mutation` found the faults.
"""

import dataclasses
import importlib
import pkgutil
import random
from itertools import permutations

import pytest

import oracle
from spec import rankings
from test_kernel import (
    ALL_THREE,
    BOTH_WAYS,
    BOTTOM,
    DEAD,
    FORCED,
    LEFT,
    MIDDLE,
    ODD_ROW,
    RIGHT,
    SQUARE,
    TOP,
    TWO_PIECES,
    check,
    steps,
    weights,
)
from tilecheck import Rejected, kernel
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.kernel import (
    Case,
    Cases,
    Crossings,
    FaultLineTheorem,
    Packing,
    Same,
    Theorem,
    Tiling,
    Uncrossed,
)
from tilecheck.kernel.fault_lines import FaultFreePosition
from tilecheck.kernel.position import Position
from tilecheck.kernel.ranking import check_ranking, check_ring

EITHER_WAY = Cases((1, 1), (Case(TOP, 1), Case(LEFT, 2)))
MISSING = "a case that is missing"

# (board, certificate, the whole reason[, tiles, fault-free])
REFUSALS = [
    (SQUARE, Tiling((TOP,), kinds=(0, 0)), "has kinds for 2 of its tiles, and not for 1"),
    ("##", Tiling((TOP,), ranks=(0, 1)), "has ranks for 2 of its tiles, and not for 1"),
    (
        "##",
        Tiling((TOP[:1], TOP[1:])),
        "has no tile that crosses the line between columns 1 and 2",
        "#",
        True,
    ),
    (SQUARE, steps(Cases((1, 1))), f"can be covered by (1,1)-(1,2), {MISSING}"),
    (
        SQUARE,  # both branches fail, and the first is named
        steps(EITHER_WAY, Cases((2, 1)), Cases((1, 2))),
        f"can be covered by (2,1)-(2,2), {MISSING} (step 1)",
    ),
    (
        "###",
        steps(Cases((1, 1), (Case(TOP, -1),)), DEAD),
        "has a case for step -1, which does not exist",
    ),
    (
        "###",
        steps(Cases((1, 1), (Case((), 1),)), DEAD),
        "has a case for no cells, which is impossible or repeated (step 0)",
    ),
    (
        "###",
        steps(Cases((1, 1), (Case(TOP, 1, kind=-1),)), DEAD),
        "has a case for (1,1)-(1,2) of kind -1, which is impossible or repeated (step 0)",
    ),
    (
        TWO_PIECES,
        steps(*BOTH_WAYS, ODD_ROW, Same(-1)),
        "says that step 4 repeats step -1, which does not exist",
    ),
    ("##", weights((-1, TOP)), "fits under (1,1)-(1,2), which weighs -2: less than 0"),
    # A counted kind that is given no weight weighs nothing.
    ("##", weights(), "makes the board weigh 0, which is not less than 0", "##:1"),
    ("##", weights(modulus=2), "makes the board weigh 0, which is a multiple of 2", "##:1"),
    (SQUARE, Crossings(((1.5, 2),), ((1, 2),)), "has the row 1.5, which is not an integer"),
]


@pytest.mark.parametrize("refusal", REFUSALS, ids=lambda refusal: refusal[2])
def test_the_whole_reason(refusal):
    picture, certificate, reason, *more = refusal
    with pytest.raises(Rejected) as error:
        check(picture, certificate, *more)
    assert error.value.reason == reason


def test_a_packing_that_meets_its_bound_is_accepted():
    assert check("###", Packing((TOP,), MIDDLE[:1])).most == 1


def test_a_case_is_only_for_the_kind_that_it_names():
    with pytest.raises(Rejected, match="of kind 0, which is impossible"):
        Theorem(oracle.cells_of("###"), (), steps(FORCED, DEAD))


def test_a_remainder_of_any_size_refutes():
    assert not check("###", weights(ALL_THREE, modulus=4), "####").tileable


def test_each_placement_is_listed_once():
    region = oracle.cells_of(SQUARE)
    listed = Position(region, DOMINOES).placements(0, sorted(region))
    assert sorted(listed) == sorted([TOP, BOTTOM, LEFT, RIGHT])


def test_lifting_a_tile_uncrosses_just_the_lines_that_it_alone_crossed():
    position = FaultFreePosition(oracle.cells_of(SQUARE), DOMINOES)
    position.lay(0, TOP)
    position.lay(0, BOTTOM)
    position.lift(0, BOTTOM)
    assert position.crossing == {(0, 1): 0, (1, 1): 1}
    position.lift(0, TOP)
    assert position.uncrossed() == [(0, 1), (1, 1)]


def holds(rule, *given):
    try:
        rule(*given)
    except Rejected:
        return False
    return True


@pytest.mark.parametrize("shape", ["##", "#/#", "##/#.", ".#/##", "#./##"])
def test_a_line_is_uncrossed_just_if_no_tile_fits_across_it(shape):
    (offsets,), chooser, seen = oracle.ways_to_lie(shape, "fixed"), random.Random(shape), set()
    for _ in range(25):
        picture = "/".join("".join(chooser.choices("##.", k=3)) for _ in range(3))
        cells = oracle.cells_of(picture)
        tiles = [{(r + y, c + x) for y, x in offsets} for r, c in cells]
        for axis, after in FaultFreePosition(cells, ()).uncrossed():
            sides = [{cell[axis] > after for cell in tile} for tile in tiles if tile <= cells]
            seen.add(uncrossed := {True, False} not in sides)
            step = steps(Uncrossed((axis, after)))
            assert holds(check, picture, step, f"{shape}:fixed", True) == uncrossed
    assert seen == {True, False}


def test_any_cell_of_a_tile_may_be_the_one_across_a_line():
    slanting = Tile((((0, 0), (1, -1)),))
    with pytest.raises(Rejected, match="which crosses"):
        Theorem(oracle.cells_of(".#/#."), (slanting,), steps(Uncrossed((1, 1))), fault_free=True)


def test_rankings_and_rings_on_scattered_tiles():
    """A tile is any two cells here, so that often just one pair of cells decides."""
    chooser, seen = random.Random(1), set()
    for _ in range(40):
        cells = chooser.sample(sorted(oracle.rectangle(3, 3)), 6)
        tiles = list(zip(cells[::2], cells[1::2], strict=True))
        for ranks in permutations(range(3)):
            assert holds(check_ranking, tiles, ranks) == rankings.is_ranking(tiles, ranks)
        for ring in (*permutations(range(3)), *permutations(range(3), 2)):
            links = set(zip(ring, ring[1:] + ring[:1], strict=True))
            seen.add(is_ring := links <= rankings.constraints(tiles))
            assert holds(check_ring, tiles, ring) == is_ring
    assert seen == {True, False}


@pytest.mark.parametrize("ring", [(False, 1), (0, True)])
def test_each_tile_of_a_ring_is_named_by_an_integer(ring):
    with pytest.raises(Rejected, match="not an integer"):
        check_ring((TOP, BOTTOM), ring)


def test_what_a_theorem_is_about_cannot_change():
    with pytest.raises(TypeError):
        Theorem(frozenset(TOP), list(DOMINOES), Tiling((TOP,)))
    with pytest.raises(TypeError):
        FaultLineTheorem(set(TOP + BOTTOM), Crossings(((1, 2),), ((1, 2),)))


def test_every_dataclass_of_the_kernel_is_frozen():
    """Or else a certificate could be exchanged for another after the check."""
    classes = [
        each
        for module in pkgutil.walk_packages(kernel.__path__, "tilecheck.kernel.")
        for each in vars(importlib.import_module(module.name)).values()
        if isinstance(each, type) and dataclasses.is_dataclass(each)
    ]
    assert Theorem in classes
    assert [each for each in classes if not each.__dataclass_params__.frozen] == []


def test_a_theorem_is_about_all_tilings_unless_it_says_otherwise():
    assert Theorem(oracle.cells_of(SQUARE), DOMINOES, Tiling((TOP, BOTTOM))).tileable
