"""Sentence forms to finish the one that is being typed. They give no answer away."""

import re
from collections.abc import Sequence

from tilecheck.api.workbench.requests import Answer
from tilecheck.grading import games
from tilecheck.grading.for_all import suggestions as for_all
from tilecheck.grading.language import suggestions
from tilecheck.grading.language.layout import STOP
from tilecheck.grading.questions import Question

_MOST = 3
_SHORT_ANSWERS = {
    "count": ["Answer: 12"],
    "domineering": list(games.FORMS),
    "ranking": ["Rank the tiles in the order c, a, b."],
    "tiling": ["Here is a tiling:"],
}


def suggested(question: Question, line: str) -> Answer:
    """All the `forms`, and those `near` the line's unfinished sentence, which follows `keep`."""
    forms = _SHORT_ANSWERS.get(question.answer, suggestions.EXAMPLES)
    if question.for_all is not None:
        forms = for_all.FOR_STRIPS if question.for_all.is_recurrence else for_all.EXAMPLES
    start = max((stop.end() for stop in STOP.finditer(line)), default=0)
    return {"forms": forms, "near": _near(line[start:], forms), "keep": line[:start]}


def _near(typed: str, forms: Sequence[str]) -> list[str]:
    """
    >>> _near("every til", ["Each tile is red.", "End of cases.", "Every tile is red."])
    ['Every tile is red.', 'Each tile is red.']
    """
    begun = _words(typed[:400])

    def likeness(form: str) -> int:
        words = _words(form)
        shared = sum(any(word.startswith(each) for word in words) for each in set(begun))
        return shared + (bool(begun) and " ".join(words).startswith(" ".join(begun)))

    alike = [form for form in forms if likeness(form) and form != typed.strip()]
    return sorted(alike, key=likeness, reverse=True)[:_MOST]


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())
