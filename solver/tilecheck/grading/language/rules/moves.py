"""Clauses about particular tiles: forced ones, dead ends, cases, symmetry and neighbours."""

from dataclasses import replace

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import (
    Aside,
    Contradiction,
    Lay,
    Look,
    Mirror,
    Neighbours,
    Pick,
    Remark,
    Split,
    Statement,
    Stuck,
    Way,
)
from tilecheck.grading.language.terms import IT, REMOVED, THESE, compare, number, term

define("dashed", "<name> -|+ <name> {-|+ <name>}", lambda m: Way(m.all("name")))
define("dashed", "'{ <name> {<name>} '}", lambda m: Way(m.all("name")))
define(
    "laid",
    "[a] [<tile>] [on|at|'covering] <dashed>",
    lambda m: replace(m.dashed, pick=m.tile or Pick()),
)
define("laid", "[a] <tile> on|at|in|'covering|occupying <cells>", lambda m: Way((m.cells,)))
define("way", "<laid>")
define("way", "[a] <tile>", lambda m: Way(direction=m.tile.direction) if m.tile.direction else None)
define("way", "<direction>", lambda m: Way(direction=m.direction))
define(
    "way",
    "<direction> [by|with|as] <laid>",
    lambda m: replace(m.laid, pick=Pick(direction=m.direction)),
)
define("way", "[going|pointing] [to] [its] <side>", lambda m: Way(direction=m.side))
constant("way", "[going|pointing] up|upwards|upward", Way(direction="up"))
constant("way", "[going|pointing] down|downwards|downward", Way(direction="down"))
constant("way", "former", Way(ordinal=1))
constant("way", "latter", Way(ordinal=2))
define("way", "<ordinal> [one|way|case]", lambda m: Way(ordinal=m.ordinal))
constant("way", "other one|way", Way(ordinal=-1))
define("ways", "[either] [by|with] <way> {[or|and] [by|with] <way>}", lambda m: m.all("way"))
define("one_cell", "<cell>")
constant("one_cell", "it | this cell|corner", THESE)

define(
    "paired",
    "(is paired|matched|joined | pair|pairs|go|goes | share|shares a <tile> | is covered [along]) with|to",
)
define(
    "its_tile",
    "<tile> ('covering|containing|on|at|in|through | this|which cover|has|fit [in]) <one_cell>",
    lambda m: m.one_cell,
)
define("laying", "<one_cell> [then] is covered [by|with] <way>", lambda m: (m.one_cell, m.way))
define("laying", "<one_cell> [then] <paired> <cell>", lambda m: (m.one_cell, Way((m.cell,))))
define("laying", "<its_tile> is|lie|go|goes [placed] <way>", lambda m: (m.its_tile, m.way))
define("laying", "<its_tile> cover <list>", lambda m: (m.its_tile, Way((m.list,))))
define("laying", "(it | [this] <tile>) is|lie|go|goes [placed] <way>", lambda m: (None, m.way))
define(
    "laying",
    "(it | [this|a] <tile>) cover (<laid> | <list>)",
    lambda m: (None, m.laid or Way((m.list,))),
)
define(
    "laying",
    "[we | it | [a|each] tiling] use|place|has|take|choose <laid>",
    lambda m: (None, m.laid),
)
define(
    "laying",
    "<laid> is placed|needed|'used | <laid> is (a <tile> | in tiling)",
    lambda m: (None, m.laid),
)
define(
    "laying",
    "<one_cell> [can] [then] (use|take|need | (belong|lie|is) in|to) <laid>",
    lambda m: (m.one_cell, m.laid),
)
define(
    "laying", "[it | [a|each] tiling] fill <one_cell> by|with <way>", lambda m: (m.one_cell, m.way)
)
define("laying", "<laid> (belong to | is part of) tiling", lambda m: (None, m.laid))
define("laying", "<way> cover <one_cell>", lambda m: (m.one_cell, m.way))
define("laying", "[we] fill <one_cell> [by|with] <way>", lambda m: (m.one_cell, m.way))


define("side", "'left|'right", lambda m: m.first_value)

# Cases

define("tag", "[case] (<n> {. <n>} [<letter>] [<n>] | <letter> [<n>] | #name | ii|iii|iv) [')]")
_CASE = "case [<tag>] [-]"
define("choice", "<laying>")
define("choice", "<way>", lambda m: (None, m.way))
define("choices", "<choice> {and <choice>}", lambda m: m.all("choice"))


