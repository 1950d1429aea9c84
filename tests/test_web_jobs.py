"""What the workbench's jobs answer, with no server between."""

import base64
import json
import pickle
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import tilecheck
from tilecheck import Unreadable
from tilecheck.api.workbench import examples
from tilecheck.api.workbench.jobs import JOBS
from tilecheck.api.workbench.requests import Request

ROOT = Path(__file__).parents[1]
CORNERS = 'board = "4x4"\nremove = "a4, d1"\n'
MISCOUNT = "Colour the board like a chessboard, with (1,1) black.\nThere are 7 black cells."


def ask(job, seconds=60, **data):
    parts = json.loads(json.dumps(list(JOBS[job](Request(data, seconds)))))
    return {key: value for part in parts for key, value in part.items()}


def laid(*tiles, kind=0):
    return [{"kind": kind, "cells": cells} for cells in tiles]


def test_each_example_opens():
    for _, board, tiles in examples.BOARDS:
        assert ask("explore", board=board, tiles=tiles, solve=False)["bare"] > 0
    for _, board in examples.BETWEEN_PATHS:
        assert ask("lemma", board=board)["allowed"]
    for text in examples.ASSIGNMENTS.values():
        assert ask("paper", assignment=text)["questions"]


def test_each_example_assignment_can_be_answered(cli):
    for text in examples.ASSIGNMENTS.values():
        Path("set.toml").write_text(text)
        assert cli("assignment", "check", "set.toml").status == 0


def test_laying_any_domino_agrees_with_brute_force():
    board = "####/####/####/##.."
    cells = oracle.cells_of(board)
    ways = [ask("explore", board=board, kind=0, turn=turn)["ways"] for turn in (0, 1)]
    dominoes = {tuple(map(tuple, way)) for each in ways for way in each.values()}
    assert dominoes == {
        (a, b) for a in cells for b in [(a[0], a[1] + 1), (a[0] + 1, a[1])] if b in cells
    }
    for domino in dominoes:
        answer = ask("explore", board=board, laid=laid(list(domino)))
        total = oracle.count_tilings(frozenset(cells) - set(domino))
        assert (answer["count"], answer["verdict"] == "tileable") == (str(total), total > 0)


def test_a_tile_laid_by_hand_leaves_the_supply():
    problem = {"board": "5x5", "tiles": "I3:8,monomino:1"}
    assert ask("explore", **problem, laid=laid([[3, 3]]))["count"] == "2"
    corner = problem | {"laid": laid([[1, 1]])}
    answer = ask("explore", **corner, kind=0)
    assert (answer["verdict"], answer["ways"]) == ("untileable", {})
    assert [kind["left"] for kind in answer["kinds"]] == [0, 8]
    board, proof = (ask("download", **corner, file=file) for file in ("board", "certificate"))
    rest = tilecheck.read_board(board["text"])
    assert tilecheck.verify(rest, proof["text"], tiles=proof["tiles"]).verdict == "untileable"


def test_a_finished_board_downloads_too():
    done = {"board": "1x2", "laid": laid([[1, 1], [1, 2]])}
    board, proof = (ask("download", **done, file=file)["text"] for file in ("board", "certificate"))
    assert tilecheck.verify(tilecheck.read_board(board), proof).verdict == "tileable"
    assert "●" in ask("download", **done, file="picture")["text"]


def test_time_running_out_proves_nothing():
    hard = {"board": "aztec:31", "tiles": "S4"}
    answer = ask("explore", 0.01, **hard)
    assert (answer["verdict"], answer["checked"], "count" in answer) == ("unknown", None, False)
    with pytest.raises(Unreadable, match="nothing was proved"):
        ask("download", 0.01, **hard, file="certificate")


