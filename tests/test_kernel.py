"""Each refusal in the kernel, met by a certificate that is wrong in that one way."""

import ast
import random
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import oracle
import tilecheck
from spec import fault_lines
from tilecheck import Rejected
from tilecheck.board.tile_sets import read_tiles
from tilecheck.board.tiles import DOMINOES, Tile
from tilecheck.kernel import (
    Case,
    Cases,
    Crossings,
    FaultLineTheorem,
    GameTheorem,
    Packing,
    PackingTheorem,
    Refutation,
    Same,
    Strategies,
    Strategy,
    Theorem,
    Tiling,
    Uncrossed,
    Weights,
)
from tilecheck.kernel.ranking import check_ring

TOP, BOTTOM = ((1, 1), (1, 2)), ((2, 1), (2, 2))
LEFT, RIGHT = ((1, 1), (2, 1)), ((1, 2), (2, 2))
SQUARE = "##/##"
TEE = "###/.#."  # (1,1), (1,3) and (2,2) all need (1,2)
MIDDLE = ((1, 2), (1, 3))


def check(picture, certificate, tiles="domino", fault_free=False):
    if isinstance(certificate, list):
        return check_ring((TOP, BOTTOM), certificate)
    if isinstance(certificate, Crossings):
        return FaultLineTheorem(oracle.cells_of(picture), certificate)
    if isinstance(certificate, Strategies):
        return GameTheorem(oracle.cells_of(picture), certificate)
    if isinstance(certificate, Packing):
        return PackingTheorem(oracle.cells_of(picture), certificate)
    return Theorem(oracle.cells_of(picture), read_tiles(tiles), certificate, fault_free)


def game(winner, *moves):
    """With V to start."""
    return Strategies(Strategy(winner, moves), Strategy("H", ()))


def steps(*each):
    return Refutation(each)


def weights(*classes, **more):
    return steps(Weights(classes, **more))


CROWD = (-1, ((1, 1), (1, 3)))
PARTNER = (1, ((1, 2),))
ALL_THREE = (1, ((1, 1), (1, 2), (1, 3)))
FORCED = Cases((1, 1), (Case(TOP, 1),))
DEAD = Cases((1, 3))
# Dominoes fill the square on the left in two ways. Both leave the three cells on the right.
TWO_PIECES = "##.###/##...."
BOTH_WAYS = (
    Cases((1, 1), (Case(TOP, 1), Case(LEFT, 2))),
    Cases((2, 1), (Case(BOTTOM, 3),)),
    Cases((1, 2), (Case(RIGHT, 4),)),
)
ODD_ROW = Weights(((1, ((1, 4), (1, 5), (1, 6))),), modulus=2)

ACCEPTED = [
    (TWO_PIECES, steps(*BOTH_WAYS, ODD_ROW, Same(3)), "domino"),
    (TWO_PIECES, steps(*BOTH_WAYS, Same(4), ODD_ROW), "domino"),
    ("", Tiling((), ranks=()), "domino"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(1, 0)), "domino"),
    (SQUARE, Tiling((LEFT[::-1], RIGHT), ranks=(0, 1)), "domino:2"),
    ("###", Tiling((TOP, ((1, 3),)), kinds=(1, 0)), "##:1,#:1"),
    ("###/###", Tiling((((1, 1), (1, 2), (2, 1)), ((1, 3), (2, 2), (2, 3)))), "##/#."),
    (TEE, weights(CROWD, PARTNER), "domino"),
    ("###", weights(ALL_THREE, modulus=2), "domino"),
    ("###", steps(FORCED, DEAD), "domino"),
    ("###", steps(FORCED, Weights(((-1, ((1, 3),)),))), "domino"),
    ("##", steps(FORCED, Weights((), kinds=((0, -1),))), "##:2"),
    ("####", steps(FORCED, DEAD), "##:1"),
    ("####/####", steps(Cases((1, 1))), "3x3"),
]

