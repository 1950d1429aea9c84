"""The rules that call a proof about one board finished, and turn that into a mark.

`python -m checks mutation` found the faults that these tests would catch.
"""

from types import SimpleNamespace

import pytest

import sample_proofs as proofs
from tilecheck.board.reading.source import Line
from tilecheck.errors import InternalFault
from tilecheck.grading.proofs import conclusions, marker
from tilecheck.grading.proofs.choices import Choices
from tilecheck.grading.proofs.credit import Credit
from tilecheck.grading.proofs.desk import Desk
from tilecheck.grading.proofs.findings import CORRECT, Finding
from tilecheck.grading.proofs.standing import Standing, mark_of, note
from tilecheck.grading.questions import Rubric


def but_last(text):
    return text.rstrip().rpartition("\n")[0]


BOARDS = {
    "ells": ("4x6", "", "L3"),
    "few-bars": ("6x6", "", "I4"),
    "few-ells": ("3x5", "", "L3"),
    "mutilated": ("8x8", "a8,h1"),
    "nine": ("3x3",),
    "plain": ("3x4",),
    "six": ("6x6",),
    "small": ("4x4", "a4,d1"),
    "tiny": ("3x3", "", "L3"),
}
LINES = but_last(proofs.FAULT_LINE)
PASSAGES = {
    "chess": proofs.CHESS,
    "no": proofs.NO,
    "yes": "So the board can be tiled.",
    "faulty": "So every tiling has a fault line.",
    "no-such": "So there is no such tiling.",
    "qed": "QED",
    "clash": "Contradiction.",
    "all-fail": "Neither case works.",
    "will-no": "We show that there is no tiling.",
    "will-faulty": "We show that every tiling has a fault line.",
    "false": "The board has 999 cells.",
    "partners": "Each cell needs a partner.",
    "count": but_last(proofs.TEXTBOOK),
    "half-a-count": "Each domino covers one black cell and one white cell.",
    "slip": but_last(proofs.CHESSBOARD).replace("30", "31"),
    "drawing": "aabc\nddbc\neeff",
    "bad-drawing": "aabc\nddbc\neeef",
    "one-tile": "Place a domino on (1,1)-(1,2).",
    "blocks": but_last(proofs.PARTS),
    "halves": "Split the board into 2x2 blocks.",
    "first-case": proofs.FIRST_CASE,
    "open-case": "Case (1,2)-(1,3):",
    "second-case": proofs.CASES.removeprefix(proofs.FIRST_CASE).removesuffix(proofs.ENDING),
    "lines": LINES,
    "lines-unsupposed": LINES.partition("\n")[2],
    "lines-unfinished": but_last(but_last(LINES)),
    "lines-leap": LINES.replace("Each tile crosses at most 1 line.\n", ""),
    "area": "The board has 9 cells. Each tile covers 2 cells. But 9 is odd.",
    "marks": (
        "Mark the cells whose row and column are both odd. Each tile covers at most 1 marked "
        "cell. There are 6 marked cells. There are 5 tiles."
    ),
    "black-marks": (
        "Mark the cells whose row plus column is even. Each tile covers 1 marked cell. There are "
        "30 marked cells. There are 31 tiles."
    ),
    "idle-marks": "Mark the cells in row 1. There are 7 marked cells.",
    "idle-colours": (
        "Colour the board like a chessboard, with (1,1) black.\nThere are 8 black cells."
    ),
    "such-cells": (
        "Each tile covers at most 1 cell whose row and column are both odd. There are 6 cells "
        "whose row and column are both odd. There are 5 tiles."
    ),
    "weights": (
        "Write these numbers in the cells:\n1 0\n0 0\nRepeat this pattern. The weights under each "
        "bar add up to an even number. The weights add up to 9."
    ),
    "other-way-up": (
        "Colour the board like a chessboard.\nThe board has 32 black cells.\nThe board has 30 "
        "white cells.\nEach tile covers 1 cell of each colour."
    ),
    "one-way-up": "Colour the board like a chessboard.\nThe board has 32 black cells.",
    "count-in-a-case": (
        "Colour the board like a chessboard, with (1,1) black.\nEach domino covers one cell of "
        "each colour.\nCase (1,2)-(1,3): the remaining board has 5 black cells and 7 white cells."
    ),
    "other-case": "Case (1,2)-(2,2):",
    "astray-case": (
        "Cell (1,2) can only be covered by (1,2)-(1,3).\nCase (2,1)-(2,2):\nCell (1,4) can only "
        "be covered by (1,4)-(2,4).\nCell (2,3) can only be covered by (2,3)-(3,3).\nCell (3,4) "
        "cannot be covered."
    ),
    "small-totals": (
        "Colour the board like a chessboard, with (1,1) black.\nEach domino covers one cell of "
        "each colour. The whole board has 6 black cells and 8 white cells."
    ),
    "pigeons": (
        "There are 10 inner lines. There are 18 tiles. Each tile crosses at most 1 line. So some "
        "line is crossed by at most 1 tile. Each line has an even number of cells on each side. "
        "So each line is crossed by an even number of tiles."
    ),
    "squares": ("Each tile covers at most 1 corner. The board has 4 corners. There are 3 tiles."),
    "weights-and-colours": (
        "Colour the board like a chessboard, with (1,1) black.\nWrite these numbers in the "
        "cells:\n1 0\n0 0\nRepeat this pattern. The weights under each bar add up to an even "
        "number. The weights add up to 9. There are 18 black cells."
    ),
    "idle-weights": "Give the odd rows weight 1 and the even rows weight -1.",
    "covered": "The figure displays an explicit arrangement of 8 tiles.",
    "follows": "The claim follows.",
    "deeper": (
        "Case (1,2)-(1,3):\nCell (1,4) can only be covered by (1,4)-(2,4).\nCase (2,1)-(2,2):"
    ),
    "dead-end": ("Cell (2,3) can only be covered by (2,3)-(3,3).\nCell (3,4) cannot be covered."),
    "rest-counted": "The remaining board has 4 black cells and 6 white cells.",
    "blacks": (
        "Colour the board like a chessboard, with (1,1) black.\nEach domino covers 1 black cell. "
        "There are 30 black cells. There are 31 tiles."
    ),
    "odd-marks": (
        "Mark the cells whose row plus column is even. Each tile covers 1 marked cell and 1 "
        "unmarked cell. There are 5 marked cells and 4 unmarked cells."
    ),
    "odd-colours": (
        "Colour the board like a chessboard, with (1,1) black.\nEach domino covers one black cell "
        "and one white cell. There are 5 black cells and 4 white cells."
    ),
    "a-mark": "Mark (2,2).",
    "stripes": "Colour the odd rows black and the even rows white.",
    "black-in-rows": (
        "Colour the cells whose row and column are both odd black and the others white. Each tile "
        "covers at most 1 black cell in the odd rows. There are 6 black cells in the odd rows. "
        "There are 5 tiles."
    ),
}

