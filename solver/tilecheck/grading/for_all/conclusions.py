"""Clauses that state a fact about the letters, or draw a conclusion."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

from tilecheck.grading.for_all import cases, filling, naming
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.desk import Desk
from tilecheck.grading.for_all.examples import Example, can_be, implies, typical
from tilecheck.grading.for_all.expressions import Expr, formula_of, is_true, named
from tilecheck.grading.for_all.refuting import VERDICT, Count
from tilecheck.grading.for_all.threads import Result, Thread
from tilecheck.grading.proofs.findings import DEPENDENT, Beyond, Finding, Flaw, raised
from tilecheck.kernel.for_all.arithmetic import Undecided
from tilecheck.kernel.for_all.terms import TRUE, Formula, NotLinear, all_of, letter

_NEAR = (1, 2, 3, 4)  # how much a letter grows, to leave the claim


def fact(desk: Desk, it: said.Fact) -> None:
    """It must hold of every board of the case, unless it is deduced from a supposed tiling."""
    scopes, condition = desk.scopes, it.condition
    desk.options = condition.args if condition.op == "or" else desk.options
    if desk.is_about_tiles(condition):
        desk.each(desk.add_to_script)
        return

    def holds() -> bool:
        wrong = (t.facts & naming.counterexample(t.within(TRUE), condition) for t in desk.threads)
        try:
            return not any(map(can_be, wrong))
        except Undecided:
            raise NotLinear from None

    while scopes.top.is_done and not holds() and scopes.close():
        pass
    work, facts = desk.work, scopes.top.facts
    supposed = desk.clauses[desk.at].inferred and any(thread.script for thread in desk.threads)
    if supposed and work.claim.directions == (False,) and implies(facts, work.done(False)):
        _after_a_contradiction(desk, condition)
    elif supposed and can_be(facts & work.claimed(False)) and not holds():
        cases.suppose_tiling(desk)
        desk.each(partial(_deduce, desk, condition))
    else:
        desk.each(partial(_check, desk, condition))


def _after_a_contradiction(desk: Desk, condition: Expr) -> None:
    """Anything follows from a tiling that no board has, until a verdict gives that tiling up."""
    last = None if desk.concluded is None else desk.clauses[desk.concluded].statement
    failures = [_failure(thread, condition) for thread in desk.threads]
    if any(failures) and isinstance(last, said.Verdict):
        raise Flaw("not understood", "This follows only from a tiling, and there is none.")


def _readings(thread: Thread) -> list[Thread]:
    """What a line may be about. Once a supposed tiling has been refuted in a case that has none,
    that is either the boards of the case or those that have a tiling."""
    boards = [thread.facts | thread.tiled]
    if not can_be(boards[0]) and can_be(thread.refuted):
        boards = [thread.refuted, thread.work.goals[True].family.domain]
    return [replace(thread, facts=facts) for facts in boards if can_be(facts)]


def _failure(thread: Thread, condition: Expr) -> tuple[Thread, Formula] | None:
    """Where a condition fails, unless it holds on some reading."""
    tried = [(each, naming.counterexample(each, condition)) for each in _readings(thread)]
    thread.divides |= any(each.divides for each, _ in tried)
    fails = all(can_be(each.facts & wrong) for each, wrong in tried)
    return next(iter(tried), None) if fails else None


def _check(desk: Desk, condition: Expr, thread: Thread) -> None:
    failure = _failure(thread, condition)
    thread.divides |= condition.uses("≡")
    desk.add_to_script(thread)
    if failure:
        boards, wrong = failure
        try:
            flaw = boards.flaw(wrong, "this is not true.", "miscount" if thread.script[1:] else "")
        except Undecided:  # the kernel knows too little of powers
            raise NotLinear from None
        thread.faulty = True
        raise flaw


def _deduce(desk: Desk, condition: Expr, thread: Thread) -> None:
    """The count so far must refute the boards for which the condition fails."""
    work = desk.work
    facts = thread.tiled if desk.scopes.stack[2:] else work.goals[True].family.domain
    tiled = replace(thread, facts=facts)
    if can_be(facts & (wrong := naming.counterexample(tiled, condition))):
        thread.faulty = True
        raise tiled.flaw(wrong, "the board has a tiling, but this is not true.")
    wrong = naming.counterexample(thread, condition)
    rest = thread.within(wrong & ~work.done(False))
    thread.refuted = thread.facts
    thread.facts &= ~wrong
    thread.done = not can_be(thread.facts)
    desk.concluded = desk.at if thread.done else desk.concluded
    desk.add_to_script(thread)
    if can_be(rest.facts):
        _refute(desk, rest, thread.meaning(condition))
        if not can_be(facts):
            _check_strength(desk, rest, condition)


def _check_strength(desk: Desk, thread: Thread, condition: Expr) -> None:
    """No board of the case has a tiling, so none can show that a deduction says too much.

    A board just outside the case can, if the count holds of it and does not refute it.
    """
    claim = desk.work.claim
    names, start = set(condition.letters()), typical(claim.family, thread.facts)
    if start is None or not names <= set(claim.letters):
        return
    for name, more in product(sorted(names) or claim.letters, _NEAR):
        near = Example(claim.family, {**start.values, name: start.values[name] + more})
        if near.is_small and not near.meets(thread.facts) and not is_true(condition, near.values):
            count = Count(replace(thread, facts=near.exactly), desk.clauses, condition)
            with suppress(Beyond):
                count.refute()
            if {at: it.verdict for at, it in count.findings.items()} == {VERDICT: "unjustified"}:
                words = f"The count holds at {near} too, and does not show this there."
                raise Flaw("not understood", words)


def verdict(desk: Desk, it: said.Verdict) -> None:
    """After cases it only sums them up. Whether they reach every size is seen at the very end."""
    work = desk.work
    if it.iff is not None:
        stated = desk.whole.formula(it.iff)
        differ = (stated & work.claimed(False)) | (~stated & work.claimed(True))
        if can_be(desk.whole.facts & differ):
            raise desk.whole.flaw(differ, "this is not what the question claims.")
    if it.tileable is not None and it.tileable not in work.claim.directions:
        raise Flaw("false", "This is the opposite of what is to be proved.")
    desk.judge(partial(_check_reach, desk, it))
    if it.announced:
        return
    desk.concluded = desk.at
    if it.tileable is not None and not desk.scopes.top.children:
        top = desk.scopes.top
        if top.is_done and can_be(top.facts) and implies(top.facts, work.claimed(not it.tileable)):
            raise Flaw("false", "This is the opposite of what was shown for this case.")
        if it.tileable or any(can_be(thread.facts | thread.tiled) for thread in top.threads):
            desk.face(it.tileable)
    elif it.tileable is not None:
        desk.judge(partial(_check_sum, desk, it.tileable))
    tileable = None if desk.scopes.top.children else it.tileable
    for thread in desk.scopes.top.ends():
        desk.judge(partial(_conclude, desk, thread, tileable))


def _check_sum(desk: Desk, tileable: bool) -> None:
    """It sums up the last two cases at least, or the cases within the last."""
    children = desk.scopes.top.children
    summed = children[-1].children or children[-2:]
    if any(can_be(t.facts & desk.work.claimed(not tileable)) for s in summed for t in s.ends()):
        raise Flaw("not understood", "This is not so in every case. Say which boards you mean.")


def _check_reach(desk: Desk, it: said.Verdict) -> None:
    """A verdict "for all n" must not go beyond the claim."""
    work, claim = desk.work, desk.work.claim
    if set(it.every) != set(map(named, claim.letters)):
        return
    stated = all_of(letter(name) >= 1 for name in claim.letters)
    stated &= formula_of(it.bound) if it.bound else TRUE
    if it.tileable is not None and can_be(
        desk.whole.facts & (wrong := stated & work.claimed(not it.tileable))
    ):
        raise desk.whole.flaw(wrong, "the opposite is to be proved.")
    if it.bound and can_be(stated & ~naming.size_conditions(claim.family.domain)):
        raise Flaw("unjustified", "This takes in sizes that the claim leaves out.")


def _conclude(desk: Desk, thread: Thread, tileable: bool | None) -> None:
    """With no verdict given, it is the one that is claimed for the thread's boards."""
    if thread.done or not can_be(thread.facts):
        thread.done = True
        return
    if tileable is None:
        if thread.faulty:
            raise raised(DEPENDENT)
        tileable = can_be(thread.facts & desk.work.claimed(True))
    try:
        if tileable:
            desk.keep(thread, filling.finish(thread, desk.reasons()))
        else:
            _refute(desk, thread)
    except Flaw:
        thread.faulty = True
        raise


