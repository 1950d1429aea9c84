"""Pictures show what the report found, in every format."""

import re
import shutil
import subprocess
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

import oracle
from tilecheck import gallery, heat_map, holes, pack, read_board, sample, solve
from tilecheck.pictures.outlines import outline

SVG = "{http://www.w3.org/2000/svg}"
BOARDS = {
    "tiling": "###\n#.#\n###",
    "area": "3x3",
    "uncoverable": "#.###",
    "colouring": ".###\n####\n####\n###.",
    "hall": "###..###\n########\n###..###",
    "empty": "aztec:0",
    "strip": "1x200",
    "tower": "199x1",
}
REPORTS = [pytest.param(text, id=name) for name, text in BOARDS.items()]


def test_a_tiling_in_ascii():
    assert solve(read_board("###\n#..\n.##")).picture("text", unicode=False).splitlines()[:8] == [
        "    1   2   3",
        "  +---+-------+",
        "1 |   |   2   |",
        "  | 1 +-------+",
        "2 |   | .   .",
        "  +---+-------+",
        "3   . |   0   |",
        "      +-------+",
    ]


@pytest.mark.parametrize("text", [*REPORTS, "20x30", "15x15"])
def test_colour_and_unicode_are_optional_extras(text):
    report = solve(read_board(text))
    plain, coloured = report.text(), report.text(colour=True)
    assert "\x1b" not in plain
    stripped = re.sub(r"\x1b\[[0-9;]*m", "", coloured)
    assert [line.rstrip() for line in stripped.splitlines()] == plain.splitlines()
    assert report.text(unicode=False).isascii()


@pytest.mark.parametrize("size", ["16x18", "19x19", "38x38", "41x2", "2x39", "300x2", "99x99"])
@pytest.mark.parametrize("width", [60, 80])
def test_the_report_fits_the_screen(size, width):
    lines = solve(size).text(width=width).splitlines()
    assert max(map(len, lines)) <= width
    assert len(lines) <= 60


def test_svg_puts_each_rank_on_its_domino():
    report = solve("aztec:3")
    root = ElementTree.fromstring(report.picture("svg"))
    drawn = {}
    for box, label in pairwise(root):
        if box.get("rx"):
            x, y, width, height = (
                round(float(box.get(k)) / 48) for k in ("x", "y", "width", "height")
            )
            drawn[(y + 1, x + 1), (y + height, x + width)] = int(label.text)
    assert drawn == dict(zip(report.tiling, report.ranks, strict=True))


def test_other_tiles_in_ascii():
    assert solve(read_board("##.\n###\n.#."), tiles="L3").picture("text", unicode=False) == (
        "    1   2   3\n"
        "  +-------+\n"
        "1 |       | .\n"
        "  |   +---+---+\n"
        "2 |   |       |\n"
        "  +---+   +---+\n"
        "3   . |   | .\n"
        "      +---+\n"
        "\nA tiling by 2 tiles\n"
    )


@pytest.mark.parametrize("picture", ["###/.#.", "###/#.#/###", ".##/#.#/###", "#.#/###/#.#"])
def test_an_outline_encloses_just_the_tile(picture):
    cells = oracle.cells_of(picture)
    sides = [pair for path in outline(sorted(cells), 0.1) for pair in pairwise([*path, path[0]])]
    for x, y in oracle.rectangle(4, 4):
        crossed = [a for a, b in sides if a[0] > x + 0.5 and (a[1] < y + 0.5) != (b[1] < y + 0.5)]
        assert len(crossed) % 2 == ((x, y) in cells)


def test_svg_rings_the_partners():
    report = solve(read_board(BOARDS["hall"]))
    circles = ElementTree.fromstring(report.picture("svg")).iter(f"{SVG}circle")
    rings = [tuple(int(float(c.get(k)) // 48) + 1 for k in ("cy", "cx")) for c in circles]
    assert tuple(rings[:-1]) == report.reason.partners  # the last is in the legend


@pytest.mark.parametrize("text", REPORTS)
def test_svg_is_well_formed(text):
    root = ElementTree.fromstring(solve(read_board(text)).picture("svg"))
    assert root.tag == f"{SVG}svg"
    assert "tiling" in root.find(f"{SVG}title").text


def test_the_suffix_chooses_the_format(cli):
    starts = {"SVG": "<svg", "tex": "\\documentclass", "tikz": "% Needs", "txt": " ", "ans": "\x1b"}
    for suffix, start in starts.items():
        assert cli("2x2", "--picture", f"p.{suffix}").status == 0
        assert Path(f"p.{suffix}").read_text(encoding="utf-8").startswith(start)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex with TikZ")
@pytest.mark.slow
def test_tex_compiles(tmp_path):
    pictures = [solve(read_board(text)).picture("tikz") for text in BOARDS.values()]
    others = [("3x5", "pentominoes"), ("6x6", "T4"), ("6x6", "I4"), ("4x6", "T4"), ("10x10", "W5")]
    pictures += [solve(board, tiles=tiles).picture("tikz") for board, tiles in others]
    pictures += [holes("4x4", tiles="I3").picture("tikz"), pack("3x3").picture("tikz")]
    pictures += [sample("4x4", seed=1).picture("tikz"), heat_map("3x4").picture("tikz")]
    document = solve("2x2").picture("tex")
    (tmp_path / "p.tex").write_text(
        document.replace("\\end{document}", "".join(pictures) + "\\end{document}")
    )
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "p.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert f"Output written on p.pdf ({len(pictures) + 1} pages" in log


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex with TikZ")
@pytest.mark.slow
def test_a_gallery_in_tex_flows_over_pages(tmp_path):
    (tmp_path / "p.tex").write_text(gallery("4x5").picture("tex"))
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "p.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert ("Output written on p.pdf (3 pages" in log, "Overfull" in log) == (True, False)