# The board, any claim that the question sets, and the passages of the proof. Below them are the
# mark, the initial of each line's verdict, the mistakes and methods, and words of the summary.
MARKS = """\
ells: blocks covered
    accepted 1, ccccc, parts, board can be
ells: blocks covered false
    review 0.75, ccccnf, miscount, Some of it was not
ells: blocks partners
    review 0.75, ccccn, -, Some of it was not
ells: blocks qed
    accepted 1, ccccc, parts, board can be
ells: blocks yes faulty
    incomplete 0.9, cccccu, stops-early parts, other lines
ells: covered
    review 0, n, -, Some of it was not
ells fault-line: no blocks will-no partners
    review 0, ccccccn, -, Some of it was not
ells untileable: blocks
    incomplete 0.75, cccc, stops-early, that the board cannot
ells untileable: blocks covered
    review 0.75, ccccn, -, Some of it was not
few-bars: chess weights all-fail
    accepted 1, cccccc, colouring weights, board cannot
few-bars: weights qed
    accepted 1, ccccc, weights, board cannot
few-bars: weights-and-colours no
    accepted 1, cccccc, colouring weights, board cannot
few-ells: black-in-rows no
    accepted 1, cc, colouring, board cannot
few-ells: idle-colours marks all-fail
    accepted 1, cccc, marking, board cannot
few-ells: marks idle-colours all-fail
    accepted 1, cccc, marking, board cannot
few-ells: no marks no-such yes
    rejected 0, cccu, balance-as-proof marking, both verdicts
few-ells: such-cells no-such clash
    rejected 0, fuu, miscount stops-early, a mistake
few-ells: such-cells yes
    rejected 0, fu, miscount balance-as-proof, not the right one
mutilated: chess yes
    rejected 0, cu, balance-as-proof, not the right one
mutilated: count black-marks all-fail
    accepted 1, ccccc, colouring, board cannot
mutilated: count partners clash
    review 0.95, cccnc, colouring, but some of it was not
mutilated: faulty
    rejected 0, u, bare-conclusion, not the right one
mutilated: idle-marks blacks no
    accepted 1, cccc, colouring, board cannot
mutilated: idle-weights count no
    accepted 1, ccccc, colouring, board cannot
mutilated: no chess
    incomplete 0.25, cc, stops-early, or that it cannot
mutilated: one-way-up
    incomplete 0.5, cc, stops-early, or that it cannot
mutilated: other-way-up all-fail
    accepted 1, ccccc, colouring, board cannot
mutilated: will-faulty follows count qed
    rejected 0, cccccd, -, not the right one
mutilated: will-no yes slip
    rejected 0.5, cccfccc, miscount, a mistake
mutilated: yes
    rejected 0, u, bare-conclusion, not the right one
mutilated fault-line: count qed
    incomplete 0, cccd, -, a gap
mutilated fault-line: yes will-faulty
    rejected 0, uc, bare-conclusion, not the right one
mutilated tileable: slip qed all-fail
    rejected 0, cfccccd, miscount, not the right one
nine: area all-fail
    accepted 1, cc, area, board cannot
nine: a-mark odd-colours no
    accepted 1, cccc, colouring, board cannot
nine: idle-weights odd-colours no
    accepted 1, cccc, colouring, board cannot
nine: stripes odd-marks no
    accepted 1, ccc, marking, board cannot
plain: bad-drawing qed
    rejected 0.17, fffd, bad-drawing, a mistake
plain: drawing clash qed
    incomplete 0.8, cccuu, bare-conclusion drawing, other lines
plain: drawing no
    rejected 0, cccu, bare-conclusion drawing, both verdicts
plain: false yes drawing
    rejected 0.9, fcccc, miscount drawing, other lines
plain: no qed
    rejected 0, uc, bare-conclusion, not the right one
plain: no-such one-tile yes drawing qed
    rejected 0, ffccccc, not-forced drawing, both verdicts
plain: one-tile yes
    incomplete 0.04, cu, stops-early, a gap
plain: qed
    rejected 0, u, bare-conclusion, not the right one
plain: will-no
    incomplete 0, c, stops-early, or that it cannot
plain: yes drawing faulty
    incomplete 0.9, ccccu, stops-early drawing, other lines
plain tileable: faulty drawing clash
    incomplete 0.8, ucccu, bare-conclusion drawing, other lines
six: halves yes
    incomplete 0, cu, stops-early, a gap
six: lines faulty
    review 0, cccccccc, crossings, not what was asked
six: lines no
    rejected 0, cccccccu, misapplied, not the right one
six: lines no-such
    review 0, cccccccc, crossings, not what was asked
six: lines qed
    review 0, cccccccc, crossings, not what was asked
six: lines-leap all-fail
    rejected 0, ccccucd, -, not the right one
six: lines-unsupposed no
    rejected 0, ccccucd, -, not the right one
six: will-faulty chess qed
    rejected 0, ccu, stops-early, not the right one
six: will-no lines-unfinished faulty
    rejected 0, fcccccu, stops-early, not the right one
six fault-line: lines all-fail
    accepted 1, cccccccc, crossings, every tiling
six fault-line: pigeons faulty
    accepted 1, cc, crossings, every tiling
small: astray-case clash
    rejected 0.31, fddddd, not-forced, a mistake
small: chess half-a-count deeper clash rest-counted clash
    incomplete 0.5, cccccucc, stops-early, a gap
small: count-in-a-case all-fail
    incomplete 0.5, cccu, missed-case, a gap
small: deeper dead-end all-fail clash
    incomplete 0.31, cccccud, missed-case, a gap
small: first-case no all-fail
    incomplete 0.38, cccccccccuu, missed-case, a gap
small: first-case no other-case
    incomplete 0.38, ccccccccccc, -, a gap
small: first-case no second-case
    incomplete 0.75, ccccccccccccccc, -, a gap
small: open-case all-fail second-case all-fail
    incomplete 0.38, cucccccd, stops-early, a gap
small: open-case clash clash
    incomplete 0, cud, stops-early, a gap
tiny: squares no
    accepted 1, cc, marking, board cannot
""".splitlines()


