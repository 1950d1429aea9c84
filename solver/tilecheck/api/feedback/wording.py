"""The words that the terminal and the page share."""

import unicodedata

from tilecheck.api.feedback.views import Result
from tilecheck.errors import printable
from tilecheck.grading.marks import MISTAKES, Part, Status, Verdict
from tilecheck.grading.questions import Feedback

MOST_PICTURES = 12  # for one answer; after them, captions alone

STATUSES: dict[Status, str] = {
    "accepted": "accepted",
    "incomplete": "incomplete",
    "rejected": "rejected",
    "review": "for review",
}
VERDICTS: dict[Verdict, str] = {
    "correct": "correct",
    "false": "false",
    "unjustified": "not yet justified",
    "dependent": "rests on an error",
    "not understood": "not understood",
}
PROVISIONAL = "This mark is provisional until your teacher has read your work."
HELD_BACK: dict[Feedback, str] = {
    "full": "",
    "verdicts": "This assignment shows each line's verdict, without the reason.",
    "mark": "This assignment shows the mark alone.",
    "none": "Your work has been received. This assignment shows no marks or feedback.",
}


def amount(points: float) -> str:
    return f"{points:.10g}"


def out_of(result: Result) -> str:
    """
    >>> out_of(Result("rejected", 0.25, 0.25, 1.0))
    '0.25 of 1 point'
    """
    return f"{amount(result.points)} of {amount(result.worth)} point{'s' * (result.worth != 1)}"


def share(part: Part, worth: float) -> str:
    """A part of the rubric in points. Like a mark, it is not rounded up to all of them."""
    earned, most = round(part.earned * worth, 2), round(part.worth * worth, 2)
    if earned == most > 0 and part.earned < part.worth - 1e-9:
        earned -= 0.01
    return f"{amount(earned)} of {amount(most)}" if most else amount(earned)


def mistake(key: str) -> str:
    return MISTAKES.get(key, key)


def sentence(text: str) -> str:
    """A reason that may be worded to follow a colon, as a sentence of its own."""
    first, _, _ = text.partition(" ")
    text = text[0].upper() + text[1:] if first.isalpha() and first[1:] else text
    return text + "." * (text[-1:].isalnum() or text.endswith(")"))


def harmless(text: str) -> str:
    r"""Keep the lines and the spaces, and spell out whatever else would not show as itself.

    >>> print(harmless("a\xa0b\tc\x1b[2J"))
    a b c\x1b[2J
    """
    if text.isprintable():
        return text
    lines = text.replace("\r\n", "\n").expandtabs(4).split("\n")
    spaced = ("".join(" " if unicodedata.category(c) == "Zs" else c for c in n) for n in lines)
    return "\n".join(map(printable, spaced))
