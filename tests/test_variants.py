"""Each student's board: of the teacher's kind, and the same for good."""

import hashlib
import random
from itertools import product

import pytest

import oracle
from spec.tilings import count
from tilecheck import Board, TooLarge, Unreadable, load_board, solve
from tilecheck.api.assignments import load_assignment, textbook, variants
from tilecheck.api.assignments.traits import Traits
from tilecheck.board.tile_sets import read_entries
from tilecheck.engines.clock import Clock
from tilecheck.grading.answers import mark_answer

MUTILATED = 'board = "8x8"\nremove = "a1,h8"\n'


@pytest.fixture
def load(tmp_path):
    def call(text):
        (tmp_path / "a.toml").write_text(text)
        return load_assignment(tmp_path / "a.toml")

    return call


def boards(assignment):
    (pool,) = assignment.pools()
    return [question.board for question in pool.variants.values()]


def board_of(assignment, student):
    return assignment.paper(student).questions[0].board


def is_tileable(board, tiles):
    return count(board.cells, [(tile.shapes, tile.count) for tile in tiles]) > 0


def test_the_draw_is_the_documented_hash(load):
    assignment = load('seed = "spring"\nid = "A"\nvary = ["2x1", "2x2", "2x3", "2x4", "2x5"]')
    for n in range(20):
        digest = hashlib.sha256(f"spring\na\nstudent{n}\n0".encode()).hexdigest()
        assert board_of(assignment, f"Student {n}").columns == int(digest, 16) % 5 + 1


@pytest.mark.parametrize(
    ("text", "size", "digest"),
    [
        (MUTILATED + 'vary = "holes"', 988, "e4b565ba9980"),
        (MUTILATED + 'vary = "size"\nseed = 7', 36, "79b7596a1df0"),
        ('board = "###../.####/####./..###"\nvary = "holes"\nallow = "forced"', 31, "ebf0d805afa8"),
        ('board = "10x10"\ntiles = "T4"\nvary = "size"', 37, "49653f6e8b98"),
        ('board = "5x5"\nremove = "a1"\ntiles = "L3"\nvary = "holes"', 9, "7e7d86847573"),
        ('board = "aztec:4"\nanswer = "count"\nvary = "size"', 6, "fa16497ce9f5"),
        ('board = "9x9"\nremove = "e5"\ntiles = "2x2,3x3"\nvary = "size"', 165, "f84d93b0a6e0"),
    ],
    ids=range(7),
)
def test_boards_never_change_between_releases(text, size, digest, load):
    """Sheets have been printed with these. If this fails, mend the code and not the test."""
    assignment = load(text)
    dealt = [*boards(assignment), *(board_of(assignment, f"Student {n}") for n in range(30))]
    found = hashlib.sha256("\n\n".join(map(str, dealt)).encode()).hexdigest()[:12]
    assert (len(dealt) - 30, found) == (size, digest)


@pytest.mark.parametrize(
    "spellings",
    [
        ("Student 1", " student1", "STUDENT\xa01\ufeff"),
        ("Participant 41", "41", "0041", "41.0"),
        ("É", "e\u0301"),
    ],
)
def test_spellings_of_one_identifier(spellings, load):
    assignment = load(MUTILATED + 'vary = "holes"')
    assert len({board_of(assignment, student) for student in spellings}) == 1


def test_students_questions_and_seeds_get_different_boards(load):
    text = MUTILATED + 'vary = "holes"\n[[question]]\n[[question]]\n'
    papers = [load(seed + text).paper("Student 1") for seed in ("", "seed = 2\n")]
    assert len({question.board for paper in papers for question in paper.questions}) == 4
    assignment = load(text)
    assert len({board_of(assignment, f"Student {n}") for n in range(30)}) >= 29


def test_questions_with_one_seed_of_their_own_share_a_board(load):
    own = '[[question]]\nseed = "pair"\n'
    assignment = load(MUTILATED + f'vary = "holes"\n{own}{own}answer = "count"')
    first, second = assignment.paper("Student 1").questions
    assert first.board == second.board != load_board("8x8", remove="a1,h8")


