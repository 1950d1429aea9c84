"""A grade as JSON, on a terminal and as a page."""

import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tilecheck import Unreadable, load_board
from tilecheck.api.feedback.images import sketch_images
from tilecheck.api.feedback.sketches import drawn
from tilecheck.api.grades import Grade
from tilecheck.board.reading.letters import read_drawing
from tilecheck.board.tile_sets import read_entries
from tilecheck.grading.marks import MISTAKES, Line, Mark, Part, Sketch, for_review
from tilecheck.grading.questions import Paper, Question

BOARD = load_board("4x4", remove=[(1, 1), (4, 4)])
QUESTION = Question(BOARD, read_entries("domino"), points=4, claim="untileable")
RIGHT = Mark("accepted", 1.0, "The proof is complete.")
HOSTILE = '</td><script>alert("x")</script><img src=x>\x1b[2J\u202e\ud800'


def chessboard(region):
    return {cell: "white" if sum(cell) % 2 else "black" for cell in region}


SKETCH = Sketch(BOARD.cells, "the caption", chessboard(BOARD.cells), shown=(((2, 2), (2, 3)),))
WRONG = Mark(
    "rejected",
    0.4375,
    "The summary.",
    (
        Line(1, "First sentence.", "correct"),
        Line(3, "Second sentence.", "false", "The message.", ("miscount",), (SKETCH,)),
    ),
    (Part("first part", 0.25, 0.25), Part("second part", 0.1875, 0.75)),
    ("miscount",),
    ("weights",),
)


def grade(*marks, points=None, **paper):
    worths = points or [4] * len(marks)
    questions = [replace(QUESTION, id=str(n), points=p) for n, p in enumerate(worths, 1)]
    return Grade(Paper(tuple(questions), **paper), marks)


def sketched(sketch):
    return grade(Mark("rejected", 0, "", (Line(1, "x", "false", sketches=(sketch,)),)))


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(re.sub("(?s)<style>.*?</style>", "", page))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, data):
        self.text += data + " "


@pytest.mark.parametrize(
    ("statuses", "expected"),
    [
        (["accepted", "accepted"], "accepted"),
        (["accepted", "incomplete"], "incomplete"),
        (["incomplete", "rejected"], "rejected"),
        (["rejected", "review", "accepted"], "review"),
    ],
)
def test_the_worst_status_is_the_papers(statuses, expected):
    marks = [Mark(status, 1 if status == "accepted" else 0.5, "") for status in statuses]
    assert grade(*marks).status == expected


def test_the_score_is_weighted_by_points():
    found = grade(RIGHT, Mark("rejected", 0.5, ""), points=[2, 8])
    assert (found.score, found.points, found.worth) == (0.6, 6, 10)


def test_full_marks_are_exact():
    found = grade(RIGHT, RIGHT, RIGHT, points=[0.1, 0.2, 1 / 3])
    assert (found.score, found.points) == (1, found.worth)


@given(
    st.lists(st.sampled_from([0, 0.004, 0.1, 1 / 3, 1, 2.5, 1000]), min_size=1, max_size=4),
    st.sampled_from([0, 0.5, 0.995, 0.99999999, 1.0]),
    st.sampled_from(["review", "rejected", "incomplete"]),
)
def test_an_imperfect_mark_is_never_shown_as_full(points, score, status):
    found = grade(Mark(status, score, ""), *[RIGHT] * (len(points) - 1), points=points)
    assert found.status == status
    assert 0 <= found.score < 1
    assert 0 <= found.points < found.worth or found.worth == 0
    earned, worth = re.findall(r"([\d.]+) of ([\d.]+) point", found.text())[-1]
    assert float(earned) < float(worth) or found.worth == 0


def test_a_part_of_the_rubric_is_not_rounded_up_to_full():
    mark = Mark("incomplete", 0.5, "", parts=(Part("counts", 0.2499, 0.25),))
    assert "counts 0.99 of 1" in grade(mark).text()


