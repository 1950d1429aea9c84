"""Things to count, and so many of them: "1 black cell and 3 white cells"."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Pick, Subject
from tilecheck.grading.language.terms import (
    CELLS,
    EACH,
    IT,
    ONE,
    OTHER,
    OTHERS,
    SAME,
    WEIGHT,
    Term,
    colour,
    compare,
    congruent,
    fill,
    has,
    joined,
    number,
    parts_of,
    rewrite,
    term,
)

LEVEL = term("level")  # equally many cells of each colour
_ZERO = compare("=", IT, number(0))
_ARITHMETIC = ("it", "number", "compare", "and", "or", "+", "-", "*", "/", "^", "floor", "ceil")
_TOTAL = "[a] ([total] 'weight|'value|score [sum] | sum|'total [weight])"
_EQUALLY = "(equally many | [a] same|equal number|amount|amounts of | as many)"

constant("wildcard", "each [of [<whole>]] colour|weight|remainder | each", EACH)
constant("wildcard", "one|some|a colour", ONE)
constant("wildcard", "other|another|opposite [colour|one]", OTHER)
constant("wildcard", "each other colour | each of others | each of other [<whole>] colour", OTHERS)

define("coloured", "<hue> [cell|one|ones]", lambda m: colour(m.hue))
define(
    "coloured",
    "[cell|ones] of|with|in|from (<named_shade> | <wildcard>)",
    lambda m: colour(m.only()),
)
define(
    "coloured",
    "cell|ones (this|which is|has <named_shade> | [this|which is] coloured <shade>)",
    lambda m: colour(m.only()),
)
define(
    "coloured", "colour [-] <shade> cell | <shade:code> coloured cell", lambda m: colour(m.shade)
)
define("coloured", "<code> '' s | <code:letter> cell", lambda m: colour(m.code))
define("coloured", "<parity> cell", lambda m: colour(m.first_value))
define(
    "coloured",
    "cell marked|showing|bearing|'containing|carrying [a] <code>",
    lambda m: colour(m.code),
)
define("coloured", "blacks|whites|reds|blues|greens", lambda m: colour(m.first_value[:-1]))
constant("coloured", "stars|star|marks|'mark|dots|'dot", colour("marked"))
constant("coloured", "zeros|zeroes", colour(0))
define("coloured", "'labelled|'numbered|'coloured <shade>", lambda m: colour(m.shade))

define("measure", "<coloured>")
constant("measure", "[consecutive|adjacent|remaining] cell", CELLS)
constant("measure", "such cell | of them|these [cell]", SAME)
define("measure", "of [these] <whole> [cell]", lambda m: term("counted", SAME, m.whole))
define(
    "measure",
    "of [these] [<whole>] <coloured>",
    lambda m: m.coloured if m.whole is None else term("counted", m.coloured, m.whole),
)
define("measure", "[of] [<whole>] ('corners|'corner [cell])", lambda m: term("corners"))
define("measure", "[of] <border> cell")
define("measure", "cell <where>")
define("measure", "<coloured> in <band>", lambda m: term("and", m.coloured, m.band))
define("measure", "[such] [cell] in <band>", lambda m: term("and", SAME, m.band))
define("measure", "<parity> <axis>", lambda m: term("lines", m.axis, fill(m.parity, m.axis)))
define("measure", "<hue> <axis>", lambda m: term("lines", m.axis, colour(m.hue)))
define("measure", "<axis>", lambda m: term("lines", m.axis, term("every")))
define("measure", "[more|such] <qualified>", lambda m: term("tiles", (m.qualified[0],)))
define("measure", "of <label> | of <label:nth>", lambda m: term("tiles", (Pick(label=m.label),)))
constant("measure", "[cell] of this colour|weight", SAME)
define("measure", "such <axis>", lambda m: term("lines", m.axis, term("painted")))


def _plain(found: Found) -> Term | None:
    """ "A black cell" has no letter in it, and "black cells" is not so many cells."""
    if found.first_value in ("a", "i") and found.exact.args[-1].op == "variable":
        return None
    ops = {part.op for part in parts_of(found.exact)}
    return found.exact if ops <= {*_ARITHMETIC, "variable"} else None


define("quantifier", "<exact>", _plain)
constant("quantifier", "no", _ZERO)
constant("quantifier", "a", compare("=", IT, number(1)))
define("quantifier", "a <parity> number|amount of")
define(
    "quantifier",
    "<residue> [of]",
    lambda m: (
        None
        if m.residue.args[2:] == (number(2),) and m.first_value in ("odd", "even")
        else m.residue
    ),
)
define("quantifier", "all|remaining <exact>")
define("quantifier", "other <exact>", _plain)


def counted(bound: Term, measure: Term) -> Term:
    condition = fill(bound, measure)
    for wildcard in (EACH, OTHERS):
        if colour(wildcard) in parts_of(measure):
            return term("each", condition, wildcard)
    return condition


define("amount", "<quantifier> ~ <measure>", lambda m: counted(m.quantifier, m.measure))
define(
    "amount",
    "<quantifier> ~ <measure> <exact>",
    lambda m: (
        counted(term("and", m.quantifier, m.exact), m.measure) if m.exact.op == "or" else None
    ),
)
define("amount", "<whole> ~ <letter>", lambda m: compare("=", colour(m.letter), number(m.whole)))
define("amount", "one ~ <code>", lambda m: compare("=", colour(m.code), number(1)))
define("amount", "[a] area [of] <bound>", lambda m: fill(m.bound, CELLS))
define("amount", "[a] <parity> area", lambda m: fill(m.parity, CELLS))
define("amount", f"{_TOTAL} [of | this|which is] <bound>", lambda m: fill(m.bound, WEIGHT))
define("amount", "[a] <parity> [total] 'weight|sum", lambda m: fill(m.parity, WEIGHT))
define("amount", "weight [this|which] sum [up] to <bound>", lambda m: fill(m.bound, WEIGHT))
constant(
    "amount",
    f"{_EQUALLY} [cell] [of] (each|both|all [<whole>] [colour|weight] | <whole> colour | one"
    " colour as [of] other)",
    LEVEL,
)
define(
    "amount", f"{_EQUALLY} <a:coloured> as|and [of] <b:coloured>", lambda m: compare("=", m.a, m.b)
)
define(
    "amount",
    f"{_EQUALLY} <a:coloured> <b:coloured> and <c:coloured>",
    lambda m: term("and", compare("=", m.a, m.b), compare("=", m.b, m.c)),
)
define("amount", "<a:coloured> and <b:coloured> in equal number", lambda m: compare("=", m.a, m.b))
define(
    "amount",
    "(unequal|different number of) <a:coloured> and <b:coloured>",
    lambda m: compare("≠", m.a, m.b),
)


def _more(found: Found) -> Term:
    big, small = (found.b, found.a) if found.fewer else (found.a, found.b)
    if found.whole is None:
        return compare(">", big, small)
    return compare("=", term("-", big, small), number(found.whole))


define("amount", "[<whole>] (more | <fewer>) <a:coloured> than <b:coloured>", _more)
define(
    "amount",
    "(twice | <whole> times) as many <a:coloured> as <b:coloured>",
    lambda m: compare("=", m.a, term("*", number(m.whole or 2), m.b)),
)


def _sized(found: Found, condition: Term) -> Term:
    size = [] if found.whole is None else [compare("=", CELLS, number(found.whole))]
    return joined("and", [*size, condition])


define(
    "amount",
    "[<whole>] (cell of different|opposite|distinct colour | different|distinct|opposite"
    " colour|weight|remainder)",
    lambda m: _sized(m, counted(compare("≤", IT, number(1)), colour(EACH))),
)
define(
    "amount",
    "[<whole>] cell [all] of same colour",
    lambda m: _sized(m, compare("=", colour(ONE), CELLS)),
)
define(
    "amount",
    "(each|all [of] [<whole>] colour|weight|remainder [<signs>]) (<often> | in <often:quantifier>"
    " cell)",
    lambda m: counted(m.often, colour(EACH)),
)
define(
    "amount",
    "all [<whole>] colour|remainder",
    lambda m: counted(compare("≥", IT, number(1)), colour(EACH)),
)
constant("amount", "[all|both] [<whole>] 'colours equally [often]", LEVEL)
define(
    "amount",
    "[a] <sign:signedness> [total] 'weight|sum",
    lambda m: compare(m.sign, WEIGHT, number(0)),
)
define(
    "amount",
    f"{_EQUALLY} <a:any_tiles> as|and <b:any_tiles>",
    lambda m: compare("=", term("tiles", (m.a,)), term("tiles", (m.b,))),
)
define(
    "amount",
    f"{_EQUALLY} <a:any_tiles> as|and of <covered>",
    lambda m: compare("=", term("tiles", (m.a,)), term("tiles", (Pick(covering=m.covered),))),
)
define(
    "amount",
    f"{_EQUALLY} [<tiles>] of (each|both | #number) kind",
    lambda m: compare("=", *[term("tiles", (Pick(label=f"#{n}"),)) for n in (1, 2)]),
)
define(
    "amount",
    f"{_EQUALLY} cell of colour <a:shade> and|as [of] [colour] <b:shade>",
    lambda m: compare("=", colour(m.a), colour(m.b)),
)
define("amount", "a ~ <whole>", lambda m: compare("=", colour(m.whole), number(1)))
define("amount", "<quantifier> ~ <plural>", lambda m: fill(m.quantifier, colour(m.plural)))
define(
    "amount",
    "other|remaining <exact>",
    lambda m: fill(m.exact, SAME) if not has(m.exact, "variable") else None,
)
constant(
    "amount",
    f"{_EQUALLY} <tiles> of each weight",
    compare("=", *[term("tiles", (Pick(label=f"#{n}"),)) for n in (1, 2)]),
)
define("amount", "[a] <parity> length", lambda m: fill(m.parity, CELLS))
define(
    "amount",
    "<whole> consecutive cell in a row or [in] [a] column",
    lambda m: compare("=", CELLS, number(m.whole)),
)
define("amount", "[a] difference of <bound>", lambda m: fill(m.bound, term("difference")))
define("amount", "cell of|with [a] total weight <bound>", lambda m: fill(m.bound, WEIGHT))
define("amount", "each colour|weight <often>", lambda m: counted(m.often, colour(EACH)))
constant("amount", f"{_EQUALLY} [cell] of each kind", LEVEL)
define(
    "amount",
    "<quantifier> [cell] from [class] <letter>",
    lambda m: fill(m.quantifier, colour(m.letter)),
)
define("amount", "weight with [a] sum [of] <bound>", lambda m: fill(m.bound, WEIGHT))
define(
    "amount",
    "<colours> once [each]",
    lambda m: joined("and", [compare("=", colour(c), number(1)) for c in m.colours]),
)
constant(
    "amount",
    f"{_EQUALLY} <tiles> of #number weight",
    compare("=", *[term("tiles", (Pick(label=f"#{n}"),)) for n in (1, 2)]),
)
define(
    "amount",
    "<a:quantifier> <p:parity> <axis> and <b:quantifier> <q:parity> [ones]",
    lambda m: term(
        "and",
        *[fill(n, term("lines", m.axis, fill(p, m.axis))) for n, p in ((m.a, m.p), (m.b, m.q))],
    ),
)
define(
    "amount",
    "<whole> consecutive cell of|along a row or [a] column",
    lambda m: compare("=", CELLS, number(m.whole)),
)

define("fewer", "fewer")

constant("often", "once [each]", compare("=", IT, number(1)))
constant("often", "twice [each]", compare("=", IT, number(2)))
constant("often", "at least once", compare("≥", IT, number(1)))
constant("often", "at least twice", compare("≥", IT, number(2)))
constant("often", "at most twice", compare("≤", IT, number(2)))
constant("often", "at most once", compare("≤", IT, number(1)))
define("often", "<quantifier> times [each]")

define(
    "all_of",
    "<amount> {(and|with|but|plus | of which | ^,) <amount>}",
    lambda m: joined("and", m.all("amount")),
)


def _has_pair(condition: Term) -> bool:
    return not {colour(ONE), colour(OTHER)}.isdisjoint(parts_of(condition))


def _either(found: Found) -> Term:
    options = [term("some", o) if _has_pair(o) else o for o in found.all("all_of")]
    return joined("or", options)


define("amounts", "[either] <all_of> {or [else] <all_of>}", _either)


def _or_the_reverse(found: Found) -> Term | None:
    names = list(dict.fromkeys(p for p in parts_of(found.all_of) if p.op == "colour"))
    if len(names) != 2:
        return None
    swap = {names[0]: names[1], names[1]: names[0]}
    return term("or", found.all_of, rewrite(found.all_of, swap.get))


define(
    "amounts",
    "[either] <all_of> or (vice versa | other way round|around | reverse|opposite)",
    _or_the_reverse,
)


def _or_so_many(found: Found) -> Term | None:
    """ "3 black cells or 1" is about black cells twice."""
    first = found.amount
    if first.op != "compare" or has(first, "tiles"):
        return None
    return term("or", first, fill(found.exact, first.args[1]))


define("amounts", "[either] <amount> or <exact>", _or_so_many)
define(
    "amounts",
    "<whole> cell <amounts>",
    lambda m: _sized(m, m.amounts) if m.amounts.op in ("or", "some") else None,
)
define(
    "amounts",
    "<quantifier>",
    lambda m: (
        None
        if m.first_value in ("a", "no") or has(m.quantifier, "variable")
        else fill(m.quantifier, SAME)
    ),
)
define("amounts", "a <parity> number|amount", lambda m: fill(m.parity, SAME))
define("amounts", "a multiple of <divisor>", lambda m: congruent(SAME, 0, m.divisor))
define("amounts", "a 'total of <all_of>", lambda m: m.all_of if not has(m.all_of, "same") else None)

define(
    "whose",
    "(on|in|of|under|beneath|inside|for|over | covered by | [this|which] is covered by) <subject>",
)
define("whose", "[this|which] <subject> cover|has")
constant("whose", "[this is] covered", Subject("tiles"))
constant("whose", "remaining|'left|needed", Subject("board"))
define("whose", "for|of <tiled>")


def on(subject: Subject | None, measure: Term) -> Term:
    return measure if subject is None else term("on", subject, measure)


define("quantity", "[total] number|count of <measure> [<whose>]", lambda m: on(m.whose, m.measure))
define("quantity", "sum of weight of <whole> cell | weight of [all] <whole> cell", lambda m: WEIGHT)
define("quantity", "<coloured> count", lambda m: m.coloured)
define("quantity", "# <hue> | # '( <hue> ')", lambda m: colour(m.hue))
define("quantity", "<hue>", lambda m: colour(m.hue))
define("quantity", "[total] area [<whose>]", lambda m: on(m.whose, CELLS))
define("quantity", "<board> area", lambda m: on(m.board, CELLS))
define(
    "quantity",
    "([total] 'weight|score [sum] | sum [of <w:weights>] | 'total of <w:weights>) [<whose>]",
    lambda m: on(m.whose, WEIGHT),
)
define("quantity", "<board> ([total] 'weight | sum)", lambda m: on(m.board, WEIGHT))
define("quantity", "its|their ([total] 'weight | sum)", lambda m: on(Subject("it"), WEIGHT))
define("quantity", "its|their [total] area", lambda m: on(Subject("it"), CELLS))
define(
    "quantity",
    "difference [between|of|in [number of] <a:coloured> and [number of] <b:coloured>] [<whose>]",
    lambda m: on(m.whose, term("difference", *m.all("a", "b"))),
)
define("quantity", "colour difference|imbalance | imbalance", lambda m: term("difference"))
define("quantity", "number of colour <shade>", lambda m: colour(m.shade))
define("quantity", "total [<whose>]", lambda m: on(m.whose, WEIGHT))
constant("quantity", "this difference", term("difference"))

define(
    "weights",
    "[all] [of] [these|its] [<whole>] 'weights|'numbers|'values|'labels|entries [of cell]",
)
constant("weights", "those", True)
constant("weights", "weight of [all] cell", True)

constant("signedness", "positive", ">")
constant("signedness", "negative", "<")
constant("signedness", "nonnegative", "≥")

define("plural", "#plural", lambda m: str(m.first_value))
