"""Facts about how the board looks: its holes, its axes and the colours of given cells."""

from tilecheck.grading.language.matcher import constant, define
from tilecheck.grading.language.rules.patterns import named
from tilecheck.grading.language.statements import Axes, Holds, Look, Paint, Remark, Subject
from tilecheck.grading.language.terms import (
    COLUMN,
    EVERY,
    REMOVED,
    ROW,
    THESE,
    colour,
    compare,
    congruent,
    fill,
    has,
    number,
    term,
)

define(
    "clause",
    "[let|suppose] <cells> [both|all] (is [both|all] [coloured] <shade> | has <shade:named_shade>)",
    lambda m: (
        None  # "it is 2" is about a number
        if m.first_value == "it" and not m.shade.isalpha()
        else Paint("colour", m.cells, named(m.shade), order=False)
    ),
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
    lambda m: Paint("colour", REMOVED, named(m.hue), order=False),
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
    "[each] [#number] adjacent cell (has|is [of]) opposite|different colour|weight|signs"
    " | colour alternately",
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
    "[we] 'number|'label|index row [from] [<a:whole> to <whole>] and column [from] <b:whole>"
    " [to <whole>]",
    lambda m: Axes(start=m.b) if m.b in (0, 1) else None,
)
constant("clause", "[we] write|let #pair (for|denote|is) <everywhere>", Remark())
define(
    "clause",
    "let <a:letter> is row and <b:letter> [is] column [of a cell]",
    lambda m: Axes((m.a, m.b)),
)
define(
    "clause",
    "none of them|these [cell] (is | has been) removed",
    lambda m: Look("apart", term("painted"), REMOVED),
)
define("clause", "<cell> is on board", lambda m: Look("apart", m.cell, REMOVED))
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
define("clause", "with <cells> removed", lambda m: Look("within", m.cells, REMOVED))
define(
    "clause",
    "we marked|shaded|coloured <exact> [cell]",
    lambda m: Holds(Subject("board"), fill(m.exact, term("painted"))),
)
define(
    "clause",
    "(take|suppose|let|with) <cells> [to] [is] <hue>",
    lambda m: Paint("colour", m.cells, named(m.hue), order=False),
)
constant(
    "clause",
    "remove|delete [<whole>] [opposite] corner [cell] [from board] | remove them",
    Look("within", REMOVED, REMOVED),
)
define("clause", "<cells> share a colour", lambda m: Look("same colour", m.cells))
constant(
    "clause",
    "[each] [#number] (adjacent cell | cell this|which is adjacent)"
    " (has|is [of] opposite|different colour|parity | differ in colour)",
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
    "<cells> (is|lie on|in) a <hue> cell",
    lambda m: Paint("colour", m.cells, named(m.hue), order=False),
)
constant("clause", "no #number of them|these [cell] touch", Look("apart", THESE))