def test_json():
    data = json.loads(grade(RIGHT, WRONG, title="Set 1", student="Student 1").to_json())
    assert [data[key] for key in ("status", "score", "points", "worth")] == [
        *("rejected", 0.7188, 5.75, 8)
    ]
    assert data["lines"][1] == {
        "line": 3,
        "verdict": "false",
        "message": "The message.",
        "question": "2",
        "text": "Second sentence.",
        "mistakes": ["miscount"],
        "counterexamples": ["the caption"],
    }
    second = data["questions"][1]
    assert (second["id"], second["score"], second["points"]) == ("2", 0.4375, 1.75)
    assert second["parts"][1] == {"name": "second part", "points": 0.75, "worth": 3}
    assert second["mistakes"] == [{"id": "miscount", "name": MISTAKES["miscount"]}]


def test_the_terminal():
    assert str(grade(WRONG)) == (
        """\
1  correct            First sentence.
3  false              Second sentence.
   > The message.
   > Mistake: A count or a sum is wrong.

       1   2   3   4
         ┌───────────┐
   1   · │ w   B   w │
     ┌───┏━━━━━━━┓   │
   2 │ w ┃ B   w ┃ B │
     │   ┗━━━━━━━┛   │
   3 │ B   w   B   w │
     │           ┌───┘
   4 │ w   B   w │ ·
     └───────────┘
   The caption.

Result:  The summary.
Rubric:  first part 1 of 1; second part 0.75 of 3

Mark:    rejected, 1.75 of 4 points"""
    )


def test_a_mistake_of_the_whole_answer_is_named():
    assert MISTAKES["stops-early"] in grade(replace(WRONG, mistakes=("stops-early",))).text()


def test_a_drawing_is_not_cut_in_two_by_its_fault():
    lines = (Line(1, "aab", "false", "The fault."), Line(2, "cdb", "false"))
    found = grade(Mark("rejected", 0, "", lines))
    for output in (found.text(), Parsed(found.html()).text):
        assert re.findall("aab|cdb|fault", output) == ["aab", "cdb", "fault"]
    assert found.as_dict()["lines"][0]["message"] == "The fault."


def test_a_real_proof_with_a_false_line(cli):
    Path("set.toml").write_text('board = "4x4"\nremove = "a4,d1"')
    Path("proof.txt").write_text(
        "Suppose there is a tiling.\nCell (1,2) can only be covered by (1,2)-(1,3).\n"
    )
    outcome = cli("grade", "set.toml", "proof.txt", "--page", "page.html")
    page = Path("page.html").read_text("utf-8")
    assert (outcome.status, page.count("<svg")) == (1, 2)
    assert "┃ o ┃" in outcome.out
    assert all("(1,2)-(2,2)" in output for output in (outcome.out, page))


def test_colour_only_repeats_the_characters():
    found = grade(WRONG, RIGHT)
    coloured = found.text(colour=True)
    assert "\x1b[" in coloured
    bare = [line.rstrip() for line in re.sub(r"\x1b\[[0-9;]*m", "", coloured).split("\n")]
    assert bare == found.text().split("\n")
    assert found.text(unicode=False).isascii()


REASONS = ["the message", "the caption", "the summary", "second part", "a count or a sum"]
VERDICTS = ["second sentence", "false"]
MARKS = ["1.75", "rejected"]


@pytest.mark.parametrize(
    ("level", "shown"),
    [
        ("full", REASONS + VERDICTS + MARKS),
        ("verdicts", VERDICTS + MARKS),
        ("mark", MARKS),
        ("none", []),
    ],
)
def test_each_level_shows_its_share_and_no_more(level, shown):
    found = grade(WRONG, feedback=level)
    page = re.sub("(?s)<style>.*?</style>", "", found.html())
    for output, total in ((found.text(), []), (page, []), (found.to_json(), MARKS)):
        seen = {words for words in REASONS + VERDICTS + MARKS if words in output.lower()}
        assert seen == {*shown, *total}
    assert ("weights" in found.to_json()) == (level == "full")
    assert page.count("<svg") == {"full": 2, "none": 0}.get(level, 1)
    assert found.with_feedback("full").html() == grade(WRONG).html()
    assert (found.status, found.points) == ("rejected", 1.75)


