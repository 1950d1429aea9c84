"""The rule for "as before": two branches that leave the same position need only one proof.

No proof can lean on itself this way. A repeat names a step that is not a repeat, and every step
below that one has fewer bare cells. So induction on the number of bare cells covers them all.
"""

from collections.abc import Hashable

from tilecheck.errors import Rejected
from tilecheck.kernel.certificate import Refutation, Same
from tilecheck.kernel.position import Position, check_integer


class Repeats:
    """Notes the position at each repeat and at each step that one names, and compares them."""

    def __init__(self, start: Position, refutation: Refutation) -> None:
        steps = refutation.steps
        self._named = {n: step.step for n, step in enumerate(steps) if isinstance(step, Same)}
        for number, other in self._named.items():
            check_integer(other, "step number")
            if not 0 <= other < len(steps) or other in self._named:
                fault = "is a repeat itself" if other in self._named else "does not exist"
                raise Rejected(None, f"says that step {number} repeats step {other}, which {fault}")
        self._wanted = {*self._named, *self._named.values()}
        self._cells = list(start.region) if self._wanted else []
        self._at: dict[int, tuple[int, Hashable]] = {}
        self.meet(0, start)

    def meet(self, number: int, position: Position) -> None:
        if number in self._wanted:  # a bit for each cell, as a set would take far more memory
            digits = bytes(map(position.bare.__contains__, self._cells)).hex()[1::2]
            self._at[number] = int("1" + digits, 2), position.demands()

    def check(self) -> None:
        for number, other in self._named.items():
            if self._at[number] != self._at[other]:
                fault = "but other cells or tiles are left there, or other lines to cross"
                raise Rejected(None, f"says that step {number} repeats step {other}, {fault}")
