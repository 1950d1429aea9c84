"""Conditions on the letters."""

from itertools import pairwise

from tilecheck.grading.for_all.expressions import Expr, made, named, number
from tilecheck.grading.for_all.grammar.basics import constant, define
from tilecheck.grading.language.matcher import Found

IT = named("#")  # stands for the subject of a property
SIDES = (named("#rows"), named("#columns"))


def compared(sign: str, a: Expr, b: Expr) -> Expr:
    if sign in ("≤", ">"):
        a, b = b, a
    if sign == "≠":
        return made("not", made("=", a, b))
    return (
        made("=", a, b)
        if sign == "="
        else made("not", made("≥", a, b))
        if sign in "<>"
        else made("≥", a, b)
    )


def _chain(found: Found) -> Expr:
    pairs = zip(found.all("sign"), pairwise(found.all("sum")), strict=True)
    parts = [compared(sign, *pair) for sign, pair in pairs]
    return parts[0] if len(parts) == 1 else made("and", *parts)


def _each(op: str, subjects: tuple[Expr, ...], condition: Expr) -> Expr:
    parts = [condition.put({"#": subject}) for subject in subjects]
    return parts[0] if len(parts) == 1 else made(op, *parts)


def _is_prime(expr: Expr) -> Expr | None:
    if expr.op != "number" or expr.args[0] > 10_000:
        return None
    n = expr.args[0]
    return made("=", number(sum(n % d == 0 for d in range(1, n + 1))), number(2))


def _denied(found: Found, condition: Expr) -> Expr:
    return made("not", condition) if found.no else condition


for _sign in "=≠≥≤<>":
    constant("sign", f"'{_sign}", _sign)
constant("sign", "equal [to]", "=")
constant("no", "not|never", True)
define("sum", "<term>")
define("sum", "<a:term> mod <b:term>", lambda f: made("mod", f.a, f.b))

for _word, _remainder in (("even", 0), ("odd", 1)):
    constant("kind", f"{_word} [number|integer]", made("≡", IT, number(_remainder), number(2)))
define(
    "kind", "multiple of <term> | divisible by <term>", lambda f: made("≡", IT, number(0), f.term)
)
define("kind", "[congruent to] <r:term> mod <term>", lambda f: made("≡", IT, f.r, f.term))
define("kind", "at least <term>", lambda f: made("≥", IT, f.term))
define("kind", "at most <term>", lambda f: made("≥", f.term, IT))
define("kind", "more than <term>", lambda f: compared(">", IT, f.term))
define("kind", "fewer than <term>", lambda f: compared("<", IT, f.term))
constant("kind", "positive [integer]", made("≥", IT, number(1)))
constant("kind", "integer | ^whole number", made("≡", IT, number(0), number(1)))
define(
    "property", "[both|all] [can] [<no>] is [<no>] [both|all] <kind>", lambda f: _denied(f, f.kind)
)
define("property", "<property_is> and <kind>", lambda f: made("and", f.property_is, f.kind))
define("property", "is [either] <a:kind> or <kind>", lambda f: made("or", f.a, f.kind))
define(
    "property",
    "is <kind> <sign> <term>",
    lambda f: made("and", f.kind, compared(f.sign, IT, f.term)),
)
define("property_is", "is <kind>")
define(
    "property", "[<no>] '≡|'= <r:term> mod <term>", lambda f: _denied(f, made("≡", IT, f.r, f.term))
)
define(
    "property",
    "leave|has|give remainder [of] <r:term> (mod | when divided by | on division by) <term>",
    lambda f: made("≡", IT, f.r, f.term),
)

define("both", "[both] <term> {(and | ^comma) <term>}", lambda f: f.all("term"))
define("either", "[either] <term> or <term>", lambda f: f.all("term"))
define("either", "[at least] one of <term> [and|or] <term>", lambda f: f.all("term"))
constant("either", "[at least] one [of] [#term] side|sides | some side", SIDES)
constant("both", "both sides", SIDES)
define("neither", "neither <term> nor <term>", lambda f: f.all("term"))
define("simple", "<sum> <sign> <sum> {<sign> <sum>}", _chain)
define(
    "simple",
    "<a:term> ^comma <b:term> <sign> <term>",
    lambda f: _each("and", (f.a, f.b), compared(f.sign, IT, f.term)),
)
define(
    "simple",
    "<a:term> '= <term> {^comma <term>} or <term>",
    lambda f: _each("or", f.all("term"), made("=", f.a, IT)),
)
define(
    "simple",
    "<a:term> <sign> <term> is <kind>",
    lambda f: _each("and", (f.a,), made("and", f.kind, compared(f.sign, IT, f.term))),
)
define("simple", "each <term> <property>", lambda f: _each("and", (f.term,), f.property))
define("simple", "<term> is prime", lambda f: _is_prime(f.term))
constant("side_length", "row", SIDES[0])
constant("side_length", "column", SIDES[1])
define("simple", "'board has <term> <side_length>", lambda f: made("=", f.side_length, f.term))
define(
    "simple",
    "'board has <a:term> row and <b:term> column",
    lambda f: made("and", made("=", SIDES[0], f.a), made("=", SIDES[1], f.b)),
)
define(
    "simple", "'board has <kind> of <side_length>", lambda f: _each("and", (f.side_length,), f.kind)
)
define(
    "simple",
    "number of <side_length> <property>",
    lambda f: _each("and", (f.side_length,), f.property),
)
define("simple", "<both> <property>", lambda f: _each("and", f.both, f.property))
define("simple", "<term> <kind>", lambda f: _each("and", (f.term,), f.kind))
define("simple", "<either> <property>", lambda f: _each("or", f.either, f.property))
define("simple", "<neither> <property>", lambda f: made("not", _each("or", f.neither, f.property)))
define(
    "divides",
    "<term> [<no>] 'divides|'divide",
    lambda f: _denied(f, made("≡", IT, number(0), f.term)),
)
define("simple", "<divides> <both>", lambda f: _each("and", f.both, f.divides))
define(
    "simple",
    "<divides> <either>",
    lambda f: None if f.divides.op == "not" else _each("or", f.either, f.divides),
)
define("simple", "<divides> <neither>", lambda f: made("not", _each("or", f.neither, f.divides)))
define(
    "simple",
    "<a:term> '= <b:term> [which] <property>",
    lambda f: made("and", made("=", f.a, f.b), _each("and", (f.a,), f.property)),
)

# "for some integer k" adds nothing, since an equation that brings in a letter means just that.
define("some", "for some [positive|nonnegative] [integer|number] <term>", lambda _: True)
define("qualified", "<simple> [<some>]", lambda f: f.simple)
define(
    "qualified",
    "<simple> for some [integer] <also:simple>",
    lambda f: made("and", f.simple, f.also),
)
define("all", "<qualified> {and|with <qualified>}", lambda f: _each("and", f.all("qualified"), IT))
define("condition", "[either] <all> {or <all>}", lambda f: _each("or", f.all("all"), IT))