# (board, certificate, cell named, words of the reason[, tiles])
NEAR_MISSES = [
    # Tilings
    (SQUARE, Tiling((TOP,)), (2, 1), "left uncovered"),
    (SQUARE, Tiling(()), (1, 1), "left uncovered"),
    (SQUARE, Tiling((TOP, BOTTOM, LEFT)), (1, 1), "already covered"),
    ("#", Tiling((((1, 1), (1, 1)),)), (1, 1), "already covered"),
    ("##/#.", Tiling((TOP, BOTTOM)), (2, 2), "not on the board"),
    ("#./.#", Tiling((((1, 1), (2, 2)),)), (1, 1), "not an allowed shape"),
    ("###", Tiling((TOP, ((1, 3),))), (1, 3), "not an allowed shape"),
    (SQUARE, Tiling((LEFT, RIGHT)), (1, 1), "not an allowed shape", "##:fixed"),
    (".##/##.", Tiling((MIDDLE + BOTTOM,)), (1, 2), "not an allowed shape", "##./.##:rotate"),
    (SQUARE, Tiling((TOP, BOTTOM, ())), None, "covers no cells"),
    ("##", Tiling((((True, 1), (1, 2)),)), (True, 1), "not an integer"),
    ("##", Tiling((((1, 1), (1, 2.0)),)), (1, 2.0), "not an integer"),
    (SQUARE, Tiling((TOP, BOTTOM), kinds=(0,)), None, "kinds for 1 of its tiles, and not for 2"),
    (SQUARE, Tiling((TOP, BOTTOM), kinds=(0, 1)), (2, 1), "kind 1, and there is no such"),
    (SQUARE, Tiling((TOP, BOTTOM), kinds=(0, -1)), (2, 1), "kind -1, and there is no such"),
    (SQUARE, Tiling((TOP, BOTTOM), kinds=(0, False)), (2, 1), "not an integer"),
    (SQUARE, Tiling((TOP, BOTTOM)), (2, 1), "none is left", "##:1"),
    (SQUARE, Tiling((TOP, BOTTOM)), None, "leaves 1 of the tiles", "##:3"),
    ("##", Tiling((TOP,)), (1, 1), "of kind 0, which is not an allowed shape", "#,##"),
    # Rankings
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(0, 1)), (2, 1), "south of (1,1)"),
    (SQUARE, Tiling((LEFT, RIGHT), ranks=(1, 0)), (1, 1), "west of (1,2)"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(0, 0)), (2, 1), "another tile has too"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(2, 0)), (1, 1), "from 0 to 1"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(0, -1)), (2, 1), "from 0 to 1"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(1,)), None, "ranks for 1 of its tiles, and not for 2"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=()), None, "ranks for 0 of its tiles"),
    (SQUARE, Tiling((TOP, BOTTOM), ranks=(True, 0)), (1, 1), "not an integer"),
    # Rings, of the two tiles TOP and BOTTOM
    (SQUARE, [0, 1], (1, 1), "not south or west of (2,1)-(2,2)"),
    (SQUARE, [1, 0], (1, 1), "not south or west of (2,1)-(2,2)"),
    (SQUARE, [], None, "two or more different"),
    (SQUARE, [0], None, "two or more different"),
    (SQUARE, [0, 0], None, "two or more different"),
    (SQUARE, [False, True], None, "not an integer"),
    (SQUARE, [0, -2], None, "two or more different"),
    # Weights
    (TEE, weights(), None, "weigh 0, which is not less than 0"),
    ("##", weights((-1, ((1, 1),)), PARTNER), None, "weigh 0, which is not less than 0"),
    ("####", weights(CROWD, PARTNER), (1, 3), "(1,3)-(1,4), which weighs -1"),
    ("###/#..", weights(CROWD, PARTNER), (1, 1), "(1,1)-(2,1), which weighs -1"),
    ("##", weights(CROWD, PARTNER), (1, 3), "not on the board"),
    ("##", weights((-1, ((1, 1), (1, 1))), PARTNER), (1, 1), "weight twice"),
    ("##", weights((-1, ((1, 1),)), (-1, ((1, 1),)), PARTNER), (1, 1), "weight twice"),
    ("##", weights((float("nan"), TOP)), None, "not an integer"),
    ("##", weights((1, TOP), modulus=2), None, "weigh 2, which is a multiple of 2"),
    ("####", weights(ALL_THREE, modulus=2), (1, 3), "weighs 1: not a multiple of 2"),
    ("###", weights(ALL_THREE, modulus=4), (1, 1), "weighs 2: not a multiple of 4"),
    ("###", weights(ALL_THREE, modulus=1), None, "at least 2"),
    ("###", weights(ALL_THREE, modulus=0), None, "at least 2"),
    ("###", weights(ALL_THREE, modulus=2.0), None, "not an integer"),
    ("##", weights(kinds=((0, -1),)), (1, 1), "which weighs -1", "##:1"),
    ("##", weights((-1, TOP), kinds=((0, 2),)), None, "no fixed count"),
    ("##", weights((-1, TOP), kinds=((0, 2),)), None, "weigh 0", "##:1"),
    ("##", weights(kinds=((0, 0), (0, 0))), None, "weight twice", "##:1"),
    ("##", weights(kinds=((1, -1),)), None, "kind 1, and there is no such", "##:1"),
    ("##", weights(kinds=((0, 0.5),)), None, "not an integer", "##:1"),
    # Cases
    ("#", steps(), None, "no steps"),
    ("##", steps(Cases((1, 1))), (1, 1), "(1,1)-(1,2), a case that is missing"),
    ("##", steps(Cases((1, 2))), (1, 2), "(1,1)-(1,2), a case that is missing"),
    ("###/#..", steps(FORCED, DEAD), (1, 1), "(1,1)-(2,1), a case that is missing"),
    ("###", steps(FORCED, DEAD), (1, 1), "a case that is missing", "##,###"),
    ("##", steps(DEAD), (1, 3), "not on the board"),
    ("##", steps(FORCED, Cases((1, 2))), (1, 2), "already covered (step 1)"),
    ("###", steps(Cases((1, 1), (Case(TOP, 1), Case(TOP, 2))), DEAD, DEAD), (1, 1), "repeated"),
    ("###", steps(Cases((1, 1), (Case(MIDDLE, 1),)), DEAD), (1, 1), "impossible"),
    (
        "###",
        steps(Cases((1, 1), (Case(TOP, 1, kind=1),)), DEAD),
        (1, 1),
        "of kind 1, which is imposs",
    ),
    ("###", steps(FORCED), (1, 1), "step 1, which does not exist"),
    ("###", steps(Cases((1, 1), (Case(TOP, 0),))), (1, 1), "step 0, which is already in use"),
    ("###", steps(Cases((1, 1), (Case(TOP, -1),)), DEAD), (1, 1), "step -1"),
    ("###", steps(Cases((1, 1), (Case(TOP, True),)), DEAD), (1, 1), "not an integer"),
    ("###", steps(FORCED, DEAD, DEAD), None, "no case that leads to step 2"),
    # One branch's contradiction does not close the other, and its tile is lifted first.
    (
        "###/#..",
        steps(Cases((1, 1), (Case(TOP, 1), Case(LEFT, 2))), DEAD, DEAD),
        (1, 3),
        "(1,2)-(1,3), a case that is missing (step 2)",
    ),
    (
        "###/#..",
        steps(Cases((1, 1), (Case(TOP, 1), Case(LEFT, 1))), DEAD),
        (1, 1),
        "already in use",
    ),
    # Repeats
    ("##", steps(Same(0)), None, "step 0, which is a repeat itself"),
    ("##", steps(FORCED, Same(0)), None, "other cells or tiles are left"),
    ("##", steps(FORCED, Same(2)), None, "step 2, which does not exist"),
    (TWO_PIECES, steps(*BOTH_WAYS, ODD_ROW, Same(-2)), None, "step -2, which does not exist"),
    (TWO_PIECES, steps(*BOTH_WAYS, ODD_ROW, Same(3.0)), None, "not an integer"),
    (TWO_PIECES, steps(*BOTH_WAYS, Same(4), Same(3)), None, "is a repeat itself"),
    (TWO_PIECES, steps(*BOTH_WAYS, ODD_ROW, Same(1)), None, "other cells or tiles are left"),
    (
        "##",  # the same cells are left, but only the first case leaves a tile over
        steps(
            Cases((1, 1), (Case(TOP, 1, kind=1), Case(TOP, 2, kind=0))),
            Weights((), kinds=((0, -1),)),
            Same(1),
        ),
        None,
        "other cells or tiles are left",
        "##:1:fixed,##",
    ),
    # Crossings
    (SQUARE, Crossings(((1, 2),), ((2, 2),)), None, "after column 2, which is not inside"),
    (SQUARE, Crossings(((0, 2), (1, 2)), ()), None, "after row 0, which is not inside"),
    (SQUARE, Crossings(((1, 2), (1, 2)), ()), None, "counts the line after row 1 twice"),
    (SQUARE, Crossings(((1, 3),), ()), None, "asks too much of the line after row 1"),
    ("###/###", Crossings(((1, 2),), ((1, 2),)), None, "asks too much of the line after row 1"),
    (SQUARE, Crossings(((1, 2),), ()), None, "needs 2 of the dominoes"),
    (SQUARE, Crossings(((1, 2),), ((1, 1.5),)), None, "1.5, which is not an integer"),
    # Fault lines
    (SQUARE, Tiling((TOP, BOTTOM)), None, "crosses the line between rows 1 and 2", "domino", True),
    (SQUARE, steps(Crossings(((1, 2),), ((1, 2),))), None, "claim is about all tilings"),
    ("##", steps(Uncrossed((1, 1))), None, "claim is about all tilings", "#"),
    (SQUARE, steps(Crossings(((1, 2),), ((1, 2),))), None, "dominoes alone", "O4", True),
    (SQUARE, steps(Crossings(((1, 2),), ())), None, "needs 2 of the dominoes", "domino", True),
    ("##", steps(Uncrossed((1, 2))), None, "2 and 3, which is not inside", "domino", True),
    ("##", steps(Uncrossed((0, 1))), None, "rows 1 and 2, which is not inside", "domino", True),
    ("##", steps(Uncrossed((True, 1))), None, "True, which is not an integer", "#", True),
    ("##", steps(Uncrossed((1, 1.0))), None, "1.0, which is not an integer", "#", True),
    ("##", steps(FORCED, Uncrossed((1, 1))), None, "is already crossed", "domino", True),
    ("##", steps(Uncrossed((1, 1))), (1, 1), "which crosses the line between", "domino", True),
    (
        "###",  # both branches leave (1,3) alone, but only the first leaves a line uncrossed
        steps(
            Cases((1, 1), (Case(((1, 1),), 1), Case(TOP, 4, kind=1))),
            Cases((1, 2), (Case(((1, 2),), 2), Case(MIDDLE, 3, kind=1))),
            Uncrossed((1, 1)),
            Uncrossed((1, 1)),
            Same(2),
        ),
        None,
        "other lines to cross",
        "#,##",
        True,
    ),
    # Packings
    ("####", Packing((MIDDLE,), ((1, 2),)), (1, 3), "(1,3)-(1,4), which avoids the cover"),
    ("##/#.", Packing((TOP,), ((1, 2),)), (1, 1), "(1,1)-(2,1), which avoids the cover"),
    ("####", Packing((MIDDLE,), MIDDLE), None, "packs 1 of the dominoes, but its bound is 2"),
    ("###", Packing((TOP, MIDDLE), MIDDLE), (1, 2), "already covered"),
    ("#.#", Packing((((1, 1), (1, 3)),), ((1, 1),)), (1, 1), "not an allowed shape"),
    ("##", Packing((TOP,), ((5, 5),)), (5, 5), "not on the board"),
    # Domineering
    (SQUARE, game("v"), None, "neither V nor H"),
    (SQUARE, game("V", "o#/o#/.."), None, "no picture of a 2x2 board"),
    (SQUARE, game("V", "oo/##"), None, "not one move of V"),
    ("##", game("V"), None, "gives no first move for V"),
    (SQUARE, game("H"), (1, 1), "(1,1)-(2,1), unanswered at the start"),
    ("###/###/###", game("V", "o##/o##/###"), (2, 2), "unanswered after o##/o##/###"),
]


