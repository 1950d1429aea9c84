"""Everything that is kept while a construction or an impossibility proof is read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial

from tilecheck.grading.for_all import filling, fitting
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.expressions import Expr, named
from tilecheck.grading.for_all.pieces import Layout
from tilecheck.grading.for_all.scopes import Scopes
from tilecheck.grading.for_all.sentences import Clause
from tilecheck.grading.for_all.threads import Result, Thread, Work
from tilecheck.grading.language import statements as single
from tilecheck.grading.language.sentences import read_sentence
from tilecheck.grading.proofs.findings import CORRECT, DEPENDENT, Finding, Flaw
from tilecheck.kernel.for_all.rules import Moved, Proof
from tilecheck.kernel.for_all.terms import TRUE, Formula, NotLinear

_NOT_LINEAR = Finding("not understood", "This expression cannot be checked for all sizes.")


class Desk:
    """`at` is the clause in hand, and `concluded` the last one that draws a conclusion."""

    def __init__(self, work: Work, clauses: Sequence[Clause]) -> None:
        self.work, self.clauses, claim = work, clauses, work.claim
        self.findings = [CORRECT] * len(clauses)
        self.at = 0
        self.concluded: int | None = None
        meanings = {name: named(name) for name in claim.letters} | dict(claim.meanings())
        self.whole = Thread(work, claim.family.domain, meanings, Layout.of(claim.family))
        self.scopes = Scopes(self.whole.within(TRUE), self._settle)
        self.inducts = False
        self.letter: str | None = None  # of the induction
        self.next_kind = "case"  # of the next scope to open
        self.options: tuple[Expr, ...] = ()  # what "the first case" and "the second" are
        self.counted: set[int] = set()  # the clauses that have been marked on single boards

    @property
    def threads(self) -> list[Thread]:
        return self.scopes.top.threads

    def judge(self, step: Callable[[], object]) -> None:
        try:
            step()
        except Flaw as flaw:
            self.note(self.at, flaw.finding)
        except NotLinear:
            self.note(self.at, _NOT_LINEAR)

    def note(self, at: int, finding: Finding) -> None:
        if self.findings[at] in (CORRECT, DEPENDENT):
            self.findings[at] = finding

    def each(self, step: Callable[[Thread], object]) -> None:
        for thread in list(self.threads):
            self.judge(partial(step, thread))

    def open(self, condition: Callable[[Thread], Formula], kind: str = "") -> None:
        threads = [thread.within(TRUE) for thread in self.threads]
        for thread in threads:
            thread.facts &= condition(thread)
        self.scopes.open(threads, kind or self.next_kind)
        self.next_kind = "case"

    def face(self, tileable: bool, surely: bool = False) -> None:
        """In a proof of "if and only if", turn to the direction that this clause is for."""
        scopes, claimed = self.scopes, self.work.claimed(tileable)
        if len(self.work.claim.directions) == 1:
            return
        while (surely or scopes.top.is_done) and not can_be(scopes.top.facts & claimed):
            if not scopes.close():
                break
        mixed = can_be(scopes.top.facts & claimed) and not implies(scopes.top.facts, claimed)
        if mixed and (surely or len(scopes.stack) == 1):
            self.open(lambda _: claimed, "direction")

    def reasons(self) -> list[str]:
        """Those of the sentence in hand, the nearest first."""
        own = self.clauses[self.at].sentence
        near = sorted(range(len(self.clauses)), key=lambda at: abs(at - self.at))
        statements = [self.clauses[at].statement for at in near if self.clauses[at].sentence == own]
        return list(dict.fromkeys(it.kind for it in statements if isinstance(it, said.Reason)))

    def add_to_script(self, thread: Thread) -> None:
        clause = self.clauses[self.at]
        thread.script += ((self.at, dict(thread.meanings)),)
        if isinstance(clause.statement, said.Tiles):
            thread.theirs |= {clause.statement.letter}
        elif isinstance(clause.statement, said.Counting):
            reading = read_sentence(clause.text(dict.fromkeys(thread.meanings, 12)))
            statements = [each.statement for each in reading.clauses] if reading else []
            thread.theirs |= {it.name for it in statements if isinstance(it, single.Let)}

    def is_about_tiles(self, condition: Expr) -> bool:
        """Whether it has a letter for a number of tiles."""
        return any(not thread.theirs.isdisjoint(condition.letters()) for thread in self.threads)

    @cached_property
    def symmetries(self) -> list[tuple[Moved, fitting.Values]]:
        return fitting.symmetries(self.work)

    def keep(self, thread: Thread, proof: Proof) -> None:
        """The thread's boards are tiled."""
        result, thread.done = Result(thread.facts, True, proof), True
        self.work.results.append(result)
        if thread.symmetric is not None:
            self.keep_images(result)

    def keep_images(self, result: Result) -> None:
        for image in fitting.images(result, self.symmetries):
            if not implies(image.facts, self.work.done(True)):
                self.work.results.append(image)
                self.work.methods.add("symmetry")

    def _settle(self, thread: Thread) -> None:
        if not thread.done and not thread.faulty and implies(thread.facts, self.work.claimed(True)):
            with suppress(Flaw):
                self.keep(thread, filling.finish(thread, []))
