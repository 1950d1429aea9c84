"""Clauses that colour, mark or weigh given cells, by a rule or by a grid."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.rules.patterns import PAINT, named
from tilecheck.grading.language.statements import Paint
from tilecheck.grading.language.terms import (
    EVERY,
    GRID,
    REST,
    THESE,
    Term,
    colour,
    fill,
    has,
    number,
    term,
)

_GRID = (
    "[by|with|using|in] [<repeat>] [a] this|these|following [<r:repeat>] [<size>]"
    " pattern|block|paint|colour|weight|grid|table [<repeat>]"
)

define(
    "follows",
    "as follows|below | [as] shown [below] | like 'so|this [one] | in this|following way|pattern"
    " | as in [following] picture|grid|diagram|figure|table [below] | 'thus",
)

define("repeat", "[by] cyclically | repeat | periodic")

define("sign_of_mark", "<letter> | *|#|star|stars|dot|dots|'cross|'crosses")
define("sign_of_mark", "one|#number")


def _formula(found: Found) -> Term | None:
    formula: Term = found.formula
    return formula if has(formula, "row", "column", "variable") else None


define("rule", "<formula>", _formula)
define("rule", "('value|'weight) of <rule>")

define("target", "<everywhere>")
define("target", "<cells>")

define("tint", "[in|with] [colour] <shade>", lambda m: named(m.shade))

define("coat", "<target> <tint>", lambda m: (m.target, m.tint))
define(
    "coat",
    "<tint> <cells>",
    lambda m: (m.cells, m.tint) if m.first_value not in ("a", "i") else None,
)
define("coat", "[<everywhere>] <tint> <where>", lambda m: (m.where, m.tint))
define("coat", "<tint> (otherwise|elsewhere | if not) | otherwise <tint>", lambda m: (REST, m.tint))
define("coat", "leave <target> <tint>", lambda m: (m.target, m.tint))
define("coat", "<tint> if|when it is <parity>", lambda m: (REST, m.tint))

define("weighty", "weight")

define("load", "[to] <target> [a] [weight] [of] <signed>", lambda m: (m.target, number(m.signed)))
define(
    "load",
    "[a] [weight] [of] <signed> in|on|to|into|for <target>",
    lambda m: (m.target, number(m.signed)),
)
define("load", "[<everywhere>] [weight] <signed> <where>", lambda m: (m.where, number(m.signed)))
define("load", "[weight] <signed> otherwise|elsewhere", lambda m: (REST, number(m.signed)))
define("load", "<hue> [weight|as] <signed>", lambda m: (colour(m.hue), number(m.signed)))

define(
    "worth",
    "<cells> (has weight | weigh | is worth | count [as]) <signed>",
    lambda m: Paint("weight", m.cells, number(m.signed), order=False),
)

define("burden", "<cells> [has|carry] weight <signed>", lambda m: (m.cells, number(m.signed)))

define("keyed", "<hue> ['( <letter> ')]", lambda m: m.hue)

define("by_test", "[weight] <signed> <where>", lambda m: (m.where, number(m.signed)))
define("by_test", "[weight] <signed> otherwise|elsewhere", lambda m: (REST, number(m.signed)))
define("by_test", "[weight] <signed> if|when it is <parity>", lambda m: (REST, number(m.signed)))

define("stamp", "<cells> with [a] <signed>", lambda m: (m.cells, number(m.signed)))

define("is_coloured", "<cells> [is] <hue>", lambda m: (m.cells, named(m.hue)))


def _drawn(found: Found, layer: str) -> Paint:
    paint = Paint("colour", EVERY, GRID, repeat=bool(found.repeat or found.r))
    return replace(
        paint, layer="weight" if layer == "weight" else "mark" if layer == "mark" else "colour"
    )


define(
    "clause",
    f"{PAINT} [<everywhere>] [<palette>] [<blocks>] [<repeat>] (<follows> | {_GRID})",
    lambda m: _drawn(m, "colour"),
)
define(
    "clause",
    "(use|consider|take | here is | is) [a|my|our|this|following] 'colouring [of board]"
    " [<follows>]",
    lambda m: _drawn(m, "colour"),
)
define(
    "clause",
    "[we|i] write|give|use|consider [<everywhere>] [these|following] weight"
    " [in|into|on|to <everywhere>] [<repeat>] [<follows>]",
    lambda m: _drawn(m, "weight"),
)
define(
    "clause",
    f"[we|i] 'weight|weigh|'fill <everywhere> (<follows> | {_GRID} | with weight [<follows>])",
    lambda m: _drawn(m, "weight"),
)
define(
    "clause",
    "[we|i] mark [these|following|some] [<whole>] cell [<follows>]"
    " [[marked] with|by|as [a] <sign_of_mark>]",
    lambda m: _drawn(m, "mark"),
)
constant(
    "clause",
    "repeat (this|it) [<size>] [pattern|block] [cyclically] [over|across|on <everywhere>]"
    " | this|pattern repeats",
    Paint("colour", REST, GRID, repeat=True),
)


def _coats(found: Found, layer: str = "colour") -> tuple[Paint, ...]:
    paints = [Paint("colour", cells, value) for cells, value in found.all("coat")]
    return tuple(replace(p, layer="weight") if layer == "weight" else p for p in paints)


define("clause", f"({PAINT} | call|make) <coat> {{[and] <coat>}}", _coats)
define("clause", "a cell [#pair] is <coat> {[and] <coat>}", _coats)
define(
    "clause",
    f"{PAINT} <target> (by|with|using|as | according to | in) [colour|number] <rule>",
    lambda m: Paint("colour", m.target, m.rule),
)
define(
    "clause",
    "([we|i] give [to] <target> | <target> has|receives) [a] (colour | <w:weighty>)"
    " [of | equal to] <rule>",
    lambda m: Paint("weight" if m.w else "colour", m.target, m.rule),
)
define(
    "clause",
    "[we|i] write|give [colour|weight] <rule> in|on|to|into <target>",
    lambda m: Paint("colour", m.target, m.rule),
)
define(
    "clause",
    "(let|define|set) (<letter> #pair | colour|weight of <everywhere>) =|is|as <rule>",
    lambda m: Paint("colour", EVERY, m.rule),
)
define(
    "clause",
    "[we|i] write|give|'weight|count <coat:load> {[and] <coat:load>}",
    lambda m: _coats(m, "weight"),
)
define("clause", "[let] <worth> {[and] <worth>}", lambda m: m.all("worth"))
_MARKED = named("marked")
define(
    "clause",
    "[we|i] (mark | place a star|dot|'mark|'cross in|on) <cells> [with a <sign_of_mark>]",
    lambda m: Paint("mark", m.cells, _MARKED),
)
define("clause", "call <cells> <hue>", lambda m: Paint("colour", m.cells, named(m.hue)))
define(
    "clause",
    "(call|paint) [a|each] cell even or odd according to|as parity of <rule>",
    lambda m: Paint("colour", EVERY, term("mod", m.rule, number(2))),
)
define(
    "clause",
    "(call|paint) [a|each] cell <a:hue> or <b:hue> (according as | according to whether |"
    " depending on whether) <rule> is <parity> or <p:parity>",
    lambda m: (
        Paint("colour", fill(m.parity, m.rule), named(m.a)),
        Paint("colour", REST, named(m.b)),
    ),
)
define("clause", "let <coat:burden> {[and] [let] <coat:burden>}", lambda m: _coats(m, "weight"))
define(
    "clause",
    f"{PAINT} [<everywhere>] <keyed> and <keyed> (<follows> | [according to] {_GRID})",
    lambda m: _drawn(m, "colour"),
)
define("clause", f"{PAINT} [<everywhere>] according to {_GRID}", lambda m: _drawn(m, "colour"))
define(
    "clause",
    "[we] mark <sign_of_mark> cell (in|of this|following grid|picture | <follows>)",
    lambda m: _drawn(m, "mark"),
)
define(
    "clause",
    "[we] mark cell (marked | indicated|shown|denoted) [by|with|as] [a] <sign_of_mark>"
    " [<follows> | below | in grid]",
    lambda m: _drawn(m, "mark"),
)
define(
    "clause",
    "[we] give [to] <everywhere> <coat:by_test> {[and] <coat:by_test>}",
    lambda m: _coats(m, "weight"),
)
define(
    "clause",
    "[we] place [these|following] weight on|in <everywhere> [<follows>]",
    lambda m: _drawn(m, "weight"),
)
define("clause", "[we] mark|fill <coat:stamp> {[and] <coat:stamp>}", lambda m: _coats(m, "weight"))
define(
    "clause", "let <everywhere> has weight|colour <rule>", lambda m: Paint("colour", EVERY, m.rule)
)
define(
    "clause",
    "call a|each cell [#pair] even if|when <rule> is even [and] odd (otherwise | if not)",
    lambda m: Paint("colour", EVERY, term("mod", m.rule, number(2))),
)
define("clause", "let <coat:is_coloured> {[and] <coat:is_coloured>}", _coats)
define(
    "clause",
    f"{PAINT} [<everywhere>] with|in|using <whole> colour ^, give [to] <everywhere> colour <rule>",
    lambda m: Paint("colour", EVERY, m.rule),
)
define(
    "clause",
    "consider cell (marked | indicated|shown) [by|with] [a] <sign_of_mark>"
    " [<follows> | below | in grid|diagram|picture]",
    lambda m: _drawn(m, "mark"),
)
define("clause", "shade <coat> {[and] <coat>}", _coats)
define(
    "clause",
    "in <band> mark <cells>",
    lambda m: Paint("mark", term("and", m.band, m.cells), _MARKED),
)

define(
    "afterthought", "<cells> <hue>", lambda m: Paint("colour", m.cells, named(m.hue), order=False)
)
define("afterthought", "<hue>", lambda m: Paint("colour", THESE, named(m.hue), order=False))
