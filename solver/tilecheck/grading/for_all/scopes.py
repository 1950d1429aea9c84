"""The cases that are open. A student seldom says where one ends, so that is worked out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from tilecheck.grading.for_all.examples import can_be
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Beyond
from tilecheck.kernel.for_all.terms import Formula, some_of

MAX_CASES = 200


@dataclass
class Scope:
    """`kind` is "case", "base", "step", "direction", "symmetric" or "joined".

    After "End of cases", a joined scope carries on with all those that are not yet finished.
    """

    threads: list[Thread]
    kind: str = "case"
    children: list[Scope] = field(default_factory=list)

    @property
    def facts(self) -> Formula:
        return some_of(thread.facts for thread in self.threads)

    @property
    def is_done(self) -> bool:
        return all(thread.done for thread in self.threads)

    def ends(self) -> list[Thread]:
        """The threads that have no cases of their own."""
        found = [thread for child in self.children for thread in child.ends()] or self.threads
        return list({id(thread): thread for thread in found}.values())


class Scopes:
    """`settle` finishes a thread quietly, if all that it lacks is its conclusion."""

    def __init__(self, first: Thread, settle: Callable[[Thread], None]) -> None:
        self.stack = [Scope([first], "direction")]
        self.settle = settle
        self._opened = 0
        self._joined: list[Scope] = []

    @property
    def top(self) -> Scope:
        return self.stack[-1]

    @property
    def is_beside_the_claim(self) -> bool:
        """Whether the open case is about none of the claim's boards, and never was."""
        return not self.top.is_done and not can_be(self.top.facts)

    def open(self, threads: list[Thread], kind: str) -> None:
        if (opened := self._opened + len(threads)) > MAX_CASES:
            raise Beyond(f"The proof has more than the limit of {MAX_CASES} cases.")
        self._opened, scope = opened, Scope(threads, kind)
        self.top.children.append(scope)
        self.stack.append(scope)

    def close(self) -> Scope | None:
        if len(self.stack) == 1:
            return None
        for thread in self.top.threads if not self.top.children else ():
            self.settle(thread)
        return self.stack.pop()

    def close_finished(self) -> None:
        while len(self.stack) > 1:
            for thread in self.top.threads if not self.top.children else ():
                if thread.layout.is_begun:
                    self.settle(thread)
            covered = self.top.children and not can_be(self.top.facts & ~self._inner(self.top))
            if not (self.top.is_done or (covered and all(t.done for t in self.top.ends()))):
                return
            self.close()

    def close_through(self, *kinds: str) -> None:
        while any(scope.kind in kinds for scope in self.stack[1:]):
            self.close()

    def close_all(self) -> None:
        while self.close():
            pass

    def join(self) -> None:
        """End a split into cases."""
        while self.top.kind in ("symmetric", "joined"):
            self.close()
        if self.close() and (waiting := [t for t in self.top.ends() if not t.done]):
            self.stack.append(Scope(waiting, "joined"))
            self._joined.append(self.top)

    def all_ends(self) -> list[Thread]:
        """Once all is closed, with those of any cases that were opened after a split had ended."""
        later = [child for scope in self._joined for child in scope.children]
        return [thread for scope in (self.top, *later) for thread in scope.ends()]

    def taken(self) -> Formula:
        """What the earlier cases of the open scope are about."""
        return self._inner(self.top)

    def _inner(self, scope: Scope) -> Formula:
        return some_of(child.facts for child in scope.children)