def _cases(found: Found) -> tuple[Statement, ...]:
    return tuple(Lay("case", *choice) for choice in found.choices)


_SUPPOSE = "[first] (suppose|if|try|when) [first|instead] [this]"
define("clause", f"{_CASE} [{_SUPPOSE}] <choices>", _cases)
define("clause", f"({_SUPPOSE} | otherwise | in case [where] | if not) <choices> [instead]", _cases)
define("clause", "in <ordinal> case", lambda m: Lay("case", None, Way(ordinal=m.ordinal)))
constant(
    "clause", "in other|latter|last|remaining case | otherwise", Lay("case", None, Way(ordinal=-1))
)
constant("clause", "in former case", Lay("case", None, Way(ordinal=1)))
constant("clause", "case <tag>", Remark("case"))
define(
    "clause",
    "<laid> (isolate <cells> | leave <cells> isolated|remaining)",
    lambda m: (Lay("case", None, m.laid), Stuck(m.cells)),
)

_CONSIDER = "[we] (consider | look at | start|begin with|at | examine | focus on | take | split [into case] on)"
define(
    "clause",
    f"{_CONSIDER} [how] (<its_tile> | <one_cell> [is covered] | way to fill <one_cell>)",
    lambda m: Split(m.its_tile or m.one_cell),
)
define("clause", f"{_CONSIDER} <cells>", lambda m: Split(m.cells))
define(
    "clause",
    "(some|a) <tile> cover <one_cell> | <one_cell> is covered [by some|a <tile> | somehow]",
    lambda m: Split(m.one_cell),
)


def _split(found: Found) -> Statement | None:
    ways: tuple[Way, ...] = found.ways or ()
    count = found.whole
    cell = found.one_cell or found.its_tile
    if len(ways) == 1 and count in (None, 1):
        return Lay("forced", cell, ways[0])
    return Split(cell, ways, count) if ways or count is not None else None


_WAYS = "[possible] way|case|positions|position|orientations"
define(
    "clause",
    f"there is <whole> {_WAYS} [(to fill | of 'covering | for | to place [a] <tile> on|over|at|in|'covering) (<one_cell> | <its_tile>)] [<ways>]",
    _split,
)
define(
    "clause",
    f"<whole> ({_WAYS} | <tiles>) [can] cover|fit [on|in|at|over] <one_cell> [<ways>]",
    _split,
)
define(
    "clause",
    f"(<one_cell> can is covered | (it | <its_tile>) can lie|is|go [placed]) in <whole> {_WAYS} [<ways>]",
    _split,
)
define("clause", f"[<whole>] {_WAYS} [to fill <one_cell> | for <one_cell>] is <ways>", _split)
define("clause", "<one_cell> (^only can | can ^only) is covered <ways>", _split)
define("clause", "<one_cell> can is covered (^only <ways> | by|with ^only <ways>)", _split)
define(
    "clause", "<one_cell> [can] is covered <ways>", lambda m: _split(m) if len(m.ways) > 1 else None
)
define(
    "clause",
    "(<its_tile> | it | [this] <tile>) [can] is|lie <ways>",
    lambda m: _split(m) if len(m.ways) > 1 else None,
)
define(
    "clause",
    "<one_cell> [can] <paired> [either] <cell> {[or] [with] <cell>} or [with] <cell>",
    lambda m: Split(m.one_cell, tuple(Way((cell,)) for cell in m.all("cell"))),
)

# Forced tiles

define("clause", "<laying>", lambda m: Lay("stated", *m.laying))
define(
    "clause",
    "<one_cell> can ^only <paired> <cell>",
    lambda m: Lay("forced", m.one_cell, Way((m.cell,))),
)
define(
    "clause",
    "(^only <its_tile> | ^only <tile> [this|which] can cover <its_tile:one_cell>) is <way>",
    lambda m: Lay("forced", m.its_tile, m.way),
)
define(
    "clause", "^only <way> [can] cover|fit <one_cell>", lambda m: Lay("forced", m.one_cell, m.way)
)
define(
    "chain",
    "[<tiles>] <laid> {[and] [then] <laid>}",
    lambda m: tuple(Lay("forced", None, way) for way in m.all("laid")),
)
define(
    "clause",
    "[this|which|it] [in turn] force <chain> | we (is forced to | ^must) place|use|take <chain>",
)
define("clause", "<chain> is [all] [then] forced | 'so is <chain> | <chain>")
define("clause", "<one_cell> force <way>", lambda m: Lay("forced", m.one_cell, m.way))
define(
    "clause",
    "[this|which] force <one_cell> to is covered [by|with] <way>",
    lambda m: Lay("forced", m.one_cell, m.way),
)
define(
    "clause",
    "[this|which] force <one_cell> to <paired> <cell>",
    lambda m: Lay("forced", m.one_cell, Way((m.cell,))),
)

