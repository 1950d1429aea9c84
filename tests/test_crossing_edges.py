"""The count of crossings, which shows that every tiling by dominoes has a fault line.

`python -m checks mutation` found the faults that these tests would catch.
"""

import pytest

from ledgers import Count
from sample_proofs import mark, question
from tilecheck.grading.language.statements import Crossing
from tilecheck.grading.language.terms import IT, compare, congruent, joined, number
from tilecheck.grading.proofs.crossings import FaultLines, cells_before
from tilecheck.grading.proofs.findings import Flaw

SENTENCES = {
    "suppose": "Suppose a tiling has no fault line.",
    "suppose-h": "Suppose each horizontal line is crossed.",
    "lines": "There are {} inner lines.",
    "lines-h": "There are {} horizontal lines.",
    "lines-v": "There are {} vertical lines.",
    "sides": "Each line has an even number of cells on each side.",
    "sides-h": "Each horizontal line has an even number of cells on each side.",
    "sides-v": "Each vertical line has an even number of cells on each side.",
    "side≥": "Each line has at least {} cells on each side.",
    "side≥-h": "Each horizontal line has at least {} cells on each side.",
    "side=-h": "Each horizontal line has {} cells on each side.",
    "side≤-h": "Each horizontal line has at most {} cells on each side.",
    "above=": "Each horizontal line has {} cells on one side.",
    "above≤": "Each horizontal line has at most {} cells on one side.",
    "crossed": "So each line is crossed by at least {} tiles.",
    "crossed-h": "So each horizontal line is crossed by at least {} tiles.",
    "crossed-v": "So each vertical line is crossed by at least {} tiles.",
    "crossed≤": "So each line is crossed by at most {} tiles.",
    "even": "So each line is crossed by an even number of tiles.",
    "even-h": "So each horizontal line is crossed by an even number of tiles.",
    "even-v": "So each vertical line is crossed by an even number of tiles.",
    "odd": "So each line is crossed by an odd number of tiles.",
    "once": "Each tile crosses at most 1 line.",
    "tile≤": "Each tile crosses at most {} lines.",
    "tile=": "Each tile crosses exactly {} lines.",
    "tile≥": "Each tile crosses at least {} lines.",
    "total≥": "So there are at least {} crossings.",
    "total≤": "So there are at most {} crossings.",
    "total=": "So there are exactly {} crossings.",
    "need": "So there are at least {} tiles.",
    "tiles": "There are {} tiles.",
    "some≤": "So some line is crossed by at most {} tiles.",
    "some=": "So some line is crossed by {} tiles.",
    "end": "So every tiling has a fault line.",
}
VERDICTS = {"?": "unjustified", "!": "false", "~": "dependent"}


def marked(board, steps, tiles="domino"):
    """A step is a key of SENTENCES, with any number after a colon, and a sign if it is at fault."""
    keys = [step.rstrip("?!~").split(":") for step in steps.split()]
    text = "\n".join(SENTENCES[key].format(*number) for key, *number in keys)
    return mark((board, "", tiles), text, claim="fault-line")


