"""Boards as people save them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecheck import Board, TooLarge, Unreadable, load_board, read_board


def picture(board):
    return str(board).replace("\n", "/")


def table(delimiter, cell, hole, quote=""):
    return lambda row: delimiter.join(quote + (cell if m == "#" else hole) + quote for m in row)


ROW_STYLES = [
    *(table("", *marks) for marks in ("#.", "X.", "x_", "10", "■·", "█░", "*-", "# ", "#\xa0")),
    *(table(" ", *marks) for marks in ("#.", "10", ("1.0", "0.0"))),
    *(table(d, *marks) for d in ",;\t" for marks in ("10", ("x", ""), ("TRUE", "FALSE"))),
    table(", ", "#", "."),
    table(",", "x", "", '"'),
    table(";", "1", "0", '"'),
    table(";", "1,0", "0,0"),
    lambda row: "    " + row + "  ",
    lambda row: "\t" + row + "\t",
    lambda row: f'"{row}"',
    lambda row: row.replace("...", "…"),
]
HEADINGS = [
    [],
    ["Sheet 4, task 1", ""],
    ["# by Zoé"],
    ["// a board"],
    ["Board", "====="],
    ["", " "],
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def test_the_kinds_of_file_in_any_mixture():
    chooser = random.Random(8)
    for _ in range(4000):
        height, width = chooser.randint(2, 11), chooser.randint(3, 11)
        inner = ["".join(chooser.choices("##.", k=width - 1)) + "#" for _ in range(height - 1)]
        rows = [*inner, "#" * width]
        lines = list(map(chooser.choice(ROW_STYLES), rows))
        if chooser.random() < 0.2:
            lines = [part for line in lines for part in (line, "")]
        if chooser.random() < 0.3:
            lines.insert(0, chooser.choice(["{} {}", "{}x{}", "{},{}"]).format(height, width))
        lines = chooser.choice(HEADINGS) + lines + chooser.choice([[], [""], ["", "Good luck!"]])
        if chooser.random() < 0.2:
            lines = ["Try this:", "```text", *lines, "```"]
        text = chooser.choice(["\n", "\r\n", "\r", "\r\r\n"]).join(lines)
        try:
            data = text.encode(chooser.choice(ENCODINGS))
        except UnicodeEncodeError:
            data = text.encode()
        assert picture(read_board(data)) == "/".join(rows), text


@pytest.mark.parametrize(
    ("text", "board"),
    [
        ("#", "#"),
        (" ##\n###\n#", ".##/###/#.."),
        ("Xx.\n.xX", "##./.##"),
        ("1,1\n1,1", "##/##"),
        ("11.\n111\n111", "##./###/###"),
        ("111\n111\n11.", "###/###/##."),
        ("11\n1.", "##/#."),
        ("11.", "##."),
        ("1 1\n1 1\n1 0", "##/##/#."),
        ("2 2\n1 1\n1 0", "##/#."),
        ("2 3\n# #\n# #", "#.#/#.#"),
        ("3,3\n,,\nx,x,\n,,", ".../##./..."),
        ("11\n" + "11111111111\n" * 11, "/".join(["#" * 11] * 11)),
        (",\n,x\n,\nx,x", "../.#/../##"),
        ("x\t\n\tx", "#./.#"),
        ('"x"\t\n\t"x"', "#./.#"),
        ('\t"#","."\n\t"#","#"', "#./##"),
        ("1.0\n1.0", "#/#"),
        ("1.0,1\n,1", "##/.#"),
        ("x,x\nx,x\n0,0", "##/##/.."),
        ("[[0, 1, 1], [1, 1, 1]]", ".##/###"),
        ("[[1 1 1]\n [1 0 0]]", "###/#.."),
        ('["#.", "##"]', "#./##"),
        ("⬛\ufe0f⬜\n⬛⬛\u200b", "#./##"),
        ("##\n\f##\n##\x1a", "##/##/##"),
        ("2x3\n", "###/###"),
    ],
)
def test_read_without_a_guess(text, board):
    assert (picture(read_board(text)), read_board(text).notes) == (board, ())


@pytest.mark.parametrize(
    ("text", "board", "note"),
    [
        ("Puzzle\n######", "######", 'board:1: skipped "Puzzle"'),
        ("Title\n1011\nThanks", "#.##", 'board:3: skipped "Thanks"'),
        ("###\n# middle\n###", "###/###", "board:2: skipped"),
        ("#\n# Title\n#\n###\n###", "###/###", "board:3: skipped"),
        ("# ----\n######\n##.###", "######/##.###", "board:1: skipped"),
        ("1.\n11\n11", "##/##", "board:1: skipped"),
        ("11.\n###\n###", "###/###", "board:1: skipped"),
        ("2026\n##\n##", "##/##", "board:1: skipped"),
        ("-----\n##.##\n-----", "##.##", "board:3: skipped"),
        ("A,B,C\nx,x,x", "###", "skipped"),
        ("# mine\n1x2", "##", "skipped"),
        ("Title,\n,\nx,x", "##", "took this for row 1"),
        ("x,x\n,\n,", "##", "left out the empty rows"),
        ("##\n\n##", "##/##", "blank line"),
        ("##\n  \n##", "##/../##", "a row of holes"),
        ("# # #\n# # #", "###/###", "gaps between the marks"),
        ("#.#\n##", "#.#/##.", "shorter"),
        ("#.#\n# #", "#.#/#.#", "empty squares"),
        ("1,1,1\n1,1", "###/##.", "2 fields"),
        ("0,0\n0,1\n1,0\n1,1", "../.#/#./##", "counts from 1"),
        ("(1, 2)\n(2, 1) # corner", ".#/#.", "(row, column)"),
        ("row,column\n1,1\n1,3", "#.#", "(row, column)"),
        ("1.0,2.0\n2.0,2.0", ".#/.#", "list of cells"),
        ("1,1\n1,0\n\n1,1", "##/#./##", "blank lines"),
        ("col;row\n1;1\n3;1", "#.#", "(column, row)"),
        ("3x2\n1 1\n2 2", "#./.#/..", "list of cells"),
        ("{(1, 1), (1, 2)}", "##", "list of cells"),
        ("1. [1,1]\n2. [2,1]", "#/#", "list of cells"),
        ("Q1\nA1\na2 b2", "##/#.", "chess names"),
    ],
)
def test_a_guess_comes_with_a_note(text, board, note):
    read = read_board(text)
    assert picture(read) == board
    assert note in "\n".join(read.notes)


@pytest.mark.parametrize(
    ("text", "cell", "board"),
    [
        ("..#\n.X.", ".", "##./#.#"),
        ("Fig. 1\n...\n.#.", ".", "###/#.#"),
        ("Board\noo.oo\nooooo", "o", "##.##/#####"),
        ("Board,,\no,o,-", "o", "##."),
        ("2 3\nOOO\nOAO", "O", "###/#.#"),
        ("XAXX\nXXVX", "X", "#.##/##.#"),
        ("Xx", "x", ".#"),
        ("o", "o", "#"),
        ('",#,"', ",", "#.#"),
        ("aab\nccb", "abc", "###/###"),
        ("####\n#  #\n####", " ", "..../.##./...."),
        ("1,0\n0,0", "0", ".#/##"),
    ],
)
def test_chosen_cell_marks(text, cell, board):
    assert picture(read_board(text, cell=cell)) == board


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", "board", "holds no board"),
        (" \n\n", "board", "holds no board"),
        ("Dear class, see below.", "board", "only words"),
        ('{"format": "tilecheck-certificate",\n[[1,1],[1,2]]', "board", "is a certificate"),
        ("...\n...", "board", "--cell '.'"),
        ("###\n###\n#@#", "board:3:2", '"@"'),
        ("#?#\n###", "board:1:2", '"?"'),
        ("  # # #\n  # ? #", "board:2:5", '"?"'),
        ("XXBX\nXXXX", "board:1:3", '"B"'),
        ("OOO\nXXX", "board:1:1", '"O"'),
        ("abc\nabc", "board:1:1", "--cell"),
        ("#####\n## oO\n#####", "board:2:4", '"o"'),
        ("####\n####\n#,##", "board:3:2", '","'),
        ("###  # top\n###", "board:1:8", '"t"'),
        ("###\n#X#", "board:2:2", "either may mean a hole"),
        ("1,yes,1\n1,1,1", "board:1:2", '"yes"'),
        ("TRUE,TRUE\nTRUE,FLASE", "board:2:2", '"FLASE"'),
        ("1,1\n1,1\n1,7", "board:3:2", '"7"'),
        ('x,"x\nx,x', "board:1", "quotes"),
        ("##\n##\n\n##", "board:3", "blank line"),
        ("Board 1\n###\nBoard 2\n##", "board:3", "its own file"),
        ("\t##\n##", "board:1:1", "a tab"),
        ("5 2\n##\n##", "board:1", "5 rows, but the picture has 2"),
        ("2 5\n##\n##", "board:1", "5 columns, but the picture has 2"),
        ("```\n##", "board:1", "never ends"),
        ("```\n##\n```\n```\n#\n```", "board:4", "second code block"),
        ("(0, 1)\n(1, 1)", "board:1", "counted from 1"),
        ("(1, 1)\n(1, 2)\n(1, 1)", "board:3", "listed twice"),
        ("row,column\nNaN,1\n1,2\n1,3", "board:2", "not a cell"),
        ("# row,column\n# none, as of 2026", "board", "no cells"),
        ("row,column\n1,\n1,2", "board:2", "not a cell"),
        ("1,1\n1,2\nl,3\n1,4", "board:3", "not a cell"),
        ("Cells: (1,1), (1,2)\n(2,1), (2,2)", "board:1", "not a cell"),
        ("2x2\n(1, 1)\n(3, 1)", "board:3", "outside"),
        ("3 3\n1 2\n2 1\n2 2", "board:1", "a cell or the size"),
        ("(1, 1)\n(99999, 99999)", "board", "limit"),
        (b"PK\x03\x04rest", "board", "spreadsheet"),
        (b"\xff\xfe#\x00#", "board", "damaged"),
        (bytes(40), "board", "not a text file"),
        ("#·#".encode("mac_roman"), "board:1:2", "UTF-8"),
    ],
)
def test_refusals_give_the_place_and_the_cause(text, place, words):
    with pytest.raises(Unreadable) as error:
        read_board(text)
    assert error.value.place == place
    assert words in str(error.value)


PIECES = [*'##..x10 ,;"\t\n\n\n()[]-=~2é', "1,1", "```", "Title", "2x2", "a1", "1.0", "(1,2)"]


@settings(max_examples=3000)
@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([None, None, *'#. ,"2']))
@pytest.mark.slow
def test_any_text_gives_a_board_or_a_message(pieces, cell):
    try:
        outcome = read_board("".join(pieces), cell=cell)
    except Unreadable as error:
        outcome = error
    assert outcome.mend if isinstance(outcome, Unreadable) else outcome.rows > 0


def test_the_size_limit():
    assert load_board("2048x2048").area == 4_194_304
    for text in ("2048x2049", "1x" + "9" * 5000, "aztec:1448", "99999999x0"):
        with pytest.raises(TooLarge):
            load_board(text)
    with pytest.raises(TooLarge):
        read_board("#" * 4_194_305)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "huge.txt", "wb") as stream:
        stream.truncate(128 * 2**20 + 1)
    with pytest.raises(TooLarge, match="128 MiB"):
        load_board(tmp_path / "huge.txt")


@pytest.mark.parametrize("names", ["a1,C2", "(2,1),(1,3)", "2,1 1,3", "2,1,1,3", "[2, 1]; c2"])
def test_remove(names):
    assert picture(load_board("2x3", remove=names)) == "##./.##"


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("a3", "outside"),
        ("d1", "outside"),
        ("0,1", "outside"),
        ("a1,a1", "named twice"),
        ("b2", "already a hole"),
        ("a1,oops", "name of a cell"),
        ("1,1,2", "name of a cell"),
        ([(1, True)], "not a cell"),
    ],
)
def test_remove_refuses(names, cause):
    with pytest.raises(Unreadable, match=cause):
        read_board("#.#\n###", remove=names)


@pytest.mark.parametrize("cells", [[(0, 1)], [(1.0, 1)], [(1, 2, 3)], "##"])
def test_a_board_takes_only_cells(cells):
    with pytest.raises(Unreadable, match="not a cell"):
        Board(cells)
