"""The result of grading a class."""

import os
from collections import Counter
from dataclasses import dataclass
from typing import Any, get_args

from tilecheck.api.classes import folder
from tilecheck.api.feedback import wording
from tilecheck.api.page import Page
from tilecheck.errors import plural, printable
from tilecheck.grading.marks import Status
from tilecheck.grading.platforms.layouts import Platform
from tilecheck.grading.platforms.records import Record
from tilecheck.grading.questions import Paper

_MOST_SHOWN = 10  # on the screen
_INDENT = 2  # so that the longest label fits
_IDENTIFIERS: dict[Platform, str] = {
    "Canvas": "from Canvas, by user ID",
    "Moodle": "from Moodle, by participant number",
    "Gradescope": "from Gradescope, by SID or else email",
    "plain": "by the names of files and folders",
}


@dataclass(frozen=True)
class Results:
    """`paper` is any one student's. `notes` are about the gradebook."""

    paper: Paper
    platform: Platform
    output: str
    worth: float
    records: list[Record]
    has_gradebook: bool
    notes: list[str]

    @property
    def submitted(self) -> list[Record]:
        return [record for record in self.records if record.status is not None]

    @property
    def waiting(self) -> list[Record]:
        return [record for record in self.records if record.waits]

    def source(self) -> str:
        late = sum(record.late for record in self.records)
        count = plural(len(self.submitted), "submission")
        return f"{count}, {_IDENTIFIERS[self.platform]}" + f"; {late:,} late" * bool(late)

    def tally(self) -> str:
        """A submission that the teacher has given a mark counts as corrected, and only so."""
        counts = Counter(
            each.status if each.correction.points is None else "corrected" for each in self.records
        )
        kinds = [kind for kind in (*get_args(Status), "corrected") if counts[kind]]
        words = {"review": "to review", "corrected": "corrected by you"}
        tally = ", ".join(f"{counts[kind]:,} {words.get(kind, kind)}" for kind in kinds)
        if finals := [record.final for record in self.records if record.final is not None]:
            mean = wording.amount(round(sum(finals) / len(finals), 2))
            tally += f"; the mean final mark is {mean} of {wording.amount(self.worth)}"
        return tally

    def mistakes(self) -> dict[str, list[Record]]:
        """Who made each named mistake, with the commonest first."""
        made: dict[str, list[Record]] = {}
        for record in self.records:
            for key in sorted({key for outcome in record.outcomes for key in outcome.mistakes}):
                made.setdefault(key, []).append(record)
        return dict(sorted(made.items(), key=lambda pair: (-len(pair[1]), pair[0])))


class GradedClass:
    """What `grade_class` returns. Printing it gives the command line's summary."""

    def __init__(self, results: Results) -> None:
        self._results = results

    def text(self, *, width: int = 80) -> str:
        """The summary for a terminal that is `width` characters wide."""
        results, page = self._results, Page.of(False, True, width)
        waiting = [f"{each.student}: {' '.join(each.notes)}" for each in results.waiting]
        if len(waiting) > _MOST_SHOWN:
            waiting[_MOST_SHOWN:] = [f"and {len(waiting) - _MOST_SHOWN:,} more"]
        mistakes = [
            f"{wording.mistake(key)} ({plural(len(who), 'student')})"
            for key, who in results.mistakes().items()
        ]
        files = [folder.MARKS, *[folder.GRADEBOOK] * results.has_gradebook, folder.SUMMARY]
        place = os.path.join(results.output, "")
        entries = {
            "Class": [results.source()],
            "Marks": [results.tally()],
            "Mistakes": mistakes[:3],
            "Review": waiting,
            "Gradebook": results.notes,
            "Written": [f"{', '.join(files)} and {folder.FEEDBACK}/, in {place}"],
            "Next": [f'fill in "corrected mark" in {folder.MARKS}, and run this command again']
            * bool(waiting),
        }
        lines = []
        for label, texts in entries.items():
            for at, text in enumerate(texts):
                first, *rest = page.entry("", printable(text), _INDENT)
                heading = "" if at else f"{label}:"
                lines += [heading + first[len(heading) :], *rest]
        return "\n".join(lines)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints, ready for `json.dumps`. `final` is None until it is reviewed."""
        results = self._results
        return {
            "platform": results.platform.lower(),
            "output": results.output,
            "worth": results.worth,
            "submissions": [_as_dict(record) for record in results.submitted],
            "mistakes": {key: len(who) for key, who in results.mistakes().items()},
            "notes": results.notes,
        }

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        count, waiting = len(self._results.submitted), len(self._results.waiting)
        return f"<GradedClass: {plural(count, 'submission')}, {waiting:,} to review>"


def _as_dict(record: Record) -> dict[str, Any]:
    return {
        "student": record.student,
        "name": record.name,
        "status": record.status,
        "score": record.score,
        "points": record.points,
        "corrected": record.correction.points,
        "comment": record.correction.comment,
        "final": record.final,
        "changed": record.changed,
        "late": record.late,
        "notes": record.notes,
        "files": list(record.files),
        "page": record.page,
    }
