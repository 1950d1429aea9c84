"""Reading an assignment: what each key means, and the refusal of each slip."""

import pickle
import subprocess
import sys

import pytest

from tilecheck import TooLarge, Unreadable, load_board, read_board
from tilecheck.api.assignments import keys, load_assignment
from tilecheck.board.tiles import DOMINOES
from tilecheck.grading.questions import Key, Rubric

WHOLE = """\
version = 1
title = "Homework 3"  # [[question]] in a comment
feedback = "verdicts"
board = "8x8"
remove = "a1, h8"
points = 2
claim = "untileable"
allow = ["colouring", "area"]

[rubric]
counts = 3

[[question]]
text = '''
Explain – briefly – why
[[question]] is no heading here.'''

[[question]]
id = "2b"
board = '''
    ###.
    .###
'''
tiles = ["L3", "monomino:2"]
claim = "either"
allow = []
points = 0.5
rubric = { setup = 0, false_line = 0.25 }

[[question]]
answer = "count"

[[question]]
id = 7
answer = "ranking"
board = "2x3"
tiling = "aab/ccb"
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(text):
        (tmp_path / "a.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_assignment("a.toml")

    return call


def test_the_smallest_file(load):
    assignment = load('board = "2x3"')
    (question,) = assignment.paper().questions
    assert (question.board, question.tiles) == (load_board("2x3"), DOMINOES)
    assert (question.id, question.points, question.answer, question.claim) == (
        "1",
        1,
        "proof",
        None,
    )
    assert (assignment.varies, assignment.feedback) == (False, "full")


def test_every_key_and_the_defaults(load):
    paper = load(WHOLE).paper("Student 1")
    first, second, third, fourth = paper.questions
    assert (paper.title, paper.feedback, paper.student) == ("Homework 3", "verdicts", "Student 1")
    assert [(q.id, q.points) for q in paper.questions] == [
        ("1", 2),
        ("2b", 0.5),
        ("3", 2),
        ("7", 2),
    ]
    assert first.board == third.board == load_board("8x8", remove="a1,h8")
    assert (first.claim, first.allow) == ("untileable", {"area", "colouring"})
    assert first.text == "Explain – briefly – why\n[[question]] is no heading here."
    assert (second.board, second.claim, second.allow) == (read_board("###.\n.###"), None, set())
    assert sorted((tile.size, tile.count) for tile in second.tiles) == [(1, 2), (3, None)]
    assert second.rubric == Rubric(setup=0, counts=3, false_line=0.25)
    assert (third.claim, third.allow) == (None, set())
    assert (fourth.board, fourth.tiling.names) == (load_board("2x3"), ("a", "b", "c"))


@pytest.mark.parametrize(
    "lines",
    [
        'board = "##./###"',
        'board = "110/111"',
        'board = """\n##.\n###\n"""',
        'board = """##.\n###"""',
        'board = """\n\t##.\n\t###\n\t"""',
        'board = "oo-/ooo"\ncell = "o"',
        'board = "boards/b.txt"',
        r"board = 'boards\b.txt'",
        'board = "2 × 3"\nremove = "c2"',
        'board = "2x3"\nremove = ["(1,3)"]',
        'board = "2x3"\nremove = [[1, 3]]',
    ],
)
def test_ways_to_give_a_board(lines, tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards/b.txt").write_text("##.\n###\n")
    (tmp_path / "a.toml").write_text(lines, encoding="utf-8")
    assert str(load_assignment(tmp_path / "a.toml").paper().questions[0].board) == "##.\n###"


@pytest.mark.parametrize("tiling", ['"aab./ccb."', '"""\n  aab\n  ccb\n"""', '"t.txt"'])
def test_a_ranking_needs_no_board(tiling, load, tmp_path):
    (tmp_path / "t.txt").write_text("aab\nccb\n")
    (question,) = load(f'answer = "ranking"\ntiling = {tiling}').paper().questions
    assert (question.board, len(question.tiling.tiles)) == (load_board("2x3"), 3)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_file_as_windows_saves_it(encoding, ending, load):
    assert load(WHOLE.replace("\n", ending).encode(encoding)).paper() == load(WHOLE).paper()


B = 'board = "2x2"\n'
Q = "[[question]]\n"
SLIPS = [
    ("", "", "the file has no board", 'board = "8x8"'),
    ('bord = "2x2"', 1, '"bord" is not a key', 'did you mean "board"?'),
    (B + "Marks = 2", 2, '"Marks" is not a key', 'did you mean "points"?'),
    (B + "zzz = 2", 2, "is not a key", "choose from version"),
    (B + "[[questions]]", 2, "is not a key", 'did you mean "question"?'),
    (B + Q + Q + '"re quire" = 1', 4, "is not a key", 'did you mean "require"?'),
    (B + Q + 'title = "x"', 3, "does not belong", "above the first [[question]]"),
    (B + 'id = "x"\n' + Q, 2, "does not belong", "in a [[question]]"),
    (B + "counts = 2", 2, "does not belong", "in the rubric"),
    (B + "[rubric]\npoints = 2", 3, "does not belong", "above the rubric"),
    (B + Q + Q + "[question.rubric]\n\nsetpu = 1", 6, "is not a key", '"setup"'),
    (B + "[question]", 2, "not a list of questions", "double brackets"),
    (B + 'question = "Why?"', 2, "not the key for the wording", "text ="),
    (B + "question = [{ pints = 1 }]", 2, "is not a key", '"points"'),
    (Q + B + Q, 3, "the question has no board", "add a line"),
    ('version = 2\nfor_all = "n"', 1, "format 2", "upgrade"),
    (B + 'version = "1"', 2, 'not the text "1"', "version = 1"),
    (B + 'claim = "untilable"', 2, "not a choice for claim", '"untileable"'),
    (B + 'claim = "impossible"', 2, "not a choice for claim", '"untileable"'),
    (B + 'claim = "x"\n' + Q + 'claim = "either"', 2, "not a choice", "fault-line"),
    (B + "claim = true", 2, "takes text in quotes, not true", "claim ="),
    (B + 'feedback = "verdict"', 2, "not a choice", '"verdicts"'),
    (B + 'answer = "number"', 2, "not a choice", '"count"'),
    (B + 'allow = ["area",\n"coloring"]', 2, "not a choice for allow", '"colouring"'),
    (B + "require = [1]", 2, "not 1", '["colouring"]'),
    (B + 'answer = "count"\nclaim = "tileable"', 3, "is for a proof", "delete it"),
    (B + 'tiling = "aa/bb"', 2, "is for a ranking", 'answer = "ranking"'),
    (B + 'answer = "ranking"', "", "has no tiling", "tiling ="),
    (B + 'points = "2"', 2, "without quotes", "points = 1"),
    (B + "points = true", 2, "not true", "points = 1"),
    (B + "points = nan", 2, "not nan", "points = 1"),
    (B + "points = inf", 2, "not inf", "points = 1"),
    (B + "points = -1", 2, "from 0 to", "points = 1"),
    (B + "points = 0x" + "f" * 5000, 2, "a huge number", "points = 1"),
    (B + "points = 2026-01-01", 2, "a date", "points = 1"),
    (B + "points = 0", 2, "no question has points", "give one"),
    (B + "points = 1,5", "2:11", "not a number", "write 1.5"),
    (B + "rubric = 3", 2, "takes a table", "{ counts = 2 }"),
    (B + "rubric.false_line = 2", 2, "from 0 to 1,", "0.1"),
    (B + "rubric = {setup=0, tiles=0, counts=0, conclusion=0}", 2, "no part", "give one"),
    (B + Q + 'id = "A"\n' + Q + 'id = "a"', 5, "question at a.toml:3", "of its own"),
    (B + Q + "id = 2\n" + Q, 4, 'the id "2"', "of its own"),
    (B + Q + Q + 'id = "Q01"', 4, "question at a.toml:2", "of its own"),
    (B + Q + 'id = "../x"', 3, "cannot be an id", "letters and digits"),
    (B + 'vary = "hole"', 2, "not a choice", '"holes"'),
    (B + "vary = true", 2, "not true", 'vary = "holes"'),
    (B + 'vary = "holes"', 2, "no holes to move", "remove"),
    (B + "vary = []", 2, "0 entries", "from 1"),
    (B + 'vary = ["2x2", 3]', 2, "not 3", "vary = ["),
    ('answer = "ranking"\ntiling = "aa"\nvary = "size"', 3, "list of drawings", "vary = ["),
    (B + "seed = 1.5", 2, "not 1.5", "seed ="),
    (B + 'tiles = "dominos, L9"', 2, "is not a tile", "L3"),
    (B + 'remove = "c1"', 2, "lies outside", "name each cell once"),
    (B + "remove = [1, 2]", 2, "takes cells", "[[8, 1], [1, 8]]"),
    (B + "remove = [[0, 1]]", 2, "is not a cell", "from 1"),
    ("board = 8", 1, "not 8", '"8x8"'),
    ('board = ""', 1, "is not a board", '"8x8"'),
    ('board = "8 by 8"', 1, "is not a board", '"8x8"'),
    ('board = "-"', 1, "no cells", "cell = '-'"),
    ('\nboard = "b.tom"', 2, "no such file", ""),
    ('board = "##/#?"', 1, '"?"', "the key cell"),
    ('\nboard = """\n###\n#?#\n###\n"""', "4:2", '"?" at line 4', "the key cell"),
    ("board = 8x8", "1:10", "not in quotes", 'board = "8x8"'),
    ("board = ##/##", "1:9", "not in quotes", 'board = "##/##"'),
    ("board: 8x8", "1:6", "a colon", 'board = "8x8"'),
    ("board = “8x8”", "1:9", "word processor", "straight quotes"),
    ('board = "8x8”\n', "1:14", "word processor", "straight quotes"),
    (B + "allow = [‘area’]", "2:10", "word processor", "straight quotes"),
    ('board =\xa0"8x8"', "1:8", "invisible", "plain space"),
    ('board = "8x8\n', "1:13", "not closed", 'add a "'),
    (B + 'text = """a\n\nb\n', 2, "never closed", '"""'),
    (B + 'allow = ["area",\n', 2, "never closed", "]"),
    (B + "allow = [area]", "2:10", "list cannot be read", '["one", "another"]'),
    (B + B, "2:14", '"board" is given twice', "[[question]]"),
    ("Homework 3\n" + B, "1:10", "is not a setting", "comment"),
    (B + r'text = "$2 \cdot 3$"', "2:14", "backslash", "single quotes"),
    (B + r'text = "$2 \times 3$"', 2, r"\times", "single quotes"),
    (B + "x = " + "[" * 5000, "", "nested too deeply", "right file"),
    (b"PK\x03\x04", "", "not plain text", "UTF-8"),
]


@pytest.mark.parametrize(("text", "line", "cause", "mend"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_gets_its_place_cause_and_mend(text, line, cause, mend, load):
    with pytest.raises(Unreadable) as refusal:
        load(text)
    assert refusal.value.place == f"a.toml:{line}".rstrip(":")
    assert cause in refusal.value.cause
    assert mend in refusal.value.mend


@pytest.mark.parametrize(
    "text",
    [
        'board = "201x200"',
        B + Q * 101,
        B + f'text = "{"x" * 10_001}"',
        B + "#" * 2**22,
        "vary = [" + '"200x200",' * 101 + "]",
    ],
    ids=range(5),
)
def test_limits(text, load):
    with pytest.raises(TooLarge):
        load(text)


def test_what_the_reader_assumed_is_passed_on(load):
    (note,) = load('\nboard = """\n##.#\n##\n####\n"""').notes
    assert note.startswith("a.toml:4: this row is shorter")


def test_a_paper_loads_no_solver(load):
    load(WHOLE)
    program = (
        "import sys; from tilecheck.api.assignments import load_assignment as load\n"
        "load('a.toml').paper(); print({'z3', 'flint', 'numpy', 'networkx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_keys_are_solved_once_and_only_when_asked(load, monkeypatch):
    solved, solve = [], keys.LazyKey._solve
    monkeypatch.setattr(keys.LazyKey, "_solve", lambda key: solved.append(key) or solve(key))
    assignment = load('board = "4x4"\n' + Q + Q + 'answer = "count"\n' + Q + 'tiles = "S4"')
    assert assignment.paper().questions
    assert not solved
    for student in "ab":
        found = [question.key() for question in assignment.paper(student).questions]
        assert found == [Key(True), Key(True, 36), Key(False)]
    assert len(solved) == 3
    assert pickle.loads(pickle.dumps(assignment.paper())).questions[1].key() == Key(True, 36)


def test_a_key_that_is_out_of_time_knows_nothing(load, monkeypatch):
    monkeypatch.setattr(keys, "COUNT_SECONDS", 0)
    monkeypatch.setattr(keys, "VERDICT_SECONDS", 0)
    paper = load('board = "8x8"\ntiles = "L4"\n' + Q + Q + 'answer = "count"').paper()
    assert [question.key() for question in paper.questions] == [Key(), Key()]


@pytest.mark.parametrize(
    ("lines", "text"),
    [
        ('board = "3x4"', "Can the 3x4 board be tiled with dominoes? Prove your answer."),
        (
            'board = "8x8"\nremove = "a8,h1"\nclaim = "untileable"\nrequire = "colouring"',
            "Prove that the 8x8 board without the cells (1,1) and (8,8) cannot be tiled with "
            "dominoes. Use a colouring.",
        ),
        (
            'board = "8x8"\ntiles = "L4:15,O4:1"\nallow = ["weights", "area"]',
            "Can the 8x8 board be tiled with exactly 15 L-tetrominoes and exactly one square "
            "tetromino? Prove your answer. Each tile may be turned and flipped. Use only the area "
            "or weights.",
        ),
        (
            'board = "aztec:3"\nanswer = "tiling"\ntiles = "1x3,##/##/#./#.:2:fixed"',
            "Draw a tiling of the Aztec diamond of order 3 with any number of 1x3 tiles and "
            "exactly 2 tiles of shape 2. The 1x3 tile may be turned and flipped; shape 2 must lie "
            "as drawn.",
        ),
        (
            'board = "#../###"\nanswer = "count"\ntiles = "2x1:fixed"',
            "In how many ways can the board shown be tiled with dominoes? Count tilings that "
            "differ by a turn or a flip of the board as different. Each tile must lie as drawn.",
        ),
    ],
)
def test_the_text_when_the_teacher_gives_none(lines, text, load):
    assert load(lines).paper().questions[0].text == text
