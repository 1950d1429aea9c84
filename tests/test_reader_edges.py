"""Which judge each clause goes to, which tile a phrase means, and the tree of positions.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

import marked_proofs
from sample_proofs import FAULT_LINE, mark, question
from tilecheck.grading.language.statements import Pick, Way
from tilecheck.grading.language.terms import term
from tilecheck.grading.proofs import tree as trees
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.grading.proofs.tree import Fork, Node, Tree
from tilecheck.grading.proofs.ways import move_of
from tilecheck.kernel import Case, Cases, Weights

PROOFS = marked_proofs.load("reader_proofs.txt")


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    assert marked_proofs.differences(proof) == []


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("", "", "accepted"),
        ("Suppose a tiling has no fault line.", "Suppose not.", "accepted"),
        ("Suppose a tiling has no fault line.", "Suppose there is a tiling.", "incomplete"),
        ("even number of tiles.", "even number of tiles, so at least 2.", "accepted"),
        ("even number of tiles.", "even number of tiles, so at least 4.", "review"),
        ("But there are 18 tiles.", "But there are 18 tiles, and 18 < 20.", "accepted"),
    ],
)
def test_a_count_of_crossings(old, new, status):
    assert mark(("6x6",), FAULT_LINE.replace(old, new), claim="fault-line").status == status


def cells(text):
    return tuple((int(row), int(column)) for row, column in text.split())


def tile(text, kind=0):
    return kind, cells(text)


def named(text, **more):
    return Way(tuple(term("at", cell) for cell in cells(text)), **more)


def meant(way, cell=None, node=None, these=None, tiles="domino,I3:1", board="3x3"):
    asked = question(board, "", tiles)
    canvas = Canvas(asked.board, Choices())
    canvas.these = these and frozenset(cells(these))
    try:
        return move_of(canvas, asked.tiles, way, cell, node or Node())
    except Flaw as flaw:
        return f"{flaw.finding.verdict}: {flaw.finding.message}"


@pytest.mark.parametrize(
    ("way", "cell", "found"),
    [
        (named("12 11"), None, tile("11 12")),
        (named("12"), (1, 1), tile("11 12")),
        (named("11 21 31"), (3, 1), tile("11 21 31", 1)),
        (named("11 12", pick=Pick(direction="horizontal")), None, tile("11 12")),
        (named("11 12", pick=Pick(direction="vertical")), None, "false: (1,1)-(1,2) is not that"),
        (named("11 12 13", pick=Pick(cells=2)), None, "false: (1,1)-(1,2)-(1,3) is not that"),
        (named("11 12"), (1, 3), "false: (1,1)-(1,2) does not cover (1,3)"),
        (named("11 22"), None, "false: (1,1)-(2,2) is not the shape"),
        (named("11"), None, "false: (1,1) is not the shape"),
        (named(""), None, "false:  is not the shape"),
        (named(""), (1, 1), "false:  is not the shape"),
        (Way(direction="right"), None, "unjustified: Say which cell"),
        (Way(direction="left"), (1, 1), "false: No tile fits on (1,1)"),
        (Way(direction="down"), (1, 1), "unjustified: Both (1,1)-(2,1) and (1,1)-(2,1)-(3,1) lie"),
        (Way(direction="up"), (2, 1), "unjustified: Both (1,1)-(2,1) and (1,1)-(2,1)-(3,1) lie"),
    ],
)
def test_which_tile_is_meant(way, cell, found):
    if isinstance(found, str):
        assert meant(way, cell).startswith(found)
    else:
        assert meant(way, cell) == (found, cell)


@pytest.mark.parametrize(
    ("direction", "cell", "found"),
    [
        ("left", (2, 3), "22 23"),
        ("right", (2, 3), "23 24"),
        ("up", (2, 3), "13 23"),
        ("down", (2, 3), "23 33"),
        ("horizontal", (1, 1), "11 12"),
        ("vertical", (1, 1), "11 21"),
    ],
)
def test_a_direction(direction, cell, found):
    assert meant(Way(direction=direction), cell, tiles="domino", board="3x4") == (tile(found), cell)


def test_a_direction_is_from_the_cell_in_view_and_minds_what_is_laid():
    across, node = Way(direction="horizontal"), Node().child(tile("13 23 33", 1))
    assert meant(across, None, node, "21") == (tile("21 22"), (2, 1))
    assert meant(across, (3, 2), node, "21") == (tile("31 32"), (3, 2))
    assert meant(across, None, node, "21 31").startswith("unjustified: Say which cell")
    assert meant(Way(direction="vertical"), (1, 1), node) == (tile("11 21"), (1, 1))
    node.cell = (1, 1)
    assert meant(across, None, node, "21") == (tile("11 12"), (1, 1))
    node = node.child(tile("11 21")).child(tile("22 32"))
    assert meant(across, (1, 2), node).startswith("false: No tile fits")


def test_a_case_by_its_number():
    node = Node(listed=(tile("12 22"), tile("21 22"), tile("22 23")))
    assert [meant(Way(ordinal=n), node=node)[0] for n in (1, 2, 3)] == list(node.listed)
    assert meant(Way(ordinal=4), node=node).startswith("not understood")
    for taken in node.listed[::2]:
        assert meant(Way(ordinal=-1), node=node).startswith("not understood")
        node.child(taken)
    assert meant(Way(ordinal=-1), (2, 2), node) == (tile("21 22"), (2, 2))
    node.child(tile("21 22"))
    assert meant(Way(ordinal=-1), node=node).startswith("not understood")


def start(board="2x3", tiles="domino"):
    asked = question(board, "", tiles)
    return Tree(asked.board.cells, asked.tiles)


def test_a_position_knows_the_way_to_it():
    tree, moves = start(), [tile("11 12"), tile("21 22"), tile("13 23")]
    first = tree.root.child(moves[0])
    first.astray = True
    last = first.child(moves[1]).child(moves[2])
    assert tree.root.child(moves[0]) is first
    assert [node.depth for node in last.upwards()] == [3, 2, 1, 0]
    assert (last.moves(), last.moves(first)) == (set(moves), set(moves[1:]))
    assert (last.astray, tree.root.astray) == (True, False)
    assert not (last.forced or last.closed or last.by_symmetry)
    tree.at = last
    for node in last.upwards():
        assert tree.open is node
        node.closed = True
    assert tree.open is tree.root


def test_what_is_left_in_each_position():
    tree = start("2x4", "domino:2,O4:1")
    one = tree.root.child(tile("11 12"))
    both, other = one.child(tile("21 22")), tree.root.child(tile("11 12 21 22", 1))
    for node, bare, supply in [
        (both, "13 14 23 24", [0, 1]),
        (other, "13 14 23 24", [2, 0]),
        (one, "13 14 21 22 23 24", [1, 1]),
        (tree.root, "11 12 13 14 21 22 23 24", [2, 1]),
        (other, "13 14 23 24", [2, 0]),
        (both, "13 14 23 24", [0, 1]),
    ]:
        site = tree.site(node)
        assert (site.region, [each.count for each in site.tiles]) == (set(cells(bare)), supply)
    assert tree.moves(one, (1, 3)) == [tile("13 14"), tile("13 23"), tile("13 14 23 24", 1)]


def test_a_fork_needs_a_proof_in_every_case():
    tree, proof = start(), Fork((2, 3))
    ways = [tile("11 12"), tile("11 21")]
    for done, move in enumerate(ways):
        child = tree.root.child(move)
        assert tree.live(tree.root, (1, 1)) == ways[done:]
        child.closed = True
        assert tree.fork(tree.root, (1, 1)) is None
        child.proof = proof
    assert tree.fork(tree.root, (1, 1)).branches == dict.fromkeys(ways, proof)


def test_the_certificate_has_the_cases_that_can_arise(monkeypatch):
    tree, weights = start(), Weights(((1, cells("13")),))
    below = Fork((2, 1), {tile("21 22"): weights, tile("11 21"): weights})
    tree.root.proof = Fork((1, 1), {tile("11 12"): below})
    steps = (
        Cases((1, 1), (Case(cells("11 12"), 1, 0),)),
        Cases((2, 1), (Case(cells("21 22"), 2, 0),)),
        weights,
    )
    assert trees.MAX_STEPS == 50_000
    monkeypatch.setattr(trees, "MAX_STEPS", 3)
    assert tree.refutation().steps == steps
    monkeypatch.setattr(trees, "MAX_STEPS", 2)
    with pytest.raises(Beyond, match="more than 2 steps"):
        tree.refutation()


def test_the_methods_are_those_of_the_proof_alone():
    tree, weights = start(), Weights(((1, cells("13")),))
    tree.uses = {weights: {"area"}, Fork((1, 1)): {"symmetry"}}
    assert tree.methods() == set()
    tree.root.proof = Fork((1, 1), {tile("11 12"): weights})
    assert tree.methods() == {"forced", "area"}
    tree.root.proof.branches[tile("11 21")] = weights
    assert tree.methods() == {"cases", "area"}
