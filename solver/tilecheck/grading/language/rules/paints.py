"""Clauses that colour, mark or weigh the cells, and facts about how the board looks."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Axes, Holds, Look, Paint, Remark, Subject
from tilecheck.grading.language.terms import (
    COLUMN,
    EVERY,
    GRID,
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
    number,
    term,
)

_TWO = ("black", "white")
_FIRST = term("corner", "top", "left")


def _named(name: object) -> Term:
    return term("name", str(name))


define(
    "palette", "[in|with|using] [colour|weight] <shade> <b:more_shades>", lambda m: (m.shade, *m.b)
)
define("more_shades", "[and|/] <shade> {[and|/] <shade>} [...]", lambda m: m.all("shade"))
define(
    "palette",
    "[in|with|using] [colour|weight] <a:whole> to|through <b:whole>",
    lambda m: tuple(map(str, range(m.a, m.b + 1))) if 0 < m.b - m.a < 100 else None,
)
define("palette", "in|with|using <whole> colour", lambda m: _numbered(m.whole))
define("palette", "in|with|using <whole> colour <palette>", lambda m: m.palette)


def _numbered(colours: int) -> tuple[str, ...] | None:
    """Whether the numbers start from 0 or from 1 is left open."""
    return _TWO if colours == 2 else ("?",) * colours if 2 < colours < 100 else None


_WITH = "in which | with | 'so this | such this | where | making | and"
define(
    "anchor", f"({_WITH}) <cells> [is] [both|all] [coloured] <shade>", lambda m: (m.cells, m.shade)
)
define("anchor", "with <shade> in|at|on <cells>", lambda m: (m.cells, m.shade))
define("anchor", "with a <hue> <cells>", lambda m: (m.cells, m.hue))
define(
    "anchor",
    "starting|beginning with|from [a] [colour] <shade> [cell|row|column|one] [in|at|on <cells>]",
    lambda m: (m.cells or _FIRST, m.shade),
)
define("anchor", "<cells> [is] <hue>", lambda m: (m.cells, m.hue))

_CHESS = "chessboard|checkerboard|chequerboard|chequered|checker|chess"
define("blocks", "(of|with|in|using | made [out] of) <size> block|cell", lambda m: m.size)
define(
    "style",
    f"[like|as|in|with|using] [on|in] [a] [alternately] {_CHESS} [fashion|pattern|style|manner|paint|colour] [<blocks>]",
    lambda m: ("chess", m.blocks or (1, 1)),
)
define("style", f"<blocks> [like|as|in] [a] {_CHESS} [pattern]", lambda m: ("chess", m.blocks))
define("style", "<blocks>", lambda m: ("chess", m.blocks))
constant(
    "style",
    "diagonally | along|by|in diagonal [stripes] | diagonal by diagonal",
    ("diagonal", (1, 1)),
)
constant("style", "(in|with horizontal stripes | by row | row by row)", ("row", (1, 1)))
constant("style", "(in|with vertical stripes | by column | column by column)", ("column", (1, 1)))
constant(
    "turn",
    "[in] alternately [colour|stripes] | cyclically | in turn|order|rotation | in stripes | and 'so on",
    True,
)
define("trait", "<style>", lambda m: ("style", m.style))
define("trait", "<palette>", lambda m: ("palette", m.palette))
define("trait", "<turn>", lambda m: ("turn", True))
define("trait", "<anchor>", lambda m: ("anchor", m.anchor))
constant("striped", "[each] row", "row")
constant("striped", "[each] column", "column")
constant("striped", "[each] diagonal|antidiagonal|antidiagonals", "diagonal")


def _pattern(found: Found) -> Paint | None:
    traits = dict(found.all("trait"))
    if len(traits) < len(found.all("trait")):
        return None
    axis, block = traits.get("style") or (found.striped or "chess", (1, 1))
    names = traits.get("palette", _TWO)
    if axis == "chess" and len(names) > 2:
        return None
    if not ({"style", "turn", "palette"} & set(traits)) or (found.striped and "style" in traits):
        return None
    return Paint("colour", EVERY, term("cycle", axis, names, block), traits.get("anchor"))


_PAINT = "[we|i] [can] [first] (paint | 'label|'number)"
define("clause", f"{_PAINT} [<everywhere> | <striped> [of board]] <trait> {{<trait>}}", _pattern)
define("clause", f"alternately {_PAINT} (<everywhere> | <striped>) <trait> {{<trait>}}", _pattern)
define("clause", "[suppose] <everywhere> is coloured <trait> {<trait>}", _pattern)
define(
    "clause",
    "[we|i] (use|consider|take|apply|impose|give|with|under|in) [<everywhere>] [its] <trait:chess_trait> [on|of|to <everywhere>] {<trait>}",
    _pattern,
)
define(
    "chess_trait",
    f"[a] [black and white] [alternately] {_CHESS} paint|pattern [<blocks>]",
    lambda m: ("style", ("chess", m.blocks or (1, 1))),
)

# A grid follows.

define(
    "follows",
    "as follows|below | [as] shown [below] | like 'so|this [one] | in this|following way|pattern | as in [following] picture|grid|diagram|figure|table [below] | 'thus",
)
define("repeat", "[by] cyclically | repeat | periodic")
_GRID = "[by|with|using|in] [<repeat>] [a] this|these|following [<r:repeat>] [<size>] pattern|block|paint|colour|weight|grid|table [<repeat>]"


def _drawn(found: Found, layer: str) -> Paint:
    paint = Paint("colour", EVERY, GRID, repeat=bool(found.repeat or found.r))
    return replace(
        paint, layer="weight" if layer == "weight" else "mark" if layer == "mark" else "colour"
    )


define(
    "clause",
    f"{_PAINT} [<everywhere>] [<palette>] [<blocks>] [<repeat>] (<follows> | {_GRID})",
    lambda m: _drawn(m, "colour"),
)
define(
    "clause",
    "(use|consider|take | here is | is) [a|my|our|this|following] 'colouring [of board] [<follows>]",
    lambda m: _drawn(m, "colour"),
)
define(
    "clause",
    "[we|i] write|give|use|consider [<everywhere>] [these|following] weight [in|into|on|to <everywhere>] [<repeat>] [<follows>]",
    lambda m: _drawn(m, "weight"),
)
define(
    "clause",
    f"[we|i] 'weight|weigh|'fill <everywhere> (<follows> | {_GRID} | with weight [<follows>])",
    lambda m: _drawn(m, "weight"),
)
define(
    "clause",
    "[we|i] mark [these|following|some] [<whole>] cell [<follows>] [[marked] with|by|as [a] <sign_of_mark>]",
    lambda m: _drawn(m, "mark"),
)
define("sign_of_mark", "<letter> | *|#|star|stars|dot|dots|'cross|'crosses")
constant(
    "clause",
    "repeat (this|it) [<size>] [pattern|block] [cyclically] [over|across|on <everywhere>] | this|pattern repeats",
    Paint("colour", REST, GRID, repeat=True),
)

# Cells and their values


def _formula(found: Found) -> Term | None:
    formula: Term = found.formula
    return formula if has(formula, "row", "column", "variable") else None


define("rule", "<formula>", _formula)
define("rule", "('value|'weight) of <rule>")
define("target", "<everywhere>")
define("target", "<cells>")
define("tint", "[in|with] [colour] <shade>", lambda m: _named(m.shade))
define("coat", "<target> <tint>", lambda m: (m.target, m.tint))
define(
    "coat",
    "<tint> <cells>",
    lambda m: (m.cells, m.tint) if m.first_value not in ("a", "i") else None,
)
define("coat", "[<everywhere>] <tint> <where>", lambda m: (m.where, m.tint))
define("coat", "<tint> (otherwise|elsewhere | if not) | otherwise <tint>", lambda m: (REST, m.tint))
define("coat", "leave <target> <tint>", lambda m: (m.target, m.tint))


def _coats(found: Found, layer: str = "colour") -> tuple[Paint, ...]:
    paints = [Paint("colour", cells, value) for cells, value in found.all("coat")]
    return tuple(replace(p, layer="weight") if layer == "weight" else p for p in paints)


define("clause", f"({_PAINT} | call|make) <coat> {{[and] <coat>}}", _coats)
define("clause", "a cell [#pair] is <coat> {[and] <coat>}", _coats)
define(
    "clause",
    f"{_PAINT} <target> (by|with|using|as | according to | in) [colour|number] <rule>",
    lambda m: Paint("colour", m.target, m.rule),
)
define(
    "clause",
    "([we|i] give [to] <target> | <target> has|receives) [a] (colour | <w:weighty>) [of | equal to] <rule>",
    lambda m: Paint("weight" if m.w else "colour", m.target, m.rule),
)
define("weighty", "weight")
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
    "clause",
    "[we|i] write|give|'weight|count <coat:load> {[and] <coat:load>}",
    lambda m: _coats(m, "weight"),
)
define(
    "worth",
    "<cells> (has weight | weigh | is worth | count [as]) <signed>",
    lambda m: Paint("weight", m.cells, number(m.signed), order=False),
)
define("clause", "[let] <worth> {[and] <worth>}", lambda m: m.all("worth"))

_MARKED = _named("marked")
define(
    "clause",
    "[we|i] (mark | place a star|dot|'mark|'cross in|on) <cells> [with a <sign_of_mark>]",
    lambda m: Paint("mark", m.cells, _MARKED),
)
define("clause", "call <cells> <hue>", lambda m: Paint("colour", m.cells, _named(m.hue)))

# How the board looks

define(
    "clause",
    "[let|suppose] <cells> [both|all] (is [both|all] [coloured] <shade> | has <shade:named_shade>)",
    lambda m: Paint("colour", m.cells, _named(m.shade), order=False),
)
define("clause", "<cells> is not <hue>", lambda m: Look("apart", m.cells, colour(m.hue)))
define(
    "clause",
    "[<whole>] opposite corner [of [a] board] (has|is [of]) [both] same colour",
    lambda m: Look("same colour", term("opposite")),
)
define(
    "clause",
    "[<whole>] opposite corner is [both] <hue>",
    lambda m: Paint("colour", REMOVED, _named(m.hue), order=False),
)
define(
    "clause",
    "<cells> [both|all] (has|is [both|all] [of]) same colour",
    lambda m: Look("same colour", m.cells),
)
define(
    "clause",
    "<cells> (has|is [of]) opposite|different colour",
    lambda m: Look("different colours", m.cells),
)
define(
    "clause",
    "[each] [#number] adjacent cell (has|is [of]) opposite|different colour|weight|signs | colour alternately",
    lambda m: Look("alternate"),
)
define(
    "clause",
    "<cells> is (one of | among) them|these",
    lambda m: Look("within", m.cells, term("painted")),
)
define(
    "clause",
    "<cells> is not (one of | among) them|these",
    lambda m: Look("apart", m.cells, term("painted")),
)
define(
    "clause",
    "<cells> [has] [been] [is] [both|all] removed [from board]",
    lambda m: Look("within", m.cells, REMOVED),
)
define(
    "clause",
    "we [has] removed|remove <cells> | removing <cells>",
    lambda m: Look("within", m.cells, REMOVED),
)
define(
    "clause",
    "<a:cells> is [at] <b:list>",
    lambda m: Look("within", m.b, m.a) if has(m.a, "removed") else None,
)
define("clause", "board is [a] <size> [board|'square]", lambda m: Look("size", size=m.size))
constant("clause", "no #number of them|these [cell] is adjacent", Look("apart", THESE))
define(
    "clause",
    "[we] 'number|'label|index row [from] [<a:whole> to <whole>] and column [from] <b:whole> [to <whole>]",
    lambda m: Axes(start=m.b) if m.b in (0, 1) else None,
)
constant("clause", "[we] write|let #pair (for|denote|is) <everywhere>", Remark())
define(
    "clause",
    "let <a:letter> is row and <b:letter> [is] column [of a cell]",
    lambda m: Axes((m.a, m.b)),
)
define("clause", "[we] give|write [<everywhere>] <trait> <trait> {<trait>}", _pattern)
define(
    "clause",
    "(call|paint) [a|each] cell even or odd according to|as parity of <rule>",
    lambda m: Paint("colour", EVERY, term("mod", m.rule, number(2))),
)
define(
    "clause",
    "(call|paint) [a|each] cell <a:hue> or <b:hue> (according as | according to whether | depending on whether) <rule> is <parity> or <p:parity>",
    lambda m: (
        Paint("colour", fill(m.parity, m.rule), _named(m.a)),
        Paint("colour", REST, _named(m.b)),
    ),
)
define("clause", "let <coat:burden> {[and] [let] <coat:burden>}", lambda m: _coats(m, "weight"))
define("burden", "<cells> [has|carry] weight <signed>", lambda m: (m.cells, number(m.signed)))
define("keyed", "<hue> ['( <letter> ')]", lambda m: m.hue)
define(
    "clause",
    f"{_PAINT} [<everywhere>] <keyed> and <keyed> (<follows> | [according to] {_GRID})",
    lambda m: _drawn(m, "colour"),
)
define("clause", f"{_PAINT} [<everywhere>] according to {_GRID}", lambda m: _drawn(m, "colour"))
define(
    "clause",
    f"{_PAINT} (these|resulting blocks | blocks) <trait> {{<trait>}}",
    lambda m: _in_blocks(_pattern(m)),
)
define(
    "anchor",
    "(with | 'so this) <upright> <across> block [is] <shade>",
    lambda m: (term("corner", m.upright, m.across), m.shade),
)
define("anchor", "starting|beginning with a <hue> block", lambda m: (_FIRST, m.hue))


def _in_blocks(paint: Paint | None) -> Paint | None:
    """The size is that of the blocks which the board has just been split into."""
    return paint and replace(paint, value=term("cycle", *paint.value.args[:2], None))


define(
    "clause",
    "[we] mark <sign_of_mark> cell (in|of this|following grid|picture | <follows>)",
    lambda m: _drawn(m, "mark"),
)
define(
    "clause",
    "none of them|these [cell] (is | has been) removed",
    lambda m: Look("apart", term("painted"), REMOVED),
)
define("clause", "<cell> is on board", lambda m: Look("apart", m.cell, REMOVED))
define(
    "anchor", "taking|making|choosing|letting <cells> [to is] <shade>", lambda m: (m.cells, m.shade)
)
define(
    "clause",
    "[we] mark cell (marked | indicated|shown|denoted) [by|with|as] [a] <sign_of_mark> [<follows> | below | in grid]",
    lambda m: _drawn(m, "mark"),
)
define(
    "clause",
    "(remove <cells> | this) remove|deletes|takes [away] <amounts>",
    lambda m: Holds(Subject("cells", cells=REMOVED), m.amounts),
)
define(
    "clause",
    "we [has] removed|remove|lose|lost <amounts> | <amounts> (is | has been) removed",
    lambda m: Holds(Subject("cells", cells=REMOVED), m.amounts),
)
define(
    "clause",
    "<hue> cell is <list>",
    lambda m: (
        Look("within", m.list, colour(m.hue)),
        Look("within", term("and", colour(m.hue), term("kept")), m.list),
        Holds(
            Subject("board"),
            compare("=", colour(m.hue), number(len(m.list.args) if m.list.op == "or" else 1)),
        ),
    ),
)
define(
    "clause",
    "[we] give [to] <everywhere> <coat:by_test> {[and] <coat:by_test>}",
    lambda m: _coats(m, "weight"),
)
define("by_test", "[weight] <signed> <where>", lambda m: (m.where, number(m.signed)))
define("by_test", "[weight] <signed> otherwise|elsewhere", lambda m: (REST, number(m.signed)))
define(
    "clause",
    "[we] place [these|following] weight on|in <everywhere> [<follows>]",
    lambda m: _drawn(m, "weight"),
)
define("clause", "[we] mark|fill <coat:stamp> {[and] <coat:stamp>}", lambda m: _coats(m, "weight"))
define("stamp", "<cells> with [a] <signed>", lambda m: (m.cells, number(m.signed)))
define("anchor", "with [a] <hue> corner [cell]", lambda m: (_FIRST, m.hue))
define("clause", "with <cells> removed", lambda m: Look("within", m.cells, REMOVED))
define(
    "clause",
    "we marked|shaded|coloured <exact> [cell]",
    lambda m: Holds(Subject("board"), fill(m.exact, term("painted"))),
)
define(
    "clause", "let <everywhere> has weight|colour <rule>", lambda m: Paint("colour", EVERY, m.rule)
)
define(
    "clause",
    "call a|each cell [#pair] even if|when <rule> is even [and] odd (otherwise | if not)",
    lambda m: Paint("colour", EVERY, term("mod", m.rule, number(2))),
)
define("anchor", "with [a] <hue> [cell] in|at <cells>", lambda m: (m.cells, m.hue))
define(
    "clause",
    "(take|suppose|let|with) <cells> [to] [is] <hue>",
    lambda m: Paint("colour", m.cells, _named(m.hue), order=False),
)
define("clause", "let <coat:is_coloured> {[and] <coat:is_coloured>}", _coats)
define("is_coloured", "<cells> [is] <hue>", lambda m: (m.cells, _named(m.hue)))
define(
    "afterthought", "<cells> <hue>", lambda m: Paint("colour", m.cells, _named(m.hue), order=False)
)
define("afterthought", "<hue>", lambda m: Paint("colour", THESE, _named(m.hue), order=False))
define(
    "clause",
    f"{_PAINT} [<everywhere>] with|in|using <whole> colour ^, give [to] <everywhere> colour <rule>",
    lambda m: Paint("colour", EVERY, m.rule),
)
constant(
    "clause",
    "remove|delete [<whole>] [opposite] corner [cell] [from board] | remove them",
    Look("within", REMOVED, REMOVED),
)
define("clause", "<cells> share a colour", lambda m: Look("same colour", m.cells))
constant(
    "clause",
    "[each] [#number] (adjacent cell | cell this|which is adjacent) (has|is [of] opposite|different colour|parity | differ in colour)",
    Look("alternate"),
)
constant("clause", "they|these is [pairwise] nonadjacent", Look("apart", THESE))
define("clause", "<cells> is [pairwise] nonadjacent", lambda m: Look("apart", m.cells))
define(
    "clause",
    "[we] 'number|'label|index row and column from <whole> [to <whole>]",
    lambda m: Axes(start=m.whole) if m.whole in (0, 1) else None,
)
define("clause", "<cells> is [both|all] [a] holes|hole", lambda m: Look("within", m.cells, REMOVED))
define(
    "clause",
    "<cells> is not in|on each of them|these",
    lambda m: Look("apart", m.cells, term("painted")),
)
define("coat", "<tint> if|when it is <parity>", lambda m: (REST, m.tint))
constant(
    "clause",
    "both sides (is even | has even length)",
    Holds(
        Subject("board"),
        term("and", *[congruent(term("lines", axis, EVERY), 0, 2) for axis in (ROW, COLUMN)]),
    ),
)
define(
    "clause",
    "consider cell (marked | indicated|shown) [by|with] [a] <sign_of_mark> [<follows> | below | in grid|diagram|picture]",
    lambda m: _drawn(m, "mark"),
)
define("sign_of_mark", "one|#number")
define(
    "clause",
    "<cells> (is|lie on|in) a <hue> cell",
    lambda m: Paint("colour", m.cells, _named(m.hue), order=False),
)
