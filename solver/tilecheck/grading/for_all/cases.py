"""Clauses that open and close cases, directions and the steps of an induction."""

from functools import partial
from itertools import takewhile

from tilecheck.grading.for_all import naming
from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.desk import Desk
from tilecheck.grading.for_all.examples import can_be, implies
from tilecheck.grading.for_all.threads import Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.terms import TRUE, Formula, letter, some_of


def marker(desk: Desk, kind: str) -> None:
    scopes = desk.scopes
    if kind in ("base", "step"):
        scopes.close_through("base", "step")
        scopes.close_finished()
        desk.next_kind, desk.inducts = kind, True
    elif kind in ("turn", "if", "only if"):
        scopes.close_all()
        if kind != "turn":
            tileable = (kind == "if") != ("untileable" in desk.work.claim.claim.lower())
            desk.open(lambda _: desk.work.claimed(tileable), "direction")
    elif kind == "suppose tiling":
        suppose_tiling(desk)
        desk.each(desk.add_to_script)
    elif kind == "end":
        scopes.join()
    elif kind == "otherwise":
        scopes.close_through("symmetric")
        scopes.close()
        taken = scopes.taken()
        tiled = some_of(thread.tiled for child in scopes.top.children for thread in child.threads)
        desk.open(lambda _: ~taken)
        for thread in desk.threads:
            thread.tiled &= ~tiled
    elif kind in ("first", "second"):
        if len(desk.options) < 2:
            raise Flaw("not understood", "Say which case this is, as in: Case n is even.")
        case(desk, said.Case(desk.options[kind == "second"]))
    elif kind == "symmetric":
        _by_symmetry(desk)
    else:
        words = "A few sizes prove nothing about the others. Give a step from each to the next."
        raise Flaw("unjustified", words, "and-so-on")


def suppose_tiling(desk: Desk) -> None:
    """The boards with none are to be refuted, but the student's words are about the others too."""
    desk.face(False, surely=True)
    stack = desk.scopes.stack
    if desk.scopes.top.kind == "direction":
        stated = next((s for s in reversed(stack) if s.kind != "direction"), stack[0])
        for thread in desk.threads:
            thread.tiled = stated.facts & desk.work.claimed(True)


def case(desk: Desk, it: said.Case) -> None:
    """It lies within the innermost case that is unfinished and does not rule it out."""
    scopes = desk.scopes

    def condition(thread: Thread) -> Formula:
        thread.divides |= it.condition.uses("≡") or it.condition.uses("mod")
        stated = naming.condition_of(thread, it.condition, renames=True)
        thread.tiled &= stated
        return stated

    def trial() -> list[tuple[Formula, Formula]]:
        return [(thread.facts, condition(thread.within(TRUE))) for thread in desk.threads]

    if desk.is_about_tiles(it.condition):
        raise Flaw("not understood", "Nothing may be supposed of a number of tiles. Deduce it.")
    scopes.close_finished()
    if it.names and desk.next_kind == "case" and all(implies(*pair) for pair in trial()):
        desk.each(condition)
        return
    while not any(can_be(facts & new) for facts, new in trial()) and scopes.close():
        pass
    outer = scopes.top.facts
    desk.open(condition, "symmetric" if it.symmetric else "")
    if it.symmetric:
        for thread in desk.threads:
            thread.symmetric = outer
        reached = some_of(scopes.top.facts.at(values) for _, values in desk.symmetries)
        if can_be(missed := outer & ~reached):
            words = "no turn or flip of the board makes this true."
            raise desk.whole.flaw(missed, words, "misapplied", verdict="unjustified")


def _by_symmetry(desk: Desk) -> None:
    """Alone in a case, it says that the case goes like a finished one."""
    work, own = desk.work, desk.clauses[desk.at].sentence
    later = [clause.statement for clause in desk.clauses[desk.at + 1 :] if clause.sentence == own]
    if any(isinstance(it, said.Tiled) and it.subject.size for it in later):
        return  # a drawing may be turned anyway
    if any(not isinstance(it, said.Verdict | said.Tiled) for it in later):
        raise Flaw("not understood", "Write: By symmetry, assume ...")
    for result in [each for each in work.results if each.tileable]:
        desk.keep_images(result)
    for thread in desk.threads:
        thread.done = implies(thread.facts, work.done(True))
        if not thread.done:
            words = "no turn or flip gives a case that is finished."
            raise thread.flaw(~work.done(True), words, "misapplied", verdict="unjustified")


def _check_size(size: said.Pair, thread: Thread) -> None:
    family = thread.layout.family
    if not any(map(thread.unknown, size)):
        for rows, columns in (thread.pair(size), thread.pair(size)[::-1]):
            if implies(thread.facts, rows.equals(family.rows) & columns.equals(family.columns)):
                return
    words = "This is not the board in hand. For a hypothesis, first write: Use induction."
    raise Flaw("not understood", words)


def assume(desk: Desk, it: said.Assume) -> None:
    """With no sizes named, a step is about those that no earlier case is."""
    scopes = desk.scopes
    if it.size and not desk.inducts:
        marker(desk, "suppose tiling")
        desk.each(partial(_check_size, it.size))
        return
    desk.inducts = True
    if not (desk.at and isinstance(desk.clauses[desk.at - 1].statement, said.Case)):
        scopes.close_through("base")
        scopes.close_finished()
    desk.face(True, surely=True)
    following = (clause.statement for clause in desk.clauses[desk.at + 1 :])
    later = list(takewhile(lambda each: not isinstance(each, said.Assume), following))
    rest = TRUE if it.values or it.size else ~scopes.taken()
    desk.open(lambda thread: rest & naming.step_of(thread, it, desk.letter, later), "step")
    for thread in desk.threads:
        name, values, _ = thread.hypothesis or (None, (), True)
        if (
            name
            and can_be(thread.facts)
            and any(implies(thread.facts, each >= letter(name)) for each in values)
        ):
            raise Flaw("unjustified", "This assumes what the step is to prove.", "misapplied")
