"""Colourings, marks and weights, the cells and tiles that words name, and what is left open.

`python -m checks mutation` found the faults that these tests would catch.
"""

from itertools import product

import pytest

from marked_proofs import load
from sample_proofs import mark, question
from tilecheck.board.polyominoes import PICTURES, drawn
from tilecheck.board.reading.source import Line
from tilecheck.board.tile_sets import read_entries, read_tiles
from tilecheck.board.tiles import Tile, orientations
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.language.statements import Grid, Paint, Pick
from tilecheck.grading.language.terms import COLUMN, ROW, compare, term
from tilecheck.grading.proofs import canvas, marker, painting, picks
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.grading.proofs.measures import direction_of

CHESS = "Colour the board like a chessboard, with (1,1) black."
SUMS = "Give the cell (i,j) the weight i+j."
RED = "Colour row 1 red."
FROM_0 = "Number the rows and columns from 0."
PAINTED, VERDICTS = (
    dict(line.split(" -> ") for line in table.splitlines()[1:])
    for table in load("colouring_proofs.txt")
)


def parted(proof):
    problem, _, text = proof.partition(": ")
    return tuple(problem.split()), text.split("|")


def painted(proof):
    problem, texts = parted(proof)
    passages = read_passages([Line(n, text) for n, text in enumerate(texts, 1)])
    desk, found = marker.judged(question(*problem), passages)
    assert {each.verdict for line in found.values() for each in line} == {"correct"}
    return desk.canvas


def blank(board="3x4", holes=""):
    return canvas.Canvas(question(board, holes).board, Choices())


@pytest.mark.parametrize("proof", PAINTED)
def test_what_is_painted(proof):
    board = painted(proof)
    names = {cell: name[0] for name, cells in board.palette().items() for cell in cells}
    assert len(names) == sum(map(len, board.palette().values()))
    rows, columns = (range(1, side + 1) for side in board.size)
    found = "/".join("".join(names.get((r, c), "") for c in columns) for r in rows)
    assert found.rstrip("/") == PAINTED[proof]


@pytest.mark.parametrize("proof", VERDICTS)
def test_verdicts(proof):
    problem, texts = parted(proof)
    last = max(at for at, text in enumerate(texts) if text[0] == "(" or len(text) > 9)
    *earlier, line = mark(problem, "\n".join(texts)).lines[: last + 1]
    verdict, _, words = VERDICTS[proof].partition(" ")
    assert [each.verdict for each in earlier] == ["correct"] * last
    assert line.verdict.startswith(verdict)
    assert words in line.message


@pytest.mark.parametrize(
    ("board", "words", "picture"),
    [
        ("3x4", "the corners", "x..x/..../x..x"),
        ("3x4", "the top right corner", "...x/..../...."),
        ("3x4", "the bottom left corner", "..../..../x..."),
        ("3x4", "the centre", "..../.xx./...."),
        ("4x5", "the centre", "...../..x../..x../....."),
        ("3x4", "the border cells", "xxxx/x..x/xxxx"),
        ("3x4", "the two opposite corners", "x.../..../...x"),
        ("3x4 a1,d3", "the two opposite corners", "...x/..../x..."),
        ("3x4 a1,d1", "the two opposite corners", "x.../..../...x"),
        ("3x4 b3", "the removed cell", ".x../..../...."),
        ("3x4", "b1 and (2,4)", "..../...x/.x.."),
        ("3x4", "the last row", "..../..../xxxx"),
        ("3x4", "the last column", "...x/...x/...x"),
        ("3x4", "the cells in row 2 and column 3", "..../..x./...."),
        ("3x4 from 0", "(0,1) and (2,3)", ".x../..../...x"),
        ("3x4 from 0", "the last row", "..../..../xxxx"),
    ],
)
def test_the_cells_that_are_meant(board, words, picture):
    before = f"{FROM_0}|" * ("from" in board)
    found = painted(f"{board.removesuffix(' from 0')}: {before}Mark {words}.").marks
    rows = enumerate(picture.split("/"), 1)
    assert found == {(r, c) for r, row in rows for c, sign in enumerate(row, 1) if sign == "x"}