@pytest.mark.parametrize(
    ("board", "steps"),
    [
        # A 4x4 board has 6 lines and 8 tiles.
        ("4x4", "suppose lines:6 sides even once need:12 tiles:8 end"),
        ("4x4", "suppose lines-h:3 lines-v:3 sides crossed:2 once need:12 tiles:8 end"),
        ("4x4", "suppose lines:6 sides-h even-h once need:9 tiles:8 end"),
        ("4x4", "suppose lines:6 sides-v crossed-v:2 once need:9 tiles:8 end"),
        ("4x4", "lines:6 once tiles:8 some≤:1 sides even end"),
        ("4x4", "lines:6 once tiles:8 sides even some=:0 end"),
        ("2x2", "lines:2 once tiles:2 some≤:1 sides even end"),
        ("4x4", "suppose lines:6 sides even once need:13?"),
        ("4x4", "suppose lines:6 sides-h even-h once need:10?"),
        ("4x4", "suppose-h lines:6 sides even once need:12?"),
        ("4x4", "suppose lines-h:3 sides even once need:12?"),
        ("4x4", "suppose lines-v:3 sides even once need:12?"),
        ("4x4", "suppose crossed-h:1 crossed-v:1 sides even once need:12?"),
        ("4x4", "lines:6 sides even once need:12?"),
        ("4x4", "suppose lines:6 sides even need:12?"),
        ("4x4", "suppose lines:6 sides once need:12?"),
        ("4x4", "suppose lines:6 crossed:1 once need:12?"),
        ("4x4", "suppose lines:7! sides even once need:12~ tiles:8 end~"),
        ("4x4", "suppose lines:6 lines:7! sides even once need:12"),
        ("4x4", "suppose lines:6 even? once need:12~ tiles:8 end~"),
        ("4x4", "suppose lines:6 crossed:2? once need:12~"),
        ("4x4", "suppose lines:6 sides even tile≤:0! need:12~"),
        ("4x4", "suppose lines:6 sides even tile≤:2 need:12?"),
        ("4x4", "suppose lines:6 sides even tile≥:1 need:12?"),
        ("4x4", "suppose lines:6 sides even tile=:2! need:12?"),
        ("4x4", "suppose lines:6 sides even tile=:1 need:12"),
        ("2x4", "lines-h:1 lines-v:3 lines:4 lines-h:3! lines-v:1!"),
        # The cells beside a line
        ("3x4", "sides-h sides-v! sides! even-h even-v~"),
        ("4x4", "side≥:4 side≥:5! even?"),
        ("3x4", "above≤:8 above≤:7!"),
        ("###/###/#..", "side≥-h:1 side≥-h:2!"),
        ("#../###/###", "side≥-h:1 side≥-h:2!"),
        ("2x70", "side≥-h:70 even-h?"),
        ("2x65", "above=:65 even-h?"),
        ("2x1", "side=-h:1 even-h?"),
        ("2x4", "side=-h:4 even-h"),
        ("2x4", "side=-h:2! even-h~"),
        ("2x4", "side=-h:1! even-h?"),
        ("#../###", "above≤:1 side≤-h:1!"),
        # The tiles across one line
        ("4x4", "crossed:0 crossed:1? crossed≤:3? crossed≤:70?"),
        ("4x4", "suppose-h crossed-h:1 crossed-v:1? crossed:1?"),
        ("4x4", "sides crossed:2?"),
        ("4x4", "suppose sides crossed:2 crossed:3? odd?"),
        ("4x4", "suppose even? crossed:2~"),
        ("4x4", "suppose sides-h even-h crossed-h:2 crossed-v:2?"),
        # The crossings in all
        ("4x4", "suppose lines:6 total≥:6 total≥:7? total=:6? total≤:70?"),
        ("4x4", "suppose lines:6 sides even total≥:12 total≥:13?"),
        ("4x4", "suppose lines:6 even? total≥:6 total≥:12~"),
        ("4x4", "suppose lines:5! total≥:6~"),
        ("4x4", "lines:6 total≥:6?"),
        ("4x4", "suppose total≥:6?"),
        ("4x4", "once total=:8 total≤:8 total=:7? total=:9?"),
        ("4x4", "tile≤:0! total=:8~"),
        # The pigeonhole principle
        ("4x4", "once tiles:8 some≤:1?"),
        ("4x4", "lines:6 tiles:8 some≤:1?"),
        ("4x4", "lines:6 once some≤:1?"),
        ("4x4", "lines:6 once tiles:9! some≤:1?"),
        ("4x4", "lines:6 once tiles:8 some=:0? some=:1?"),
        ("4x4", "lines:6 once tiles:8 sides even some=:1? some=:2? some≤:2?"),
        ("4x4", "lines:6 once tiles:8 some≤:1 end?"),
        ("4x4", "lines:6 once tiles:8 sides even end?"),
        ("4x4", "lines:5! once tiles:8 some≤:1~ sides even end?"),
        ("6x6", "lines:10 once tiles:18 some≤:1"),
        ("6x7", "lines:11 once tiles:21 some≤:1"),
        ("6x8", "lines:12 once tiles:24 some≤:1?"),
    ],
)
def test_the_verdict_on_each_step(board, steps):
    found = marked(board, steps)
    expected = [VERDICTS.get(step[-1], "correct") for step in steps.split()]
    assert [line.verdict for line in found.lines] == expected
    assert (found.status == "accepted") == steps.endswith("end")


@pytest.mark.parametrize(
    ("board", "steps", "words"),
    [
        ("2x4", "lines:3", "has 4 inner lines"),
        ("2x4", "lines-v:1", "has 3 vertical inner lines"),
        ("4x3", "sides", "after row 1 has 3 cells"),
        ("5x4", "sides", "after column 1 has 5 cells"),
        ("4x4", "crossed:1", "Suppose first"),
        ("4x4", "suppose crossed:2", "on one side of a line"),
        ("4x4", "even", "on one side of a line"),
    ],
)
def test_what_is_said(board, steps, words):
    assert words in marked(board, steps).lines[-1].message


@pytest.mark.parametrize(
    ("board", "cut"),
    [("4x3", ((1, 0), (1, 3))), ("#./##", ((1, 0), (1, 2))), ("5x4", ((0, 1), (5, 1)))],
)
def test_the_picture_of_a_line(board, cut):
    assert marked(board, "sides").lines[0].sketches[0].cut == cut


def test_the_count_is_for_dominoes():
    assert marked("3x3", "lines:4", "I3").mistakes[0] == "misapplied"


def test_a_bare_number_goes_on_about_the_last_step():
    text = "Suppose a tiling has no fault line.\n" + SENTENCES["sides"] + "\n" + SENTENCES["even"]
    found = mark(("4x4",), f"{text}\nSo it is at least 2.", claim="fault-line")
    assert found.lines[-1].verdict == "correct"


