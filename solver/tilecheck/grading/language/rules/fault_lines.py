"""Clauses that count the tiles across the inner lines of the grid."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Conclusion, Crossing, Pick, Remark, Statement
from tilecheck.grading.language.terms import IT, Term, compare, number

_SUPPOSED = Crossing("suppose")
_ONCE = compare("≥", IT, number(1))
_INNER = "[inner|interior|internal|inside|potential|possible|candidate] [fault]"
_LINES = f"{_INNER} line [inside|in|of board]"
_TILING = "[<noun>] tiling [of <board>]"
_FREE = "(with no | without [a|each] | this|which has no) fault line"
_SIDE = "(on|to each|either|both side|sides [of it] | above and below it | <one_side>)"
_OF_THEM = f"({_LINES} | of them|these [line])"

define("dominoes", "<noun>", lambda m: m.noun[0] in (Pick(), Pick(cells=2)) or None)

define("each_domino", "[each|a|one] <dominoes> | each [one] [of them|these]")

for _pattern in (
    f"[a|some|this] {_TILING} (has no fault line | is fault free) | it has no fault line",
    f"(there is | we has) [a] ({_TILING} {_FREE} | fault free {_TILING})",
    f"there is no fault line | no {_INNER} line is a fault line | a fault free tiling exist",
    "none [of them|these] is a fault line | it is not a fault line",
):
    constant("faultless", _pattern, True)

for _pattern in (
    f"[each|this] {_TILING} [by|with <dominoes>] has (a | at least one) fault line",
    "there is a fault line | a fault line exist | no fault free tiling exist",
    f"there is no (fault free tiling | tiling {_FREE}) | no [<noun>] tiling is fault free",
    f"(some|a | at least one) {_INNER} line is (not crossed [by each|a <dominoes>] | uncrossed)",
    f"(it | this|some|a {_LINES}) is (a fault line | crossed by (none | no <dominoes>))",
):
    constant("verdict", _pattern, Conclusion("fault-line"))
constant("verdict", f"this {_LINES} is crossed by <none> <dominoes>", Conclusion("fault-line"))

define(
    "directed",
    f"<exact> {_INNER} <direction> [{_LINES} | ones]",
    lambda m: Crossing("lines", m.exact, m.direction),
)

define("all_lines", f"<exact> {_LINES}", lambda m: Crossing("lines", m.exact))

define(
    "line_counts",
    "<all_lines> [<directed> [and] <directed>]",
    lambda m: m.all("all_lines", "directed"),
)
define(
    "line_counts",
    "<directed> [[and|+|plus] <directed>] [[=|'so|give|form] <all_lines>]",
    lambda m: m.all("directed", "all_lines") if m.all("directed")[1:] else None,
)
define(
    "line_counts",
    "<directed> [and|+|plus] <directed> (=|'so|give|form | for a total of) <exact>",
    lambda m: (*m.all("directed"), Crossing("lines", m.exact)),
)
define(
    "line_counts",
    f"<exact> {_INNER} <direction> {_LINES}",
    lambda m: (Crossing("lines", m.exact, m.direction),),
)
define(
    "line_counts",
    "<directed> [and] <directed> ^, <exact>",
    lambda m: (*m.all("directed"), Crossing("lines", m.exact)),
)

define(
    "each_line",
    f"(each|a|either | such a | each such) [<direction>] {_LINES}",
    lambda m: (Crossing("lines", None, m.direction),) if m.direction else (),
)
constant("each_line", f"each [one] [of them|these] | it | this line | each of these {_LINES}", ())
define("each_line", "(each [one] of | all) [these] <line_counts>", lambda m: m.line_counts)

define("blocked", "crossed|blocked|broken")

constant("crossers", "some <dominoes>", _ONCE)


def _so_many(found: Found) -> Term:
    bound: Term = found.quantifier
    return _ONCE if found.first_value == "a" and bound.op == "compare" else bound


define("crossers", "<quantifier> <dominoes>", _so_many)

define("one_side", "on|to one|'left [side] [of it] | above [it]")

define(
    "all_of_them",
    "<each_line>",
    lambda m: None if m.first_value in ("a", "it", "this") else m.each_line,
)

constant("clause", "<suppose> <faultless>", _SUPPOSED)
constant("clause", f"[we] take|consider a ({_TILING} {_FREE} | fault free tiling)", _SUPPOSED)
constant("clause", "<faultless>", Crossing("each line", _ONCE))
define(
    "clause",
    "[there is | <board> has | we has | consider | give|form] <line_counts>",
    lambda m: m.line_counts,
)


def _of_each_line(found: Found, step: Crossing) -> tuple[Statement, ...]:
    counts: tuple[Crossing, ...] = found.each_line or ()
    direction = counts[0].direction if len(counts) == 1 else None
    return (*counts, Crossing(step.about, step.bound, direction))


def _crossed(found: Found) -> tuple[Statement, ...]:
    return _of_each_line(found, Crossing("each line", found.bound or _ONCE))


define(
    "clause",
    "[<each_line>] is <blocked> (by <bound:crossers> | by <bound> | <bound:often>"
    " | a <bound:parity> number of times)",
    _crossed,
)
define("clause", "<each_line> is <blocked>", _crossed)


def _crosses(found: Found) -> tuple[Statement, ...] | None:
    return None if found.first_value == "it" else _crossed(found)


define("clause", "<each_line> need|cross <bound:crossers>", _crosses)
define(
    "clause",
    "<suppose> <each_line:all_of_them> is <blocked> [by (some|a | at least one) <dominoes>]",
    lambda m: _of_each_line(m, _SUPPOSED),
)
define("clause", "<bound:crossers> cross (<each_line> | line)", _crossed)
define(
    "clause", "number of <dominoes> [this|which] cross (<each_line> | line) is <bound>", _crossed
)
define(
    "clause",
    f"(some|a | at least one) {_LINES} is crossed by <crossers>",
    lambda m: Crossing("some line", m.crossers),
)


def _sides(found: Found) -> tuple[Statement, ...]:
    return _of_each_line(found, Crossing("side" if found.one_side else "sides", found.bound))


for _pattern in (
    f"<each_line> has|leave <bound:quantifier> cell {_SIDE}",
    f"there is <bound:quantifier> cell {_SIDE} [of <each_line>]",
    f"(number of cell | area) {_SIDE} [of <each_line>] is <bound>",
    "<each_line> split board into #number block [each]"
    " (with|of <bound:quantifier> cell | of <bound:parity> area|size)",
    "each|either|both side|sides [of <each_line>] has <bound:quantifier> cell",
):
    define("clause", _pattern, _sides)
for _pattern in (
    "<dominoes> [this|which] lie [wholly] on one|this side cover a even number of [these] cell",
    "<dominoes> this|which not cross (it | line) cover a even number of cell [on each|this side]",
    "each|a <dominoes> [this|which] cross (it | line) cover one cell on each|either side",
    "each crossing <dominoes> cover one cell on each|either side",
):
    constant("clause", _pattern, Remark())
define(
    "clause",
    f"<each_domino> ([can] cross|blocks|block | is crossed by) <quantifier> {_OF_THEM}",
    lambda m: Crossing("each tile", m.quantifier),
)
define(
    "clause",
    "<each_domino> [can] cross <quantifier> of [these] <line_counts>",
    lambda m: (*m.line_counts, Crossing("each tile", m.quantifier)),
)
define(
    "clause",
    "(no <dominoes> [can] | <each_domino> can not) cross|blocks|block"
    f" (more than <most:whole> | <whole> [different]) [{_OF_THEM}]",
    lambda m: Crossing("each tile", compare("≤", IT, number(m.most or (m.whole or 1) - 1))),
)
define(
    "clause",
    "(there is | we need|has | [this] give|form|need) <quantifier> crossings",
    lambda m: Crossing("total", m.quantifier),
)
define("clause", f"{_SIDE} of <each_line> number of cell is <bound>", _sides)
define("clause", "<bound:quantifier> [<dominoes>] per line", _crossed)
constant(
    "clause",
    "<dominoes> this|which not cross (it | line) cover a even number of these cell",
    Remark(),
)
define("none", "<whole>", lambda m: m.whole == 0 or None)
