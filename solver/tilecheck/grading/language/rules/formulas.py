"""Numbers, formulas, and bounds such as "at most 3" or "odd"."""

import itertools
from fractions import Fraction

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.terms import (
    COLUMN,
    IT,
    ROW,
    Term,
    compare,
    congruent,
    fill,
    joined,
    number,
    term,
)

LETTERS = "|".join(f"'{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"]

define("n", "#number", lambda m: m.first_value)
constant("n", "one", 1)
define("whole", "<n>", lambda m: m.n if type(m.n) is int else None)
define("letter", LETTERS, lambda m: m.first_value)
define("variable", f"{LETTERS}|#name", lambda m: m.first_value)
define("size", "<r:whole> x|by|* <c:whole>", lambda m: (m.r, m.c) if m.r and m.c else None)
define("ordinal", "|".join(_ORDINALS), lambda m: _ORDINALS.index(m.first_value) + 1)
define("signed", "[+|plus] <whole>")
define("signed", "-|minus <whole>", lambda m: -m.whole)
define("signs", "<signed> {[and|or] <signed>}", lambda m: m.all("signed"))

# Formulas

define("atom", "<n>", lambda m: number(m.n))
define("atom", "<n> and a half", lambda m: number(m.n + Fraction(1, 2)))
constant("atom", "[its] 'row [number|index|coordinate]", ROW)
constant("atom", "[its] 'column|col [number|index|coordinate]", COLUMN)
define("atom", "<variable>", lambda m: term("variable", m.variable))
define("atom", "'( <formula> ')")
define("atom", "'floor|ceil [of] <atom>", lambda m: term(m.first_value, m.atom))
define("atom", "<quantity>")
constant(
    "atom",
    "sum of [its|their] ('row [number] and [its] column [number|indices|index] | [#number] "
    "coordinates|indices)",
    term("+", ROW, COLUMN),
)
define("factor", "<atom>")
define("factor", "<atom> '^ <factor>", lambda m: term("^", m.atom, m.factor))
define("factor", "<atom> '^ '{ <formula> '}", lambda m: term("^", m.atom, m.formula))
define("factor", "-|minus <factor>", lambda m: term("-", number(0), m.factor))
define("factor", "twice <factor>", lambda m: term("*", number(2), m.factor))
define("factor", "half [of] <factor>", lambda m: term("/", m.factor, number(2)))
define(
    "factor",
    "#number ~ (<variable> | '( <formula> ') | <axis>)",
    lambda m: term("*", number(m.first_value), m.formula or m.axis or term("variable", m.variable)),
)
define("times", "*|times <factor>", lambda m: ("*", m.factor))
define("times", "~ x <factor>", lambda m: ("*", m.factor) if m.factor.op != "-" else None)
define("times", "(/ | 'divided by) <factor>", lambda m: ("/", m.factor))
define("plus", "~ +|plus <product>", lambda m: ("+", m.product))
define("plus", "~ -|minus <product>", lambda m: ("-", m.product))


def _fold(found: Found) -> Term:
    tree: Term = found.start
    for op, right in found.all("next"):
        tree = term(op, tree, right)
    return tree


define("product", "<start:factor> {<next:times>}", _fold)
define("sum", "[+] <start:product> {<next:plus>}", _fold)
define("modulus", "mod <whole>", lambda m: m.whole if m.whole > 1 else None)
define(
    "modulus",
    "(when|on|upon|after|under [it is] | ~) 'divided|division|dividing by <whole>",
    lambda m: m.whole if m.whole > 1 else None,
)
define("formula", "<sum>")
# People write "row + column mod 4" for the remainder of the whole sum.
define(
    "formula", "<sum> [taken|reduced] <modulus>", lambda m: term("mod", m.sum, number(m.modulus))
)
define(
    "formula",
    "remainder of|when <sum> [is] <modulus>",
    lambda m: term("mod", m.sum, number(m.modulus)),
)
define("formula", "parity of <sum>", lambda m: term("mod", m.sum, number(2)))

