"""Which judge each clause goes to, which tile a phrase means, and the tree of positions.

`python -m checks mutation` found the faults that these tests would catch.
"""

from dataclasses import replace

import pytest

import marked_proofs
from reader_tables import (
    BARE_NUMBERS,
    COUNTS,
    CROSSINGS,
    CROWDS,
    NUMBERS_IN_PASSING,
    TILES_MEANT,
    after,
    cells,
    meant,
    reading,
    start,
    tile,
)
from sample_proofs import FAULT_LINE, mark
from tilecheck.grading.language import statements as said
from tilecheck.grading.language.sentences import Clause
from tilecheck.grading.language.statements import Pick, Way
from tilecheck.grading.language.terms import CELLS, EVERY, LAST, THESE, compare, number, term
from tilecheck.grading.proofs import reader
from tilecheck.grading.proofs import tree as trees
from tilecheck.grading.proofs.building import Building
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.conclusions import Conclusions
from tilecheck.grading.proofs.findings import CORRECT, UNREAD, Beyond
from tilecheck.grading.proofs.tree import Fork, Node
from tilecheck.kernel import Case, Cases, Weights

PROOFS = marked_proofs.load("reader_proofs.txt")


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    assert marked_proofs.differences(proof) == []


@pytest.mark.parametrize(("old", "new", "status"), CROSSINGS)
def test_a_count_of_crossings(old, new, status):
    assert mark(("6x6",), FAULT_LINE.replace(old, new), claim="fault-line").status == status


@pytest.mark.parametrize(("text", "counts"), COUNTS)
def test_only_cells_that_are_listed_or_counted_need_no_count(text, counts):
    ledger = (desk := after(text)).accounts.ledger(desk.tree.root)
    assert sorted({p.claim.total for p in ledger.premises if p.source == "board"}) == counts


def test_a_list_names_every_cell():
    one, other = term("at", (1, 1)), term("removed")
    assert not any(map(reader._is_listed, [term("around", one), term("or", one, other)]))


@pytest.mark.parametrize(("text", "layers", "last_counted"), BARE_NUMBERS)
def test_what_a_bare_number_would_count(text, layers, last_counted):
    desk = after(text)
    measure = desk.accounts.words.measure(desk.accounts.words.spoken[0])
    assert (desk.layers, measure.total(desk.canvas.region)) == (layers, last_counted)


@pytest.mark.parametrize(("text", "problem", "passing"), NUMBERS_IN_PASSING)
def test_a_number_in_passing_must_come_from_somewhere(text, problem, passing):
    """0, 1 and 2 always pass."""
    desk, numbers = after(text, *problem), {*range(3, 12), *passing}
    assert {n for n in numbers if reader._is_accounted_for(said.Mention((n,)), desk)} == passing


@pytest.mark.parametrize(("text", "crowd"), CROWDS)
def test_what_talk_of_partners_may_name(text, crowd):
    assert after(text).crowd == crowd


def test_only_cells_that_are_named_join_the_crowd():
    assert reading(said.Stuck(term("around", term("at", (1, 1))))).crowd == {1, 2, (1, 1)}


def test_a_count_of_neighbours_gives_both_numbers():
    with_count, without = (after(text, "7x7") for text in ("The corners have 8 neighbours.", ""))
    assert {*with_count.accounts.arithmetic.known} - {*without.accounts.arithmetic.known} == {4, 8}


def test_cases_need_not_name_a_cell():
    assert reading(said.Split(None)).findings == [CORRECT]


def test_the_first_blocks_named_are_those_to_colour():
    blocks = said.Divide(None, (said.Piece(size=(2, 3)), said.Piece(size=(2, 1))))
    assert reading(blocks, said.Paint("mark", EVERY, term("name", "marked"))).canvas.block == (2, 3)


@pytest.mark.parametrize(("why", "checked"), [("forced", True), ("choice", False)])
def test_checking_the_ways_in_a_construction_counts_as_work(monkeypatch, why, checked):
    spent = []
    monkeypatch.setattr(Canvas, "spend", lambda _, looks: spent.append(looks))
    lay = said.Lay(why, term("at", (1, 1)), Way(direction="right"))
    reading(said.Conclusion("tileable", announced=True), lay, problem=("1x14",))
    with_tile, spent[:] = sum(spent), []
    reading(
        said.Conclusion("tileable", announced=True), replace(lay, why="stated"), problem=("1x14",)
    )
    assert with_tile - sum(spent) == 14 * checked


def test_talk_of_partners_needs_a_proof_that_has_some():
    partners = said.Aside("partners")
    desk = reading()
    for desk.proved, desk.crowd, passes in [
        ("untileable", {1, 2}, True),
        ("untileable", set(), False),
        ("tileable", {1, 2}, False),
    ]:
        assert reader._may_pass(partners, desk) == passes


@pytest.mark.parametrize(
    ("subject", "following", "meant"),
    [
        (THESE, [said.Lay("case", term("at", (2, 2)), Way(direction="up"))], (2, 2)),
        (term("at", (1, 2)), [said.Lay("case", term("at", (2, 2)), Way(direction="up"))], (1, 2)),
        (THESE, [said.Lay("case", None, Way(direction="down"))], (1, 1)),
        (THESE, [said.Split(term("at", (2, 2)))], (1, 1)),
        (THESE, [], (1, 1)),
    ],
)
def test_whose_neighbours_are_meant(subject, following, meant):
    desk = reading(said.Split(term("at", (1, 1))), said.Neighbours(subject), *following)
    near = {(1, 1): "12 21", (1, 2): "11 13 22", (2, 2): "12 21 23"}[meant]
    assert desk.crowd - {1, 2, 3} == {meant, *cells(near)}