def mark(answer):
    problem, _, names = answer.partition(": ")
    board, _, claim = problem.partition(" ")
    text = "\n".join(PASSAGES[name].rstrip() for name in names.split())
    return proofs.mark(BOARDS[board], text, claim=claim or None)


@pytest.mark.parametrize(
    ("answer", "expected"), list(zip(MARKS[::2], MARKS[1::2], strict=True)), ids=MARKS[::2]
)
def test_the_mark(answer, expected):
    *wanted, words = expected.strip().split(", ")
    marked = mark(answer)
    assert wanted == [
        f"{marked.status} {round(marked.score, 2):g}",
        "".join(line.verdict[0] for line in marked.lines),
        " ".join(marked.mistakes + marked.methods) or "-",
    ]
    assert words in marked.summary


def test_no_tiling_is_finished_without_a_theorem():
    desk = Desk(proofs.question("2x2"), [], Choices())
    with pytest.raises(InternalFault, match="without the kernel"):
        conclusions.Conclusions(desk).built()


@pytest.mark.parametrize(
    ("answer", "found", "status", "methods"),
    [
        ("mutilated: count no", [], "review", ""),
        ("mutilated: count no", [True], "accepted", "colouring"),
        ("mutilated: count no", [False, True], "accepted", "colouring"),
        # Neither the colours nor the marks will do alone.
        ("few-ells: idle-colours marks no", [True], "accepted", "colouring marking"),
        # The cases have done it already.
        ("small: first-case second-case small-totals no", [], "accepted", "cases forced"),
    ],
)
def test_a_count_needs_weights_for_the_kernel(answer, found, status, methods, monkeypatch):
    """`found` says which searches for weights succeed. All later ones fail."""
    search, succeeds = conclusions.weights_from, iter(found)
    monkeypatch.setattr(
        conclusions, "weights_from", lambda *given: search(*given) if next(succeeds, 0) else None
    )
    marked = mark(answer)
    assert (marked.status, " ".join(marked.methods)) == (status, methods)