# Bounds

for _sign, _words in {
    "≤": "≤ | at most | no|not more than | up to | fewer than or equal to | a maximum of",
    "≥": "≥ | at least | no|not fewer than | more than or equal to | a minimum of",
    "<": "'< | [strictly|way|far] fewer than",
    ">": "'> | [strictly|way|far] more than",
    "≠": "≠ | different from | unequal to",
}.items():
    constant("sign", _words, _sign)
constant("sign", "= | equal [to] | same as", "=")


def _worked_out(found: Found) -> Term:
    """In "100/4 = 25" the value is the last, and each step is a claim too."""
    steps = found.all("sum")
    claims = [compare("=", a, b) for a, b in itertools.pairwise(steps)]
    return joined("and", [*claims, compare(found.sign or "=", IT, steps[-1])])


def _one_of(found: Found) -> Term:
    return joined("or", [compare("=", IT, number(value)) for value in found.all("signed")])


define("exact", "[<sign>] <sum> {= <sum>}", _worked_out)
define("exact", "[either] <signed> {[or] <signed>} or <signed>", _one_of)
define(
    "exact",
    "[<signed> or] (± | plus or minus) <whole>",
    lambda m: joined(
        "or", [compare("=", IT, number(v)) for v in (*m.all("signed"), m.whole, -m.whole)]
    ),
)
define("exact", "<n> or more", lambda m: compare("≥", IT, number(m.n)))
define("exact", "<n> or fewer", lambda m: compare("≤", IT, number(m.n)))
define(
    "exact",
    "between <low:n> and <high:n>",
    lambda m: term("and", compare("≥", IT, number(m.low)), compare("≤", IT, number(m.high))),
)
define(
    "exact",
    "[either] none or <whole>",
    lambda m: joined("or", [compare("=", IT, number(n)) for n in (0, m.whole)]),
)
define(
    "exact",
    "[either] <whole> or none",
    lambda m: joined("or", [compare("=", IT, number(n)) for n in (m.whole, 0)]),
)
constant("exact", "none", compare("=", IT, number(0)))

constant("parity", "odd", congruent(IT, 1, 2))
constant("parity", "even", congruent(IT, 0, 2))
define("residue", "<parity>")
define("residue", "a <parity> number|integer|amount|total")
define("divisor", "<whole>", lambda m: m.whole or None)
define(
    "residue",
    "([a] multiple of | [evenly] divisible by) <divisor>",
    lambda m: congruent(IT, 0, m.divisor),
)
define(
    "residue",
    "[≡|= | congruent to] <sum> <modulus>",
    lambda m: term("congruent", IT, m.sum, number(m.modulus)),
)
define(
    "residue",
    "[≡ | congruent to] <signed> {[or] <signed>} or <signed> <modulus>",
    lambda m: joined("or", [congruent(IT, r, m.modulus) for r in m.all("signed")]),
)
define(
    "residue",
    "<sum> (more than | plus|+) <residue>",
    lambda m: fill(m.residue, term("-", IT, m.sum)),
)
define("residue", "<sum> fewer than <residue>", lambda m: fill(m.residue, term("+", IT, m.sum)))

define("bound", "<residue>")
define("bound", "<residue> plus|+ <sum>", lambda m: fill(m.residue, term("-", IT, m.sum)))
constant("bound", "[a] integer", term("integer", IT))
constant("bound", "positive", compare(">", IT, number(0)))
constant("bound", "negative", compare("<", IT, number(0)))
constant("bound", "nonnegative", compare("≥", IT, number(0)))
constant("bound", "nonzero | non #number", compare("≠", IT, number(0)))
define(
    "bound",
    "divisible by [both] <divisor> and [by] <divisor>",
    lambda m: joined("and", [congruent(IT, 0, n) for n in m.all("divisor")]),
)
define(
    "bound",
    "divisible by neither <divisor> nor <divisor>",
    lambda m: term("not", joined("or", [congruent(IT, 0, n) for n in m.all("divisor")])),
)
define("bound", "<exact>")
define("bound", "not <bound>", lambda m: term("not", m.bound))
define("bound", "neither <bound> nor <b:bound>", lambda m: term("not", term("or", m.bound, m.b)))
define("bound", "<exact> <b:residue>", lambda m: None if m.b.op != "congruent" else _both(m))
define(
    "bound",
    "(in|among | one of | a member of) ['{] <signs> ['}]",
    lambda m: joined("or", [compare("=", IT, number(value)) for value in m.signs]),
)


