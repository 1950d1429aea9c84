"""Clauses about forced tiles and dead ends."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import (
    Contradiction,
    Lay,
    Look,
    Remark,
    Split,
    Statement,
    Stuck,
    Way,
)
from tilecheck.grading.language.terms import REMOVED, THESE, term

_BY_ANY = "[by each|a <tile> | anymore | each more]"

define(
    "chain",
    "[<tiles>] <laid> {[and] [then] <laid>}",
    lambda m: tuple(Lay("forced", None, way) for way in m.all("laid")),
)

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
for _pattern in (
    f"<cells:spots> [then] (can not | can no longer) is covered|tiled|reached {_BY_ANY}",
    "<cells:spots> is|becomes|gets ['left] (isolated | 'cut off | impossible to cover | on its"
    " own | alone)",
    "(no <tile> | no way | nothing) [can] (cover|reach | fit [on|at|in|over]) <cells:spots>",
    "(there is no way|room | it is impossible) to fill <cells:spots>"
    " | we can not fill <cells:spots>",
    "there is no <tile> ('covering | this|which [can] cover) <cells:spots>",
    "[this|which] (isolate <cells:spots> | leave <cells:spots> (isolated | 'cut off | with no"
    " remaining neighbour))",
    "<cells:spots> has no [remaining] neighbour ['left]",
    "all neighbour of <cells:spots> is 'used|covered|taken",
):
    define("clause", _pattern, lambda m: Stuck(m.cells))
constant("clause", f"can not is covered {_BY_ANY}", Stuck(THESE))


def _cut_off(found: Found) -> tuple[Statement, ...]:
    around = term("around", found.cell)
    named = [Look("within", found.list, around)] if found.list else []
    return (*named, Look("within", around, REMOVED), Stuck(found.cell))


define(
    "clause",
    "[both|all] [<whole>] neighbour of <cell> [<list>] [has] [been] [is] [both] removed",
    _cut_off,
)
define("clause", "[this|which] leave no way|room to fill <spots>", lambda m: Stuck(m.spots))
define("clause", "(it|this) is ^only way to fill <cell>", lambda m: Split(m.cell, count=1))
define(
    "clause",
    "[both|all] [<whole>] cell (adjacent | ^next) to <cell> [<list>] [has] [been] [is] [both]"
    " removed",
    _cut_off,
)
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
    "(it | this cell) has no other neighbour | (nothing else | no other <tile>) fit|cover [it]"
    " | there is no other way [to fill it]",
    Remark(),
)
define(
    "clause",
    "[this|which] force <laid> to fill <cell> | to fill <cell> [we] need|use|place <laid>",
    lambda m: Lay("forced", m.cell, m.laid),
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
define("clause", "no <tile> has <spots>", lambda m: Stuck(m.spots))
constant("clause", "[each|a] tiling has|use this <tile> | this <tile> is forced|needed", Remark())
define(
    "clause",
    "[this|which] leave <way> as ^only way (to fill | for) <cell>",
    lambda m: Lay("forced", m.cell, m.way),
)
define("clause", "[this|which] leave <spots> with no <tile> to cover it", lambda m: Stuck(m.spots))
define(
    "clause",
    "(there is no room | no room remain) for a <tile> on|at|'covering <spots>",
    lambda m: Stuck(m.spots),
)
constant(
    "clause",
    "its [remaining] neighbour is covered|'used | each move is forced"
    " | a <tile> cover a cell with one of its neighbour",
    Remark(),
)
define(
    "clause",
    "^only <tile> this|which fit [on board] and cover <cell> is <way>",
    lambda m: Lay("forced", m.cell, m.way),
)
define(
    "clause",
    "[this|which] leave no room for a <tile> on|at|'covering <spots>",
    lambda m: Stuck(m.spots),
)
constant("clause", "some cell can not is covered", Contradiction())
constant("clause", "starting|beginning from|at|with <upright> [<across>] [corner]", Remark())
define(
    "clause",
    "<one_cell> can is paired|matched ^only with|to <cell>",
    lambda m: Lay("forced", m.one_cell, Way((m.cell,))),
)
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
define(
    "clause",
    "^only remaining way to fill <cell> is [by|with] <way>",
    lambda m: Lay("forced", m.cell, m.way),
)
define("clause", "[a|each] tiling has|use <chain>")
define(
    "clause",
    "<cell> can ^only is covered by a <tile> this|which overlap (this one | it | first)",
    lambda m: Stuck(m.cell),
)
constant(
    "clause",
    "continuing|moving|working along|down top|bottom|left|right|first row|column|edge",
    Remark(),
)

define("afterthought", "<cell> with|to <b:cell>", lambda m: Lay("forced", m.cell, Way((m.b,))))
define("afterthought", "<cell> by <way>", lambda m: Lay("forced", m.cell, m.way))
