"""Mark the answer to one question."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tilecheck.board.reading.source import Line as SourceLine
from tilecheck.board.reading.source import split_lines
from tilecheck.grading.games import mark_game
from tilecheck.grading.language.layout import read_passages
from tilecheck.grading.language.markup import plain
from tilecheck.grading.language.sentences import RANKING
from tilecheck.grading.language.statements import Grid
from tilecheck.grading.marks import Line, Mark, for_review
from tilecheck.grading.proofs.drawings import check_ranks
from tilecheck.grading.proofs.findings import Beyond, Flaw
from tilecheck.grading.proofs.marker import mark_proof
from tilecheck.grading.questions import Question

MAX_CHARACTERS = 400_000  # in one answer
MAX_LINES = 10_000

_SIZE = re.compile(r"(?<!\d)\d+\s*(?:x|×|by)\s*\d+(?!\s*=)|\(\s*\d+\s*,\s*\d+\s*\)")
_NUMBER = re.compile(r"-?\d{1,3}(?:([,.' ])\d{3})(?:\1\d{3})*(?!\d)|-?\d+(?:\.\d+)?")
_FINAL = re.compile(r"(?i)(?:answer(?: is)?:?|=)\s*(?=\S)")
_ROUND_A_COUNT = """
    so hence thus therefore there is are has have the this that it board of number count total in
    all exactly different distinct possible way ways tiling tilings domino dominoes tile tiles tiled
    can be by with to we i get got find found answer final my a region strip which gives giving
"""


def mark_answer(question: Question, text: str, first_line: int = 1) -> Mark:
    """`text` starts at line `first_line` of the student's file. Past a limit, it goes to review."""
    if len(text) > MAX_CHARACTERS:
        return for_review(f"The answer is longer than the limit of {MAX_CHARACTERS:,} characters.")
    if question.for_all is not None:
        from tilecheck.grading.for_all.marker import mark_for_all

        return mark_for_all(question, question.for_all, text, first_line)
    lines = [SourceLine(*pair) for pair in enumerate(split_lines(text), first_line)]
    if len(lines) > MAX_LINES:
        return for_review(f"The answer is longer than the limit of {MAX_LINES:,} lines.")
    written = [line for line in lines if line.text.strip()]
    if not written:
        return Mark("incomplete", 0.0, "There is no answer.")
    if question.answer == "count":
        return _count(question, written)
    if question.answer == "domineering":
        return mark_game(question, written)
    if question.answer == "ranking":
        return _ranking(question, written)
    try:
        passages = read_passages(lines)
        if question.answer == "tiling":
            question = replace(question, claim="tileable")
            drawn = [passage for passage in passages if isinstance(passage.reading, Grid)]
            if (
                len(drawn) == 1
                and (mark := mark_proof(question, lines, drawn)).status == "accepted"
            ):
                return mark  # the words round a good drawing do not matter
        return mark_proof(question, lines, passages)
    except Beyond as limit:
        return for_review(str(limit))


def _count(question: Question, lines: Sequence[SourceLine]) -> Mark:
    """The answer is the only number, or else the only one at the end of the working."""
    texts = [line.text if line.text.strip(" .").isdigit() else plain(line.text) for line in lines]
    texts = [_SIZE.sub("", text.replace("{,}", ",")) for text in texts]
    at = max((n for n, text in enumerate(texts) if _NUMBER.search(text)), default=len(texts) - 1)
    last = re.split(r"(?<=[.;])\s+(?=[A-Z])", texts[at])
    sentence = next((each for each in reversed(last) if _NUMBER.search(each)), "")
    sentence = _FINAL.split(sentence)[-1]
    numbers = [found[0].replace(found[1] or "_", "") for found in _NUMBER.finditer(sentence)]
    others = any(text.strip(" .").isdigit() for text in texts[:at])
    number, text = lines[at]
    words = re.findall(r"\w+|[^\s.,:;()]", _NUMBER.sub(" ", sentence).lower())
    if len(numbers) != 1 or others or not set(words) <= set(_ROUND_A_COUNT.split()):
        message = "End with the count alone, in digits, as in: Answer: 12"
        return Mark(
            "review",
            0.0,
            "No one number was found.",
            (Line(number, text, "not understood", message),),
        )
    count = question.key().count
    if count is None:
        return for_review("The count could not be worked out in the time allowed.")
    if len(numbers[0]) < 4000 and numbers[0].isdigit() and int(numbers[0]) == count:
        return Mark("accepted", 1.0, "The count is right.", (Line(number, text, "correct"),))
    empty = question.board.area == 0 and count == 1
    message = (
        "The empty board has one tiling, with no tiles." if empty else "That is not the count."
    )
    mistakes = ("empty-board",) if empty else ("miscount",)
    line = Line(number, text, "false", message, mistakes)
    return Mark("rejected", 0.0, "The count is wrong.", (line,), mistakes=mistakes)


def _ranking(question: Question, lines: Sequence[SourceLine]) -> Mark:
    if question.tiling is None:
        return for_review("The question has no tiling to rank.")
    text = "\n".join(line.text for line in lines if not line.text.lstrip().startswith("```"))
    if found := RANKING.fullmatch(text.strip()):
        text = found[1].strip("\n").removesuffix(".")
    number, first = lines[0]
    try:
        check_ranks(text, question.tiling)
    except Flaw as flaw:
        fault = flaw.finding
        line = Line(number, first, fault.verdict, fault.message, (), fault.sketches)
        if fault.verdict == "not understood":
            return Mark("review", 0.0, "The ranking was not understood.", (line,))
        return Mark("rejected", 0.0, "This is not a ranking of the tiling.", (line,))
    marked = tuple(Line(number, text, "correct") for number, text in lines)
    return Mark("accepted", 1.0, "The checker confirms the ranking.", marked)