def _refute(desk: Desk, thread: Thread, denied: Expr | None = None) -> None:
    count = Count(thread, desk.clauses, denied)
    count.refute()
    why_not = count.findings.pop(VERDICT, DEPENDENT)
    desk.counted |= {at for at, _ in thread.script}
    for at, finding in count.findings.items():
        desk.note(at, finding)
    if count.proof is None:
        raise raised(why_not)
    desk.work.results.append(Result(thread.facts, False, count.proof))
    thread.done = True


def wind_up(desk: Desk, thread: Thread) -> None:
    """A case needs no conclusion of its own if the proof has one. Unused counts are checked too."""
    if desk.concluded is not None and not thread.faulty:
        desk.at = desk.concluded
        desk.judge(partial(_conclude, desk, thread, None))
    count = Count(thread, desk.clauses)
    theirs = {at for at, _ in thread.script if count.is_theirs(at)}
    if unused := theirs - desk.counted:
        found = [_faults(desk, each) for each in _readings(thread)]
        for at in unused.intersection(*found) if found else ():
            desk.note(at, found[0][at])
    tiled = replace(thread, facts=thread.tiled | (thread.facts & desk.work.claimed(True)))
    if theirs - unused and can_be(tiled.facts):  # a refutation saw none of these boards
        for at, finding in _faults(desk, tiled).items():
            if finding.verdict == "false":
                desk.note(at, finding)


def _faults(desk: Desk, thread: Thread) -> dict[int, Finding]:
    count = Count(thread, desk.clauses)
    count.check_lines()
    return count.findings