def test_an_aside_that_cannot_pass_gets_a_hint_for_its_own_sentence(monkeypatch):
    plan, asked = marker.plan_of, []

    def with_a_second_passage(passages):
        first, *rest = plan(passages)
        return [first._replace(passages=(0, 1)), *rest]

    monkeypatch.setattr(marker, "plan_of", with_a_second_passage)
    monkeypatch.setattr(marker, "suggestion", lambda text, *_: asked.append(text) or "A hint.")
    assert mark("ells: covered chess").lines[0].message == "A hint."
    assert asked == [PASSAGES["covered"].rstrip(".")]


def test_a_sentence_that_is_too_long_to_read_is_told_so(monkeypatch):
    monkeypatch.setattr("tilecheck.grading.language.sentences.MAX_WORDS", 5)
    marked = proofs.mark(BOARDS["plain"], "The moon is made of a green cheese.")
    assert "limit" in marked.lines[0].message


VERDICTS = {"c": "correct", "d": "dependent", "u": "unjustified", "f": "false"}


@pytest.mark.parametrize(
    ("readings", "local", "best", "tried"),
    [
        ("cf cc cc", False, 1, 2),
        ("cc cc", False, 0, 1),
        ("fc uu", False, 1, 2),
        ("fu dd", False, 1, 2),
        ("uu cu", False, 1, 2),
        ("cu ff!", False, 1, 2),
        ("cf " * 24 + "cc", False, 0, 24),
        ("fc cc", True, 1, 2),
        ("cf cc", True, 0, 1),
    ],
)
def test_the_best_reading_is_taken(readings, local, best, tried, monkeypatch):
    """A reading is its verdicts, and ! if it is proved. The choice is made in the first clause."""
    readings, made = readings.split(), []

    def read(question, clauses, choose, *_):
        reading = readings[choose(len(readings), local)]
        findings = [Finding(VERDICTS[initial]) for initial in reading.rstrip("!")]
        made.append(SimpleNamespace(findings=findings, proved="!" in reading))
        return made[-1]

    monkeypatch.setattr(marker, "read", read)
    assert marker._best_reading(proofs.question("2x2"), []) is made[best]
    assert len(made) == tried


def test_a_message_is_given_once():
    found = {}
    note(found, [3, 4], Finding("false", "No."))
    assert found == {3: [Finding("false", "No.")], 4: [Finding("false")]}


def standing_mark(proved, faults=0, ruling=None, **question):
    findings = [CORRECT, *[Finding("unjustified")] * faults]
    credit = Credit((1, 1, 0, 1), tuple("abcd"))
    standing = Standing(credit, "it is so", proved, True, ["area"], findings, ruling)
    return mark_of(proofs.question("2x2", **question), standing, [Line(1, "")], {1: findings})


def test_only_a_finished_proof_has_full_marks_and_methods():
    done, short = standing_mark(True), standing_mark(False, require=frozenset(["cases"]))
    assert (done.status, done.score, done.methods) == ("accepted", 1, ("area",))
    assert (short.status, short.score, short.methods) == ("incomplete", 0.75, ())


def test_faulty_lines_cost_something_beside_a_wrong_method_too():
    rubric, cases = Rubric(false_line=0.125), frozenset(["cases"])
    scores = [standing_mark(True, n, rubric=rubric, require=cases).score for n in (0, 1, 2, 5)]
    assert scores == [0.5, 0.375, 0.25, 0]


def test_no_part_is_earned_just_when_the_score_is_nothing():
    ruled = standing_mark(False, ruling=("rejected", "No."))
    assert [part.earned for part in ruled.parts] == [0, 0, 0, 0]
    assert [part.earned for part in standing_mark(False).parts] == [0.25, 0.25, 0, 0.25]
