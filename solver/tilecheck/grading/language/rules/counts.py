"""Clauses that count: on the board, under one tile, or under all the tiles."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.rules.amounts import LEVEL, counted
from tilecheck.grading.language.statements import (
    Contradiction,
    Holds,
    Inside,
    Let,
    Look,
    NoRoom,
    Pick,
    Remark,
    Statement,
    Subject,
)
from tilecheck.grading.language.terms import (
    CELLS,
    EACH,
    IT,
    LAST,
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
    term,
)

_BOARD, _TILES, _IT = Subject("board"), Subject("tiles"), Subject("it")

_OTHER = Pick(other=True)

define(
    "verb",
    "[therefore|thus|then] (cover [up] | has [room for] | [each] consists|consist of | lie|lands|land on"
    " | is made [up] of | carry|carries|contributes|contribute|touch|need | accounts|account for)",
)


def _says(found: Found) -> Holds:
    subject = found.subject or _IT
    if found.each and subject.what == "tiles":
        subject = Subject("each tile", subject.picks, counts=subject.counts)
    if found.each and subject.cells is not None and has(subject.cells, "row", "column"):
        subject = Subject("rows" if has(subject.cells, "row") else "columns", cells=subject.cells)
    return Holds(subject, found.amounts)


def _can(found: Found) -> Holds | None:
    """ "Can cover 3" allows one case, and only "can cover at most 3" speaks of them all."""
    return _says(found) if has(found.amounts, "or") or _is_limit(found.amounts) else None


def _is_limit(condition: Term) -> bool:
    return any(p.op == "compare" and p.args[0] in "≤<" for p in parts_of(condition))


def _denied(found: Found) -> Holds:
    """ "No tile covers 2 marked cells" is meant of 3 as well."""
    amounts = found.amounts
    if amounts.op == "compare" and amounts.args[0] == "=" and found.whole is None:
        amounts = compare("≥", *amounts.args[1:])
    subject = found.subject or Subject("each tile", found.all("tile", "any_tiles"))
    return Holds(subject, term("not", amounts))


define("each", "each|apiece")
define(
    "clause",
    "<subject:tiled> (use|need | consist of) <quantifier> [of them|these]",
    lambda m: Holds(m.subject, fill(m.quantifier, term("tiles", ()))),
)
define("clause", "[<subject>] <verb> <amounts> [<each>] [either way]", _says)
define("clause", "[<subject>] can <verb> <amounts> [<each>]", _can)
define(
    "clause",
    "[<subject>] (^only can <verb> | can ^only <verb> | can <verb> ^only) <amounts>",
    _says,
)
define("clause", "for <subject:each_tile> (it <verb> | we has) <amounts>", _says)
define("clause", "(no <any_tiles> | none of <any_tiles>) [can] <verb> <amounts>", _denied)
define("clause", "neither [a] <tile> nor [a] <tile> [can] <verb> <amounts>", _denied)
define("clause", "<subject:each_tile> [can] not <verb> <amounts>", _denied)
define(
    "clause",
    "<subject> [can] not <verb> <amounts>",
    lambda m: Holds(m.subject, term("not", m.amounts)),
)
define(
    "clause",
    "no #number <coloured> (can is covered by | [can] lie|fit|is under|in|on | [can] share) (one|same|a) <tile>",
    lambda m: Holds(Subject("each tile", (m.tile,)), compare("≤", m.coloured, number(1))),
)
define(
    "clause",
    "each <coloured> need [its] (own | a different|separate) <tile> | each <coloured> need a <tile> of its own",
    lambda m: Holds(Subject("each tile", (m.tile,)), compare("≤", m.coloured, number(1))),
)
define(
    "clause",
    "<subject:each_tile> (has|is) weight <a:signed> and <b:signed>",
    lambda m: Holds(
        m.subject, term("and", *[compare("=", colour(w), number(1)) for w in (m.a, m.b)])
    ),
)
define(
    "clause",
    "<subject:each_tile> is [all] different [colour]",
    lambda m: Holds(m.subject, counted(compare("≤", IT, number(1)), colour(EACH))),
)
define(
    "clause",
    "<subject:each_tile> is <amounts>",
    lambda m: _says(m) if has(m.amounts, "cells", "colour") else None,
)
define(
    "clause",
    "<subject:each_tile> fit|lie inside|in|within a <size> [block|'square|box]",
    lambda m: Inside(m.subject.picks, m.size),
)
define(
    "clause",
    "(no <any_tiles> fit | [a] <any_tiles> [can] not (fit | is placed)) [anywhere] [on|in board] [<direction>]",
    lambda m: _no_room(m),
)
define(
    "clause", "there is no room for [a] <any_tiles> [anywhere] [on|in board]", lambda m: _no_room(m)
)


def _no_room(found: Found) -> NoRoom:
    pick: Pick = found.any_tiles
    return NoRoom((replace(pick, direction=found.direction or pick.direction),))


# The board

_THERE = "(there is|remain | we has|count|need|find|use|obtain | we is 'left with | obtain|produce | [this|which|it] leave|give|form|need [us] [with] | for a total of)"
_LEFT = "['left|remaining] [on|in <board>] [to fill|is [covered]] ['left]"
define(
    "clause",
    f"{_THERE} [room for] <amounts> {_LEFT}",
    lambda m: Holds(m.board or _BOARD, m.amounts),
)
define("clause", "there is not <amounts>", lambda m: Holds(_BOARD, term("not", m.amounts)))
define(
    "clause",
    "<amounts> (remain | is 'left|remaining|needed | exist) [on|in <board>]",
    lambda m: Holds(m.board or _BOARD, m.amounts),
)
define(
    "clause",
    "<amounts> (is|get|gets covered | can is covered) [by <subject:all_tiles>]",
    lambda m: Holds(m.subject or _TILES, m.amounts),
)
define("clause", "we|you [can] cover <amounts>", lambda m: Holds(_TILES, m.amounts))
define(
    "clause",
    "[this] 'shades|'marks|'colours <exact> cell",
    lambda m: Holds(_BOARD, fill(m.exact, term("painted"))),
)
define(
    "so_many_are",
    "<quantifier> [cell | of them|these | of [<whole>] cell] is|has <named_shade>",
    lambda m: fill(m.quantifier, colour(m.named_shade)),
)
define(
    "clause",
    "[of which|these|them] <so_many_are> {[and] (<so_many_are> | <so_many_are:amount>)}",
    lambda m: Holds(_IT if m.first_value == "of" else _BOARD, joined("and", m.all("so_many_are"))),
)
define(
    "clause",
    "<exact> of which is <named_shade>",
    lambda m: Holds(_IT, fill(m.exact, colour(m.named_shade))),
)
define("clause", "of which <amounts>", lambda m: Holds(_IT, m.amounts))
define(
    "clause",
    "[this] leave <exact> [<measure>] for <all_tiles> [to cover]",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)

define("colours", "colour|weight|remainder <shade> {[and] <shade>}", lambda m: m.all("shade"))
define("colours", "<hue> {[and] <hue>}", lambda m: m.all("hue"))
define("appear", "appear|appears|occur|occurs | is needed | has|cover")


def _in_order(found: Found) -> Holds | None:
    names, numbers = found.colours, found.signs
    if len(numbers) == 1:
        numbers *= len(names)
    if len(numbers) != len(names):
        return None
    pairs = zip(names, numbers, strict=True)
    return Holds(_BOARD, joined("and", [compare("=", colour(c), number(n)) for c, n in pairs]))


define("clause", "<colours> [each] <appear> [on|in] <signs> [times|cell] [each]", _in_order)
define("clause", "there is <signs> cell of <colours>", _in_order)
define("clause", "<subject:board> has <signs> cell of <colours>", _in_order)
define("clause", "number|count of [cell of] <colours> [cell] is <signs>", _in_order)
define("clause", "[colour] count is <signs>", lambda m: Holds(_BOARD, term("counts", *m.signs)))
define(
    "clause",
    "(there is | board has) <signs> cell of [<whole> | these] colour",
    lambda m: Holds(_BOARD, term("counts", *m.signs)),
)
_ALL_COLOURS = "[all|both] [<whole>] 'colours|'labels|'counts|'numbers | each colour|weight"
define(
    "clause",
    "each colour|weight <appear> (<often> | <often:quantifier> cell)",
    lambda m: Holds(_BOARD, counted(m.often, colour(EACH))),
)
constant(
    "level",
    f"({_ALL_COLOURS}) (<appear> (equally [often] | same number of times|cell | equally many cell) | is [all] equal|balanced|same | match|balance|agree)",
    True,
)
constant("clause", "<level>", Holds(_BOARD, LEVEL))
constant(
    "clause",
    "<tiled> need (<level> | [<whole>] 'numbers|'counts to is equal)",
    Holds(_TILES, LEVEL),
)
constant(
    "clause",
    f"([these] ({_ALL_COLOURS}) | they|these) (is not [all] equal|balanced|same | is unequal|different|unbalanced | differ | not match|balance|agree | not <appear> equally [often]) | not all equal",
    Holds(_BOARD, term("not", LEVEL)),
)
constant(
    "clause",
    "(they|it|this|which | <board>) (is not | not [has this]) | which (it|they) is not | this is not 'so|case|true",
    Holds(_BOARD, term("denied")),
)

# Weights

_ADD_UP = "sum [up] to"
define("clause", f"they {_ADD_UP} <bound>", lambda m: Holds(_BOARD, fill(m.bound, WEIGHT)))
define(
    "clause",
    f"(<weights> | cell) [<whose>] {_ADD_UP} <bound>",
    lambda m: Holds(m.whose or _BOARD, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "<subject> (weigh | sum [up] [to]) <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
define("clause", f"[which] {_ADD_UP} <bound>", lambda m: Holds(_IT, fill(m.bound, WEIGHT)))
define(
    "clause",
    "['for] [a] 'total [of|is] <bound>",
    lambda m: Holds(_BOARD, fill(m.bound, term("total"))),
)

# Formulas

define("clause", "<condition>", lambda m: Holds(None, m.condition))
define(
    "clause",
    "for|in|on|under (<subject:each_tile> | <subject:tiled>) <condition>",
    lambda m: Holds(m.subject, m.condition),
)
define(
    "clause",
    "same is true of|for (<subject:board> [if it is tiled] | <subject:tiled>)",
    lambda m: Holds(_TILES, term("likewise")),
)
define(
    "clause",
    "(which|this|it | this number|sum) <predicate> [either way | in (both|all|each|either) case]",
    lambda m: Holds(None, fill(m.predicate, LAST)),
)
define(
    "clause",
    "[both|all] [of] (which|these|they|them) [number|lengths] is [both|all] <bound>",
    lambda m: Holds(None, fill(m.bound, term("lasts"))),
)
define(
    "clause",
    "[both|all] <signed> {[and] <signed>} is [both|all] <bound>",
    lambda m: Holds(None, joined("and", [fill(m.bound, number(n)) for n in m.all("signed")])),
)
define("afterthought", "[by] <bound>", lambda m: Holds(None, fill(m.bound, LAST)))
define(
    "afterthought",
    "<signed> {[and] <signed>} and <signed>",
    lambda m: Holds(None, joined("or", [compare("=", LAST, number(n)) for n in m.all("signed")])),
)
define(
    "afterthought",
    "<exact> cell",
    lambda m: (
        Holds(_BOARD, fill(m.exact, SAME)) if not has(m.exact, "variable", "colour") else None
    ),
)
define("afterthought", "<amounts>", lambda m: Holds(_BOARD, m.amounts))
define(
    "afterthought",
    "<a:amount> <sign> <b:amount>",
    lambda m: (
        Holds(_BOARD, term("and", m.a, m.b, compare(m.sign, m.a.args[2], m.b.args[2])))
        if m.a.op == m.b.op == "compare"
        else None
    ),
)
_SOLUTION = (
    "[nonnegative|positive] [integer] solution|solutions [in [nonnegative|positive] integer]"
)
constant(
    "clause",
    f"(which|this|it | this|these equation|equations|system) has no {_SOLUTION} | there is no {_SOLUTION}"
    " | (which|this) is impossible for|in integer [<letter> [and <letter>]] | no integer [<letter> [and <letter>]] satisfies|satisfy this|these",
    Holds(None, term("unsolvable")),
)
define(
    "clause",
    f"<condition> has no {_SOLUTION}",
    lambda m: (Holds(None, m.condition), Holds(None, term("unsolvable"))),
)
define(
    "clause",
    "left [hand] side is <a:parity> and|but right [hand] [side] is <b:parity>",
    lambda m: Holds(None, term("unsolvable")) if m.a != m.b else None,
)


def _sum_of(found: Found) -> tuple[Statement, ...]:
    """A sum of odd numbers has the parity of how many there are."""
    each, total = (found.a.args[1].args[0], found.b.args[1].args[0])
    if found.whole is not None:
        terms = number(found.whole)
    elif found.c is not None:
        terms = found.c.args[1]
    elif each:
        return (Holds(None, compare("=", number(0), number(1))),)
    else:
        terms = number(1)
    return (Holds(None, term("adds", congruent(term("*", terms, number(each)), total, 2))),)


define(
    "clause",
    "[a] sum of [<whole> | a <c:parity> number of] <a:parity> number|terms is <b:parity>",
    _sum_of,
)
define(
    "clause",
    "(<whole> | a <c:parity> number of) <a:parity> number sum [up] to [a] <b:parity> [number|total]",
    _sum_of,
)
define(
    "clause",
    "[a] <a:parity> [number] plus|+ [a] <b:parity> [number] (is|= | give) [a] <c:parity> [number]",
    lambda m: Holds(None, congruent(term("+", m.a.args[1], m.b.args[1]), m.c.args[1].args[0], 2)),
)
define(
    "clause",
    "[a] sum of multiple of <whole> is a multiple of <divisor>",
    lambda m: Holds(
        None, term("adds", congruent(term("*", number(1), number(m.whole)), 0, m.divisor))
    ),
)
constant("clause", "number of <tiles> is a integer", Remark())
define(
    "clause",
    "(<axis> has lengths|length | <axis> lengths is) <signs>",
    lambda m: Holds(_BOARD, term("lengths", m.axis, *m.signs)),
)
define("clause", "<subject> has length <bound>", lambda m: Holds(m.subject, fill(m.bound, CELLS)))

# Letters for numbers

define(
    "meaning",
    "<sum>",
    lambda m: m.sum if has(m.sum, "tiles", "on", "colour", "weight", "cells") else None,
)
define(
    "meaning",
    "[number [of those|them|ones]] (this|which cover|has | 'covering|with) <amounts>",
    lambda m: term("tiles", (Pick(covering=m.amounts),)),
)
define(
    "meaning",
    "[number] (this|which is | of) <direction> [ones]",
    lambda m: term("tiles", (Pick(direction=m.direction),)),
)
define("meaning", "number of rest|others", lambda m: term("tiles", (Pick(other=True),)))
define(
    "definition",
    "<variable> [is|=|denote|denotes|count|for] <meaning>",
    lambda m: Let(m.variable, m.meaning),
)
define(
    "clause",
    "let|write|define|suppose|with|where <definition> {[and] [let] <definition>}",
    lambda m: m.all("definition"),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <x:measure> and [of] <y:measure>",
    lambda m: (Let(m.a, m.x), Let(m.b, m.y)),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <x:direction> and <y:direction> <tiles>",
    lambda m: tuple(
        Let(v, term("tiles", (replace(m.tiles, direction=d),))) for v, d in ((m.a, m.x), (m.b, m.y))
    ),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote|count number of <tiles> of (each | #number | these #number) kind",
    lambda m: tuple(
        Let(v, term("tiles", (Pick(label=f"#{i}"),))) for i, v in enumerate((m.a, m.b), 1)
    ),
)
define(
    "share",
    "<variable> [of them] <measure>",
    lambda m: Let(m.variable, m.measure) if m.measure.op == "tiles" else None,
)
define(
    "share",
    "<variable> [<noun> | of them | of <noun>] [this|which] (cover|has|with) <amounts:covered>",
    lambda m: Let(m.variable, term("tiles", (Pick(covering=m.amounts),))),
)
define(
    "share",
    "<variable> [<noun> | of them] is of <label>",
    lambda m: Let(m.variable, term("tiles", (Pick(label=m.label),))),
)
define(
    "clause",
    "(suppose|let|if) [this] [there is | we use|has | <tiled> use|has] <share> {[and] <share>}",
    lambda m: m.all("share"),
)
define(
    "clause",
    "call [a] <tile> kind <shade> if it cover <amounts> [and kind <b:shade> (if it cover <c:amounts> | otherwise)]",
    lambda m: (
        Let(m.shade, (Pick(covering=m.amounts),)),
        *([Let(m.b, (Pick(covering=m.c or term("not", m.amounts)),))] if m.b else []),
    ),
)
define(
    "clause",
    "<a:sum> = <b:sum> <predicate>",
    lambda m: Holds(None, term("and", compare("=", m.a, m.b), fill(m.predicate, m.b))),
)
define(
    "clause",
    "of [<whole>] [remaining] cell <so_many_are> {[and] (<so_many_are> | <so_many_are:amount>)}",
    lambda m: Holds(
        _BOARD,
        joined(
            "and",
            [*([compare("=", CELLS, number(m.whole))] if m.whole else []), *m.all("so_many_are")],
        ),
    ),
)
define(
    "clause",
    "[for|in|under <subject>] number|count of <a:coloured> and [of] <b:coloured> [<whose>] differ by <bound>",
    lambda m: Holds(m.subject or m.whose or _BOARD, fill(m.bound, term("difference"))),
)
define(
    "clause",
    "[for|in|under <subject>] (they|colour | [#number] count|number) differ by <bound>",
    lambda m: Holds(m.subject or _BOARD, fill(m.bound, term("difference"))),
)
define(
    "clause",
    "<weights> <whose> has [a] sum|'total [of] <bound>",
    lambda m: Holds(m.whose, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "weight of [all] <whole> cell sum [up] to <bound>",
    lambda m: Holds(_BOARD, fill(m.bound, WEIGHT)),
)
define(
    "clause",
    "(neither | none of these|them) [of these|them] [number] is|equal <sum>",
    lambda m: Holds(None, compare("≠", LAST, m.sum)),
)
define(
    "clause",
    "(to cover | 'covering) [all] [of] [<whole>] (<coloured> | them) (takes|need | we need) <amounts>",
    lambda m: Holds(_TILES, m.amounts),
)
define(
    "clause",
    "[which|this] exceed area <sum> of board | [which|this] exceed <sum> cell of board",
    lambda m: (Holds(_BOARD, compare("=", CELLS, m.sum)),),
)
constant(
    "clause",
    "(which|this) is impossible (for|in|with) [a] integer [<letter>] | no integer <letter> satisfy this",
    Holds(None, term("unsolvable")),
)
constant("level", "[<whole>] colour|classes (is of|has) equal|same size|sizes|count", True)
define(
    "clause",
    "[and] adding <sum> [from|for <any_tiles>] (give|leave|keeps) [it|total] <bound>",
    lambda m: (
        Holds(None, term("adds", fill(m.bound, term("+", m.sum, m.bound.args[1]))))
        if m.bound.op == "congruent"
        else None
    ),
)
define("clause", "'so <subject:each_tile>", lambda m: Holds(m.subject, term("likewise")))
define(
    "clause",
    "same (is true | holds|goes) of|for <subject:each_tile> | as <subject:each_tile>",
    lambda m: Holds(m.subject, term("likewise")),
)
define(
    "clause",
    "(<tile> | it) (is 'used | appear|occur) <often>",
    lambda m: Holds(None, fill(m.often, term("tiles", (m.tile or Pick(again=True),)))),
)
define(
    "clause",
    "<whole> <a:parity> number can not sum [up] to <sum>",
    lambda m: Holds(
        None,
        term(
            "adds",
            term(
                "not", term("congruent", term("*", number(m.whole), m.a.args[1]), m.sum, number(2))
            ),
        ),
    ),
)
define(
    "clause",
    "(suppose|let|if) [this] <board> is tiled by|with <share> {[and] <share>}",
    lambda m: m.all("share"),
)
constant(
    "clause",
    "<tiled> force|need|form [these] [<whole>] 'numbers|'counts|'colours [to] [is] equal",
    Holds(_TILES, LEVEL),
)
define(
    "clause",
    "(more | <fewer>) than <sum> (we has | available | on board)",
    lambda m: Holds(_BOARD, compare("=", SAME, m.sum)),
)
define(
    "clause",
    "by pigeonhole [principle] some <tile> cover ([at least] <whole> | more than one) <measure>",
    lambda m: Holds(
        None, compare(">", m.measure, term("*", number((m.whole or 2) - 1), term("tiles", ())))
    ),
)
constant("clause", "none of them|these has a gap|hole", Remark())
define(
    "clause",
    "(each length | all lengths) is <bound>",
    lambda m: Holds(None, fill(m.bound, term("lasts"))),
)
define(
    "clause",
    "<axis> of <board> has lengths <signs>",
    lambda m: Holds(_BOARD, term("lengths", m.axis, *m.signs)),
)
define(
    "clause",
    "<any_tiles> can ^only fill a board (with | this|which has) <amounts>",
    lambda m: Holds(_TILES, m.amounts),
)
define(
    "clause",
    "<a:amount> is needed to fill <b:amount> | <b:amount> (need|has|holds|hold [room for] | is covered by) <a:amount>",
    lambda m: (
        Holds(_BOARD, term("and", m.b, m.a))
        if has(m.a, "tiles") and not has(m.b, "tiles")
        else None
    ),
)
define("clause", "<a:amount> is needed to fill (board | it | them)", lambda m: Holds(_BOARD, m.a))
define(
    "clause", "(<whole> | a <c:parity> number of) <a:parity> number has a <b:parity> sum", _sum_of
)
define("afterthought", "to <bound>", lambda m: Holds(None, fill(m.bound, LAST)))
define(
    "clause",
    "[this] leave <exact> [<measure>] to is covered by <all_tiles>",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)
define(
    "clause", "both [of them|these] is <bound>", lambda m: Holds(None, fill(m.bound, term("lasts")))
)
define("clause", "<n> is not", lambda m: Holds(None, term("unlike", m.n)))
define(
    "clause",
    "<suppose> (there is | we has) a tiling with|using|by <share> {[and] <share>}",
    lambda m: m.all("share"),
)
define(
    "meaning",
    "number of <label> | number of <label:nth>",
    lambda m: term("tiles", (Pick(label=m.label),)),
)
define(
    "clause",
    "other|remaining <sum> [<tiles>] [each] <verb> <amounts> [each]",
    lambda m: (
        (
            Holds(Subject("each tile", (_OTHER,)), m.amounts),
            Holds(None, compare("=", term("tiles", (_OTHER,)), m.sum)),
        )
        if has(m.sum, "variable")
        else None
    ),
)
define(
    "clause",
    "number|count of <a:coloured> and [of] <b:coloured> [<whose>] is equal|same",
    lambda m: Holds(m.whose or _BOARD, compare("=", m.a, m.b)),
)
define(
    "clause",
    "number|count of <a:coloured> and [of] <b:coloured> (is not equal|same | is different|unequal | differ)",
    lambda m: Holds(_BOARD, compare("≠", m.a, m.b)),
)
define(
    "clause",
    "(of | out of | among) <whole> <coloured>",
    lambda m: Holds(_BOARD, compare("=", m.coloured, number(m.whole))),
)
define(
    "clause",
    "under|in|on|for <subject> (<weights> | they) sum [up] to <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
define(
    "afterthought",
    "<predicate>",
    lambda m: Holds(None, fill(m.predicate, LAST)) if m.first_value in ("is", "equals") else None,
)
define(
    "meaning",
    "number of <covered>",
    lambda m: term("tiles", (Pick(covering=m.covered),)) if has(m.covered, "weight") else None,
)
define(
    "share",
    "<variable> <noun> of size <size>",
    lambda m: Let(m.variable, term("tiles", (Pick(size=m.size),))),
)
constant("clause", "these [<whole>] 'numbers|'counts is equal", Holds(_BOARD, LEVEL))
define(
    "clause",
    "<weights> [<whose>] 'total|'totals <bound>",
    lambda m: Holds(m.whose or _BOARD, fill(m.bound, WEIGHT)),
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
    lambda m: Holds(_BOARD, fill(m.quantifier, colour(m.letter))) if m.letter != "i" else None,
)
define(
    "afterthought",
    "<named_shade> <quantifier> times",
    lambda m: Holds(_BOARD, fill(m.quantifier, colour(m.named_shade))),
)
define("afterthought", "<measure> ^, <exact>", lambda m: Holds(_BOARD, fill(m.exact, m.measure)))
define(
    "afterthought",
    "[number of] <tiles> ^, <exact>",
    lambda m: Holds(_BOARD, fill(m.exact, term("tiles", (m.tiles,)))),
)
define("afterthought", "<subject> ^, <amounts>", lambda m: Holds(m.subject, m.amounts))
define(
    "afterthought",
    "can not is|equal <bound>",
    lambda m: Holds(None, term("not", fill(m.bound, LAST))),
)
define(
    "clause",
    "<amounts> (fit | can is placed) [on|in board]",
    lambda m: Holds(_BOARD, m.amounts) if has(m.amounts, "tiles") else None,
)
define(
    "clause",
    "(to cover | 'covering) <b:amount> takes|need <a:amount>",
    lambda m: Holds(_BOARD, term("and", m.b, m.a)) if has(m.a, "tiles") else None,
)
define("clause", "what (remain | is 'left) is <amounts>", lambda m: Holds(_BOARD, m.amounts))
define(
    "clause",
    "<axis> has <signs> cell",
    lambda m: Holds(_BOARD, term("lengths", m.axis, *m.signs)) if m.signs[1:] else None,
)
define("clause", "<suppose> <share> fill|tiled board", lambda m: m.share)
define(
    "clause",
    "<suppose> <amount> fill|tiled board | <suppose> (board | <whole> cell) is tiled by|with <amount>",
    lambda m: (Remark("suppose"), Holds(_BOARD, m.amount)) if has(m.amount, "tiles") else None,
)
define("clause", "<suppose> <tiles> fill|tiled board", lambda m: Remark("suppose"))
define(
    "share",
    "<variable> <direction> [ones]",
    lambda m: Let(m.variable, term("tiles", (Pick(direction=m.direction),))),
)
define(
    "clause",
    "(let <a:variable> and <b:variable> is|denote | denote by <a:variable> and <b:variable>) number of <tiles> ([this|which] cover|with|has) <x:whole> and <y:whole> <measure>",
    lambda m: tuple(
        Let(v, term("tiles", (replace(m.tiles, covering=compare("=", m.measure, number(n))),)))
        for v, n in ((m.a, m.x), (m.b, m.y))
    ),
)
define(
    "clause",
    "(let <a:variable> and <b:variable> is|denote|count | denote by <a:variable> and <b:variable>) [number] [of] [<tiles>] of (each | [these] #number) kind",
    lambda m: tuple(
        Let(v, term("tiles", (Pick(label=f"#{i}"),))) for i, v in enumerate((m.a, m.b), 1)
    ),
)
define(
    "clause",
    "let <a:variable> and <b:variable> is|denote number of <x:hue> and <y:hue> cell",
    lambda m: (Let(m.a, colour(m.x)), Let(m.b, colour(m.y))),
)
define("clause", "denote by <variable> <meaning>", lambda m: Let(m.variable, m.meaning))
define("meaning", "number has <covered>", lambda m: term("tiles", (Pick(covering=m.covered),)))
constant(
    "level",
    "[<whole>] 'counts|'numbers|classes|'colours (agree|agreed | has same size | is equal)",
    True,
)
constant(
    "clause", "<tiled> need [these] [<whole>] 'numbers|'counts to agree|match", Holds(_TILES, LEVEL)
)
constant(
    "clause",
    "#number kind is 'used equally often",
    Holds(_TILES, compare("=", *[term("tiles", (Pick(label=f"#{n}"),)) for n in (1, 2)])),
)
constant("clause", "which is not (case | 'so | true | what we has)", Contradiction())
constant(
    "clause",
    "no integer [<letter>] satisfy (this|these) [equation|equations]",
    Holds(None, term("unsolvable")),
)
define("clause", "'so [<whole>] [<tiles>] ^together", lambda m: Holds(_TILES, term("likewise")))
define("clause", "same hold|holds for board", lambda m: Holds(_TILES, term("likewise")))
define(
    "clause",
    "[a] sum of [<whole>] <a:parity> number (can not is|equal | is not) <sum>",
    lambda m: _not_a_sum(m) if m.whole or m.a.args[1] == number(0) else None,
)
define("clause", "neither kind of <any_tiles> [can] <verb> <amounts>", _denied)
define(
    "clause",
    "which leave <exact> [<measure>] for <all_tiles>",
    lambda m: Holds(m.all_tiles, fill(m.exact, m.measure or SAME)),
)
constant("clause", "we not has this", Holds(_BOARD, term("denied")))
constant("clause", "add|adding <any_tiles>", Remark())


def _not_a_sum(found: Found) -> Holds:
    total = term("*", number(found.whole or 1), found.a.args[1])
    return Holds(None, term("adds", term("not", term("congruent", total, found.sum, number(2)))))


define(
    "clause",
    "<tiled> need|force <formula> to <predicate>",
    lambda m: Holds(_TILES, fill(m.predicate, m.formula)),
)
define(
    "clause",
    "<tiled> need|force number of <a:coloured> and <b:coloured> to is equal",
    lambda m: Holds(_TILES, compare("=", m.a, m.b)),
)
define("clause", "<tiled> give <amounts>", lambda m: Holds(_TILES, m.amounts))
define("clause", "add|adding [up] <whole> <a:parity> number give a <b:parity> number", _sum_of)
define(
    "clause",
    "<whole> <weights> <whose> has [a] sum [of] <bound>",
    lambda m: Holds(m.whose, fill(m.bound, WEIGHT)),
)
define(
    "afterthought",
    "under|for <subject> to <bound>",
    lambda m: Holds(m.subject, fill(m.bound, WEIGHT)),
)
define("afterthought", "all|both <residue>", lambda m: Holds(None, fill(m.residue, term("lasts"))))
define("clause", "comparing <hue> with|and|to <hue> [cell]", lambda m: Remark())
define(
    "share", "<variable> 'squares", lambda m: Let(m.variable, term("tiles", (Pick(letter="o"),)))
)
constant("level", "[<whole>] letters <appear> equally [often]", True)
define(
    "clause",
    "'so <subject:all_tiles>",
    lambda m: Holds(m.subject, term("likewise")) if m.subject.counts else None,
)
