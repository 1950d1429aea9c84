"""Model answers."""

import itertools

import pytest

import oracle
import tilecheck
from course_problems import PROBLEMS
from sample_proofs import mark


@pytest.mark.parametrize(("board", "remove", "tiles", "count"), PROBLEMS)
def test_each_course_problem_has_a_model_answer_with_full_marks(board, remove, tiles, count):
    text = tilecheck.explain(tilecheck.load_board(board, remove=remove), tiles=tiles)
    marked = mark((board, remove, tiles), text, claim="untileable" if count == 0 else "tileable")
    assert (marked.status, marked.score) == ("accepted", 1)


@pytest.mark.parametrize(
    ("board", "tiles", "words"),
    [
        ("###..###", "domino", "Mark (1,"),
        ("2x9", "3x3:2,domino", "no room for the 3x3 tile"),
        ("2x3", "domino:2", "the tiles cover 4 cells"),
        ("1x2", "monomino", "ab"),
        ("6x6", "T4,#####/#....", ""),
        ("5x5", "2x2,3x3", ""),
        ("4x6", "T4", ""),
    ],
)
def test_other_kinds_of_reason(board, tiles, words):
    text = tilecheck.explain(tilecheck.read_board(board), tiles=tiles)
    assert words in text
    assert mark((board, "", tiles), text).score == 1


def test_the_command_prints_a_proof_that_grade_accepts(cli, tmp_path):
    (tmp_path / "a.toml").write_text('board = "6x6"\nclaim = "fault-line"\n')
    proof = cli("explain", "6x6", "--claim", "fault-line")
    assert (proof.status, proof.err) == (0, "")
    (tmp_path / "proof.txt").write_text(proof.out)
    assert cli("grade", "a.toml", "proof.txt").status == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["300x300"], "limit for a proof is 40,000"),
        (["8x8", "--claim", "fault-line"], "does not show it"),
        (["8x8", "--claim", "faulty"], "write fault-line"),
    ],
)
def test_refusals(cli, arguments, words):
    result = cli("explain", *arguments)
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_every_small_board_with_dominoes():
    squares = sorted(oracle.rectangle(3, 3))
    for chosen in itertools.product((False, True), repeat=len(squares)):
        cells = frozenset(itertools.compress(squares, chosen))
        text = tilecheck.explain(tilecheck.Board(cells))
        assert text.endswith("can be tiled.") == (oracle.count_tilings(cells) > 0)
