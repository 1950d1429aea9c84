"""`holes` and `pack`."""

import json

import pytest
from hypothesis import given, settings

import oracle
from boards import boards_with_holes, puzzles
from tilecheck import Board, InternalFault, Rejected, holes, load_board, pack, verify
from tilecheck.engines import mirroring, packings
from tilecheck.kernel import Packing


def test_straight_trominoes_on_the_chessboard(cli):
    outcome = cli("holes", "8x8", "--tiles", "I3", "--picture", "h.svg")
    assert outcome.status == 0
    assert "c3, c6, f3 and f6" in outcome.out
    assert "3 # # o # # o # #" in " ".join(outcome.out.split())
    result = json.loads(cli("holes", "8x8", "--tiles", "I3", "--json").out)
    assert (result["holes"], result["undecided"]) == ([[3, 3], [3, 6], [6, 3], [6, 6]], [])


def test_known_answers():
    assert len(holes("8x8", tiles="L3").cells) == 64  # Golomb's theorem
    assert set(holes("5x5", tiles="L3").cells) == {(r, c) for r in (1, 3, 5) for c in (1, 3, 5)}
    assert set(holes("7x7").cells) == {c for c in oracle.rectangle(7, 7) if sum(c) % 2 == 0}
    assert holes("4x4").cells == holes("aztec:0").cells == ()
    assert holes("1x1").cells == ((1, 1),)


@settings(max_examples=60)
@given(puzzles(4))
def test_holes_agree_with_brute_force(puzzle):
    cells, tiles, kinds = puzzle
    cells |= {min(oracle.rectangle(6, 6) - cells)}
    found = holes(Board(cells), tiles=tiles)
    assert set(found.cells) == {c for c in cells if oracle.count_by_kinds(cells - {c}, kinds)}
    assert found.undecided == ()


@pytest.mark.parametrize("moves", ["rotate", "fixed"])
def test_symmetry_is_used_only_where_the_tiles_allow_it(moves):
    cells, kinds = oracle.rectangle(5, 5), [(oracle.ways_to_lie("###/#..", moves), None)]
    kinds.append((oracle.ways_to_lie("##", "fixed"), 2))
    expected = {cell for cell in cells if oracle.count_by_kinds(cells - {cell}, kinds)}
    assert set(holes("5x5", tiles=f"###/#..:{moves},##:2:fixed").cells) == expected


def test_mirrored_certificates_are_checked_too(monkeypatch):
    monkeypatch.setattr(mirroring, "mirrored", lambda certificate, _: certificate)
    with pytest.raises(InternalFault):
        holes("3x3")


def test_cells_without_a_proof_are_undecided():
    found = holes("3x3", timeout=0)
    assert (found.cells, len(found.undecided)) == ((), 9)
    assert "?  undecided" in str(found)


@given(boards_with_holes(6))
def test_packings_agree_with_brute_force(cells):
    packed = pack(Board(cells))
    assert packed.most == len(packed.packing) == len(packed.cover) == oracle.most_dominoes(cells)
    assert verify(Board(cells), packed.certificate()).verdict == "packing"
    assert packed.text(unicode=False).isascii()


def test_a_packing_through_the_command_line(cli):
    outcome = cli("pack", "8x8", "--remove", "a1,h8", "--certificate", "p.json")
    assert "30 dominoes, leaving 2 cells bare" in outcome.out
    assert sum(line.count(" o ") for line in outcome.out.splitlines() if "│" in line) == 30
    assert "is 30." in cli("verify", "8x8", "p.json", "--remove", "a1,h8").out
    assert cli("verify", "8x8", "p.json").status == 1
    assert json.loads(cli("pack", "3x3", "--json").out)["most"] == 4


def test_a_packing_says_nothing_about_other_tiles():
    with pytest.raises(Rejected, match="not about these tiles"):
        verify("2x2", pack("2x2").certificate(), tiles="O4")


def test_a_wrong_bound_gets_no_answer(monkeypatch):
    monkeypatch.setattr(packings, "packing_of", lambda _: Packing((), ()))
    with pytest.raises(InternalFault):
        pack(load_board("2x2"))