def bound(text):
    """As "≥2", or "=0|=2" for either."""
    return joined("or", [compare(x[0], IT, number(int(x[1:]))) for x in text.split("|")])


def after(*steps, count=""):
    """A 4x4 board with these steps taken, each a kind and a bound, and the last verdict."""
    asked = question("4x4")
    lines, ledger = FaultLines(asked.board.cells, asked.tiles), Count("4x4 domino", count).ledger
    for about, text in steps:
        try:
            verdict = lines.judge(Crossing(about, text and bound(text)), ledger).verdict
        except Flaw as flaw:
            verdict = flaw.finding.verdict
    return lines, verdict


SUPPOSE, SIDES = ("suppose", None), ("sides", "=4|=8|=12")


@pytest.mark.parametrize(
    ("step", "text", "taken"),
    [
        ("lines", "≥6", True),
        ("lines", "≥5", None),
        ("lines", "=0|=6", None),
        ("each tile", "=1|=1000000001", None),
        ("each line", "=0|≥2", None),
    ],
)
def test_a_bound_that_is_too_loose_is_no_step(step, text, taken):
    name = {"each tile": "once", "each line": "twice"}.get(step, step)
    assert after((step, text))[0].have(name) is taken


@pytest.mark.parametrize(
    ("steps", "verdict"),
    [
        ([SIDES, ("each line", "≠1")], "correct"),
        ([SUPPOSE, SIDES, ("each line", "≠3")], "unjustified"),
        ([SUPPOSE, SIDES, ("each line", "=2|≥4")], "correct"),
        ([SUPPOSE, ("each line", "≠1000000001")], "unjustified"),
        ([SUPPOSE, ("lines", "=6"), ("total", "≠1000000007")], "unjustified"),
    ],
)
def test_a_bound_with_a_gap(steps, verdict):
    assert after(*steps)[1] == verdict


def test_a_bound_may_say_all_that_is_known():
    said = Crossing("each line", joined("and", [bound("≥2"), congruent(IT, 0, 2)]))
    lines, ledger = after(SUPPOSE, SIDES)[0], Count("4x4 domino", "").ledger
    assert lines.judge(said, ledger).verdict == "correct"


@pytest.mark.parametrize(
    ("count", "text", "verdict"),
    [
        ("derived tiles = 8", "≤1", "correct"),
        ("wrong derived tiles = 8", "≤1", "unjustified"),
        ("derived tiles = 7", "≤1", "unjustified"),
        ("derived tiles = 9", "≤1", "unjustified"),
        ("derived tiles = 8", "≤1|=1000000001", "unjustified"),
    ],
)
def test_pigeonholes_need_the_true_number_of_tiles(count, text, verdict):
    steps = ("lines", "=6"), ("each tile", "=1"), ("some line", text)
    assert after(*steps, count=count)[1] == verdict


def test_no_line_is_crossed_a_negative_number_of_times():
    text = "lines:6 once tiles:8 sides even"
    lines = [line.text for line in marked("4x4", text).lines]
    lines.append("So some line is crossed by fewer than 0 tiles.")
    assert mark(("4x4",), "\n".join(lines), claim="fault-line").lines[-1].verdict == "unjustified"


def test_the_certificate_has_only_what_is_sound():
    certificate = after(SUPPOSE, ("each line", "≥2"))[0].certificate()
    assert certificate.rows == certificate.columns == ((1, 1), (2, 1), (3, 1))


def test_the_cells_before_each_line():
    assert cells_before({(2, 1), (2, 2), (4, 2), (5, 2)}) == [{2: 2, 3: 2, 4: 3}, {1: 1}]
    assert cells_before(frozenset()) == [{}, {}]


@pytest.mark.parametrize(
    ("board", "tiles", "works"),
    [
        ("6x6", "domino", True),  # 20 crossings and 18 tiles
        ("4x5", "domino", True),  # 12 and 10
        ("1x4", "domino", True),  # 4 and 2
        ("1x2", "domino", False),  # 1 and 1
        ("5x6", "domino", False),  # 15 and 15
        ("6x8", "domino", False),  # 24 and 24
        ("6x6", "I3", False),
    ],
)
def test_where_the_count_can_work(board, tiles, works):
    asked = question(board, "", tiles)
    assert FaultLines(asked.board.cells, asked.tiles).can_work() == works


@pytest.mark.parametrize(
    ("steps", "begun"),
    [("suppose-h", True), ("lines:6 once tiles:8 some≤:1", True), ("once", False)],
)
def test_the_count_refutes_only_tilings_with_no_fault_line(steps, begun):
    text = "\n".join(line.text for line in marked("4x4", steps).lines)
    found = mark(("4x4",), f"{text}\nSo there is no tiling.")
    assert ("speaks only of" in found.lines[-1].message) == begun
