"""What a proof earns, and what it is told."""

import re

import pytest

import sample_proofs as proofs
from sample_proofs import BARS, CHESS, MUTILATED, NO, SAMPLES, SMALL, STAIRS, TEES, claim_of, mark
from tilecheck.errors import InternalFault, Rejected
from tilecheck.grading import answers
from tilecheck.grading.proofs import building, conclusions
from tilecheck.grading.questions import Rubric


def verdicts(marked):
    return [line.verdict for line in marked.lines]


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_get_full_marks(name):
    problem, text, methods, _ = SAMPLES[name]
    marked = mark(problem, text, **claim_of(name))
    assert (marked.status, marked.score) == ("accepted", 1)
    assert verdicts(marked) == ["correct"] * len(text.splitlines())
    assert marked.methods == tuple(methods.split())


def each_line(change):
    return lambda text: "\n".join(change(n, x) for n, x in enumerate(text.splitlines(), 1))


def as_a_paragraph(text):
    return re.sub(r"(?<=[.:])\n\s*(?=[A-Z])", " ", text)


def wrapped(text):
    return re.sub(r"(\w+ \w+ \w+) (?=[a-z])", "\\1\n", as_a_paragraph(text))


DRESSES = {
    "capitals": str.upper,
    "lower case": str.lower,
    "no full stops": each_line(lambda n, x: x.rstrip(".")),
    "numbered": each_line(lambda n, x: f"{n}. {x.strip()}"),
    "bullets": each_line(lambda n, x: f"- {x.strip()}"),
    "quoted": each_line(lambda n, x: f"> {x}"),
    "indented": each_line(lambda n, x: f"\t  {x}  "),
    "spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "framed": lambda text: f"**Proof:**\n{text}QED",
    "fenced": lambda text: f"# Solution\n```text\n{text}```\n∎",
    "dollars": lambda text: re.sub(r"\(\d+,\d+\)|\b\d+\b", r"$\g<0>$", text),
    "word processor": lambda text: text.replace(")-(", ")–(").replace(" ", "\xa0"),
    "paragraph": as_a_paragraph,
    "wrapped": wrapped,
    "broken at numbers": lambda text: re.sub(r" (?=\d+\. )", "\n", as_a_paragraph(text)),
}


@pytest.mark.parametrize("dress", DRESSES)
def test_layout_does_not_matter(dress):
    for name, (problem, text, _, _) in SAMPLES.items():
        marked = mark(problem, DRESSES[dress](text), **claim_of(name))
        assert marked.status == "accepted", (name, marked.lines)


def test_the_order_of_independent_facts_does_not_matter():
    colour, tile, count, end = proofs.TEXTBOOK.splitlines()
    for order in ([colour, count, tile], [tile, count, colour], [count, colour, tile]):
        assert mark(MUTILATED, "\n".join([*order, end])).status == "accepted"
    assert mark(MUTILATED, "\n".join([end, colour, tile, count])).status == "incomplete"
    assert mark(MUTILATED, "\n".join([end, colour, tile, count, "QED"])).status == "accepted"


ALSO_VALID = [
    (
        MUTILATED,
        f"{CHESS}The full board has 32 cells of each colour. Both removed cells are black. "
        f"Each domino covers one cell of each colour. {NO}",
    ),
    (
        ("23x23", "", "2x2,3x3"),
        "Give the odd rows weight 1 and the even rows weight -1. The weights under each tile add "
        f"up to a multiple of 3. The weights add up to 23, which is not a multiple of 3. {NO}",
    ),
    (
        ("6x6", "", "I4"),
        "Write these numbers in the cells:\n1 0\n0 0\nRepeat this pattern. The weights under each "
        f"bar add up to an even number. The weights add up to 9. {NO}",
    ),
    (
        ("4x4", "", "S4"),
        "By symmetry, assume (1,1) is covered by (1,1)-(1,2)-(2,2)-(2,3). "
        f"Then (1,3) cannot be covered. {NO}",
    ),
    (
        SMALL,  # a count within a case, and its mirror image
        f"{CHESS}Each domino covers one cell of each colour.\n"
        "Case (1,2)-(1,3): the remaining board "
        "has 5 black cells and 7 white cells. Contradiction.\nCase (1,2)-(2,2): this forces "
        f"(2,1)-(3,1). By symmetry, this case is impossible too.\n{NO}",
    ),
    (("3x4",), f"{proofs.DRAWN}Rank the tiles in the order e, d, a, f, b, c."),
    (("5x6",), "Tile each row with horizontal dominoes. So the board can be tiled."),
    (
        MUTILATED,
        "Suppose there is a tiling. Then the board can be tiled with 31 dominoes.\n"
        + proofs.TEXTBOOK,
    ),
    (
        MUTILATED,
        f"{CHESS}Each domino covers one black cell. If there is a tiling, it has 31 dominoes and "
        "covers 31 black cells. But there are 30 black cells. Contradiction.",
    ),
    (("2x2",), "| a | a |\n|---|---|\n| b | b |"),
]


@pytest.mark.parametrize(("problem", "text"), ALSO_VALID)
def test_other_valid_proofs(problem, text):
    marked = mark(problem, text)
    assert marked.status == "accepted", marked.lines


