"""The rules that call a proof for all n finished, and share out its marks.

`python -m checks mutation` found the faults that these tests would catch.
"""

from types import SimpleNamespace

import pytest

import ready
from tilecheck.board.reading.source import Line
from tilecheck.errors import InternalFault, Rejected
from tilecheck.grading.for_all import examples, marker
from tilecheck.grading.proofs.findings import CORRECT, Finding
from tilecheck.kernel.for_all.terms import FALSE, TRUE

END, UNREAD = "So the board can be tiled.", "The moon is made of cheese.\n"
ONLY_ONE = ("Split", "Case n = 1:\nSplit")
NO_VALUES = ("Also...", "")
FIRST_WAY, SECOND_WAY = ("Conversely...", ""), ("Suppose...suppose", "")
TWO_CASES = "Case n = 1:\n{}Case n >= 2:\n"

# For each proof in the library: changes to it; the status, and the share of each part that is
# earned; the initial of each line's verdict; and the start of the last message, or of the summary.
MARKS = {
    "two-rows": [
        (
            [],
            "accepted 1 1 1 1",
            "ccccc",
            "The checker confirms that the claim holds for every board.",
        ),
        ([ONLY_ONE], "incomplete 1 0.083 0 0", "cccccu", "No case is about n = 2 "),
        ([ONLY_ONE, (END, UNREAD + END)], "review 1 0.083 0 0", "cccccnd", "This follows only"),
        (
            [ONLY_ONE, ("Split", "The board has 5 cells.\nSplit")],
            "rejected 1 0.083 0 0",
            "cfccccu",
            "No case is about n = 2 ",
        ),
        (
            [("Split", "Use induction on n.\nCase n = 1:\nSplit")],
            "incomplete 1 0.083 0 0",
            "ccccccu",
            "No base case and no step reaches n = 2 ",
        ),
        (
            [ONLY_ONE, (END, "Case n >= 2:\n")],
            "incomplete 1 0.083 1 0",
            "cccccc",
            "The proof stops",
        ),
        ([("abb", "abc")], "rejected 0 0 0 0", "cdffd", "This follows only"),
        ([("Each...", "")], "incomplete 1 0 0 0", "c", "The proof stops"),
        ([("Split...So the", "")], "incomplete 0 0 0 0", "u", "At n = 1 "),
        ([("2x3 blocks...", "2x2 blocks.")], "rejected 0 0 0 0", "f", "At n = 1 "),
        ([("Split...", TWO_CASES.format(""))], "incomplete 0 0 0 0", "cc", "The proof stops"),
        (
            [("Split...", TWO_CASES.format("Split the board into 2x3 blocks.\n"))],
            "incomplete 1 0 0 0",
            "ccc",
            "The proof stops",
        ),
    ],
    "rectangles": [
        ([], "accepted 1 1 1 1", "ccccccccc", "The checker confirms"),
        (
            [FIRST_WAY],
            "incomplete 1 0.67 0 0",
            "ccccu",
            "The other direction is missing. Nothing shows that it cannot",
        ),
        (
            [SECOND_WAY],
            "incomplete 1 0.33 0 0",
            "cccu",
            "The other direction is missing. Nothing shows that it can be",
        ),
        (
            [("Then m is...Tile each", "Case n is even:\n")],
            "incomplete 1 0.75 0 0",
            "cccccccu",
            "No case is about m = 2, n = 1 ",
        ),
        (
            [("Suppose", "Use induction on n.\nSuppose"), ("mn is odd", "m = 1 and n = 1")],
            "incomplete 1 0.75 0 0",
            "cccccccccu",
            "No case is about m = 1, n = 3 ",
        ),
        ([("each row", "each column")], "rejected 1 0.33 1 0", "cccfdcccd", "This follows only"),
    ],
    "fibonacci": [
        ([], "accepted 1 1 1 1", "ccccccccc", "The checker confirms that the recurrence holds"),
        ([NO_VALUES], "incomplete 1 1 0 1", "cccccccu", "Give a(0) and a(1) too."),
        ([NO_VALUES, ("Take", UNREAD + "Take")], "review 1 1 0 1", "ncccccccc", '"The moon'),
        ([("So a(n)...", "")], "incomplete 1 0 0 0", "ccccccc", "The proof stops"),
        ([("Take...Also", "")], "incomplete 0 0 0 0", "c", "The proof stops"),
        ([("by a(n-2)", "by a(n-1)")], "rejected 1 0 1 0", "ccccccfdc", "This follows only"),
        ([("Take...So a", "")], "incomplete 0 0 0 0", "uc", "This does not follow"),
    ],
}
ROWS = [(name, *row) for name, rows in MARKS.items() for row in rows]