def test_the_pool_gives_what_the_paper_gives(load):
    text = 'board = "6x6"\nremove = "a1,a2"\nanswer = "count"\nvary = "holes"'
    (pool,) = load(text).pools()
    for n in range(10):
        question = pool.pick(f"Student {n}")
        assert load(text).paper(f"Student {n}").questions == (question,)
        assert question.key().count == oracle.count_tilings(question.board.cells) > 0


def test_one_paper_looks_at_few_boards(load, monkeypatch):
    seen = []
    monkeypatch.setattr(variants, "Traits", lambda *given: seen.append(given) or Traits(*given))
    assignment = load(MUTILATED + 'vary = "holes"')
    assert not seen
    assert assignment.paper("Student 1") == assignment.paper("Student 1")
    assert len(seen) < 10


@pytest.mark.parametrize(
    "text",
    [
        'board = "4x4"\nremove = "a1,d4"\nvary = "holes"',
        'board = "4x4"\nremove = "a1,a2"\nvary = "holes"',
        'board = "aztec:2"\nremove = "b2,c2"\nvary = "holes"',
        'board = "5x5"\nremove = "b5"\ntiles = "L3"\nvary = "holes"',
        'board = "5x5"\nremove = "a1"\ntiles = "L3"\nvary = "holes"\nanswer = "tiling"',
        'board = "3x3"\ntiles = "L3"\nvary = "size"',
        'board = "4x4"\nremove = "a1,d4"\nvary = "size"',
    ],
)
def test_brute_force_gives_every_variant_the_teachers_verdict(text, load):
    (pool,) = load(text).pools()
    first, *others = pool.variants.values()
    verdict = is_tileable(first.board, first.tiles)
    assert others
    for question in others:
        assert is_tileable(question.board, question.tiles) == verdict == question.key().tileable
        if "holes" in text:
            assert question.board.area == first.board.area
    assert len({question.board for question in others} - {first.board}) == len(others)


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ('board = "6x6"\nremove = "a1,f6"\nvary = "holes"', {"colouring"}),
        (MUTILATED + 'vary = "size"', {"colouring"}),
        ('board = "###../.####/####./..###"\nvary = "holes"', {"hall"}),
        ('board = "5x5"\nvary = "size"', {"area"}),
    ],
)
def test_no_variant_has_an_easier_or_a_harder_reason(text, reasons, load):
    made = boards(load(text))
    assert {solve(board, engine="matching").reason.kind for board in made} == reasons
    assert len(made) > 8


def test_a_required_method_narrows_the_pool(load):
    text = 'board = "4x4"\nremove = "a1,d4"\nvary = "holes"\n'
    every, mirrored = boards(load(text)), boards(load(text + 'require = "symmetry"'))
    flips = [lambda r, c: (c, r), lambda r, c: (5 - c, 5 - r)]
    symmetric = [b for b in every if any({f(*c) for c in b.cells} == b.cells for f in flips)]
    assert mirrored == symmetric != every


