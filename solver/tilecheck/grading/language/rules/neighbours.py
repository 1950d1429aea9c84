"""Clauses that count the neighbours of some cells."""

from tilecheck.grading.language.matcher import constant, define
from tilecheck.grading.language.statements import (
    Aside,
    Neighbours,
)
from tilecheck.grading.language.terms import IT, THESE, compare, number, term

_FREE = "[remaining|possible|different|distinct]"
_PARTNER = (
    "(a | its own | <whole>) [different|distinct|separate] [adjacent] neighbour|cell [of its own]"
)

define(
    "clause",
    f"(<cells> | between them they) (has|touch | is adjacent to) <quantifier> {_FREE}"
    " (neighbour | adjacent cell) ['left] [on board] [<list>]",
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
constant(
    "clause",
    f"(each [of] [these] [<whole>] [cell|them] | <cells>) (need | <paired>) {_PARTNER}",
    Aside("partners"),
)
constant(
    "clause",
    "(they | <cells>) can not both|all (<paired> <one_cell> | use <one_cell> | is"
    " covered|paired|matched)",
    Aside("partners"),
)
define(
    "clause",
    "[<whole>] cell adjacent to <cells> is <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define(
    "clause",
    "<cells> has <whole> elements|cell [but|and] <quantifier> neighbour",
    lambda m: Neighbours(term("counted", m.cells, m.whole), m.quantifier),
)
constant(
    "clause",
    f"(each [of] [these] [<whole>] [cell|them] | <cells>) need {_PARTNER} to share [a|its] <tile>"
    " [with]",
    Aside("partners"),
)
define(
    "clause",
    "<a:cell> is ^only [remaining] neighbour of <b:cell>",
    lambda m: Neighbours(m.b, None, m.a),
)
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
define("clause", "<cells> touch ^only <named:cells>", lambda m: Neighbours(m.cells, None, m.named))
define(
    "clause",
    "<cells> [both|all|each] (touch | is adjacent) ^only to <list>",
    lambda m: Neighbours(m.cells, None, m.list),
)
define(
    "clause",
    "it can <paired> (at most | ^only) <whole> of them",
    lambda m: Aside("partners", (m.whole,)),
)
define("clause", "<cells> has ^only neighbour <list>", lambda m: Neighbours(m.cells, None, m.list))
define("clause", "#number <tiles> can not both|all cover|use <cell>", lambda m: Aside("partners"))
define(
    "clause",
    "(at most | ^only) <whole> of them|these can <paired> <one_cell>",
    lambda m: Aside("partners", (m.whole,)),
)
define(
    "clause",
    "these|they is <list>",
    lambda m: Neighbours(THESE, None, m.list) if m.list.op == "or" else None,
)
