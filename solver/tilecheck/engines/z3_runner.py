"""Run z3 on a script, within limits of effort, time and memory.

z3 works in a thread of its own. In the caller's thread it would hold off the time limit and
Ctrl-C while it parses, and its finalisers would swallow a KeyboardInterrupt now and then.
"""

import contextlib
import threading
from dataclasses import dataclass
from fractions import Fraction

import z3

from tilecheck.engines.clock import Effort, Exhausted
from tilecheck.errors import InternalFault, TooLarge

MAX_MEGABYTES = 4096  # the simplex tableau fills in, and would take all the memory there is
_LARGEST_LIMIT = 2**31  # z3 keeps its limits in 32 bits
_STEPS_A_UNIT = {"arithmetic": 60, "Booleans": 4}  # z3's own measure of work, for a unit of effort
_SET_UP = 2_500  # units of effort
_POLL = 0.05  # seconds


@dataclass(frozen=True)
class _Outcome:
    """`doubt` is empty if z3 has answered, and then `model` is None for "unsat"."""

    model: dict[str, Fraction] | None = None
    doubt: str = ""
    steps: int = 0


def find_model(script: str, effort: Effort, booleans: bool = False) -> dict[str, Fraction] | None:
    """A model of `script`, with 1 for true and 0 for false, or None if it has none."""
    effort.spend(_SET_UP + len(script) / 20)
    rate = _STEPS_A_UNIT["Booleans" if booleans else "arithmetic"]
    limit = int(min(rate * effort.available() + 1, _LARGEST_LIMIT))
    job = _Job(script, booleans, limit % _LARGEST_LIMIT)  # 0 is no limit
    try:
        job.start()
        while not job.done.wait(_POLL):
            effort.clock.check()
    finally:
        if not job.done.is_set():
            threading.Thread(target=job.stop).start()
    outcome = job.outcome
    effort.charge(outcome.steps / rate)
    if not outcome.doubt:
        return outcome.model
    if "memory" in outcome.doubt.lower() or "memout" in outcome.doubt:
        cause = f"z3 needs more than its limit of {MAX_MEGABYTES:,} MB for this board"
        raise TooLarge("--engine z3", cause, "use --engine matching, or for other tiles search")
    if outcome.steps >= limit:
        raise Exhausted
    raise InternalFault(f"z3 gave up ({outcome.doubt})")


class _Job(threading.Thread):
    """Not a daemon, since z3 must not be at work while the interpreter unloads it."""

    def __init__(self, script: str, booleans: bool, limit: int) -> None:
        super().__init__(name="z3")
        self.script, self.booleans, self.limit = script, booleans, limit
        self.done = threading.Event()
        self.outcome = _Outcome(doubt="it was stopped")
        self._z3: z3.Context | None = None

    def run(self) -> None:
        try:
            self.outcome = self._solve()
        except Exception as error:  # how z3 reports a limit depends on where it was at the time
            self.outcome = _Outcome(doubt=repr(error), steps=self.limit * ("limit" in str(error)))
        finally:
            self._z3 = None
            self.done.set()

    def stop(self) -> None:
        """Again and again, since z3 misses an interrupt that comes before it has begun."""
        while self.is_alive():
            if (context := self._z3) is not None:
                with contextlib.suppress(z3.Z3Exception):
                    context.interrupt()
            self.join(_POLL)

    def _solve(self) -> _Outcome:
        # A context of its own, so that the model does not depend on what was solved before.
        self._z3 = context = z3.Context()
        solver = z3.SolverFor("QF_FD", ctx=context) if self.booleans else z3.SimpleSolver(context)
        solver.from_string(self.script)
        solver.set(max_memory=MAX_MEGABYTES, rlimit=self.limit, ctrl_c=False)
        answer = solver.check()
        steps = dict(iter(solver.statistics())).get("rlimit count", 0)
        if answer == z3.unsat:
            return _Outcome(steps=steps)
        if answer != z3.sat:
            return _Outcome(doubt=solver.reason_unknown() or "unknown", steps=steps)
        model = solver.model()
        return _Outcome({name.name(): _number(model[name]) for name in model.decls()}, steps=steps)


def _number(value: z3.ExprRef) -> Fraction:
    return Fraction(z3.is_true(value) if z3.is_bool(value) else value.as_string())