def test_sizes_keep_corners_centres_and_strips(load):
    for board in boards(load(MUTILATED + 'vary = "size"')):
        missing = oracle.rectangle(board.rows, board.columns) - board.cells
        assert missing == {(1, board.columns), (board.rows, 1)}
    for board in boards(load('board = "6x6"\nremove = "c3,c4,d3,d4"\nvary = "size"')):
        top, left = min(missing := oracle.rectangle(board.rows, board.columns) - board.cells)
        assert (top, left, len(missing)) == (board.rows // 2, board.columns // 2, 4)
    assert {board.rows for board in boards(load('board = "2x9"\nvary = "size"'))} == {2}


def test_every_size_for_a_fault_line_has_one_in_every_tiling(load):
    made = boards(load('board = "4x4"\nclaim = "fault-line"\nvary = "size"'))
    assert not {(5, 6), (6, 7), (8, 8)} & {(board.rows, board.columns) for board in made}
    for board in (board for board in made if board.area <= 24):
        for tiling in oracle.tilings(board.cells, oracle.DOMINOES):
            crossed = {(a[0] == b[0], a[a[0] == b[0]]) for _, (a, b) in tiling}
            assert len(crossed) < board.rows + board.columns - 2


def test_lists(load):
    assert [b.columns for b in boards(load('board = "2x2"\nvary = ["2x3", "2x2"]'))] == [2, 3]
    assert [b.columns for b in boards(load('board = "2x2"\n[[question]]\nvary = ["2x3"]'))] == [3]
    assert not load('vary = ["2x3", "2x4"]\n[[question]]\nboard = "2x2"').varies
    assert not load(MUTILATED + 'vary = "holes"\n[[question]]\nvary = "none"').varies
    (pool,) = load('answer = "ranking"\nvary = ["aa/bb", "ab/ab"]').pools()
    assert len({question.tiling.tiles for question in pool.variants.values()}) == 2


@pytest.mark.parametrize("student", ["", " \u200b"])
def test_no_identifier(student, load):
    with pytest.raises(Unreadable, match="no student is named"):
        load(MUTILATED + 'vary = "holes"').paper(student)


def test_no_boards_are_made_for_a_false_claim(load):
    with pytest.raises(Unreadable, match=r"a.toml:4: .* the claim is false"):
        load(MUTILATED + 'vary = "holes"\nclaim = "tileable"').paper("Student 1")


def test_a_slow_machine_gives_an_error_and_never_another_board(load, monkeypatch):
    monkeypatch.setattr(variants, "BOARD_SECONDS", 0)
    with pytest.raises(TooLarge, match="cannot tell which boards"):
        load('board = "4x4"\nremove = "a1,a2"\nvary = "holes"').paper("Student 1")


@pytest.mark.parametrize(
    "tiles", ["domino", "L3", "I3", "T4", "2x2,I3", "L3,O4:1", "##:2:fixed,I3"]
)
def test_traits_agree_with_brute_force(tiles):
    rng, entries, patterned = random.Random(tiles), read_entries(tiles), 0
    for _ in range(120):
        squares = product(range(1, rng.randint(3, 6)), range(1, rng.randint(4, 6)))
        board = Board(square for square in squares if rng.random() < 0.93)
        traits = Traits(board, entries, Clock())
        assert traits.tileable == is_tileable(board, traits.tiles)
        assert not (traits.tileable and (traits.after_forced is None or traits.has_tree(100)))
        patterned += not traits.wrong_area and textbook.refutes(board, traits.tiles, -1)
    assert patterned


def colouring_proof(question):
    black = sum((row + column) % 2 == 0 for row, column in question.board.cells)
    return (
        "Colour the board like a chessboard, with (1,1) black.\n"
        f"The board has {black} black cells and {question.board.area - black} white cells.\n"
        "Every tile covers 1 black cell and 1 white cell.\nSo there is no tiling."
    )


def fault_line_proof(question):
    lines, tiles = question.board.rows + question.board.columns - 2, question.board.area // 2
    return (
        f"Suppose a tiling has no fault line.\nThere are {lines} inner lines.\n"
        "Each line has an even number of cells on each side.\n"
        "So each line is crossed by an even number of tiles.\nEach tile crosses at most 1 line.\n"
        f"So there are at least {2 * lines} tiles.\nBut there are {tiles} tiles.\nContradiction."
    )


@pytest.mark.parametrize(
    ("text", "proof"),
    [
        (MUTILATED + 'vary = "holes"\nallow = "colouring"', colouring_proof),
        (MUTILATED + 'vary = "size"\nrequire = "colouring"', colouring_proof),
        ('board = "6x6"\nclaim = "fault-line"\nvary = "size"', fault_line_proof),
    ],
)
def test_the_teachers_argument_gets_full_marks_on_each_students_board(text, proof, load):
    assignment = load(text)
    for n in range(15):
        (question,) = assignment.paper(f"Student {n}").questions
        assert mark_answer(question, proof(question)).status == "accepted"


def test_a_neighbours_answer_fails(load):
    assignment = load('board = "6x6"\nremove = "a1,a2"\nanswer = "count"\nvary = "holes"')
    (mine,), (theirs,) = (assignment.paper(f"Student {n}").questions for n in (1, 2))
    answer = str(oracle.count_tilings(mine.board.cells))
    assert [mark_answer(each, answer).score for each in (mine, theirs)] == [1, 0]
