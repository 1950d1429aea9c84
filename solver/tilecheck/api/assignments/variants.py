"""The forms that one question takes for different students."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from tilecheck.api.assignments import candidates, wording
from tilecheck.api.assignments.keys import LazyKey
from tilecheck.api.assignments.methods import Flaw, flaws_of
from tilecheck.api.assignments.traits import Traits
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock
from tilecheck.errors import OutOfTime, TooLarge, Unreadable
from tilecheck.grading.assignments.pools import Pool, pick
from tilecheck.grading.questions import Key

if TYPE_CHECKING:
    from tilecheck.board.grid import Board
    from tilecheck.grading.assignments.reading import Setting
    from tilecheck.grading.questions import Question

BOARD_SECONDS = 60.0  # to tell whether one board is of the teacher's kind


class Variants:
    """Candidates are numbered from 0, the teacher's own. Each is looked at once at most."""

    def __init__(self, setting: Setting) -> None:
        candidates.check_can_vary(setting)
        self.setting = setting
        self.varies = setting.vary != "none" or len(setting.listed) > 1
        self._made: dict[int, Question | None] = {}
        self._ladder: list[object] = []
        self._warnings: set[tuple[str, str]] = set()  # the teacher's; no board may have others
        self._failure: Unreadable | None = None

    @cached_property
    def _candidates(self) -> candidates.Candidates:
        make = candidates.moved_holes if self.setting.vary == "holes" else candidates.resized
        return make(self.setting)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_candidates"}

    @property
    def size(self) -> int:
        return len(self.setting.listed) if self.setting.vary == "none" else self._candidates[0]

    def pick(self, student: str) -> Question:
        self._usable(0)
        index = pick(self.setting.seed, self.size, student, self._usable)
        return self._found(index)

    def pool(self) -> Pool:
        usable = filter(self._usable, range(self.size))
        return Pool(self.setting.seed, self.size, {index: self._found(index) for index in usable})

    def _found(self, index: int) -> Question:
        if (question := self._made[index]) is None:
            raise LookupError("this candidate is of another kind")
        return question

    def _usable(self, index: int) -> bool:
        """A board that cannot be told is an error: to skip it would leave the pool to luck."""
        if index not in self._made:
            if self._failure is not None:
                raise self._failure
            clock = Clock(None if self.setting.vary == "none" else BOARD_SECONDS)
            try:
                in_time(clock, partial(self.variant, index, clock))
            except OutOfTime as error:
                cause = f"cannot tell which boards are of the same kind: {error}"
                mend = "use a smaller board, or list the boards under vary"
                self._failure = TooLarge(self.setting.places["vary"], cause, mend)
                raise self._failure from None
        return self._made[index] is not None

    def variant(self, index: int, clock: Clock) -> Question | None:
        """None if the candidate is of another kind. Number 0 must be asked for first."""
        if index not in self._made:
            if self.setting.vary == "none":
                self._made[index] = _finished(self.setting.listed[index], None)
            else:
                self._made[index] = self._judged(index, self._candidates[1](index), clock)
        return self._made[index]

    def _judged(self, index: int, board: Board, clock: Clock) -> Question | None:
        first = self.setting.listed[0]
        traits = Traits(board, first.entries, clock)
        if index and any(a != b for a, b in zip(self._ladder, traits.ladder(), strict=False)):
            return None
        question = replace(first, board=board)
        flaws = flaws_of(question, traits)
        if not index:
            for flaw in flaws:
                if flaw.level != "warning":
                    raise self._refusal(flaw)
                self._warnings.add((flaw.level, flaw.cause))
            self._ladder = list(traits.ladder())
        elif any((flaw.level, flaw.cause) not in self._warnings for flaw in flaws):
            return None
        return _finished(question, traits.tileable)

    def _refusal(self, flaw: Flaw) -> Unreadable:
        cause = f"no boards can be made for question {self.setting.listed[0].id}, as {flaw.cause}"
        return Unreadable(self.setting.places[flaw.key], cause, flaw.mend)


def _finished(question: Question, tileable: bool | None) -> Question:
    text = question.text or wording.text_of(question)
    return replace(
        question, text=text, key=Key if question.for_all else LazyKey(question, tileable)
    )