def test_sets_that_other_rules_ask_for():
    board, corner = blank("2x2", "(2,2)"), term("at", (1, 1))
    assert board.cells(term("around", corner)) == {(1, 2), (2, 1)}
    assert board.cells(term("and", term("corners"), term("removed"))) == {(2, 2)}
    assert board.cells(term("equally", term("every"), corner)) == {(1, 1)}
    assert board.cells(term("kept")) == {(1, 1), (1, 2), (2, 1)}
    assert board.cells(term("painted")) == set()
    assert (board.cell(term("among", corner)), board.these) == ((1, 1), {(1, 1)})
    for several in (term("every"), term("set", ())):
        with pytest.raises(Flaw, match="which one cell"):
            board.cell(several)
    with pytest.raises(Flaw, match="Only the row and the column"):
        board.cells(compare("=", ROW, term("weight")))


def readings(act):
    """What comes of each way to settle the choices, if the clause holds and if it does not."""
    found = [], []
    for results, faulty in zip(found, ((), [0]), strict=True):
        waiting = [Choices()]
        for choose in waiting:
            results.append(act(canvas.Canvas(question("4x3").board, choose)))
            waiting += choose.others(faulty)
    return found


@pytest.mark.parametrize(
    ("these", "axis", "stride", "lines", "or_else"),
    [
        (None, ROW, 2, ["13", "24"], []),
        ([(2, 2)], ROW, 2, ["13", "24"], ["134"]),
        ([(2, 1), (3, 2)], ROW, 2, ["13", "24"], ["14"]),
        ([(1, 2)], COLUMN, 2, ["13", "2"], ["13"]),
        ([(1, 1), (1, 2), (1, 3)], COLUMN, 2, ["13", "2"], []),
        ([(2, 2)], ROW, 3, ["14", "2", "3"], []),
        ([(2, 2)], ROW, 1, ["1234"], []),
    ],
)
def test_every_other_line(these, axis, stride, lines, or_else):
    def meant(board):
        board.these = these and frozenset(these)
        cells = board.cells(term("stripes", axis, stride))
        named = {cell[axis == COLUMN] for cell in cells}
        assert cells == {cell for cell in board.full if cell[axis == COLUMN] in named}
        return "".join(map(str, sorted(named)))

    plain, wider = readings(meant)
    assert (plain, sorted(wider)) == (lines, sorted(lines + or_else))


@pytest.mark.parametrize(
    ("axis", "names", "ways"),
    [
        *[(axis, "abc", 3) for axis in ("row", "column")],
        *[(axis, "ab", 2) for axis in ("chess", "diagonal")],
        *[("diagonal", "abc", 6), ("row", "???", 6), ("row", "123", 3)],
    ],
)
def test_each_way_to_lay_a_pattern_is_tried_once(axis, names, ways):
    def laid(board):
        pattern = term("cycle", axis, tuple(names), (1, 1))
        painting.paint(board, Paint("colour", term("every"), pattern), False)
        return frozenset(board.colours.items())

    found, _ = readings(laid)
    assert len(found) == len(set(found)) == ways


def test_either_of_two_hues_may_be_the_dark_one():
    def dark(board):
        board.colours = {"red": board.full - {(1, 1)}, "blue": frozenset([(1, 1)])}
        return len(board.coloured("dark"))

    assert readings(dark)[0] == [11, 1]


@pytest.mark.parametrize("layer", ["colour", "mark"])
def test_only_a_settled_colouring_is_replaced(layer):
    board = blank()
    order, blank_order = (
        Paint(layer, term("corners"), term("name", n)) for n in ("red", "unmarked")
    )
    assert [painting.paint(board, order, so) for so in (True, False, True)] == [False, False, True]
    assert painting.paint(blank(), blank_order, True) is False


def test_a_set_is_counted_only_by_its_cells_on_the_board():
    row = {(1, 1), (1, 2), (1, 3)}
    assert painted("2x3 (1,1): Mark the 3 cells in row 1.").counted == set()
    counted = painted("2x3 (1,1): Mark the 2 cells in row 1.").counted
    assert counted == {frozenset(row), frozenset(row - {(1, 1)})}


@pytest.mark.parametrize(
    ("dark", "light", "is_open"),
    [
        *[(dark, "a", False) for dark in ("black", "dark", "b", "marked")],
        *[("y", light, False) for light in ("white", "light", "w")],
        *[(dark, "a", True) for dark in "#x*1"],
        ("b", "x", False),
        ("x", "w", False),
    ],
)
def test_which_of_two_colours_is_the_dark_one(dark, light, is_open):
    for choice in (0, 1):
        board, cells = blank("1x2"), [frozenset([(1, 1)]), frozenset([(1, 2)])]
        board.choose, board.colours = Choices((choice,)), {light: cells[1], dark: cells[0]}
        cells = cells[::-1] if choice and is_open else cells
        for words, meant in zip(
            ("black dark marked grey", "white light unmarked"), cells, strict=True
        ):
            assert {board.coloured(word) for word in words.split()} == {meant}