@pytest.mark.parametrize(("name", "changes", "standing", "verdicts", "words"), ROWS)
def test_the_mark(name, changes, standing, verdicts, words):
    question = ready.question(name)
    marked, theorems = marker.marked(question, question.for_all, ready.proof(name, *changes))
    shares = [f"{part.earned / part.worth:.2g}" for part in marked.parts]
    assert " ".join([marked.status, *shares]) == standing
    assert "".join(line.verdict[0] for line in marked.lines) == verdicts
    messages = [line.message for line in marked.lines if line.verdict != "correct"]
    assert [marked.summary, *messages][-1].startswith(words)
    proved = marked.status == "accepted" and name != "fibonacci"
    assert [it.goal.tileable for it in theorems] == list(
        question.for_all.directions if proved else ()
    )


def mark(text, name="two-rows"):
    question = ready.question(name)
    return marker.mark_for_all(question, question.for_all, text)


def test_a_gap_is_named_and_drawn():
    last = mark(ready.proof("two-rows", ONLY_ONE)).lines[-1]
    assert (last.line, last.mistakes, len(last.sketches)) == (6, ("missed-case",), 1)


def test_lines_are_numbered_from_one():
    question = ready.question("two-rows")
    assert marker.marked(question, question.for_all, END)[0].lines[0].line == 1


def test_an_empty_answer():
    assert (mark(" \n").status, mark(" \n").summary) == ("incomplete", "There is no answer.")


@pytest.mark.parametrize(
    ("name", "theorem"), [("two-rows", "FamilyTheorem"), ("fibonacci", "StripReader.theorem")]
)
def test_nothing_is_accepted_that_the_kernel_refuses(name, theorem, monkeypatch):
    def refuse(*_):
        raise Rejected(None, "is refused")

    monkeypatch.setattr(f"{marker.__name__}.{theorem}", refuse)
    if name == "fibonacci":
        assert ready.mark(name).summary.endswith("but the claim is refused.")
    else:
        with pytest.raises(InternalFault, match="is refused"):
            ready.mark(name)


def test_a_step_that_is_not_decided_goes_to_review(monkeypatch):
    def give_up(*_):
        raise marker.Undecided

    monkeypatch.setattr(marker, "FamilyTheorem", give_up)
    assert "could not decide" in ready.mark("two-rows").summary


@pytest.mark.parametrize(("limit", "size"), [("LINES", 5), ("WORDS", 22), ("CLAUSES", 4)])
def test_an_answer_may_reach_each_limit(limit, size, monkeypatch):
    text = ready.proof("two-rows").rstrip()
    monkeypatch.setattr(marker, f"MAX_{limit}", size)
    assert mark(text).status == "accepted"
    monkeypatch.setattr(marker, f"MAX_{limit}", size - 1)
    assert f"limit of {size - 1} {limit.lower()}" in mark(text).summary


def test_the_limits_are_those_of_the_manual():
    limits = f"{marker.MAX_LINES:,} lines, {marker.MAX_WORDS:,} words, {marker.MAX_CLAUSES} clauses"
    assert limits in (ready.FOLDER.parents[1] / "docs" / "limits.md").read_text("utf-8")