def test_lines_of_two_parities_are_counted_apart():
    text = (
        "Suppose a tiling has no fault line. There are 3 horizontal lines and 4 vertical lines. "
        "Each vertical line has an even number of cells on each side. So each vertical line is "
        "crossed by at least 2 dominoes. Each domino crosses at most 1 line. So there are at "
        "least 11 dominoes. But there are 10 dominoes. So every tiling has a fault line."
    )
    assert mark(("4x5",), text, claim="fault-line").status == "accepted"
    assert mark(("4x5",), text.replace("Each vertical", "Each"), claim="fault-line").score < 1


MISTAKES = [
    (SMALL, proofs.FIRST_CASE + proofs.ENDING, "missed-case", "(1,2)-(2,2)"),
    (TEES, f"{CHESS}Every tile covers 3 black cells.", "missed-case", "covers 1 black cell"),
    (SMALL, f"Cell (1,2) can only be covered by (1,2)-(1,3). {NO}", "not-forced", "(1,2)-(2,2)"),
    (SMALL, f"I tried many ways and failed. {NO}", "not-forced", "not tried"),
    (STAIRS, f"Cell (1,1) can only be covered by (1,1)-(1,2). {NO}", "stops-early", "(1,1)-(1,2)"),
    (
        ("8x8", "c7,f3"),
        f"{CHESS}There are 31 cells of each colour. So the board can be tiled.",
        "balance-as-proof",
        "Counts that agree",
    ),
    (
        STAIRS,
        f"{CHESS}There are 7 cells of each colour. Each domino covers one of each. {NO}",
        "inconclusive-colouring",
        "decide nothing",
    ),
    (
        ("3x7", "", "L3"),
        f"Split the board into columns 1 to 3 and columns 4 to 7. {NO}",
        "crossed-cut",
        "may cross",
    ),
    (
        SMALL,
        f"{proofs.FIRST_CASE}Case (1,2)-(2,2):\nBy symmetry.\n{proofs.ENDING}",
        "misapplied",
        "No symmetry",
    ),
    (
        ("2x2", "", "##:fixed"),  # the board has this symmetry, and so do the tiles: it is no help
        f"Cell (1,1) can only be covered by (1,1)-(1,2). By symmetry. {NO}",
        "misapplied",
        "No symmetry",
    ),
    (
        (".#./###/.#.", "", "X5"),
        f"Cells (1,2) and (2,1) have only 1 neighbour. {NO}",
        "misapplied",
        "share a neighbour",
    ),
    (
        ("4x4",),
        "Split the board into rows 1 to 2 and rows 2 to 4.",
        "overlapping-cases",
        "(2,1) is in two",
    ),
    (("3x4",), proofs.DRAWN.replace("eeff", "eeef"), "bad-drawing", '"e" at (3,1)'),
    (MUTILATED, proofs.CHESSBOARD.replace("30", "31"), "miscount", "30 black cells"),
]


@pytest.mark.parametrize(("problem", "text", "mistake", "words"), MISTAKES)
def test_mistakes_are_named(problem, text, mistake, words):
    marked = mark(problem, text)
    assert marked.status in ("rejected", "incomplete")
    named = [line for line in marked.lines if mistake in line.mistakes]
    assert words in " ".join(line.message for line in named)
    assert mistake in marked.mistakes
    has_picture = any(line.sketches for line in named)
    assert has_picture or words in ("not tried", "share a neighbour")


def test_and_so_on_is_no_proof():
    marked = mark(
        ("8x8", "", "S4"), f"By symmetry, assume (1,1)-(1,2)-(2,2)-(2,3). And so on. {NO}"
    )
    assert "and-so-on" in marked.mistakes
    assert marked.score < 0.5


def test_a_symmetry_must_keep_the_tiles():
    text = "By symmetry, assume (1,1) is covered by (1,1)-(1,2)."
    assert verdicts(mark(("2x2",), text)) == ["correct"]
    assert verdicts(mark(("2x2", "", "##:1:fixed,#/#:1:fixed"), text)) == ["false"]


def test_a_branch_does_not_close_the_proof():
    marked = mark(SMALL, f"{proofs.FIRST_CASE}Contradiction.\n{NO}")
    assert verdicts(marked)[-2:] == ["correct", "unjustified"]
    assert 0 < marked.score < 0.5


def test_nothing_follows_from_a_contradiction_but_the_conclusion():
    wrong = proofs.CHESSBOARD.replace("as many black cells as white cells", "17 white cells")
    assert verdicts(mark(MUTILATED, wrong))[4] == "unjustified"


@pytest.mark.parametrize(
    "text", [NO, "QED", "Suppose there is a tiling. Contradiction.", f"{NO} " * 9]
)
def test_a_conclusion_alone_scores_nothing(text):
    marked = mark(MUTILATED, text)
    assert (marked.status, marked.score) == ("incomplete", 0)