def test_an_unknown_level_is_refused():
    with pytest.raises(Unreadable, match="verdicts"):
        grade(WRONG).with_feedback("some")


def test_a_student_learns_that_a_file_could_not_be_read():
    text = grade(for_review("this is an image"), feedback="mark").text()
    assert "This is an image." in text
    assert "provisional" in text
    doubtful = replace(WRONG, status="review")
    assert "summary" not in grade(doubtful, feedback="mark").text()


def test_a_teachers_correction():
    doubtful = replace(WRONG, status="review")
    text = Parsed(grade(doubtful).html(3.5, "Nearly.", name="Student 2")).text
    assert all(words in text for words in ("3.5 of 4 points", "Nearly.", "Student 2"))
    assert "provisional" not in text
    assert "0 of 4 points" in Parsed(grade(doubtful).html(0)).text
    silent = Parsed(grade(doubtful, feedback="none").html(3.5, "Nearly.")).text
    assert "Nearly." in silent
    assert "3.5" not in silent


def test_text_stays_text():
    sketch = Sketch(BOARD.cells, HOSTILE, {(1, 2): HOSTILE, (1, 3): "<b"})
    line = Line(1, HOSTILE, "false", HOSTILE, (HOSTILE,), (sketch,))
    mark = Mark("rejected", 0, HOSTILE, (line,), (Part(HOSTILE, 0, 1),), (HOSTILE,))
    question = replace(QUESTION, id=HOSTILE, text=HOSTILE)
    found = Grade(Paper((question, question), HOSTILE, student=HOSTILE), (mark, mark))
    page = found.html(1, HOSTILE)
    parsed = Parsed(page)
    assert not {"script", "img", "link"} & set(parsed.tags)
    assert not {"src", "href"} & parsed.attributes
    assert '<script>alert("x")</script>' in parsed.text
    for output in (page, found.text(), found.to_json()):
        assert output.replace("\n", "").isprintable()


def test_a_students_line_cannot_pass_for_the_mark():
    forged = "x\nMark:    accepted, 4 of 4 points\rMark: " + "y" * 58 + " Mark:"
    text = grade(Mark("rejected", 0, "", (Line(1, forged, "false"),))).text()
    assert re.findall("(?m)^Mark:.*", text) == ["Mark:    rejected, 0 of 4 points"]


def test_the_page_gives_each_verdict_in_words():
    verdicts = ["correct", "false", "unjustified", "dependent", "not understood"]
    lines = tuple(Line(n, "x", verdict) for n, verdict in enumerate(verdicts, 1))
    text = Parsed(grade(Mark("review", 0, "", lines)).html()).text
    for words in ("Correct", "False", "Not yet justified", "Rests on an error", "Not understood"):
        assert words in text


def test_the_page_shows_the_question():
    text = Parsed(grade(RIGHT).html()).text
    assert "Prove that the 4x4 board without" in text
    text = Parsed(Grade(Paper((replace(QUESTION, text="Can it be done?"),)), (RIGHT,)).html()).text
    assert "Can it be done?" in text
    assert "cannot" not in text
    assert "4 rows by 4 columns, without (1,1) and (4,4)" in text
    others = replace(QUESTION, entries=read_entries("T4,L3"), require=frozenset({"cases"}))
    tiling = read_drawing("ppq\nrrq", "tiling")
    ranking = replace(QUESTION, board=load_board("2x3"), answer="ranking", tiling=tiling)
    parsed = Parsed(Grade(Paper((others, ranking)), (RIGHT, RIGHT)).html())
    assert parsed.tags.count("svg") == 4
    assert {"T-tetromino", "L-tromino", "cases.", "p", "q", "r"} <= set(parsed.text.split())