def test_even_and_odd_name_the_remainders_of_two():
    board = painted("1x3: Colour each cell by column mod 2.")
    assert (board.coloured("even"), board.coloured("odd")) == ({(1, 2)}, {(1, 1), (1, 3)})
    with pytest.raises(Flaw, match="colour odd"):
        painted("1x3: Colour each cell by column mod 3.").coloured("odd")


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("Colour each cell by column mod 2.", "red"),
        ("Colour the board 1.", "odd"),
        ("Colour the board red.", "black"),
        ("Colour (1,1) red and (1,2) blue.", "green"),
        ("Colour (1,1) red and (1,2) blue.", "yellow"),
        ("Give (1,1) weight 1 and (1,2) weight 2 and (1,3) weight 3.", "unmarked"),
    ],
)
def test_a_colour_that_was_not_given(lines, name):
    with pytest.raises(Flaw, match=f"colour {name}"):
        painted(f"1x3: {lines}").coloured(name)


@pytest.mark.parametrize(
    ("lines", "colours", "weights"),
    [
        ("Colour (1,1) and (1,2) red.", {(1, 1): "red", (1, 3): "white"}, {}),
        ("Mark (1,1) and (1,2).", {(1, 1): "marked"}, {}),
        (f"{RED}|Mark (1,2) and (1,3).", {(1, 1): "red", (1, 3): "marked"}, {}),
        (SUMS, {}, {(1, 1): 2, (1, 3): 4}),
        (f"{RED}|{SUMS}", {(1, 1): "red", (1, 3): "red"}, {(1, 1): 2, (1, 3): 4}),
    ],
)
def test_a_sketch_shows_the_board_without_its_holes(lines, colours, weights):
    sketch = painted(f"1x3 (1,2): {lines}").sketch("")
    assert (sketch.colours, sketch.weights) == (colours, weights)


@pytest.mark.parametrize("line", ["Row 1 is black.", "Mark the 7 white cells."])
def test_the_cells_at_fault_are_ringed(line):
    (sketch,) = mark(("1x7", "(1,4)"), f"{CHESS}\n{line}").lines[1].sketches
    assert sorted(sketch.rings) == [(1, 2), (1, 6)]


@pytest.mark.parametrize(
    "rows", ["abc/abc", "abc./a", "ab./a", ".../...", "!ab/ab", "!abc/abcd", "!abc", "!abc/abc/abc"]
)
def test_a_grid_fits_but_for_its_blanks(rows):
    fits, rows = rows[0] != "!", rows.lstrip("!")
    assert painting.fits(blank("2x3"), Grid(tuple(map(tuple, rows.split("/"))))) == fits


def test_the_limit_on_colours():
    assert len(painted("1x200: Write j in each cell (i,j).").colours) == 200
    with pytest.raises(Beyond, match="200 different"):
        painted("1x201: Write j in each cell (i,j).")


@pytest.mark.parametrize(
    ("value", "looks"),
    [(term("name", "red"), 1), (ROW, 2), (term("cycle", "row", ("a", "b"), (1, 1)), 11)],
)
def test_the_limit_on_work(value, looks):
    """One look at each square finds the corners. A formula takes one, and a pattern ten."""
    board = blank("2x3")
    painting.paint(board, Paint("colour", term("corners"), value), False)
    board.spend(20_000_000 - 6 * looks)
    with pytest.raises(Beyond):
        board.spend(1)