define(
    "clause",
    "<cell> has no other neighbour | (nothing else | no other <noun>) [can] cover|fit <cell>",
    lambda m: Split(m.cell, count=1),
)

# Dead ends


def _cut_off(found: Found) -> tuple[Statement, ...]:
    around = term("around", found.cell)
    named = [Look("within", found.list, around)] if found.list else []
    return (*named, Look("within", around, REMOVED), Stuck(found.cell))


_BY_ANY = "[by each|a <tile> | anymore | each more]"
for _pattern in (
    f"<cells:spots> [then] (can not | can no longer) is covered|tiled|reached {_BY_ANY}",
    "<cells:spots> is|becomes|gets ['left] (isolated | 'cut off | impossible to cover | on its own | alone)",
    "(no <tile> | no way | nothing) [can] (cover|reach | fit [on|at|in|over]) <cells:spots>",
    "(there is no way|room | it is impossible) to fill <cells:spots> | we can not fill <cells:spots>",
    "there is no <tile> ('covering | this|which [can] cover) <cells:spots>",
    "[this|which] (isolate <cells:spots> | leave <cells:spots> (isolated | 'cut off | with no remaining neighbour))",
    "<cells:spots> has no [remaining] neighbour ['left]",
    "all neighbour of <cells:spots> is 'used|covered|taken",
):
    define("clause", _pattern, lambda m: Stuck(m.cells))
constant("clause", f"can not is covered {_BY_ANY}", Stuck(THESE))
define(
    "clause",
    "[both|all] [<whole>] neighbour of <cell> [<list>] [has] [been] [is] [both] removed",
    _cut_off,
)

# Neighbours

_FREE = "[remaining|possible|different|distinct]"
define(
    "clause",
    f"(<cells> | between them they) (has|touch | is adjacent to) <quantifier> {_FREE} (neighbour | adjacent cell) ['left] [on board] [<list>]",
    lambda m: Neighbours(m.cells or THESE, m.quantifier, m.list),
)
define(
    "clause",
    f"[<whole>] {_FREE} neighbour of <cells> is [cell] <list>",
    lambda m: Neighbours(m.cells, m.whole and compare("=", IT, number(m.whole)), m.list),
)
define(
    "clause", f"its|their {_FREE} neighbour is <list>", lambda m: Neighbours(THESE, None, m.list)
)
define(
    "clause",
    "<cells> [both|all|each] (touch | is adjacent to) ^only <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define(
    "clause",
    "<cells> [both|all|each] is ^only adjacent to <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define(
    "clause",
    "<cells> [both|all|each] has <list> as [its|their] neighbour",
    lambda m: Neighbours(m.cells, None, m.list),
)
_PARTNER = (
    "(a | its own | <whole>) [different|distinct|separate] [adjacent] neighbour|cell [of its own]"
)
constant(
    "clause",
    f"(each [of] [these] [<whole>] [cell|them] | <cells>) (need | <paired>) {_PARTNER}",
    Aside("partners"),
)
constant(
    "clause",
    "(they | <cells>) can not both|all (<paired> <one_cell> | use <one_cell> | is covered|paired|matched)",
    Aside("partners"),
)

# Symmetry

