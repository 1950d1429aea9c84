"""How a region is cut into parts, how one part is tiled, and what a drawing shows.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

import marked_proofs
from sample_proofs import question
from tilecheck.board.tiles import Tile, shape_of
from tilecheck.grading.language.statements import Fill, Grid, Pick, Piece
from tilecheck.grading.language.terms import ROW, compare, number
from tilecheck.grading.proofs import drawings, filling, parts
from tilecheck.grading.proofs.canvas import Canvas
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.findings import Flaw

PROOFS = marked_proofs.load("part_proofs.txt")
ANY, FLAT, UPRIGHT = Pick(), Pick(direction="horizontal"), Pick(direction="vertical")
REST = Piece(side="rest")


def pieces(picture):
    """The cells of each letter, in the order of the alphabet. Rows have / between them."""
    rows = enumerate(picture.split("/"), 1)
    at = {(r, c): x for r, row in rows for c, x in enumerate(row, 1) if x != "."}
    return [frozenset(cell for cell in at if at[cell] == x) for x in sorted(set(at.values()))]


def cells(picture):
    return frozenset().union(*pieces(picture))


def laid(picture):
    return sorted(tuple(sorted(piece)) for piece in pieces(picture))


def canvas_for(picture):
    board = "".join(x if x in "./" else "#" for x in picture)
    return Canvas(question(board).board, Choices())


def tiles_of(names):
    return question("2x2", "", names).tiles


def drawing(picture):
    return drawings.read_grid(Grid(tuple(map(tuple, picture.split("/")))))


def row(n, size=None):
    return Piece(size, compare("=", ROW, number(n)))


def failure(call, *arguments):
    with pytest.raises(Flaw) as caught:
        call(*arguments)
    return caught.value.finding


@pytest.mark.parametrize("proof", PROOFS, ids=range(len(PROOFS)))
def test_the_verdict_on_each_line(proof):
    assert marked_proofs.differences(proof) == []


@pytest.mark.parametrize(
    ("picture", "described"),
    [
        ("aabb/ccdd", [Piece((1, 2))]),
        ("abc/abc", [Piece((1, 2))]),
        ("abc", [Piece((1, 1))]),
        ("a/a/a", [Piece((3, 1))]),
        ("aaa/aaa", [Piece((2, 3))]),
        ("aaa/aaa", [Piece((2, 3), side="top")]),
        ("aabb/a.bb", [Piece((2, 2))]),
        ("aab/aab/ccc", [Piece((2, 2), count=1), Piece((2, 1), count=1), REST]),
        ("bba/bba/aaa", [REST, Piece((2, 2), count=1)]),
        ("aab/aab/bbb", [Piece((2, 2), count=1, side="left"), Piece(side="right")]),
        ("bbbb/bbbb/baaa/baaa", [Piece((2, 3), count=1, side="right"), REST]),
        ("bbbb/bbbb/baaa/baaa", [Piece((2, 3), count=1, side="bottom"), REST]),
        ("cc/aa/bb", [Piece((1, 2)), Piece((1, 2), count=1, side="top")]),
        ("cc/aa/bb", [Piece((1, 2)), row(1, (2, 1))]),
        ("aa/cc/bb", [Piece((1, 2), count=1, side="top"), row(3), REST]),
        ("bb/aa/cc", [Piece((1, 2), count=1, side="top"), row(1), REST]),
        ("aab/aab", [Piece((2, 2), count=1), Piece(each="column")]),
        ("aabb/aabb/aabb", [Piece(each="column", step=2, count=2)]),
        ("aaa/aaa/ccc/bbb/bbb", [Piece(each="row", step=2), row(3)]),
        ("aaabbb/aaabbb/aaabbb", [Piece(side="across")]),
        ("aaa/aaa/bbb/bbb", [Piece(side="down")]),
        (".aabbb/aaabbb/cccddd/cccddd", [Piece(side="quarters")]),
        ("aa../aa../bbcc/bbcc", [Piece(side="quarters")]),
    ],
)
def test_where_the_parts_go(picture, described):
    assert parts.cut(canvas_for(picture), cells(picture), described) == pieces(picture)


def test_the_halves_of_a_part_lie_within_it():
    picture = "....../....../.aabb./.ccdd."
    found = parts.cut(
        canvas_for("######/" * 3 + "######"), cells(picture), [Piece(side="quarters")]
    )
    assert found == pieces(picture)


def test_a_block_in_general_has_none_of_the_boards_holes():
    for picture, size in ("aa/bb", (1, 2)), ("aa/aa", (2, 2)):
        assert parts.cut(canvas_for("#.#/###"), cells(picture), [Piece(size)]) == pieces(picture)


@pytest.mark.parametrize(
    ("picture", "described", "words"),
    [
        ("###/###", [Piece((3, 3))], "larger than the board"),
        ("##/##", [Piece((1, 2), side="top")], "not lie at the top"),
        ("#/#/#/#/#", [Piece(each="row", step=2), row(2)], "groups of 2"),
    ],
)
def test_parts_that_are_not_as_described(picture, described, words):
    assert words in failure(parts.cut, canvas_for(picture), cells(picture), described).message


def test_the_picture_of_parts_that_do_not_fit():
    board = "###/###"
    finding = failure(parts.cut, canvas_for(board), cells(board), [Piece((2, 2))])
    (sketch,) = finding.sketches
    assert (list(sketch.laid), set(sketch.rings)) == (laid("aa/aa"), cells("..#/..#"))


def test_the_picture_of_cells_that_are_left_out():
    (sketch,) = failure(parts.cut, canvas_for("##/##"), cells("##/##"), [row(1)]).sketches
    assert set(sketch.crosses) == cells("../##")


@pytest.mark.parametrize(
    ("picture", "side", "meant"),
    [
        ("ab", "left", "a"),
        ("ab", "right", "b"),
        ("a/b/c", "top", "a"),
        ("a/b/c", "bottom", "c"),
        ("abc", "first", "a"),
        ("abc", "second", "b"),
        ("abc", "third", "c"),
        ("abc", "rest", "c"),
        ("ab", "third", ""),
        ("ab/ab", "bottom", ""),
        ("aa/bb", "left", ""),
        ("aa/aa", "top", ""),
        ("ab/cd", "top", "ab"),
        ("ab/cd", "bottom", "cd"),
        ("aa/bc", "left", "b"),
        ("ab/bb", "bottom", "b"),
        ("ab/ab/cb", "right", "b"),
        # The cells with # are on the board, but in no part.
        ("ab/##", "top", "ab"),
        ("ab/##", "bottom", ""),
        ("##/aa/##", "top", ""),
        ("a#/a#", "top", ""),
        ("aa/bb/##", "bottom", "b"),
    ],
)
def test_which_parts_a_word_sets_apart(picture, side, meant):
    named = dict(zip("abcd", pieces(picture.replace("#", ".")), strict=False))
    found = parts.at_side(list(named.values()), side, cells(picture))
    assert found == [named[letter] for letter in meant]


def test_lines_come_in_order():
    assert parts.lines_of([(2, 1), (1, 2), (1, 1)], "row") == pieces("aa/b")


def fill(picture, names, picks=(), lemmas=(), board="######/######/######/######/######/######"):
    lemmas = list(map(laid, lemmas))
    said = Fill(Piece(), tuple(picks))
    return sorted(filling.tiled(canvas_for(board), tiles_of(names), lemmas, cells(picture), said))


@pytest.mark.parametrize(
    ("picture", "names", "picks", "lemmas"),
    [
        ("aab/abb", "L3", [], ["aab/abb"]),
        ("aabb/ccdd/eeff", "domino", [FLAT], []),
        ("abc/abc/def/def", "domino", [UPRIGHT], ["aab/ccb/dde/ffe"]),
        ("ab/ab", "domino", [UPRIGHT], ["aa/bb"]),
        ("aa/aa", "domino,O4", [], ["aaa", "aa/aa", "aa/bb"]),
        ("aa/aa", "domino,O4", [Pick(cells=4)], ["aa/bb"]),
        ("aab/ccb", "domino", [], ["aab/ccb", "aa"]),
        ("aab/ccb", "domino", [], ["aa", "aab/ccb"]),
        ("aaa/bb.", "domino,1x3", [], []),
        ("aabb.cc", "domino", [], []),
        ("a/a/b/b/c/c", "domino", [], []),
        ("abcd/abcd", "domino", [ANY], []),
        ("aaa/bbb/ccc/ddd", "I3", [ANY], []),
        ("aabb/aabb/ccdd/ccdd", "I3,O4", [FLAT, Pick(cells=4)], []),
        (".a/aa", "L3", [], []),
        ("aab/.bb", "domino,L3", [], []),
        ("aa./b../b..", "domino", [], []),
    ],
)
def test_how_a_part_is_tiled(picture, names, picks, lemmas):
    assert fill(picture, names, picks, lemmas) == laid(picture)


@pytest.mark.parametrize(
    ("picture", "names", "picks", "verdict"),
    [
        ("###/###", "domino", [FLAT], "false"),
        ("#######", "domino", [], "false"),
        ("######", "domino", [UPRIGHT], "false"),
        ("#/#/#", "L3", [], "false"),
        ("###/.#.", "domino", [], "false"),
        ("###/##.", "domino", [], "false"),
        ("#.##", "domino", [], "false"),
        (".#/##/.#", "domino", [], "false"),
        ("###/###/###", "O4", [], "false"),
        ("####/####/####", "O4,O4", [], "false"),
        # All of these can be tiled, but that has not been shown.
        ("###/###", "domino", [], "unjustified"),
        ("####/####/####/####", "domino", [ANY], "unjustified"),
        ("####/####/####/####", "O4", [ANY], "unjustified"),
        ("####/####/####/####", "L4", [FLAT], "unjustified"),
        ("#######", "domino,I3", [FLAT], "unjustified"),
        ("###/#.#/###", "domino", [FLAT, UPRIGHT], "unjustified"),
        ("####/###.", "domino,I3", [], "unjustified"),
        ("#######", "I3,domino", [], "unjustified"),
        ("#####.##", "I3,domino", [], "unjustified"),
        ("####/####/#.../##..", "I4,L3:fixed", [], "unjustified"),
    ],
)
def test_a_part_that_is_not_tiled(picture, names, picks, verdict):
    finding = failure(fill, picture, names, picks)
    assert finding.verdict == verdict
    assert set(finding.sketches[0].rings) == cells(picture)


def test_the_picture_of_a_block_that_sticks_out_of_the_board():
    (sketch,) = failure(fill, "###", "domino", [], [], "##/##").sketches
    assert sketch.region == cells("###/##.")


def test_the_whole_board_is_not_drawn_turned():
    assert failure(fill, "###/###", "domino", [], ["aa/bb/cc"], "###/###").verdict == "unjustified"


def test_any_other_block_may_be_drawn_turned():
    for board in "####/####", "##/##":
        assert fill("###/###", "domino", [], ["aa/bb/cc"], board) == laid("abc/abc")


def test_the_work_is_charged_for():
    canvas = canvas_for("###/###")
    canvas.spend = (spent := []).append
    parts.cut(canvas, canvas.region, [Piece((1, 3), count=1), REST])
    filling.by_lemma(canvas, tiles_of("domino"), [laid("aa")] * 4, cells("###"))
    assert spent == [6 * 2, 20 * 3 * 5]


TURNS = ["aab/..b", "baa/b..", "..b/aab", "b../baa", "a./a./bb", ".a/.a/bb", "bb/a./a.", "bb/.a/.a"]


@pytest.mark.parametrize("picture", TURNS)
def test_a_drawing_is_carried_to_each_turn_and_flip(picture):
    given = laid(TURNS[0]), cells(picture), tiles_of("domino")
    assert sorted(drawings.carried(*given)) == laid(picture)
    assert bool(drawings.carried(*given, turns=False)) == (picture == TURNS[0])


def test_a_drawing_is_carried_as_it_lies_if_it_can_be():
    found = drawings.carried(laid("aab/ccb"), cells(".../.###/.###"), tiles_of("domino"))
    assert found == laid(".../.aab/.ccb")


@pytest.mark.parametrize(
    ("picture", "part"), [("aa", "#/#"), ("aabb", "##/##"), ("aa", "###"), ("", ""), ("", "#")]
)
def test_a_drawing_that_cannot_be_carried(picture, part):
    flat = (Tile((((0, 0), (0, 1)),)),)
    assert drawings.carried(laid(picture), cells(part), flat) is None


def test_kinds_that_share_a_shape():
    flat, upright = map(shape_of, (cells("##"), cells("#/#")))
    either = flat, upright

    def kinds(*tiles):
        return drawings.tiling_of(laid("aabbcc"), tiles).kinds

    assert kinds(Tile(either), Tile(either, 2)) == (1, 1, 0)
    assert kinds(Tile((flat,)), Tile(either, 1), Tile((upright,), 1)) == (1, 0, 0)
    assert kinds(Tile(either, 2), Tile((flat,), 1)) == (1, 0, 0)
    assert kinds(Tile(either, 0), Tile(either)) == (1, 1, 1)


def test_a_drawing_counts_from_one_and_has_holes():
    assert list(drawing(".a/ba").tiles) == laid(".a/ba")


@pytest.mark.parametrize(("picture", "bad"), [("abb/.cc", 0), ("aab/cc.", 1), ("aa./bbc", 2)])
def test_the_picture_of_a_piece_that_is_no_tile(picture, bad):
    (sketch,) = failure(drawings.check_shapes, drawing(picture), tiles_of("domino")).sketches
    tiles = laid(picture)
    assert sketch.shown == (tiles.pop(bad),)
    assert list(sketch.laid) == tiles


def ranks(order):
    return ", ".join(f"{letter}={10 * rank}" for rank, letter in enumerate(order))


def test_a_ranking_rises_to_the_north_and_the_east():
    assert drawings.check_ranks(ranks("cab"), drawing("aab/ccb")) is None


@pytest.mark.parametrize("order", ["abc", "acb", "bac", "bca", "cba"])
def test_two_tiles_in_the_wrong_order(order):
    finding = failure(drawings.check_ranks, ranks(order), drawing("aab/ccb"))
    tiles = dict(zip(laid("aab/ccb"), "abc", strict=True))
    (sketch,) = finding.sketches
    one, other = map(tiles.get, sketch.shown)
    assert one + other in ("ca", "ab", "cb")
    assert order.index(one) > order.index(other)
    assert finding.message.startswith(f'Tile "{one}" lies south or west of "{other}"')
    assert sorted(sketch.laid + sketch.shown) == list(tiles)


def test_the_other_tiles_are_in_the_picture_of_a_wrong_order():
    (sketch,) = failure(drawings.check_ranks, ranks("acb"), drawing("abc/abc")).sketches
    assert list(sketch.laid) == laid("a/a")


@pytest.mark.parametrize(
    ("text", "verdict"), [("a=1, b=1", "false"), ("a=1, z=2", "not understood")]
)
def test_a_ranking_that_is_none(text, verdict):
    finding = failure(drawings.check_ranks, text, drawing("a.b/a.b"))
    assert (finding.verdict, finding.sketches) == (verdict, ())
