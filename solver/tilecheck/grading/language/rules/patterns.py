"""Colourings that have a name: chessboards, stripes and diagonals."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Paint
from tilecheck.grading.language.terms import (
    EVERY,
    Term,
    term,
)

_TWO = ("black", "white")
_FIRST = term("corner", "top", "left")
_WITH = "in which | with | 'so this | such this | where | making | and"
_CHESS = "chessboard|checkerboard|chequerboard|chequered|checker|chess"
PAINT = "[we|i] [can] [first] (paint | 'label|'number)"


def named(name: object) -> Term:
    return term("name", str(name))


define(
    "palette", "[in|with|using] [colour|weight] <shade> <b:more_shades>", lambda m: (m.shade, *m.b)
)
define(
    "palette",
    "[in|with|using] [colour|weight] <a:whole> to|through <b:whole>",
    lambda m: tuple(map(str, range(m.a, m.b + 1))) if 0 < m.b - m.a < 100 else None,
)


def _numbered(colours: int) -> tuple[str, ...] | None:
    """Whether the numbers start from 0 or from 1 is left open."""
    return _TWO if colours == 2 else ("?",) * colours if 2 < colours < 100 else None


define("palette", "in|with|using <whole> colour", lambda m: _numbered(m.whole))
define("palette", "in|with|using <whole> colour <palette>", lambda m: m.palette)

define("more_shades", "[and|/] <shade> {[and|/] <shade>} [...]", lambda m: m.all("shade"))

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
define(
    "anchor",
    "(with | 'so this) <upright> <across> block [is] <shade>",
    lambda m: (term("corner", m.upright, m.across), m.shade),
)
define("anchor", "starting|beginning with a <hue> block", lambda m: (_FIRST, m.hue))
define(
    "anchor", "taking|making|choosing|letting <cells> [to is] <shade>", lambda m: (m.cells, m.shade)
)
define("anchor", "with [a] <hue> corner [cell]", lambda m: (_FIRST, m.hue))
define("anchor", "with [a] <hue> [cell] in|at <cells>", lambda m: (m.cells, m.hue))

define("blocks", "(of|with|in|using | made [out] of) <size> block|cell", lambda m: m.size)

define(
    "style",
    f"[like|as|in|with|using] [on|in] [a] [alternately] {_CHESS}"
    " [fashion|pattern|style|manner|paint|colour] [<blocks>]",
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
    "[in] alternately [colour|stripes] | cyclically | in turn|order|rotation | in stripes"
    " | and 'so on",
    True,
)

define("trait", "<style>", lambda m: ("style", m.style))
define("trait", "<palette>", lambda m: ("palette", m.palette))
define("trait", "<turn>", lambda m: ("turn", True))
define("trait", "<anchor>", lambda m: ("anchor", m.anchor))

constant("striped", "[each] row", "row")
constant("striped", "[each] column", "column")
constant("striped", "[each] diagonal|antidiagonal|antidiagonals", "diagonal")

define(
    "chess_trait",
    f"[a] [black and white] [alternately] {_CHESS} paint|pattern [<blocks>]",
    lambda m: ("style", ("chess", m.blocks or (1, 1))),
)
define("chess_trait", f"a {_CHESS} <blocks>", lambda m: ("style", ("chess", m.blocks)))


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


define("clause", f"{PAINT} [<everywhere> | <striped> [of board]] <trait> {{<trait>}}", _pattern)
define("clause", f"alternately {PAINT} (<everywhere> | <striped>) <trait> {{<trait>}}", _pattern)
define("clause", "[suppose] <everywhere> is coloured <trait> {<trait>}", _pattern)
define(
    "clause",
    "[we|i] (use|consider|take|apply|impose|give|with|under|in) [<everywhere>] [its]"
    " <trait:chess_trait> [on|of|to <everywhere>] {<trait>}",
    _pattern,
)
define("clause", "[we] give|write [<everywhere>] <trait> <trait> {<trait>}", _pattern)


def _in_blocks(paint: Paint | None) -> Paint | None:
    """The size is that of the blocks which the board has just been split into."""
    return paint and replace(paint, value=term("cycle", *paint.value.args[:2], None))


define(
    "clause",
    f"{PAINT} (these|resulting blocks | blocks) <trait> {{<trait>}}",
    lambda m: _in_blocks(_pattern(m)),
)
