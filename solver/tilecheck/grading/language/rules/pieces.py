"""Clauses that build a tiling: drawings, splits into parts, and tiles put down by choice."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import (
    Conclusion,
    Divide,
    Fill,
    Holds,
    Lay,
    Pick,
    Piece,
    Remark,
    Statement,
    Subject,
    Way,
)
from tilecheck.grading.language.terms import ROW, Term

_BOARD = ("board", "grid", "chessboard", "checkerboard", "figure", "shape", "floor")
_HOW = "[up] [horizontally|vertically | down centre | in half | around|round hole|centre]"
_HOW_TILED = "[by|with|using <supply>] [<follows> | <as_before>]"
_A_TILING = (
    "[a|one|my|this|following|such] [a] [explicit|possible|valid|complete]"
    " (tiling|example|picture|drawing|diagram|construction)"
)
_OF = "[of <board>] [of|by|with|using <supply>]"

define(
    "part",
    "block|'square|'squares|board|half|halves|section|sections|piece|pieces|quadrant|quadrants|quarter|quarters|subboard|subboards|area",
)

constant("edge", "top", "top")
constant("edge", "bottom", "bottom")
constant("edge", "left [hand]", "left")
constant("edge", "right [hand]", "right")
constant("edge", "first", "first")
constant("edge", "second", "second")
constant("edge", "third", "third")
constant("edge", "last|other|remaining", "rest")

define(
    "sited",
    "(in|on|at|of | 'covering | formed by | consisting of) <box>",
    lambda m: Piece(cells=m.box),
)
define("sited", "on|at|along [its] <edge> | <edge:beyond>", lambda m: Piece(side=m.edge))

constant("beyond", "below|underneath [it]", "bottom")
constant("beyond", "above [it]", "top")


def _sized(found: Found) -> Piece:
    count = 1 if found.first_value in ("a", "an") or found.edge or found.sited else found.whole
    piece = found.sited or Piece(side=found.edge or "")
    return replace(piece, size=found.size, count=count)


define(
    "piece",
    "[a | <whole> [copies of [a]] | <edge>] [disjoint|equal] <size> [<part>] [<sited>]",
    _sized,
)
define("piece", "[a | <whole>] <part> of [size] <size> [<sited>]", _sized)
define("piece", "<box>", lambda m: Piece(cells=m.box))
define("piece", "[a] <part> <sited>", lambda m: m.sited)


def _axis(axis: Term) -> str:
    return "row" if axis == ROW else "column"


define("piece", "[its] [<whole>] <axis>", lambda m: Piece(each=_axis(m.axis), count=m.whole))
define(
    "piece",
    "[<whole>] pairs of [adjacent] <axis>",
    lambda m: Piece(each=_axis(m.axis), count=m.whole, step=2),
)
define(
    "piece",
    "[<whole>] [<direction>] <part> of <b:whole> <axis> [each]",
    lambda m: Piece(each=_axis(m.axis), count=m.whole, step=m.b) if m.b else None,
)
constant("piece", "rest [of board] | what is 'left | what remain", Piece(side="rest"))
define("piece", "[its] [#number] left and right halves", lambda m: Piece(side="across"))
define("piece", "[its] [#number] top and bottom halves", lambda m: Piece(side="down"))
define("piece", "[its] [#number] [equal] quadrants|quarters", lambda m: Piece(side="quarters"))
define(
    "piece",
    "[<whole>] (such <part> | copies of (it | this [<part>]) | of these [<part>])",
    lambda m: Piece(count=m.whole, side="such"),
)
define(
    "piece",
    "[<count:whole>] <size> <part> <whole> in|per [each] <axis>",
    lambda m: Piece(size=m.size, count=m.count),
)
define(
    "piece", "[<whole>] <part> of length <b:divisor>", lambda m: Piece(size=(1, m.b), count=m.whole)
)

define("pieces", "<piece> {[and|plus] <piece>}", lambda m: m.all("piece"))

define(
    "these_parts",
    "[each|all|a|both|one|these|this] [of] [these] [such] [<whole>] <size> [<part>]",
    lambda m: Piece(size=m.size),
)
define(
    "these_parts",
    "[each|all|both|these] [of] [these] [<whole>] <part>",
    lambda m: None if m.first_value in _BOARD else Piece(),
)
define(
    "these_parts",
    "[each|all] [of] [<whole>] [other|remaining] <axis> [of each|board [<part>]]",
    lambda m: Piece(each=_axis(m.axis)),
)
define(
    "these_parts",
    "<edge> [<size>] (<part> | one) [<box>]",
    lambda m: Piece(m.size, m.box, side=m.edge),
)
define("these_parts", "<size> <part> <sited>", lambda m: replace(m.sited, size=m.size))
define("these_parts", "[each of] <band>", lambda m: Piece(cells=m.band))
constant("these_parts", "rest [of board] | what is 'left | what remain", Piece(side="rest"))
constant(
    "these_parts",
    "it | this [<part>] | which | each [one] [of them|these|which] | them|they|these|both",
    Piece(side="it"),
)
define("these_parts", "whose|its|their <axis>", lambda m: Piece(each=_axis(m.axis), side="it"))

define("whole_part", "[whole|entire|this] board", lambda m: Piece(side="board"))
define("whole_part", "[whole|entire] <size> 'board", lambda m: Piece(size=m.size, side="board"))
define("whole_part", "<these_parts>")


def _supply(found: Found) -> Fill:
    picks = found.all("any_tiles")
    if found.direction:
        picks = tuple(replace(pick, direction=found.direction) for pick in picks)
    return Fill(None, picks, 1 if found.first_value in ("a", "an") else found.whole)


define(
    "supply",
    "[a | <whole>] [copies of] [parallel] <any_tiles> {and|or <any_tiles>}"
    " [side by side | stacked [on top of each other] | one above|below other | [placed] end to"
    " end | [placed] <direction>] [each]",
    lambda m: _supply(m),
)

define(
    "as_before",
    "[as] above | as shown|drawn [above] | in same|this way|manner | like this one"
    " | with|using this|same pattern|tiling|block",
)

define(
    "lot",
    "[a | <whole>] [<any_tiles>] [on|at] <dashed> {[and] <dashed>}",
    lambda m: tuple(replace(way, pick=m.any_tiles or way.pick) for way in m.all("dashed")),
)
define(
    "lot",
    "[a | <whole>] <single:any_tiles> [on|at] <cell> {[and] <cell>}",
    lambda m: tuple(Way((cell,)) for cell in m.all("cell")) if m.single.cells == 1 else None,
)

define(
    "clause",
    f"[we|i] [can] [first] split [<whole_part>] {_HOW} into|in <pieces>",
    lambda m: Divide(m.whole_part, m.pieces),
)
define(
    "clause",
    f"<whole_part> (split | [can] is divided) {_HOW} into <pieces>",
    lambda m: Divide(m.whole_part, m.pieces),
)
define(
    "clause",
    "<whole_part> (consists of | is (made [up] | a union) of) <pieces>",
    lambda m: Divide(m.whole_part, m.pieces),
)
define(
    "clause",
    f"[we] split [<whole_part>] {_HOW} into <whole> <part> [around|round hole|centre] ^, <pieces>",
    lambda m: Divide(m.whole_part, m.pieces),
)
define(
    "clause",
    "[we] fill|view|see <whole_part> with|as <pieces>",
    lambda m: None if not m.pieces[0].size else Divide(m.whole_part, m.pieces),
)
define(
    "clause",
    "<these_parts> is|form [a] <size> [<part>]",
    lambda m: Divide(m.these_parts, (Piece(size=m.size, count=1),)),
)


def _fill(found: Found) -> Statement | tuple[Statement, ...] | None:
    piece = found.whole_part or Piece(side="it")
    fill: Fill = found.supply or Fill(None)
    if len({pick.size and tuple(sorted(pick.size)) for pick in fill.picks} - {None}) < sum(
        bool(p.size) for p in fill.picks
    ):
        return None  # "a 2x3 or 3x2 rectangle" is a part, and not two kinds of tile
    if piece.side == "board" and not (found.follows or any(p.direction for p in fill.picks)):
        return None  # that is the conclusion, and no step towards it
    fill = replace(fill, piece=piece, drawn=bool(found.follows))
    return (fill, Conclusion("tileable")) if piece.side == "board" and not fill.drawn else fill


define("clause", f"[<whole_part>] [can] [then] is tiled {_HOW_TILED}", _fill)
define("clause", f"<whole_part> (is tileable | has a tiling) {_HOW_TILED}", _fill)
define("clause", f"[we|i] [can] [then] fill|tiling <whole_part> {_HOW_TILED}", _fill)
define("clause", f"<whole_part> we [can] fill {_HOW_TILED}", _fill)
define(
    "clause",
    "[<whole_part>] (is [itself] | is [a] union of | 'takes|holds | is made [up] of | consists"
    " of) <supply> [<follows>]",
    _fill,
)
define("clause", "[we] place <supply> in|on|into|along <whole_part> [<follows>]", _fill)
define("clause", "<supply> [can] [fit] [to] fill|form [up] <whole_part> [<follows>]", _fill)
define("clause", "each <whole_part> by|with <supply>", _fill)
define("clause", "<whole_part> by|with <supply>", _fill)
define(
    "clause",
    "(here is | is) [a] tiling of <these_parts> [by|with <supply>]",
    lambda m: Fill(m.these_parts, drawn=True),
)
for _pattern in (
    f"(is | [we|i] give|exhibit|show|draw|found|use|consider|take|present|see) {_A_TILING} {_OF}"
    " [below] [this works]",
    f"{_A_TILING} {_OF} [below] [works | is [shown] [below] | shows (how | {_A_TILING} {_OF})]"
    " [<follows>]",
    "is one|how [way] [to do it] | [we|i] found this one | <follows> | this works | use <tiles>",
):
    constant("clause", _pattern, Fill(None, drawn=True))


def _laid(found: Found) -> tuple[Lay, ...]:
    return tuple(Lay("choice", None, way) for way in found.all("laid"))


define(
    "clause",
    "[we] place|use <laid> {[and] <laid>}",
    _laid,
)
define(
    "clause",
    "[we] place|use <tiles> on|at <dashed> {[and] <dashed>}",
    lambda m: tuple(Lay("choice", None, replace(way, pick=m.tiles)) for way in m.all("dashed")),
)
define(
    "clause",
    "[we] place [a] <tile> on|at|in <cells>",
    lambda m: Lay("choice", None, Way((m.cells,))),
)
define(
    "clause",
    "in|within <these_parts>",
    lambda m: Divide(m.these_parts, ()) if m.these_parts.side != "it" else None,
)
define(
    "clause",
    "[we] apply (lemma | this [tiling|pattern]) to|in <these_parts>"
    " | repeat (this|it) [tiling|pattern] in|on|for <these_parts>",
    lambda m: Fill(m.these_parts),
)
define("clause", "<these_parts> has [following] tiling", lambda m: Fill(m.these_parts, drawn=True))
define(
    "clause",
    "[we] place|use|take|consider <lot> {[and] <lot>}",
    lambda m: tuple(Lay("choice", None, way) for lot in m.all("lot") for way in lot),
)
define(
    "clause",
    "(doing|repeat this|same|so | same) in|for|with|on|to <these_parts>",
    lambda m: Fill(m.these_parts, (Pick(again=True),)),
)
define("clause", "<these_parts> (is disjoint | cover|fill board)", lambda m: Remark())
constant("clause", "<these_parts> form [up] board", Remark())
define(
    "clause",
    "each <axis> is a strip with|of <amounts>",
    lambda m: Holds(Subject("rows" if m.axis == ROW else "columns"), m.amounts),
)
define(
    "clause",
    "(this|same) (in|for|with|on|to) <these_parts>",
    lambda m: Fill(m.these_parts, (Pick(again=True),)),
)
define(
    "clause", "[we] fill <whole_part> by|with|using <supply> <whole> in|per [each] <axis>", _fill
)
constant("clause", "one is (shown|drawn|given) [below]", Fill(None, drawn=True))
define(
    "clause",
    "<these_parts> is a <size> or <b:size> <part>",
    lambda m: (
        Divide(m.these_parts, (Piece(size=m.size, count=1),)) if m.size == m.b[::-1] else None
    ),
)
define(
    "clause",
    "each <axis> is one strip with|of <amounts>",
    lambda m: Holds(Subject("rows" if m.axis == ROW else "columns"), m.amounts),
)
define(
    "clause", "each is a|one strip with|of <amounts>", lambda m: Holds(Subject("rows"), m.amounts)
)
define(
    "clause",
    "in <axis> <whole> place|use <laid> {[and] <laid>}",
    _laid,
)
define(
    "clause",
    "<these_parts> is covered by|with <laid> {[and] <laid>}",
    _laid,
)
define(
    "clause", "<supply> fit into <these_parts>", lambda m: replace(m.supply, piece=m.these_parts)
)
define("clause", "[we] fill <whole_part> by|with|using <supply> <whole> to a <axis>", _fill)