_AXIS = "[in|across|about|along|through|over|by|under] [a] [main|vertical|horizontal|long] (diagonal|axis|centre|line | #number degrees) [line|axis]"
define(
    "symmetry",
    f"(by | up to | using | because of) [diagonal|reflective|rotational|mirror | left right] symmetry [of board] [{_AXIS}] | wlog | symmetrically",
)
define("symmetry", f"[by] 'reflecting|rotating|transposing [board] [{_AXIS}] [if necessary]")
define(
    "clause",
    "<symmetry> [we] [can] [suppose|take|consider] [this] <choice>",
    lambda m: Lay("symmetry", *m.choice),
)
define(
    "clause",
    "[we] [can] suppose (<symmetry> [this] <choice> | [this] <choice> <symmetry>)",
    lambda m: Lay("symmetry", *m.choice),
)
define(
    "clause",
    f"<symmetry> (<one_cell> [can] is covered | [there is <whole>] {_WAYS} [is]) <ways>",
    lambda m: Split(m.one_cell, m.ways, by_symmetry=True),
)
define("other_case", "(other|remaining|second|last [<whole>] case|way|one) | case <tag>")
define(
    "earlier",
    "case <tag> | <ordinal> [case|one] | [a] previous|last|earlier [case|one] | one above",
)
_FAILS = "(is impossible|same | fails|fail | leads|lead to [a|same] contradiction) [too]"
constant(
    "clause",
    f"<symmetry> (this [case] | it) {_FAILS} | (this [case] | it) {_FAILS} <symmetry>",
    Mirror(),
)
constant(
    "clause",
    f"<symmetry> <other_case> {_FAILS} | <other_case> {_FAILS} <symmetry>",
    Mirror(others=True),
)
constant(
    "clause",
    "(this | what is 'left) is same position|board|region as [in] (<earlier> | before)",
    Mirror(),
)
_IMAGE = f"(symmetric [to|with <earlier>] | [a] (mirror image|images | symmetry) of <earlier> | <earlier> reflected|rotated|mirrored | same as <earlier> [reflected|rotated|mirrored]) [{_AXIS}] [<symmetry>]"
constant(
    "clause", f"[(this [case] | it | which) is] {_IMAGE} | <symmetry> | as in <earlier>", Mirror()
)
constant("clause", f"<other_case> is {_IMAGE}", Mirror(others=True))
constant(
    "clause",
    f"(these|they|which | [these] [<whole> | both] case|way) is (symmetric | (mirror images | reflections) of each other) [{_AXIS}]",
    Split(None, by_symmetry=True),
)
define("clause", f"board is symmetric [{_AXIS}]", lambda m: Look("symmetric"))
define("afterthought", "<cell> with|to <b:cell>", lambda m: Lay("forced", m.cell, Way((m.b,))))
define("afterthought", "<cell> by <way>", lambda m: Lay("forced", m.cell, m.way))
define("clause", "[this|which] leave no way|room to fill <spots>", lambda m: Stuck(m.spots))
define("clause", "(it|this) is ^only way to fill <cell>", lambda m: Split(m.cell, count=1))
define(
    "clause",
    "[both|all] [<whole>] cell adjacent to <cell> [<list>] [has] [been] [is] [both] removed",
    _cut_off,
)
define(
    "clause",
    "[<whole>] cell adjacent to <cells> is <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define("clause", "let <letter> =|is [set [of cell]] <list>", lambda m: Split(m.list))
define(
    "clause",
    "<cells> has <whole> elements|cell [but|and] <quantifier> neighbour",
    lambda m: Neighbours(term("counted", m.cells, m.whole), m.quantifier),
)
define(
    "clause",
    "[we] distinguish|consider|has [<whole>] case (according to | depending on | for|by) (<its_tile> | how <its_tile:one_cell> is covered)",
    lambda m: Split(m.its_tile),
)
constant(
    "clause",
    f"(each [of] [these] [<whole>] [cell|them] | <cells>) need {_PARTNER} to share [a|its] <tile> [with]",
    Aside("partners"),
)
constant("clause", "(we obtain|reach a contradiction | contradiction) <symmetry>", Mirror())
define(
    "clause",
    "(this | this <tile> | which | it) (isolate | 'cuts|'cut off) <spots>",
    lambda m: Stuck(m.spots),
)
constant("clause", f"which can not is covered {_BY_ANY}", Stuck(THESE))
define(
    "clause",
    "(each|all|both) [<whole>] neighbour of <cell> is covered|'used [up]",
    lambda m: Stuck(m.cell),
)
constant("clause", "has no [remaining] neighbour ['left]", Stuck(THESE))
constant(
    "clause",
    "(it | this cell) has no other neighbour | (nothing else | no other <tile>) fit|cover [it] | there is no other way [to fill it]",
    Remark(),
)
define(
    "clause",
    "<a:cell> is ^only [remaining] neighbour of <b:cell>",
    lambda m: Neighbours(m.b, None, m.a),
)
define(
    "clause",
    "[this|which] force <laid> to fill <cell> | to fill <cell> [we] need|use|place <laid>",
    lambda m: Lay("forced", m.cell, m.laid),
)
constant(
    "clause",
    f"other way|case|one is [its|a] (symmetry | mirror image | symmetric) [{_AXIS}]",
    Remark(),
)
define(
    "clause",
    "<one_cell> is forced to <paired> <cell>",
    lambda m: Lay("forced", m.one_cell, Way((m.cell,))),
)
define(
    "clause",
    "<one_cell> is forced (to is covered [by] | into) <way>",
    lambda m: Lay("forced", m.one_cell, m.way),
)
constant("clause", "(all|both|each) [of] its neighbour is covered|'used [up]", Remark())
define(
    "clause",
    "<cells> has <quantifier> neighbour which is <list>",
    lambda m: Neighbours(m.cells, m.quantifier, m.list),
)
define(
    "clause",
    "(at most | ^only) <whole> of them|these can is covered|paired|matched",
    lambda m: Aside("partners", (m.whole,)),
)
define(
    "clause", "<list> is its ^only [remaining] neighbour", lambda m: Neighbours(THESE, None, m.list)
)
define("clause", "no <tile> has <spots>", lambda m: Stuck(m.spots))
constant("clause", "[each|a] tiling has|use this <tile> | this <tile> is forced|needed", Remark())
define(
    "clause",
    "[this|which] leave <way> as ^only way (to fill | for) <cell>",
    lambda m: Lay("forced", m.cell, m.way),
)
constant(
    "clause",
    f"(these|they|which) is (mirror images | reflections) [{_AXIS}]",
    Split(None, by_symmetry=True),
)
define(
    "clause",
    "same [<whole>] cell (is 'left | remain) as [in] (<earlier> | before)",
    lambda m: Mirror(),
)
define("clause", "<ordinal> way|case ^, <choices> | <direction> case ^, <choices>", _cases)
define("clause", "with <choices> in place", _cases)
define(
    "clause",
    "(<its_tile> | <one_cell> lie|is in a <noun> | it) [is|lie] [either] ^clearly",
    lambda m: Split(m.its_tile or m.one_cell),
)
define("clause", "there is <whole> <tiles> this|which [can] cover|fit <one_cell>", _split)
define("clause", "[this|which] leave <spots> with no <tile> to cover it", lambda m: Stuck(m.spots))
define(
    "clause",
    "(there is no room | no room remain) for a <tile> on|at|'covering <spots>",
    lambda m: Stuck(m.spots),
)
constant(
    "clause",
    "its [remaining] neighbour is covered|'used | each move is forced | a <tile> cover a cell with one of its neighbour",
    Remark(),
)
constant(
    "clause",
    "(neither|no) case|way can occur|happen | [both] [<tag> and <tag>] both fail",
    Contradiction(every_case=True),
)
define("clause", "let <letter> is set (of|consisting) [of] [cell] <list>", lambda m: Split(m.list))
define("clause", "<cells> touch ^only <named:cells>", lambda m: Neighbours(m.cells, None, m.named))
define("symmetry", "wlog <symmetry:by_symmetry>")
define("by_symmetry", "by symmetry [of board]")
define(
    "clause",
    "<cells> [both|all|each] (touch | is adjacent) ^only to <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define(
    "clause",
    "^only <tile> this|which fit [on board] and cover <cell> is <way>",
    lambda m: Lay("forced", m.cell, m.way),
)
define(
    "clause",
    f"<one_cell> is covered [either] [by] <way> or [by] its (symmetry | mirror image) [{_AXIS}]",
    lambda m: Split(m.one_cell, (m.way,), by_symmetry=True),
)
define(
    "clause",
    "[this|which] leave no room for a <tile> on|at|'covering <spots>",
    lambda m: Stuck(m.spots),
)
constant("clause", "some cell can not is covered", Contradiction())
define(
    "clause",
    "it can <paired> (at most | ^only) <whole> of them",
    lambda m: Aside("partners", (m.whole,)),
)
constant("clause", "starting|beginning from|at|with <upright> [<across>] [corner]", Remark())
define(
    "clause",
    "<one_cell> can is paired|matched ^only with|to <cell>",
    lambda m: Lay("forced", m.one_cell, Way((m.cell,))),
)
define("clause", "<cells> has ^only neighbour <list>", lambda m: Neighbours(m.cells, None, m.list))
define(
    "clause",
    "<cell> whose ^only neighbour is <list> can not is covered",
    lambda m: (Look("within", m.list, term("around", m.cell)), Stuck(m.cell)),
)
constant(
    "clause",
    "going along|down|up|across top|bottom|left|right|first row|column|edge | after place it",
    Remark(),
)
