"""Clauses that count the cells, the colours, the weights or the tiles."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.rules.amounts import LEVEL, counted
from tilecheck.grading.language.rules.covering import AS_BEFORE, BOARD, TILES
from tilecheck.grading.language.statements import (
    Contradiction,
    Holds,
    Look,
    Pick,
    Remark,
    Subject,
)
from tilecheck.grading.language.terms import (
    CELLS,
    EACH,
    SAME,
    WEIGHT,
    colour,
    compare,
    fill,
    has,
    joined,
    number,
    term,
)

_THERE = (
    "(there is|remain | we has|count|need|find|use|obtain | we is 'left with | obtain|produce |"
    " [this|which|it] leave|give|form|need [us] [with] | for a total of)"
)
_LEFT = "['left|remaining] [on|in <board>] [to fill|is [covered]] ['left]"
_ALL_COLOURS = "[all|both] [<whole>] 'colours|'labels|'counts|'numbers | each colour|weight"
_ADD_UP = "sum [up] to"

define(
    "so_many_are",
    "<quantifier> [cell | of them|these | of [<whole>] cell] is|has <named_shade>",
    lambda m: fill(m.quantifier, colour(m.named_shade)),
)

define("colours", "colour|weight|remainder <shade> {[and] <shade>}", lambda m: m.all("shade"))
define("colours", "<hue> {[and] <hue>}", lambda m: m.all("hue"))

define("appear", "appear|appears|occur|occurs | is needed | has|cover")

constant(
    "level",
    f"({_ALL_COLOURS}) (<appear> (equally [often] | same number of times|cell | equally many cell)"
    " | is [all] equal|balanced|same | match|balance|agree)",
    True,
)
constant("level", "[<whole>] colour|classes (is of|has) equal|same size|sizes|count", True)
constant(
    "level",
    "[<whole>] 'counts|'numbers|classes|'colours (agree|agreed | has same size | is equal)",
    True,
)
constant("level", "[<whole>] letters <appear> equally [often]", True)

define(
    "clause",
    "<subject:tiled> (use|need | consist of) <quantifier> [of them|these]",
    lambda m: Holds(m.subject, fill(m.quantifier, term("tiles", ()))),
)
define(
    "clause",
    "<subject> [can] not <verb> <amounts>",
    lambda m: Holds(m.subject, term("not", m.amounts)),
)
define(
    "clause",
    f"{_THERE} [room for] <amounts> {_LEFT}",
    lambda m: Holds(m.board or BOARD, m.amounts),
)
define("clause", "there is not <amounts>", lambda m: Holds(BOARD, term("not", m.amounts)))
define(
    "clause",
    "<amounts> (remain | is 'left|remaining|needed | exist) [on|in <board>]",
    lambda m: Holds(m.board or BOARD, m.amounts),
)
define(
    "clause",
    "<amounts> (is|get|gets covered | can is covered) [by <subject:all_tiles>]",
    lambda m: Holds(m.subject or TILES, m.amounts),
)
define("clause", "we|you [can] cover <amounts>", lambda m: Holds(TILES, m.amounts))
define(
    "clause",
    "[this] 'shades|'marks|'colours <exact> cell",
    lambda m: Holds(BOARD, fill(m.exact, term("painted"))),
)
define(
    "clause",
    "[of which|these|them] <so_many_are> {[and] (<so_many_are> | <so_many_are:amount>)}",
    lambda m: Holds(
        AS_BEFORE if m.first_value == "of" else BOARD, joined("and", m.all("so_many_are"))
    ),
)
define(
    "clause",
    "<exact> of which is <named_shade>",
    lambda m: Holds(AS_BEFORE, fill(m.exact, colour(m.named_shade))),
)
define("clause", "of which <amounts>", lambda m: Holds(AS_BEFORE, m.amounts))
define(
    "clause",
    "[this] leave <exact> [<measure>] for <all_tiles> [to cover]",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)


def _in_order(found: Found) -> Holds | None:
    names, numbers = found.colours, found.signs
    if len(numbers) == 1:
        numbers *= len(names)
    if len(numbers) != len(names):
        return None
    pairs = zip(names, numbers, strict=True)
    return Holds(BOARD, joined("and", [compare("=", colour(c), number(n)) for c, n in pairs]))


define("clause", "<colours> [each] <appear> [on|in] <signs> [times|cell] [each]", _in_order)
define("clause", "there is <signs> cell of <colours>", _in_order)
define("clause", "<subject:board> has <signs> cell of <colours>", _in_order)
define("clause", "number|count of [cell of] <colours> [cell] is <signs>", _in_order)
define("clause", "[colour] count is <signs>", lambda m: Holds(BOARD, term("counts", *m.signs)))
define(
    "clause",
    "(there is | board has) <signs> cell of [<whole> | these] colour",
    lambda m: Holds(BOARD, term("counts", *m.signs)),
)
define(
    "clause",
    "each colour|weight <appear> (<often> | <often:quantifier> cell)",
    lambda m: Holds(BOARD, counted(m.often, colour(EACH))),
)
constant("clause", "<level>", Holds(BOARD, LEVEL))
constant(
    "clause",
    "<tiled> need (<level> | [<whole>] 'numbers|'counts to is equal)",
    Holds(TILES, LEVEL),
)
constant(
    "clause",
    f"([these] ({_ALL_COLOURS}) | they|these) (is not [all] equal|balanced|same | is"
    " unequal|different|unbalanced | differ | not match|balance|agree"
    " | not <appear> equally [often]) | not all equal",
    Holds(BOARD, term("not", LEVEL)),
)
constant(
    "clause",
    "(they|it|this|which | <board>) (is not | not [has this]) | which (it|they) is not"
    " | this is not 'so|case|true",
    Holds(BOARD, term("denied")),
)
define("clause", f"they {_ADD_UP} <bound>", lambda m: Holds(BOARD, fill(m.bound, WEIGHT)))
define(
    "clause",
    f"(<weights> | cell) [<whose>] {_ADD_UP} <bound>",
    lambda m: Holds(m.whose or BOARD, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "<subject> (weigh | sum [up] [to]) <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
define("clause", f"[which] {_ADD_UP} <bound>", lambda m: Holds(AS_BEFORE, fill(m.bound, WEIGHT)))
define(
    "clause",
    "['for] [a] 'total [of|is] <bound>",
    lambda m: Holds(BOARD, fill(m.bound, term("total"))),
)
define(
    "clause",
    "same is true of|for (<subject:board> [if it is tiled] | <subject:tiled>)",
    lambda m: Holds(TILES, term("likewise")),
)
constant("clause", "number of <tiles> is a integer", Remark())
define(
    "clause",
    "(<axis> has lengths|length | <axis> lengths is) <signs>",
    lambda m: Holds(BOARD, term("lengths", m.axis, *m.signs)),
)
define("clause", "<subject> has length <bound>", lambda m: Holds(m.subject, fill(m.bound, CELLS)))
define(
    "clause",
    "of [<whole>] [remaining] cell <so_many_are> {[and] (<so_many_are> | <so_many_are:amount>)}",
    lambda m: Holds(
        BOARD,
        joined(
            "and",
            [*([compare("=", CELLS, number(m.whole))] if m.whole else []), *m.all("so_many_are")],
        ),
    ),
)
define(
    "clause",
    "[for|in|under <subject>] number|count of <a:coloured> and [of] <b:coloured> [<whose>] differ"
    " by <bound>",
    lambda m: Holds(m.subject or m.whose or BOARD, fill(m.bound, term("difference"))),
)
define(
    "clause",
    "[for|in|under <subject>] (they|colour | [#number] count|number) differ by <bound>",
    lambda m: Holds(m.subject or BOARD, fill(m.bound, term("difference"))),
)
define(
    "clause",
    "<weights> <whose> has [a] sum|'total [of] <bound>",
    lambda m: Holds(m.whose, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "weight of [all] <whole> cell sum [up] to <bound>",
    lambda m: Holds(BOARD, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "(to cover | 'covering) [all] [of] [<whole>] (<coloured> | them) (takes|need | we need)"
    " <amounts>",
    lambda m: Holds(TILES, m.amounts),
)
define(
    "clause",
    "[which|this] exceed area <sum> of board | [which|this] exceed <sum> cell of board",
    lambda m: (Holds(BOARD, compare("=", CELLS, m.sum)),),
)
define("clause", "'so ^does <subject:each_tile>", lambda m: Holds(m.subject, term("likewise")))
define(
    "clause",
    "same (is true | holds|goes) of|for <subject:each_tile> | as <subject:each_tile>",
    lambda m: Holds(m.subject, term("likewise")),
)
constant(
    "clause",
    "<tiled> force|need|form [these] [<whole>] 'numbers|'counts|'colours [to] [is] equal",
    Holds(TILES, LEVEL),
)
define(
    "clause",
    "(more | <fewer>) than <sum> (we has | available | on board)",
    lambda m: Holds(BOARD, compare("=", SAME, m.sum)),
)
constant("clause", "none of them|these has a gap|hole", Remark())
define(
    "clause",
    "<axis> of <board> has lengths <signs>",
    lambda m: Holds(BOARD, term("lengths", m.axis, *m.signs)),
)
define(
    "clause",
    "<any_tiles> can ^only fill a board (with | this|which has) <amounts>",
    lambda m: Holds(TILES, m.amounts),
)
define(
    "clause",
    "<a:amount> is needed to fill <b:amount>"
    " | <b:amount> (need|has|holds|hold [room for] | is covered by) <a:amount>",
    lambda m: (
        Holds(BOARD, term("and", m.b, m.a)) if has(m.a, "tiles") and not has(m.b, "tiles") else None
    ),
)
define("clause", "<a:amount> is needed to fill (board | it | them)", lambda m: Holds(BOARD, m.a))
define(
    "clause",
    "[this] leave <exact> [<measure>] to is covered by <all_tiles>",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)
define(
    "clause",
    "number|count of <a:coloured> and [of] <b:coloured> [<whose>] is equal|same",
    lambda m: Holds(m.whose or BOARD, compare("=", m.a, m.b)),
)
define(
    "clause",
    "number|count of <a:coloured> and [of] <b:coloured> (is not equal|same | is different|unequal"
    " | differ)",
    lambda m: Holds(BOARD, compare("≠", m.a, m.b)),
)
define(
    "clause",
    "(of | out of | among) <whole> <coloured>",
    lambda m: Holds(BOARD, compare("=", m.coloured, number(m.whole))),
)
define(
    "clause",
    "under|in|on|for <subject> (<weights> | they) sum [up] to <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
constant("clause", "these [<whole>] 'numbers|'counts is equal", Holds(BOARD, LEVEL))
define(
    "clause",
    "<weights> [<whose>] 'total|'totals <bound>",
    lambda m: Holds(m.whose or BOARD, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "<weights> <whose> has a <parity> sum",
    lambda m: Holds(m.whose, fill(m.parity, WEIGHT)),
)
define("clause", "each <noun> (is 'used | appear|occur) once", lambda m: Look("one of each"))
define(
    "clause",
    "[class|letter] <letter> (<appear> <quantifier> [times|members|cell])",
    lambda m: Holds(BOARD, fill(m.quantifier, colour(m.letter))) if m.letter != "i" else None,
)
define(
    "clause",
    "<amounts> (fit | can is placed) [on|in board]",
    lambda m: Holds(BOARD, m.amounts) if has(m.amounts, "tiles") else None,
)
define(
    "clause",
    "(to cover | 'covering) <b:amount> takes|need <a:amount>",
    lambda m: Holds(BOARD, term("and", m.b, m.a)) if has(m.a, "tiles") else None,
)
define("clause", "what (remain | is 'left) is <amounts>", lambda m: Holds(BOARD, m.amounts))
define(
    "clause",
    "<axis> has <signs> cell",
    lambda m: Holds(BOARD, term("lengths", m.axis, *m.signs)) if m.signs[1:] else None,
)
define(
    "clause",
    "<suppose> <amount> fill|tiled board | <suppose> (board | <whole> cell) is tiled by|with"
    " <amount>",
    lambda m: (
        (Remark("suppose"), Holds(BOARD, m.amount))
        if has(m.amount, "tiles") and not has(m.amount, "variable")
        else None
    ),
)
define("clause", "<suppose> <tiles> fill|tiled board", lambda m: Remark("suppose"))
constant(
    "clause", "<tiled> need [these] [<whole>] 'numbers|'counts to agree|match", Holds(TILES, LEVEL)
)
constant(
    "clause",
    "#number kind is 'used equally often",
    Holds(TILES, compare("=", *[term("tiles", (Pick(label=f"#{n}"),)) for n in (1, 2)])),
)
constant("clause", "which is not (case | 'so | true | what we has)", Contradiction())
define("clause", "'so [<whole>] [<tiles>] ^together", lambda m: Holds(TILES, term("likewise")))
define("clause", "same hold|holds for board", lambda m: Holds(TILES, term("likewise")))
define(
    "clause",
    "which leave <exact> [<measure>] for <all_tiles>",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)
constant("clause", "we not has this", Holds(BOARD, term("denied")))
constant("clause", "add|adding <any_tiles>", Remark())
define(
    "clause",
    "<tiled> need|force <formula> to <predicate>",
    lambda m: Holds(TILES, fill(m.predicate, m.formula)),
)
define(
    "clause",
    "<tiled> need|force number of <a:coloured> and <b:coloured> to is equal",
    lambda m: Holds(TILES, compare("=", m.a, m.b)),
)
define("clause", "<tiled> give <amounts>", lambda m: Holds(TILES, m.amounts))
define(
    "clause",
    "<whole> <weights> <whose> has [a] sum [of] <bound>",
    lambda m: Holds(m.whose, fill(m.bound, WEIGHT)),
)
define("clause", "comparing <hue> with|and|to <hue> [cell]", lambda m: Remark())
define(
    "clause",
    "'so ^do <subject:all_tiles>",
    lambda m: Holds(m.subject, term("likewise")) if m.subject.counts else None,
)
define(
    "clause",
    "[this|which] leave <amounts> for <tile>",
    lambda m: Holds(Subject("tiles", (m.tile,)), m.amounts),
)
define(
    "clause",
    "<b:amount> mean|give <a:amount>",
    lambda m: Holds(BOARD, term("and", m.b, m.a)) if has(m.a, "tiles") else None,
)
constant("clause", "no <axis> has a gap|hole [in it] | all next to each other", Remark())
define(
    "clause",
    "board is <whole> <axis> high|tall|wide|long|deep",
    lambda m: Holds(BOARD, compare("=", term("lines", m.axis, term("every")), number(m.whole))),
)
constant("clause", "<tiled> need equal number [of them]", Holds(TILES, LEVEL))
constant("clause", "these|they is equal", Holds(BOARD, LEVEL))
define("clause", "this is <exact> cell", lambda m: Holds(BOARD, fill(m.exact, SAME)))
