"""`tilecheck rank`: reading a drawn tiling, ranking it, and checking the user's ranks."""

import json
import shutil
from itertools import islice, permutations
from pathlib import Path
from string import ascii_letters

import pytest
from hypothesis import given, settings

import oracle
from boards import puzzles
from spec import paths, rankings, tilings
from tilecheck import Unreadable, rank

PLAIN = "aab.\nccbd\n...d"
TILES = (((1, 1), (1, 2)), ((1, 3), (2, 3)), ((2, 1), (2, 2)), ((2, 4), (3, 4)))


def in_letters(tiling):
    at = {
        cell: letter
        for letter, (_, tile) in zip(ascii_letters, tiling, strict=False)
        for cell in tile
    }
    rows, columns = (range(1, max(axis) + 1) for axis in zip(*at, strict=True))
    return "\n".join("".join(at.get((r, c), ".") for c in columns) for r in rows)


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        "aab\nccbd\n   d\n",
        "\n  aab.\r\n  ccbd\r\n  ...d\r\n\r\n",
        "a a b .\nc c b d\n. . . d",
        "a,a,b,\nc,c,b,d\n,,,d",
        '"a";"a";"b";""\n"c";"c";"b";"d"\n"";"";"";"d"',
        "a\ta\tb\t\nc\tc\tb\td\n\t\t\td",
        "Homework 3: my tiling\n\n" + PLAIN,
        "Test\n" + PLAIN,
        "Ex 1\n" + PLAIN,
        "aab. # the top\nccbd\n...d",
        "10,10,11,\n2,2,11,3\n,,,3",
        "001\n2213\n   3",
        "Tiling\n" + PLAIN + "\nThanks for marking this.",
        "# drawn on Monday\n3x4\n" + PLAIN,
        "Here it is:\n```\n" + PLAIN + "\n```",
        "\ufeffａａb·\nccbd\n···d",
        "aaA.\nbbAa\n...a",
        "001.\n2213\n...3",
        "10 10 11  .\n 2  2 11  3\n .  .  .  3",
    ],
)
def test_a_tiling_as_people_save_it(text):
    assert rank(text).tiling == TILES


def test_what_was_assumed_is_noted():
    assert rank(PLAIN).notes == ()
    assert "skipped" in rank("Tiling\n" + PLAIN).notes[0]
    assert "A and a touch" in rank("Aa\nbb").notes[-1]
    assert "of one cell" in rank(",A,B\n1,a,a\n2,c,c").notes[0]
    assert rank("10\t10\n\t\n11\t11").tiling == (((1, 1), (1, 2)), ((3, 1), (3, 2)))
    assert rank("122 3\n1   3").names == ("1", "2", "3")
    reused = rank("aabbaa")
    assert (reused.names, len(reused.notes)) == (("a1", "b", "a2"), 1)


def test_a_row_of_upright_tiles_is_no_title():
    assert len(rank("abcd\nabcd").tiling) == 4
    assert len(rank("abc.\nabcd\neeed").tiling) == 5
    assert len(rank("abc\nddd").tiling) == 4
    assert len(rank("abcd\naa").tiling) == 4


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("", "tiling", "no tiling in letters"),
        ("##\n##", "tiling", "no tiling in letters"),
        ("bbcc\n#aa#", "tiling:2:1", '"#" is not a letter'),
        ("10 10 11 11\n      12 12 13 13", "tiling:1", "do not line up"),
        (" 9  9 10 10\n      11 11", "tiling:1", "do not line up"),
        ("aa\nb#", "tiling:2:2", '"#" is not a letter'),
        ("aa\nbb\n\ncc\ndd", "tiling:3", "blank line"),
    ],
)
def test_bad_drawings(text, place, cause):
    with pytest.raises(Unreadable, match=cause) as error:
        rank(text)
    assert error.value.place == place


@pytest.mark.parametrize(
    "ranks",
    [
        "c,a,b,d",
        "c < a < b < d",
        "a=1, b=2; c=0 d: 3",
        "a=20,b=30,c=10,d=40",
        "2 3 1 4",
        "cabd",
        "c -> a -> b -> d",
        "Ranking: c < a < b < d",
        '{"a": 1, "b": 2, "c": 0, "d": 3}',
        "# ranks: mine\n0,c\n1,a\n2,b\n3,d",
        "a,b,c,d\n1,2,0,3",
        "tile;rank\nc;0\na;1\nb;2\nd;3",
        "112.\n0023\n...3",
        "1 . 2 .\n. 0 . .\n. . . 3",
        [1, 2, 0, 3],
        {"a": 1, "b": 2, "c": 0, "d": 3},
    ],
)
def test_ways_to_give_ranks(ranks):
    ranking = rank(PLAIN, ranks=ranks)
    assert (ranking.fault, ranking.ranks) == (None, (1, 2, 0, 3))


@pytest.mark.parametrize(
    ("ranks", "cause"),
    [
        ("c,a,b", "no rank for d"),
        ("c,a,b,d,a", "ranked twice"),
        ("c,a,b,z", "not the name of a tile"),
        ("0,1,2", "3 ranks for 4 tiles"),
        ("a=1.5,b=2,c=0,d=3", "does not start with a tile and its rank"),
        ("labels", '"a" is not a rank'),
        ("122.\n0023\n...3", "tile a has several ranks"),
        ("1129\n0023\n...3", "not under a tile"),
        ([1, 2, 0, 3, 4], "5 ranks for 4 tiles"),
    ],
)
def test_bad_ranks(ranks, cause):
    with pytest.raises(Unreadable, match=cause):
        rank(PLAIN, ranks=ranks)


