"""Cases on how the end of a strip is covered. These clauses are for recurrences alone."""

from tilecheck.grading.for_all import statements as said
from tilecheck.grading.for_all.expressions import number
from tilecheck.grading.for_all.grammar.basics import constant, define
from tilecheck.grading.for_all.statements import Lay, Leaves, Way
from tilecheck.grading.language.matcher import Found


def _way(found: Found) -> Way | None:
    count = found.term or number(1)
    return Way(found.joined or (), found.lies, count.args[0]) if count.op == "number" else None


def _forced(found: Found) -> Lay:
    return Lay(tuple(Way(w.cells, w.lying, w.count, found.cell) for w in found.ways), True)


define("call", "<term>", lambda f: f.term if f.term.op == "call" else None)
define(
    "strip",
    "let <call> (is|denote number of tiling of | count [tiling of]) <part> [<with_tiles>]",
    lambda f: said.Define(f.call, f.part),
)
define(
    "strip",
    "let <call> is|denote number of way to 'tile <part> [<with_tiles>]",
    lambda f: said.Define(f.call, f.part),
)
define("counted", "[mirror image of] [tiling of] 'board (for | counted by) <call>")
define("strip", "take|consider <counted>", lambda f: said.Start(f.counted))
define(
    "strip",
    "take|consider [any] tiling of <part>",
    lambda f: said.Is(said.Subject("board"), f.part),
)
define("corner", "[top|bottom left|right] [corner] [cell] <cell>", lambda f: f.cell)
constant("corner", "top left [corner] [cell]", (number(1), number(1)))
define(
    "strip",
    "(consider | look at) (<tile> (cover|on|at) <corner> | how <corner> is covered)",
    lambda f: said.Consider(f.corner),
)
constant(
    "strip",
    "(consider | look at) (how (first|left column|end) is covered | first|left column|end)",
    said.Consider(None),
)

define("lies", "<lying>")
constant("lies", "[#size] 'square|'squares", "square")
define("way", "[<tile>] <joined>", lambda f: Way(f.joined))
define("way", "[<term>] [single] <lies> [<tile>] [<joined> | on <joined:cells>]", _way)
define("ways", "<way> {[and] <way>}", lambda f: f.all("way"))
define("strip", "case [#term] [it is] <ways>", lambda f: Lay(f.ways))
define(
    "strip",
    "if (it|this | <tile>) is <ways> | if is <ways> | if|otherwise <ways> is <tile>",
    lambda f: Lay(f.ways),
)
define(
    "strip",
    "<corner> (can only be covered | is [forced to be] covered) by <ways>",
    lambda f: _forced(Found((("ways", f.ways), ("cell", f.corner)), None)),
)
define("strip", "<ways> is forced | [this|which] force <ways>", _forced)

define("left", "<counted>", lambda f: Leaves(f.counted))
define(
    "left",
    "[mirror image of] <part> [[which is] counted by <call> | (which has | with) <call> tiling]",
    lambda f: Leaves(f.call, f.part) if f.part.size else None,
)
define(
    "strip",
    """[this|which|it | removing it|them|both] leave <left> | is left with <left>
    | rest is <left> | what remain is <left>""",
)
define("left", "its mirror image counted by <call>", lambda f: Leaves(f.call))
define(
    "strip",
    "(rest | remaining [<size>] 'board) has <call> tiling",
    lambda f: Leaves(f.call, f.size and said.Subject(size=f.size)),
)
define(
    "strip",
    "[it is | <corner> is covered by] either <way> or <way> | it is <way> {<way>} or <way>",
    lambda f: said.Options(f.all("way"), f.corner),
)
define(
    "strip",
    """(each tiling | tiling [of <part>]) (begins|start) (with | in [exactly] one of #term way
    | with [exactly] one of following) [with] <way> {[with] <way>} or [with] <way>""",
    lambda f: said.Options(f.all("way")),
)
define(
    "strip",
    "<corner> is covered either by <way> or by <way>",
    lambda f: said.Options(f.all("way"), f.corner),
)
define(
    "strip", "(it|this|they) fill first [<term>] column", lambda f: said.Fills(f.term or number(1))
)
constant("strip", "first column is full|covered|filled", said.Fills(number(1)))
define("strip", "<ways> leave <left>", lambda f: (Lay(f.ways), f.left))
define(
    "strip", "(rest | remaining cell|'board) can be tiled in <call> way", lambda f: Leaves(f.call)
)
define(
    "strip",
    """([this|which] [case] give | there is) <call> (tiling [of rest] | way [to finish
    | to 'tile rest])""",
    lambda f: Leaves(f.call),
)
define("strip", "empty 'board give <condition>", lambda f: said.Fact(f.condition))
define(
    "strip", "empty 'board has [exactly|only] <term> [tiling]", lambda f: said.Counts(None, f.term)
)
define(
    "strip",
    "<size> 'board has [exactly|only] <term> [tiling]",
    lambda f: said.Counts(f.size, f.term),
)
define(
    "strip",
    "<size> 'board is [one] [single] [<lying>] <tile>",
    lambda f: said.Counts(f.size, number(1)),
)
define(
    "strip",
    "<condition> for [all|each] <since:condition>",
    lambda f: (said.Case(f.since), said.Fact(f.condition)),
)