def test_credit_is_for_what_is_established():
    lines = proofs.DIAGONALS.splitlines()
    scores = [mark(BARS, "\n".join(lines[:n])).score for n in (1, 2, 3, 4)]
    assert scores == [0.25, 0.5, 0.75, 1]
    assert mark(BARS, "\n".join(lines[:2] + lines[1:2] * 20)).score == 0.5
    empty = "Each tile covers at most 9 cells of colour 0. The board has at least 1 cell."
    assert mark(BARS, f"{lines[0]} {empty}").score == 0.25
    assert mark(BARS, "\n".join(lines[:2]), rubric=Rubric(setup=5)).score == 0.75


def test_a_colouring_that_cannot_work_earns_nothing():
    text = f"{CHESS}Every tile covers 2 cells of each colour. There are 50 black cells. {NO}"
    assert mark(BARS, text).score == 0
    many = "".join(f"Colour each cell by (row + column) mod {m}.\n" for m in (4, 3, 2))
    assert mark(BARS, many).score == 0


def test_follow_through_is_only_for_an_argument_that_survives():
    slip = mark(MUTILATED, proofs.CHESSBOARD.replace("30", "31"))
    assert (slip.status, slip.score, verdicts(slip)[-1]) == ("rejected", 0.75, "dependent")
    assert mark(STAIRS, proofs.TEXTBOOK.replace("30", "6").replace("32", "8")).score == 0


def test_a_false_line_beside_a_complete_proof_costs_something():
    marked = mark(MUTILATED, "The board has 63 cells.\n" + proofs.TEXTBOOK)
    assert (marked.status, marked.score) == ("rejected", pytest.approx(0.9))


@pytest.mark.parametrize("aside", ["The moon is made of cheese.", "__import__('os').system('x')"])
def test_an_unread_sentence_goes_to_review(aside):
    for problem, text in ((MUTILATED, proofs.TEXTBOOK), (("3x4",), proofs.DRAWN)):
        marked = mark(problem, f"{aside}\n{text}")
        assert marked.status == "review"
        assert 0.9 < marked.score < 1
        assert verdicts(marked) == ["not understood"] + ["correct"] * len(text.splitlines())
        assert "nearest form" in marked.lines[0].message


def test_an_aside_passes_only_beside_a_finished_proof_and_with_its_numbers():
    aside = "The figure below displays an explicit arrangement of {} dominoes.\n"
    assert mark(("3x4",), aside.format(6) + proofs.DRAWN).status == "accepted"
    assert mark(("3x4",), aside.format(7) + proofs.DRAWN).status == "review"
    assert mark(("3x4",), aside.format(6)).status == "review"


def test_a_part_is_not_tiled_for_the_student():
    text = "Split the board into 4x4 blocks. Each block can be tiled. So the board can be tiled."
    assert mark(("8x8", "", "T4"), text).status == "incomplete"
    assert mark(("8x8",), text).status == "incomplete"


def test_methods_can_be_required_or_ruled_out():
    ruled_out = mark(STAIRS, proofs.HALL, allow=frozenset(["forced"]))
    assert (ruled_out.status, ruled_out.score) == ("rejected", 0.5)
    assert mark(STAIRS, proofs.FORCED, allow=frozenset(["forced"])).score == 1
    required = frozenset(["colouring"])
    assert mark(STAIRS, CHESS + proofs.FORCED, require=required).score == 0.5
    assert mark(MUTILATED, proofs.TEXTBOOK, require=required).score == 1


def test_a_proof_of_another_claim_is_not_accepted():
    assert mark(MUTILATED, proofs.TEXTBOOK, claim="tileable").status == "review"
    assert mark(("3x4",), proofs.DRAWN, claim="fault-line").score == 0
    wrong = mark(("8x8",), proofs.TEXTBOOK)
    assert (wrong.status, wrong.score) == ("rejected", 0)


@pytest.mark.parametrize("name", ["textbook", "cases", "drawn", "parts", "fault line"])
def test_nothing_is_accepted_that_the_kernel_refuses(name, monkeypatch):
    def refuse(*arguments):
        raise Rejected(None, "is refused")

    for module, theorem in [(building, "Theorem"), (conclusions, "Theorem")]:
        monkeypatch.setattr(module, theorem, refuse)
    monkeypatch.setattr(conclusions, "FaultLineTheorem", refuse)
    problem, text, _, _ = SAMPLES[name]
    if name in ("textbook", "cases"):
        with pytest.raises(InternalFault):
            mark(problem, text)
    else:
        assert mark(problem, text, **claim_of(name)).status != "accepted"


@pytest.mark.parametrize(
    "text",
    [
        "x" * (answers.MAX_CHARACTERS + 1),
        "\n" * answers.MAX_LINES + "QED",
        "So " + "(" * 900 + "1" + ")" * 900 + " = 1.",
        "So 9^9^9^9 is odd.",
        "So " + " + ".join("1" * 1500) + " = 3.",
        "Colour each cell by 1000 * row + column. Every tile covers 1 cell of each colour.",
        "".join(f"The board has {n} cells.\n" for n in range(200)),
    ],
    ids=["long", "lines", "brackets", "power", "words", "colours", "totals"],
)
def test_past_a_limit_goes_to_review(text):
    assert mark(("30x30",), text).status == "review"