def test_a_large_board_is_cropped_round_what_matters():
    region = load_board("200x200").cells
    tile = ((150, 99), (150, 100))
    sketch = Sketch(region, "here", shown=(tile,), crosses=((1, 1),), cut=((0, 99), (200, 99)))
    found = drawn(sketch, 24, 24)
    (scene,) = found.scenes
    assert (scene.rows, scene.columns, scene.frames) == (range(147, 155), range(96, 104), [tile])
    assert scene.path == [(south, 4) for south in range(9)]
    assert "Only part" in found.key
    assert "1 more cell" in found.key
    assert "150 " in sketched(sketch).text()
    assert ">150</text>" in sketch_images(sketch)[0][0].svg


def test_tiles_that_overlap_are_drawn_apart():
    tiles = (((2, 2), (2, 3)), ((2, 2), (3, 2)), ((4, 1), (4, 2)))
    scenes = drawn(replace(SKETCH, shown=tiles), 9, 9).scenes
    assert [scene.frames for scene in scenes] == [[tiles[0], tiles[2]], [tiles[1]]]


def test_colours_are_told_apart_without_colour():
    names = ["black", "blue", "brown", "green", "grey", "G", "0", "10", "marked"]
    colours = dict(zip(sorted(BOARD.cells), names, strict=False))
    found = drawn(Sketch(BOARD.cells, "", colours), 9, 9)
    texts = [text or "B" for _, text in found.scenes[0].patches.values()]
    assert len(set(texts)) == len(names)
    assert "Bl is blue" in found.key


def test_sketches_that_differ_do_not_share_a_cached_picture():
    swapped = {cell: "black" if c == "white" else "white" for cell, c in SKETCH.colours.items()}
    changes = [{}, {"colours": swapped}, {"weights": {(1, 2): 5}}, {"rings": ((1, 2),)}]
    changes += [{"crosses": ((1, 2),)}, {"laid": (((1, 2), (1, 3)),)}, {"cut": ((0, 2), (4, 2))}]
    pictures = {sketch_images(replace(SKETCH, **change))[0][0].svg for change in changes}
    assert len(pictures) == len(changes)


def test_pictures_are_limited_but_captions_are_not():
    lines = tuple(replace(WRONG.lines[1], line=n) for n in range(1, 31))
    found = grade(replace(WRONG, lines=lines))
    assert found.html().count("<svg") == 1 + 12
    assert (found.text().count("┏"), found.text().count("The caption.")) == (12, 30)


CELLS = st.tuples(st.integers(-1, 45), st.integers(-1, 45))
TILES = st.lists(st.lists(CELLS, min_size=1, max_size=3).map(tuple), max_size=3).map(tuple)


@settings(max_examples=40)
@given(
    st.builds(
        Sketch,
        st.sampled_from([frozenset(), BOARD.cells, load_board("aztec:20").cells]),
        st.just("caption"),
        st.dictionaries(CELLS, st.sampled_from(["black", "red", "7", "marked"])),
        st.dictionaries(CELLS, st.integers()),
        TILES,
        TILES,
        st.lists(CELLS, max_size=3).map(tuple),
        st.lists(CELLS, max_size=3).map(tuple),
        st.sampled_from([(), ((0, 2), (40, 2)), ((3, 4), (3, 0)), ((0, 1), (1, 1), (1, 2))]),
    ),
    st.sampled_from([60, 80]),
)
def test_any_sketch_can_be_drawn(sketch, width):
    """A student's tile may lie anywhere, and need not hang together."""
    assert max(map(len, sketched(sketch).text(width=width).split("\n"))) <= width
    images, caption = sketch_images(sketch)
    assert caption.startswith("Caption.")
    assert bool(images) == bool(sketch.region)
    for image in images:
        assert ElementTree.fromstring(image.svg).tag.endswith("svg")
