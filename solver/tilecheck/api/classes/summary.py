"""The teacher's page: the work to review, the common mistakes, and every mark."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from tilecheck.api.classes import folder
from tilecheck.api.classes.results import Results
from tilecheck.api.feedback import wording
from tilecheck.api.feedback.markup import text
from tilecheck.api.feedback.styles import STYLES
from tilecheck.grading.marks import Status
from tilecheck.grading.platforms.records import Record

_MOST_EXAMPLES = 8
_STYLES = """
h2+*{margin-top:.7rem}section>p+table{margin-top:.7rem}a{color:#1d4f91}
th{font-size:.85rem}.n{text-align:right;white-space:nowrap}td:first-child{min-width:8rem}
"""


def summary_page(results: Results) -> str:
    title = text(results.paper.title or "Class summary")
    parts = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        '<meta http-equiv="Content-Security-Policy" content="default-src \'none\'; '
        "style-src 'unsafe-inline'\">",
        f"<title>{title}</title><style>{STYLES}{_STYLES}</style><main><h1>{title}</h1>",
        f'<p class="quiet">{results.source()}.</p><p>{results.tally()}.</p>',
        *_section("Work to review", _review(results)),
        *_section("Gradebook", [f"<p>{text(note)}</p>" for note in results.notes]),
        *_section("Common mistakes", _mistakes(results)),
        *_section("Questions", _questions(results)),
        *_section("Marks", _marks(results)),
        "</main></html>\n",
    ]
    return "\n".join(parts)


def _section(heading: str, parts: Iterable[str]) -> list[str]:
    inside = list(parts)
    return [f"<section><h2>{heading}</h2>", *inside, "</section>"] if inside else []


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The cells are HTML. A heading that starts with # is that of a column of numbers."""
    kinds = [' class="n"' * name.startswith("#") for name in header]
    names = [name.lstrip("#") for name in header]
    yield "<table>"
    for tag, row in (("th", names), *(("td", row) for row in rows)):
        cells = (f"<{tag}{kind}>{cell}</{tag}>" for kind, cell in zip(kinds, row, strict=True))
        yield f"<tr>{''.join(cells)}</tr>"
    yield "</table>"


def _link(record: Record, results: Results) -> str:
    page = record.page
    if record.waits and results.paper.feedback != "full":
        page = page.replace(folder.FEEDBACK, folder.REVIEW, 1)
    return f'<a href="{text(page)}">{text(record.student)}</a>' if page else text(record.student)


def _who(record: Record, results: Results) -> str:
    return _link(record, results) + f'<p class="quiet">{text(record.name)}</p>' * bool(record.name)


def _amount(points: float | None) -> str:
    return "" if points is None else wording.amount(points)


def _review(results: Results) -> Iterator[str]:
    if not results.waiting:
        yield "<p>Nothing is waiting for you.</p>"
        return
    yield f'<p>Type each mark under "corrected mark" in {folder.MARKS}, and grade again.</p>'
    rows = []
    for record in results.waiting:
        why = [f"<p>{text(note)}</p>" for note in record.notes]
        lines = [line for outcome in record.outcomes for line in outcome.not_understood]
        why += [f'<p class="said">{text(line)}</p>' for line in lines]
        why.append(f'<p class="quiet">{text(", ".join(record.files[:10]))}</p>')
        rows.append((_who(record, results), "".join(why), _amount(record.points)))
    yield from _table(("Student", "Why", "#Automatic mark"), rows)


def _mistakes(results: Results) -> Iterator[str]:
    rows = []
    for key, who in results.mistakes().items():
        asked = [
            question.id
            for at, question in enumerate(results.paper.questions)
            if any(key in record.outcomes[at].mistakes for record in who)
        ]
        examples = ", ".join(_link(record, results) for record in who[:_MOST_EXAMPLES])
        rows.append((text(wording.mistake(key)), f"{len(who):,}", text(", ".join(asked)), examples))
    if rows:
        yield from _table(("Mistake", "#Students", "#In question", "Examples"), rows)
    else:
        yield "<p>No named mistake was found.</p>"


def _questions(results: Results) -> Iterator[str]:
    rows = []
    for at, question in enumerate(results.paper.questions):
        outcomes = [record.outcomes[at] for record in results.submitted]
        counts = Counter(outcome.status for outcome in outcomes)
        points = [outcome.points for outcome in outcomes if outcome.status != "review"]
        mean = f"{sum(points) / len(points):.2f} of {_amount(question.points)}" if points else ""
        rows.append((text(question.id), *(f"{counts[s]:,}" for s in get_args(Status)), mean))
    statuses = (f"#{status.capitalize()}" for status in get_args(Status))
    return _table(("Question", *statuses, "#Mean, without review"), rows)


def _marks(results: Results) -> Iterator[str]:
    rows = [
        (
            _link(record, results),
            text(record.name),
            f'<span class="badge {record.status or "dependent"}">{record.status or "absent"}</span>'
            + " late" * record.late,
            *map(_amount, (record.points, record.correction.points, record.final)),
        )
        for record in results.records
    ]
    return _table(("Student", "Name", "Status", "#Automatic", "#Corrected", "#Final"), rows)
