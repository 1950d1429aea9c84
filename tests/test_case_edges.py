"""The rules for forced tiles, dead ends, cases and symmetry.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

import marked_proofs
from sample_proofs import mark, question
from tilecheck.board.reading.source import Line
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.language.statements import Lay, Split, Way
from tilecheck.grading.language.terms import term
from tilecheck.grading.proofs import cases, mirrors
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.grading.proofs.marker import judged
from tilecheck.grading.proofs.tree import Fork, Tree
from tilecheck.kernel import Weights

PROOFS = marked_proofs.load("case_proofs.txt")


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    assert marked_proofs.differences(proof) == []


@pytest.mark.parametrize(
    ("board", "text", "depth"),
    [
        (
            "3x3",
            "Case (1,1)-(2,1): (1,1) cannot be covered. Case (1,1)-(1,2): Case (2,2)-(2,3): "
            "(1,3) cannot be covered. By left-right symmetry, the other cases fail too.",
            1,
        ),
        (
            "3x3",
            "Case (1,1)-(2,1): (1,1) cannot be covered. Case (1,1)-(1,2): Case (2,2)-(2,3): "
            "(1,3) cannot be covered. By symmetry, this case is impossible too.",
            1,
        ),
        (
            "1x7",
            "Case (1,2)-(1,3): Case (1,5)-(1,6): (1,4) cannot be covered. "
            "(1,1) can only be covered by (1,1)-(1,2).",
            1,
        ),
        (
            "1x5",
            "(1,1)-(1,2) is forced. (1,4)-(1,5) is forced. (1,3) cannot be covered. "
            "(1,5) has only one neighbour.",
            2,
        ),
    ],
)
def test_how_many_tiles_are_down_after_the_last_line(board, text, depth):
    desk, _ = judged(question(board), read_passages([Line(1, text)]))
    assert desk.tree.at.depth == depth


def test_a_number_of_cases_needs_no_cell():
    desk = Desk(question("3x3"), [], Choices())
    assert desk.cases.split(Split(None, (), 2)).verdict == "correct"


def test_a_case_is_finished_again_only_to_give_it_a_proof():
    desk = Desk(question("3x3"), [], Choices())
    node, proof = reach(desk.tree, "11-12"), Fork((2, 2))
    for each in (None, None, proof, None):
        desk.cases.close(node, each)
    assert (desk.tree.finished, node.proof) == ([node, node], proof)


@pytest.mark.parametrize("why", ["forced", "case", "symmetry"])
def test_a_tile_may_have_one_cell(why):
    desk = Desk(question("1x3", "", "monomino"), [], Choices())
    assert desk.cases.lay(Lay(why, None, Way((term("at", (1, 2)),)))).verdict == "correct"
    assert desk.tree.at.move == (0, ((1, 2),))


def test_a_line_of_reasoning_has_a_limit(monkeypatch):
    assert cases.MAX_DEPTH == 2000
    monkeypatch.setattr(cases, "MAX_DEPTH", 1)
    assert mark(("1x5",), "(1,1)-(1,2) is forced.").status == "incomplete"
    assert "The limit is 1 " in mark(("1x5",), "(1,1)-(1,2) and (1,3)-(1,4) are forced.").summary


def start(board="3x3"):
    asked, spent = question(board), []
    tree = Tree(asked.board.cells, asked.tiles)
    return tree, mirrors.Mirrors(tree, spent.append), spent


def domino(text):
    return 0, tuple((int(row), int(column)) for row, column in text.split("-"))


def reach(tree, *dominoes):
    node = tree.root
    for each in dominoes:
        node = node.child(domino(each))
    return node


@pytest.mark.parametrize(
    ("name", "corners"),
    [
        ("left-right", [(1, 3), (1, 2)]),
        ("top-bottom", [(3, 1), (3, 2)]),
        ("main diagonal", [(1, 1), (2, 1)]),
        ("other diagonal", [(3, 3), (2, 3)]),
        ("quarter turn", [(1, 3), (2, 3), (3, 1), (2, 1)]),
        ("half turn", [(3, 3), (3, 2)]),
    ],
)
def test_a_named_symmetry_is_the_only_one_allowed(name, corners):
    """`corners` are the images of (1,1) and (1,2)."""
    tree, finder, spent = start()
    assert len(finder.of(tree.root)) == 8
    finder.allowed = frozenset([name])
    identity, *others = finder.of(tree.root)
    assert all(cell == image for cell, image in identity.items())
    assert sorted(each[1, column] for each in others for column in (1, 2)) == sorted(corners)
    assert spent == [50 * 9]


def test_the_name_of_a_symmetry_depends_on_every_cell():
    assert mirrors.names_of({(1, 1): (1, 2), (1, 2): (1, 1)}) == {"left-right", "half turn"}


def test_the_identity_is_given_once_even_where_it_is_a_flip():
    tree, finder, _ = start("1x3")
    finder.allowed = frozenset(["top-bottom"])
    found = finder.of(tree.root)
    assert found.count(found[0]) == finder._known[tree.root].count(found[0])


@pytest.mark.parametrize(
    ("finished", "at", "found"),
    [
        (["11-12"], ["11-21"], True),
        (["11-12"], ["12-22"], False),
        (["11-12"], ["11-12"], False),  # itself
        (["11-12"], ["11-12", "31-32"], False),  # one above it
        (["11-12", "31-32"], ["11-12"], False),
        (["12-22", "31-32"], ["12-22", "11-21"], False),
        (["11-12", "13-23"], ["11-12", "21-31"], True),  # by a symmetry of the whole board only
        (["11-12", "21-22"], ["11-21", "12-22"], True),
        (["11-12", "21-22", "13-23"], ["11-21", "12-22", "13-23"], True),  # the same cells
        (["11-12", "21-22", "13-23"], ["11-21", "12-22", "23-33"], False),
    ],
)
def test_which_positions_are_twins(finished, at, found):
    tree, finder, _ = start()
    tree.finished.append(other := reach(tree, *finished))
    assert finder.twin(reach(tree, *at)) == ((other, None) if found else None)


def test_the_same_ground_needs_every_tile():
    one, other, third = domino("11-12"), domino("21-22"), domino("31-32")
    assert not mirrors._same_ground({one}, {other})
    assert not mirrors._same_ground({one}, {(1, one[1])})
    assert not mirrors._same_ground({one, other}, {one, third})


def test_a_twin_with_a_proof_is_preferred():
    tree, finder, spent = start()
    tree.finished += [reach(tree, "11-12"), proved := reach(tree, "13-23")]
    proved.proof = Weights(((1, ((2, 2),)),))
    assert finder.twin(reach(tree, "11-21"))[0] is proved
    assert spent == [1 + 1, 50 * 9, 9]


def test_an_image_leaves_out_what_the_extra_tiles_rule_out(monkeypatch):
    tree, finder, _ = start()
    same = finder.of(tree.root)[0]
    proof = Fork((1, 1), {domino("11-12"): Fork((3, 3)), domino("11-21"): Fork((3, 1))})

    def image(*extra):
        return finder._image(proof, same, set(map(domino, extra)))

    assert image("11-21").cell == (3, 1)
    assert list(image("12-13").branches) == [domino("11-21")]
    above = Fork((3, 3), {domino("32-33"): proof})
    assert finder._image(above, same, {domino("11-22")}).branches == {}
    monkeypatch.setattr(mirrors, "MAX_STEPS", 2)
    assert list(image().branches) == list(proof.branches)
    monkeypatch.setattr(mirrors, "MAX_STEPS", 1)
    with pytest.raises(Beyond, match="more than 1 steps"):
        image()