def test_numbers_in_the_drawing_can_be_the_ranks():
    assert rank("112\n002", ranks="labels").fault is None
    assert rank("002\n112", ranks="labels").fault == ("1", "0")
    with pytest.raises(Unreadable, match="reading order or ranks in the order of the names"):
        rank("bb\naa", ranks="0,1")


@pytest.mark.parametrize(
    ("text", "ranks", "right"),
    [
        ("ab\nab", "01\n01", True),
        ("ab\nab\ncc", "12\n12\n00", True),
        ("a..\nabb", "1\n100", False),
        ("1 3 3\n1 2 2", "1 3 3\n1 2 2", True),
        ("1122", "2 2 1 1", False),
        ("aabb", "0 0 1 1", True),
    ],
)
def test_a_grid_is_not_taken_for_a_list(text, ranks, right):
    assert (rank(text, ranks=ranks).fault is None) == right


@pytest.mark.parametrize(("text", "ranks"), [("112\n332", "2,3,1"), ("bbaa\nccbb", "1,3,0,2")])
def test_ranks_that_can_be_read_in_two_ways_are_refused(text, ranks):
    with pytest.raises(Unreadable, match="rank the tiles differently"):
        rank(text, ranks=ranks)


def test_the_first_pair_out_of_order(cli):
    Path("t.txt").write_text("aabc\nddbc\neffg\nehhg")
    outcome = cli("rank", "t.txt", "--ranks", "e,h,d,f,a,g,c,b")
    assert outcome.status == 1
    assert "tile f at (3,2) lies south of tile d at (2,2), so f must be lower" in " ".join(
        outcome.out.split()
    )
    Path("r.txt").write_text("e\nh\nf\ng\nd\na\nb\nc\n", encoding="utf-16")
    result = json.loads(cli("rank", "t.txt", "--ranks", "r.txt", "--json").out)
    assert (result["accepted"], result["paths"][-1]) == (True, "eeeessss")
    assert cli("rank", "t.txt", "--ranks", "r.txt", "--picture", "r.txt").status == 2
    assert "no such file" in cli("rank", "t.txt", "--ranks", "mine.txt").err
    assert "both have rank 0" in str(rank("aa.bb", ranks=[0, 0]))


@settings(max_examples=150)
@given(puzzles(4))
def test_rankings_and_rings_agree_with_the_specification(puzzle):
    cells, _, kinds = puzzle
    for tiling in islice(oracle.tilings(cells, kinds), 3 if cells else 0):
        found = rank(in_letters(tiling))
        assert set(found.tiling) == {tuple(sorted(tile)) for _, tile in tiling}
        assert (found.ring is None) == oracle.has_ranking(found.tiling)
        if len(tiling) <= 7:
            every = set(rankings.rankings(found.tiling))
            shown = {found.ranks, found.other_ranks} - {None}
            assert shown <= every
            assert len(shown) == min(len(every), 2)
        assert found.text(unicode=False).isascii()


def test_own_ranks_are_accepted_exactly_when_the_specification_says_so():
    text = "aab\nccb\ndee\ndff"
    tiles = rank(text).tiling
    for ranks in permutations(range(6)):
        assert (rank(text, ranks=ranks).fault is None) == rankings.is_ranking(tiles, ranks)


@pytest.mark.slow
def test_every_tiling_of_6x6_replays_as_a_run():
    replayed = 0
    for tiling in tilings.tilings(oracle.rectangle(6, 6), tilings.DOMINOES):
        run = rank(in_letters(tiling)).run
        assert set(run.tiling) == {tuple(sorted(tile)) for _, tile in tiling}
        assert (run.paths[0], run.paths[-1]) == ("s" * 6 + "e" * 6, "e" * 6 + "s" * 6)
        for path, after, domino in zip(run.paths, run.paths[1:], run.tiling, strict=False):
            place = sum(domino[0]) - 2
            assert (paths.step(path, place), tuple(paths.domino(path, place))) == (after, domino)
        replayed += 1
    assert replayed == 6728


def test_rings_of_any_length():
    assert rank("aab\nabb").ring == ("a", "b")
    assert rank("baaa\nc.a.\naaad").ring == ("b", "a", "c")
    assert rank("dab.\nc.b.\nbbb.").ring == ("d", "a", "b", "c")


def test_no_replay_where_the_program_does_not_apply():
    ranking = rank("aab\nd.b\ndcc")
    assert (ranking.ranks, ranking.run) == ((2, 3, 0, 1), None)
    assert "gap at (2,2)" in " ".join(str(ranking).split())


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_order():
    svg = rank("aab\nccb").picture("svg")
    assert (svg.count('class="node"'), svg.count('class="edge"')) == (3, 3)
    assert rank("aab\nabb").picture("svg").count('fill="none" stroke="#b3261e"') == 2


def test_without_graphviz_the_source_is_written(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    Path("t.txt").write_text(PLAIN)
    assert "order.dot" in cli("rank", "t.txt", "--picture", "order.svg").err
    assert "2 -> 0" in Path("order.dot").read_text()
    assert "A ranking" in Path("order.svg").read_text()
