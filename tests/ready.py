"""The ready assignments in proofs/library/, and ways to change them."""

from functools import cache
from pathlib import Path

from tilecheck.api.assignments import load_assignment
from tilecheck.grading.answers import mark_answer

FOLDER = Path(__file__).parents[1] / "proofs" / "library"
NAMES = sorted(path.stem for path in FOLDER.glob("*.toml"))


@cache
def question(name):
    return load_assignment(FOLDER / f"{name}.toml").paper("anyone").questions[0]


def proof(name, *changes):
    """Each change replaces a text. One with "..." in it replaces a stretch, up to its last part."""
    text = (FOLDER / f"{name}.txt").read_text("utf-8")
    for old, new in changes:
        first, dots, last = old.partition("...")
        start = text.index(first)
        end = (text.index(last, start + 1) if last else len(text)) if dots else start + len(old)
        text = text[:start] + new + text[end:]
    return text


def mark(name, *changes):
    return mark_answer(question(name), proof(name, *changes))
