"""Names for tiles, and the subjects of sentences that count."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Pick, Subject
from tilecheck.grading.language.terms import (
    CELLS,
    REST,
    ROW,
    Term,
    compare,
    fill,
    has,
    joined,
    term,
)
from tilecheck.grading.language.vocabulary import OMINOES

_O, _AGAIN = Pick(letter="o"), Pick(again=True)
_SHAPE = "[<direction>] [<size>]"
_PLACED = "[placed] [anywhere] [on|in (board | [a] tiling)]"
_WHEREVER = "(however|wherever | no matter how|where | whichever way | regardless of how|where)"
_ANY = "[non] [overlapping|disjoint]"

constant("direction", "horizontal|horizontally|flat", "horizontal")
constant("direction", "vertical|vertically|upright", "vertical")

# A noun is its pick, and whether it is plural.
for _word, _cells in OMINOES.items():
    constant("noun", _word, (Pick(cells=_cells), False))
    constant("noun", f"{_word}es|{_word}s", (Pick(cells=_cells), True))
constant("noun", "'tile|piece|polyomino", (Pick(), False))
constant("noun", "tiles|pieces|polyominoes", (Pick(), True))
constant("noun", "bar|stick|rod", (Pick(letter="i"), False))
constant("noun", "bars|sticks|rods", (Pick(letter="i"), True))

define("form", "'l|t|s|z|j|o|i|p|u|v|w|y|f|n [shaped|shape]", lambda m: m.first_value)
constant("form", "straight|long", "i")
constant("form", "square", "o")
constant("form", "skew|zigzag", "s")
constant("form", "bent|corner", "l")

define("many", "'' s | shapes|blocks|rectangles|'squares|ones")


def _kind(found: Found) -> tuple[Pick, bool] | None:
    pick, plural = found.noun or (Pick(), bool(found.many))
    letters = "".join(found.all("form")) or pick.letter
    if letters and letters in "puvwyfn" and pick.cells < 5:  # "n tiles" is so many tiles
        return None
    return replace(pick, letter=letters, size=found.size, direction=found.direction), plural


define("kind", f"{_SHAPE} [<form> [{{<form>}} and <form>]] <noun>", _kind)
define("kind", "[<direction>] <size> [block|'square|one | <many>]", _kind)
define("kind", "<direction> (one | <many>)", _kind)
define("kind", "[<direction>] <form:initial> [shape | <many>]", _kind)
define("kind", "ls|ts", lambda m: (Pick(letter=m.first_value[0]), True))
define(
    "kind",
    "#name [<noun>]",
    lambda m: (Pick(m.first_value[0], int(m.first_value[1:])), bool(m.noun and m.noun[1])),
)
define("kind", "kind <shade> <noun>", lambda m: (Pick(label=m.shade), m.noun[1]))

define("initial", "'l|t|s|z", lambda m: m.first_value)

constant("square", "'square", (Pick(letter="o"), False))
constant("square", "'squares", (Pick(letter="o"), True))

define("label", "kind <shade> | <shade:nth> kind")

define("nth", "<ordinal>", lambda m: f"#{m.ordinal}")
constant("nth", "other|latter", "#2")
constant("nth", "former|one", "#1")

define("qualified", "<kind>")
define("qualified", "<noun> of shape <divisor>", lambda m: (Pick(place=m.divisor), m.noun[1]))
define("qualified", "<kind> of <label>", lambda m: (Pick(label=m.label), m.kind[1]))
define(
    "qualified",
    "<kind> [this|which is] [placed|lie] <direction>",
    lambda m: (replace(m.kind[0], direction=m.direction), m.kind[1]),
)
define(
    "qualified",
    "<kind> ~ (this|which cover|has | 'covering|with|of) <amounts:covered>",
    lambda m: (replace(m.kind[0], covering=m.amounts), m.kind[1]),
)
define(
    "qualified",
    "other|remaining [<whole>] (<kind> | <many>)",
    lambda m: (replace(m.kind[0], other=True), m.kind[1]) if m.kind else (Pick(other=True), True),
)
define(
    "qualified",
    "<kind> (other than | except [for] | apart from | but|besides) <b:any_tiles>",
    lambda m: (replace(m.kind[0], but=m.b), m.kind[1]),
)


def _wholly_in(bands: tuple[Term, ...]) -> Term:
    return joined("or", [compare("=", term("among", band), CELLS) for band in bands])


define(
    "qualified",
    "<kind> [this|which] lie|is in <box> [or [in] <b:box>]",
    lambda m: (replace(m.kind[0], covering=_wholly_in(m.all("box", "b"))), m.kind[1]),
)

define("tile", "<qualified> | <square>", lambda m: None if m.only()[1] else m.only()[0])

define("tiles", "<qualified>", lambda m: m.qualified[0] if m.qualified[1] else None)

define("any_tiles", "<qualified> | <square>", lambda m: m.only()[0])


def _counts(found: Found, picks: tuple[Pick, ...]) -> tuple[tuple[Pick, int], ...]:
    return ((picks[0], found.whole),) if found.whole is not None and len(picks) == 1 else ()


def _each(found: Found) -> Subject:
    picks = found.all("tile", "any_tiles", "tiles")
    return Subject("each tile", picks, counts=_counts(found, picks))


define(
    "each_tile",
    f"[each|a|one] [one|placed|single] <tile> {{and|or [each|a] <tile>}} {_PLACED}",
    _each,
)
define(
    "each_tile",
    f"{_WHEREVER} (we|you|one place [down] a <tile> | [a] <tile> (is placed|turned | lie))"
    " [on board] it",
    _each,
)
define("each_tile", "each [one] of [these|our] [<whole>] <any_tiles>", _each)
define("each_tile", "(each|either|both|all) [#number] kind|placement of [a] <any_tiles>", _each)
define("each_tile", "each placement|position|copy of [a] <tile>", _each)
define("each_tile", "[all|these] [<whole>] <any_tiles> {and <any_tiles>} each", _each)
constant(
    "each_tile", "each [one] [of them|these] | they each", Subject("each tile", (Pick(again=True),))
)
define(
    "each_tile",
    "each|a|all <whole> consecutive|adjacent cell [in a row or [a] column|line | in a line]",
    lambda m: Subject("each tile", (Pick(letter="i", cells=m.whole),)),
)
define(
    "each_tile",
    "<whole> consecutive cell [in a row or [a] column|line | in a line]",
    lambda m: Subject("each tile", (Pick(letter="i", cells=m.whole),)),
)
define("each_tile", "[<n:whole>] cell of|under|in <each_tile>", lambda m: m.each_tile)
define("each_tile", "#number halves|ends of <each_tile>", lambda m: m.each_tile)
define(
    "each_tile",
    "[each] <whole> consecutive cell|entries|'numbers of|in|along a row or [a] column",
    lambda m: Subject("each tile", (Pick(letter="i", cells=m.whole),)),
)
define("each_tile", "<any_tiles> {<any_tiles>} and <any_tiles> each", _each)


def _all(found: Found) -> Subject:
    picks = found.all("tiles", "any_tiles")
    return Subject("tiles", picks, counts=_counts(found, picks))


define("all_tiles", f"[all|these|our] [of] [<whole>] <tiles> {_PLACED}", _all)
define(
    "all_tiles",
    "[all|these] <whole> 'squares",
    lambda m: Subject("tiles", (_O,), counts=((_O, m.whole),)) if m.whole < 10 else None,
)


def _several(found: Found) -> Subject:
    lots = found.all("lot_of_tiles")
    counts = tuple((pick, count) for pick, count in lots if count is not None)
    return Subject("tiles", tuple(pick for pick, _ in lots), counts=counts)


define(
    "all_tiles",
    "<lot_of_tiles> {<lot_of_tiles>} (and|plus | with) <lot_of_tiles>",
    lambda m: (
        _several(m)
        if m.first_value not in ("a", "an", "one") and any(n for _, n in m.all("lot_of_tiles"))
        else None
    ),
)
define("all_tiles", "<tiles> and <tiles>", _all)
constant("all_tiles", "'squares", Subject("tiles", (Pick(letter="o"),)))
define("all_tiles", f"each|a collection|set|number|group of {_ANY} <tiles>", _all)
define(
    "all_tiles",
    "<whole> of them|these",
    lambda m: Subject("tiles", (_AGAIN,), counts=((_AGAIN, m.whole),)),
)
constant("all_tiles", "they|these", Subject("tiles", (Pick(again=True),)))
define("all_tiles", "<tiled>")

define("lot_of_tiles", "[<whole>] <any_tiles>", lambda m: (m.any_tiles, m.whole))
define("lot_of_tiles", "<whole> <direction>", lambda m: (Pick(direction=m.direction), m.whole))

constant(
    "tiled",
    "[each|a|such|this] [a] [complete|full|valid] [<noun>] tiling"
    " [of (<board> | it | <whole> cell)] [by|with <tiles>]",
    Subject("tiles"),
)
constant(
    "tiled",
    "each|a (tiled|tileable board|area | board|area [this|which] ([can] is tiled | they fill)"
    " [by|with <tiles>] | board|area tiled by|with <tiles>)",
    Subject("tiles"),
)
constant("tiled", "each|a board form|'made [up] of|from <tiles>", Subject("tiles"))

define(
    "board",
    "[this|our|a|mutilated|whole|entire] [<size>] board|diamond|strip",
    lambda m: Subject("board", size=m.size),
)
define("board", "<size> 'square", lambda m: Subject("board", size=m.size))
constant(
    "board",
    "remaining|resulting board|part|area | what is 'left | rest of board | ours | aztec diamond",
    Subject("board"),
)
define(
    "board",
    "[a] full|complete|original|uncut|intact|unmutilated [<size>] board|'square",
    lambda m: Subject("full", size=m.size),
)
constant("board", "cross|staircase", Subject("board"))

define("subject", "<board>")
define("subject", "<each_tile>")
define("subject", "<all_tiles>")


def _lines(found: Found) -> Subject:
    cells = fill(found.kind_of, found.axis) if found.kind_of else found.rest
    return Subject("rows" if found.axis == ROW else "columns", cells=cells)


define("subject", "each [of] [<kind_of:parity> | <rest:others>] <axis>", lambda m: _lines(m))


def _each_of(found: Found) -> Subject:
    return Subject("rows" if has(found.band, "row") else "columns", cells=found.band)


define("subject", "<band> each | each of <band>", lambda m: _each_of(m))
constant("subject", "it | which | this", Subject("it"))
define("subject", "<cells>", lambda m: None if m.cells == REST else Subject("cells", cells=m.cells))
define(
    "subject",
    "other|remaining <axis>",
    lambda m: Subject("rows" if m.axis == ROW else "columns", cells=REST),
)
define(
    "subject", "each of <whole> <axis>", lambda m: Subject("rows" if m.axis == ROW else "columns")
)

constant("others", "other|remaining", REST)

define("covered", "<amounts>", lambda m: None if has(m.amounts, "tiles", "variable") else m.amounts)