@pytest.mark.parametrize(
    ("job", "data", "message"),
    [
        ("explore", {"board": "101x2"}, "a side here is from 1 to 100"),
        ("explore", {"board": "2x2", "laid": laid([[1, 1], [2, 2]])}, "not an allowed shape"),
        ("explore", {"board": "2x2", "laid": laid([[1, 1], [1, 2]]) * 2}, "tile 2: .* already"),
        ("explore", {"board": "2x2", "laid": laid([[1, True], [1, 2]])}, "is not a cell"),
        ("explore", {"board": "2x2", "case": 3}, "no number 3"),
        ("explore", {"board": "100x100", "tiles": "6x6", "kind": 0}, "the limit for laying"),
        ("lemma", {"board": "3x3"}, "there is no tiling. The board has 9 cells"),
        ("lemma", {"board": "###/#.#/###"}, "row 2 has a gap"),
        ("lemma", {"board": "40x40"}, "80 steps"),
        ("lemma", {"board": "2x2", "swaps": [1, 1]}, "swap 2: no swap is allowed at place 1"),
        ("lemma", {"board": "2x2", "tiling": [[[1, 1], [1, 2]]]}, "leaves 2 cells bare"),
        ("kingdomino", {"moves": [{"domino": 1, "cells": [[1, 1], [1, 2]]}]}, "may not lie"),
        ("kingdomino", {"moves": [{"domino": 1, "cells": [[5, 6], [5, 7]]}] * 2}, "no domino 1"),
        ("text", {"name": "a.png", "base64": "iVBORw0K"}, "a.png: this is an image"),
        ("paper", {"name": "a.toml", "assignment": "bord = 1"}, 'a.toml:1: "bord" is not a key'),
    ],
)
def test_refusals(job, data, message):
    with pytest.raises(Unreadable, match=message):
        ask(job, **data)


SOUND = {"board": "2x2", "assignment": CORNERS, "file": "board", "text": "2x2", "name": "a"}
KEYS = "tiles laid kind turn solve case swaps tiling student answers question line base64"
KEYS += " size seed moves bonuses domino cells side first hint"
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 9) | st.sampled_from([10**30, 1.5, "", "\ud800/"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["kind", "domino", "cells"]), inner)
    ),
    max_leaves=6,
)


@pytest.mark.parametrize("job", JOBS)
@settings(max_examples=25)
@given(junk=st.dictionaries(st.sampled_from([*SOUND, *KEYS.split()]), JUNK, max_size=2))
def test_junk_is_answered_or_refused(job, junk):
    try:
        outcome = ask(job, **SOUND | junk)
    except Unreadable as error:
        outcome = error.place and error.cause and error.mend
    assert outcome


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(encoding):
    data = f'title = "Café"\n{CORNERS}'.replace("\n", "\r\n").encode(encoding)
    text = ask("text", name="set.toml", base64=base64.b64encode(data).decode())["text"]
    assert ask("paper", assignment=text)["title"] == "Café"


@pytest.mark.parametrize(
    "line",
    [
        "board = 'board.txt'",
        "board = './board.txt'",
        "board = '{whole}'",
        "board = ' {whole}'",
        "board = '2x2'\nvary = ['{whole}']",
        "[[question]]\nboard = '{whole}'",
        "answer = 'ranking'\ntiling = '{whole}'",
        "answer = 'ranking'\ntiling = 'board.txt'",
    ],
)
def test_an_assignment_from_the_page_opens_no_file(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "board.txt").write_text("aa\nbb\n" if "tiling" in line else "##\n##\n")
    text = line.format(whole=tmp_path / "board.txt")
    (tmp_path / "set.toml").write_text(text)
    assert tilecheck.load_assignment("set.toml").files
    with pytest.raises(Unreadable, match=r"set.toml:\d: this seems to name another file"):
        ask("paper", assignment=text, name="set.toml")


def test_a_pasted_board_may_name_its_cell_marks():
    assert ask("board", text="..#/...", cell=".")["board"] == "##./###"


def test_a_board_from_the_page_opens_no_file(tmp_path):
    (tmp_path / "board.txt").write_text("##\n##\n")
    with pytest.raises(Unreadable):
        ask("explore", board=str(tmp_path / "board.txt"))


def test_every_tiling_replays_as_a_run():
    for run in tilecheck.generate_all("3x4"):
        swaps = ask("lemma", board="3x4", tiling=sorted(map(list, run.tiling)))["run"]
        end = ask("lemma", board="3x4", swaps=swaps)
        assert {tuple(map(tuple, domino)) for domino in end["tiling"]} == set(run.tiling)
        assert all(s["done"] == s["swaps"] and s["word"] == s["goal"] for s in end["sorts"])
        assert end["checked"].startswith("The kernel checked")


