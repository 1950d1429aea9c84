"""Clauses that count the tiles across the inner lines of the grid."""

from tilecheck.grading.language.matcher import Found, constant, define
from tilecheck.grading.language.statements import Conclusion, Crossing, Statement
from tilecheck.grading.language.terms import IT, compare, number

_SUPPOSED = Crossing("suppose")
_ONCE = compare("≥", IT, number(1))
_INNER = "[inner|interior|internal|inside|potential|possible|candidate] [fault]"
_LINES = f"{_INNER} line [inside|in|of board]"

_FREE = "(with no | without [a|each] | this|which has no) fault line"
constant(
    "faultless",
    f"[a|some|this] [<noun>] tiling [of <board>] (has no fault line | is fault free) | it has no fault line"
    f" | (there is | we has) [a] ([<noun>] tiling [of <board>] {_FREE} | fault free [<noun>] tiling [of <board>])"
    f" | there is no fault line | no {_INNER} line is a fault line | a fault free tiling exist | none is a fault line | it is not a fault line",
    _SUPPOSED,
)
define("clause", "<suppose> <faultless>", lambda m: _SUPPOSED)
constant("clause", f"[we] take|consider a ([<noun>] tiling {_FREE} | fault free tiling)", _SUPPOSED)
constant("clause", "<faultless>", Crossing("each line", _ONCE))
constant(
    "verdict",
    "each [<noun>] tiling [of <board>] [by|with <tiles>] has (a | at least one) fault line | there is a fault line"
    f" | no fault free tiling exist | there is no (fault free tiling | tiling {_FREE}) | [this] tiling has a fault line"
    f" | (some|a | at least one) {_INNER} line is (not crossed [by each|a <tile>] | a fault line | uncrossed) | a fault line exist",
    Conclusion("fault-line"),
)

define(
    "directed",
    f"<exact> <direction> [{_LINES} | ones]",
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
    "<directed> [and|+|plus] <directed> [[=|'so|give|form] <all_lines>]",
    lambda m: m.all("directed", "all_lines"),
)
define(
    "line_counts",
    f"<exact> {_INNER} <direction> line",
    lambda m: (Crossing("lines", m.exact, m.direction),),
)
define(
    "clause",
    "[there is | <board> has | we has | consider | give|form] <line_counts>",
    lambda m: m.line_counts,
)

define(
    "each_line",
    f"(each|a|either | such a | each such) [<direction>] {_LINES}",
    lambda m: (Crossing("lines", None, m.direction),) if m.direction else (),
)
constant("each_line", "each [one] [of them|these] | it | this line", ())
define("each_line", "(each [one] of | all) [these] <line_counts>", lambda m: m.line_counts)
define("each_line", f"each of these {_LINES}", lambda m: ())


def _each_line(found: Found, about: str = "each line") -> tuple[Statement, ...]:
    bound = found.bound or found.quantifier or _ONCE
    if found.quantifier == compare("=", IT, number(1)):  # "by a tile"
        bound = _ONCE
    counts: tuple[Crossing, ...] = found.each_line or ()
    direction = counts[0].direction if len(counts) == 1 else None
    return (*counts, Crossing("sides" if about == "sides" else "each line", bound, direction))


define("blocked", "crossed|blocked|broken")
define("crossers", "<quantifier> <any_tiles> | <quantifier:bound>")
_CROSSED = "is <blocked> (by some <tile> | by <quantifier:crossers> | <bound:often> | a <bound:parity> number of times)"
define("clause", f"[<each_line>] {_CROSSED}", _each_line)
define("clause", "<each_line> is <blocked>", _each_line)
define(
    "clause",
    "<each_line> need <quantifier> <any_tiles>",
    lambda m: _each_line(m) if m.first_value != "it" else None,
)
define(
    "clause",
    "<suppose> <each_line> (is <blocked> [by some|a <tile> | by at least one <tile>])",
    lambda m: (*m.each_line, _SUPPOSED),
)
define("clause", "<quantifier> <any_tiles> cross (<each_line> | line)", _each_line)
define("clause", "number of <tiles> [this|which] cross (<each_line> | line) is <bound>", _each_line)
_SIDE = "(on|to each|either|one|both side|sides|'left [of it] | above [and below] it)"
define(
    "clause", f"<each_line> has|leave <quantifier> cell {_SIDE}", lambda m: _each_line(m, "sides")
)
define(
    "clause",
    f"there is <quantifier> cell {_SIDE} [of <each_line>]",
    lambda m: _each_line(m, "sides"),
)
define(
    "clause",
    f"(number of cell | area) {_SIDE} [of <each_line>] is <bound>",
    lambda m: _each_line(m, "sides"),
)
define(
    "clause",
    "<each_line> split board into #number block [each] (with|of <quantifier> cell | of <bound:parity> area|size)",
    lambda m: _each_line(m, "sides"),
)
define(
    "clause",
    "each|either|both side|sides [of <each_line>] has <quantifier> cell",
    lambda m: _each_line(m, "sides"),
)
constant(
    "clause",
    "<tiles> (lie | this|which lie) [wholly] on one|this side cover a even number of [these] cell"
    " | <tiles> this|which not cross (it | line) cover a even number of cell [on each|this side]"
    " | (each|a) <tile> [this|which] cross (it | line) cover one cell on each|either side"
    " | each crossing <tile> cover one cell on each|either side",
    Crossing("each tile", compare("≥", IT, number(0))),
)

define(
    "clause",
    f"<each_tile> [can] cross|blocks|block <quantifier> ({_LINES} | of them|these [line])",
    lambda m: Crossing("each tile", m.quantifier),
)
define(
    "clause",
    f"(no <tile> [can] | <each_tile> can not) cross|blocks|block (more than one | #number [different]) ({_LINES} | of them|these [line])",
    lambda m: Crossing("each tile", compare("≤", IT, number(1))),
)
define(
    "clause",
    "(there is | we need|has | [this] give|form|need) <quantifier> crossings",
    lambda m: Crossing("total", m.quantifier),
)
define(
    "clause",
    "<each_line> cross <quantifier> <any_tiles>",
    lambda m: _each_line(m) if m.first_value != "it" else None,
)
define(
    "clause",
    f"<each_tile> is crossed by <quantifier> {_LINES}",
    lambda m: Crossing("each tile", m.quantifier),
)
define(
    "clause",
    "<each_tile> [can] cross <quantifier> of [these] <line_counts>",
    lambda m: (*m.line_counts, Crossing("each tile", m.quantifier)),
)
define(
    "clause",
    f"(some|a | at least one) {_LINES} is crossed by <quantifier:crossers>",
    lambda m: Crossing("some line", m.quantifier),
)
constant(
    "verdict",
    f"(it | this {_LINES}) is (a fault line | crossed by (none | no <any_tiles>))",
    Conclusion("fault-line"),
)
define(
    "line_counts",
    "<directed> [and|+|plus] <directed> (=|'so|give|form | for a total of) <exact>",
    lambda m: (*m.all("directed"), Crossing("lines", m.exact)),
)