def test_a_line_that_is_not_read_gets_a_hint_for_its_kind_of_claim(monkeypatch):
    monkeypatch.setattr(marker, "suggestion", lambda _, forms: forms[0])
    assert mark(UNREAD).lines[0].message == marker.EXAMPLES[0]
    assert mark(UNREAD, "fibonacci").lines[0].message == marker.FOR_STRIPS[0]
    assert "limit" in mark("the tile and " * 100).lines[0].message


# The rest sets the reader's findings directly, to try one condition at a time.


def desk_for(name, *changes, ends=(FALSE,)):
    """`ends` are the sizes of each line of reasoning that is left."""
    question = ready.question(name)
    lines = [Line(*pair) for pair in enumerate(ready.proof(name, *changes).splitlines(), 1)]
    desk = marker.read(marker.Work(question, question.for_all), marker.read_clauses(lines, False))
    idle = {"symmetric": None, "faulty": False, "layout": SimpleNamespace(is_begun=False)}
    threads = [SimpleNamespace(facts=facts, **idle) for facts in ends]
    desk.scopes = SimpleNamespace(top=SimpleNamespace(ends=lambda: threads))
    return desk


@pytest.mark.parametrize(
    ("ends", "sizes", "shares"), [(1, 1, (1, 1, 0, 0)), (2, 12, (1, 1, 1, 0)), (2, 0, (1, 0, 1, 0))]
)
def test_every_size_may_be_done_with_no_conclusion(ends, sizes, shares, monkeypatch):
    monkeypatch.setattr(marker, "_SIZES", sizes)
    desk = desk_for("rectangles", ends=[FALSE] * ends)
    desk.concluded, desk.work.has_begun = None, False
    standing, theorems = marker._of_boards(desk)
    assert (standing.proved, theorems, standing.credit.shares) == (False, [], shares)


def test_a_start_earns_something_and_one_direction_is_not_called_two(monkeypatch):
    monkeypatch.setattr(examples.Example, "sketch", lambda *_: None)
    desk = desk_for("two-rows")
    desk.work.results.clear()
    desk.work.has_begun = True
    standing, _ = marker._of_boards(desk)
    assert standing.credit.shares == (1, 0, 0, 0)
    assert (standing.findings[-1].mistakes, standing.findings[-1].sketches) == (
        ("missed-case",),
        (),
    )


@pytest.mark.parametrize(
    ("opened", "at", "verdict", "named"),
    [
        (TRUE, 0, "correct", True),
        (TRUE, 0, "false", False),
        (TRUE, -1, "false", False),
        (FALSE, 0, "unjustified", True),
        (FALSE, 0, "not understood", False),
        (FALSE, -1, "not understood", False),
    ],
)
def test_a_gap_is_named_unless_a_faulty_line_may_have_been_about_it(opened, at, verdict, named):
    desk = desk_for("two-rows", ONLY_ONE, ends=[opened])
    desk.findings[at] = Finding(verdict)
    standing, _ = marker._of_boards(desk)
    assert ("missed-case" in standing.findings[-1].mistakes) == named


@pytest.mark.parametrize(
    ("changes", "asked", "shares"),
    [
        ({}, True, (1, 1, 0, 1)),
        ({"derived": False}, False, (1, 1, 0, 0)),
        ({"concluded": None}, False, (1, 1, 0, 1)),
        ({"findings": [CORRECT, Finding("false")], "faulty": True}, False, (1, 0, 0, 1)),
    ],
)
def test_first_values_are_asked_for_only_when_all_else_is_right(changes, asked, shares):
    state = {"derived": True, "concluded": 0, "findings": [CORRECT] * 2, "faulty": False}
    state |= {"missing_values": [0], "name": "a", "sound_case": False, "splits": ["one"]}
    reader = SimpleNamespace(read=lambda: None, theorem=lambda: None, **state | changes)
    standing = marker._of_a_recurrence(reader)
    assert (standing.findings[0].message == "Give a(0) too.") == asked
    assert standing.credit.shares == shares
