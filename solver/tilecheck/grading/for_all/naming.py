"""Conditions that bring in new letters, and the letters of an induction's step."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.choosing import box_in, chosen, no_such_part
from tilecheck.grading.for_all.examples import Example, implies
from tilecheck.grading.for_all.expressions import (
    Expr,
    formula_of,
    is_true,
    made,
    named,
    number,
    ratio_of,
    solved,
    term_of,
)
from tilecheck.grading.for_all.threads import Hypothesis, Thread
from tilecheck.grading.proofs.findings import Flaw
from tilecheck.kernel.for_all.families import has
from tilecheck.kernel.for_all.terms import FALSE, TRUE, Formula, NotLinear, all_of, letter, some_of

_LONGEST_STEP = 12


def condition_of(thread: Thread, condition: Expr, renames: bool = False) -> Formula:
    """An equation with one new letter gives that letter its meaning, as in n = 2k + 1.

    With `renames`, such an equation may also give a new meaning to a letter that had one.
    """
    op, args = condition
    if op == "and":
        return all_of([condition_of(thread, part, renames) for part in args])
    if op == "hole":
        return _hole_in(thread, args[0])
    if op == "or" and thread.unknown(condition):
        return some_of(condition_of(thread.within(TRUE), part, renames) for part in args)
    if op != "=":
        return thread.formula(condition)
    new, own = thread.unknown(condition), thread.work.claim.letters
    if (
        not new
        and renames
        and args[0].op == "letter"
        and not implies(thread.facts, thread.formula(condition))
    ):
        new = [name for name in dict.fromkeys(args[1].letters()) if name not in own]
    if len(new) != 1:
        return thread.formula(condition)
    (name,) = new
    known, side = args if name in args[1].letters() else args[::-1]
    known = thread.meaning(known)
    if side == named(name):
        thread.meanings[name] = known
        return TRUE
    side = side.put(thread.meanings | {name: named("#")})
    thread.meanings[name] = solved(side, "#", known)
    thread.divides = True
    above, below = ratio_of(side.put(dict.fromkeys(own, number(0))))
    gap = made("*", made("-", known, side.put({"#": number(0)})), number(below))
    return formula_of(made("≡", gap, number(0), number(above.parts[0][1])))


def _hole_in(thread: Thread, subject: said.Subject) -> Formula:
    layout = thread.layout
    if len(layout.family.holes) != 1:
        raise Flaw("not understood", "This is for a board with exactly one missing cell.")
    if subject.is_placed:
        box = box_in(thread, layout.pieces[0].box, subject)
    elif len(found := chosen(thread, subject)) == 1:
        box = layout.pieces[found[0]].box
    else:
        raise no_such_part()
    return has(box.region, layout.family.holes[0])


def counterexample(thread: Thread, condition: Expr) -> Formula:
    """Where a condition fails. One between polynomials is tried on a few small and huge boards."""
    try:
        return ~condition_of(thread, condition)
    except NotLinear:
        meaning = thread.meaning(condition)
        for tried in (thread.examples(8), _huge(thread)):
            if wrong := [each.exactly for each in tried if not is_true(meaning, each.values)]:
                return some_of(wrong)
        return FALSE


def _huge(thread: Thread) -> Iterator[Example]:
    """The letters grow together, and each alone. An exponent cannot grow far."""
    claim = thread.work.claim
    if any(side.uses("^") for side in claim.size):
        for example in thread.examples(2):
            for name, more in product(claim.letters, (12, 60)):
                values = {**example.values, name: example.values[name] + more}
                if (larger := Example(claim.family, values)).meets(thread.facts):
                    yield larger
        return
    groups = dict.fromkeys([claim.letters, *((name,) for name in claim.letters)])
    for least, names in product((0, 30, 1000, 10**13), groups):
        if found := thread.first(all_of(letter(name) >= least for name in names)):
            yield found


def step_of(
    thread: Thread, it: said.Assume, name: str | None, later: Sequence[said.Statement | None]
) -> Formula:
    """The sizes that a step is about. This gives the thread its hypothesis, and renames letters.

    In a step from n to n + 2, the student's n is the claim's n - 2.
    """
    claim = thread.work.claim
    names = [x for expr in it.values for x in expr.letters()]
    name = it.letter or next((x for x in names if x in claim.letters), name)
    if name not in claim.letters:
        name = (
            claim.letters[-1]
            if names and claim.letters
            else claim.letters[0]
            if len(claim.letters) == 1
            else None
        )
    values = it.values or (
        () if it.size is None or name is None else (_giving(thread, it.size, name),)
    )
    if name is None or not values:
        thread.hypothesis = Hypothesis(name, (), True)
        return TRUE
    reached, own = TRUE, next((x for expr in values for x in expr.letters()), None)
    if own is None:
        raise Flaw("unjustified", "A step must be about every size, and not just one.", "and-so-on")
    target = next((each.value for each in later if isinstance(each, said.Target)), None)
    has_meaning = own != name and own in thread.meanings  # as k has after n = 2k
    if target is None and not has_meaning and (own != name or named(own) in values):
        target = _likely_target(thread, name, own, values, later)
    if target is not None and own in target.letters():
        thread.meanings[own] = solved(target, own, named(name))
        reached = thread.term(target).equals(letter(name))
    assumed = tuple(map(thread.term, values))
    thread.hypothesis = Hypothesis(name, assumed, it.strong)
    sizes = _tileable_sizes(thread)
    return reached & all_of(sizes.at({name: each}) for each in assumed)


def _giving(thread: Thread, size: said.Pair, name: str) -> Expr:
    """The value for which the claim is about a board of this size, such as n - 2 for 6 x (n-2)."""
    claim = thread.work.claim
    others = [x for side in size for x in side.letters() if x not in claim.letters]
    own = named(next((x for x in others if x not in thread.meanings), name))
    stated = [
        term_of(side.put({x: thread.meanings.get(x, named(x)) for x in others})) for side in size
    ]
    for step in sorted(range(-_LONGEST_STEP, _LONGEST_STEP + 1), key=abs):
        at = made("+", own, number(step)) if step else own
        if [term_of(side.put({name: at})) for side in claim.size] in (stated, stated[::-1]):
            return at
    raise Flaw("not understood", "Say for which size you assume it, as in: Assume the claim for n.")


def _tileable_sizes(thread: Thread) -> Formula:
    return size_conditions(thread.work.goals[True].family.domain)


def size_conditions(domain: Formula) -> Formula:
    """A family's conditions, without those on where its holes are."""
    parts = domain.parts if domain.op == "all" else (domain,)
    return all_of(p for p in parts if not any(isinstance(a, str) and len(a) > 1 for a in p.atoms()))