@pytest.mark.parametrize(("picture", "certificate", "tiles"), ACCEPTED)
def test_accepts(picture, certificate, tiles):
    assert check(picture, certificate, tiles).tileable == isinstance(certificate, Tiling)


@pytest.mark.parametrize("miss", NEAR_MISSES, ids=lambda miss: miss[3])
def test_near_miss(miss):
    picture, certificate, cell, reason, *tiles = miss
    with pytest.raises(Rejected) as refusal:
        check(picture, certificate, *tiles)
    assert refusal.value.cell == cell
    assert reason in refusal.value.reason


def test_every_raise_in_the_kernel_has_a_near_miss():
    sources = sorted(Path(tilecheck.kernel.__file__).parent.glob("*.py"))
    raises = {
        (path.name, node.lineno)
        for path in sources
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Raise) and "Rejected(" in ast.unparse(node)
    }
    assert len(raises) > 20
    for picture, certificate, _, _, *tiles in NEAR_MISSES:
        with pytest.raises(Rejected) as refusal:
            check(picture, certificate, *tiles)
        error = refusal.value
        while error is not None:
            raises -= {
                (Path(e.path).name, e.lineno + 1)
                for e in pytest.ExceptionInfo.from_exception(error).traceback
            }
            error = error.__context__
    assert raises == set()


