"""Cells, rows, columns and sets of them."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.terms import (
    COLUMN,
    EVERY,
    IT,
    REMOVED,
    REST,
    ROW,
    THESE,
    Term,
    colour,
    compare,
    congruent,
    fill,
    has,
    joined,
    number,
    term,
)
from tilecheck.grading.language.vocabulary import COLOURS, MARKED

_SOME = "[all|each|a|those|both] [of] [<whole>]"

define("hue", COLOURS.replace(" ", "|"), lambda m: m.first_value)
constant("hue", MARKED.replace(" ", "|"), "marked")
constant("hue", "unmarked|unshaded|uncoloured|unstarred", "unmarked")

define("code", "<signed>", lambda m: str(m.signed))
define("code", "<letter>")

define("shade", "<hue>")
define("shade", "<code>")

define("named_shade", "<hue>")
define("named_shade", "colour|weight|remainder|coloured|class <shade>")

define("name", "#cell", lambda m: term("at", m.first_value))
define("name", "#name", lambda m: term("chess", m.first_value))

constant("upright", "top|north", "top")
constant("upright", "bottom|south", "bottom")

constant("across", "left|west [hand]", "left")
constant("across", "right|east [hand]", "right")

define("spot", "<upright> <across> [corner] [cell]", lambda m: term("corner", m.upright, m.across))
constant("spot", "centre [cell]", term("centre"))

define("cell", "[corner|centre|edge] ['cell|'square|position] [at] <name>")
define("cell", "<spot>")
define("cell", "<spot> [at] <name>", lambda m: term("and", m.spot, m.name))
define("cell", "<hue> cell|corner <name>", lambda m: m.name)
define(
    "cell",
    "'cell|'square in|at row <r:whole> [and] column <c:whole>",
    lambda m: term("at", (m.r, m.c)),
)
define(
    "cell",
    "(<upright> | <across> | lone|lonely|end|last|next) cell|corner [at] <name>",
    lambda m: m.name,
)

define("list", "['{] <cell> {[and] <cell>} ['}]", lambda m: joined("or", m.all("cell")))

constant("axis", "row", ROW)
constant("axis", "column", COLUMN)

define("run", "<whole>", lambda m: compare("=", IT, number(m.whole)))


def _range(low: int, high: int) -> Term:
    return term("and", compare("≥", IT, number(low)), compare("≤", IT, number(high)))


define("run", "<a:whole> to|-|through|... <b:whole>", lambda m: _range(m.a, m.b))

define("runs", "<run> {[and|or] <run>}", lambda m: joined("or", m.all("run")))


def _and_so_on(found: Found) -> Term | None:
    """The shortest pattern that repeats in the numbers given: 1, 2, 5, 6, ... has period 4."""
    given = found.all("whole")
    for length in range(1, len(given)):
        period = given[length] - given[0]
        if period > 0 and all(b - a == period for a, b in zip(given, given[length:], strict=False)):
            cycle = joined("or", [congruent(IT, n, period) for n in given[:length]])
            return term("and", cycle, _range(given[0], found.last or 10**9))
    return None


define(
    "runs", "<whole> <whole> {<whole>} (... [and] [<last:whole>] | and 'so on | etc)", _and_so_on
)

define("lines", "<axis> [number|coloured] <run>", lambda m: fill(m.run, m.axis))
define(
    "lines",
    "<axis> [number|coloured] <runs>",
    lambda m: fill(m.runs, m.axis) if m.first_value[-1] == "s" else None,
)
define(
    "lines",
    "<axis> <run> {[or] <run>} or <run>",
    lambda m: fill(joined("or", m.all("run")), m.axis),
)
define("lines", "[a|each|all] <parity> <axis>", lambda m: fill(m.parity, m.axis))
define(
    "lines",
    "[each|all] <axis> (this is | whose number is) <bound>",
    lambda m: fill(m.bound, m.axis),
)
define(
    "lines",
    "first and last <axis> | top and bottom <axis>",
    lambda m: term(
        "or", compare("=", m.axis, number(1)), compare("=", m.axis, term("extent", m.axis))
    ),
)
define(
    "lines",
    "<ordinal> {[and] <ordinal>} and <ordinal> <axis>",
    lambda m: joined("or", [compare("=", m.axis, number(n)) for n in m.all("ordinal")]),
)
define("lines", "<ordinal> <axis>", lambda m: compare("=", m.axis, number(m.ordinal)))
define(
    "lines",
    "first|top|left [<whole>] <axis>",
    lambda m: compare("≤", m.axis, number(m.whole or 1)),
)
define(
    "lines",
    "last|bottom|right|final [<whole>] <axis>",
    lambda m: compare(">", m.axis, term("-", term("extent", m.axis), number(m.whole or 1))),
)
define(
    "lines",
    "centre <axis>",
    lambda m: compare(
        "=", term("*", number(2), m.axis), term("+", term("extent", m.axis), number(1))
    ),
)
define(
    "lines",
    "<stride> <axis> [starting|beginning with|from|at (<ordinal> [one | <a:axis>] | <a:axis>"
    " <whole>)]",
    lambda m: (
        congruent(m.axis, m.ordinal or m.whole, m.stride)
        if m.ordinal or m.whole
        else term("stripes", m.axis, m.stride)
    ),
)

constant("stride", "each other | alternate", 2)
define("stride", "each <ordinal>", lambda m: m.ordinal if m.ordinal > 1 else None)
define("stride", "each <whole>", lambda m: m.whole if m.whole > 1 else None)


def _lines_together(found: Found) -> Term:
    """Rows and columns named together mean where they meet."""
    parts = found.all("lines")
    by_axis = [[p for p in parts if has(p, axis)] for axis in ("row", "column")]
    return joined("and", [joined("or", same) for same in by_axis if same])


define("band", "<lines> {[and] [in] <lines>}", _lines_together)


def _box(one: Term, other: Term | None) -> Term | None:
    if other is None:
        return one
    return None if has(one, "row") == has(other, "row") else term("and", one, other)


define("box", "<lines> [[and] [in] <b:lines>]", lambda m: _box(m.lines, m.b))
define("box", "<lines> of <b:lines>", lambda m: _box(m.lines, m.b))


def _about_cells(found: Found) -> Term | None:
    condition: Term = found.condition
    return condition if has(condition, "row", "column", "variable") else None


define("test", "[its|their] <condition>", _about_cells)
define(
    "test",
    "(both [of] [its|their] | #number) coordinates|indices [is] <bound>",
    lambda m: term("and", fill(m.bound, ROW), fill(m.bound, COLUMN)),
)
define(
    "test",
    "[a] <parity> (coordinates | row and column [number|indices|index])",
    lambda m: term("and", fill(m.parity, ROW), fill(m.parity, COLUMN)),
)
define(
    "test",
    "coordinates|indices is [both] <bound>",
    lambda m: term("and", fill(m.bound, ROW), fill(m.bound, COLUMN)),
)
define(
    "test",
    "[a] <parity> <atom>",
    lambda m: fill(m.parity, m.atom) if has(m.atom, "row", "column") else None,
)
define("test", "it lie|is in [both] <band>")
define(
    "test",
    "([its] 'row [number] and [its] column [number] | coordinates) (has a <bound:parity> sum |"
    " sum [up] to <bound>)",
    lambda m: fill(m.bound, term("+", ROW, COLUMN)),
)
define(
    "test",
    "<a:variable> and <b:variable> [both] <bound>",
    lambda m: term("and", *[fill(m.bound, term("variable", v)) for v in (m.a, m.b)]),
)
define(
    "test",
    "#number <parity> coordinates",
    lambda m: term("and", fill(m.parity, ROW), fill(m.parity, COLUMN)),
)
define(
    "test", "'row and column differ by <residue>", lambda m: fill(m.residue, term("-", ROW, COLUMN))
)

define("tests", "<test> {and <test>}", lambda m: joined("and", m.all("test")))
define("tests", "<test> or <test>", lambda m: joined("or", m.all("test")))

define("where", "(whose|with|where|if|when|whenever|satisfying | for which | such that) <tests>")
define("where", "[this|which] [lie|is] in|of|on [both] <band>")
define(
    "where", "[this|which] [lie|is] in <a:lines> or [in] <b:lines>", lambda m: term("or", m.a, m.b)
)
define("where", "(where | at intersections|intersection of) <band> [meet|cross|intersect]")
define("where", "(of|with | this|which is|has) <named_shade>", lambda m: colour(m.named_shade))
define("where", "coloured <shade>", lambda m: colour(m.shade))
constant("where", "on main diagonal", compare("=", ROW, COLUMN))
define("where", "on <border> [of board]")
define("where", "in which <tests>")
define(
    "where",
    "[this|which] [lie|is] in|of <a:band> (this|which|and) [lie|is] in <b:band>",
    lambda m: term("and", m.a, m.b),
)
define(
    "where", "(where | in which) <a:lines> meet|cross|intersect <b:lines>", lambda m: _box(m.a, m.b)
)
define("where", "this|which has <tests>")
define("where", "in|of <band> <w:where_else>", lambda m: term("and", m.band, m.w))

constant("border", "border|boundary|edge|rim", term("border"))


def _counted(found: Found, cells: Term) -> Term:
    return cells if found.whole is None else term("counted", cells, found.whole)


define("cells", f"{_SOME} [cell|corner] <list>", lambda m: _counted(m, m.list))
define(
    "cells", f"{_SOME} (cell [#pair] | #pair) [of board] <where>", lambda m: _counted(m, m.where)
)
define("cells", f"{_SOME} <hue> cell|ones", lambda m: _counted(m, colour(m.hue)))
define(
    "cells",
    f"{_SOME} [whole|entire] <band>",
    lambda m: _counted(m, m.band) if not m.whole else None,
)
define("cells", f"{_SOME} <border> cell", lambda m: _counted(m, m.border))
define(
    "cells",
    f"{_SOME} (removed [opposite] cell|corner|centre|ones [cell] | holes|hole"
    " | [opposite] cell|corner [this|which] [we] [is|has] [been] removed) [[at] <list>]",
    lambda m: _counted(m, REMOVED if m.list is None else term("equally", REMOVED, m.list)),
)
define(
    "cells",
    f"{_SOME} 'corners [of board] | {_SOME} 'corner 'cells|'squares",
    lambda m: _counted(m, term("opposite" if m.whole == 2 else "corners")),
)
constant(
    "cells",
    "[all|each] (rest [of board|cell|them] | others | other|remaining [<whole>] row|column|ones |"
    " everything else)",
    REST,
)
define(
    "cells",
    "([each|all|both|either] [one] [of] them | either one | they | it | these [<whole>] [cell] |"
    " this cell)",
    lambda m: _counted(m, THESE),
)
constant("cells", "[[each|a] cell|elements|element|member of|in] [set] 's", THESE)
define("cells", "[all|each] other|remaining [<whole>] cell", lambda m: _counted(m, REST))
define("cells", "[<whole>] opposite corner [cell]", lambda m: _counted(m, term("opposite")))
define("cells", "those <where>")
define(
    "cells",
    "[<whole>] <hue> cell <list>",
    lambda m: _counted(m, term("equally", colour(m.hue), m.list)),
)
constant("cells", "other #number", REST)

constant(
    "everywhere",
    "[each|all|a] (cell [#pair] | #pair) [of board] [in row <letter> [and] column <letter>]",
    EVERY,
)
constant("everywhere", "[whole|entire|our|this] [<size>] board | it | them | its cell", EVERY)

define(
    "spots", "[each|all|both] [of] [<whole>] [cell|corner] <list>", lambda m: _counted(m, m.list)
)
constant("spots", "it | this cell|corner | them", THESE)
define("where_else", "whose|with|where <tests>")
