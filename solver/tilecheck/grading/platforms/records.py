"""What is kept of each student once their page is written."""

from dataclasses import dataclass, field

from tilecheck.grading.marks import Status


@dataclass(frozen=True)
class Correction:
    """A teacher's mark, comment or both. `work` is the digest of what they were looking at."""

    points: float | None = None
    comment: str = ""
    work: str = ""

    def __bool__(self) -> bool:
        return self.points is not None or bool(self.comment)


@dataclass(frozen=True)
class Outcome:
    """Of one answer. `reason` is given only for review, with the lines `not_understood`."""

    status: Status
    points: float
    mistakes: tuple[str, ...] = ()
    reason: str = ""
    not_understood: tuple[str, ...] = ()


@dataclass
class Record:
    """One row of the marks. With no `status` there is no submission, only a teacher's entry.

    `work` is a digest of the submission. `own` holds the cells of columns that the teacher added.
    """

    student: str
    name: str = ""
    email: str = ""
    status: Status | None = None
    score: float = 0.0
    points: float | None = None
    outcomes: tuple[Outcome, ...] = ()
    correction: Correction = Correction()
    work: str = ""
    late: bool = False
    files: tuple[str, ...] = ()
    page: str = ""
    notes: list[str] = field(default_factory=list)
    own: dict[str, str] = field(default_factory=dict)

    @property
    def final(self) -> float | None:
        """None while the mark is provisional."""
        if self.correction.points is not None:
            return self.correction.points
        return None if self.status == "review" else self.points

    @property
    def changed(self) -> bool:
        """Whether the submission is not the one that the teacher corrected."""
        return bool(self.correction and self.work) and self.correction.work != self.work

    @property
    def waits(self) -> bool:
        """For the teacher to look at it."""
        return self.status is not None and (self.final is None or self.changed)