def _both(found: Found) -> Term:
    return term("and", found.exact, found.b)


define("predicate", "is <bound>")
define("predicate", "not is <bound>", lambda m: term("not", m.bound))
define("predicate", "can not is|equal <bound>", lambda m: term("not", m.bound))
define("predicate", "[^only can] (comes to | works out to | is equal to) <bound>")
define("predicate", "^only can is <bound>")
define(
    "predicate",
    "belongs|belong|lie (to|in) ['{] <signs> ['}]",
    lambda m: joined("or", [compare("=", IT, number(value)) for value in m.signs]),
)
define("relation", "<sign> <sum>", lambda m: (m.sign, m.sum))
define("relation", "not equal [to] <sum>", lambda m: ("≠", m.sum))
define("relation", "exceeds <sum>", lambda m: (">", m.sum))
define(
    "predicate",
    "[<no:not>] {= <step:sum>} ≡|= <sum> <modulus>",
    lambda m: _negated(m, _congruence(m)),
)
define(
    "predicate",
    "[<no:not>] leave|has|give [a] remainder [of] <sum> <modulus>",
    lambda m: _negated(m, _congruence(m)),
)
define("predicate", "leave|has [a] remainder [of] <whole>", lambda m: term("leaves", IT, m.whole))
define("predicate", "<relation> {<relation>}", lambda m: _chain(m.all("relation")))
define("not", "not")


def _congruence(found: Found) -> Term:
    steps = [compare("=", IT, step) for step in found.all("step")]
    return joined("and", [*steps, term("congruent", IT, found.sum, number(found.modulus))])


def _negated(found: Found, condition: Term) -> Term:
    return term("not", condition) if found.no else condition


def _chain(relations: tuple[tuple[str, Term], ...]) -> Term:
    lefts = [IT, *[right for _, right in relations]]
    return joined("and", [compare(s, a, b) for a, (s, b) in zip(lefts, relations, strict=False)])


define("condition", "<formula> <predicate>", lambda m: fill(m.predicate, m.formula))
define("condition", "<formula> ~ <parity>", lambda m: fill(m.parity, m.formula))
define(
    "condition",
    "[both] <a:sum> [and] <b:sum> [both] (is [both] <bound> | <predicate> | both <bound:parity>)",
    lambda m: term("and", *[fill(m.bound or m.predicate, each) for each in (m.a, m.b)]),
)
define(
    "condition",
    "<divisor> [<no:not>] divides|'divide [into] <sum>",
    lambda m: _negated(m, congruent(m.sum, 0, m.divisor)),
)
define(
    "condition",
    "<a:sum> and <b:sum> (is not equal | is different|unequal | differ)",
    lambda m: compare("≠", m.a, m.b),
)
define("condition", "<a:sum> and <b:sum> is equal|same", lambda m: compare("=", m.a, m.b))
define(
    "condition",
    "<a:sum> and <b:sum> has (same | <no:unlike>) parity|parities",
    lambda m: congruent(term("+", m.a, m.b), int(bool(m.no)), 2),
)
define("unlike", "different|opposite")
define(
    "condition",
    "<a:sum> and <b:sum> (is congruent|equal | has|leave same remainder | agree) <modulus>",
    lambda m: term("congruent", m.a, m.b, number(m.modulus)),
)
