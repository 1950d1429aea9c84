"""Clauses of arithmetic: equations, remainders and remarks on plain numbers."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import (
    Holds,
    Pick,
    Statement,
)
from tilecheck.grading.language.terms import (
    LAST,
    compare,
    congruent,
    fill,
    joined,
    number,
    term,
)

_SOLUTION = (
    "[nonnegative|positive] [integer] solution|solutions [in [nonnegative|positive] integer]"
)

define("clause", "<condition>", lambda m: Holds(None, m.condition))
define(
    "clause",
    "for|in|on|under (<subject:each_tile> | <subject:tiled>) <condition>",
    lambda m: Holds(m.subject, m.condition),
)
define(
    "clause",
    "(which|this|it | this number|sum) <predicate> [either way | in (both|all|each|either) case]",
    lambda m: Holds(None, fill(m.predicate, LAST)),
)
define(
    "clause",
    "[both|all] [of] (which|these|they|them) [number|lengths] is [both|all] <bound>",
    lambda m: Holds(None, fill(m.bound, term("lasts"))),
)
define(
    "clause",
    "[both|all] <signed> {[and] <signed>} is [both|all] <bound>",
    lambda m: Holds(None, joined("and", [fill(m.bound, number(n)) for n in m.all("signed")])),
)
constant(
    "clause",
    f"(which|this|it | this|these equation|equations|system) has no {_SOLUTION}"
    f" | there is no {_SOLUTION}"
    " | (which|this) is impossible for|in integer [<letter> [and <letter>]]"
    " | no integer [<letter> [and <letter>]] satisfies|satisfy this|these",
    Holds(None, term("unsolvable")),
)
define(
    "clause",
    f"<condition> has no {_SOLUTION}",
    lambda m: (Holds(None, m.condition), Holds(None, term("unsolvable"))),
)
define(
    "clause",
    "left [hand] side is <a:parity> and|but right [hand] [side] is <b:parity>",
    lambda m: Holds(None, term("unsolvable")) if m.a != m.b else None,
)


def _sum_of(found: Found) -> tuple[Statement, ...]:
    """A sum of odd numbers has the parity of how many there are."""
    each, total = (found.a.args[1].args[0], found.b.args[1].args[0])
    if found.whole is not None:
        terms = number(found.whole)
    elif found.c is not None:
        terms = found.c.args[1]
    elif each:
        return (Holds(None, compare("=", number(0), number(1))),)
    else:
        terms = number(1)
    return (Holds(None, term("adds", congruent(term("*", terms, number(each)), total, 2))),)


define(
    "clause",
    "[a] sum of [<whole> | a <c:parity> number of] <a:parity> number|terms is <b:parity>",
    _sum_of,
)
define(
    "clause",
    "(<whole> | a <c:parity> number of) <a:parity> number sum [up] to [a] <b:parity>"
    " [number|total]",
    _sum_of,
)
define(
    "clause",
    "[a] <a:parity> [number] plus|+ [a] <b:parity> [number] (is|= | give) [a] <c:parity> [number]",
    lambda m: Holds(None, congruent(term("+", m.a.args[1], m.b.args[1]), m.c.args[1].args[0], 2)),
)
define(
    "clause",
    "[a] sum of multiple of <whole> is a multiple of <divisor>",
    lambda m: Holds(
        None, term("adds", congruent(term("*", number(1), number(m.whole)), 0, m.divisor))
    ),
)
define(
    "clause",
    "<a:sum> = <b:sum> <predicate>",
    lambda m: Holds(None, term("and", compare("=", m.a, m.b), fill(m.predicate, m.b))),
)
define(
    "clause",
    "(neither | none of these|them) [of these|them] [number] is|equal <sum>",
    lambda m: Holds(None, compare("≠", LAST, m.sum)),
)
constant(
    "clause",
    "(which|this) is impossible (for|in|with) [a] integer [<letter>]"
    " | no integer <letter> satisfy this",
    Holds(None, term("unsolvable")),
)
define(
    "clause",
    "[and] adding <sum> [from|for <any_tiles>] (give|leave|keeps) [it|total] <bound>",
    lambda m: (
        Holds(None, term("adds", fill(m.bound, term("+", m.sum, m.bound.args[1]))))
        if m.bound.op == "congruent"
        else None
    ),
)
define(
    "clause",
    "(<tile> | it) (is 'used | appear|occur) <often>",
    lambda m: Holds(None, fill(m.often, term("tiles", (m.tile or Pick(again=True),)))),
)
define(
    "clause",
    "<whole> <a:parity> number can not sum [up] to <sum>",
    lambda m: Holds(
        None,
        term(
            "adds",
            term(
                "not", term("congruent", term("*", number(m.whole), m.a.args[1]), m.sum, number(2))
            ),
        ),
    ),
)
define(
    "clause",
    "by pigeonhole [principle] some <tile> cover ([at least] <whole> | more than one) <measure>",
    lambda m: Holds(
        None, compare(">", m.measure, term("*", number((m.whole or 2) - 1), term("tiles", ())))
    ),
)
define(
    "clause",
    "(each length | all lengths) is <bound>",
    lambda m: Holds(None, fill(m.bound, term("lasts"))),
)
define(
    "clause", "(<whole> | a <c:parity> number of) <a:parity> number has a <b:parity> sum", _sum_of
)
define(
    "clause", "both [of them|these] is <bound>", lambda m: Holds(None, fill(m.bound, term("lasts")))
)
define("clause", "<n> is not", lambda m: Holds(None, term("unlike", m.n)))
constant(
    "clause",
    "no integer [<letter>] satisfy (this|these) [equation|equations]",
    Holds(None, term("unsolvable")),
)


def _not_a_sum(found: Found) -> Holds:
    total = term("*", number(found.whole or 1), found.a.args[1])
    return Holds(None, term("adds", term("not", term("congruent", total, found.sum, number(2)))))


define(
    "clause",
    "[a] sum of [<whole>] <a:parity> number (can not is|equal | is not) <sum>",
    lambda m: _not_a_sum(m) if m.whole or m.a.args[1] == number(0) else None,
)
define("clause", "add|adding [up] <whole> <a:parity> number give a <b:parity> number", _sum_of)
define(
    "clause", "which|this can not equal|is <sum>", lambda m: Holds(None, compare("≠", LAST, m.sum))
)
define(
    "clause",
    "(both|all|each) [of] [these] number is <bound> | these is <bound:parity> number",
    lambda m: Holds(None, fill(m.bound, term("lasts"))),
)
define(
    "clause",
    "<parity> {+|plus <parity>} is|= <b:parity>",
    lambda m: (
        Holds(
            None,
            term(
                "adds",
                congruent(
                    term("*", number(sum(p.args[1].args[0] for p in m.all("parity"))), number(1)),
                    m.b.args[1].args[0],
                    2,
                ),
            ),
        )
        if m.all("parity")[1:]
        else None
    ),
)
