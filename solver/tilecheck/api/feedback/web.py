"""Feedback as one page of HTML, with its styles and pictures inside it."""

from collections.abc import Iterator
from dataclasses import replace

from tilecheck.api.feedback import markup, wording
from tilecheck.api.feedback.images import sketch_images
from tilecheck.api.feedback.markup import text
from tilecheck.api.feedback.styles import STYLES
from tilecheck.api.feedback.views import Answer, Result, View, notes_last
from tilecheck.grading.marks import Line, Sketch

_SIGNS = {
    "accepted": "✓",
    "correct": "✓",
    "rejected": "✗",
    "false": "✗",
    "incomplete": "…",
    "unjustified": "!",
    "dependent": "↑",
    "review": "?",
    "not understood": "?",
}
# Nothing may run or be fetched, even if some text should ever get past `markup.text`.
_HEAD = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
"""
_FOOTER = "Marked with tilecheck. A cell is (row, column), with (1,1) at the top left."


def page(view: View, points: float | None, comment: str, name: str) -> str:
    title, who = text(view.title or "Feedback"), text(name or view.student)
    student = f'<p class="quiet">{who}</p>' * bool(who)
    lines = [
        f"{_HEAD}<title>{title}{f': {who}' * bool(who)}</title>",
        f"<style>{STYLES}</style>",
        f"<main><header><div><h1>{title}</h1>{student}</div>{_total(view, points)}</header>",
        *_notices(view, points, comment),
    ]
    for answer in view.answers:
        lines += _answer(answer, several=len(view.answers) > 1)
    return "\n".join([*lines, f'<footer class="quiet">{_FOOTER}</footer></main></html>\n'])


def _total(view: View, points: float | None) -> str:
    if view.total is None:
        return ""
    if points is None:
        return f'<p class="result total">{_result(view.total)}</p>'
    badge = '<span class="badge corrected">Marked by your teacher</span>'
    return (
        f'<p class="result total">{badge}{wording.out_of(replace(view.total, points=points))}</p>'
    )


def _result(result: Result) -> str:
    words = f"{_SIGNS[result.status]} {wording.STATUSES[result.status].capitalize()}"
    return f'<span class="badge {result.status}">{words}</span>{wording.out_of(result)}'


def _notices(view: View, points: float | None, comment: str) -> Iterator[str]:
    if comment.strip():
        yield f"<aside><h3>From your teacher</h3><p>{text(comment.strip())}</p></aside>"
    notes = []
    if view.total is not None and points is not None:
        notes.append("Your teacher's mark takes the place of the automatic one.")
    elif view.total is not None and view.total.status == "review":
        notes.append(wording.PROVISIONAL)
    if said := " ".join([*notes, wording.HELD_BACK[view.level]]).strip():
        yield f"<aside><p>{said}</p></aside>"


def _answer(answer: Answer, several: bool) -> Iterator[str]:
    mark, question = answer.mark, answer.question
    name = f"Question {text(question.id)}" if several else "The question"
    result = f'<p class="result">{_result(answer.result)}</p>' * several
    yield f"<section><header><h2>{name}</h2>{result}</header>"
    yield markup.question(question)
    if mark.lines:
        yield '<h3>Your answer, line by line</h3><table class="lines">'
        allowed = wording.MOST_PICTURES
        for line in notes_last(mark.lines):
            yield _line(line, allowed)
            allowed = max(0, allowed - len(line.sketches))
        yield "</table>"
    if mark.summary:
        yield f'<p class="summary {mark.status}">{text(wording.sentence(mark.summary))}</p>'
    yield _ending(answer) + "</section>"


def _line(line: Line, pictures: int) -> str:
    kind = line.verdict.replace(" ", "-")
    verdict = wording.VERDICTS[line.verdict].capitalize()
    row = (
        f'<tr class="{kind}"><th class="number" scope="row">{line.line}</th>'
        f'<td class="said">{text(line.text)}</td><td class="verdict">'
        f'<span aria-hidden="true">{_SIGNS[line.verdict]}</span>{verdict}</td></tr>'
    )
    more = [f'<p class="message">{text(line.message)}</p>'] * bool(line.message)
    more += [f'<p class="mistake"><b>Mistake:</b> {_mistake(key)}</p>' for key in line.mistakes]
    more += [_figure(sketch, n < pictures) for n, sketch in enumerate(line.sketches)]
    if not more:
        return row
    return f'{row}<tr class="{kind} more"><td></td><td colspan="2">{"".join(more)}</td></tr>'


def _mistake(key: str) -> str:
    return text(wording.sentence(wording.mistake(key)))


def _figure(sketch: Sketch, with_picture: bool) -> str:
    images, caption = sketch_images(sketch) if with_picture else ((), "")
    if not images:
        return f"<p>{text(wording.sentence(sketch.caption))}</p>"
    row = "".join(map(markup.picture, images))
    return f'<figure><div class="row">{row}</div><figcaption>{text(caption)}</figcaption></figure>'


def _ending(answer: Answer) -> str:
    mark, columns = answer.mark, []
    if mark.parts:
        rows = "".join(
            f'<tr><th scope="row">{text(part.name[:1].upper() + part.name[1:])}</th>'
            f"<td>{wording.share(part, answer.result.worth)}</td></tr>"
            for part in mark.parts
        )
        columns.append(
            f'<div><h3>Points for each part</h3><table class="rubric">{rows}</table></div>'
        )
    if mark.mistakes:
        items = "".join(f"<li>{_mistake(key)}</li>" for key in mark.mistakes)
        columns.append(f"<div><h3>To look at again</h3><ul>{items}</ul></div>")
    return f'<div class="ending">{"".join(columns)}</div>' * bool(columns)