@pytest.mark.parametrize(
    ("tiles", "pick", "names"),
    [
        ("domino,L3,I3", Pick(), "domino L3 I3"),
        ("domino,L3,I3", Pick(cells=3), "L3 I3"),
        ("domino,L3,I3,O4", Pick("i"), "domino I3"),
        ("I1,I3,O4,2x3", Pick("i"), "I3"),
        ("I1,I3,O4,2x3", Pick("o"), "O4"),
        ("I1,domino", Pick("i"), "domino"),
        ("I1,L3", Pick("o"), "monomino"),
        ("L3,O4,I3", Pick(size=(2, 2)), "O4"),
        ("L3,O4,L4", Pick("l", size=(2, 2)), "L3"),
        ("domino,I3", Pick(size=(1, 3)), "I3"),
        ("2x1:fixed,1x1,3x2:fixed", Pick("o"), "monomino"),
        ("I3,L3,L4", Pick("l", size=(2, 3)), "L4"),
        ("T4:fixed,.#./###:fixed,S4:fixed", Pick("t", size=(2, 3)), "T4"),
        ("2x3,I3,T4", Pick(size=(3, 2)), "2x3"),
        ("T4,S4,L4,###/##./##.", Pick("ts"), "T4 S4"),
        ("L4:rotate,J4:rotate", Pick("j"), "J4"),
        ("L5,V5", Pick("l"), "L5"),
        ("J4:rotate,V5,T4", Pick("l"), "J4 V5"),
        ("L3,T4", Pick("j"), "L3"),
        ("L3,T4", Pick("v"), "L3"),
        ("Z5,N5,T4", Pick("s"), "Z5 N5"),
        ("S4:rotate,T4", Pick("z"), "S4"),
        ("S4,T4", Pick("n"), "S4"),
        ("domino,###/##./##.", Pick("t"), ""),
        ("domino", Pick("d"), ""),
    ],
)
def test_the_tiles_that_are_meant(tiles, pick, names):
    entries = read_entries(tiles)
    if names:
        kinds = {kind for kind, _ in picks.groups_named(pick, read_tiles(tiles))}
        assert {entries[kind].name for kind in kinds} == set(names.split())
    else:
        with pytest.raises(Flaw, match="no tile of that name"):
            picks.groups_named(pick, read_tiles(tiles))


def test_a_polyomino_keeps_its_letter_however_it_lies():
    for name, picture in PICTURES.items():
        if len(name) == 2:
            for shape in orientations(drawn(picture), flips=name[1] == "5"):
                tiles = (Tile((shape,)), *read_tiles("I1"))
                assert picks.groups_named(Pick(name[0].lower()), tiles) == {
                    (0, direction_of(shape))
                }
                assert picks.size_of(shape) == tuple(len(set(a)) for a in zip(*shape, strict=True))


def test_a_direction_narrows_the_tiles():
    upright = Pick(direction="vertical")
    assert picks.groups_named(upright, read_tiles("domino")) == {(0, "vertical")}
    with pytest.raises(Flaw, match="can be vertical"):
        picks.groups_named(upright, read_tiles("1x2:fixed,O4"))


@pytest.mark.parametrize(
    ("tiles", "names"),
    [
        ("I1,domino,L3,I3", "monomino, domino, L-tromino, I-tromino"),
        ("1x3,2x2,3x2", "1x3 tile, 2x2 tile, 3x2 tile"),
        ("L4,Z4,P5", "L-tetromino, Z-tetromino, P-pentomino"),
        ("domino,2x1:fixed", "tile of shape 1, tile of shape 2"),
        ("1x2:fixed,2x1:fixed", "horizontal domino, vertical domino"),
        ("1x6:fixed,6x1:fixed", "horizontal 1x6 tile, vertical 6x1 tile"),
        ("##/#.:fixed,##/.#:fixed,####/##..", "tile of shape 1, tile of shape 2, tile of shape 3"),
    ],
)
def test_each_kind_has_a_name_of_its_own(tiles, names):
    entries = read_entries(tiles)
    found = {entry.place: picks.name_for(kind, entries) for kind, entry in enumerate(entries)}
    assert found == dict(enumerate(names.split(", ")))


@pytest.mark.parametrize(("faulty", "middle"), [({0}, [0]), ({1}, [0, 1])])
def test_each_reading_is_tried_once(faulty, middle):
    """The choice in clause 1 is local, so it changes only if that clause is at fault."""
    waiting, tried = [Choices()], []
    for choose in waiting:
        first = choose(3)
        choose.clause = 1
        tried.append((first, choose(2, local=True), choose(2)))
        waiting += choose.others(faulty)
    assert tried[0] == (0, 0, 0)
    assert sorted(tried) == list(product(range(3), middle, range(2)))


def test_a_clause_may_insist_on_its_own_local_choices():
    choose = Choices()
    choose(2), choose(2, local=True)
    choose.clause = 1
    choose(3, local=True)
    choose.insist()
    choose(2)
    assert [other.settled for other in choose.others({0, 1})] == [(1,), (0, 1), (0, 0, 0, 1)]