IT, UPRIGHT = said.Piece(side="it"), Pick(direction="vertical")


@pytest.mark.parametrize(
    ("fill", "in_view", "judges"),
    [
        (said.Fill(IT), False, ["conclusion"]),
        (said.Fill(IT), True, ["fill", "aside"]),
        (said.Fill(IT, (UPRIGHT,)), False, ["fill"]),
        (said.Fill(IT, drawn=True), False, ["fill"]),
        (said.Fill(said.Piece(side="it", each="row")), False, ["fill"]),
        (said.Fill(said.Piece(side="top")), False, ["fill"]),
        (said.Fill(said.Piece()), False, ["fill"]),
        (said.Fill(None), False, ["fill"]),
    ],
)
def test_when_it_can_be_tiled_is_the_verdict(monkeypatch, fill, in_view, judges):
    called = []
    for owner, name in [(Building, "fill"), (Conclusions, "conclusion"), (Conclusions, "aside")]:
        monkeypatch.setattr(owner, name, lambda *_, name=name: called.append(name) or CORRECT)
    reading(*[said.Divide(None, (said.Piece(each="row"),))] * in_view, fill)
    assert called == judges


def test_a_fill_that_is_not_understood_is_no_verdict(monkeypatch):
    monkeypatch.setattr(Building, "fill", lambda *_: UNREAD)
    assert (
        reading(said.Divide(None, (said.Piece(each="row"),)), said.Fill(IT)).findings[1] == UNREAD
    )


@pytest.mark.parametrize("sign", ["<", "≥"])
def test_only_an_exact_number_of_tiles_fills_a_row(sign):
    rows, tiles = said.Subject("rows"), term("tiles", (Pick(),))
    conditions = [compare(sign, tiles, number(2)), compare("=", term("weight"), number(2))]
    conditions += [term("denied"), term("adds")]
    assert not any(reader._as_a_fill(said.Holds(rows, each)) for each in conditions)


def test_the_numbers_that_a_count_of_crossings_gives():
    def known(text):
        return set(after(text, "5x7", claim="fault-line").accounts.arithmetic.known)

    assert known("There are 10 inner lines.") - known("") == {10, 20}
    assert known("Each line is crossed by at least 3 tiles.") - known("") == {3}
    assert known("Suppose not.") == known("")


@pytest.mark.parametrize(
    ("before", "subject", "quantity", "between", "of_the_line"),
    [
        (compare("≥", term("it"), number(1)), None, LAST, 0, True),
        (compare("≥", term("it"), number(1)), None, LAST, 1, False),
        (compare("≥", term("it"), number(1)), None, CELLS, 0, False),
        (compare("≥", term("it"), number(1)), said.Subject("board"), LAST, 0, False),
        (None, None, LAST, 0, False),
    ],
)
def test_a_bare_bound_goes_on_from_the_line_just_before(
    before, subject, quantity, between, of_the_line
):
    first = said.Crossing("each line" if before else "suppose", before)
    area = said.Holds(said.Subject("board"), compare("=", CELLS, number(8)))
    bound = said.Holds(subject, compare("≥", quantity, number(2)))
    assert (reading(first, *[area] * between, bound).fault_lines.last is not None) == of_the_line


@pytest.mark.parametrize("claim", [None, "untileable", "fault-line"])
def test_suppose_not_denies_what_is_asked(claim):
    assert (after("Suppose not.", claim=claim).fault_lines is None) == (claim != "fault-line")


@pytest.mark.parametrize("about", ["", "case", "suppose", "suppose not"])
def test_it_is_the_tiling_once_one_is_supposed(about):
    one = reader._Reader(reading())
    one.judge(Clause(said.Remark(about)))
    assert one.counting.subject.what == ("tiles" if about == "suppose" else "board")


@pytest.mark.parametrize(("way", "cell", "found"), TILES_MEANT)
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
    for these in ("21 31", ""):
        assert meant(across, None, node, these).startswith("unjustified: Say which cell")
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
    node = Node(listed=node.listed[:2])
    node.child(node.listed[1])
    assert meant(Way(ordinal=-1), node=node)[0] == node.listed[0]
    node = Node(listed=(tile("12 22"), tile("21 22"), tile("22 23")))
    node.children = dict.fromkeys(node.listed[:2])
    assert [meant(Way(ordinal=n), node=node)[0] for n in (1, -1)] == list(node.listed[::2])


def test_a_position_knows_the_way_to_it():
    tree, moves = start(), [tile("11 12"), tile("21 22"), tile("13 23")]
    first = tree.root.child(moves[0])
    first.astray = True
    last = first.child(moves[1]).child(moves[2])
    assert tree.root.child(moves[0]) is first
    assert [node.depth for node in last.upwards()] == [3, 2, 1, 0]
    assert (last.moves(), last.moves(first)) == (set(moves), set(moves[1:]))
    assert (last.astray, tree.root.astray) == (True, False)
    assert not any([last.forced, last.closed, last.by_symmetry])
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
    assert tree.fork(tree.root, (1, 1)) is None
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
