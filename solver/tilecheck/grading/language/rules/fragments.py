"""Scraps that lean on the clause before, as in "..., an odd number"."""

from tilecheck.grading.language.matcher import define
from tilecheck.grading.language.rules.covering import BOARD
from tilecheck.grading.language.statements import (
    Holds,
)
from tilecheck.grading.language.terms import (
    LAST,
    SAME,
    WEIGHT,
    colour,
    compare,
    fill,
    has,
    joined,
    number,
    term,
)

define("afterthought", "[by] <bound>", lambda m: Holds(None, fill(m.bound, LAST)))
define(
    "afterthought",
    "<signed> {[and] <signed>} and <signed>",
    lambda m: Holds(None, joined("or", [compare("=", LAST, number(n)) for n in m.all("signed")])),
)
define(
    "afterthought",
    "<exact> cell",
    lambda m: Holds(BOARD, fill(m.exact, SAME)) if not has(m.exact, "variable", "colour") else None,
)
define("afterthought", "<amounts>", lambda m: Holds(BOARD, m.amounts))
define(
    "afterthought",
    "<a:amount> <sign> <b:amount>",
    lambda m: (
        Holds(BOARD, term("and", m.a, m.b, compare(m.sign, m.a.args[2], m.b.args[2])))
        if m.a.op == m.b.op == "compare"
        else None
    ),
)
define("afterthought", "to <bound>", lambda m: Holds(None, fill(m.bound, LAST)))
define(
    "afterthought",
    "<predicate>",
    lambda m: Holds(None, fill(m.predicate, LAST)) if m.first_value in ("is", "equals") else None,
)
define(
    "afterthought",
    "<named_shade> <quantifier> times",
    lambda m: Holds(BOARD, fill(m.quantifier, colour(m.named_shade))),
)
define("afterthought", "<measure> ^, <exact>", lambda m: Holds(BOARD, fill(m.exact, m.measure)))
define(
    "afterthought",
    "[number of] <tiles> ^, <exact>",
    lambda m: Holds(BOARD, fill(m.exact, term("tiles", (m.tiles,)))),
)
define("afterthought", "<subject> ^, <amounts>", lambda m: Holds(m.subject, m.amounts))
define(
    "afterthought",
    "can not is|equal <bound>",
    lambda m: Holds(None, term("not", fill(m.bound, LAST))),
)
define(
    "afterthought",
    "under|for <subject> to <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
define("afterthought", "all|both <residue>", lambda m: Holds(None, fill(m.residue, term("lasts"))))