@pytest.mark.parametrize(
    ("level", "verdicts", "has_reasons", "has_mark"),
    [
        ("full", ["correct", "false"], True, True),
        ("verdicts", ["correct", "false"], False, True),
        ("mark", [], False, True),
        ("none", [], False, False),
    ],
)
def test_the_level_of_feedback(level, verdicts, has_reasons, has_mark):
    text = f'feedback = "{level}"\n{CORNERS}'
    answer = ask("prove", assignment=text, answers=[MISCOUNT], line=2)
    assert [line["verdict"] for line in answer["lines"]] == verdicts
    assert ("has 6 black" in json.dumps(answer)) == has_reasons
    assert (answer["pictures"][0]["squares"]["(1,3)"] == "black") == has_reasons
    assert (answer["total"] is not None, any(answer["results"])) == (has_mark, has_mark)


def test_each_student_gets_their_own_board(tmp_path):
    text = f'{CORNERS}vary = "holes"'
    assert ask("paper", assignment=text)["questions"] == []
    (tmp_path / "set.toml").write_text(text)
    assignment, boards = tilecheck.load_assignment(tmp_path / "set.toml"), set()
    for student in ("s1", "s2", "s3"):
        cells = assignment.paper(student).questions[0].board.cells
        shown = ask("prove", assignment=text, student=student)["pictures"][0]["squares"]
        assert set(shown) == {f"({row},{column})" for row, column in cells}
        boards.add(cells)
    assert len(boards) > 1


def test_a_draft_keeps_its_name():
    """Browsers hold drafts under it."""
    for text in (CORNERS, f'{CORNERS}text = "Reworded."\npoints = 3'):
        assert ask("paper", assignment=text)["questions"][0]["draft"] == "ce0dae024d1ce596163ea02c"
    papers = [ask("paper", assignment=f'title = "{e}"\n{CORNERS}') for e in ("\xe9", "e\u0301")]
    assert papers[0]["questions"] == papers[1]["questions"]


def test_the_problem_set_is_marked_as_the_file_would_be():
    folder = ROOT / "examples/problem-set"
    parts = (folder / "model-answers.txt").read_text("utf-8").split("Question ")[1:]
    answers = [part.partition("\n")[2] for part in parts]
    request = {"assignment": (folder / "problems.toml").read_text("utf-8"), "answers": answers}
    for question, text in enumerate(answers):
        answer = ask("prove", **request, question=question, line=2)
        written = [n for n, line in enumerate(text.split("\n"), 1) if line.strip()]
        assert [line["line"] for line in answer["lines"]] == written
        assert answer["pictures"]
    assert answer["total"]["status"] == "accepted"
    assert tilecheck.grade(folder / "problems.toml", answer["file"].encode()).score == 1


@pytest.mark.parametrize("name", ["golomb", "fibonacci"])
def test_a_proof_for_all_n_that_the_server_was_given(name):
    path = ROOT / "proofs/library" / name
    given = pickle.loads(pickle.dumps(tilecheck.load_assignment(path.with_suffix(".toml"))))
    data = {"answers": [path.with_suffix(".txt").read_text("utf-8")], "line": 3}
    _, marks = JOBS["prove"](Request(data, given=given))
    assert marks["total"]["status"] == "accepted"


def test_a_whole_kingdom_scores_as_the_command_does(cli):
    moves, squares = [], {(5, 5): "castle"}
    while (answer := ask("kingdomino", moves=moves, seed=1, bonuses=["middle"]))["domino"]:
        cells = answer["ways"][0]["cells"]
        [offer] = [each for each in answer["offers"] if each["domino"] == answer["domino"]]
        squares.update(zip(map(tuple, cells), offer["halves"], strict=True))
        moves.append({"domino": answer["domino"], "cells": cells})
    rows = [" ".join(squares.get((r, c), ".") for c in range(1, 10)) for r in range(1, 10)]
    Path("kingdom.txt").write_text("\n".join(rows))
    outcome = cli("kingdomino", "score", "kingdom.txt", "--middle", "--json")
    assert answer["score"] == json.loads(outcome.out)["score"] > 0
