"""Results draw themselves in Jupyter, and the example notebook runs."""

import base64
import copy
import json
import pickle
import re
import subprocess
import sys
from dataclasses import asdict
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

import tilecheck
from tilecheck.api import notebooks
from tilecheck.api.feedback.styles import STYLES

ROOT = Path(__file__).parents[1]
LESSON = ROOT / "examples" / "tilings.ipynb"
PROBLEM = ROOT / "examples" / "problem-set" / "chessboard.toml"
MUTILATED = tilecheck.load_board("8x8", remove="a8,h1")
MARKUP = '<b id="x">$1$ & "2"</b>'


class Output(HTMLParser):
    """The words that a reader sees, the words in each image, and the tags."""

    def __init__(self, html):
        super().__init__()
        self.words, self.images, self.tags, self.styles = "", [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        if tag == "img":
            svg = base64.b64decode(dict(attrs)["src"].removeprefix("data:image/svg+xml;base64,"))
            self.images.append(" ".join(ElementTree.fromstring(svg).itertext()))

    def handle_data(self, data):
        if self.cdata_elem == "style":
            self.styles += data
        else:
            self.words += data


def shown(result):
    return Output(result._repr_html_())


RESULTS = [
    (lambda: MUTILATED, "", "8x8, 62 cells"),
    (lambda: tilecheck.solve("2x3"), "Count: 3 tilings (computed, not certified", "3 dominoes"),
    (lambda: tilecheck.solve(MUTILATED), "Verdict: untileableReason: ", "30 black cells"),
    (lambda: tilecheck.solve("6x6", tiles="T4").reason, "an odd number", "18 black cells"),
    (lambda: tilecheck.generate("2x2", seed=3), "from ssee to eess", "After 2 swaps"),
    (lambda: next(tilecheck.generate_all("2x2")), "", "After 2 swaps"),
    (lambda: tilecheck.sample("aztec:2", seed=4), "Seed: 4", "A random tiling"),
    (lambda: tilecheck.rank("aab\nccb"), "Ranking: c < a < b", "A ranking"),
    (lambda: tilecheck.rank("aab\nccb", ranks="a,c,b"), "Yours: wrong", "A ranking"),
    (lambda: tilecheck.rank("aab\nabb"), "a < b < a", "The tiles"),
    (lambda: tilecheck.pack(MUTILATED), "Most: 30 dominoes", "At most 30"),
    (lambda: tilecheck.holes("1x3"), "without (1,1) or (1,3)", "2 places"),
    (lambda: tilecheck.holes("7x7"), "any one of 25 cells", "25 places"),
    (lambda: tilecheck.gallery("2x4"), "checked each tiling", "5 tilings"),
    (lambda: tilecheck.heat_map("2x3"), "2 rows x 3 columns", "67"),
]


@pytest.mark.parametrize(("make", "words", "drawn"), RESULTS)
def test_each_result_has_its_words_and_a_picture_that_keeps_to_itself(make, words, drawn):
    output = shown(make())
    assert words in output.words
    assert drawn in output.images[-1]
    assert not re.search("[─│]|--json", output.words)
    assert {tag for tag, _ in output.tags} <= {"div", "b", "img"}
    for tag, attributes in output.tags:
        style = attributes.get("style", "")
        assert "id" not in attributes
        assert "color" not in style  # so that the words follow the theme
        assert ("background:#fff" in style) == bool(attributes.get("alt")) == (tag == "img")


@pytest.mark.parametrize("make", [make for make, _, _ in RESULTS[1:]])
def test_a_result_that_is_too_large_is_text(make, monkeypatch):
    monkeypatch.setattr(notebooks, "MAX_SQUARES", 2)
    result = make()
    output = shown(result)
    is_reason = isinstance(result, tilecheck.Reason)
    assert output.words == (f"Reason: {result.text}" if is_reason else result.text())
    assert not output.images


def test_boards_at_the_limits():
    assert shown(tilecheck.load_board("100x200")).images
    assert tilecheck.load_board("101x200")._repr_html_() is None
    assert tilecheck.Board([])._repr_html_() is None
    assert "Verdict: tileable" in shown(tilecheck.solve(tilecheck.Board([]))).words
    assert "Verdict: untileable" in shown(tilecheck.solve("151x151")).words


def test_a_recurrence_is_text_where_it_cannot_be_drawn(monkeypatch):
    rule = "a(n) = a(n-1) + a(n-2)"
    monkeypatch.setattr(
        "tilecheck.pictures.tree.render", lambda _: '<svg width="9pt" height="9pt"/>'
    )
    drawn = shown(tilecheck.recurrence(2))
    assert (rule in drawn.words, len(drawn.images)) == (True, 1)
    assert shown(many := tilecheck.recurrence(8)).words == many.text()
    monkeypatch.setattr("tilecheck.pictures.tree.render", lambda _: None)
    plain = shown(tilecheck.recurrence(2))
    assert (rule in plain.words, plain.images) == (True, [])


def test_text_that_is_refused_too_leaves_it_to_repr(monkeypatch):
    monkeypatch.setattr("tilecheck.api.recurrences.MAX_TERMS", 0)
    assert tilecheck.recurrence(2)._repr_html_() is None


def test_a_reason_is_still_plain_data():
    reason = tilecheck.solve(MUTILATED).reason
    assert list(vars(reason)) == list(asdict(reason)) == ["kind", "text", "cells", "partners"]
    for other in (copy.copy(reason), pickle.loads(pickle.dumps(reason))):
        assert other == reason
        assert shown(other).words == shown(reason).words


def test_the_words_of_users_stay_words():
    graded = tilecheck.grade(PROBLEM, f"Colour the board {MARKUP} </main></style>.".encode())
    for result in (tilecheck.Reason("area", MARKUP), graded):
        output = shown(result)
        assert '<b id="x">' in output.words
        assert not any("id" in attributes for _, attributes in output.tags)
        assert "mathjax_ignore" in output.tags[0][1]["class"]


def test_feedback_styles_only_its_own_card():
    graded = tilecheck.grade(PROBLEM, PROBLEM.with_name("slip.txt"))
    output = shown(graded)
    assert "There are 31 black cells" in output.words
    assert not {"html", "meta", "main", "script"} & {tag for tag, _ in output.tags}
    rules = re.findall(r"([^{}]+)\{", output.styles.replace("(svg,svg *)", "()"))
    assert len(rules) > STYLES.count("{")
    card = "." + output.tags[0][1]["class"].split()[0]
    for rule in rules:
        assert "@media" in rule or all(name.strip().startswith(card) for name in rule.split(","))
    assert "31 black" not in shown(graded.with_feedback("none")).words


def test_drawing_needs_no_ipython_and_importing_loads_no_picture():
    script = (
        "import sys, tilecheck; before = set(sys.modules);"
        "print('<img' in tilecheck.load_board('2x2')._repr_html_(), 'IPython' in sys.modules,"
        "'tilecheck.pictures.svg' in before)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout.split() == ["True", "False", "False"]


def test_the_lesson_runs_in_a_kernel(tmp_path, monkeypatch):
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (folder := tmp_path / "kernels" / "this").mkdir(parents=True)
    (folder / "kernel.json").write_text(json.dumps({"argv": command, "display_name": "this"}))
    for name in ("JUPYTER_PATH", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    lesson = nbformat.read(LESSON, as_version=4)
    nbformat.validate(lesson)
    cells = [cell for cell in lesson.cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells)
    NotebookClient(lesson, kernel_name="this").execute(cwd=tmp_path)
    expected = [
        ("text/html", "8x8, 62 cells"),
        ("text/html", "No tiling: unequal colours"),
        ("text/html", "any one of 32 cells"),
        ("text/html", "too few partners"),
        ("text/html", "Rejected"),
        ("text/html", "8 tilings"),
        ("text/plain", "[1, 2, 3, 5, 8, 13, 21, 34, 55, 89]"),
        ("text/html", "a(n) = a(n-1) + a(n-2)"),
        ("text/plain", "12988816"),
        ("text/html", "Ranking: e < h < f"),
        ("text/html", "a < b < a"),
        ("text/html", "After 12 swaps of 12"),
        ("image/svg+xml", "After 5 swaps of 12"),
    ]
    for cell, (kind, words) in zip(cells, expected, strict=True):
        [result] = cell.outputs  # a hook that fails adds its traceback
        output = Output(result.data[kind])
        assert words in " ".join([output.words, *output.images])