def test_the_checker_imports_only_the_standard_library():
    root = Path(tilecheck.__file__).parent
    parts = ("errors.py", "board/**/*.py", "kernel/*.py", "certificates/*.py")
    imported = set()
    for path in (path for part in parts for path in root.glob(part)):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [node.module] if hasattr(node, "module") else [n.name for n in node.names]
                imported |= {name.split(".")[0] for name in names}
    assert imported - sys.stdlib_module_names == {"tilecheck"}


def test_a_theorem_cannot_be_moved_to_another_board():
    theorem = check("###", steps(FORCED, DEAD))
    with pytest.raises(Rejected):
        replace(theorem, region=oracle.cells_of("####"))


@pytest.mark.parametrize(
    ("shapes", "count"),
    [
        (DOMINOES[0].shapes, 1.0),
        (DOMINOES[0].shapes, -1),
        (iter(DOMINOES[0].shapes), None),
        (((),), None),
        ((((0, 1), (0, 0)),), None),
        ((((0, 0), (0, 0)),), None),
        ((((0, 0), (0, 1.0)),), None),
    ],
)
def test_tiles_that_would_mislead_the_kernel_cannot_be_made(shapes, count):
    with pytest.raises(ValueError, match=r"count|shapes"):
        Tile(shapes, count)