def _likely_target(
    thread: Thread,
    name: str,
    own: str,
    values: Sequence[Expr],
    later: Sequence[said.Statement | None],
) -> Expr:
    """By the board that the step goes on to take, or else the next size that the claim is about."""
    family, sizes = thread.layout.family, _tileable_sizes(thread)
    meanings: dict[str, Expr] = {}
    taken = None
    for it in later:
        if (
            isinstance(it, said.Case)
            and it.condition.op == "="
            and it.condition.args[0].op == "letter"
        ):
            meanings[it.condition.args[0].args[0]] = it.condition.args[1]
        elif isinstance(it, said.Is) and it.subject.which == "board" and taken is None:
            taken = it.what.size
    if name in meanings and own in meanings[name].letters():
        return meanings[name]
    targets = [made("+", values[-1], number(step)) for step in range(1, _LONGEST_STEP + 1)]
    for target in targets if taken else ():
        with suppress(NotLinear):
            trial = thread.meanings | {own: solved(target, own, named(name))}
            rows, columns = (term_of(side.put(meanings).put(trial)) for side in taken or ())
            large = (
                thread.facts
                & (letter(name) >= _LONGEST_STEP)
                & term_of(target.put(trial)).equals(letter(name))
            )
            if implies(large, rows.equals(family.rows) & columns.equals(family.columns)):
                return target
    steps = range(1, _LONGEST_STEP + 1)
    step = next((d for d in steps if implies(sizes, sizes.at({name: letter(name) + d}))), 1)
    return targets[step - 1]
