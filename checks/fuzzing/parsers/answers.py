"""Students' answers: proofs about one board or about every size, and the short kinds."""

import json
import sys
from dataclasses import replace
from functools import cache

from checks.fuzzing.parser import NAME, ROOT, Parser, Sample, Wrong, texts
from checks.fuzzing.trials import in_general
from tilecheck import Assignment, load_assignment
from tilecheck.api.classes import SECONDS
from tilecheck.api.grades import Grade
from tilecheck.board.files import decode
from tilecheck.grading.answers import mark_answer
from tilecheck.grading.assignments.reading import read_settings
from tilecheck.grading.questions import Key, Paper, Question

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

_SHORT = {
    'board = "4x4"\nanswer = "count"': ("36", "There are 6 x 6 = 36 ways.\nAnswer: 1,036"),
    'board = "2x3"\nanswer = "tiling"': ("aab\nccb", "Here is one:\n1 1 2\n3 3 2"),
    'tiling = "aab/ccb"\nanswer = "ranking"': ("b, a, c", "A ranking is: a=1, b=0, c=2."),
    'board = "2x2"\nanswer = "domineering"': (
        "Vertical wins by (1,1)-(2,1).",
        "The winner is the first player, playing b1 and b2",
        "H loses.",
    ),
}


def _answers() -> list[Sample]:
    """A setting is an assignment with one question, or the id of a problem for all n."""
    found = [Sample(text, setting) for setting, each in _SHORT.items() for text in each] * 20
    for text in texts("benchmarks/proofs/*.toml", "benchmarks/proofs/for-all/*.toml"):
        for proof in tomllib.loads(text)["proof"]:
            if "problem" in proof:
                found += [Sample(proof["text"], proof["problem"])] * 3  # as there are fewer
            else:
                keys = ("board", "remove", "tiles", *["claim"] * (proof["claim"] == "fault-line"))
                setting = "\n".join(f"{key} = {json.dumps(proof[key])}" for key in keys)
                found.append(Sample(proof["text"], setting))
    return found


@cache
def _for_all() -> dict[str, Question]:
    paper = load_assignment(ROOT / "benchmarks/problems.toml").paper()
    return {question.id: question for question in paper.questions}


@cache
def _question(setting: str) -> Question:
    """With a made-up answer key, so that no solver's time is charged to the answer."""
    if "=" not in setting:
        return _for_all()[setting]
    [question] = Assignment(read_settings(setting, NAME, ""), NAME).paper().questions
    if question.answer == "domineering":  # the key for this small game takes no time
        return question
    return replace(question, key=lambda: Key(count=36))


def _mark(data: bytes, setting: str) -> str:
    question = _question(setting)
    mark = mark_answer(question, decode(data, NAME))
    if not 0 <= mark.score <= 1 or (mark.score == 1) != (mark.status == "accepted"):
        raise Wrong(f"an answer that is {mark.status} scores {mark.score}")
    faults = [line for line in mark.lines if line.verdict != "correct"]
    if mark.status != "accepted" and not mark.summary and not any(f.message for f in faults):
        raise Wrong("an answer loses marks, and no reason is given")
    grade = Grade(Paper((question,)), (mark,))
    for feedback in (grade.text(), grade.html(), grade.to_json()):
        feedback.encode()
    reason = next((line.message for line in faults if line.message), mark.summary)
    return f"{mark.status} {in_general(reason)[:30]}"


PROOFS = Parser(
    _answers,
    _mark,
    ("grading/language/*.py", "grading/for_all/tokens.py", "grading/for_all/grammar/*.py"),
    patience=SECONDS,
)