def test_a_region_that_could_change_is_refused():
    with pytest.raises(TypeError):
        Theorem(set(TOP), DOMINOES, Tiling((TOP,)))
    with pytest.raises(TypeError):
        PackingTheorem(set(TOP), Packing((TOP,), TOP[:1]))


def case_tree(cells, kinds):
    """Split on the first bare cell until stuck. If a tiling turns up, claim a dead end anyway."""
    found = []

    def split(bare, supply):
        number = len(found)
        found.append(None)
        if not bare:
            found[number] = Weights((), kinds=tuple((k, -1) for k, n in enumerate(supply) if n))
            return number
        (r, c), cases = min(bare), []
        for kind, (shapes, _) in enumerate(kinds):
            for tile in (tuple((r + y, c + x) for y, x in shape) for shape in shapes):
                if supply[kind] != 0 and bare.issuperset(tile):
                    left = [n and n - (k == kind) for k, n in enumerate(supply)]
                    cases.append(Case(tile, split(bare - set(tile), left), kind))
        found[number] = Cases((r, c), tuple(cases))
        return number

    split(cells, [count for _, count in kinds])
    return Refutation(tuple(found))


def accepted(cells, tiles, certificate):
    try:
        Theorem(cells, tiles, certificate)
    except Rejected:
        return False
    return True


@pytest.mark.parametrize(
    "names", ["domino", "##/#.", "###,##/##:1", "##:2:fixed,#/#:fixed", "##:2,##:1:fixed,#:1"]
)
def test_the_rules_are_sound_and_complete_for_other_tiles(names):
    tiles, chooser, tileable = read_tiles(names), random.Random(names), 0
    kinds = [(tile.shapes, tile.count) for tile in tiles]
    for _ in range(300):
        cells = frozenset(cell for cell in oracle.rectangle(3, 3) if chooser.random() < 0.8)
        tiling = next(oracle.tilings(cells, kinds), None)
        assert accepted(cells, tiles, case_tree(cells, kinds)) == (tiling is None)
        if tiling is None:
            continue
        tileable += 1
        laid = Tiling(tuple(tuple(tile) for _, tile in tiling), tuple(kind for kind, _ in tiling))
        assert accepted(cells, tiles, laid)
        for _ in range(30):
            guess = Weights(
                tuple((chooser.randint(-1, 2), (cell,)) for cell in cells),
                chooser.choice([None, 2, 4]),
                tuple((k, chooser.randint(-3, 2)) for k, t in enumerate(tiles) if t.count),
            )
            assert not accepted(cells, tiles, steps(guess))
    assert 5 < tileable < 295


def test_the_rule_for_fault_lines_is_sound_and_is_the_one_specified():
    chooser, accepted = random.Random(5), 0
    for _ in range(600):
        full = sorted(oracle.rectangle(chooser.randint(1, 4), chooser.randint(2, 5)))
        region = frozenset(full) - set(chooser.sample(full, chooser.choice([0, 2])))
        lines = [(axis, n) for axis in (0, 1) for n in range(6)]
        least = {
            line: chooser.choice([1, 2, 2])
            for line in lines
            if chooser.random() < (0.9 if fault_lines.divides(line, region) else 0.02)
        }
        by_axis = [tuple((n, k) for (a, n), k in least.items() if a == axis) for axis in (0, 1)]
        try:
            FaultLineTheorem(region, Crossings(*by_axis))
        except Rejected:
            assert not fault_lines.crossings_hold(region, least)
            continue
        accepted += 1
        assert fault_lines.crossings_hold(region, least)
        for tiling in oracle.tilings(region, oracle.DOMINOES):
            assert fault_lines.fault_lines(region, [cells for _, cells in tiling])
    assert accepted > 50
