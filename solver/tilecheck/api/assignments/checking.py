"""Try each question on every board that a student could get."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tilecheck.api.assignments import counterexamples, keys
from tilecheck.api.assignments.audits import Audit, Checked, Finding
from tilecheck.api.assignments.counterexamples import Counterexample
from tilecheck.api.assignments.methods import Flaw, flaws_of
from tilecheck.api.assignments.traits import Traits, Undecided
from tilecheck.api.assignments.variants import Variants
from tilecheck.api.counters import count_in_time
from tilecheck.board.grid import Board
from tilecheck.board.moves import NAMES, OTHER
from tilecheck.board.reading.letters import Drawing
from tilecheck.engines.alarm import in_time
from tilecheck.engines.clock import Clock
from tilecheck.errors import InternalFault, OutOfTime, TooLarge, listed, plural, quote
from tilecheck.grading.questions import Question

if TYPE_CHECKING:
    from tilecheck.grading.for_all.claims import ForAll

FEW_BOARDS = 5  # with fewer, a question that is to vary gets a warning

_SMALLER = "use a smaller or narrower board"

Found = TypeVar("Found")


def check(
    questions: Sequence[Variants],
    notes: Sequence[str],
    timeout: float | None,
    status: Callable[[str], None] | None,
) -> Audit:
    """Each question gets an equal share of the time, and those that run out share what is left."""
    whole = Clock(timeout, status=status)
    done: dict[int, Checked] = {}
    waiting = list(range(len(questions)))
    while waiting:
        late = []
        for turn, number in enumerate(waiting):
            whole.announce(f"Checking question {questions[number].setting.listed[0].id}")
            share = max(whole.seconds_left(), 0) / (len(waiting) - turn)
            checker = _Checker(questions[number], Clock(None if share == math.inf else share))
            late += [number] * (not checker.run())
            earlier = done.get(number, checker.found)
            if number not in late or len(checker.found.findings) >= len(earlier.findings):
                done[number] = checker.found
        waiting = late if len(late) < len(waiting) else []
    return Audit(list(done.values()), notes)


class _Checker:
    def __init__(self, variants: Variants, clock: Clock) -> None:
        self.variants, self.setting, self.clock = variants, variants.setting, clock
        self.found = Checked(self.setting.listed[0], variants.varies)
        self._seen: dict[Flaw, Finding] = {}
        self._first_verdict = ""

    def run(self) -> bool:
        """False if the time ran out."""
        try:
            in_time(self.clock, self._check_all)
        except (Undecided, TooLarge) as error:
            self._add(Flaw("unknown", "board", getattr(error, "cause", str(error)), _SMALLER))
        except OutOfTime:
            cause = "the time ran out"
            cause += f" after {plural(self.found.boards, 'board')}" * self.variants.varies
            self._add(Flaw("unknown", "board", cause, f"give a longer --timeout, or {_SMALLER}"))
            return False
        return True

    def _add(
        self, flaw: Flaw, board: Board | None = None, shown: Counterexample | None = None
    ) -> Finding:
        if flaw in self._seen:
            self._seen[flaw].boards += 1
        else:
            self._seen[flaw] = Finding(flaw, self.setting.places[flaw.key], board, shown)
            self.found.findings.append(self._seen[flaw])
        return self._seen[flaw]

    def _check_all(self) -> None:
        for question in self.setting.listed:
            self.clock.check()
            if question.for_all is not None:
                self._check_for_all(question, question.for_all)
            elif question.tiling is not None:
                self._check_ranking(question, question.tiling)
            elif question.answer == "count":
                self._check_count(question)
            elif question.answer == "domineering":
                self._check_game(question)
            else:
                self._check_proof(question)
            self.found.boards += 1
        if self.setting.vary != "none" and self.found.status == "ok":
            self._check_made_boards()

    def _check_proof(self, question: Question) -> None:
        """A tiling counts as one."""
        board = question.board
        traits = Traits(board, question.entries, self.clock)
        self.found.verdicts.add(verdict := traits.proved())
        if not board.area:
            self._add(Flaw("warning", "board", "the board has no cells", "check that it is meant"))
        self._first_verdict = first = self._first_verdict or verdict
        if verdict != first and question.answer == "proof" and question.claim is None:
            cause = f"this board is {verdict}, and the first is {first}"
            self._add(Flaw("fault", "vary", cause, "list boards with one verdict"), board)
        for flaw in flaws_of(question, traits):
            finding = self._add(flaw, board)  # first, as time may run out on the counterexample
            if finding.boards > 1 or flaw.level != "fault" or flaw.key not in ("claim", "answer"):
                continue
            if question.claim != "fault-line" or not traits.tileable:
                finding.counterexample = counterexamples.of_verdict(traits)
            elif shown := counterexamples.fault_free(traits):
                del self._seen[flaw]
                self.found.findings.remove(finding)
                cause = "the claim is false: a tiling has no fault line"
                self._add(replace(flaw, cause=cause), board, shown)

    def _check_for_all(self, question: Question, claim: "ForAll") -> None:
        from tilecheck.api.assignments import families

        for flaw, traits in families.flaws_of(question, claim, self.clock):
            finding = self._add(flaw, traits.board if traits else None)
            finding.counterexample = counterexamples.of_verdict(traits) if traits else None

    def _as_grading_would(
        self, question: Question, what: str, allowed: float, work: Callable[[Clock], Found]
    ) -> Found | None:
        """A key is a fault only if it has had all the time that grading would give it."""
        seconds = min(max(self.clock.seconds_left(), 0), allowed)
        try:
            return work(Clock(seconds))
        except TooLarge as error:
            self._add(Flaw("fault", "answer", error.cause, error.mend), question.board)
        except OutOfTime:
            if seconds < allowed:
                raise
            cause = f"the {what} takes more than the {seconds:g} s that grading gives it"
            self._add(Flaw("fault", "answer", cause, _SMALLER), question.board)
        return None

    def _check_count(self, question: Question) -> None:
        work = partial(count_in_time, question.board, question.tiles, "auto")
        total = self._as_grading_would(question, "count", keys.COUNT_SECONDS, work)
        if total is not None:
            self.found.counts.append(total)
            self.found.verdicts.add("tileable" if total else "untileable")

    def _check_game(self, question: Question) -> None:
        work = partial(keys.game_key, question.board, question.starter)
        if (key := self._as_grading_would(question, "game", keys.GAME_SECONDS, work)) is None:
            return
        wins = [reply is None for _, reply in key.replies or ()]
        winner = question.starter if any(wins) else OTHER[question.starter]
        self.found.verdicts.add(f"{NAMES[winner]} wins")
        if all(wins):
            cause = "every first move wins" if wins else "the starter has no move"
            self._add(Flaw("warning", "board", cause, "check that it is meant"), question.board)

    def _check_ranking(self, question: Question, drawing: Drawing) -> None:
        board = question.board
        if why := counterexamples.why_no_tiling(board, question.tiles, drawing):
            cause = f"the drawing is not a tiling of the board: {why}"
            mend = "correct the drawing, or set board and tiles to suit it"
            self._add(Flaw("fault", "tiling", cause, mend), board)
        elif shown := counterexamples.ring_in(board, drawing):
            ring = listed(shown.ring or (), "and")
            cause = f"the tiling has no ranking: each of {ring} must come before another of them"
            mend = "draw another tiling; every tiling by dominoes has a ranking"
            self._add(Flaw("fault", "tiling", cause, mend), board, shown)

    def _check_made_boards(self) -> None:
        """They are made to have no flaw, which leaves the kernel's word on each, or its count."""
        variant = partial(self.variants.variant, clock=self.clock)
        variant(0)
        for question in filter(None, map(variant, range(1, self.variants.size))):
            if question.answer == "count":
                self._check_count(question)
            elif (
                Traits(question.board, question.entries, self.clock).proved() != self._first_verdict
            ):
                raise InternalFault(
                    "the kernel's verdict on a student's board is not the teacher's"
                )
            self.found.boards += 1
            if self.found.status == "faulty":
                return
        if self.found.boards < FEW_BOARDS:
            cause = (
                f"students share {plural(self.found.boards, 'board')}, as no more are of this kind"
            )
            self._add(Flaw("warning", "vary", cause, "use a larger board, or list more under vary"))
        self._check_text()

    def _check_text(self) -> None:
        question = self.setting.listed[0]
        size = rf"\b{question.board.rows}\W*(?:x|×|by|times)\W*{question.board.columns}\b"
        cell = r"\(\d+, ?\d+\)|\b[a-h][1-8]\b|\bcorners?\b"
        if named := re.search(size if self.setting.vary == "size" else cell, question.text):
            cause = f"the text says {quote(named[0])}, but the boards differ"
            self._add(Flaw("warning", "text", cause, 'write "the board shown", or delete the text'))
