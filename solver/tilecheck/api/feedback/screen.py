"""Feedback for a terminal."""

import textwrap
from collections.abc import Iterator

from tilecheck.api.feedback import wording
from tilecheck.api.feedback.sketches import drawn
from tilecheck.api.feedback.views import Answer, Result, View, notes_last
from tilecheck.api.page import Page
from tilecheck.errors import printable
from tilecheck.grading.marks import Line, Sketch
from tilecheck.pictures import blocks, terminal

_TALLEST = 16  # rows of a board
_WIDEST_VERDICT = max(map(len, wording.VERDICTS.values()))
_GREEN, _RED, _AMBER, _MAGENTA = "32", "1;31", "1;33", "1;35"
_INKS = {
    "accepted": _GREEN,
    "correct": _GREEN,
    "rejected": _RED,
    "false": _RED,
    "incomplete": _AMBER,
    "unjustified": _AMBER,
    "dependent": _AMBER,
    "review": _MAGENTA,
    "not understood": _MAGENTA,
}


def screen(view: View, page: Page) -> str:
    """The mark comes last, where a terminal leaves it in sight."""
    heading = _entry(page, "Title", view.title) + _entry(page, "Student", view.student)
    parts = [heading]
    several = len(view.answers) > 1
    for answer in view.answers:
        name = f"Question {printable(answer.question.id)}: {_result(answer.result, page)}"
        parts += [[name] * several, answer_lines(answer, page)]
    ending = []
    if view.total is not None:
        ending.append(f"{'Total:' if several else 'Mark:':9}{_result(view.total, page)}")
        ending += _entry(page, "Note", wording.PROVISIONAL * (view.total.status == "review"))
    parts.append(ending + _entry(page, "Note", wording.HELD_BACK[view.level]))
    return "\n\n".join("\n".join(part) for part in parts if part)


def answer_lines(
    answer: Answer, page: Page, most_pictures: int = wording.MOST_PICTURES
) -> list[str]:
    """Each line with its verdict, and then where the answer stands."""
    mark, lines = answer.mark, []
    digits = len(str(max((line.line for line in mark.lines), default=0)))
    for line in notes_last(mark.lines):
        lines += _line(line, digits, page)
        for sketch in line.sketches:
            most_pictures -= 1
            lines += [""] * bool(lines[-1])
            lines += _sketch(sketch, digits + 2, page, most_pictures >= 0)
    ending = _entry(page, "Result", wording.sentence(mark.summary))
    named = {key for line in mark.lines for key in line.mistakes}
    for key in (key for key in mark.mistakes if key not in named):
        ending += _entry(page, "Mistake", wording.sentence(wording.mistake(key)))
    shares = [f"{p.name} {wording.share(p, answer.result.worth)}" for p in mark.parts]
    ending += _entry(page, "Rubric", "; ".join(shares))
    if lines and not lines[-1]:
        lines.pop()
    return lines + [""] * bool(lines and ending) + ending


def _entry(page: Page, label: str, text: str) -> list[str]:
    return page.entry(label, wording.harmless(text)) if text else []


def _inked(text: str, name: str, page: Page) -> str:
    return f"\x1b[{_INKS[name]}m{text}\x1b[0m" if page.style.colour else text


def _result(result: Result, page: Page) -> str:
    return (
        f"{_inked(wording.STATUSES[result.status], result.status, page)}, {wording.out_of(result)}"
    )


def _wrapped(text: str, indent: int, page: Page, prefix: str = "") -> list[str]:
    """Every piece is indented, so that a student's text cannot pass for a verdict or a mark."""
    room = max(page.width - indent - len(prefix), 20)
    pieces = []
    for line in wording.harmless(text).split("\n"):
        pieces += [line] if len(line) <= room else textwrap.wrap(line, room, break_on_hyphens=False)
    return [(" " * indent + prefix + piece).rstrip() for piece in pieces or [""]]


def _line(line: Line, digits: int, page: Page) -> list[str]:
    indent = digits + _WIDEST_VERDICT + 4
    verdict = wording.VERDICTS[line.verdict]
    first, *rest = _wrapped(line.text, indent, page)
    gap = " " * (_WIDEST_VERDICT + 2 - len(verdict))
    head = f"{line.line:{digits}}  {_inked(verdict, line.verdict, page)}{gap}{first[indent:]}"
    notes = [line.message] * bool(line.message)
    notes += [f"Mistake: {wording.sentence(wording.mistake(key))}" for key in line.mistakes]
    said = (piece for note in notes for piece in _wrapped(note, digits + 2, page, "> "))
    return [head.rstrip(), *rest, *said]


def _sketch(sketch: Sketch, indent: int, page: Page, with_picture: bool) -> Iterator[str]:
    key = ""
    if with_picture:
        picture, key = _picture(sketch, page.width - indent, page.style)
        yield from ((" " * indent + row).rstrip() for row in picture)
    yield from _wrapped(f"{wording.sentence(sketch.caption)} {key}".strip(), indent, page)
    yield ""


def _picture(sketch: Sketch, width: int, style: terminal.Style) -> tuple[list[str], str]:
    """As many columns as fit, which depends on how much is written on a cell."""
    columns = max(4, (width - 5) // 3)
    while True:
        found = drawn(sketch, _TALLEST, columns)
        wide = [terminal.size_of(scene, scene.has_walls)[1] for scene in found.scenes]
        if max(wide, default=0) <= width or columns <= 4:
            break
        columns = max(4, min(columns - 1, columns * width // max(wide)))
    pictures = (terminal.draw(scene, style, scene.has_walls) for scene in found.scenes)
    return blocks.flowed(pictures, width), found.key
